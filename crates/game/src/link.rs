//! A puzzle in the part of an address after the `#`: `p1=`, its text in URL-safe base64, a full stop
//! and its length. Mail and chat programs cut links short, and half a puzzle may read as another.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use sumsmith_model::{Error, ErrorKind};

pub fn write(puzzle: &str) -> String {
    format!("p1={}.{}", URL_SAFE_NO_PAD.encode(puzzle), puzzle.len())
}

/// The link in a pasted text, if that is a whole address with one, or a sound link by itself.
pub fn within(text: &str) -> Option<String> {
    // Mail programs wrap a long address and put it in brackets, and a sentence may end after it.
    let joined: String = text.split_whitespace().collect();
    let bare = joined
        .trim_start_matches(['\u{feff}', '<', '(', '"'])
        .trim_end_matches(['>', ')', '"', '.', ',']);
    let (address, link) = bare.split_once('#').unwrap_or(("", bare));
    let (version, _) = link.strip_prefix('p')?.split_once('=')?;
    let is_address = address.contains("://") && version.parse::<u32>().is_ok();
    (is_address || read(link).is_ok()).then(|| link.into())
}

/// The puzzle's text.
pub fn read(link: &str) -> Result<String, Error> {
    let Some(rest) = link.strip_prefix("p1=") else {
        return Err(ErrorKind::Damaged
            .because("this link is from a later Sumsmith")
            .with_help("update Sumsmith to open it"));
    };
    let text = rest.split_once('.').and_then(|(code, length)| {
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?;
        (length.parse() == Ok(text.len())).then_some(text)
    });
    text.ok_or_else(|| {
        ErrorKind::Damaged
            .because("this link is damaged or cut short")
            .with_help("copy the whole of it again")
    })
}

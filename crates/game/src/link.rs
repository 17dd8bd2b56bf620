//! A puzzle in the part of an address after the `#`: `p1=`, its text in URL-safe base64, a full stop
//! and its length. Mail and chat programs cut links short, and half a puzzle may read as another.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sumsmith_model::{Error, ErrorKind, message};

pub fn write(puzzle: &str) -> String {
    format!("p1={}.{}", URL_SAFE_NO_PAD.encode(puzzle), puzzle.len())
}

/// The link in a pasted text, if that is a whole address with one, or a sound link by itself.
pub fn within(text: &str) -> Option<String> {
    // Mail programs wrap a long address and put it in brackets.
    let joined: String = text.split_whitespace().collect();
    let bare = joined
        .trim_start_matches(['\u{feff}', '<', '(', '[', '"'])
        .trim_end_matches(|last: char| !last.is_alphanumeric());
    let (address, link) = bare.split_once('#').unwrap_or(("", bare));
    let (version, _) = link.strip_prefix('p')?.split_once('=')?;
    let is_address = address.contains("://") && version.parse::<u32>().is_ok();
    if is_address || read(link).is_ok() {
        Some(link.into())
    } else {
        None
    }
}

/// The puzzle's text.
pub fn read(link: &str) -> Result<String, Error> {
    let version = link.strip_prefix('p').and_then(|rest| rest.split_once('='));
    let text = match version {
        Some(("1", body)) => decode(body),
        Some(_) => {
            return Err(ErrorKind::Damaged
                .because(message!("game-link-later"))
                .with_help(message!("game-update")));
        }
        None => None,
    };
    text.ok_or_else(|| {
        ErrorKind::Damaged
            .because(message!("game-link-damaged"))
            .with_help(message!("game-link-damaged-help"))
    })
}

fn decode(body: &str) -> Option<String> {
    let (code, rest) = body.split_once('.')?;
    // The sentence around a link often leaves a full stop or a bracket on its end.
    let length = rest.split(|next: char| !next.is_ascii_digit()).next()?;
    let text = String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?;
    if length.parse() == Ok(text.len()) {
        Some(text)
    } else {
        None
    }
}

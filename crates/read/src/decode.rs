//! Bytes to text. A file is in UTF-8, has a byte order mark, or is in the encoding that its user names.
//! Nothing is guessed, since a short file can be guessed wrong and still read as a puzzle.

use encoding_rs::{Encoding, UTF_8};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Message, Setting, message};

/// The labels of the encodings that older files are most often in, for a menu.
pub const COMMON_LABELS: [&str; 12] = [
    "utf-8",
    "utf-16le",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1253",
    "windows-1254",
    "koi8-r",
    "gbk",
    "big5",
    "shift_jis",
    "euc-kr",
];

/// A whole file as text. A byte order mark wins over the label. It stays in the text as U+FEFF,
/// which only the strict reader of grids minds.
pub fn text(bytes: &[u8], label: Option<&str>) -> Result<String, Error> {
    let encoding = encoding(bytes, label)?;
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(not_in(encoding)),
    }
}

/// The encoding of a file or stream that starts with these bytes.
pub fn encoding(start: &[u8], label: Option<&str>) -> Result<&'static Encoding, Error> {
    refuse_document(start)?;
    let named = match label {
        Some(label) => named(label)?,
        None => UTF_8,
    };
    Ok(Encoding::for_bom(start).map_or(named, |(marked, _)| marked))
}

/// One line of a stream that is in UTF-8, or has been turned into it.
pub fn line(bytes: Vec<u8>) -> Result<String, Error> {
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(not_in(UTF_8)),
    }
}

pub(crate) fn named(label: &str) -> Result<&'static Encoding, Error> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        ErrorKind::Options
            .because(message!("read-unknown-encoding", label = clipped(label)))
            .with_help(message!("read-expected-encoding"))
    })
}

fn not_in(encoding: &'static Encoding) -> Error {
    let advice = Message::advice([
        message!("read-save-as-utf-8"),
        message!("read-name-encoding", option = Setting::Encoding),
    ]);
    ErrorKind::Input
        .because(message!("read-not-in-encoding", encoding = encoding.name()))
        .with_help(advice)
}

/// Refuses a file that starts as a kind of document that is not read.
fn refuse_document(start: &[u8]) -> Result<(), Error> {
    let what = match start {
        [b'P', b'K', 3, 4, ..] => message!("read-zipped-document"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => message!("read-old-office-document"),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => message!("read-utf-32"),
        _ if start.starts_with(b"%PDF-") => message!("read-pdf"),
        _ if start.starts_with(b"{\\rtf") => message!("read-rich-text"),
        _ => return Ok(()),
    };
    Err(ErrorKind::Input
        .because(what)
        .with_help(message!("read-save-as-utf-8")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_encoding_is_refused_until_it_is_named() {
        let puzzle = "КОТ + КТО = ТОК";
        let (bytes, ..) = encoding_rs::WINDOWS_1251.encode(puzzle);
        assert_eq!(text(&bytes, None), Err(not_in(UTF_8)));
        assert_eq!(text(&bytes, Some("cp1251")).as_deref(), Ok(puzzle));
        assert_eq!(
            text(&bytes, Some("klingon")).unwrap_err().kind(),
            ErrorKind::Options
        );
    }

    #[test]
    fn utf_16_needs_its_mark_or_its_name() {
        assert_eq!(text(b"A\0=\0", None), Err(not_in(UTF_8)));
        assert_eq!(line(b"A\0=\0".to_vec()), Err(not_in(UTF_8)));
        assert_eq!(text(b"A\0=\0", Some("utf-16le")).as_deref(), Ok("A="));
        assert_eq!(
            text(b"\xff\xfeA\0=\0", Some("gbk")).as_deref(),
            Ok("\u{feff}A=")
        );
    }
}

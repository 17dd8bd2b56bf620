//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Error;

/// The encoding of a file that starts with these bytes.
pub(crate) fn encoding_of(start: &[u8]) -> Result<&'static Encoding, Error> {
    let documents: [(&[u8], &str); 4] = [
        (b"PK\x03\x04", "a Word, Excel or other zipped document"),
        (b"\xd0\xcf\x11\xe0", "an old Word or Excel document"),
        (b"%PDF-", "a PDF"),
        (b"{\\rtf", "a rich text (RTF) document"),
    ];
    if let Some((_, kind)) = documents.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(Error::new(format!("this is {kind}, not plain text"))
            .with_help("save it as plain text (.txt) first"));
    }
    if start.starts_with(b"\xff\xfe\0\0") || start.starts_with(b"\0\0\xfe\xff") {
        return Err(Error::new("this file is in UTF-32").with_help("save it as UTF-8"));
    }
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Ok(encoding);
    }
    // Without a BOM, UTF-16 shows by the zero half of its spaces, signs and line ends.
    let zeros =
        |half: usize| start.iter().take(4096).skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let pairs = start.len().min(4096) / 2;
    Ok(match (zeros(0), zeros(1)) {
        (high, low) if low > 4 * high && low * 8 >= pairs => UTF_16LE,
        (high, low) if high > 4 * low && high * 8 >= pairs => UTF_16BE,
        _ => UTF_8,
    })
}

/// UTF-8 if it is that, else Windows-1252.
pub(crate) fn decode_8_bit(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return Ok(text.into());
    }
    // Western text has the odd accent; a run of high bytes is a code page that can't be told by sight.
    if bytes.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xc0)) || bytes.contains(&0) {
        return Err(
            Error::new("this is not text in UTF-8, UTF-16 or Windows-1252").with_help("save it as UTF-8")
        );
    }
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// A whole file as text. One with a BOM or in UTF-16 starts with U+FEFF, which only the strict
/// reader minds.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let encoding = encoding_of(bytes)?;
    if encoding == UTF_8 {
        return decode_8_bit(bytes);
    }
    Ok(format!("\u{feff}{}", encoding.decode_with_bom_removal(bytes).0).into())
}

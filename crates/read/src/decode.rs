//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use sumsmith_model::{Error, ErrorKind};

pub struct Decoded {
    /// Text that was in UTF-16 or had a BOM starts with U+FEFF, which only the strict reader minds.
    pub text: String,
    /// Names an encoding that was guessed, since a short file can be guessed wrong.
    pub note: Option<String>,
}

/// Refuses a file that starts as a kind of document that is not read.
pub fn refuse_document(start: &[u8]) -> Result<(), Error> {
    let documents: [(&[u8], &str); 6] = [
        (b"PK\x03\x04", "a Word, Excel or other zipped document"),
        (b"\xd0\xcf\x11\xe0", "an old Word or Excel document"),
        (b"%PDF-", "a PDF"),
        (b"{\\rtf", "a rich text (RTF) document"),
        (b"\xff\xfe\0\0", "a file in UTF-32"),
        (b"\0\0\xfe\xff", "a file in UTF-32"),
    ];
    if let Some((_, kind)) = documents.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(ErrorKind::Input
            .because(format!("this is {kind}, which is not read"))
            .with_help("save it as plain text (.txt) in UTF-8 first"));
    }
    Ok(())
}

/// The encoding of a file that starts with these bytes.
pub fn encoding_of(start: &[u8]) -> Result<&'static Encoding, Error> {
    refuse_document(start)?;
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(start, false);
        detector.guess(None, Utf8Detection::Allow)
    };
    Ok(Encoding::for_bom(start).map_or_else(guess, |(encoding, _)| encoding))
}

pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Decoded {
    let text = encoding.decode_without_bom_handling(bytes).0;
    // Latin text in UTF-16 with no BOM is its 8-bit self, with a NUL beside each character.
    let text = if text.contains('\0') {
        format!("\u{feff}{}", text.replace('\0', ""))
    } else {
        text.into()
    };
    let note = (encoding.output_encoding() != UTF_8).then(|| {
        format!(
            "this is not in UTF-8, and was read as {}; if letters look wrong, save it as UTF-8",
            encoding.name()
        )
    });
    Decoded { text, note }
}

/// A whole file as text.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    // A line end stops the detector from taking the last bytes for the start of a UTF-8 letter.
    Ok(decode_as(encoding_of(&[bytes, b"\n"].concat())?, bytes))
}

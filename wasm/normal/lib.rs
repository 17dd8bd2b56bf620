//! The part of `unicode-normalization` that Sumsmith uses, on the browser's `String.normalize`.

use std::vec::IntoIter;

// SAFETY: worker.js imports these three, which pass only numbers and touch no memory.
#[link(wasm_import_module = "normal")]
unsafe extern "C" {
    safe fn give(point: u32);
    safe fn normalize(form: u32);
    /// No character once all are taken.
    safe fn take() -> u32;
}

/// In the order of worker.js.
enum Form {
    Nfc,
    Nfd,
    Nfkc,
}

fn normalized(chars: Vec<char>, form: Form) -> IntoIter<char> {
    if chars.iter().all(char::is_ascii) {
        return chars.into_iter();
    }
    chars.into_iter().for_each(|c| give(c.into()));
    normalize(form as u32);
    std::iter::from_fn(|| char::from_u32(take())).collect::<Vec<_>>().into_iter()
}

/// As in the real crate, the parameter lets a string and any iterator both have these methods.
pub trait UnicodeNormalization<Source>: Sized {
    fn into_chars(self) -> Vec<char>;

    fn nfc(self) -> IntoIter<char> {
        normalized(self.into_chars(), Form::Nfc)
    }

    fn nfd(self) -> IntoIter<char> {
        normalized(self.into_chars(), Form::Nfd)
    }

    fn nfkc(self) -> IntoIter<char> {
        normalized(self.into_chars(), Form::Nfkc)
    }
}

impl UnicodeNormalization<String> for &str {
    fn into_chars(self) -> Vec<char> {
        self.chars().collect()
    }
}

impl<Chars: Iterator<Item = char>> UnicodeNormalization<char> for Chars {
    fn into_chars(self) -> Vec<char> {
        self.collect()
    }
}

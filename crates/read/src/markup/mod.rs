//! Unwraps the markup round a puzzle. What is left is plain text, each character of which knows where it came from.

mod fractions;
mod html;
mod latex;
mod margin;
mod placed;
mod subscripts;
mod table;

use placed::Placed;
use sumsmith_model::{Error, Fault};

/// A text as it was typed, and as it is read.
pub(super) struct Source<'a> {
    typed: &'a str,
    unwrapped: Option<Unwrapped>,
}

struct Unwrapped {
    text: String,
    /// For each of its bytes, where that character stands in the typed text.
    origins: Vec<usize>,
}

impl<'a> Source<'a> {
    pub(super) fn plain(typed: &'a str) -> Self {
        Self {
            typed,
            unwrapped: None,
        }
    }

    /// `blanks` are characters that the user has named, and so are no markup.
    pub(super) fn unwrapped(typed: &'a str, blanks: &[char]) -> Self {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" +-*/^=;".contains(&byte);
        if typed.starts_with(char::is_alphanumeric)
            && typed.bytes().all(is_plain)
            && !typed.contains("base")
            && !typed.contains("**")
        {
            return Self::plain(typed);
        }
        let original = placed::of(typed);
        let chars = margin::strip(original.clone(), blanks);
        let chars = latex::unwrap(html::unwrap(chars), blanks);
        let chars = fractions::unstack(subscripts::lower(
            margin::strip_emphasis(chars, blanks),
            blanks,
        ));
        if chars == original {
            return Self::plain(typed);
        }
        let origins = chars
            .iter()
            .flat_map(|&Placed { c, at }| std::iter::repeat_n(at, c.len_utf8()))
            .collect();
        Self {
            typed,
            unwrapped: Some(Unwrapped {
                text: placed::text(&chars),
                origins,
            }),
        }
    }

    pub(super) fn text(&self) -> &str {
        self.unwrapped.as_ref().map_or(self.typed, |it| &it.text)
    }

    /// A fault in the unwrapped text, as an error that points into the typed one.
    pub(super) fn blame(&self, mut fault: Fault) -> Error {
        if let Some(Unwrapped { origins, .. }) = &self.unwrapped {
            let after = |at: usize| self.typed.ceil_char_boundary(at + 1);
            let end = fault
                .span
                .end
                .checked_sub(1)
                .and_then(|last| origins.get(last))
                .map_or(0, |&at| after(at));
            let start = origins
                .get(fault.span.start)
                .filter(|_| !fault.span.is_empty())
                .map_or(end, |&at| at);
            fault.span = start..end.max(start);
        }
        fault.within(self.typed)
    }
}

//! Unwraps the markup round a puzzle. What is left is plain text, each character of which knows where it came from.

mod fractions;
mod html;
mod latex;
mod margin;
mod placed;
mod subscripts;
mod table;

use sumsmith_model::{Error, Fault, message};

/// A text as it was typed, and as it is read.
pub(crate) struct Source<'a> {
    typed: &'a str,
    unwrapped: Option<Unwrapped>,
}

struct Unwrapped {
    text: String,
    /// For each of its bytes, where that character stands in the typed text.
    origins: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn plain(typed: &'a str) -> Self {
        Self {
            typed,
            unwrapped: None,
        }
    }

    /// `blanks` are characters that the user has named, and so are no markup.
    pub fn unwrapped(typed: &'a str, blanks: &[char]) -> Result<Self, Error> {
        if has_no_markup(typed) {
            return Ok(Self::plain(typed));
        }
        let original = placed::of(typed);
        let is_latex = latex::is_latex(&original, blanks);
        let chars = margin::strip(&original, blanks, is_latex);
        let chars = latex::unwrap(html::unwrap(chars), blanks);
        let chars = subscripts::lower(&margin::strip_emphasis(&chars, blanks), blanks);
        let chars = fractions::unstack(&chars);
        if chars == original {
            return Ok(Self::plain(typed));
        }
        if let Some(hole) = chars.iter().find(|placed| placed.character == table::HOLE) {
            let what = message!("read-hole-in-number");
            let help = message!("read-mark-the-hole");
            return Err(Fault::new(hole.origin..hole.origin + 1, what)
                .help(help)
                .within(typed));
        }
        let origins = chars
            .iter()
            .flat_map(|placed| std::iter::repeat_n(placed.origin, placed.character.len_utf8()))
            .collect();
        Ok(Self {
            typed,
            unwrapped: Some(Unwrapped {
                text: placed::text(&chars),
                origins,
            }),
        })
    }

    pub fn text(&self) -> &str {
        self.unwrapped
            .as_ref()
            .map_or(self.typed, |unwrapped| &unwrapped.text)
    }

    /// A fault in the unwrapped text, as an error that points into the typed one.
    pub fn blame(&self, mut fault: Fault) -> Error {
        if let Some(Unwrapped { origins, .. }) = &self.unwrapped {
            let last = fault
                .span
                .end
                .checked_sub(1)
                .and_then(|last| origins.get(last));
            let end = last.map_or(0, |&origin| self.typed.ceil_char_boundary(origin + 1));
            let start = match origins.get(fault.span.start) {
                Some(&origin) if !fault.span.is_empty() => origin,
                _ => end,
            };
            fault.span = start..end.max(start);
        }
        fault.within(self.typed)
    }
}

/// Whether it is one line of ASCII words and operators, as most texts of a batch are.
fn has_no_markup(typed: &str) -> bool {
    typed.starts_with(char::is_alphanumeric)
        && typed
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b" +-*/^=;".contains(&byte))
        && !typed.contains("base")
        && !typed.contains("**")
}

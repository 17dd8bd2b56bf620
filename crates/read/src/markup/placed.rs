//! Characters that remember their place in the typed text.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placed {
    pub character: char,
    /// The byte at which it, or the markup that it stands for, was typed.
    pub origin: usize,
}

impl Placed {
    /// Another character in its place.
    pub fn to(self, character: char) -> Self {
        Self { character, ..self }
    }

    /// Other text in its place.
    pub fn spelt(self, text: &str) -> impl Iterator<Item = Self> {
        text.chars().map(move |character| self.to(character))
    }

    pub fn is_any(&self, characters: &str) -> bool {
        characters.contains(self.character)
    }

    pub fn is_white(&self) -> bool {
        self.character.is_whitespace()
    }

    pub fn is_alphanumeric(&self) -> bool {
        self.character.is_alphanumeric()
    }

    pub fn is_digit(&self) -> bool {
        self.character.is_ascii_digit()
    }

    pub fn is_comparison(&self) -> bool {
        self.is_any("=<>≤≥≠")
    }
}

/// The characters of a text, with every line end as `\n`, and no byte order mark.
pub(super) fn of(text: &str) -> Vec<Placed> {
    let mut placed = Vec::with_capacity(text.len());
    for (origin, character) in text.char_indices() {
        if character != '\u{feff}' && !text[origin..].starts_with("\r\n") {
            let character = if character == '\r' { '\n' } else { character };
            placed.push(Placed { character, origin });
        }
    }
    placed
}

pub(super) fn text(chars: &[Placed]) -> String {
    chars.iter().map(|placed| placed.character).collect()
}

pub(super) fn starts_with(chars: &[Placed], prefix: &str) -> bool {
    let mut chars = chars.iter();
    prefix.chars().all(|wanted| {
        chars
            .next()
            .is_some_and(|placed| placed.character == wanted)
    })
}

pub(super) fn find(chars: &[Placed], wanted: &str) -> Option<usize> {
    (0..chars.len()).find(|&start| starts_with(&chars[start..], wanted))
}

pub(super) fn trim_start(chars: &[Placed]) -> &[Placed] {
    &chars[chars.iter().take_while(|placed| placed.is_white()).count()..]
}

pub(super) fn trim(chars: &[Placed]) -> &[Placed] {
    let chars = trim_start(chars);
    &chars[..chars
        .iter()
        .rposition(|placed| !placed.is_white())
        .map_or(0, |last| last + 1)]
}

/// The lines, each with its end.
pub(super) fn lines(chars: &[Placed]) -> Vec<&[Placed]> {
    chars
        .split_inclusive(|placed| placed.character == '\n')
        .collect()
}

/// These in brackets, unless they are one word.
pub(super) fn operand(chars: &[Placed], place: Placed) -> Vec<Placed> {
    let chars = trim(chars);
    if chars.iter().any(|placed| placed.is_any("+-−*×·/÷^ ")) {
        [&[place.to('(')], chars, &[place.to(')')]].concat()
    } else {
        chars.to_vec()
    }
}

/// One above the other, as `(A / B)`.
pub(super) fn fraction(above: &[Placed], below: &[Placed], bar: Placed) -> Vec<Placed> {
    let mut fraction = vec![bar.to('(')];
    fraction.extend(operand(above, bar));
    fraction.extend(bar.spelt(" / "));
    fraction.extend(operand(below, bar));
    fraction.push(bar.to(')'));
    fraction
}

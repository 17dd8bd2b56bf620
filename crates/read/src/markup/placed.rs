//! Characters that remember their place in the typed text.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placed {
    pub(super) c: char,
    /// The byte at which it, or the markup that it stands for, was typed.
    pub(super) at: usize,
}

impl Placed {
    /// Other text in its place.
    pub(super) fn spelt(self, text: &str) -> impl Iterator<Item = Self> {
        text.chars().map(move |c| Self { c, ..self })
    }
}

/// With every line end as `\n`, and no byte order mark.
pub(super) fn of(text: &str) -> Vec<Placed> {
    let kept = |&(at, c): &(usize, char)| c != '\u{feff}' && !text[at..].starts_with("\r\n");
    text.char_indices()
        .filter(kept)
        .map(|(at, c)| Placed {
            c: if c == '\r' { '\n' } else { c },
            at,
        })
        .collect()
}

pub(super) fn text(chars: &[Placed]) -> String {
    chars.iter().map(|it| it.c).collect()
}

pub(super) fn starts_with(chars: &[Placed], prefix: &str) -> bool {
    let mut chars = chars.iter();
    prefix
        .chars()
        .all(|c| chars.next().is_some_and(|it| it.c == c))
}

pub(super) fn find(chars: &[Placed], wanted: &str) -> Option<usize> {
    (0..chars.len()).find(|&at| starts_with(&chars[at..], wanted))
}

pub(super) fn trim(chars: &[Placed]) -> &[Placed] {
    let start = chars.iter().take_while(|it| it.c.is_whitespace()).count();
    let end = chars
        .iter()
        .rposition(|it| !it.c.is_whitespace())
        .map_or(start, |last| last + 1);
    &chars[start..end]
}

/// Each with its line end.
pub(super) fn lines(chars: &[Placed]) -> Vec<&[Placed]> {
    chars.split_inclusive(|it| it.c == '\n').collect()
}

/// In brackets, unless it is one word.
pub(super) fn operand(chars: &[Placed], place: Placed) -> Vec<Placed> {
    let chars = trim(chars);
    match chars.iter().any(|it| "+-−*×·/÷^ ".contains(it.c)) {
        true => place
            .spelt("(")
            .chain(chars.iter().copied())
            .chain(place.spelt(")"))
            .collect(),
        false => chars.to_vec(),
    }
}

/// One above the other, as `(A / B)`.
pub(super) fn fraction(above: &[Placed], below: &[Placed], bar: Placed) -> Vec<Placed> {
    let parts = [
        bar.spelt("(").collect(),
        operand(above, bar),
        bar.spelt(" / ").collect(),
        operand(below, bar),
    ];
    parts.concat().into_iter().chain(bar.spelt(")")).collect()
}

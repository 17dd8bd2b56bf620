//! A user's text, made safe to show.

/// Characters kept of a text that may be huge.
pub const CLIPPED: usize = 40;

/// Text that is safe to show: control and direction characters become `�`.
pub fn printable(text: &str) -> String {
    let show = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        character if character.is_control() => '\u{fffd}',
        character => character,
    };
    text.chars().map(show).collect()
}

/// The printable start of a text that may be huge.
pub fn clipped(text: &str) -> String {
    match text.char_indices().nth(CLIPPED) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

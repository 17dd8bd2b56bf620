//! Right-to-left scripts. A title runs in its own direction. A puzzle's letters are digits, so like
//! digits they run from the left, in a line of text as in the columns of a working.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};

pub(super) const ISOLATE: char = '\u{2067}';
const END_ISOLATE: char = '\u{2069}';
const OVERRIDE: char = '\u{202d}';
const END_OVERRIDE: char = '\u{202c}';
const FIRST_STRONG: char = '\u{2068}';

fn has_right_to_left(text: &str) -> bool {
    text.chars()
        .any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

pub(super) fn is_mark(c: char) -> bool {
    [ISOLATE, FIRST_STRONG, END_ISOLATE, OVERRIDE, END_OVERRIDE].contains(&c)
}

/// A title, marked so that it keeps its direction wherever it stands.
pub(super) fn prose(text: &str) -> String {
    match get_base_direction(text) {
        Direction::Rtl => format!("{ISOLATE}{text}{END_ISOLATE}"),
        _ if has_right_to_left(text) => format!("{FIRST_STRONG}{text}{END_ISOLATE}"),
        _ => text.into(),
    }
}

/// Any text as it is to be laid out: from the left, unless it holds marked prose.
pub(super) fn directed(text: &str) -> Cow<'_, str> {
    match has_right_to_left(text) && !text.contains([ISOLATE, FIRST_STRONG]) {
        true => format!("{OVERRIDE}{text}{END_OVERRIDE}").into(),
        false => text.into(),
    }
}

/// Marks each line that prose runs on into.
pub(super) fn carry_over(lines: &mut [String]) {
    let mut open = None;
    for line in lines {
        *line = open.into_iter().chain(line.chars()).collect();
        open = line
            .chars()
            .rfind(|&c| is_mark(c))
            .filter(|&c| c != END_ISOLATE);
    }
}

/// The same in the older marks, since Word draws the isolates as boxes.
pub(super) fn embedded(text: &str) -> String {
    directed(text)
        .replace(ISOLATE, "\u{202b}")
        .replace(FIRST_STRONG, "\u{202a}")
        .replace(END_ISOLATE, "\u{202c}\u{200e}")
}

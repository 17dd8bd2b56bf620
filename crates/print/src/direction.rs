//! Right-to-left scripts. A title runs in its own direction. A puzzle's letters are digits, so like
//! digits they run from the left, in a line of text as in the columns of a working.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};

pub(crate) const ISOLATE: char = '\u{2067}';
const END_ISOLATE: char = '\u{2069}';
const OVERRIDE: char = '\u{202d}';
const END_OVERRIDE: char = '\u{202c}';
const FIRST_STRONG: char = '\u{2068}';

fn has_right_to_left(text: &str) -> bool {
    text.chars()
        .any(|character| matches!(bidi_class(character), BidiClass::R | BidiClass::AL))
}

pub(crate) fn is_mark(character: char) -> bool {
    [ISOLATE, FIRST_STRONG, END_ISOLATE, OVERRIDE, END_OVERRIDE].contains(&character)
}

/// A title, marked so that it keeps its direction wherever it stands.
pub(crate) fn prose(text: &str) -> String {
    match get_base_direction(text) {
        Direction::Rtl => format!("{ISOLATE}{text}{END_ISOLATE}"),
        _ if has_right_to_left(text) => format!("{FIRST_STRONG}{text}{END_ISOLATE}"),
        _ => text.into(),
    }
}

/// Any text as it is to be laid out: from the left, unless it holds marked prose.
pub(crate) fn directed(text: &str) -> Cow<'_, str> {
    if has_right_to_left(text) && !text.contains([ISOLATE, FIRST_STRONG]) {
        format!("{OVERRIDE}{text}{END_OVERRIDE}").into()
    } else {
        text.into()
    }
}

/// Marks each line that prose runs on into.
pub(crate) fn carry_over<'a>(lines: impl Iterator<Item = &'a mut String>) {
    let mut open = None;
    for line in lines {
        if let Some(mark) = open {
            line.insert(0, mark);
        }
        let last_mark = line.chars().rfind(|&character| is_mark(character));
        open = last_mark.filter(|&mark| mark != END_ISOLATE);
    }
}

/// A user's text on one line, with no control characters and no marks of direction of its own.
pub(crate) fn one_line(text: &str) -> String {
    let text = text.replace(is_mark, "").replace(is_unprintable, " ");
    text.split(' ')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Whether neither a page nor XML can hold it. A no-break space is printable.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// The same in the older marks, since Word draws the isolates as boxes.
pub(crate) fn embedded(text: &str) -> String {
    directed(text)
        .replace(ISOLATE, "\u{202b}")
        .replace(FIRST_STRONG, "\u{202a}")
        .replace(END_ISOLATE, "\u{202c}\u{200e}")
}

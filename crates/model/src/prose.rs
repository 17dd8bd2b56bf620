//! Small pieces of English that every part of the program writes.

/// Characters kept of a text that may be huge.
pub const CLIPPED: usize = 40;

/// `1 solution`, `1,200 solutions`.
pub fn counted(count: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// Starts a sentence with words of ours.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Text that is safe to show: control and direction characters become `�`.
pub fn printable(text: &str) -> String {
    let show = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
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

/// A small number in figures or in lower-case English.
pub fn number_named(name: &str) -> Option<u32> {
    const NAMES: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                         fifteen sixteen seventeen eighteen nineteen twenty";
    let in_figures = name.parse().ok().filter(|_| !name.starts_with('+'));
    in_figures.or_else(|| {
        NAMES
            .split(' ')
            .position(|it| it == name)
            .map(|number| number as u32)
    })
}

/// Whether a word is one of a list that spaces part.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

//! Puzzles and permutations as programs in other languages.

mod arithmetic;
pub(crate) mod minizinc;
mod names;
pub(crate) mod permute;
pub(crate) mod prolog;
mod term;

use crate::puzzle::Puzzle;

const LINE: usize = 92;

#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) text: String,
    /// What its user should know before running it.
    pub(crate) notes: Vec<String>,
}

/// Both languages start a comment with `%`.
fn comment(text: &str) -> String {
    text.lines()
        .map(|line| format!("% {}", crate::read::printable(line)).trim_end().to_owned() + "\n")
        .collect()
}

fn heading(puzzle: &Puzzle, about: &str) -> String {
    comment(&format!("{puzzle}\n\n{about}"))
}

/// Items parted by commas, on as many lines as they need.
fn wrapped(items: &[String], indent: &str) -> String {
    let (mut text, mut width) = (String::new(), indent.len());
    for item in items {
        if !text.is_empty() {
            let fits = width + item.len() + 2 <= LINE;
            text += &if fits { ", ".into() } else { format!(",\n{indent}") };
            width = if fits { width + 2 } else { indent.len() };
        }
        text += item;
        width += item.len();
    }
    text
}

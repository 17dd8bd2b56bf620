//! Paragraphs and pictures, wrapped for a terminal or marked up as Markdown.

use sumsmith_model::Message;
use sumsmith_prove::Step;

use super::{Style, table};

pub(super) const WIDTH: usize = 88;
/// A calculation of more words and signs may be broken across lines.
const LONGEST_UNBROKEN: usize = 8;
const NO_BREAK_SPACE: &str = "\u{a0}";
/// What could start markup. A puzzle's letters are never such signs.
const MARKUP: &str = "\\`*_[]<>#&|";

/// The text with no-break spaces inside each short calculation.
pub fn unbroken(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let is_sign = |word: &str| matches!(word, "=" | "+" | "−" | "×" | "÷" | "≠" | "≤" | "≥");
    let calculations = words.chunk_by(|word, next| is_sign(word) || is_sign(next));
    let runs = calculations.flat_map(|run| run.chunks(LONGEST_UNBROKEN));
    runs.map(|run| run.join(NO_BREAK_SPACE))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let text = unbroken(text);
    textwrap::wrap(&text, options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if MARKUP.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub(super) struct Document {
    style: Style,
    text: String,
}

impl Document {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            text: String::new(),
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    fn line(&mut self, indent: usize, line: &str) {
        self.text += format!("{:indent$}{line}", "").trim_end();
        self.text.push('\n');
    }

    /// An empty line, unless there is one already.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// A paragraph whose first line starts with `label`, and whose others line up after it.
    pub fn paragraph(&mut self, label: &str, message: &Message) {
        let words = self.style.wording.say(message);
        let lines = if self.style.markdown {
            vec![escaped(&words)]
        } else {
            wrapped(&words, WIDTH - label.len())
        };
        let line_break = format!("\n{}", " ".repeat(label.len()));
        self.line(0, &format!("{label}{}", lines.join(&line_break)));
    }

    pub fn picture(&mut self, indent: usize, picture: &str) {
        self.gap();
        if self.style.markdown {
            for line in format!("```\n{picture}\n```").lines() {
                self.line(indent, line);
            }
        } else {
            for line in picture.lines() {
                self.line(indent + 2, line);
            }
        }
        self.gap();
    }

    /// A step, with its table down to this depth.
    pub fn step(&mut self, label: &str, step: &Step, deepest: usize) {
        self.paragraph(label, &step.message);
        let Some(cases) = step.case_table(deepest) else {
            return;
        };
        let cells = table::cells(&cases, &self.style.wording);
        let lines = if self.style.markdown {
            table::in_markdown(&cells)
        } else {
            table::in_columns(&cells, WIDTH - label.len())
        };
        self.gap();
        for line in lines {
            self.line(label.len(), &line);
        }
        self.gap();
    }
}

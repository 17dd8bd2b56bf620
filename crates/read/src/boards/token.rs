//! The pieces that a board, its equations and the sentences round it are written in.

use std::ops::Range;

use sumsmith_model::{Comparison, Operator, is_invisible};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A tab moves on to the next multiple of this column.
const TAB_STOP: usize = 8;
/// A longer run of underscores is a line of a frame.
const LONGEST_BLANK: usize = 4;

const BOXES: &str = "□☐▢◻⬜◽▫";
const CIRCLES: &str = "○◯〇⚪⭕";
/// What stands where a board has no cell.
const FILLERS: &str = "#█▓▒░⬛";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    /// Its figures, in ASCII.
    Number(String),
    Word(String),
    /// An emoji or a shape.
    Picture(String),
    /// `?` or `_`, or empty brackets.
    Blank,
    Box,
    Circle,
    Filler,
    Sign(Operator),
    Compare(Comparison),
    /// A line of a frame, such as `---` or `──`.
    Rule,
    /// Any other character, such as a bracket, a comma or `|`.
    Mark(char),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub piece: Piece,
    /// Its bytes in the whole text.
    pub span: Range<usize>,
    /// The columns that it takes up on its line.
    pub columns: Range<usize>,
}

impl Token {
    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.piece, Piece::Mark(mark) if marks.contains(mark))
    }

    /// Whether it is one of these words, which `|` parts, in either case.
    pub fn is_word(&self, words: &str) -> bool {
        let Piece::Word(word) = &self.piece else {
            return false;
        };
        let is_it = |wanted: &str| {
            if word.is_ascii() {
                word.eq_ignore_ascii_case(wanted)
            } else {
                word.to_lowercase() == wanted
            }
        };
        words.split('|').any(is_it)
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.columns.end == next.columns.start
    }

    fn extend_over(&mut self, next: &Self) {
        self.span.end = next.span.end;
        self.columns.end = next.columns.end;
    }
}

pub(super) fn span_of(tokens: &[Token]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.span.start..last.span.end,
        _ => 0..0,
    }
}

/// Two dots are this mark, which stands for "to" in a range.
pub(super) const ELLIPSIS: char = '…';

/// The tokens of each line.
pub(super) fn lines_of(text: &str) -> Vec<Vec<Token>> {
    let mut lines = vec![Vec::new()];
    let mut column = 0;
    for (start, grapheme) in text.grapheme_indices(true) {
        if grapheme.contains(['\n', '\r']) {
            lines.push(Vec::new());
            column = 0;
            continue;
        }
        let width = if grapheme == "\t" {
            TAB_STOP - column % TAB_STOP
        } else {
            grapheme.width()
        };
        if let Some(piece) = piece_of(grapheme) {
            let token = Token {
                piece,
                span: start..start + grapheme.len(),
                columns: column..column + width,
            };
            if let Some(line) = lines.last_mut() {
                add(line, token);
            }
        }
        column += width;
    }
    lines.into_iter().map(joined_up).collect()
}

/// `None` for white space and for what is invisible.
fn piece_of(grapheme: &str) -> Option<Piece> {
    let visible: String = grapheme
        .chars()
        .filter(|&character| !is_invisible(character))
        .nfc()
        .collect();
    // The compatibility form folds full-width figures and signs. Raised digits are left as marks.
    let is_full_width = visible.starts_with(|character| ('！'..='～').contains(&character));
    let first = if is_full_width {
        visible.nfkc().next()?
    } else {
        visible.chars().next()?
    };
    Some(match first {
        _ if first.is_whitespace() => return None,
        '0'..='9' if visible.chars().count() == 1 => Piece::Number(first.to_string()),
        '+' | '➕' => Piece::Sign(Operator::Add),
        '-' | '−' | '–' | '➖' => Piece::Sign(Operator::Subtract),
        '*' | '×' | '✕' | '✖' | '·' | '⋅' | '∙' => Piece::Sign(Operator::Multiply),
        '/' | '÷' | '➗' => Piece::Sign(Operator::Divide),
        '=' | '🟰' => Piece::Compare(Comparison::Equal),
        '≠' => Piece::Compare(Comparison::NotEqual),
        '<' => Piece::Compare(Comparison::Less),
        '≤' => Piece::Compare(Comparison::AtMost),
        '>' => Piece::Compare(Comparison::Greater),
        '≥' => Piece::Compare(Comparison::AtLeast),
        '?' | '_' | '❓' | '❔' => Piece::Blank,
        '│' | '┃' | '║' | '¦' => Piece::Mark('|'),
        '─'..='╿' | '—' => Piece::Rule,
        _ if BOXES.contains(first) => Piece::Box,
        _ if CIRCLES.contains(first) => Piece::Circle,
        _ if FILLERS.contains(first) => Piece::Filler,
        _ if first.is_alphabetic() => Piece::Word(visible),
        '■'..='◿' | '☀'..='➿' => Piece::Picture(visible),
        _ if !first.is_ascii() && first.is_emoji_char() => Piece::Picture(grapheme.to_owned()),
        _ => Piece::Mark(first),
    })
}

/// Adds a token of one character, or makes the last token longer by it.
fn add(line: &mut Vec<Token>, token: Token) {
    let Some(last) = line.last_mut().filter(|last| last.touches(&token)) else {
        return line.push(token);
    };
    let equal = Piece::Compare(Comparison::Equal);
    let subtract = Piece::Sign(Operator::Subtract);
    last.piece = match (&mut last.piece, &token.piece) {
        (Piece::Number(figures), Piece::Number(more)) => {
            Piece::Number(std::mem::take(figures) + more)
        }
        (Piece::Word(letters), Piece::Word(more)) => Piece::Word(std::mem::take(letters) + more),
        (Piece::Mark('.'), Piece::Mark('.')) => Piece::Mark(ELLIPSIS),
        (Piece::Blank, Piece::Blank) if last.columns.len() < LONGEST_BLANK => Piece::Blank,
        (Piece::Blank | Piece::Rule, Piece::Blank) | (Piece::Rule, Piece::Rule) => Piece::Rule,
        (before, next) if (*before == subtract || *before == Piece::Rule) && *next == subtract => {
            Piece::Rule
        }
        (before, next) if (*before == equal || *before == Piece::Rule) && *next == equal => {
            Piece::Rule
        }
        (Piece::Compare(Comparison::Less), next) if *next == equal => {
            Piece::Compare(Comparison::AtMost)
        }
        (Piece::Compare(Comparison::Greater), next) if *next == equal => {
            Piece::Compare(Comparison::AtLeast)
        }
        (Piece::Mark('!'), next) if *next == equal => Piece::Compare(Comparison::NotEqual),
        _ => return line.push(token),
    };
    last.extend_over(&token);
}

/// Makes one token of empty brackets and of a LaTeX command, and drops LaTeX's dollar signs and spacing.
fn joined_up(line: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::with_capacity(line.len());
    for token in line {
        let whole = match (joined.last().map(|last| &last.piece), &token.piece) {
            (_, Piece::Mark('$')) => continue,
            (Some(Piece::Mark('[')), Piece::Mark(']')) => Some(Piece::Blank),
            (Some(Piece::Mark('(')), Piece::Mark(')')) => Some(Piece::Circle),
            (Some(Piece::Mark('\\')), Piece::Mark('\\')) => Some(Piece::Mark('¶')),
            (Some(Piece::Mark('\\')), Piece::Mark('_') | Piece::Blank) => Some(Piece::Blank),
            (Some(Piece::Mark('\\')), Piece::Mark('[' | ']' | '(' | ')' | ',' | ';' | '!')) => None,
            (Some(Piece::Mark('\\')), Piece::Word(command))
                if joined[joined.len() - 1].touches(&token) =>
            {
                latex_command(command)
            }
            _ => {
                joined.push(token);
                continue;
            }
        };
        if let (Some(mut first), Some(piece)) = (joined.pop(), whole) {
            first.extend_over(&token);
            joined.push(Token { piece, ..first });
        }
    }
    joined
}

/// What a command stands for; `None` for one that only draws or spaces.
fn latex_command(command: &str) -> Option<Piece> {
    Some(match command {
        "times" | "cdot" => Piece::Sign(Operator::Multiply),
        "div" => Piece::Sign(Operator::Divide),
        "square" | "Box" => Piece::Box,
        "bigcirc" | "circ" => Piece::Circle,
        "triangle" | "bigtriangleup" => Piece::Picture("△".to_owned()),
        "star" | "bigstar" => Piece::Picture("★".to_owned()),
        "le" | "leq" => Piece::Compare(Comparison::AtMost),
        "ge" | "geq" => Piece::Compare(Comparison::AtLeast),
        "ne" | "neq" => Piece::Compare(Comparison::NotEqual),
        "hline" | "quad" | "qquad" | "text" | "textbf" | "mathbf" | "mathrm" | "boxed" | "fbox"
        | "left" | "right" | "centering" => return None,
        _ => Piece::Word(format!("\\{command}")),
    })
}

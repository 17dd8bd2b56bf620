//! The pieces that a board, its equations and the sentences round it are written in.

use std::ops::Range;

use sumsmith_model::{Comparison, Operator, is_invisible};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::UnicodeEmoji;
use unicode_width::UnicodeWidthStr;

use super::figures::Figures;
use crate::clusters::{as_plain, clusters};

/// A tab moves on to the next multiple of this column.
const TAB_STOP: usize = 8;
/// A longer run of underscores is a line of a frame.
const LONGEST_BLANK: usize = 4;
/// Most boards have no more lines than this, and no more tokens in a line.
const USUAL_SIZE: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Number(Figures),
    Word(String),
    /// An emoji or a shape.
    Picture(String),
    /// `?` or `_`, or empty brackets.
    Blank,
    Box,
    Circle,
    /// What stands where a board has no cell.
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
    #[inline]
    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.piece, Piece::Mark(mark) if marks.chars().any(|wanted| wanted == mark))
    }

    /// Whether it is one of these words, which `|` parts, in either case.
    #[inline]
    pub fn is_word(&self, words: &str) -> bool {
        self.word()
            .is_some_and(|word| words.split('|').any(|wanted| is_spelt(word, wanted)))
    }

    pub fn word(&self) -> Option<&str> {
        match &self.piece {
            Piece::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.columns.end == next.columns.start
    }

    fn extend_over(&mut self, next: &Self) {
        self.span.end = next.span.end;
        self.columns.end = next.columns.end;
    }
}

/// Whether a word, in either case, is one that is given in lower case.
pub(super) fn is_spelt(word: &str, wanted: &str) -> bool {
    word.eq_ignore_ascii_case(wanted) || !word.is_ascii() && word.to_lowercase() == wanted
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
    let mut lines = Vec::with_capacity(USUAL_SIZE);
    let mut line = Vec::with_capacity(USUAL_SIZE);
    let mut column = 0;
    for (start, cluster) in clusters(text) {
        let (piece, width) = match as_plain(cluster) {
            Some(' ') => {
                column += 1;
                continue;
            }
            Some(plain) if lengthen_last(&mut line, plain, start, column) => {
                column += 1;
                continue;
            }
            Some(plain) => (piece_starting(plain, cluster, cluster), 1),
            None if cluster.contains(['\n', '\r']) => {
                lines.push(joined_up(&mut line));
                column = 0;
                continue;
            }
            None if cluster == "\t" => (None, TAB_STOP - column % TAB_STOP),
            None => (piece_of(cluster), cluster.width()),
        };
        if let Some(piece) = piece {
            let token = Token {
                piece,
                span: start..start + cluster.len(),
                columns: column..column + width,
            };
            add(&mut line, token);
        }
        column += width;
    }
    lines.push(joined_up(&mut line));
    lines
}

/// `None` for white space and for what is invisible.
fn piece_of(cluster: &str) -> Option<Piece> {
    let visible: String = cluster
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
    piece_starting(first, &visible, cluster)
}

/// The piece that a cluster is. `visible` is what shows of it, and `first` is the usual form of its first character.
#[inline]
fn piece_starting(first: char, visible: &str, cluster: &str) -> Option<Piece> {
    Some(match first {
        _ if first.is_whitespace() => return None,
        '0'..='9' if visible.chars().count() == 1 => {
            Piece::Number(Figures::of_digit(first as u8 - b'0'))
        }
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
        '□' | '☐' | '▢' | '◻' | '⬜' | '◽' | '▫' => Piece::Box,
        '○' | '◯' | '〇' | '⚪' | '⭕' => Piece::Circle,
        '#' | '█' | '▓' | '▒' | '░' | '⬛' => Piece::Filler,
        _ if first.is_alphabetic() => Piece::Word(visible.to_owned()),
        '■'..='◿' | '☀'..='➿' => Piece::Picture(visible.to_owned()),
        _ if !first.is_ascii() && first.is_emoji_char() => Piece::Picture(cluster.to_owned()),
        _ => Piece::Mark(first),
    })
}

/// Adds a plain letter or figure, at this byte and column, to a word or a number that ends there. False if none does.
fn lengthen_last(line: &mut [Token], character: char, byte: usize, column: usize) -> bool {
    let Some(last) = line.last_mut().filter(|last| last.columns.end == column) else {
        return false;
    };
    match (&mut last.piece, character) {
        (Piece::Word(word), 'a'..='z' | 'A'..='Z') => word.push(character),
        (Piece::Number(figures), '0'..='9') => {
            *figures = figures.followed_by(Figures::of_digit(character as u8 - b'0'));
        }
        _ => return false,
    }
    last.span.end = byte + character.len_utf8();
    last.columns.end += 1;
    true
}

/// Adds a token of one character, or makes the last token longer by it.
fn add(line: &mut Vec<Token>, token: Token) {
    let Some(last) = line.last_mut().filter(|last| last.touches(&token)) else {
        return line.push(token);
    };
    let equal = Piece::Compare(Comparison::Equal);
    let subtract = Piece::Sign(Operator::Subtract);
    last.piece = match (&mut last.piece, &token.piece) {
        (Piece::Number(figures), Piece::Number(more)) => Piece::Number(figures.followed_by(*more)),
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
/// The line is left empty.
fn joined_up(line: &mut Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::with_capacity(line.len());
    if !line.iter().any(|token| token.is_mark("$[(\\")) {
        joined.append(line);
        return joined;
    }
    for token in line.drain(..) {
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

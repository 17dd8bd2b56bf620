//! A text as the lines of a grid, and whether it is meant as one.

use std::ops::Range;

use sumsmith_model::Operator;

use crate::glyph::{Glyph, Kind, lines, span_of, spelling, trim};

/// One thing that a grid's line holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Number(i64),
    /// A number past the limit.
    Vast,
    Unknown,
    Operator(Operator),
    Equals,
    Other,
}

/// A piece, and the bytes that it was read from.
pub(super) type Spanned = (Piece, Range<usize>);

pub(super) struct GridLine<'a> {
    pub pieces: Vec<Spanned>,
    pub glyphs: &'a [Glyph],
    /// Cells are parted by bars, tabs or commas, so that an unknown may be left empty.
    pub is_framed: bool,
}

fn is_border(glyph: &Glyph) -> bool {
    matches!(
        glyph.kind,
        Kind::Tab
            | Kind::Sign('|' | ',' | ';' | '"' | '[' | ']' | '(' | ')' | '\u{2500}'..='\u{257f}')
    )
}

fn is_filler(text: &str, glyph: &Glyph) -> bool {
    glyph.is_space()
        || is_border(glyph)
        || glyph.is_sign("#█▓▒░")
        || text[glyph.span.clone()].starts_with(['■', '⬛'])
}

/// A frame, a rule or a row of `=`, which draws the grid and says nothing.
fn is_drawing(text: &str, line: &[Glyph]) -> bool {
    let has_only = |signs: &str| {
        line.iter()
            .all(|glyph| is_filler(text, glyph) || glyph.is_sign(signs))
    };
    let has_rule = line
        .windows(3)
        .any(|run| run.iter().all(|glyph| glyph.is_sign("-=_")));
    has_only("=‖") || has_only("+-=_:") && has_rule
}

fn piece(run: &[Glyph], blanks: &[char]) -> Piece {
    match run[0].char() {
        character if blanks.contains(&character) => Piece::Unknown,
        '.' | '_' | '?' | '□' => Piece::Unknown,
        '0'..='9' => spelling(run).parse().map_or(Piece::Vast, Piece::Number),
        '+' => Piece::Operator(Operator::Add),
        '-' => Piece::Operator(Operator::Subtract),
        'x' | 'X' | '*' | '×' | '·' | 'х' | 'Х' => Piece::Operator(Operator::Multiply),
        '/' | '÷' | ':' => Piece::Operator(Operator::Divide),
        '=' => Piece::Equals,
        _ => Piece::Other,
    }
}

impl<'a> GridLine<'a> {
    pub fn new(text: &str, glyphs: &'a [Glyph], blanks: &[char]) -> Self {
        let is_one_piece = |left: &Glyph, right: &Glyph| {
            left.is_digit() && right.is_digit() || left.is_sign("_") && right.is_sign("_")
        };
        let runs = glyphs
            .chunk_by(is_one_piece)
            .filter(|run| !is_filler(text, &run[0]));
        Self {
            pieces: runs.map(|run| (piece(run, blanks), span_of(run))).collect(),
            glyphs: trim(glyphs),
            is_framed: glyphs.iter().any(is_border),
        }
    }

    pub fn span(&self) -> Range<usize> {
        span_of(self.glyphs)
    }

    pub fn end(&self) -> Range<usize> {
        self.span().end..self.span().end
    }

    pub fn count(&self, wanted: Piece) -> usize {
        self.pieces
            .iter()
            .filter(|(piece, _)| *piece == wanted)
            .count()
    }

    fn operators(&self) -> usize {
        self.pieces
            .iter()
            .filter(|(piece, _)| matches!(piece, Piece::Operator(_)))
            .count()
    }

    /// The index of its first `=`.
    pub fn equals(&self) -> Option<usize> {
        self.pieces
            .iter()
            .position(|(piece, _)| *piece == Piece::Equals)
    }

    /// The size of grid that it would fit.
    pub fn size(&self) -> usize {
        match self.equals() {
            Some(equals) => {
                1 + self.pieces[..equals]
                    .iter()
                    .filter(|(piece, _)| matches!(piece, Piece::Operator(_)))
                    .count()
            }
            None => {
                let numbers = self
                    .pieces
                    .iter()
                    .filter(|(piece, _)| matches!(piece, Piece::Number(_)))
                    .count();
                self.operators().max(numbers)
            }
        }
    }

    fn is_operators(&self) -> bool {
        self.operators() >= 2
            && self.operators() + 1 >= self.pieces.len()
            && self.count(Piece::Unknown) + self.count(Piece::Equals) == 0
    }

    /// Whether it is operators between single cells, with one slip at most.
    fn is_row(&self) -> bool {
        let is_cell =
            |(piece, _): &Spanned| matches!(piece, Piece::Unknown | Piece::Number(_) | Piece::Vast);
        let has_joined_cells = self.pieces.windows(2).any(|pair| pair.iter().all(is_cell));
        self.operators() >= 1
            && !has_joined_cells
            && self.count(Piece::Other) <= 1
            && self.count(Piece::Equals) == 1
    }

    /// Whether it can stand above the grid. What could be a faulty row can't.
    pub fn may_be_title(&self) -> bool {
        let has_word = self
            .pieces
            .windows(3)
            .any(|run| run.iter().all(|(piece, _)| *piece == Piece::Other));
        let has_cells = self.count(Piece::Unknown) > 1 && self.operators() > 0;
        let has_equals = self.count(Piece::Equals) > 0;
        if has_word {
            !(has_cells && self.operators() > 1 && has_equals)
        } else {
            !has_cells && self.operators() <= 1 && !has_equals
        }
    }

    /// Whether it can stand below the grid.
    pub fn is_prose(&self) -> bool {
        self.count(Piece::Other) > 3 && self.count(Piece::Equals) == 0
    }
}

/// The lines that say something.
pub(super) fn solid_lines<'a>(
    text: &str,
    glyphs: &'a [Glyph],
    blanks: &[char],
) -> Vec<GridLine<'a>> {
    lines(glyphs)
        .filter(|line| !is_drawing(text, line))
        .map(|line| GridLine::new(text, line, blanks))
        .collect()
}

/// Whether the lines of operators have stars alone, as the rows of a long division may.
fn is_starred(text: &str, lines: &[GridLine]) -> bool {
    lines
        .iter()
        .filter(|line| line.is_operators())
        .flat_map(|line| &line.pieces)
        .filter(|(piece, _)| matches!(piece, Piece::Operator(operator) if *operator != Operator::Subtract))
        .all(|(_, span)| matches!(&text[span.clone()], "*" | "x" | "X" | "＊"))
}

/// Whether the text is meant as a grid, even a faulty one.
pub(crate) fn is_grid(text: &str, glyphs: &[Glyph], blanks: &[char]) -> bool {
    let lines = solid_lines(text, glyphs, blanks);
    let count =
        |wanted: &dyn Fn(&GridLine) -> bool| lines.iter().filter(|line| wanted(line)).count();
    let has_fillers = count(&|line| line.is_operators() && text[line.span()].contains('#')) > 0;
    let has_totals = count(&|line| {
        line.pieces
            .iter()
            .skip(1)
            .any(|(piece, _)| *piece == Piece::Equals)
    }) > 0;
    let dotted_rows = count(&|line| {
        line.is_row() && line.count(Piece::Unknown) >= 2 && text[line.span()].contains('.')
    });
    if has_fillers && has_totals || dotted_rows >= 3 {
        return true;
    }
    let is_crossed = lines
        .windows(2)
        .any(|pair| pair[0].is_row() && pair[0].operators() >= 2 && pair[1].is_operators());
    let is_division = count(&|line| line.equals().is_some()) <= 1 && is_starred(text, &lines);
    // A grid of equations in blanks ends with an equation, and a grid of cells with totals.
    let is_of_equations =
        lines.last().is_some_and(GridLine::is_row) && count(&|line| line.is_operators()) < 2;
    is_crossed && !is_division && !is_of_equations
}

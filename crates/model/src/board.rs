//! A puzzle in rows and columns: what the terminal, the page and the worksheet all draw.

use std::ops::Range;

use super::{Cross, Op, Operator, Stage, Symbol, Value, Word, Working};

/// What stands in one column of one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Symbol(Symbol),
    /// One of `+ - x / = ) ( √`, or `%` in a grid of equations.
    Sign(char),
    /// A whole number that is printed in a box, brick or circle like an unknown's.
    Given(Value),
    /// A grid's total, which stands with no box.
    Total(Value),
}

/// How the marks of a board are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardStyle {
    /// A written calculation: each column is one digit wide, and rules run beneath some rows.
    #[default]
    Columns,
    /// Squares of one size. Unknowns and givens have a box, and signs and totals stand between them.
    Cells,
    /// A wall. Each mark is a brick that spans its own column and the next.
    Bricks,
    /// A triangle. Each mark is a circle, placed as a brick is, and joined to the others along the sides.
    Circles,
}

/// A sign of a board as print writes it.
pub fn printed_sign(sign: char) -> char {
    Operator::ALL
        .into_iter()
        .find(|op| op.sign() == sign)
        .map_or(sign, Operator::printed)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardRow {
    /// By rising column.
    pub marks: Vec<(usize, Mark)>,
    /// The columns that have a rule beneath this row.
    pub rule: Option<Range<usize>>,
}

/// Columns count from the left, from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub style: BoardStyle,
    pub columns: usize,
    pub rows: Vec<BoardRow>,
}

impl BoardRow {
    /// Adds a word whose last symbol stands just before column `end`.
    fn word(mut self, word: &Word, end: usize) -> Self {
        self.marks
            .extend((end - word.len()..).zip(word.iter().copied().map(Mark::Symbol)));
        self
    }

    fn sign(mut self, sign: char, column: usize) -> Self {
        self.marks.push((column, Mark::Sign(sign)));
        self
    }

    fn ruled(self, columns: Range<usize>) -> Self {
        Self {
            rule: Some(columns),
            ..self
        }
    }
}

fn row() -> BoardRow {
    BoardRow::default()
}

fn sign_of(op: Op) -> char {
    match op {
        Op::Add => '+',
        Op::Subtract => '-',
        Op::Multiply => 'x',
        Op::Divide | Op::Quotient => '/',
        Op::Remainder => '%',
    }
}

impl Working {
    /// In a sum or a product the units stand in the last column.
    pub fn board(&self) -> Board {
        let rows =
            match self {
                Self::Sum(sum) => {
                    let end = sum
                        .terms
                        .iter()
                        .map(|(_, word)| word.len() + 1)
                        .fold(sum.total.len() + 1, usize::max);
                    let mut rows = vec![row().word(&sum.terms[0].1, end)];
                    rows.extend(
                        sum.terms[1..]
                            .iter()
                            .map(|(op, word)| row().sign(sign_of(*op), 0).word(word, end)),
                    );
                    rule_last(&mut rows, 0..end);
                    rows.push(row().word(&sum.total, end));
                    rows
                }
                Self::Product(product) => {
                    let factor = product.multiplicand.len().max(product.multiplier.len()) + 1;
                    let widths = product
                        .partials
                        .iter()
                        .map(|partial| partial.word.len() + partial.place - partial.zeros);
                    let end = widths.fold(factor.max(product.product.len()), usize::max);
                    let first_rule = if product.partials.is_empty() {
                        0
                    } else {
                        end - factor
                    };
                    let multiplier = row()
                        .sign('x', end - factor)
                        .word(&product.multiplier, end)
                        .ruled(first_rule..end);
                    let mut rows = vec![row().word(&product.multiplicand, end), multiplier];
                    rows.extend(product.partials.iter().map(|partial| {
                        row().word(&partial.word, end + partial.zeros - partial.place)
                    }));
                    rule_last(&mut rows, 0..end);
                    rows.push(row().word(&product.product, end));
                    rows
                }
                Self::Division(division) => {
                    let start = (division.divisor.len() + 1).max(overhang(
                        &division.dividend,
                        &division.stages,
                        1,
                        division.quotient.len(),
                    ));
                    let end = start + division.dividend.len();
                    let main = row()
                        .word(&division.divisor, start - 1)
                        .sign(')', start - 1)
                        .word(&division.dividend, end);
                    let mut rows = if division.quotient_right {
                        vec![
                            main.sign('(', end)
                                .word(&division.quotient, end + 1 + division.quotient.len()),
                        ]
                    } else {
                        vec![
                            row().word(&division.quotient, end).ruled(start - 1..end),
                            main,
                        ]
                    };
                    stage_rows(&division.stages, 1, start..end, &mut rows);
                    rows
                }
                Self::Root(root) => {
                    let start =
                        overhang(&root.radicand, &root.stages, 2, 2 * root.root.len() - 1).max(1);
                    let end = start + root.radicand.len();
                    let digits = root.root.iter().enumerate();
                    let marks = digits.map(|(index, &digit)| {
                        (end + 1 - 2 * (root.root.len() - index), Mark::Symbol(digit))
                    });
                    let top = BoardRow {
                        marks: marks.collect(),
                        rule: Some(start..end),
                    };
                    let mut rows = vec![top, row().sign('√', start - 1).word(&root.radicand, end)];
                    stage_rows(&root.stages, 2, start..end, &mut rows);
                    rows
                }
                Self::Cross(cross) => cross_rows(cross),
            };
        Board::new(BoardStyle::Columns, rows)
    }
}

fn rule_last(rows: &mut [BoardRow], columns: Range<usize>) {
    if let Some(last) = rows.last_mut() {
        last.rule = Some(columns);
    }
}

/// How far any row reaches left of `source`. Only a working with no solution has such a row.
fn overhang(source: &Word, stages: &[Stage], width: usize, answer: usize) -> usize {
    let reach = |stage: &Stage| {
        stage.place * width
            + stage
                .taken
                .len()
                .max(stage.left.as_ref().map_or(0, |left| left.len()))
    };
    stages
        .iter()
        .map(reach)
        .fold(answer, usize::max)
        .saturating_sub(source.len())
}

fn stage_rows(stages: &[Stage], width: usize, source: Range<usize>, rows: &mut Vec<BoardRow>) {
    let mut from = source.start;
    for (index, stage) in stages.iter().enumerate() {
        let end = source.end - stage.place * width;
        rows.push(
            row()
                .word(&stage.taken, end)
                .ruled(from.min(end - stage.taken.len())..end),
        );
        if let Some(left) = &stage.left {
            let end = source.end - stages.get(index + 1).map_or(0, |next| next.place * width);
            rows.push(row().word(left, end));
            from = end - left.len();
        }
    }
}

fn cross_rows(cross: &Cross) -> Vec<BoardRow> {
    let width = |index: usize| {
        cross
            .words
            .iter()
            .map(|row| row[index].len())
            .max()
            .unwrap_or(0)
    };
    let mut ends: Vec<usize> = Vec::new();
    for index in 0..cross.words[0].len() {
        ends.push(ends.last().map_or(0, |end| end + 1) + width(index));
    }
    let mut rows = Vec::new();
    for (index, (words, ops)) in cross.words.iter().zip(&cross.across).enumerate() {
        let mut line = row();
        for (column, word) in words.iter().enumerate() {
            line = line.word(word, ends[column]);
            if column + 1 < words.len() && !ops.is_empty() {
                line = line.sign(ops.get(column).map_or('=', |op| sign_of(*op)), ends[column]);
            }
        }
        if index + 2 == cross.words.len() {
            line = line.ruled(0..ends[ends.len() - 1]);
        }
        rows.push(line);
        if index + 2 < cross.words.len() {
            let signs =
                cross.down.iter().zip(&ends).filter_map(|(ops, end)| {
                    Some((end - 1, Mark::Sign(sign_of(*ops.get(index)?))))
                });
            rows.push(BoardRow {
                marks: signs.collect(),
                rule: None,
            });
        }
    }
    rows
}

impl Board {
    pub(crate) fn new(style: BoardStyle, rows: Vec<BoardRow>) -> Self {
        let last_column = rows
            .iter()
            .filter_map(|row| row.marks.last())
            .map(|&(column, _)| column)
            .max();
        let span = match style {
            BoardStyle::Columns | BoardStyle::Cells => 1,
            BoardStyle::Bricks | BoardStyle::Circles => 2,
        };
        Self {
            style,
            columns: last_column.map_or(0, |last| last + span),
            rows,
        }
    }

    /// What stands at this row and column.
    pub fn mark_at(&self, (row, column): (usize, usize)) -> Option<Mark> {
        let marks = &self.rows.get(row)?.marks;
        marks
            .iter()
            .find(|&&(place, _)| place == column)
            .map(|&(_, mark)| mark)
    }

    /// The column of a sum or a product that stands this far left of the units.
    pub fn column_of(&self, place: usize) -> Option<usize> {
        self.columns.checked_sub(place + 1)
    }
}

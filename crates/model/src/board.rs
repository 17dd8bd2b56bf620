//! A puzzle in rows and columns: what the terminal, the page and the worksheet all draw.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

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
                Self::Product(it) => {
                    let factor = it.multiplicand.len().max(it.multiplier.len()) + 1;
                    let widths = it
                        .partials
                        .iter()
                        .map(|partial| partial.word.len() + partial.place - partial.zeros);
                    let end = widths.fold(factor.max(it.product.len()), usize::max);
                    let first_rule = if it.partials.is_empty() {
                        0
                    } else {
                        end - factor
                    };
                    let multiplier = row()
                        .sign('x', end - factor)
                        .word(&it.multiplier, end)
                        .ruled(first_rule..end);
                    let mut rows = vec![row().word(&it.multiplicand, end), multiplier];
                    rows.extend(it.partials.iter().map(|partial| {
                        row().word(&partial.word, end + partial.zeros - partial.place)
                    }));
                    rule_last(&mut rows, 0..end);
                    rows.push(row().word(&it.product, end));
                    rows
                }
                Self::Division(it) => {
                    let start = (it.divisor.len() + 1).max(overhang(
                        &it.dividend,
                        &it.stages,
                        1,
                        it.quotient.len(),
                    ));
                    let end = start + it.dividend.len();
                    let main = row()
                        .word(&it.divisor, start - 1)
                        .sign(')', start - 1)
                        .word(&it.dividend, end);
                    let mut rows = match it.quotient_right {
                        true => vec![
                            main.sign('(', end)
                                .word(&it.quotient, end + 1 + it.quotient.len()),
                        ],
                        false => vec![row().word(&it.quotient, end).ruled(start - 1..end), main],
                    };
                    stage_rows(&it.stages, 1, start..end, &mut rows);
                    rows
                }
                Self::Root(it) => {
                    let start = overhang(&it.radicand, &it.stages, 2, 2 * it.root.len() - 1).max(1);
                    let end = start + it.radicand.len();
                    let digits = it.root.iter().enumerate();
                    let marks = digits.map(|(index, &digit)| {
                        (end + 1 - 2 * (it.root.len() - index), Mark::Symbol(digit))
                    });
                    let top = BoardRow {
                        marks: marks.collect(),
                        rule: Some(start..end),
                    };
                    let mut rows = vec![top, row().sign('√', start - 1).word(&it.radicand, end)];
                    stage_rows(&it.stages, 2, start..end, &mut rows);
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

    /// The board as lines of text, under an optional row of small figures by column (the carries).
    /// Every column has one width, so wide characters line up; `spaced` parts them by a space.
    pub fn text(
        &self,
        spaced: bool,
        above: &[(usize, String)],
        show: impl Fn(Symbol) -> String,
    ) -> String {
        let texts = |row: &BoardRow| -> Vec<(usize, String)> {
            let text = |mark: Mark| match mark {
                Mark::Symbol(symbol) => show(symbol),
                Mark::Sign(sign) => sign.to_string(),
                Mark::Given(number) | Mark::Total(number) => number.to_string(),
            };
            row.marks
                .iter()
                .map(|&(column, mark)| (column, text(mark)))
                .collect()
        };
        let rows: Vec<_> = self.rows.iter().map(texts).collect();
        let widest = rows
            .iter()
            .flatten()
            .chain(above)
            .map(|(_, text)| text.width())
            .max()
            .unwrap_or(1)
            .max(1);
        let pitch = widest + usize::from(spaced);
        let line = |cells: &[(usize, String)]| {
            let (mut line, mut at) = (String::new(), 0);
            for (column, text) in cells {
                let end = column * pitch + widest;
                line.extend(std::iter::repeat_n(
                    ' ',
                    end.saturating_sub(at + text.width()),
                ));
                line.push_str(text);
                at = end;
            }
            line
        };
        let mut lines = Vec::from_iter((!above.is_empty()).then(|| line(above)));
        for (row, cells) in self.rows.iter().zip(&rows) {
            lines.push(line(cells));
            if let Some(rule) = &row.rule {
                // A rule of one or two dashes would read as a sign or as blanks.
                let end = (rule.end - 1) * pitch + widest;
                let length = (end - rule.start * pitch).max(3);
                lines.push(format!("{:>end$}", "-".repeat(length)));
            }
        }
        lines.join("\n")
    }
}

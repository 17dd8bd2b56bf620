//! Reads one line of a grid: a row, the operators beneath it, or the totals of the columns.

use std::iter::Peekable;
use std::ops::Range;

use sumsmith_model::limits::TOTAL_DIGITS;
use sumsmith_model::{Fault, Grid, GridSum, Message, Operator, message};

use super::lines::{GridLine, Piece, Spanned};

struct Cursor<'a, I: Iterator<Item = Spanned>> {
    pieces: Peekable<I>,
    line: &'a GridLine<'a>,
}

impl<I: Iterator<Item = Spanned>> Cursor<'_, I> {
    /// The next piece, or `Other` at the line's end.
    fn next(&mut self) -> Spanned {
        self.pieces
            .next()
            .unwrap_or((Piece::Other, self.line.end()))
    }

    /// The cell's number, if it is given.
    fn cell(&mut self, grid: &Grid) -> Result<Option<u8>, Fault> {
        if self.line.is_framed
            && matches!(
                self.pieces.peek(),
                Some((Piece::Operator(_) | Piece::Equals, _))
            )
        {
            return Ok(None);
        }
        let greatest = grid.cells();
        match self.next() {
            (Piece::Unknown, _) => Ok(None),
            (Piece::Number(number), span) if (1..=greatest as i64).contains(&number) => {
                let given = Some(number as u8);
                if grid.givens.contains(&given) {
                    return Err(
                        Fault::new(span, message!("read-given-twice", number = number))
                            .help(message!("read-each-number-once")),
                    );
                }
                Ok(given)
            }
            (_, span) => Err(Fault::new(span, message!("read-cell-due"))
                .help(message!("read-expected-cell", greatest = greatest))),
        }
    }

    fn total(&mut self) -> Result<i64, Fault> {
        let is_negative = self
            .pieces
            .next_if(|(piece, _)| *piece == Piece::Operator(Operator::Subtract))
            .is_some();
        match self.next() {
            (Piece::Number(number), _) if is_negative => Ok(-number),
            (Piece::Number(number), _) => Ok(number),
            (Piece::Vast, span) => Err(Fault::limit(
                span,
                message!("read-total-too-long", limit = TOTAL_DIGITS),
            )),
            (_, span) => {
                Err(Fault::new(span, message!("read-total-due"))
                    .help(message!("read-expected-total")))
            }
        }
    }
}

fn expected_operator() -> Message {
    message!("read-expected-grid-operator")
}

fn one_for_each_column(span: Range<usize>, what: Message) -> Fault {
    Fault::new(span, what).help(message!("read-expected-one-a-column"))
}

/// Adds a row's givens and its sum to the grid.
pub(super) fn row(line: &GridLine, grid: &mut Grid) -> Result<(), Fault> {
    let mut cursor = Cursor {
        pieces: line.pieces.iter().cloned().peekable(),
        line,
    };
    let needed = grid.size - 1;
    let mut ops = Vec::new();
    loop {
        let given = cursor.cell(grid)?;
        grid.givens.push(given);
        match cursor.next() {
            (Piece::Operator(operator), _) if ops.len() < needed => ops.push(operator),
            (Piece::Equals, _) if ops.len() == needed => break,
            (Piece::Equals, span) => {
                let what = message!("read-row-operators", count = ops.len(), needed = needed);
                return Err(Fault::new(span, what).help(expected_operator()));
            }
            (_, span) if ops.len() < needed => {
                return Err(
                    Fault::new(span, message!("read-operator-due")).help(expected_operator())
                );
            }
            (_, span) => {
                return Err(
                    Fault::new(span, message!("read-row-too-long", size = grid.size))
                        .help(message!("read-expected-row-total")),
                );
            }
        }
    }
    let total = cursor.total()?;
    if let Some((_, span)) = cursor.pieces.next() {
        return Err(Fault::new(span, message!("read-after-row-total"))
            .help(message!("read-total-is-one-number")));
    }
    grid.sums.push(GridSum { ops, total });
    Ok(())
}

/// The operator of each column, from the line between two rows.
pub(super) fn operators(line: &GridLine, size: usize) -> Result<Vec<Operator>, Fault> {
    let mut operators = Vec::new();
    for (piece, span) in &line.pieces {
        let Piece::Operator(operator) = piece else {
            return Err(
                Fault::new(span.clone(), message!("read-only-operators")).help(expected_operator())
            );
        };
        operators.push(*operator);
    }
    if operators.len() != size {
        let span = line
            .pieces
            .get(size)
            .map_or(line.end(), |(_, span)| span.clone());
        return Err(one_for_each_column(
            span,
            message!(
                "read-line-operators",
                count = operators.len(),
                needed = size
            ),
        ));
    }
    Ok(operators)
}

/// The total of each column, from the last line.
pub(super) fn totals(line: &GridLine, size: usize) -> Result<Vec<i64>, Fault> {
    let mut cursor = Cursor {
        pieces: line
            .pieces
            .iter()
            .filter(|(piece, _)| *piece != Piece::Equals)
            .cloned()
            .peekable(),
        line,
    };
    let mut totals = Vec::new();
    while totals.len() < size {
        if cursor.pieces.peek().is_none() {
            return Err(one_for_each_column(
                line.end(),
                message!("read-line-totals", count = totals.len(), needed = size),
            ));
        }
        totals.push(cursor.total()?);
    }
    match cursor.pieces.next() {
        Some((_, span)) => Err(Fault::new(span, message!("read-after-totals", size = size))),
        None => Ok(totals),
    }
}

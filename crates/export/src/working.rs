//! A written working as rows of text, for a program to print with its digits in.

use sumsmith_model::{Mark, Symbol, digit_char};

use crate::problem::Problem;

pub(crate) enum Piece {
    Text(String),
    Unknown(usize),
}

/// There are none if the puzzle is not set out in columns.
pub(crate) fn rows(problem: &Problem) -> Vec<Vec<Piece>> {
    if !problem.puzzle.is_in_digits() {
        return Vec::new();
    }
    let Some(board) = problem.model.puzzle.board() else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for row in board.rows {
        rows.push(pieces(&row.marks));
        if let Some(rule) = row.rule {
            rows.push(vec![Piece::Text(
                " ".repeat(rule.start) + &"-".repeat(rule.len()),
            )]);
        }
    }
    rows
}

fn pieces(marks: &[(usize, Mark)]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut text = String::new();
    let mut next_column = 0;
    for &(column, mark) in marks {
        text += &" ".repeat(column - next_column);
        next_column = column + 1;
        match mark {
            Mark::Given(number) | Mark::Total(number) => text += &number.to_string(),
            Mark::Sign(sign) => text.push(sign),
            Mark::Symbol(Symbol::Digit(digit)) => text.push(digit_char(digit)),
            Mark::Symbol(Symbol::Unknown(index)) => {
                pieces.push(Piece::Text(std::mem::take(&mut text)));
                pieces.push(Piece::Unknown(index.into()));
            }
        }
    }
    pieces.push(Piece::Text(text));
    pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
    pieces
}

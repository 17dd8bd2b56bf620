//! The two rules of reading that need a search: which reading of plain equations is meant, and
//! whether text that was not understood can be passed over.

use sumsmith_model::{Budget, Error, Puzzle, Role, Stop, message};
use sumsmith_read::batch::Entry;
use sumsmith_read::boards::BoardReading;
use sumsmith_read::{ReadOptions, Reading, Refusal, boards};

use crate::Solve;

/// The values tried to settle either rule. Being a count, it gives the same verdict on every run.
const WORK: u64 = 5_000_000;
/// More than an unbounded search shows before it gives up.
const SOLUTIONS_TO_SEE: u64 = 100;

/// Reads a puzzle as every front end does.
pub fn read(text: &str, options: &ReadOptions, budget: &Budget) -> Result<Puzzle, Error> {
    accept(reading(text, options, budget)?, budget)
}

/// The same for one puzzle of a batch. Errors name lines of the whole input.
pub fn read_entry(entry: &Entry, options: &ReadOptions, budget: &Budget) -> Result<Puzzle, Error> {
    let text = entry.text.as_ref().map_err(Error::clone)?;
    read(text, options, budget).map_err(|error| error.starting_at_line(entry.line))
}

/// Boxes, pictures and letters are digits wherever that reading has a solution. Where it has none,
/// lone boxes, pictures and names are whole numbers, and blanks between numbers are signs.
pub fn reading(text: &str, options: &ReadOptions, budget: &Budget) -> Result<Reading, Error> {
    let in_digits = sumsmith_read::reading(text, options);
    if in_digits.as_ref().is_ok_and(|reading| {
        !reading.puzzle.is_in_digits() || !reading.puzzle.workings().is_empty()
    }) {
        return in_digits;
    }
    let Some(in_numbers) = boards::as_whole_numbers(text, options) else {
        return in_digits;
    };
    let until_the_first = budget.clone().work(WORK).solutions(1);
    if let Ok(reading) = &in_digits {
        let is_read_as_well = reading.puzzle.unread.len()
            <= in_numbers
                .as_ref()
                .map_or(usize::MAX, |board| board.puzzle.unread.len());
        if is_read_as_well && !reading.puzzle.count(&until_the_first).is_none() {
            return in_digits;
        }
    }
    let mut board = in_numbers?;
    let has_names = board
        .puzzle
        .unknowns
        .iter()
        .any(|unknown| unknown.name.starts_with(char::is_alphabetic));
    if has_names && in_digits.is_ok() && !makes_sense_as_names(&board, budget) {
        return in_digits;
    }
    board
        .puzzle
        .notes
        .add(if board.puzzle.has_role(Role::Sign) {
            message!("boards-read-as-signs")
        } else {
            message!("boards-read-as-numbers")
        });
    let refusal = board.refusal.map(|error| Refusal {
        error,
        waived_if_unique: board.is_waived_if_unique,
    });
    Ok(Reading {
        puzzle: board.puzzle,
        refusal,
    })
}

/// Words are more likely an alphametic with no solution, unless as names they can be read in full
/// and are pinned down.
fn makes_sense_as_names(board: &BoardReading, budget: &Budget) -> bool {
    let within_reason = budget.clone().work(WORK).solutions(SOLUTIONS_TO_SEE);
    let outcome = board.puzzle.count(&within_reason);
    let is_unbounded = matches!(outcome.stopped, Some(Stop::Unbounded { .. }));
    let is_read_in_full = board.refusal.is_none() || board.is_waived_if_unique;
    outcome.count > 0 && !is_unbounded && (is_read_in_full || outcome.is_unique())
}

/// Unread text is bad input, unless it can loosen no rule and the puzzle has exactly one solution without it.
pub fn accept(reading: Reading, budget: &Budget) -> Result<Puzzle, Error> {
    let Some(refusal) = reading.refusal else {
        return Ok(reading.puzzle);
    };
    if !refusal.waived_if_unique {
        return Err(refusal.error);
    }
    // Under a goal there is often one best solution among many, and unread text could change which.
    let bare = Puzzle {
        goal: None,
        ..reading.puzzle.clone()
    };
    if bare
        .count(&budget.clone().work(WORK).solutions(2))
        .is_unique()
    {
        Ok(reading.puzzle)
    } else {
        Err(refusal.error)
    }
}

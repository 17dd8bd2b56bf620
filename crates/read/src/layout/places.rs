//! Which digits of a multiplier, quotient or root a working's rows belong to, when the columns
//! don't show it.

use std::ops::Range;

use sumsmith_model::limits::ALIGNMENTS;
use sumsmith_model::{Fault, Puzzle, Symbol, Word, Working, message};

use crate::builder::Builder;

/// Each way to give `rows` rows falling places, the first of them one of `tops`, in which every row
/// `fits` its place (given the places of those before it, and its own last).
pub(super) fn falling(
    tops: Range<usize>,
    rows: usize,
    fits: &dyn Fn(&[usize]) -> bool,
    span: &Range<usize>,
) -> Result<Vec<Vec<usize>>, Fault> {
    const MOST_STEPS: usize = 100_000;
    let mut all = Vec::new();
    let mut places = Vec::new();
    let mut choices = Vec::with_capacity(rows);
    choices.push(tops.start.max(rows - 1)..tops.end);
    for _ in 0..MOST_STEPS {
        let Some(choice) = choices.last_mut() else {
            return Ok(all);
        };
        let Some(place) = choice.next_back() else {
            choices.pop();
            places.pop();
            continue;
        };
        places.push(place);
        let is_fit = fits(&places);
        if is_fit && places.len() < rows {
            choices.push(rows - places.len() - 1..place);
            continue;
        }
        if is_fit {
            all.push(places.clone());
        }
        places.pop();
        if all.len() > ALIGNMENTS {
            break;
        }
    }
    Err(Fault::limit(
        span.clone(),
        message!("read-too-many-alignments", limit = ALIGNMENTS),
    )
    .help(message!("read-indent-row-columns-write")))
}

/// How many of a word's first symbols are a printed 0, short of its last.
pub(super) fn leading_zeros(word: &Word) -> usize {
    word[..word.len() - 1]
        .iter()
        .take_while(|&&symbol| symbol == Symbol::Digit(0))
        .count()
}

/// Whether two symbols can't stand for one digit.
pub(super) fn clash(one: Symbol, other: Symbol, puzzle: &Puzzle) -> bool {
    match (one, other) {
        (Symbol::Digit(one), Symbol::Digit(other)) => one != other,
        (Symbol::Unknown(one), Symbol::Unknown(other)) => {
            puzzle.must_differ(one.into(), other.into())
        }
        _ => false,
    }
}

/// Whether these symbols can be `factor` symbols times one digit.
pub(super) fn is_multiple(row: &[Symbol], factor: usize) -> bool {
    let may_be_zero = row
        .iter()
        .all(|&symbol| symbol == row[0] && !matches!(symbol, Symbol::Digit(1..)));
    (factor..=factor + 1).contains(&row.len()) || may_be_zero && !row.is_empty()
}

/// Gives the puzzle its workings; `guessed` says that columns were there to be read, and could not be.
pub(super) fn settle(workings: Vec<Working>, guessed: bool, builder: &mut Builder) {
    if guessed {
        builder.note(message!(
            "read-rows-placed-by-lengths",
            ways = workings.len()
        ));
    }
    builder.puzzle.set_workings(workings);
}

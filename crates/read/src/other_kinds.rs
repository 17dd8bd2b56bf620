//! Equations that read well and are something else than one puzzle in digits, to which "no solution"
//! would be no answer.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use sumsmith_model::interval::Interval;
use sumsmith_model::{Constraint, Digits, Error, Fault, Message, Puzzle, Setting, Word, message};

pub(crate) fn refuse_equations(text: &str, puzzle: &Puzzle) -> Result<(), Fault> {
    if !puzzle.workings().is_empty() {
        return Ok(());
    }
    if is_in_whole_numbers(puzzle) {
        let first = equation_lines(text).into_iter().next().unwrap_or_default();
        return Err(Fault::new(first, message!("read-whole-numbers"))
            .help(message!("read-no-digits-reach")));
    }
    if is_several(puzzle)
        && let Some(second) = equation_lines(text).get(1)
    {
        let advice = Message::advice([
            message!("read-give-one-at-a-time"),
            message!("read-for-several-use-batch", option = Setting::Batch),
            message!("read-for-larger-base", option = Setting::Base),
        ]);
        let what = message!(
            "read-several-puzzles",
            letters = puzzle.letters().count(),
            digits = puzzle.base()
        );
        return Err(Fault::new(second.clone(), what).help(advice));
    }
    Ok(())
}

/// Whether this is the refusal of names or pictures that no digits can fit.
pub(crate) fn is_for_whole_numbers(error: &Error) -> bool {
    *error.message() == message!("read-whole-numbers")
}

fn equation_lines(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        if line.contains(['=', '＝']) {
            spans.push(start..start + line.len());
        }
        start += line.len();
    }
    spans
}

/// Whether only names or only pictures come to plain totals that digits can't reach.
fn is_in_whole_numbers(puzzle: &Puzzle) -> bool {
    // Givens are no totals: `🍎 = 7` is what a digit puzzle says too.
    let is_total = |statement: &&Constraint| {
        statement.given().is_none()
            && statement
                .sides()
                .is_some_and(|(left, right)| left.is_literal() || right.is_literal())
    };
    let totals: Vec<&Constraint> = puzzle.statements.iter().filter(is_total).collect();
    if puzzle.has_blanks() || totals.is_empty() {
        return false;
    }
    let mut words: Vec<&Word> = Vec::new();
    puzzle.each_number(&mut |word| {
        if !word.is_literal() {
            words.push(word);
        }
    });
    let is_picture = |word: &&Word| {
        word.len() == 1
            && word.unknowns().all(|unknown| {
                !puzzle.unknowns[unknown]
                    .name
                    .starts_with(char::is_alphanumeric)
            })
    };
    let is_name = |word: &&Word| word.len() > 2 && word.unknowns().count() == word.len();
    let has_repeats = words.iter().collect::<BTreeSet<_>>().len() < words.len();
    let are_things = !words.is_empty()
        && (words.iter().all(is_picture) || words.iter().all(is_name) && has_repeats);
    are_things && puzzle.written.is_empty() && needs_more_than_digits(puzzle, &totals)
}

/// Whether, by their sizes alone, these totals leave no digit for some unknown.
fn needs_more_than_digits(puzzle: &Puzzle, totals: &[&Constraint]) -> bool {
    const MOST_SYMBOLS: usize = 200;
    const ROUNDS: usize = 3;
    let allows = |domains: &[Digits]| {
        totals
            .iter()
            .all(|total| Interval::allows(total, puzzle.base(), domains))
    };
    let mut domains = puzzle.domains();
    let mut symbols = 0;
    puzzle.each_number(&mut |word| symbols += word.len());
    if symbols > MOST_SYMBOLS || totals.len() < 2 {
        return !allows(&domains);
    }
    for _ in 0..ROUNDS {
        for unknown in 0..domains.len() {
            let mut trial = domains.clone();
            for digit in domains[unknown].iter() {
                trial[unknown] = Digits::only(digit);
                if !allows(&trial) {
                    domains[unknown] = domains[unknown].without(digit);
                }
            }
            if domains[unknown].is_empty() {
                return true;
            }
        }
    }
    false
}

/// Whether there are too many letters for the digits, though no one equation has, and none has a word of another.
fn is_several(puzzle: &Puzzle) -> bool {
    let digits = usize::from(puzzle.base());
    let fits = |statement: &Constraint| {
        statement
            .unknowns()
            .into_iter()
            .filter(|&unknown| puzzle.unknowns[unknown].is_letter())
            .count()
            <= digits
    };
    !puzzle.rules.shared_digits
        && puzzle.letters().count() > digits
        && puzzle.statements.iter().all(fits)
        && !shares_a_word(&puzzle.statements)
}

fn shares_a_word(statements: &[Constraint]) -> bool {
    let mut first_uses = BTreeMap::new();
    let mut shares = false;
    for (index, statement) in statements.iter().enumerate() {
        statement.each_word(&mut |word| {
            shares |=
                *first_uses.entry(word).or_insert(index) != index && word.unknowns().count() > 1;
        });
    }
    shares
}

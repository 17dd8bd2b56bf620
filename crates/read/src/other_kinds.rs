//! Equations that read well and are another kind of puzzle, to which "no solution" would be no answer.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use sumsmith_model::interval::Interval;
use sumsmith_model::{Alphametic, Constraint, Digits, Word};
use sumsmith_model::{Fault, Message, Setting};

pub(super) fn refuse_equations(text: &str, puzzle: &Alphametic) -> Result<(), Fault> {
    if !puzzle.workings().is_empty() {
        return Ok(());
    }
    if let Some(things) = whole_numbers(puzzle) {
        let message = format!(
            "these {things} seem to stand for whole numbers, which is another kind of puzzle"
        );
        return Err(
            Fault::new(equation_lines(text).next().unwrap_or_default(), message).help(
                "here each letter or picture is one digit, and no digits can give these totals",
            ),
        );
    }
    match equation_lines(text).nth(1).filter(|_| is_several(puzzle)) {
        Some(second) => {
            let (letters, base) = (puzzle.letters().count(), puzzle.base());
            let message = format!(
                "these seem to be several puzzles: as one, they have {letters} letters for {base} digits"
            );
            let advice = Message::from("give one at a time").or("use " + Setting::Batch);
            Err(Fault::new(second, message)
                .help(advice.then("for one puzzle in a larger base, use " + Setting::Base)))
        }
        None => Ok(()),
    }
}

fn equation_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let spans = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
        *end += line.len();
        Some(*end - line.len()..*end)
    });
    spans.filter(|span| text[span.clone()].contains(['=', '＝']))
}

/// `names` or `pictures`, if only such things come to plain totals that digits can't reach.
fn whole_numbers(puzzle: &Alphametic) -> Option<&'static str> {
    let mut words: Vec<&Word> = Vec::new();
    puzzle.each_number(&mut |word| words.extend((!word.is_literal()).then_some(word)));
    let is_total = |it: &Constraint| {
        it.sides()
            .is_some_and(|(left, right)| left.is_literal() || right.is_literal())
    };
    if puzzle.has_blanks() || !puzzle.statements.iter().any(is_total) {
        return None;
    }
    let is_picture = |word: &&Word| {
        word.len() == 1
            && word
                .unknowns()
                .all(|at| !puzzle.unknowns[at].name.starts_with(char::is_alphanumeric))
    };
    let is_name = |word: &&Word| word.len() > 2 && word.unknowns().count() == word.len();
    let repeats = words.iter().collect::<BTreeSet<_>>().len() < words.len();
    let things = match () {
        () if words.is_empty() => return None,
        () if words.iter().all(is_picture) => "pictures",
        () if words.iter().all(is_name) && repeats => "names",
        () => return None,
    };
    // Givens are no totals: `🍎 = 7` is what a digit puzzle says too.
    let totals: Vec<_> = puzzle
        .statements
        .iter()
        .filter(|it| is_total(it) && it.given().is_none())
        .collect();
    needs_more_than_digits(puzzle, &totals).then_some(things)
}

/// Whether, by their sizes alone, these totals leave no digit for some unknown.
fn needs_more_than_digits(puzzle: &Alphametic, totals: &[&Constraint]) -> bool {
    const MOST_SYMBOLS: usize = 200;
    let (mut domains, mut symbols) = (puzzle.domains(), 0);
    let allows = |domains: &[Digits]| {
        totals
            .iter()
            .all(|it| Interval::allows(it, puzzle.base(), domains))
    };
    puzzle.each_number(&mut |word| symbols += word.len());
    if symbols > MOST_SYMBOLS || totals.len() < 2 {
        return !allows(&domains);
    }
    for unknown in (0..domains.len()).cycle().take(3 * domains.len()) {
        let mut trial = domains.clone();
        let fits = |&digit: &u8| {
            trial[unknown] = Digits::only(digit);
            allows(&trial)
        };
        domains[unknown] = domains[unknown].iter().filter(fits).collect();
        if domains[unknown].is_empty() {
            return true;
        }
    }
    false
}

/// Whether there are too many letters for the digits, though no one equation has, and none has a word of another.
fn is_several(puzzle: &Alphametic) -> bool {
    let digits = usize::from(puzzle.base());
    let letters = |it: &Constraint| {
        it.unknowns()
            .into_iter()
            .filter(|&at| !puzzle.unknowns[at].is_blank())
            .count()
    };
    !puzzle.rules.shared_digits
        && puzzle.letters().count() > digits
        && puzzle.statements.iter().all(|it| letters(it) <= digits)
        && !shares_a_word(&puzzle.statements)
}

fn shares_a_word(statements: &[Constraint]) -> bool {
    let (mut owners, mut shares) = (BTreeMap::new(), false);
    for (at, statement) in statements.iter().enumerate() {
        statement.each_word(&mut |word| {
            shares |= *owners.entry(word).or_insert(at) != at && word.unknowns().count() > 1
        });
    }
    shares
}

//! Plain reasons why a puzzle has no solution.

use super::interval::Interval;
use sumsmith_model::{Alphametic, Constraint, Digits, Family, Grid, Puzzle, Writer};

/// Why there is no solution, where it can be seen without a search.
pub fn plain_reason(puzzle: &Puzzle) -> Option<String> {
    match puzzle.family() {
        Family::Alphametic(puzzle) => alphametic(puzzle),
        Family::Grid(puzzle) => grid(puzzle),
    }
}

/// How many letters there are and how many digits for them, if the digits are too few.
pub(super) fn lacks_digits(puzzle: &Alphametic, domains: &[Digits]) -> Option<(usize, usize)> {
    let digits = puzzle
        .letters()
        .fold(Digits::NONE, |all, letter| all | domains[letter])
        .len();
    let letters = puzzle.letters().count();
    (letters > digits && !puzzle.rules.shared_digits).then_some((letters, digits))
}

/// The same for blanks that must differ.
pub(super) fn lacks_blank_digits(
    puzzle: &Alphametic,
    domains: &[Digits],
) -> Option<(usize, usize)> {
    if !puzzle.rules.distinct_blanks {
        return None;
    }
    let digits = puzzle
        .blanks()
        .fold(Digits::NONE, |all, blank| all | domains[blank])
        .len();
    Some((puzzle.blanks().count(), digits)).filter(|&(blanks, digits)| blanks > digits)
}

fn alphametic(puzzle: &Alphametic) -> Option<String> {
    let (domains, writer) = (puzzle.domains(), Writer::letters(puzzle));
    if let Some((letters, digits)) = lacks_digits(puzzle, &puzzle.allowed()) {
        return Some(format!("there are {letters} letters for {digits} digits"));
    }
    if let Some(unknown) = domains.iter().position(|domain| domain.is_empty()) {
        return Some(format!(
            "the rules and the givens leave no digit for {}",
            puzzle.unknowns[unknown].name
        ));
    }
    if let Some((letters, digits)) = lacks_digits(puzzle, &domains) {
        return Some(format!(
            "there are {letters} letters, and only {digits} digits that any of them can take"
        ));
    }
    if let Some((blanks, digits)) = lacks_blank_digits(puzzle, &domains) {
        return Some(format!(
            "there are {blanks} blanks that must differ, and digits for only {digits}"
        ));
    }
    let constraints = puzzle.constraints();
    let broken = constraints
        .iter()
        .find(|it| !Interval::allows(it, puzzle.base(), &domains))
        .filter(|_| puzzle.workings().len() <= 1)?;
    let clip = |text: String| sumsmith_model::prose::clipped(&text);
    let total = broken.sides().and_then(|(work, total)| {
        Some((
            work,
            total,
            total
                .word()
                .filter(|word| !word.is_literal() && work.word().is_none())?,
        ))
    });
    Some(match (total, broken) {
        (Some((work, total, word)), _) => {
            let of = |side| Interval::of(side, puzzle.base(), &domains);
            let (length, size) = if of(work).low > of(total).high {
                ("short", "more")
            } else {
                ("long", "less")
            };
            format!(
                "the total {} is too {length}: {} is always {size}",
                clip(writer.word(word)),
                clip(writer.expr(work))
            )
        }
        (None, _) => {
            format!(
                "{} can't hold, whatever the digits",
                clip(writer.constraint(broken))
            )
        }
    })
}

fn grid(grid: &Grid) -> Option<String> {
    let domains = grid.domains();
    let sum = (0..grid.sums.len()).find(|&sum| grid.sets(sum, &domains).is_empty())?;
    let givens = if grid.sums[sum].all_sets(grid.rules).is_empty() {
        ""
    } else {
        " with these givens"
    };
    Some(format!(
        "no numbers make {} come to {}{givens}",
        grid.sum_name(sum),
        grid.sums[sum].total
    ))
}

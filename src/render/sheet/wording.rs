//! What a sheet tells its solver.

use super::{COUNTED, Item};
use crate::puzzle::{Alphametic, Digits, Family, Grid, LeadingZeros, Property, Working, Writer, digit_char};
use crate::render::text::counted;

pub(super) fn solutions(count: u64) -> String {
    match count {
        0 => "no solution".into(),
        COUNTED => format!("at least {COUNTED} solutions"),
        _ => counted(count, "solution"),
    }
}

/// For a sheet that is given none.
pub(super) fn title(items: &[&Item]) -> &'static str {
    let of = |item: &&Item| match &item.puzzle.family {
        Family::Grid(_) => "Sum grids",
        Family::Alphametic(it) if it.letters().next().is_none() => "Missing digits",
        Family::Alphametic(_) => "Alphametics",
    };
    items
        .first()
        .map(of)
        .filter(|&first| items.iter().all(|item| of(item) == first))
        .unwrap_or("Digit puzzles")
}

pub(super) fn grid_rule(grid: &Grid) -> String {
    format!(
        "Write each of the numbers 1 to {} once, so that every sum is right, across and down. {}",
        grid.cells(),
        grid.rules.describe()
    )
}

/// The rule of all the grids, if they have the same.
pub(super) fn common_grid_rule(items: &[&Item]) -> Option<String> {
    let mut rules = items.iter().filter_map(|item| match &item.puzzle.family {
        Family::Grid(grid) => Some(grid_rule(grid)),
        Family::Alphametic(_) => None,
    });
    rules.next().filter(|first| rules.all(|rule| rule == *first))
}

/// A paragraph for each kind among the puzzles of a page.
pub(super) fn instructions(items: &[&Item], grid_rule: Option<&str>) -> Vec<String> {
    let any = |wanted: &dyn Fn(&Alphametic) -> bool| {
        items.iter().any(|item| matches!(&item.puzzle.family, Family::Alphametic(it) if wanted(it)))
    };
    let is_drawn =
        |wanted: fn(&Working) -> bool| any(&|it| it.layout().0.is_some_and(|working| wanted(&working)));
    let sentences = [
        (
            any(&|it| it.letters().next().is_some()),
            "Each letter stands for one digit, and different letters for different digits.",
        ),
        (any(&|it| it.unknowns.iter().any(|it| it.blank)), "A plain box hides any one digit."),
        (any(&|it| it.rules.leading_zeros != LeadingZeros::Any), "No number starts with 0."),
        (
            any(&|it| it.rules.shared_digits || it.rules.leading_zeros == LeadingZeros::Any),
            "Where a puzzle has its own rule, follow that.",
        ),
        (is_drawn(|it| matches!(it, Working::Sum(_))), "The small boxes are for what you carry or borrow."),
        (
            is_drawn(|it| {
                matches!(it, Working::Product(it) if !it.partials.is_empty())
                    || matches!(it, Working::Division(_) | Working::Root(_))
            }),
            "Every row of a long working must be right.",
        ),
        (is_drawn(|it| matches!(it, Working::Cross(_))), "Equations in a grid hold across and down."),
    ];
    let letters = sentences
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, sentence)| *sentence)
        .collect::<Vec<_>>()
        .join(" ");
    let has_grid = items.iter().any(|item| matches!(item.puzzle.family, Family::Grid(_)));
    let grids = grid_rule
        .filter(|_| has_grid)
        .map(|rule| if letters.is_empty() { rule.into() } else { format!("Grids: {rule}") });
    [letters].into_iter().filter(|text| !text.is_empty()).chain(grids).collect()
}

/// What holds for this puzzle and not for all.
pub(super) fn special_rules(puzzle: &Alphametic) -> Vec<String> {
    let (rules, all) = (puzzle.rules, Digits::below(puzzle.base()));
    let only = |name: &str, digits: Digits| {
        let listed: Vec<_> = (digits & all).iter().map(|digit| digit_char(digit).to_string()).collect();
        (digits & all != all).then(|| format!("{name} take only the digits {}.", listed.join(", ")))
    };
    let goal = puzzle.goal.as_ref().map(|goal| {
        let size = if goal.maximize { "large" } else { "small" };
        format!("Make {} as {size} as you can.", Writer::letters(puzzle).for_prose().expr(&goal.expr))
    });
    let base = match rules.base {
        10 => None,
        base @ ..10 => Some(format!("Work in base {base}, with the digits 0 to {}.", base - 1)),
        base => Some(format!(
            "Work in base {base}, with the digits 0 to {}; the digit A is ten.",
            digit_char(base - 1)
        )),
    };
    let said = |applies: bool, sentence: &str| applies.then(|| sentence.to_owned());
    [
        base,
        only("Letters", rules.digits),
        only("Plain boxes", rules.blank_digits),
        said(rules.leading_zeros == LeadingZeros::Any, "A number may start with 0."),
        said(rules.leading_zeros == LeadingZeros::Never, "A number of one letter is not 0."),
        said(rules.shared_digits, "Different letters may have the same digit."),
        said(rules.exclusive_blanks, "No plain box hides a digit that a letter has or that is printed."),
        said(rules.digits_as_letters, "The digits printed here are letters too."),
        goal,
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn property(subject: &str, property: Property) -> String {
    match property {
        Property::Square | Property::Cube => format!("{subject} is a {}.", property.name()),
        Property::Triangular => format!("{subject} is a triangular number."),
        Property::Prime | Property::Even | Property::Odd => format!("{subject} is {}.", property.name()),
    }
}

//! What a sheet tells its solver.

use super::item::Item;
use crate::puzzle::{Alphametic, LeadingZeros, Working};
use crate::render::rules;

/// For a sheet that is given none.
pub(super) fn title(items: &[&Item]) -> &'static str {
    let of = |item: &&Item| match item.puzzle.alphametic().map(Alphametic::has_letters) {
        None => "Sum grids",
        Some(false) => "Missing digits",
        Some(true) => "Alphametics",
    };
    items
        .first()
        .map(of)
        .filter(|&first| items.iter().all(|item| of(item) == first))
        .unwrap_or("Digit puzzles")
}

/// The rule of all the grids, if they have the same.
pub(super) fn common_grid_rule(items: &[&Item]) -> Option<String> {
    let mut rules = items.iter().filter_map(|item| item.puzzle.grid()).map(rules::of_grid);
    rules.next().filter(|first| rules.all(|rule| rule == *first))
}

/// A paragraph for each kind among the puzzles of a page.
pub(super) fn instructions(items: &[&Item], grid_rule: Option<&str>) -> Vec<String> {
    let any = |wanted: &dyn Fn(&Alphametic) -> bool| {
        items.iter().any(|item| item.puzzle.alphametic().is_some_and(wanted))
    };
    let is_drawn =
        |wanted: fn(&Working) -> bool| any(&|it| it.layout().0.is_some_and(|working| wanted(&working)));
    let sentences = [
        (any(&Alphametic::has_letters), rules::LETTERS),
        (any(&Alphametic::has_blanks), rules::BLANKS),
        (any(&|it| it.rules.leading_zeros != LeadingZeros::Any), rules::NO_LEADING_ZEROS),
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
    let has_grid = items.iter().any(|item| item.puzzle.grid().is_some());
    let grids = grid_rule
        .filter(|_| has_grid)
        .map(|rule| if letters.is_empty() { rule.into() } else { format!("Grids: {rule}") });
    [letters].into_iter().filter(|text| !text.is_empty()).chain(grids).collect()
}

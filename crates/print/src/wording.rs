//! What a sheet tells its solver.

use unicode_normalization::UnicodeNormalization;

use super::item::Item;
use super::options::SheetOptions;
use super::version::Version;
use sumsmith_model::letter_key;
use sumsmith_model::{Alphametic, Constraint, LeadingZeros, Working, Writer};
use sumsmith_text::rules;

pub(super) const HINTS: &str = "Hints";
pub(super) const ANSWERS: &str = "Answers";
pub(super) const WORKED: &str = "Worked solutions";
pub(super) const DECODE: &str = "Write each digit's letter to find the answer:";

/// The heading of one of those sections.
pub(super) fn section(name: &str, title: &str) -> String {
    format!("{name}: {title}")
}

/// A line to write on, at the head of a sheet.
pub(super) struct Field {
    pub(super) label: &'static str,
    pub(super) after: String,
    /// Of the page's width.
    pub(super) share: f32,
}

pub(super) fn fields(version: &Version, options: &SheetOptions) -> Vec<Field> {
    let score = version.points().map(|total| Field {
        label: "Score",
        after: format!("/ {total}"),
        share: 0.28,
    });
    let shares = if score.is_some() {
        [0.46, 0.26]
    } else {
        [0.66, 0.34]
    };
    let names = ["Name", "Date"]
        .into_iter()
        .zip(shares)
        .filter(|_| !options.no_name);
    names
        .map(|(label, share)| Field {
            label,
            after: String::new(),
            share,
        })
        .chain(score)
        .collect()
}

/// The letters by the alphabet, with an accented one after its plain one. Any other order could
/// give the answer away.
pub(super) fn alphabetical(puzzle: &Alphametic) -> Vec<usize> {
    let mut letters: Vec<usize> = puzzle.letters().collect();
    letters.sort_by_cached_key(|&at| {
        letter_key(&puzzle.unknowns[at].name)
            .nfd()
            .collect::<String>()
    });
    letters
}

/// The equations and conditions that are neither drawn nor filled in.
pub(super) fn statements(puzzle: &Alphametic) -> Vec<String> {
    let (working, statements) = puzzle.drawn_working();
    let is_shown =
        |it: &&Constraint| it.given().is_none() || working.is_none() && statements.len() == 1;
    Writer::letters(puzzle).unbroken().statements(
        &statements
            .iter()
            .filter(is_shown)
            .map(sumsmith_model::Statement::Plain)
            .collect::<Vec<_>>(),
    )
}

/// What holds for this puzzle and not for all.
pub(super) fn own_rules(puzzle: &Alphametic) -> String {
    rules::special(&Alphametic {
        question: None,
        ..puzzle.clone()
    })
    .join(" ")
}

/// What the solver is to find, if that is not just the solution.
pub(super) fn task(item: &Item) -> Option<String> {
    let asked = item.puzzle.alphametic().zip(item.puzzle.asked_value());
    let asked = asked.map(|(puzzle, question)| Writer::letters(puzzle).unbroken().expr(question));
    let all = match item.solutions.len() {
        0 | 1 => return asked.map(|it| format!("What is {it}? ______")),
        2 => "both".into(),
        count => format!("all {count}"),
    };
    Some(format!(
        "Find {all} solutions{}.",
        asked.map_or(String::new(), |it| format!(", and {it} for each"))
    ))
}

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
    let mut rules = items
        .iter()
        .filter_map(|item| item.puzzle.grid())
        .map(rules::of_grid);
    rules
        .next()
        .filter(|first| rules.all(|rule| rule == *first))
}

/// A paragraph for each kind among the puzzles of a page.
pub(super) fn instructions(items: &[&Item], grid_rule: Option<&str>) -> Vec<String> {
    let any = |wanted: &dyn Fn(&Alphametic) -> bool| {
        items
            .iter()
            .any(|item| item.puzzle.alphametic().is_some_and(wanted))
    };
    let is_drawn = |wanted: fn(&Working) -> bool| {
        any(&|it| it.drawn_working().0.is_some_and(|working| wanted(&working)))
    };
    let sentences = [
        (any(&Alphametic::has_letters), rules::LETTERS),
        (any(&Alphametic::has_blanks), rules::BLANKS),
        (
            any(&|it| it.rules.leading_zeros != LeadingZeros::Any),
            rules::NO_LEADING_ZEROS,
        ),
        (
            any(&|it| it.rules.shared_digits || it.rules.leading_zeros == LeadingZeros::Any),
            "Where a puzzle has its own rule, follow that.",
        ),
        (
            is_drawn(|it| matches!(it, Working::Sum(_))),
            "The small boxes are for what you carry or borrow.",
        ),
        (
            is_drawn(|it| {
                matches!(it, Working::Product(it) if !it.partials.is_empty())
                    || matches!(it, Working::Division(_) | Working::Root(_))
            }),
            "Every row of a long working must be right.",
        ),
        (
            is_drawn(|it| matches!(it, Working::Cross(_))),
            "Equations in a grid hold across and down.",
        ),
    ];
    let letters = sentences
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, sentence)| *sentence)
        .collect::<Vec<_>>()
        .join(" ");
    let has_grid = items.iter().any(|item| item.puzzle.grid().is_some());
    let grids = grid_rule.filter(|_| has_grid).map(|rule| {
        if letters.is_empty() {
            rule.into()
        } else {
            format!("Grids: {rule}")
        }
    });
    [letters]
        .into_iter()
        .filter(|text| !text.is_empty())
        .chain(grids)
        .collect()
}

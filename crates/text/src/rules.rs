//! A puzzle's rules in a player's words, for the page and the worksheet alike.

use sumsmith_model::{Alphametic, Digits, Family, Grid, LeadingZeros, Puzzle, Writer, digit_char};

pub const LETTERS: &str = "Each letter is a different digit.";
pub const BLANKS: &str = "A plain box hides any one digit.";
pub const NO_LEADING_ZEROS: &str = "No number starts with 0.";

/// All of them.
pub fn of(puzzle: &Puzzle) -> String {
    let puzzle = match puzzle.family() {
        Family::Grid(grid) => return of_grid(grid),
        Family::Alphametic(puzzle) => puzzle,
    };
    let usual = [
        said(puzzle.has_letters() && !puzzle.rules.shared_digits, LETTERS),
        said(puzzle.has_blanks(), BLANKS),
        said(
            puzzle.rules.leading_zeros != LeadingZeros::Any,
            NO_LEADING_ZEROS,
        ),
    ];
    let phrase =
        (!puzzle.phrase.is_empty()).then(|| format!("What does {} spell?", puzzle.phrase_text()));
    usual
        .into_iter()
        .flatten()
        .chain(special(puzzle))
        .chain(phrase)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn of_grid(grid: &Grid) -> String {
    format!(
        "Use 1 to {} once each. {}",
        grid.cells(),
        grid.rules.describe()
    )
}

fn said(applies: bool, sentence: &str) -> Option<String> {
    applies.then(|| sentence.to_owned())
}

/// Whether its rules for boxes come to just that.
fn has_one_to_nine_once(puzzle: &Alphametic) -> bool {
    let (rules, nine) = (puzzle.rules, Digits::below(10).without(0));
    let mut symbols = Vec::new();
    puzzle.each_number(&mut |word| symbols.extend(word.iter().copied()));
    let printed: Digits = symbols
        .iter()
        .filter(|it| it.unknown().is_none())
        .map(|it| it.digit(&[]))
        .collect();
    let is_apart = rules.exclusive_blanks && rules.distinct_blanks && !puzzle.has_letters();
    let is_full = symbols.len() == 9 && (printed & nine).len() + puzzle.unknowns.len() == 9;
    is_apart && is_full && rules.blank_digits & Digits::below(puzzle.base()) == nine
}

/// What holds for this puzzle and not for all.
pub fn special(puzzle: &Alphametic) -> Vec<String> {
    let (rules, all) = (puzzle.rules, Digits::below(puzzle.base()));
    let only = |name: &str, digits: Digits| {
        let listed: Vec<_> = (digits & all)
            .iter()
            .map(|digit| digit_char(digit).to_string())
            .collect();
        (digits & all != all).then(|| format!("{name} take only the digits {}.", listed.join(", ")))
    };
    let goal = puzzle.goal.as_ref().map(|goal| {
        let size = if goal.maximize { "large" } else { "small" };
        format!(
            "Make {} as {size} as you can.",
            Writer::letters(puzzle).printed().expr(&goal.expr)
        )
    });
    let is_once = has_one_to_nine_once(puzzle);
    let (base, ten) = (
        rules.base,
        if rules.base > 10 {
            "; the digit A is ten"
        } else {
            ""
        },
    );
    [
        said(
            base != 10,
            &format!(
                "Work in base {base}, with the digits 0 to {}{ten}.",
                digit_char(base - 1)
            ),
        ),
        only("Letters", rules.digits),
        said(
            is_once,
            "The digits 1 to 9 each stand once in the whole calculation.",
        ),
        only("Plain boxes", rules.blank_digits).filter(|_| !is_once),
        said(
            rules.leading_zeros == LeadingZeros::Any,
            "A number may start with 0.",
        ),
        said(
            rules.leading_zeros == LeadingZeros::Never,
            "A number of one letter is not 0.",
        ),
        said(
            rules.shared_digits,
            "Different letters may have the same digit.",
        ),
        said(
            rules.exclusive_blanks && !is_once,
            "No plain box hides a digit that a letter has or that is printed.",
        ),
        said(
            rules.distinct_blanks && !is_once,
            "No two plain boxes hide the same digit.",
        ),
        said(
            rules.digits_as_letters,
            "The digits printed here are letters too.",
        ),
        goal,
        puzzle
            .asked_value()
            .map(|it| format!("What is {}?", Writer::letters(puzzle).printed().expr(it))),
    ]
    .into_iter()
    .flatten()
    .collect()
}

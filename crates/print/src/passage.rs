//! What a sheet says after its puzzles: a hint, an answer, a worked solution. Each format sets these
//! parts in its own way.

use super::figure::Figure;
use super::item::Item;
use super::wording::alphabetical;
use sumsmith_game::Sheet;
use sumsmith_model::{Alphametic, Constraint, Square, Working, Writer, digit_char};
use sumsmith_prove::{Explanation, Labels, Step, Table, Technique};
use sumsmith_text::explanation::{READABLE_ROWS, unbroken};
use sumsmith_text::text::summary;

/// A board is drawn again after this much text for each of its rows, so that it does not bury the steps.
const TEXT_FOR_A_ROW: usize = 70;

pub(super) enum Part<'a> {
    /// A paragraph, with its number if it is a step.
    Text(Option<usize>, String),
    Figure(Figure),
    Table(Table<'a>),
}

fn text<'a>(text: &str) -> Part<'a> {
    Part::Text(None, unbroken(text))
}

/// The board as it stands, and the statements beside it.
fn board<'a>(
    sheet: &Sheet,
    before: &[Square],
    labels: &Labels,
    with_statements: bool,
) -> Vec<Part<'a>> {
    let mut parts = Vec::from_iter(Figure::of_sheet(sheet, before, labels).map(Part::Figure));
    if let Some(puzzle) = sheet
        .puzzle
        .alphametic()
        .filter(|_| with_statements || parts.is_empty())
    {
        let shown = |at: usize| {
            sheet.squares[at].digit.map_or_else(
                || labels.unknowns[at].clone(),
                |it| digit_char(it as u8).into(),
            )
        };
        let (writer, names) = (
            Writer::new(shown).printed(),
            Writer::new(|at| labels.unknowns[at].clone()).printed(),
        );
        for statement in puzzle.drawn_working().1 {
            match statement.given() {
                None => parts.push(text(&writer.constraint(statement))),
                Some(_) if with_statements => {
                    parts.push(text(&format!("Given: {}", names.constraint(statement))))
                }
                Some(_) => {}
            }
        }
    }
    parts
}

pub(super) fn worked(explanation: &Explanation) -> Vec<Part<'_>> {
    let (mut sheet, labels) = (
        Sheet::new(explanation.puzzle.clone()),
        Labels::of(&explanation.puzzle),
    );
    let mut drawn = sheet.squares.clone();
    let mut parts = board(&sheet, &drawn, &labels, true);
    let rows = if let Some(Part::Figure(it)) = parts.first() {
        it.rows.len()
    } else {
        parts.len()
    };
    parts.extend(explanation.preface.as_deref().map(text));
    let (steps, mut since, mut is_stale) = (explanation.steps(), 0, false);
    let deepest = Step::depth_within(steps, READABLE_ROWS);
    for (number, step) in (1..).zip(steps) {
        let table = step.table(deepest);
        since += step.text().len()
            + table
                .iter()
                .flat_map(|it| &it.rows)
                .map(|it| it.then.len() + it.end.len())
                .sum::<usize>();
        parts.push(Part::Text(Some(number), unbroken(step.text())));
        parts.extend(table.map(Part::Table));
        let places = sheet.take(step);
        is_stale |= places;
        if places && since >= rows * TEXT_FOR_A_ROW || is_stale && number == steps.len() {
            parts.extend(board(&sheet, &drawn, &labels, false));
            (drawn, since, is_stale) = (sheet.squares.clone(), 0, false);
        }
    }
    parts.push(text(&explanation.closing));
    parts
}

/// The first step that takes an idea, under the board if it needs the names there.
pub(super) fn hint(explanation: &Explanation) -> Vec<Part<'_>> {
    let (sheet, labels) = (
        Sheet::new(explanation.puzzle.clone()),
        Labels::of(&explanation.puzzle),
    );
    let has_blanks = explanation
        .puzzle
        .alphametic()
        .is_some_and(Alphametic::has_blanks);
    let mut parts = if has_blanks {
        board(&sheet, &sheet.squares, &labels, true)
    } else {
        Vec::new()
    };
    let steps = explanation.steps();
    let is_idea =
        |step: &Step| !matches!(step.technique, Technique::NoLeadingZero | Technique::Copies);
    let opening = &steps[..steps
        .iter()
        .position(is_idea)
        .map_or(steps.len(), |at| at + 1)];
    // The proof of a best solution starts from its value.
    if opening
        .iter()
        .any(|step| step.technique == Technique::Target)
    {
        return vec![text(
            "Find any one solution first. Then look only for one that betters it.",
        )];
    }
    // The only step of a proof would give the answer away.
    let said = |step: &Step| {
        if step.cases().is_empty() && opening.len() < steps.len() {
            step.text.clone()
        } else {
            step.look.clone()
        }
    };
    let ideas = opening
        .iter()
        .filter(|step| step.technique != Technique::NoLeadingZero || opening.len() == 1);
    let ideas: Vec<_> = ideas.map(said).collect();
    parts.push(text(&if opening.is_empty() {
        "There is no first step: try the digits in turn.".into()
    } else {
        ideas.join(" ")
    }));
    parts
}

/// A line of an entry in the answer key.
pub(super) enum Line<'a> {
    Result(String),
    Note(String),
    /// The puzzle in letters, which only helps to find the entry.
    Reminder(String),
    /// The board with this solution in it.
    Board(&'a [u8]),
}

pub(super) fn answer(item: &Item) -> Vec<Line<'_>> {
    let mut lines = Vec::from_iter(
        item.solution()
            .filter(|_| item.is_fair)
            .and_then(|it| asked(item, it)),
    );
    if item.asks_for_all() {
        lines.push(Line::Note(format!(
            "It has {} solutions:",
            item.solutions.len()
        )));
    } else if !item.outcome.is_unique() || !item.is_fair {
        let has = if item.is_fair {
            item.outcome.to_string()
        } else {
            item.standing.clone()
        };
        let which = if item.outcome.count() == 0 {
            "."
        } else {
            "; this is one."
        };
        lines.push(Line::Note(format!("It has {has}{which}")));
    }
    for (at, values) in item.solutions.iter().enumerate() {
        match item.puzzle.alphametic() {
            None => lines.push(Line::Board(values)),
            Some(puzzle) => lines.extend(solved(puzzle, values, at == 0)),
        }
        lines.extend(asked(item, values).filter(|_| item.asks_for_all()));
    }
    lines
}

/// `A + B = 1`, if the puzzle has a question.
fn asked<'a>(item: &Item, values: &[u8]) -> Option<Line<'a>> {
    let (puzzle, question) = item.puzzle.alphametic().zip(item.puzzle.asked_value())?;
    let value = question.value(puzzle.base(), values).ok()?;
    let decimal = if puzzle.base() == 10 {
        ""
    } else {
        " (decimal)"
    };
    Some(Line::Result(format!(
        "{} = {value}{decimal}",
        Writer::letters(puzzle).unbroken().expr(question)
    )))
}

fn solved<'a>(puzzle: &Alphametic, values: &'a [u8], is_first: bool) -> Vec<Line<'a>> {
    let (letters, digits) = (
        Writer::letters(puzzle).unbroken(),
        Writer::digits(values).unbroken(),
    );
    let mut lines = Vec::new();
    let mut statements: Vec<Constraint> = puzzle
        .statements
        .iter()
        .filter(|it| it.given().is_none())
        .cloned()
        .collect();
    match puzzle.workings().first() {
        Some(Working::Sum(sum)) => statements.insert(0, sum.equation()),
        Some(working) => lines.extend(
            summary(working, &digits)
                .map(Line::Result)
                .into_iter()
                .chain([Line::Board(values)]),
        ),
        None => {}
    }
    let reminder = statements
        .first()
        .filter(|_| is_first && puzzle.has_letters());
    lines.extend(reminder.map(|it| Line::Reminder(letters.constraint(it))));
    lines.extend(
        statements
            .iter()
            .map(|it| Line::Result(digits.constraint(it))),
    );
    let pair = |at: usize| format!("{}={}", puzzle.unknowns[at].name, digit_char(values[at]));
    let pairs: Vec<_> = alphabetical(puzzle).into_iter().map(pair).collect();
    lines.extend(puzzle.has_letters().then(|| Line::Note(pairs.join(" "))));
    lines.extend(puzzle.decoded(values).map(Line::Result));
    lines
}

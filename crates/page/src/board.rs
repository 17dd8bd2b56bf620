//! A sheet as the page draws it: what is printed, and what the player has written.

use serde::Serialize;
use sumsmith_game::Sheet;
use sumsmith_model::{
    self as model, BoardStyle, Layout, Mark, Puzzle, Symbol, Value, Working, Writer, digit_char,
    printed_sign,
};
use sumsmith_prove::Labels;
use sumsmith_text::instructions;

use crate::context::Context;
use crate::division::local_board;

/// In the words of a statement, the unknown with each index stands as a private character from here on.
const FIRST_STAND_IN: u32 = 0xF_0000;

/// What stays the same all through a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Board {
    /// The kind that `new` makes, or the nearest to it.
    kind: &'static str,
    /// The side of a grid.
    size: Option<usize>,
    base: u8,
    rule: String,
    slots: Vec<Slot>,
    style: Style,
    columns: usize,
    rows: Vec<DrawnRow>,
    /// The boxes above a sum.
    carries: Vec<BoardMark>,
    /// What stands beside the rows, or in place of them.
    statements: Vec<Statement>,
    sums: Vec<Sum>,
    bank: Option<Vec<Value>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Style {
    Columns,
    Cells,
    Bricks,
    Circles,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Role {
    Letter,
    Blank,
    Cell,
    Number,
    Named,
    Sign,
    Carry,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Slot {
    role: Role,
    name: String,
    label: String,
    /// What proofs call it, where the board does not show that anyway.
    tag: Option<String>,
    /// None for a whole number.
    options: Vec<u8>,
    given: bool,
}

/// An equation that a player can point to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sum {
    name: String,
    /// The row and column of each of its marks.
    places: Vec<(usize, usize)>,
    slots: Vec<usize>,
    has_sets: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawnRow {
    marks: Vec<BoardMark>,
    rule: Option<[usize; 2]>,
    /// What proofs call its numbers, if they do not go by their letters.
    names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Statement {
    /// A line may break between words.
    words: Vec<Vec<BoardMark>>,
    sum: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoardMark {
    column: usize,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Content {
    Slot { slot: usize },
    Digits { text: String },
    Sign { text: String },
    Words { text: String },
    Given { text: String },
    Total { text: String, sum: Option<usize> },
}

/// What is written in a slot.
#[serde_with::skip_serializing_none]
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Square {
    #[serialize_always]
    pub digit: Option<Value>,
    candidates: Vec<u8>,
    #[cfg_attr(test, ts(optional))]
    pub notes: Option<Vec<Value>>,
    #[cfg_attr(test, ts(optional))]
    pub fault: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub guessed: Option<bool>,
}

pub(crate) fn squares(sheet: &Sheet, clearing: bool) -> Vec<Square> {
    let square = |slot: usize| Square {
        digit: sheet.squares[slot].digit,
        candidates: sheet.candidates(slot, clearing).iter().collect(),
        notes: None,
        fault: None,
        guessed: None,
    };
    (0..sheet.slots.len()).map(square).collect()
}

pub(crate) fn board(sheet: &Sheet, context: &Context) -> Board {
    let puzzle = &sheet.puzzle;
    let labels = Labels::of(puzzle);
    let drawn = local_board(puzzle, context);
    let (size, bank) = match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => (None, None),
        Layout::Grid(grid) => (Some(grid.size), None),
        Layout::Numbers(numbers) => (None, numbers.rules.bank.clone()),
    };
    let mut sums = Vec::new();
    for (index, sum) in sheet.sums().into_iter().enumerate() {
        sums.push(Sum {
            name: context.say(&sum.name),
            places: sum.places,
            slots: sum.slots,
            has_sets: sheet.grid_with(index).is_ok(),
        });
    }
    Board {
        kind: kind_of(puzzle),
        size,
        base: puzzle.base(),
        rule: context.say_together(instructions::all(puzzle)),
        slots: (0..sheet.slots.len())
            .map(|index| slot(sheet, index, size, &labels, context))
            .collect(),
        style: match drawn.style {
            BoardStyle::Columns => Style::Columns,
            BoardStyle::Cells => Style::Cells,
            BoardStyle::Bricks => Style::Bricks,
            BoardStyle::Circles => Style::Circles,
        },
        columns: drawn.columns,
        rows: rows(&drawn, &sums, &labels, context),
        carries: carries(sheet, &drawn),
        statements: statements(puzzle, &sums, context),
        sums,
        bank,
    }
}

fn kind_of(puzzle: &Puzzle) -> &'static str {
    match puzzle.workings().first() {
        Some(Working::Product(_)) => "multiplication",
        Some(Working::Division(_)) => "division",
        Some(Working::Root(_)) => "root",
        Some(Working::Cross(_)) => "crossword",
        Some(Working::Sum(_)) | None if puzzle.has_blanks() && !puzzle.has_letters() => {
            "missing-digits"
        }
        Some(Working::Sum(_)) | None => puzzle.kind().into(),
    }
}

fn slot(
    sheet: &Sheet,
    index: usize,
    grid_size: Option<usize>,
    labels: &Labels,
    context: &Context,
) -> Slot {
    let role = match sheet.puzzle.unknowns.get(index).map(|unknown| unknown.role) {
        Some(model::Role::Letter) => Role::Letter,
        Some(model::Role::Blank) => Role::Blank,
        Some(model::Role::Cell) => Role::Cell,
        Some(model::Role::Number) => Role::Number,
        Some(model::Role::Named) => Role::Named,
        Some(model::Role::Sign) => Role::Sign,
        None => Role::Carry,
    };
    let tag = match role {
        Role::Letter | Role::Named | Role::Carry => None,
        // A proof says "row 1, column 2" for the cells of the smallest grid.
        Role::Cell if grid_size == Some(3) => None,
        Role::Blank | Role::Cell | Role::Number | Role::Sign => {
            Some(labels.unknowns[index].clone())
        }
    };
    let slot = &sheet.slots[index];
    Slot {
        role,
        name: slot.name.clone(),
        label: context.say(&sheet.label(index)),
        tag,
        options: slot.options.iter().collect(),
        given: slot.given.is_some(),
    }
}

fn number_text(number: Value) -> String {
    number.to_string().replace('-', "−")
}

fn rows(drawn: &model::Board, sums: &[Sum], labels: &Labels, context: &Context) -> Vec<DrawnRow> {
    let mut rows = Vec::new();
    for (index, row) in drawn.rows.iter().enumerate() {
        let mut marks = Vec::new();
        for &(column, mark) in &row.marks {
            let content = match mark {
                Mark::Symbol(Symbol::Unknown(slot)) => Content::Slot { slot: slot.into() },
                Mark::Symbol(Symbol::Digit(digit)) => Content::Digits {
                    text: digit_char(digit).into(),
                },
                Mark::Sign(sign) => Content::Sign {
                    text: printed_sign(sign).into(),
                },
                Mark::Given(number) => Content::Given {
                    text: number_text(number),
                },
                Mark::Total(number) => Content::Total {
                    text: number_text(number),
                    sum: sums
                        .iter()
                        .position(|sum| sum.places.last() == Some(&(index, column))),
                },
            };
            marks.push(BoardMark { column, content });
        }
        let names = labels
            .row_names(&row.marks)
            .map(|names| context.say(&names));
        rows.push(DrawnRow {
            marks,
            rule: row.rule.as_ref().map(|rule| [rule.start, rule.end]),
            names: names
                .iter()
                .flat_map(|names| names.split(", "))
                .map(str::to_owned)
                .collect(),
        });
    }
    rows
}

/// From the left, which is the order in which the arrow keys and a screen reader meet them.
fn carries(sheet: &Sheet, drawn: &model::Board) -> Vec<BoardMark> {
    let mut marks = Vec::new();
    for (slot, carrying) in sheet.slots.iter().enumerate().rev() {
        if let Some(column) = carrying.carry.and_then(|place| drawn.column_of(place)) {
            marks.push(BoardMark {
                column,
                content: Content::Slot { slot },
            });
        }
    }
    marks
}

/// Each statement is worded whole, in the language's own order, and then cut into marks.
fn statements(puzzle: &Puzzle, sums: &[Sum], context: &Context) -> Vec<Statement> {
    let stand_in = |index: usize| {
        char::from_u32(FIRST_STAND_IN + index as u32)
            .unwrap_or('?')
            .to_string()
    };
    let writer = Writer::new(stand_in).for_numbers_of(puzzle).printed();
    let mut statements = Vec::new();
    for (index, statement) in puzzle.beside_board().into_iter().enumerate() {
        // A given digit stands in its boxes already.
        if statement.is_given() && puzzle.is_in_digits() {
            continue;
        }
        let text = context.say(&writer.said(statement));
        let is_sum = sums.get(index).is_some_and(|sum| sum.places.is_empty());
        statements.push(Statement {
            words: text.split_whitespace().map(marks_of).collect(),
            sum: is_sum.then_some(index),
        });
    }
    statements
}

fn marks_of(word: &str) -> Vec<BoardMark> {
    let mut marks: Vec<BoardMark> = Vec::new();
    for character in word.chars() {
        let column = marks.len();
        let is_digit = character.is_numeric();
        let is_letter = character.is_alphabetic();
        let content = match marks.last_mut().map(|mark| &mut mark.content) {
            Some(Content::Digits { text }) if is_digit => {
                text.push(character);
                continue;
            }
            Some(Content::Words { text }) if is_letter => {
                text.push(character);
                continue;
            }
            _ if is_digit => Content::Digits {
                text: character.into(),
            },
            _ if is_letter => Content::Words {
                text: character.into(),
            },
            _ => match u32::from(character).checked_sub(FIRST_STAND_IN) {
                Some(slot) => Content::Slot {
                    slot: slot as usize,
                },
                None => Content::Sign {
                    text: character.into(),
                },
            },
        };
        marks.push(BoardMark { column, content });
    }
    marks
}

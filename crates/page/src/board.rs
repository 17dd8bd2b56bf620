//! A sheet as the page draws it: what is printed, and what the player has written.

use serde::Serialize;

use sumsmith_game::Sheet;
use sumsmith_model::{
    self, Alphametic, Family, Grid, GridSum, Notation, Symbol, Token, Working, digit_char,
    printed_sign,
};
use sumsmith_prove::Labels;
use sumsmith_text::rules;

/// What stays the same all through a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Board {
    name: String,
    rule: String,
    slots: Vec<Slot>,
    numerals: Vec<String>,
    #[serde(flatten)]
    layout: Layout,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Layout {
    Grid {
        size: usize,
        sums: Vec<Sum>,
    },
    /// `lines` holds each statement as words of marks.
    Alphametic {
        columns: usize,
        carries: Vec<Mark>,
        rows: Vec<Row>,
        lines: Vec<Vec<Vec<Mark>>>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Role {
    Cell,
    Letter,
    Blank,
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
    options: Vec<u8>,
    given: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sum {
    name: String,
    cells: Vec<usize>,
    signs: Vec<char>,
    total: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    marks: Vec<Mark>,
    rule: Option<[usize; 2]>,
    /// What proofs call its numbers; empty if they go by their letters.
    name: String,
}

#[serde_with::skip_serializing_none]
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Mark {
    column: Option<usize>,
    slot: Option<usize>,
    digit: Option<String>,
    sign: Option<String>,
}

impl Mark {
    fn symbol(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Unknown(slot) => Self {
                slot: Some(slot.into()),
                ..Self::default()
            },
            Symbol::Digit(digit) => Self {
                digit: Some(digit_char(digit).into()),
                ..Self::default()
            },
        }
    }

    fn sign(sign: impl Into<String>) -> Self {
        Self {
            sign: Some(sign.into()),
            ..Self::default()
        }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Square {
    #[serialize_always]
    pub(super) digit: Option<u8>,
    candidates: Vec<u8>,
    /// Left out of a picture, and null in a game where there is none.
    #[cfg_attr(test, ts(optional))]
    pub(super) fault: Option<Option<String>>,
    #[cfg_attr(test, ts(optional))]
    pub(super) guessed: Option<bool>,
}

pub(super) fn squares(sheet: &Sheet, clearing: bool) -> Vec<Square> {
    let candidates = |slot| sheet.candidates(slot, clearing).iter().collect();
    let square = |slot: usize| Square {
        digit: sheet.squares[slot].digit.map(|value| value as u8),
        candidates: candidates(slot),
        fault: None,
        guessed: None,
    };
    (0..sheet.slots.len()).map(square).collect()
}

pub(super) fn board(sheet: &Sheet) -> Board {
    let (puzzle, labels) = (&sheet.puzzle, Labels::of(&sheet.puzzle));
    let is_tagged = |slot: usize| match puzzle.family() {
        Family::Grid(it) => it.size > 3,
        Family::Alphametic(it) => it
            .unknowns
            .get(slot)
            .is_some_and(|unknown| unknown.is_blank()),
    };
    let (name, layout, values) = match puzzle.family() {
        Family::Grid(it) => (
            format!("{0}×{0} grid", it.size),
            grid(it),
            it.cells() as u8 + 1,
        ),
        Family::Alphametic(it) => (
            name_of(it).into(),
            alphametic(it, sheet, &labels),
            it.base(),
        ),
    };
    let slot = |(index, slot): (usize, &sumsmith_game::Slot)| Slot {
        role: match puzzle.alphametic() {
            None => Role::Cell,
            _ if slot.carry.is_some() => Role::Carry,
            Some(it) if it.unknowns[index].is_blank() => Role::Blank,
            Some(_) => Role::Letter,
        },
        name: slot.name.clone(),
        label: sheet.label(index),
        tag: is_tagged(index).then(|| labels.unknowns[index].clone()),
        options: slot.options.iter().collect(),
        given: slot.given.is_some(),
    };
    let numerals = (0..values)
        .map(|value| {
            if puzzle.is_in_digits() {
                sumsmith_model::digit_char(value).to_string()
            } else {
                value.to_string()
            }
        })
        .collect();
    Board {
        name,
        rule: rules::of(puzzle),
        slots: sheet.slots.iter().enumerate().map(slot).collect(),
        numerals,
        layout,
    }
}

fn name_of(puzzle: &Alphametic) -> &'static str {
    match puzzle.workings().first() {
        Some(Working::Product(_)) => "Multiplication",
        Some(Working::Division(_)) => "Long division",
        Some(Working::Root(_)) => "Square root",
        Some(Working::Sum(_) | Working::Cross(_)) | None => "Alphametic",
    }
}

fn grid(grid: &Grid) -> Layout {
    let sum = |(index, sum): (usize, &GridSum)| Sum {
        name: grid.sum_name(index),
        cells: grid.cells_of(index).collect(),
        signs: sum.ops.iter().map(|op| op.printed()).collect(),
        total: sum.printed_total(),
    };
    Layout::Grid {
        size: grid.size,
        sums: grid.sums.iter().enumerate().map(sum).collect(),
    }
}

fn alphametic(puzzle: &Alphametic, sheet: &Sheet, labels: &Labels) -> Layout {
    let (working, statements) = puzzle.drawn_working();
    let drawn = working.as_deref().map(Working::board).unwrap_or_default();
    let mark = |&(column, mark): &(usize, sumsmith_model::Mark)| Mark {
        column: Some(column),
        ..match mark {
            sumsmith_model::Mark::Given(_) | sumsmith_model::Mark::Total(_) => {
                unreachable!("TRANSITIONAL")
            }
            sumsmith_model::Mark::Symbol(symbol) => Mark::symbol(symbol),
            sumsmith_model::Mark::Sign(sign) => Mark::sign(printed_sign(sign)),
        }
    };
    let carry = |(slot, it): (usize, &sumsmith_game::Slot)| {
        Some(Mark {
            column: drawn.column_of(it.carry?),
            slot: Some(slot),
            ..Mark::default()
        })
    };
    let rows = drawn.rows.iter().map(|row| Row {
        marks: row.marks.iter().map(mark).collect(),
        rule: row.rule.as_ref().map(|it| [it.start, it.end]),
        name: labels.of_row(&row.marks),
    });
    let lines = statements
        .iter()
        .filter(|it| it.given().is_none())
        .map(|it| words(it.tokens(Notation::Printed)));
    let carries = sheet
        .slots
        .iter()
        .enumerate()
        .rev()
        .filter_map(carry)
        .collect();
    Layout::Alphametic {
        columns: drawn.columns,
        carries,
        rows: rows.collect(),
        lines: lines.collect(),
    }
}

fn words(tokens: Vec<Token>) -> Vec<Vec<Mark>> {
    let mark = |token: &Token| match token {
        Token::Symbol(symbol) => Some(Mark::symbol(*symbol)),
        Token::Number(digits) | Token::Raised(digits) => Some(Mark {
            digit: Some(digits.clone()),
            ..Mark::default()
        }),
        Token::Sign(sign) => Some(Mark::sign(*sign)),
        Token::Space | Token::Glue => None,
    };
    tokens
        .split(|token| mark(token).is_none())
        .map(|word| word.iter().filter_map(mark).collect())
        .collect()
}

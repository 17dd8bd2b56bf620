//! A sheet as the page draws it: what is printed, and what the player has written.

use serde_json::{Value, json};

use crate::game::{Sheet, Slot};
use crate::puzzle::{
    Alphametic, Digits, Family, Grid, GridSum, LeadingZeros, Mark, Symbol, Working, Writer, digit_char,
};

fn listed(digits: Digits) -> Vec<u8> {
    digits.iter().collect()
}

/// What stays the same all through a game.
pub(super) fn board(sheet: &Sheet) -> Value {
    let (mut board, numerals): (_, Vec<String>) = match &sheet.puzzle.family {
        Family::Grid(it) => (grid(it), (0..=it.cells()).map(|number| number.to_string()).collect()),
        Family::Alphametic(it) => {
            (alphametic(it, sheet), (0..it.base()).map(|digit| digit_char(digit).into()).collect())
        }
    };
    let slot = |(index, slot): (usize, &Slot)| {
        let role = match &sheet.puzzle.family {
            Family::Grid(_) => "cell",
            _ if slot.carry.is_some() => "carry",
            Family::Alphametic(it) if it.unknowns[index].blank => "blank",
            Family::Alphametic(_) => "letter",
        };
        json!({
            "role": role, "name": slot.name, "label": sheet.label(index),
            "options": listed(slot.options), "given": slot.given.is_some(),
        })
    };
    board["slots"] = sheet.slots.iter().enumerate().map(slot).collect();
    board["numerals"] = numerals.into();
    board
}

/// Each slot's digit and candidates.
pub(super) fn squares(sheet: &Sheet, clearing: bool) -> Vec<Value> {
    let square = |slot: usize| json!({ "digit": sheet.squares[slot].digit, "candidates": listed(sheet.candidates(slot, clearing)) });
    (0..sheet.slots.len()).map(square).collect()
}

fn grid(grid: &Grid) -> Value {
    let sum = |(index, sum): (usize, &GridSum)| {
        json!({
            "name": grid.sum_name(index),
            "cells": grid.cells_of(index).collect::<Vec<_>>(),
            "signs": sum.ops.iter().map(|op| op.printed()).collect::<Vec<_>>(),
            "total": sum.total.to_string().replace('-', "−"),
        })
    };
    json!({
        "kind": "grid",
        "name": format!("{0}×{0} grid", grid.size),
        "rule": format!("Use 1 to {} once each. {}", grid.cells(), grid.rules.describe()),
        "size": grid.size,
        "sums": grid.sums.iter().enumerate().map(sum).collect::<Vec<_>>(),
    })
}

fn alphametic(puzzle: &Alphametic, sheet: &Sheet) -> Value {
    let (working, statements) = puzzle.layout();
    let drawn = working.as_deref().map(Working::board).unwrap_or_default();
    let mark = |&(column, mark): &(usize, Mark)| match mark {
        Mark::Symbol(Symbol::Unknown(slot)) => json!({ "column": column, "slot": slot }),
        Mark::Symbol(Symbol::Digit(digit)) => json!({ "column": column, "digit": digit_char(digit) }),
        Mark::Sign(sign) => json!({ "column": column, "sign": printed(&sign.to_string().replace('x', "×")) }),
    };
    let carry = |(slot, it): (usize, &Slot)| {
        it.carry.map(|place| json!({ "column": drawn.columns - 1 - place, "slot": slot }))
    };
    let carries: Vec<_> = sheet.slots.iter().enumerate().rev().filter_map(carry).collect();
    let rows = drawn.rows.iter().map(|row| {
        let rule = row.rule.as_ref().map(|rule| [rule.start, rule.end]);
        json!({ "marks": row.marks.iter().map(mark).collect::<Vec<_>>(), "rule": rule })
    });
    let lines = statements
        .iter()
        .filter(|statement| statement.given().is_none())
        .map(|statement| words(&Writer::new(|slot| format!("\0{slot}\0")).for_prose().constraint(statement)));
    let name = match puzzle.workings.first() {
        Some(Working::Product(_)) => "Multiplication",
        Some(Working::Division(_)) => "Long division",
        Some(Working::Root(_)) => "Square root",
        _ => "Alphametic",
    };
    json!({
        "kind": "alphametic", "name": name, "rule": rule(puzzle), "columns": drawn.columns, "carries": carries,
        "rows": rows.collect::<Vec<_>>(), "lines": lines.collect::<Vec<_>>(),
    })
}

fn printed(signs: &str) -> String {
    signs.replace('-', "−").replace("!=", "≠").replace("<=", "≤").replace(">=", "≥").replace("sqrt", "√")
}

/// A statement whose slots stand between NULs, as words of marks.
fn words(statement: &str) -> Vec<Vec<Value>> {
    let mark = |(index, part): (usize, &str)| match part.parse::<usize>() {
        Ok(slot) if index % 2 == 1 => json!({ "slot": slot }),
        Ok(_) => json!({ "digit": part }),
        Err(_) => json!({ "sign": printed(part) }),
    };
    let word =
        |word: &str| word.split('\0').enumerate().filter(|(_, part)| !part.is_empty()).map(mark).collect();
    statement.split(' ').map(word).collect()
}

/// The rules in a player's words.
fn rule(puzzle: &Alphametic) -> String {
    let (rules, all) = (puzzle.rules, Digits::below(puzzle.base()));
    let among = |digits: Digits| match digits & all {
        digits if digits == all => "digit".into(),
        digits => format!("digit out of {}", digits.iter().map(digit_char).collect::<String>()),
    };
    let mut sentences = Vec::new();
    if puzzle.letters().next().is_some() {
        let each = if rules.shared_digits { "a" } else { "a different" };
        sentences.push(format!("Each letter is {each} {}.", among(rules.digits)));
    }
    if puzzle.unknowns.iter().any(|unknown| unknown.blank) {
        let but = if rules.exclusive_blanks { " that no letter has and that is not printed" } else { "" };
        sentences.push(format!("A blank is any {}{but}.", among(rules.blank_digits)));
    }
    sentences.push(match rules.leading_zeros {
        LeadingZeros::Any => "A number may start with 0.".into(),
        _ => "No number starts with 0.".into(),
    });
    sentences.extend((rules.base != 10).then(|| format!("The base is {}.", rules.base)));
    sentences.extend(puzzle.goal.as_ref().map(|goal| {
        let size = if goal.maximize { "large" } else { "small" };
        format!("Make {} as {size} as it can be.", Writer::letters(puzzle).for_prose().expr(&goal.expr))
    }));
    sentences
        .extend((!puzzle.phrase.is_empty()).then(|| format!("What does {} spell?", puzzle.phrase_text())));
    sentences.join(" ")
}

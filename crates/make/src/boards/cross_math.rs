//! New cross-math boards: equations of three numbers that cross, close into loops and fit a phone.
//!
//! Numbers stand on a lattice, which is every second cell of the board. An equation is three
//! neighbouring points of it, across or down.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use sumsmith_model::{CrossCell, Entry, Error, GridRules, Message, Operator, Shape, Value};

use super::{BoardOptions, FilledBoard, PATIENCE, greatest_number, operand_after, step};
use crate::aim::Aim;
use crate::made::Made;
use crate::trial::{Method, Trial};

const SIZES: RangeInclusive<usize> = 4..=18;
/// From this grade on, a board always has a bank, since only the tiles and the crossings together are that hard.
const BANK_GRADE: u8 = 6;
/// A board has a loop for every so many equations.
const EQUATIONS_PER_LOOP: usize = 4;
/// How many ways to complete one equation are tried before going back to the one before.
const TRIES_PER_EQUATION: usize = 12;
/// How many are tried on a whole board before it is given up.
const TRIES_PER_BOARD: u64 = 3000;
const TRIES_PER_EFFORT: u64 = 10;

/// A row and a column of the lattice.
type Point = (usize, usize);

/// Where an equation's two operands and its result stand.
type Span = [Point; 3];

pub(crate) struct CrossMath {
    options: BoardOptions,
}

fn is_across(span: &Span) -> bool {
    span[0].0 == span[1].0
}

/// Every place for an equation on a lattice of this size.
fn all_spans(rows: usize, columns: usize) -> Vec<Span> {
    let mut spans = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            if column + 2 < columns {
                spans.push([(row, column), (row, column + 1), (row, column + 2)]);
            }
            if row + 2 < rows {
                spans.push([(row, column), (row + 1, column), (row + 2, column)]);
            }
        }
    }
    spans
}

/// How many of the placed equations this one crosses; `None` if it would run into one.
fn crossings(span: &Span, placed: &[Span]) -> Option<usize> {
    let mut count = 0;
    for other in placed {
        if other.iter().any(|point| span.contains(point)) {
            if is_across(other) == is_across(span) {
                return None;
            }
            count += 1;
        }
    }
    Some(count)
}

/// So many equations, each crossing an earlier one, with enough loops among them.
fn random_spans(count: usize, trial: &mut Trial) -> Option<Vec<Span>> {
    // The widest is 11 cells, each of which is then 32 pixels wide on a small phone.
    let places = match count {
        ..=5 => all_spans(4, 4),
        6..=7 => all_spans(5, 4),
        8..=9 => all_spans(5, 5),
        10..=12 => all_spans(6, 5),
        13..=15 => all_spans(6, 6),
        _ => all_spans(7, 6),
    };
    let mut placed = vec![trial.pick(&places)?];
    let mut loops = 0;
    while placed.len() < count {
        let mut closing = Vec::new();
        let mut branching = Vec::new();
        for span in &places {
            match crossings(span, &placed) {
                Some(1) => branching.push(*span),
                Some(2) => closing.push(*span),
                // An equation whose three numbers are all fixed would seldom hold.
                _ => {}
            }
        }
        if !closing.is_empty() && (branching.is_empty() || !trial.one_in(5)) {
            placed.push(trial.pick(&closing)?);
            loops += 1;
        } else {
            placed.push(trial.pick(&branching)?);
        }
    }
    (loops >= count / EQUATIONS_PER_LOOP).then_some(placed)
}

/// The operator that undoes this one.
fn inverse(operator: Operator) -> Operator {
    match operator {
        Operator::Add => Operator::Subtract,
        Operator::Subtract => Operator::Add,
        Operator::Multiply => Operator::Divide,
        Operator::Divide => Operator::Multiply,
    }
}

/// The right operand that takes `left` to `result`.
fn right_operand(left: Value, operator: Operator, result: Value, trial: &Trial) -> Option<Value> {
    match operator {
        Operator::Add | Operator::Multiply => step(result, inverse(operator), left, trial),
        Operator::Subtract | Operator::Divide => step(left, operator, result, trial),
    }
}

/// The three numbers of a true equation that has the known ones.
fn completed(
    known: [Option<Value>; 3],
    operator: Operator,
    trial: &mut Trial,
) -> Option<[Value; 3]> {
    let (left, right) = match known {
        [Some(left), Some(right), _] => (left, right),
        [Some(left), None, Some(result)] => (left, right_operand(left, operator, result, trial)?),
        [None, Some(right), Some(result)] => {
            (step(result, inverse(operator), right, trial)?, right)
        }
        [Some(left), None, None] => (left, operand_after(left, operator, trial)?),
        [None, None, Some(result)] => {
            let right = operand_after(result, inverse(operator), trial)?;
            (step(result, inverse(operator), right, trial)?, right)
        }
        [None, Some(right), None] => match operator {
            Operator::Add | Operator::Multiply => (operand_after(right, operator, trial)?, right),
            Operator::Subtract | Operator::Divide => {
                let result = operand_after(right, inverse(operator), trial)?;
                (step(right, inverse(operator), result, trial)?, right)
            }
        },
        [None, None, None] => {
            let left = trial.value(2..=greatest_number(trial))?;
            (left, operand_after(left, operator, trial)?)
        }
    };
    let result = step(left, operator, right, trial)?;
    known[2]
        .is_none_or(|wanted| wanted == result)
        .then_some([left, right, result])
}

/// A search for numbers and signs that make every equation true.
struct Filling<'a> {
    spans: &'a [Span],
    allowed: &'a [Operator],
    /// The sign of each equation that is complete.
    signs: Vec<Operator>,
    numbers: BTreeMap<Point, Value>,
    tries: u64,
}

impl Filling<'_> {
    fn fill(&mut self, trial: &mut Trial) -> bool {
        let Some(span) = self.spans.get(self.signs.len()) else {
            return true;
        };
        let known = span.map(|point| self.numbers.get(&point).copied());
        for operator in self.operators_to_try(trial) {
            self.tries += 1;
            if self.tries > TRIES_PER_BOARD {
                return false;
            }
            let Some(numbers) = completed(known, operator, trial) else {
                continue;
            };
            let before = self.numbers.clone();
            self.numbers.extend(span.iter().copied().zip(numbers));
            self.signs.push(operator);
            if self.fill(trial) {
                return true;
            }
            self.signs.pop();
            self.numbers = before;
        }
        false
    }

    /// The least used come first, or else sums and differences, which fit most easily, would fill the board.
    fn operators_to_try(&self, trial: &mut Trial) -> Vec<Operator> {
        let mut operators = trial.shuffled(self.allowed.iter().copied());
        operators
            .sort_by_key(|operator| self.signs.iter().filter(|&sign| sign == operator).count());
        operators
            .into_iter()
            .cycle()
            .take(TRIES_PER_EQUATION)
            .collect()
    }

    /// The board, with an entry for each number in the order of reading.
    fn shape(&self, entries: &[Entry]) -> Shape {
        let points = || self.numbers.keys();
        let top = points().map(|point| point.0).min().unwrap_or(0);
        let left = points().map(|point| point.1).min().unwrap_or(0);
        let bottom = points().map(|point| point.0).max().unwrap_or(0);
        let right = points().map(|point| point.1).max().unwrap_or(0);
        let mut cells =
            vec![vec![CrossCell::Empty; 2 * (right - left) + 1]; 2 * (bottom - top) + 1];
        let mut put_between = |one: Point, other: Point, cell: CrossCell| {
            cells[one.0 + other.0 - 2 * top][one.1 + other.1 - 2 * left] = cell;
        };
        for (&point, &entry) in points().zip(entries) {
            put_between(point, point, CrossCell::Entry(entry));
        }
        for (span, &sign) in self.spans.iter().zip(&self.signs) {
            put_between(span[0], span[1], CrossCell::Sign(sign));
            put_between(span[1], span[2], CrossCell::Equals);
        }
        Shape::CrossMath {
            cells,
            steps: GridRules::default(),
        }
    }
}

impl CrossMath {
    pub(crate) fn new(options: BoardOptions) -> Result<Self, Error> {
        options.check(SIZES)?;
        Ok(Self { options })
    }

    fn usual_size(trial: &mut Trial) -> usize {
        match trial.aim {
            Aim { most: 1, .. } => 4,
            Aim { most: 2, .. } => trial.between(4, 6),
            Aim { most: 3, .. } => trial.between(6, 8),
            Aim { least: 8.., .. } => trial.between(13, 16),
            Aim { least: 6.., .. } => trial.between(10, 14),
            _ => trial.between(8, 11),
        }
    }
}

impl Method for CrossMath {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        self.options.patience(aim, BANK_GRADE, PATIENCE / 4)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let size = self.options.size.unwrap_or_else(|| Self::usual_size(trial));
        trial.effort += size as u64;
        let spans = random_spans(size, trial)?;
        let mut filling = Filling {
            spans: &spans,
            allowed: self.options.operators_for(trial.aim),
            signs: Vec::new(),
            numbers: BTreeMap::new(),
            tries: 0,
        };
        let is_filled = filling.fill(trial);
        trial.effort += filling.tries / TRIES_PER_EFFORT;
        if !is_filled {
            return None;
        }
        let filled = FilledBoard {
            numbers: filling.numbers.values().copied().collect(),
            shape: &|entries| filling.shape(entries),
            has_bank: self.options.has_bank(tier, trial.aim, BANK_GRADE),
            fewest_blanks: (2 * size).div_ceil(3),
        };
        let made = self
            .options
            .noting_bank(filled.thinned(trial)?, filled.has_bank);
        self.options.suits_grade(&made, trial.aim).then_some(made)
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}

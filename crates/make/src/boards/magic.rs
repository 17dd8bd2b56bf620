//! New magic squares and triangles. Their numbers all differ, and their total is within `--max` too.

use std::ops::RangeInclusive;

use sumsmith_model::{Error, Message, Setting, Shape, Value};

use super::{BoardOptions, FilledBoard, PATIENCE, in_rows};
use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::made::Made;
use crate::recipe::{check_max, not_for_kind};
use crate::trial::{Method, Trial};

const SIZES: RangeInclusive<usize> = 3..=5;
/// How many choices of numbers one attempt draws in the hope of one that will do.
const DRAWS: usize = 200;
/// Numbers that lie close together fit in many wrong places, so the hardest shapes have a total no
/// more than this above the least.
const CROWDED_TOTALS: Value = 8;

fn check(options: &BoardOptions, kind: &str) -> Result<(), Error> {
    if options.operators.is_some() {
        return Err(not_for_kind(Setting::Operators, kind));
    }
    options.check(SIZES)
}

fn all_differ(numbers: &[Value]) -> bool {
    (0..numbers.len()).all(|index| !numbers[..index].contains(&numbers[index]))
}

/// The size that was asked for, or else one that suits the grade and whose least total is within the bounds.
fn chosen_size(
    options: &BoardOptions,
    least_total: fn(usize) -> Value,
    trial: &mut Trial,
) -> usize {
    let usual = match trial.aim {
        Aim { most: ..=2, .. } => 3,
        Aim { least: 8.., .. } => 4,
        Aim { least: 6.., .. } => trial.between(4, 5),
        _ => trial.between(3, 4),
    };
    let fits = |&size: &usize| size <= usual && trial.bounds.allows(least_total(size) as u64);
    options
        .size
        .or(SIZES.into_iter().rfind(fits))
        .unwrap_or(*SIZES.start())
}

/// The greatest total: what was asked for, or else a few times the least that there can be. From
/// `crowded_grade` on it is barely above the least.
fn greatest_total(least: Value, crowded_grade: u8, trial: &Trial) -> Value {
    match trial.bounds.max {
        Some(_) => super::greatest_number(trial),
        None if trial.aim.most == 1 => 2 * least,
        None if trial.aim.least >= crowded_grade => least + CROWDED_TOTALS,
        None => 4 * least,
    }
}

pub(crate) struct MagicSquares {
    options: BoardOptions,
}

impl MagicSquares {
    /// No square is this hard without a bank.
    const BANK_GRADE: u8 = 8;
    const CROWDED_GRADE: u8 = 10;

    pub(crate) fn new(options: BoardOptions, bounds: Bounds) -> Result<Self, Error> {
        check(&options, "magic-square")?;
        check_max(bounds, Self::least_total(options.size.unwrap_or(3)) as u64)?;
        Ok(Self { options })
    }

    /// The total of the square of the numbers from 1.
    fn least_total(size: usize) -> Value {
        (size * (size * size + 1) / 2) as Value
    }

    /// Two Latin squares that are orthogonal, as the pair of their symbols in one cell. From size 4 the
    /// diagonals of both hold every symbol; at size 3 one diagonal of each is all the middle symbol.
    fn symbols(size: usize, row: usize, column: usize) -> (usize, usize) {
        // Multiplying by x, and by x + 1, in the field of four elements.
        const TIMES_X: [usize; 4] = [0, 2, 3, 1];
        const TIMES_X_PLUS_ONE: [usize; 4] = [0, 3, 1, 2];
        match size {
            3 => ((row + column + 2) % 3, (row + 2 * column + 1) % 3),
            4 => (TIMES_X[row] ^ column, TIMES_X_PLUS_ONE[row] ^ column),
            _ => ((2 * row + column) % 5, (3 * row + column) % 5),
        }
    }

    /// Values from 0 for the symbols of one Latin square, about `step` apart.
    fn symbol_values(size: usize, step: usize, trial: &mut Trial) -> Vec<Value> {
        let mut values: Vec<Value> = (0..size).map(|symbol| (symbol * step) as Value).collect();
        if size > 3 {
            return trial.shuffled(values);
        }
        // The middle symbol has to keep the mean value, since it fills a diagonal.
        if trial.one_in(2) {
            values.reverse();
        }
        values
    }

    /// A magic square in the order of reading: the sum of the two Latin squares, and a number from 1.
    fn random_numbers(size: usize, trial: &mut Trial) -> Option<Vec<Value>> {
        let least = Self::least_total(size);
        let greatest = greatest_total(least, Self::CROWDED_GRADE, trial);
        let stretch = (greatest / least).max(1) as usize;
        let small_step = trial.between(1, stretch);
        let large_step = trial.between(2, size * stretch);
        let ones = Self::symbol_values(size, small_step, trial);
        let others = Self::symbol_values(size, large_step, trial);
        let bare_total: Value = ones.iter().chain(&others).sum();
        let start = trial.value(1..=(greatest - bare_total) / size as Value)?;
        let is_transposed = trial.one_in(2);
        let mut numbers = Vec::new();
        for row in 0..size {
            for column in 0..size {
                let (one, other) = if is_transposed {
                    Self::symbols(size, column, row)
                } else {
                    Self::symbols(size, row, column)
                };
                numbers.push(start + ones[one] + others[other]);
            }
        }
        all_differ(&numbers).then_some(numbers)
    }
}

impl Method for MagicSquares {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        self.options.patience(aim, Self::BANK_GRADE, PATIENCE)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let size = chosen_size(&self.options, Self::least_total, trial);
        let numbers = (0..DRAWS).find_map(|_| Self::random_numbers(size, trial))?;
        // A beginner is told the total, and others have to find it.
        let is_told = trial.aim.most <= 2 || trial.one_in(3);
        let total = is_told.then(|| numbers[..size].iter().sum());
        let filled = FilledBoard {
            numbers,
            shape: &|entries| Shape::MagicSquare {
                rows: in_rows(entries, std::iter::repeat_n(size, size)),
                total,
            },
            has_bank: self.options.has_bank(tier, trial.aim, Self::BANK_GRADE),
            fewest_blanks: size,
        };
        Some(
            self.options
                .noting_bank(filled.thinned(trial)?, filled.has_bank),
        )
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}

pub(crate) struct MagicTriangles {
    options: BoardOptions,
}

impl MagicTriangles {
    /// Three sides settle only three numbers, so a harder triangle needs tiles.
    const BANK_GRADE: u8 = 3;
    const CROWDED_GRADE: u8 = 6;

    pub(crate) fn new(options: BoardOptions, bounds: Bounds) -> Result<Self, Error> {
        check(&options, "magic-triangle")?;
        check_max(bounds, Self::least_total(options.size.unwrap_or(3)) as u64)?;
        Ok(Self { options })
    }

    /// The total of the triangle of the numbers from 1, with the smallest in the corners.
    fn least_total(size: usize) -> Value {
        let count = 3 * (size - 1);
        ((count * (count + 1) / 2 + 6) / 3) as Value
    }

    /// The numbers in the order of reading, and the total of a side.
    fn random_numbers(size: usize, trial: &mut Trial) -> Option<(Vec<Value>, Value)> {
        let least = Self::least_total(size);
        let total = trial.value(least..=greatest_total(least, Self::CROWDED_GRADE, trial))?;
        let mut pool = trial.shuffled(1..=2 * total / size as Value);
        let [top, left, right] = [pool.pop()?, pool.pop()?, pool.pop()?];
        let mut between = |one: Value, other: Value| {
            let mut inner = pool.split_off(pool.len().checked_sub(size - 3)?);
            inner.push(total - one - other - inner.iter().sum::<Value>());
            Some(inner)
        };
        let left_side = between(top, left)?;
        let right_side = between(top, right)?;
        let bottom_side = between(left, right)?;
        let mut numbers = vec![top];
        for (on_left, on_right) in left_side.into_iter().zip(right_side) {
            numbers.extend([on_left, on_right]);
        }
        numbers.push(left);
        numbers.extend(bottom_side);
        numbers.push(right);
        (numbers.iter().all(|&number| number > 0) && all_differ(&numbers))
            .then_some((numbers, total))
    }
}

impl Method for MagicTriangles {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        self.options.patience(aim, Self::BANK_GRADE, PATIENCE)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let size = chosen_size(&self.options, Self::least_total, trial);
        trial.effort += DRAWS as u64 / 4;
        let (numbers, total) = (0..DRAWS).find_map(|_| Self::random_numbers(size, trial))?;
        let lengths = [vec![1], vec![2; size - 2], vec![size]].concat();
        let filled = FilledBoard {
            numbers,
            shape: &|entries| Shape::MagicTriangle {
                rows: in_rows(entries, lengths.iter().copied()),
                total: Some(total),
            },
            has_bank: self.options.has_bank(tier, trial.aim, Self::BANK_GRADE),
            fewest_blanks: 3,
        };
        Some(
            self.options
                .noting_bank(filled.thinned(trial)?, filled.has_bank),
        )
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}

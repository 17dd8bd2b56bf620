//! New number walls.

use std::ops::RangeInclusive;

use sumsmith_model::{Error, ErrorKind, Message, Op, Operator, Shape, Value, WallRule, message};

use super::{BoardOptions, FilledBoard, PATIENCE, greatest_number, in_rows};
use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::made::Made;
use crate::recipe::check_max;
use crate::trial::{Method, Trial};

const SIZES: RangeInclusive<usize> = 3..=7;
/// A taller wall of products would end in a number of nine digits or more.
const SIZES_OF_PRODUCTS: RangeInclusive<usize> = 3..=4;
/// How many bottom rows one attempt draws in the hope of a wall within the bounds.
const DRAWS: usize = 40;
/// At this grade a wall always has a bank, since no wall is that hard without one.
const BANK_GRADE: u8 = 10;

pub(crate) struct Walls {
    options: BoardOptions,
    rule: WallRule,
}

impl Walls {
    pub(crate) fn new(options: BoardOptions, bounds: Bounds) -> Result<Self, Error> {
        let rule = match options.operators.as_deref() {
            None | Some([Operator::Add]) => WallRule::Sum,
            Some([Operator::Subtract]) => WallRule::Difference,
            Some([Operator::Multiply]) => WallRule::Product,
            Some(_) => return Err(ErrorKind::Options.because(message!("make-wall-operators"))),
        };
        let walls = Self { options, rule };
        walls.options.check(walls.sizes())?;
        let rows = walls.options.size.unwrap_or(*SIZES.start());
        check_max(bounds, walls.least_max(rows) as u64)?;
        Ok(walls)
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        if self.rule == WallRule::Product {
            SIZES_OF_PRODUCTS
        } else {
            SIZES
        }
    }

    /// How often the bottom row's bricks count in the top one, all together.
    fn weight(rows: usize) -> u32 {
        1 << (rows - 1)
    }

    /// With a smaller limit, the bottom row would be nearly all one number.
    fn least_max(&self, rows: usize) -> Value {
        match self.rule {
            WallRule::Sum => 2 * Value::from(Self::weight(rows)),
            WallRule::Product => 3 * Value::pow(2, Self::weight(rows)),
            WallRule::Difference => 2 * rows as Value,
        }
    }

    fn usual_size(&self, trial: &mut Trial) -> usize {
        let usual = match trial.aim {
            Aim { most: 1, .. } => 3,
            Aim {
                least: 3 | 5,
                most: 3 | 5,
                ..
            } => trial.between(5, 6),
            Aim { most: 2 | 3, .. } => trial.between(3, 4),
            Aim { least: 6.., .. } => trial.between(5, 7),
            _ => trial.between(4, 5),
        };
        let fits =
            |&rows: &usize| rows <= usual && trial.bounds.allows(self.least_max(rows) as u64);
        self.sizes().rfind(fits).unwrap_or(*SIZES.start())
    }

    /// The brick on these two. A difference of 0 is not worth working out.
    fn brick(&self, left: Value, right: Value, bounds: Bounds) -> Option<Value> {
        let (larger, smaller) = (left.max(right), left.min(right));
        let (op, brick) = match self.rule {
            WallRule::Sum => (Op::Add, larger + smaller),
            WallRule::Product => (Op::Multiply, larger.checked_mul(smaller)?),
            WallRule::Difference => (Op::Subtract, larger - smaller),
        };
        let is_allowed = bounds.allows_step(larger as u64, op, smaller as u64, brick as u64, 10);
        (brick > 0 && is_allowed).then_some(brick)
    }

    /// The bricks of a true wall, in the order of reading.
    fn random_bricks(&self, rows: usize, trial: &mut Trial) -> Option<Vec<Value>> {
        let greatest = match trial.bounds.max {
            Some(_) => greatest_number(trial),
            None if self.rule == WallRule::Product => 10 * self.least_max(rows),
            None => greatest_number(trial).max(2 * self.least_max(rows)),
        };
        let bounds = Bounds {
            max: Some(greatest as u64),
            ..trial.bounds
        };
        let bottom_range = match self.rule {
            WallRule::Sum => 1..=(2 * greatest / Value::from(Self::weight(rows))).max(2),
            WallRule::Product => 2..=6,
            WallRule::Difference => 1..=greatest,
        };
        let mut row: Vec<Value> = (0..rows)
            .map(|_| trial.value(bottom_range.clone()))
            .collect::<Option<_>>()?;
        let mut bricks = row.clone();
        while row.len() > 1 {
            row = row
                .windows(2)
                .map(|pair| self.brick(pair[0], pair[1], bounds))
                .collect::<Option<_>>()?;
            bricks.splice(0..0, row.iter().copied());
        }
        trial.effort += 1;
        Some(bricks)
    }
}

impl Method for Walls {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        self.options.patience(aim, BANK_GRADE, PATIENCE)
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let rows = self.options.size.unwrap_or_else(|| self.usual_size(trial));
        let filled = FilledBoard {
            numbers: (0..DRAWS).find_map(|_| self.random_bricks(rows, trial))?,
            shape: &|entries| Shape::Wall {
                rows: in_rows(entries, 1..=rows),
                rule: self.rule,
            },
            has_bank: self.options.has_bank(tier, trial.aim, BANK_GRADE),
            fewest_blanks: rows,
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

//! A sum split into its columns, and what they carry.

use super::{Constraint, Op, Symbol, Word};

/// An equation that only adds and subtracts words, with each subtraction moved across the `=`.
/// The side with more words holds the addends, so `A - B = C` is `B + C = A`.
pub(crate) struct Addition<'w> {
    pub(crate) addends: Vec<&'w Word>,
    pub(crate) totals: Vec<&'w Word>,
}

/// `addends` and the carry in come to `totals` and the carry out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub(crate) addends: Vec<Symbol>,
    pub(crate) totals: Vec<Symbol>,
}

impl Column {
    /// How much more the addends come to than the totals.
    pub(crate) fn excess(&self, values: &[u8]) -> i64 {
        let add = |symbols: &[Symbol]| symbols.iter().map(|it| i64::from(it.digit(values))).sum::<i64>();
        add(&self.addends) - add(&self.totals)
    }
}

impl<'w> Addition<'w> {
    pub(crate) fn of(constraint: &'w Constraint) -> Option<Self> {
        let (left, right) = constraint.sides()?;
        Some(Self::of_sides(left.signed_words()?, right.signed_words()?))
    }

    pub(super) fn of_sides(left: Vec<(Op, &'w Word)>, right: Vec<(Op, &'w Word)>) -> Self {
        let (mut addends, mut totals) = (Vec::new(), Vec::new());
        for (side, adding) in [(left, Op::Add), (right, Op::Subtract)] {
            for (op, word) in side {
                if op == adding { &mut addends } else { &mut totals }.push(word);
            }
        }
        if addends.len() < totals.len() {
            std::mem::swap(&mut addends, &mut totals);
        }
        Self { addends, totals }
    }

    /// From the units.
    pub(crate) fn columns(&self) -> Vec<Column> {
        let width = self.addends.iter().chain(&self.totals).map(|word| word.len()).max().unwrap_or(0);
        let at = |words: &[&Word], place| words.iter().filter_map(|word| word.at(place)).collect();
        (0..width)
            .map(|place| Column { addends: at(&self.addends, place), totals: at(&self.totals, place) })
            .collect()
    }

    /// The carry (of a subtraction, the borrow) into each column of a solution, from the tens.
    pub(crate) fn carries(&self, base: u8, values: &[u8]) -> Vec<i64> {
        let carry = |carry: &mut i64, column: &Column| {
            *carry = (*carry + column.excess(values)) / i64::from(base);
            Some(*carry)
        };
        self.columns().iter().scan(0, carry).take(self.boxes()).collect()
    }

    /// How many carries are written down: one above each digit of the total but its last.
    pub(crate) fn boxes(&self) -> usize {
        self.totals.iter().map(|word| word.len() - 1).max().unwrap_or(0)
    }
}

//! A sum split into its columns, and what they carry.

use super::{Constraint, Op, Symbol, Value, Word};

/// An equation that only adds and subtracts words, with each subtraction moved across the `=`.
/// The side with more words holds the addends, so `A - B = C` is `B + C = A`.
pub struct Addition<'w> {
    pub addends: Vec<&'w Word>,
    pub totals: Vec<&'w Word>,
}

/// `addends` and the carry in come to `totals` and the carry out.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub addends: Vec<Symbol>,
    pub totals: Vec<Symbol>,
}

impl Column {
    /// How much more the addends come to than the totals.
    pub fn excess<V: Copy + Into<Value>>(&self, values: &[V]) -> i64 {
        let add = |symbols: &[Symbol]| {
            symbols
                .iter()
                .map(|symbol| symbol.value(values))
                .sum::<i64>()
        };
        add(&self.addends) - add(&self.totals)
    }
}

impl<'w> Addition<'w> {
    pub fn of(constraint: &'w Constraint) -> Option<Self> {
        let (left, right) = constraint.sides()?;
        Some(Self::of_sides(left.signed_words()?, right.signed_words()?))
    }

    pub(super) fn of_sides(left: Vec<(Op, &'w Word)>, right: Vec<(Op, &'w Word)>) -> Self {
        let (mut addends, mut totals) = (Vec::new(), Vec::new());
        for (side, adding) in [(left, Op::Add), (right, Op::Subtract)] {
            for (op, word) in side {
                if op == adding {
                    addends.push(word);
                } else {
                    totals.push(word);
                }
            }
        }
        if addends.len() < totals.len() {
            std::mem::swap(&mut addends, &mut totals);
        }
        Self { addends, totals }
    }

    /// From the units.
    pub fn columns(&self) -> Vec<Column> {
        let width = self
            .addends
            .iter()
            .chain(&self.totals)
            .map(|word| word.len())
            .max()
            .unwrap_or(0);
        let at = |words: &[&Word], place| words.iter().filter_map(|word| word.at(place)).collect();
        (0..width)
            .map(|place| Column {
                addends: at(&self.addends, place),
                totals: at(&self.totals, place),
            })
            .collect()
    }

    /// The carry (of a subtraction, the borrow) into each column of a solution, from the tens.
    pub fn carries<V: Copy + Into<Value>>(&self, base: u8, values: &[V]) -> Vec<i64> {
        let (mut carries, mut carry) = (Vec::new(), 0);
        for column in self.columns().iter().take(self.boxes()) {
            carry = (carry + column.excess(values)) / i64::from(base);
            carries.push(carry);
        }
        carries
    }

    /// How many carries are written down: one above each digit of the total but its last.
    pub fn boxes(&self) -> usize {
        self.totals
            .iter()
            .map(|word| word.len() - 1)
            .max()
            .unwrap_or(0)
    }
}

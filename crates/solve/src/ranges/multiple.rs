//! A long word times one letter: for each digit of that letter, a sum of so many copies of the word.

use super::search::Columns;
use crate::{Flow, Meter};
use crate::{Visit, general, if_all_hold};
use sumsmith_model::{Addition, Constraint, Digits, Expr, Op, Puzzle, Symbol, Word};

pub(super) struct Multiple<'a> {
    word: &'a Word,
    times: Symbol,
    product: &'a Word,
}

impl<'a> Multiple<'a> {
    /// `None` unless it is the only equation.
    pub(super) fn among(constraints: &'a [Constraint]) -> Option<Self> {
        let mut equations = constraints
            .iter()
            .filter(|constraint| constraint.given().is_none())
            .filter_map(Constraint::sides);
        let (Some((left, right)), None) = (equations.next(), equations.next()) else {
            return None;
        };
        let ((Expr::Chain(first, rest), product) | (product, Expr::Chain(first, rest))) =
            (left, right)
        else {
            return None;
        };
        let [(Op::Multiply, second)] = &rest[..] else {
            return None;
        };
        let (first, second, product) = (first.word()?, second.word()?, product.word()?);
        match (&first[..], &second[..]) {
            (_, &[times]) => Some(Self {
                word: first,
                times,
                product,
            }),
            (&[times], _) => Some(Self {
                word: second,
                times,
                product,
            }),
            _ => None,
        }
    }

    /// A shorter one has many solutions, which the general engine lists sooner.
    pub(super) fn is_long(&self, base: u8) -> bool {
        2 * self.word.len() >= base.into()
    }

    pub(super) fn search(
        &self,
        puzzle: &Puzzle,
        constraints: &[Constraint],
        domains: &[Digits],
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let (base, letter, mut narrowed) = (puzzle.base(), self.times.unknown(), domains.to_vec());
        let digits = letter.map_or_else(
            || Digits::only(self.times.digit(&[])),
            |letter| domains[letter],
        );
        digits.iter().try_for_each(|digit| {
            if let Some(letter) = letter {
                narrowed[letter] = Digits::only(digit);
            }
            if digit == 0 {
                return general::search(puzzle, constraints, &narrowed, meter, visit);
            }
            let sum = Addition {
                addends: vec![self.word; digit.into()],
                totals: vec![self.product],
            };
            let filter: Visit = &mut |values| if_all_hold(constraints, base, values, visit);
            Columns::new(&[sum], &narrowed, base).search(u64::MAX, meter, filter)
        })
    }
}

//! A small equation as it is written down.

use sumsmith_model::{Message, message};

use super::Phraser;
use super::names::Place;
use super::notation::{figures, joined};
use crate::reason::{Balance, Equation, Factor, Operation, Source, Term, Var};

/// After a number, these letters would be read as more of its digits.
const LIKE_DIGITS: [&str; 8] = ["O", "o", "I", "l", "О", "о", "Ο", "ο"];

pub(super) fn place_of(equation: &Equation) -> Place {
    match (&equation.source, equation.column()) {
        (_, Some((column, operation))) => Place::Column(column, operation),
        (Source::Combined { parts, .. }, _) if parts[0].column().is_some() => Place::Combined,
        _ => Place::Nowhere,
    }
}

impl Phraser<'_> {
    fn term(&self, term: &Term, values: &[(Var, u8)], place: Place) -> Message {
        let value_of = |open: Var| {
            values
                .iter()
                .find(|(var, _)| *var == open)
                .map(|&(_, digit)| digit)
        };
        if let [Factor::Number(times), Factor::Open(var)] = term.factors[..]
            && self.joins_factors
            && value_of(var).is_none()
            && self.catalogue.carry(var).is_none()
            && !matches!(place, Place::Column(_, Operation::Multiply))
            && !LIKE_DIGITS.contains(&self.labels.unknowns[var].as_str())
        {
            return math![figures(times), self.unknown(var)];
        }
        let mut pieces = Vec::new();
        for factor in &term.factors {
            if !pieces.is_empty() {
                pieces.push(Message::verbatim(" × "));
            }
            pieces.push(match *factor {
                Factor::Number(number) => Message::Verbatim(figures(number)),
                Factor::Open(var) => {
                    value_of(var).map_or_else(|| self.variable(var, place), Message::verbatim)
                }
            });
        }
        joined(pieces)
    }

    /// A sum of terms, with these values put in.
    pub(super) fn terms(&self, terms: &[Term], values: &[(Var, u8)], place: Place) -> Message {
        let mut pieces = Vec::new();
        for term in terms {
            let sign = match (pieces.is_empty(), term.is_taken_away) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            pieces.extend([Message::verbatim(sign), self.term(term, values, place)]);
        }
        joined(pieces)
    }

    /// What an equation says, such as `D + E ends in Y`.
    pub(super) fn statement(&self, equation: &Equation, place: Place) -> Message {
        let left = self.terms(&equation.left, &[], place);
        let right = self.terms(&equation.right, &[], place);
        match (equation.balance, &equation.source) {
            (Balance::Equal, _) => math![left, " = ", right],
            (Balance::AtLeast, _)
                if matches!(Term::alone(&equation.left), Some(Factor::Number(_))) =>
            {
                math![right, " ≤ ", left]
            }
            (Balance::AtLeast, _) => math![left, " ≥ ", right],
            (_, Source::Column(_, Operation::Subtract)) if equation.cancelled.is_none() => {
                message!("proof-claim-gives", left = left, right = right)
            }
            (_, Source::Column(..)) if Term::alone(&equation.right).is_some() => {
                message!("proof-claim-ends-in", left = left, right = right)
            }
            (_, Source::Column(..)) => {
                message!("proof-claim-ends-like", left = left, right = right)
            }
            (Balance::Carry { var, worth }, _) => {
                self.with_carry_written(equation, var, worth, place)
            }
            (Balance::Multiple(divisor), _) => self.remainders(equation, divisor, place),
        }
    }

    fn with_carry_written(
        &self,
        equation: &Equation,
        carry: Var,
        worth: i64,
        place: Place,
    ) -> Message {
        let mut left = equation.left.clone();
        let mut right = equation.right.clone();
        let side = if worth > 0 { &mut left } else { &mut right };
        side.retain(|term| *term != Term::number(0));
        side.push(Term::weighted(carry, worth.abs()));
        math![
            self.terms(&left, &[], place),
            " = ",
            self.terms(&right, &[], place)
        ]
    }

    fn remainders(&self, equation: &Equation, divisor: i64, place: Place) -> Message {
        let sides = [
            (&equation.left, &equation.right),
            (&equation.right, &equation.left),
        ];
        for (side, other) in sides {
            if let Some(Factor::Number(remainder)) = Term::alone(other)
                && remainder < divisor
            {
                return Self::leaves(self.terms(side, &[], place), divisor, remainder);
            }
        }
        let left = self.terms(&equation.left, &[], place);
        let right = self.terms(&equation.right, &[], place);
        if divisor == 2 {
            return message!("proof-claim-same-parity", left = left, right = right);
        }
        message!(
            "proof-claim-same-remainder",
            left = left,
            right = right,
            divisor = divisor
        )
    }

    pub(super) fn leaves(number: Message, divisor: i64, remainder: i64) -> Message {
        match (divisor, remainder) {
            (2, 0) => message!("proof-claim-even", number = number),
            (2, _) => message!("proof-claim-odd", number = number),
            (_, 0) => message!("proof-claim-multiple", number = number, divisor = divisor),
            _ => message!(
                "proof-claim-leaves",
                number = number,
                divisor = divisor,
                remainder = remainder
            ),
        }
    }
}

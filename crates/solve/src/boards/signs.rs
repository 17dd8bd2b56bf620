//! Numbers with unknown signs between them, worked out in small fractions for every choice of signs.

use std::cmp::Ordering;

use sumsmith_model::{
    Digits, Domain, Expr, Flow, Meter, NO_UNKNOWNS, Number, Op, Operator, Puzzle, Sign, Value,
};

use crate::VisitValues;

/// A fraction that need not be in lowest terms. What it divides by is above 0.
#[derive(Clone, Copy, Debug)]
struct SmallFraction {
    above: i64,
    below: i64,
}

impl SmallFraction {
    fn compare(self, other: Self) -> Ordering {
        let own = i128::from(self.above) * i128::from(other.below);
        own.cmp(&(i128::from(other.above) * i128::from(self.below)))
    }

    fn is(self, whole: Value) -> bool {
        i128::from(self.above) == i128::from(whole) * i128::from(self.below)
    }

    fn number(self) -> Number {
        Number::Small(self.above.into())
            .apply(Op::Divide, &Number::Small(self.below.into()))
            .expect("a small number is divided by one above 0")
    }
}

/// The work so far is `(finished + term) / below`, where `term` can still be multiplied.
#[derive(Clone, Copy)]
struct Work {
    finished: i64,
    term: i64,
    below: i64,
}

impl Work {
    /// `None` if it divides by 0.
    fn then(self, operator: Operator, number: i64) -> Option<Self> {
        let Self {
            finished,
            term,
            below,
        } = self;
        let (finished, term, below) = match operator {
            Operator::Add => (finished + term, number * below, below),
            Operator::Subtract => (finished + term, -number * below, below),
            Operator::Multiply => (finished, term * number, below),
            Operator::Divide if number == 0 => return None,
            Operator::Divide => (finished * number, term, below * number),
        };
        Some(Self {
            finished,
            term,
            below,
        })
    }
}

/// What stands between two numbers.
#[derive(Clone, Copy)]
enum Gap {
    Given(Operator),
    Unknown(usize),
}

/// Whole numbers from 0 with a sign between each two. No choice of signs overflows.
pub struct SignSum {
    first: i64,
    rest: Vec<(Gap, i64)>,
}

fn literal_value(expr: &Expr) -> Option<i64> {
    if !expr.is_literal() {
        return None;
    }
    expr.value(10, NO_UNKNOWNS).ok()?.small()?.try_into().ok()
}

impl SignSum {
    /// `None` if the expression has any other unknown or the same sign twice, or its numbers are too large.
    pub fn of(expr: &Expr) -> Option<Self> {
        let Expr::Signs(first, signed) = expr else {
            return None;
        };
        let from_zero = |expr: &Expr| literal_value(expr).filter(|&number| number >= 0);
        let first = from_zero(first)?;
        let mut rest = Vec::with_capacity(signed.len());
        let mut last_unknown = None;
        // Over the common denominator, no term is larger than the product of all the numbers.
        let mut largest_term = first.max(1);
        for (sign, operand) in signed {
            let gap = match sign {
                Sign::Given(op) => {
                    let is_it = |&operator: &Operator| Op::from(operator) == *op;
                    Gap::Given(Operator::ALL.into_iter().find(is_it)?)
                }
                Sign::Unknown(word) => {
                    let unknown = word[0].unknown()?;
                    if last_unknown.replace(unknown) >= Some(unknown) {
                        return None;
                    }
                    Gap::Unknown(unknown)
                }
            };
            let number = from_zero(operand)?;
            largest_term = largest_term.checked_mul(number.max(1))?;
            rest.push((gap, number));
        }
        largest_term.checked_mul(rest.len() as i64 + 1)?;
        Some(Self { first, rest })
    }

    fn unknown_count(&self) -> usize {
        let is_unknown = |(gap, _): &&(Gap, i64)| matches!(gap, Gap::Unknown(_));
        self.rest.iter().filter(is_unknown).count()
    }

    /// The least and the greatest value, each with the first choice of signs that gives it.
    /// `choices` holds the signs that each unknown may be.
    pub fn least_and_greatest(&self, choices: &[Digits]) -> Option<[(Number, Vec<Value>); 2]> {
        let mut ends: Option<[(SmallFraction, Vec<Value>); 2]> = None;
        let _: Flow = self.each_value(choices, &mut |signs, value| {
            match &mut ends {
                None => ends = Some([(value, signs.to_vec()), (value, signs.to_vec())]),
                Some([least, _]) if value.compare(least.0).is_lt() => {
                    *least = (value, signs.to_vec())
                }
                Some([_, most]) if value.compare(most.0).is_gt() => *most = (value, signs.to_vec()),
                Some(_) => {}
            }
            Flow::Continue(())
        });
        Some(ends?.map(|(value, signs)| (value.number(), signs)))
    }

    /// Visits in rising order each choice of signs that gives a whole number, and that number.
    pub fn each_whole_value(&self, choices: &[Digits], visit: &mut dyn FnMut(&[Value], Value)) {
        let _: Flow = self.each_value(choices, &mut |signs, value| {
            if value.above % value.below == 0 {
                visit(signs, value.above / value.below);
            }
            Flow::Continue(())
        });
    }

    /// Visits each choice of signs that does not divide by 0, and the value that it gives.
    fn each_value(
        &self,
        choices: &[Digits],
        visit: &mut impl FnMut(&[Value], SmallFraction) -> Flow,
    ) -> Flow {
        let start = Work {
            finished: 0,
            term: self.first,
            below: 1,
        };
        go_on(
            start,
            &self.rest,
            choices,
            &mut vec![0; choices.len()],
            visit,
        )
    }
}

fn go_on(
    work: Work,
    rest: &[(Gap, i64)],
    choices: &[Digits],
    signs: &mut [Value],
    visit: &mut impl FnMut(&[Value], SmallFraction) -> Flow,
) -> Flow {
    let Some((&(gap, number), rest)) = rest.split_first() else {
        let value = SmallFraction {
            above: work.finished + work.term,
            below: work.below,
        };
        return visit(signs, value);
    };
    for operator in Operator::ALL {
        match gap {
            Gap::Given(given) if given == operator => {}
            Gap::Unknown(unknown) if choices[unknown].has(operator as u8) => {
                signs[unknown] = operator as Value;
            }
            _ => continue,
        }
        if let Some(next) = work.then(operator, number) {
            go_on(next, rest, choices, signs, visit)?;
        }
    }
    Flow::Continue(())
}

/// `None` unless the puzzle is one such sum, equal to a number.
pub(super) fn search(puzzle: &Puzzle, meter: &mut Meter, visit: VisitValues) -> Option<Flow> {
    let [statement] = &puzzle.statements[..] else {
        return None;
    };
    let (left, right) = statement.sides()?;
    let sum = SignSum::of(left)?;
    let target = literal_value(right)?;
    let mut choices = Vec::new();
    for domain in puzzle.value_domains() {
        let Domain::Small(signs) = domain else {
            return None;
        };
        choices.push(signs);
    }
    if sum.unknown_count() != choices.len() {
        return None;
    }
    Some(sum.each_value(&choices, &mut |signs, value| {
        meter.count(1, 0)?;
        if value.is(target) {
            visit(signs)?;
        }
        Flow::Continue(())
    }))
}

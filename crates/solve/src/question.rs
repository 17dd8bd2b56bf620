//! The values that a puzzle's question takes in its solutions.

use std::collections::BTreeSet;
use std::fmt;

use super::{Budget, Flow, Meter, Outcome};
use sumsmith_model::limits::QUESTION_VALUES;
use sumsmith_model::prose::{counted, grouped};
use sumsmith_model::{Expr, NoValue, Number, Puzzle, Writer};

/// How many values a sentence names.
const NAMED: usize = 12;

/// A puzzle's question, and what the solutions seen make of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<'p> {
    puzzle: &'p Puzzle,
    expr: &'p Expr,
    values: BTreeSet<Number>,
    /// In some solution it has no value, as when it divides by zero.
    pub is_ever_undefined: bool,
    /// It has more values than are kept.
    pub is_cut_short: bool,
}

impl<'p> Question<'p> {
    pub fn of(puzzle: &'p Puzzle) -> Option<Self> {
        let expr = puzzle.asked_value()?;
        Some(Self {
            puzzle,
            expr,
            values: BTreeSet::new(),
            is_ever_undefined: false,
            is_cut_short: false,
        })
    }

    /// Takes in one more solution.
    pub fn note(&mut self, solution: &[u8], budget: &Budget) -> Flow {
        let (meter, base) = (Meter::new(budget), self.puzzle.base());
        match self
            .expr
            .value_by(&|word| word.value(base, solution), &|| meter.is_over())
        {
            Ok(value) if self.values.len() < QUESTION_VALUES => _ = self.values.insert(value),
            Ok(value) => self.is_cut_short |= !self.values.contains(&value),
            Err(NoValue::Undefined) => self.is_ever_undefined = true,
            Err(why) => return Flow::Break(meter.stop_for(why)),
        }
        Flow::Continue(())
    }

    /// The expression that is asked for, such as `A + B`.
    pub fn text(&self) -> String {
        self.puzzle
            .alphametic()
            .map(|puzzle| Writer::letters(puzzle).expr(self.expr))
            .unwrap_or_default()
    }

    /// Each value that some solution gives, ascending, in decimal. A fraction is written as `7/2`.
    pub fn values(&self) -> Vec<String> {
        self.values.iter().map(Number::to_string).collect()
    }

    /// How many answers the solutions give; having no value counts as one.
    pub fn answers(&self) -> usize {
        self.values.len() + usize::from(self.is_ever_undefined)
    }

    /// The value, if every solution seen gives the same.
    pub fn only_value(&self) -> Option<&Number> {
        self.values.first().filter(|_| self.answers() == 1)
    }

    /// The answer as a sentence with no full stop; `None` if no solution was found.
    pub fn sentence(&self, outcome: &Outcome) -> Option<String> {
        let solutions = match (outcome.count(), outcome.stopped()) {
            (0, _) => return None,
            (1, None) => "the only solution".into(),
            (2, None) if self.answers() == 1 => "both solutions".into(),
            (count, None) if self.answers() == 1 => format!("all {}", counted(count, "solution")),
            (count, None) => format!("the {}", counted(count, "solution")),
            (count, Some(_)) => format!("the {} found so far", counted(count, "solution")),
        };
        Some(format!("{self} in {solutions}"))
    }
}

/// `A + B = 1`, or `A takes 3 values (1, 2 and 5)`.
impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, count) = (self.text(), self.values.len());
        let decimal = if self.puzzle.base() == 10 {
            ""
        } else {
            " in decimal"
        };
        let named: Vec<_> = self
            .values
            .iter()
            .take(NAMED)
            .map(Number::to_string)
            .collect();
        let Some((last, rest)) = named.split_last() else {
            return write!(f, "{text} has no value");
        };
        if self.answers() == 1 {
            return write!(
                f,
                "{text} = {last}{}",
                if decimal.is_empty() { "" } else { " (decimal)" }
            );
        }
        let list = match (count, self.values.last()) {
            (1, _) => last.clone(),
            _ if self.is_cut_short => format!("among them {}", named.join(", ")),
            (_, Some(greatest)) if count > NAMED => format!("{} … {greatest}", rest.join(", ")),
            _ => format!("{} and {last}", rest.join(", ")),
        };
        let how_many = match self.is_cut_short {
            true => format!("more than {} values", grouped(count as u64)),
            false => counted(count as u64, "value"),
        };
        let or_none = if self.is_ever_undefined {
            ", or none,"
        } else {
            ""
        };
        write!(f, "{text} takes {how_many} ({list}{decimal}){or_none}")
    }
}

#[cfg(test)]
mod tests {
    use crate::CheckFairness;
    use crate::Solve;
    use proptest::prelude::*;

    use super::*;
    use sumsmith_testing::{brute_force, seeded};

    fn answer(text: &str) -> (String, bool) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let answer = puzzle.solve();
        assert_eq!(answer.is_fair(), puzzle.check(&Budget::default()).is_fair());
        (
            answer.question().unwrap().sentence(&answer).unwrap(),
            answer.is_fair(),
        )
    }

    #[test]
    fn the_answer_is_one_value_or_all_that_it_takes() {
        for (text, sentence, is_fair) in [
            (
                "ABA * CD = CDCD; find A + B",
                "A + B = 1 in all 56 solutions",
                true,
            ),
            (
                "SEND + MORE = MONEY; find M / Y",
                "M / Y = 1/2 in the only solution",
                true,
            ),
            (
                "A + B = 3; find A * B",
                "A * B takes 2 values (0 and 2) in the 4 solutions",
                false,
            ),
            (
                "A + B = 1; find A / B",
                "A / B takes 1 value (0), or none, in the 2 solutions",
                false,
            ),
            (
                "A + B = 1; base 2; find 10 + A + B",
                "10 + A + B = 3 (decimal) in both solutions",
                true,
            ),
            // More solutions than a check counts of a faulty puzzle.
            (
                "ABC + DEF = GHIJ; find G",
                "G = 1 in all 96 solutions",
                true,
            ),
            ("A * BCDE = 0; find A", "A = 0 in all 3,024 solutions", true),
        ] {
            assert_eq!(answer(text), (sentence.into(), is_fair));
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn values_agree_with_brute_force(text in "A[A-C] [-+*] BC [<=] [A-C]{1,3}; base [4-7]; find [A-C]{1,2} [-+*%] [A-C]") {
            let puzzle = sumsmith_read::parse(&text).unwrap();
            let value = |digits: &Vec<u8>| puzzle.asked_value().unwrap().value(puzzle.base(), digits).ok();
            let expected: BTreeSet<_> = brute_force(&puzzle).iter().map(value).collect();
            let is_fair = expected.len() == 1 && !expected.contains(&None);
            let expected: Vec<_> = expected.iter().flatten().map(Number::to_string).collect();
            prop_assert_eq!(puzzle.solve().question().unwrap().values(), expected);
            prop_assert_eq!(puzzle.check(&Budget::default()).is_fair(), is_fair);
            prop_assert_eq!(sumsmith_read::parse(&puzzle.to_string()), Ok(puzzle.clone()));
        }
    }
}

//! What the solutions of a puzzle make of its question.

use std::collections::BTreeSet;

use sumsmith_model::limits::{QUESTION_BITS, QUESTION_VALUES};
use sumsmith_model::{
    Argument, Budget, Flow, Joint, Message, Meter, NoValue, Number, Op, Outcome, Puzzle, Question,
    Value, Writer, message,
};

/// How many values a sentence names.
const NAMED: usize = 12;

/// A puzzle's question, and the values that it takes in the solutions seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<'p> {
    puzzle: &'p Puzzle,
    question: &'p Question,
    values: BTreeSet<Number>,
    /// The size of all the values together.
    bits: u64,
    /// In some solution it has no value, as when it divides by zero.
    pub is_ever_undefined: bool,
    /// It has more values, or larger ones, than are kept.
    pub is_cut_short: bool,
}

impl<'p> Tally<'p> {
    pub fn of(puzzle: &'p Puzzle) -> Option<Self> {
        let question = puzzle.question.as_ref()?;
        Some(Self {
            puzzle,
            question,
            values: BTreeSet::new(),
            bits: 0,
            is_ever_undefined: false,
            is_cut_short: false,
        })
    }

    /// Takes in one more solution.
    pub fn note(&mut self, solution: &[Value], budget: &Budget) -> Flow {
        let Some(expr) = self.question.expr() else {
            return Flow::Continue(());
        };
        if self.is_cut_short {
            return Flow::Continue(());
        }
        let meter = Meter::new(budget);
        match expr.value_by(&|word| word.value(self.puzzle.base(), solution), &|| {
            meter.is_over()
        }) {
            Ok(value) if self.values.contains(&value) => {}
            Ok(_) if self.values.len() == QUESTION_VALUES || self.bits > QUESTION_BITS => {
                self.is_cut_short = true
            }
            Ok(value) => {
                self.bits += value.bits();
                self.values.insert(value);
            }
            Err(NoValue::Undefined) => self.is_ever_undefined = true,
            Err(why) => return Flow::Break(meter.stop_for(why)),
        }
        Flow::Continue(())
    }

    /// The expression that is asked about, such as `A + B`; `how many` for the solutions themselves.
    pub fn text(&self) -> String {
        match self.question.expr() {
            Some(expr) => Writer::letters(self.puzzle).expr(expr),
            None => self.question.keyword().to_owned(),
        }
    }

    /// Each value that some solution gives, ascending, in decimal. A fraction is written as `7/2`.
    pub fn values(&self) -> Vec<String> {
        self.values.iter().map(Number::to_string).collect()
    }

    /// How many different things the solutions give; having no value counts as one.
    pub fn answers(&self) -> usize {
        self.values.len() + usize::from(self.is_ever_undefined)
    }

    /// The value, if every solution seen gives the same.
    pub fn only_value(&self) -> Option<&Number> {
        if self.answers() == 1 {
            self.values.first()
        } else {
            None
        }
    }

    /// The one answer to the question, if the search finished and there is one.
    pub fn answer(&self, outcome: &Outcome) -> Option<Number> {
        if outcome.stopped.is_some() || self.is_cut_short {
            return None;
        }
        match self.question {
            Question::Value(_) => self.only_value().cloned(),
            Question::HowManySolutions => Some(Number::Small(outcome.count.into())),
            Question::HowManyValues(_) => Some(Number::Small(self.values.len() as i128)),
            Question::Total(_) => {
                let mut total = Number::Small(0);
                for value in &self.values {
                    total = total.apply(Op::Add, value).ok()?;
                }
                Some(total)
            }
        }
    }

    /// The answer, or what is known of it, in whole sentences. `None` if no solution was found.
    pub fn verdict(&self, outcome: &Outcome) -> Option<Message> {
        if outcome.count == 0 {
            return None;
        }
        let asked = self.text();
        let mut sentences = Vec::new();
        match (self.question, self.answer(outcome)) {
            (Question::HowManySolutions, Some(_)) => {
                return Some(message!(
                    "solve-how-many-solutions",
                    count = Argument::Count(outcome.count)
                ));
            }
            (Question::HowManySolutions, None) => return None,
            (Question::HowManyValues(_), Some(answer)) => {
                sentences.push(message!("solve-answer-is", answer = answer.to_string()))
            }
            (Question::Total(_), Some(total)) => sentences.push(message!(
                "solve-total-of-values",
                asked = &asked,
                total = total.to_string()
            )),
            _ => {}
        }
        sentences.push(self.values_taken(&asked, outcome));
        if self.is_ever_undefined && !self.values.is_empty() {
            sentences.push(message!("solve-sometimes-no-value"));
        }
        if self.puzzle.base() != 10 && !self.values.is_empty() {
            sentences.push(message!("solve-in-decimal", count = self.values.len()));
        }
        Some(Message::sentences(sentences))
    }

    fn values_taken(&self, asked: &str, outcome: &Outcome) -> Message {
        let (solutions, is_complete) = (Argument::Count(outcome.count), outcome.stopped.is_none());
        if self.values.is_empty() {
            return message!(
                "solve-never-a-value",
                asked = asked,
                solutions = solutions,
                complete = is_complete
            );
        }
        if let Some(value) = self.only_value() {
            return message!(
                "solve-one-value",
                asked = asked,
                value = value.to_string(),
                solutions = solutions,
                complete = is_complete
            );
        }
        let count = Argument::count(self.values.len());
        let mut named: Vec<String> = self
            .values
            .iter()
            .take(NAMED)
            .map(|value| sumsmith_model::prose::clipped(&value.to_string()))
            .collect();
        if self.is_cut_short {
            return message!(
                "solve-very-many-values",
                asked = asked,
                count = count,
                values = Message::list(Joint::Commas, named)
            );
        }
        let values = match self.values.last() {
            Some(greatest) if self.values.len() > NAMED => {
                named.pop();
                message!(
                    "solve-values-and-so-on",
                    first = Message::list(Joint::Commas, named),
                    last = greatest.to_string()
                )
            }
            _ => Message::list(Joint::And, named),
        };
        message!(
            "solve-several-values",
            asked = asked,
            count = count,
            values = values,
            solutions = solutions,
            complete = is_complete
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use sumsmith_locales::InEnglish;
    use sumsmith_testing::{brute_force, seeded};

    use super::*;
    use crate::{CheckFairness, Solve};

    fn answer(text: &str) -> (String, bool) {
        let puzzle = sumsmith_read::parse(text).unwrap();
        let answer = puzzle.solve();
        assert_eq!(answer.is_fair(), puzzle.check(&Budget::default()).is_fair());
        (
            answer
                .question()
                .unwrap()
                .verdict(&answer)
                .unwrap()
                .english(),
            answer.is_fair(),
        )
    }

    #[test]
    fn the_answer_is_one_value_or_all_that_it_takes() {
        for (text, sentence, is_fair) in [
            (
                "ABA * CD = CDCD; find A + B",
                "A + B = 1 in all 56 solutions.",
                true,
            ),
            (
                "SEND + MORE = MONEY; find M / Y",
                "M / Y = 1/2 in the only solution.",
                true,
            ),
            (
                "A + B = 3; find A * B",
                "A * B takes 2 values (0 and 2) in the 4 solutions.",
                false,
            ),
            (
                "A + B = 1; find A / B",
                "A / B takes 1 value (0) in the 2 solutions. In some it has no value.",
                false,
            ),
            (
                "A + B = 1; base 2; find 10 + A + B",
                "10 + A + B = 3 in both solutions. That value is in decimal.",
                true,
            ),
            // These have more solutions than a check counts of a faulty puzzle.
            (
                "ABC + DEF = GHIJ; find G",
                "G = 1 in all 96 solutions.",
                true,
            ),
            (
                "A * BCDE = 0; find A",
                "A = 0 in all 3,024 solutions.",
                true,
            ),
        ] {
            assert_eq!(answer(text), (sentence.into(), is_fair));
        }
    }

    #[test]
    fn a_question_may_count_or_add_the_values() {
        let mut puzzle = sumsmith_read::parse("A + B = 5; find A * B").unwrap();
        let product = puzzle.asked_value().unwrap().clone();
        for (question, expected) in [
            (Question::HowManySolutions, 6),
            (Question::HowManyValues(product.clone()), 3),
            (Question::Total(product), 4 + 6),
        ] {
            puzzle.question = Some(question);
            assert_eq!(puzzle.solve().only_answer(), Some(Number::Small(expected)));
            assert_eq!(
                puzzle.check(&Budget::default()).only_answer(),
                Some(Number::Small(expected))
            );
            assert_eq!(
                puzzle
                    .solve_within(&Budget::default().solutions(2))
                    .only_answer(),
                None
            );
        }
    }

    #[test]
    fn vast_values_are_kept_only_up_to_a_size() {
        let puzzle = sumsmith_read::parse("ABCD > 0; find ABCD * 2^65000").unwrap();
        let answer = puzzle.solve();
        let tally = answer.question().unwrap();
        assert!(tally.is_cut_short && tally.answers() as u64 <= QUESTION_BITS / 65000 + 1);
        assert_eq!(answer.count(), 9 * 9 * 8 * 7);
    }

    #[test]
    fn a_goal_that_never_has_a_value_rules_out_no_solution() {
        let puzzle = sumsmith_read::parse("A + B = 1; maximize A / (A + B - 1)").unwrap();
        assert_eq!(
            (puzzle.solve().count(), puzzle.solve().only_answer()),
            (2, None)
        );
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

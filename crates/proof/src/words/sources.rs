//! Where a small equation comes from: a column, two that are joined, place value or a test of divisibility.

use sumsmith_model::{Joint, Message, Notation, Number, Word, message};

use super::Phraser;
use super::equation::place_of;
use super::names::Place;
use super::notation::{bound_sign, end_name, figures};
use super::phrases::{Phrases, Tone};
use crate::reason::{Balance, ColumnId, DivisibilityTest, Equation, Operation, Source, Term, Var};

/// A column with the letter that cancelled put back on both sides.
fn before_cancelling(equation: &Equation, letter: Var) -> Equation {
    let is_subtraction = matches!(equation.source, Source::Column(_, Operation::Subtract));
    let mut left = vec![Term::weighted(letter, 1)];
    let mut right = left.clone();
    // All that is left on the right is what a known carry out is worth.
    let carried = equation
        .right
        .iter()
        .filter(|term| **term != Term::number(0));
    if is_subtraction {
        left.splice(0..0, carried.cloned());
    } else {
        right.extend(carried.cloned());
    }
    for term in &equation.left {
        left.push(Term {
            is_taken_away: term.is_taken_away != is_subtraction,
            factors: term.factors.clone(),
        });
    }
    Equation {
        left,
        right,
        cancelled: None,
        ..equation.clone()
    }
}

impl Phraser<'_> {
    /// The equation with where it comes from.
    pub(super) fn equation(&self, equation: &Equation) -> Phrases {
        self.sourced(equation, self.statement(equation, place_of(equation)))
    }

    /// Says where an equation comes from, and ends in `statement`, which stands for the equation.
    pub(super) fn sourced(&self, equation: &Equation, statement: Message) -> Phrases {
        match &equation.source {
            Source::Column(column, _) => self.in_column(*column, equation, statement),
            Source::Substituted {
                column,
                relation,
                is_recalled,
                ..
            } => self.substituted(equation, column, relation, *is_recalled, statement),
            Source::Combined {
                parts,
                is_subtracted,
            } => self.combined(parts, *is_subtracted, place_of(equation), statement),
            Source::Collected {
                rule,
                known,
                expanded,
                divided_by,
            } => {
                let mut phrases = self.collected(*rule, known, *divided_by, statement.clone());
                if let Some(written_out) = self.by_place_value(*rule, expanded)
                    && written_out != statement
                {
                    phrases.full = message!(
                        "proof-written-out",
                        equation = written_out,
                        divisor = *divided_by,
                        statement = statement
                    );
                }
                phrases
            }
            Source::Compared { rule } => {
                let rule = self.rule(*rule);
                let full = if rule == statement {
                    message!("proof-given", rule = rule)
                } else {
                    message!("proof-given-so", rule = rule, statement = statement.clone())
                };
                Phrases::new(full, statement)
            }
            Source::Nines {
                times, all_digits, ..
            } => self.nines(*times != 0, *all_digits, statement),
            Source::Remainders(whole) => {
                let sentence = match equation.balance {
                    Balance::Multiple(divisor) if divisor != 2 => {
                        message!(
                            "proof-drop-multiples",
                            divisor = divisor,
                            statement = statement.clone()
                        )
                    }
                    _ if whole.column().is_some() => {
                        let odd_rest = equation
                            .left
                            .iter()
                            .chain(&equation.right)
                            .any(|term| *term == Term::number(1));
                        message!(
                            "proof-doubles-are-even",
                            odd_rest = odd_rest,
                            statement = statement.clone()
                        )
                    }
                    _ => message!("proof-drop-even", statement = statement.clone()),
                };
                self.equation(whole).leading_to(sentence, statement)
            }
            Source::Divisibility { .. } => self.divisibility(equation, statement),
            Source::Capped {
                rule,
                number,
                value,
                is_most,
            } => {
                let full = message!(
                    "proof-capped",
                    rule = self.rule(*rule),
                    number = self.number(*number, Tone::Full),
                    end = end_name(*is_most),
                    value = *value,
                    statement = statement.clone()
                );
                let cap = math![
                    self.number(*number, Tone::Brief),
                    bound_sign(*is_most),
                    figures(*value)
                ];
                Phrases::new(
                    full,
                    message!("proof-brief-capped", cap = cap, statement = statement),
                )
            }
        }
    }

    /// The name of the column that an equation is about.
    pub(super) fn column_of(&self, equation: &Equation, tone: Tone) -> Message {
        match equation.column() {
            Some((column, _)) => self.column(column, tone),
            None => Message::sentences([]),
        }
    }

    fn in_column(&self, column: ColumnId, equation: &Equation, statement: Message) -> Phrases {
        if self.is_only_column(column)
            && equation.cancelled.is_none()
            && equation.balance == Balance::Equal
        {
            return Phrases::new(message!("proof-given", rule = statement.clone()), statement);
        }
        let name = self.column(column, Tone::Full);
        let brief_name = self.column(column, Tone::Brief);
        let Some(letter) = equation.cancelled else {
            let full = if equation.leaves_nothing {
                message!(
                    "proof-in-empty-column",
                    column = name,
                    statement = statement.clone()
                )
            } else {
                message!(
                    "proof-in-column",
                    column = name,
                    statement = statement.clone()
                )
            };
            return Phrases::new(
                full,
                message!("proof-brief-at", place = brief_name, fact = statement),
            );
        };
        let whole = self.statement(&before_cancelling(equation, letter), place_of(equation));
        Phrases::new(
            message!(
                "proof-in-column-cancelling",
                column = name,
                whole = whole,
                statement = statement.clone()
            ),
            message!(
                "proof-brief-cancelling",
                column = brief_name,
                letter = self.unknown(letter),
                statement = statement
            ),
        )
    }

    fn substituted(
        &self,
        result: &Equation,
        column: &Equation,
        relation: &Equation,
        is_recalled: bool,
        statement: Message,
    ) -> Phrases {
        let known = self.statement(relation, place_of(relation));
        // An expert can read both columns off the board.
        let (column_in_brief, relation_in_brief) = if self.is_for_expert {
            (self.column_of(column, Tone::Brief), known.clone())
        } else {
            let source = self.column_of(relation, Tone::Brief);
            (
                self.equation(column).brief,
                message!(
                    "proof-with-notes",
                    statement = known.clone(),
                    notes = source
                ),
            )
        };
        let brief = message!(
            "proof-brief-substituted",
            column = column_in_brief,
            relation = relation_in_brief,
            statement = statement.clone()
        );
        let mut sentences = Vec::new();
        if !is_recalled {
            sentences.push(message!(
                "proof-from-column",
                column = self.column_of(relation, Tone::Full),
                statement = known.clone()
            ));
        }
        sentences.push(self.equation(column).full);
        // If the two have the same letters, nothing is left to write down but what the column carries.
        let is_open = |term: &Term| term.value(&[]).is_none();
        if result.carry_out().is_none() || result.left.iter().chain(&result.right).any(is_open) {
            sentences.push(message!(
                "proof-substituted",
                relation = known,
                statement = statement
            ));
        }
        Phrases::new(Message::sentences(sentences), brief)
    }

    fn combined(
        &self,
        parts: &[Equation; 2],
        is_subtracted: bool,
        place: Place,
        statement: Message,
    ) -> Phrases {
        let how = if is_subtracted { "subtract" } else { "add" };
        let [first, second] = parts.each_ref().map(|part| self.statement(part, place));
        let premise = match (parts[0].column(), parts[1].column()) {
            (Some((one, _)), Some((other, _))) => message!(
                "proof-two-columns",
                first_column = self.column(one, Tone::Full),
                second_column = self.column(other, Tone::Full),
                first = first.clone(),
                second = second.clone()
            ),
            _ => message!(
                "proof-two-equations",
                first = first.clone(),
                second = second.clone()
            ),
        };
        let brief = message!(
            "proof-brief-combined",
            how = how,
            first = first,
            second = second,
            statement = statement.clone()
        );
        let combined = message!("proof-combined", how = how, statement = statement);
        Phrases::new(
            Message::sentences(
                self.naming_of_carries(parts)
                    .into_iter()
                    .chain([premise, combined]),
            ),
            brief,
        )
    }

    /// `Write carry₁ for the carry into the tens.`, if two columns have any carry open.
    fn naming_of_carries(&self, parts: &[Equation; 2]) -> Option<Message> {
        let first_carry = self.catalogue.unknowns;
        let mut names = Vec::new();
        for var in first_carry..first_carry + self.catalogue.carries.len() {
            if parts.iter().any(|part| part.has(var)) {
                names.push(message!(
                    "proof-name-for",
                    name = self.variable(var, Place::Combined),
                    meaning = self.subject(var)
                ));
            }
        }
        (!names.is_empty())
            .then(|| message!("proof-write", names = Message::List(Joint::And, names)))
    }

    /// `(110C + 64004) × 64 = 1000E + 4100616`, if a rule's numbers have been expanded.
    fn by_place_value(&self, rule: usize, expanded: &[(Word, Vec<Term>)]) -> Option<Message> {
        expanded.first()?;
        let (left, right) = self.catalogue.rules[rule].sides()?;
        let [left, right] = [left, right].map(|side| {
            let show = |word: &Word| match expanded.iter().find(|(own, _)| own == word) {
                Some((_, terms)) if terms.len() == 1 || side.word().is_some() => {
                    self.terms(terms, &[], Place::Nowhere)
                }
                Some((_, terms)) => math!["(", self.terms(terms, &[], Place::Nowhere), ")"],
                None => self.word(word),
            };
            self.tokens(&side.tokens(Notation::Printed), show)
        });
        Some(math![left, " = ", right])
    }

    fn collected(
        &self,
        rule: usize,
        known: &[(Var, u8)],
        divisor: i64,
        statement: Message,
    ) -> Phrases {
        let equations = self
            .catalogue
            .rules
            .iter()
            .filter(|rule| rule.sides().is_some() && rule.given().is_none());
        if equations.count() > 1 || !known.is_empty() {
            let rule = self.rule_so_far(rule, known);
            return Phrases::new(
                message!(
                    "proof-collected-in",
                    rule = rule.clone(),
                    divisor = divisor,
                    statement = statement.clone()
                ),
                message!(
                    "proof-brief-collected-in",
                    rule = rule,
                    divisor = divisor,
                    statement = statement
                ),
            );
        }
        Phrases::new(
            message!(
                "proof-collected",
                divisor = divisor,
                statement = statement.clone()
            ),
            message!(
                "proof-brief-collected",
                divisor = divisor,
                statement = statement
            ),
        )
    }

    fn nines(&self, uses_all_digits: bool, total: i64, statement: Message) -> Phrases {
        let nine = self.puzzle.base() - 1;
        if uses_all_digits {
            return Phrases::new(
                message!(
                    "proof-nines-of-all",
                    divisor = nine,
                    total = total,
                    statement = statement.clone()
                ),
                message!(
                    "proof-brief-nines-of-all",
                    total = total,
                    statement = statement
                ),
            );
        }
        Phrases::new(
            message!("proof-nines", divisor = nine, statement = statement.clone()),
            message!("proof-brief-nines", statement = statement),
        )
    }

    fn divisibility(&self, equation: &Equation, statement: Message) -> Phrases {
        let (
            Source::Divisibility {
                rule,
                divisor,
                number,
                remainder,
                test,
            },
            Balance::Multiple(part),
        ) = (&equation.source, equation.balance)
        else {
            return Phrases::same(statement);
        };
        let (sentence, brief) = match *test {
            DivisibilityTest::LastDigits(count) => {
                let tail: Word = number[number.len().saturating_sub(count)..]
                    .iter()
                    .copied()
                    .collect();
                let statement = Self::leaves(self.spelling(&tail), part, *remainder);
                let sentence = message!(
                    "proof-test-last-digits",
                    divisor = part,
                    count = count,
                    statement = statement.clone()
                );
                (sentence, statement)
            }
            DivisibilityTest::DigitSum => (
                message!(
                    "proof-test-digit-sum",
                    divisor = part,
                    statement = statement.clone()
                ),
                message!("proof-brief-digit-sum", statement = statement),
            ),
            DivisibilityTest::Alternating => (
                message!(
                    "proof-test-alternating",
                    divisor = part,
                    statement = statement.clone()
                ),
                message!("proof-brief-alternating", statement = statement),
            ),
            DivisibilityTest::PlaceValues => (
                message!(
                    "proof-test-place-values",
                    divisor = part,
                    statement = statement.clone()
                ),
                message!("proof-brief-place-values", statement = statement),
            ),
        };
        let rule = self.rule(*rule);
        let premise = if *divisor == part {
            message!("proof-given", rule = rule)
        } else {
            message!(
                "proof-given-with-factor",
                rule = rule,
                divisor = *divisor,
                factor = part
            )
        };
        Phrases::new(premise, brief).sentence(sentence)
    }

    pub(super) fn read_off(&self, equation: &Equation, value: &Number) -> Phrases {
        let phrases = self.equation(equation);
        let Some(asked) = self
            .puzzle
            .question
            .as_ref()
            .and_then(|question| question.expr())
        else {
            return phrases;
        };
        let answer = math![self.expr(asked), " = ", value.to_string().replace('-', "−")];
        if answer == self.statement(equation, place_of(equation)) {
            return phrases;
        }
        phrases.so(answer.clone(), answer)
    }
}

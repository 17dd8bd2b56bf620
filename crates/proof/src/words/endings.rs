//! The last words of a proof, and of a case that has a solution.

use sumsmith_model::{
    Constraint, Expr, Joint, Message, Notation, Number, Op, Outcome, Question, Root, Statement,
    Value, Working, Writer, message,
};

use super::Phraser;
use super::notation::{all_of, end_name, one_of};
use crate::reason::{Pool, Var};
use crate::{Ending, Turning};

/// A solution with more terms or tokens than these is shown by its letters.
const MOST_TERMS: usize = 6;
const MOST_TOKENS: usize = 60;

impl Phraser<'_> {
    /// A solution on one line.
    fn solution(&self, values: &[Value]) -> Message {
        if let Some(grid) = self.grid() {
            let row_text = |row: &[Value]| {
                row.iter()
                    .map(Value::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            return Message::Verbatim(
                values
                    .chunks(grid.size)
                    .map(row_text)
                    .collect::<Vec<_>>()
                    .join(" / "),
            );
        }
        let writer = Writer::filled(self.puzzle, values).printed();
        let mut statements = self.puzzle.as_written(&self.puzzle.statements);
        statements.retain(|statement| !statement.is_given());
        let is_short =
            |constraint: &Constraint| constraint.tokens(Notation::Typed).len() <= MOST_TOKENS;
        match (self.puzzle.workings().first(), &statements[..]) {
            (Some(Working::Product(product)), _) => {
                let work =
                    Expr::from(&product.multiplicand).then(Op::Multiply, &product.multiplier);
                Message::Verbatim(writer.constraint(&Constraint::equal(work, &product.product)))
            }
            (Some(Working::Division(division)), _) => {
                let work = Expr::from(&division.dividend).then(Op::Divide, &division.divisor);
                message!(
                    "proof-solved-division",
                    division = writer.expr(&work),
                    quotient = writer.word(&division.quotient)
                )
            }
            (Some(Working::Root(root)), _) if self.is_exact(root, values) => {
                Message::Verbatim(format!(
                    "√{} = {}",
                    writer.word(&root.radicand),
                    writer.word(&root.root)
                ))
            }
            (Some(Working::Root(root)), _) => {
                message!(
                    "proof-solved-root",
                    square = writer.word(&root.radicand),
                    root = writer.word(&root.root)
                )
            }
            (Some(Working::Sum(sum)), _) if sum.terms.len() <= MOST_TERMS => {
                Message::Verbatim(writer.constraint(&sum.equation()))
            }
            (None, [Statement::Plain(only @ Constraint::Compare(..))]) if is_short(only) => {
                Message::Verbatim(writer.constraint(only))
            }
            _ => {
                let claim = |(var, value): (Var, &Value)| {
                    math![self.unknown(var), " = ", value.to_string()]
                };
                Message::List(
                    Joint::Commas,
                    values.iter().enumerate().map(claim).collect(),
                )
            }
        }
    }

    /// Whether a square root leaves no remainder in a solution.
    fn is_exact(&self, root: &Root, values: &[Value]) -> bool {
        let square = Expr::from(&root.root).then(Op::Multiply, &root.root);
        Constraint::equal(square, &root.radicand).holds(self.puzzle.base(), values) == Ok(true)
    }

    fn asked(&self) -> Option<&Expr> {
        self.puzzle.question.as_ref()?.expr()
    }

    /// What a case arrives at: this value of the question, or else this solution.
    pub fn outcome(&self, solution: &[Value], value: Option<&Number>) -> Message {
        match self.asked().zip(value) {
            Some((asked, value)) => {
                let claim = math![self.expr(asked), " = ", value.to_string()];
                message!(
                    "proof-brief-as-in",
                    claim = claim,
                    example = self.solution(solution)
                )
            }
            None => message!("proof-brief-solution", solution = self.solution(solution)),
        }
    }

    /// The last words. `examples` has a solution for each value that the question can have.
    pub fn summary(&self, ending: &Ending, examples: &[Vec<Value>]) -> Message {
        match ending {
            Ending::Solutions { listed, swaps } => self.solutions(listed, swaps),
            Ending::Values(values) => self.answer(values, examples),
            Ending::Described {
                outcome,
                open,
                is_free,
            } => self.described(*outcome, open, *is_free),
            Ending::Searched { outline, result } => {
                Message::sentences([self.outline(outline), self.summary(result, examples)])
            }
            Ending::Unaligned => message!("proof-unaligned"),
            Ending::Unfinished => message!("proof-unfinished"),
        }
    }

    fn outline(&self, outline: &[Turning]) -> Message {
        let mut sentences = vec![message!("proof-needs-search")];
        for (index, turning) in outline.iter().enumerate() {
            let unknown = self.subject(turning.unknown);
            let values = one_of(turning.among);
            sentences.push(match turning.right {
                Some(right) => message!(
                    "proof-search-turning",
                    first = index == 0,
                    unknown = unknown,
                    values = values,
                    right = right
                ),
                None => message!("proof-search-starts", unknown = unknown, values = values),
            });
        }
        Message::sentences(sentences)
    }

    fn described(&self, outcome: Outcome, open: &[Pool], is_free: bool) -> Message {
        let choice = |pool: &Pool| {
            let names = pool.vars.iter().map(|&var| self.subject(var)).collect();
            message!(
                "proof-note-from",
                unknowns = Message::List(Joint::And, names),
                values = all_of(pool.digits)
            )
        };
        let choices = Message::List(Joint::Advice, open.iter().map(choice).collect());
        if is_free {
            return message!(
                "proof-rest-is-free",
                choices = choices,
                solutions = outcome.solutions()
            );
        }
        let found = message!(
            "proof-too-many",
            solutions = outcome.solutions(),
            best = self.puzzle.goal.is_some()
        );
        if open.is_empty() {
            return found;
        }
        Message::sentences([found, message!("proof-they-have", choices = choices)])
    }

    fn answer(&self, values: &[String], examples: &[Vec<Value>]) -> Message {
        let Some(asked) = self.asked() else {
            return Message::sentences([]);
        };
        let name = self.expr(asked);
        let best = self.puzzle.goal.is_some();
        let mut sentences = Vec::new();
        if let ([value], [example]) = (values, examples) {
            let claim = math![name.clone(), " = ", value.replace('-', "−")];
            sentences.push(message!(
                "proof-one-value",
                claim = claim,
                best = best,
                example = self.solution(example)
            ));
        } else {
            let with_example = |(value, example): (&String, &Vec<Value>)| {
                message!(
                    "proof-value-with-example",
                    value = value.replace('-', "−"),
                    example = self.solution(example)
                )
            };
            let listed = Message::List(
                Joint::Or,
                values.iter().zip(examples).map(with_example).collect(),
            );
            sentences.push(message!(
                "proof-several-values",
                asked = name.clone(),
                values = listed,
                best = best
            ));
        }
        match self.puzzle.question {
            Some(Question::HowManyValues(_)) => {
                sentences.push(message!("proof-count-of-values", count = values.len()))
            }
            Some(Question::Total(_)) => {
                let total = self.total_of(asked, examples);
                sentences.extend(
                    total.map(|total| message!("proof-total-of-values", total = total.to_string())),
                );
            }
            _ => {}
        }
        Message::sentences(sentences)
    }

    fn total_of(&self, asked: &Expr, examples: &[Vec<Value>]) -> Option<Number> {
        let mut total = Number::Small(0);
        for example in examples {
            let value = asked.value(self.puzzle.base(), example).ok()?;
            total = total.apply(Op::Add, &value).ok()?;
        }
        Some(total)
    }

    fn solutions(&self, listed: &[Vec<Value>], swaps: &[[Var; 2]]) -> Message {
        let Some(first) = listed.first() else {
            return message!("proof-no-solution");
        };
        let mut sentences = Vec::new();
        if let Some(goal) = &self.puzzle.goal
            && let Ok(value) = goal.expr.value(self.puzzle.base(), first)
        {
            let end = end_name(goal.maximize);
            sentences.push(message!(
                "proof-best-value",
                end = end,
                goal = self.expr(&goal.expr),
                value = value.to_string()
            ));
        }
        let best = !sentences.is_empty();
        let count = listed.len() << swaps.len();
        let all = Message::List(
            Joint::Advice,
            listed.iter().map(|values| self.solution(values)).collect(),
        );
        if count == 1 && (self.grid().is_some() || first.is_empty()) {
            sentences.push(message!("proof-forced"));
        } else if count == 1 {
            sentences.push(message!("proof-only-solution", best = best, solution = all));
            let phrase = self.puzzle.phrase_spelt(first);
            sentences.extend(phrase.map(|phrase| message!("proof-phrase", statement = phrase)));
        } else if swaps.is_empty() {
            sentences.push(message!(
                "proof-solutions",
                best = best,
                count = count,
                solutions = all
            ));
        } else {
            let swap =
                |&[one, other]: &[Var; 2]| math![self.unknown(one), " ↔ ", self.unknown(other)];
            let swaps = Message::List(Joint::Or, swaps.iter().map(swap).collect());
            sentences.push(message!(
                "proof-solutions-with-swaps",
                best = best,
                count = count,
                solutions = all,
                swaps = swaps
            ));
        }
        Message::sentences(sentences)
    }
}

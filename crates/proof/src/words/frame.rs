//! The words around the steps: what comes before them, and what they arrive at.

use sumsmith_model::{
    Constraint, Digits, Expr, Joint, Message, Notation, Number, Op, Outcome, Question, Statement,
    Value, Word, Working, Writer, message,
};

use super::Phraser;
use super::notation::{all_of, end_name, one_of};
use crate::reason::{Equation, Operation, Pool, Source, Var};
use crate::{Ending, Reason, Step, Turning};

/// A solution with more terms or tokens than these is shown by its letters.
const MOST_TERMS: usize = 6;
const MOST_TOKENS: usize = 60;

impl Phraser<'_> {
    /// What to know before the first step. `was_aligned` if the rows had to be lined up first.
    pub fn introduction(&self, was_aligned: bool, steps: &[Step]) -> Option<Message> {
        let mut sentences = Vec::new();
        if let Some(grid) = self.grid() {
            sentences.push(message!(
                "proof-grid-order",
                precedence = grid.rules.precedence
            ));
            sentences.push(message!(
                "proof-grid-division",
                fractions = grid.rules.fractions
            ));
            if grid.rules.no_negatives {
                sentences.push(message!("proof-grid-no-negatives"));
            }
            if !self.is_small_grid() {
                sentences.push(message!("proof-grid-cell-names"));
            }
        }
        if was_aligned {
            sentences.push(message!("proof-aligned"));
        }
        if self.puzzle.base() != 10 {
            sentences.push(message!("proof-other-base", base = self.puzzle.base()));
        }
        if self.numbers_columns() && !self.catalogue.carries.is_empty() {
            sentences.push(message!("proof-columns-from-right"));
        }
        if let Some(Working::Root(_)) = self.puzzle.workings().first() {
            sentences.push(message!(
                "proof-root-method",
                twice_base = 2 * self.puzzle.base()
            ));
        }
        let brings_down = matches!(
            self.puzzle.workings().first(),
            Some(Working::Division(_) | Working::Root(_))
        );
        if brings_down && self.puzzle.has_blanks() {
            sentences.push(message!("proof-brought-down"));
        }
        sentences.extend(self.givens());
        sentences.extend(self.legend(steps));
        (!sentences.is_empty()).then(|| Message::sentences(sentences))
    }

    /// The letters that the board shows as digits from the start, which no other letter can then be.
    fn givens(&self) -> Option<Message> {
        let mut claims = Vec::new();
        for (var, digit) in self.puzzle.statements.iter().filter_map(Constraint::given) {
            if (0..self.catalogue.unknowns).any(|other| self.puzzle.must_differ(var, other)) {
                claims.push(math![self.unknown(var), " = ", digit.to_string()]);
            }
        }
        let is_wanted = !claims.is_empty() && self.grid().is_none();
        is_wanted.then(|| message!("proof-givens", claims = Message::List(Joint::And, claims)))
    }

    /// Whether it is a column of a product, and the carry into it is not known.
    fn has_open_product_carry(&self, equation: &Equation) -> bool {
        matches!(equation.source, Source::Column(_, Operation::Multiply))
            && equation.carry_in.is_none()
    }

    /// Whether a number of the working has both a letter and a printed digit, which a letter may share.
    fn mixes_letters_with_digits(&self) -> bool {
        let is_mixed = |word: &Word| (1..word.len()).contains(&word.unknowns().count());
        let has_mixed = self
            .puzzle
            .working()
            .is_some_and(|working| working.numbers().into_iter().any(is_mixed));
        has_mixed
            && self.puzzle.has_letters()
            && !self.puzzle.has_blanks()
            && self
                .puzzle
                .allowed()
                .iter()
                .all(|&digits| digits == Digits::below(self.puzzle.base()))
    }

    /// What these steps write that does not explain itself.
    fn legend(&self, steps: &[Step]) -> Vec<Message> {
        let mut has_bound = false;
        let mut has_product_carry = false;
        let mut has_mixed_number = false;

        for step in steps {
            step.visit(&mut |inner| {
                has_product_carry |= inner
                    .reason
                    .equation()
                    .is_some_and(|equation| self.has_open_product_carry(equation));
                has_bound |= matches!(inner.reason, Reason::Estimate { .. } | Reason::Limit { .. });
                has_mixed_number |= matches!(
                    inner.reason,
                    Reason::Tails { .. } | Reason::WholeQuotient { .. }
                );
            });
        }
        let has_parts = matches!(
            self.puzzle.workings().first(),
            Some(Working::Division(_) | Working::Root(_))
        );
        let mut sentences = Vec::new();
        if self.puzzle.has_blanks() && (has_mixed_number || has_parts) {
            sentences.push(message!("proof-side-by-side"));
        }
        if has_product_carry {
            sentences.push(message!("proof-carry-below-multiplier"));
        }
        if self.mixes_letters_with_digits() {
            sentences.push(message!("proof-printed-digits"));
        }
        if has_bound && self.puzzle.working().is_some() {
            sentences.push(message!("proof-how-bounds"));
        }

        sentences
    }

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

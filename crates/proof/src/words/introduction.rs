//! What a reader needs to know before the first step.

use sumsmith_model::{Constraint, Digits, Joint, Message, Op, Operator, Word, Working, message};

use super::Phraser;
use crate::reason::{Equation, Operation, Source};
use crate::{Reason, Step};

/// Whether it is a column of this operation, and what comes into it is not known.
fn has_open_carry_in(equation: &Equation, operation: Operation) -> bool {
    matches!(equation.source, Source::Column(_, own) if own == operation)
        && equation.carry_in.is_none()
}

impl Phraser<'_> {
    /// What to know before the first step. `was_aligned` if the rows had to be lined up first.
    pub fn introduction(&self, was_aligned: bool, steps: &[Step]) -> Option<Message> {
        let mut sentences = Vec::new();
        if let Some(grid) = self.grid() {
            sentences.push(message!(
                "proof-grid-order",
                precedence = grid.rules.precedence
            ));
            if grid
                .sums
                .iter()
                .any(|sum| sum.ops.contains(&Operator::Divide))
            {
                sentences.push(message!(
                    "proof-grid-division",
                    fractions = grid.rules.fractions
                ));
            }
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

    /// How much a column can carry, if more than two numbers are added.
    fn tall_sum(&self) -> Option<Message> {
        let working = self.puzzle.working()?;
        let Working::Sum(sum) = working.as_ref() else {
            return None;
        };
        let count = sum.terms.len();
        let only_adds = sum.terms.iter().all(|(op, _)| *op == Op::Add);
        if count <= 2 || !only_adds {
            return None;
        }
        let mut sentences = vec![message!("proof-tall-sum", count = count, carry = count - 1)];
        if sum
            .terms
            .iter()
            .any(|(_, word)| word.len() != sum.terms[0].1.len())
        {
            sentences.push(message!(
                "proof-shorter-column",
                digit = self.puzzle.base() - 1
            ));
        }
        Some(Message::sentences(sentences))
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
        let mut has_borrow = false;
        let mut has_sum_carry = false;
        let mut has_product_carry = false;
        let mut has_mixed_number = false;
        let mut carry_out_written = None;

        for step in steps {
            step.visit(&mut |inner| {
                for equation in inner.reason.equations() {
                    has_product_carry |= has_open_carry_in(equation, Operation::Multiply);
                    has_sum_carry |= has_open_carry_in(equation, Operation::Add);
                    has_borrow |= has_open_carry_in(equation, Operation::Subtract);
                    if matches!(equation.source, Source::Substituted { .. })
                        && equation
                            .left
                            .iter()
                            .chain(&equation.right)
                            .any(|term| term.value(&[]).is_none())
                    {
                        carry_out_written = equation.carry_out().or(carry_out_written);
                    }
                }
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
        if has_borrow {
            sentences.push(message!("proof-what-borrow-is"));
        }
        if let Some(into) = carry_out_written.and_then(|var| self.catalogue.carry(var)) {
            sentences.push(message!(
                "proof-what-carry-out-is",
                kind = self.carry_kind(into)
            ));
        }
        if has_sum_carry {
            sentences.extend(self.tall_sum());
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
}

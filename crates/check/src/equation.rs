//! Checking that a small equation is what its source says.

use sumsmith_model::{
    Addition, Comparison, Constraint, Expr, NO_UNKNOWNS, Number, Op, Property, Symbol, Word,
};
use sumsmith_proof::reason::{
    Balance, ColumnId, DivisibilityTest, Equation, Finding, Operation, Source, Var,
};

use crate::polynomial::{Expander, Polynomial};
use crate::premises::by_digit;
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// An equation that follows from the puzzle.
pub(crate) struct Confirmed<'a> {
    pub facts: Facts<'a>,
    pub equation: &'a Equation,
    /// The left side less the right side, without any carry out.
    pub difference: Polynomial,
}

/// What the puzzle says of a column: this comes to 0.
fn column(id: ColumnId, operation: Operation, facts: Facts) -> Option<Polynomial> {
    let rule = facts.rule(id.rule).ok()?;
    let mut excess = Polynomial::default();
    let width;
    if operation == Operation::Multiply {
        let (number, digit, result) = by_digit(rule)?;
        let digit_of = |word: &Word| {
            word.at(id.place)
                .map(Polynomial::symbol)
                .unwrap_or_default()
        };
        excess = digit_of(number)
            .times(&Polynomial::symbol(digit))?
            .plus(&digit_of(result), -1)?;
        width = number.len().max(result.len());
    } else {
        let columns = Addition::of(rule)
            .filter(|sum| sum.totals.len() == 1)?
            .columns();
        let column = columns.get(id.place)?;
        for (symbols, sign) in [(&column.addends, 1), (&column.totals, -1)] {
            for &symbol in symbols {
                excess = excess.plus(&Polynomial::symbol(symbol), sign)?;
            }
        }
        width = columns.len();
    }
    for (place, worth) in [(id.place, 1), (id.place + 1, -facts.base())] {
        if place != 0 && place != width {
            let carry = facts
                .premises
                .catalogue
                .carry_into(ColumnId { place, ..id })?;
            excess = excess.plus(&Polynomial::var(carry), worth)?;
        }
    }
    excess.given(|var| facts.record.placed[var])
}

/// Whether a letter stands on both sides of the column that an equation is about.
fn is_on_both_sides(letter: Var, equation: &Equation, facts: Facts) -> Option<bool> {
    let (id, _) = equation.column()?;
    let (left, right) = facts.rule(id.rule).ok()?.sides()?;
    let has_it = |side: &Expr| {
        let mut is_found = false;
        side.each_word(&mut |word| {
            is_found |= word.at(id.place).and_then(Symbol::unknown) == Some(letter)
        });
        is_found
    };
    Some(has_it(left) && has_it(right))
}

/// The number, the divisor and the remainder, if that is what a rule gives.
pub(crate) fn remainder_rule(rule: &Constraint, base: u8) -> Option<(&Word, i128, i128)> {
    let literal = |expr: &Expr| {
        if expr.is_literal() {
            expr.value(base, NO_UNKNOWNS).ok()?.small()
        } else {
            None
        }
    };
    match rule {
        Constraint::Is(Property::Even, number) => Some((number.word()?, 2, 0)),
        Constraint::Is(Property::Odd, number) => Some((number.word()?, 2, 1)),
        Constraint::Compare(Expr::Chain(number, rest), Comparison::Equal, remainder) => {
            match &rest[..] {
                [(Op::Remainder, divisor)] => {
                    Some((number.word()?, literal(divisor)?, literal(remainder)?))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

impl<'a> Confirmed<'a> {
    pub fn new(equation: &'a Equation, facts: Facts<'a>) -> Result<Self, Flaw> {
        let left = Polynomial::of_terms(&equation.left).ok_or(Flaw::Arithmetic)?;
        let right = Polynomial::of_terms(&equation.right).ok_or(Flaw::Arithmetic)?;
        demand(
            equation
                .left_value
                .is_none_or(|value| left == Polynomial::constant(value.into())),
            Flaw::Arithmetic,
        )?;
        let difference = left.plus(&right, -1).ok_or(Flaw::Arithmetic)?;
        demand(
            equation
                .cancelled
                .is_none_or(|letter| is_on_both_sides(letter, equation, facts) == Some(true)),
            Flaw::NotThePuzzles,
        )?;
        let confirmed = Self {
            facts,
            equation,
            difference,
        };
        demand(
            confirmed.has_its_source() == Some(true),
            Flaw::NotThePuzzles,
        )?;
        Ok(confirmed)
    }

    /// What comes to 0, if the two sides balance exactly.
    pub fn exact(&self) -> Option<Polynomial> {
        match self.equation.balance {
            Balance::Equal => Some(self.difference.clone()),
            Balance::Carry { var, worth } => self
                .difference
                .clone()
                .plus(&Polynomial::var(var), worth.into()),
            Balance::Multiple(_) | Balance::AtLeast => None,
        }
    }

    fn divisor(&self) -> Option<i128> {
        match self.equation.balance {
            Balance::Multiple(divisor @ 2..) => Some(divisor.into()),
            _ => None,
        }
    }

    fn whole(&self, rule: usize, places: usize) -> Option<Polynomial> {
        Expander {
            places,
            ..self.facts.expander()
        }
        .difference(self.facts.rule(rule).ok()?.sides()?)
    }

    fn part(&self, equation: &Equation) -> Option<Polynomial> {
        Confirmed::new(equation, self.facts).ok()?.exact()
    }

    fn has_its_source(&self) -> Option<bool> {
        let facts = self.facts;
        let known = |polynomial: Polynomial| polynomial.given(|var| facts.record.placed[var]);
        Some(match self.equation.source {
            Source::Column(id, _) if self.divisor() == Some(facts.base()) => {
                id.place == 0 && known(self.difference.clone())?.is_like(&self.whole(id.rule, 1)?)
            }
            Source::Column(id, operation) => {
                known(self.exact()?)?.is_like(&column(id, operation, facts)?)
            }
            Source::Substituted {
                ref column,
                ref relation,
                times,
                ..
            } => {
                let restored = known(self.exact()?.plus(&self.part(relation)?, times.into())?)?;
                matches!(column.source, Source::Column(..))
                    && restored.is_like(&known(self.part(column)?)?)
            }
            Source::Combined {
                ref parts,
                is_subtracted,
            } => {
                let sign = if is_subtracted { -1 } else { 1 };
                self.exact()? == self.part(&parts[0])?.plus(&self.part(&parts[1])?, sign)?
            }
            Source::Collected {
                rule,
                known: ref filled,
                ref expanded,
                divided_by,
            } => {
                for (word, terms) in expanded {
                    if Polynomial::of_terms(terms)? != facts.expander().word(word)? {
                        return Some(false);
                    }
                }
                filled
                    .iter()
                    .all(|&(var, digit)| facts.record.placed[var] == Some(digit))
                    && divided_by != 0
                    && known(self.exact()?.scaled(divided_by.into())?)?
                        == self.whole(rule, usize::MAX)?
            }
            Source::Compared { rule } => {
                self.equation.balance == Balance::AtLeast
                    && self.difference == self.excess_in(rule)?
            }
            Source::Remainders(ref whole) => self
                .difference
                .is_like_modulo(&self.part(whole)?, self.divisor()?),
            Source::Nines {
                rule,
                times,
                all_digits,
            } => {
                let restored = known(
                    self.difference
                        .clone()
                        .plus(&self.sum_of_all(times, all_digits)?, times.into())?,
                )?;
                let nine = facts.base() - 1;
                self.divisor()? == nine
                    && restored
                        .plus(&self.whole(rule, usize::MAX)?, -1)?
                        .is_multiple_of(nine)
            }
            Source::Divisibility {
                rule,
                divisor,
                ref number,
                remainder,
                test,
            } => {
                self.is_test_of(rule, divisor.into(), number, remainder.into())?
                    && self.is_the_test_for_it(test)?
            }
            Source::Capped {
                rule,
                number,
                value,
                is_most,
            } => self.is_capped(rule, number, value.into(), is_most)?,
        })
    }

    /// What an inequality between whole numbers says is at least 0.
    fn excess_in(&self, rule: usize) -> Option<Polynomial> {
        let Constraint::Compare(left, comparison, right) = self.facts.rule(rule).ok()? else {
            return None;
        };
        let (sign, gap) = match comparison {
            Comparison::AtLeast => (1, 0),
            Comparison::Greater => (1, 1),
            Comparison::AtMost => (-1, 0),
            Comparison::Less => (-1, 1),
            Comparison::Equal | Comparison::NotEqual => return None,
        };
        let difference = self.facts.expander().difference((left, right))?;
        difference
            .scaled(sign)?
            .plus(&Polynomial::constant(gap), -1)
    }

    /// All the letters less their total, which comes to 0 if every digit is used.
    fn sum_of_all(&self, times: i64, total: i64) -> Option<Polynomial> {
        let premises = self.facts.premises;
        if times != 0 && premises.used_up()?.iter().map(i64::from).sum::<i64>() != total {
            return None;
        }
        premises
            .group
            .iter()
            .try_fold(Polynomial::constant((-total).into()), |sum, &var| {
                sum.plus(&Polynomial::var(var), 1)
            })
    }

    fn is_test_of(
        &self,
        rule: usize,
        divisor: i128,
        shown: &Word,
        remainder: i128,
    ) -> Option<bool> {
        let facts = self.facts;
        let part = self.divisor()?;
        let (word, own_divisor, own_remainder) =
            remainder_rule(facts.rule(rule).ok()?, facts.premises.base)?;
        let filled = word
            .iter()
            .map(|&symbol| facts.known(symbol).map_or(symbol, Symbol::Digit));
        let mut rest = Polynomial::constant(-remainder);
        let mut place_value = 1;
        for &symbol in shown.iter().rev() {
            rest = rest.plus(&Polynomial::symbol(symbol), place_value)?;
            place_value = place_value * facts.base() % part;
        }
        let is_of_rule =
            own_divisor == divisor && divisor % part == 0 && own_remainder % part == remainder;
        Some(
            is_of_rule
                && filled.eq(shown.iter().copied())
                && rest.plus(&self.difference, -1)?.is_multiple_of(part),
        )
    }

    fn is_the_test_for_it(&self, test: DivisibilityTest) -> Option<bool> {
        let base = self.facts.base();
        let part = self.divisor()?;
        Some(match test {
            DivisibilityTest::LastDigits(count) => base.checked_pow(count as u32)? % part == 0,
            DivisibilityTest::DigitSum => (base - 1) % part == 0,
            DivisibilityTest::Alternating => (base + 1) % part == 0,
            DivisibilityTest::PlaceValues => true,
        })
    }

    fn is_capped(&self, rule: usize, number: usize, value: i128, is_most: bool) -> Option<bool> {
        let facts = self.facts;
        let (left, right) = facts.rule(rule).ok()?.sides()?;
        let (work, product) = if right.word().is_some() {
            (left, right)
        } else {
            (right, left)
        };
        let other = match work.two_words(Op::Multiply)? {
            (capped, other) | (other, capped) if capped == facts.word(number) => other,
            _ => return None,
        };
        let span = facts.span(number);
        let is_cap = if is_most {
            value >= span.most
        } else {
            value <= span.least
        };
        let excess = facts
            .expander()
            .word(other)?
            .scaled(value)?
            .plus(&facts.expander().expr(product)?, -1)?;
        let sign = if is_most { 1 } else { -1 };
        Some(
            is_cap
                && self.equation.balance == Balance::AtLeast
                && excess.scaled(sign)? == self.difference,
        )
    }

    /// Confirms that the question's expression has this value wherever the equation holds.
    pub fn gives(&self, value: &Number, finding: &Finding) -> Verdict {
        demand(!finding.is_news(), Flaw::Conclusion)?;
        demand(
            self.value_of_question().as_ref() == Some(value),
            Flaw::Arithmetic,
        )
    }

    fn value_of_question(&self) -> Option<Number> {
        let asked = self
            .facts
            .expander()
            .expr(self.facts.premises.puzzle.question.as_ref()?.expr()?)?;
        let equation = self.exact()?;
        let &var = asked.vars().first()?;
        let scale = equation.weight(var);
        let rest = asked.scaled(scale)?.plus(&equation, -asked.weight(var))?;
        if !rest.vars().is_empty() {
            return None;
        }
        Number::Small(rest.at(&[]))
            .apply(Op::Divide, &Number::Small(scale))
            .ok()
    }
}

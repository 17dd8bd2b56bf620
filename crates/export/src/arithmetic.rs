//! Constraints as goals in another language's integer arithmetic, with their exact meaning kept.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::names::Names;
use super::term::{Binding, Fraction, Term};
use sumsmith_model::limits::{NUMBER_BITS, PUZZLE_BYTES};
use sumsmith_model::{Comparison, Constraint, Expr, Op, Property, Symbol, Word};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::strategy::{Check, Column, Model, columns};

/// Past either, a constraint solver does better with a sum's columns than with its words.
const LONG_SUM: (usize, u64) = (6, 100_000_000);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// `is` and `=:=`, which need every variable bound.
    Prolog,
    Clpfd,
    MiniZinc,
}

pub(super) struct Arithmetic {
    dialect: Dialect,
    base: u8,
    pub(super) names: Names,
    pub(super) unknowns: Vec<Term>,
    words: BTreeMap<Word, Term>,
    /// By equation and place, the carry into that place.
    pub(super) carries: BTreeMap<(usize, usize), Term>,
    /// What has been written and not yet taken; whole items in MiniZinc.
    goals: Vec<String>,
    /// For clpfd, goals that must wait until the digits are known.
    pub(super) afterwards: Vec<String>,
    /// No value in any goal is further from 0.
    pub(super) reach: BigInt,
    pub(super) has_power: bool,
    pub(super) has_root: bool,
    pub(super) has_prime: bool,
}

fn unfit(what: &str) -> Error {
    ErrorKind::Unmet
        .because(format!("this can't be exported: {what}"))
        .with_help("`sumsmith solve` takes it as it is")
}

impl Arithmetic {
    pub(super) fn new(dialect: Dialect, base: u8, names: Names, unknowns: Vec<Term>) -> Self {
        let reach = unknowns.iter().map(Term::size).max().unwrap_or_default();
        let (words, carries, goals, afterwards) = Default::default();
        Self {
            dialect,
            base,
            names,
            unknowns,
            words,
            carries,
            goals,
            afterwards,
            reach,
            has_power: false,
            has_root: false,
            has_prime: false,
        }
    }

    pub(super) fn for_model(dialect: Dialect, model: &Model) -> Self {
        let mut names = Names::default();
        let unknowns = names.for_unknowns(model).into_iter().zip(&model.pools);
        let term = |(name, pool): (String, &sumsmith_model::Digits)| {
            Term::named(
                &name,
                pool.least().unwrap_or(0),
                pool.greatest().unwrap_or(0),
            )
        };
        Self::new(
            dialect,
            model.puzzle.base(),
            names,
            unknowns.map(term).collect(),
        )
    }

    /// The goals written since the last call.
    pub(super) fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.goals)
    }

    pub(super) fn check(&mut self, check: &Check) -> Result<(), Error> {
        match check {
            Check::Holds(constraint) => return self.constraint(constraint),
            Check::Column(column) => self.column(column),
        }
        Ok(())
    }

    /// All of a puzzle's constraints, for a solver that takes them in any order.
    pub(super) fn model(&mut self, model: &Model) -> Result<(), Error> {
        for &unknown in &model.leading {
            self.compare(
                &self.unknowns[unknown].clone(),
                Comparison::NotEqual,
                &Term::number(0),
            );
        }
        for (index, constraint) in model.constraints.iter().enumerate() {
            let is_long = |columns: &Vec<Column>| {
                let size = u64::from(self.base).checked_pow(columns.len() as u32);
                columns[0].symbols.addends.len() > LONG_SUM.0
                    || size.is_none_or(|size| size > LONG_SUM.1)
            };
            match columns::of_sum(constraint, index).filter(is_long) {
                Some(columns) => columns.iter().for_each(|column| self.column(column)),
                None => self.constraint(constraint)?,
            }
        }
        Ok(())
    }

    pub(super) fn constraint(&mut self, constraint: &Constraint) -> Result<(), Error> {
        match constraint {
            Constraint::Compare(left, comparison, right) => {
                let (left, right) = (self.fraction(left)?, self.fraction(right)?);
                let (left, right, below) = left.common(&right);
                if below.low.is_negative()
                    && !matches!(comparison, Comparison::Equal | Comparison::NotEqual)
                {
                    // Multiplying out by a negative number would turn the comparison round.
                    self.compare(
                        &left.minus(&right).times(&below),
                        *comparison,
                        &Term::number(0),
                    );
                } else {
                    self.compare(&left, *comparison, &right);
                }
            }
            Constraint::Any(_) => return Err(unfit("it has alternatives")),
            Constraint::Is(property, subject) => {
                let Fraction { above, below } = self.fraction(subject)?;
                if !below.is_one() {
                    self.compare(
                        &self.remainder(&above, &below),
                        Comparison::Equal,
                        &Term::number(0),
                    );
                }
                let subject = if below.is_one() {
                    above
                } else {
                    self.quotient(&above, &below)
                };
                self.property(*property, &subject);
            }
        }
        Ok(())
    }

    /// A variable that holds the expression, which must be whole.
    pub(super) fn variable(&mut self, wanted: &str, expr: &Expr) -> Result<String, Error> {
        let value = self.whole(
            expr,
            "the value to make greatest or least may be a fraction",
        )?;
        let name = self.names.fresh(wanted);
        Ok(self.define(&name, &value).text)
    }

    fn state(&mut self, goal: String) {
        self.goals.push(if self.dialect == Dialect::MiniZinc {
            format!("constraint {goal};")
        } else {
            goal
        });
    }

    fn note(&mut self, term: &Term) {
        self.reach = std::mem::take(&mut self.reach).max(term.reach.clone());
    }

    fn compare(&mut self, left: &Term, comparison: Comparison, right: &Term) {
        let signs = match self.dialect {
            Dialect::Prolog => ["=:=", "=\\=", "<", "=<", ">", ">="],
            Dialect::Clpfd => ["#=", "#\\=", "#<", "#=<", "#>", "#>="],
            Dialect::MiniZinc => ["=", "!=", "<", "<=", ">", ">="],
        };
        self.note(left);
        self.note(right);
        self.state(format!(
            "{} {} {}",
            left.text, signs[comparison as usize], right.text
        ));
    }

    fn define(&mut self, name: &str, value: &Term) -> Term {
        self.note(value);
        self.goals.push(match self.dialect {
            Dialect::Prolog => format!("{name} is {}", value.text),
            Dialect::Clpfd => format!("{name} #= {}", value.text),
            Dialect::MiniZinc => format!("var int: {name} = {};", value.text),
        });
        Term::named(name, value.low.clone(), value.high.clone())
    }

    /// A variable that a constraint solver is left to find.
    fn declare(&mut self, name: &str, low: BigInt, high: BigInt) -> Term {
        self.goals.push(match self.dialect {
            Dialect::MiniZinc => format!("var {low}..{high}: {name};"),
            _ => format!("{name} in {low}..{high}"),
        });
        Term::named(name, low, high)
    }

    fn symbol(&self, symbol: Symbol) -> Term {
        match symbol {
            Symbol::Digit(digit) => Term::number(digit),
            Symbol::Unknown(index) => self.unknowns[usize::from(index)].clone(),
        }
    }

    fn column(&mut self, column: &Column) {
        let carry_in = self.carries.get(&(column.equation, column.place)).cloned();
        let added = Term::sum(
            column
                .symbols
                .addends
                .iter()
                .map(|&it| self.symbol(it))
                .chain(carry_in),
        );
        let total = Term::sum(column.symbols.totals.iter().map(|&it| self.symbol(it)));
        if column.is_last {
            return self.compare(&added, Comparison::Equal, &total);
        }
        let base = Term::number(self.base);
        let equation = if column.equation == 0 {
            String::new()
        } else {
            format!("_{}", column.equation + 1)
        };
        let name = self
            .names
            .fresh(&format!("C{}{equation}", column.place + 1));
        let carry = if self.dialect == Dialect::Prolog {
            let (over, digit) = if column.symbols.totals.len() > 1 {
                (added.minus(&total), Term::number(0))
            } else {
                (added, total)
            };
            self.compare(&self.remainder(&over, &base), Comparison::Equal, &digit);
            let carry = Term {
                low: &over.low / self.base,
                high: &over.high / self.base,
                ..self.quotient(&over, &base)
            };
            self.define(&name, &carry)
        } else {
            let over = added.minus(&total);
            let carry = self.declare(&name, &over.low / self.base, &over.high / self.base);
            self.compare(&added, Comparison::Equal, &total.plus(&base.times(&carry)));
            carry
        };
        self.carries
            .insert((column.equation, column.place + 1), carry);
    }

    fn word(&mut self, word: &Word) -> Term {
        if let [only] = word[..] {
            return self.symbol(only);
        }
        if let Some(value) = word
            .is_literal()
            .then(|| word.value(self.base, sumsmith_model::NO_UNKNOWNS).whole())
            .flatten()
        {
            return Term::number(value);
        }
        if let Some(known) = self.words.get(word) {
            return known.clone();
        }
        let symbols: Vec<_> = word.iter().map(|&symbol| self.symbol(symbol)).collect();
        let places = (0..word.len() as u32)
            .rev()
            .map(|place| Term::number(BigInt::from(self.base).pow(place)));
        let terms = places
            .zip(&symbols)
            .filter(|(_, it)| it.text != "0")
            .map(|(place, it)| place.times(it));
        let mut value = Term::sum(terms);
        value.text = value.text.replace(" * ", "*");
        let spelt: String = symbols.iter().map(|symbol| &*symbol.text).collect();
        let name = match spelt.len() == word.len()
            && spelt.bytes().all(|byte| byte.is_ascii_uppercase())
        {
            true => self.names.fresh(&spelt),
            false => self.names.numbered("N"),
        };
        let term = self.define(&name, &value);
        self.words.insert(word.clone(), term.clone());
        term
    }

    fn remainder(&self, dividend: &Term, divisor: &Term) -> Term {
        let range = Term::remainder_range(divisor);
        if self.dialect != Dialect::MiniZinc || dividend.divides_plainly(divisor) {
            return dividend.infix("mod", divisor, Binding::Product, range);
        }
        // MiniZinc's remainder has the dividend's sign.
        let signed = dividend.infix(
            "mod",
            divisor,
            Binding::Product,
            (-divisor.size(), divisor.size()),
        );
        signed
            .plus(divisor)
            .infix("mod", divisor, Binding::Product, range)
    }

    fn quotient(&self, dividend: &Term, divisor: &Term) -> Term {
        let (range, plain) = (
            dividend.quotient_range(divisor),
            dividend.divides_plainly(divisor),
        );
        match self.dialect {
            Dialect::MiniZinc if !plain => dividend
                .minus(&self.remainder(dividend, divisor))
                .infix("div", divisor, Binding::Product, range),
            Dialect::Prolog | Dialect::Clpfd if plain => {
                dividend.infix("//", divisor, Binding::Product, range)
            }
            _ => dividend.infix("div", divisor, Binding::Product, range),
        }
    }

    fn whole(&mut self, expr: &Expr, otherwise: &str) -> Result<Term, Error> {
        let Fraction { above, below } = self.fraction(expr)?;
        if below.is_one() {
            Ok(above)
        } else {
            Err(unfit(otherwise))
        }
    }

    fn fraction(&mut self, expr: &Expr) -> Result<Fraction, Error> {
        checked(match expr {
            Expr::Word(word) => self.word(word).into(),
            Expr::Constant(value) => Term::number(value.clone()).into(),
            Expr::Negative(inner) => self.fraction(inner).map(|it| Fraction {
                above: it.above.negated(),
                ..it
            })?,
            Expr::Chain(first, rest) => {
                let first = self.fraction(first)?;
                rest.iter().try_fold(first, |left, (op, term)| {
                    let right = self.fraction(term)?;
                    checked(self.apply(&left, *op, &right))
                })?
            }
            Expr::Power(base, exponent) => {
                let base = self.fraction(base)?;
                let exponent = self.whole(exponent, "an exponent may be a fraction")?;
                Fraction {
                    above: self.power(&base.above, &exponent)?,
                    below: self.power(&base.below, &exponent)?,
                }
            }
            Expr::Call(..) | Expr::Signs(..) => return Err(unfit("it has a function")),
            Expr::Factorial(_) => return Err(unfit("it has a factorial")),
            Expr::Sqrt(inner) => {
                let square = self.whole(inner, "it takes the root of a fraction")?;
                let name = self.names.numbered("Root");
                self.root(2, &square, &name).into()
            }
        })
    }

    fn apply(&mut self, left: &Fraction, op: Op, right: &Fraction) -> Fraction {
        if op == Op::Multiply {
            return Fraction {
                above: left.above.times(&right.above),
                below: left.below.times(&right.below),
            };
        }
        if !op.is_additive() && right.above.may_be_zero() {
            self.compare(&right.above, Comparison::NotEqual, &Term::number(0));
        }
        let (a, b, below) = left.common(right);
        match op {
            Op::Add => Fraction {
                above: a.plus(&b),
                below,
            },
            Op::Subtract => Fraction {
                above: a.minus(&b),
                below,
            },
            Op::Quotient => self.quotient(&a, &b).into(),
            Op::Remainder => Fraction {
                above: self.remainder(&a, &b),
                below,
            },
            Op::Multiply | Op::Divide => Fraction { above: a, below: b },
        }
    }

    fn power(&mut self, base: &Term, exponent: &Term) -> Result<Term, Error> {
        if base.is_one() {
            return Ok(base.clone());
        }
        if exponent.low.is_negative() {
            return Err(unfit("an exponent may be negative"));
        }
        let times = exponent
            .high
            .to_u32()
            .filter(|&times| base.size().bits() * u64::from(times) <= NUMBER_BITS);
        let high = base
            .size()
            .pow(times.ok_or_else(|| unfit("a power may be too large"))?)
            .max(1.into());
        let range = (
            if base.low.is_negative() {
                -&high
            } else {
                BigInt::zero()
            },
            high,
        );
        self.has_power = true;
        let (text, binding) = match self.dialect {
            Dialect::MiniZinc => (
                format!("pow({}, {})", base.text, exponent.text),
                Binding::Whole,
            ),
            _ => (
                format!(
                    "{} ^ {}",
                    base.at_least(Binding::Whole),
                    exponent.at_least(Binding::Whole)
                ),
                Binding::Power,
            ),
        };
        Ok(base.joined(exponent, text, binding, range))
    }

    /// States that a term has an exact root, which is not negative.
    fn root(&mut self, degree: u32, of: &Term, name: &str) -> Term {
        let high = of.size().nth_root(degree);
        if self.dialect == Dialect::Prolog {
            self.has_root = true;
            self.note(&of.plus(&Term::number(1)));
            self.state(format!("root({degree}, {}, {name})", of.text));
            return Term::named(name, 0, high);
        }
        let root = self.declare(name, BigInt::zero(), high);
        if self.dialect == Dialect::Clpfd {
            self.afterwards.push(format!("indomain({name})"));
        }
        self.compare(
            &(1..degree).fold(root.clone(), |power, _| power.times(&root)),
            Comparison::Equal,
            of,
        );
        root
    }

    fn property(&mut self, property: Property, subject: &Term) {
        let mut has_root = |degree: u32, of: &Term| {
            let name = if self.dialect == Dialect::Prolog {
                "_".into()
            } else {
                self.names.numbered("Root")
            };
            self.root(degree, of, &name);
        };
        match property {
            Property::Square => has_root(2, subject),
            Property::Cube if !subject.low.is_negative() => has_root(3, subject),
            Property::Cube => {
                let text = format!("abs({})", subject.text);
                has_root(
                    3,
                    &subject.joined(
                        subject,
                        text,
                        Binding::Whole,
                        (BigInt::zero(), subject.size()),
                    ),
                );
            }
            Property::Triangular => {
                has_root(2, &Term::number(8).times(subject).plus(&Term::number(1)))
            }
            Property::Even | Property::Odd => {
                let wanted = Term::number(u8::from(property == Property::Odd));
                self.compare(
                    &self.remainder(subject, &Term::number(2)),
                    Comparison::Equal,
                    &wanted,
                );
            }
            Property::Prime => {
                self.note(subject);
                self.has_prime = true;
                let (goal, it) = (
                    format!("prime({})", subject.text),
                    subject.at_least(Binding::Product),
                );
                match self.dialect {
                    Dialect::Prolog => self.state(goal),
                    Dialect::Clpfd => self.afterwards.push(goal),
                    Dialect::MiniZinc => self.state(format!(
                        "{it} > 1 /\\ forall(d in 2..{})({it} = d \\/ {it} mod d != 0)",
                        subject.size().sqrt()
                    )),
                }
            }
        }
    }
}

/// Denominators are written out again at each use, so a tower of them grows without bound.
fn checked(fraction: Fraction) -> Result<Fraction, Error> {
    let is_huge =
        |term: &Term| term.text.len() > PUZZLE_BYTES / 16 || term.reach.bits() > NUMBER_BITS;
    if is_huge(&fraction.above) || is_huge(&fraction.below) {
        Err(unfit("its arithmetic is too long"))
    } else {
        Ok(fraction)
    }
}

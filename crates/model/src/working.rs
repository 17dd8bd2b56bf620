//! A calculation written out on paper, and the equations that its rows stand for.

use num_bigint::BigInt;

use super::{Addition, Comparison, Constraint, Cross, Expr, Op, Symbol, Word};

#[derive(Clone, Debug, PartialEq)]
pub enum Working {
    Sum(Sum),
    Product(Product),
    Division(Division),
    Root(Root),
    Cross(Cross),
}

/// A sum or difference in columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    /// Each with `Add` or `Subtract`; the first with `Add`.
    pub terms: Vec<(Op, Word)>,
    pub total: Word,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Product {
    pub multiplicand: Word,
    pub multiplier: Word,
    /// In the order written. If there are any, a digit of the multiplier that has none is 0.
    pub partials: Vec<Partial>,
    pub product: Word,
}

/// The multiplicand times one digit of the multiplier.
#[derive(Clone, Debug, PartialEq)]
pub struct Partial {
    pub word: Word,
    /// The place of that digit; 0 is the units.
    pub place: usize,
    /// How many of the word's last symbols are the shift written out as zeros; at most `place`.
    pub zeros: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Division {
    pub divisor: Word,
    pub dividend: Word,
    pub quotient: Word,
    /// At least one, by falling place. A digit of the quotient that has none is 0.
    pub stages: Vec<Stage>,
    /// The quotient is written to the right of the dividend, not above it.
    pub quotient_right: bool,
}

/// The ways of writing a division other than with the divisor before a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DivisionStyle {
    /// `CDAE | AB`: the divisor in a corner on the right, with the quotient beneath it.
    Corner,
    /// `CDAE : AB = FB`
    Colon,
}

/// A square root taken digit by digit.
#[derive(Clone, Debug, PartialEq)]
pub struct Root {
    pub radicand: Word,
    pub root: Word,
    /// At least one, by falling place. A digit of the root that has none is 0.
    pub stages: Vec<Stage>,
}

/// One subtraction of a long division or a square root.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The place of the answer's digit that it finds; 0 is the units.
    pub place: usize,
    /// The row that is subtracted.
    pub taken: Word,
    /// The row beneath: what is left, with the digits brought down for the next stage (after the
    /// last, all that remain). `None` where nothing is written, which means 0.
    pub left: Option<Word>,
}

const ZERO: Symbol = Symbol::Digit(0);

impl Working {
    /// The columns of `A + B - C = D` or `A * B = C`, whichever side the result is on.
    pub fn from_equation(equation: &Constraint) -> Option<Self> {
        let (left, right) = equation.sides()?;
        let (work, result) = right
            .word()
            .map(|word| (left, word))
            .or(left.word().map(|word| (right, word)))?;
        if let Some((multiplicand, multiplier)) = work.two_words(Op::Multiply) {
            let (multiplicand, multiplier) = (multiplicand.clone(), multiplier.clone());
            return Some(Self::Product(Product {
                multiplicand,
                multiplier,
                partials: Vec::new(),
                product: result.clone(),
            }));
        }
        let terms: Vec<_> = work
            .signed_words()?
            .into_iter()
            .map(|(op, word)| (op, word.clone()))
            .collect();
        (terms.len() > 1).then(|| {
            Self::Sum(Sum {
                terms,
                total: result.clone(),
            })
        })
    }

    /// The multiplier, quotient or root: the number whose digits each have a row.
    pub fn answer(&self) -> Option<&Word> {
        match self {
            Self::Product(product) => Some(&product.multiplier),
            Self::Division(division) => Some(&division.quotient),
            Self::Root(root) => Some(&root.root),
            Self::Sum(_) | Self::Cross(_) => None,
        }
    }

    /// The addition whose carries are written above it.
    pub fn addition(&self) -> Option<Addition<'_>> {
        match self {
            Self::Sum(sum) => sum.addition(),
            _ => None,
        }
    }

    /// The rows that are numbers in their own right. A row of zeros is not.
    pub fn numbers(&self) -> Vec<&Word> {
        match self {
            Self::Sum(sum) => sum
                .terms
                .iter()
                .map(|(_, word)| word)
                .chain([&sum.total])
                .collect(),
            Self::Product(product) => {
                let rows = product.partials.iter().filter(|row| {
                    !is_zero_row(
                        &row.word,
                        &product.multiplier,
                        row.place,
                        &product.multiplicand,
                    )
                });
                [&product.multiplicand, &product.multiplier]
                    .into_iter()
                    .chain(rows.map(|row| &row.word))
                    .chain([&product.product])
                    .collect()
            }
            Self::Division(division) => [&division.divisor, &division.dividend, &division.quotient]
                .into_iter()
                .chain(stage_numbers(
                    &division.stages,
                    &division.quotient,
                    &division.divisor,
                ))
                .collect(),
            Self::Root(root) => [&root.radicand, &root.root]
                .into_iter()
                .chain(stage_numbers(&root.stages, &root.root, &root.root))
                .collect(),
            Self::Cross(cross) => cross.words.iter().flatten().collect(),
        }
    }

    pub fn constraints(&self, base: u8) -> Vec<Constraint> {
        match self {
            Self::Sum(sum) => vec![sum.equation()],
            Self::Product(product) => product.constraints(),
            Self::Division(division) => division.constraints(),
            Self::Root(root) => root.constraints(base),
            Self::Cross(cross) => cross.constraints(),
        }
    }
}

/// The row for a printed 0, or `OOO` for the digit `O`: that can only be zeros, unless it is 111 × O.
fn is_zero_row(row: &Word, answer: &Word, place: usize, factor: &Word) -> bool {
    let repunit = factor.len() == row.len() && factor.iter().all(|symbol| *symbol == factor[0]);
    answer.at(place) == Some(ZERO)
        || row.iter().all(|&symbol| Some(symbol) == answer.at(place)) && !repunit
}

fn stage_numbers<'a>(
    stages: &'a [Stage],
    answer: &'a Word,
    factor: &'a Word,
) -> impl Iterator<Item = &'a Word> {
    stages.iter().flat_map(move |stage| {
        let taken = Some(&stage.taken).filter(|row| !is_zero_row(row, answer, stage.place, factor));
        taken.into_iter().chain(&stage.left)
    })
}

/// Says that the digits of `answer` with no row are 0 and, if there are such, that the others are not.
fn skipped_digits(answer: &Word, places: &[usize], all: &mut Vec<Constraint>) {
    if places.len() >= answer.len() {
        return;
    }
    for place in 0..answer.len() {
        let comparison = if places.contains(&place) {
            Comparison::NotEqual
        } else {
            Comparison::Equal
        };
        match answer.at(place).unwrap_or(ZERO) {
            Symbol::Digit(digit) if comparison.accepts(digit.cmp(&0)) => {}
            digit => all.push(Constraint::Compare(digit.into(), comparison, ZERO.into())),
        }
    }
}

fn same_symbol(a: Symbol, b: Symbol, all: &mut Vec<Constraint>) {
    if a != b {
        all.push(Constraint::equal(a, b));
    }
}

impl Sum {
    pub fn equation(&self) -> Constraint {
        let rest = self.terms[1..]
            .iter()
            .map(|(op, word)| (*op, word.into()))
            .collect();
        Constraint::equal(Expr::chain((&self.terms[0].1).into(), rest), &self.total)
    }

    /// The same calculation as an addition, if it is one or a subtraction from the first term.
    pub fn addition(&self) -> Option<Addition<'_>> {
        let terms = self.terms.iter().map(|(op, word)| (*op, word)).collect();
        let is_plain = self.terms[1..].iter().all(|(op, _)| *op == self.terms[1].0);
        is_plain.then(|| Addition::of_sides(terms, vec![(Op::Add, &self.total)]))
    }

    pub fn subtracts(&self) -> bool {
        self.terms.iter().any(|(op, _)| *op == Op::Subtract)
    }
}

impl Product {
    fn constraints(&self) -> Vec<Constraint> {
        let times = |factor: Expr| Expr::from(&self.multiplicand).then(Op::Multiply, factor);
        let mut all = vec![Constraint::equal(
            times((&self.multiplier).into()),
            &self.product,
        )];
        let mut rows = Vec::new();
        for row in &self.partials {
            let digit = self.multiplier.at(row.place).unwrap_or(ZERO);
            all.push(Constraint::equal(
                times(digit.into()),
                row.word.above(row.zeros),
            ));
            for symbol in (0..row.zeros).filter_map(|place| row.word.at(place)) {
                same_symbol(symbol, ZERO, &mut all);
            }
            let shifted: Word = row
                .word
                .iter()
                .copied()
                .chain((row.zeros..row.place).map(|_| ZERO))
                .collect();
            rows.push((Op::Add, shifted));
        }
        if !rows.is_empty() {
            let places: Vec<_> = self.partials.iter().map(|row| row.place).collect();
            skipped_digits(&self.multiplier, &places, &mut all);
            all.push(
                Sum {
                    terms: rows,
                    total: self.product.clone(),
                }
                .equation(),
            );
        }
        all
    }
}

/// The subtractions of a working that brings down `width` digits of `source` for each of `answer`.
fn subtractions(
    source: &Word,
    answer: &Word,
    stages: &[Stage],
    width: usize,
    all: &mut Vec<Constraint>,
) {
    let mut current = source.above(stages[0].place * width);
    for (index, stage) in stages.iter().enumerate() {
        let end = stages.get(index + 1).map_or(0, |next| next.place * width);
        let brought = stage.place * width - end;
        let left = stage.left.clone().unwrap_or_else(|| ZERO.into());
        all.push(Constraint::equal(
            Expr::from(current).then(Op::Subtract, &stage.taken),
            left.above(brought),
        ));
        for place in 0..brought {
            same_symbol(
                left.at(place).unwrap_or(ZERO),
                source.at(end + place).unwrap_or(ZERO),
                all,
            );
        }
        current = left;
    }
    skipped_digits(
        answer,
        &stages.iter().map(|stage| stage.place).collect::<Vec<_>>(),
        all,
    );
}

impl Division {
    pub fn remainder(&self) -> Option<&Word> {
        self.stages
            .last()?
            .left
            .as_ref()
            .filter(|left| left.iter().any(|&symbol| symbol != ZERO))
    }

    fn constraints(&self) -> Vec<Constraint> {
        let times = |factor: Expr| Expr::from(&self.divisor).then(Op::Multiply, factor);
        let mut all = Vec::new();
        for stage in &self.stages {
            all.push(Constraint::equal(
                times(self.quotient.at(stage.place).unwrap_or(ZERO).into()),
                &stage.taken,
            ));
        }
        subtractions(&self.dividend, &self.quotient, &self.stages, 1, &mut all);
        let remainder = self.remainder().map_or(ZERO.into(), Expr::from);
        if self.remainder().is_some() || self.divisor.len() == 1 {
            all.push(Constraint::Compare(
                remainder,
                Comparison::Less,
                (&self.divisor).into(),
            ));
        }
        all
    }
}

impl Root {
    fn constraints(&self, base: u8) -> Vec<Constraint> {
        let constant = |value: u32| Expr::Constant(BigInt::from(value));
        let mut all = Vec::new();
        for stage in &self.stages {
            let digit = self.root.at(stage.place).unwrap_or(ZERO);
            let trial = if stage.place + 1 < self.root.len() {
                constant(2 * u32::from(base))
                    .then(Op::Multiply, self.root.above(stage.place + 1))
                    .then(Op::Add, digit)
            } else {
                digit.into()
            };
            all.push(Constraint::equal(
                trial.then(Op::Multiply, digit),
                &stage.taken,
            ));
        }
        subtractions(&self.radicand, &self.root, &self.stages, 2, &mut all);
        if let Some(remainder) = self.stages.last().and_then(|stage| stage.left.as_ref()) {
            let most = constant(2).then(Op::Multiply, &self.root);
            all.push(Constraint::Compare(
                remainder.into(),
                Comparison::AtMost,
                most,
            ));
        }
        all
    }
}

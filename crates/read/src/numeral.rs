//! Numbers with a decimal point or a base of their own, as ordinary arithmetic on their digits.

use std::ops::Range;

use num_bigint::BigInt;

use super::builder::Builder;
use super::glyph::{Glyph, span_of};
use sumsmith_model::Fault;
use sumsmith_model::{Comparison, Constraint, Expr, LeadingZeros, Op, Symbol, Word};

/// A number as it is typed.
pub(super) struct Numeral<'a> {
    /// With any point, and any `…` after digits that repeat.
    pub(super) glyphs: &'a [Glyph],
    pub(super) subscript: Option<u8>,
    /// It is part of an equation or condition, and so limits its digits; a question does not.
    pub(super) binds: bool,
}

impl Numeral<'_> {
    pub(super) fn read(&self, text: &str, builder: &mut Builder) -> Result<Expr, Fault> {
        let is_literal = !builder.puzzle.rules.digits_as_letters
            && self
                .glyphs
                .iter()
                .all(|glyph| glyph.is_digit() || glyph.is_sign(".…"));
        let base = self.subscript.unwrap_or(if is_literal {
            builder.plain.numbers
        } else {
            builder.plain.words
        });
        let point = self.glyphs.iter().position(|glyph| glyph.is_sign("."));
        let (whole, fraction) = self.glyphs.split_at(point.unwrap_or(self.glyphs.len()));
        let repeats = fraction.last().is_some_and(|glyph| glyph.is_sign("…"));
        let fraction = fraction
            .get(1..fraction.len() - usize::from(repeats))
            .unwrap_or_default();

        let whole = if whole.is_empty() {
            Symbol::Digit(0).into()
        } else {
            builder.word_in(base, text, whole)?
        };
        let fraction = builder.word_in(base, text, fraction)?;
        if self.binds {
            self.bind(&whole, &fraction, base, builder)?;
        }
        let whole = if base == builder.puzzle.base() {
            whole.into()
        } else {
            expanded(&whole, base)
        };
        if fraction.is_empty() {
            return Ok(whole);
        }
        let Repeat { start, length } = match repeats {
            true => repeat_of(&fraction, span_of(self.glyphs))?,
            false => Repeat {
                start: fraction.len(),
                length: 0,
            },
        };
        let power = |exponent: usize| BigInt::from(base).pow(exponent as u32);
        // Each digit stands alone, since any of them may be 0.
        let digit = |at: usize| digit_of(fraction[at]);
        let fixed = (0..start).map(|at| digit(at).then(Op::Divide, Expr::Constant(power(at + 1))));
        let repeating = (length > 0).then(|| {
            let period: Word = fraction[start..start + length].iter().copied().collect();
            expanded(&period, base).then(
                Op::Divide,
                Expr::Constant(power(start + length) - power(start)),
            )
        });
        Ok(unlike_a_decimal(
            Expr::chain(
                whole,
                fixed.chain(repeating).map(|term| (Op::Add, term)).collect(),
            ),
            builder,
        ))
    }

    /// States what being a number in its base says of its digits, where the puzzle's rules don't.
    fn bind(
        &self,
        whole: &Word,
        fraction: &Word,
        base: u8,
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let unknowns = || whole.unknowns().chain(fraction.unknowns());
        let seen = &mut builder.subscripts;
        match self.subscript {
            Some(_) => seen.marked.extend(unknowns()),
            None => {
                seen.has_plain_word |=
                    whole.len() + fraction.len() > 1 && unknowns().next().is_some()
            }
        }
        seen.greatest = seen.greatest.max(self.subscript);
        if base == builder.puzzle.base() {
            return Ok(());
        }
        let compare = |unknown: usize, comparison, bound: u8| {
            Constraint::Compare(
                Symbol::Unknown(unknown as u16).into(),
                comparison,
                Expr::Constant(bound.into()),
            )
        };
        let is_bounded = base < builder.puzzle.base();
        let bounds = unknowns()
            .filter(|_| is_bounded)
            .map(|unknown| compare(unknown, Comparison::Less, base));
        let may_lead = whole.len() > 1 && builder.puzzle.rules.leading_zeros != LeadingZeros::Any;
        let lead = whole[0]
            .unknown()
            .filter(|_| may_lead)
            .map(|first| compare(first, Comparison::Greater, 0));
        for condition in bounds.chain(lead) {
            if !builder.puzzle.statements.contains(&condition) {
                builder.state(condition, span_of(self.glyphs))?;
            }
        }
        Ok(())
    }
}

/// A sum of tenths and hundredths is written back with a point, so where that would mean something else it gets a 0 in front.
pub(super) fn unlike_a_decimal(sum: Expr, builder: &Builder) -> Expr {
    let rules = builder.puzzle.rules;
    match sum {
        Expr::Chain(first, rest)
            if (rules.base != 10 || rules.digits_as_letters) && sum.decimal().is_some() =>
        {
            Expr::chain(
                Expr::Constant(0.into()),
                [(Op::Add, *first)].into_iter().chain(rest).collect(),
            )
        }
        sum => sum,
    }
}

/// A printed digit becomes a constant, since it may be too large for the puzzle's base.
fn digit_of(symbol: Symbol) -> Expr {
    symbol.unknown().map_or_else(
        || Expr::Constant(symbol.digit(&[]).into()),
        |_| symbol.into(),
    )
}

/// Each digit times its place's value.
fn expanded(word: &Word, base: u8) -> Expr {
    if let Some(value) = word
        .is_literal()
        .then(|| word.value(base, sumsmith_model::NO_UNKNOWNS).whole())
        .flatten()
    {
        return Expr::Constant(value);
    }
    let term = |at: usize| match word.len() - 1 - at {
        0 => digit_of(word[at]),
        place => digit_of(word[at]).then(
            Op::Multiply,
            Expr::Constant(BigInt::from(base).pow(place as u32)),
        ),
    };
    Expr::chain(
        term(0),
        (1..word.len()).map(|at| (Op::Add, term(at))).collect(),
    )
}

/// Where the digits after a point start to repeat, and how many do.
struct Repeat {
    start: usize,
    length: usize,
}

/// The shortest start and period that give these digits, with the period written at least twice.
fn repeat_of(digits: &Word, span: Range<usize>) -> Result<Repeat, Fault> {
    let with_period = |length: usize| {
        let matching = digits
            .iter()
            .rev()
            .zip(digits.iter().rev().skip(length))
            .take_while(|(a, b)| a == b)
            .count();
        (matching >= length).then(|| Repeat {
            start: digits.len() - length - matching,
            length,
        })
    };
    (1..=digits.len() / 2)
        .filter_map(with_period)
        .min_by_key(|it| it.start + it.length)
        .ok_or_else(|| {
            Fault::new(span, "it is not clear which of these digits repeat")
                .help("write them twice, as in 0.ABAB...")
        })
}

//! Numbers with a decimal point or a base of their own, as ordinary arithmetic on their digits.

use std::ops::Range;

use num_bigint::BigInt;
use sumsmith_model::{
    Comparison, Constraint, Expr, Fault, LeadingZeros, NO_UNKNOWNS, Notation, Op, Symbol, Token,
    Word, message,
};

use crate::builder::{Builder, digit_of};
use crate::glyph::{Glyph, span_of};

/// A number as it is typed.
pub(crate) struct Numeral<'a> {
    /// With any point, and any `…` after digits that repeat.
    pub glyphs: &'a [Glyph],
    pub subscript: Option<u8>,
    /// It is part of an equation or condition, and so limits its digits; a question does not.
    pub binds: bool,
}

/// What a numeral comes to.
pub(crate) struct NumeralValue {
    pub expr: Expr,
    /// What being a number in its base says of its digits, where the puzzle's rules don't.
    pub bounds: Vec<Constraint>,
    /// How to write it, if it has a subscript or the expression would not show it.
    pub tokens: Option<Vec<Token>>,
    /// The expression is a sum of its digits that nobody would recognise.
    pub is_spelt_out: bool,
}

/// The digits of a numeral.
struct Parts {
    base: u8,
    whole: Word,
    fraction: Word,
    repeats: bool,
}

impl Numeral<'_> {
    pub fn read(&self, text: &str, builder: &mut Builder) -> Result<NumeralValue, Fault> {
        let parts = self.parts(text, builder)?;
        let is_in_own_base = parts.base != builder.puzzle.base();
        let mut expr = if is_in_own_base {
            builder.in_figures(&by_places(&parts.whole, parts.base))
        } else {
            parts.whole.clone().into()
        };
        if !parts.fraction.is_empty() {
            let terms = parts.fraction_terms(span_of(self.glyphs))?;
            expr = unlike_a_decimal(Expr::chain(expr, terms), builder);
        }
        let is_constant =
            self.subscript.is_none() && parts.whole.is_literal() && parts.fraction.is_empty();
        let is_spelt_out = is_in_own_base && !is_constant
            || !parts.fraction.is_empty() && expr.decimal().is_none();
        let mut bounds = Vec::new();
        if self.binds {
            self.record(&parts, builder);
            if is_in_own_base {
                bounds = parts.bounds(builder);
            }
        }
        let tokens = (is_spelt_out || self.subscript.is_some())
            .then(|| parts.tokens(is_in_own_base || self.subscript.is_some()));
        Ok(NumeralValue {
            expr,
            bounds,
            tokens,
            is_spelt_out,
        })
    }

    fn parts(&self, text: &str, builder: &mut Builder) -> Result<Parts, Fault> {
        let is_literal = !builder.puzzle.rules.digits_as_letters
            && self
                .glyphs
                .iter()
                .all(|glyph| glyph.is_digit() || glyph.is_sign(".…"));
        let base = match self.subscript {
            Some(base) => base,
            None if is_literal => builder.plain.numbers,
            None => builder.plain.words,
        };
        let (digits, repeats) = match self.glyphs {
            [digits @ .., last] if last.is_sign("…") => (digits, true),
            digits => (digits, false),
        };
        let (whole, fraction) = match digits.iter().position(|glyph| glyph.is_sign(".")) {
            Some(point) => (&digits[..point], &digits[point + 1..]),
            None => (digits, &[][..]),
        };
        let whole = if whole.is_empty() {
            Symbol::Digit(0).into()
        } else {
            builder.word_in(base, text, whole)?
        };
        Ok(Parts {
            base,
            whole,
            fraction: builder.word_in(base, text, fraction)?,
            repeats,
        })
    }

    /// Tells the builder how the letters were used.
    fn record(&self, parts: &Parts, builder: &mut Builder) {
        let is_long = parts.whole.len() + parts.fraction.len() > 1;
        let seen = &mut builder.subscripts;
        match self.subscript {
            Some(_) => seen.marked.extend(parts.unknowns()),
            None => seen.has_plain_word |= is_long && parts.unknowns().next().is_some(),
        }
        seen.greatest = seen.greatest.max(self.subscript);
        if parts.whole.len() == 1 {
            builder.usage.alone.extend(parts.whole.unknowns());
        }
        builder.usage.has_split_number |=
            !parts.fraction.is_empty() || is_long && parts.base != builder.puzzle.base();
    }
}

impl Parts {
    fn unknowns(&self) -> impl Iterator<Item = usize> {
        self.whole.unknowns().chain(self.fraction.unknowns())
    }

    /// What is added for the digits after the point. Each stands alone, since any of them may be 0.
    fn fraction_terms(&self, span: Range<usize>) -> Result<Vec<(Op, Expr)>, Fault> {
        let period = if self.repeats {
            period_of(&self.fraction, span)?
        } else {
            self.fraction.len()..self.fraction.len()
        };
        let power = |exponent: usize| BigInt::from(self.base).pow(exponent as u32);
        let mut terms = Vec::new();
        for (index, &symbol) in self.fraction[..period.start].iter().enumerate() {
            let place = Expr::Constant(power(index + 1));
            terms.push((Op::Add, one_digit(symbol).then(Op::Divide, place)));
        }
        if !period.is_empty() {
            let divisor = Expr::Constant(power(period.end) - power(period.start));
            let digits: Word = self.fraction[period].iter().copied().collect();
            terms.push((
                Op::Add,
                by_places(&digits, self.base).then(Op::Divide, divisor),
            ));
        }
        Ok(terms)
    }

    fn bounds(&self, builder: &Builder) -> Vec<Constraint> {
        let bound = |unknown: usize, comparison, bound: u8| {
            Constraint::Compare(
                digit_of(unknown),
                comparison,
                builder.constant(bound.into()),
            )
        };
        let mut bounds = Vec::new();
        if self.base < builder.puzzle.base() {
            for unknown in self.unknowns() {
                bounds.push(bound(unknown, Comparison::Less, self.base));
            }
        }
        if self.whole.len() > 1
            && builder.puzzle.rules.leading_zeros != LeadingZeros::Any
            && let Some(first) = self.whole[0].unknown()
        {
            bounds.push(bound(first, Comparison::Greater, 0));
        }
        bounds
    }

    fn tokens(&self, with_subscript: bool) -> Vec<Token> {
        const LOWERED: [&str; 10] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"];
        let mut tokens = Expr::from(&self.whole).tokens(Notation::Typed);
        if !self.fraction.is_empty() {
            tokens.push(Token::Sign("."));
            tokens.extend(self.fraction.iter().copied().map(Token::Symbol));
        }
        if self.repeats {
            tokens.push(Token::Sign("…"));
        }
        if with_subscript {
            if self.base >= 10 {
                tokens.push(Token::Sign(LOWERED[usize::from(self.base / 10)]));
            }
            tokens.push(Token::Sign(LOWERED[usize::from(self.base % 10)]));
        }
        tokens
    }
}

/// A sum of tenths and hundredths is written back with a point. Where a point would mean something
/// else, the sum gets a 0 in front, and so is written as a sum.
pub(crate) fn unlike_a_decimal(sum: Expr, builder: &Builder) -> Expr {
    let rules = builder.puzzle.rules;
    let misleads = (rules.base != 10 || rules.digits_as_letters) && sum.decimal().is_some();
    match sum {
        Expr::Chain(first, mut rest) if misleads => {
            rest.insert(0, (Op::Add, *first));
            Expr::chain(Expr::Constant(BigInt::ZERO), rest)
        }
        sum => sum,
    }
}

/// A printed digit becomes a constant, since it may be too large for the puzzle's base.
fn one_digit(symbol: Symbol) -> Expr {
    match symbol {
        Symbol::Digit(digit) => Expr::Constant(digit.into()),
        Symbol::Unknown(_) => symbol.into(),
    }
}

/// Each digit times its place's value.
fn by_places(word: &Word, base: u8) -> Expr {
    if word.is_literal()
        && let Some(value) = word.value(base, NO_UNKNOWNS).whole()
    {
        return Expr::Constant(value);
    }
    let term = |index: usize| match word.len() - 1 - index {
        0 => one_digit(word[index]),
        place => {
            let worth = Expr::Constant(BigInt::from(base).pow(place as u32));
            one_digit(word[index]).then(Op::Multiply, worth)
        }
    };
    Expr::chain(
        term(0),
        (1..word.len())
            .map(|index| (Op::Add, term(index)))
            .collect(),
    )
}

/// The first run of digits that repeats to the end, having been written at least twice.
fn period_of(digits: &Word, span: Range<usize>) -> Result<Range<usize>, Fault> {
    let with_length = |length: usize| {
        let earlier = digits.iter().rev().skip(length);
        let matching = digits
            .iter()
            .rev()
            .zip(earlier)
            .take_while(|(digit, earlier)| digit == earlier)
            .count();
        let end = digits.len() - matching;
        (matching >= length).then(|| end - length..end)
    };
    let periods = (1..=digits.len() / 2).filter_map(with_length);
    periods.min_by_key(|period| period.end).ok_or_else(|| {
        Fault::new(span, message!("read-unclear-period")).help(message!("read-write-period-twice"))
    })
}

//! Equations in whole numbers: `🍎 + 🍌🍌 = 18`, `□ + 27 = 63`, `18 ? 12 ? 4 = 54`.

use std::borrow::Cow;

use sumsmith_model::limits::NESTING;
use sumsmith_model::{Constraint, Expr, Op, Operator, Role, Sign, Symbol, Word};

use super::figures::Figures;
use super::token::{Piece, Token};
use super::unknowns::Unknowns;

/// Which words and shapes may stand for a number.
#[derive(Clone, Copy, Default)]
pub(super) struct Naming {
    /// Any word, even a single letter or one in capitals.
    pub any_word: bool,
    /// A word such as `Cat` or `apple`.
    pub ordinary_names: bool,
    /// Pictures, blanks and gaps for signs that are not yet on the board.
    pub new_shapes: bool,
    /// Beside other shapes, a box or a circle is one more picture and no blank.
    pub boxes_are_pictures: bool,
}

/// Reads formulas from the start of some tokens. Each method gives `None` if they start with no such thing.
pub(super) struct FormulaReader<'a, 'u> {
    pub rest: &'a [Token],
    pub unknowns: Cow<'u, Unknowns>,
    naming: Naming,
    depth: usize,
}

/// Whether a word is more likely a thing's name than digits in letters, as `abc` and `SEND` are.
fn is_ordinary_name(word: &str) -> bool {
    let mut letters = word.chars();
    let Some(first) = letters.next() else {
        return false;
    };
    if letters.as_str().is_empty() || !letters.all(char::is_lowercase) {
        return false;
    }
    let has_vowel = !word.is_ascii() || word.contains(['a', 'e', 'i', 'o', 'u']);
    first.is_uppercase()
        || word.chars().count() > 2 && has_vowel && word.chars().any(|letter| letter > 'f')
}

fn unknown(index: u16) -> Expr {
    Symbol::Unknown(index).into()
}

impl<'a, 'u> FormulaReader<'a, 'u> {
    /// It adds to a copy of the unknowns, which the caller keeps only if the formula is wanted.
    pub fn new(tokens: &'a [Token], unknowns: &'u Unknowns, naming: Naming) -> Self {
        Self {
            rest: tokens,
            unknowns: Cow::Borrowed(unknowns),
            naming,
            depth: 0,
        }
    }

    fn take(&mut self) -> Option<&'a Token> {
        let (first, rest) = self.rest.split_first()?;
        self.rest = rest;
        Some(first)
    }

    /// `a = b`, or a chain such as `a < b = c`.
    pub fn comparisons(&mut self) -> Option<Vec<Constraint>> {
        let mut left = self.expression()?;
        let mut constraints = Vec::new();
        while let Some(Token {
            piece: Piece::Compare(comparison),
            ..
        }) = self.rest.first()
        {
            self.take();
            let right = self.expression()?;
            constraints.push(Constraint::Compare(left, *comparison, right.clone()));
            left = right;
        }
        (!constraints.is_empty()).then_some(constraints)
    }

    pub fn expression(&mut self) -> Option<Expr> {
        let first = self.operand()?;
        let mut rest = Vec::new();
        while let Some(sign) = self.sign() {
            rest.push((sign, self.operand()?));
        }
        let given = |(sign, operand): &(Sign, Expr)| match sign {
            Sign::Given(op) => Some((*op, operand.clone())),
            Sign::Unknown(_) => None,
        };
        Some(match rest.iter().map(given).collect() {
            Some(all_given) => with_precedence(first, all_given),
            None => Expr::Signs(Box::new(first), rest),
        })
    }

    /// A sign, or a gap for one between two numbers.
    fn sign(&mut self) -> Option<Sign> {
        let [token, next, ..] = self.rest else {
            return None;
        };
        let is_operand_next = matches!(next.piece, Piece::Number(_) | Piece::Mark('('));
        let sign = match &token.piece {
            Piece::Sign(sign) => Sign::Given((*sign).into()),
            Piece::Mark(':') => Sign::Given(Op::Divide),
            Piece::Word(_)
                if token.is_word("x")
                    && !matches!(next.piece, Piece::Sign(_) | Piece::Compare(_)) =>
            {
                Sign::Given(Op::Multiply)
            }
            Piece::Blank | Piece::Box | Piece::Circle
                if self.naming.new_shapes && is_operand_next && !token.touches(next) =>
            {
                let gap = self
                    .unknowns
                    .to_mut()
                    .unnamed(Role::Sign, &token.span)
                    .ok()?;
                Sign::Unknown(Word::from(Symbol::Unknown(gap)))
            }
            _ => return None,
        };
        self.take();
        Some(sign)
    }

    fn operand(&mut self) -> Option<Expr> {
        self.depth += 1;
        if self.depth > NESTING {
            return None;
        }
        let token = self.take()?;
        let operand = match &token.piece {
            Piece::Sign(Operator::Subtract) => Expr::Negative(Box::new(self.operand()?)),
            Piece::Mark('(') => {
                let inner = self.expression()?;
                self.take().filter(|close| close.is_mark(")"))?;
                inner
            }
            Piece::Number(figures) => self.number_or_multiple(token, *figures)?,
            _ => self.pictures(token)?,
        };
        self.depth -= 1;
        match self.rest {
            [
                power,
                Token {
                    piece: Piece::Number(figures),
                    span,
                    ..
                },
                ..,
            ] if power.is_mark("^") => {
                self.rest = &self.rest[2..];
                Some(Expr::Power(
                    Box::new(operand),
                    Box::new(Expr::Constant(figures.value(span).ok()?.into())),
                ))
            }
            _ => Some(operand),
        }
    }

    /// `12`, or `2y` where letters are numbers.
    fn number_or_multiple(&mut self, token: &Token, figures: Figures) -> Option<Expr> {
        let value = Expr::Constant(figures.value(&token.span).ok()?.into());
        let Some(next) = self.rest.first().filter(|next| token.touches(next)) else {
            return Some(value);
        };
        match &next.piece {
            Piece::Word(word)
                if !next.is_word("x")
                    || self.unknowns.find(word).is_some()
                    || self.naming.any_word && self.ends_operand(1) =>
            {
                let next = self.take()?;
                Some(value.then(Op::Multiply, self.pictures(next)?))
            }
            // A box or a picture beside a figure is another digit of its number, and a comma or point may join two.
            Piece::Box | Piece::Circle | Piece::Picture(_) => None,
            Piece::Mark('.' | ',') if self.rest.get(1).is_some_and(|after| next.touches(after)) => {
                None
            }
            _ => Some(value),
        }
    }

    /// Whether the token at this index from here can't go on with an operand.
    fn ends_operand(&self, index: usize) -> bool {
        self.rest
            .get(index)
            .is_none_or(|token| matches!(token.piece, Piece::Sign(_) | Piece::Compare(_)))
    }

    /// One unknown. Equal pictures side by side are added.
    fn pictures(&mut self, token: &Token) -> Option<Expr> {
        let naming = self.naming;
        let name = match &token.piece {
            Piece::Word(word)
                if naming.any_word || naming.ordinary_names && is_ordinary_name(word) =>
            {
                word.as_str()
            }
            Piece::Picture(picture) if naming.new_shapes => picture,
            Piece::Box if naming.boxes_are_pictures => "□",
            Piece::Circle if naming.boxes_are_pictures => "○",
            Piece::Word(name) | Piece::Picture(name) => {
                return self.unknowns.find(name).map(unknown);
            }
            Piece::Blank | Piece::Box | Piece::Circle | Piece::Filler if naming.new_shapes => {
                let is_one_of_several = self.rest.first().is_some_and(|next| {
                    token.touches(next) && matches!(next.piece, Piece::Number(_) | Piece::Box)
                });
                return if is_one_of_several {
                    None
                } else {
                    self.unknowns
                        .to_mut()
                        .unnamed(Role::Number, &token.span)
                        .ok()
                        .map(unknown)
                };
            }
            _ => return None,
        };
        let one = unknown(self.unknowns.to_mut().named(name, &token.span).ok()?);
        let mut more = Vec::new();
        while !matches!(token.piece, Piece::Word(_))
            && self
                .rest
                .first()
                .is_some_and(|next| next.piece == token.piece)
        {
            self.take();
            more.push((Op::Add, one.clone()));
        }
        Some(Expr::chain(one, more))
    }
}

/// Multiplies and divides before it adds and subtracts.
fn with_precedence(first: Expr, rest: Vec<(Op, Expr)>) -> Expr {
    // Each term is its sign, its first factor, and its other factors.
    let mut terms = vec![(Op::Add, first, Vec::new())];
    for (op, operand) in rest {
        match terms.last_mut() {
            Some((_, _, factors)) if !op.is_additive() => factors.push((op, operand)),
            _ => terms.push((op, operand, Vec::new())),
        }
    }
    let mut terms: Vec<(Op, Expr)> = terms
        .into_iter()
        .map(|(sign, first, factors)| (sign, Expr::chain(first, factors)))
        .collect();
    let (_, first) = terms.remove(0);
    Expr::chain(first, terms)
}

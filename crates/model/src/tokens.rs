//! An expression as the signs and symbols that it is written with.

use num_bigint::BigInt;

use super::{Comparison, Constraint, Expr, Op, Property, Sign, Symbol, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// As it is typed and read back: `*`, `<=`, `'10'`.
    Typed,
    /// The same where all numbers are decimal, so that a constant needs no quotes.
    Decimal,
    /// As a book prints it: `×`, `≤`, `A²`.
    Printed,
}

impl Notation {
    pub(crate) fn without_quotes(self) -> Self {
        if self == Self::Typed {
            Self::Decimal
        } else {
            self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Symbol(Symbol),
    /// A decimal constant.
    Number(String),
    Sign(&'static str),
    /// An exponent in small digits.
    Raised(String),
    Space,
    /// A space at which no line should end.
    Glue,
}

struct Scribe {
    notation: Notation,
    tokens: Vec<Token>,
}

impl Expr {
    pub fn tokens(&self, notation: Notation) -> Vec<Token> {
        let mut scribe = Scribe {
            notation,
            tokens: Vec::new(),
        };
        scribe.expr(self);
        scribe.tokens
    }

    /// The parts of `A.BC`, if this is `A + B / '10' + C / '100'`. Only a puzzle in base 10 has such a sum.
    pub fn decimal(&self) -> Option<(&Word, Word)> {
        let Self::Chain(whole, rest) = self else {
            return None;
        };
        let digit = |((op, term), place): (&(Op, Self), u32)| {
            let Self::Chain(digit, divisor) = term else {
                return None;
            };
            let is_place = matches!(&divisor[..], [(Op::Divide, Self::Constant(it))] if *it == BigInt::from(10).pow(place));
            match &**digit {
                _ if *op != Op::Add || !is_place => None,
                Self::Word(word) if word.len() == 1 && !word.is_literal() => Some(word[0]),
                Self::Constant(value) => u8::try_from(value)
                    .ok()
                    .filter(|&it| it < 10)
                    .map(Symbol::Digit),
                _ => None,
            }
        };
        Some((
            whole.word()?,
            rest.iter().zip(1..).map(digit).collect::<Option<_>>()?,
        ))
    }

    fn binding(&self) -> u8 {
        match self {
            _ if self.decimal().is_some() => 4,
            Self::Chain(_, rest) => u8::from(!rest[0].0.is_additive()),
            Self::Negative(_) => 2,
            Self::Power(..) => 3,
            Self::Signs(..) => 0,
            Self::Word(_)
            | Self::Constant(_)
            | Self::Sqrt(_)
            | Self::Factorial(_)
            | Self::Call(..) => 4,
        }
    }

    /// In small digits, if it is a plain number.
    fn raised(&self) -> Option<String> {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let small = |digit: u8| RAISED.get(usize::from(digit));
        match self {
            Self::Word(word) if word.is_literal() => {
                word.iter().map(|it| small(it.digit(&[]))).collect()
            }
            Self::Constant(value) => value
                .to_string()
                .bytes()
                .map(|it| small(it.wrapping_sub(b'0')))
                .collect(),
            _ => None,
        }
    }
}

impl Constraint {
    pub fn tokens(&self, notation: Notation) -> Vec<Token> {
        let mut scribe = Scribe {
            notation,
            tokens: Vec::with_capacity(32),
        };
        match (self, notation) {
            (Self::Compare(left, comparison, right), _) => {
                scribe.expr(left);
                scribe.between(comparison.sign(), comparison.printed());
                scribe.expr(right);
            }
            (Self::Is(property, subject), Notation::Typed | Notation::Decimal) => {
                scribe.tokens.push(Token::Sign(property.name()));
                scribe.operand(subject, u8::MAX);
            }
            (Self::Any(alternatives), _) => {
                for (index, parts) in alternatives.iter().enumerate() {
                    if index > 0 {
                        scribe.between("or", "or");
                    }
                    scribe.all_of(parts);
                }
            }
            (Self::Is(property, subject), Notation::Printed) => {
                scribe.expr(subject);
                scribe
                    .tokens
                    .extend([Token::Space, Token::Sign(property.printed())]);
            }
        }
        scribe.tokens
    }
}

impl Scribe {
    fn sign(&mut self, typed: &'static str, printed: &'static str) {
        self.tokens
            .push(Token::Sign(if self.notation == Notation::Printed {
                printed
            } else {
                typed
            }));
    }

    fn between(&mut self, typed: &'static str, printed: &'static str) {
        self.tokens.push(Token::Space);
        self.sign(typed, printed);
        self.tokens.push(Token::Glue);
    }

    fn expr(&mut self, expr: &Expr) {
        if let Some((whole, fraction)) = expr.decimal() {
            self.tokens.extend(whole.iter().copied().map(Token::Symbol));
            self.sign(".", ".");
            return self
                .tokens
                .extend(fraction.iter().copied().map(Token::Symbol));
        }
        match expr {
            Expr::Word(word) => self.tokens.extend(word.iter().copied().map(Token::Symbol)),
            Expr::Constant(value) if self.notation == Notation::Typed => {
                self.tokens.extend([
                    Token::Sign("'"),
                    Token::Number(value.to_string()),
                    Token::Sign("'"),
                ]);
            }
            Expr::Constant(value) => self.tokens.push(Token::Number(value.to_string())),
            Expr::Negative(inner) => {
                self.sign("-", "−");
                self.operand(inner, 2);
            }
            Expr::Chain(first, rest) => {
                self.operand(first, expr.binding());
                for (op, term) in rest {
                    self.between(op.sign(), op.printed());
                    self.operand(term, expr.binding() + 1);
                }
            }
            Expr::Power(base, exponent) => {
                self.operand(base, 4);
                match exponent
                    .raised()
                    .filter(|_| self.notation == Notation::Printed)
                {
                    Some(small) => self.tokens.push(Token::Raised(small)),
                    None => {
                        self.between("^", "^");
                        self.operand(exponent, 2);
                    }
                }
            }
            Expr::Factorial(inner) => {
                // After a longer word, a last `!` would be read back as an exclamation.
                let is_bare = inner
                    .word()
                    .is_some_and(|word| word.len() == 1 || self.notation == Notation::Printed);
                self.operand(inner, if is_bare { 0 } else { u8::MAX });
                self.sign("!", "!");
            }
            Expr::Call(function, arguments) => {
                self.tokens
                    .extend([Token::Sign(function.name()), Token::Sign("(")]);
                for (index, argument) in arguments.iter().enumerate() {
                    if index > 0 {
                        self.tokens.extend([Token::Sign(","), Token::Space]);
                    }
                    self.expr(argument);
                }
                self.tokens.push(Token::Sign(")"));
            }
            Expr::Signs(first, rest) => {
                self.operand(first, 2);
                for (sign, operand) in rest {
                    match sign {
                        Sign::Given(op) => self.between(op.sign(), op.printed()),
                        Sign::Unknown(word) => {
                            self.tokens
                                .extend([Token::Space, Token::Symbol(word[0]), Token::Glue])
                        }
                    }
                    self.operand(operand, 2);
                }
            }
            Expr::Sqrt(inner) => {
                self.sign("sqrt", "√");
                self.operand(inner, u8::MAX);
            }
        }
    }

    /// One alternative. Several constraints stand in brackets, since `and` alone would end the `or`.
    fn all_of(&mut self, parts: &[Constraint]) {
        if let [only] = parts {
            return self.tokens.extend(only.tokens(self.notation));
        }
        self.tokens.push(Token::Sign("("));
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                self.between("and", "and");
            }
            self.tokens.extend(part.tokens(self.notation));
        }
        self.tokens.push(Token::Sign(")"));
    }

    /// In brackets, unless it binds as tightly as this.
    fn operand(&mut self, expr: &Expr, least_binding: u8) {
        let is_bracketed = expr.binding() < least_binding;
        self.tokens.extend(is_bracketed.then_some(Token::Sign("(")));
        self.expr(expr);
        self.tokens.extend(is_bracketed.then_some(Token::Sign(")")));
    }
}

impl Op {
    pub fn printed(self) -> &'static str {
        match self {
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
            Self::Add | Self::Quotient | Self::Remainder => self.sign(),
        }
    }
}

impl Comparison {
    pub fn printed(self) -> &'static str {
        match self {
            Self::NotEqual => "≠",
            Self::AtMost => "≤",
            Self::AtLeast => "≥",
            Self::Equal | Self::Less | Self::Greater => self.sign(),
        }
    }
}

impl Property {
    fn printed(self) -> &'static str {
        match self {
            Self::Prime => "is prime",
            Self::Square => "is a square",
            Self::Cube => "is a cube",
            Self::Triangular => "is a triangular number",
            Self::Even => "is even",
            Self::Odd => "is odd",
        }
    }
}

//! An expression as the signs and symbols that it is written with.

use num_bigint::BigInt;

use super::{Comparison, Constraint, Expr, Op, Sign, Symbol, Word};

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

/// How tightly an expression holds together, and so where it needs brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Sum,
    Product,
    Negation,
    Power,
    Atom,
    /// Nothing binds this tightly, so to ask for it is to ask for brackets.
    Brackets,
}

struct TokenWriter {
    notation: Notation,
    tokens: Vec<Token>,
}

impl Expr {
    pub fn tokens(&self, notation: Notation) -> Vec<Token> {
        let mut writer = TokenWriter {
            notation,
            tokens: Vec::new(),
        };
        writer.expr(self);
        writer.tokens
    }

    /// The parts of `A.BC`, if this is `A + B / '10' + C / '100'`. Only a puzzle in base 10 has such a sum.
    pub fn decimal(&self) -> Option<(&Word, Word)> {
        let Self::Chain(whole, rest) = self else {
            return None;
        };
        let mut fraction = Word::default();
        for ((op, term), place) in rest.iter().zip(1..) {
            if *op != Op::Add {
                return None;
            }
            fraction.0.push(term.digit_at_place(place)?);
        }
        Some((whole.word()?, fraction))
    }

    /// The `B` of `B / '100'`, for the place 2.
    fn digit_at_place(&self, place: u32) -> Option<Symbol> {
        let Self::Chain(digit, divisor) = self else {
            return None;
        };
        let [(Op::Divide, Self::Constant(divisor))] = &divisor[..] else {
            return None;
        };
        if *divisor != BigInt::from(10).pow(place) {
            return None;
        }
        match &**digit {
            Self::Word(word) if word.len() == 1 && !word.is_literal() => Some(word[0]),
            Self::Constant(value) => match u8::try_from(value) {
                Ok(digit @ ..10) => Some(Symbol::Digit(digit)),
                _ => None,
            },
            _ => None,
        }
    }

    fn binding(&self) -> Binding {
        match self {
            _ if self.decimal().is_some() => Binding::Atom,
            Self::Chain(_, rest) if rest[0].0.is_additive() => Binding::Sum,
            Self::Signs(..) => Binding::Sum,
            Self::Chain(..) => Binding::Product,
            Self::Negative(_) => Binding::Negation,
            Self::Power(..) => Binding::Power,
            Self::Word(_)
            | Self::Constant(_)
            | Self::Sqrt(_)
            | Self::Factorial(_)
            | Self::Call(..) => Binding::Atom,
        }
    }

    /// In small digits, if it is a plain number.
    fn raised(&self) -> Option<String> {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let small = |digit: u8| RAISED.get(usize::from(digit));
        match self {
            Self::Word(word) if word.is_literal() => {
                word.iter().map(|symbol| small(symbol.digit(&[]))).collect()
            }
            Self::Constant(value) => value
                .to_string()
                .bytes()
                .map(|figure| small(figure.wrapping_sub(b'0')))
                .collect(),
            _ => None,
        }
    }
}

impl Constraint {
    pub fn tokens(&self, notation: Notation) -> Vec<Token> {
        let mut writer = TokenWriter {
            notation,
            tokens: Vec::with_capacity(32),
        };
        match (self, notation) {
            (Self::Compare(left, comparison, right), _) => {
                writer.expr(left);
                writer.between(comparison.sign(), comparison.printed());
                writer.expr(right);
            }
            (Self::Is(property, subject), _) => {
                writer.tokens.push(Token::Sign(property.name()));
                writer.operand(subject, Binding::Brackets);
            }
            (Self::Any(alternatives), _) => {
                for (index, parts) in alternatives.iter().enumerate() {
                    if index > 0 {
                        writer.between("or", "or");
                    }
                    writer.all_of(parts);
                }
            }
        }
        writer.tokens
    }
}

impl TokenWriter {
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
                self.operand(inner, Binding::Negation);
            }
            Expr::Chain(first, rest) => {
                self.operand(first, expr.binding());
                for (op, term) in rest {
                    self.between(op.sign(), op.printed());
                    self.operand(
                        term,
                        if op.is_additive() {
                            Binding::Product
                        } else {
                            Binding::Negation
                        },
                    );
                }
            }
            Expr::Power(base, exponent) => {
                self.operand(base, Binding::Atom);
                match exponent.raised() {
                    Some(small) if self.notation == Notation::Printed => {
                        self.tokens.push(Token::Raised(small))
                    }
                    _ => {
                        self.between("^", "^");
                        self.operand(exponent, Binding::Negation);
                    }
                }
            }
            Expr::Factorial(inner) => {
                // After a longer word, a last `!` would be read back as an exclamation.
                let is_bare = inner
                    .word()
                    .is_some_and(|word| word.len() == 1 || self.notation == Notation::Printed);
                self.operand(
                    inner,
                    if is_bare {
                        Binding::Sum
                    } else {
                        Binding::Brackets
                    },
                );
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
                self.operand(first, Binding::Negation);
                for (sign, operand) in rest {
                    match sign {
                        Sign::Given(op) => self.between(op.sign(), op.printed()),
                        Sign::Unknown(word) => {
                            self.tokens
                                .extend([Token::Space, Token::Symbol(word[0]), Token::Glue])
                        }
                    }
                    self.operand(operand, Binding::Negation);
                }
            }
            Expr::Sqrt(inner) => {
                self.sign("sqrt", "√");
                self.operand(inner, Binding::Brackets);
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
    fn operand(&mut self, expr: &Expr, least_binding: Binding) {
        if expr.binding() >= least_binding {
            return self.expr(expr);
        }
        self.tokens.push(Token::Sign("("));
        self.expr(expr);
        self.tokens.push(Token::Sign(")"));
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

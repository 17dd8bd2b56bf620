//! Expressions, and the equations and conditions made of them.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::{Function, Symbol, Word};

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Word(Word),
    /// A quoted number, decimal in every base.
    Constant(BigInt),
    Negative(Box<Expr>),
    /// Operators of one precedence, applied left to right. Flat, so that a long sum is not deep.
    Chain(Box<Expr>, Vec<(Op, Expr)>),
    Power(Box<Expr>, Box<Expr>),
    /// Has a value only where the root is exact.
    Sqrt(Box<Expr>),
    /// Has a value only for a whole number from 0.
    Factorial(Box<Expr>),
    Call(Function, Vec<Expr>),
    /// Operands with signs between them that may be unknown, worked with the usual precedence.
    Signs(Box<Expr>, Vec<(Sign, Expr)>),
}

/// What stands between two numbers of a puzzle that asks for signs.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Given(Op),
    /// A word of one unknown, whose role is `Sign`.
    Unknown(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    /// Rational division.
    Divide,
    /// Division rounded down.
    Quotient,
    /// What `Quotient` leaves; it has the divisor's sign.
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Prime,
    Square,
    Cube,
    Triangular,
    Even,
    Odd,
}

/// An equation or a condition.
#[derive(Clone, Debug, PartialEq)]
pub enum Constraint {
    Compare(Expr, Comparison, Expr),
    Is(Property, Expr),
    /// `or`: it holds if all the constraints of at least one alternative do.
    Any(Vec<Vec<Constraint>>),
}

impl Op {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Quotient => "//",
            Self::Remainder => "%",
        }
    }

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }
}

impl Comparison {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }

    /// Whether it holds when the left side compares with the right in this way.
    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Property {
    pub const ALL: [Self; 6] = [
        Self::Prime,
        Self::Square,
        Self::Cube,
        Self::Triangular,
        Self::Even,
        Self::Odd,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Prime => "prime",
            Self::Square => "square",
            Self::Cube => "cube",
            Self::Triangular => "triangular",
            Self::Even => "even",
            Self::Odd => "odd",
        }
    }
}

impl Expr {
    /// `first`, then each operator in turn. They must be of one precedence.
    pub fn chain(first: Self, rest: Vec<(Op, Self)>) -> Self {
        if rest.is_empty() {
            first
        } else {
            Self::Chain(Box::new(first), rest)
        }
    }

    pub fn then(self, op: Op, other: impl Into<Self>) -> Self {
        Self::chain(self, vec![(op, other.into())])
    }

    pub fn word(&self) -> Option<&Word> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Visits the words from left to right.
    pub fn each_word<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
        match self {
            Self::Word(word) => visit(word),
            Self::Constant(_) => {}
            Self::Negative(inner) | Self::Sqrt(inner) | Self::Factorial(inner) => {
                inner.each_word(visit)
            }
            Self::Chain(first, rest) => {
                first.each_word(visit);
                for (_, term) in rest {
                    term.each_word(visit);
                }
            }
            Self::Power(base, exponent) => {
                base.each_word(visit);
                exponent.each_word(visit);
            }
            Self::Call(_, arguments) => {
                for argument in arguments {
                    argument.each_word(visit);
                }
            }
            Self::Signs(first, rest) => {
                first.each_word(visit);
                for (sign, operand) in rest {
                    if let Sign::Unknown(word) = sign {
                        visit(word);
                    }
                    operand.each_word(visit);
                }
            }
        }
    }

    /// Whether it holds no letter or blank.
    pub fn is_literal(&self) -> bool {
        let mut literal = true;
        self.each_word(&mut |word| literal &= word.is_literal());
        literal
    }

    /// The words of a plain sum or difference, each with `Add` or `Subtract`.
    pub fn signed_words(&self) -> Option<Vec<(Op, &Word)>> {
        match self {
            Self::Word(word) => Some(vec![(Op::Add, word)]),
            Self::Chain(first, rest) => {
                let mut words = vec![(Op::Add, first.word()?)];
                for (op, term) in rest {
                    if !op.is_additive() {
                        return None;
                    }
                    words.push((*op, term.word()?));
                }
                Some(words)
            }
            _ => None,
        }
    }

    /// The two words of `A * B`, or of whatever other operator is asked for.
    pub fn two_words(&self, wanted: Op) -> Option<(&Word, &Word)> {
        match self {
            Self::Chain(first, rest) if rest.len() == 1 && rest[0].0 == wanted => {
                first.word().zip(rest[0].1.word())
            }
            _ => None,
        }
    }
}

impl From<Word> for Expr {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

impl From<&Word> for Expr {
    fn from(word: &Word) -> Self {
        Self::Word(word.clone())
    }
}

impl From<Symbol> for Expr {
    fn from(symbol: Symbol) -> Self {
        Self::Word(symbol.into())
    }
}

impl Constraint {
    pub fn equal(left: impl Into<Expr>, right: impl Into<Expr>) -> Self {
        Self::Compare(left.into(), Comparison::Equal, right.into())
    }

    /// The two sides of an equation.
    pub fn sides(&self) -> Option<(&Expr, &Expr)> {
        match self {
            Self::Compare(left, Comparison::Equal, right) => Some((left, right)),
            _ => None,
        }
    }

    pub fn each_word<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
        match self {
            Self::Compare(left, _, right) => {
                left.each_word(visit);
                right.each_word(visit);
            }
            Self::Is(_, subject) => subject.each_word(visit),
            Self::Any(alternatives) => {
                for part in alternatives.iter().flatten() {
                    part.each_word(visit);
                }
            }
        }
    }

    /// Its unknowns, each once, in rising order.
    pub fn unknowns(&self) -> Vec<usize> {
        let mut unknowns = Vec::new();
        self.each_word(&mut |word| unknowns.extend(word.unknowns()));
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns
    }

    /// The unknown and its digit, if this says no more than `E = 4`.
    pub fn given(&self) -> Option<(usize, u8)> {
        let (left, right) = self.sides()?;
        let digit = |side: &Expr| match side {
            Expr::Word(word) if word.len() == 1 && word.is_literal() => Some(word[0].digit(&[])),
            Expr::Constant(value) => u8::try_from(value).ok().filter(|&digit| digit < 36),
            _ => None,
        };
        let unknown = |side: &Expr| side.word().filter(|word| word.len() == 1)?[0].unknown();
        unknown(left)
            .zip(digit(right))
            .or_else(|| unknown(right).zip(digit(left)))
    }

    /// The condition that an unknown has this digit.
    pub fn give(unknown: usize, digit: u8) -> Self {
        let value = if digit < 10 {
            Symbol::Digit(digit).into()
        } else {
            Expr::Constant(digit.into())
        };
        Self::equal(Symbol::Unknown(unknown as u16), value)
    }
}

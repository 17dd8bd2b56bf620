//! Parses the expressions of the one-line language.

use std::ops::Range;

use sumsmith_model::limits::PUZZLE_BYTES;
use sumsmith_model::{Expr, Fault, Function, Joint, Message, Op, Property, message};

use super::lexer::Lexeme;
use super::parser::{Parser, Spelling};
use crate::builder::NAME_SYMBOLS;
use crate::glyph::Glyph;
use crate::numeral::{Numeral, unlike_a_decimal};

impl Parser<'_> {
    pub fn whole_expression(&mut self) -> Result<Expr, Fault> {
        let expr = self.sum()?;
        if self.peek().is_some() {
            return Err(self.stray());
        }
        Ok(expr)
    }

    pub fn sum(&mut self) -> Result<Expr, Fault> {
        let sum = self.chain(Op::is_additive, Self::product)?;
        Ok(unlike_a_decimal(sum, self.builder))
    }

    fn product(&mut self) -> Result<Expr, Fault> {
        self.chain(|op| !op.is_additive(), Self::unary)
    }

    fn chain(
        &mut self,
        joins: fn(Op) -> bool,
        operand: fn(&mut Self) -> Result<Expr, Fault>,
    ) -> Result<Expr, Fault> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(&Lexeme::Op(op)) = self.peek()
            && joins(op)
        {
            self.position += 1;
            rest.push((op, operand(self)?));
        }
        Ok(Expr::chain(first, rest))
    }

    fn unary(&mut self) -> Result<Expr, Fault> {
        if self.eat(&Lexeme::Op(Op::Subtract)) {
            return Ok(Expr::Negative(self.nested(Self::unary)?.into()));
        }
        let mut base = self.atom()?;
        if self.eat(&Lexeme::Factorial) {
            base = Expr::Factorial(base.into());
        }
        let exponent = match self.peek() {
            Some(Lexeme::Power) => {
                self.position += 1;
                self.nested(Self::unary)?
            }
            Some(&Lexeme::Superscript(value)) => {
                self.position += 1;
                Expr::Constant(value.into())
            }
            _ => return Ok(base),
        };
        Ok(Expr::Power(base.into(), exponent.into()))
    }

    pub fn atom(&mut self) -> Result<Expr, Fault> {
        let span = self.span();
        match self.peek() {
            Some(Lexeme::Root) => self.root(),
            Some(Lexeme::Word(_)) if self.is_call() => self.call(),
            Some(Lexeme::Word(_)) if self.is_mixed_number() => self.mixed_number(),
            Some(Lexeme::Word(_)) => self.number(),
            Some(Lexeme::Constant(value)) => {
                let constant = Expr::Constant(value.clone());
                self.seen
                    .spellings
                    .push((self.position, Spelling::Usual(constant.clone())));
                self.position += 1;
                Ok(constant)
            }
            Some(Lexeme::Open) => {
                self.position += 1;
                let inner = self.nested(Self::sum)?;
                self.close(span)?;
                Ok(inner)
            }
            _ => Err(self.missing()),
        }
    }

    /// A word with any subscript, or a name that stands for a number.
    fn number(&mut self) -> Result<Expr, Fault> {
        let start = self.position;
        let Some(Lexeme::Word(glyphs)) = self.peek() else {
            return Err(self.missing());
        };
        let glyphs: Vec<Glyph> = glyphs.clone();
        self.position += 1;
        if self.builder.has_names()
            && let Some(number) = self.builder.named(self.typed(start))
        {
            self.names_used += 1;
            if self.names_used * NAME_SYMBOLS > PUZZLE_BYTES {
                return Err(Fault::limit(
                    self.span(),
                    message!("read-puzzle-too-long", mebibytes = PUZZLE_BYTES >> 20),
                ));
            }
            self.seen
                .spellings
                .push((start, Spelling::Usual(number.clone())));
            return Ok(number.clone());
        }
        let mut subscript = None;
        if let Some(&Lexeme::Subscript(base)) = self.peek() {
            subscript = Some(base);
            self.position += 1;
        }
        let numeral = Numeral {
            glyphs: &glyphs,
            subscript,
            binds: self.binds,
        };
        let value = numeral.read(self.text, self.builder)?;
        let seen = &mut self.seen;
        value
            .expr
            .each_word(&mut |word| seen.typed.extend(word.unknowns()));
        seen.has_long_word |= glyphs.len() > 1 && !value.expr.is_literal();
        seen.bounds.extend(value.bounds);
        seen.is_spelt_out |= value.is_spelt_out;
        let spelling = match value.tokens {
            Some(tokens) => Spelling::Tokens(tokens),
            None => Spelling::Usual(value.expr.clone()),
        };
        seen.spellings.push((start, spelling));
        Ok(value.expr)
    }

    /// Whether `3 1/2` comes next.
    fn is_mixed_number(&self) -> bool {
        let is_literal = |distance| matches!(self.ahead(distance), Some(word @ Lexeme::Word(_)) if word.is_literal());
        is_literal(0) && is_literal(1) && is_literal(3) && self.typed(self.position + 2) == "/"
    }

    fn mixed_number(&mut self) -> Result<Expr, Fault> {
        let whole = self.number()?;
        let above = self.number()?;
        self.position += 1;
        let below = self.number()?;
        Ok(whole.then(Op::Add, above.then(Op::Divide, below)))
    }

    fn root(&mut self) -> Result<Expr, Fault> {
        self.position += 1;
        Ok(Expr::Sqrt(self.nested(Self::atom)?.into()))
    }

    /// Whether a bracket round a number follows the next word.
    pub fn is_call(&self) -> bool {
        self.ahead(1) == Some(&Lexeme::Open) && !self.opens_conditions(1)
    }

    /// The property that the next word names.
    pub fn property(&self) -> Option<Property> {
        let word = self.peek()?;
        Property::ALL
            .into_iter()
            .find(|property| word.spells(property.name()))
    }

    fn call(&mut self) -> Result<Expr, Fault> {
        let span = self.span();
        let is_named = |name: &str| self.peek().is_some_and(|word| word.spells(name));
        if is_named("sqrt") {
            return self.root();
        }
        if self.property().is_some() {
            return Err(Fault::new(span, message!("read-condition-has-no-value"))
                .help(message!("read-put-it-on-its-own")));
        }
        let functions = Function::all(self.builder.puzzle.base());
        let Some(function) = functions
            .into_iter()
            .find(|function| is_named(function.name()))
        else {
            return Err(not_a_function(span, &functions));
        };
        self.position += 1;
        let open = self.span();
        self.position += 1;
        let mut arguments = vec![self.nested(Self::sum)?];
        while self.eat(&Lexeme::Comma) {
            arguments.push(self.nested(Self::sum)?);
        }
        self.close(open)?;
        let name = function.name();
        if function.takes_several() && arguments.len() == 1 {
            return Err(Fault::new(
                span,
                message!("read-function-takes-several", name = name),
            ));
        }
        if !function.takes_several() && arguments.len() > 1 {
            return Err(Fault::new(
                span,
                message!("read-function-takes-one", name = name),
            ));
        }
        Ok(Expr::Call(function, arguments))
    }
}

fn not_a_function(span: Range<usize>, functions: &[Function]) -> Fault {
    let names = functions
        .iter()
        .map(|function| function.name())
        .chain(["sqrt"]);
    let advice = Message::advice([
        message!(
            "read-expected-one-of",
            names = Message::list(Joint::Or, names)
        ),
        message!("read-to-multiply"),
    ]);
    Fault::new(span, message!("read-not-a-function")).help(advice)
}

//! The one-line language: equations and conditions.

use std::ops::Range;

use super::builder::Builder;
use super::glyph::{Glyph, span_of, trim};
use super::numeral::{Numeral, unlike_a_decimal};
use super::token::{Lexeme, Token, has_points, tokens};
use sumsmith_model::interval::Interval;
use sumsmith_model::limits::NESTING;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Constraint, Expr, Op, Property, Symbol};
use sumsmith_model::{Fault, Message, Setting};

/// Reads equations and conditions into the puzzle.
pub fn statements(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<(), Fault> {
    let glyphs = trim(glyphs);
    let Some((mark, before)) = glyphs
        .split_last()
        .filter(|(mark, _)| !builder.is_named_blank(text, mark))
    else {
        return parse(text, glyphs, builder);
    };
    let is_punctuation = match last_mark(before, mark) {
        LastMark::Meant => false,
        LastMark::Punctuation => true,
        LastMark::InDoubt { is_likely_blank } => {
            match (
                has_room(text, before, builder),
                has_room(text, glyphs, builder),
            ) {
                (true, false) => true,
                (false, true) => false,
                _ if is_likely_blank => false,
                _ => {
                    let said = Message::from(format!(
                        "the last `{}` was read as punctuation",
                        mark.char()
                    ));
                    builder.note(said.then(Setting::Blank.to(mark.char()) + " makes it a blank"));
                    true
                }
            }
        }
    };
    parse(text, if is_punctuation { before } else { glyphs }, builder)
}

/// What the last character of a text is.
enum LastMark {
    /// Part of the puzzle.
    Meant,
    Punctuation,
    /// Punctuation or a blank.
    InDoubt {
        is_likely_blank: bool,
    },
}

fn last_mark(before: &[Glyph], mark: &Glyph) -> LastMark {
    let Some(previous) = before
        .last()
        .filter(|it| mark.is_sign(".?!") && !it.is_white())
    else {
        return LastMark::Meant;
    };
    let is_alone = !before.iter().any(|glyph| glyph.kind == mark.kind);
    let word = before
        .iter()
        .rev()
        .take_while(|glyph| glyph.is_symbol() || glyph.is_sign("□"))
        .count();
    match mark.char() {
        '!' if is_alone && word > 1 => LastMark::Punctuation,
        '!' => LastMark::Meant,
        '.' if word > 0 && has_points(before) => LastMark::Punctuation,
        _ if !is_alone => LastMark::Meant,
        _ if previous.is_sign(")'!²³") || previous.subscript().is_some() => LastMark::Punctuation,
        '?' if word > 0 => LastMark::InDoubt {
            is_likely_blank: !previous.is_letter(),
        },
        _ if word > 0 => LastMark::InDoubt {
            is_likely_blank: false,
        },
        _ => LastMark::Meant,
    }
}

/// Whether these read as statements whose sides can be of one size.
fn has_room(text: &str, glyphs: &[Glyph], builder: &Builder) -> bool {
    let mut trial = builder.scratch();
    parse(text, glyphs, &mut trial).is_ok() && {
        let (puzzle, domains) = (&trial.puzzle, trial.puzzle.domains());
        puzzle
            .statements
            .iter()
            .all(|it| Interval::allows(it, puzzle.base(), &domains))
    }
}

fn parse(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<(), Fault> {
    let mut parser = Parser::new(text, glyphs, builder)?;
    loop {
        while parser.eat(&Lexeme::And) {}
        if parser.peek().is_none() {
            return Ok(());
        }
        parser.statement()?;
        if parser.peek().is_some_and(|next| *next != Lexeme::And) {
            return Err(parser.stray());
        }
    }
}

/// Reads what is asked for, or is to be made greatest. That says nothing about the digits.
pub fn expression(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Expr, Fault> {
    whole_expression(Parser {
        binds: false,
        ..Parser::new(text, glyphs, builder)?
    })
}

/// Reads what a condition in words is about.
pub fn subject(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Expr, Fault> {
    whole_expression(Parser::new(text, glyphs, builder)?)
}

fn whole_expression(mut parser: Parser) -> Result<Expr, Fault> {
    let expr = parser.sum()?;
    if parser.peek().is_some() {
        Err(parser.stray())
    } else {
        Ok(expr)
    }
}

/// Turns the `where` of `where M = 1`, and the brackets of `(M = 1)`, into `And`.
fn unwrap_conditions(mut tokens: Vec<Token>) -> Vec<Token> {
    let (mut opens, mut compared) = (Vec::new(), false);
    for at in 0..tokens.len() {
        let next = tokens.get(at + 1).map(|token| &token.lexeme);
        let opens_clause = ["where", "given", "with", "if", "that"]
            .iter()
            .any(|word| tokens[at].spells(word))
            && matches!(next, Some(Lexeme::Word(_)))
            && !matches!(
                tokens[at.saturating_sub(1)].lexeme,
                Lexeme::Op(_) | Lexeme::Compare(_)
            );
        let ends_line = matches!(next, None | Some(Lexeme::And | Lexeme::Newline));
        match tokens[at].lexeme {
            Lexeme::Word(_) if compared && opens_clause => tokens[at].lexeme = Lexeme::And,
            Lexeme::Open => opens.push((at, false)),
            Lexeme::Compare(_) => match &mut opens[..] {
                [(_, holds)] => *holds = compared,
                _ => compared = true,
            },
            Lexeme::Close => {
                if let Some((open, true)) = opens.pop().filter(|_| ends_line) {
                    (tokens[open].lexeme, tokens[at].lexeme) = (Lexeme::And, Lexeme::And);
                }
            }
            _ => {}
        }
    }
    tokens
}

/// Turns each line end into `And`, or drops it where an equation is only wrapped.
fn unwrap_lines(tokens: Vec<Token>) -> Vec<Token> {
    let is_compare = |token: &Token| matches!(token.lexeme, Lexeme::Compare(_));
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut compared = false;
    for line in tokens
        .split(|token| token.lexeme == Lexeme::Newline)
        .filter(|line| !line.is_empty())
    {
        if let Some(last) = joined.last() {
            let hanging = matches!(
                last.lexeme,
                Lexeme::Op(_) | Lexeme::Compare(_) | Lexeme::Power | Lexeme::Open
            );
            let leading = match line[0].lexeme {
                Lexeme::Op(_) => !compared || !line.iter().any(is_compare),
                Lexeme::Compare(_) | Lexeme::Close | Lexeme::Power => true,
                _ => false,
            };
            if !hanging && !leading {
                joined.push(Token {
                    lexeme: Lexeme::And,
                    span: last.span.end..last.span.end,
                });
                compared = false;
            }
        }
        compared |= line.iter().any(is_compare);
        joined.extend_from_slice(line);
    }
    joined
}

struct Parser<'a> {
    text: &'a str,
    builder: &'a mut Builder,
    tokens: Vec<Token>,
    at: usize,
    end: usize,
    depth: usize,
    /// What is read must hold.
    binds: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, glyphs: &[Glyph], builder: &'a mut Builder) -> Result<Self, Fault> {
        let glyphs = trim(glyphs);
        let tokens = unwrap_lines(unwrap_conditions(tokens(text, glyphs, builder)?));
        Ok(Self {
            text,
            builder,
            tokens,
            at: 0,
            end: span_of(glyphs).end,
            depth: 0,
            binds: true,
        })
    }

    fn peek(&self) -> Option<&Lexeme> {
        self.tokens.get(self.at).map(|token| &token.lexeme)
    }

    fn eat(&mut self, lexeme: &Lexeme) -> bool {
        let found = self.peek() == Some(lexeme);
        self.at += usize::from(found);
        found
    }

    fn span(&self) -> Range<usize> {
        self.tokens
            .get(self.at)
            .map_or(self.end..self.end, |token| token.span.clone())
    }

    fn quoted(&self, at: usize) -> String {
        format!("`{}`", clipped(&self.text[self.tokens[at].span.clone()]))
    }

    /// The fault of a token that stands where an operator or the end is due.
    fn stray(&self) -> Fault {
        match self.peek() {
            Some(Lexeme::Close) => Fault::new(self.span(), "this bracket closes nothing")
                .help("remove it, or open it earlier"),
            Some(Lexeme::Compare(_) | Lexeme::And) => {
                Fault::new(self.span(), "only a word or an expression can stand here")
            }
            _ => Fault::new(
                self.span(),
                format!(
                    "{} follows {} with no operator between them",
                    self.quoted(self.at),
                    self.quoted(self.at - 1)
                ),
            )
            .help("expected one of + - * / = before this"),
        }
    }

    fn property(&self) -> Option<Property> {
        let token = self.tokens.get(self.at)?;
        Property::ALL
            .into_iter()
            .find(|property| token.spells(property.name()))
    }

    fn is_call(&self) -> bool {
        self.tokens
            .get(self.at + 1)
            .is_some_and(|next| next.lexeme == Lexeme::Open)
    }

    fn statement(&mut self) -> Result<(), Fault> {
        let start = self.span();
        if let Some(property) = self.property().filter(|_| self.is_call()) {
            self.at += 1;
            let subject = self.atom()?;
            return self.builder.state(Constraint::Is(property, subject), start);
        }
        let mut left = self.sum()?;
        if self.eat(&Lexeme::Is) {
            let property = self
                .property()
                .ok_or_else(|| unknown_function(self.span(), "this is not a known property"))?;
            self.at += 1;
            return self.builder.state(Constraint::Is(property, left), start);
        }
        match self.peek() {
            Some(Lexeme::Compare(_)) => {}
            None | Some(Lexeme::And) => {
                return Err(
                    Fault::new(self.span(), "this is not an equation: it has no `=`")
                        .help("expected `=` and a total, as in SEND + MORE = MONEY"),
                );
            }
            Some(_) => return Err(self.stray()),
        }
        while let Some(&Lexeme::Compare(comparison)) = self.peek() {
            self.at += 1;
            let right = self.sum()?;
            self.doubt_base(&left, &right);
            let left = std::mem::replace(&mut left, right.clone());
            self.builder
                .state(Constraint::Compare(left, comparison, right), start.clone())?;
        }
        Ok(())
    }

    /// `T = 14` in base 16 most likely means fourteen.
    fn doubt_base(&mut self, left: &Expr, right: &Expr) {
        let base = self.builder.puzzle.rules.base;
        if let (
            Some([Symbol::Unknown(_)]),
            Some(&[Symbol::Digit(tens @ 1..=3), Symbol::Digit(units)]),
        ) = (
            left.word().map(|word| &word[..]),
            right.word().map(|word| &word[..]),
        ) && 10 * tens + units < base
        {
            self.builder.note(format!(
                "{tens}{units} was read in base {base}; for the digit worth {tens}{units}, write '{tens}{units}' with its quotes"
            ));
        }
    }

    fn sum(&mut self) -> Result<Expr, Fault> {
        let sum = self.chain(true, |parser| parser.chain(false, Self::unary))?;
        Ok(unlike_a_decimal(sum, self.builder))
    }

    fn chain(
        &mut self,
        additive: bool,
        operand: fn(&mut Self) -> Result<Expr, Fault>,
    ) -> Result<Expr, Fault> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(&Lexeme::Op(op)) = self.peek()
            && op.is_additive() == additive
        {
            self.at += 1;
            rest.push((op, operand(self)?));
        }
        Ok(Expr::chain(first, rest))
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Result<Expr, Fault>) -> Result<Expr, Fault> {
        if self.depth == NESTING {
            return Err(Fault::limit(
                self.span(),
                format!("brackets, signs and powers are nested past the limit of {NESTING} deep"),
            ));
        }
        self.depth += 1;
        let expr = inner(self);
        self.depth -= 1;
        expr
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
                self.at += 1;
                self.nested(Self::unary)?
            }
            Some(&Lexeme::Superscript(value)) => {
                self.at += 1;
                Expr::Constant(value.into())
            }
            _ => return Ok(base),
        };
        Ok(Expr::Power(base.into(), exponent.into()))
    }

    fn atom(&mut self) -> Result<Expr, Fault> {
        let span = self.span();
        let is_call = self.is_call();
        let Some(token) = self.tokens.get(self.at) else {
            return Err(self.missing());
        };
        let expr = match &token.lexeme {
            Lexeme::Root => return self.root(),
            Lexeme::Word(_) if is_call && token.spells("sqrt") => return self.root(),
            Lexeme::Word(_) if is_call && self.property().is_some() => {
                return Err(Fault::new(span, "this is a condition, and has no value")
                    .help("put it on its own, after a `;`"));
            }
            Lexeme::Word(_) if is_call => {
                return Err(unknown_function(
                    span,
                    "this word is followed by a bracket, but is no function",
                ));
            }
            Lexeme::Word(glyphs) => {
                let subscript = match self.tokens.get(self.at + 1).map(|next| &next.lexeme) {
                    Some(&Lexeme::Subscript(base)) => Some(base),
                    _ => None,
                };
                self.at += usize::from(subscript.is_some());
                Numeral {
                    glyphs,
                    subscript,
                    binds: self.binds,
                }
                .read(self.text, self.builder)?
            }
            Lexeme::Constant(value) => Expr::Constant(value.clone()),
            Lexeme::Open => {
                self.at += 1;
                let inner = self.nested(Self::sum)?;
                match self.peek() {
                    Some(Lexeme::Close) => inner,
                    None | Some(Lexeme::And | Lexeme::Compare(_)) => {
                        return Err(Fault::new(span, "this bracket is never closed")
                            .help("expected a `)` to match it"));
                    }
                    Some(_) => return Err(self.stray()),
                }
            }
            _ => return Err(self.missing()),
        };
        self.at += 1;
        Ok(expr)
    }

    fn root(&mut self) -> Result<Expr, Fault> {
        self.at += 1;
        Ok(Expr::Sqrt(self.nested(Self::atom)?.into()))
    }

    fn missing(&self) -> Fault {
        let message = match self
            .at
            .checked_sub(1)
            .filter(|&last| self.tokens[last].lexeme != Lexeme::And)
        {
            Some(last) => format!("a word is missing after {}", self.quoted(last)),
            None if self.peek().is_some() => {
                format!("a word is missing before {}", self.quoted(self.at))
            }
            None => "there is no expression here".into(),
        };
        let star = self.text[self.span()].starts_with('*');
        Fault::new(self.span(), message).help(if star {
            "expected a word; if `*` is a blank, use " + Setting::Blank.to('*')
        } else {
            "expected a word or a number".into()
        })
    }
}

fn unknown_function(span: Range<usize>, message: &str) -> Fault {
    let names = Property::ALL.map(Property::name).join(", ");
    Fault::new(span, message).help(format!(
        "expected one of {names}, sqrt; to multiply, write `*`"
    ))
}

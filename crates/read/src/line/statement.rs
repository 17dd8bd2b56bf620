//! Parses the statements of the one-line language: comparisons, conditions, names and alternatives.

use std::ops::Range;

use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{
    Comparison, Constraint, Expr, Fault, Joint, Message, Notation, Op, Property, Symbol, Token,
    WrittenForm, message,
};

use super::lexer::Lexeme;
use super::parser::{Parser, Seen, Spelling};
use crate::condition::{Condition, as_division};
use crate::glyph::spelling;

impl Parser<'_> {
    pub fn all_statements(&mut self) -> Result<Vec<Condition>, Fault> {
        let mut conditions = Vec::new();
        loop {
            while self.eat(&Lexeme::Break) || self.eat(&Lexeme::Comma) || self.eat(&Lexeme::And) {}
            if self.peek().is_none() {
                return Ok(conditions);
            }
            conditions.extend(self.joined()?);
            // A condition in brackets needs nothing before it: `SEND + MORE = MONEY (M = 1)`.
            let is_parted =
                self.peek().is_none_or(Lexeme::ends_statement) || self.opens_conditions(0);
            if !is_parted {
                return Err(self.stray());
            }
        }
    }

    /// Statements joined by `and` or by `or`. People differ on which binds first, so both need brackets.
    fn joined(&mut self) -> Result<Vec<Condition>, Fault> {
        let mut parts = vec![self.statement()?];
        let are_alternatives = self.peek() == Some(&Lexeme::Or);
        while let Some(joint @ (Lexeme::Or | Lexeme::And | Lexeme::Comma)) = self.peek() {
            if self.ahead(1).is_none_or(Lexeme::ends_statement) && *joint != Lexeme::Or {
                break;
            }
            if (*joint == Lexeme::Or) != are_alternatives {
                return Err(Fault::new(self.span(), message!("read-and-beside-or"))
                    .help(message!("read-bracket-alternatives")));
            }
            self.position += 1;
            parts.push(self.statement()?);
        }
        if are_alternatives {
            Ok(vec![Condition::any(parts)])
        } else {
            Ok(parts.concat())
        }
    }

    fn statement(&mut self) -> Result<Vec<Condition>, Fault> {
        if self.opens_conditions(0) {
            let open = self.span();
            self.position += 1;
            let inner = self.nested(Self::joined)?;
            self.close(open)?;
            return Ok(inner);
        }
        self.seen = Seen::default();
        let start = self.position;
        let conditions = if self.is_definition() {
            self.definition()?
        } else if let Some(length) = self.list_length() {
            self.bounded_list(length)?
        } else {
            self.relation()?
        };
        let bounds = self.take_bounds();
        let is_in_signs = conditions.iter().all(|condition| condition.form.is_none());
        if self.seen.is_spelt_out
            && is_in_signs
            && let Some(tokens) = self.as_typed(start..self.position)
        {
            let stated = conditions
                .into_iter()
                .flat_map(|condition| condition.constraints);
            return Ok(vec![Condition {
                constraints: stated.chain(bounds).collect(),
                form: Some(WrittenForm::Notation(tokens)),
            }]);
        }
        Ok(conditions
            .into_iter()
            .chain(bounds.into_iter().map(Condition::from))
            .collect())
    }

    /// Whether `let N =` comes next.
    fn is_definition(&self) -> bool {
        self.peek().is_some_and(|word| word.spells("let"))
            && matches!(self.ahead(1), Some(name @ Lexeme::Word(_)) if !name.is_literal())
            && self.ahead(2) == Some(&Lexeme::Compare(Comparison::Equal))
    }

    fn definition(&mut self) -> Result<Vec<Condition>, Fault> {
        self.position += 1;
        let is_digit = matches!(self.ahead(2), Some(Lexeme::Word(value)) if value.len() == 1 && value[0].is_digit());
        // `let A = 4` gives a letter its digit, which no other letter can then have.
        if is_digit && self.ahead(3).is_none_or(Lexeme::ends_statement) {
            return self.relation();
        }
        let name = self.typed(self.position);
        let span = self.span();
        self.position += 2;
        let number = self.sum()?;
        self.builder.define(name, number, span)?;
        Ok(Vec::new())
    }

    /// The number of letters, if a list with bounds comes next: `A, B, C ≠ 0` or `1 ≤ A, B ≤ 5`.
    fn list_length(&self) -> Option<usize> {
        let is_literal = |distance| self.ahead(distance).is_some_and(Lexeme::is_literal);
        let is_letter = |distance| {
            matches!(self.ahead(distance), Some(Lexeme::Word(word)) if word.len() == 1)
                && !is_literal(distance)
        };
        let comparison = |distance| match self.ahead(distance) {
            Some(&Lexeme::Compare(comparison)) if comparison != Comparison::Equal => {
                Some(comparison)
            }
            _ => None,
        };
        let lower = if is_literal(0) { comparison(1) } else { None };
        let first = if lower.is_some() { 2 } else { 0 };
        let mut last = first;
        while is_letter(last) && self.ahead(last + 1) == Some(&Lexeme::Comma) {
            last += 2;
        }
        let upper = if is_literal(last + 2) {
            comparison(last + 1)
        } else {
            None
        };
        let end = if upper.is_some() { last + 3 } else { last + 1 };
        let is_rising = |comparison| matches!(comparison, Comparison::Less | Comparison::AtMost);
        let has_bounds = match (lower, upper) {
            (Some(lower), Some(upper)) => {
                is_rising(lower) == is_rising(upper) && upper != Comparison::NotEqual
            }
            (None, None) => false,
            _ => true,
        };
        let is_whole = self
            .ahead(end)
            .is_none_or(|next| next.ends_statement() || *next == Lexeme::Close);
        (last > first && is_letter(last) && has_bounds && is_whole)
            .then_some((last - first) / 2 + 1)
    }

    fn bounded_list(&mut self, length: usize) -> Result<Vec<Condition>, Fault> {
        let mut lower = None;
        if self.peek().is_some_and(Lexeme::is_literal) {
            let bound = self.atom()?;
            lower = self.comparison().map(|comparison| (bound, comparison));
        }
        let mut letters = vec![self.atom()?];
        while letters.len() < length {
            self.position += 1;
            letters.push(self.atom()?);
        }
        let upper = match self.comparison() {
            Some(comparison) => Some((comparison, self.atom()?)),
            None => None,
        };
        let mut conditions = Vec::new();
        for letter in letters {
            if let Some((bound, comparison)) = lower.clone() {
                conditions.push(Constraint::Compare(bound, comparison, letter.clone()).into());
            }
            if let Some((comparison, bound)) = upper.clone() {
                conditions.push(Constraint::Compare(letter, comparison, bound).into());
            }
        }
        Ok(conditions)
    }

    fn comparison(&mut self) -> Option<Comparison> {
        let &Lexeme::Compare(comparison) = self.peek()? else {
            return None;
        };
        self.position += 1;
        Some(comparison)
    }

    fn relation(&mut self) -> Result<Vec<Condition>, Fault> {
        if self.is_call()
            && let Some(property) = self.property()
        {
            self.position += 1;
            return Ok(vec![Constraint::Is(property, self.atom()?).into()]);
        }
        let left = self.sum()?;
        match self.peek() {
            Some(Lexeme::Compare(_)) => self.comparisons(left),
            Some(
                Lexeme::Is
                | Lexeme::IsDivisibleBy
                | Lexeme::IsNotDivisibleBy
                | Lexeme::LeavesRemainder,
            ) => {
                self.builder.describe(&left);
                Ok(vec![self.description(left)?])
            }
            Some(next) if !next.ends_statement() => Err(self.stray()),
            _ => Err(Fault::new(self.span(), message!("read-no-equals"))
                .help(message!("read-expected-equals"))),
        }
    }

    /// What the words after a number say of it.
    fn description(&mut self, number: Expr) -> Result<Condition, Fault> {
        if self.eat(&Lexeme::Is) {
            let Some(property) = self.property() else {
                let names = Message::list(Joint::Or, Property::ALL.map(Property::name));
                return Err(Fault::new(self.span(), message!("read-unknown-property"))
                    .help(message!("read-expected-one-of", names = names)));
            };
            self.position += 1;
            return Ok(Constraint::Is(property, number).into());
        }
        if self.eat(&Lexeme::LeavesRemainder) {
            let remainder = self.sum_in_words()?;
            if !self.eat(&Lexeme::WhenDividedBy) {
                return Err(Fault::new(self.span(), message!("read-no-divisor")));
            }
            let divisor = self.sum_in_words()?;
            return Ok(Condition::leaves(number, divisor, remainder, self.builder));
        }
        let is_denied = self.peek() == Some(&Lexeme::IsNotDivisibleBy);
        self.position += 1;
        let divisor = self.sum_in_words()?;
        let divisible = Condition::divisible(number, divisor, self.builder);
        if is_denied {
            return divisible.denied().ok_or_else(|| self.missing());
        }
        Ok(divisible)
    }

    /// An expression among words, where a bare number is decimal in every base.
    fn sum_in_words(&mut self) -> Result<Expr, Fault> {
        let is_bare = self.ahead(1).is_none_or(|next| {
            next.ends_statement() || matches!(next, Lexeme::WhenDividedBy | Lexeme::Close)
        });
        if is_bare
            && let Some(word @ Lexeme::Word(digits)) = self.peek()
            && word.is_literal()
            && digits.len() <= WORD_SYMBOLS
            && let Ok(value) = spelling(digits).parse()
        {
            self.position += 1;
            return Ok(Expr::Constant(value));
        }
        self.sum()
    }

    /// A chain such as `A < B = C`, in which each member is compared with the next.
    fn comparisons(&mut self, first: Expr) -> Result<Vec<Condition>, Fault> {
        let mut conditions = Vec::new();
        let mut left = first;
        let mut has_equation = false;
        while let Some(comparison) = self.comparison() {
            let right = self.sum()?;
            self.doubt_base(&left, &right);
            if comparison == Comparison::Equal {
                has_equation = true;
                if conditions.is_empty() && self.peek() == Some(&Lexeme::Remainder) {
                    conditions.push(self.division(left, right)?);
                    break;
                }
            }
            conditions.push(Constraint::Compare(left, comparison, right.clone()).into());
            left = right;
        }
        if has_equation {
            self.builder.usage.calculated.extend(&self.seen.typed);
            self.builder.usage.has_calculation_on_words |= self.seen.has_long_word;
        }
        Ok(conditions)
    }

    /// The rest of `A / B = C remainder D`.
    fn division(&mut self, left: Expr, quotient: Expr) -> Result<Condition, Fault> {
        let Some((dividend, divisor)) = as_division(&left) else {
            return Err(Fault::new(
                self.span(),
                message!("read-remainder-without-division"),
            ));
        };
        self.position += 1;
        Ok(Condition::division(
            dividend,
            divisor,
            quotient,
            self.sum()?,
        ))
    }

    /// `T = 14` in base 16 most likely means fourteen.
    fn doubt_base(&mut self, left: &Expr, right: &Expr) {
        let base = self.builder.puzzle.base();
        if let (Expr::Word(left), Expr::Word(right)) = (left, right)
            && let ([Symbol::Unknown(_)], &[Symbol::Digit(tens @ 1..=3), Symbol::Digit(units)]) =
                (&left[..], &right[..])
            && 10 * tens + units < base
        {
            self.builder.note(message!(
                "read-figures-in-base",
                figures = 10 * tens + units,
                base = base
            ));
        }
    }

    /// These lexemes as they are shown. `None` if they hold words, which no language would translate.
    fn as_typed(&self, range: Range<usize>) -> Option<Vec<Token>> {
        let mut tokens = Vec::new();
        let mut is_after_operand = false;
        for index in range {
            let between = |sign| vec![Token::Space, Token::Sign(sign), Token::Glue];
            let lexeme = self.lexeme_at(index)?;
            tokens.extend(match lexeme {
                // A mixed number is two words side by side.
                Lexeme::Word(_) if is_after_operand => {
                    [vec![Token::Space], self.spelling_of(index)?].concat()
                }
                Lexeme::Word(_) | Lexeme::Constant(_) => self.spelling_of(index)?,
                Lexeme::Op(Op::Subtract) if !is_after_operand => vec![Token::Sign("−")],
                Lexeme::Op(Op::Divide) => between("/"),
                Lexeme::Op(op) => between(op.printed()),
                Lexeme::Compare(comparison) => between(comparison.printed()),
                Lexeme::Power => between("^"),
                Lexeme::Superscript(_) => vec![Token::Raised(self.typed(index).to_owned())],
                Lexeme::Subscript(_) => Vec::new(),
                Lexeme::Factorial => vec![Token::Sign("!")],
                Lexeme::Root => vec![Token::Sign("√")],
                Lexeme::Open => vec![Token::Sign("(")],
                Lexeme::Close => vec![Token::Sign(")")],
                _ => return None,
            });
            is_after_operand = lexeme.ends_operand();
        }
        Some(tokens)
    }

    fn spelling_of(&self, index: usize) -> Option<Vec<Token>> {
        let spellings = &self.seen.spellings;
        let found = spellings
            .binary_search_by_key(&index, |(lexeme, _)| *lexeme)
            .ok()?;
        Some(match &spellings[found].1 {
            Spelling::Tokens(tokens) => tokens.clone(),
            Spelling::Usual(expr)
                if matches!(expr, Expr::Word(_) | Expr::Constant(_))
                    || expr.decimal().is_some() =>
            {
                expr.tokens(Notation::Typed)
            }
            Spelling::Usual(expr) => [
                vec![Token::Sign("(")],
                expr.tokens(Notation::Typed),
                vec![Token::Sign(")")],
            ]
            .concat(),
        })
    }
}

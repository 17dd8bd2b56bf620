//! The formulas inside sentences. In prose a letter may name a whole number, and symbols side by
//! side may be a product, so what the notation would take for granted has to be checked.

use sumsmith_model::{Comparison, Constraint, Expr, Fault, Op, message};

use super::{Failure, Interpreter, Outcome, long_words, require};
use crate::builder::digit_of;
use crate::condition::{Condition, as_division};
use crate::glyph::{Glyph, Kind, spelling, trim};
use crate::prose::grammar::{self, Term};
use crate::prose::words::{Form, Item};
use crate::{layout, line};

impl<'a> Interpreter<'a> {
    fn text(&self) -> &'a str {
        self.context.passage.text
    }

    /// Takes an equation or a condition in signs. `is_let` says that "let" stands before it.
    pub(super) fn state_formula(&mut self, index: usize, is_let: bool) -> Outcome {
        if self.is_in_prose && self.define(index, is_let)?.is_some() {
            return Ok(());
        }
        let passage = self.context.passage;
        let item = &self.context.items[index];
        // After "let", a new word on the left is meant as a name, and no equation of its letters.
        let left = item
            .glyphs
            .split(|glyph| glyph.is_sign("="))
            .next()
            .unwrap_or_default();
        require(
            !is_let
                || item.is_calculation() && !trim(left).iter().all(Glyph::is_symbol)
                || trim(left).len() == 1 && !item.is_calculation(),
        )?;
        let builder = &mut self.state.builder;
        // A working that was run into one line may stand inside a sentence too.
        let is_inside = item.glyphs.len() < trim(passage.glyphs).len();
        if is_inside && !passage.as_typed && !builder.has_calculation() && item.is_calculation() {
            let read = builder.attempt(|builder| layout::read(passage.text, item.glyphs, builder));
            if read.map_err(Failure::Faulty)?.is_some() {
                self.state.digits.extend(0..builder.puzzle.unknowns.len());
                return Ok(());
            }
        }
        let conditions = self.formula_conditions(index)?;
        if self.is_in_prose && (self.state.builder.has_calculation() || !item.is_calculation()) {
            return self.state_all(conditions);
        }
        for condition in conditions {
            self.state
                .builder
                .state(condition, item.span())
                .map_err(Failure::Faulty)?;
        }
        Ok(())
    }

    pub(super) fn formula_conditions(&mut self, index: usize) -> Outcome<Vec<Condition>> {
        let item = &self.context.items[index];
        if self.is_in_prose {
            self.check_words(item)?;
        }
        let mut glyphs = item.glyphs.to_vec();
        // The `?` of `A5 = A?` may be a blank, which the notation decides.
        if let Some(next) = self.context.items.get(index + 1)
            && next.text == "?"
            && next.span().start == item.span().end
            && glyphs.last().is_some_and(Glyph::is_letter)
        {
            glyphs.extend_from_slice(next.glyphs);
        }
        line::conditions(self.text(), &glyphs, &mut self.state.builder)
            .map_err(|fault| self.blame(index, fault))
    }

    /// A slip in a calculation is an error. Above a working, `== Easy ==` is only a title.
    fn blame(&self, index: usize, fault: Fault) -> Failure {
        let items = self.context.items;
        let item = &items[index];
        let is_above_working = self
            .context
            .passage
            .working_at
            .is_some_and(|start| item.span().start < start);
        let is_alone = items[..index]
            .last()
            .is_none_or(|before| before.form == Form::LineEnd)
            && !item.has_small();
        if !is_above_working && (item.is_calculation() || is_alone) {
            Failure::Faulty(fault)
        } else {
            Failure::Unclear
        }
    }

    /// Fails on `A + B = nine`, and on `2a + b = 8`, whose `2a` may well be a product.
    fn check_words(&mut self, item: &Item) -> Outcome {
        let words: Vec<&[Glyph]> = long_words(item.glyphs).collect();
        let is_prose = |word: &&[Glyph]| {
            word.iter().all(Glyph::is_small) && grammar::is_known_word(&spelling(word))
        };
        let has_capitals = item
            .glyphs
            .split(|glyph| !glyph.is_letter())
            .any(|word| !word.is_empty() && word.iter().all(|glyph| glyph.char().is_uppercase()));
        require(!(has_capitals && words.iter().any(is_prose)))?;
        let doubtful: Vec<&[Glyph]> = words
            .iter()
            .copied()
            .filter(|word| is_coefficient(word) && !self.is_topic(word))
            .collect();
        require(
            !doubtful
                .iter()
                .any(|word| word[word.len() - 1].char().is_lowercase()),
        )?;
        if !doubtful.is_empty() && (doubtful.len() == words.len() || self.state.builder.has_names())
        {
            self.state.coefficients.push(self.sentence);
        }
        Ok(())
    }

    /// Takes `N = 18P6` as a name, if its letter can't be meant as a digit, and returns the number.
    pub(super) fn define(&mut self, index: usize, is_let: bool) -> Outcome<Option<Expr>> {
        let item = &self.context.items[index];
        let sides: Vec<&[Glyph]> = item
            .glyphs
            .split(|glyph| glyph.is_sign("="))
            .map(trim)
            .collect();
        let (name, value, is_on_left) = match sides[..] {
            _ if item.has("<>≠≤≥!;") => return Ok(None),
            [[name], value] if self.is_free(name) => (name, value, true),
            [value, [name]] if self.is_free(name) => (name, value, false),
            _ => return Ok(None),
        };
        let mut trial = self.state.builder.clone();
        let Ok(number) = line::subject(self.text(), value, &mut trial) else {
            return Ok(None);
        };
        let is_digit = number.word().is_some_and(|word| word.len() == 1);
        if !is_large(&number) && (!is_let || is_digit) {
            // Beside numbers of several digits, the `S` of `S = A + B` may be a digit or a name.
            require(!is_on_left || is_digit || self.context.digit_letters.is_empty())?;
            return Ok(None);
        }
        if number.word().is_none() {
            self.check_words(item)?;
        }
        self.state.builder = trial;
        self.state
            .builder
            .define(&name.char().to_string(), number.clone(), item.span())?;
        if let Expr::Word(word) = &number
            && !word.is_literal()
        {
            self.add_topic(word);
        }
        Ok(Some(number))
    }

    /// Whether this is a letter that is no digit of the puzzle and names nothing yet.
    pub(super) fn is_free(&self, glyph: &Glyph) -> bool {
        let name = glyph.char().to_string();
        let builder = &self.state.builder;
        glyph.is_letter()
            && builder.known_letter(&name).is_none()
            && builder.named(&name).is_none()
            && !glyph
                .char()
                .to_lowercase()
                .any(|letter| self.context.digit_letters.contains(&letter))
    }

    /// The two sides of an item that is one equation.
    fn sides(&mut self, index: usize) -> Outcome<(Expr, Expr)> {
        match &self.formula_conditions(index)?[..] {
            [
                Condition {
                    constraints,
                    form: None,
                },
            ] => match &constraints[..] {
                [Constraint::Compare(left, Comparison::Equal, right)] => {
                    Ok((left.clone(), right.clone()))
                }
                _ => Err(Failure::Unclear),
            },
            _ => Err(Failure::Unclear),
        }
    }

    /// `A = 1, 2 or 3`.
    pub(super) fn formula_with_values(
        &mut self,
        index: usize,
        others: &Term,
    ) -> Outcome<Vec<Condition>> {
        let (left, first) = self.sides(index)?;
        let values = [vec![first], self.members(others)?].concat();
        require(values.iter().all(Expr::is_literal))?;
        let alternative = |value| vec![Constraint::equal(left.clone(), value).into()];
        Ok(vec![Condition::any(
            values.into_iter().map(alternative).collect(),
        )])
    }

    /// `AB ÷ 7 = C with a remainder of 3`.
    pub(super) fn formula_with_remainder(
        &mut self,
        index: usize,
        remainder: &Term,
    ) -> Outcome<Vec<Condition>> {
        let (left, quotient) = self.sides(index)?;
        let (dividend, divisor) = as_division(&left).ok_or(Failure::Unclear)?;
        Ok(vec![Condition::division(
            dividend,
            divisor,
            quotient,
            self.single(remainder)?,
        )])
    }

    /// The number that an item stands for.
    pub(super) fn formula(&mut self, index: usize) -> Outcome<Expr> {
        let item = &self.context.items[index];
        match item.form {
            Form::Statement => return self.define(index, true)?.ok_or(Failure::Unclear),
            Form::Word if item.is_figures() => {
                return Ok(self
                    .state
                    .builder
                    .constant(self.number(&Term::Item(index))?));
            }
            _ => {}
        }
        let glyphs = if item.form == Form::Asked {
            item.asked().ok_or(Failure::Unclear)?
        } else {
            item.glyphs
        };
        if let [only] = glyphs
            && only.is_sign("□*_#?")
        {
            return self.named_blank(only);
        }
        let is_one_word = !glyphs
            .iter()
            .any(|glyph| glyph.is_space() || glyph.is_sign("+-×·/÷^()"));
        let mut read = Vec::new();
        let is_starred = is_one_word
            && glyphs
                .iter()
                .all(|glyph| glyph.is_digit() || glyph.is_sign("*"));
        for part in glyphs.chunk_by(|left, right| left.is_symbol() && right.is_symbol()) {
            if is_starred && part[0].is_sign("*") {
                read.push(Glyph {
                    kind: Kind::Sign('#'),
                    ..part[0].clone()
                });
            } else {
                read.extend(self.spelt_out(part, is_one_word)?);
            }
        }
        let text = self.text();
        if self.is_asking && read.iter().any(|glyph| glyph.is_sign("□")) && self.has_boxes() {
            self.state.asks_for_box = true;
        }
        let number = if self.is_asking {
            line::expression(text, &read, &mut self.state.builder)?
        } else {
            line::subject(text, &read, &mut self.state.builder)?
        };
        Ok(number)
    }

    /// A word of a formula as the notation has it. The `10A` of `10A + B` is a product, unless it is a number of the puzzle.
    fn spelt_out(&mut self, word: &[Glyph], stands_alone: bool) -> Outcome<Vec<Glyph>> {
        let typed = spelling(word);
        let is_known = self.context.puzzle_words.contains(&typed)
            || self.is_topic(word)
            || line::is_reserved(&typed);
        if word.len() == 1 || is_known || word.iter().all(Glyph::is_digit) {
            return Ok(word.to_vec());
        }
        if is_coefficient(word) && !stands_alone {
            require(self.is_asking)?;
            self.state
                .builder
                .note(message!("read-coefficient-as-product", word = typed));
            let (factor, letter) = word.split_at(word.len() - 1);
            let times = Glyph {
                kind: Kind::Sign('×'),
                span: letter[0].span.start..letter[0].span.start,
            };
            return Ok([factor, &[times], letter].concat());
        }
        // A word in small letters may be prose or a product, and so may the `AB` of "What is AB?".
        let is_in_letters = word.iter().all(Glyph::is_letter);
        let may_be_product = is_in_letters
            && (word.iter().any(|glyph| glyph.char().is_lowercase())
                || word.len() == 2 && self.is_asking);
        let may_be_multiple = self.is_asking && is_coefficient(word);
        require(!may_be_product && !may_be_multiple)?;
        Ok(word.to_vec())
    }

    fn has_boxes(&self) -> bool {
        let boxes = self
            .context
            .items
            .iter()
            .flat_map(|item| item.glyphs)
            .filter(|glyph| glyph.is_sign("□"))
            .count();
        boxes > 1 || self.state.builder.puzzle.has_blanks()
    }

    /// A lone `*` is the puzzle's only blank. A lone `□` makes every box one digit.
    fn named_blank(&mut self, mark: &Glyph) -> Outcome<Expr> {
        if mark.is_sign("□") {
            self.state.asks_for_box |= self.is_asking && self.has_boxes();
            return Err(Failure::Unclear);
        }
        match self.state.builder.puzzle.blanks().collect::<Vec<_>>()[..] {
            [blank] => Ok(digit_of(blank)),
            _ => Err(Failure::Unclear),
        }
    }
}

/// Whether it is figures and then one letter, as a product is in algebra.
fn is_coefficient(word: &[Glyph]) -> bool {
    matches!(word, [figures @ .., letter] if !figures.is_empty() && letter.is_letter() && figures.iter().all(Glyph::is_digit))
}

/// Whether it is a number of several digits, or adds to or multiplies one.
fn is_large(expr: &Expr) -> bool {
    match expr {
        Expr::Word(word) => word.len() > 1,
        Expr::Power(base, _) => is_large(base),
        Expr::Chain(first, rest) => {
            rest.iter()
                .all(|(op, _)| matches!(op, Op::Add | Op::Multiply))
                && (is_large(first) || rest.iter().any(|(_, term)| is_large(term)))
        }
        _ => false,
    }
}

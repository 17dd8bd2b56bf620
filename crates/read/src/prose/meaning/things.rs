//! The things that a sentence is about: numbers, lists of them, and what arithmetic makes of them.

use num_bigint::BigInt;
use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{Digits, Expr, Function, Op, Symbol, Word};

use super::{Failure, Interpreter, Outcome, require};
use crate::builder::{Builder, digit_of};
use crate::prose::grammar::{Head, Term};

impl Interpreter<'_> {
    /// The numbers of a list, or the one number that a term stands for.
    pub(super) fn members(&mut self, term: &Term) -> Outcome<Vec<Expr>> {
        let puzzle = &self.state.builder.puzzle;
        let members = match term.parts() {
            Some((Head::List, parts)) => {
                let mut members = Vec::new();
                for part in parts {
                    members.extend(self.members(part)?);
                }
                members
            }
            Some((Head::Letters, [])) => puzzle.letters().map(digit_of).collect(),
            Some((Head::Blanks, [])) => puzzle.blanks().map(digit_of).collect(),
            Some((Head::Unknowns, [])) => (0..puzzle.unknowns.len()).map(digit_of).collect(),
            Some((Head::This, [])) => self.subjects.last().cloned().unwrap_or_default(),
            Some((Head::Digits, [])) => {
                let topic = self.topic()?;
                self.digits_of(&topic)?
            }
            Some((Head::Digits, [number])) => {
                let number = self.single(number)?;
                self.digits_of(&number)?
            }
            Some((Head::That, [thing, predicate])) => {
                // "The two-digit number that divides it" is a new number, though "the" stands before it.
                let is_unnamed = matches!(thing.parts(), Some((Head::The, [_, Term::Nothing])));
                require(
                    !is_unnamed || *predicate == Term::Nothing || self.state.topics.is_empty(),
                )?;
                let members = self.members(thing)?;
                let was_asking = std::mem::replace(&mut self.is_asking, false);
                self.assert_of(&members, predicate)?;
                self.is_asking = was_asking;
                members
            }
            _ => vec![self.number_of(term)?],
        };
        require(!members.is_empty())?;
        Ok(members)
    }

    /// The one number that a term stands for.
    pub(super) fn single(&mut self, term: &Term) -> Outcome<Expr> {
        let mut members = self.members(term)?;
        require(members.len() == 1)?;
        Ok(members.remove(0))
    }

    fn number_of(&mut self, term: &Term) -> Outcome<Expr> {
        let (head, arguments) = match term {
            Term::Nothing => return Err(Failure::Unclear),
            Term::Number(number) => return Ok(self.constant(*number)),
            Term::Item(index) => return self.formula(*index),
            Term::Apply(head, arguments) => (*head, &arguments[..]),
        };
        match (head, arguments) {
            (Head::New | Head::The, [adjectives, name]) => {
                self.described(adjectives, name, head == Head::The)
            }
            (Head::Topic, []) if !self.has_changed => self.topic(),
            (Head::Original, []) => self.topic(),
            (Head::Result, []) => self.state.result.clone().ok_or(Failure::Unclear),
            (Head::Missing, []) => {
                require(self.state.builder.puzzle.unknowns.len() == 1)?;
                Ok(digit_of(0))
            }
            (Head::Of, [whole, part]) => {
                let whole = self.single(whole)?;
                self.about(vec![whole], |interpreter| interpreter.single(part))
            }
            (Head::InBase, [adjectives, name, base]) => {
                self.set_base(base)?;
                self.described(adjectives, name, true)
            }
            (Head::Spelt, [digits]) => match digits.parts() {
                Some((Head::Digits, [number])) => self.single(number),
                _ => self.topic(),
            },
            (Head::Choose, [end, thing]) => self.best(thing, *end == Term::Number(1)),
            (Head::Most | Head::Least, [thing]) => self.best(thing, head == Head::Most),
            (
                Head::Sum | Head::Product | Head::Mean | Head::Difference | Head::Gcd | Head::Lcm,
                _,
            ) => self.combined(head, arguments),
            (Head::Minus, [left, right]) => self.operation(left, Op::Subtract, right),
            (Head::Over, [left, right]) => self.operation(left, Op::Divide, right),
            (Head::Quotient, [left, right]) => self.operation(left, Op::Quotient, right),
            (Head::Remainder, [left, right]) => self.operation(left, Op::Remainder, right),
            (Head::Power, [base, exponent]) => Ok(Expr::Power(
                self.single(base)?.into(),
                self.single(exponent)?.into(),
            )),
            (Head::Root, [number]) => Ok(Expr::Sqrt(self.single(number)?.into())),
            (_, [number, rest @ ..]) => {
                let number = self.single(number)?;
                self.part_of(number, head, rest)
            }
            _ => Err(Failure::Unclear),
        }
    }

    fn operation(&mut self, left: &Term, op: Op, right: &Term) -> Outcome<Expr> {
        Ok(self.single(left)?.then(op, self.single(right)?))
    }

    /// The sum, product or the like of two or more numbers.
    fn combined(&mut self, head: Head, arguments: &[Term]) -> Outcome<Expr> {
        let base = self.state.builder.puzzle.base();
        let mut members = Vec::new();
        if let [only] = arguments
            && let Some((Head::Digits, [number])) = only.parts()
        {
            let number = self.single(number)?;
            match head {
                _ if number.word().is_some() => members = self.digits_of(&number)?,
                Head::Sum => return self.of_digits(Function::DigitSum { base }, number),
                Head::Product => return self.of_digits(Function::DigitProduct { base }, number),
                _ => return Err(Failure::Unclear),
            }
        } else {
            for argument in arguments {
                members.extend(self.members(argument)?);
            }
        }
        require(members.len() >= 2)?;
        let chain = |op: Op| {
            Expr::chain(
                members[0].clone(),
                members[1..]
                    .iter()
                    .map(|member| (op, member.clone()))
                    .collect(),
            )
        };
        Ok(match head {
            Head::Sum => chain(Op::Add),
            Head::Product => chain(Op::Multiply),
            Head::Mean => chain(Op::Add).then(Op::Divide, self.constant(members.len() as u64)),
            Head::Difference if members.len() == 2 => {
                Expr::Call(Function::Abs, vec![chain(Op::Subtract)])
            }
            Head::Gcd => Expr::Call(Function::Gcd, members),
            Head::Lcm => Expr::Call(Function::Lcm, members),
            _ => return Err(Failure::Unclear),
        })
    }

    /// A function of a number's digits. Among numbers in several bases, it is not clear which digits.
    fn of_digits(&self, function: Function, number: Expr) -> Outcome<Expr> {
        require(self.state.builder.subscripts.greatest.is_none() || number.word().is_some())?;
        Ok(Expr::Call(function, vec![number]))
    }

    /// One digit of a number, its last digits, or its digits in another order.
    fn part_of(&mut self, number: Expr, head: Head, arguments: &[Term]) -> Outcome<Expr> {
        /// No problem counts places further, and the power stays small.
        const FURTHEST_PLACE: u64 = 30;
        let base = self.state.builder.puzzle.base();
        let count = match arguments {
            [count] => self.small_number(count)?,
            _ => 0,
        };
        require(count <= FURTHEST_PLACE)?;
        let count = count as usize;
        let power = |builder: &Builder| builder.constant(BigInt::from(base).pow(count as u32));
        match head {
            Head::Reverse => return self.of_digits(Function::Reverse { base }, number),
            Head::Swap if number.word().is_some_and(|word| word.len() == 2) => {
                return self.of_digits(Function::Reverse { base }, number);
            }
            Head::LastDigits => return Ok(number.then(Op::Remainder, power(&self.state.builder))),
            Head::Place if number.word().is_none() => {
                require(self.state.builder.subscripts.greatest.is_none())?;
                let above = if count == 0 {
                    number
                } else {
                    number.then(Op::Quotient, power(&self.state.builder))
                };
                return Ok(above.then(Op::Remainder, self.constant(base.into())));
            }
            _ => {}
        }
        let digits = self.digits_of(&number)?;
        let index = match head {
            Head::Place => digits.len().checked_sub(count + 1),
            Head::Nth => count.checked_sub(1),
            Head::Middle if digits.len() % 2 == 1 => Some(digits.len() / 2),
            _ => None,
        };
        index
            .and_then(|index| digits.get(index).cloned())
            .ok_or(Failure::Unclear)
    }

    /// The digits of a written number, each as a number of its own.
    pub(super) fn digits_of(&mut self, number: &Expr) -> Outcome<Vec<Expr>> {
        let word: &Word = number.word().ok_or(Failure::Unclear)?;
        require(word.len() > 1)?;
        if !word.is_literal() && !self.is_asking {
            self.add_topic(word);
        }
        let builder = &mut self.state.builder;
        builder.usage.has_split_number = true;
        let digit = |&symbol: &Symbol| match symbol {
            Symbol::Digit(digit) => builder.constant(digit.into()),
            Symbol::Unknown(_) => symbol.into(),
        };
        Ok(word.iter().map(digit).collect())
    }

    pub(super) fn constant(&self, number: u64) -> Expr {
        self.state.builder.constant(number.into())
    }

    /// A plain number, in words or in figures. It is decimal in every base.
    pub(super) fn number(&self, term: &Term) -> Outcome<BigInt> {
        match term {
            Term::Number(number) => Ok((*number).into()),
            Term::Item(index) => {
                let item = &self.context.items[*index];
                require(item.is_figures() && item.text.len() <= WORD_SYMBOLS)?;
                item.text
                    .replace(',', "")
                    .parse()
                    .map_err(|_| Failure::Unclear)
            }
            _ => Err(Failure::Unclear),
        }
    }

    pub(super) fn small_number(&self, term: &Term) -> Outcome<u64> {
        self.number(term)?.try_into().map_err(|_| Failure::Unclear)
    }

    /// The digits of a list or a range. Each must be a digit of the puzzle's base.
    pub(super) fn digit_set(&self, term: &Term) -> Outcome<Digits> {
        let digit = |number: u64| {
            require(number < self.state.builder.puzzle.base().into())?;
            Ok::<u8, Failure>(number as u8)
        };
        let range = |first: u64, last: u64| {
            require(first < last)?;
            Ok(Digits::between(digit(first)?, digit(last)?))
        };
        match term.parts() {
            None => Ok(Digits::only(digit(self.small_number(term)?)?)),
            Some((Head::List, parts)) => parts
                .iter()
                .try_fold(Digits::NONE, |all, part| Ok(all | self.digit_set(part)?)),
            Some((Head::Range, [first, last])) => {
                range(self.small_number(first)?, self.small_number(last)?)
            }
            Some((Head::Range, &[Term::Item(index)])) => {
                let text = &self.context.items[index].text;
                let ends: Vec<u64> = text
                    .split(|character: char| !character.is_ascii_digit())
                    .filter_map(|end| end.parse().ok())
                    .collect();
                match ends[..] {
                    [first, last] if text.contains(['-', '~', '…']) || text.contains("..") => {
                        range(first, last)
                    }
                    _ => Err(Failure::Unclear),
                }
            }
            // `1, 2, …, 9` must go up by one from its start.
            Some((Head::Range, [first, second, last])) => {
                let listed = self
                    .digit_set(second)?
                    .with(digit(self.small_number(first)?)?);
                let (low, high) = listed
                    .least()
                    .zip(listed.greatest())
                    .ok_or(Failure::Unclear)?;
                require(listed == Digits::between(low, high))?;
                range(low.into(), self.small_number(last)?)
            }
            _ => Err(Failure::Unclear),
        }
    }
}

//! What a sentence says of its subject: that it is even, divisible by 9, or one of certain digits.

use num_bigint::BigInt;
use sumsmith_model::{
    Comparison, Constraint, Digits, Expr, Function, NO_UNKNOWNS, Notation, Op, Property, Token,
};

use super::rules::{Rule, Scope};
use super::{Failure, Interpreter, Outcome, require};
use crate::condition::Condition;
use crate::prose::grammar::{Head, Term};

impl Interpreter<'_> {
    /// Takes it as true that a subject has a predicate.
    pub(super) fn assert(&mut self, subject: &Term, predicate: &Term) -> Outcome {
        let scope = match subject.parts() {
            Some((Head::Letters, [])) => Some(Scope::Letters),
            Some((Head::Blanks, [])) => Some(Scope::Blanks),
            Some((Head::Unknowns, [])) => Some(Scope::All),
            Some((Head::Digits, [])) if self.topic().is_err() => Some(Scope::All),
            _ => None,
        };
        if let Some(scope) = scope {
            return self.assert_rule(&scope, predicate);
        }
        // A new letter becomes a name in "N is a three-digit number" and "let N be the sum of its digits".
        if let Term::Item(index) = subject
            && let [letter] = self.context.items[*index].glyphs
            && self.is_free(letter)
        {
            if let Some(length @ 2..) = self.length_in(predicate)? {
                self.unwritten_with_name(letter, Some(length))?;
            } else if let Some((Head::Equal, [thing @ Term::Apply(..)])) = predicate.parts()
                && (self.state.unwritten.is_some()
                    || !self.context.digit_letters.is_empty()
                    || thing.holds(&[Head::New, Head::The]))
            {
                let had_goal = self.state.builder.puzzle.goal.is_some();
                self.may_choose = true;
                let number = self.single(thing)?;
                self.may_choose = false;
                self.state.is_sealed |= !had_goal && self.state.builder.puzzle.goal.is_some();
                return Ok(self.state.builder.define(
                    &letter.char().to_string(),
                    number,
                    letter.span.clone(),
                )?);
            }
        }
        let members = self.members(subject)?;
        self.assert_of(&members, predicate)
    }

    /// Takes a predicate of all the letters or blanks as a rule.
    fn assert_rule(&mut self, scope: &Scope, predicate: &Term) -> Outcome {
        let rule = match predicate.parts() {
            None | Some((Head::Integer, [])) => return Ok(()),
            Some((Head::Both, parts)) => {
                for part in parts {
                    self.assert_rule(scope, part)?;
                }
                return Ok(());
            }
            Some((Head::Distinct, [])) => Rule::Distinct(scope.clone()),
            Some((Head::Shared, [])) => Rule::Shared(scope.clone()),
            _ => Rule::Among(scope.clone(), self.allowed_by(predicate)?),
        };
        self.defer(rule);
        Ok(())
    }

    /// Takes it as true that each of these has a predicate.
    pub(super) fn assert_of(&mut self, members: &[Expr], predicate: &Term) -> Outcome {
        let unknown_of = |member: &Expr| {
            member
                .word()
                .filter(|word| word.len() == 1)
                .and_then(|word| word[0].unknown())
        };
        let unknowns: Vec<usize> = members.iter().filter_map(unknown_of).collect();
        let are_letters = unknowns.len() == members.len();
        let Some((head, arguments)) = predicate.parts() else {
            return require(*predicate == Term::Nothing);
        };
        // "An integer less than 7" is a digit, though it is not called one.
        if let (Head::Less, [bound]) = (head, arguments)
            && self
                .small_number(bound)
                .is_ok_and(|bound| bound <= self.state.builder.puzzle.base().into())
        {
            self.state.digits.extend(&unknowns);
        }
        match (head, arguments) {
            (Head::Both, parts) => {
                for part in parts {
                    self.assert_of(members, part)?;
                }
            }
            (Head::Digit, []) => {
                require(
                    members
                        .iter()
                        .all(|member| unknown_of(member).is_some() || member.is_literal()),
                )?;
                self.state.digits.extend(unknowns);
            }
            (Head::Integer, []) => {
                require(!members.iter().any(has_division))?;
                self.state.integers.extend(unknowns);
            }
            (Head::Length, [length]) if are_letters && self.small_number(length)? == 1 => {
                self.state.digits.extend(unknowns)
            }
            // A number of several digits is positive anyway.
            (Head::Greater, [Term::Number(0)])
                if members
                    .iter()
                    .all(|member| member.word().is_some_and(|word| word.len() > 1)) => {}
            (Head::Shared, []) => self.defer(Rule::Shared(Scope::Some(unknowns))),
            (Head::Distinct, [])
                if members.len() > 1
                    && members
                        .iter()
                        .all(|member| unknown_of(member).is_some() || member.is_literal()) =>
            {
                self.assert_distinct_digits(members, unknowns)?;
            }
            (Head::Where, [claim]) => {
                for member in members {
                    self.about(vec![member.clone()], |interpreter| interpreter.claim(claim))?;
                }
            }
            (Head::Together, [claim]) => {
                self.about(members.to_vec(), |interpreter| interpreter.claim(claim))?
            }
            _ => {
                if are_letters
                    && (head == Head::Among || members.len() > 1)
                    && let Ok(digits) = self.clone().allowed_by(predicate)
                {
                    if head == Head::Among {
                        self.state.digits.extend(&unknowns);
                    }
                    self.defer(Rule::Among(Scope::Some(unknowns), digits));
                    return Ok(());
                }
                if head != Head::Length {
                    self.describe(members);
                }
                let conditions = self.satisfying(members, predicate)?;
                self.state_all(conditions)?;
            }
        }
        Ok(())
    }

    fn describe(&mut self, members: &[Expr]) {
        for member in members {
            match member {
                Expr::Word(word) if word.len() > 1 && !word.is_literal() => self.add_topic(word),
                _ => self.state.builder.describe(member),
            }
        }
    }

    /// The letters differ from one another, and from the printed digits among them.
    fn assert_distinct_digits(&mut self, members: &[Expr], unknowns: Vec<usize>) -> Outcome {
        let base = self.state.builder.puzzle.base();
        let mut free = Digits::below(base);
        for printed in members.iter().filter(|member| member.is_literal()) {
            let value = printed
                .value(base, NO_UNKNOWNS)
                .ok()
                .and_then(|value| value.small());
            let digit = value
                .and_then(|value| u8::try_from(value).ok())
                .filter(|&digit| digit < base)
                .ok_or(Failure::Unclear)?;
            require(free.has(digit))?;
            free = free.without(digit);
        }
        require(
            unknowns
                .iter()
                .enumerate()
                .all(|(index, unknown)| !unknowns[..index].contains(unknown)),
        )?;
        if free != Digits::below(base) {
            self.defer(Rule::Among(Scope::Some(unknowns.clone()), free));
        }
        self.defer(Rule::Distinct(Scope::Some(unknowns)));
        Ok(())
    }

    /// Reads something in which `This` means these.
    pub(super) fn about<T>(
        &mut self,
        subject: Vec<Expr>,
        read: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        self.subjects.push(subject);
        let outcome = read(self);
        self.subjects.pop();
        outcome
    }

    /// The digits that have a predicate, if that mentions no unknown.
    fn allowed_by(&mut self, predicate: &Term) -> Outcome<Digits> {
        let base = self.state.builder.puzzle.base();
        let all = Digits::below(base);
        match predicate.parts() {
            Some((Head::Digit, [])) => return Ok(all),
            Some((Head::Length, [length])) if self.small_number(length)? == 1 => return Ok(all),
            Some((Head::Among, [set])) => return self.digit_set(set),
            Some((Head::Not, [inner])) if !inner.holds(&[Head::Both, Head::Divisible]) => {
                return Ok(all - self.allowed_by(inner)?);
            }
            _ => require(!predicate.holds(&[
                Head::Together,
                Head::Same,
                Head::Rising,
                Head::Falling,
                Head::Distinct,
            ]))?,
        }
        let mut allowed = Digits::NONE;
        for digit in all.iter() {
            let conditions = self.satisfying(&[Expr::Constant(digit.into())], predicate)?;
            let mut constraints = conditions
                .iter()
                .flat_map(|condition| &condition.constraints);
            require(
                constraints
                    .clone()
                    .all(|constraint| constraint.unknowns().is_empty()),
            )?;
            if constraints.all(|constraint| constraint.holds(base, NO_UNKNOWNS) == Ok(true)) {
                allowed = allowed.with(digit);
            }
        }
        Ok(allowed)
    }

    /// The conditions under which all of these have a predicate.
    pub(super) fn satisfying(
        &mut self,
        members: &[Expr],
        predicate: &Term,
    ) -> Outcome<Vec<Condition>> {
        let (head, arguments) = predicate.parts().ok_or(Failure::Unclear)?;
        let mut conditions = Vec::new();
        match (head, arguments) {
            (Head::Distinct, []) => {
                require(members.len() > 1)?;
                for (index, member) in members.iter().enumerate() {
                    for other in &members[index + 1..] {
                        conditions.push(compare(member, Comparison::NotEqual, other));
                    }
                }
            }
            (Head::Same | Head::Rising | Head::Falling, []) => {
                require(members.len() > 1)?;
                let comparison = match head {
                    Head::Same => Comparison::Equal,
                    Head::Rising => Comparison::Less,
                    _ => Comparison::Greater,
                };
                for pair in members.windows(2) {
                    conditions.push(compare(&pair[0], comparison, &pair[1]));
                }
            }
            (Head::Together, [claim]) => {
                return self.about(members.to_vec(), |interpreter| {
                    interpreter.conditions(claim)
                });
            }
            (Head::Both, parts) => {
                for part in parts {
                    conditions.extend(self.satisfying(members, part)?);
                }
            }
            _ => {
                for member in members {
                    conditions.extend(self.satisfying_one(member, head, arguments)?);
                }
            }
        }
        Ok(conditions)
    }

    fn satisfying_one(
        &mut self,
        number: &Expr,
        head: Head,
        arguments: &[Term],
    ) -> Outcome<Vec<Condition>> {
        let one = std::slice::from_ref(number);
        let condition = match (head, arguments) {
            (Head::Either, [first, second]) => Condition::any(vec![
                self.satisfying(one, first)?,
                self.satisfying(one, second)?,
            ]),
            (Head::Not, [inner]) => return self.denying(number, inner),
            (Head::Where, [claim]) => {
                return self.about(one.to_vec(), |interpreter| interpreter.conditions(claim));
            }
            (Head::Equal | Head::Less | Head::Greater | Head::AtMost | Head::AtLeast, [others]) => {
                let others = self.members(others)?;
                return Ok(others
                    .iter()
                    .map(|other| compare(number, comparison_of(head), other))
                    .collect());
            }
            (Head::Divisible, [divisors]) => {
                let divisors = self.divisors(number, divisors)?;
                let divisible =
                    |divisor| Condition::divisible(number.clone(), divisor, &self.state.builder);
                return Ok(divisors.into_iter().map(divisible).collect());
            }
            (Head::Divides, [multiple]) => {
                Condition::divisible(self.single(multiple)?, number.clone(), &self.state.builder)
            }
            (Head::DividedBy, [divisors, result]) => {
                return self.divided_by(number, divisors, result);
            }
            (Head::Among, [set]) => {
                let alternative = |digit: u8| {
                    vec![compare(
                        number,
                        Comparison::Equal,
                        &self.constant(digit.into()),
                    )]
                };
                Condition::any(self.digit_set(set)?.iter().map(alternative).collect())
            }
            (Head::Palindrome, []) => return self.palindrome(number),
            (Head::Ends | Head::Starts, [digits]) => {
                return self.ends_or_starts(number, digits, head == Head::Ends);
            }
            (Head::Length, [length]) => return self.has_length(number, length),
            (Head::Integer, []) if !has_division(number) => return Ok(Vec::new()),
            (Head::Digit, [])
                if number.word().is_some_and(|word| word.len() == 1) || number.is_literal() =>
            {
                return Ok(Vec::new());
            }
            (_, []) => Constraint::Is(property_of(head)?, number.clone()).into(),
            _ => return Err(Failure::Unclear),
        };
        Ok(vec![condition])
    }

    fn divided_by(
        &mut self,
        number: &Expr,
        divisors: &Term,
        result: &Term,
    ) -> Outcome<Vec<Condition>> {
        let divisors = self.about(vec![number.clone()], |interpreter| {
            interpreter.members(divisors)
        })?;
        match (result.parts(), &divisors[..]) {
            (Some((Head::Leaves, [remainder])), _) => {
                let remainder = self.single(remainder)?;
                let leaves = |divisor| {
                    Condition::leaves(
                        number.clone(),
                        divisor,
                        remainder.clone(),
                        &self.state.builder,
                    )
                };
                Ok(divisors.into_iter().map(leaves).collect())
            }
            (Some((Head::Gives, [quotient, remainder])), [divisor]) => {
                Ok(vec![Condition::division(
                    number.clone(),
                    divisor.clone(),
                    self.single(quotient)?,
                    self.single(remainder)?,
                )])
            }
            _ => Err(Failure::Unclear),
        }
    }

    /// "Not divisible by 2 or 3" denies each. "Not divisible by 2 and 3" has no sure meaning.
    fn denying(&mut self, number: &Expr, predicate: &Term) -> Outcome<Vec<Condition>> {
        match predicate.parts() {
            Some((Head::Either, [first, second])) => {
                Ok([self.denying(number, first)?, self.denying(number, second)?].concat())
            }
            Some((Head::Among, [set])) => {
                let differs =
                    |digit: u8| compare(number, Comparison::NotEqual, &self.constant(digit.into()));
                Ok(self.digit_set(set)?.iter().map(differs).collect())
            }
            _ => {
                let mut conditions = self.satisfying(std::slice::from_ref(number), predicate)?;
                require(conditions.len() == 1)?;
                Ok(vec![conditions.remove(0).denied().ok_or(Failure::Unclear)?])
            }
        }
    }

    /// For a number with blanks, several plain divisors become one, so that it is written once.
    fn divisors(&mut self, number: &Expr, divisors: &Term) -> Outcome<Vec<Expr>> {
        let divisors = self.about(vec![number.clone()], |interpreter| {
            interpreter.members(divisors)
        })?;
        let puzzle = &self.state.builder.puzzle;
        let mut has_blanks = false;
        number.each_word(&mut |word| {
            has_blanks |= word
                .unknowns()
                .any(|unknown| puzzle.unknowns[unknown].is_blank())
        });
        if has_blanks && divisors.len() > 1 && divisors.iter().all(Expr::is_literal) {
            let multiple = Expr::Call(Function::Lcm, divisors).value(puzzle.base(), NO_UNKNOWNS);
            let multiple = multiple
                .ok()
                .and_then(|value| value.whole())
                .ok_or(Failure::Unclear)?;
            return Ok(vec![Expr::Constant(multiple)]);
        }
        Ok(divisors)
    }

    fn palindrome(&mut self, number: &Expr) -> Outcome<Vec<Condition>> {
        if number.word().is_none() {
            let base = self.state.builder.puzzle.base();
            return Ok(vec![compare(
                number,
                Comparison::Equal,
                &Expr::Call(Function::Reverse { base }, vec![number.clone()]),
            )]);
        }
        let digits = self.digits_of(number)?;
        let pairs = digits
            .iter()
            .zip(digits.iter().rev())
            .take(digits.len() / 2);
        Ok(pairs
            .filter(|(left, right)| left != right)
            .map(|(left, right)| compare(left, Comparison::Equal, right))
            .collect())
    }

    fn ends_or_starts(
        &mut self,
        number: &Expr,
        digits: &Term,
        is_end: bool,
    ) -> Outcome<Vec<Condition>> {
        require(self.state.builder.puzzle.base() == 10)?;
        let value = self.number(digits)?;
        let length = match digits {
            Term::Item(index) => self.context.items[*index].text.replace(',', "").len(),
            _ => value.to_string().len(),
        };
        let power = |exponent: usize| {
            self.state
                .builder
                .constant(BigInt::from(10).pow(exponent as u32))
        };
        let part = if is_end {
            number.clone().then(Op::Remainder, power(length))
        } else {
            let rest = number
                .word()
                .and_then(|word| word.len().checked_sub(length))
                .ok_or(Failure::Unclear)?;
            number.clone().then(Op::Quotient, power(rest))
        };
        Ok(vec![compare(
            &part,
            Comparison::Equal,
            &self.state.builder.constant(value),
        )])
    }

    /// A written number has its length already. A length that is not its own shows a misreading.
    fn has_length(&mut self, number: &Expr, length: &Term) -> Outcome<Vec<Condition>> {
        const LONGEST: u64 = 100;
        let length = self.small_number(length)?;
        require((1..=LONGEST).contains(&length))?;
        if let Some(word) = number.word() {
            require(word.len() as u64 == length)?;
            return Ok(Vec::new());
        }
        let builder = &self.state.builder;
        require(builder.subscripts.greatest.is_none() && !has_division(number) && length > 1)?;
        let power = |exponent: u64| {
            builder.constant(BigInt::from(builder.puzzle.base()).pow(exponent as u32))
        };
        Ok(vec![
            compare(number, Comparison::AtLeast, &power(length - 1)),
            compare(number, Comparison::Less, &power(length)),
        ])
    }
}

fn compare(left: &Expr, comparison: Comparison, right: &Expr) -> Condition {
    Constraint::Compare(left.clone(), comparison, right.clone()).into()
}

/// Whether it may be a fraction. To call it a whole number would then be a condition.
fn has_division(number: &Expr) -> bool {
    number
        .tokens(Notation::Typed)
        .iter()
        .any(|token| matches!(token, Token::Sign("/" | ".")))
}

fn comparison_of(head: Head) -> Comparison {
    match head {
        Head::Less => Comparison::Less,
        Head::Greater => Comparison::Greater,
        Head::AtMost => Comparison::AtMost,
        Head::AtLeast => Comparison::AtLeast,
        _ => Comparison::Equal,
    }
}

fn property_of(head: Head) -> Outcome<Property> {
    match head {
        Head::Even => Ok(Property::Even),
        Head::Odd => Ok(Property::Odd),
        Head::Prime => Ok(Property::Prime),
        Head::Square => Ok(Property::Square),
        Head::Cube => Ok(Property::Cube),
        Head::Triangular => Ok(Property::Triangular),
        _ => Err(Failure::Unclear),
    }
}

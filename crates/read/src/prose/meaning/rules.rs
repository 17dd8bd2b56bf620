//! What can be settled only once every sentence is read: the rules for all the letters, and whether
//! each letter is surely a digit.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use sumsmith_model::{
    Comparison, Constraint, Digits, Expr, Joint, Message, Puzzle, Question, Statement, Word,
    WrittenForm, message,
};

use super::{Context, Outcome, State, require};
use crate::builder::digit_of;
use crate::prose::grammar;
use crate::prose::words::Form;

/// Whose digits a rule is about.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Scope {
    Letters,
    Blanks,
    All,
    /// These unknowns, by their indices.
    Some(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Rule {
    Among(Scope, Digits),
    Distinct(Scope),
    Shared(Scope),
    /// Every allowed digit is used exactly once.
    Once,
}

impl State {
    /// Applies the rules and checks the whole. Returns the indices of the sentences that fail.
    pub(super) fn finish(&mut self, context: &Context, is_in_prose: bool) -> Vec<usize> {
        if self.builder.puzzle.unknowns.is_empty() {
            return Vec::new();
        }
        let printed = self.printed_in_calculation();
        let rules = std::mem::take(&mut self.rules);
        let mut failed = Vec::new();
        if self.state_topics().is_err() {
            failed.extend(&self.origins);
        }
        // Whether the letters may be equal decides what "A and B differ" adds, and "once" counts the digits.
        let turn = |rule: &Rule| match rule {
            Rule::Among(..) | Rule::Shared(_) => 0,
            Rule::Distinct(_) => 1,
            Rule::Once => 2,
        };
        let mut in_turn: Vec<&(usize, Rule)> = rules.iter().collect();
        in_turn.sort_by_key(|(_, rule)| turn(rule));
        for (sentence, rule) in in_turn {
            if self.apply(rule, printed).is_err() {
                failed.push(*sentence);
            }
        }
        if is_in_prose {
            failed.extend(
                self.doubtful_letters()
                    .into_iter()
                    .map(|letter| self.origins[letter]),
            );
            if !self.topics.is_empty() || self.builder.has_names() {
                failed.extend(&self.coefficients);
            }
            if let Err(blank) = self.name_repeated_blanks(context) {
                failed.push(self.origins[blank]);
            }
        }
        failed
    }

    /// A number whose digits alone are mentioned must still stand in a statement, or it could start with 0.
    fn state_topics(&mut self) -> Outcome {
        for topic in self.topics.clone() {
            let mut is_stated = false;
            self.builder
                .puzzle
                .each_number(&mut |word| is_stated |= *word == topic);
            if !is_stated {
                let least = BigInt::from(self.builder.puzzle.base()).pow(topic.len() as u32 - 1);
                let bound = Constraint::Compare(
                    topic.into(),
                    Comparison::AtLeast,
                    self.builder.constant(least),
                );
                self.builder.state(bound, 0..0)?;
                self.builder.puzzle.statements.rotate_right(1);
            }
        }
        Ok(())
    }

    /// The digits that are printed in its working or its first equation.
    fn printed_in_calculation(&self) -> Digits {
        let mut calculation = self.builder.puzzle.clone();
        let kept = usize::from(calculation.workings().is_empty());
        calculation
            .statements
            .retain(|statement| statement.sides().is_some() && statement.given().is_none());
        calculation.statements.truncate(kept);
        calculation.printed_digits()
    }

    /// The same scope, as all the letters or all the blanks where it is just those.
    fn widened(&self, scope: &Scope) -> Scope {
        let puzzle = &self.builder.puzzle;
        match scope {
            Scope::Some(unknowns) => {
                let named: BTreeSet<usize> = unknowns.iter().copied().collect();
                if puzzle.has_letters() && named == puzzle.letters().collect() {
                    Scope::Letters
                } else if puzzle.has_blanks() && named == puzzle.blanks().collect() {
                    Scope::Blanks
                } else {
                    scope.clone()
                }
            }
            // Shapes are called boxes, and boxes symbols.
            _ if !puzzle.has_blanks() => Scope::Letters,
            _ if !puzzle.has_letters() => Scope::Blanks,
            _ => scope.clone(),
        }
    }

    fn apply(&mut self, rule: &Rule, printed: Digits) -> Outcome {
        match rule {
            Rule::Among(scope, digits) => self.limit(&self.widened(scope), *digits),
            Rule::Distinct(scope) => self.keep_apart(&self.widened(scope)),
            Rule::Shared(scope) => {
                match self.widened(scope) {
                    Scope::Letters | Scope::All => self.builder.puzzle.rules.shared_digits = true,
                    Scope::Blanks => {}
                    Scope::Some(_) => require(self.builder.only_describes())?,
                }
                self.says_shared = true;
                Ok(())
            }
            Rule::Once => self.use_each_once(printed),
        }
    }

    fn limit(&mut self, scope: &Scope, digits: Digits) -> Outcome {
        require(!digits.is_empty())?;
        let puzzle = &mut self.builder.puzzle;
        let all = Digits::below(puzzle.base());
        let narrowed = |before: Digits| {
            if digits == all {
                before
            } else {
                before & digits
            }
        };
        if matches!(scope, Scope::Letters | Scope::All) {
            puzzle.rules.digits = narrowed(puzzle.rules.digits);
            self.digits.extend(puzzle.letters());
        }
        if matches!(scope, Scope::Blanks | Scope::All) {
            puzzle.rules.blank_digits = narrowed(puzzle.rules.blank_digits);
        }
        if let Scope::Some(unknowns) = scope {
            for &unknown in unknowns {
                for barred in (all - digits).iter() {
                    let barred = self.builder.constant(barred.into());
                    self.builder.state(
                        Constraint::Compare(digit_of(unknown), Comparison::NotEqual, barred),
                        0..0,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn keep_apart(&mut self, scope: &Scope) -> Outcome {
        match scope {
            Scope::Letters => {
                require(!self.says_shared)?;
                self.builder.puzzle.rules.shared_digits = false;
                self.builder.usage.says_distinct = true;
            }
            Scope::Blanks => self.builder.puzzle.rules.distinct_blanks = true,
            // There is no telling whether a blank may have a letter's digit.
            Scope::All => require(false)?,
            Scope::Some(unknowns) => {
                let may_share =
                    self.builder.only_describes() || self.builder.puzzle.rules.shared_digits;
                for (index, &one) in unknowns.iter().enumerate() {
                    for &other in &unknowns[index + 1..] {
                        if may_share || !self.builder.puzzle.must_differ(one, other) {
                            self.builder.state(
                                Constraint::Compare(
                                    digit_of(one),
                                    Comparison::NotEqual,
                                    digit_of(other),
                                ),
                                0..0,
                            )?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// For each digit to be used once, there must be as many places, with or without the printed digits.
    fn use_each_once(&mut self, printed: Digits) -> Outcome {
        self.keep_apart(&self.widened(&Scope::All))?;
        let puzzle = &mut self.builder.puzzle;
        let pool = puzzle.allowed()[0];
        let places = puzzle.unknowns.len();
        if places != pool.len() {
            require(places == (pool - printed).len())?;
            if puzzle.has_blanks() {
                puzzle.rules.blank_digits = pool - printed;
            } else {
                puzzle.rules.digits = pool - printed;
            }
        }
        Ok(())
    }

    /// The letters that may be meant as any whole number, or that nothing is said about.
    fn doubtful_letters(&self) -> Vec<usize> {
        let puzzle = &self.builder.puzzle;
        let mut in_long_word = BTreeSet::new();
        let mut stated: BTreeSet<usize> =
            puzzle.given_digits().map(|(unknown, _)| unknown).collect();
        puzzle.each_number(&mut |word| {
            stated.extend(word.unknowns());
            if word.len() > 1 {
                in_long_word.extend(word.unknowns());
            }
        });
        let in_operation: BTreeSet<usize> = puzzle
            .statements
            .iter()
            .filter(|statement| statement.given().is_none())
            .flat_map(Constraint::unknowns)
            .filter(|unknown| self.builder.usage.calculated.contains(unknown))
            .collect();
        let is_digit = |letter: usize| {
            let is_small = puzzle.unknowns[letter].name.starts_with(char::is_lowercase);
            let is_in_calculation =
                in_operation.contains(&letter) && !self.integers.contains(&letter);
            let is_like_others = !is_small
                || self.builder.usage.has_calculation_on_words
                    && puzzle.statements.iter().all(is_linear);
            in_long_word.contains(&letter)
                || self.digits.contains(&letter)
                || is_in_calculation && is_like_others
                || self.builder.subscripts.marked.contains(&letter)
        };
        let is_beside_unwritten = |unknown: usize| {
            self.unwritten
                .as_ref()
                .is_some_and(|word| !word.unknowns().any(|own| own == unknown))
        };
        (self.drawn..puzzle.unknowns.len())
            .filter(|&unknown| {
                !stated.contains(&unknown)
                    || is_beside_unwritten(unknown)
                    || puzzle.unknowns[unknown].is_letter() && !is_digit(unknown)
            })
            .collect()
    }

    /// Whether it counts or chooses among digits in small letters, as algebra has them. Those are
    /// usually allowed to be equal, though the letters of a calculation are not.
    pub(super) fn leaves_sharing_open(&self) -> bool {
        let puzzle = &self.builder.puzzle;
        let is_settled = self.builder.usage.says_distinct
            || puzzle.rules.shared_digits
            || self.builder.only_describes();
        let is_algebra = puzzle.workings().is_empty()
            && (!self.topics.is_empty() || !self.digits.is_empty())
            && puzzle.letters().count() > 1
            && puzzle
                .letters()
                .all(|letter| puzzle.unknowns[letter].name.starts_with(char::is_lowercase));
        let weighs_all = puzzle.goal.is_some()
            || puzzle
                .question
                .as_ref()
                .is_some_and(|question| !matches!(question, Question::Value(_)));
        is_algebra && weighs_all && !is_settled
    }

    /// Capitals that the text does not use.
    pub(super) fn fresh_letters(&self, context: &Context) -> Vec<String> {
        let is_used = |letter: char| {
            context.items.iter().any(|item| {
                // A lone `A` that starts "A two-digit number" is no letter of the puzzle.
                let is_article = item.form == Form::Word && item.text == "a";
                (item.is_formula() || item.looks_like_number())
                    && !is_article
                    && item.text.contains(letter.to_ascii_lowercase())
            })
        };
        let has_lone_a = context.items.iter().enumerate().any(|(index, item)| {
            item.text == "a"
                && context.items.get(index + 1).is_none_or(|next| {
                    next.form != Form::Word || grammar::is_among("verb", &next.text)
                })
        });
        ('A'..='Z')
            .filter(|&letter| {
                !is_used(letter) && !"IOX".contains(letter) && (letter != 'A' || !has_lone_a)
            })
            .map(String::from)
            .filter(|name| {
                self.builder.known_letter(name).is_none() && self.builder.named(name).is_none()
            })
            .collect()
    }

    /// A box that is written twice would read back as two, so the boxes then get letters. The error
    /// is a box that can't have one, since it would then have to differ from the puzzle's own letters.
    fn name_repeated_blanks(&mut self, context: &Context) -> Result<(), usize> {
        let puzzle = &self.builder.puzzle;
        let Some(repeated) = repeated_blank(puzzle) else {
            return Ok(());
        };
        let blanks: Vec<usize> = puzzle.blanks().collect();
        let names = self.fresh_letters(context);
        let rules = puzzle.rules;
        if puzzle.has_letters() || rules.exclusive_blanks || names.len() < blanks.len() {
            return Err(repeated);
        }
        for (&blank, name) in blanks.iter().zip(&names) {
            self.builder.name_blank(blank, name);
        }
        let letters = Message::list(Joint::And, &names[..blanks.len()]);
        self.builder.note(message!(
            "read-blanks-named",
            count = blanks.len(),
            letters = letters
        ));
        self.builder.usage.says_distinct = true;
        let own = &mut self.builder.puzzle.rules;
        own.shared_digits = !rules.distinct_blanks && blanks.len() > 1;
        own.digits = rules.blank_digits;
        own.blank_digits = Digits::ALL;
        own.distinct_blanks = false;
        Ok(())
    }
}

/// Whether it only adds and subtracts words, as no formula of algebra such as `abc = 9 × k` does.
fn is_linear(statement: &Constraint) -> bool {
    statement
        .sides()
        .is_none_or(|(left, right)| left.signed_words().is_some() && right.signed_words().is_some())
}

/// A blank that the puzzle's text would have to show more than once.
fn repeated_blank(puzzle: &Puzzle) -> Option<usize> {
    let drawn = puzzle
        .workings()
        .iter()
        .take(1)
        .flat_map(|working| working.numbers())
        .flat_map(|number| number.unknowns());
    let drawn: BTreeSet<usize> = drawn
        .filter(|&unknown| puzzle.unknowns[unknown].is_blank())
        .collect();
    let mut shown = Vec::from_iter(drawn);
    let mut show = |word: &Word| {
        shown.extend(
            word.unknowns()
                .filter(|&unknown| puzzle.unknowns[unknown].is_blank()),
        )
    };
    let mut last_side: Option<&Expr> = None;
    for statement in puzzle.as_written(&puzzle.statements) {
        let first = &statement.meaning()[0];
        match (statement, first) {
            // The middle of a chain such as `□ = □□ = □` is written once.
            (Statement::Plain(_), Constraint::Compare(left, _, right)) => {
                if last_side != Some(left) {
                    left.each_word(&mut show);
                }
                right.each_word(&mut show);
                last_side = Some(right);
                continue;
            }
            (Statement::Written(written), _)
                if matches!(written.form, WrittenForm::Notation(_)) => {}
            _ => first.each_word(&mut show),
        }
        last_side = None;
    }
    let asked = puzzle
        .question
        .as_ref()
        .and_then(|question| question.expr());
    for expr in asked
        .into_iter()
        .chain(puzzle.goal.as_ref().map(|goal| &goal.expr))
    {
        expr.each_word(&mut show);
    }
    shown.sort_unstable();
    shown
        .windows(2)
        .find(|pair| pair[0] == pair[1])
        .map(|pair| pair[0])
}

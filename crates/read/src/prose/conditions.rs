//! Phrases that say something of particular numbers: that one is divisible, or is wanted.

use super::account::Account;
use super::phrases::{Meaning, Phrase, Whole};
use super::sentence::{Cue, Sentence};
use crate::builder::Builder;
use crate::glyph::span_of;
use crate::line;
use sumsmith_model::{Comparison, Constraint, Expr, Goal, Op, Symbol};

/// A plain number of a sentence, which is decimal whatever the base.
pub(super) fn constant(value: u32, builder: &Builder) -> Expr {
    let base = builder.puzzle.base();
    match value {
        _ if builder.puzzle.rules.digits_as_letters => Expr::Constant(value.into()),
        0..10 if value < base.into() => Symbol::Digit(value as u8).into(),
        _ => Expr::Constant(value.into()),
    }
}

fn common_multiple(numbers: &[u32]) -> Option<u32> {
    numbers.iter().try_fold(1u32, |all, &number| {
        (all / num_integer::gcd(all, number).max(1)).checked_mul(number)
    })
}

/// States what the phrase says. `None` if it can't be taken as it stands.
pub(super) fn state(
    text: &str,
    sentence: &Sentence,
    phrase: &Phrase,
    builder: &mut Builder,
) -> Option<()> {
    let (items, parts) = (&phrase.items, &phrase.parts);
    let is_shown = sentence.cues[items.start] == Some(Cue::Example);
    if is_shown
        || !sentence.ends_well(items)
        || sentence.asks_whether(items)
        || sentence.is_part_of_more(items)
    {
        return None;
    }
    for &subject in &parts.subjects {
        let glyphs = sentence.items[subject].glyphs;
        let number = line::subject(text, glyphs, builder).ok()?;
        let plain = parts.numbers.iter().map(|&value| constant(value, builder));
        let left_over = |divisor: Expr, comparison| {
            Constraint::Compare(
                number.clone().then(Op::Remainder, divisor),
                comparison,
                constant(0, builder),
            )
        };
        let conditions: Vec<_> = match phrase.meaning {
            // One condition for all the divisors, so that a number with blanks is written once.
            Meaning::Divisible => {
                vec![left_over(
                    constant(common_multiple(&parts.numbers)?, builder),
                    Comparison::Equal,
                )]
            }
            Meaning::NotDivisible => plain
                .map(|it| left_over(it, Comparison::NotEqual))
                .collect(),
            Meaning::Equals if sentence.cues[items.start].is_some() => return None,
            Meaning::Equals => plain
                .map(|it| Constraint::equal(number.clone(), it))
                .collect(),
            Meaning::Differs => plain
                .map(|it| Constraint::Compare(number.clone(), Comparison::NotEqual, it))
                .collect(),
            _ => vec![Constraint::Is(parts.kind?, number)],
        };
        conditions
            .into_iter()
            .try_for_each(|it| builder.state(it, span_of(glyphs)))
            .ok()?;
    }
    Some(())
}

/// Sets the question or the goal. `None` if the phrase is not about the puzzle's letters, or there is another.
pub(super) fn ask(
    text: &str,
    sentence: &Sentence,
    phrase: &Phrase,
    account: &mut Account,
    builder: &mut Builder,
) -> Option<()> {
    let is_in_more =
        |at: usize| at < phrase.items.start && sentence.items[at].is("of between than");
    if !sentence.ends_well(&phrase.items)
        || sentence.is_part_of_more(&phrase.items)
        || phrase.meaning != Meaning::Find && sentence.loose(&phrase.items).any(is_in_more)
    {
        return None;
    }
    let read = |&at: &usize| account.asked(text, sentence.items[at].glyphs, builder);
    let mut terms: Vec<Expr> = phrase
        .parts
        .subjects
        .iter()
        .map(read)
        .collect::<Option<_>>()?;
    if phrase.parts.whole == Whole::DigitSum {
        terms = terms[0]
            .word()?
            .iter()
            .map(|&symbol| symbol.into())
            .collect();
    }
    let op = if phrase.parts.whole == Whole::Product {
        Op::Multiply
    } else {
        Op::Add
    };
    let expr = Expr::chain(
        terms.remove(0),
        terms.into_iter().map(|term| (op, term)).collect(),
    );
    let is_taken = match phrase.meaning {
        Meaning::Find => {
            builder
                .puzzle
                .question
                .get_or_insert(sumsmith_model::Question::Value(expr.clone()))
                .expr()
                == Some(&expr)
        }
        meaning => {
            let goal = Goal {
                maximize: meaning == Meaning::Greatest,
                expr,
            };
            *builder.puzzle.goal.get_or_insert(goal.clone()) == goal
        }
    };
    is_taken.then_some(())
}

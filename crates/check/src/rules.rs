//! Checking steps that take a rule whole.

use sumsmith_model::{Constraint, Digits, Expr, Number, Op, Property, Symbol, Word, Working};
use sumsmith_proof::Reason;
use sumsmith_proof::reason::{Assumption, Finding, Var};

use crate::conclusions::{narrowing, narrowing_one, same_ways};
use crate::record::Facts;
use crate::{Flaw, Verdict, demand};

/// No step tries more letters than this together.
const MOST_LETTERS: usize = 4;

pub(crate) fn times_one(rule: usize, var: Var, finding: &Finding, facts: Facts) -> Verdict {
    let (work, product) = facts.rule(rule)?.sides().ok_or(Flaw::NotThePuzzles)?;
    let (number, digit) = work.two_words(Op::Multiply).ok_or(Flaw::NotThePuzzles)?;
    let is_positive = number[0]
        .unknown()
        .map_or(number[0] != Symbol::Digit(0), |first| {
            facts.premises.is_leading(first)
        });
    demand(
        is_positive && product.word() == Some(number) && digit[..] == [Symbol::Unknown(var as u16)],
        Flaw::NotThePuzzles,
    )?;
    narrowing_one(finding, var, Digits::only(1), facts)
}

pub(crate) fn square_ending(
    rule: usize,
    endings: Digits,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let Constraint::Is(Property::Square, Expr::Word(word)) = facts.rule(rule)? else {
        return Err(Flaw::NotThePuzzles);
    };
    let var = word
        .at(0)
        .and_then(Symbol::unknown)
        .ok_or(Flaw::NotThePuzzles)?;
    let base = facts.base();
    demand(
        endings == (0..base).map(|root| (root * root % base) as u8).collect(),
        Flaw::List,
    )?;
    narrowing_one(finding, var, endings, facts)
}

fn are_on_board(known: &[(Var, u8)], facts: Facts) -> Verdict {
    demand(
        known
            .iter()
            .all(|&(var, digit)| facts.record.placed[var] == Some(digit)),
        Flaw::Board,
    )
}

pub(crate) fn test(
    rule: usize,
    known: &[(Var, u8)],
    sides: Option<&[String; 2]>,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let rule = facts.rule(rule)?;
    are_on_board(known, facts)?;
    demand(
        known.iter().map(|(var, _)| *var).eq(rule.unknowns()),
        Flaw::Board,
    )?;
    let base = facts.premises.base;
    let digits = facts.digits_with(&[]);
    if let (Some(shown), Constraint::Compare(left, _, right)) = (sides, rule) {
        for (side, shown) in [left, right].into_iter().zip(shown) {
            demand(
                side.value(base, &digits)
                    .is_ok_and(|value| value.to_string() == *shown),
                Flaw::Arithmetic,
            )?;
        }
    }
    narrowing(
        finding,
        rule.holds(base, &digits) == Ok(false),
        |_| Digits::ALL,
        facts,
    )
}

pub(crate) fn condition(
    rule: usize,
    var: Var,
    among: Digits,
    finding: &Finding,
    facts: Facts,
) -> Verdict {
    let rule = facts.rule(rule)?;
    demand(
        rule.unknowns()
            .into_iter()
            .all(|other| other == var || facts.record.placed[other].is_some()),
        Flaw::Board,
    )?;
    demand(facts.is_among(var, among), Flaw::Candidates)?;
    let fits = |&digit: &u8| {
        rule.holds(facts.premises.base, &facts.digits_with(&[(var, digit)])) != Ok(false)
    };
    narrowing_one(finding, var, among.iter().filter(fits).collect(), facts)
}

pub(crate) fn fill_in(numbers: [i128; 2], op: Op, finding: &Finding, facts: Facts) -> Verdict {
    let puzzle = facts.premises.puzzle;
    let words = match (puzzle.workings().first(), op) {
        (Some(Working::Product(product)), Op::Multiply) => {
            [&product.multiplicand, &product.multiplier]
        }
        (Some(Working::Division(division)), Op::Divide) => [&division.dividend, &division.divisor],
        (Some(Working::Division(division)), Op::Multiply) if division.remainder().is_none() => {
            [&division.divisor, &division.quotient]
        }
        _ => return Err(Flaw::NotThePuzzles),
    };
    demand(
        words.map(|word| facts.value(word)) == numbers.map(Some),
        Flaw::Board,
    )?;
    // These two fix every row, so digits that make the working right are the only ones that do.
    let placed: Assumption = finding
        .changes
        .iter()
        .filter_map(|change| Some((change.var, change.left.single()?)))
        .collect();
    let open = (0..puzzle.unknowns.len()).filter(|&var| facts.record.placed[var].is_none());
    demand(
        !finding.is_dead_end && open.eq(placed.iter().map(|(var, _)| *var)),
        Flaw::Conclusion,
    )?;
    demand(
        puzzle.is_solved_by(&facts.digits_with(&placed)) == Ok(true),
        Flaw::Arithmetic,
    )
}

/// Whether its last digits depend on the last digits of its words alone.
pub(crate) fn is_polynomial(expr: &Expr) -> bool {
    match expr {
        Expr::Word(_) | Expr::Constant(_) => true,
        Expr::Chain(first, rest) => {
            is_polynomial(first)
                && rest.iter().all(|(op, term)| {
                    (op.is_additive() || *op == Op::Multiply) && is_polynomial(term)
                })
        }
        Expr::Power(base, exponent) => {
            is_polynomial(base)
                && matches!(**exponent, Expr::Word(_) | Expr::Constant(_))
                && exponent.is_literal()
        }
        _ => false,
    }
}

/// The ways for the two sides to end alike, once they are found to be the ones that are listed.
pub(crate) fn tails(reason: &Reason, facts: Facts) -> Result<Vec<Assumption>, Flaw> {
    let Reason::Tails {
        rule,
        places,
        known,
        pools,
        letters,
        ways: listed,
    } = reason
    else {
        return Err(Flaw::List);
    };
    let rule = facts.rule(*rule)?;
    let (left, right) = rule.sides().ok_or(Flaw::NotThePuzzles)?;
    are_on_board(known, facts)?;
    let tail = |word: &Word| -> Word {
        word[word.len().saturating_sub(*places)..]
            .iter()
            .copied()
            .collect()
    };
    let mut is_all_tried = letters.len() <= MOST_LETTERS;
    rule.each_word(&mut |word| {
        is_all_tried &= tail(word)
            .unknowns()
            .all(|var| letters.contains(&var) || facts.record.placed[var].is_some())
    });
    demand(
        is_all_tried && is_polynomial(left) && is_polynomial(right),
        Flaw::NotThePuzzles,
    )?;
    let mut choices = Vec::new();
    for &var in letters {
        let pool = pools
            .iter()
            .find(|pool| pool.vars.contains(&var))
            .ok_or(Flaw::Candidates)?;
        demand(facts.is_among(var, pool.digits), Flaw::Candidates)?;
        choices.push((var, pool.digits));
    }
    let modulus = facts.base().pow(*places as u32);
    let base = facts.premises.base;
    let mut ways = Vec::new();
    for way in facts.assignments(&choices) {
        let digits = facts.digits_with(&way);
        // A printed number is taken whole, since it may be an exponent.
        let value_of = |word: &Word| {
            if word.is_literal() {
                word.value(base, &digits)
            } else {
                tail(word).value(base, &digits)
            }
        };
        let ending = |side: &Expr| {
            side.value_by(&value_of, &|| false)
                .and_then(|value| value.apply(Op::Remainder, &Number::Small(modulus)))
        };
        if ending(left).map_err(|_| Flaw::Arithmetic)?
            == ending(right).map_err(|_| Flaw::Arithmetic)?
        {
            ways.push(way);
        }
    }
    same_ways(&ways, letters, listed)?;
    Ok(ways)
}

//! The checker catches each kind of reason when it is made wrong.

use std::collections::BTreeSet;

use sumsmith_check::{Failed, Verify};
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Digits, Number};
use sumsmith_proof::reason::{Inference, Order, Restatement, SetList, Source, Term, ValueSource};

use super::samples::{PROOFS, all_kinds, kind};
use crate::{Ending, Explanation, Reason, Step};

fn flipped(digits: Digits, digit: u8) -> Digits {
    Digits(digits.0 ^ Digits::only(digit).0)
}

fn spoil_inference(inference: &mut Inference, left_value: &mut Option<i64>) {
    match inference {
        Inference::Carries { .. } => *left_value = Some(left_value.unwrap_or(0) + 1),
        Inference::Solve { fits, .. } => *fits = flipped(*fits, 1),
        Inference::Differ {
            when: Some((_, value)),
            ..
        } => *value += 1,
        Inference::Differ { letters, .. } => letters[1] = letters[0],
        Inference::Gap { sides } => sides[0].total += 1,
        Inference::Ways {
            ways: Some(ways), ..
        } => ways.push(vec![0; 5]),
        Inference::Ways { pools, .. } => pools[0].digits = Digits::NONE,
        Inference::Bound { ends, .. } | Inference::CarryBound { ends, .. } => ends[0].total += 1,
    }
}

/// Makes one of the numbers that a step states wrong.
fn miscount(step: &mut Step) {
    match &mut step.reason {
        Reason::Omitted | Reason::Board(_) => unreachable!("no sample has such a step"),
        // These state nothing but their conclusion.
        Reason::LeadingZeros
        | Reason::Copies
        | Reason::MissingRow
        | Reason::TimesOne { .. }
        | Reason::FillIn { .. } => {
            let change = &mut step.finding.changes[0];
            std::mem::swap(&mut change.left, &mut change.gone);
        }
        Reason::Restate { how, rule } => match how {
            Restatement::Cancel { times, .. } | Restatement::WithoutPoints { times, .. } => {
                *times += 1
            }
            Restatement::Blocks { blocks, .. } => blocks[0].1 += 1,
            Restatement::Swap(less, _) => *less += 1,
            Restatement::MultiplyAcross { .. } | Restatement::Target => *rule = 0,
        },
        Reason::Leftover { among, taken, .. } => {
            *taken = flipped(*taken, among.least().unwrap_or(0))
        }
        Reason::OnlyPlace { count, .. } => *count += 1,
        Reason::Pair { digits, .. } => *digits = Digits(digits.0 << 1),
        Reason::Equation {
            equation,
            inference,
        } => spoil_inference(inference, &mut equation.left_value),
        Reason::ReadOff { value, .. } => *value = Number::Small(-1),
        Reason::Exact { calculation, .. } | Reason::Ending { calculation, .. } => {
            calculation.value += 1
        }
        Reason::Estimate { least, most, .. } => {
            least.as_mut().or(most.as_mut()).unwrap().value += 1
        }
        Reason::Limit { is_above, .. } => *is_above = !*is_above,
        Reason::Tails { ways, .. } | Reason::Sets(SetList { sets: ways, .. }) => {
            ways.push(vec![0; 5])
        }
        Reason::TwoColumns(both) => both.ways.push(vec![0; 5]),
        Reason::BestValue { choices, .. } => choices[0].0 = Number::Small(-1),
        Reason::SquareEnding { endings, .. } => *endings = endings.with(2),
        Reason::Test { known, .. } => known[0].1 += 1,
        Reason::Condition { among, .. }
        | Reason::EachDigit { among, .. }
        | Reason::BestFirst { among, .. } => {
            *among = among.without(among.least().unwrap());
        }
        Reason::WholeQuotient { divisor, .. } => *divisor += 1,
        Reason::Divisors { total, .. } => *total += 1,
        Reason::Values { source, trials } => match source {
            ValueSource::Range { .. } => trials[0].fits = false,
            ValueSource::Multiples { remainder, .. } => *remainder += 1,
            ValueSource::Ratio { parts, .. } => parts[0] += 1,
            ValueSource::Powers { root_step, .. } => *root_step += 1,
            ValueSource::Factors { primes, .. } | ValueSource::Prime { primes, .. } => {
                primes[0] += 1
            }
        },
    }
}

fn numbered(steps: &mut [Step], number: usize) -> Option<&mut Step> {
    for step in steps {
        if step.number == number {
            return Some(step);
        }
        if let Some(inner) = step
            .cases
            .iter_mut()
            .find_map(|case| numbered(&mut case.steps, number))
        {
            return Some(inner);
        }
    }
    None
}

/// Spoils the first few steps of each kind in each proof, one at a time, if `spoil` takes them.
/// Returns the kinds that it took.
fn caught(spoil: impl Fn(&mut Step) -> bool) -> BTreeSet<&'static str> {
    const MOST_OF_A_KIND: usize = 3;
    let mut kinds = BTreeSet::new();
    for proof in PROOFS.iter() {
        let mut tried = Vec::new();
        for step in proof.all_steps() {
            let is_enough =
                tried.iter().filter(|&&other| other == kind(step)).count() == MOST_OF_A_KIND;
            if is_enough || !spoil(&mut step.clone()) {
                continue;
            }
            let mut spoilt = Explanation {
                ending: Ending::Unfinished,
                ..proof.clone()
            };
            spoil(numbered(&mut spoilt.steps, step.number).unwrap());
            let Err(Failed::Step(why)) = spoilt.verify(&Budget::default()) else {
                panic!("{}: {} passes", proof.puzzle, step.message.english());
            };
            assert!(
                why.english()
                    .starts_with(&format!("in step {},", step.number)),
                "{}",
                why.english()
            );
            tried.push(kind(step));
        }
        kinds.extend(tried);
    }
    kinds
}

#[test]
fn the_checker_catches_a_wrong_number_in_any_reason() {
    let kinds = caught(|step| {
        miscount(step);
        true
    });
    assert_eq!(kinds, all_kinds());
}

#[test]
fn the_checker_catches_an_equation_that_is_not_the_puzzles() {
    let kinds = caught(|step| {
        let (Reason::Equation { equation, .. } | Reason::ReadOff { equation, .. }) =
            &mut step.reason
        else {
            return false;
        };
        equation.right.push(Term::number(1));
        true
    });
    assert_eq!(kinds.len(), 8);
}

#[test]
fn the_checker_catches_a_wrong_number_in_where_an_equation_comes_from() {
    let kinds = caught(|step| {
        let Reason::Equation { equation, .. } = &mut step.reason else {
            return false;
        };
        match &mut equation.source {
            Source::Column(..) | Source::Nines { times: 0, .. } => return false,
            Source::Substituted { times: number, .. }
            | Source::Collected {
                divided_by: number, ..
            }
            | Source::Nines {
                all_digits: number, ..
            }
            | Source::Divisibility {
                remainder: number, ..
            }
            | Source::Capped { value: number, .. } => *number += 1,
            Source::Compared { .. } => equation.right.push(Term::number(1)),
            Source::Combined { is_subtracted, .. } => *is_subtracted = !*is_subtracted,
            Source::Remainders(whole) => whole.left.push(Term::number(1)),
        }
        true
    });
    assert!(kinds.len() >= 3);
}

#[test]
fn the_checker_catches_a_digit_that_two_letters_could_not_share_anyway() {
    let kinds = caught(|step| match &mut step.reason {
        Reason::Equation {
            inference: Inference::Ways { alike, .. },
            ..
        } if !alike.is_empty() => {
            *alike = Digits(alike.0 << 1);
            true
        }
        _ => false,
    });
    assert_eq!(kinds.len(), 1);
}

#[test]
fn the_checker_catches_a_way_left_out_of_the_first_of_two_columns() {
    let kinds = caught(|step| match &mut step.reason {
        Reason::TwoColumns(both) => both.first_ways.pop().is_some(),
        _ => false,
    });
    assert_eq!(kinds.len(), 1);
}

#[test]
fn the_checker_catches_a_better_choice_left_out_of_a_goal() {
    let kinds = caught(|step| match &mut step.reason {
        Reason::BestValue { choices, .. } if choices.len() > 1 => {
            choices.remove(0);
            step.cases.remove(0);
            true
        }
        _ => false,
    });
    assert_eq!(kinds.len(), 1);
}

#[test]
fn the_checker_catches_a_swap_that_a_list_of_sets_needs_and_does_not_say() {
    let kinds = caught(|step| match &mut step.reason {
        Reason::Sets(SetList {
            order: order @ Order::Swapping(_),
            ..
        }) => {
            *order = Order::AsListed;
            true
        }
        _ => false,
    });
    assert_eq!(kinds.len(), 1);
}

#[test]
fn the_checker_catches_a_missing_case() {
    assert!(caught(|step| step.cases.pop().is_some()).len() >= 3);
}

#[test]
fn the_checker_catches_a_digit_shown_but_not_found() {
    let kinds = caught(|step| {
        let Some((_, value)) = step.settled.first_mut() else {
            return false;
        };
        *value = (*value + 1) % 10;
        true
    });
    assert!(kinds.len() >= 8);
}

#[test]
fn the_checker_catches_a_step_that_does_not_cite_what_it_needs() {
    let mut proof = PROOFS[0].clone();
    for step in &mut proof.steps {
        step.uses.clear();
    }
    assert!(matches!(
        proof.verify(&Budget::default()),
        Err(Failed::Step(_))
    ));
}

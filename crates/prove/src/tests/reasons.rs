//! Each kind of reason: that it is given, in what words, and that the checker catches it when it is wrong.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use strum::{VariantArray, VariantNames};

use super::{GRID, all_steps, explained, parsed};
use crate::{Ending, Explanation, Failed, Step};
use sumsmith_model::Digits;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Factor, Line, Reason, Reckoning, Restatement, Term};
use sumsmith_solve::Budget;

const SAMPLES: &[&str] = &[
    "SEND + MORE = MONEY",
    "FORTY + TEN + TEN = SIXTY",
    "COUNT - COIN = SNUB",
    "DONALD + GERALD = ROBERT",
    "ABCD + ABC + AB + A = 4321",
    "ABA * CD = CDCD; find A + B",
    "AB * CB = DDD",
    "HE * HE = SHE",
    "AB + AB = CD; maximize CD",
    "A.B + B = C.5; A < 2",
    "ABCD * 9 = DCBA",
    "A + B = C; A > 8; B > 0",
    "AB % C = 1; A = 1; B = 2; C = 3",
    "TWO * TWO = THREE",
    "ABC ^ 2 = DEFABC",
    "BASE + BALL = GAMES",
    "CROSS + ROADS = DANGER",
    "THREE + THREE + TWO + TWO + ONE = ELEVEN",
    "ABC + DEF = GHIJ; A = 4; D = 5; C = 7",
    "?56?? / 1A = A?1; - ?4? = ???; - ??? = 1?; - 1? = 0",
    "WTFR * STX = XRSY; + SWQY = SYRQSY",
    "9???5 / ?4? = ???; - ??? = 2???; - ???? = 2??; - ??? = 0",
    "insists + records = covered",
    "issues + numbers = easiest",
    "images + insists = assumed",
    "phi * psi = sigma",
    GRID,
];

static PROOFS: LazyLock<Vec<Explanation>> = LazyLock::new(|| {
    SAMPLES
        .iter()
        .map(|text| explained(&parsed(text)))
        .collect()
});

fn kind(step: &Step) -> &'static str {
    (&step.reason).into()
}

#[test]
fn every_technique_and_every_kind_of_reason_is_used() {
    let steps = || PROOFS.iter().flat_map(|it| all_steps(&it.steps));
    let unused: Vec<_> = Technique::VARIANTS
        .iter()
        .filter(|&&it| steps().all(|step| step.technique != it))
        .collect();
    let ungiven: Vec<_> = Reason::VARIANTS
        .iter()
        .filter(|&&it| steps().all(|step| kind(step) != it))
        .collect();
    assert!(
        unused.is_empty() && ungiven.is_empty(),
        "{unused:?} {ungiven:?}"
    );
}

/// `WORDS=overwrite cargo test --lib explain` takes the new words.
#[test]
fn each_kind_of_step_keeps_its_words() {
    let mut first = BTreeMap::new();
    for step in PROOFS.iter().flat_map(|it| all_steps(&it.steps)) {
        let words = || {
            format!(
                "{}\n  {}\n  {}\n  {}\n",
                step.technique(),
                step.text,
                step.brief,
                step.look
            )
        };
        first
            .entry((step.technique, kind(step), step.is_contradiction()))
            .or_insert_with(words);
    }
    let (words, path) = (
        first.into_values().collect::<String>(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/explain/tests/words.txt"),
    );
    if std::env::var("WORDS").as_deref() == Ok("overwrite") {
        std::fs::write(path, &words).unwrap();
    }
    assert_eq!(words, std::fs::read_to_string(path).unwrap());
}

fn first_gone(digits: &mut Digits) {
    *digits = digits.without(digits.least().unwrap_or(0));
}

fn flipped(digits: Digits, digit: u8) -> Digits {
    if digits.has(digit) {
        digits.without(digit)
    } else {
        digits.with(digit)
    }
}

fn line_of(reason: &mut Reason) -> Option<&mut Line> {
    match reason {
        Reason::Solve { line, .. }
        | Reason::Differ { line, .. }
        | Reason::Gap { line, .. }
        | Reason::Ways { line, .. }
        | Reason::Bound { line, .. }
        | Reason::CarryBound { line, .. } => Some(line),
        _ => None,
    }
}

/// Makes one of the numbers that a step states wrong.
fn miscount(step: &mut Step) {
    let off_by_one = |it: &mut Reckoning| it.value += 1;
    match &mut step.reason {
        // These state nothing but their conclusion.
        Reason::LeadingZeros | Reason::Copies | Reason::Rowless | Reason::FillIn { .. } => {
            let change = &mut step.finding.changes[0];
            let all = change.left | change.gone;
            (change.left, change.gone) = (change.gone, all - change.gone);
        }
        Reason::Restate { how, rule } => match how {
            Restatement::Cancel { times, .. } | Restatement::WithoutPoints { times, .. } => {
                *times += 1
            }
            Restatement::Swap(a, _) => *a += 1,
            Restatement::MultiplyAcross { .. } | Restatement::Aim => *rule = 0,
        },
        Reason::Leftover { among, taken, .. } => *taken = flipped(*taken, among.least().unwrap()),
        Reason::OnlyPlace { count, .. } => *count += 1,
        Reason::Pair { digits, .. } => *digits = Digits(digits.0 << 1),
        Reason::Solve {
            letter: Some(_),
            fits,
            ..
        } => *fits = flipped(*fits, 1),
        Reason::Solve { line, .. } => line.left_value = Some(line.left_value.unwrap_or(0) + 1),
        Reason::Differ {
            when: Some((_, value)),
            ..
        } => *value += 1,
        Reason::Differ { letters, .. } => letters[1] = letters[0],
        Reason::Gap { sides, .. } => sides[0].total += 1,
        Reason::Ways {
            ways: Some(ways), ..
        } => ways.push(vec![0; 5]),
        Reason::Ways { pools, .. } => pools[0].digits = Digits::NONE,
        Reason::Bound { ends, .. } | Reason::CarryBound { ends, .. } => ends[0].total += 1,
        Reason::Exact { reckoning, .. } if reckoning.is_rounded => reckoning.is_rounded = false,
        Reason::Exact { reckoning, .. } | Reason::Ending { reckoning, .. } => off_by_one(reckoning),
        Reason::Estimate { least, most, .. } => least.iter_mut().chain(most).for_each(off_by_one),
        Reason::Limit { is_above, .. } => *is_above = !*is_above,
        Reason::Test { values, .. } => values[0].1 += 1,
        Reason::Condition { among, .. } | Reason::EachDigit { among, .. } => first_gone(among),
        Reason::Sets { sets, .. } => sets.push(vec![0; 3]),
        Reason::Divisors { total, .. } => *total += 1,
        Reason::EachValue { values, .. } => _ = values.pop(),
        Reason::Factors { primes, .. } => primes[0] += 1,
    }
}

fn numbered(steps: &mut [Step], number: usize) -> Option<&mut Step> {
    steps
        .iter_mut()
        .find_map(|step| match step.number == number {
            true => Some(step),
            false => step
                .cases
                .iter_mut()
                .find_map(|case| numbered(&mut case.steps, number)),
        })
}

/// Spoils each step that `spoil` takes, one at a time, and returns the kinds that it took.
fn caught(spoil: impl Fn(&mut Step) -> bool) -> BTreeSet<&'static str> {
    let mut kinds = BTreeSet::new();
    for proof in PROOFS.iter() {
        for step in all_steps(&proof.steps) {
            let mut spoilt = Explanation {
                ending: Ending::Unfinished,
                ..proof.clone()
            };
            if spoil(numbered(&mut spoilt.steps, step.number).unwrap()) {
                let Err(Failed::Step(why)) = spoilt.verify(&Budget::default()) else {
                    panic!("{}: {} passes", proof.puzzle, step.text);
                };
                assert!(
                    why.starts_with(&format!("in step {},", step.number)),
                    "{}: {why}",
                    step.text
                );
                kinds.insert(kind(step));
            }
        }
    }
    kinds
}

#[test]
fn the_checker_catches_a_wrong_number_in_any_reason() {
    let kinds = caught(|step| {
        miscount(step);
        true
    });
    assert_eq!(kinds, Reason::VARIANTS.iter().copied().collect());
}

#[test]
fn the_checker_catches_an_equation_that_is_not_the_puzzles() {
    let one = Term {
        is_taken_away: false,
        factors: vec![Factor::Number(1)],
    };
    let kinds = caught(|step| {
        line_of(&mut step.reason)
            .map(|line| line.right.push(one.clone()))
            .is_some()
    });
    assert_eq!(kinds.len(), 6);
}

#[test]
fn the_checker_catches_a_missing_case() {
    assert!(caught(|step| step.cases.pop().is_some()).len() >= 3);
}

#[test]
fn the_checker_catches_a_digit_shown_but_not_found() {
    let kinds = caught(|step| {
        step.placed
            .first_mut()
            .map(|it| it.1 = (it.1 + 1) % 10)
            .is_some()
    });
    assert!(kinds.len() >= 8);
}

#[test]
fn the_checker_catches_a_step_that_does_not_cite_what_it_needs() {
    let mut proof = PROOFS[0].clone();
    proof.steps.iter_mut().for_each(|step| step.uses.clear());
    assert!(matches!(
        proof.verify(&Budget::default()),
        Err(Failed::Step(_))
    ));
}

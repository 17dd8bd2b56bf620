//! Puzzles that between them need every technique and every kind of reason, and the words for each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use strum::{VariantArray, VariantNames};
use sumsmith_locales::InEnglish;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Inference, ValueSource};

use super::{GRID, explained, parsed};
use crate::{Explanation, Reason, Step, Technique};

const SAMPLES: &[&str] = &[
    "SEND + MORE = MONEY",
    "FORTY + TEN + TEN = SIXTY",
    "COUNT - COIN = SNUB",
    "DONALD + GERALD = ROBERT",
    "ABCD + ABC + AB + A = 4321",
    "ABA * CD = CDCD; find A + B",
    "AB + BA = 132; find A + B",
    "AB * CB = DDD",
    "AB * CD = 1073",
    "HE * HE = SHE",
    "AB + AB = CD; maximize CD",
    "AB + AB = CD; maximize C + D",
    "AB + CD = EF; minimize A + B + C + D",
    "A.B + B = C.5; A < 2",
    "ABCD * 9 = DCBA",
    "A * B = AB",
    "AB * C = AB; A = 4; B = 2",
    "A + B = C; A > 8; B > 0",
    "AB % C = 1; A = 1; B = 2; C = 3",
    "prime(9A)",
    "□□□□□ * 95 = □425985",
    "A679B is divisible by 72",
    "ABC is divisible by 389; A > 4",
    "7 * FRYHAM = 6 * HAMFRY",
    "square(AABB)",
    "square(ABCDE); A = 1; E < 4; E > 1",
    "□□47 * □23 = 1□□□□AB; find AB",
    "ABC * DD = EBCFG; A = 3",
    "AB * CD = EFGB; A = 5",
    "A + B + C = 20; A + B - C = 2; A > B",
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
    "4 * ABC = 7 * CAA",
    "legal + vital = active",
    "choose + oppose = bigger",
    "ABCD + EDCC = DBCAE",
    GRID,
    ".+.+.=11\n+#x#/\n.x.+.=46\nx#-#+\n.+.+.=19\n88#23#9",
];

pub(super) static PROOFS: LazyLock<Vec<Explanation>> = LazyLock::new(|| {
    SAMPLES
        .iter()
        .map(|text| explained(&parsed(text)))
        .collect()
});

fn all_steps() -> impl Iterator<Item = &'static Step> {
    PROOFS.iter().flat_map(Explanation::all_steps)
}

/// The name of a step's reason, or of the inference or the list in it.
pub(super) fn kind(step: &Step) -> &'static str {
    match &step.reason {
        Reason::Equation { inference, .. } => inference.into(),
        Reason::Values { source, .. } => source.into(),
        reason => reason.into(),
    }
}

pub(super) fn all_kinds() -> BTreeSet<&'static str> {
    let mut kinds: BTreeSet<&str> = [Reason::VARIANTS, Inference::VARIANTS, ValueSource::VARIANTS]
        .concat()
        .into_iter()
        .collect();
    kinds.retain(|kind| !["Omitted", "Board", "Equation", "Values"].contains(kind));
    kinds
}

#[test]
fn every_technique_and_every_kind_of_reason_is_used() {
    // Boards of whole numbers have tests of their own.
    let for_boards = [
        "backwards",
        "one-tile",
        "bank",
        "gather",
        "reach",
        "two-lines",
        "counted-twice",
        "middle",
    ];
    let mut unused = Technique::VARIANTS.to_vec();
    unused.retain(|technique| !for_boards.contains(&technique.name()));
    let mut ungiven = all_kinds();
    for step in all_steps() {
        unused.retain(|&technique| technique != step.technique);
        ungiven.remove(kind(step));
    }
    assert!(
        unused.is_empty() && ungiven.is_empty(),
        "{unused:?} {ungiven:?}"
    );
}

/// `WORDS=overwrite cargo test -p sumsmith-prove` takes the new words.
#[test]
fn each_kind_of_step_keeps_its_words() {
    let mut first = BTreeMap::new();
    for step in all_steps() {
        let [full, brief, look] =
            [&step.message, &step.in_brief, &step.where_to_look].map(InEnglish::english);
        let words = format!("{}\n  {full}\n  {brief}\n  {look}\n", step.technique());
        first
            .entry((step.technique, kind(step), step.is_contradiction()))
            .or_insert(words);
    }
    let words: String = first.into_values().collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/words.txt");
    if std::env::var("WORDS").as_deref() == Ok("overwrite") {
        std::fs::write(path, &words).unwrap();
    }
    assert_eq!(words, std::fs::read_to_string(path).unwrap());
}

/// The numbers that stand by themselves in a text, and not as part of a word such as `3AA1`.
fn numbers_in(text: &str) -> impl Iterator<Item = u128> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter_map(|word| word.parse().ok())
}

#[test]
fn each_number_in_a_steps_words_is_one_of_its_reasons() {
    for proof in PROOFS.iter() {
        for step in proof.all_steps() {
            // These quote a rule, with its digits filled in or as it is restated.
            if matches!(step.reason, Reason::Test { .. } | Reason::Tails { .. }) {
                continue;
            }
            let data = format!(
                "{:?} {:?} {:?} {:?}",
                step.reason,
                step.finding,
                step.cases.len(),
                proof.catalogue.rules
            );
            let mut known: BTreeSet<u128> = numbers_in(&data)
                .chain(numbers_in(&proof.puzzle.to_string()))
                .collect();
            for set in data.split("Digits(").skip(1) {
                known.extend(
                    Digits(numbers_in(set).next().unwrap() as u64)
                        .iter()
                        .map(u128::from),
                );
            }
            // Steps, rows and columns are counted, and remainders are on division by 9.
            known.extend(0..=proof.steps.len().max(9) as u128);
            let text = step.message.english();
            assert!(
                numbers_in(&text).all(|number| known.contains(&number)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_bound_that_settles_a_number_names_the_bound_that_it_meets() {
    let proof = explained(&parsed("ABABB * B = CADADE"));
    let settling =
        "at most 34344 × 4 = 137376. But it must be at least 137376. So CADADE = 137376.";
    let words: Vec<String> = proof
        .steps
        .iter()
        .map(|step| step.message.english())
        .collect();
    assert!(
        words.iter().any(|text| text.contains(settling)),
        "{words:?}"
    );
}

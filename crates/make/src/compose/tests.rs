//! What is offered is solved and graded again from its text.

use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Puzzle};
use sumsmith_prove::Explain;
use sumsmith_read::{ReadOptions, parse};
use sumsmith_solve::Solve;

use super::{ComposeOptions, compose};

fn offers(phrase: &str, options: &ComposeOptions) -> Vec<String> {
    let composition =
        compose(phrase, &ReadOptions::default(), options, &Budget::default()).unwrap();
    let mut texts = Vec::new();
    for offer in composition.offers {
        let text = offer.made.puzzle.to_string();
        let puzzle = parse(&text).unwrap();
        assert!(puzzle.solve().is_unique() && !text.contains('\n'), "{text}");
        assert_eq!(puzzle.explain().grade(), offer.made.grade, "{text}");
        texts.push(text);
    }
    texts
}

fn few() -> ComposeOptions {
    ComposeOptions {
        count: 4,
        ..ComposeOptions::default()
    }
}

/// By trying every set of letters.
fn fewest_givens(puzzle: &Puzzle) -> usize {
    let answer = puzzle.solve_keeping(1000, &Budget::default());
    let solutions = answer.solutions();
    let letters = puzzle.unknowns.len();
    let singles_out = |subset: &u32| {
        let given: Vec<usize> = (0..letters)
            .filter(|letter| subset >> letter & 1 == 1)
            .collect();
        solutions.iter().any(|one| {
            let agreeing = solutions.iter().filter(|other| {
                given
                    .iter()
                    .all(|&letter| one.values()[letter] == other.values()[letter])
            });
            agreeing.count() == 1
        })
    };
    (0..1u32 << letters)
        .filter(singles_out)
        .map(u32::count_ones)
        .min()
        .unwrap() as usize
}

#[test]
fn a_fair_phrase_is_left_as_it_is() {
    assert_eq!(
        offers("SEND + MORE = MONEY", &few()),
        ["SEND + MORE = MONEY"]
    );
}

#[test]
fn several_solutions_get_a_condition_or_a_goal() {
    let all = offers("MERRY + XMAS = SANTA", &ComposeOptions::default());
    assert!(
        all.iter()
            .all(|text| text.starts_with("MERRY + XMAS = SANTA; ")),
        "{all:?}"
    );
    for part in ["triangular", "imize "] {
        assert!(all.iter().any(|text| text.contains(part)), "{all:?}");
    }
}

#[test]
fn the_fewest_letters_are_given() {
    for phrase in ["TWO + TWO = FOUR", "MERRY + XMAS = SANTA", "AB + CD = EF"] {
        let mut counts: Vec<usize> = offers(phrase, &few())
            .iter()
            .map(|text| parse(text).unwrap().given_digits().count())
            .collect();
        counts.retain(|&count| count > 0);
        counts.dedup();
        assert_eq!(counts, [fewest_givens(&parse(phrase).unwrap())], "{phrase}");
    }
}

#[test]
fn a_phrase_with_no_solution_keeps_its_words() {
    for phrase in ["CAT + DOG = HORSE", "HAPPY + DAY = TODAY", "a + a = bb"] {
        assert_eq!(parse(phrase).unwrap().solve().count(), 0, "{phrase}");
        for text in offers(phrase, &few()) {
            let words: Vec<&str> = text.split([' ', ';']).collect();
            assert!(
                phrase.split(' ').all(|word| words.contains(&word)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_gap_takes_a_word_of_the_list() {
    let options = ComposeOptions {
        words: Some("cat, more, zebra".into()),
        ..few()
    };
    assert_eq!(
        offers("SEND + _ = MONEY", &options)[0],
        "SEND + MORE = MONEY"
    );
    let filled = offers("_ + _ = PARTY", &few());
    assert!(
        filled.len() == 4 && filled.iter().all(|text| text.ends_with(" = PARTY")),
        "{filled:?}"
    );
}

#[test]
fn what_cannot_be_composed_is_refused_with_the_reason() {
    for (phrase, cause) in [
        ("", "empty"),
        ("1□ + 2 = □", "no letters"),
        ("_+_+_+_ = _", "at most 4"),
        (
            "HAPPY + BIRTHDAY = GRANDMA",
            "BIRTHDAY is longer than the total GRANDMA",
        ),
    ] {
        let error = compose(phrase, &ReadOptions::default(), &few(), &Budget::default())
            .unwrap_err()
            .english();
        assert!(error.contains(cause), "{error}");
    }
}

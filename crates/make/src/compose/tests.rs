//! What is offered is solved and graded again from its text.

use super::*;
use sumsmith_solve::Solve;

fn offers(phrase: &str, options: &ComposeOptions) -> Vec<String> {
    let composition =
        compose(phrase, &ReadOptions::default(), options, &Budget::default()).unwrap();
    let checked = |offer: Offer| {
        let text = offer.made.puzzle.to_string();
        let puzzle = sumsmith_read::parse(&text).unwrap();
        assert!(puzzle.solve().is_unique() && !text.contains('\n'), "{text}");
        assert_eq!(puzzle.explain().grade(), offer.made.grade, "{text}");
        text
    };
    composition.offers.into_iter().map(checked).collect()
}

fn few() -> ComposeOptions {
    ComposeOptions {
        count: 4,
        ..ComposeOptions::default()
    }
}

#[test]
fn a_fair_phrase_is_left_as_it_is() {
    assert_eq!(
        offers("SEND + MORE = MONEY", &few()),
        ["SEND + MORE = MONEY"]
    );
}

#[test]
fn several_solutions_get_a_condition_the_fewest_givens_or_a_goal() {
    let all = offers("MERRY + XMAS = SANTA", &ComposeOptions::default());
    assert!(
        all.iter()
            .all(|it| it.starts_with("MERRY + XMAS = SANTA; ")),
        "{all:?}"
    );
    assert!(
        ["triangular", "imize "]
            .iter()
            .all(|part| all.iter().any(|it| it.contains(part))),
        "{all:?}"
    );
    assert!(
        sumsmith_read::parse(&all[0]).unwrap().explain().grade() < 10,
        "{all:?}"
    );
    for phrase in ["TWO + TWO = FOUR", "MERRY + XMAS = SANTA", "AB + CD = EF"] {
        let puzzle = sumsmith_read::parse(&phrase).unwrap();
        let answer = puzzle.solve_keeping(1000, &Budget::default());
        let all = answer.solutions();
        let singles_out = |chosen: &u32| {
            let agree =
                |a: &[u8], b: &[u8]| (0..a.len()).all(|at| chosen >> at & 1 == 0 || a[at] == b[at]);
            all.iter().any(|one| {
                all.iter()
                    .filter(|other| agree(one.values(), other.values()))
                    .count()
                    == 1
            })
        };
        let fewest = (0..1u32 << puzzle.names().len())
            .filter(singles_out)
            .map(u32::count_ones)
            .min()
            .unwrap();
        let givens = |text: &String| {
            sumsmith_read::parse(&text)
                .unwrap()
                .givens()
                .iter()
                .flatten()
                .count() as u32
        };
        let counts: BTreeSet<_> = offers(phrase, &few())
            .iter()
            .map(givens)
            .filter(|&count| count > 0)
            .collect();
        assert_eq!(counts, [fewest].into(), "{phrase}");
    }
}

#[test]
fn a_phrase_with_no_solution_keeps_its_words() {
    for phrase in ["CAT + DOG = HORSE", "HAPPY + DAY = TODAY", "a + a = bb"] {
        assert_eq!(
            sumsmith_read::parse(&phrase).unwrap().solve().count(),
            0,
            "{phrase}"
        );
        for text in offers(phrase, &few()) {
            assert!(
                phrase
                    .split(' ')
                    .all(|word| text.split([' ', ';']).any(|it| it == word)),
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
        filled.len() == 4 && filled.iter().all(|it| it.ends_with(" = PARTY")),
        "{filled:?}"
    );
}

#[test]
fn what_cannot_be_composed_is_refused() {
    for (phrase, cause) in [
        ("", "empty"),
        ("1□ + 2 = □", "no letters"),
        ("_+_+_+_ = _", "at most 4"),
    ] {
        let error =
            compose(phrase, &ReadOptions::default(), &few(), &Budget::default()).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

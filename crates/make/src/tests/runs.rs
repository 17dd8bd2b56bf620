//! What holds of a whole run: its grades, its proofs and its words.

use std::collections::BTreeSet;
use sumsmith_prove::Explain;

use serde_json::json;

use super::{Level, Maker, check, run_of, several};
use crate::aim::{all_steps, length_in_words};

const TION: &str = "station nation fraction addition question position solution direction education \
                    invention attention collection";

#[test]
fn a_range_of_grades_rises_evenly() {
    let grades = |count| {
        let all = several(json!({"kind": "letters", "grade": "1..3"}), count);
        all.iter().map(|it| it.grade).collect::<Vec<_>>()
    };
    assert_eq!(grades(6), [1, 1, 2, 2, 3, 3]);
    assert_eq!(grades(2), [1, 3]);
}

#[test]
fn a_technique_is_needed_and_none_harder() {
    let workings = ["multiplication", "division", "root"].map(|kind| (kind, "missing-row"));
    let others = [
        ("letters", "leading-carry"),
        ("alphametic", "cases"),
        ("grid", "sets"),
    ];
    for (kind, name) in others.into_iter().chain(workings) {
        for made in several(json!({"kind": kind, "technique": name}), 3) {
            let proof = made.puzzle.explain();
            let used: Vec<_> = all_steps(&proof)
                .iter()
                .map(|step| step.technique)
                .collect();
            let asked = used.iter().find(|&it| <&str>::from(it) == name).unwrap();
            assert!(
                used.iter()
                    .all(|it| it.least_grade() <= asked.least_grade()),
                "{}",
                made.puzzle
            );
        }
    }
}

#[test]
fn aims_that_contradict_one_another_are_refused() {
    for (recipe, cause) in [
        (json!({"kind": "letters", "grade": "6..1"}), "rises"),
        (json!({"kind": "letters", "grade": 11}), "1 to 10"),
        (
            json!({"kind": "letters", "grade": 6, "level": "easy"}),
            "grades 1 to 3",
        ),
        (
            json!({"kind": "letters", "grade": 1, "technique": "cases"}),
            "grade 4 or more",
        ),
        (
            json!({"kind": "letters", "technique": "guessing"}),
            "no technique",
        ),
    ] {
        let error = Maker::new(serde_json::from_value(recipe).unwrap(), 0)
            .err()
            .unwrap();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn proofs_are_short_for_their_level() {
    for (level, most) in Level::ALL.into_iter().zip([220, 400, 700, 1200]) {
        for made in run_of(&json!({"kind": "alphametic", "level": level}), 5, 1).0 {
            assert!(
                length_in_words(&made.puzzle.explain()) <= most,
                "{}",
                made.puzzle
            );
        }
    }
}

#[test]
fn a_slog_is_made_where_the_words_hold_nothing_else() {
    let recipe = json!({"kind": "alphametic", "words": "noted valid active", "no_other_words": true, "level": "expert"});
    let made = several(recipe, 1).remove(0);
    assert_eq!(made.puzzle.to_string(), "NOTED + VALID = ACTIVE");
    assert!(made.notes[0].contains("a longer one was let through"));
}

#[test]
fn openings_and_words_vary() {
    let all = run_of(
        &json!({"kind": "alphametic", "theme": "animals", "level": "medium"}),
        12,
        1,
    )
    .0;
    for made in &all {
        assert!(
            all.iter()
                .filter(|it| it.traits.opening == made.traits.opening)
                .count()
                <= 8
        );
    }
    assert!(
        all.iter()
            .flat_map(|it| &it.traits.words)
            .collect::<BTreeSet<_>>()
            .len()
            >= 33
    );
}

#[test]
fn each_of_ones_own_words_turns_up_and_what_was_settled_for_is_said() {
    for words in [
        TION,
        "Olivia Noah Amelia Muhammad Isla Leo Ava Arthur Freya Oscar Zoe",
    ] {
        let words: Vec<_> = words.split(' ').collect();
        let recipe = json!({"kind": "alphametic", "words": words.join("\n"), "level": "easy"});
        let (all, notes) = run_of(&recipe, 12, 1);
        assert_eq!(notes, [""; 0]);
        let has = |made: &super::Made, word: &str| {
            made.puzzle
                .to_string()
                .split([' ', ';'])
                .any(|it| it.eq_ignore_ascii_case(word))
        };
        assert!(
            words
                .iter()
                .all(|word| all.iter().any(|made| has(made, word)))
        );
        for made in &all {
            check(made);
            let (text, says) = (made.puzzle.to_string(), |part| {
                made.notes.iter().any(|it| it.contains(part))
            });
            assert_eq!(text.contains(';'), says("revealed"), "{text}");
            let listed = words.iter().filter(|word| has(made, word)).count();
            assert_eq!(
                listed < text.matches('+').count() + 2,
                says("common words") || says("digits"),
                "{text}"
            );
        }
        assert!(
            all.iter()
                .filter(|it| it.puzzle.to_string().matches('+').count() == 1)
                .count()
                >= 9
        );
    }
}

#[test]
fn an_answer_is_the_coachs_own_or_long_and_new() {
    let answers = |phrase: serde_json::Value, count| {
        let all = several(
            json!({"kind": "alphametic", "answer_phrase": phrase, "level": "medium"}),
            count,
        );
        let decoded = all.iter().map(|it| {
            it.puzzle
                .alphametic()
                .unwrap()
                .decoded(&it.solution)
                .unwrap()
        });
        decoded.collect::<BTreeSet<_>>()
    };
    assert_eq!(answers("Well done".into(), 2), ["WELL DONE".into()].into());
    let chosen = answers(true.into(), 10);
    assert!(
        chosen.len() == 10 && chosen.iter().all(|it| it.len() >= 6),
        "{chosen:?}"
    );
}

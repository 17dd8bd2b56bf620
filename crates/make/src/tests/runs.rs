//! What holds of a whole run: its grades, its proofs and its variety.

use std::collections::BTreeSet;

use serde_json::json;
use strum::VariantNames;
use sumsmith_locales::InEnglish;
use sumsmith_model::Budget;
use sumsmith_prove::{Explain, Technique};

use super::{maker, several};
use crate::{Kind, Twins};

#[test]
fn a_range_of_grades_rises_evenly() {
    let grades = |count| {
        let all = several(json!({"kind": "letters", "grade": "1..3"}), count);
        all.iter().map(|made| made.grade).collect::<Vec<_>>()
    };
    assert_eq!(grades(6), [1, 1, 2, 2, 3, 3]);
    assert_eq!(grades(2), [1, 3]);
}

#[test]
fn a_technique_is_needed_and_none_harder() {
    for (kind, name) in [
        ("letters", "leading-carry"),
        ("alphametic", "cases"),
        ("grid", "sets"),
        ("multiplication", "missing-row"),
        ("division", "missing-row"),
    ] {
        let asked = Technique::named(name).unwrap();
        for made in several(json!({"kind": kind, "technique": name}), 2) {
            let proof = made.puzzle.explain();
            let used: Vec<Technique> = proof
                .all_steps()
                .into_iter()
                .map(|step| step.technique)
                .collect();
            assert!(used.contains(&asked), "{}", made.puzzle);
            assert!(
                used.iter()
                    .all(|other| other.least_grade() <= asked.least_grade()),
                "{}",
                made.puzzle
            );
        }
    }
}

#[test]
fn a_recipe_that_cannot_be_met_is_refused_at_once() {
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
        (json!({"kind": "letters", "letters": 11}), "2 to 10"),
        (
            json!({"kind": "grid", "no_carries": true}),
            "does not apply to grid",
        ),
        (json!({"kind": "grid", "size": 4, "max": 10}), "16 or more"),
        (json!({"kind": "grid", "givens": 8}), "0 to 6 givens"),
        (
            json!({"kind": "signs", "bank": true}),
            "does not apply to signs",
        ),
        (json!({"kind": "wall", "operators": "+x"}), "one operator"),
        (json!({"kind": "signs", "grade": 3}), "only the grades 2, 4"),
        (
            json!({"kind": "grid", "grade": 10}),
            "with their usual options",
        ),
        (
            json!({"kind": "grid", "technique": "leading-carry"}),
            "can't be made to practise",
        ),
        (
            json!({"kind": "letters", "technique": "read-off"}),
            "only with other options",
        ),
        (json!({"kind": "cross-math", "size": 100}), "from 4 to 18"),
    ] {
        let error = maker(&recipe).err().unwrap().english();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_options_are_not_held_to_the_grades_of_the_usual_ones() {
    assert!(maker(&json!({"kind": "grid", "size": 4, "grade": 10})).is_ok());
    assert!(maker(&json!({"kind": "letters", "question": true, "technique": "read-off"})).is_ok());
}

#[test]
fn every_kind_has_been_surveyed() {
    for kind in Kind::VARIANTS {
        let maker = maker(&json!({"kind": kind})).unwrap();
        assert!(
            maker.is_promised && !maker.reach.grades.is_empty(),
            "{kind}"
        );
    }
}

#[test]
fn openings_and_words_vary() {
    let all = several(
        json!({"kind": "alphametic", "theme": "animals", "level": "medium"}),
        20,
    );
    let openings: Vec<_> = all.iter().map(|made| made.traits.opening).collect();
    assert!(BTreeSet::from_iter(&openings).len() >= 3, "{openings:?}");
    // Sums that are taken as they come change their opening about one time in four.
    let changes = openings
        .windows(2)
        .filter(|pair| pair[0] != pair[1])
        .count();
    assert!(2 * changes >= openings.len(), "{openings:?}");
    let words: BTreeSet<_> = all.iter().flat_map(|made| &made.traits.words).collect();
    assert!(words.len() >= 40, "{}", words.len());
}

#[test]
fn a_twin_has_the_same_shape_and_grade() {
    for kind in ["missing-digits", "grid", "division", "alphametic"] {
        let made = several(json!({"kind": kind, "grade": 3}), 1).remove(0);
        let mut twins = Twins::new([&made.puzzle].into_iter(), 0);
        let twin = twins.of(&made.puzzle, 3, &Budget::default()).unwrap();
        assert_ne!(twin, made.puzzle);
        assert_eq!(
            (twin.kind(), twin.has_letters(), twin.explain().grade()),
            (made.puzzle.kind(), made.puzzle.has_letters(), 3)
        );
    }
}

//! Boards of whole numbers.

use serde_json::json;
use sumsmith_model::{Budget, Group};
use sumsmith_prove::{Explain, Level};

use super::{numbers_in, one, run_of, several};
use crate::{Maker, Twins};

const KINDS: [&str; 7] = [
    "cross-math",
    "wall",
    "magic-square",
    "magic-triangle",
    "pictures",
    "missing-number",
    "signs",
];

#[test]
fn each_kind_is_fair_and_the_same_on_any_number_of_threads() {
    for kind in KINDS {
        let recipe = json!({"kind": kind, "level": "easy"});
        let all = several(recipe.clone(), 5);
        assert!(
            all.iter()
                .all(|made| made.puzzle.kind().to_string() == kind),
            "{kind}"
        );
        assert_eq!(all, run_of(&recipe, 5, 3).0, "{kind}");
    }
}

#[test]
fn no_number_is_above_the_max() {
    for kind in KINDS {
        for max in [20, 1000] {
            for made in several(json!({"kind": kind, "max": max, "level": "easy"}), 3) {
                assert!(
                    numbers_in(&made).iter().all(|&number| number <= max),
                    "{}",
                    made.puzzle
                );
            }
        }
    }
}

#[test]
fn a_bank_holds_just_the_missing_numbers() {
    for kind in &KINDS[..4] {
        let made = one(json!({"kind": kind, "bank": true}));
        let mut missing = made.solution().to_vec();
        missing.sort_unstable();
        assert!(
            matches!(&made.puzzle.groups()[..], [Group::Bank { tiles, .. }] if *tiles == missing),
            "{}",
            made.puzzle
        );
    }
}

#[test]
fn a_cross_math_board_fits_a_phone_and_has_loops_and_no_idle_step() {
    for size in [4, 8, 12, 18] {
        let made = one(json!({"kind": "cross-math", "size": size}));
        let board = made.puzzle.board().unwrap();
        assert!(
            board.columns <= 11 && board.rows.len() <= 13,
            "{}",
            made.puzzle
        );
        assert_eq!(made.puzzle.lines().len(), size);
        // Each crossing saves one number, and a connected board with no loop has one crossing fewer than equations.
        let crossings = 3 * size - numbers_in(&made).len();
        assert!(crossings >= size, "{}", made.puzzle);
        assert!(!numbers_in(&made).contains(&0), "{}", made.puzzle);
    }
}

#[test]
fn a_hard_cross_math_board_needs_its_bank() {
    let made = one(json!({"kind": "cross-math", "level": "hard"}));
    assert_eq!(
        (made.level, made.puzzle.groups().len()),
        (Level::Hard, 1),
        "{}",
        made.puzzle
    );
}

#[test]
fn the_rarest_grades_are_made_for_every_seed() {
    for (kind, grade) in [
        ("wall", 10),
        ("magic-square", 8),
        ("magic-triangle", 8),
        ("pictures", 8),
        ("signs", 5),
        ("signs", 8),
    ] {
        for seed in 0..5 {
            let recipe = serde_json::from_value(json!({"kind": kind, "grade": grade})).unwrap();
            let made = Maker::new(recipe, seed).and_then(|maker| maker.first(&Budget::default()));
            assert_eq!(
                made.map(|made| made.grade).ok(),
                Some(grade),
                "{kind}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_twin_is_of_the_same_kind_and_grade() {
    for kind in KINDS {
        let made = one(json!({"kind": kind, "level": "easy"}));
        let mut twins = Twins::new([&made.puzzle].into_iter(), 0);
        let twin = twins
            .of(&made.puzzle, made.grade, &Budget::default())
            .unwrap();
        assert_eq!(
            (twin.kind(), twin.explain().grade()),
            (made.puzzle.kind(), made.grade),
            "{twin}"
        );
    }
}

//! First puzzles, crosswords, roots, and the options of workings.

use std::ops::ControlFlow;
use sumsmith_solve::Solve;

use serde_json::json;

use super::{Budget, Level, Maker, check, run_of, several, texts};

/// How many symbols each number of an equation has.
fn lengths(text: &str) -> Vec<usize> {
    let parts = text.split(';').next().unwrap().split(' ').step_by(2);
    parts.map(|number| number.chars().count()).collect()
}

#[test]
fn each_kind_is_graded_as_explaining_grades_it_on_any_number_of_threads() {
    for recipe in [
        json!({"kind": "missing-digits", "grade": "1..6"}),
        json!({"kind": "missing-digits", "once": true}),
        json!({"kind": "missing-digits", "base": 7}),
        json!({"kind": "letters", "grade": "1..6"}),
        json!({"kind": "letters", "question": true}),
        json!({"kind": "crossword", "grade": "2..6"}),
        json!({"kind": "crossword", "operators": "+-x/", "level": "medium"}),
        json!({"kind": "root", "grade": "2..6"}),
        json!({"kind": "root", "keyword": true, "level": "medium"}),
        json!({"kind": "multiplication", "base": 8, "level": "medium"}),
        json!({"kind": "division", "base": 12, "level": "medium"}),
        json!({"kind": "alphametic", "words": "Olivia, Noah, Amelia, Isla, Leo, Ava, Oscar", "level": "easy"}),
    ] {
        let all = run_of(&recipe, 6, 1).0;
        all.iter().for_each(check);
        assert_eq!(all, run_of(&recipe, 6, 3).0, "{recipe}");
        assert!(
            all.iter()
                .all(|it| it.puzzle.base() == recipe["base"].as_u64().unwrap_or(10) as u8),
            "{recipe}"
        );
    }
}

#[test]
fn each_kind_comes_at_every_level() {
    for kind in ["missing-digits", "letters", "crossword", "root"] {
        for level in Level::ALL {
            assert_eq!(
                several(json!({"kind": kind, "level": level}), 1)[0].level,
                level,
                "{kind}"
            );
        }
    }
}

#[test]
fn numbers_have_the_size_that_was_asked_for() {
    for kind in ["missing-digits", "letters"] {
        for text in texts(json!({"kind": kind, "operator": "*", "digits": "3x1"}), 4) {
            assert!(
                text.contains(" * ") && lengths(&text)[..2] == [3, 1],
                "{text}"
            );
        }
    }
    for (kind, digits, expected) in [
        ("multiplication", "4x2", [4, 2]),
        ("division", "5x2", [5, 2]),
    ] {
        for made in several(
            json!({"kind": kind, "digits": digits, "level": "medium"}),
            2,
        ) {
            let found = match made.puzzle.working().as_deref() {
                Some(sumsmith_model::Working::Product(it)) => {
                    [it.multiplicand.len(), it.multiplier.len()]
                }
                Some(sumsmith_model::Working::Division(it)) => {
                    [it.dividend.len(), it.divisor.len()]
                }
                _ => panic!("{}", made.puzzle),
            };
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_first_sum_is_more_than_arithmetic() {
    for text in texts(
        json!({"kind": "missing-digits", "operator": "+", "digits": 2, "grade": 1}),
        40,
    ) {
        assert!(text.find('□') < text.find('='), "{text}");
    }
}

#[test]
fn boxes_can_take_one_to_nine_once() {
    for made in several(json!({"kind": "missing-digits", "once": true}), 5) {
        let filled = made.puzzle.solve().solutions()[0].to_string();
        let mut digits: Vec<_> = filled.chars().filter(char::is_ascii_digit).collect();
        digits.sort_unstable();
        assert_eq!(String::from_iter(digits), "123456789");
    }
}

#[test]
fn few_letters_come_with_or_without_digits() {
    for (switch, has_digits) in [("with_digits", true), ("no_digits", false)] {
        for made in several(json!({"kind": "letters", "letters": 3, switch: true}), 4) {
            let text = made.puzzle.to_string();
            assert_eq!(
                (made.puzzle.names().len(), text.contains(char::is_numeric)),
                (3, has_digits),
                "{text}"
            );
        }
    }
}

#[test]
fn a_contest_problem_has_one_answer_though_its_letters_may_vary() {
    let all = several(json!({"kind": "letters", "question": true}), 8);
    assert!(all.iter().all(|it| it.answer().is_some()));
    assert!(all.iter().any(|it| it.puzzle.solve().count() > 1));
}

#[test]
fn an_expert_grid_of_five_by_five_is_not_refused() {
    assert_eq!(
        several(json!({"kind": "grid", "size": 5, "level": "expert"}), 1)[0].level,
        Level::Expert
    );
}

#[test]
fn a_rare_grade_is_waited_for() {
    for (recipe, seed, count) in [
        (json!({"kind": "crossword", "level": "expert"}), 40, 1),
        (json!({"kind": "crossword", "grade": 7}), 3, 4),
        (json!({"kind": "root", "keyword": true, "grade": 7}), 3, 1),
        (json!({"kind": "grid", "grade": 9}), 3, 4),
    ] {
        let maker = Maker::new(serde_json::from_value(recipe.clone()).unwrap(), seed).unwrap();
        let ending = maker.several(count, &Budget::default(), |made| {
            check(&made);
            ControlFlow::Continue(())
        });
        assert!(ending.is_ok(), "{recipe}: {ending:?}");
    }
}

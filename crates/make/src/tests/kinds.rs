//! Grids, workings, crosswords and first puzzles, and their options.

use serde_json::json;
use sumsmith_model::{Layout, Operator, Working};
use sumsmith_prove::Level;
use sumsmith_solve::Solve;

use super::{one, run_of, several, texts};

/// How many symbols each number of an equation has.
fn lengths(text: &str) -> Vec<usize> {
    let numbers = text.split(';').next().unwrap().split(' ').step_by(2);
    numbers.map(|number| number.chars().count()).collect()
}

#[test]
fn each_kind_is_graded_as_explaining_grades_it_on_any_number_of_threads() {
    for recipe in [
        json!({"kind": "missing-digits", "grade": "1..4"}),
        json!({"kind": "missing-digits", "once": true}),
        json!({"kind": "missing-digits", "base": 7}),
        json!({"kind": "letters", "grade": "1..4"}),
        json!({"kind": "letters", "question": true}),
        json!({"kind": "crossword", "grade": "2..5"}),
        json!({"kind": "crossword", "operators": "+-x/", "level": "medium"}),
        json!({"kind": "root", "grade": "2..5"}),
        json!({"kind": "multiplication", "base": 8, "level": "medium"}),
        json!({"kind": "division", "base": 12, "level": "medium"}),
        json!({"kind": "alphametic", "words": "Olivia, Noah, Amelia, Isla, Leo", "level": "easy"}),
    ] {
        let all = several(recipe.clone(), 4);
        assert_eq!(all, run_of(&recipe, 4, 3).0, "{recipe}");
        let base = recipe["base"].as_u64().unwrap_or(10);
        assert!(
            all.iter().all(|made| u64::from(made.puzzle.base()) == base),
            "{recipe}"
        );
    }
}

#[test]
fn each_kind_comes_at_every_level() {
    for kind in [
        "missing-digits",
        "letters",
        "crossword",
        "root",
        "grid",
        "multiplication",
        "division",
    ] {
        for level in Level::ALL {
            assert_eq!(
                one(json!({"kind": kind, "level": level})).level,
                level,
                "{kind}"
            );
        }
    }
}

#[test]
fn an_easy_large_grid_has_a_rows_worth_of_empty_cells() {
    for size in [4, 5] {
        for made in several(json!({"kind": "grid", "size": size, "level": "easy"}), 4) {
            let empty = made
                .puzzle
                .givens()
                .iter()
                .filter(|given| given.is_none())
                .count();
            assert!(empty >= size, "{}", made.puzzle);
        }
    }
}

#[test]
fn a_grid_has_the_sets_that_were_asked_for() {
    for (size, sets) in [(3, 4), (3, 16), (3, 28), (3, 40), (4, 150)] {
        let made = one(json!({"kind": "grid", "size": size, "sets": sets}));
        let reached = made.puzzle.sets_figure().unwrap().hundredths;
        assert!(reached.abs_diff(100 * sets) <= 50, "{}", made.puzzle);
    }
}

#[test]
fn a_grid_keeps_to_its_givens_operators_and_rules() {
    let made = one(
        json!({"kind": "grid", "givens": 2, "operators": "+-", "precedence": true, "no_negatives": true}),
    );
    let Layout::Grid(grid) = &made.puzzle.layout else {
        panic!("{}", made.puzzle)
    };
    assert_eq!(grid.givens.iter().flatten().count(), 2);
    assert_eq!(grid.rules.names(), ["precedence", "no-negatives"]);
    let mut operators = grid.sums.iter().flat_map(|sum| &sum.ops);
    assert!(operators.all(|operator| matches!(operator, Operator::Add | Operator::Subtract)));
}

#[test]
fn a_keyword_is_spelt_by_the_digits_in_order() {
    for kind in ["multiplication", "division"] {
        let made = one(json!({"kind": kind, "keyword": "Black horse"}));
        assert_eq!(made.puzzle.decoded(made.solution()).unwrap(), "BLACKHORSE");
    }
}

#[test]
fn numbers_have_the_size_that_was_asked_for() {
    for (kind, operator) in [
        ("missing-digits", "*"),
        ("missing-digits", "/"),
        ("letters", "*"),
    ] {
        for text in texts(
            json!({"kind": kind, "operator": operator, "digits": "3x1"}),
            4,
        ) {
            assert!(
                text.contains(operator) && lengths(&text)[..2] == [3, 1],
                "{text}"
            );
        }
    }
    for (kind, digits, expected) in [
        ("multiplication", "4x2", [4, 2]),
        ("division", "5x2", [5, 2]),
    ] {
        let made = one(json!({"kind": kind, "digits": digits, "level": "medium"}));
        let found = match made.puzzle.workings() {
            [Working::Product(product)] => [product.multiplicand.len(), product.multiplier.len()],
            [Working::Division(division)] => [division.dividend.len(), division.divisor.len()],
            _ => panic!("{}", made.puzzle),
        };
        assert_eq!(found, expected);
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
        let filled = made.puzzle.filled_text(made.solution());
        let mut digits: Vec<char> = filled.chars().filter(char::is_ascii_digit).collect();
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
                (made.puzzle.unknowns.len(), text.contains(char::is_numeric)),
                (3, has_digits),
                "{text}"
            );
        }
    }
}

#[test]
fn letters_go_up_to_ten_with_any_number_of_addends() {
    for made in several(json!({"kind": "letters", "letters": 10, "addends": 3}), 2) {
        let text = made.puzzle.to_string();
        assert_eq!(
            (made.puzzle.unknowns.len(), text.matches('+').count()),
            (10, 2),
            "{text}"
        );
    }
}

#[test]
fn a_contest_problem_has_one_answer_which_is_seldom_zero() {
    let all = several(json!({"kind": "letters", "question": true}), 30);
    assert!(
        all.iter()
            .filter(|made| made.answer().unwrap() == "0")
            .count()
            <= 2
    );
    assert!(all.iter().any(|made| made.puzzle.solve().count() > 1));
}

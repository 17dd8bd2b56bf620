//! Puzzles that suit a class: small numbers, and no carrying.

use serde_json::json;

use super::{numbers_in, several};

#[test]
fn no_number_is_above_the_max() {
    for (kind, max) in [
        ("missing-digits", 20),
        ("missing-digits", 1000),
        ("letters", 1000),
        ("alphametic", 10_000),
        ("grid", 20),
        ("multiplication", 1000),
        ("division", 1000),
        ("crossword", 100),
    ] {
        for made in several(json!({"kind": kind, "max": max, "level": "easy"}), 3) {
            assert!(
                numbers_in(&made).iter().all(|&number| number <= max),
                "{}",
                made.puzzle
            );
        }
    }
}

#[test]
fn no_column_carries_or_borrows() {
    let digit = |number: u64, place: u32| number / 10u64.pow(place) % 10;
    for operator in ["+", "-", "*", "/"] {
        for made in several(
            json!({"kind": "missing-digits", "operator": operator, "no_carries": true, "level": "easy"}),
            5,
        ) {
            let [left, right, result] = numbers_in(&made)[..] else {
                panic!("{}", made.puzzle)
            };
            for place in 0..7 {
                let (column, written) = match operator {
                    "+" => (
                        digit(left, place) + digit(right, place),
                        digit(result, place),
                    ),
                    "-" => (
                        digit(result, place) + digit(right, place),
                        digit(left, place),
                    ),
                    "*" => (digit(left, place) * right, digit(result, place)),
                    _ => (digit(result, place) * right, digit(left, place)),
                };
                assert_eq!(column, written, "{}", made.puzzle);
            }
        }
    }
}

#[test]
fn grade_one_is_adding_and_subtracting_within_a_hundred() {
    for kind in ["missing-digits", "letters"] {
        for made in several(json!({"kind": kind, "grade": 1}), 30) {
            assert!(
                !made.puzzle.to_string().contains(['*', '/']),
                "{}",
                made.puzzle
            );
            assert!(
                numbers_in(&made).iter().all(|&number| number <= 100),
                "{}",
                made.puzzle
            );
        }
    }
}

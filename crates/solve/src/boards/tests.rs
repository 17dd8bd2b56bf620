//! The engine for whole numbers against brute force, on random boards of every kind.

use proptest::prelude::*;
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Domain, Puzzle, Stop, Value};
use sumsmith_testing::{boards, seeded};

use crate::Solve;
use crate::reason::plain_reason;

fn read(text: &str) -> Puzzle {
    let reading = sumsmith_read::boards::read(text, &Default::default());
    reading
        .unwrap_or_else(|| panic!("no board:\n{text}"))
        .unwrap_or_else(|error| panic!("{}\n{text}", error.english()))
        .puzzle
}

fn solutions(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let answer = puzzle.solve_keeping(usize::MAX, &Budget::default());
    assert_eq!(answer.stopped, None, "{puzzle}");
    answer
        .solutions
        .into_iter()
        .map(|solution| solution.values)
        .collect()
}

/// Tries every value up to `most` for every unknown, in rising order.
fn brute_force(puzzle: &Puzzle, most: Value) -> Vec<Vec<Value>> {
    let mut assignments = vec![Vec::new()];
    for domain in puzzle.value_domains() {
        let last = if let Domain::Small(_) = domain {
            3
        } else {
            most
        };
        let longer = |start: &Vec<Value>| {
            (0..=last)
                .map(|value| [&start[..], &[value]].concat())
                .collect::<Vec<_>>()
        };
        assignments = assignments.iter().flat_map(longer).collect();
    }
    assignments.retain(|values| puzzle.is_solved_by(values).unwrap());
    assignments
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_kind_agrees_with_brute_force(text in boards::within_a_range()) {
        let puzzle = read(&text);
        prop_assert_eq!(solutions(&puzzle), brute_force(&puzzle, boards::MOST));
    }

    #[test]
    fn every_kind_reads_back(text in boards::within_a_range()) {
        let puzzle = read(&text);
        let again = read(&puzzle.to_string());
        prop_assert_eq!((again.kind(), again.to_string(), solutions(&again)), (puzzle.kind(), puzzle.to_string(), solutions(&puzzle)));
    }

    /// With no range, a finished search has every solution that a range gives.
    #[test]
    fn a_finished_search_with_no_range_misses_nothing(text in boards::any()) {
        let puzzle = read(&text);
        let answer = puzzle.solve_keeping(usize::MAX, &Budget::default().work(3000));
        for solution in &answer.solutions {
            prop_assert_eq!(puzzle.is_solved_by(&solution.values), Ok(true));
        }
        if answer.stopped.is_none() {
            let mut found: Vec<Vec<Value>> = answer.solutions.into_iter().map(|solution| solution.values).collect();
            found.retain(|values| values.iter().all(|&value| value <= boards::MOST));
            prop_assert_eq!(found, brute_force(&puzzle, boards::MOST));
        }
    }
}

#[test]
fn elimination_needs_no_range() {
    for (text, values) in [
        (
            "wall\n 1000000\n ? ?\n 10 ? 30",
            vec![499_990, 500_010, 499_980],
        ),
        (
            "magic square\n? 24 ?\n18 ? ?\n25 ? 21",
            vec![23, 19, 22, 26, 20],
        ),
        ("pictures: a - b = 3; a = 2 * b", vec![6, 3]),
        (
            "pictures: a - b = 9; a * b = c; c - a = 0; b > 0",
            vec![10, 1, 10],
        ),
        ("pictures: a * a = 1369", vec![37]),
    ] {
        let puzzle = read(text);
        let answer = puzzle.solve();
        assert_eq!(answer.solutions[0].values, values, "{text}");
        assert!(answer.is_unique() || text.contains("c - a"), "{text}");
    }
}

#[test]
fn an_unknown_with_no_bound_leaves_the_count_incomplete() {
    let puzzle = read("missing-number: □ - □ = 5");
    let answer = puzzle.solve();
    assert!(matches!(answer.stopped, Some(Stop::Unbounded { .. })) && answer.count > 1);
}

#[test]
fn equations_that_would_creep_for_ever_are_seen_to_conflict() {
    for text in [
        "pictures: a = b + 1; b = a + 1",
        "pictures: a = 2 * b + 1; b = 2 * a",
        "pictures: 2 * a = 2 * b + 1",
    ] {
        assert!(read(text).solve().is_none(), "{text}");
    }
}

#[test]
fn all_the_magic_squares_of_one_to_nine_are_found() {
    assert_eq!(
        read("magic square; numbers 1-9; distinct\n? ? ?\n? ? ?\n? ? ?")
            .solve()
            .count,
        8
    );
}

#[test]
fn the_equations_that_conflict_are_named() {
    let puzzle = read("2 + ? = 5\n+   +\n? + ? = 9\n=   =\n7   8");
    assert_eq!(
        plain_reason(&puzzle).unwrap().english(),
        "no whole numbers make these hold together: 2 + □ = 5 (the sum across from row 1, column 1), \
         □ + □ = 9 (the sum across from row 3, column 1), 2 + □ = 7 (the sum down from row 1, column 1) and \
         □ + □ = 8 (the sum down from row 1, column 3)"
    );
    let puzzle = read("2 + ? = 5\n+   +\n3 x ? = 7\n=   =\n?   ?");
    assert_eq!(
        plain_reason(&puzzle).unwrap().english(),
        "no whole numbers make 3 × □ = 7 (the sum across from row 3, column 1) true"
    );
}

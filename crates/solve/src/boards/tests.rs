//! The engine for whole numbers against brute force, on random boards of every kind.

use proptest::prelude::*;
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Domain, Flow, Meter, Puzzle, Stop, Value};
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

/// Fails unless the general engine finds the same solutions as the fast path, if one takes the puzzle.
fn hold_to_the_general_engine(puzzle: &Puzzle) -> bool {
    let budget = Budget::default();
    let (mut fast, mut general) = (Vec::new(), Vec::new());
    let Some(flow) = super::by_fast_path(puzzle, &mut Meter::new(&budget), &mut |values| {
        fast.push(values.to_vec());
        Flow::Continue(())
    }) else {
        return false;
    };
    let general_flow = super::in_general(puzzle, &mut Meter::new(&budget), &mut |values| {
        general.push(values.to_vec());
        Flow::Continue(())
    });
    fast.sort();
    general.sort();
    assert_eq!((flow, fast), (general_flow, general), "{puzzle}");
    true
}

/// A true wall of sums with some bricks hidden, and the numbers of those bricks.
fn large_wall() -> impl Strategy<Value = (String, Vec<Value>)> {
    let bottom = prop::collection::vec(0..9i64, 4..=6);
    (bottom, prop::collection::vec(prop::bool::weighted(0.7), 21)).prop_map(
        |(mut row, mut hides)| {
            let (mut lines, mut hidden) = (Vec::new(), Vec::new());
            while !row.is_empty() {
                let mut line = String::new();
                for &brick in &row {
                    if hides.pop() == Some(true) {
                        hidden.push(brick);
                        line += "[?]";
                    } else {
                        line += &format!("[{brick}]");
                    }
                }
                lines.insert(0, line);
                row = row.windows(2).map(|pair| pair[0] + pair[1]).collect();
            }
            (format!("wall\n{}", lines.join("\n")), hidden)
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_paths_agree_with_the_general_engine(text in prop_oneof![boards::any(), boards::within_a_range()]) {
        hold_to_the_general_engine(&read(&text));
    }

    #[test]
    fn they_agree_on_large_walls((wall, hidden) in large_wall(), spare in "( [0-9]){0,2}") {
        prop_assume!(hidden.len() > 1);
        hold_to_the_general_engine(&read(&wall));
        let tiles: Vec<String> = hidden.iter().map(Value::to_string).collect();
        let with_bank = read(&format!("{wall}\nNumbers: {}{spare}", tiles.join(" ")));
        prop_assert!(hold_to_the_general_engine(&with_bank));
    }

    #[test]
    fn they_agree_where_a_letter_stands_twice(
        text in "wall(; products)?\n[abc?468]\n[abc?] [abc?2]\n[abc?] [abc?] [abc?12]\nNumbers:( [0-4]){5,8}"
    ) {
        prop_assert!(hold_to_the_general_engine(&read(&text)));
    }

    #[test]
    fn they_agree_on_long_rows_of_signs(text in "signs: [0-9] □ [0-9]( [-+*/□□□□] [0-9]){1,5} = -?[1-3]?[0-9](; operators [-+][*/])?") {
        prop_assert!(hold_to_the_general_engine(&read(&text)));
    }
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

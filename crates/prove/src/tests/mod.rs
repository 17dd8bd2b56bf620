//! Explanations and hints against the solver and the checker.

mod reasons;

use proptest::prelude::*;

use super::*;
use sumsmith_model::{Position, Subject};
use sumsmith_testing::{grid, planted_sum, seeded, solutions, system};

const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";

fn parsed(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn all_steps(steps: &[Step]) -> Vec<&Step> {
    steps.iter().flat_map(all_steps_of).collect()
}

fn all_steps_of(step: &Step) -> Vec<&Step> {
    std::iter::once(step)
        .chain(step.cases.iter().flat_map(|case| all_steps(&case.steps)))
        .collect()
}

/// Explains a puzzle, and holds the result to all that is promised of it.
fn explained(puzzle: &Puzzle) -> Explanation {
    let (explanation, found) = (puzzle.explain(), solutions(puzzle));
    assert_eq!(explanation.verify(&Budget::default()), Ok(()), "{puzzle}");
    if puzzle.asked_value().is_none() && puzzle.goal.as_ref().is_none() {
        let expected = [
            Conclusion::NoSolution,
            Conclusion::Solved,
            Conclusion::Several,
        ][found.len().min(2)];
        assert_eq!(explanation.conclusion(), expected, "{puzzle}");
        assert_eq!(
            explanation.solution(),
            found.first().filter(|_| found.len() == 1).cloned(),
            "{puzzle}"
        );
    }
    for step in all_steps(&explanation.steps) {
        let is_broken = |text: &str| {
            text.is_empty()
                || [" .", "  ", ", ,", "()", "so ."]
                    .iter()
                    .any(|it| text.contains(it))
        };
        assert!(
            step.text.ends_with('.') && !is_broken(&step.text),
            "{puzzle}: {}",
            step.text
        );
        assert!(
            !is_broken(&step.brief) && !is_broken(&step.look),
            "{puzzle}: {}",
            step.brief
        );
    }
    let rating = explanation.is_fair().then_some(explanation.rating);
    assert_eq!(
        puzzle.rate(Level::Expert, &Budget::default()),
        rating,
        "{puzzle}"
    );
    assert_eq!(
        puzzle.rate(Level::Easy, &Budget::default()),
        rating.filter(|it| it.level == Level::Easy),
        "{puzzle}"
    );
    explanation
}

/// Takes each hint, once the checker has confirmed it, until there is none.
fn hinted(puzzle: &Puzzle) -> Position {
    let (budget, mut position) = (Budget::default(), Position::default());
    for _ in 0..300 {
        let steps = puzzle.hint(&position, &budget);
        assert_eq!(
            puzzle.verify_hint(&position, steps.clone(), &budget),
            Ok(()),
            "{puzzle}"
        );
        if steps.last().is_none_or(Step::is_contradiction) {
            return position;
        }
        for step in &steps {
            step.placed()
                .iter()
                .for_each(|&(subject, digit)| position.enter(subject, digit));
            for (subject, digit) in step.eliminated() {
                if let Subject::Unknown(unknown) = subject {
                    position.strike(unknown, digit);
                }
            }
        }
        assert_eq!(puzzle.first_mistake(&position, &budget), None, "{puzzle}");
    }
    panic!("the hints for {puzzle} never end");
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn sums_are_explained(text in planted_sum(3..11, 2..6)) {
        explained(&parsed(&text));
    }

    #[test]
    fn subtractions_are_explained(text in planted_sum(9..11, 4..6)) {
        let (sum, rules) = text.split_once(';').unwrap();
        let (addends, total) = sum.split_once('=').unwrap();
        let (difference, rest) = addends.split_once('+').unwrap();
        explained(&parsed(&format!("{total} - {} = {difference};{rules}", rest.replace('+', "-"))));
    }

    #[test]
    fn systems_are_explained(text in system()) {
        explained(&parsed(&text));
    }

    #[test]
    fn differences_products_and_blanks_are_explained(
        text in "[A-E□]{2,4} [-+×] [A-E□3]{1,2}( - [A-E])? = [A-E□]{1,4}( \\+ [A-E]{2})?(|; exclusive-blanks|; distinct-blanks|; base 6)"
    ) {
        explained(&parsed(&text));
    }

    #[test]
    fn goals_and_questions_are_explained(
        text in "A[A-D]{1,2} [-+×] [A-D]?B = [A-E]{2,3}; (find A \\+ B|find AB|maximize AB|minimize A \\+ B|A = 3)"
    ) {
        explained(&parsed(&text));
    }

    #[test]
    fn decimals_are_explained(text in "[AB1]\\.[A-C5]{1,2} [-+×] [BC2](\\.[AC])? = [A-D]\\.[A-D0]{1,2}") {
        explained(&parsed(&text));
    }

    #[test]
    fn grids_are_explained(grid in grid()) {
        explained(&grid.into());
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn hints_on_sums_and_products_are_true(text in "[A-E□]{2,3} [-+×] [A-E3]{1,2} = [A-E]{2,4}") {
        hinted(&parsed(&text));
    }

    #[test]
    fn hints_on_grids_are_true(grid in grid()) {
        hinted(&grid.into());
    }
}

#[test]
fn hints_lead_to_the_solution() {
    let division = "?56?? / 1A = A?1; - ?4? = ???; - ??? = 1?; - 1? = 0";
    for text in [
        "SEND + MORE = MONEY",
        "DONALD + GERALD = ROBERT",
        "ABCD * 9 = DCBA",
        "HE * HE = SHE",
        division,
        GRID,
    ] {
        let puzzle = parsed(text);
        let (position, givens) = (hinted(&puzzle), puzzle.givens());
        let entered = |at: usize| position.square(Subject::Unknown(at)).digit.or(givens[at]);
        assert_eq!(
            (0..givens.len()).map(entered).collect::<Option<Vec<_>>>(),
            solutions(&puzzle).pop(),
            "{text}"
        );
    }
}

#[test]
fn the_first_mistake_is_found_without_giving_the_answer() {
    let (puzzle, budget) = (parsed("SEND + MORE = MONEY"), Budget::default());
    let mistake = |change: &dyn Fn(&mut Position)| {
        let mut position = Position::default();
        position.enter(Subject::Unknown(0), 9);
        change(&mut position);
        puzzle
            .first_mistake(&position, &budget)
            .map(|mistake| mistake.text)
    };
    assert_eq!(mistake(&|it| it.strike(1, 4)), None);
    assert_eq!(
        mistake(&|it| it.enter(Subject::Unknown(1), 4)).unwrap(),
        "E is not 4."
    );
    assert_eq!(
        mistake(&|it| it.strike(1, 5)).unwrap(),
        "The right digit for E has been struck out."
    );
    assert_eq!(
        mistake(&|it| it.enter(Subject::Carry(3), 1)).unwrap(),
        "The carry into the thousands is not 1."
    );
}

#[test]
fn a_proof_ends_as_its_goal_asks() {
    for (text, closing) in [
        ("2 + 2 = 5", "So the puzzle has no solution."),
        (
            "SEND + MORE = MONEY; M = 2",
            "So the puzzle has no solution.",
        ),
        ("A + A + A = BA", "So the only solution is 5 + 5 + 5 = 15."),
        (
            "E + E = □; base 6; exclusive-blanks",
            "So there are 2 solutions: 1 + 1 = 2; 2 + 2 = 4.",
        ),
        (
            "ABA * CD = CDCD; find A + B",
            "So A + B = 1 in every solution.",
        ),
        (
            "AB + AB = CD; maximize CD",
            "So the greatest CD is 96, and the only solution that reaches it is 48 + 48 = 96.",
        ),
    ] {
        assert_eq!(explained(&parsed(text)).closing, closing);
    }
}

#[test]
fn a_digit_that_a_step_does_not_name_is_not_placed_by_it() {
    explained(&parsed("AB x CD = EFG; A / B = C / DE; base 7"));
}

#[test]
fn grades_rise_from_a_first_lesson() {
    let grade = |text: &str| parsed(text).explain().grade();
    assert_eq!(grade("4□ + □7 = 82"), 1);
    let rising = [
        "5□3 - □7□ = 245",
        "TO + GO = OUT",
        "SEND + MORE = MONEY",
        "CROSS + ROADS = DANGER",
    ]
    .map(grade);
    assert!(rising.is_sorted_by(|a, b| a < b), "{rising:?}");
}

#[test]
fn a_long_number_fits_the_stack_of_a_browser() {
    let text = format!("{} * 3 = {}", "□".repeat(900), "9".repeat(900));
    let small = std::thread::Builder::new().stack_size(1 << 20);
    let conclusion = small
        .spawn(move || parsed(&text).explain().conclusion())
        .unwrap()
        .join()
        .unwrap();
    assert_eq!(conclusion, Conclusion::Solved);
}

//! Explanations against the solver and the checker.

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Position, Subject};
use crate::solve::tests::{grid, planted_sum, seeded, solutions, system};

fn all_steps(steps: &[Step]) -> Vec<&Step> {
    steps
        .iter()
        .flat_map(|step| {
            std::iter::once(step).chain(step.cases.iter().flat_map(|case| all_steps(&case.steps)))
        })
        .collect()
}

/// Explains a puzzle, and holds the result to all that is promised of it.
fn explained(puzzle: &Puzzle) -> Explanation {
    let (explanation, found) = (puzzle.explain(), solutions(puzzle));
    assert_eq!(explanation.verify(&Budget::default()), Ok(()), "{puzzle}");
    let expected = [Conclusion::NoSolution, Conclusion::Solved, Conclusion::Several][found.len().min(2)];
    assert_eq!(explanation.conclusion, expected, "{puzzle}");
    assert!(
        found.iter().all(|values| values
            .iter()
            .zip(&explanation.candidates)
            .all(|(&value, digits)| digits.has(value))),
        "{puzzle}"
    );
    for step in all_steps(&explanation.steps) {
        let sentences = step.text.matches(". ").count() + 1;
        assert!(
            step.text.ends_with('.')
                && !["one ", "two ", "the ", "row ", "so "]
                    .iter()
                    .any(|word| step.text.contains(&format!(". {word}")))
                && sentences <= 3
                && !step.text.contains(" ."),
            "{puzzle}: {}",
            step.text
        );
    }
    let rating = (found.len() == 1).then_some(Rating { level: explanation.level, score: explanation.score });
    assert_eq!(puzzle.rate(Level::Expert, &Budget::default()), rating, "{puzzle}");
    for level in Level::ALL {
        assert!(puzzle.rate(level, &Budget::default()).is_none_or(|it| Some(it) == rating), "{puzzle}");
    }
    explanation
}

fn parsed(text: &str) -> Puzzle {
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sums_are_explained(text in planted_sum(3..11, 2..7)) {
        explained(&parsed(&text));
    }

    #[test]
    fn systems_are_explained(text in system()) {
        explained(&parsed(&text));
    }

    #[test]
    fn differences_and_blanks_are_explained(text in "[A-E□]{2,4} [-+×] [A-E□3]{1,2}( - [A-E])? = [A-E□]{1,4}( \\+ [A-E]{2})?(|; exclusive-blanks|; A = 3)") {
        explained(&parsed(&text));
    }

    #[test]
    fn grids_are_explained(grid in grid()) {
        explained(&grid.into());
    }
}

#[test]
fn send_more_money_reads_like_a_textbook() {
    let explanation = explained(&parsed("SEND + MORE = MONEY"));
    assert!(explanation.length() <= 15);
    assert!(explanation.steps.iter().all(|step| step.cases.is_empty()));
    assert_eq!(explanation.solution(), Some(vec![9, 5, 6, 7, 1, 0, 8, 2]));
}

#[test]
fn rows_that_are_the_same_number_are_copied_whole() {
    for text in [
        "       □7\n    -----\n□□□)46632\n    □□□□\n    ----\n     □□□□\n     4□□□\n     ----\n        0",
        "   □□□\n x □58\n  ----\n  6□□□\n □□□□\n □□3\n------\n□1□□□□",
    ] {
        let explanation = explained(&parsed(text));
        assert!(explanation.steps.iter().any(|step| step.technique == "same-number"), "{text}");
        assert!(explanation.steps.iter().all(|step| !step.text.contains("+ 0 =")), "{text}");
    }
}

#[test]
fn tall_columns_are_checked_as_strictly_as_short_ones() {
    let explanation = explained(&parsed(
        "SO + MANY + MORE + MEN + SEEM + TO + SAY + THAT + THEY + MAY + SOON + TRY + TO + STAY + AT + HOME + \
         SO + AS + TO + SEE + OR + HEAR + THE + SAME + ONE + MAN + TRY + TO + MEET + THE + TEAM + ON + THE + \
         MOON + AS + HE + HAS + AT + THE + OTHER + TEN = TESTS",
    ));
    let solution = explanation.solution().unwrap();
    for (at, step) in explanation.steps.iter().enumerate().filter(|(_, step)| step.cases.is_empty()) {
        let Some(&(var, kept)) = step.finding.changes.first().filter(|it| it.0 < solution.len()) else {
            continue;
        };
        let mut changed = explanation.clone();
        changed.steps.truncate(at + 1);
        changed.conclusion = Conclusion::Unfinished;
        changed.steps[at].finding.changes[0].1 = kept.without(solution[var]);
        assert!(matches!(changed.verify(&Budget::default()), Err(Failed::Step(_))), "step {at}");
    }
}

#[test]
fn the_checker_rejects_a_step_that_claims_too_much_or_cites_too_little() {
    let explanation = explained(&parsed("DONALD + GERALD = ROBERT"));
    let rejects = |change: &dyn Fn(&mut Vec<Step>)| {
        let mut changed = explanation.clone();
        change(&mut changed.steps);
        matches!(changed.verify(&Budget::default()), Err(Failed::Step(_)))
    };
    for at in 0..explanation.steps.len() {
        // A single only says aloud what the checker's own record already shows.
        let is_single = explanation.steps[at].technique == "single";
        assert!(rejects(&|steps| _ = steps.remove(at)) || is_single, "step {at} is not needed");
        assert!(rejects(&|steps| steps[at].finding.impossible = true), "step {at}");
        assert!(
            rejects(&|steps| steps[at].facts.clear()) || !explanation.steps[at].cases.is_empty(),
            "step {at}"
        );
    }
}

#[test]
fn hints_lead_from_any_position_to_the_solution() {
    for text in [
        "SEND + MORE = MONEY",
        "CROSS + ROADS = DANGER",
        "ABCD * 4 = DCBA",
        ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
    ] {
        let (puzzle, budget, mut position) = (parsed(text), Budget::default(), Position::default());
        let solution = solutions(&puzzle).remove(0);
        for _ in 0..200 {
            for step in puzzle.hint(&position, &budget) {
                step.placed().iter().for_each(|&(subject, digit)| position.enter(subject, digit));
                for (subject, digit) in step.eliminated() {
                    if let Subject::Unknown(unknown) = subject {
                        position.strike(unknown, digit);
                    }
                }
            }
            assert_eq!(puzzle.first_mistake(&position, &budget), None);
        }
        let entered = |at: usize| position.square(Subject::Unknown(at)).digit;
        assert!(
            (0..solution.len()).filter(|&at| entered(at) != Some(solution[at])).count()
                <= usize::from(puzzle.kind() == "grid"),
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
        puzzle.first_mistake(&position, &budget).map(|mistake| mistake.text)
    };
    assert_eq!(mistake(&|position| position.strike(1, 4)), None);
    assert_eq!(mistake(&|position| position.enter(Subject::Unknown(1), 4)).unwrap(), "E is not 4.");
    assert_eq!(
        mistake(&|position| position.strike(1, 5)).unwrap(),
        "The right digit for E has been struck out."
    );
    assert_eq!(
        mistake(&|position| position.enter(Subject::Carry(3), 1)).unwrap(),
        "The carry into the thousands column is not 1."
    );
}

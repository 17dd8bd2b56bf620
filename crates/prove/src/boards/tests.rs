//! Proofs of boards: their words, the checker's verdict on them, and on what is made false in them.

use proptest::prelude::*;
use sumsmith_check::Verify;
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Number, Position, Puzzle, Subject};
use sumsmith_proof::boards::{Idea, Pattern};
use sumsmith_proof::reason::Reason;
use sumsmith_proof::{Conclusion, Step};
use sumsmith_solve::Solve;
use sumsmith_testing::{boards, seeded};

use crate::{Advise, Explain};

const BY_ALGEBRA: &str = "wall\n100\n? ?\n17 ? 23";
const NO_TOTAL: &str = "magic square\n? 24 ?\n18 ? ?\n25 ? 21";
const MIDDLE: &str = "magic square; sum 18\n7 ? ?\n? ? ?\n? 10 ?";
const PAIRS: &str = "pictures: a + b = 10; b + c = 12; a + c = 14";
const SIGNS: &str = "signs: 18 ? 12 ? 4 ? 5 = 59";
const TILES: &str = "? + ? = 9\nx   -\n? - ? = 1\n=   =\n?   ?\nNumbers: 1 2 3 6 7 24 8 4";
const TRIANGLE: &str = "magic triangle; sum 9\n?\n5 ?\n? 4 ?\nNumbers: 1 2 3 6";
const ONE_TO_NINE: &str = "magic square; numbers 1-9; distinct\n8 ? ?\n? ? 7\n? ? ?";
const TALL_WALL: &str = "wall\n48\n? ?\n? ? ?\n3 ? 5 6";
const CLASH: &str = "pictures: a + b = 10; b + a = 12";

fn read(text: &str) -> Puzzle {
    sumsmith_read::boards::read(text, &Default::default())
        .unwrap()
        .unwrap()
        .puzzle
}

fn first_step(text: &str) -> String {
    read(text).explain().steps[0].message.english()
}

#[test]
fn each_idea_is_said_as_a_teacher_would() {
    for (text, said) in [
        (
            "missing-number: □ + 27 = 63",
            "Work backwards from a + 27 = 63: 63 − 27 = 36. So a = 36.",
        ),
        (
            "pictures: 🍎 + 🍎 + 🍎 = 30",
            "Gather what is alike in 🍎 + 🍎 + 🍎 = 30: 3 × 🍎 = 30. So 🍎 = 10.",
        ),
        (
            BY_ALGEBRA,
            "Put 17 + c = a and c + 23 = b into a + b = 100. The middle brick is counted twice, and that leaves 2 × c = 60. So c = 30.",
        ),
        (
            PAIRS,
            "Write what is missing in terms of a. From a + b = 10, b = 10 − a. From b + c = 12, c = a + 2. \
             Then a + c = 14 becomes a + (a + 2) = 14, which leaves 2 × a = 12. So a = 6.",
        ),
        (
            "missing-number: □ * 2 = 7",
            "Work backwards from a × 2 = 7: 7 ÷ 2 = 7/2. So a would be 7/2, which is not a whole number.",
        ),
    ] {
        assert_eq!(first_step(text), said);
    }
    assert!(first_step(ONE_TO_NINE).contains("3 × T = 45"));
    let tall = read(TALL_WALL).explain();
    let steps: Vec<String> = tall
        .steps
        .iter()
        .map(|step| step.message.english())
        .collect();
    assert!(
        steps
            .concat()
            .contains("a + b = 48 becomes (2 × f + 8) + (f + 16) = 48"),
        "{steps:?}"
    );
    assert!(first_step(MIDDLE).contains("three middles"));
}

/// Every way to make one number of a step's reason false.
fn spoilt(idea: &Idea) -> Vec<Idea> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut Idea)| {
        let mut changed = idea.clone();
        change(&mut changed);
        if changed != *idea {
            all.push(changed);
        }
    };
    add(&|idea| match idea {
        Idea::WorkOut { result, .. } | Idea::Combine { result, .. } => {
            result.value = Number::Small(result.value.small().unwrap_or(0) + 1)
        }
        Idea::Clash { total, .. } => *total += 1,
        Idea::Sets { sets, open, .. } if sets.is_empty() => sets.push(vec![0; open.len()]),
        Idea::Sets { sets, .. } => _ = sets.pop(),
        Idea::LastLeft { value, .. } => *value = Some(value.unwrap_or(0) + 1),
        Idea::OnlyPlace { tile, .. } => *tile += 100,
        Idea::OutOfReach { is_too_small, .. } => *is_too_small = !*is_too_small,
        Idea::Fails { .. } => {}
        Idea::Cases { candidates, .. } => _ = candidates.pop(),
    });
    add(&|idea| match idea {
        Idea::WorkOut { calculations, .. } if !calculations.is_empty() => {
            calculations[0].left = Number::Small(-99)
        }
        Idea::Combine { parts, .. } | Idea::Clash { parts, .. } => parts[0].0 += 1,
        Idea::Sets { results, .. } if !results.is_empty() => results[0].1.push(1),
        Idea::OutOfReach { bound, .. } => *bound = Number::Small(bound.small().unwrap_or(0) + 1),
        _ => {}
    });
    add(&|idea| {
        if let Idea::Combine {
            pattern: Pattern::Chain { links, .. },
            ..
        } = idea
        {
            links[0].constant += 1;
        }
    });
    all
}

fn step_numbered(steps: &mut [Step], number: usize) -> Option<&mut Step> {
    let step = steps.iter_mut().rfind(|step| step.number <= number)?;
    if step.number == number {
        return Some(step);
    }
    step.cases
        .iter_mut()
        .rev()
        .find_map(|case| step_numbered(&mut case.steps, number))
}

#[test]
fn the_checker_accepts_each_proof_and_no_step_that_is_made_false() {
    let budget = Budget::default();
    for text in [
        BY_ALGEBRA,
        NO_TOTAL,
        MIDDLE,
        PAIRS,
        SIGNS,
        TILES,
        TRIANGLE,
        ONE_TO_NINE,
        TALL_WALL,
        CLASH,
    ] {
        let proof = read(text).explain();
        assert!(proof.length() > 0, "{text}");
        if !proof.is_checkable() {
            assert!(read(text).solve().count > 1, "{text}");
            continue;
        }
        assert_eq!(proof.verify(&budget), Ok(()), "{text}");
        for step in proof.all_steps() {
            let Reason::Board(reason) = &step.reason else {
                panic!("{text}")
            };
            for idea in spoilt(&reason.idea) {
                let mut wrong = proof.clone();
                let Reason::Board(reason) =
                    &mut step_numbered(&mut wrong.steps, step.number).unwrap().reason
                else {
                    panic!("{text}")
                };
                reason.idea = idea.clone();
                assert!(wrong.verify(&budget).is_err(), "{text}: {idea:?}");
            }
        }
    }
}

#[test]
fn hints_lead_to_the_solution_and_a_wrong_entry_is_refuted() {
    let budget = Budget::default();
    for text in [BY_ALGEBRA, NO_TOTAL, SIGNS] {
        let puzzle = read(text);
        let solution = puzzle.solve().solutions[0].values.clone();
        let mut position = Position::default();
        for _ in &solution {
            for step in puzzle.hint(&position, &budget) {
                for &(subject, value) in &step.settled {
                    position.enter(subject, value);
                }
            }
        }
        let entered: Vec<_> = (0..solution.len())
            .map(|unknown| position.square(Subject::Unknown(unknown)).digit.unwrap())
            .collect();
        assert_eq!(
            (&entered, puzzle.first_mistake(&position, &budget)),
            (&solution, None)
        );

        let mut wrong = Position::default();
        wrong.enter(Subject::Unknown(1), solution[1] - 1);
        assert_eq!(
            puzzle.first_mistake(&wrong, &budget).unwrap().subject,
            Subject::Unknown(1)
        );
        assert!(
            puzzle
                .refutation(&wrong, &budget)
                .unwrap()
                .last()
                .unwrap()
                .is_contradiction(),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_proof_agrees_with_the_solver_and_passes_the_checker(text in prop_oneof![boards::any(), boards::within_a_range()]) {
        let puzzle = read(&text);
        let answer = puzzle.solve_within(&Budget::default().solutions(2));
        let proof = puzzle.explain();
        prop_assert_eq!(proof.conclusion() == Conclusion::NoSolution, answer.is_none());
        prop_assert_eq!(proof.conclusion() == Conclusion::Solved, answer.is_unique());
        if proof.is_checkable() {
            prop_assert_eq!(proof.verify(&Budget::default()), Ok(()));
        }
    }
}

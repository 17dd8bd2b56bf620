//! Each lesson's puzzles need what it teaches, and nothing that comes later.

use std::collections::BTreeSet;

use super::hints::hints_to_the_end;
use super::*;
use crate::course::{lessons, teaching};
use sumsmith_prove::Step;

fn techniques(steps: &[Step]) -> BTreeSet<String> {
    let inner = steps
        .iter()
        .flat_map(Step::cases)
        .flat_map(|case| techniques(case.steps()));
    steps
        .iter()
        .map(|step| step.technique().into())
        .chain(inner)
        .collect()
}

#[test]
fn every_file_is_a_whole_lesson_with_puzzles_of_its_own() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/lessons")).unwrap();
    let names: BTreeSet<_> = files
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(
        names,
        lessons()
            .iter()
            .map(|it| format!("{}.txt", it.id))
            .collect()
    );
    let mut seen = BTreeSet::new();
    for lesson in lessons() {
        assert!(lesson.puzzles.len() >= 3, "{}", lesson.id);
        assert!(
            lesson
                .puzzles
                .iter()
                .chain([&lesson.example])
                .all(|it| seen.insert(it)),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn the_proof_and_the_hints_of_each_puzzle_need_its_lesson_and_no_later_one() {
    let (mut taught, mut faults) = (BTreeSet::new(), Vec::new());
    for lesson in lessons() {
        taught.extend(lesson.techniques.iter().map(ToString::to_string));
        for text in lesson.puzzles.iter().chain([&lesson.example]) {
            let game = start(text).unwrap();
            let proved = techniques(game.sheet.puzzle.explain().steps());
            let hinted = hints_to_the_end(game)
                .into_iter()
                .flat_map(|hint| match hint {
                    Hint::Steps(steps) => techniques(&steps),
                    Hint::DeadEnd { trial, .. } => {
                        &techniques(&trial.steps) | &["cases".into()].into()
                    }
                    Hint::Mistake { .. } | Hint::Told { .. } => BTreeSet::new(),
                });
            for (by, used) in [("proof", proved), ("hints", hinted.collect())] {
                if !used.contains(lesson.techniques[0]) || !used.is_subset(&taught) {
                    faults.push(format!("{}: {by} of\n{text}\nby {used:?}", lesson.id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_hint_leads_to_the_lesson_on_its_own_kind_of_puzzle() {
    let lesson = |technique, text: &str| teaching(technique, &text.parse().unwrap()).unwrap().id;
    assert_eq!(
        [lesson("cases", MONEY), lesson("cases", GRID)],
        ["cases", "grid-cases"]
    );
    assert_eq!(lesson("last-unknown", "ABCD * 4 = DCBA"), "one-column");
}

//! Each lesson's puzzles need what it teaches, and no more than the course has come to.

use std::collections::BTreeSet;

use sumsmith_prove::{Explain, Step, Technique};

use super::hints::hints_to_the_end;
use super::*;
use crate::course::{Unit, lessons, teaching};

fn add_techniques(steps: &[Step], used: &mut BTreeSet<&'static str>) {
    for step in steps {
        step.visit(&mut |inner| {
            used.insert(inner.technique());
        });
    }
}

/// What its proof uses, and what its hints do.
fn techniques_of(text: &str) -> [BTreeSet<&'static str>; 2] {
    let game = start(text).unwrap_or_else(|error| panic!("{}\n{text}", error.english()));
    let mut proved = BTreeSet::new();
    add_techniques(game.sheet.puzzle.explain().steps(), &mut proved);
    let mut hinted = BTreeSet::new();
    for hint in hints_to_the_end(game) {
        match hint {
            Hint::Steps(steps) => add_techniques(&steps, &mut hinted),
            Hint::DeadEnd { trial, .. } => {
                hinted.insert(Technique::Cases.name());
                add_techniques(&trial.steps, &mut hinted);
            }
            Hint::Mistake { .. } | Hint::GuessFails { .. } | Hint::Told { .. } => {}
        }
    }
    [proved, hinted]
}

#[test]
fn every_file_is_a_whole_lesson_with_puzzles_of_its_own() {
    let mut files = BTreeSet::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap() {
        files.insert(file.unwrap().file_name().into_string().unwrap());
    }
    let listed = lessons().iter().map(|lesson| format!("{}.txt", lesson.id));
    assert_eq!(files, listed.collect());
    let mut seen = BTreeSet::new();
    for lesson in lessons() {
        assert!(lesson.puzzles.len() >= 3, "{}", lesson.id);
        for name in &lesson.techniques {
            assert!(Technique::named(name).is_some(), "{}: {name}", lesson.id);
        }
        for puzzle in lesson.puzzles.iter().chain([&lesson.example]) {
            assert!(seen.insert(puzzle), "{}: {puzzle}", lesson.id);
        }
    }
}

/// The example shows its proof and the others are played with hints, so those are what must fit the lesson.
#[test]
fn each_puzzle_needs_its_lesson_and_no_later_one() {
    // A technique on a board of whole numbers is not the same lesson as its namesake in digits.
    let mut taught_in_digits = BTreeSet::new();
    let mut taught_on_boards = BTreeSet::new();
    let mut faults = Vec::new();
    for lesson in lessons() {
        let taught = if lesson.unit == Unit::NumberBoards {
            &mut taught_on_boards
        } else {
            &mut taught_in_digits
        };
        taught.extend(lesson.techniques.iter().copied());
        for &text in lesson.puzzles.iter().chain([&lesson.example]) {
            let [proved, hinted] = techniques_of(text);
            let used = if text == lesson.example {
                proved
            } else {
                hinted
            };
            if !used.contains(lesson.techniques[0]) || !used.is_subset(taught) {
                faults.push(format!("{}: {used:?} in\n{text}", lesson.id));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_hint_leads_to_the_lesson_on_its_own_operation() {
    for (technique, text, lesson) in [
        ("cases", MONEY, "cases"),
        ("cases", GRID, "grid-cases"),
        ("last-unknown", "4□ + □7 = 82", "one-column"),
        ("last-unknown", "4□ - □5 = 7", "borrowing"),
        ("last-unknown", "ABCD * 4 = DCBA", "times-table"),
    ] {
        let puzzle = sumsmith_read::parse(text).unwrap();
        assert_eq!(teaching(technique, &puzzle).unwrap().id, lesson, "{text}");
    }
}

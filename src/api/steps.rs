//! A proof's steps, cases and all, as one list that the page can walk through.

use serde::Serialize;

use super::board;
use crate::explain::{Conclusion, Level, Step};
use crate::game::Sheet;
use crate::prose::counted;
use crate::puzzle::{Puzzle, Square};
use crate::render::explanation::conclusion;
use crate::solve::Budget;

/// A proof longer than this has its cases summed up, each in a line.
const READABLE: usize = 400;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) depth: usize,
}

/// The slots, columns and sums to light up.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Focus {
    slots: Vec<usize>,
    columns: Vec<usize>,
    sums: Vec<usize>,
}

impl Focus {
    pub(super) fn on(slots: Vec<usize>) -> Self {
        Self { slots, ..Self::default() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Frame {
    text: String,
    depth: usize,
    focus: Focus,
    changes: Vec<(usize, board::Square)>,
}

/// One line of a proof.
enum Beat<'a> {
    Step(&'a Step),
    /// A case opens, with the unknown or carry that it supposes and the digit.
    Suppose(String, (usize, u8)),
    /// The cases of this step are over.
    Back(&'a Step),
}

/// Each line with its depth in cases.
fn flatten<'a>(steps: &'a [Step], depth: usize, in_full: bool, lines: &mut Vec<(usize, Beat<'a>)>) {
    for step in steps {
        lines.push((depth, Beat::Step(step)));
        for case in &step.cases {
            let length: usize = case.steps.iter().map(Step::length).sum();
            let text = match in_full {
                true => case.suppose.clone(),
                false => format!(
                    "{} That fails in {}, left out here.",
                    case.suppose,
                    counted(length as u64, "step")
                ),
            };
            lines.push((depth + 1, Beat::Suppose(text, case.supposed)));
            flatten(if in_full { &case.steps } else { &[] }, depth + 1, in_full, lines);
        }
        lines.extend((!step.cases.is_empty()).then_some((depth, Beat::Back(step))));
    }
}

fn flattened(steps: &[Step]) -> Vec<(usize, Beat<'_>)> {
    let mut lines = Vec::new();
    flatten(steps, 0, steps.iter().map(Step::length).sum::<usize>() <= READABLE, &mut lines);
    lines
}

/// The words alone.
pub(super) fn lines(steps: &[Step]) -> Vec<Line> {
    let words = |(depth, line): (usize, Beat)| match line {
        Beat::Step(step) => Some(Line { text: step.text.clone(), depth }),
        Beat::Suppose(text, _) => Some(Line { text, depth }),
        Beat::Back(_) => None,
    };
    flattened(steps).into_iter().filter_map(words).collect()
}

/// The slots, columns and sums that these steps speak of.
pub(super) fn focus(sheet: &Sheet, steps: &[Step]) -> Focus {
    let board = sheet.puzzle.working().map(|working| working.board()).unwrap_or_default();
    let placed =
        steps.iter().flat_map(|step| &step.placed).filter_map(|&(subject, _)| sheet.slot_of(subject));
    let slots = steps.iter().flat_map(|step| &step.focus.unknowns).copied().chain(placed);
    let places = steps.iter().flat_map(|step| &step.focus.places);
    let columns = places.filter_map(|&place| board.column_of(place)).collect();
    Focus {
        slots: slots.collect(),
        columns,
        sums: steps.iter().flat_map(|step| &step.focus.sums).copied().collect(),
    }
}

/// Each line with its focus, and the squares that it leaves different. What a case finds is marked
/// as a guess, and is gone when the case is.
pub(super) fn frames(mut sheet: Sheet, steps: &[Step]) -> Vec<Frame> {
    let mut shown = board::squares(&sheet, true);
    // The squares before each step whose cases are open.
    let mut open: Vec<Vec<Square>> = Vec::new();
    let mut frames = Vec::new();
    for (depth, line) in flattened(steps) {
        let mut next = sheet.squares.clone();
        let (text, focus) = match line {
            Beat::Step(step) => {
                match step.cases.is_empty() {
                    true => sheet.follow(step, &mut next),
                    false => open.push(next.clone()),
                }
                (step.text.clone(), focus(&sheet, std::slice::from_ref(step)))
            }
            Beat::Suppose(text, (unknown, digit)) => {
                next = open.last().cloned().unwrap_or(next);
                let slot = Some(unknown).filter(|&unknown| unknown < sheet.unknowns);
                slot.into_iter().for_each(|slot| next[slot].digit = Some(digit));
                (text, Focus::on(Vec::from_iter(slot)))
            }
            Beat::Back(step) => {
                next = open.pop().unwrap_or(next);
                sheet.follow(step, &mut next);
                let text = match step.is_contradiction() {
                    true => "Every case fails.",
                    false => "That rules those cases out, and the board keeps what is left.",
                };
                (text.into(), focus(&sheet, std::slice::from_ref(step)))
            }
        };
        sheet.squares = next;
        let mut now = board::squares(&sheet, true);
        for (slot, before) in open.first().into_iter().flatten().enumerate() {
            if before.digit != sheet.squares[slot].digit {
                now[slot].guessed = Some(true);
            }
        }
        let changes: Vec<_> =
            now.iter().cloned().enumerate().filter(|(slot, square)| shown[*slot] != *square).collect();
        frames.push(Frame { text, depth, focus, changes });
        shown = now;
    }
    frames
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Walk {
    level: Option<Level>,
    preface: Option<String>,
    conclusion: String,
    squares: Vec<board::Square>,
    frames: Vec<Frame>,
}

pub(super) fn explanation(puzzle: &Puzzle, budget: &Budget) -> Walk {
    let explanation = puzzle.explain_within(budget);
    let sheet = Sheet::new(explanation.puzzle.clone());
    Walk {
        level: (explanation.conclusion == Conclusion::Solved).then_some(explanation.level),
        conclusion: conclusion(&explanation),
        preface: explanation.preface,
        squares: board::squares(&sheet, true),
        frames: frames(sheet, &explanation.steps),
    }
}

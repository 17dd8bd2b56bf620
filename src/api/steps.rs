//! A proof's steps, cases and all, as one list that the page can walk through.

use serde::Serialize;

use super::board;
use crate::explain::{Level, Step, Table};
use crate::game::Sheet;
use crate::puzzle::{Puzzle, Square};
use crate::render::explanation::READABLE_ROWS;
use crate::solve::Budget;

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

/// The words alone. A table's rows are sentences, one level deeper than their step.
pub(super) fn lines(steps: &[Step]) -> Vec<Line> {
    let (deepest, mut lines) = (Step::depth_within(steps, READABLE_ROWS), Vec::new());
    for step in steps {
        lines.push(Line { text: step.text.clone(), depth: 0 });
        let rows = step.table(deepest).map(|table| table.rows).unwrap_or_default();
        lines.extend(rows.iter().map(|row| Line { text: row.sentence(), depth: row.depth + 1 }));
    }
    lines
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

/// The frames so far, and the squares that the last of them shows.
struct Film {
    sheet: Sheet,
    shown: Vec<board::Square>,
    frames: Vec<Frame>,
}

impl Film {
    /// What differs from `sure` is only supposed, and is marked as a guess.
    fn shoot(&mut self, line: Line, focus: Focus, sure: &[Square]) {
        let mut now = board::squares(&self.sheet, true);
        for (slot, square) in now.iter_mut().enumerate() {
            square.guessed = (sure[slot].digit != self.sheet.squares[slot].digit).then_some(true);
        }
        let changes =
            now.iter().cloned().enumerate().filter(|(slot, square)| self.shown[*slot] != *square).collect();
        self.frames.push(Frame { text: line.text, depth: line.depth, focus, changes });
        self.shown = now;
    }

    fn table(&mut self, table: &Table) {
        // The squares as each row that has rows beneath it left them.
        let mut above = vec![self.sheet.squares.clone()];
        for row in &table.rows {
            above.truncate(row.depth + 1);
            let mut squares = above[row.depth].clone();
            self.sheet.place(row.placed, &mut squares);
            row.steps
                .iter()
                .filter(|it| it.cases.is_empty())
                .for_each(|step| self.sheet.follow(step, &mut squares));
            self.sheet.squares.clone_from(&squares);
            above.push(squares);
            let focus = focus(&self.sheet, &row.steps[row.steps.len().saturating_sub(1)..]);
            self.shoot(Line { text: row.sentence(), depth: row.depth + 1 }, focus, &above[0]);
        }
        self.sheet.squares = above.swap_remove(0);
    }
}

/// Each step and each row of a table, with its focus and the squares that it leaves different.
fn frames(sheet: Sheet, steps: &[Step]) -> Vec<Frame> {
    let (deepest, mut film) = (
        Step::depth_within(steps, READABLE_ROWS),
        Film { shown: board::squares(&sheet, true), sheet, frames: Vec::new() },
    );
    for step in steps {
        let (mut text, lit) = (step.text.clone(), || std::slice::from_ref(step));
        if let Some(table) = step.table(deepest) {
            film.shoot(Line { text, depth: 0 }, focus(&film.sheet, lit()), &film.sheet.squares.clone());
            film.table(&table);
            text = step.after_table();
        }
        film.sheet.take(step);
        film.shoot(Line { text, depth: 0 }, focus(&film.sheet, lit()), &film.sheet.squares.clone());
    }
    film.frames
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Walk {
    level: Option<Level>,
    grade: Option<u8>,
    preface: Option<String>,
    conclusion: String,
    squares: Vec<board::Square>,
    frames: Vec<Frame>,
}

pub(super) fn explanation(puzzle: &Puzzle, budget: &Budget) -> Walk {
    let explanation = puzzle.explain_within(budget);
    let sheet = Sheet::new(explanation.puzzle.clone());
    Walk {
        level: explanation.is_fair().then_some(explanation.level()),
        grade: explanation.is_fair().then_some(explanation.grade()),
        conclusion: explanation.closing,
        preface: explanation.preface,
        squares: board::squares(&sheet, true),
        frames: frames(sheet, &explanation.steps),
    }
}

//! Steps, cases and all, as frames that the page plays on a board one at a time.

use serde::Serialize;

use super::board;
use sumsmith_game::{Sheet, course};
use sumsmith_model::Square;
use sumsmith_prove::{Step, Table};

/// The slots, columns and sums to light up.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Focus {
    slots: Vec<usize>,
    columns: Vec<usize>,
    sums: Vec<usize>,
}

impl Focus {
    pub(super) fn on(slots: Vec<usize>) -> Self {
        Self {
            slots,
            ..Self::default()
        }
    }

    /// What a step speaks of, and what it changes.
    pub(super) fn of(sheet: &Sheet, step: &Step) -> Self {
        let board = sheet
            .puzzle
            .working()
            .map(|working| working.board())
            .unwrap_or_default();
        let changed = step
            .placed
            .iter()
            .map(|it| it.0)
            .chain(step.eliminated.iter().map(|it| it.0));
        Self {
            slots: step
                .focus
                .unknowns
                .iter()
                .copied()
                .chain(changed.filter_map(|it| sheet.slot_of(it)))
                .collect(),
            columns: step
                .focus
                .places
                .iter()
                .filter_map(|&place| board.column_of(place))
                .collect(),
            sums: step.focus.sums.clone(),
        }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Frame {
    text: String,
    /// How many tables it stands inside.
    depth: usize,
    focus: Focus,
    /// The squares that differ from the frame before.
    changes: Vec<(usize, board::Square)>,
    /// The step that it belongs to, from 1.
    step: usize,
    /// The lesson that teaches its technique.
    lesson: Option<&'static str>,
    /// Of the table that follows.
    headings: Option<[&'static str; 3]>,
    case: Option<CaseRow>,
}

/// A row of a table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CaseRow {
    /// From 1, among all the rows of its table.
    number: usize,
    rows: usize,
    cells: [String; 3],
}

/// What becomes of a step's findings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    /// They are written on the board.
    Pen,
    /// They follow from a supposition, and are drawn as guesses.
    Pencil,
    /// They are left for the player to write.
    None,
}

pub(super) struct Film {
    sheet: Sheet,
    clearing: bool,
    /// A digit that differs from these is only supposed.
    sure: Vec<Square>,
    /// As the last frame left them.
    shown: Vec<board::Square>,
    steps: usize,
    pub(super) frames: Vec<Frame>,
}

impl Film {
    pub(super) fn new(sheet: Sheet, clearing: bool) -> Self {
        let (sure, shown) = (sheet.squares.clone(), board::squares(&sheet, clearing));
        Self {
            sheet,
            clearing,
            sure,
            shown,
            steps: 0,
            frames: Vec::new(),
        }
    }

    /// Has the frames from here on show the carries that a hint takes as known.
    pub(super) fn note_carries(&mut self) {
        self.sheet.squares = self.sheet.with_evident_carries();
        self.sure.clone_from(&self.sheet.squares);
    }

    fn shoot(&mut self, frame: Frame) {
        let mut now = board::squares(&self.sheet, self.clearing);
        for (slot, square) in now.iter_mut().enumerate() {
            square.guessed = (square.digit.is_some()
                && square.digit != self.sure[slot].digit.map(|value| value as u8))
            .then_some(true);
        }
        let changes = now
            .iter()
            .cloned()
            .enumerate()
            .filter(|(slot, square)| self.shown[*slot] != *square)
            .collect();
        self.frames.push(Frame {
            changes,
            step: self.steps,
            ..frame
        });
        self.shown = now;
    }

    /// A sentence that is a step by itself, over these squares.
    pub(super) fn say(&mut self, text: String, focus: Focus, squares: &[Square]) {
        self.steps += 1;
        self.sheet.squares = squares.into();
        self.shoot(Frame {
            text,
            focus,
            ..Frame::default()
        });
    }

    /// Tables are cut short where they would have more than `most_rows` in all.
    pub(super) fn play(&mut self, steps: &[Step], ink: Ink, most_rows: usize) {
        let deepest = Step::depth_within(steps, most_rows);
        for step in steps {
            self.steps += 1;
            let focus = Focus::of(&self.sheet, step);
            let lesson = course::teaching(step.technique(), &self.sheet.puzzle).map(|it| it.id);
            let frame = |text: String| Frame {
                text,
                focus: focus.clone(),
                lesson,
                ..Frame::default()
            };
            let mut text = step.text.clone();
            if let Some(table) = step.table(deepest) {
                self.shoot(Frame {
                    headings: Some(table.headings()),
                    ..frame(text)
                });
                self.table(&table, lesson);
                text = step.after_table();
            }
            if ink != Ink::None {
                self.sheet.take(step);
            }
            if ink == Ink::Pen {
                self.sure.clone_from(&self.sheet.squares);
            }
            self.shoot(frame(text));
        }
    }

    fn table(&mut self, table: &Table, lesson: Option<&'static str>) {
        // The squares as each row that has rows beneath it left them.
        let mut above = vec![self.sheet.squares.clone()];
        for (number, row) in (1..).zip(&table.rows) {
            above.truncate(row.depth + 1);
            let mut squares = above[row.depth].clone();
            self.sheet.place(row.placed, &mut squares);
            for step in row.steps.iter().filter(|it| it.cases.is_empty()) {
                self.sheet.follow(step, &mut squares);
            }
            self.sheet.squares.clone_from(&squares);
            above.push(squares);
            let mut focus = row
                .steps
                .last()
                .map(|step| Focus::of(&self.sheet, step))
                .unwrap_or_default();
            focus
                .slots
                .extend(row.placed.iter().filter_map(|it| self.sheet.slot_of(it.0)));
            let cells = [row.case.clone(), row.then.clone(), row.end.clone()];
            let case = Some(CaseRow {
                number,
                rows: table.rows.len(),
                cells,
            });
            self.shoot(Frame {
                text: row.sentence(),
                depth: row.depth + 1,
                focus,
                lesson,
                case,
                ..Frame::default()
            });
        }
        self.sheet.squares = above.swap_remove(0);
    }
}

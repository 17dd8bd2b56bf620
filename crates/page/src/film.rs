//! Steps, cases and all, as frames that the page plays on a board one at a time.

use serde::Serialize;
use sumsmith_game::{Coaching, Sheet, course};
use sumsmith_model::{Message, Square};
use sumsmith_prove::{CaseTable, Step};

use crate::board;
use crate::context::Context;

/// The slots, columns and sums to light up.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Focus {
    pub slots: Vec<usize>,
    columns: Vec<usize>,
    pub sums: Vec<usize>,
}

fn columns_at(sheet: &Sheet, places: &[usize]) -> Vec<usize> {
    let board = sheet.puzzle.board().unwrap_or_default();
    places
        .iter()
        .filter_map(|&place| board.column_of(place))
        .collect()
}

impl Focus {
    pub fn on(slots: Vec<usize>) -> Self {
        Self {
            slots,
            ..Self::default()
        }
    }

    /// What a step speaks of, and what it changes.
    pub fn of_step(sheet: &Sheet, step: &Step) -> Self {
        let mut slots = step.focus.unknowns.clone();
        slots.extend(
            step.settled
                .iter()
                .filter_map(|&(subject, _)| sheet.slot_of(subject)),
        );
        slots.extend(
            step.eliminated
                .iter()
                .filter_map(|&(subject, _)| sheet.slot_of(subject)),
        );
        Self {
            slots,
            columns: columns_at(sheet, &step.focus.places),
            sums: step.focus.sums.clone(),
        }
    }

    pub fn of_coaching(sheet: &Sheet, coaching: &Coaching) -> Self {
        Self {
            columns: columns_at(sheet, coaching.place.as_slice()),
            ..Self::on(vec![coaching.slot])
        }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Frame {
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
    headings: Option<[String; 3]>,
    case: Option<CaseCells>,
}

/// A row of a table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CaseCells {
    /// From 1, among all the rows of its table.
    number: usize,
    rows: usize,
    cells: [String; 3],
}

/// What becomes of the findings of steps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Findings {
    /// They are written on the board.
    Sure,
    /// They follow from a supposition, and are drawn as guesses.
    Supposed,
    /// They are left for the player to write.
    Unwritten,
}

pub(crate) struct Film<'a> {
    context: &'a Context,
    sheet: Sheet,
    clearing: bool,
    /// A value that differs from these is only supposed.
    sure: Vec<Square>,
    /// As the last frame left them.
    shown: Vec<board::Square>,
    steps: usize,
    pub frames: Vec<Frame>,
}

impl<'a> Film<'a> {
    pub fn new(sheet: Sheet, clearing: bool, context: &'a Context) -> Self {
        Self {
            context,
            clearing,
            sure: sheet.squares.clone(),
            shown: board::squares(&sheet, clearing),
            sheet,
            steps: 0,
            frames: Vec::new(),
        }
    }

    /// Has the frames from here on show these squares as known.
    pub fn take_as_known(&mut self, squares: Vec<Square>) {
        self.sure.clone_from(&squares);
        self.sheet.squares = squares;
    }

    /// Adds a frame, with whatever has changed on the board since the last.
    fn add(&mut self, mut frame: Frame) {
        for (slot, mut square) in board::squares(&self.sheet, self.clearing)
            .into_iter()
            .enumerate()
        {
            if square.digit.is_some() && square.digit != self.sure[slot].digit {
                square.guessed = Some(true);
            }
            if square != self.shown[slot] {
                frame.changes.push((slot, square.clone()));
                self.shown[slot] = square;
            }
        }
        frame.step = self.steps;
        self.frames.push(frame);
    }

    /// Words that are a step by themselves, over these squares.
    pub fn say(&mut self, words: &Message, focus: Focus, squares: &[Square]) {
        self.steps += 1;
        self.sheet.squares = squares.into();
        let text = self.context.say(words);
        self.add(Frame {
            text,
            focus,
            ..Frame::default()
        });
    }

    /// Tables are cut short where they would have more than `most_rows` in all.
    pub fn play(&mut self, steps: &[Step], findings: Findings, most_rows: usize) {
        let context = self.context;
        let deepest = Step::depth_within(steps, most_rows);
        for step in steps {
            self.steps += 1;
            let focus = Focus::of_step(&self.sheet, step);
            let lesson =
                course::teaching(step.technique(), &self.sheet.puzzle).map(|lesson| lesson.id);
            let frame = |words: &Message| Frame {
                text: context.say(words),
                focus: focus.clone(),
                lesson,
                ..Frame::default()
            };
            let mut last = frame(&step.message);
            if let Some(table) = step.case_table(deepest) {
                last.headings = Some(table.headings().map(|heading| context.say(&heading)));
                self.add(last);
                self.play_table(&table, lesson);
                last = frame(&step.after_cases());
            }
            if findings != Findings::Unwritten {
                self.sheet.take(step);
            }
            if findings == Findings::Sure {
                self.sure.clone_from(&self.sheet.squares);
            }
            self.add(last);
        }
    }

    fn play_table(&mut self, table: &CaseTable, lesson: Option<&'static str>) {
        let context = self.context;
        // The squares as each row that has rows beneath it left them.
        let mut above = vec![self.sheet.squares.clone()];
        for (number, row) in (1..).zip(&table.rows) {
            above.truncate(row.depth + 1);
            let mut squares = above[row.depth].clone();
            self.sheet.place(row.settled, &mut squares);
            for step in row.steps.iter().filter(|step| step.cases.is_empty()) {
                self.sheet.follow(step, &mut squares);
            }
            self.sheet.squares.clone_from(&squares);
            above.push(squares);

            let mut focus = row
                .steps
                .last()
                .map(|step| Focus::of_step(&self.sheet, step))
                .unwrap_or_default();
            focus.slots.extend(
                row.settled
                    .iter()
                    .filter_map(|&(subject, _)| self.sheet.slot_of(subject)),
            );
            let then = row.then.as_ref().map(|then| context.say(then));
            let cells = [
                context.say(&row.case),
                then.unwrap_or_default(),
                context.say(&row.end),
            ];
            self.add(Frame {
                text: context.say(&row.sentence()),
                depth: row.depth + 1,
                focus,
                lesson,
                case: Some(CaseCells {
                    number,
                    rows: table.rows.len(),
                    cells,
                }),
                ..Frame::default()
            });
        }
        self.sheet.squares = above.swap_remove(0);
    }
}

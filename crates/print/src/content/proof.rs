//! A proof on paper: a hint, or the whole worked solution.

use sumsmith_model::{Joint, Message, Puzzle, Role, Subject, Value, Writer, message};
use sumsmith_prove::{CaseTable, Explanation, Labels, Step, Technique};
use sumsmith_text::explanation::{READABLE_ROWS, unbroken};

use super::board::beside_board;
use super::{CaseLine, Cell, FigureRow, FigureSize, Look, Piece, Script, TextRole};
use crate::item::Item;

/// A board is drawn again after this much text for each of its rows, so that it does not bury the steps.
const TEXT_FOR_A_ROW: usize = 70;
/// A solver gets stuck at the first step that costs this part of what the dearest one does.
const STICKING_SHARE: f32 = 0.6;

/// What the steps so far have written on the board.
#[derive(Clone)]
struct Progress<'a> {
    puzzle: &'a Puzzle,
    values: Vec<Option<Value>>,
    /// Each carry that is known, after the place that it goes into.
    carries: Vec<(usize, Value)>,
    /// The unknowns that have been found since the board was last drawn.
    fresh: Vec<usize>,
}

impl<'a> Progress<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let values = puzzle
            .givens()
            .into_iter()
            .map(|given| given.map(Value::from))
            .collect();
        Self {
            puzzle,
            values,
            carries: Vec::new(),
            fresh: Vec::new(),
        }
    }

    fn take(&mut self, step: &Step) {
        for &(subject, value) in &step.settled {
            match subject {
                Subject::Unknown(unknown) => {
                    self.values[unknown] = Some(value);
                    self.fresh.push(unknown);
                }
                Subject::Carry(place) => self.carries.push((place, value)),
            }
        }
    }
}

/// Whether any solver takes this step at a glance.
fn is_routine(step: &Step) -> bool {
    matches!(
        step.technique,
        Technique::NoLeadingZero | Technique::Copies | Technique::LeadingCarry
    )
}

/// The index of the step at which a solver gets stuck.
fn sticking_point(steps: &[Step]) -> usize {
    let effort = |step: &Step| {
        if is_routine(step) {
            0.0
        } else {
            step.cost() as f32
        }
    };
    let dearest = steps.iter().map(effort).fold(0.0, f32::max);
    steps
        .iter()
        .position(|step| effort(step) >= STICKING_SHARE * dearest)
        .unwrap_or(0)
}

impl Script<'_> {
    fn remark(&self, message: &Message) -> Piece {
        Piece::Text(TextRole::Remark, self.said_unbroken(message))
    }

    fn said_unbroken(&self, message: &Message) -> String {
        self.with_own_signs(&unbroken(&self.sheet.wording.say(message)))
    }

    /// The board as it stands, under the names that the steps use, with the statements beside it if
    /// there is no board or they are asked for.
    fn state_pieces(
        &self,
        progress: &Progress,
        labels: &Labels,
        with_statements: bool,
    ) -> Vec<Piece> {
        let puzzle = progress.puzzle;
        let mut pieces = Vec::from_iter(self.progress_figure(progress, labels));
        if !with_statements && !pieces.is_empty() {
            return pieces;
        }
        let by_label = Writer::new(|unknown| labels.unknowns[unknown].clone()).printed();
        let filled = Writer::new(|unknown| match progress.values[unknown] {
            Some(value) => self.numeral(puzzle, unknown, value),
            None => labels.unknowns[unknown].clone(),
        });
        let filled = filled.printed();
        for statement in beside_board(puzzle) {
            if !statement.is_given() || !puzzle.is_in_digits() {
                pieces.push(self.remark(&filled.said(statement)));
            } else if with_statements {
                pieces.push(self.remark(&message!(
                    "print-given",
                    statement = by_label.said(statement)
                )));
            }
        }
        pieces
    }

    fn progress_figure(&self, progress: &Progress, labels: &Labels) -> Option<Piece> {
        let puzzle = progress.puzzle;
        let board = self.board(puzzle)?;
        let usual_look = if puzzle.is_in_digits() {
            Look::Plain
        } else {
            Look::Box
        };
        let mut figure = self.figure(&board, FigureSize::Small, &|unknown| match progress.values
            [unknown]
        {
            Some(value) if progress.fresh.contains(&unknown) => {
                (self.numeral(puzzle, unknown, value), Look::Fresh)
            }
            Some(value) => (self.numeral(puzzle, unknown, value), usual_look),
            // The steps name a grid's cells by where they are.
            None if puzzle.unknowns[unknown].role == Role::Cell => (String::new(), usual_look),
            None => (labels.unknowns[unknown].clone(), usual_look),
        });
        if puzzle.is_in_digits() {
            for (row, drawn) in figure.rows.iter_mut().zip(&board.rows) {
                row.name = labels
                    .row_names(&drawn.marks)
                    .map(|name| self.say(&name))
                    .unwrap_or_default();
            }
        }
        let mut carries = FigureRow::default();
        for &(place, carry) in &progress.carries {
            if let Some(column) = board.columns.checked_sub(place + 1) {
                carries.cells.push(Cell {
                    column,
                    text: carry.to_string(),
                    look: Look::Carry,
                });
            }
        }
        if !carries.cells.is_empty() {
            carries.cells.sort_by_key(|cell| cell.column);
            carries.cells.dedup_by_key(|cell| cell.column);
            figure.rows.insert(0, carries);
        }
        Some(Piece::Figure(figure))
    }

    fn case_lines(&self, table: &CaseTable) -> Vec<CaseLine> {
        let [case, then, end] = table.headings().map(|heading| self.say(&heading));
        let has_then = table.rows.iter().any(|row| row.then.is_some());
        let mut lines = vec![CaseLine {
            depth: 0,
            case,
            then: if has_then { then } else { String::new() },
            end,
        }];
        for row in &table.rows {
            lines.push(CaseLine {
                depth: row.depth,
                case: self.said_unbroken(&row.case),
                then: row
                    .then
                    .as_ref()
                    .map(|then| self.said_unbroken(then))
                    .unwrap_or_default(),
                end: self.said_unbroken(&row.end),
            });
        }
        lines
    }

    pub(super) fn worked_pieces(&self, item: &Item) -> Vec<Piece> {
        let Some(explanation) = &item.explanation else {
            return Vec::new();
        };
        let labels = Labels::of(&explanation.puzzle);
        let mut progress = Progress::new(&explanation.puzzle);
        let mut pieces = self.state_pieces(&progress, &labels, true);
        let board_rows = match pieces.first() {
            Some(Piece::Figure(figure)) => figure.rows.len(),
            _ => pieces.len(),
        };
        pieces.extend(
            explanation
                .introduction
                .as_ref()
                .map(|introduction| self.remark(introduction)),
        );
        let steps = explanation.steps();
        let deepest = Step::depth_within(steps, READABLE_ROWS);
        let mut text_since_board = 0;
        for (number, step) in (1..).zip(steps) {
            let text = self.said_unbroken(&step.message);
            text_since_board += text.len();
            pieces.push(Piece::Step(number, text));
            if let Some(table) = step.case_table(deepest) {
                let lines = self.case_lines(&table);
                text_since_board += lines
                    .iter()
                    .map(|line| line.then.len() + line.end.len())
                    .sum::<usize>();
                pieces.push(Piece::Cases(lines));
            }
            progress.take(step);
            let is_due = text_since_board >= board_rows * TEXT_FOR_A_ROW || number == steps.len();
            if is_due && !progress.fresh.is_empty() {
                pieces.extend(self.state_pieces(&progress, &labels, false));
                progress.fresh.clear();
                text_since_board = 0;
            }
        }
        pieces.push(self.remark(&explanation.summary));
        pieces
    }

    /// The step at which a solver gets stuck, after what can be found before it.
    pub(super) fn hint_pieces(&self, item: &Item) -> Vec<Piece> {
        let Some(explanation) = &item.explanation else {
            return Vec::new();
        };
        let steps = explanation.steps();
        if steps.is_empty() {
            return vec![self.remark(&message!("print-hint-try-in-turn"))];
        }
        // The proof of a best solution starts from its value, which is the answer.
        if steps.iter().any(|step| step.technique == Technique::Target) {
            return vec![self.remark(&message!("print-hint-find-one-first"))];
        }
        let stuck_at = sticking_point(steps);
        let mut pieces = self.before_hint(explanation, &steps[..stuck_at]);
        let step = &steps[stuck_at];
        // The last step would give the answer away, and a table of cases is too much for a hint.
        let is_told_whole = step.cases().is_empty() && stuck_at + 1 < steps.len();
        let mut text = self.said_unbroken(if is_told_whole {
            &step.message
        } else {
            &step.where_to_look
        });
        if text.is_empty() {
            text = self.say(&message!("print-hint-fewest-unknowns"));
        }
        pieces.push(Piece::Text(TextRole::Remark, text));
        pieces
    }

    /// What these steps find: as a sentence if it is letters, and else on the board, which names the boxes.
    fn before_hint(&self, explanation: &Explanation, steps: &[Step]) -> Vec<Piece> {
        let puzzle = &explanation.puzzle;
        let mut progress = Progress::new(puzzle);
        for step in steps {
            progress.take(step);
        }
        if !puzzle
            .unknowns
            .iter()
            .all(|unknown| unknown.role.shows_name())
        {
            return self.state_pieces(&progress, &Labels::of(puzzle), true);
        }
        let found = progress.fresh.iter().filter_map(|&unknown| {
            let numeral = self.numeral(puzzle, unknown, progress.values[unknown]?);
            Some(format!("{} = {numeral}", puzzle.unknowns[unknown].name))
        });
        if progress.fresh.is_empty() {
            return Vec::new();
        }
        vec![self.remark(&message!(
            "print-hint-so-far",
            values = Message::list(Joint::And, found)
        ))]
    }
}

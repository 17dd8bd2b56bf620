//! The board as a proof fills it in.

use sumsmith_locales::Wording;
use sumsmith_model::{Joint, Layout, Message, Puzzle, Subject, Value, Writer, message};
use sumsmith_prove::{Labels, Step};
use unicode_width::UnicodeWidthStr;

use crate::drawing;

pub(super) struct FillingBoard<'a> {
    puzzle: &'a Puzzle,
    labels: Labels,
    values: Vec<Option<Value>>,
    /// From the carry into the tens.
    carries: Vec<Option<String>>,
}

impl<'a> FillingBoard<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let values = puzzle
            .givens()
            .into_iter()
            .map(|given| given.map(Value::from))
            .collect();
        Self {
            puzzle,
            labels: Labels::of(puzzle),
            values,
            carries: Vec::new(),
        }
    }

    /// Writes in what a step settles, and says whether that is more than carries.
    pub fn write_in(&mut self, step: &Step) -> bool {
        let mut has_unknown = false;
        for &(subject, value) in &step.settled {
            match subject {
                Subject::Unknown(unknown) => {
                    self.values[unknown] = Some(value);
                    has_unknown = true;
                }
                Subject::Carry(place) => {
                    self.carries.resize(self.carries.len().max(place), None);
                    self.carries[place - 1] = Some(value.to_string());
                }
            }
        }
        has_unknown
    }

    /// What has been placed so far, with the names that the steps use for the rest.
    pub fn drawn(&self, wording: &Wording) -> String {
        let writer = Writer::new(|unknown| match self.values[unknown] {
            Some(value) => self.puzzle.numeral(unknown, value),
            None if matches!(self.puzzle.layout, Layout::Grid(_)) => ".".to_owned(),
            None => self.labels.unknowns[unknown].clone(),
        })
        .printed();
        let mut lines = Vec::new();
        if let Some(board) = drawing::board(self.puzzle, &writer, &self.carries, wording) {
            lines = self.with_row_names(&board, wording);
        }
        let mut statements = self.puzzle.beside_board();
        statements.retain(|statement| !statement.is_given());
        lines.extend(
            statements
                .into_iter()
                .map(|statement| wording.say(&writer.said(statement))),
        );
        if let Layout::Numbers(board) = &self.puzzle.layout
            && let Some(bank) = &board.rules.bank
            && self.values.contains(&None)
        {
            let tiles = Message::list(Joint::Commas, self.tiles_left(bank));
            lines.push(wording.say(&message!("boards-tiles-left", tiles = tiles)));
        }
        lines.join("\n")
    }

    fn tiles_left(&self, bank: &[Value]) -> Vec<Value> {
        let mut left = bank.to_vec();
        for placed in self.values.iter().flatten() {
            if let Some(index) = left.iter().position(|tile| tile == placed) {
                left.remove(index);
            }
        }
        left
    }

    fn with_row_names(&self, board: &str, wording: &Wording) -> Vec<String> {
        let mut names: Vec<Option<Message>> = Vec::new();
        for row in self
            .puzzle
            .working()
            .iter()
            .flat_map(|working| working.board().rows)
        {
            names.push(self.labels.row_names(&row.marks));
            if row.rule.is_some() {
                names.push(None);
            }
        }
        let width = board.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
        let mut lines: Vec<String> = board.lines().map(str::to_owned).collect();
        // Any line of carries is at the top, so the names are matched from the foot.
        for (line, name) in lines.iter_mut().rev().zip(names.iter().rev()) {
            if let Some(name) = name {
                let padding = " ".repeat(width - line.width());
                *line = format!("{line}{padding}   {}", wording.say(name));
            }
        }
        lines
    }
}

//! A puzzle's entry in the answer key.

use sumsmith_model::{
    BoardStyle, Message, Puzzle, Question, Statement, Value, Working, Writer, message,
};
use sumsmith_text::drawing::summary;

use super::puzzle::alphabetical;
use super::{FigureSize, Look, Piece, Script, TextRole};
use crate::item::Item;

/// A longer puzzle is not repeated in the key.
const LONGEST_REMINDER: usize = 80;

impl Script<'_> {
    pub(super) fn answer_pieces(&self, item: &Item) -> Vec<Piece> {
        let puzzle = item.puzzle();
        let mut pieces = Vec::new();
        if let (Some(question), Some(answer)) = (&puzzle.question, &item.answer)
            && item.is_fair
        {
            pieces.push(self.text(
                TextRole::Result,
                &answer_to(question, &answer.to_string(), puzzle),
            ));
        }
        if item.asks_for_all() {
            pieces.push(self.text(
                TextRole::Remark,
                &message!("print-all-solutions", count = item.solutions.len()),
            ));
        } else if !item.outcome.is_unique() {
            let mut sentences = vec![item.finding.clone()];
            if !item.solutions.is_empty() {
                sentences.push(message!("print-one-solution-follows"));
            }
            pieces.push(self.text(TextRole::Remark, &Message::sentences(sentences)));
        }
        pieces.extend(self.reminder(puzzle));
        for values in &item.solutions {
            pieces.extend(self.solution_pieces(puzzle, values));
            if item.asks_for_all()
                && let Some(question @ Question::Value(asked)) = &puzzle.question
                && let Ok(value) = asked.value(puzzle.base(), values)
            {
                pieces.push(self.text(
                    TextRole::Result,
                    &answer_to(question, &value.to_string(), puzzle),
                ));
            }
        }
        pieces
    }

    pub(super) fn text(&self, role: TextRole, message: &Message) -> Piece {
        Piece::Text(role, self.say(message))
    }

    /// The puzzle's calculation in letters, by which to find its entry.
    fn reminder(&self, puzzle: &Puzzle) -> Option<Piece> {
        if !puzzle.has_letters() {
            return None;
        }
        let writer = Writer::letters(puzzle).unbroken();
        let text = self.say(&match puzzle.workings().first() {
            Some(working) => summary(working, &writer)?,
            None => writer.said(*puzzle.as_written(&puzzle.statements).first()?),
        });
        (text.chars().count() <= LONGEST_REMINDER).then_some(Piece::Text(TextRole::Reminder, text))
    }

    fn solution_pieces(&self, puzzle: &Puzzle, values: &[Value]) -> Vec<Piece> {
        let writer =
            Writer::new(|unknown| self.numeral(puzzle, unknown, values[unknown])).unbroken();
        let working = puzzle.workings().first();
        let mut pieces = Vec::new();
        if let Some(summary) = working.and_then(|working| summary(working, &writer)) {
            pieces.push(self.text(TextRole::Result, &summary));
        }
        // A plain sum or product is all told by its one line.
        let needs_board = !puzzle.is_in_digits()
            || working.is_some_and(|working| !matches!(working, Working::Sum(_)));
        if needs_board && let Some(board) = self.board(puzzle) {
            let givens = puzzle.givens();
            let mut figure = self.figure(&board, FigureSize::Small, &|unknown| {
                let look = if givens[unknown].is_some() {
                    Look::Given
                } else {
                    Look::Box
                };
                (puzzle.numeral(unknown, values[unknown]), look)
            });
            if figure.style == BoardStyle::Columns {
                for cell in figure.rows.iter_mut().flat_map(|row| &mut row.cells) {
                    cell.look = Look::Plain;
                }
            }
            pieces.push(Piece::Figure(figure));
        }
        let mut statements: Vec<Statement> = puzzle.as_written(&puzzle.statements);
        statements.retain(|statement| !statement.is_given());
        for statement in statements {
            pieces.push(self.text(TextRole::Result, &writer.said(statement)));
        }
        let pair = |unknown: usize| {
            format!(
                "{}={}",
                puzzle.unknowns[unknown].name,
                puzzle.numeral(unknown, values[unknown])
            )
        };
        let pairs: Vec<String> = alphabetical(puzzle).into_iter().map(pair).collect();
        if !pairs.is_empty() {
            pieces.push(Piece::Text(TextRole::Remark, pairs.join(" ")));
        }
        pieces.extend(
            puzzle
                .decoded(values)
                .map(|phrase| Piece::Text(TextRole::Result, phrase)),
        );
        pieces
    }
}

/// `A + B = 1`, or `Answer: 12`.
fn answer_to(question: &Question, answer: &str, puzzle: &Puzzle) -> Message {
    let Question::Value(asked) = question else {
        return message!("print-answer-is", answer = answer);
    };
    let equation = format!(
        "{} = {answer}",
        Writer::letters(puzzle).unbroken().expr(asked)
    );
    if puzzle.base() == 10 {
        Message::Verbatim(equation)
    } else {
        message!("print-in-decimal", equation = equation)
    }
}

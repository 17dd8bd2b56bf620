//! A puzzle as its solver sees it, with room to work.

use sumsmith_model::{
    BoardStyle, Constraint, Group, Message, Notation, Puzzle, Role, Statement, Symbol, Token,
    Value, Working, Writer, digit_char, letter_key, message,
};
use sumsmith_text::instructions;
use unicode_normalization::UnicodeNormalization;

use super::board::{SheetBoard, beside_board};
use super::rules::SharedRules;
use super::{Cell, Figure, FigureRow, FigureSize, Look, Piece, Script, TextRole};
use crate::direction::prose;
use crate::item::Item;

/// A calculation in letters with more rows or more columns than this has no room for boxes beside it.
const MOST_BOXED_ROWS: usize = 14;
const MOST_BOXED_COLUMNS: usize = 22;
/// A row of boxes or tiles that is any longer goes on in the next.
const MOST_IN_A_ROW: usize = 10;
/// An equation with more numbers and signs than this is set as text, which can wrap.
const MOST_EQUATION_CELLS: usize = 17;
/// The line on which an answer is written.
const ANSWER_LINE: &str = "________";

/// A puzzle, and what is written into its boxes: the givens, or a solution.
struct Entries<'a> {
    script: &'a Script<'a>,
    puzzle: &'a Puzzle,
    givens: Vec<Option<u8>>,
    solution: Option<&'a [Value]>,
}

impl Entries<'_> {
    fn in_box(&self, unknown: usize) -> (String, Look) {
        if let Some(given) = self.givens[unknown] {
            return (self.puzzle.numeral(unknown, given), Look::Given);
        }
        let look = if self.puzzle.unknowns[unknown].role == Role::Sign {
            Look::Ring
        } else {
            Look::Box
        };
        let text = self
            .solution
            .map(|values| self.script.numeral(self.puzzle, unknown, values[unknown]));
        (text.unwrap_or_default(), look)
    }

    /// A letter or a picture as itself, and any other unknown as a box.
    fn by_name(&self, unknown: usize) -> (String, Look) {
        let named = &self.puzzle.unknowns[unknown];
        if named.role.shows_name() {
            (named.name.clone(), Look::Plain)
        } else {
            self.in_box(unknown)
        }
    }
}

/// The unknowns that are written by name, by the alphabet, with an accented letter after its plain
/// one. Any other order could give the answer away.
pub(super) fn alphabetical(puzzle: &Puzzle) -> Vec<usize> {
    let mut named: Vec<usize> = (0..puzzle.unknowns.len())
        .filter(|&index| puzzle.unknowns[index].role.shows_name())
        .collect();
    named.sort_by_cached_key(|&index| {
        letter_key(&puzzle.unknowns[index].name)
            .nfd()
            .collect::<String>()
    });
    named
}

/// These items in rows of about one length.
fn in_even_rows<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let rows = items.len().div_ceil(MOST_IN_A_ROW).max(1);
    items.chunks(items.len().div_ceil(rows).max(1))
}

/// Boxes under their labels. `None` is a gap.
fn labelled_boxes(boxes: &[Option<(String, (String, Look))>], style: BoardStyle) -> Piece {
    let mut rows = vec![FigureRow::default(); 2];
    for (column, entry) in boxes.iter().enumerate() {
        if let Some((label, (text, look))) = entry.clone() {
            rows[0].cells.push(Cell {
                column,
                text: label,
                look: Look::Label,
            });
            rows[1].cells.push(Cell { column, text, look });
        }
    }
    Piece::Figure(Figure {
        style,
        size: FigureSize::Medium,
        rows,
    })
}

/// Small boxes above the columns that a carry or a borrow can reach.
fn carry_boxes(entries: &Entries, columns: usize) -> Option<FigureRow> {
    let working = entries.puzzle.working()?;
    let places = match &*working {
        Working::Sum(sum) => sum.addition()?.boxes(),
        Working::Product(product) if product.multiplier.len() == 1 => {
            product.multiplicand.len() - 1
        }
        _ => return None,
    };
    let carries = working
        .addition()
        .zip(entries.solution)
        .map(|(sum, values)| sum.carries(entries.puzzle.base(), values));
    let mut row = FigureRow::default();
    for place in (1..=places).rev() {
        let text = carries
            .as_ref()
            .map(|carries| carries[place - 1].to_string());
        row.cells.push(Cell {
            column: columns - 1 - place,
            text: text.unwrap_or_default(),
            look: Look::CarryBox,
        });
    }
    (places > 0).then_some(row)
}

fn tiles(puzzle: &Puzzle) -> Vec<Piece> {
    let mut pieces = Vec::new();
    // A grid's tiles are only the numbers from 1, which its rules name.
    if puzzle.has_role(Role::Cell) {
        return pieces;
    }
    for group in puzzle.groups() {
        if let Group::Bank { tiles, .. } = group {
            let rows = in_even_rows(&tiles).map(|tiles| {
                FigureRow::of(tiles.iter().map(|tile| (tile.to_string(), Look::Given)))
            });
            pieces.push(Piece::Figure(Figure {
                style: BoardStyle::Columns,
                size: FigureSize::Medium,
                rows: rows.collect(),
            }));
        }
    }
    pieces
}

impl Script<'_> {
    /// With a solution, the boxes are filled in.
    pub(super) fn puzzle_pieces(
        &self,
        item: &Item,
        shared: &SharedRules,
        solution: Option<&[Value]>,
    ) -> Vec<Piece> {
        let puzzle = item.puzzle();
        let entries = Entries {
            script: self,
            puzzle,
            givens: puzzle.givens(),
            solution,
        };
        let own_words = item.problem.own_words.clone().unwrap_or_default();
        let sentence = |text: &String| Piece::Text(TextRole::Statement, prose(text));
        let board = self.board(puzzle);

        let mut pieces: Vec<Piece> = own_words.before.iter().map(sentence).collect();
        pieces.extend(
            board
                .as_ref()
                .map(|board| self.board_piece(board, &entries)),
        );
        if !own_words.are_complete {
            pieces.extend(self.statement_pieces(&entries, board.is_some()));
        }
        pieces.extend(tiles(puzzle));
        pieces.extend(own_words.after.iter().map(sentence));
        let rules = shared.own_rules(puzzle);
        if !rules.is_empty() {
            pieces.push(Piece::Text(
                TextRole::Rule,
                self.say(&Message::sentences(rules)),
            ));
        }
        let task = self.task(item, own_words.are_complete);
        // A question can have an answer though its letters can't all be found.
        if item.outcome.is_unique()
            || puzzle.question.is_none()
            || entries.givens.iter().any(Option::is_some)
        {
            pieces.extend(name_tables(&entries));
        }
        pieces.extend(self.phrase_pieces(&entries));
        pieces.extend(task.map(|task| Piece::Text(TextRole::Task, task)));
        pieces
    }

    fn board_piece(&self, board: &SheetBoard, entries: &Entries) -> Piece {
        let puzzle = entries.puzzle;
        if !puzzle.is_in_digits() {
            return Piece::Figure(self.figure(board, FigureSize::Large, &|unknown| {
                entries.by_name(unknown)
            }));
        }
        let in_letters = self.figure(board, FigureSize::Medium, &|unknown| {
            entries.by_name(unknown)
        });
        if in_letters.rows.len() > MOST_BOXED_ROWS || in_letters.columns() > MOST_BOXED_COLUMNS {
            return Piece::Figure(in_letters);
        }
        let mut in_boxes =
            self.figure(board, FigureSize::Large, &|unknown| entries.in_box(unknown));
        if let Some(carries) = carry_boxes(entries, board.columns) {
            in_boxes.rows.insert(0, carries);
        }
        if puzzle.has_letters() {
            Piece::Pair(in_letters, in_boxes)
        } else {
            Piece::Figure(in_boxes)
        }
    }

    /// The equations and conditions that are neither drawn nor filled in.
    fn statement_pieces(&self, entries: &Entries, has_board: bool) -> Vec<Piece> {
        let puzzle = entries.puzzle;
        let mut statements = beside_board(puzzle);
        if puzzle.is_in_digits() && (has_board || statements.len() > 1) {
            // A given letter has its digit in its box, but a blank's box is drawn only on a board.
            statements
                .retain(|statement| !statement.is_given() || !has_board && puzzle.has_blanks());
        }
        let writer = Writer::letters(puzzle).unbroken();
        let mut pieces = Vec::new();
        for chain in statements.chunk_by(|one, next| shares_blanks(one, next, puzzle)) {
            let is_formula = matches!(chain[0], Statement::Plain(Constraint::Compare(..)));
            let role = if is_formula && !has_board {
                TextRole::Equation
            } else {
                TextRole::Statement
            };
            let figure = match chain {
                [Statement::Plain(equation)] if role == TextRole::Equation => {
                    self.equation_figure(equation, entries)
                }
                _ => None,
            };
            pieces.push(match (figure, chain) {
                (Some(figure), _) => Piece::Figure(figure),
                (None, &[statement]) => Piece::Text(role, self.say(&writer.said(statement))),
                (None, _) => Piece::Text(
                    role,
                    self.with_own_signs(&writer.statements(chain).join("; ")),
                ),
            });
        }
        pieces
    }

    /// An equation with pictures or with boxes, as one row of a board.
    fn equation_figure(&self, equation: &Constraint, entries: &Entries) -> Option<Figure> {
        let puzzle = entries.puzzle;
        if puzzle.is_in_digits() && !puzzle.has_blanks() {
            return None;
        }
        let mut cells = Vec::new();
        for token in equation.tokens(Notation::Printed) {
            cells.push(match token {
                Token::Symbol(Symbol::Unknown(index)) => entries.by_name(index.into()),
                Token::Symbol(Symbol::Digit(digit)) => (digit_char(digit).into(), Look::Plain),
                Token::Number(text) | Token::Raised(text) => (text, Look::Plain),
                Token::Sign(sign) => (self.with_own_signs(sign), Look::Plain),
                Token::Space | Token::Glue => continue,
            });
        }
        let style = if puzzle.is_in_digits() {
            BoardStyle::Columns
        } else {
            BoardStyle::Cells
        };
        // A bracket in a row of columns would be drawn as a division's.
        let has_bracket =
            style == BoardStyle::Columns && cells.iter().any(|(text, _)| text.contains(['(', '√']));
        (cells.len() <= MOST_EQUATION_CELLS && !has_bracket).then(|| Figure {
            style,
            size: FigureSize::Large,
            rows: vec![FigureRow::of(cells)],
        })
    }

    fn phrase_pieces(&self, entries: &Entries) -> Vec<Piece> {
        let puzzle = entries.puzzle;
        if puzzle.phrase.is_empty() {
            return Vec::new();
        }
        let mut pieces = vec![Piece::Text(
            TextRole::Rule,
            self.say(&message!("print-decode")),
        )];
        let mut row = Vec::new();
        for word in &puzzle.phrase {
            if !row.is_empty() && row.len() + word.len() > MOST_IN_A_ROW {
                pieces.push(labelled_boxes(
                    &std::mem::take(&mut row),
                    BoardStyle::Columns,
                ));
            }
            for &digit in word {
                let letter = entries
                    .solution
                    .and_then(|values| puzzle.letter_for(digit, values));
                row.push(Some((
                    digit_char(digit).into(),
                    (letter.unwrap_or_default().into(), Look::Box),
                )));
            }
            row.push(None);
        }
        pieces.push(labelled_boxes(&row, BoardStyle::Columns));
        pieces
    }

    /// What the solver is to find, if that is not just the solution. `is_asked` says that the author's
    /// own sentences ask the question.
    fn task(&self, item: &Item, is_asked: bool) -> Option<String> {
        let puzzle = item.puzzle();
        if item.asks_for_all() {
            let count = item.solutions.len();
            return Some(self.say(&match puzzle.asked_value() {
                Some(asked) => {
                    let formula = Writer::letters(puzzle).unbroken().expr(asked);
                    message!(
                        "print-find-all-with-value",
                        count = count,
                        formula = formula
                    )
                }
                None => message!("print-find-all", count = count),
            }));
        }
        let question = instructions::question(puzzle)?;
        let prompt = if is_asked {
            message!("print-answer-prompt")
        } else {
            question
        };
        Some(format!("{} {ANSWER_LINE}", self.say(&prompt)))
    }
}

/// Whether two comparisons are one chain with blanks in its middle, which must not be printed twice.
fn shares_blanks(one: &Statement, next: &Statement, puzzle: &Puzzle) -> bool {
    let (
        Statement::Plain(Constraint::Compare(_, _, middle)),
        Statement::Plain(Constraint::Compare(left, ..)),
    ) = (one, next)
    else {
        return false;
    };
    let mut has_blank = false;
    middle.each_word(&mut |word| {
        has_blank |= word
            .unknowns()
            .any(|index| !puzzle.unknowns[index].role.shows_name())
    });
    has_blank && middle == left
}

/// A box for the value of each letter or picture.
fn name_tables(entries: &Entries) -> Vec<Piece> {
    let puzzle = entries.puzzle;
    let style = if puzzle.is_in_digits() {
        BoardStyle::Columns
    } else {
        BoardStyle::Cells
    };
    let boxes: Vec<_> = alphabetical(puzzle)
        .into_iter()
        .map(|unknown| {
            Some((
                puzzle.unknowns[unknown].name.clone(),
                entries.in_box(unknown),
            ))
        })
        .collect();
    in_even_rows(&boxes)
        .map(|row| labelled_boxes(row, style))
        .collect()
}

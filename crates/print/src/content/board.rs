//! A puzzle's board as a figure, with a long division laid out as its author or its language has it.

use std::ops::Range;

use sumsmith_model::{
    Board, BoardStyle, Division, DivisionStyle, Layout, Mark, Puzzle, Statement, Symbol, Word,
    Working, digit_char, printed_sign,
};

use super::{Cell, Figure, FigureRow, FigureSize, Look, Script};

/// What stands for the unknown with this index.
pub(super) type ShowUnknown<'a> = &'a dyn Fn(usize) -> (String, Look);

/// A row of a board, which in a division with a corner can have two rules.
#[derive(Clone)]
pub(super) struct MarkRow {
    pub(super) marks: Vec<(usize, Mark)>,
    rules: Vec<Range<usize>>,
}

pub(super) struct SheetBoard {
    style: BoardStyle,
    pub(super) columns: usize,
    pub(super) rows: Vec<MarkRow>,
}

/// Whether it is several equations, of which the first has no more claim to be set in columns than the rest.
pub(super) fn is_system(puzzle: &Puzzle) -> bool {
    let is_equation = |statement: &&Statement| {
        matches!(statement, Statement::Plain(constraint) if constraint.sides().is_some())
            && !statement.is_given()
    };
    puzzle.layout == Layout::Lines
        && puzzle
            .as_written(&puzzle.statements)
            .iter()
            .filter(is_equation)
            .count()
            > 1
}

/// The statements that the sheet's board leaves out, as they were written.
pub(super) fn beside_board(puzzle: &Puzzle) -> Vec<Statement<'_>> {
    if is_system(puzzle) {
        puzzle.as_written(&puzzle.statements)
    } else {
        puzzle.beside_board()
    }
}

pub(super) fn printed_number(number: i64) -> String {
    number.to_string().replace('-', "−")
}

impl From<Board> for SheetBoard {
    fn from(board: Board) -> Self {
        let rows = board.rows.into_iter().map(|row| MarkRow {
            marks: row.marks,
            rules: Vec::from_iter(row.rule),
        });
        Self {
            style: board.style,
            columns: board.columns,
            rows: rows.collect(),
        }
    }
}

impl MarkRow {
    /// Adds a sign at a column, and a word after it.
    fn append(&mut self, column: usize, sign: char, word: &Word) {
        self.marks.push((column, Mark::Sign(sign)));
        self.marks
            .extend((column + 1..).zip(word.iter().copied().map(Mark::Symbol)));
    }

    fn move_left(&mut self, columns: usize) {
        for (column, _) in &mut self.marks {
            *column -= columns;
        }
        for rule in &mut self.rules {
            *rule = rule.start.saturating_sub(columns)..rule.end - columns;
        }
    }
}

/// A division with its dividend at the top left, and its divisor and quotient to the right of that.
fn division_rows(division: &Division, style: DivisionStyle) -> Vec<MarkRow> {
    let bracketed = Division {
        quotient_right: false,
        ..division.clone()
    };
    let mut rows = SheetBoard::from(Working::Division(bracketed).board()).rows;
    // What is left is the dividend and the subtractions beneath it.
    rows.remove(0);
    rows[0].marks.drain(..=division.divisor.len());
    let left = rows
        .iter()
        .filter_map(|row| row.marks.first())
        .map(|&(column, _)| column)
        .min();
    for row in &mut rows {
        row.move_left(left.unwrap_or(0));
    }
    let end = rows[0].marks.last().map_or(0, |&(column, _)| column + 1);
    match style {
        DivisionStyle::Corner => {
            rows[0].append(end, '|', &division.divisor);
            rows[0]
                .rules
                .push(end..end + 1 + division.divisor.len().max(division.quotient.len()));
            rows[1].append(end, '|', &division.quotient);
        }
        DivisionStyle::Colon => {
            rows[0].append(end, ':', &division.divisor);
            rows[0].append(end + 1 + division.divisor.len(), '=', &division.quotient);
        }
    }
    rows
}

impl Script<'_> {
    /// The board that the sheet draws, if the puzzle has one.
    pub(super) fn board(&self, puzzle: &Puzzle) -> Option<SheetBoard> {
        if is_system(puzzle) {
            return None;
        }
        let mut board = SheetBoard::from(puzzle.board()?);
        if let Some(Working::Division(division)) = puzzle.workings().first()
            && !division.quotient_right
            && let Some(style) = puzzle.division_style.or(self.division_style)
        {
            board.rows = division_rows(division, style);
        }
        Some(board)
    }

    pub(super) fn figure(&self, board: &SheetBoard, size: FigureSize, show: ShowUnknown) -> Figure {
        let cell = |&(column, mark): &(usize, Mark)| {
            let (text, look) = match mark {
                Mark::Symbol(Symbol::Unknown(index)) => show(index.into()),
                Mark::Symbol(Symbol::Digit(digit)) => (digit_char(digit).into(), Look::Plain),
                Mark::Sign(sign) => (
                    self.with_own_signs(&String::from(printed_sign(sign))),
                    Look::Plain,
                ),
                Mark::Given(number) => (printed_number(number), Look::Given),
                Mark::Total(number) => (printed_number(number), Look::Total),
            };
            Cell { column, text, look }
        };
        let row = |row: &MarkRow| FigureRow {
            cells: row.marks.iter().map(cell).collect(),
            rules: row.rules.clone(),
            name: String::new(),
        };
        Figure {
            style: board.style,
            size,
            rows: board.rows.iter().map(row).collect(),
        }
    }
}

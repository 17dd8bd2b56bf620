//! A board as rows of short texts, for a worked solution and for a word processor's table.

use std::ops::Range;

use sumsmith_game::Sheet;
use sumsmith_model::{Family, Grid, Mark, Square, Working, digit_char, printed_sign};
use sumsmith_prove::Labels;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Plain,
    /// A digit that has just been found, or a total.
    Strong,
    /// A carry.
    Small,
    /// The letter above a box.
    Label,
    /// A place to write in.
    Box,
    /// The same for a carry.
    SmallBox,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) column: usize,
    pub(super) text: String,
    pub(super) look: Look,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    /// The columns that have a rule beneath this row.
    pub(super) rule: Option<Range<usize>>,
    /// What the steps call it.
    pub(super) name: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Figure {
    pub(super) columns: usize,
    pub(super) rows: Vec<Row>,
}

/// What stands for an unknown.
pub(super) type Content<'a> = &'a dyn Fn(usize) -> (String, Look);

impl Row {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl Figure {
    pub(super) fn of_grid(grid: &Grid, content: Content) -> Self {
        let sign = |column, sign: char| Cell {
            column,
            text: sign.into(),
            look: Look::Plain,
        };
        let (across, down) = grid.sums.split_at(grid.size);
        let mut rows = Vec::new();
        for (row, sum) in across.iter().enumerate() {
            let mut cells = Vec::new();
            for (column, at) in grid.cells_of(row).enumerate() {
                let (text, look) = content(at);
                cells.push(Cell {
                    column: 2 * column,
                    text,
                    look,
                });
                cells.push(sign(
                    2 * column + 1,
                    sum.ops.get(column).map_or('=', |op| op.printed()),
                ));
            }
            cells.push(Cell {
                column: 2 * grid.size,
                text: sum.printed_total(),
                look: Look::Plain,
            });
            let signs = down
                .iter()
                .map(|sum| sum.ops.get(row).map_or('=', |op| op.printed()));
            rows.extend([
                Row::of(cells),
                Row::of(signs.enumerate().map(|(at, it)| sign(2 * at, it))),
            ]);
        }
        let totals = down.iter().enumerate();
        rows.push(Row::of(totals.map(|(at, sum)| Cell {
            column: 2 * at,
            text: sum.printed_total(),
            look: Look::Plain,
        })));
        Self {
            columns: 2 * grid.size + 1,
            rows,
        }
    }

    pub(super) fn of_working(working: &Working, content: Content) -> Self {
        let board = working.board();
        let cell = |&(column, mark): &(usize, Mark)| {
            let (text, look) = match mark {
                Mark::Given(number) | Mark::Total(number) => (number.to_string(), Look::Plain),
                Mark::Symbol(it) => it
                    .unknown()
                    .map_or_else(|| (digit_char(it.digit(&[])).into(), Look::Plain), content),
                Mark::Sign(sign) => (printed_sign(sign).into(), Look::Plain),
            };
            Cell { column, text, look }
        };
        let rows = board.rows.iter().map(|row| Row {
            rule: row.rule.clone(),
            ..Row::of(row.marks.iter().map(cell))
        });
        Self {
            columns: board.columns,
            rows: rows.collect(),
        }
    }

    /// The board with what is placed, under the names that the steps use. What was not there `before`
    /// stands out. `None` if the puzzle is not drawn as a board.
    pub(super) fn of_sheet(sheet: &Sheet, before: &[Square], labels: &Labels) -> Option<Self> {
        let content = |at: usize| match sheet.squares[at].digit {
            Some(digit) => (
                sheet.puzzle.numeral(at, digit),
                if before[at].digit.is_none() {
                    Look::Strong
                } else {
                    Look::Plain
                },
            ),
            None if sheet.puzzle.grid().is_some() => ("□".into(), Look::Plain),
            None => (labels.unknowns[at].clone(), Look::Plain),
        };
        let working = match sheet.puzzle.family() {
            Family::Grid(grid) => return Some(Self::of_grid(grid, &content)),
            Family::Alphametic(it) => it.drawn_working().0?,
        };
        let (mut figure, board) = (Self::of_working(&working, &content), working.board());
        figure
            .rows
            .iter_mut()
            .zip(&board.rows)
            .for_each(|(row, it)| row.name = labels.of_row(&it.marks));
        let carry = |(square, place): (&Square, usize)| {
            Some(Cell {
                column: board.column_of(place)?,
                text: square.digit?.to_string(),
                look: Look::Small,
            })
        };
        let carries = Row::of(
            sheet.squares[sheet.unknowns..]
                .iter()
                .zip(1..)
                .filter_map(carry),
        );
        figure
            .rows
            .splice(0..0, Some(carries).filter(|it| !it.cells.is_empty()));
        Some(figure)
    }
}

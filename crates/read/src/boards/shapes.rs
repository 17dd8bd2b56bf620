//! Walls, magic squares and magic triangles: tables with no signs in them.

use sumsmith_model::limits::{BOARD_ROWS, MAGIC_SIDE};
use sumsmith_model::{Entry, Fault, Kind, message};

use super::table::{Cell, CellTable, Content};
use super::unknowns::Unknowns;

/// The rows of a table, read as one of these kinds.
pub(super) struct Figure {
    pub kind: Kind,
    rows: Vec<Vec<Cell>>,
    /// It is a wall that is drawn with its one brick at the bottom.
    pub is_upside_down: bool,
}

impl Figure {
    /// The figure that a table is. `named` is the kind that the words round it name, if they do.
    pub fn of(table: &CellTable, named: Option<Kind>) -> Option<Self> {
        if table.cells().any(|cell| cell.content.is_sign()) {
            return None;
        }
        let filled = |row: &Vec<Cell>| {
            row.iter()
                .filter(|cell| cell.content != Content::Empty)
                .cloned()
                .collect()
        };
        let without_empties: Vec<Vec<Cell>> = table.rows.iter().map(filled).collect();
        // In a spreadsheet, a wall is set against the left edge.
        let against_the_left = || {
            table
                .rows
                .iter()
                .enumerate()
                .map(|(row, cells)| cells.iter().take(row + 1).cloned().collect())
                .collect()
        };
        let is_padded = table.rows.iter().enumerate().all(|(row, cells)| {
            cells
                .iter()
                .skip(row + 1)
                .all(|cell| cell.content == Content::Empty)
        });
        let mut readings = vec![without_empties, table.rows.clone()];
        if is_padded && named == Some(Kind::Wall) {
            readings.push(against_the_left());
        }
        if named == Some(Kind::MagicSquare) {
            readings.push(table.aligned());
        }
        let figure = readings
            .into_iter()
            .find_map(|rows| Self::of_rows(rows, named))?;
        (named.is_some() || figure.speaks_for_itself(table)).then_some(figure)
    }

    fn of_rows(rows: Vec<Vec<Cell>>, named: Option<Kind>) -> Option<Self> {
        let height = rows.len();
        let has_lengths = |length_of: &dyn Fn(usize) -> usize| {
            (0..height).all(|row| rows[row].len() == length_of(row))
        };
        let is_wall = has_lengths(&|row| row + 1);
        let is_upside_down = has_lengths(&|row| height - row);
        let is_triangle = height >= 3
            && has_lengths(&|row| {
                if row + 1 == height {
                    height
                } else {
                    (row + 1).min(2)
                }
            });
        let is_square = height >= 3 && has_lengths(&|_| height);
        let has_circles = rows
            .iter()
            .flatten()
            .any(|cell| cell.content == Content::Circle);
        let kind = match named {
            Some(Kind::MagicSquare) | None if is_square => Kind::MagicSquare,
            Some(Kind::MagicTriangle) if is_triangle => Kind::MagicTriangle,
            None if is_triangle && (has_circles || !is_wall) => Kind::MagicTriangle,
            Some(Kind::Wall) | None if is_wall => Kind::Wall,
            Some(Kind::Wall) if is_upside_down => Kind::Wall,
            _ => return None,
        };
        Some(Self {
            kind,
            rows,
            is_upside_down,
        })
    }

    /// Whether it could be nothing else, though no word names it. Spaced digits might be a column sum.
    fn speaks_for_itself(&self, table: &CellTable) -> bool {
        let cells = || self.rows.iter().flatten();
        let has_number = cells().any(|cell| matches!(cell.content, Content::Number(_)));
        let has_blank = cells().any(|cell| {
            matches!(
                cell.content,
                Content::Blank | Content::Circle | Content::Empty
            )
        });
        let has_long_number = cells()
            .any(|cell| matches!(&cell.content, Content::Number(figures) if figures.len() > 1));
        let could_be_a_sum = self.kind == Kind::MagicSquare && !has_long_number && table.is_spaced;
        self.rows.len() >= 3 && has_number && has_blank && !table.is_ruled && !could_be_a_sum
    }

    /// Its entries from the top, or from the one brick of a wall.
    pub fn entries(&self, unknowns: &mut Unknowns) -> Result<Vec<Vec<Entry>>, Fault> {
        let start = self.rows[0][0].span.clone();
        if self.kind == Kind::MagicSquare && self.rows.len() > MAGIC_SIDE {
            return Err(Fault::limit(
                start,
                message!("boards-square-too-large", limit = MAGIC_SIDE),
            ));
        }
        if self.rows.len() > BOARD_ROWS {
            return Err(Fault::limit(
                start,
                message!("boards-too-many-rows", limit = BOARD_ROWS),
            ));
        }
        let mut rows = Vec::new();
        for cells in &self.rows {
            let mut row = Vec::new();
            for cell in cells {
                let mut cell = cell.clone();
                // A triangle's empty circles are often typed as the letter O.
                let is_circle =
                    matches!(&cell.content, Content::Name(name) if name == "O" || name == "o");
                if self.kind == Kind::MagicTriangle && is_circle {
                    cell.content = Content::Circle;
                }
                row.push(unknowns.entry(&cell)?);
            }
            rows.push(row);
        }
        if self.is_upside_down {
            rows.reverse();
        }
        Ok(rows)
    }
}

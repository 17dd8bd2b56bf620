//! Walls, magic squares and magic triangles: tables with no signs in them.

use std::borrow::Cow;

use sumsmith_model::limits::{BOARD_ROWS, MAGIC_SIDE};
use sumsmith_model::{Entry, Fault, Kind, Role, message};

use super::table::{Cell, CellTable, Content};
use super::unknowns::Unknowns;

/// The rows of a table, read as one of these kinds.
pub(super) struct Figure<'a> {
    pub kind: Kind,
    rows: Cow<'a, [Vec<Cell>]>,
    /// It is a wall that is drawn with its one brick at the bottom.
    pub is_upside_down: bool,
}

impl<'a> Figure<'a> {
    /// The figure that a table is. `named` is the kind that the words round it name, if they do.
    pub fn of(table: &'a CellTable, named: Option<Kind>) -> Option<Self> {
        if table.cells().any(|cell| cell.content.is_sign()) {
            return None;
        }
        let as_it_stands = Cow::Borrowed(&table.rows[..]);
        let mut without_empties = as_it_stands.clone();
        if table.cells().any(|cell| cell.content == Content::Empty) {
            for row in without_empties.to_mut() {
                row.retain(|cell| cell.content != Content::Empty);
            }
        }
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
        let figure = Self::of_rows(without_empties, named)
            .or_else(|| Self::of_rows(as_it_stands, named))
            .or_else(|| match named {
                Some(Kind::Wall) if is_padded => Self::of_rows(against_the_left(), named),
                Some(Kind::MagicSquare) => Self::of_rows(table.aligned().into(), named),
                _ => None,
            })?;
        (named.is_some() || figure.speaks_for_itself(table)).then_some(figure)
    }

    fn of_rows(rows: Cow<'a, [Vec<Cell>]>, named: Option<Kind>) -> Option<Self> {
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
        let has_long_number = cells().any(
            |cell| matches!(&cell.content, Content::Number(figures) if !figures.is_one_character()),
        );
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
        let mut rows = Vec::with_capacity(self.rows.len());
        for cells in self.rows.iter() {
            let mut row = Vec::with_capacity(cells.len());
            for cell in cells {
                // A triangle's empty circles are often typed as the letter O.
                let is_circle =
                    matches!(&cell.content, Content::Name(name) if name == "O" || name == "o");
                row.push(if self.kind == Kind::MagicTriangle && is_circle {
                    Entry::Unknown(unknowns.unnamed(Role::Number, &cell.span)?)
                } else {
                    unknowns.entry(cell)?
                });
            }
            rows.push(row);
        }
        if self.is_upside_down {
            rows.reverse();
        }
        Ok(rows)
    }
}

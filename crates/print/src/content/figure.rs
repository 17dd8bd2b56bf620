//! A board as rows of short texts, which a page draws and a word processor sets as a table.

use std::ops::Range;

use sumsmith_model::BoardStyle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    Plain,
    /// A number that has just been found.
    Fresh,
    /// A total, which stands with no box.
    Total,
    /// A place to write in.
    Box,
    /// A place to write a sign in.
    Ring,
    /// A printed number in a box, a brick, a circle or a tile.
    Given,
    /// The letter or digit above a box.
    Label,
    Carry,
    CarryBox,
}

impl Look {
    pub(crate) fn is_framed(self) -> bool {
        matches!(
            self,
            Self::Box | Self::Ring | Self::Given | Self::Label | Self::CarryBox
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FigureSize {
    /// With room to write in.
    Large,
    /// In the type of a textbook's sum, with nothing to write in.
    Medium,
    /// For a key or a worked solution.
    Small,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub(crate) column: usize,
    pub(crate) text: String,
    pub(crate) look: Look,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct FigureRow {
    pub(crate) cells: Vec<Cell>,
    /// The runs of columns that have a rule beneath this row.
    pub(crate) rules: Vec<Range<usize>>,
    /// What the steps of a proof call it.
    pub(crate) name: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) style: BoardStyle,
    pub(crate) size: FigureSize,
    pub(crate) rows: Vec<FigureRow>,
}

impl FigureRow {
    /// These texts side by side, from the first column.
    pub(crate) fn of(cells: impl IntoIterator<Item = (String, Look)>) -> Self {
        let cells = cells
            .into_iter()
            .enumerate()
            .map(|(column, (text, look))| Cell { column, text, look });
        Self {
            cells: cells.collect(),
            ..Self::default()
        }
    }
}

impl Figure {
    /// How many columns each cell takes.
    pub(crate) fn span(&self) -> usize {
        match self.style {
            BoardStyle::Columns | BoardStyle::Cells => 1,
            BoardStyle::Bricks | BoardStyle::Circles => 2,
        }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    pub(crate) fn columns(&self) -> usize {
        self.cells()
            .map(|cell| cell.column + self.span())
            .max()
            .unwrap_or(0)
    }
}

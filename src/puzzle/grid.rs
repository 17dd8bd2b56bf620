//! A grid of crossing sums, and its file format.

use std::fmt;

use super::{Digits, GridRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GridOp {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl GridOp {
    pub(crate) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// As the file format writes it.
    pub(crate) fn sign(self) -> char {
        ['+', '-', 'x', '/'][self as usize]
    }

    /// As print writes it.
    pub(crate) fn printed(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

/// A row or a column: one operator fewer than it has cells, and its total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GridSum {
    pub(crate) ops: Vec<GridOp>,
    pub(crate) total: i64,
}

/// Cells count row by row from 0; sums are the rows from the top, then the columns from the left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    /// 3, 4 or 5.
    pub(crate) size: usize,
    pub(crate) givens: Vec<Option<u8>>,
    pub(crate) sums: Vec<GridSum>,
    pub(crate) rules: GridRules,
}

impl Grid {
    pub(crate) fn cells(&self) -> usize {
        self.size * self.size
    }

    /// 1 to the number of cells.
    pub(crate) fn numbers(&self) -> Digits {
        Digits::between(1, self.cells() as u8)
    }

    /// A sum's cells, in the order in which it runs.
    pub(crate) fn cells_of(&self, sum: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        (0..size).map(move |index| if sum < size { sum * size + index } else { index * size + sum - size })
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    /// `row 1`, `column 3`.
    pub(crate) fn sum_name(&self, sum: usize) -> String {
        format!("{} {}", if sum < self.size { "row" } else { "column" }, sum % self.size + 1)
    }

    /// The numbers that each cell can hold, going by the givens alone.
    pub(crate) fn domains(&self) -> Vec<Digits> {
        let free = self.numbers() - self.givens.iter().flatten().copied().collect();
        self.givens.iter().map(|given| given.map_or(free, Digits::only)).collect()
    }

    /// The strict format with these numbers in the cells, under a `rules:` line if the rules are
    /// not the default.
    pub(crate) fn text_with(&self, cells: &[Option<u8>]) -> String {
        let names = self.rules.names();
        let mut lines = Vec::from_iter((!names.is_empty()).then(|| format!("rules: {}", names.join(", "))));
        let (rows, columns) = self.sums.split_at(self.size);
        let across =
            |text: &dyn Fn(&GridSum) -> String| columns.iter().map(text).collect::<Vec<_>>().join("#");
        for (index, row) in rows.iter().enumerate() {
            let mut line = String::new();
            for (place, cell) in self.cells_of(index).enumerate() {
                line += &cells[cell].map_or(".".into(), |number| number.to_string());
                line.push(row.ops.get(place).map_or('=', |op| op.sign()));
            }
            lines.push(format!("{line}{}", row.total));
            lines.push(across(&|column| {
                column.ops.get(index).map_or(column.total.to_string(), |op| op.sign().into())
            }));
        }
        lines.join("\n")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_with(&self.givens))
    }
}

//! A grid of crossing sums, and its file format.

use std::fmt;

use super::{Digits, GridRules, Op};

/// One of the four signs of a grid or of a puzzle to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `x`
    Multiply,
    /// `/`
    Divide,
}

impl From<Operator> for Op {
    fn from(operator: Operator) -> Self {
        [Self::Add, Self::Subtract, Self::Multiply, Self::Divide][operator as usize]
    }
}

impl Operator {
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
    pub(crate) ops: Vec<Operator>,
    pub(crate) total: i64,
}

impl GridSum {
    /// What follows each cell: the operators, then `=`.
    pub(crate) fn signs(&self, sign: fn(Operator) -> char) -> impl Iterator<Item = char> {
        self.ops.iter().map(move |&op| sign(op)).chain(['='])
    }

    pub(crate) fn printed_total(&self) -> String {
        self.total.to_string().replace('-', "−")
    }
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

    /// One sum along a line, with each cell shown by a function of its index.
    pub(crate) fn sum_text(&self, sum: usize, gap: &str, cell: impl Fn(usize) -> String) -> String {
        let parts = self.cells_of(sum).zip(self.sums[sum].signs(Operator::sign));
        let work: String = parts.map(|(at, sign)| format!("{}{gap}{sign}{gap}", cell(at))).collect();
        format!("{work}{}", self.sums[sum].total)
    }

    /// What stands under each cell of a row: a sign or, one row past the last, the column's total.
    pub(crate) fn beneath(&self, row: usize) -> impl Iterator<Item = String> {
        let text = move |sum: &GridSum| {
            sum.signs(Operator::sign).nth(row).map_or(sum.total.to_string(), String::from)
        };
        self.sums[self.size..].iter().map(text)
    }

    /// The strict format with these numbers in the cells, under a `rules:` line if the rules are
    /// not the default.
    pub(crate) fn text_with(&self, cells: &[Option<u8>]) -> String {
        let names = self.rules.names();
        let mut lines = Vec::from_iter((!names.is_empty()).then(|| format!("rules: {}", names.join(", "))));
        for row in 0..self.size {
            lines.push(
                self.sum_text(row, "", |cell| cells[cell].map_or(".".into(), |number| number.to_string())),
            );
            // The format has no line of `=`.
            lines.push(
                self.beneath(if row + 1 < self.size { row } else { row + 1 }).collect::<Vec<_>>().join("#"),
            );
        }
        lines.join("\n")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_with(&self.givens))
    }
}

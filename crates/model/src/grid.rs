//! A grid of crossing sums, and its file format.

use std::fmt;

use crate::crossing::{constant, worked_in_steps};
use crate::{
    Board, BoardLine, BoardRow, BoardStyle, Comparison, Constraint, Digits, GridRules, LineName,
    Mark, Op, Symbol, Value,
};

/// One of the four signs of a grid or of a puzzle to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        match operator {
            Operator::Add => Self::Add,
            Operator::Subtract => Self::Subtract,
            Operator::Multiply => Self::Multiply,
            Operator::Divide => Self::Divide,
        }
    }
}

impl Operator {
    /// All four. An unknown sign's value is its index here.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign that an unknown with this value stands for.
    pub fn with_value(value: Value) -> Option<Self> {
        Self::ALL.get(usize::try_from(value).ok()?).copied()
    }

    /// As the file format of grids writes it.
    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => 'x',
            Self::Divide => '/',
        }
    }

    /// As print writes it.
    pub fn printed(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }
}

/// A row or a column: one operator fewer than it has cells, and its total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridSum {
    pub ops: Vec<Operator>,
    pub total: i64,
}

impl GridSum {
    /// What follows each cell: the operators, then `=`.
    pub fn signs(&self, sign: fn(Operator) -> char) -> impl Iterator<Item = char> {
        self.ops.iter().map(move |&op| sign(op)).chain(['='])
    }

    pub fn printed_total(&self) -> String {
        self.total.to_string().replace('-', "−")
    }
}

/// Cells count row by row from 0; sums are the rows from the top, then the columns from the left.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// 3, 4 or 5.
    pub size: usize,
    pub givens: Vec<Option<u8>>,
    pub sums: Vec<GridSum>,
    pub rules: GridRules,
}

impl Grid {
    pub fn cells(&self) -> usize {
        self.size * self.size
    }

    /// 1 to the number of cells.
    pub fn numbers(&self) -> Digits {
        Digits::between(1, self.cells() as u8)
    }

    /// A sum's cells, in the order in which it runs.
    pub fn cells_of(&self, sum: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        (0..size).map(move |index| {
            if sum < size {
                sum * size + index
            } else {
                index * size + sum - size
            }
        })
    }

    pub fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    pub fn line_name(&self, sum: usize) -> LineName {
        if sum < self.size {
            LineName::Row(sum + 1)
        } else {
            LineName::Column(sum - self.size + 1)
        }
    }

    /// What one sum says of its cells. The last is the equation.
    pub fn constraints_of(&self, sum: usize) -> Vec<Constraint> {
        let cells = self
            .cells_of(sum)
            .map(|cell| Symbol::Unknown(cell as u16).into())
            .collect();
        let signs: Vec<Op> = self.sums[sum].ops.iter().map(|&sign| sign.into()).collect();
        let total = self.sums[sum].total;
        let mut constraints = Vec::new();
        let work = worked_in_steps(cells, &signs, self.rules, &mut constraints);
        if self.rules.no_negatives && total < 0 {
            constraints.push(Constraint::Compare(
                work.clone(),
                Comparison::AtLeast,
                constant(0),
            ));
        }
        constraints.push(Constraint::equal(work, constant(total)));
        constraints
    }

    /// The places of a sum on the board: cells and signs in turn, then `=` and the total.
    fn places_of(&self, sum: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.size;
        (0..=2 * size).map(move |along| {
            if sum < size {
                (2 * sum, along)
            } else {
                (along, 2 * (sum - size))
            }
        })
    }

    /// Its sums, in their order.
    pub(crate) fn lines(&self) -> Vec<BoardLine> {
        let line = |sum| BoardLine {
            name: self.line_name(sum),
            places: self.places_of(sum).collect(),
            constraints: self.constraints_of(sum),
        };
        (0..self.sums.len()).map(line).collect()
    }

    /// A given cell is an unknown here too; `Puzzle::givens` has its number.
    pub(crate) fn board(&self) -> Board {
        let mut rows = vec![BoardRow::default(); 2 * self.size + 1];
        for (index, sum) in self.sums.iter().enumerate() {
            let mut marks = Vec::new();
            for (cell, sign) in self.cells_of(index).zip(sum.signs(Operator::sign)) {
                marks.extend([Mark::Symbol(Symbol::Unknown(cell as u16)), Mark::Sign(sign)]);
            }
            marks.push(Mark::Total(sum.total));
            for ((row, column), mark) in self.places_of(index).zip(marks) {
                // The rows come first, and have drawn the cells already.
                if !rows[row].marks.contains(&(column, mark)) {
                    rows[row].marks.push((column, mark));
                }
            }
        }
        Board::new(BoardStyle::Cells, rows)
    }

    /// The numbers that each cell can hold, going by the givens alone.
    pub fn domains(&self) -> Vec<Digits> {
        let free = self.numbers() - self.givens.iter().flatten().copied().collect();
        self.givens
            .iter()
            .map(|given| given.map_or(free, Digits::only))
            .collect()
    }

    /// One sum along a line, with each cell shown by a function of its index.
    pub fn sum_text(&self, sum: usize, gap: &str, cell: impl Fn(usize) -> String) -> String {
        let parts = self.cells_of(sum).zip(self.sums[sum].signs(Operator::sign));
        let work: String = parts
            .map(|(at, sign)| format!("{}{gap}{sign}{gap}", cell(at)))
            .collect();
        format!("{work}{}", self.sums[sum].total)
    }

    /// What stands under each cell of a row: a sign or, one row past the last, the column's total.
    pub fn beneath(&self, row: usize) -> impl Iterator<Item = String> {
        let text = move |sum: &GridSum| {
            sum.signs(Operator::sign)
                .nth(row)
                .map_or(sum.total.to_string(), String::from)
        };
        self.sums[self.size..].iter().map(text)
    }

    /// The strict format with these numbers in the cells, under a `rules:` line if the rules are
    /// not the default.
    pub fn text_with(&self, cells: &[Option<u8>]) -> String {
        let names = self.rules.names();
        let mut lines = Vec::new();
        if !names.is_empty() {
            lines.push(format!("rules: {}", names.join(", ")));
        }
        for row in 0..self.size {
            lines.push(self.sum_text(row, "", |cell| {
                cells[cell].map_or(".".into(), |number| number.to_string())
            }));
            // The format has no line of `=`.
            lines.push(
                self.beneath(if row + 1 < self.size { row } else { row + 1 })
                    .collect::<Vec<_>>()
                    .join("#"),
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

//! Boards of whole numbers: their shapes, their rules, and the equations that a shape stands for.

use crate::crossing::worked_in_steps;
use crate::{
    Board, BoardLine, BoardRow, BoardStyle, Constraint, Digits, Domain, Expr, Function, GridRules,
    Group, Kind, LineName, Mark, Op, Operator, Role, Symbol, Unknown, Value,
};

/// A shape, and the rules for the numbers that go into it.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberBoard {
    pub shape: Shape,
    pub rules: NumberRules,
}

/// The row and column of a mark on a board.
type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Each run of cells across or down is an equation. The rows have one length.
    CrossMath {
        cells: Vec<Vec<CrossCell>>,
        steps: GridRules,
    },
    /// One equation along a path, with the usual precedence and fractions allowed.
    Snake {
        cells: Vec<Vec<CrossCell>>,
        path: Vec<Place>,
    },
    /// Rows of 1, 2, 3… bricks from the top.
    Wall {
        rows: Vec<Vec<Entry>>,
        rule: WallRule,
    },
    /// The rows, the columns and both diagonals have one total.
    MagicSquare {
        rows: Vec<Vec<Entry>>,
        total: Option<Value>,
    },
    /// The top corner, then rows of two circles, then the whole bottom side. The sides have one total.
    MagicTriangle {
        rows: Vec<Vec<Entry>>,
        total: Option<Value>,
    },
    /// Nothing is drawn: the puzzle's statements are its equations.
    Equations(Kind),
}

/// A place that holds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Given(Value),
    /// By its index among the puzzle's unknowns.
    Unknown(u16),
}

/// One square of a cross-math board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrossCell {
    Empty,
    Entry(Entry),
    Sign(Operator),
    Equals,
}

/// How a brick comes from the two beneath it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallRule {
    #[default]
    Sum,
    Product,
    /// The larger less the smaller.
    Difference,
}

/// What the unknowns of a board may be. By default they are any whole numbers from 0, equal or not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NumberRules {
    /// The least and the greatest number.
    pub range: Option<(Value, Value)>,
    /// The tiles, in rising order. Each is used at most once.
    pub bank: Option<Vec<Value>>,
    /// No unknown equals another, or a number that is printed on the board.
    pub distinct: bool,
    /// The signs that a gap may take, if not all four.
    pub signs: Option<Vec<Operator>>,
}

impl NumberRules {
    /// What an unknown with this role may be. A bank narrows it further, as a group.
    pub fn domain(&self, role: Role) -> Domain {
        if role == Role::Sign {
            let signs = self.signs.as_deref().unwrap_or(&Operator::ALL);
            return Domain::Small(signs.iter().map(|&sign| sign as u8).collect::<Digits>());
        }
        match self.range {
            Some((least, most)) => Domain::Range {
                least,
                most: Some(most),
            },
            None => Domain::Range {
                least: 0,
                most: None,
            },
        }
    }
}

impl Entry {
    pub fn expr(self) -> Expr {
        match self {
            Self::Given(number) => Expr::Constant(number.into()),
            Self::Unknown(index) => Symbol::Unknown(index).into(),
        }
    }

    fn mark(self) -> Mark {
        match self {
            Self::Given(number) => Mark::Given(number),
            Self::Unknown(index) => Mark::Symbol(Symbol::Unknown(index)),
        }
    }
}

impl Shape {
    /// The numbers that are printed in its boxes, bricks or circles.
    pub fn givens(&self) -> Vec<Value> {
        let mut givens = Vec::new();
        match self {
            Self::CrossMath { cells, .. } | Self::Snake { cells, .. } => {
                for cell in cells.iter().flatten() {
                    if let CrossCell::Entry(Entry::Given(number)) = cell {
                        givens.push(*number);
                    }
                }
            }
            Self::Wall { rows, .. }
            | Self::MagicSquare { rows, .. }
            | Self::MagicTriangle { rows, .. } => {
                for entry in rows.iter().flatten() {
                    if let Entry::Given(number) = entry {
                        givens.push(*number);
                    }
                }
            }
            Self::Equations(_) => {}
        }
        givens
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::CrossMath { .. } | Self::Snake { .. } => Kind::CrossMath,
            Self::Wall { .. } => Kind::Wall,
            Self::MagicSquare { .. } => Kind::MagicSquare,
            Self::MagicTriangle { .. } => Kind::MagicTriangle,
            Self::Equations(kind) => *kind,
        }
    }
}

impl NumberBoard {
    /// The printed numbers that no unknown may equal.
    pub fn taken_numbers(&self) -> Vec<Value> {
        if self.rules.distinct {
            self.shape.givens()
        } else {
            Vec::new()
        }
    }

    pub(crate) fn groups(&self, unknowns: &[Unknown]) -> Vec<Group> {
        let numbers: Vec<usize> = (0..unknowns.len())
            .filter(|&index| unknowns[index].role != Role::Sign)
            .collect();
        let mut groups = Vec::new();
        if self.rules.distinct {
            groups.push(Group::Distinct(numbers.clone()));
        }
        if let Some(tiles) = &self.rules.bank {
            groups.push(Group::Bank {
                unknowns: numbers,
                tiles: tiles.clone(),
            });
        }
        groups
    }

    pub(crate) fn board(&self) -> Option<Board> {
        let (style, rows) = match &self.shape {
            Shape::CrossMath { cells, .. } | Shape::Snake { cells, .. } => {
                (BoardStyle::Cells, cross_rows(cells))
            }
            Shape::MagicSquare { rows, .. } => {
                (BoardStyle::Cells, entry_rows(rows, |_, index| index))
            }
            Shape::Wall { rows, .. } => (
                BoardStyle::Bricks,
                entry_rows(rows, |row, index| staggered(rows, row, index)),
            ),
            Shape::MagicTriangle { rows, .. } => (
                BoardStyle::Circles,
                entry_rows(rows, |row, index| staggered(rows, row, index)),
            ),
            Shape::Equations(_) => return None,
        };
        Some(Board::new(style, rows))
    }

    pub(crate) fn lines(&self) -> Vec<BoardLine> {
        match &self.shape {
            Shape::CrossMath { cells, steps } => cross_lines(cells, *steps),
            Shape::Snake { cells, path } => {
                let steps = GridRules {
                    precedence: true,
                    fractions: true,
                    no_negatives: false,
                };
                vec![cross_line(LineName::Path, cells, path.clone(), steps)]
            }
            Shape::Wall { rows, rule } => wall_lines(rows, *rule),
            Shape::MagicSquare { rows, total } => {
                magic_lines(rows, *total, square_paths(rows.len()), |_, index| index)
            }
            Shape::MagicTriangle { rows, total } => {
                magic_lines(rows, *total, triangle_paths(rows.len()), |row, index| {
                    staggered(rows, row, index)
                })
            }
            Shape::Equations(_) => Vec::new(),
        }
    }
}

/// The column of an entry of a wall or a triangle, whose rows are each half a place wider at both ends.
fn staggered(rows: &[Vec<Entry>], row: usize, index: usize) -> usize {
    let indent = rows.len() - 1 - row;
    let is_last = index + 1 == rows[row].len();
    // A triangle is hollow, so the last entry of a row stands at its far edge.
    let place = if is_last { row } else { index };
    indent + 2 * place
}

fn entry_rows(rows: &[Vec<Entry>], column_of: impl Fn(usize, usize) -> usize) -> Vec<BoardRow> {
    let mut drawn = Vec::new();
    for (row, entries) in rows.iter().enumerate() {
        let marks = entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (column_of(row, index), entry.mark()));
        drawn.push(BoardRow {
            marks: marks.collect(),
            rule: None,
        });
    }
    drawn
}

fn cross_rows(cells: &[Vec<CrossCell>]) -> Vec<BoardRow> {
    let mut drawn = Vec::new();
    for row in cells {
        let mut marks = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            match cell {
                CrossCell::Empty => {}
                CrossCell::Entry(entry) => marks.push((column, entry.mark())),
                CrossCell::Sign(sign) => marks.push((column, Mark::Sign(sign.sign()))),
                CrossCell::Equals => marks.push((column, Mark::Sign('='))),
            }
        }
        drawn.push(BoardRow { marks, rule: None });
    }
    drawn
}

/// Each run of numbers and signs in turn, across and then down.
pub fn cross_runs(cells: &[Vec<CrossCell>]) -> Vec<(LineName, Vec<Place>)> {
    let (height, width) = (cells.len(), cells.first().map_or(0, Vec::len));
    let mut runs = Vec::new();
    for row in 0..height {
        for run in runs_along(cells, (0..width).map(|column| (row, column)).collect()) {
            runs.push((
                LineName::Across {
                    row: row + 1,
                    column: run[0].1 + 1,
                },
                run,
            ));
        }
    }
    for column in 0..width {
        for run in runs_along(cells, (0..height).map(|row| (row, column)).collect()) {
            runs.push((
                LineName::Down {
                    row: run[0].0 + 1,
                    column: column + 1,
                },
                run,
            ));
        }
    }
    runs
}

/// Cells of different equations may touch, so a run ends wherever no sign links two numbers.
fn runs_along(cells: &[Vec<CrossCell>], places: Vec<Place>) -> Vec<Vec<Place>> {
    let cell = |index: usize| {
        places
            .get(index)
            .map_or(CrossCell::Empty, |&(row, column)| cells[row][column])
    };
    let is_entry = |index: usize| matches!(cell(index), CrossCell::Entry(_));
    let is_sign = |index: usize| matches!(cell(index), CrossCell::Sign(_) | CrossCell::Equals);
    let mut runs = Vec::new();
    let mut start = 0;
    while start < places.len() {
        let mut end = start;
        while is_entry(end) && is_sign(end + 1) && is_entry(end + 2) {
            end += 2;
        }
        if end > start {
            runs.push(places[start..=end].to_vec());
        }
        start = end + 1;
    }
    runs
}

fn cross_lines(cells: &[Vec<CrossCell>], steps: GridRules) -> Vec<BoardLine> {
    let mut lines = Vec::new();
    for (name, places) in cross_runs(cells) {
        if is_equation(places.iter().map(|&(row, column)| cells[row][column])) {
            lines.push(cross_line(name, cells, places, steps));
        }
    }
    lines
}

/// Whether these cells are numbers and signs in turn, from a number to a number, with an `=` among them.
pub fn is_equation(cells: impl Iterator<Item = CrossCell>) -> bool {
    let (mut length, mut equals) = (0, 0);
    for cell in cells {
        let is_number_due = length % 2 == 0;
        if matches!(cell, CrossCell::Entry(_)) != is_number_due {
            return false;
        }
        length += 1;
        equals += usize::from(cell == CrossCell::Equals);
    }
    length % 2 == 1 && equals > 0
}

fn cross_line(
    name: LineName,
    cells: &[Vec<CrossCell>],
    places: Vec<Place>,
    steps: GridRules,
) -> BoardLine {
    let run: Vec<CrossCell> = places
        .iter()
        .map(|&(row, column)| cells[row][column])
        .collect();
    let mut constraints = Vec::new();
    let mut sides = Vec::new();
    for side in run.split(|&cell| cell == CrossCell::Equals) {
        let (mut operands, mut signs) = (Vec::new(), Vec::new());
        for cell in side {
            match cell {
                CrossCell::Entry(entry) => operands.push(entry.expr()),
                CrossCell::Sign(sign) => signs.push(Op::from(*sign)),
                CrossCell::Empty | CrossCell::Equals => {}
            }
        }
        sides.push(worked_in_steps(operands, &signs, steps, &mut constraints));
    }
    for pair in sides.windows(2) {
        constraints.push(Constraint::equal(pair[0].clone(), pair[1].clone()));
    }
    BoardLine {
        name,
        places,
        constraints,
    }
}

fn wall_lines(rows: &[Vec<Entry>], rule: WallRule) -> Vec<BoardLine> {
    let mut lines = Vec::new();
    for (row, pair) in rows.windows(2).enumerate() {
        for (index, brick) in pair[0].iter().enumerate() {
            let (left, right) = (pair[1][index].expr(), pair[1][index + 1].expr());
            let work = match rule {
                WallRule::Sum => left.then(Op::Add, right),
                WallRule::Product => left.then(Op::Multiply, right),
                WallRule::Difference => {
                    Expr::Call(Function::Abs, vec![left.then(Op::Subtract, right)])
                }
            };
            let entries = [(row + 1, index), (row + 1, index + 1), (row, index)];
            lines.push(BoardLine {
                name: LineName::Brick {
                    row: row + 1,
                    place: index + 1,
                },
                places: entries
                    .iter()
                    .map(|&(row, index)| (row, staggered(rows, row, index)))
                    .collect(),
                constraints: vec![Constraint::equal(work, brick.expr())],
            });
        }
    }
    lines
}

/// A line of a magic shape: its name, and the row and index of each of its entries.
type Path = (LineName, Vec<(usize, usize)>);

fn square_paths(size: usize) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    for row in 0..size {
        paths.push((
            LineName::Row(row + 1),
            (0..size).map(|column| (row, column)).collect(),
        ));
    }
    for column in 0..size {
        paths.push((
            LineName::Column(column + 1),
            (0..size).map(|row| (row, column)).collect(),
        ));
    }
    paths.push((
        LineName::FallingDiagonal,
        (0..size).map(|row| (row, row)).collect(),
    ));
    paths.push((
        LineName::RisingDiagonal,
        (0..size).map(|row| (row, size - 1 - row)).collect(),
    ));
    paths
}

fn triangle_paths(size: usize) -> Vec<Path> {
    let bottom = size - 1;
    let last_of = |row: usize| if row == bottom { bottom } else { row.min(1) };
    vec![
        (LineName::LeftSide, (0..size).map(|row| (row, 0)).collect()),
        (
            LineName::RightSide,
            (0..size).map(|row| (row, last_of(row))).collect(),
        ),
        (
            LineName::BottomSide,
            (0..size).map(|index| (bottom, index)).collect(),
        ),
    ]
}

/// With no total given, each line equals the one with the fewest unknowns, and that one the next.
fn magic_lines(
    rows: &[Vec<Entry>],
    total: Option<Value>,
    paths: Vec<Path>,
    column_of: impl Fn(usize, usize) -> usize,
) -> Vec<BoardLine> {
    let entries_of = |path: &Path| -> Vec<Entry> {
        path.1
            .iter()
            .map(|&(row, index)| rows[row][index])
            .collect()
    };
    let sum_of = |path: &Path| {
        let entries = entries_of(path);
        Expr::chain(
            entries[0].expr(),
            entries[1..]
                .iter()
                .map(|entry| (Op::Add, entry.expr()))
                .collect(),
        )
    };
    let unknowns_in = |path: &Path| {
        entries_of(path)
            .iter()
            .filter(|entry| matches!(entry, Entry::Unknown(_)))
            .count()
    };
    let fullest = (0..paths.len())
        .min_by_key(|&index| unknowns_in(&paths[index]))
        .unwrap_or(0);
    let mut lines = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let other_side = match total {
            Some(total) => Expr::Constant(total.into()),
            None if index == fullest => sum_of(&paths[(index + 1) % paths.len()]),
            None => sum_of(&paths[fullest]),
        };
        lines.push(BoardLine {
            name: path.0,
            places: path
                .1
                .iter()
                .map(|&(row, index)| (row, column_of(row, index)))
                .collect(),
            constraints: vec![Constraint::equal(sum_of(path), other_side)],
        });
    }
    lines
}

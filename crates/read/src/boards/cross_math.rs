//! Cross-math boards and snakes.

use smallvec::SmallVec;
use sumsmith_model::limits::{BOARD_SIDE, GRID_SIZE};
use sumsmith_model::{
    CrossCell, Fault, GridRules, Operator, Shape, cross_runs, is_equation, message,
};

use super::table::{Cell, CellTable, Content};
use super::unknowns::Unknowns;

type Place = (usize, usize);

/// The cells of a table that holds signs, lined up, with the blanks that it only implies filled in.
pub(super) struct Crossing {
    rows: Vec<Vec<Cell>>,
}

impl Crossing {
    /// `None` unless the table has an `=` and at least three rows.
    pub fn of(table: &CellTable) -> Option<Self> {
        if table.rows.len() < 3 || !table.cells().any(|cell| cell.content == Content::Equals) {
            return None;
        }
        let mut crossing = Self {
            rows: table.aligned(),
        };
        crossing.take_x_for_times();
        crossing.fill_in_implied_blanks();
        Some(crossing)
    }

    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let width = self.rows[0].len();
        (0..self.rows.len()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    fn content(&self, (row, column): Place) -> &Content {
        self.rows
            .get(row)
            .and_then(|cells| cells.get(column))
            .map_or(&Content::Empty, |cell| &cell.content)
    }

    fn holds_number(&self, place: Place) -> bool {
        let content = self.content(place);
        *content != Content::Empty && !content.is_sign()
    }

    /// A place beyond the top or the left edge wraps round to one that holds nothing.
    fn beside((row, column): Place) -> [Place; 2] {
        [(row, column.wrapping_sub(1)), (row, column + 1)]
    }

    fn above_and_below((row, column): Place) -> [Place; 2] {
        [(row.wrapping_sub(1), column), (row + 1, column)]
    }

    /// An `x` that has no sign next to it is itself the sign.
    fn take_x_for_times(&mut self) {
        for place in self.places() {
            let is_x = matches!(self.content(place), Content::Name(name) if name.eq_ignore_ascii_case("x"));
            let mut neighbours = Self::beside(place)
                .into_iter()
                .chain(Self::above_and_below(place));
            if is_x && !neighbours.any(|other| self.content(other).is_sign()) {
                self.rows[place.0][place.1].content = Content::Sign(Operator::Multiply);
            }
        }
    }

    /// Where nothing marks the blanks, they are the empty cells that a sign needs. Numbers then stand
    /// in every other row and column, so a sign in a row of numbers works across.
    fn fill_in_implied_blanks(&mut self) {
        let is_marked =
            |place: Place| matches!(self.content(place), Content::Blank | Content::Circle);
        let number = self
            .places()
            .find(|&place| matches!(self.content(place), Content::Number(_)));
        let Some((number_row, number_column)) = number else {
            return;
        };
        if self.places().any(is_marked) {
            return;
        }
        for (row, column) in self.places() {
            let operands = match (row % 2 == number_row % 2, column % 2 == number_column % 2) {
                _ if !self.content((row, column)).is_sign() => continue,
                (true, false) => Self::beside((row, column)),
                (false, true) => Self::above_and_below((row, column)),
                _ => continue,
            };
            for (row, column) in operands {
                if let Some(cell) = self
                    .rows
                    .get_mut(row)
                    .and_then(|cells| cells.get_mut(column))
                    && cell.content == Content::Empty
                {
                    cell.content = Content::Blank;
                }
            }
        }
    }

    pub fn has_names(&self) -> bool {
        self.rows.iter().flatten().any(|cell| matches!(&cell.content, Content::Name(name) if name.starts_with(char::is_alphabetic)))
    }

    /// Whether some equation runs down, or round a corner. Otherwise it is only lines of equations.
    pub fn runs_down(&self) -> bool {
        let links = |pair: [Place; 2]| pair.into_iter().all(|place| self.holds_number(place));
        let is_alone_across = |place: Place| {
            Self::beside(place)
                .into_iter()
                .all(|other| *self.content(other) == Content::Empty)
        };
        let has_equals = |row: &Vec<Cell>| row.iter().any(|cell| cell.content == Content::Equals);
        let is_linked = |place: Place| {
            self.content(place).is_sign()
                && links(Self::above_and_below(place))
                && !links(Self::beside(place))
        };
        let is_bend = |place: Place| {
            *self.content(place) != Content::Empty
                && is_alone_across(place)
                && !has_equals(&self.rows[place.0])
        };
        self.places().any(is_linked) || self.places().any(is_bend) && self.snake_path().is_some()
    }

    /// Whether it has the shape of a grid of the numbers 1 to 9, 16 or 25, mistakes and all: a full
    /// square of cells, with the totals outside it and nothing in the corner.
    pub fn looks_like_a_grid(&self) -> bool {
        let numbers_in = |row: usize| {
            (0..self.rows[row].len())
                .filter(|&column| self.holds_number((row, column)))
                .count()
        };
        let size = numbers_in(self.rows.len() - 1);
        let full_rows = (0..self.rows.len() - 1)
            .step_by(2)
            .filter(|&row| numbers_in(row) == size + 1)
            .count();
        let has_blank_total = |row: &Vec<Cell>| {
            row.last()
                .is_some_and(|cell| cell.content == Content::Blank)
        };
        (3..=GRID_SIZE).contains(&size)
            && self.rows.len() / 2 == size
            && full_rows + 1 >= size
            && !self.rows.iter().any(has_blank_total)
    }

    /// The filled cells from one end to the other, if they are one path with no branch.
    fn snake_path(&self) -> Option<Vec<Place>> {
        let is_filled = |place: &Place| *self.content(*place) != Content::Empty;
        let neighbours = |place: Place| {
            Self::beside(place)
                .into_iter()
                .chain(Self::above_and_below(place))
                .filter(is_filled)
                .collect::<SmallVec<[Place; 4]>>()
        };
        let filled: Vec<Place> = self.places().filter(is_filled).collect();
        let mut path = vec![*filled.iter().find(|&&place| neighbours(place).len() == 1)?];
        while path.len() < filled.len() {
            let mut onward = neighbours(path[path.len() - 1]);
            onward.retain(|place| path.len() < 2 || *place != path[path.len() - 2]);
            let [next] = onward[..] else { return None };
            path.push(next);
        }
        // The result stands at the end.
        if *self.content(*path.get(1)?) == Content::Equals {
            path.reverse();
        }
        let equals = path
            .iter()
            .filter(|&&place| *self.content(place) == Content::Equals)
            .count();
        (equals == 1).then_some(path)
    }

    pub fn shape(&self, steps: GridRules, unknowns: &mut Unknowns) -> Result<Shape, Fault> {
        let span_at = |(row, column): Place| self.rows[row][column].span.clone();
        if self.rows.len() > BOARD_SIDE || self.rows[0].len() > BOARD_SIDE {
            return Err(Fault::limit(
                span_at((0, 0)),
                message!("boards-cross-math-too-large", limit = BOARD_SIDE),
            ));
        }
        let mut cells = Vec::new();
        for row in &self.rows {
            let mut read = Vec::with_capacity(row.len());
            for cell in row {
                read.push(match cell.content {
                    Content::Empty => CrossCell::Empty,
                    Content::Sign(sign) => CrossCell::Sign(sign),
                    Content::Equals => CrossCell::Equals,
                    _ => CrossCell::Entry(unknowns.entry(cell)?),
                });
            }
            cells.push(read);
        }
        if let Some(path) = self.snake_path()
            && is_equation(path.iter().map(|&(row, column)| cells[row][column]))
        {
            return Ok(Shape::Snake { cells, path });
        }
        let width = self.rows[0].len();
        let mut is_in_an_equation = vec![false; self.rows.len() * width];
        for (_, run) in cross_runs(&cells) {
            if !is_equation(run.iter().map(|&(row, column)| cells[row][column])) {
                return Err(
                    Fault::new(span_at(run[1]), message!("boards-run-without-equals"))
                        .help(message!("boards-line-up")),
                );
            }
            for (row, column) in run {
                is_in_an_equation[row * width + column] = true;
            }
        }
        let is_stray = |&(row, column): &Place| {
            cells[row][column] != CrossCell::Empty && !is_in_an_equation[row * width + column]
        };
        match self.places().find(is_stray) {
            Some(stray) => Err(Fault::new(span_at(stray), message!("boards-stray-cell"))
                .help(message!("boards-line-up"))),
            None => Ok(Shape::CrossMath {
                cells: trimmed(cells),
                steps,
            }),
        }
    }
}

/// The cells without the empty rows and columns at the edges.
fn trimmed(mut cells: Vec<Vec<CrossCell>>) -> Vec<Vec<CrossCell>> {
    let is_filled = |cell: &CrossCell| *cell != CrossCell::Empty;
    let bottom = cells
        .iter()
        .rposition(|row| row.iter().any(is_filled))
        .unwrap_or(0);
    cells.truncate(bottom + 1);
    let top = cells
        .iter()
        .position(|row| row.iter().any(is_filled))
        .unwrap_or(0);
    let left = cells
        .iter()
        .filter_map(|row| row.iter().position(is_filled))
        .min()
        .unwrap_or(0);
    let right = cells
        .iter()
        .filter_map(|row| row.iter().rposition(is_filled))
        .max()
        .unwrap_or(0);
    cells[top..]
        .iter()
        .map(|row| row[left..=right].to_vec())
        .collect()
}

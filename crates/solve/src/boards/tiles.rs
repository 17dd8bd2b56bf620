//! The engine for a cross-math board or a wall with a bank, whose equations have three numbers each.
//!
//! Such a board holds few different numbers. So the candidates of a cell are a bit set, and an
//! equation looks its numbers up in a list of the sums or the products that hold among them.

use smallvec::SmallVec;
use sumsmith_model::{
    CrossCell, Digits, Entry, Flow, Meter, NumberBoard, Operator, Role, Shape, Value, WallRule,
    cross_runs,
};

use crate::VisitValues;

/// A bit set has room for fewer different numbers, unknowns and equations than this.
const MOST: usize = 64;

/// The first entry plus, or times, the second is the third.
struct Equation {
    entries: [Entry; 3],
    is_product: bool,
    /// The first is what the board divides by, so it is not 0.
    has_divisor: bool,
}

impl Equation {
    fn new(left: Entry, operator: Operator, right: Entry, result: Entry) -> Self {
        let entries = match operator {
            Operator::Add | Operator::Multiply => [left, right, result],
            Operator::Subtract | Operator::Divide => [right, result, left],
        };
        Self {
            entries,
            is_product: matches!(operator, Operator::Multiply | Operator::Divide),
            has_divisor: operator == Operator::Divide,
        }
    }
}

/// `None` if some line of the shape is not one operator between two numbers, and its result.
fn equations_of(shape: &Shape) -> Option<Vec<Equation>> {
    let mut equations = Vec::new();
    match shape {
        Shape::CrossMath { cells, .. } => {
            for (_, places) in cross_runs(cells) {
                use CrossCell::{Entry, Equals, Sign};
                let places: [(usize, usize); 5] = places.try_into().ok()?;
                match places.map(|(row, column)| cells[row][column]) {
                    [Entry(left), Sign(sign), Entry(right), Equals, Entry(result)]
                    | [Entry(result), Equals, Entry(left), Sign(sign), Entry(right)] => {
                        equations.push(Equation::new(left, sign, right, result));
                    }
                    _ => return None,
                }
            }
        }
        Shape::Wall { rows, rule } => {
            let operator = match rule {
                WallRule::Sum => Operator::Add,
                WallRule::Product => Operator::Multiply,
                WallRule::Difference => return None,
            };
            for pair in rows.windows(2) {
                for (&brick, beneath) in pair[0].iter().zip(pair[1].windows(2)) {
                    equations.push(Equation::new(beneath[0], operator, beneath[1], brick));
                }
            }
        }
        _ => return None,
    }
    Some(equations)
}

/// The true sums, or the true products, among some numbers. Each number is named by its index.
struct Facts {
    /// The second number and the result of each, in the order of their first numbers.
    rests: Vec<[u8; 2]>,
    /// Where those of each first number start, and then where the last ones end.
    starts: Vec<usize>,
}

impl Facts {
    /// The numbers rise from 0 or above, so the results rise with the second number.
    fn among(numbers: &[Value], operation: impl Fn(Value, Value) -> Option<Value>) -> Self {
        let mut rests = Vec::with_capacity(numbers.len() * numbers.len() / 2);
        let mut starts = Vec::with_capacity(numbers.len() + 1);
        for &first in numbers {
            starts.push(rests.len());
            let mut result = 0;
            for (second, &number) in numbers.iter().enumerate() {
                let Some(wanted) = operation(first, number) else {
                    break;
                };
                while result < numbers.len() && numbers[result] < wanted {
                    result += 1;
                }
                match numbers.get(result) {
                    Some(&found) if found == wanted => rests.push([second as u8, result as u8]),
                    Some(_) => {}
                    None => break,
                }
            }
        }
        starts.push(rests.len());
        Self { rests, starts }
    }

    /// The candidates of an equation's three cells that stand in some fact together.
    fn supported(&self, [firsts, seconds, results]: [Digits; 3]) -> [Digits; 3] {
        let mut kept = [0; 3];
        for first in firsts.iter() {
            let facts = self.starts[usize::from(first)]..self.starts[usize::from(first) + 1];
            for &[second, result] in &self.rests[facts] {
                // This is 1 if the fact fits. A branch on it could not be foreseen.
                let fits = (seconds.0 >> second) & (results.0 >> result) & 1;
                kept[0] |= fits << first;
                kept[1] |= fits << second;
                kept[2] |= fits << result;
            }
        }
        kept.map(Digits)
    }
}

/// An equation between cells. The unknowns are the first cells, and each printed number is one more.
struct Line {
    cells: [usize; 3],
    is_product: bool,
}

#[derive(Clone)]
struct State {
    /// For each cell, by their indices among the board's numbers.
    candidates: SmallVec<[Digits; MOST]>,
    /// The unknowns that have not yet taken a tile.
    open: Digits,
    /// How many tiles are left of each number.
    tiles_left: [u16; MOST],
}

struct Search<'a, 'm> {
    /// The different tiles and printed numbers, in rising order.
    numbers: Vec<Value>,
    sums: Facts,
    products: Facts,
    lines: Vec<Line>,
    /// For each unknown, the lines that it stands in.
    lines_of: Vec<Digits>,
    /// There are as many tiles as unknowns.
    uses_every_tile: bool,
    meter: &'a mut Meter<'m>,
    visit: VisitValues<'a>,
}

/// `None` if the board is not of this kind, or is too large for bit sets.
pub(super) fn search(
    board: &NumberBoard,
    unknowns: usize,
    meter: &mut Meter,
    visit: VisitValues,
) -> Option<Flow> {
    let bank = board.rules.bank.as_ref()?;
    if board.rules.distinct || bank.len() > u16::MAX.into() {
        return None;
    }
    let equations = equations_of(&board.shape)?;
    let mut numbers = board.shape.givens();
    numbers.extend(bank);
    numbers.sort_unstable();
    numbers.dedup();
    if numbers.len().max(equations.len()).max(unknowns) >= MOST || *numbers.first()? < 0 {
        return None;
    }
    // A search would take very long to find out that there are too few tiles.
    if bank.len() < unknowns {
        return Some(Flow::Continue(()));
    }
    let index_of = |number: Value| numbers.partition_point(|&other| other < number) as u8;
    let domain = board.rules.domain(Role::Number);
    let mut tiles_left = [0; MOST];
    let mut allowed = Digits::NONE;
    for &tile in bank {
        tiles_left[usize::from(index_of(tile))] += 1;
        if domain.has(tile) {
            allowed = allowed | Digits::only(index_of(tile));
        }
    }
    let mut state = State {
        candidates: smallvec::smallvec![allowed; unknowns],
        open: Digits::below(unknowns as u8),
        tiles_left,
    };
    let mut lines = Vec::with_capacity(equations.len());
    let mut lines_of = vec![Digits::NONE; unknowns];
    for equation in equations {
        let cells = equation.entries.map(|entry| match entry {
            Entry::Unknown(unknown) => {
                let unknown = usize::from(unknown);
                lines_of[unknown] = lines_of[unknown] | Digits::only(lines.len() as u8);
                unknown
            }
            Entry::Given(number) => {
                state.candidates.push(Digits::only(index_of(number)));
                state.candidates.len() - 1
            }
        });
        if equation.has_divisor && numbers[0] == 0 {
            state.candidates[cells[0]] = state.candidates[cells[0]].without(0);
        }
        lines.push(Line {
            cells,
            is_product: equation.is_product,
        });
    }
    let all_lines = Digits::below(lines.len() as u8);
    let mut search = Search {
        sums: Facts::among(&numbers, Value::checked_add),
        products: Facts::among(&numbers, Value::checked_mul),
        numbers,
        lines,
        lines_of,
        uses_every_tile: bank.len() == unknowns,
        meter,
        visit,
    };
    Some(search.descend(state, all_lines))
}

impl Search<'_, '_> {
    /// Goes on from a state in which the cells of these lines have just changed.
    fn descend(&mut self, mut state: State, changed: Digits) -> Flow {
        if !self.settle(&mut state, changed) {
            return Flow::Continue(());
        }
        // Fewest candidates first, and among those the unknown that stands in most lines.
        let difficulty = |&unknown: &usize| {
            let lines = self.lines_of[unknown].len();
            (state.candidates[unknown].len(), std::cmp::Reverse(lines))
        };
        let Some(unknown) = state.open.iter().map(usize::from).min_by_key(difficulty) else {
            return self.report(&state);
        };
        for number in state.candidates[unknown].iter() {
            self.meter.count(1, 0)?;
            let mut next = state.clone();
            next.candidates[unknown] = Digits::only(number);
            self.descend(next, self.lines_of[unknown])?;
        }
        Flow::Continue(())
    }

    fn report(&mut self, state: &State) -> Flow {
        let mut values = Vec::with_capacity(self.lines_of.len());
        for candidates in &state.candidates[..self.lines_of.len()] {
            values.extend(
                candidates
                    .iter()
                    .map(|number| self.numbers[usize::from(number)]),
            );
        }
        (self.visit)(&values)
    }

    /// Narrows the candidates until nothing more changes. False at a dead end.
    fn settle(&mut self, state: &mut State, mut waiting: Digits) -> bool {
        loop {
            if !self.take_tiles(state, &mut waiting) {
                return false;
            }
            if waiting.is_empty() {
                if self.uses_every_tile && !self.place_lone_tiles(state, &mut waiting) {
                    return false;
                }
                if waiting.is_empty() {
                    return true;
                }
            }
            for line in waiting.iter() {
                waiting = waiting.without(line);
                if !self.narrow_line(line, state, &mut waiting) {
                    return false;
                }
            }
        }
    }

    fn narrow_line(&mut self, index: u8, state: &mut State, waiting: &mut Digits) -> bool {
        self.meter.tests += 1;
        let line = &self.lines[usize::from(index)];
        let facts = if line.is_product {
            &self.products
        } else {
            &self.sums
        };
        let kept = facts.supported(line.cells.map(|cell| state.candidates[cell]));
        for (cell, kept) in line.cells.into_iter().zip(kept) {
            if !self.narrow(cell, kept, state, waiting) {
                return false;
            }
        }
        // What is left has support, unless one letter stands in two of the cells.
        let [first, second, result] = line.cells;
        if first != second && first != result && second != result {
            *waiting = waiting.without(index);
        }
        true
    }

    /// Keeps only these of a cell's candidates. False if none is left.
    fn narrow(&self, cell: usize, kept: Digits, state: &mut State, waiting: &mut Digits) -> bool {
        let left = state.candidates[cell] & kept;
        if left.is_empty() {
            return false;
        }
        // A printed number has one candidate, so only an unknown can change.
        if left != state.candidates[cell] {
            state.candidates[cell] = left;
            *waiting = *waiting | self.lines_of[cell];
        }
        true
    }

    /// Gives each unknown with one candidate its tile, and takes what is used up from the others.
    fn take_tiles(&self, state: &mut State, waiting: &mut Digits) -> bool {
        loop {
            let mut used_up = Digits::NONE;
            for unknown in state.open.iter() {
                let Some(number) = state.candidates[usize::from(unknown)].single() else {
                    continue;
                };
                let tiles = &mut state.tiles_left[usize::from(number)];
                if *tiles == 0 {
                    return false;
                }
                *tiles -= 1;
                if *tiles == 0 {
                    used_up = used_up | Digits::only(number);
                }
                state.open = state.open.without(unknown);
            }
            if used_up.is_empty() {
                return true;
            }
            for unknown in state.open.iter().map(usize::from) {
                if !self.narrow(unknown, state.candidates[unknown] - used_up, state, waiting) {
                    return false;
                }
            }
        }
    }

    /// Where every tile must be used, one with a single place goes there. False if some tile has none.
    fn place_lone_tiles(&self, state: &mut State, waiting: &mut Digits) -> bool {
        let (mut with_a_place, mut with_several) = (Digits::NONE, Digits::NONE);
        for unknown in state.open.iter() {
            let candidates = state.candidates[usize::from(unknown)];
            with_several = with_several | (with_a_place & candidates);
            with_a_place = with_a_place | candidates;
        }
        let tiles_at = |number: u8| usize::from(state.tiles_left[usize::from(number)]);
        if with_a_place.iter().map(tiles_at).sum::<usize>() < state.open.len() {
            return false;
        }
        for unknown in state.open.iter().map(usize::from) {
            let lone = state.candidates[unknown] - with_several;
            if !lone.is_empty() {
                self.narrow(unknown, lone, state, waiting);
            }
        }
        true
    }
}

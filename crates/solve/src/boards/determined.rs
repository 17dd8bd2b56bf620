//! The engine for a wall of sums or a magic square whose equations fix every unknown, as those of
//! most printed puzzles with no bank do. Gaussian elimination finds the one solution with no search.

use num_integer::Integer;
use sumsmith_model::{Entry, Flow, Meter, NumberBoard, Role, Shape, Value, WallRule};

use crate::VisitValues;

/// The equations of a larger board are mostly noughts, and the general engine is quicker on them.
const MOST_UNKNOWNS: usize = 64;

/// Linear equations, a row each. A row holds the multiple of each unknown and then a constant, which add up to 0.
struct Equations {
    width: usize,
    numbers: Vec<i64>,
}

impl Equations {
    fn new(unknowns: usize, rows: usize) -> Self {
        Self {
            width: unknowns + 1,
            numbers: Vec::with_capacity(rows * (unknowns + 1)),
        }
    }

    /// `None` if the shape is not linear, or a number overflows.
    fn of(shape: &Shape, unknowns: usize) -> Option<Self> {
        match shape {
            Shape::Wall {
                rows,
                rule: WallRule::Sum,
            } => {
                let mut equations = Self::new(unknowns, rows.len() * rows.len() / 2);
                for pair in rows.windows(2) {
                    for (&brick, beneath) in pair[0].iter().zip(pair[1].windows(2)) {
                        equations.add(beneath.iter().copied(), brick)?;
                    }
                }
                Some(equations)
            }
            Shape::MagicSquare { rows, total } => {
                let size = rows.len();
                // A total that is not given is one more unknown.
                let (total, unknowns) = match *total {
                    Some(total) => (Entry::Given(total), unknowns),
                    None => (Entry::Unknown(unknowns as u16), unknowns + 1),
                };
                let mut equations = Self::new(unknowns, 2 * size + 2);
                for line in 0..size {
                    equations.add(rows[line].iter().copied(), total)?;
                    equations.add(rows.iter().map(|row| row[line]), total)?;
                }
                equations.add((0..size).map(|row| rows[row][row]), total)?;
                equations.add((0..size).map(|row| rows[row][size - 1 - row]), total)?;
                Some(equations)
            }
            _ => None,
        }
    }

    fn add(&mut self, addends: impl Iterator<Item = Entry>, total: Entry) -> Option<()> {
        let start = self.numbers.len();
        self.numbers.resize(start + self.width, 0);
        let (constant, multiples) = self.numbers[start..].split_last_mut()?;
        for (entry, sign) in addends.map(|entry| (entry, 1)).chain([(total, -1)]) {
            match entry {
                Entry::Unknown(unknown) => multiples[usize::from(unknown)] += sign,
                Entry::Given(number) => {
                    *constant = constant.checked_add(number.checked_mul(sign)?)?
                }
            }
        }
        Some(())
    }

    /// The equations in an order in which each of the first has one unknown: the one with its index.
    /// The others have none. `None` if some unknown is not fixed, or a number overflows.
    fn eliminated(&mut self) -> Option<Vec<&mut [i64]>> {
        let mut rows: Vec<&mut [i64]> = self.numbers.chunks_exact_mut(self.width).collect();
        for unknown in 0..self.width - 1 {
            let with_it = (unknown..rows.len()).find(|&row| rows[row][unknown] != 0)?;
            rows.swap(unknown, with_it);
            let (before, rest) = rows.split_at_mut(unknown);
            let (pivot, after) = rest.split_first_mut()?;
            for row in before.iter_mut().chain(after) {
                if row[unknown] != 0 {
                    take_out(unknown, pivot, row)?;
                }
            }
        }
        Some(rows)
    }
}

/// Takes an unknown out of a row by a multiple of `pivot`, which has it.
fn take_out(unknown: usize, pivot: &[i64], row: &mut [i64]) -> Option<()> {
    let (own, theirs) = (row[unknown], pivot[unknown]);
    for (number, other) in row.iter_mut().zip(pivot) {
        *number = number
            .checked_mul(theirs)?
            .checked_sub(other.checked_mul(own)?)?;
    }
    if theirs.unsigned_abs() == 1 {
        return Some(());
    }
    // The row has grown, so it is put in lowest terms.
    let mut common = 0;
    for number in row.iter() {
        common = number.unsigned_abs().gcd(&common);
        if common == 1 {
            return Some(());
        }
    }
    let common = i64::try_from(common).ok()?.max(1);
    for number in row {
        *number /= common;
    }
    Some(())
}

/// `None` if the board is not of this kind.
pub(super) fn search(
    board: &NumberBoard,
    unknowns: usize,
    meter: &mut Meter,
    visit: VisitValues,
) -> Option<Flow> {
    if board.rules.bank.is_some() || board.rules.distinct || unknowns > MOST_UNKNOWNS {
        return None;
    }
    let mut equations = Equations::of(&board.shape, unknowns)?;
    let constant = equations.width - 1;
    let rows = equations.eliminated()?;
    meter.tests += rows.len() as u64;
    let no_solution = Some(Flow::Continue(()));
    if rows[constant..].iter().any(|row| row[constant] != 0) {
        return no_solution;
    }
    let domain = board.rules.domain(Role::Number);
    let mut values: Vec<Value> = Vec::with_capacity(unknowns);
    for (unknown, row) in rows[..unknowns].iter().enumerate() {
        let total = row[constant].checked_neg()?;
        let value = total / row[unknown];
        if total % row[unknown] != 0 || !domain.has(value) {
            return no_solution;
        }
        values.push(value);
    }
    Some(visit(&values))
}

//! The engine for sums in large bases that have about as many columns as letters, however many words they have.
//!
//! Let the letters be any whole numbers. The choices that make the last columns come out right form
//! a lattice, and each further column thins it by a factor of the base. Different digits lie within a
//! known distance of the middle digit, and with a column for each letter that ball holds only a few
//! points of the lattice. `basis` describes the lattice by short vectors, and `ball` lists those points.

mod ball;
mod basis;
#[cfg(test)]
mod tests;
mod triangle;

use sumsmith_model::{Addition, Digits, Flow, Meter, Stop, Symbol};

use crate::Visit;
use ball::Ball;
use basis::Basis;

/// With fewer columns than letters by more than this, the ball holds too many points.
const MOST_COLUMNS_SHORT: usize = 2;
/// With so many more columns than letters the ball is all but empty, so the rest are not used.
const COLUMNS_TO_SPARE: usize = 5;

/// Whether the sums are long enough, and are of letters alone.
pub(crate) fn suits(sums: &[Addition], letters: usize) -> bool {
    let mut columns = 0;
    let mut seen = Digits::NONE;
    for sum in sums {
        let words = sum.addends.iter().chain(&sum.totals);
        columns += words.clone().map(|word| word.len()).max().unwrap_or(0);
        for symbol in words.flat_map(|word| word.iter()) {
            match *symbol {
                Symbol::Unknown(letter) => seen = seen.with(letter as u8),
                Symbol::Digit(_) => return false,
            }
        }
    }
    seen.len() == letters && columns + MOST_COLUMNS_SHORT >= letters
}

/// Visits every choice of different digits that satisfies the sums, and perhaps some that do not.
/// It gives up with `Stop::Enough` after trying `most` values, or if its numbers grow too large.
pub(crate) fn search(
    sums: &[Addition],
    domains: &[Digits],
    base: u8,
    most: u64,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let ball = basis_for(sums, domains.len(), base).and_then(|basis| Ball::new(basis, base));
    match ball {
        Some(ball) => ball.search(domains, most, meter, visit),
        None => Flow::Break(Stop::Enough),
    }
}

/// Short vectors from which every solution of the sums can be made.
fn basis_for(sums: &[Addition], letters: usize, base: u8) -> Option<Vec<Vec<i64>>> {
    let mut basis = Basis::of_all_choices(letters);
    let mut columns_left = letters + COLUMNS_TO_SPARE;
    for sum in sums {
        basis.start_sum();
        for column in sum.columns().iter().take(columns_left) {
            let mut weights = vec![0; letters];
            for (symbols, sign) in [(&column.addends, 1), (&column.totals, -1)] {
                for letter in symbols.iter().filter_map(|symbol| symbol.unknown()) {
                    weights[letter] += sign;
                }
            }
            basis.add_column(&weights, base.into())?;
            columns_left -= 1;
        }
        // Nothing is carried out of the first column, which is as good as one more column with no letters.
        if columns_left > 0 {
            basis.add_column(&vec![0; letters], base.into())?;
        }
    }
    basis.finished()
}

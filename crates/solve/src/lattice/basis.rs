//! The vectors that span the lattice, kept short by the method of Lenstra, Lenstra and Lovász.
//!
//! The vectors themselves are only ever swapped, or changed by whole multiples of one another. So
//! rounding in the choice of those steps can cost speed, but never a point of the lattice.

use num_integer::Integer;

use super::triangle::{LARGEST_ENTRY, product, triangle_of};

/// Two vectors are swapped if that shrinks the square of the first's height to this many hundredths.
/// A rough basis will do between columns, but the last one decides how long the search takes.
const ROUGH_PERCENT: i128 = 60;
const FINE_PERCENT: i128 = 99;
/// Rounding could make the swaps go round in a circle. Many times fewer than this are usual.
const MOST_STEPS: usize = 100_000;
/// No coordinate in a triangle may be larger, which leaves room for a hundred times its square.
const LARGEST_COORDINATE: i64 = 1 << 52;

pub(super) struct Basis {
    /// A number for each letter, and then what those numbers carry into the next column.
    vectors: Vec<Vec<i64>>,
}

/// Takes a multiple of one row from another, over the length of the first. `None` if an entry passes `largest`.
fn subtract(
    rows: &mut [Vec<i64>],
    times: i64,
    source: usize,
    target: usize,
    largest: i64,
) -> Option<()> {
    let [source, target] = rows.get_disjoint_mut([source, target]).ok()?;
    for (entry, other) in target.iter_mut().zip(source) {
        *entry = entry.checked_sub(other.checked_mul(times)?)?;
        if !(-largest..=largest).contains(entry) {
            return None;
        }
    }
    Some(())
}

impl Basis {
    pub(super) fn of_all_choices(letters: usize) -> Self {
        let mut vectors = vec![vec![0; letters + 1]; letters];
        for (letter, vector) in vectors.iter_mut().enumerate() {
            vector[letter] = 1;
        }
        Self { vectors }
    }

    fn letters(&self) -> usize {
        self.vectors.len()
    }

    /// Nothing is carried into the units.
    pub(super) fn start_sum(&mut self) {
        let carry = self.letters();
        for vector in &mut self.vectors {
            vector[carry] = 0;
        }
    }

    /// Keeps only the points at which a column, with its carry, is a multiple of the base.
    pub(super) fn add_column(&mut self, weights: &[i64], base: i64) -> Option<()> {
        let carry = self.letters();
        // For now, the place of the carry holds what the whole column comes to.
        for vector in &mut self.vectors {
            let column: i64 = vector.iter().zip(weights).map(|(a, b)| a * b).sum();
            vector[carry] += column;
        }
        self.gather_remainders(base)?;
        let times = base / self.vectors[0][carry].gcd(&base);
        for entry in &mut self.vectors[0] {
            *entry *= times;
            if entry.abs() > LARGEST_ENTRY {
                return None;
            }
        }
        for vector in &mut self.vectors {
            vector[carry] /= base;
        }
        self.shorten(ROUGH_PERCENT)
    }

    /// Changes the vectors so that only the first leaves a remainder in the column.
    fn gather_remainders(&mut self, base: i64) -> Option<()> {
        let column = self.letters();
        let remainder = |vector: &[i64]| vector[column].rem_euclid(base);
        // Small multiples of a vector whose remainder is prime to the base can cancel any other's.
        let best = (0..self.vectors.len())
            .min_by_key(|&index| remainder(&self.vectors[index]).gcd(&base))?;
        self.vectors[..=best].rotate_right(1);
        for other in 1..self.vectors.len() {
            while remainder(&self.vectors[other]) != 0 {
                let (first, own) = (remainder(&self.vectors[0]), remainder(&self.vectors[other]));
                match (-base / 2..=base / 2).find(|times| (own - times * first) % base == 0) {
                    Some(times) => subtract(&mut self.vectors, times, 0, other, LARGEST_ENTRY)?,
                    // Where there is no such vector, Euclid's algorithm makes one.
                    None if first == 0 || own < first => self.vectors.swap(0, other),
                    None => subtract(&mut self.vectors, own / first, 0, other, LARGEST_ENTRY)?,
                }
            }
        }
        Some(())
    }

    /// The vectors, without their carries.
    pub(super) fn finished(mut self) -> Option<Vec<Vec<i64>>> {
        self.shorten(FINE_PERCENT)?;
        for vector in &mut self.vectors {
            vector.pop();
        }
        Some(self.vectors)
    }

    /// Moves vectors forward until none is much lower than the one before. A vector's height is its
    /// distance from all that the earlier ones span.
    fn shorten(&mut self, percent: i128) -> Option<()> {
        let letters = self.letters();
        let without_carries: Vec<&[i64]> = self
            .vectors
            .iter()
            .map(|vector| &vector[..letters])
            .collect();
        let mut triangle = triangle_of(&without_carries, &vec![0; letters])?;
        let mut index = 1;
        for _ in 0..MOST_STEPS {
            if index >= letters {
                return Some(());
            }
            self.straighten(index, &mut triangle)?;
            let (before, own) = (&triangle[index - 1], &triangle[index]);
            let square_now = product(before[index - 1], before[index - 1]);
            let square_if_swapped =
                product(own[index - 1], own[index - 1]) + product(own[index], own[index]);
            if 100 * square_if_swapped < percent * square_now {
                self.vectors.swap(index - 1, index);
                swap_with_previous(&mut triangle, index, square_if_swapped.isqrt() as i64)?;
                index = (index - 1).max(1);
            } else {
                index += 1;
            }
        }
        None
    }

    /// Takes from a vector the multiples of the earlier ones that leave it most nearly at right angles to them.
    fn straighten(&mut self, index: usize, triangle: &mut [Vec<i64>]) -> Option<()> {
        for earlier in (0..index).rev() {
            let (along, height) = (triangle[index][earlier], triangle[earlier][earlier]);
            if 2 * along.abs() > height {
                let times = (along + height / 2).div_euclid(height);
                subtract(&mut self.vectors, times, earlier, index, LARGEST_ENTRY)?;
                subtract(triangle, times, earlier, index, LARGEST_COORDINATE)?;
            }
        }
        Some(())
    }
}

/// Swaps two rows of a triangle, and mirrors their two axes so that it stays one. `height` is what
/// the row that moves forward will have. `None` if rounding leaves the other no height.
fn swap_with_previous(triangle: &mut [Vec<i64>], index: usize, height: i64) -> Option<()> {
    /// The bits after the point of the cosine and the sine.
    const ANGLE_BITS: u32 = 40;
    let ratio = |side: i64| ((i128::from(side) << ANGLE_BITS) / i128::from(height)) as i64;
    let (cosine, sine) = (
        ratio(triangle[index][index - 1]),
        ratio(triangle[index][index]),
    );
    triangle.swap(index - 1, index);
    triangle[index - 1].pop();
    triangle[index - 1][index - 1] = height;
    triangle[index].push(0);
    for row in &mut triangle[index..] {
        let (first, second) = (row[index - 1], row[index]);
        row[index - 1] = ((product(first, cosine) + product(second, sine)) >> ANGLE_BITS) as i64;
        row[index] = ((product(first, sine) - product(second, cosine)) >> ANGLE_BITS) as i64;
    }
    (triangle[index][index] > 0).then_some(())
}

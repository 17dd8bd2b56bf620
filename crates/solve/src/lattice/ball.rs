//! Lists the points of a lattice that are near enough to the middle digit to be different digits,
//! by the method of Fincke and Pohst.
//!
//! A point is a multiple of each vector of the basis, added up. In a triangle only the last vector
//! has a part along the last axis, only the last two along the one before, and so on. So the multiples
//! are chosen from the last, and each uses up some of the square of the ball's radius.

use sumsmith_model::{Digits, Flow, Meter, Stop};

use super::triangle::{LARGEST_ENTRY, UNIT, dot, exact_dot, product, triangle_of};
use crate::Visit;

/// The digits of the greatest base.
const MOST_LETTERS: usize = 36;
/// No multiple of a row has a larger coordinate, so that a sum of one for each letter fits in 64 bits.
const LARGEST_COORDINATE: i64 = 1 << 56;
/// The ball's centre is lifted so far along an axis of its own, to give it a height in the triangle.
const LIFT: i64 = 256;

/// A number for each axis or each vector.
type Numbers = [i64; MOST_LETTERS];

pub(super) struct Ball {
    basis: Vec<Vec<i64>>,
    /// A row for each vector, and a last one for the way from the ball's centre to the origin. No
    /// sum of multiples of them is longer here than it truly is, so no point is missed.
    triangle: Vec<Vec<i64>>,
    /// For each row, the largest multiple that is safe to take.
    largest_multiples: Vec<i64>,
    /// For each vector, the letters that no earlier vector changes, and that its multiple so settles.
    settled_by: Vec<Vec<usize>>,
    radius_squared: i128,
}

impl Ball {
    /// `None` if the numbers are too large, or too coarsely rounded.
    pub(super) fn new(basis: Vec<Vec<i64>>, base: u8) -> Option<Self> {
        let letters = basis.len();
        // All lengths are doubled, so that the middle digit is a whole number.
        let middle = i64::from(base) - 1;
        let mut doubled: Vec<Vec<i64>> = Vec::new();
        for vector in &basis {
            doubled.push(vector.iter().map(|entry| 2 * entry).chain([0]).collect());
        }
        doubled.push([vec![-middle; letters], vec![LIFT]].concat());
        if doubled
            .iter()
            .flatten()
            .any(|entry| entry.abs() > LARGEST_ENTRY)
        {
            return None;
        }
        let vectors: Vec<&[i64]> = doubled.iter().map(Vec::as_slice).collect();
        let triangle = never_too_long(&vectors)?;
        let mut largest_multiples = Vec::new();
        for row in &triangle {
            let largest = row.iter().map(|coordinate| coordinate.abs()).max()?;
            largest_multiples.push(LARGEST_COORDINATE / largest.max(UNIT));
        }
        // The letters are furthest from the centre when they take the most outlying digits.
        let mut squares: Vec<i64> = (0..=middle)
            .map(|digit| (2 * digit - middle).pow(2))
            .collect();
        squares.sort_unstable();
        let furthest: i64 = squares.iter().rev().take(letters).sum();
        let mut settled_by = vec![Vec::new(); letters];
        for letter in 0..letters {
            let first = basis.iter().position(|vector| vector[letter] != 0)?;
            settled_by[first].push(letter);
        }
        Some(Self {
            basis,
            settled_by,
            triangle,
            largest_multiples,
            radius_squared: i128::from(furthest + LIFT * LIFT) * product(UNIT, UNIT),
        })
    }

    /// Visits the points that are different digits of these domains. It gives up with `Stop::Enough`
    /// after trying `most` multiples.
    pub(super) fn search(
        &self,
        domains: &[Digits],
        most: u64,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let letters = self.basis.len();
        let origin = &self.triangle[letters];
        let mut position = [0; MOST_LETTERS];
        position[..letters].copy_from_slice(&origin[..letters]);
        let mut search = Search {
            ball: self,
            domains,
            multiples: [0; MOST_LETTERS],
            digits: [0; MOST_LETTERS],
            until: meter.tried.saturating_add(most),
            meter,
            visit,
        };
        let room = self.radius_squared - product(origin[letters], origin[letters]);
        search.descend(letters, &position, room, Digits::NONE)
    }
}

/// A triangle in which every sum of multiples of the vectors is at most as long as it truly is.
///
/// Each vector is made a little too short. That is enough if, for each, what its square lacks outweighs
/// all the errors in its dot products with the others: by Gershgorin's theorem, the true square of
/// any sum is then at least its square in the triangle. This is checked exactly.
fn never_too_long(vectors: &[&[i64]]) -> Option<Vec<Vec<i64>>> {
    // Rounding moves the dot product of two vectors by less than the length of the earlier.
    let mut margins = Vec::new();
    let mut earlier_lengths = 0;
    for (index, vector) in vectors.iter().enumerate() {
        let length = exact_dot(vector, vector).isqrt();
        margins.push(earlier_lengths + length * (vectors.len() - index) as i128);
        earlier_lengths += length;
    }
    let triangle = triangle_of(vectors, &margins)?;
    for (index, row) in triangle.iter().enumerate() {
        let error =
            |other: usize| exact_dot(vectors[index], vectors[other]) - dot(row, &triangle[other]);
        let others = (0..vectors.len()).filter(|&other| other != index);
        if error(index) < others.map(|other| error(other).abs()).sum() {
            return None;
        }
    }
    Some(triangle)
}

struct Search<'a, 'm> {
    ball: &'a Ball,
    domains: &'a [Digits],
    multiples: Numbers,
    digits: [u8; MOST_LETTERS],
    until: u64,
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl Search<'_, '_> {
    /// Chooses the multiples of the first `open` vectors. `position` is where the others have led,
    /// and `room` what they have left of the radius's square. The settled letters have `taken` their digits.
    fn descend(&mut self, open: usize, position: &Numbers, room: i128, taken: Digits) -> Flow {
        let Some(axis) = open.checked_sub(1) else {
            return (self.visit)(&self.digits[..self.domains.len()]);
        };
        let row = &self.ball.triangle[axis];
        let just_below = (-position[axis]).div_euclid(row[axis]);
        let mut next = [0; MOST_LETTERS];
        for (mut multiple, step) in [(just_below, -1), (just_below + 1, 1)] {
            loop {
                if multiple.abs() > self.ball.largest_multiples[axis]
                    || self.meter.tried > self.until
                {
                    return Flow::Break(Stop::Enough);
                }
                let offset = position[axis] + multiple * row[axis];
                let room_left = room - product(offset, offset);
                if room_left < 0 {
                    break;
                }
                self.meter.count(1, 0)?;
                self.multiples[axis] = multiple;
                if let Some(taken) = self.settle_letters(axis, taken) {
                    for ((next, now), along) in next.iter_mut().zip(position).zip(&row[..axis]) {
                        *next = now + multiple * along;
                    }
                    self.descend(axis, &next, room_left, taken)?;
                }
                multiple += step;
            }
        }
        Flow::Continue(())
    }

    /// Works out the letters that a vector's multiple settles, and returns the digits that are then
    /// taken. `None` if one of them comes to no digit that it can have.
    fn settle_letters(&mut self, axis: usize, mut taken: Digits) -> Option<Digits> {
        for &letter in &self.ball.settled_by[axis] {
            let parts = self.ball.basis[axis..].iter().zip(&self.multiples[axis..]);
            let value: i64 = parts
                .map(|(vector, multiple)| vector[letter] * multiple)
                .sum();
            let digit = u8::try_from(value).ok()?;
            if !(self.domains[letter] - taken).has(digit) {
                return None;
            }
            self.digits[letter] = digit;
            taken = taken.with(digit);
        }
        Some(taken)
    }
}

//! The engine for one linear equation in different digits: `Σ weight × letter = target`.
//!
//! With the weights in order, the sum is greatest when the free digits are in the same order and
//! least when they are in the opposite one. The search keeps its slack to those two bounds. The
//! heaviest letter left is at one end of the order; giving it a digit further in moves it past the
//! other letters one by one, and each move has a cost that comes off a slack.

mod fold;
mod vector;

use smallvec::SmallVec;

pub(super) use fold::search_puzzle;

use super::Visit;
use super::int::Int;
use crate::{Flow, Meter, Stop};
use sumsmith_model::Digits;
use vector::Batch;

/// The digits of the greatest base.
const MOST: usize = 36;

#[derive(Clone, Debug)]
pub struct Term<T> {
    pub weight: T,
    pub allowed: Digits,
}

/// Giving one letter its digit.
#[derive(Clone, Copy, Default)]
struct Level {
    letter: u8,
    /// Where the weights still to be placed, this letter's among them, start in the order.
    start: u8,
    /// The letter is the last of them, not the first.
    positive: bool,
}

/// An equation made ready for searching.
pub struct Equation<T> {
    /// Rising, with a 0 for each digit that no letter takes.
    weights: SmallVec<[T; 16]>,
    /// The letter of each weight.
    letters: [u8; MOST],
    allowed: SmallVec<[Digits; 16]>,
    free: Digits,
    /// How far the greatest sum is above the target, and how far the least is below it.
    pub over: T,
    pub under: T,
}

impl<T: Int> Equation<T> {
    /// `None` if there are more terms than `free` digits. `T` must hold four times the base times the sum
    /// of the weights' sizes, and the target.
    pub fn new(terms: &[Term<T>], target: &T, free: Digits) -> Option<Self> {
        let spare = free.len().checked_sub(terms.len())?;
        let (mut letters, mut weights): (_, SmallVec<[T; 16]>) =
            ([0; MOST], smallvec::smallvec![T::zero(); free.len()]);
        // Counting ranks has no branch to mispredict, and beats a sort at this size.
        let mut ranks = [0; MOST];
        for (letter, term) in terms.iter().enumerate() {
            let mut rank = if term.weight.is_positive() { spare } else { 0 };
            for (other, others_rank) in terms[..letter].iter().zip(&mut ranks) {
                let is_after = other.weight <= term.weight;
                (rank, *others_rank) = (
                    rank + usize::from(is_after),
                    *others_rank + usize::from(!is_after),
                );
            }
            ranks[letter] = rank;
        }
        for (letter, (term, rank)) in terms.iter().zip(ranks).enumerate() {
            (letters[rank], weights[rank]) = (letter as u8, term.weight.clone());
        }
        let (mut over, mut under) = (-target.clone(), target.clone());
        for ((digit, rising), falling) in free.iter().zip(&weights).zip(weights.iter().rev()) {
            over += T::from(digit) * rising;
            under -= T::from(digit) * falling;
        }
        Some(Self {
            weights,
            letters,
            allowed: terms.iter().map(|term| term.allowed).collect(),
            free,
            over,
            under,
        })
    }

    /// The heaviest letter first.
    fn levels(&self) -> [Level; MOST] {
        let (mut levels, mut start, mut end) = ([Level::default(); MOST], 0, self.weights.len());
        for level in &mut levels[..self.allowed.len()] {
            let positive = (self.weights[start].clone() + &self.weights[end - 1]).is_positive();
            *level = Level {
                letter: self.letters[if positive { end - 1 } else { start }],
                start: start as u8,
                positive,
            };
            (start, end) = (start + usize::from(!positive), end - usize::from(positive));
        }
        levels
    }

    /// Whether a finished search finds exactly one solution.
    pub fn is_unique(&self, meter: &mut Meter) -> std::ops::ControlFlow<Stop, bool> {
        let allowed = |rank: usize| self.allowed[usize::from(self.letters[rank])];
        // Two letters alike can trade digits, so their solutions come in pairs.
        let are_twins = |rank: usize| {
            self.weights[rank] == self.weights[rank - 1]
                && !self.weights[rank].is_zero()
                && allowed(rank) == allowed(rank - 1)
        };
        let mut count = 0;
        meter.wants_values = false;
        if !(1..self.weights.len()).any(are_twins) {
            let mut visit = |_: &[u8]| {
                count += 1;
                if count < 2 {
                    Flow::Continue(())
                } else {
                    Flow::Break(Stop::Enough)
                }
            };
            if let Flow::Break(stop @ (Stop::Deadline | Stop::Cancelled)) =
                self.search(true, meter, &mut visit)
            {
                return std::ops::ControlFlow::Break(stop);
            }
        }
        std::ops::ControlFlow::Continue(count == 1)
    }

    /// Whether some choice of digits falls short of the target by no more than `allowance`.
    pub fn comes_within(
        &self,
        allowance: &T,
        meter: &mut Meter,
    ) -> std::ops::ControlFlow<Stop, bool> {
        let (levels, visit) = (&self.levels()[..self.allowed.len()], &mut |_: &[u8]| {
            Flow::Break(Stop::Enough)
        });
        let mut search = Search {
            equation: self,
            levels,
            batch: None,
            values: [0; MOST],
            meter,
            visit,
        };
        match search.descend(
            0,
            self.free,
            self.over.clone() + allowance,
            self.under.clone(),
        ) {
            Flow::Break(stop @ (Stop::Deadline | Stop::Cancelled)) => {
                std::ops::ControlFlow::Break(stop)
            }
            flow => std::ops::ControlFlow::Continue(flow.is_break()),
        }
    }

    fn search(&self, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
        if self.over.is_negative() || self.under.is_negative() {
            return meter.count(0, 1);
        }
        let levels = &self.levels()[..self.allowed.len()];
        // The site is built without vectors, and is smaller without their code.
        let vectors = vectors && !cfg!(target_family = "wasm");
        let batch = vectors
            .then(|| Batch::new(self, levels, meter.wants_values))
            .flatten();
        let mut search = Search {
            equation: self,
            levels,
            batch,
            values: [0; MOST],
            meter,
            visit,
        };
        search.descend(0, self.free, self.over.clone(), self.under.clone())?;
        search.batch.as_mut().map_or(Flow::Continue(()), |batch| {
            batch.flush(search.meter, search.visit)
        })
    }
}

/// What it costs, for each unit between two neighbouring free digits, to move the last (or first)
/// of the weights `left` down across that gap from the top, and up across it from the bottom.
#[inline]
fn costs<T: Clone + std::ops::Sub<Output = T>>(left: &[T], positive: bool, gap: usize) -> (T, T) {
    let (last, at) = (left.len() - 1, |index: usize| left[index].clone());
    if positive {
        (at(last) - at(gap), at(last) - at(last - 1 - gap))
    } else {
        (at(last - gap) - at(0), at(gap + 1) - at(0))
    }
}

/// Visits each way to give the terms different digits so that they add up to `target`.
/// Without `vectors`, the meter counts the same on every processor.
pub fn search_with<T: Int>(
    terms: &[Term<T>],
    target: &T,
    vectors: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let free = terms
        .iter()
        .fold(Digits::NONE, |all, term| all | term.allowed);
    Equation::new(terms, target, free).map_or(Flow::Continue(()), |equation| {
        equation.search(vectors, meter, visit)
    })
}

struct Search<'a, 'm, T> {
    equation: &'a Equation<T>,
    levels: &'a [Level],
    batch: Option<Batch>,
    values: [u8; MOST],
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl<T: Int> Search<'_, '_, T> {
    fn descend(&mut self, depth: usize, free: Digits, over: T, under: T) -> Flow {
        let equation = self.equation;
        let Some(&level) = self.levels.get(depth) else {
            return (self.visit)(&self.values[..depth]);
        };
        if let Some(batch) = self.batch.as_mut().filter(|batch| batch.depth() == depth) {
            return batch.push(&self.values, free, &over, &under, self.meter, self.visit);
        }
        if T::SLOW {
            self.meter.look()?;
        }
        let left = &equation.weights[usize::from(level.start)..][..equation.weights.len() - depth];
        let (mut from_top, mut from_bottom) = if level.positive {
            (over, under)
        } else {
            (under, over)
        };
        // Down from the greatest digit, for as long as that slack lasts.
        let (mut lowest, mut digit) = (left.len() - 1, free.greatest().unwrap_or(0));
        while let Some(below) = (free & Digits::below(digit)).greatest() {
            let rest = from_top.clone()
                - T::from(digit - below) * costs(left, level.positive, lowest - 1).0;
            if rest.is_negative() {
                break;
            }
            (from_top, lowest, digit) = (rest, lowest - 1, below);
        }
        // Then up from the least, for as long as the other does.
        let (allowed, mut digits) = (equation.allowed[usize::from(level.letter)], free.iter());
        let mut digit = digits.next().unwrap_or(0);
        for place in 0.. {
            if place >= lowest && allowed.has(digit) {
                self.meter.count(1, 1)?;
                self.values[usize::from(level.letter)] = digit;
                let (over, under) = if level.positive {
                    (&from_top, &from_bottom)
                } else {
                    (&from_bottom, &from_top)
                };
                self.descend(depth + 1, free.without(digit), over.clone(), under.clone())?;
            }
            let Some(above) = digits.next() else { break };
            let (width, (down, up)) = (T::from(above - digit), costs(left, level.positive, place));
            from_bottom -= up * &width;
            if from_bottom.is_negative() {
                break;
            }
            if place >= lowest {
                from_top += down * width;
            }
            digit = above;
        }
        Flow::Continue(())
    }
}

//! The engine for one linear equation in different digits: `Σ weight × letter = target`.
//!
//! With the weights in order, the sum is greatest when the free digits are in the same order and
//! least when they are in the opposite one. The search keeps its slack to those two bounds. The
//! heaviest letter left is at one end of the order; giving it a digit further in moves it past the
//! other letters one by one, and each move has a cost that comes off a slack.

mod fold;
#[cfg(target_arch = "x86_64")]
mod vector;

use smallvec::SmallVec;

pub(super) use fold::search_puzzle;

use super::Visit;
use super::budget::{Flow, Meter};
use super::int::Int;
use crate::puzzle::Digits;

/// More than the digits of any base.
const MOST: usize = 36;

#[derive(Clone, Debug)]
pub(crate) struct Term<T> {
    pub(crate) weight: T,
    pub(crate) allowed: Digits,
}

/// Giving one letter its digit.
#[derive(Clone, Copy, Default)]
struct Level {
    letter: u8,
    /// Where the weights still to be placed, this letter's among them, start in the order.
    start: u8,
    /// The letter is the last of them, not the first.
    positive: bool,
    allowed: Digits,
}

/// The equation made ready for searching.
struct Ladder<T> {
    /// Rising, with a 0 for each digit that no letter takes.
    weights: SmallVec<[T; 16]>,
    levels: SmallVec<[Level; 16]>,
}

impl<T: Int> Ladder<T> {
    fn new(terms: &[Term<T>], digits: usize) -> Self {
        // Counting ranks has no branch to mispredict, and beats a sort at this size.
        let spare = digits - terms.len();
        let mut letters = [0u8; MOST];
        let mut weights: SmallVec<[T; 16]> = std::iter::repeat_n(T::zero(), digits).collect();
        for (letter, term) in terms.iter().enumerate() {
            let before = terms[..letter].iter().filter(|other| other.weight <= term.weight).count();
            let after = terms[letter + 1..].iter().filter(|other| other.weight < term.weight).count();
            let rank = before + after + if term.weight.is_positive() { spare } else { 0 };
            letters[rank] = letter as u8;
            weights[rank] = term.weight.clone();
        }
        let (mut start, mut end) = (0, digits - 1);
        let levels = (0..terms.len()).map(|_| {
            let positive = (weights[start].clone() + &weights[end]).is_positive();
            let letter = letters[if positive { end } else { start }];
            let level =
                Level { letter, start: start as u8, positive, allowed: terms[usize::from(letter)].allowed };
            (start, end) = (start + usize::from(!positive), end - usize::from(positive && end > 0));
            level
        });
        let levels = levels.collect();
        Self { weights, levels }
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

/// Visits each way to give the terms different digits so that they add up to `target`. `T` must
/// hold four times the base times the sum of the weights' sizes, and the target.
pub(crate) fn search<T: Int>(terms: &[Term<T>], target: &T, meter: &mut Meter, visit: Visit) -> Flow {
    search_with(terms, target, true, meter, visit)
}

pub(super) fn search_with<T: Int>(
    terms: &[Term<T>],
    target: &T,
    vectors: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let free = terms.iter().fold(Digits::NONE, |all, term| all | term.allowed);
    if terms.len() > free.len() || terms.is_empty() {
        return if terms.is_empty() && target.is_zero() { visit(&[]) } else { Flow::Continue(()) };
    }
    let ladder = Ladder::new(terms, free.len());
    let (mut over, mut under) = (-target.clone(), target.clone());
    for ((digit, rising), falling) in free.iter().zip(&ladder.weights).zip(ladder.weights.iter().rev()) {
        over += T::from(digit) * rising;
        under -= T::from(digit) * falling;
    }
    if over.is_negative() || under.is_negative() {
        return meter.count(0, 1);
    }
    let mut search = Search {
        #[cfg(target_arch = "x86_64")]
        vector: vector::Batch::new(&ladder, free).filter(|_| vectors),
        ladder: &ladder,
        values: [0; MOST],
        meter,
        visit,
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = vectors;
    search.descend(0, free, over, under)?;
    #[cfg(target_arch = "x86_64")]
    if let Some(batch) = &mut search.vector {
        batch.flush(search.meter, search.visit)?;
    }
    Flow::Continue(())
}

struct Search<'a, 'm, T> {
    ladder: &'a Ladder<T>,
    #[cfg(target_arch = "x86_64")]
    vector: Option<vector::Batch>,
    values: [u8; MOST],
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl<T: Int> Search<'_, '_, T> {
    /// `over` is how far the greatest sum is above the target, `under` how far the least is below.
    fn descend(&mut self, depth: usize, free: Digits, over: T, under: T) -> Flow {
        let ladder = self.ladder;
        let Some(&level) = ladder.levels.get(depth) else { return (self.visit)(&self.values[..depth]) };
        #[cfg(target_arch = "x86_64")]
        if let Some(batch) = self.vector.as_mut().filter(|batch| batch.depth() == depth) {
            return batch.push(&self.values, free, &over, &under, self.meter, self.visit);
        }
        if T::SLOW {
            self.meter.look()?;
        }
        let left = &ladder.weights[usize::from(level.start)..][..free.len()];
        let gaps = || free.iter().zip(free.iter().skip(1)).map(|(low, high)| T::from(high - low)).enumerate();
        let (mut from_top, mut from_bottom) = if level.positive { (over, under) } else { (under, over) };
        for (gap, width) in gaps() {
            from_top -= width * costs(left, level.positive, gap).0;
        }
        let mut gaps = gaps();
        for digit in free.iter() {
            if !from_top.is_negative() && level.allowed.has(digit) {
                self.meter.count(1, 1)?;
                self.values[usize::from(level.letter)] = digit;
                let (over, under) =
                    if level.positive { (&from_top, &from_bottom) } else { (&from_bottom, &from_top) };
                self.descend(depth + 1, free.without(digit), over.clone(), under.clone())?;
            }
            let Some((gap, width)) = gaps.next() else { break };
            let (down, up) = costs(left, level.positive, gap);
            from_top += down * &width;
            from_bottom -= up * width;
            if from_bottom.is_negative() {
                break;
            }
        }
        Flow::Continue(())
    }
}

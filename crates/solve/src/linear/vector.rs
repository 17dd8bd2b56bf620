//! The lower levels of the linear search, a vector of nodes at a time.
//!
//! A node is its two slacks and an order of the digits, four bits each: the free ones rising from
//! the lowest bits, then the chosen ones. Children are made for every free digit, and those with
//! slack left are packed together, so the inner loop has no branch that depends on the puzzle.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16};

use super::{Equation, Level, MOST, costs};
use crate::int::Int;
use crate::{Flow, Meter};
use crate::{Visit, simd};
use sumsmith_model::Digits;

/// Those of the widest vector.
const MOST_LANES: usize = 16;
/// Nodes expanded before going deeper: enough to fill the vectors, few enough to stop early.
const CHUNK: usize = 128;
/// A chunk's children at each of 16 levels, and a vector's overrun.
const ROOM: usize = CHUNK * (1 + 16 * 17 / 2) + 18 * MOST_LANES;

/// A stack of nodes: `over`, `under`, and the low and high halves of the digits' order.
type Nodes = [[i32; ROOM]; 4];

thread_local! {
    /// Kept from one puzzle to the next, so that a search allocates nothing.
    static SPARE: Cell<Option<Box<Nodes>>> = const { Cell::new(None) };
}

pub(super) struct Batch {
    /// The first level whose slacks fit in 32 bits.
    depth: usize,
    digits: usize,
    letters: usize,
    /// The equation's weights; those above `depth` are never read.
    weights: [i32; 16],
    levels: [Level; 16],
    /// For each level and digit: a high bit, if the level's letter may not take it.
    barred: [[u8; 16]; 16],
    /// Whether solutions are wanted, or only their number.
    wants_values: bool,
    vectors: fearless_simd::Level,
    waiting: usize,
    nodes: Option<Box<Nodes>>,
}

impl Drop for Batch {
    fn drop(&mut self) {
        if self.nodes.is_some() {
            SPARE.set(self.nodes.take());
        }
    }
}

impl Batch {
    /// `None` if a digit needs more than four bits, or the processor lacks the instructions.
    pub(super) fn new<T: Int>(
        equation: &Equation<T>,
        levels: &[Level],
        wants_values: bool,
    ) -> Option<Self> {
        if equation.free.0 >> 16 != 0 || !simd::packs_lanes() {
            return None;
        }
        let (digits, letters) = (equation.free.len(), levels.len());
        let mut batch = Self {
            depth: letters,
            digits,
            letters,
            weights: [0; 16],
            levels: [Level::default(); 16],
            barred: [[0; 16]; 16],
            wants_values,
            vectors: simd::level(),
            waiting: 0,
            nodes: None,
        };
        batch.levels[..letters].copy_from_slice(levels);
        for (barred, level) in batch.barred.iter_mut().zip(levels) {
            let digits = equation.free - equation.allowed[usize::from(level.letter)];
            for digit in digits.iter() {
                barred[usize::from(digit)] = 0x80;
            }
        }
        let mut reach = 0;
        for (depth, level) in levels.iter().enumerate().rev() {
            let at = usize::from(level.start)
                + if level.positive {
                    digits - depth - 1
                } else {
                    0
                };
            let Some(weight) = equation.weights[at].to_i32() else {
                break;
            };
            // No slack is larger than this, and no letter's moves cost more than twice this.
            reach += i64::from(weight).abs() * i64::from(equation.free.greatest().unwrap_or(0));
            if reach >= 1 << 30 {
                break;
            }
            (batch.weights[at], batch.depth) = (weight, depth);
        }
        Some(batch)
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// Takes a node from the scalar search.
    pub(super) fn push<T: Int>(
        &mut self,
        values: &[u8; MOST],
        free: Digits,
        over: &T,
        under: &T,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let chosen = self.levels[..self.depth]
            .iter()
            .rev()
            .map(|level| values[usize::from(level.letter)]);
        let order = free
            .iter()
            .chain(chosen)
            .enumerate()
            .fold(0u64, |order, (at, digit)| {
                order | u64::from(digit) << (4 * at)
            });
        let slack = |slack: &T| {
            slack
                .to_i32()
                .expect("the depth was chosen for the slacks to fit")
        };
        let nodes = self
            .nodes
            .get_or_insert_with(|| SPARE.take().unwrap_or_else(|| Box::new([[0; ROOM]; 4])));
        for (field, value) in nodes.iter_mut().zip([
            slack(over),
            slack(under),
            order as i32,
            (order >> 32) as i32,
        ]) {
            field[self.waiting] = value;
        }
        self.waiting += 1;
        if self.waiting == CHUNK {
            self.flush(meter, visit)
        } else {
            Flow::Continue(())
        }
    }

    pub(super) fn flush(&mut self, meter: &mut Meter, visit: Visit) -> Flow {
        let waiting = std::mem::take(&mut self.waiting);
        let Some(mut nodes) = self.nodes.take() else {
            return Flow::Continue(());
        };
        let flow = self.descend(&mut nodes, self.depth, 0, waiting, meter, visit);
        self.nodes = Some(nodes);
        flow
    }

    fn descend(
        &self,
        nodes: &mut Nodes,
        depth: usize,
        start: usize,
        end: usize,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let free = self.digits - depth;
        if depth == self.letters || free == 1 {
            return (start..end).try_for_each(|node| self.finish(nodes, node, visit));
        }
        let end = match free {
            4 => dispatch!(self.vectors, simd => self.sift(simd, nodes, depth, start..end)),
            _ => end,
        };
        for first in (start..end).step_by(CHUNK) {
            let chunk = first..end.min(first + CHUNK);
            macro_rules! by_size {
                ($($size:literal)*) => {
                    match free {
                        $($size if $size > 9 || self.wants_values => self.expand::<$size, true>(nodes, depth, chunk, end),
                        $size => self.expand::<$size, { $size > 9 }>(nodes, depth, chunk, end),)*
                        _ => unreachable!("a batch has 16 digits at most"),
                    }
                };
            }
            let top = by_size!(2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
            meter.count((top - end) as u64, (top - end) as u64)?;
            self.descend(nodes, depth + 1, end, top, meter, visit)?;
        }
        Flow::Continue(())
    }

    /// Visits a node that has no choice left.
    fn finish(&self, nodes: &Nodes, node: usize, visit: Visit) -> Flow {
        let order = u64::from(nodes[2][node] as u32) | u64::from(nodes[3][node] as u32) << 32;
        let digit = |depth: usize| (order >> (4 * (self.digits - 1 - depth)) & 15) as u8;
        if self.letters == self.digits
            && self.barred[self.letters - 1][usize::from(digit(self.letters - 1))] != 0
        {
            return Flow::Continue(());
        }
        let mut values = [0; 16];
        if self.wants_values {
            for (depth, level) in self.levels[..self.letters].iter().enumerate() {
                values[usize::from(level.letter)] = digit(depth);
            }
        }
        visit(&values[..self.letters])
    }

    /// Keeps, at the start of the range, the nodes with four free digits for which one of the 24
    /// orders uses up the slack exactly, as far as its low 16 bits show. Returns their end.
    #[inline(always)]
    fn sift<S: Simd>(
        &self,
        simd: S,
        nodes: &mut Nodes,
        depth: usize,
        range: Range<usize>,
    ) -> usize {
        const PAIRS: [[usize; 4]; 6] = [
            [0, 1, 2, 3],
            [0, 2, 1, 3],
            [0, 3, 1, 2],
            [1, 2, 0, 3],
            [1, 3, 0, 2],
            [2, 3, 0, 1],
        ];
        let (lanes, mut kept) = (S::i32s::LEN, range.start);
        let left = &self.weights[usize::from(self.levels[depth].start)..][..4];
        // An order costs, at each gap, its width times what the letters below it weigh too much.
        let (mut one, mut two, mut three) = ([0; 4], [0; 6], [0; 4]);
        for at in 0..4 {
            (one[at], three[at]) = ((left[at] - left[0]) as u16, (left[3] - left[at]) as u16);
        }
        for (weight, [a, b, ..]) in two.iter_mut().zip(PAIRS) {
            *weight = (left[a] + left[b] - left[0] - left[1]) as u16;
        }
        for first in range.clone().step_by(2 * lanes) {
            let (over, order) = (
                low_halves(simd, &nodes[0], first),
                low_halves(simd, &nodes[2], first),
            );
            // The digits rise, so no nibble borrows.
            let gaps = (order >> 4) - (order & 0xfff);
            let widths = [gaps & 15, gaps >> 4 & 15, gaps >> 8 & 15];
            let (mut lowest, mut highest) = ([over; 4], [over; 4]);
            for at in 0..4 {
                (lowest[at], highest[at]) = (over - widths[0] * one[at], widths[2] * three[at]);
            }
            let mut hits = S::mask16s::splat(simd, false);
            for pair in 0..PAIRS.len() {
                let ([a, b, c, d], middle) = (PAIRS[pair], widths[1] * two[pair]);
                let (x, y) = (lowest[a] - middle, lowest[b] - middle);
                hits = hits | x.simd_eq(highest[c]) | x.simd_eq(highest[d]);
                hits = hits | y.simd_eq(highest[c]) | y.simd_eq(highest[d]);
            }
            if hits.all_false() {
                continue;
            }
            for half in 0..2 {
                for lane in Digits(hits.to_bitmask() >> half & 0x5555_5555).iter() {
                    let node = first + half * lanes + usize::from(lane / 2);
                    if node < range.end {
                        for field in nodes.iter_mut() {
                            field[kept] = field[node];
                        }
                        kept += 1;
                    }
                }
            }
        }
        kept
    }

    /// Writes the children of `parents`, which have `FREE` free digits, from `top` on. Returns their
    /// end. The high half of the order is kept only if `WHOLE`.
    fn expand<const FREE: usize, const WHOLE: bool>(
        &self,
        nodes: &mut Nodes,
        depth: usize,
        parents: Range<usize>,
        top: usize,
    ) -> usize {
        dispatch!(self.vectors, simd => self.expand_with::<_, FREE, WHOLE>(simd, nodes, depth, parents, top))
    }

    #[inline(always)]
    fn expand_with<S: Simd, const FREE: usize, const WHOLE: bool>(
        &self,
        simd: S,
        nodes: &mut Nodes,
        depth: usize,
        parents: Range<usize>,
        mut top: usize,
    ) -> usize {
        // Saves compiling what `new` never makes a batch for.
        if const { cfg!(target_arch = "x86_64") && S::i32s::LEN < 8 } {
            unreachable!("these vectors can't pack their lanes");
        }
        let (level, lanes) = (self.levels[depth], S::i32s::LEN);
        let left = &self.weights[usize::from(level.start)..][..FREE];
        let (mut down, mut up) = ([0; FREE], [0; FREE]);
        for gap in 0..FREE - 1 {
            (down[gap], up[gap]) = costs(left, level.positive, gap);
        }
        let [over, under, low, high] = nodes;
        let (top_slacks, bottom_slacks) = if level.positive {
            (over, under)
        } else {
            (under, over)
        };
        let barred = S::u8s::block_splat(u8x16::load_array(simd, self.barred[depth]));
        let lane_numbers = S::i32s::from_slice(simd, &LANE_NUMBERS[..lanes]);
        for first in parents.clone().step_by(lanes) {
            let mut order = [load(simd, low, first), load(simd, high, first)];
            let mut digits = [order[0]; FREE];
            for place in 0..FREE {
                digits[place] = order[place / 8] >> shift(place) & 15;
            }
            let mut from_bottom = [load(simd, bottom_slacks, first); FREE];
            for gap in 0..FREE - 1 {
                from_bottom[gap + 1] = from_bottom[gap] - (digits[gap + 1] - digits[gap]) * up[gap];
            }
            let past_the_end = (lane_numbers - (parents.end - first) as i32) ^ -1;
            let mut from_top = load(simd, top_slacks, first);
            for place in (0..FREE).rev() {
                if place + 1 < FREE {
                    from_top -= (digits[place + 1] - digits[place]) * down[place];
                    let swap = digits[place] ^ digits[place + 1];
                    order[place / 8] ^= swap << shift(place);
                    order[(FREE - 1) / 8] ^= swap << shift(FREE - 1);
                }
                let is_barred: S::i32s = barred
                    .swizzle_dyn_within_blocks(digits[place].to_bytes())
                    .bitcast();
                // A sign bit in any of these rules the child out.
                let kept =
                    (from_top | from_bottom[place] | is_barred << 24 | past_the_end).simd_gt(-1);
                let to = top..top + lanes;
                from_top
                    .compress(kept)
                    .store_slice(&mut top_slacks[to.clone()]);
                from_bottom[place]
                    .compress(kept)
                    .store_slice(&mut bottom_slacks[to.clone()]);
                order[0].compress(kept).store_slice(&mut low[to.clone()]);
                if WHOLE {
                    order[1].compress(kept).store_slice(&mut high[to]);
                }
                top += kept.to_bitmask().count_ones() as usize;
            }
        }
        top
    }
}

const LANE_NUMBERS: [i32; MOST_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Where a digit stands in its half of an order.
#[inline(always)]
fn shift(place: usize) -> u32 {
    4 * (place % 8) as u32
}

#[inline(always)]
fn load<S: Simd>(simd: S, field: &[i32; ROOM], first: usize) -> S::i32s {
    S::i32s::from_slice(simd, &field[first..first + S::i32s::LEN])
}

/// The low 16 bits of two vectors of nodes: the first in the even lanes, the second in the odd.
#[inline(always)]
fn low_halves<S: Simd>(simd: S, field: &[i32; ROOM], first: usize) -> S::u16s {
    (load(simd, field, first) & 0xffff | load(simd, field, first + S::i32s::LEN) << 16).bitcast()
}

//! The lower levels of the linear search, eight nodes at a time with AVX2.
//!
//! A node is its two slacks and an order of the digits, four bits each: the free ones rising from
//! the lowest bits, then the chosen ones. Children are made for every free digit, and those with
//! slack left are packed together, so the inner loop has no branch that depends on the puzzle.
#![allow(unsafe_code, reason = "vector loads and stores, and the call into code that needs AVX2")]

use std::arch::x86_64::*;
use std::cell::Cell;

use super::{Ladder, Level, MOST, costs};
use crate::puzzle::Digits;
use crate::solve::Visit;
use crate::solve::budget::{Flow, Meter};
use crate::solve::int::Int;

const LANES: usize = 8;
/// Nodes expanded before going deeper: enough to fill the vectors, few enough to stop early.
const CHUNK: usize = 64;
/// A chunk's children at each of 16 levels, and a vector's overrun.
const ROOM: usize = CHUNK * (1 + 16 * 17 / 2) + 17 * LANES;

/// A stack of nodes: `over`, `under`, and the low and high halves of the digits' order.
type Nodes = [[i32; ROOM]; 4];

thread_local! {
    /// Kept from one puzzle to the next, so that a search allocates nothing.
    static SPARE: Cell<Option<Box<Nodes>>> = const { Cell::new(None) };
}

/// For each mask of lanes, the shuffle that moves those lanes to the front.
static PACK: [[i32; LANES]; 1 << LANES] = {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut bit = 0;
    while bit < table.len() * LANES {
        let (mask, lane) = (bit / LANES, bit % LANES);
        if mask >> lane & 1 == 1 {
            table[mask][(mask & ((1 << lane) - 1)).count_ones() as usize] = lane as i32;
        }
        bit += 1;
    }
    table
};

pub(super) struct Batch {
    /// The first level whose slacks fit in 32 bits.
    depth: usize,
    digits: usize,
    letters: usize,
    /// The ladder's weights; those above `depth` are never read.
    weights: [i32; 16],
    levels: [Level; 16],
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
    /// `None` if the processor lacks AVX2 or a digit needs more than four bits.
    pub(super) fn new<T: Int>(ladder: &Ladder<T>, free: Digits) -> Option<Self> {
        if free.0 >> 16 != 0 || !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("popcnt") {
            return None;
        }
        let (digits, letters) = (free.len(), ladder.levels.len());
        let mut batch = Self {
            depth: letters,
            digits,
            letters,
            weights: [0; 16],
            levels: [Level::default(); 16],
            waiting: 0,
            nodes: None,
        };
        batch.levels[..letters].copy_from_slice(&ladder.levels);
        let mut reach = 0;
        for (depth, level) in ladder.levels.iter().enumerate().rev() {
            let at = usize::from(level.start) + if level.positive { digits - depth - 1 } else { 0 };
            let Some(weight) = ladder.weights[at].to_i32() else { break };
            // No slack is larger than this, and no letter's moves cost more than twice this.
            reach += i64::from(weight).abs() * 15;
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
        let chosen = self.levels[..self.depth].iter().rev().map(|level| values[usize::from(level.letter)]);
        let order = free
            .iter()
            .chain(chosen)
            .enumerate()
            .fold(0u64, |order, (at, digit)| order | u64::from(digit) << (4 * at));
        let slack = |slack: &T| slack.to_i32().expect("the depth was chosen for the slacks to fit");
        let nodes =
            self.nodes.get_or_insert_with(|| SPARE.take().unwrap_or_else(|| Box::new([[0; ROOM]; 4])));
        for (field, value) in
            nodes.iter_mut().zip([slack(over), slack(under), order as i32, (order >> 32) as i32])
        {
            field[self.waiting] = value;
        }
        self.waiting += 1;
        if self.waiting == CHUNK { self.flush(meter, visit) } else { Flow::Continue(()) }
    }

    pub(super) fn flush(&mut self, meter: &mut Meter, visit: Visit) -> Flow {
        let waiting = std::mem::take(&mut self.waiting);
        let Some(mut nodes) = self.nodes.take() else { return Flow::Continue(()) };
        // SAFETY: `new` makes a batch only where both features were detected.
        let flow = unsafe { self.descend(&mut nodes, self.depth, 0, waiting, meter, visit) };
        self.nodes = Some(nodes);
        flow
    }

    #[target_feature(enable = "avx2,popcnt")]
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
        for first in (start..end).step_by(CHUNK) {
            let (chunk, level) = (first..end.min(first + CHUNK), self.levels[depth]);
            macro_rules! by_size {
                ($($size:literal)*) => {
                    match free {
                        $($size => self.expand::<$size>(nodes, level, chunk, end),)*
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
        let mut values = [0; 16];
        for (depth, level) in self.levels[..self.letters].iter().enumerate() {
            values[usize::from(level.letter)] = (order >> (4 * (self.digits - 1 - depth)) & 15) as u8;
        }
        let last = self.levels[self.letters - 1];
        if last.allowed.has(values[usize::from(last.letter)]) {
            visit(&values[..self.letters])
        } else {
            Flow::Continue(())
        }
    }

    /// Writes the children of `parents`, which have `FREE` free digits, from `top` on. Returns their end.
    #[target_feature(enable = "avx2,popcnt")]
    fn expand<const FREE: usize>(
        &self,
        nodes: &mut Nodes,
        level: Level,
        parents: std::ops::Range<usize>,
        mut top: usize,
    ) -> usize {
        assert!(parents.end <= top && top + parents.len() * FREE + LANES <= ROOM);
        let left = &self.weights[usize::from(level.start)..][..FREE];
        let (mut down, mut up) = ([0; FREE], [0; FREE]);
        for gap in 0..FREE - 1 {
            (down[gap], up[gap]) = costs(left, level.positive, gap);
        }
        let (top_slack, bottom_slack) = if level.positive { (0, 1) } else { (1, 0) };
        let fields = nodes.each_mut().map(|field| field.as_mut_ptr());
        let splat = |value: i32| _mm256_set1_epi32(value);
        let shift = |place: usize| _mm_cvtsi32_si128(4 * (place % 8) as i32);
        let barred = splat((!level.allowed.0 as u32).reverse_bits() as i32);
        for first in parents.clone().step_by(LANES) {
            // SAFETY: `first < top`, so by the assertion a whole vector from there is inside each field.
            let load = |field: usize| unsafe { _mm256_loadu_si256(fields[field].add(first).cast()) };
            let mut order = [load(2), load(3)];
            let mut digits = [splat(0); FREE];
            for (place, digit) in digits.iter_mut().enumerate() {
                *digit = _mm256_and_si256(_mm256_srl_epi32(order[place / 8], shift(place)), splat(15));
            }
            let width = |gap: usize| _mm256_sub_epi32(digits[gap + 1], digits[gap]);
            let mut from_bottom = [load(bottom_slack); FREE];
            for gap in 0..FREE - 1 {
                from_bottom[gap + 1] =
                    _mm256_sub_epi32(from_bottom[gap], _mm256_mullo_epi32(width(gap), splat(up[gap])));
            }
            let live = (1u32 << (parents.end - first).min(LANES)) - 1;
            let mut from_top = load(top_slack);
            for place in (0..FREE).rev() {
                if place + 1 < FREE {
                    from_top =
                        _mm256_sub_epi32(from_top, _mm256_mullo_epi32(width(place), splat(down[place])));
                    let swap = _mm256_xor_si256(digits[place], digits[place + 1]);
                    for at in [place, FREE - 1] {
                        order[at / 8] = _mm256_xor_si256(order[at / 8], _mm256_sll_epi32(swap, shift(at)));
                    }
                }
                // A sign bit in any of the three rules the child out.
                let failed = _mm256_or_si256(
                    _mm256_or_si256(from_top, from_bottom[place]),
                    _mm256_sllv_epi32(barred, digits[place]),
                );
                let kept = !_mm256_movemask_ps(_mm256_castsi256_ps(failed)) as u32 & live;
                // SAFETY: a row of the table is one vector long.
                let pack = unsafe { _mm256_loadu_si256(PACK[kept as usize & 255].as_ptr().cast()) };
                for (field, value) in
                    [(top_slack, from_top), (bottom_slack, from_bottom[place]), (2, order[0]), (3, order[1])]
                {
                    // SAFETY: each parent has at most FREE children, so the assertion covers a vector at `top`.
                    unsafe {
                        _mm256_storeu_si256(
                            fields[field].add(top).cast(),
                            _mm256_permutevar8x32_epi32(value, pack),
                        )
                    };
                }
                top += kept.count_ones() as usize;
            }
        }
        top
    }
}

//! The lower levels of the linear search, eight nodes at a time with AVX2.
//!
//! A node is its two slacks and an order of the digits, four bits each: the free ones rising from
//! the lowest bits, then the chosen ones. Children are made for every free digit, and those with
//! slack left are packed together, so the inner loop has no branch that depends on the puzzle.
#![allow(unsafe_code, reason = "vector loads and stores, and the call into code that needs AVX2")]

use std::arch::x86_64::*;
use std::cell::Cell;

use super::{Equation, Level, MOST, costs};
use crate::puzzle::Digits;
use crate::solve::Visit;
use crate::solve::budget::{Flow, Meter};
use crate::solve::int::Int;

const LANES: usize = 8;
/// Nodes expanded before going deeper: enough to fill the vectors, few enough to stop early.
const CHUNK: usize = 64;
/// A chunk's children at each of 16 levels, and a vector's overrun.
const ROOM: usize = CHUNK * (1 + 16 * 17 / 2) + 18 * LANES;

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
    /// The equation's weights; those above `depth` are never read.
    weights: [i32; 16],
    levels: [Level; 16],
    /// The digits that each level's letter may take.
    allowed: [u16; 16],
    /// Whether solutions are wanted, or only their number.
    wants_values: bool,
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
    pub(super) fn new<T: Int>(equation: &Equation<T>, levels: &[Level], wants_values: bool) -> Option<Self> {
        if equation.free.0 >> 16 != 0 || !super::has_vectors() {
            return None;
        }
        let (digits, letters) = (equation.free.len(), levels.len());
        let mut batch = Self {
            depth: letters,
            digits,
            letters,
            weights: [0; 16],
            levels: [Level::default(); 16],
            allowed: [0; 16],
            wants_values,
            waiting: 0,
            nodes: None,
        };
        batch.levels[..letters].copy_from_slice(levels);
        batch
            .allowed
            .iter_mut()
            .zip(levels)
            .for_each(|(allowed, level)| *allowed = equation.allowed[usize::from(level.letter)].0 as u16);
        let mut reach = 0;
        for (depth, level) in levels.iter().enumerate().rev() {
            let at = usize::from(level.start) + if level.positive { digits - depth - 1 } else { 0 };
            let Some(weight) = equation.weights[at].to_i32() else { break };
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
        let end = if free == 4 { self.sift(nodes, depth, start, end) } else { end };
        for first in (start..end).step_by(CHUNK) {
            let chunk = first..end.min(first + CHUNK);
            macro_rules! by_size {
                ($($size:literal)*) => {
                    match free {
                        $($size if $size > 9 || self.wants_values => self.expand::<$size, true>(nodes, depth, chunk, end),
                        $size => self.expand::<$size, false>(nodes, depth, chunk, end),)*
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
        if self.letters == self.digits && self.allowed[self.letters - 1] >> digit(self.letters - 1) & 1 == 0 {
            return Flow::Continue(());
        }
        let mut values = [0; 16];
        for (depth, level) in self.levels[..self.letters].iter().enumerate().filter(|_| self.wants_values) {
            values[usize::from(level.letter)] = digit(depth);
        }
        visit(&values[..self.letters])
    }

    /// Keeps, at the start of the range, the nodes with four free digits for which one of the 24
    /// orders uses up the slack exactly, as far as its low 16 bits show. Returns their end.
    #[target_feature(enable = "avx2,popcnt")]
    fn sift(&self, nodes: &mut Nodes, depth: usize, start: usize, end: usize) -> usize {
        assert!(end + 2 * LANES <= ROOM);
        let left = &self.weights[usize::from(self.levels[depth].start)..][..4];
        // An order costs, at each gap, its width times what the letters below it weigh too much.
        let splat = |weight: i32| _mm256_set1_epi16(weight as i16);
        let (one, three) =
            ([0, 1, 2, 3].map(|a| splat(left[a] - left[0])), [0, 1, 2, 3].map(|d| splat(left[3] - left[d])));
        const PAIRS: [[usize; 4]; 6] =
            [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];
        let two = PAIRS.map(|[a, b, ..]| splat(left[a] + left[b] - left[0] - left[1]));
        let mut kept = start;
        for first in (start..end).step_by(2 * LANES) {
            // Even lanes hold the first eight nodes, odd lanes the next eight.
            let load = |field: usize| {
                // SAFETY: by the assertion, two vectors from `first` are inside the field.
                let [low, high] = [first, first + LANES]
                    .map(|at| unsafe { _mm256_loadu_si256(nodes[field].as_ptr().add(at).cast()) });
                _mm256_blend_epi16::<0xaa>(low, _mm256_slli_epi32::<16>(high))
            };
            let (over, order) = (load(0), load(2));
            // The digits rise, so no nibble borrows.
            let gaps = _mm256_sub_epi16(_mm256_srli_epi16::<4>(order), _mm256_and_si256(order, splat(0xfff)));
            let widths = [gaps, _mm256_srli_epi16::<4>(gaps), _mm256_srli_epi16::<8>(gaps)]
                .map(|gap| _mm256_and_si256(gap, splat(15)));
            let lowest = one.map(|weight| _mm256_sub_epi16(over, _mm256_mullo_epi16(widths[0], weight)));
            let highest = three.map(|weight| _mm256_mullo_epi16(widths[2], weight));
            let mut hits = _mm256_setzero_si256();
            for ([a, b, c, d], weight) in PAIRS.into_iter().zip(two) {
                let middle = _mm256_mullo_epi16(widths[1], weight);
                for rest in [lowest[a], lowest[b]].map(|slack| _mm256_sub_epi16(slack, middle)) {
                    hits = _mm256_or_si256(
                        hits,
                        _mm256_or_si256(
                            _mm256_cmpeq_epi16(rest, highest[c]),
                            _mm256_cmpeq_epi16(rest, highest[d]),
                        ),
                    );
                }
            }
            let hits = _mm256_movemask_epi8(hits) as u32;
            for half in (0..2).filter(|_| hits != 0) {
                let mut lanes = hits >> (2 * half) & 0x1111_1111;
                while lanes != 0 {
                    let node = first + half * LANES + lanes.trailing_zeros() as usize / 4;
                    lanes &= lanes - 1;
                    if node < end {
                        nodes.iter_mut().for_each(|field| field[kept] = field[node]);
                        kept += 1;
                    }
                }
            }
        }
        kept
    }

    /// Writes the children of `parents`, which have `FREE` free digits, from `top` on. Returns their
    /// end. The high half of the order is kept only if `WHOLE`.
    #[target_feature(enable = "avx2,popcnt")]
    fn expand<const FREE: usize, const WHOLE: bool>(
        &self,
        nodes: &mut Nodes,
        depth: usize,
        parents: std::ops::Range<usize>,
        mut top: usize,
    ) -> usize {
        let level = self.levels[depth];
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
        let barred = splat((!u32::from(self.allowed[depth])).reverse_bits() as i32);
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
                        .into_iter()
                        .take(if WHOLE { 4 } else { 3 })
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

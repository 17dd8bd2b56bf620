//! Orders of the digits, bit-sliced, so that a column is tested on a whole vector of them at once.

use fearless_simd::prelude::*;

use super::{ABSENT, CARRY_BIT, DIGITS, MOST_ORDERS};

/// Those of the widest vector.
const WORDS: usize = 8;
const MOST_BLOCKS: usize = MOST_ORDERS / (64 * WORDS);

/// One bit for each order of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bits([u64; WORDS]);

/// As much of a block as one vector holds.
#[derive(Clone, Copy)]
struct Part<S> {
    simd: S,
    word: usize,
}

impl<S: Simd> Part<S> {
    #[inline(always)]
    fn of(self, bits: &Bits) -> S::u64s {
        S::u64s::from_slice(self.simd, &bits.0[self.word..][..S::u64s::LEN])
    }

    #[inline(always)]
    fn digit(self, [a, b, c, d]: &[Bits; 4]) -> [S::u64s; 4] {
        [self.of(a), self.of(b), self.of(c), self.of(d)]
    }
}

/// For a block: what the next column must carry, and which orders still fit.
type State = [Bits; 2];

pub(super) struct Table {
    /// For each slot in turn, each block's four bits of its digit.
    digits: Vec<[Bits; 4]>,
    start: Vec<State>,
}

impl Table {
    /// Each order has four bits a slot, and its carry at `CARRY_BIT`.
    pub(super) fn new(orders: &[u64]) -> Self {
        let blocks = orders.len().div_ceil(64 * WORDS);
        let mut table = Self {
            digits: vec![Default::default(); DIGITS * blocks],
            start: vec![State::default(); blocks],
        };
        for (index, group) in orders.chunks(64).enumerate() {
            let (block, word, bits) = (index / WORDS, index % WORDS, transposed(group));
            for (bit, &slice) in bits[..4 * DIGITS].iter().enumerate() {
                table.digits[bit / 4 * blocks + block][bit % 4].0[word] = slice;
            }
            table.start[block][0].0[word] = bits[CARRY_BIT];
            table.start[block][1].0[word] = u64::MAX >> (64 - group.len());
        }
        table
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.digits) + size_of_val(&*self.start)
    }

    #[inline(always)]
    fn planes(&self, slot: u8) -> &[[Bits; 4]] {
        static ZEROS: [[Bits; 4]; MOST_BLOCKS] = [[Bits([0; WORDS]); 4]; MOST_BLOCKS];
        let blocks = self.start.len();
        &(if slot == ABSENT {
            &ZEROS[..]
        } else {
            &self.digits[usize::from(slot) * blocks..]
        })[..blocks]
    }

    /// How many orders satisfy the remaining columns and have no 0 in the slots `leads`. It stops
    /// counting once there are more than `enough`.
    #[inline(always)]
    pub(super) fn count<S: Simd>(
        &self,
        simd: S,
        columns: &[[u8; 3]],
        leads: &[u8],
        enough: usize,
    ) -> usize {
        // Each column leaves a tenth of the orders, so a block is seldom empty before its third.
        match *columns {
            [] => self.count_from(simd, [], &[], leads, enough),
            [a] => self.count_from(simd, [a], &[], leads, enough),
            [a, b] => self.count_from(simd, [a, b], &[], leads, enough),
            [a, b, c, ref rest @ ..] => self.count_from(simd, [a, b, c], rest, leads, enough),
        }
    }

    #[inline(always)]
    fn count_from<S: Simd, const N: usize>(
        &self,
        simd: S,
        first: [[u8; 3]; N],
        rest: &[[u8; 3]],
        leads: &[u8],
        enough: usize,
    ) -> usize {
        let (mut planes, mut found) = ([[&[][..]; 3]; N], 0);
        for (planes, [a, b, total]) in planes.iter_mut().zip(first) {
            *planes = [self.planes(a), self.planes(b), self.planes(total)];
        }
        for (block, [carry, live]) in self.start.iter().enumerate() {
            for part in 0..WORDS / S::u64s::LEN {
                let part = Part {
                    simd,
                    word: part * S::u64s::LEN,
                };
                let mut state = [part.of(carry), part.of(live)];
                for [a, b, total] in planes {
                    state = add(part, state, [&a[block], &b[block], &total[block]]);
                }
                for &[a, b, total] in rest {
                    if is_empty::<S>(state[1]) {
                        break;
                    }
                    let column = [
                        &self.planes(a)[block],
                        &self.planes(b)[block],
                        &self.planes(total)[block],
                    ];
                    state = add(part, state, column);
                }
                // Nothing is carried into the units.
                let mut live = state[1] & !state[0];
                if is_empty::<S>(live) {
                    continue;
                }
                for &lead in leads {
                    let [a, b, c, d] = part.digit(&self.planes(lead)[block]);
                    live &= a | b | c | d;
                }
                found += live
                    .as_slice()
                    .iter()
                    .map(|word| word.count_ones() as usize)
                    .sum::<usize>();
                if found > enough {
                    return found;
                }
            }
        }
        found
    }
}

#[inline(always)]
fn is_empty<S: Simd>(bits: S::u64s) -> bool {
    bits.simd_eq(0).all_true()
}

/// Takes part of a block through one column: from what it must carry out to what it needs carried in.
#[inline(always)]
fn add<S: Simd>(
    part: Part<S>,
    [carry, live]: [S::u64s; 2],
    [a, b, total]: [&[Bits; 4]; 3],
) -> [S::u64s; 2] {
    let (a, b, total) = (part.digit(a), part.digit(b), part.digit(total));
    // What the column must come to: the total's digit, and ten if it carries.
    let (fours, eights) = (total[1] & carry, total[1] & carry & total[2]);
    let sum = [
        total[0],
        total[1] ^ carry,
        total[2] ^ fours,
        total[3] ^ carry ^ eights,
    ];
    // The lowest bit decides the carry in, and a binary adder must then give the other bits.
    let carry_in = a[0] ^ b[0] ^ sum[0];
    let (mut ripple, mut wrong) = (
        a[0] & b[0] | (a[0] ^ b[0]) & carry_in,
        S::u64s::splat(part.simd, 0),
    );
    for bit in 1..4 {
        wrong |= a[bit] ^ b[bit] ^ ripple ^ sum[bit];
        ripple = a[bit] & b[bit] | (a[bit] ^ b[bit]) & ripple;
    }
    [
        carry_in,
        live & !(wrong | (ripple ^ (total[3] & carry | eights))),
    ]
}

/// Bit `i` of word `j` becomes bit `j` of word `i`, by swapping ever smaller squares.
fn transposed(words: &[u64]) -> [u64; 64] {
    let mut square = [0; 64];
    square[..words.len()].copy_from_slice(words);
    for side in [32, 16, 8, 4, 2, 1] {
        let mask = u64::MAX / ((1 << side) + 1);
        for pair in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = pair.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let moved = (*upper >> side ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ moved << side, *lower ^ moved);
            }
        }
    }
    square
}

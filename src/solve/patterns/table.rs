//! Orders of the digits, bit-sliced, so that a column is tested on 256 of them at once.

use std::ops::{BitAnd, BitOr, BitXor};

use super::{ABSENT, CARRY_BIT, DIGITS, MOST_ORDERS};

const MOST_BLOCKS: usize = MOST_ORDERS / 256;

/// One bit for each order of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Bits(pub(super) [u64; 4]);

/// `Bits` as the processor works on them.
pub(super) trait Register:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(bits: &Bits) -> Self;
    fn store(self) -> Bits;
    fn is_empty(self) -> bool;
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Bits {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Register for Bits {
    #[inline(always)]
    fn load(bits: &Bits) -> Self {
        *bits
    }

    #[inline(always)]
    fn store(self) -> Bits {
        self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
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
        let blocks = orders.len().div_ceil(256);
        let mut table =
            Self { digits: vec![Default::default(); DIGITS * blocks], start: vec![State::default(); blocks] };
        for (index, group) in orders.chunks(64).enumerate() {
            let (block, word, bits) = (index / 4, index % 4, transposed(group));
            (0..4 * DIGITS)
                .for_each(|bit| table.digits[bit / 4 * blocks + block][bit % 4].0[word] = bits[bit]);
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
        static ZEROS: [[Bits; 4]; MOST_BLOCKS] = [[Bits([0; 4]); 4]; MOST_BLOCKS];
        let blocks = self.start.len();
        &(if slot == ABSENT { &ZEROS[..] } else { &self.digits[usize::from(slot) * blocks..] })[..blocks]
    }

    /// How many orders satisfy the remaining columns and have no 0 in the slots `leads`. It stops
    /// counting once there are more than `enough`.
    #[inline(always)]
    pub(super) fn count<R: Register>(&self, columns: &[[u8; 3]], leads: &[u8], enough: usize) -> usize {
        // Each column leaves a tenth of the orders, so a block is seldom empty before its third.
        match *columns {
            [] => self.count_from::<R, 0>([], &[], leads, enough),
            [a] => self.count_from::<R, 1>([a], &[], leads, enough),
            [a, b] => self.count_from::<R, 2>([a, b], &[], leads, enough),
            [a, b, c, ref rest @ ..] => self.count_from::<R, 3>([a, b, c], rest, leads, enough),
        }
    }

    #[inline(always)]
    fn count_from<R: Register, const N: usize>(
        &self,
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
            let mut state = [R::load(carry), R::load(live)];
            for [a, b, total] in planes {
                state = add(state, &a[block], &b[block], &total[block]);
            }
            for &[a, b, total] in rest {
                if state[1].is_empty() {
                    break;
                }
                state =
                    add(state, &self.planes(a)[block], &self.planes(b)[block], &self.planes(total)[block]);
            }
            // Nothing is carried into the units.
            let mut live = without(state[1], state[0]);
            if live.is_empty() {
                continue;
            }
            for &lead in leads {
                let [a, b, c, d] = load::<R>(&self.planes(lead)[block]);
                live = live & (a | b | c | d);
            }
            found += live.store().0.iter().map(|word| word.count_ones() as usize).sum::<usize>();
            if found > enough {
                break;
            }
        }
        found
    }
}

#[inline(always)]
fn load<R: Register>([a, b, c, d]: &[Bits; 4]) -> [R; 4] {
    [R::load(a), R::load(b), R::load(c), R::load(d)]
}

#[inline(always)]
fn without<R: Register>(these: R, those: R) -> R {
    these ^ (these & those)
}

/// Takes a block through one column: from what it must carry out to what it needs carried in.
#[inline(always)]
fn add<R: Register>([carry, live]: [R; 2], a: &[Bits; 4], b: &[Bits; 4], total: &[Bits; 4]) -> [R; 2] {
    let (a, b, total) = (load::<R>(a), load::<R>(b), load::<R>(total));
    // What the column must come to: the total's digit, and ten if it carries.
    let (fours, eights) = (total[1] & carry, total[1] & carry & total[2]);
    let sum = [total[0], total[1] ^ carry, total[2] ^ fours, total[3] ^ carry ^ eights];
    // The lowest bit decides the carry in, and a binary adder must then give the other bits.
    let carry_in = a[0] ^ b[0] ^ sum[0];
    let (mut ripple, mut wrong) = (a[0] & b[0] | (a[0] ^ b[0]) & carry_in, R::load(&Bits::default()));
    for bit in 1..4 {
        wrong = wrong | (a[bit] ^ b[bit] ^ ripple ^ sum[bit]);
        ripple = a[bit] & b[bit] | (a[bit] ^ b[bit]) & ripple;
    }
    [carry_in, without(live, wrong | (ripple ^ (total[3] & carry | eights)))]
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

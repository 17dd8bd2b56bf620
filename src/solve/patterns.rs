//! Tells quickly whether `A + B = TOTAL` has exactly one solution in base 10, by remembering what
//! follows from the pattern of letters in its first columns.
//!
//! Number the letters as they appear from the left. Millions of sums then start in a few thousand
//! ways, and after about three columns only some 3,600 of the 10! orders of the digits still fit.
//! Those are kept bit-sliced, so that each further column is tested on 256 of them at once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const DIGITS: usize = 10;
/// The slot of a column's missing digit, which is 0.
const ABSENT: u8 = DIGITS as u8;
const FACTORIALS: [usize; DIGITS + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362_880, 3_628_800];
/// A pattern with more orders than this is taken a column further.
const MOST_ORDERS: usize = 5120;
const MOST_BLOCKS: usize = MOST_ORDERS / 256;
/// After those of the pattern.
const MOST_COLUMNS: usize = 11;
const MOST_BYTES: usize = 120 << 20;
/// A table costs about as much as solving this many sums without it.
const VISITS_BEFORE_TABLE: usize = 12;

/// One bit for each of 256 orders.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bits([u64; 4]);

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl std::ops::$name for Bits {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Bits {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

/// Orders of the digits, in blocks of 256.
struct Table {
    id: u32,
    /// For each slot in turn, each block's four bits of its digit.
    digits: Vec<[Bits; 4]>,
    /// For each block: what the next column must carry, and which of its orders exist.
    start: Vec<[Bits; 2]>,
}

/// Digits for the slots so far, four bits each, under the bit that the next column must carry.
type Partial = u64;
const CARRY_BIT: usize = 4 * DIGITS + 4;

struct Pattern {
    slots: u8,
    partials: Vec<Partial>,
    /// By the next column's three slots; empty once the orders are few enough for a table.
    next: Box<[OnceLock<Box<Pattern>>]>,
    visits: AtomicUsize,
    table: OnceLock<Table>,
}

/// The patterns met so far. Threads share them.
pub(crate) struct Patterns {
    root: Pattern,
    bytes: AtomicUsize,
    vectors: bool,
}

fn digit(partial: Partial, slot: u8) -> u64 {
    partial >> (4 * slot) & 15
}

/// Visits the partial with each choice of unused digits for the slots `from..to`.
fn complete(partial: Partial, from: u8, to: u8, visit: &mut impl FnMut(Partial)) {
    fn go(partial: Partial, free: u32, from: u8, to: u8, visit: &mut impl FnMut(Partial)) {
        if from == to {
            return visit(partial);
        }
        let mut rest = free;
        while rest != 0 {
            let digit = rest.trailing_zeros();
            rest &= rest - 1;
            go(partial | u64::from(digit) << (4 * from), free & !(1 << digit), from + 1, to, visit);
        }
    }
    go(
        partial,
        (0..from).fold((1 << DIGITS) - 1, |free, slot| free & !(1 << digit(partial, slot))),
        from,
        to,
        visit,
    );
}

impl Pattern {
    fn new(slots: u8, partials: Vec<Partial>) -> Self {
        let is_small = partials.len() * FACTORIALS[DIGITS - usize::from(slots)] <= MOST_ORDERS;
        let next =
            (0..if is_small { 0 } else { usize::from(slots + 3).pow(3) }).map(|_| OnceLock::new()).collect();
        Self { slots, partials, next, visits: AtomicUsize::new(0), table: OnceLock::new() }
    }

    fn index(&self, [a, b, total]: [u8; 3]) -> usize {
        let (side, at) = (usize::from(self.slots + 3), |slot: u8| {
            usize::from(if slot == ABSENT { self.slots + 2 } else { slot })
        });
        (at(a) * side + at(b)) * side + usize::from(total)
    }

    fn child(&self, [a, b, total]: [u8; 3], slots: u8) -> Self {
        let mut partials = Vec::new();
        for &partial in &self.partials {
            let carry_out = partial >> CARRY_BIT;
            complete(partial & !(1 << CARRY_BIT), self.slots, slots, &mut |next| {
                let carry_in =
                    (digit(next, total) + 10 * carry_out).wrapping_sub(digit(next, a) + digit(next, b));
                // A column with no addend is the total's first.
                if carry_in <= 1 && (a != ABSENT || digit(next, total) != 0) {
                    partials.push(next | carry_in << CARRY_BIT);
                }
            });
        }
        partials.shrink_to_fit();
        Self::new(slots, partials)
    }

    fn tabulate(&self) -> Table {
        let mut orders = Vec::with_capacity(MOST_ORDERS);
        self.partials.iter().for_each(|&partial| {
            complete(partial, self.slots, ABSENT, &mut |order| orders.push(order | 1 << 63))
        });
        let blocks = orders.len().div_ceil(256);
        let mut table = Table {
            id: 0,
            digits: vec![Default::default(); DIGITS * blocks],
            start: vec![Default::default(); blocks],
        };
        for (index, group) in orders.chunks(64).enumerate() {
            let (block, word, bits) = (index / 4, index % 4, transposed(group));
            (0..4 * DIGITS)
                .for_each(|bit| table.digits[bit / 4 * blocks + block][bit % 4].0[word] = bits[bit]);
            (table.start[block][0].0[word], table.start[block][1].0[word]) = (bits[CARRY_BIT], bits[63]);
        }
        table
    }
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

/// Takes a block through one column: from what it must carry out to what it needs carried in, and
/// from the orders that fit so far to those that still do.
#[inline(always)]
fn add([carry, mut live]: [Bits; 2], a: &[Bits; 4], b: &[Bits; 4], total: &[Bits; 4]) -> [Bits; 2] {
    // What the column must come to: the total's digit, and ten if it carries.
    let (fours, eights) = (total[1] & carry, total[1] & carry & total[2]);
    let sum = [total[0], total[1] ^ carry, total[2] ^ fours, total[3] ^ carry ^ eights];
    let sixteens = total[3] & carry | eights;
    // The lowest bit decides the carry in, and a binary adder must then give the other bits.
    let carry_in = a[0] ^ b[0] ^ sum[0];
    let mut ripple = a[0] & b[0] | (a[0] ^ b[0]) & carry_in;
    for bit in 1..4 {
        live = live.without(a[bit] ^ b[bit] ^ ripple ^ sum[bit]);
        ripple = a[bit] & b[bit] | (a[bit] ^ b[bit]) & ripple;
    }
    [carry_in, live.without(ripple ^ sixteens)]
}

/// Room to work in, kept between sums so that it need not be cleared.
#[derive(Default)]
pub(crate) struct Scratch([[Bits; 2]; MOST_BLOCKS]);

/// How many orders satisfy the remaining columns and start no word with 0.
#[inline(always)]
fn count(table: &Table, columns: &[[u8; 3]], leads: &[u8], scratch: &mut Scratch) -> usize {
    static ZEROS: [[Bits; 4]; MOST_BLOCKS] = [[Bits([0; 4]); 4]; MOST_BLOCKS];
    let blocks = table.start.len();
    let planes = |slot: u8| {
        if slot == ABSENT { &ZEROS[..blocks] } else { &table.digits[usize::from(slot) * blocks..][..blocks] }
    };
    let states = &mut scratch.0[..blocks];
    match columns.first() {
        Some(&[a, b, total]) => {
            let (a, b, total) = (planes(a), planes(b), planes(total));
            for block in 0..blocks {
                states[block] = add(table.start[block], &a[block], &b[block], &total[block]);
            }
        }
        None => states.copy_from_slice(&table.start),
    }
    // Each column leaves a tenth of the orders, so blocks soon drop out.
    let mut open = (1u32 << blocks) - 1;
    for &[a, b, total] in columns.iter().skip(1) {
        let (a, b, total, mut rest) = (planes(a), planes(b), planes(total), open);
        while rest != 0 {
            let block = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            states[block] = add(states[block], &a[block], &b[block], &total[block]);
            open ^= u32::from(states[block][1].is_empty()) << block;
        }
    }
    let mut found = 0;
    while open != 0 {
        let block = open.trailing_zeros() as usize;
        open &= open - 1;
        let mut live = states[block][1].without(states[block][0]);
        for &lead in leads {
            let [a, b, c, d] = planes(lead)[block];
            live = live & (a | b | c | d);
        }
        found += live.0.iter().map(|word| word.count_ones() as usize).sum::<usize>();
    }
    found
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn count_with_avx2(table: &Table, columns: &[[u8; 3]], leads: &[u8], scratch: &mut Scratch) -> usize {
    count(table, columns, leads, scratch)
}

/// Gives letters their slots in the order in which they are met.
struct Slots {
    /// By a letter's index, its slot plus one.
    of: [u8; 64],
    used: u8,
}

impl Slots {
    #[inline(always)]
    fn slot(&mut self, letter: Option<&u8>) -> u8 {
        let Some(letter) = letter else { return ABSENT };
        let known = &mut self.of[usize::from(letter & 63)];
        self.used += u8::from(*known == 0);
        *known = if *known == 0 { self.used } else { *known };
        *known - 1
    }
}

impl Patterns {
    pub(crate) fn new(vectors: bool) -> Self {
        Self {
            root: Pattern::new(0, vec![0]),
            bytes: AtomicUsize::new(0),
            vectors: vectors && super::linear::has_vectors(),
        }
    }

    /// Words are letters below 64, ten different ones at most, and neither addend is longer than the
    /// total. `None` where the table is not there, or not worth making yet.
    #[inline]
    pub(crate) fn question(&self, a: &[u8], b: &[u8], total: &[u8]) -> Option<Question<'_>> {
        let (width, mut slots) = (total.len(), Slots { of: [0; 64], used: 0 });
        let column = |at: usize, slots: &mut Slots| {
            let [x, y] = [a, b].map(|word| slots.slot(word.get((at + word.len()).wrapping_sub(width))));
            [x.min(y), x.max(y), slots.slot(total.get(at))]
        };
        // Where one addend alone starts as the total does, nothing is carried and nothing learnt.
        let skipped = if a.len() == width {
            (0..width - b.len()).take_while(|&at| a[at] == total[at]).count()
        } else {
            0
        };
        let (mut pattern, mut at) = (&self.root, skipped);
        while !pattern.next.is_empty() {
            let next = (at < width).then(|| column(at, &mut slots))?;
            let child = &pattern.next[pattern.index(next)];
            pattern = match child.get() {
                Some(child) => child,
                None if self.bytes.load(Relaxed) > MOST_BYTES => return None,
                None => child.get_or_init(|| {
                    let child = pattern.child(next, slots.used);
                    self.bytes.fetch_add(
                        size_of::<Pattern>() + size_of_val(&*child.partials) + size_of_val(&*child.next),
                        Relaxed,
                    );
                    Box::new(child)
                }),
            };
            at += 1;
        }
        let table = match pattern.table.get() {
            Some(table) => table,
            None if !pattern.partials.is_empty()
                && (pattern.visits.fetch_add(1, Relaxed) < VISITS_BEFORE_TABLE
                    || self.bytes.load(Relaxed) > MOST_BYTES) =>
            {
                return None;
            }
            None => pattern.table.get_or_init(|| {
                let mut table = pattern.tabulate();
                let size = size_of_val(&*table.digits) + size_of_val(&*table.start);
                table.id = (self.bytes.fetch_add(size, Relaxed) / size_of::<Bits>()) as u32;
                table
            }),
        };
        let mut question = Question {
            table,
            columns: [[0; 3]; MOST_COLUMNS],
            width: 0,
            leads: [0; 3],
            words: 0,
            letters: 0,
            vectors: self.vectors,
        };
        if question.is_hopeless() {
            return Some(question);
        }
        question.width = (width - at <= MOST_COLUMNS).then_some((width - at) as u8)?;
        (at..width).zip(&mut question.columns).for_each(|(index, slot)| *slot = column(index, &mut slots));
        total[..skipped].iter().for_each(|letter| _ = slots.slot(Some(letter)));
        for word in [a, b, total].into_iter().filter(|word| word.len() > 1) {
            question.leads[usize::from(question.words)] = slots.slot(word.first());
            question.words += 1;
        }
        question.letters = slots.used;
        Some(question)
    }
}

/// What is left of a sum once its table is found.
pub(crate) struct Question<'a> {
    table: &'a Table,
    columns: [[u8; 3]; MOST_COLUMNS],
    width: u8,
    /// The slots that start the `words` that can't start with 0.
    leads: [u8; 3],
    words: u8,
    letters: u8,
    vectors: bool,
}

impl Question<'_> {
    /// Its first columns alone have no solution.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.table.start.is_empty()
    }

    /// The same for questions that read the same table.
    pub(crate) fn table(&self) -> u32 {
        self.table.id
    }

    pub(crate) fn is_unique(&self, scratch: &mut Scratch) -> bool {
        let (columns, leads) = (&self.columns[..self.width.into()], &self.leads[..self.words.into()]);
        // One solution stands in the table once for each order of the digits that it leaves over.
        let once = FACTORIALS[DIGITS - usize::from(self.letters)];
        #[cfg(target_arch = "x86_64")]
        #[allow(
            unsafe_code,
            reason = "the same loop compiled for AVX2 tests 256 orders an instruction, not 128"
        )]
        if self.vectors {
            // SAFETY: `vectors` is set only where both features were detected.
            return unsafe { count_with_avx2(self.table, columns, leads, scratch) } == once;
        }
        count(self.table, columns, leads, scratch) == once
    }
}

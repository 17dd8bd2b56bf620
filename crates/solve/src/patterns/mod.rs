//! Tells quickly whether `A + B = TOTAL` has exactly one solution in base 10, by remembering what
//! follows from the pattern of letters in its first columns.
//!
//! Number the letters as they appear from the left. Millions of sums then start in a few thousand
//! ways, and after about three columns only some 3,600 of the 10! orders of the digits still fit.
//! Those are kept bit-sliced, so that each further column is tested on up to 512 of them at once.

mod table;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use table::Table;

const DIGITS: usize = 10;
/// The slot of a column's missing digit, which is 0.
const ABSENT: u8 = DIGITS as u8;
const FACTORIALS: [usize; DIGITS + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362_880, 3_628_800];
/// A pattern with more orders than this is taken a column further.
const MOST_ORDERS: usize = 5120;
/// So is one of this few letters, which many sums share, until it has `FEW_ORDERS`.
const FEW_SLOTS: u8 = 4;
const FEW_ORDERS: usize = 1024;

/// After those of the pattern.
const MOST_COLUMNS: usize = 11;
const MOST_BYTES: usize = 120 << 20;
/// A table costs about as much as solving this many sums without it.
const VISITS_BEFORE_TABLE: u8 = 12;

/// Digits for the slots so far, four bits each, under the bit that the next column must carry.
type Partial = u64;
const CARRY_BIT: usize = 4 * DIGITS + 4;

struct Pattern {
    slots: u8,
    /// Kept only while there is a `next`.
    partials: Vec<Partial>,
    /// By the next column's three slots; empty once the orders are few enough.
    next: Box<[Branch]>,
    table: Option<Table>,
}

#[derive(Default)]
struct Branch {
    pattern: OnceLock<Box<Pattern>>,
    visits: AtomicU8,
}

/// The patterns met so far. Threads share them.
pub struct Patterns {
    root: Pattern,
    bytes: AtomicUsize,
    vectors: Level,
}

fn digit(partial: Partial, slot: u8) -> u64 {
    partial >> (4 * slot) & 15
}

/// Visits the partial with each choice of unused digits for the slots `from..to`.
fn complete(partial: Partial, from: u8, to: u8, visit: &mut impl FnMut(Partial)) {
    fn go(partial: Partial, free: u32, from: u8, to: u8, visit: &mut impl FnMut(Partial)) {
        let mut rest = free;
        while rest != 0 {
            let digit = rest.trailing_zeros();
            rest &= rest - 1;
            let next = partial | u64::from(digit) << (4 * from);
            match to - from {
                1 => visit(next),
                _ => go(next, free & !(1 << digit), from + 1, to, visit),
            }
        }
    }
    if from == to {
        return visit(partial);
    }
    go(
        partial,
        (0..from).fold((1 << DIGITS) - 1, |free, slot| {
            free & !(1 << digit(partial, slot))
        }),
        from,
        to,
        visit,
    );
}

impl Pattern {
    fn new(slots: u8, mut partials: Vec<Partial>) -> Self {
        let orders = partials.len() * FACTORIALS[DIGITS - usize::from(slots)];
        let table = (orders <= MOST_ORDERS).then(|| tabulate(&partials, slots));
        let is_last = orders
            <= if slots <= FEW_SLOTS {
                FEW_ORDERS
            } else {
                MOST_ORDERS
            };
        partials.truncate(if is_last { 0 } else { orders });
        partials.shrink_to_fit();
        let branches = if is_last {
            0
        } else {
            usize::from(slots + 3).pow(3)
        };
        Self {
            slots,
            partials,
            next: (0..branches).map(|_| Branch::default()).collect(),
            table,
        }
    }

    fn bytes(&self) -> usize {
        let table = self.table.as_ref().map_or(0, Table::bytes);
        size_of::<Self>() + size_of_val(&*self.partials) + size_of_val(&*self.next) + table
    }

    fn index(&self, [a, b, total]: [u8; 3]) -> usize {
        let (side, at) = (usize::from(self.slots + 3), |slot: u8| {
            usize::from(if slot == ABSENT { self.slots + 2 } else { slot })
        });
        (at(a) * side + at(b)) * side + usize::from(total)
    }

    fn child(&self, [a, b, total]: [u8; 3], slots: u8) -> Self {
        // A new letter in the total follows from the addends, so it need not be guessed.
        let follows = total >= self.slots && total != a && total != b;
        let mut partials = Vec::new();
        for &partial in &self.partials {
            let carry_out = partial >> CARRY_BIT;
            complete(
                partial & !(1 << CARRY_BIT),
                self.slots,
                slots - u8::from(follows),
                &mut |next| {
                    for carry_in in 0..2 {
                        let sum = (digit(next, a) + digit(next, b) + carry_in)
                            .wrapping_sub(10 * carry_out);
                        let fits = match follows {
                            true => sum < 10 && !has_digit(next, total, sum),
                            false => sum == digit(next, total),
                        };
                        // A column with no addend is the total's first.
                        if fits && (a != ABSENT || sum != 0) {
                            partials.push(next | sum << (4 * total) | carry_in << CARRY_BIT);
                        }
                    }
                },
            );
        }
        Self::new(slots, partials)
    }
}

/// Whether one of the first `slots` has the digit.
fn has_digit(partial: Partial, slots: u8, digit: u64) -> bool {
    let ones = (u64::MAX / 15) & ((1 << (4 * slots)) - 1);
    let differences = partial ^ (digit * ones);
    differences.wrapping_sub(ones) & !differences & (ones << 3) != 0
}

fn tabulate(partials: &[Partial], slots: u8) -> Table {
    let mut orders = Vec::with_capacity(MOST_ORDERS);
    for &partial in partials.iter() {
        complete(partial, slots, ABSENT, &mut |order| orders.push(order));
    }
    Table::new(&orders)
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
    pub fn new(vectors: bool) -> Self {
        Self {
            root: Pattern::new(0, vec![0]),
            bytes: AtomicUsize::new(0),
            vectors: if vectors {
                super::simd::level()
            } else {
                Level::baseline()
            },
        }
    }

    #[cold]
    fn grow<'a>(&self, pattern: &'a Pattern, column: [u8; 3], slots: u8) -> Option<&'a Pattern> {
        let branch = &pattern.next[pattern.index(column)];
        if self.bytes.load(Relaxed) > MOST_BYTES
            || branch.visits.fetch_add(1, Relaxed) < VISITS_BEFORE_TABLE
        {
            return None;
        }
        Some(branch.pattern.get_or_init(|| {
            let child = pattern.child(column, slots);
            self.bytes.fetch_add(child.bytes(), Relaxed);
            Box::new(child)
        }))
    }

    /// Words are letters below 64, ten different ones at most, and neither addend is longer than the
    /// total. `None` where the table is not there, or not worth making yet.
    #[inline]
    pub fn question(&self, a: &[u8], b: &[u8], total: &[u8]) -> Option<Question<'_>> {
        let (width, mut slots) = (
            total.len(),
            Slots {
                of: [0; 64],
                used: 0,
            },
        );
        let column = |at: usize, slots: &mut Slots| {
            let [x, y] =
                [a, b].map(|word| slots.slot(word.get((at + word.len()).wrapping_sub(width))));
            [x.min(y), x.max(y), slots.slot(total.get(at))]
        };
        // Where one addend alone starts as the total does, nothing is carried and nothing learnt.
        let skipped = if a.len() == width {
            (0..width - b.len())
                .take_while(|&at| a[at] == total[at])
                .count()
        } else {
            0
        };
        let (mut pattern, mut at) = (&self.root, skipped);
        while !pattern.next.is_empty() && at < width {
            let next = column(at, &mut slots);
            pattern = match pattern.next[pattern.index(next)].pattern.get() {
                Some(child) => child,
                None => self.grow(pattern, next, slots.used)?,
            };
            at += 1;
        }
        let table = pattern.table.as_ref()?;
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
        for (index, slot) in (at..width).zip(&mut question.columns) {
            *slot = column(index, &mut slots);
        }
        for letter in total[..skipped].iter() {
            slots.slot(Some(letter));
        }
        for word in [a, b, total].into_iter().filter(|word| word.len() > 1) {
            question.leads[usize::from(question.words)] = slots.slot(word.first());
            question.words += 1;
        }
        question.letters = slots.used;
        Some(question)
    }
}

/// What is left of a sum once its table is found.
pub struct Question<'a> {
    table: &'a Table,
    columns: [[u8; 3]; MOST_COLUMNS],
    width: u8,
    /// The slots that start the `words` that can't start with 0.
    leads: [u8; 3],
    words: u8,
    letters: u8,
    vectors: Level,
}

impl Question<'_> {
    /// Its first columns alone have no solution.
    pub fn is_hopeless(&self) -> bool {
        self.table.bytes() == 0
    }

    /// A key that brings the questions of one table together.
    pub fn table(&self) -> u32 {
        (std::ptr::from_ref(self.table).addr() / size_of::<Table>()) as u32
    }

    pub fn is_unique(&self) -> bool {
        let (columns, leads) = (
            &self.columns[..self.width.into()],
            &self.leads[..self.words.into()],
        );
        // One solution stands in the table once for each order of the digits that it leaves over.
        let once = FACTORIALS[DIGITS - usize::from(self.letters)];
        dispatch!(self.vectors, simd => self.table.count(simd, columns, leads, once)) == once
    }
}

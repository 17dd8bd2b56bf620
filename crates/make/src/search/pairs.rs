//! Sums of two addends in base 10, which the pattern tables judge without a search.

use std::ops::ControlFlow;

use sumsmith_model::{Budget, Flow, Stop};
use sumsmith_solve::int::Int;
use sumsmith_solve::patterns::{Patterns, Question};

use super::index::{Found, Index, IndexedWord, Job};
use super::sums::{self, GrowingSum};

/// So many sums wait to be judged together, table by table: the tables are far larger than a cache.
const MOST_WAITING: usize = 1 << 15;
const DIGITS: u32 = 10;

/// The entries of a first and a second addend.
type Pair = [u32; 2];

/// Without tables, the job goes to the search for any sum.
pub(super) fn run<T: Int>(index: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    let Some(patterns) = &index.patterns else {
        return sums::run::<T>(index, job, budget, found);
    };
    let mut pairs = Pairs::new(index, patterns, job);
    GrowingSum::<T>::new(index, job, budget).with(job.total, |sum| {
        let mut drawn = 0;
        for first in index.firsts(job) {
            if let Some(stop) = budget.stop() {
                pairs.report(found)?;
                return Flow::Break(stop);
            }
            drawn += pairs.add_all_with(first, sum)?;
            if drawn >= MOST_WAITING {
                drawn = 0;
                pairs.report(found)?;
            }
        }
        pairs.report(found)
    })
}

/// The pairs of addends for one total.
struct Pairs<'a> {
    index: &'a Index,
    patterns: &'a Patterns,
    total: usize,
    /// Each entry that can go with the total, after the mask of their letters together.
    pool: Vec<(u64, usize)>,
    /// Room for the second addends of one first.
    seconds: Vec<usize>,
    waiting: Vec<(Question<'a>, Pair)>,
    unique: Vec<Pair>,
}

impl<'a> Pairs<'a> {
    fn new(index: &'a Index, patterns: &'a Patterns, job: &Job) -> Self {
        let pool: Vec<(u64, usize)> = (job.firsts.start..index.entries.len())
            .map(|entry| (index.masks[entry] | index.masks[job.total], entry))
            .filter(|&(mask, entry)| entry != job.total && index.fits(mask))
            .collect();
        Self {
            index,
            patterns,
            total: job.total,
            seconds: vec![0; pool.len() + 1],
            pool,
            waiting: Vec::new(),
            unique: Vec::new(),
        }
    }

    /// Fills `seconds` with the addends whose length and letters can go with this one, and counts them.
    fn gather_seconds(&mut self, first: usize) -> usize {
        let index = self.index;
        let total = &index.entries[self.total].bytes;
        let shortest = (total.len() - columns_alone(&index.entries[first].bytes, total)).max(1);
        let start = self
            .pool
            .partition_point(|&(_, entry)| entry < index.after(first));
        let end = self
            .pool
            .partition_point(|&(_, entry)| entry < index.starts[shortest - 1]);
        let fewest_letters = if index.options.ideal { DIGITS } else { 0 };
        let first_mask = index.masks[first];
        let mut count = 0;
        // Whether a word fits can't be foreseen, so it is written first and then counted or not, with no branch.
        for &(mask, entry) in &self.pool[start..end.max(start)] {
            self.seconds[count] = entry;
            count +=
                usize::from((fewest_letters..=DIGITS).contains(&(first_mask | mask).count_ones()));
        }
        count
    }

    /// Puts up every pair with this first addend for judging, and says how many were drawn. `sum`
    /// holds the total, and judges at once what the tables can't.
    fn add_all_with<T: Int>(
        &mut self,
        first: usize,
        sum: &mut GrowingSum<T>,
    ) -> ControlFlow<Stop, usize> {
        let count = self.gather_seconds(first);
        let entries = &self.index.entries;
        let (long, total) = (&entries[first], &entries[self.total]);
        for &second in &self.seconds[..count] {
            let short = &entries[second];
            if self.index.missing(&[self.total, first, second]) > 0
                || can_trade_digits(long, short, total.mask)
            {
                continue;
            }
            let pair = [first as u32, second as u32];
            match self
                .patterns
                .question(&long.bytes, &short.bytes, &total.bytes)
            {
                Some(question) if question.is_hopeless() => {}
                Some(question) => self.waiting.push((question, pair)),
                None => {
                    let mut keep = |_: &[usize]| {
                        self.unique.push(pair);
                        Flow::Continue(())
                    };
                    sum.with(first, |sum| sum.with(second, |sum| sum.judge(&mut keep)))?;
                }
            }
        }
        ControlFlow::Continue(count)
    }

    /// Judges what is waiting, and reports the pairs of addends in order.
    fn report(&mut self, found: Found) -> Flow {
        // A key is a table above a place in the queue. Those sort faster than the questions would.
        let mut keys: Vec<u64> = (0..)
            .zip(&self.waiting)
            .map(|(place, (question, _))| u64::from(question.table()) << 32 | place)
            .collect();
        keys.sort_unstable();
        for key in keys {
            let (question, pair) = &self.waiting[key as u32 as usize];
            if question.is_unique() {
                self.unique.push(*pair);
            }
        }
        self.waiting.clear();
        self.unique.sort_unstable();
        for [first, second] in self.unique.drain(..) {
            found(&[self.total, first as usize, second as usize])?;
        }
        Flow::Continue(())
    }
}

/// Whether some column holds two letters that are nowhere else, and so can trade digits.
#[inline]
fn can_trade_digits(long: &IndexedWord, short: &IndexedWord, total: u64) -> bool {
    let lone_in_long = long.once & !short.mask & !total;
    let lone_in_short = short.once & !long.mask & !total;
    if lone_in_long == 0 || lone_in_short == 0 {
        return false;
    }
    // A first digit can't trade with one that may be 0.
    let columns = short.bytes.len() - usize::from(short.bytes.len() < long.bytes.len());
    let mut both_lone = 0;
    for (above, below) in long
        .bytes
        .iter()
        .rev()
        .zip(short.bytes.iter().rev())
        .take(columns)
    {
        both_lone |= lone_in_long >> above & lone_in_short >> below;
    }
    both_lone & 1 == 1
}

/// How many of the first columns the longer addend can fill with no more help than a carry: those
/// that are the same in the total, one that goes up by 1, and a run of nines that turn to noughts.
fn columns_alone(addend: &[u8], total: &[u8]) -> usize {
    let offset = total.len() - addend.len();
    let same = if offset == 0 {
        addend
            .iter()
            .zip(total)
            .take_while(|(above, below)| above == below)
            .count()
    } else {
        0
    };
    let raised = same + 1;
    let rest = addend.iter().zip(&total[offset..]).skip(raised - offset);
    let nine_and_nought = rest.clone().next();
    let nines = rest
        .take_while(|&pair| pair.0 != pair.1 && Some(pair) == nine_and_nought)
        .count();
    (raised + nines).min(total.len())
}

//! Sums of two addends in base 10, which the pattern tables judge without a search.

use super::index::{Entry, Found, Index, Job};
use super::sums::{self, Sum};
use sumsmith_solve::int::Int;
use sumsmith_solve::patterns::{Patterns, Question};
use sumsmith_solve::{Budget, Flow};

/// Sums that wait to be judged together, table by table: the tables are far larger than a cache.
const WAITING: usize = 1 << 15;

/// Without tables, the job goes to the search for any sum.
pub(super) fn run<T: Int>(search: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    let Some(patterns) = &search.patterns else {
        return sums::run::<T>(search, job, budget, found);
    };
    Sum::<T>::new(search, job, budget).with(job.total, |sum| {
        by_tables(search, patterns, job, budget, sum, found)
    })
}

/// `sum` holds the total, and judges what the tables can't.
fn by_tables<T: Int>(
    search: &Index,
    patterns: &Patterns,
    job: &Job,
    budget: &Budget,
    sum: &mut Sum<T>,
    found: Found,
) -> Flow {
    let (entries, total) = (&search.entries, &search.entries[job.total]);
    let pool: Vec<(u64, usize)> = (job.firsts.start..entries.len())
        .map(|at| (search.masks[at] | total.mask, at))
        .filter(|&(mask, at)| at != job.total && search.fits(mask))
        .collect();
    let (mut seconds, mut waiting, mut unique) = (vec![0; pool.len() + 1], Vec::new(), Vec::new());
    let (mut since, mut flow) = (0, Flow::Continue(()));
    for first in search.firsts(job) {
        if let Some(stop) = budget.stop() {
            flow = Flow::Break(stop);
            break;
        }
        let (long, mask) = (&entries[first].bytes, entries[first].mask);
        let shortest = (total.bytes.len() - columns_alone(long, &total.bytes)).max(1);
        let from = pool.partition_point(|&(_, at)| at < search.after(first));
        let open = &pool[from..pool
            .partition_point(|&(_, at)| at < search.starts[shortest - 1])
            .max(from)];
        let (mut count, fewest) = (0, if search.query.ideal { 10 } else { 0 });
        for &(other, at) in open {
            seconds[count] = at;
            count += usize::from((fewest..=10).contains(&(mask | other).count_ones()));
        }
        for &second in &seconds[..count] {
            if search.missing(&[job.total, first, second]) > 0
                || has_twins(&entries[first], &entries[second], total.mask)
            {
                continue;
            }
            let pair = [first as u32, second as u32];
            let Some(question) = patterns.question(long, &entries[second].bytes, &total.bytes)
            else {
                let mut keep = |_: &[usize]| {
                    unique.push(pair);
                    Flow::Continue(())
                };
                sum.with(first, |sum| sum.with(second, |sum| sum.judge(&mut keep)))?;
                continue;
            };
            waiting.extend((!question.is_hopeless()).then_some((question, pair)));
        }
        since += count;
        if since >= WAITING {
            since = 0;
            report(job, &mut waiting, &mut unique, found)?;
        }
    }
    report(job, &mut waiting, &mut unique, found)?;
    flow
}

/// Judges what is waiting, and reports the pairs of addends in order.
fn report(
    job: &Job,
    waiting: &mut Vec<(Question, [u32; 2])>,
    unique: &mut Vec<[u32; 2]>,
    found: Found,
) -> Flow {
    let mut order: Vec<u64> = waiting
        .iter()
        .zip(0..)
        .map(|((question, _), at)| u64::from(question.table()) << 32 | at)
        .collect();
    order.sort_unstable();
    let turns = order.into_iter().map(|key| &waiting[key as u32 as usize]);
    unique.extend(
        turns
            .filter(|(question, _)| question.is_unique())
            .map(|(_, pair)| *pair),
    );
    waiting.clear();
    unique.sort_unstable();
    unique
        .drain(..)
        .try_for_each(|[first, second]| found(&[job.total, first as usize, second as usize]))
}

/// Whether some column holds two letters that are nowhere else, and so can trade digits.
#[inline]
fn has_twins(long: &Entry, short: &Entry, total: u64) -> bool {
    let (these, those) = (
        long.once & !short.mask & !total,
        short.once & !long.mask & !total,
    );
    // A first digit can't trade with one that may be 0.
    let columns = short.bytes.len() - usize::from(short.bytes.len() < long.bytes.len());
    let pairs = long
        .bytes
        .iter()
        .rev()
        .zip(short.bytes.iter().rev())
        .take(columns);
    these != 0 && those != 0 && pairs.fold(0, |any, (a, b)| any | these >> a & those >> b) & 1 == 1
}

/// How many of the first columns the longer addend can fill with no more help than a carry: those
/// that are the same in the total, one that goes up by 1, and a run of nines that turn to noughts.
fn columns_alone(addend: &[u8], total: &[u8]) -> usize {
    let offset = total.len() - addend.len();
    let raised = if offset == 0 {
        addend.iter().zip(total).take_while(|(a, b)| a == b).count() + 1
    } else {
        1
    };
    let run = addend.iter().zip(&total[offset..]).skip(raised - offset);
    let nines = run
        .clone()
        .take_while(|&pair| pair.0 != pair.1 && Some(pair) == run.clone().next())
        .count();
    (raised + nines).min(total.len())
}

//! Sums of two addends in base 10, which the pattern tables judge without a search.

use super::sums::Sum;
use super::{Entry, Found, Job, Search};
use crate::solve::int::Int;
use crate::solve::patterns::{Patterns, Scratch};
use crate::solve::{Budget, Flow};

/// `sum` holds the total, and judges what the tables can't.
pub(super) fn run<T: Int>(
    search: &Search,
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
    let (mut seconds, mut scratch) = (vec![0; pool.len() + 1], Scratch::default());
    for first in search.firsts(job) {
        if let Some(stop) = budget.stop() {
            return Flow::Break(stop);
        }
        let (long, mask) = (&entries[first].bytes, entries[first].mask);
        let shortest = (total.bytes.len() - columns_alone(long, &total.bytes)).max(1);
        let from = pool.partition_point(|&(_, at)| at < search.after(first));
        let open = &pool[from..pool.partition_point(|&(_, at)| at < search.starts[shortest - 1]).max(from)];
        let mut count = 0;
        for &(other, at) in open {
            let letters = (mask | other).count_ones();
            seconds[count] = at;
            count += usize::from(letters == 10 || letters < 10 && !search.query.ideal);
        }
        for &second in &seconds[..count] {
            let chosen = [job.total, first, second];
            if search.missing(&chosen) == 0 && !has_twins(&entries[first], &entries[second], total.mask) {
                match patterns.is_unique(long, &entries[second].bytes, &total.bytes, &mut scratch) {
                    Some(true) => found(&chosen)?,
                    Some(false) => {}
                    None => sum.with(first, |sum| sum.with(second, |sum| sum.judge(found)))?,
                }
            }
        }
    }
    Flow::Continue(())
}

/// Whether some column holds two letters that are nowhere else, and so can trade digits.
#[inline]
fn has_twins(long: &Entry, short: &Entry, total: u64) -> bool {
    let (these, those) = (long.once & !short.mask & !total, short.once & !long.mask & !total);
    // A first digit can't trade with one that may be 0.
    let columns = short.bytes.len() - usize::from(short.bytes.len() < long.bytes.len());
    let pairs = long.bytes.iter().rev().zip(short.bytes.iter().rev()).take(columns);
    these != 0 && those != 0 && pairs.fold(0, |any, (a, b)| any | these >> a & those >> b) & 1 == 1
}

/// How many of the first columns the longer addend can fill with no more help than a carry: those
/// that are the same in the total, one that goes up by 1, and a run of nines that turn to noughts.
fn columns_alone(addend: &[u8], total: &[u8]) -> usize {
    let offset = total.len() - addend.len();
    let raised =
        if offset == 0 { addend.iter().zip(total).take_while(|(a, b)| a == b).count() + 1 } else { 1 };
    let run = addend.iter().zip(&total[offset..]).skip(raised - offset);
    let nines = run.clone().take_while(|&pair| pair.0 != pair.1 && Some(pair) == run.clone().next()).count();
    (raised + nines).min(total.len())
}

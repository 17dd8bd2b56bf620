//! Work on many threads, with results in order and in bounded memory.

use std::collections::VecDeque;
use std::sync::mpsc::sync_channel;

use super::failure::Failure;
use crate::read::Error;

/// Jobs started ahead of the one whose results are awaited, for each thread.
const AHEAD: usize = 32;
/// Results that a job may pile up before it has to wait.
const PILE: usize = 16;

/// Runs `work` on each job and hands all that it sends to `take`, job by job in order. Sending
/// returns false once nobody listens any more.
pub(super) fn in_order<J: Send, R: Send>(
    threads: usize,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J, &mut dyn FnMut(R) -> bool) + Sync,
    mut take: impl FnMut(R) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if threads == 1 {
        return jobs.try_for_each(|job| {
            let mut result = Ok(());
            work(job, &mut |piece| {
                result = std::mem::replace(&mut result, Ok(())).and_then(|()| take(piece));
                result.is_ok()
            });
            result
        });
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
    let pool = pool.map_err(|error| Error::new(format!("can't start {threads} threads: {error}")))?;
    let (work, abandoned) = (&work, &std::sync::atomic::AtomicBool::new(false));
    // Jobs start in order, so the awaited one is never stuck behind one that waits for it.
    pool.in_place_scope_fifo(|scope| {
        let mut waiting = VecDeque::new();
        loop {
            for job in jobs.by_ref().take((threads * AHEAD).min(256).max(2 * threads) - waiting.len()) {
                let (sender, receiver) = sync_channel(PILE);
                waiting.push_back(receiver);
                scope.spawn_fifo(move |_| {
                    if !abandoned.load(std::sync::atomic::Ordering::Relaxed) {
                        work(job, &mut |piece| sender.send(piece).is_ok());
                    }
                });
            }
            let Some(receiver) = waiting.pop_front() else { return Ok(()) };
            receiver
                .into_iter()
                .try_for_each(&mut take)
                .inspect_err(|_| abandoned.store(true, std::sync::atomic::Ordering::Relaxed))?;
        }
    })
}

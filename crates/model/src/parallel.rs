//! Work on many threads, with results in order and in bounded memory.

use std::ops::ControlFlow;

/// As much as the main thread has, since the same work may run on either.
#[cfg(feature = "threads")]
const STACK_BYTES: usize = 8 << 20;

/// Hands a result on. It breaks once nobody listens any more.
pub type Sender<'a, R> = &'a mut dyn FnMut(R) -> ControlFlow<()>;

/// Runs `work` on each job and hands all that it sends to `take`, job by job in order, until
/// `take` breaks.
pub fn in_order<J: Send, R: Send, B>(
    threads: usize,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J, Sender<R>) + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // Where no thread can be started, this one does the work.
    #[cfg(feature = "threads")]
    if threads > 1
        && let Ok(pool) = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(STACK_BYTES)
            .build()
    {
        return spread(&pool, jobs, work, take);
    }
    let _ = threads;
    jobs.try_for_each(|job| {
        let mut flow = ControlFlow::Continue(());
        work(job, &mut |result| {
            if flow.is_continue() {
                flow = take(result);
            }
            if flow.is_break() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        flow
    })
}

#[cfg(feature = "threads")]
fn spread<J: Send, R: Send, B>(
    pool: &rayon::ThreadPool,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J, Sender<R>) + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use std::sync::atomic::{AtomicBool, Ordering};

    /// Jobs started ahead of the one whose results are awaited, for each thread.
    const AHEAD: usize = 32;
    /// The most for all the threads together, unless they are very many.
    const MOST_AHEAD: usize = 256;
    /// Results that a job may pile up before it has to wait.
    const PILE: usize = 16;

    let (threads, work, abandoned) = (pool.current_num_threads(), &work, &AtomicBool::new(false));
    // Jobs start in order, so the awaited one is never stuck behind one that waits for it.
    pool.in_place_scope_fifo(|scope| {
        let mut waiting = std::collections::VecDeque::new();
        loop {
            for job in jobs
                .by_ref()
                .take((threads * AHEAD).min(MOST_AHEAD).max(2 * threads) - waiting.len())
            {
                let (sender, receiver) = std::sync::mpsc::sync_channel(PILE);
                waiting.push_back(receiver);
                scope.spawn_fifo(move |_| {
                    if !abandoned.load(Ordering::Relaxed) {
                        work(job, &mut |result| {
                            sender
                                .send(result)
                                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
                        });
                    }
                });
            }
            let Some(receiver) = waiting.pop_front() else {
                return ControlFlow::Continue(());
            };
            let flow = receiver.into_iter().try_for_each(&mut take);
            abandoned.store(flow.is_break(), Ordering::Relaxed);
            flow?;
        }
    })
}

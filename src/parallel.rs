//! The one place that starts threads. Small inputs never do.

use std::iter::Flatten;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::vec::IntoIter;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only add address space: the serial stretches dominate.
const MAX_THREADS: usize = 16;

/// A thread is worth starting for this many ops.
pub const OPS_PER_THREAD: usize = 4000;

/// There are more batches than threads, to even out their costs.
const BATCHES_PER_THREAD: usize = 16;

static ENABLED: AtomicBool = AtomicBool::new(true);
static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();

pub fn set_enabled(enabled: bool) {
    ENABLED.store(enabled, Ordering::Relaxed);
}

/// How many batches to cut `size` units of work into, if a thread is worth starting for `least` units.
pub fn batch_count(size: usize, least: usize) -> usize {
    if size < 2 * least {
        return 1;
    }
    pool().map_or(1, |pool| pool.current_num_threads().min(size / least))
}

/// Applies `work` to each item, on several threads if there are several items, and keeps their order.
pub fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    map_with(items, || (), |(), item| work(item))
}

/// As `map`. Each thread takes items in turn, and has a state of its own for them.
pub fn map_with<T: Send, R: Send, State>(
    items: Vec<T>,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::with_capacity(items.len());
    stream_with(items, new_state, work, |result| results.push(result));
    results
}

/// As `map_with`, but the results go to `take` in order, while later items are still worked on.
pub fn stream_with<T: Send, R: Send, State>(
    items: Vec<T>,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, T) -> R + Sync,
    take: impl FnMut(R) + Send,
) {
    let results: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::new(None)).collect();
    let (waiting, taker) = (Mutex::new(items.into_iter().zip(&results)), Mutex::new((0, take)));
    let next = || locked(&waiting).next();
    let take_ready = || {
        // If another thread is at it, the rest waits for the next call.
        let Ok(mut taker) = taker.try_lock() else { return };
        let (position, take) = &mut *taker;
        while let Some(result) = results.get(*position).and_then(|result| locked(result).take()) {
            take(result);
            *position += 1;
        }
    };
    share_out(results.len(), &|| {
        let mut state = None;
        while let Some((item, result)) = next() {
            let outcome = work(state.get_or_insert_with(&new_state), item);
            *locked(result) = Some(outcome);
            take_ready();
        }
    });
    take_ready();
}

/// Runs `work`, while another thread runs `aside` if there is one.
pub fn beside<R>(aside: impl FnOnce() + Send, work: impl FnOnce() -> R) -> R {
    let Some(pool) = pool() else {
        aside();
        return work();
    };
    pool.in_place_scope(|scope| {
        scope.spawn(|_| aside());
        work()
    })
}

/// Frees something large on another thread, if one has been started.
pub fn discard(large: impl Send + 'static) {
    if let Some(pool) = POOL.get().and_then(Option::as_ref) {
        pool.spawn(|| drop(large));
    }
}

/// Runs `work` here, and beside that on other threads, up to so many in all.
fn share_out(most: usize, work: &(dyn Fn() + Sync)) {
    let Some(pool) = (most > 1).then(pool).flatten() else { return work() };
    pool.in_place_scope(|scope| {
        (1..most.min(pool.current_num_threads())).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}

/// A panic on another thread ends the run anyway.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// As `map`, for many small items.
pub fn map_each<'a, T: Sync, R: Send>(
    items: &'a [T],
    threads: usize,
    work: impl Fn(&'a T) -> R + Sync + Send,
) -> Flatten<IntoIter<Vec<R>>> {
    map_batches(items, threads, |batch| batch.iter().map(&work).collect()).into_iter().flatten()
}

/// As `map`, over consecutive batches of the items.
pub fn map_batches<'a, T: Sync, R: Send>(
    items: &'a [T],
    threads: usize,
    work: impl Fn(&'a [T]) -> R + Sync + Send,
) -> Vec<R> {
    map(batches(items, threads), work)
}

pub fn batches<T>(items: &[T], threads: usize) -> Vec<&[T]> {
    let count = if threads > 1 { BATCHES_PER_THREAD * threads } else { 1 };
    items.chunks(items.len().div_ceil(count).max(1)).collect()
}

fn pool() -> Option<&'static ThreadPool> {
    let start = || {
        let requested = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let available = || std::thread::available_parallelism().ok().map(usize::from);
        let count = requested.filter(|&count| count > 0).or_else(available)?.min(MAX_THREADS);
        (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count).build().ok())?
    };
    ENABLED.load(Ordering::Relaxed).then(|| POOL.get_or_init(start).as_ref()).flatten()
}

//! The one place that starts threads. Small inputs never do.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only add address space: the serial stretches dominate.
const MAX_THREADS: usize = 16;

/// A thread is worth starting for this many ops.
pub const OPS_PER_THREAD: usize = 4000;

/// There are more batches than threads, to even out their costs.
pub const BATCHES_PER_THREAD: usize = 4;

static ENABLED: AtomicBool = AtomicBool::new(true);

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
    match (items.len() > 1).then(pool).flatten() {
        Some(pool) => pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect()),
        None => items.into_iter().map(work).collect(),
    }
}

/// As `map`, over consecutive batches of the items.
pub fn map_batches<'a, T: Sync, R: Send>(
    items: &'a [T],
    threads: usize,
    work: impl Fn(&'a [T]) -> R + Sync + Send,
) -> Vec<R> {
    let batches = if threads > 1 { BATCHES_PER_THREAD * threads } else { 1 };
    map(items.chunks(items.len().div_ceil(batches).max(1)).collect(), work)
}

fn pool() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();
    let build = || {
        let requested = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let threads = requested.or_else(|| std::thread::available_parallelism().ok().map(usize::from))?;
        ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).build().ok()
    };
    ENABLED.load(Ordering::Relaxed).then(|| POOL.get_or_init(build).as_ref()).flatten()
}

//! What a thread writes, held back in order: while the command may yet go to the fallback, or an earlier chunk is not done.

use std::cell::RefCell;

pub enum Written {
    Output(Vec<u8>),
    Error(String),
}

thread_local!(static HELD: RefCell<Option<Vec<Written>>> = const { RefCell::new(None) });

/// Runs `work`, and gives what that has written.
pub fn during<T>(work: impl FnOnce() -> T) -> (T, Vec<Written>) {
    let outer = HELD.replace(Some(Vec::new()));
    let result = work();
    (result, HELD.replace(outer).unwrap_or_default())
}

/// Whether it is held. If not, the caller is to write it.
pub fn keep(written: impl FnOnce() -> Written) -> bool {
    HELD.with_borrow_mut(|held| held.as_mut().map(|all| all.push(written())).is_some())
}

/// Drops what is held, and holds no more.
pub fn abandon() {
    HELD.take();
}

//! What a run writes, held back in order while the command may yet go to the fallback.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub enum Written {
    Output(Vec<u8>),
    Error(String),
}

static HELD: Mutex<Option<Vec<Written>>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<Vec<Written>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin() {
    *held() = Some(Vec::new());
}

/// Whether it is held. If not, the caller is to write it.
pub fn keep(written: impl FnOnce() -> Written) -> bool {
    held().as_mut().map(|all| all.push(written())).is_some()
}

pub fn end() -> Vec<Written> {
    held().take().unwrap_or_default()
}

//! The one switch for all that is remembered only for speed. With `OPT_NO_CACHES=1`, every op, type and attribute is
//! parsed, verified and printed afresh.
//!
//! Invariant: output and errors are the same either way.

use std::sync::LazyLock;

#[inline]
pub fn are_on() -> bool {
    static ARE_ON: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("OPT_NO_CACHES").is_none_or(|value| value != "1"));
    *ARE_ON
}

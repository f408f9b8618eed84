//! Changing IR: the `Rewriter`, and what passes need to know before they use it.
//!
//! Invariant: nothing here names a dialect. What it knows of an op comes from its table.

mod blocks;
mod effects;
mod fold;
pub mod hooks;
mod rewriter;
#[cfg(test)]
mod tests;

pub use effects::{Effects, may_speculate};
pub use fold::fold;
pub use rewriter::Rewriter;

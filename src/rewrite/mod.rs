//! Changing IR: the `Rewriter`, folding, the interpreter of rules, the greedy driver, and type conversion.
//!
//! Invariant: nothing here names a dialect. What it knows of an op comes from its table.

mod blocks;
mod constants;
pub mod convert;
mod effects;
mod fold;
mod greedy;
pub mod hooks;
mod legalize;
mod regions;
mod rewriter;
mod rules;
pub mod slots;
#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "a wrong name fails these tests")]
mod tests;
mod worklist;

pub use constants::constant_of;
pub use effects::{Effects, may_speculate};
pub use greedy::{Ending, Greedy, Simplification};
pub use legalize::{Legalizer, Lowered};
pub use rewriter::Rewriter;
pub use rules::expansion;

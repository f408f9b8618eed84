//! Patterns of `cf` ops.

mod branch;
mod edge;
mod switch;

pub use branch::{ASSERT, BR, COND_BR};
pub use switch::SWITCH;

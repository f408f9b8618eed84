//! Text to IR, and IR to text.
//!
//! Invariant: only the generic form is known here. Custom forms come from tables, and from hooks (`hooks.rs`).

mod format;
pub mod function;
pub mod hooks;
mod print;
mod read;
pub mod template;

pub use print::{Names, PrintOptions, Printer, RegionStyle, describe_op, print, render_message};
pub use read::{AffineOperands, Argument, Draft, NameKey, ReadOptions, Reader, TokenKind, Use, read, read_attribute};

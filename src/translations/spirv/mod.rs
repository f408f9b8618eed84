//! Writes a `spirv.module` as a SPIR-V binary, and reads one back.
//!
//! Invariant: the reader trusts nothing in a binary. Its time and memory follow the binary's length, never a count in it.
//! Invariant: what the reader cannot represent is an error. It drops only what `docs/spirv.md` lists.

mod decorations;
mod layout;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{is_binary, read};
pub use write::write;

type Result<T> = std::result::Result<T, crate::diagnostic::Diagnostic>;

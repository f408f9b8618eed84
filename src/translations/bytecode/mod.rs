//! MLIR's bytecode, read in every version that LLVM 22 reads, and written in any of them.
//!
//! A file is a list of sections: strings, names of ops, attributes and types, properties, resources, and the ops, which
//! name all those by their positions. An attribute or type is stored as its text, unless its dialect has an encoding.
//!
//! Invariant: reading takes time and memory in proportion to the size of the file, whatever that claims.

mod format;
mod layout;
mod read;
mod write;

pub use format::{MAGIC, version};
pub use read::read;
pub use write::{WriteOptions, write};

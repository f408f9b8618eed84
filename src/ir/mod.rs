//! Ops, values, blocks and regions, in one arena.
//!
//! Invariant: a handle stays valid for the life of its arena; an erased op is only unlinked.
//! Invariant: nothing here knows any dialect.

mod arena;
mod build;
mod copy;
mod dominance;
mod layout;
mod likeness;
mod memo;
mod original;
mod resources;
mod symbols;
mod view;
mod walk;

pub use arena::{Block, Ir, Op, Region, Value, ValueDef};
pub use build::{Build, Cursor, OpParts};
pub use copy::ValueMap;
pub use dominance::Dominators;
pub use likeness::Likeness;
pub use memo::Memo;
pub use original::{Anchor, Comment, Original};
pub use resources::{Resource, ResourceValue};
pub use symbols::{SymbolTable, Symbols};
pub use view::OpRef;

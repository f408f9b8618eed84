//! Ops, values, blocks and regions, in one arena.
//!
//! Invariant: a handle stays valid until the pass that has it ends, even if its op is erased.
//! Invariant: nothing here knows any dialect.

mod absorb;
mod arena;
mod blocks;
mod build;
mod chains;
mod changes;
mod clone;
mod components;
mod constant_symbols;
mod create;
mod cursor;
mod dominance;
mod edit;
mod erase;
mod function;
mod handles;
mod interfaces;
mod layout;
mod likeness;
mod memo;
mod op_set;
mod original;
mod paged;
mod resources;
mod symbols;
#[cfg(test)]
mod testing;
mod transfer;
pub mod typed;
mod uses;
mod view;
mod walk;

pub use arena::{Ir, ValueDef};
pub use build::Build;
pub use components::components;
pub use create::OpParts;
pub use cursor::Cursor;
pub use dominance::Dominators;
pub use function::{Visibility, attrs_at};
pub use handles::{Block, Likeness, Op, Region, Value, ValueMap};
pub use interfaces::Transfer;
pub use memo::Memo;
pub use op_set::OpSet;
pub use original::{Anchor, Comment, Landmark, NewerSpellings};
pub use paged::PagedMap;
pub use resources::{Resource, ResourceValue};
pub use symbols::{SymbolTable, Symbols};
pub use uses::Use;
pub use view::OpRef;
pub use walk::Listing;

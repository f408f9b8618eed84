//! What is kept of the input's own wording: names, comments, and the aliases that raw text refers to.
//!
//! Invariant: all of it is empty unless it was asked for, or the input is unusual.

use rustc_hash::{FxHashMap, FxHashSet};

use super::handles::{Block, Value};
use crate::data::{Attr, Item, Name};

#[derive(Default)]
pub struct Original {
    /// Without the `%`. Of a group of results, only the first has a name.
    pub value_names: FxHashMap<Value, Name>,
    /// Without the `^`.
    pub block_names: FxHashMap<Block, Name>,
    /// The input's aliases in order, sigil included, if raw text may refer to them.
    pub aliases: Vec<(Name, Item)>,
    /// Whether raw text may refer to any resource.
    pub keeps_resources: bool,
    /// The ops for which a dictionary gave a property that their format spells in another way.
    pub overridden: FxHashSet<Name>,
    /// The ops of which some are in generic form.
    pub generic: FxHashSet<Name>,
    pub newer: NewerSpellings,
    pub comments: FxHashMap<Anchor, Vec<Comment>>,
    /// By their offsets in the input. They are kept along with comments.
    pub landmarks: FxHashMap<usize, Landmark>,
}

/// What the input spells as later versions of LLVM do, where LLVM 22 has another spelling.
#[derive(Default)]
pub struct NewerSpellings {
    /// The offsets of the ops with a clause of `newer(...)`.
    pub ops: FxHashSet<usize>,
    /// The literals whose hexadecimal data has a byte for each `i1`.
    pub booleans: FxHashSet<Attr>,
}

/// A token that gives the text its structure.
#[derive(Clone, Copy, PartialEq)]
pub enum Landmark {
    /// The first token of an op, whose location has this offset.
    Op(usize),
    Label,
    /// The first token of an alias definition, or of the file's resources.
    Definition,
    RegionStart,
    RegionEnd,
}

/// Where comments stand. An op is known by the offset of its location.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Anchor {
    FileStart,
    /// Before the label of the block that starts with this op.
    Label(usize),
    Before(usize),
    After(usize),
    FileEnd,
}

#[derive(Clone)]
pub struct Comment {
    /// From the `//` on; empty for a blank line.
    pub text: Box<str>,
    /// Whether it ends a line that holds code.
    pub trails: bool,
    pub offset: usize,
}

impl Original {
    /// Gives `new` the name that `old` has, if any.
    pub fn inherit_name(&mut self, new: Value, old: Value) {
        if let Some(&name) = self.value_names.get(&old) {
            self.value_names.insert(new, name);
        }
    }
}

impl NewerSpellings {
    pub fn join(&mut self, other: Self) {
        self.ops.extend(other.ops);
        self.booleans.extend(other.booleans);
    }
}

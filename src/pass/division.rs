//! How a pass that reads from one op of a module into others can still run on the module's parts.
//!
//! Each part has its own ops, and as guests the others that those need. What takes the whole module to know is decided last.

use std::ops::Range;

use super::context::PassContext;
use super::options::Options;
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef};
use crate::rewrite::Rewriter;

/// Divides a module for a pass with these options, if that can be done.
pub type Divider = fn(&Options, OpRef) -> Option<Box<dyn Division>>;

/// One run of such a pass. The module's ops are given by their positions.
pub trait Division: Send + Sync {
    /// How many ops each holds.
    fn sizes(&self) -> Vec<usize>;

    /// Makes a part of these ops, and gives them with their guests, in order. All parts are made before any runs.
    fn add_part(&mut self, own: Range<usize>) -> Vec<usize>;

    /// Runs the pass on a module that has only those members, and erases the guests.
    fn run(&self, rw: &mut Rewriter, part: Op, own: Range<usize>, context: &mut PassContext) -> Result<(), Diagnostic>;

    /// After all parts have run: the symbols that are still to be erased from the module. `None` if a run in place would
    /// have gone another way.
    fn conclude(&self) -> Option<Vec<Name>>;
}

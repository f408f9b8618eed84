//! The built-in passes, one to a file or folder.

use crate::pass::Pass;

/// In the order that `--help` lists them.
pub static PASSES: &[&dyn Pass] = &[
    // One a line.
];

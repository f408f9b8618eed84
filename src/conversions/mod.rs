//! The lowerings from one dialect to another, one to a file or folder.

use crate::pass::Pass;

pub static PASSES: &[&dyn Pass] = &[];

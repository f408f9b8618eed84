//! The interpreter of formats. `read.rs` and `print.rs` handle the same items in the same order;
//! `fields.rs` has both directions for each spelling of a field.

mod fields;
mod print;
mod read;

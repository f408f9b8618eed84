//! The interpreter of formats. `read.rs` and `print.rs` handle the same items in the same order;
//! `fields.rs` has both directions for each spelling of a field, and `instances.rs` for a whole type or attribute.

mod fields;
mod instances;
mod print;
mod read;

pub use instances::checked_instance;

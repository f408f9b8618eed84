//! The built-in dialects: for each a table, and Rust hooks for what the table cannot say.
//!
//! Invariant: only a dialect's folder, and the passes and translations that use it, name its ops.

pub mod arith;
pub mod builtin;
pub mod cf;
pub mod complex;
pub mod func;
pub mod hooks;
pub mod index;
pub mod math;
pub mod ub;

use crate::schema::DialectSource;

#[rustfmt::skip]
static ALL: &[&DialectSource] = &[
    &arith::DIALECT,
    &builtin::DIALECT,
    &cf::DIALECT,
    &complex::DIALECT,
    &func::DIALECT,
    &index::DIALECT,
    &math::DIALECT,
    &ub::DIALECT,
];

/// Makes the built-in tables known. None is parsed until the input names it.
pub fn install() {
    crate::schema::install(ALL);
}

#[cfg(test)]
mod tests {
    use crate::schema;

    #[test]
    fn every_table_resolves_whole() {
        super::install();
        for dialect in schema::dialects() {
            assert_eq!(schema::check_table(dialect), Ok(()));
        }
    }
}

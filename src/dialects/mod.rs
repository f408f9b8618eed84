//! The built-in dialects: for each a table, and Rust hooks for what the table cannot say.
//!
//! Invariant: only a dialect's folder, and the passes and translations that use it, name its ops.

/// The table `NAME.ops` beside the calling file.
macro_rules! table {
    ($name:literal) => {
        crate::schema::Table {
            text: include_str!(concat!($name, ".ops")),
            index: {
                use crate::schema::{EntryKind::*, Index, Key};
                include!(concat!(env!("OUT_DIR"), "/", $name, ".index"))
            },
            trees: Some(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".trees"))),
        }
    };
}

pub mod acc;
pub mod affine;
pub mod arith;
pub mod bufferization;
pub mod builtin;
pub mod cf;
mod checks;
pub mod common;
pub mod complex;
pub mod cuf;
pub mod dlti;
pub mod fir;
pub mod fircg;
pub mod func;
pub mod gpu;
pub mod hlfir;
pub mod index;
pub mod linalg;
mod lint;
pub mod llvm;
pub mod math;
pub mod memref;
pub mod nvgpu;
pub mod nvvm;
pub mod omp;
pub mod scf;
pub mod spirv;
pub mod tensor;
pub mod ub;
pub mod vector;

use crate::schema::DialectSource;
pub use lint::lint;

#[rustfmt::skip]
static ALL: &[&DialectSource] = &[
    &acc::DIALECT,
    &affine::DIALECT,
    &arith::DIALECT,
    &bufferization::DIALECT,
    &builtin::DIALECT,
    &cf::DIALECT,
    &complex::DIALECT,
    &cuf::DIALECT,
    &dlti::DIALECT,
    &fir::DIALECT,
    &fircg::DIALECT,
    &func::DIALECT,
    &gpu::DIALECT,
    &hlfir::DIALECT,
    &index::DIALECT,
    &linalg::DIALECT,
    &llvm::DIALECT,
    &math::DIALECT,
    &memref::DIALECT,
    &nvgpu::DIALECT,
    &nvvm::DIALECT,
    &omp::DIALECT,
    &scf::DIALECT,
    &spirv::DIALECT,
    &tensor::DIALECT,
    &ub::DIALECT,
    &vector::DIALECT,
];

/// Makes the built-in tables known. None is looked at until the input names it.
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
            assert_eq!(super::lint(dialect), [], "in the table of {}", dialect.name);
        }
    }
}

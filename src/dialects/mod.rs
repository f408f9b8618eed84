//! The built-in dialects: for each a table, and Rust hooks for what the table cannot say.
//!
//! Invariant: only a dialect's folder, and the passes and translations that use it, name its ops.

pub mod affine;
pub mod arith;
pub mod bufferization;
pub mod builtin;
pub mod cf;
mod checks;
pub mod complex;
pub mod dlti;
pub mod func;
pub mod gpu;
pub mod hooks;
pub mod index;
pub mod llvm;
pub mod math;
pub mod memref;
pub mod nvgpu;
pub mod nvvm;
pub mod scf;
pub mod tensor;
pub mod ub;
pub mod vector;

use crate::schema::DialectSource;

#[rustfmt::skip]
static ALL: &[&DialectSource] = &[
    &affine::DIALECT,
    &arith::DIALECT,
    &bufferization::DIALECT,
    &builtin::DIALECT,
    &cf::DIALECT,
    &complex::DIALECT,
    &dlti::DIALECT,
    &func::DIALECT,
    &gpu::DIALECT,
    &index::DIALECT,
    &llvm::DIALECT,
    &math::DIALECT,
    &memref::DIALECT,
    &nvgpu::DIALECT,
    &nvvm::DIALECT,
    &scf::DIALECT,
    &tensor::DIALECT,
    &ub::DIALECT,
    &vector::DIALECT,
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

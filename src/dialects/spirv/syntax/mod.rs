//! The custom syntax that the table's formats cannot spell.

pub mod cases;
pub mod environment;
pub mod instructions;
pub mod memory;
pub mod symbols;
pub mod type_bodies;

type Result<T = ()> = std::result::Result<T, crate::diagnostic::Diagnostic>;

/// For a custom form that has no place for attributes.
fn decline_attributes(out: &mut crate::syntax::Printer, op: crate::ir::OpRef) {
    if !op.discardable().is_empty() {
        out.decline();
    }
}

//! Finds input on which `opt` would succeed, but do less than LLVM. With a fallback, that is a reason to use it.

use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::schema;

pub fn check(ir: &Ir) -> Result<(), Diagnostic> {
    for op in ir.op(ir.root()).walk() {
        if !op.def().registered && schema::is_upstream_dialect(op.def().dialect) {
            return Err(op.plain_error(format!("no table has the op '{}'", op.name())).into_lack());
        }
    }
    Ok(())
}

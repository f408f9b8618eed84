//! The `builtin` dialect. Every table can name its hooks.

mod flow;
mod fold;
pub mod ops;
pub mod tags;

use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::rewrite::hooks::Fold;
use crate::schema::DialectSource;
use crate::syntax::function::FUNCTION;
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "builtin",
    table: table!("builtin"),
    hooks: &[
        ("function", &FUNCTION),
        ("module", &Verify(verify_module)),
        ("cast", &Fold(fold::cast)),
        ("passed_values", &flow::PATTERNS),
    ],
};

fn verify_module(op: OpRef) -> Result<(), Diagnostic> {
    if let Some(attr) = op.discardable().iter().find(|attr| !attr.name.contains('.')) {
        return Err(
            op.error(format!("can only contain attributes with dialect-prefixed names, found: '{}'", attr.name))
        );
    }
    let mut layouts = op.discardable().iter().filter(|attr| attr.value.is("dlti.dl_spec"));
    if let (Some(first), Some(second)) = (layouts.next(), layouts.next()) {
        let note = |name| format!("'{name}' is a data layout attribute");
        let error = op.error("expects at most one data layout attribute");
        return Err(error.with_note(op.location(), note(first.name)).with_note(op.location(), note(second.name)));
    }
    Ok(())
}

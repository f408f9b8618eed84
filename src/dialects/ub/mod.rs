//! The `ub` dialect.

use crate::diagnostic::Diagnostic;
use crate::schema::{self, DialectSource};
use crate::syntax::hooks::{Arguments, FieldDirective};
use crate::syntax::{Draft, Reader};

pub static DIALECT: DialectSource = DialectSource {
    name: "ub",
    table: include_str!("ub.ops"),
    // The only kind is the default, which does not print.
    hooks: &[("poison_kind", &FieldDirective { read: read_poison_kind, print: |_, _, _| {} })],
};

/// `<#ub.poison>`, or nothing.
fn read_poison_kind(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    if !input.eat("<") {
        op.set("value", schema::make_attr("ub.poison", &[]));
        return Ok(());
    }
    op.set("value", input.attribute()?);
    input.expect(">")
}

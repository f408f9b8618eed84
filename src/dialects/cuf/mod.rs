//! The `cuf` dialect: CUDA Fortran.

pub mod ops;

use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Symbols};
use crate::schema::DialectSource;
use crate::syntax::Printer;
use crate::syntax::hooks::Directive;
use crate::verify::hooks::VerifySymbols;

pub static DIALECT: DialectSource = DialectSource {
    name: "cuf",
    table: table!("cuf"),
    hooks: &[("sizes", &SIZES), ("registered_kernel", &VerifySymbols(verify_registered_kernel))],
};

/// The size of a grid or block: `*`, `%x` or `(%x, %y)`.
const SIZES: Directive = Directive {
    read: |input, op, names| {
        if input.at("(") {
            op.add_operands(names[0], input.list("()", |input| input.value())?);
        } else if !input.eat("*") {
            op.add_operands(names[0], [input.value()?]);
        }
        Ok(())
    },
    print: |out, op, names| match *op.values(names[0]) {
        [] => out.text("*"),
        [only] => out.value(only),
        ref sizes => out.list("()", sizes.iter().copied(), Printer::value),
    },
};

fn verify_registered_kernel(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let Some(&[container, .., name]) = op.attr("name").and_then(Attr::as_symbol) else {
        return Err(op.error("expect a module and a kernel name"));
    };
    let module =
        op.ancestors().find(|outer| outer.is("builtin.module")).ok_or_else(|| op.error("expect to be in a module"))?;
    let container = match symbols.child(module, container) {
        // A module that is compiled already cannot be looked into.
        Some(binary) if binary.is("gpu.binary") => return Ok(()),
        found => found.filter(|found| found.is("gpu.module")).ok_or_else(|| op.error("gpu module not found"))?,
    };
    match symbols.child(container, name) {
        Some(kernel) if kernel.is("gpu.func") => {
            op.require(kernel.has_attr("gpu.kernel"), "only kernel gpu.func can be registered")
        }
        Some(kernel) if kernel.is("llvm.func") => {
            op.require(kernel.has_attr("gpu.kernel"), "only gpu.kernel llvm.func can be registered")
        }
        _ => Err(op.error("device function not found")),
    }
}

//! The `cf` dialect.

pub mod ops;
mod patterns;

use crate::data::{Attr, AttrKind, Elements, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::DialectSource;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader};

pub static DIALECT: DialectSource = DialectSource {
    name: "cf",
    table: table!("cf"),
    hooks: &[
        ("cases", &CASES),
        ("assert", &patterns::ASSERT),
        ("br", &patterns::BR),
        ("cond_br", &patterns::COND_BR),
        ("switch", &patterns::SWITCH),
    ],
};

/// The cases of a switch after its default: `, 42: ^bb1(%a : i32)` for each.
const CASES: Directive = Directive { read: read_cases, print: print_cases };

fn read_cases(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let (mut values, mut sizes) = (Vec::new(), Vec::new());
    while input.eat(",") {
        values.push(input.integer()?);
        input.expect(":")?;
        sizes.push(input.successor_with_operands(op, "caseOperands")? as i64);
    }
    op.set("case_operand_segments", Attr::dense_array(32, sizes));
    if let Some(&flag) = op.types_of("flag").first().filter(|flag| flag.is_integer() && !values.is_empty()) {
        op.set(
            "case_values",
            Attr::dense(Type::vector(&[values.len() as i64], flag), Elements::from_ints(flag, values)),
        );
    }
    Ok(())
}

fn print_cases(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(values) = op.attr("case_values") else { return };
    let AttrKind::Dense { elements, .. } = values.kind() else { return out.decline() };
    // A case prints as an unsigned number of at most 64 bits.
    let numbers =
        elements.numbers().map(|bytes| u64::try_from(crate::data::elements::bits_of(bytes)).unwrap_or(u64::MAX));
    for (value, (block, operands)) in numbers.cycle().zip(op.branch_group(1)) {
        out.text(",");
        out.newline();
        write!(out, "  {value}: ");
        out.successor(block, operands.unwrap_or_default());
    }
    out.newline();
}

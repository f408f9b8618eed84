//! The form of the `mma` instructions: `A[%a] B[%b] C[%c] {attributes} : (a, b, c) -> result`.

use std::iter::repeat_n;

use super::halves;
use crate::data::{Attr, FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types;
use crate::ir::OpRef;
use crate::schema::Def;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader};

pub const MULTIPLY: Directive = Directive { read, print };

/// Each matrix's keyword and its operand group.
const MATRICES: [(&str, &str); 3] = [("A", "operandA"), ("B", "operandB"), ("C", "operandC")];
/// The properties that say what the registers of A and B hold.
const ELEMENTS: [&str; 2] = ["multiplicandAPtxType", "multiplicandBPtxType"];
/// The lists that only some instructions have, with the operands in each.
const EXTRAS: [(&str, &[&str]); 4] = [
    ("sparseMetadata", &["sparseMetadata"]),
    ("selector", &["sparsitySelector"]),
    ("scaleA", &["scaleAData", "byteIdA", "threadIdA"]),
    ("scaleB", &["scaleBData", "byteIdB", "threadIdB"]),
];

fn read(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    for (keyword, group) in MATRICES {
        input.expect(keyword)?;
        op.add_operands(group, input.optional_list("[]", Reader::value)?);
    }
    for (keyword, groups) in extras(op.def) {
        input.expect(keyword)?;
        let (start, values) = (input.offset(), input.list("[]", Reader::value)?);
        if values.len() != groups.len() {
            return Err(input.count_mismatch(start, values.len(), groups.len()));
        }
        groups.iter().zip(values).for_each(|(group, value)| op.add_operands(group, [value]));
    }
    input.attrs(op)?;
    input.expect(":")?;
    let registers = input.list("()", Reader::ty)?;
    if registers.len() != MATRICES.len() {
        let complaint = format!("expected one type for each operand segment but got {} types", registers.len());
        return Err(input.error_at(op.start, complaint));
    }
    for (&(_, group), &ty) in MATRICES.iter().zip(&registers) {
        op.add_types(group, repeat_n(ty, op.count_of(group)));
    }
    input.expect("->")?;
    op.add_result("res", input.ty()?);
    for (property, &register) in ELEMENTS.into_iter().zip(&registers) {
        match implied_element(register) {
            _ if op.attr(property).is_some() => {}
            Some(element) => op.set(property, Attr::string(element)),
            None => {
                let complaint = format!("attribute {property} is not provided explicitly and cannot be inferred");
                return Err(input.error_at(op.start, complaint));
            }
        }
    }
    if op.def.name == "nvvm.mma.sp.block_scale" {
        op.set("orderedMetadata", Attr::unit());
    }
    Ok(())
}

fn print(out: &mut Printer, op: OpRef, _: Arguments) {
    let registers: Option<Vec<Type>> = MATRICES.iter().map(|matrix| op.ty(matrix.1)).collect();
    let Some(registers) = registers else { return out.decline() };
    let is_known = |(property, &register)| op.has_attr(property) || implied_element(register).is_some();
    if !ELEMENTS.into_iter().zip(&registers).all(is_known) {
        return out.decline();
    }
    for (keyword, group) in MATRICES {
        write!(out, " {keyword}[");
        out.values(op.values(group));
        out.text(if op.is("nvvm.mma.sync") { "] " } else { "]" });
    }
    for (keyword, groups) in extras(op.def()) {
        write!(out, " {keyword}");
        out.list("[]", groups.iter().filter_map(|group| op.value(group)), Printer::value);
    }
    let implied = ELEMENTS.into_iter().zip(&registers).filter(|&(_, &register)| implied_element(register).is_some());
    out.attrs(op, &implied.map(|(property, _)| property).collect::<Vec<_>>());
    out.text(" : ");
    out.signature(registers, op.result_types());
}

fn extras(def: &Def) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    EXTRAS.into_iter().filter(|extra| def.member(extra.1[0]).is_some())
}

/// What a register of a multiplicand holds, where its type tells.
fn implied_element(register: Type) -> Option<&'static str> {
    let register = types::members(register).and_then(|members| members.get(0)).unwrap_or(register);
    match register.float_kind() {
        Some(FloatKind::F64) => Some("f64"),
        Some(FloatKind::F32) => Some("tf32"),
        Some(FloatKind::F16) => Some("f16"),
        _ => (register == halves()).then_some("f16"),
    }
}

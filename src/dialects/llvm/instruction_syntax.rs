//! The parts of instructions that a format cannot spell.

use smallvec::SmallVec;

use super::instruction_rules::{DYNAMIC_INDEX, ints};
use super::{cases_of, types};
use crate::data::{Attr, AttrKind, Elements, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader};

/// The predicate of a comparison, which is always a string.
pub const PREDICATE: Directive = Directive {
    read: |input, op, _| {
        let start = input.offset();
        let name = input.attribute()?.as_string();
        let name = name.ok_or_else(|| input.error_at(start, "invalid kind of attribute specified"))?;
        let cases = op.def.field("predicate").and_then(cases_of);
        let value = cases.and_then(|cases| Some(cases.attr(cases.value(&name)?)));
        let unknown = || input.error_at(start, format!("'{name}' is an incorrect value of the 'predicate' attribute"));
        op.set("predicate", value.ok_or_else(unknown)?);
        Ok(())
    },
    print: |out, op, _| {
        if let Some((cases, value)) = op.def().field("predicate").and_then(cases_of).zip(op.int("predicate")) {
            out.enum_value(cases, value as u64, true);
        }
    },
};

/// No text: gives the operand or result that it names the type at the op's `position`.
pub const PART_TYPE: Directive = Directive {
    read: |input, op, group| {
        let Some(&container) = op.types_of("container").first() else { return Ok(()) };
        let part = types::type_at(container, op.attr("position")).map_err(|text| input.error(text))?;
        group.iter().for_each(|group| op.add_types(group, [part]));
        Ok(())
    },
    print: |_, _, _| {},
};

/// The attributes and types of an `alloca`. An alignment of 0 is none.
pub const ALLOCATION: Directive = Directive { read: read_allocation, print: print_allocation };

fn read_allocation(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    input.attrs(op)?;
    input.expect(":")?;
    let (start, signature) = (input.offset(), input.ty()?.signature());
    match op.attr("alignment").map(Attr::as_int) {
        Some(None) => return Err(input.error_at(op.start, "expected integer alignment")),
        Some(Some(0)) => _ = op.remove("alignment"),
        _ => {}
    }
    let Some((&[size], &[pointer])) = signature else {
        return Err(input.error_at(start, "expected trailing function type with one argument and one result"));
    };
    op.add_types("arraySize", [size]);
    op.add_result("res", pointer);
    Ok(())
}

fn print_allocation(out: &mut Printer, op: OpRef, _: Arguments) {
    let hidden = ["elem_type", "inalloca", "alignment"];
    out.attrs(op, &hidden[..if op.int("alignment") == Some(0) { 3 } else { 2 }]);
    out.text(" : ");
    out.signature(op.operand_types(), op.result_types());
}

/// The indices of a `getelementptr`: `%i, 1`.
pub const INDICES: Directive = Directive { read: read_indices, print: print_indices };

fn read_indices(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let mut indices = SmallVec::<[i64; 8]>::new();
    while indices.is_empty() || input.eat(",") {
        indices.push(if input.at_number() {
            let (start, index) = (input.offset(), input.integer()?);
            i32::try_from(index).map_err(|_| input.error_at(start, "integer value too large"))?.into()
        } else {
            op.add_operands("dynamicIndices", [input.value()?]);
            DYNAMIC_INDEX
        });
    }
    op.set("rawConstantIndices", Attr::dense_array(32, indices));
    Ok(())
}

fn print_indices(out: &mut Printer, op: OpRef, _: Arguments) {
    if ints(op, "rawConstantIndices").next().is_none() {
        return out.decline();
    }
    let mut values = op.operands().iter().skip(1);
    out.separated(ints(op, "rawConstantIndices"), |out, index| match index {
        DYNAMIC_INDEX => values.next().into_iter().for_each(|&value| out.value(value)),
        _ => out.integer(index),
    });
}

/// The cases of a switch: `[42: ^bb1(%a : i32), ...]`, one on a line.
pub const CASES: Directive = Directive { read: read_cases, print: print_cases };

fn read_cases(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let cases = input.list("[]", |input| {
        let value = input.integer()?;
        input.expect(":")?;
        Ok((value, input.successor_with_operands(op, "caseOperands")? as i64))
    })?;
    op.set("case_operand_segments", Attr::dense_array(32, cases.iter().map(|case| case.1)));
    if let Some(&ty) = op.types_of("value").first().filter(|ty| ty.is_integer() && !cases.is_empty()) {
        let values = Elements::from_ints(ty, cases.iter().map(|case| case.0));
        op.set("case_values", Attr::dense(Type::vector(&[cases.len() as i64], ty), values));
    }
    Ok(())
}

fn print_cases(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text("[");
    match op.attr("case_values").map(Attr::kind) {
        Some(AttrKind::Dense { ty, elements }) => {
            let sign = if ty.scalar().is_int(1) { -1 } else { 1 };
            for (index, (value, (block, operands))) in elements.ints().cycle().zip(op.branch_group(1)).enumerate() {
                out.text(if index == 0 { "" } else { "," });
                out.newline();
                write!(out, "  {}: ", value * sign);
                out.successor(block, operands.unwrap_or_default());
            }
        }
        Some(_) => out.decline(),
        None => {}
    }
    out.newline();
    out.text("]");
}

/// The destinations of an `indirectbr`, one on a line.
pub const DESTINATIONS: Directive = Directive {
    read: |input, op, _| {
        let sizes = input.list("[]", |input| Ok(input.successor_with_operands(op, "succOperands")? as i64))?;
        op.set("indbr_operand_segments", Attr::dense_array(32, sizes));
        Ok(())
    },
    print: |out, op, _| {
        out.text("[");
        for (index, (block, operands)) in op.branches().enumerate() {
            out.text(if index == 0 { "" } else { "," });
            out.newline();
            out.successor(block, operands.unwrap_or_default());
        }
        if !op.successors().is_empty() {
            out.newline();
        }
        out.text("]");
    },
};

/// The clauses of a `landingpad`: `(catch %a : !llvm.ptr) `, or `filter` for an array.
pub const LANDING_CLAUSES: Directive = Directive {
    read: |input, op, _| {
        while input.eat("(") {
            if !input.eat("filter") {
                input.expect("catch")?;
            }
            let (value, ty) = input.typed_value()?;
            op.add_operand("clauses", value, ty);
            input.expect(")")?;
        }
        Ok(())
    },
    print: |out, op, _| {
        for &clause in op.operands() {
            out.text(if op.ir.ty(clause).is("llvm.array") { "(filter " } else { "(catch " });
            out.typed_values(&[clause]);
            out.text(") ");
        }
    },
};

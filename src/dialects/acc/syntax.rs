//! The custom forms of OpenACC's variables and loops.

use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types::FirType;
use crate::dialects::omp::pointee;
use crate::ir::{OpRef, Value};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// `keyword(%value : type)`, where the keywords are one for a pointer and one for a descriptor.
fn read_variable(input: &mut Reader, op: &mut Draft, group: &str, keywords: [&str; 2]) -> Result<Type> {
    if !input.eat(keywords[0]) {
        input.expect(keywords[1])?;
    }
    input.expect("(")?;
    let (value, ty) = input.typed_value()?;
    op.add_operand(group, value, ty);
    input.expect(")").map(|()| ty)
}

fn print_variable(out: &mut Printer, op: OpRef, group: &str, keywords: [&str; 2]) {
    out.text(keywords[usize::from(op.ty(group).is_some_and(FirType::is_descriptor))]);
    out.text("(");
    out.typed_values(op.values(group));
    out.text(")");
}

pub const DEVICE_VARIABLE: Directive = Directive {
    read: |input, op, _| read_variable(input, op, "accVar", ["accPtr", "accVar"]).map(drop),
    print: |out, op, _| print_variable(out, op, "accVar", ["accPtr", "accVar"]),
};

/// The variable, then `varType(type)` unless the variable's own type says that.
pub const HOST_VARIABLE: Directive = Directive {
    read: |input, op, _| {
        let mut data = implied_data(read_variable(input, op, "var", ["varPtr", "var"])?);
        if input.eat("varType") {
            input.expect("(")?;
            data = Some(input.ty()?);
            input.expect(")")?;
        }
        op.set("varType", Attr::of_type(data.ok_or_else(|| input.expected("'varType' after an opaque pointer"))?));
        Ok(())
    },
    print: |out, op, _| {
        print_variable(out, op, "var", ["varPtr", "var"]);
        let data = op.attr("varType").and_then(Attr::as_type);
        if data != op.ty("var").and_then(implied_data) {
            out.text(" varType");
            out.list("()", data, Printer::ty);
        }
    },
};

fn implied_data(variable: Type) -> Option<Type> {
    pointee(variable).or((!variable.is("llvm.ptr")).then_some(variable))
}

/// `%a, %b : types`.
fn read_typed_list(input: &mut Reader, op: &mut Draft, group: &str) -> Result {
    op.add_operands(group, input.values()?);
    input.expect(":")?;
    input.types().map(|types| op.add_types(group, types))
}

fn print_typed_list(out: &mut Printer, values: &[Value]) {
    out.text("(");
    out.values(values);
    out.text(" : ");
    out.value_types(values);
    out.text(")");
}

/// `(%a, %b : types)`, or nothing, which sets a unit property.
pub const KEYWORD_OR_OPERANDS: Directive = Directive {
    read: |input, op, names| {
        if !input.eat("(") {
            op.set(names[1], Attr::unit());
            return Ok(());
        }
        read_typed_list(input, op, names[0]).and_then(|()| input.expect(")"))
    },
    print: |out, op, names| {
        if op.value(names[0]).is_some() {
            print_typed_list(out, op.values(names[0]));
        }
    },
};

const COMPUTE_CONSTRUCTS: [&str; 3] = ["kernels", "parallel", "serial"];

/// The compute construct that a loop is combined with.
pub const COMBINED_WITH: Directive = Directive {
    read: |input, op, names| {
        let index = COMPUTE_CONSTRUCTS.iter().position(|construct| input.eat(construct));
        op.set(names[0], Attr::i64(1 + index.ok_or_else(|| input.error("expected compute construct name"))? as i64));
        Ok(())
    },
    print: |out, op, names| {
        let mut constructs = (1..).zip(COMPUTE_CONSTRUCTS);
        out.text(
            constructs.find(|construct| op.int(names[0]) == Some(construct.0)).map_or("", |construct| construct.1),
        );
    },
};

/// `(%i : type) = (%a : type) to (%b : type)  step (%c : type) {body}`.
pub const LOOP_RANGES: Directive = Directive { read: read_loop_ranges, print: print_loop_ranges };

fn read_loop_ranges(input: &mut Reader, op: &mut Draft, groups: Arguments) -> Result {
    op.arguments = input.list("()", Reader::argument)?;
    for (word, group) in ["=", "to", "step"].into_iter().zip(groups) {
        input.expect(word)?;
        input.expect("(")?;
        let start = input.offset();
        read_typed_list(input, op, group)?;
        if op.count_of(group) != op.arguments.len() {
            return Err(input.error_at(start, format!("expected {} operands", op.arguments.len())));
        }
        input.expect(")")?;
    }
    input.op_region(op, "region").map(drop)
}

fn print_loop_ranges(out: &mut Printer, op: OpRef, groups: Arguments) {
    if op.body_arguments().is_empty() || op.body_arguments().len() != op.values(groups[0]).len() {
        return out.decline();
    }
    out.text("(");
    out.typed_values(op.body_arguments());
    out.text(")");
    for (word, group) in [" = ", " to ", "  step "].into_iter().zip(groups) {
        out.text(word);
        print_typed_list(out, op.values(group));
    }
    out.text(" ");
    op.regions().iter().for_each(|&region| out.region(region, RegionStyle::BODY));
}

/// `control` and the ranges, or only the body.
pub const LOOP_CONTROL: Directive = Directive {
    read: |input, op, groups| match input.eat("control") {
        true => read_loop_ranges(input, op, groups),
        false => input.op_region(op, "region").map(drop),
    },
    print: |out, op, groups| {
        if op.body_arguments().is_empty() {
            return op.regions().iter().for_each(|&region| out.region(region, RegionStyle::BODY));
        }
        out.text("control");
        print_loop_ranges(out, op, groups);
    },
};

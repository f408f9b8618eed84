//! The parts of the custom forms of loops and conditionals that several dialects have.

use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Value};
use crate::syntax::hooks::Directive;
use crate::syntax::{Argument, Draft, Printer, Reader, RegionStyle, Use};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `$yields(results)`: ` -> (types)`, whose parentheses always print, or nothing.
pub const YIELDS: Directive = Directive {
    read: |input, op, _| input.optional_arrow_types().map(|types| op.add_types("results", types)),
    print: |out, op, _| print_yields(out, op),
};

/// `$body(region)`: a region without a label, whose terminator prints only if the op has results.
pub const BODY: Directive = Directive {
    read: |input, op, names| input.op_region(op, names[0]).map(drop),
    print: |out, op, names| print_body(out, op, names[0]),
};

pub fn print_yields(out: &mut Printer, op: OpRef) {
    if !op.results().is_empty() {
        out.text(" -> ");
        out.list("()", op.result_types(), Printer::ty);
    }
}

pub fn print_body(out: &mut Printer, op: OpRef, name: &str) {
    if let Some(region) = op.region(name) {
        out.region(region, RegionStyle { terminators: !op.results().is_empty(), ..RegionStyle::BODY });
    }
}

/// `(%argument = %initial, ...)`. The arguments get their types from `bind`.
pub fn read_assignments(input: &mut Reader) -> Result<Vec<(Argument, Use)>> {
    input.list("()", |input| {
        let argument = input.argument_of(Type::index())?;
        input.expect("=")?;
        Ok((argument, input.value()?))
    })
}

/// Adds the assignments, with these types, to an operand group and to the arguments of the next region.
pub fn bind(op: &mut Draft, group: &str, assignments: &[(Argument, Use)], types: &[Type]) {
    for (&(argument, initial), &ty) in assignments.iter().zip(types) {
        op.arguments.push(Argument { ty, ..argument });
        op.add_operand(group, initial, ty);
    }
}

/// `prefix(%argument = %initial, ...)`, or nothing. The arguments are the last of the op's body.
pub fn print_assignments(out: &mut Printer, op: OpRef, prefix: &str, group: &str) {
    let (arguments, initials) = (op.body_arguments(), op.values(group));
    if !initials.is_empty() {
        out.text(prefix);
        let arguments = &arguments[arguments.len().saturating_sub(initials.len())..];
        out.list("()", arguments.iter().zip(initials), |out, (&argument, &initial)| {
            out.value(argument);
            out.text(" = ");
            out.value(initial);
        });
    }
}

/// Any `iter_args(%a = %b) -> types`, into this operand group and the results.
pub fn read_carried(input: &mut Reader, op: &mut Draft, group: &str, mismatch: &str) -> Result<()> {
    if !input.eat("iter_args") {
        return Ok(());
    }
    let assignments = read_assignments(input)?;
    input.expect("->")?;
    let types = input.result_types()?;
    if assignments.len() != types.len() {
        return Err(input.error_at(op.start, mismatch));
    }
    bind(op, group, &assignments, &types);
    op.add_types("results", types);
    Ok(())
}

pub fn read_induction_variables(input: &mut Reader) -> Result<Vec<Argument>> {
    input.list("()", |input| input.argument_of(Type::index()))
}

pub fn print_parenthesized(out: &mut Printer, prefix: &str, values: &[Value]) {
    out.text(prefix);
    out.list("()", values.iter().copied(), Printer::value);
}

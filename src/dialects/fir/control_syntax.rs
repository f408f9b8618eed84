//! The custom forms of FIR's loops and branches.

use super::compared_values;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Value};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// ` -> (types)`, or nothing. Reading does not need the parentheses round one type.
pub const IF_RESULTS: Directive = Directive {
    read: |input, op, _| input.optional_arrow_types().map(|types| op.add_types("values", types)),
    print: |out, op, _| print_results(out, op.results()),
};

fn print_results(out: &mut Printer, results: &[Value]) {
    if !results.is_empty() {
        out.text(" -> (");
        out.value_types(results);
        out.text(")");
    }
}

/// ` %i = %a to %b step %c unordered reduce(...) iter_args(...) -> (types) attributes {...} {body}`.
pub const DO_LOOP: Directive = Directive { read: read_do_loop, print: print_do_loop };

fn read_do_loop(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    read_counter(input, op)?;
    if input.eat("unordered") {
        op.set("unordered", Attr::unit());
    }
    if input.eat("reduce") {
        let kinds = input.list("()", |input| {
            let kind = input.attribute()?;
            input.expect("->")?;
            input.typed_value().map(|(value, ty)| op.add_operand("reduceOperands", value, ty)).map(|()| kind)
        })?;
        op.set("reduceAttrs", Attr::array(kinds));
    }
    let results = read_carried(input, op, 1)?;
    op.add_types("values", results);
    input.attrs_with_keyword(op)?;
    input.op_region(op, "region").map(drop)
}

fn print_do_loop(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    print_counter(out, op);
    if op.has_attr("unordered") {
        out.text(" unordered");
    }
    let (reduced, initial) = (op.values("reduceOperands"), op.values("initArgs"));
    if !reduced.is_empty() {
        out.text(" reduce");
        let kinds = op.attr("reduceAttrs").and_then(Attr::as_array).unwrap_or_default();
        out.list("()", kinds.iter().zip(reduced), |out, (&kind, &value)| {
            out.attr(kind);
            out.text(" -> ");
            out.typed_values(&[value]);
        });
    }
    if initial.is_empty() {
        out.optional_arrow_types(op.result_types());
    } else {
        print_carried(out, op, 1);
        print_results(out, op.results());
    }
    out.attrs_with_keyword(op, &["unordered", "finalValue", "reduceAttrs"]);
    print_body(out, op, reduced.len() + initial.len() + op.results().len() > 0);
}

/// ` (%i = %a to %b step %c) and (%go = %d) iter_args(...) -> (types) attributes {...} {body}`.
pub const ITERATE_WHILE: Directive = Directive { read: read_iterate_while, print: print_iterate_while };

fn read_iterate_while(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    input.expect("(")?;
    read_counter(input, op)?;
    [")", "and", "("].into_iter().try_for_each(|token| input.expect(token))?;
    op.arguments.push(input.argument_of(Type::int(1))?);
    input.expect("=")?;
    op.add_operands("iterateIn", [input.value()?]);
    input.expect(")")?;
    let results = read_carried(input, op, 2)?;
    // Only beside the final count is the final condition written.
    op.add_types("values", op.attr("finalValue").is_none().then(|| Type::int(1)).into_iter().chain(results));
    input.attrs_with_keyword(op)?;
    input.op_region(op, "region").map(drop)
}

fn print_iterate_while(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" (");
    print_counter(out, op);
    out.text(") and ");
    print_assignments(out, op.body_arguments().get(1..).unwrap_or_default(), op.values("iterateIn"));
    print_carried(out, op, 2);
    print_results(out, op.results().get(usize::from(!op.has_attr("finalValue"))..).unwrap_or_default());
    out.attrs_with_keyword(op, &["finalValue"]);
    print_body(out, op, true);
}

fn read_counter(input: &mut Reader, op: &mut Draft) -> Result {
    op.arguments.push(input.argument_of(Type::index())?);
    for (word, group) in [("=", "lowerBound"), ("to", "upperBound"), ("step", "step")] {
        input.expect(word)?;
        op.add_operands(group, [input.value()?]);
    }
    Ok(())
}

fn print_counter(out: &mut Printer, op: OpRef) {
    out.values(op.body_arguments().get(..1).unwrap_or_default());
    for (word, &bound) in [" = ", " to ", " step "].into_iter().zip(op.operands()) {
        out.text(word);
        out.value(bound);
    }
}

/// Any `iter_args(...)` and `-> types`, which it gives. `controls` more types than values mean a final count.
fn read_carried(input: &mut Reader, op: &mut Draft, controls: usize) -> Result<Vec<Type>> {
    let assignment = |input: &mut Reader| {
        let argument = input.argument_of(Type::none())?;
        input.expect("=")?;
        Ok((argument, input.value()?))
    };
    let carried = if input.eat("iter_args") { input.list("()", assignment)? } else { Vec::new() };
    let results = input.optional_arrow_types()?.into_vec();
    let skipped = results.len().checked_sub(carried.len()).filter(|&extra| extra == 0 || extra == controls);
    let skipped = skipped
        .ok_or_else(|| input.error_at(op.start, "mismatch in number of loop-carried values and defined values"))?;
    if skipped > 0 {
        op.set("finalValue", Attr::unit());
        op.arguments.iter_mut().zip(&results).for_each(|(control, &ty)| control.ty = ty);
    }
    for ((mut argument, initial), &ty) in carried.into_iter().zip(&results[skipped..]) {
        argument.ty = ty;
        op.arguments.push(argument);
        op.add_operand("initArgs", initial, ty);
    }
    Ok(results)
}

fn print_carried(out: &mut Printer, op: OpRef, controls: usize) {
    if !op.values("initArgs").is_empty() {
        out.text(" iter_args");
        print_assignments(out, op.body_arguments().get(controls..).unwrap_or_default(), op.values("initArgs"));
    }
}

fn print_assignments(out: &mut Printer, arguments: &[Value], initial: &[Value]) {
    out.list("()", arguments.iter().zip(initial), |out, (&argument, &initial)| {
        out.value(argument);
        out.text(" = ");
        out.value(initial);
    });
}

fn print_body(out: &mut Printer, op: OpRef, terminators: bool) {
    out.text(" ");
    op.regions().iter().for_each(|&body| out.region(body, RegionStyle { terminators, ..RegionStyle::BODY }));
}

/// `(%i) = (%a) to (%b) step (%c) local(...) reduce(...) {body}`.
pub const CONCURRENT_LOOP: Directive = Directive { read: read_concurrent_loop, print: print_concurrent_loop };

const CONCURRENT_BOUNDS: [(&str, &str); 3] = [("=", "lowerBound"), ("to", "upperBound"), ("step", "step")];

fn read_concurrent_loop(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.arguments = input.list("()", |input| input.argument_of(Type::index()))?;
    for (word, group) in CONCURRENT_BOUNDS {
        input.expect(word)?;
        op.add_operands(group, input.list("()", Reader::value)?);
    }
    if input.eat("local") {
        let recipes = read_bindings(input, op, "local_vars", Reader::attribute)?;
        op.set("local_syms", Attr::array(recipes));
    }
    if input.eat("reduce") {
        let prefix = |input: &mut Reader| Ok((input.eat("byref"), input.attribute()?, input.attribute()?));
        let reductions = read_bindings(input, op, "reduce_vars", prefix)?;
        op.set("reduce_byref", Attr::dense_array(1, reductions.iter().map(|reduction| reduction.0.into())));
        op.set("reduce_syms", Attr::array(reductions.iter().map(|reduction| reduction.1)));
        op.set("reduce_attrs", Attr::array(reductions.iter().map(|reduction| reduction.2)));
    }
    input.op_region(op, "region").map(drop)
}

/// `(prefix %value -> %argument, ... : types)`. Gives the prefixes.
fn read_bindings<'src, T>(
    input: &mut Reader<'src>,
    op: &mut Draft,
    group: &str,
    prefix: impl Fn(&mut Reader<'src>) -> Result<T>,
) -> Result<Vec<T>> {
    input.expect("(")?;
    let first = op.arguments.len();
    let prefixes = input.separated(|input| {
        let prefix = prefix(input)?;
        op.add_operands(group, [input.value()?]);
        input.expect("->")?;
        op.arguments.push(input.argument_of(Type::none())?);
        Ok(prefix)
    })?;
    input.expect(":")?;
    let types = input.types()?;
    op.arguments[first..].iter_mut().zip(&types).for_each(|(argument, &ty)| argument.ty = ty);
    op.add_types(group, types);
    input.expect(")").map(|()| prefixes)
}

fn print_concurrent_loop(out: &mut Printer, op: OpRef, _: Arguments) {
    let mut arguments = op.body_arguments().iter().copied();
    out.list("()", arguments.by_ref().take(op.values("step").len()), Printer::value);
    for (word, group) in CONCURRENT_BOUNDS {
        write!(out, " {word} ");
        out.list("()", op.values(group).iter().copied(), Printer::value);
    }
    for (keyword, group, prefixes) in
        [(" local(", "local_vars", &["local_syms"][..]), (" reduce(", "reduce_vars", &["reduce_syms", "reduce_attrs"])]
    {
        let values = op.values(group);
        if values.is_empty() {
            continue;
        }
        let by_reference =
            op.attr("reduce_byref").filter(|_| group == "reduce_vars").and_then(Attr::as_ints).unwrap_or_default();
        out.text(keyword);
        out.separated(values.iter().zip(arguments.by_ref()).enumerate(), |out, (index, (&value, argument))| {
            out.text(if by_reference.get(index) == Some(&1) { "byref " } else { "" });
            for property in prefixes {
                match op.attr(property).and_then(|list| list.as_array()?.get(index)) {
                    Some(&prefix) => out.attr(prefix),
                    None => out.decline(),
                }
                out.text(" ");
            }
            out.value(value);
            out.text(" -> ");
            out.value(argument);
        });
        out.text(" : ");
        out.value_types(values);
        out.text(")");
    }
    print_body(out, op, true);
}

/// ` %selector : type [tag, %compared, ^target(...), ...]`. Only `fir.select_case` compares with values.
pub const SELECT: Directive = Directive { read: read_select, print: print_select };

fn read_select(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (selector, ty) = input.typed_value()?;
    op.add_operand("selector", selector, ty);
    let compares = op.def.name == "fir.select_case";
    let cases = input.list("[]", |input| {
        let tag = input.attribute()?;
        input.expect(",")?;
        for _ in 0..if compares { compared_values(tag) } else { 0 } {
            op.add_operand("compareArgs", input.value()?, ty);
            input.expect(",")?;
        }
        Ok((tag, input.successor_with_operands(op, "targetArgs")?))
    })?;
    op.set("case_tags", Attr::array(cases.iter().map(|case| case.0)));
    op.set("target_operand_offsets", Attr::dense_array(32, cases.iter().map(|case| case.1 as i64)));
    if compares {
        op.set(
            "compare_operand_offsets",
            Attr::dense_array(32, cases.iter().map(|case| compared_values(case.0) as i64)),
        );
    }
    input.attrs(op)
}

fn print_select(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    out.typed_values(op.values("selector"));
    out.text(" ");
    op.ty("selector").into_iter().for_each(|ty| out.implied_type(op.values("compareArgs"), ty));
    let tags = op.attr("case_tags").and_then(Attr::as_array).unwrap_or_default();
    let mut compared = op.values("compareArgs").iter();
    out.list("[]", tags.iter().zip(op.branches()), |out, (&tag, (target, passed))| {
        match tag.as_i128() {
            Some(number) => out.integer(number),
            None => out.attr(tag),
        }
        for &value in compared.by_ref().take(compared_values(tag)) {
            out.text(", ");
            out.value(value);
        }
        out.text(", ");
        out.successor(target, passed.unwrap_or_default());
    });
    out.attrs(op, &["case_tags", "compare_operand_offsets", "target_operand_offsets"]);
}

//! The custom forms of loops, whose regions' arguments are declared before the region.

use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::ir::{Build, Cursor, OpRef, Value};
use crate::schema::Traits;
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

const BOUNDS: [(&str, &str); 3] = [(" = ", "lowerBound"), (" to ", "upperBound"), (" step ", "step")];

/// `[unsigned] %i = %a to %b step %c [iter_args(...) -> (types)] [: type] { ... }`
pub const FOR: Directive = Directive {
    read: |input, op, _| {
        if input.eat("unsigned") {
            op.set("unsignedCmp", Attr::unit());
        }
        op.arguments.push(input.argument_of(Type::index())?);
        for (word, group) in BOUNDS {
            input.expect(word.trim_ascii())?;
            op.add_operands(group, [input.value()?]);
        }
        read_carried(input, op, "initArgs", "mismatch in number of loop-carried values and defined values")?;
        if input.eat(":") {
            op.arguments[0].ty = input.ty()?;
        }
        op.add_types("lowerBound", [op.arguments[0].ty]);
        input.op_region(op, "region")?;
        input.attrs(op)
    },
    print: |out, op, _| {
        out.text(if op.has_attr("unsignedCmp") { " unsigned " } else { " " });
        out.values(op.body_arguments().get(..1).unwrap_or_default());
        for ((word, _), &bound) in BOUNDS.iter().zip(op.operands()) {
            out.text(word);
            out.value(bound);
        }
        print_assignments(out, op, " iter_args", "initArgs");
        print_yields(out, op);
        if let Some(ty) = op.operand_types().next().filter(|ty| !ty.is_index()) {
            out.text("  : ");
            out.ty(ty);
        }
        out.text(" ");
        print_body(out, op, "region");
        out.attrs(op, &["unsignedCmp"]);
    },
};

/// `[(%a = %b, ...)] : (types) -> types { ... } do { ... } [attributes {...}]`
pub const WHILE: Directive = Directive {
    read: |input, op, _| {
        let assignments = if input.at("(") { read_assignments(input)? } else { Vec::new() };
        input.expect(":")?;
        let (start, (inputs, results)) = (input.offset(), input.signature()?);
        if inputs.len() != assignments.len() {
            let counts = format!("expected {} got {}", assignments.len(), inputs.len());
            return Err(input.error_at(start, format!("expected as many input types as operands ({counts})")));
        }
        bind(op, "inits", &assignments, &inputs);
        op.add_types("results", results);
        let arguments = std::mem::take(&mut op.arguments);
        op.add_region("before", input.region(&arguments)?);
        input.expect("do")?;
        op.add_region("after", input.region(&[])?);
        input.attrs_with_keyword(op)
    },
    print: |out, op, _| {
        print_assignments(out, op, " ", "inits");
        out.text(" : ");
        out.signature(op.operand_types(), op.result_types());
        for (&region, (word, style)) in
            op.regions().iter().zip([(" ", RegionStyle::BODY), (" do ", RegionStyle::WITH_ARGUMENTS)])
        {
            out.text(word);
            out.region(region, style);
        }
        out.attrs_with_keyword(op, &[]);
    },
};

/// `case 1 { ... }`, any number of times, each on its own line.
pub const SWITCH_CASES: Directive = Directive {
    read: |input, op, _| {
        let mut cases = Vec::new();
        while input.eat("case") {
            cases.push(input.integer()?);
            op.add_region("caseRegions", input.region(&[])?);
        }
        op.set("cases", Attr::dense_array(64, cases));
        Ok(())
    },
    print: |out, op, _| {
        for (case, &region) in op.ints_of("cases").into_iter().zip(op.region_group(1)) {
            out.newline();
            write!(out, "case {case} ");
            out.region(region, RegionStyle::BODY);
        }
    },
};

/// `(%i, ...) = (...) to (...) step (...) [init (...)] [-> types] { ... }`
pub const PARALLEL: Directive = Directive {
    read: |input, op, _| {
        op.arguments = read_induction_variables(input)?;
        for (word, group) in BOUNDS {
            input.expect(word.trim_ascii())?;
            let (start, bounds) = (input.offset(), input.list("()", Reader::value)?);
            if bounds.len() != op.arguments.len() {
                return Err(input.error_at(start, format!("expected {} operands", op.arguments.len())));
            }
            op.add_operands(group, bounds);
        }
        let initials = if input.eat("init") { input.list("()", Reader::value)? } else { Vec::new() };
        let types = input.optional_arrow_types()?;
        if initials.len() != types.len() {
            return Err(input.count_mismatch(op.start, initials.len(), types.len()));
        }
        op.add_operands("initVals", initials);
        op.add_types("initVals", types.iter().copied());
        op.add_types("results", types);
        input.op_region(op, "region")?;
        input.attrs(op)
    },
    print: |out, op, _| {
        print_parenthesized(out, " ", op.body_arguments());
        BOUNDS.into_iter().for_each(|(word, group)| print_parenthesized(out, word, op.values(group)));
        if !op.results().is_empty() {
            print_parenthesized(out, " init ", op.values("initVals"));
        }
        out.optional_arrow_types(op.result_types());
        out.text(" ");
        out.region(op.regions()[0], RegionStyle::BODY);
        out.attrs(op, &[]);
    },
};

/// The word before each list of a `forall`, its operands, its static entries, and what the short form implies.
const FORALL_BOUNDS: [(&str, &str, &str, Option<i64>); 3] = [
    (" = ", "dynamicLowerBound", "staticLowerBound", Some(0)),
    (" to ", "dynamicUpperBound", "staticUpperBound", None),
    (" step ", "dynamicStep", "staticStep", Some(1)),
];

/// `(%i, ...) in (...)` or `(%i, ...) = (...) to (...) step (...)`, then `[shared_outs(...) -> (types)] { ... }`
pub const FORALL: Directive = Directive { read: read_forall, print: print_forall };

fn read_forall(input: &mut Reader, op: &mut Draft, _: &[&str]) -> Result<()> {
    op.arguments = read_induction_variables(input)?;
    let is_short = input.eat("in");
    for (word, group, fixed, implied) in FORALL_BOUNDS {
        if !is_short {
            input.expect(word.trim_ascii())?;
        }
        let (values, entries) = match implied.filter(|_| is_short) {
            Some(entry) => (Vec::new(), vec![entry; op.arguments.len()]),
            None => input.mixed_list("()")?,
        };
        op.add_operands(group, values);
        op.set(fixed, Attr::dense_array(64, entries));
    }
    let start = input.offset();
    if input.eat("shared_outs") {
        let (outputs, types) = (read_assignments(input)?, input.optional_arrow_types()?);
        if outputs.len() != types.len() {
            return Err(input.count_mismatch(start, outputs.len(), types.len()));
        }
        bind(op, "outputs", &outputs, &types);
        op.add_types("results", types);
    }
    read_forall_body(input, op)?;
    input.attrs(op)
}

/// The implicit terminator has a region of its own, which must get its block.
fn read_forall_body(input: &mut Reader, op: &mut Draft) -> Result<()> {
    let (region, location) = (input.region(&std::mem::take(&mut op.arguments))?, op.location());
    let ir = &mut input.ir;
    let block = ir.blocks(region).last().copied().unwrap_or_else(|| ir.add_block(region, &[], location));
    if !ir.last_op(block).is_some_and(|last| last.has_trait(Traits::TERMINATOR)) {
        let combiners = ir.new_region();
        ir.add_block(combiners, &[], location);
        Cursor::at_end(block, location).build(ir, Build::new("scf.forall.in_parallel").region(combiners));
    }
    op.add_region("region", region);
    Ok(())
}

fn print_forall(out: &mut Printer, op: OpRef, _: &[&str]) {
    let all_are = |group, fixed, implied| {
        op.ints_of(fixed).into_iter().all(|entry| entry == implied || entry == DYNAMIC)
            && op.values(group).iter().all(|&value| op.ir.constant(value).and_then(Attr::as_int) == Some(implied))
    };
    let is_short =
        FORALL_BOUNDS.iter().all(|&(_, group, fixed, implied)| implied.is_none_or(|it| all_are(group, fixed, it)));
    let arguments = op.body_arguments();
    print_parenthesized(out, " ", &arguments[..arguments.len().saturating_sub(op.results().len())]);
    for (word, group, fixed, _) in FORALL_BOUNDS.into_iter().filter(|bound| !is_short || bound.3.is_none()) {
        out.text(if is_short { " in " } else { word });
        out.mixed_list("()", op.values(group), &op.ints_of(fixed));
    }
    print_assignments(out, op, " shared_outs", "outputs");
    print_yields(out, op);
    out.text(" ");
    print_body(out, op, "region");
    out.attrs(op, &FORALL_BOUNDS.map(|bound| bound.2));
}

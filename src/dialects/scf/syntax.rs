//! The custom forms of loops, whose regions' arguments are declared before the region.

use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::dialects::common::region_syntax::{
    bind, print_assignments, print_body, print_parenthesized, print_yields, read_assignments, read_carried,
    read_induction_variables,
};
use crate::ir::{Build, Cursor, OpRef};
use crate::schema::Traits;
use crate::syntax::hooks::Directive;
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result<T> = std::result::Result<T, Diagnostic>;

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

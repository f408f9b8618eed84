//! The custom forms of OpenMP that declare the arguments of a region: clauses that bind them, and loops.

use super::clause_arguments::{self, GROUPS, clause_arguments};
use super::clause_syntax::{case, read_case};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// Each clause among the arguments as `keyword(mod: m, byref @recipe %value -> %argument [map_idx=0], ... : types)`,
/// then the region.
pub const CLAUSE_REGION: Directive = Directive { read: read_clause_region, print: print_clause_region };

/// A clause, with the properties that say more of each of its operands.
struct Clause {
    keyword: &'static str,
    group: &'static str,
    recipes: Option<&'static str>,
    by_reference: Option<&'static str>,
    maps: Option<&'static str>,
}

fn clauses(names: Arguments) -> impl Iterator<Item = Clause> {
    names.iter().filter(|name| GROUPS.contains(name)).map(|&group| {
        let stem = group.trim_end_matches("_vars");
        let property = |suffix| names.iter().copied().find(|name| name.strip_prefix(stem) == Some(suffix));
        let keyword = if stem == "map" { "map_entries" } else { stem };
        Clause { keyword, group, recipes: property("_syms"), by_reference: property("_byref"), maps: property("_maps") }
    })
}

fn read_clause_region(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    for clause in clauses(names) {
        if input.eat(clause.keyword) {
            let complaint = format_args!("invalid `{}` format", clause.keyword);
            read_clause(input, op, &clause).map_err(|error| error.then(input.error(complaint)))?;
        }
    }
    input.op_region(op, "region").map(drop)
}

fn read_clause(input: &mut Reader, op: &mut Draft, clause: &Clause) -> Result {
    input.expect("(")?;
    if clause.keyword == "reduction" && input.eat("mod") {
        input.expect(":")?;
        read_case(input, op, "reduction_mod")?;
        input.expect(",")?;
    }
    let first = op.arguments.len();
    let items = input.separated(|input| {
        let by_reference = clause.by_reference.is_some() && input.eat("byref");
        let recipe = clause.recipes.map(|_| input.attribute()).transpose()?;
        op.add_operands(clause.group, [input.value()?]);
        input.expect("->")?;
        op.arguments.push(input.argument_of(Type::none())?);
        Ok((by_reference, recipe, if clause.maps.is_some() { read_map_index(input)? } else { -1 }))
    })?;
    input.expect(":")?;
    let types = input.types()?;
    if types.len() != items.len() {
        return Err(input.count_mismatch(op.start, items.len(), types.len()));
    }
    op.arguments[first..].iter_mut().zip(&types).for_each(|(argument, &ty)| argument.ty = ty);
    op.add_types(clause.group, types);
    input.expect(")")?;
    if let Some(property) = clause.by_reference {
        op.set(property, Attr::dense_array(1, items.iter().map(|item| item.0.into())));
    }
    if let Some(property) = clause.recipes {
        op.set(property, Attr::array(items.iter().filter_map(|item| item.1)));
    }
    if let Some(property) = clause.maps {
        op.set(property, Attr::dense_array(64, items.iter().map(|item| item.2)));
    }
    if clause.keyword == "private" && input.eat("private_barrier") {
        op.set("private_needs_barrier", Attr::unit());
    }
    Ok(())
}

/// `[map_idx=2]`; without it, -1.
fn read_map_index(input: &mut Reader) -> Result<i64> {
    if !input.eat("[") {
        return Ok(-1);
    }
    input.expect("map_idx")?;
    input.expect("=")?;
    let index = input.integer()?;
    input.expect("]").map(|()| index)
}

fn print_clause_region(out: &mut Printer, op: OpRef, names: Arguments) {
    if !are_arguments_implied(op) {
        return out.decline();
    }
    for clause in clauses(names).filter(|clause| op.value(clause.group).is_some()) {
        print_clause(out, op, &clause);
    }
    print_body(out, op);
}

/// The custom form has no place for further arguments, nor for their own types.
fn are_arguments_implied(op: OpRef) -> bool {
    let agree = |(group, arguments)| op.ir.types(arguments).zip(op.types(group)).all(|(a, b)| a == b);
    op.body_arguments().len() == clause_arguments::count(op)
        && (op.body_arguments().is_empty() || clause_arguments::all(op).all(agree))
}

fn print_clause(out: &mut Printer, op: OpRef, clause: &Clause) {
    let (values, arguments) = (op.values(clause.group), clause_arguments(op, clause.group));
    let recipes = clause.recipes.map(|property| op.attr(property).and_then(Attr::as_array).unwrap_or_default());
    if recipes.is_some_and(|recipes| recipes.len() != values.len()) {
        return out.decline();
    }
    let numbers = |property: Option<&str>| property.and_then(|name| op.attr(name)?.as_ints()).unwrap_or_default();
    let (by_reference, maps) = (numbers(clause.by_reference), numbers(clause.maps));
    out.text(clause.keyword);
    out.text("(");
    if let Some(modifier) = case(op, "reduction_mod").filter(|_| clause.keyword == "reduction") {
        write!(out, "mod: {modifier}, ");
    }
    out.separated(values.iter().zip(arguments).enumerate(), |out, (index, (&value, &argument))| {
        out.text(if by_reference.get(index) == Some(&1) { "byref " } else { "" });
        if let Some(recipes) = recipes {
            out.attr(recipes[index]);
            out.text(" ");
        }
        out.value(value);
        out.text(" -> ");
        out.value(argument);
        maps.get(index).filter(|&&map| map != -1).into_iter().for_each(|map| write!(out, " [map_idx={map}]"));
    });
    out.text(" : ");
    out.value_types(values);
    let has_barrier = clause.keyword == "private" && op.has_attr("private_needs_barrier");
    out.text(if has_barrier { ") private_barrier " } else { ") " });
}

fn print_body(out: &mut Printer, op: OpRef) {
    op.regions().iter().for_each(|&region| out.region(region, RegionStyle::BODY));
}

/// ` (%i) : type = (%a) to (%b) inclusive step (%c) collapse(2) tiles(4, 4) {body}`.
pub const LOOP_NEST: Directive = Directive { read: read_loop_nest, print: print_loop_nest };

fn read_loop_nest(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.arguments = input.list("()", |input| input.argument_of(Type::none()))?;
    let ty = input.colon_type()?;
    op.arguments.iter_mut().for_each(|counter| counter.ty = ty);
    for (word, group) in [("=", "loop_lower_bounds"), ("to", "loop_upper_bounds"), ("step", "loop_steps")] {
        if word == "step" && input.eat("inclusive") {
            op.set("loop_inclusive", Attr::unit());
        }
        input.expect(word)?;
        let (start, bounds) = (input.offset(), input.list("()", Reader::value)?);
        if bounds.len() != op.arguments.len() {
            return Err(input.error_at(start, format!("expected {} operands", op.arguments.len())));
        }
        bounds.into_iter().for_each(|bound| op.add_operand(group, bound, ty));
    }
    if input.eat("collapse") {
        input.expect("(")?;
        Some(input.integer()?)
            .filter(|&loops| loops > 1)
            .into_iter()
            .for_each(|loops| op.set("collapse_num_loops", Attr::i64(loops)));
        input.expect(")")?;
    }
    if input.eat("tiles") {
        op.set("tile_sizes", Attr::dense_array(64, input.list("()", Reader::integer)?));
    }
    input.op_region(op, "region")?;
    input.attrs(op)
}

fn print_loop_nest(out: &mut Printer, op: OpRef, _: Arguments) {
    // LLVM's form drops these. Inside an op that LLVM cannot spell there is no text to match, so they are kept.
    let is_lossy = !op.discardable().is_empty() || op.attr("collapse_num_loops").and_then(Attr::as_int) == Some(1);
    if is_lossy && op.ancestors().any(|outer| outer.is("omp.target") && !are_arguments_implied(outer)) {
        return out.decline();
    }
    out.text(" (");
    out.values(op.body_arguments());
    out.text(") : ");
    out.types(op.ty("loop_steps"));
    let step = if op.has_attr("loop_inclusive") { ") inclusive step (" } else { ") step (" };
    for (text, group) in [(" = (", "loop_lower_bounds"), (") to (", "loop_upper_bounds"), (step, "loop_steps")] {
        out.text(text);
        out.values(op.values(group));
    }
    out.text(") ");
    op.int("collapse_num_loops")
        .filter(|&loops| loops > 1)
        .into_iter()
        .for_each(|loops| write!(out, "collapse({loops}) "));
    if let Some(sizes) = op.attr("tile_sizes").and_then(Attr::as_ints) {
        out.text("tiles");
        out.list("()", sizes, Printer::integer);
        out.text(" ");
    }
    print_body(out, op);
}

/// `%i : type in range(%count) {body}`.
pub const CANONICAL_RANGE: Directive = Directive {
    read: |input, op, _| {
        let counter = input.argument()?;
        ["in", "range", "("].into_iter().try_for_each(|token| input.expect(token))?;
        op.add_operand("tripCount", input.value()?, counter.ty);
        input.expect(")")?;
        op.arguments.push(counter);
        input.op_region(op, "region").map(drop)
    },
    print: |out, op, _| {
        if op.body().is_none() {
            out.decline();
        }
        out.typed_values(op.body_arguments());
        out.text(" in range(");
        out.values(op.values("tripCount"));
        out.text(") ");
        print_body(out, op);
    },
};

/// An optional `-> ()`, which does not print.
pub const NO_GENERATEES: Directive = Directive {
    read: |input, _, _| if input.eat("->") { input.expect("(").and_then(|()| input.expect(")")) } else { Ok(()) },
    print: |_, _, _| {},
};

//! Maps applied to values, and the custom forms of affine loops and DMA.

use rustc_hash::FxHashMap;

use super::dma::take_access;
use crate::data::{AffineExpr, AffineKind, AffineMap, Attr, AttrKind, Elements, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::dialects::common::region_syntax;
use crate::dialects::memref::atomic_kind_name;
use crate::dialects::memref::syntax::{read_dma_types, read_stride};
use crate::ir::{OpRef, Value};
use crate::schema;
use crate::syntax::hooks::Directive;
use crate::syntax::{AffineOperands, Draft, Printer, Reader, Use};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `$applied(map, operands)`: `#map(%dims)[%symbols]`, for a map or a set.
pub const APPLIED: Directive = Directive {
    read: |input, op, names| {
        let map = input.attribute()?;
        let complaint = match (op.def.mnemonic(), read_inputs(input, op, map, names)?) {
            ("apply", Some(_)) => "dimension or symbol index mismatch".into(),
            ("if", Some(kind)) => format!("{kind} operand count and integer set {kind} count must match"),
            _ => return Ok(()),
        };
        Err(input.error_at(op.start, complaint))
    },
    print: |out, op, names| print_applied(out, op, names[0], names[1]),
};

fn variable_counts(map: Attr) -> Option<(usize, usize)> {
    match map.kind() {
        AttrKind::AffineMap(map) => Some((map.dims as usize, map.symbols as usize)),
        AttrKind::IntegerSet(set) => Some((set.dims as usize, set.symbols as usize)),
        _ => None,
    }
}

/// `(%dims)[%symbols]`, into the property and the group that `names` gives. Says which kind is miscounted, if one is.
fn read_inputs(input: &mut Reader, op: &mut Draft, map: Attr, names: &[&str]) -> Result<Option<&'static str>> {
    let counts = variable_counts(map).ok_or_else(|| input.error("invalid kind of attribute specified"))?;
    let (dims, symbols) = (input.list("()", Reader::value)?, input.optional_list("[]", Reader::value)?);
    let miscounted = if dims.len() != counts.0 { Some("dim") } else { (symbols.len() != counts.1).then_some("symbol") };
    op.set(names[0], map);
    dims.into_iter().chain(symbols).for_each(|value| op.add_operand(names[1], value, Type::index()));
    Ok(miscounted)
}

fn print_applied(out: &mut Printer, op: OpRef, property: &str, group: &str) {
    let Some((map, (dims, _))) = op.attr(property).and_then(|map| Some((map, variable_counts(map)?))) else { return };
    let (dims, symbols) = op.values(group).split_at_checked(dims).unwrap_or_default();
    out.attr(map);
    out.list("()", dims.iter().copied(), Printer::value);
    if !symbols.is_empty() {
        out.list("[]", symbols.iter().copied(), Printer::value);
    }
}

/// `$subscripts(map, indices)`: `[%i + 1, symbol(%n)]`
pub const SUBSCRIPTS: Directive = Directive {
    read: |input, op, names| read_subscripts(input, op, names[0]).map(|indices| op.add_operands(names[1], indices)),
    print: |out, op, names| print_subscripts(out, op.map_of(names[0]), op.values(names[1])),
};

fn read_subscripts(input: &mut Reader, op: &mut Draft, attribute: &str) -> Result<Vec<Use>> {
    if !input.at("[") {
        return Err(input.expected("'[' in affine map"));
    }
    let (map, indices) = input.affine_map_of_values("[]")?;
    op.set(attribute, Attr::new(AttrKind::AffineMap(map)));
    Ok(indices)
}

fn print_subscripts(out: &mut Printer, map: &AffineMap, indices: &[Value]) {
    out.text("[");
    out.affine_map_of_values(map, indices);
    out.text("]");
}

/// `$basis(dynamic, static)`: `(%n, 4)`
pub const BASIS: Directive = Directive {
    read: |input, op, names| {
        let (values, entries) = input.mixed_list("()")?;
        op.add_operands(names[0], values);
        op.set(names[1], Attr::dense_array(64, entries));
        Ok(())
    },
    print: |out, op, names| out.mixed_list("()", op.values(names[0]), &op.ints_of(names[1])),
};

/// ` disjoint`, or nothing. The generic form shows a unit attribute for the one, and `false` for the other.
pub const DISJOINT: Directive = Directive {
    read: |input, op, _| {
        if input.eat("disjoint") {
            op.set("disjoint", Attr::unit());
        }
        Ok(())
    },
    print: |out, op, _| {
        if op.int("disjoint") != Some(0) {
            out.text(" disjoint");
        }
    },
};

/// One side of a loop's range.
struct Bound {
    side: &'static str,
    /// The word that picks among several expressions.
    extreme: &'static str,
    /// The map and the operands of a `for`.
    sequential: [&'static str; 2],
    /// The map of a `parallel`, and how many of its results each loop takes.
    parallel: [&'static str; 2],
}

const LOWER: Bound = Bound {
    side: "lower",
    extreme: "max",
    sequential: ["lowerBoundMap", "lowerBoundOperands"],
    parallel: ["lowerBoundsMap", "lowerBoundsGroups"],
};

const UPPER: Bound = Bound {
    side: "upper",
    extreme: "min",
    sequential: ["upperBoundMap", "upperBoundOperands"],
    parallel: ["upperBoundsMap", "upperBoundsGroups"],
};

/// `%i = bound to bound [step 2] [iter_args(...) -> (types)] { ... }`
pub const FOR: Directive = Directive {
    read: |input, op, _| {
        op.arguments.push(input.argument_of(Type::index())?);
        input.expect("=")?;
        read_bound(input, op, &LOWER)?;
        if !input.eat("to") {
            return Err(input.error("expected 'to' between bounds"));
        }
        read_bound(input, op, &UPPER)?;
        input.resolve_early(op, Type::index())?;
        let step = if input.eat("step") { read_step(input)? } else { Attr::index(1) };
        op.set("step", step);
        region_syntax::read_carried(
            input,
            op,
            "inits",
            "mismatch between the number of loop-carried values and results",
        )?;
        input.op_region(op, "region")?;
        input.attrs(op)
    },
    print: |out, op, _| {
        out.text(" ");
        if let Some(&variable) = op.body_arguments().first() {
            out.value(variable);
            out.argument_location(op.ir.value_location(variable));
        }
        out.text(" = ");
        print_bound(out, op, &LOWER);
        out.text(" to ");
        print_bound(out, op, &UPPER);
        if let Some(step) = op.int("step").filter(|&step| step != 1) {
            write!(out, " step {step}");
        }
        region_syntax::print_assignments(out, op, " iter_args", "inits");
        region_syntax::print_yields(out, op);
        out.text(" ");
        region_syntax::print_body(out, op, "region");
        out.attrs(op, &["lowerBoundMap", "upperBoundMap", "step"]);
    },
};

/// A constant, a value, or a map with its operands.
fn read_bound(input: &mut Reader, op: &mut Draft, bound: &Bound) -> Result<()> {
    let [property, group] = bound.sequential;
    let (has_extreme, start) = (input.eat(bound.extreme), input.offset());
    let single =
        |symbols, result| Attr::new(AttrKind::AffineMap(AffineMap { dims: 0, symbols, results: vec![result] }));
    if input.at_value() {
        op.add_operands(group, [input.value()?]);
        op.set(property, single(1, AffineExpr::symbol(0)));
        return if input.at(",") {
            Err(input.error_at(op.start, "expected only one loop bound operand"))
        } else {
            Ok(())
        };
    }
    let written = input.attribute_of(Some(Type::index()))?;
    if let Some(constant) = written.as_int() {
        op.set(property, single(0, AffineExpr::constant(constant)));
        return Ok(());
    }
    let map = written.as_affine_map();
    let map =
        map.ok_or_else(|| input.error_at(op.start, "expected valid affine map representation for loop bounds"))?;
    if let Some(kind) = read_inputs(input, op, written, &bound.sequential)? {
        return Err(input.error_at(op.start, format!("{kind} operand count and affine map {kind} count must match")));
    }
    if map.results.len() > 1 && !has_extreme {
        let Bound { side, extreme, .. } = bound;
        return Err(input.error_at(
            start,
            format!("{side} loop bound affine map with multiple results requires '{extreme}' prefix"),
        ));
    }
    Ok(())
}

fn read_step(input: &mut Reader) -> Result<Attr> {
    let (start, step) = (input.offset(), input.attribute_of(Some(Type::index()))?);
    match step.as_int() {
        Some(0..) => Ok(step),
        Some(_) => Err(input.error_at(start, "expected step to be representable as a positive signed integer")),
        None => Err(input.error_at(start, "invalid kind of attribute specified")),
    }
}

fn print_bound(out: &mut Printer, op: OpRef, bound: &Bound) {
    let [property, group] = bound.sequential;
    let map = op.map_of(property);
    match (map.dims, map.symbols, map.results.first().filter(|_| map.results.len() == 1).map(|only| only.kind())) {
        (0, 0, Some(AffineKind::Constant(value))) => out.integer(value),
        (0, 1, Some(AffineKind::Symbol(_))) => out.values(op.values(group)),
        (.., only) => {
            if only.is_none() {
                write!(out, "{} ", bound.extreme);
            }
            print_applied(out, op, property, group);
        }
    }
}

/// `(%i, ...) = (bounds) to (bounds) [step (1, ...)] [reduce ("addf", ...)] [-> (types)] { ... }`
pub const PARALLEL: Directive = Directive {
    read: |input, op, _| {
        op.arguments = region_syntax::read_induction_variables(input)?;
        input.expect("=")?;
        read_bounds(input, op, &LOWER)?;
        input.expect("to")?;
        read_bounds(input, op, &UPPER)?;
        let steps = match input.eat("step") {
            true => input.affine_map_of_values("()")?.0.results.into_iter().map(AffineExpr::as_constant).collect(),
            false => Some(vec![1; op.arguments.len()]),
        };
        let steps = steps.ok_or_else(|| input.error_at(op.start, "steps must be constant integers"))?;
        op.set("steps", Attr::array(steps.into_iter().map(Attr::i64)));
        let reductions = if input.eat("reduce") { input.list("()", read_reduction)? } else { Vec::new() };
        op.set("reductions", Attr::array(reductions));
        op.add_types("results", input.optional_arrow_types()?);
        input.op_region(op, "region")?;
        input.attrs(op)
    },
    print: |out, op, _| {
        region_syntax::print_parenthesized(out, " ", op.body_arguments());
        let lower_inputs = op.map_of("lowerBoundsMap").inputs();
        let (lower, upper) = op.operands().split_at_checked(lower_inputs).unwrap_or_default();
        out.text(" = ");
        print_bounds(out, op, &LOWER, lower);
        out.text(" to ");
        print_bounds(out, op, &UPPER, upper);
        let steps = op.ints_of("steps");
        if steps.iter().any(|&step| step != 1) {
            out.text(" step ");
            out.list("()", steps, Printer::integer);
        }
        if !op.results().is_empty() {
            out.text(" reduce ");
            out.list("()", op.ints_of("reductions"), |out, kind| out.string(atomic_kind_name(kind).into()));
        }
        region_syntax::print_yields(out, op);
        out.text(" ");
        region_syntax::print_body(out, op, "region");
        out.attrs(op, &[LOWER.parallel, UPPER.parallel, ["steps", "reductions"]].concat());
    },
};

fn read_reduction(input: &mut Reader) -> Result<Attr> {
    let (start, name) = (input.offset(), input.string()?);
    let kind = schema::enumeration("memref.AtomicKind").and_then(|kinds| Some(kinds.attr(kinds.value(&name)?)));
    kind.ok_or_else(|| input.error_at(start, format!("invalid reduction value: \"{name}\"")))
}

/// The values of one kind, dims or symbols, that several bounds share.
#[derive(Default)]
struct Shared {
    values: Vec<Use>,
    positions: FxHashMap<(crate::syntax::NameKey, u32), u32>,
}

impl Shared {
    fn variables(&mut self, values: Vec<Use>, variable: fn(u32) -> AffineExpr) -> Vec<AffineExpr> {
        let position = |value: Use| {
            *self.positions.entry(value.key()).or_insert_with(|| {
                self.values.push(value);
                self.values.len() as u32 - 1
            })
        };
        values.into_iter().map(position).map(variable).collect()
    }
}

/// `(expression, max(expression, ...), ...)`. Each entry is read alone, since a value may be a dim in one and a symbol
/// in another.
fn read_bounds(input: &mut Reader, op: &mut Draft, bound: &Bound) -> Result<()> {
    let (mut all_dims, mut all_symbols, mut results) = (Shared::default(), Shared::default(), Vec::new());
    let sizes = input.list("()", |input| {
        let mut operands = AffineOperands::default();
        let group = match input.eat(bound.extreme) {
            true => input.list("()", |input| input.affine_expr(&mut operands))?,
            false => vec![input.affine_expr(&mut operands)?],
        };
        let dims = all_dims.variables(operands.dims, AffineExpr::dim);
        let symbols = all_symbols.variables(operands.symbols, AffineExpr::symbol);
        results.extend(group.iter().map(|&expression| substituted(expression, &dims, &symbols)));
        Ok(group.len() as i64)
    })?;
    let map = AffineMap { dims: all_dims.values.len() as u32, symbols: all_symbols.values.len() as u32, results };
    let (ty, int) = (Type::tensor(&[sizes.len() as i64], Type::int(32)), Type::int(32));
    op.set(bound.parallel[0], Attr::new(AttrKind::AffineMap(map)));
    op.set(bound.parallel[1], Attr::dense(ty, Elements::from_ints(int, sizes)));
    op.add_operands("mapOperands", all_dims.values.into_iter().chain(all_symbols.values));
    Ok(())
}

fn substituted(expression: AffineExpr, dims: &[AffineExpr], symbols: &[AffineExpr]) -> AffineExpr {
    match expression.kind() {
        AffineKind::Dim(at) => dims[at as usize],
        AffineKind::Symbol(at) => symbols[at as usize],
        AffineKind::Constant(_) => expression,
        AffineKind::Binary(op, lhs, rhs) => {
            deeper(|| AffineExpr::binary(op, substituted(lhs, dims, symbols), substituted(rhs, dims, symbols)))
        }
    }
}

fn print_bounds(out: &mut Printer, op: OpRef, bound: &Bound, operands: &[Value]) {
    let map = op.map_of(bound.parallel[0]);
    let (dims, symbols) = operands.split_at_checked(map.dims as usize).unwrap_or_default();
    let mut rest = map.results.as_slice();
    out.list("()", op.ints_of(bound.parallel[1]), |out, size| {
        match rest.split_off(..size as usize).unwrap_or_default() {
            &[only] => out.affine_expr(only, dims, symbols),
            group => {
                out.text(bound.extreme);
                out.list("()", group, |out, &expression| out.affine_expr(expression, dims, symbols));
            }
        }
    });
}

const DMA_MAPS: [&str; 3] = ["src_map", "dst_map", "tag_map"];

/// `%source[...], %destination[...], %tag[...], %count [, %stride, %per_stride] : types of the three memrefs`
pub const DMA_START: Directive = Directive {
    read: |input, op, _| {
        let mut parts = read_dma(input, op, &DMA_MAPS)?;
        parts[2].1.extend(read_stride(input, op)?);
        read_dma_types(input, op, &parts, "expected three types")
    },
    print: |out, op, _| print_dma(out, op, &DMA_MAPS),
};

/// `%tag[...], %count : type`
pub const DMA_WAIT: Directive = Directive {
    read: |input, op, _| {
        let parts = read_dma(input, op, &["tag_map"])?;
        read_dma_types(input, op, &parts, "expected one type")
    },
    print: |out, op, _| print_dma(out, op, &["tag_map"]),
};

/// A memref with its subscripts for each map, and the count, which joins the last one's operands.
fn read_dma(input: &mut Reader, op: &mut Draft, maps: &[&str]) -> Result<Vec<(Use, Vec<Use>)>> {
    let mut parts = Vec::new();
    for map in maps {
        parts.push((input.value()?, read_subscripts(input, op, map)?));
        input.expect(",")?;
    }
    parts[maps.len() - 1].1.push(input.value()?);
    Ok(parts)
}

fn print_dma(out: &mut Printer, op: OpRef, maps: &[&str]) {
    let (mut rest, mut memrefs) = (op.operands(), Vec::new());
    out.text(" ");
    for map in maps {
        let Some((memref, indices)) = take_access(op, map, &mut rest) else { return out.decline() };
        memrefs.push(memref);
        out.value(memref);
        print_subscripts(out, op.map_of(map), indices);
        out.text(", ");
    }
    out.implied_type(rest, Type::index());
    out.values(rest);
    out.text(" : ");
    out.value_types(&memrefs);
}

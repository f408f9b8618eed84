//! The custom forms of `map`, `reduce`, `transpose` and `broadcast`, whose results follow from their outputs.

use super::body::Formula;
use super::structured::element_of;
use super::syntax::{print_operands, read_operands};
use crate::data::{Attr, Name, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::Required;
use crate::ir::{Build, Cursor, OpParts, OpRef, Region, Value};
use crate::schema::{self, Def};
use crate::syntax::hooks::Directive;
use crate::syntax::{Draft, Printer, Reader, RegionStyle};

type Result<T> = std::result::Result<T, Diagnostic>;

/// `[{ op }] ins(...) outs(...) [{...}] [(arguments) { ... }]`
pub const MAP: Directive =
    Directive { read: |input, op, _| read_with_body(input, op), print: |out, op, _| print_with_body(out, op) };

/// As `MAP`, with `dimensions = [...]` after the operands.
pub const REDUCE: Directive = MAP;

/// `ins(...) outs(...) permutation = [...] [{...}]`, or the same with `dimensions`.
pub const MOVE: Directive = Directive {
    read: |input, op, _| {
        let elements = read_head(input, op)?;
        if elements.len() != 2 {
            return Err(input.error_at(op.start, format!("expected 2 operands, but found {}", elements.len())));
        }
        let body =
            Formula { text: "a", own_function: "", is_unsigned: false }.build(&mut input.ir, &elements, op.location());
        op.add_region("region", body.map_err(|cause| input.error_at(op.start, cause))?);
        Ok(())
    },
    print: |out, op, _| print_head(out, op),
};

/// The property that lists dimensions, if the op has one.
fn list_of(def: &Def) -> Option<&'static str> {
    ["dimensions", "permutation"].into_iter().find(|name| def.field(name).is_some())
}

/// From the operands to the attributes. Gives the element types of the operands.
fn read_head(input: &mut Reader, op: &mut Draft) -> Result<Vec<Type>> {
    let types = read_operands(input, op)?;
    op.add_types("results", op.types_of("outputs").into_iter().filter(|ty| ty.is_tensor()));
    if let Some(name) = list_of(op.def) {
        input.expect(name)?;
        input.expect("=")?;
        op.set(name, Attr::dense_array(64, input.list("[]", Reader::integer)?));
    }
    input.attrs(op)?;
    Ok(types.into_iter().map(element_of).collect())
}

fn print_head(out: &mut Printer, op: OpRef) {
    print_operands(out, op);
    let list = list_of(op.def());
    if let Some(name) = list {
        write!(out, " {name} = ");
        out.list("[]", op.ints_of(name), |out, entry| out.integer(entry));
        out.text(" ");
    }
    out.attrs(op, list.as_slice());
}

fn read_with_body(input: &mut Reader, op: &mut Draft) -> Result<()> {
    let mut payload = None;
    if input.eat("{") {
        let name = input.keyword()?;
        let def = schema::op(name).unwrap_or_else(|| schema::unregistered_op(Name::new(name)));
        payload = Some((def, input.optional_dictionary()?));
        input.expect("}")?;
    }
    let elements = read_head(input, op)?;
    let body = match payload {
        Some((def, attrs)) => body_of_one_op(input, op, def, &attrs, &elements),
        None => {
            let arguments = input.optional_list("()", |input| Ok(input.argument_with_attrs()?.0))?;
            input.region(&arguments)?
        }
    };
    op.add_region(op.def.regions[0].name, body);
    Ok(())
}

fn print_with_body(out: &mut Printer, op: OpRef) {
    if let Some(payload) = only_op_in(op) {
        let is_usual = |attr: &&NamedAttr| attr.name == "fastmath" && attr.value.unwrapped().as_int() == Some(0);
        write!(out, " {{ {}", payload.name());
        out.sorted_dictionary(" ", payload.attrs().iter().filter(|attr| !is_usual(attr)));
        out.text(" }");
        return print_head(out, op);
    }
    print_head(out, op);
    out.indent_by(2);
    out.newline();
    out.list("()", op.body_arguments(), |out, &argument| out.argument(argument));
    out.text(" ");
    out.region(op.regions()[0], RegionStyle::BODY);
    out.indent_by(-2);
}

/// What the op in braces takes: in a reduction the output's element and then the others, in a `map` only the others.
fn payload_operands(owner: &Def, arguments: &[Value]) -> Vec<Value> {
    let Some((&output, others)) = arguments.split_last() else { return Vec::new() };
    list_of(owner).map(|_| output).into_iter().chain(others.iter().copied()).collect()
}

fn body_of_one_op(input: &mut Reader, owner: &Draft, def: &'static Def, attrs: &[NamedAttr], types: &[Type]) -> Region {
    let (ir, location) = (&mut input.ir, owner.location());
    let region = ir.new_region();
    let block = ir.add_block(region, types, location);
    let (mut properties, discardable): (Vec<_>, Vec<_>) =
        attrs.iter().partition(|attr| def.field_named(attr.name).is_some());
    def.fill_defaults(&mut properties);
    let payload = ir.create(&OpParts {
        def,
        location,
        operands: &payload_operands(owner.def, ir.arguments(block)),
        result_types: &types[types.len().saturating_sub(1)..],
        properties: &properties,
        discardable: &discardable,
        regions: &[],
        successors: &[],
    });
    ir.append(block, payload);
    let exit = Build::new("linalg.yield").operands_at(0, ir.op(payload).results().iter().copied());
    Cursor::at_end(block, location).build(ir, exit);
    region
}

/// The op that makes up the body, if its name and attributes say all there is to say.
fn only_op_in(owner: OpRef<'_>) -> Option<OpRef<'_>> {
    let payload = owner.ir.first_op(owner.body()?)?;
    let exit = payload.next().filter(|exit| exit.next().is_none() && exit.discardable().is_empty())?;
    let is_plain_name = payload.name().starts_with(|first: char| first.is_ascii_alphabetic())
        && payload.name().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    let is_spelled =
        is_plain_name && !payload.has_regions() && (payload.def().registered || payload.properties().is_empty());
    let is_wired = !payload.operands().is_empty()
        && payload.operands() == payload_operands(owner.def(), owner.body_arguments())
        && payload.results().len() == 1
        && exit.operands() == payload.results();
    (is_spelled && is_wired).then_some(payload)
}

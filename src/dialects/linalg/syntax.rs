//! The custom forms of `linalg.generic` and of the named ops.

use super::body::Formula;
use super::notation::{self, Maps, maps_in, projection};
use super::structured::{element_of, indexed_shape};
use crate::data::{Attr, AttrKind, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::{self, Def};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Names, Printer, Reader, RegionStyle};

type Result<T> = std::result::Result<T, Diagnostic>;

const GROUPS: [(&str, &str); 2] = [("ins", "inputs"), ("outs", "outputs")];
const MAPS: &str = "indexing_maps";
const ITERATORS: &str = "iterator_types";
/// LLVM keeps a named op's maps here, and its generic form shows them. Nothing in this program reads them.
const REMEMBERED_MAPS: &str = "linalg.memoized_indexing_maps";

/// `{indexing_maps = ..., iterator_types = ["parallel", ...]} ins(...) outs(...) [attrs = {...}] { ... } [-> types]`
pub const GENERIC: Directive = Directive { read: read_generic, print: print_generic };

/// `[kind=...] [indexing_maps = [...]] [{...}] ins(...) outs(...) [-> types]`
pub const NAMED: Directive = Directive { read: read_named, print: print_named };

fn read_generic(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<()> {
    let (start, traits) = (input.offset(), input.attribute()?.as_dictionary());
    op.add_attrs(traits.ok_or_else(|| input.error_at(start, "invalid kind of attribute specified"))?.iter().copied());
    let iterators = op.attr(ITERATORS).and_then(Attr::as_array);
    let iterators = iterators.ok_or_else(|| input.error_at(start, "expected \"iterator_types\" array attribute"))?;
    let iterator = |&written: &Attr| match written.as_string().map(|name| name.as_str()) {
        Some("parallel" | "reduction") => Ok(schema::make_attr("linalg.iterator_type", &[("value", written)])),
        Some(other) => Err(input.error_at(start, format!("unexpected iterator_type ({other})"))),
        None => Ok(written),
    };
    op.set(ITERATORS, Attr::array(iterators.iter().map(iterator).collect::<Result<Vec<_>>>()?));
    read_operands(input, op)?;
    if input.eat("attrs") {
        input.expect("=")?;
        input.attrs(op)?;
    }
    op.add_region("region", input.region(&[])?);
    op.add_types("results", input.optional_arrow_types()?);
    Ok(())
}

fn print_generic(out: &mut Printer, op: OpRef, _: Arguments) {
    let word = |kind: &Attr| Attr::string(if kind.unwrapped().as_int() == Some(0) { "parallel" } else { "reduction" });
    let spelled = |&attr: &NamedAttr| match attr.value.as_array().filter(|_| attr.name == ITERATORS) {
        Some(iterators) => NamedAttr { value: Attr::array(iterators.iter().map(word)), ..attr },
        None => attr,
    };
    let traits = op.properties().iter().filter(|attr| attr.name != "operandSegmentSizes");
    out.text(" ");
    out.dictionary(&traits.map(spelled).collect::<Vec<_>>());
    print_operands(out, op);
    out.sorted_dictionary(" attrs =  ", op.discardable());
    out.text(" ");
    out.region(op.regions()[0], RegionStyle::WITH_ARGUMENTS);
    out.optional_arrow_types(op.result_types());
}

fn read_named(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<()> {
    if op.def.field("kind").is_some() {
        input.expect("kind")?;
        input.expect("=")?;
        let kind = Some(input.attribute()?).filter(|kind| kind.is("linalg.elementwise_kind"));
        op.set("kind", kind.ok_or_else(|| input.error_at(op.start, "expected ElementwiseKind attribute"))?);
    }
    let takes_maps = op.def.field(MAPS).is_some();
    if takes_maps && input.eat(MAPS) {
        input.expect("=")?;
        op.set(MAPS, input.attribute()?);
    }
    let types = read_operands(input, op)?;
    input.attrs(op)?;
    op.add_types("results", input.optional_arrow_types()?);

    let tagged = notation::maps_of(op.def, &|name| op.def.field(name).and_then(|_| op.attr(name)));
    let formula = formula_of(op).ok_or_else(|| input.error_at(op.start, "has no 'body' in its table"))?;
    let (wanted, given) = (tagged.as_ref().map_or(formula.input_count() + 1, Vec::len), types.len());
    if wanted != given {
        let text = format!("ods-gen generated region expects {wanted} args, got {given}");
        return Err(input.error(format!("[parseNamedStructuredOpRegion] {text}")));
    }
    let elements: Vec<Type> = types.iter().copied().map(element_of).collect();
    let body = formula.build(&mut input.ir, &elements, op.location());
    op.add_region("region", body.map_err(|cause| input.error_at(op.start, cause))?);

    if !takes_maps {
        tagged.into_iter().for_each(|maps| op.set(REMEMBERED_MAPS, attr_of(&maps)));
    } else if op.attr(MAPS).is_none() {
        let usual = usual_maps(op.def, &types);
        op.set(MAPS, attr_of(&usual.ok_or_else(|| input.error_at(op.start, "expected 'indexing_maps' attribute"))?));
    }
    Ok(())
}

fn print_named(out: &mut Printer, op: OpRef, _: Arguments) {
    let mut hidden = vec![REMEMBERED_MAPS];
    if let Some(kind) = op.def().field("kind").and_then(|_| op.attr("kind")) {
        out.text(" kind=");
        out.attr(kind);
        hidden.push("kind");
    }
    if let Some(maps) = op.def().field(MAPS).and_then(|_| op.attr(MAPS)) {
        if maps_in(maps) != usual_maps(op.def(), &op.operand_types().collect::<Vec<_>>()) {
            out.text(" indexing_maps = ");
            out.attr(maps);
        }
        hidden.push(MAPS);
    }
    out.attrs(op, &hidden);
    print_operands(out, op);
    out.optional_arrow_types(op.result_types());
}

fn formula_of(op: &Draft) -> Option<Formula> {
    let case_of = |name| op.def.field(name).and_then(|_| op.attr(name)?.unwrapped().as_int());
    if let Some(kind) = case_of("kind") {
        return Some(Formula::applying(schema::enumeration("linalg.ElementwiseKind")?.case(kind as u64)?));
    }
    let text = op.def.tag("body")?.as_string()?.as_str();
    Some(Formula { text, own_function: op.def.mnemonic(), is_unsigned: case_of("cast") == Some(1) })
}

/// The maps that the custom form of an op with the property `indexing_maps` leaves out.
fn usual_maps(def: &Def, operands: &[Type]) -> Option<Maps> {
    if def.field("kind").is_none() {
        return notation::maps_of(def, &|_| None);
    }
    let loops = indexed_shape(*operands.last()?).len();
    Some(vec![projection(loops, 0..loops); operands.len()])
}

fn attr_of(maps: &Maps) -> Attr {
    Attr::array(maps.iter().map(|&map| Attr::new(AttrKind::AffineMap(map.clone()))))
}

/// `[<{...}>] [{...}] [ins(values : types)] [outs(values : types)]`. Gives all the types.
pub fn read_operands(input: &mut Reader, op: &mut Draft) -> Result<Vec<Type>> {
    if input.eat("<") {
        input.attrs(op)?;
        input.expect(">")?;
    }
    // The body of an op without operands may come at once.
    if op.def.mnemonic() != "generic" || input.at("{") && input.looking_ahead(is_in_dictionary) {
        input.attrs(op)?;
    }
    let mut all = Vec::new();
    for (keyword, group) in GROUPS {
        if input.eat(keyword) {
            input.expect("(")?;
            let (start, values) = (input.offset(), input.values()?);
            input.expect(":")?;
            let types = input.types()?;
            if types.len() != values.len() {
                return Err(input.count_mismatch(start, values.len(), types.len()));
            }
            input.expect(")")?;
            values.into_iter().zip(&types).for_each(|(value, &ty)| op.add_operand(group, value, ty));
            all.extend(types);
        }
    }
    Ok(all)
}

/// For the first token after a `{`.
fn is_in_dictionary(input: &mut Reader) -> bool {
    input.at("}") || !input.at_value() && !input.at("linalg.yield") && matches!(input.peek_second(), "=" | "," | "}")
}

pub fn print_operands(out: &mut Printer, op: OpRef) {
    for ((keyword, _), values) in GROUPS.into_iter().zip(op.groups(0)).filter(|(_, values)| !values.is_empty()) {
        write!(out, " {keyword}(");
        out.values(values);
        out.text(" : ");
        out.value_types(values);
        out.text(")");
    }
}

pub fn name_arguments(op: OpRef, names: &mut Names) {
    let (output, result) = match op.def().mnemonic() {
        "map" => ("init", Some("mapped")),
        "reduce" => ("init", Some("reduced")),
        _ => ("out", None),
    };
    op.results().first().zip(result).into_iter().for_each(|(&first, name)| names.set(first, name));
    let input_count = op.groups(0).next().map_or(0, <[_]>::len);
    for (at, &argument) in op.body_arguments().iter().enumerate() {
        names.set(argument, if at < input_count { "in" } else { output });
    }
}

//! The custom forms of FIR's ops on data, and of its calls and globals.

use super::types::{self, FirType, Kind};
use super::{Coordinate, DYNAMIC_COORDINATE, coordinates};
use crate::data::{Attr, AttrKind, Elements, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::make_type;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, TokenKind, function};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// `, %a, %b`, or nothing. They are indices.
pub const EXTENTS: Directive = Directive {
    read: |input, op, names| {
        while input.eat(",") {
            op.add_operand(names[0], input.value()?, Type::index());
        }
        Ok(())
    },
    print: |out, op, names| {
        for &extent in op.values(names[0]) {
            if !op.ir.ty(extent).is_index() {
                out.decline();
            }
            out.text(", ");
            out.value(extent);
        }
    },
};

/// `@callee(%a)` or `%callee(%a)`.
pub const CALLEE_AND_ARGUMENTS: Directive = Directive {
    read: |input, op, _| {
        match input.at_value() {
            true => op.add_operands("args", [input.value()?]),
            false => op.set("callee", input.field(op.def, "callee")?),
        }
        input.expect("(")?;
        op.add_operands("args", input.values()?);
        input.expect(")")
    },
    print: |out, op, _| {
        match (op.attr("callee"), op.operands().first()) {
            (Some(callee), _) => out.attr(callee),
            (None, Some(&callee)) => out.value(callee),
            (None, None) => out.decline(),
        }
        out.list("()", call_arguments(op), |out, &argument| out.value(argument));
    },
};

fn call_arguments<'ir>(op: OpRef<'ir>) -> &'ir [crate::ir::Value] {
    op.operands().get(usize::from(!op.has_attr("callee"))..).unwrap_or_default()
}

/// `(i32 {attributes}) -> f32`, which is also the type of an indirect callee.
pub const CALL_TYPE: Directive = Directive { read: read_call_type, print: print_call_type };

fn read_call_type(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let start = input.offset();
    let (inputs, results) = if input.at("(") {
        let inputs = function::read_attributed_types(input, op, "arg_attrs")?;
        input.expect("->")?;
        (inputs, function::read_results(input, op)?)
    } else {
        let (inputs, results) =
            input.ty()?.signature().ok_or_else(|| input.error_at(start, "expected function type"))?;
        (inputs.to_vec(), results.to_vec())
    };
    if op.attr("callee").is_none() {
        op.add_types("args", [Type::function(inputs.as_slice(), results.as_slice())]);
    }
    op.add_types("args", inputs);
    op.add_types("values", results);
    Ok(())
}

fn print_call_type(out: &mut Printer, op: OpRef, _: Arguments) {
    let inputs = op.ir.types(call_arguments(op));
    // The type of an indirect callee is not written, but follows from the signature.
    let signature = || Type::function(inputs.clone().collect::<Vec<_>>(), op.result_types().collect::<Vec<_>>());
    if !op.has_attr("callee") && op.ty("args") != Some(signature()) {
        return out.decline();
    }
    if !op.has_attr("arg_attrs") && !op.has_attr("res_attrs") {
        return out.signature(inputs, op.result_types());
    }
    function::print_attributed_types(out, op, &inputs.collect::<Vec<_>>(), "arg_attrs");
    out.text(" -> ");
    function::print_results(out, op, &op.result_types().collect::<Vec<_>>());
}

/// ` %base, field, %index : (types) -> type`. A field's name is looked up in the record that the path has reached.
pub const COORDINATE_OF: Directive = Directive { read: read_coordinate_of, print: print_coordinate_of };

fn read_coordinate_of(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.add_operands("ref", [input.value()?]);
    let mut path = smallvec::SmallVec::<[Option<&str>; 4]>::new();
    while input.eat(",") {
        path.push(input.optional_keyword());
        if path.last() == Some(&None) {
            op.add_operands("coor", [input.value()?]);
        }
    }
    input.attrs(op)?;
    input.expect(":")?;
    let (inputs, results) = input.signature()?;
    let Some(&base) = inputs.first() else { return Err(input.count_mismatch(op.start, op.count_of("operands"), 0)) };
    op.add_types("operands", inputs);
    op.add_types("result", results);
    op.set("baseType", Attr::of_type(base));
    if path.iter().any(Option::is_some) {
        let indices = field_indices(base, &path).map_err(|complaint| input.error_at(op.start, complaint))?;
        op.set("field_indices", Attr::dense_array(32, indices));
    }
    Ok(())
}

fn field_indices(base: Type, path: &[Option<&str>]) -> std::result::Result<Vec<i64>, String> {
    let mut reached = types::scalar(base);
    let index = |step: &Option<&str>| {
        let Some(name) = step else { return Ok(DYNAMIC_COORDINATE) };
        if reached.fir() != Kind::Record {
            return Err("base must be a derived type when field name appears".to_owned());
        }
        let components = reached.components();
        let index = (components.position(name))
            .ok_or_else(|| format!("field '{name}' is not a component or subcomponent of the base type"))?;
        reached = components.get(index).map_or(reached, |component| types::scalar(component.ty));
        Ok(index as i64)
    };
    path.iter().map(index).collect()
}

fn print_coordinate_of(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(base) = op.value("ref") else { return };
    out.text(" ");
    out.value(base);
    let mut reached = types::scalar(op.ir.ty(base));
    for step in coordinates(op) {
        out.text(", ");
        match step {
            Coordinate::Value(value) => out.value(value),
            Coordinate::Field(index) => {
                let Some(component) = reached.components().get(index) else { return out.decline() };
                out.keyword(component.name.as_string().map_or("", |name| name.as_str()));
                reached = types::scalar(component.ty);
            }
        }
    }
    out.attrs(op, &["baseType", "field_indices"]);
    out.text(" : ");
    out.signature(op.operand_types(), op.result_types());
}

/// ` name, type`, then any `(%lengths : types)`.
pub const FIELD_NAME: Directive = Directive { read: read_field_name, print: print_field_name };

fn read_field_name(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.set("field_id", Attr::string(input.keyword()?));
    input.expect(",")?;
    let record = input.ty()?;
    if record.fir() != Kind::Record {
        return Err(input.error_at(op.start, "expected a derived type"));
    }
    op.set("on_type", Attr::of_type(record));
    if input.eat("(") {
        op.add_operands("typeparams", input.values()?);
        input.expect(":")?;
        op.add_types("typeparams", input.types()?);
        input.expect(")")?;
    }
    op.add_result("res", index_type(&op.def.name));
    Ok(())
}

fn index_type(op_name: &str) -> Type {
    make_type(if op_name == "fir.field_index" { "fir.field" } else { "fir.len" }, &[])
}

fn print_field_name(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some((name, record)) = op.string("field_id").zip(op.attr("on_type").and_then(Attr::as_type)) else { return };
    // LLVM prints lengths in a form that it does not read.
    if !op.operands().is_empty() || record.fir() != Kind::Record {
        return out.decline();
    }
    out.implied_type(op.results(), index_type(op.name()));
    out.text(" ");
    out.keyword(&name);
    out.text(", ");
    out.ty(record);
}

/// ` "oeq", %a, %b : type`. The predicate is a discardable attribute.
pub const CMPC: Directive = Directive { read: read_cmpc, print: print_cmpc };

const PREDICATES: [&str; 16] =
    ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"];

fn read_cmpc(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let name = input.attribute()?.as_string();
    let predicate = PREDICATES.iter().position(|&known| name.is_some_and(|name| name == known));
    let predicate =
        predicate.ok_or_else(|| input.error_at(op.start, "expected string comparison predicate attribute"))?;
    op.set("predicate", Attr::i64(predicate as i64));
    for group in ["lhs", "rhs"] {
        input.expect(",")?;
        op.add_operands(group, [input.value()?]);
    }
    input.attrs(op)?;
    op.add_types("lhs", [input.colon_type()?]);
    op.add_result("result", Type::int(1));
    Ok(())
}

fn print_cmpc(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(predicate) = op.int("predicate").and_then(|index| PREDICATES.get(index as usize)) else {
        return out.decline();
    };
    out.implied_type(op.results(), Type::int(1));
    write!(out, " \"{predicate}\", ");
    out.values(op.operands());
    out.attrs(op, &["predicate"]);
    out.text(" : ");
    out.types(op.ty("lhs"));
}

/// ` "text"(4) : type`, or a list of codes in place of the text. All three are discardable attributes.
pub const STRING_LIT: Directive = Directive { read: read_string_lit, print: print_string_lit };

fn read_string_lit(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let text = input.attribute()?;
    match text.kind() {
        AttrKind::String { .. } => op.set("value", text),
        AttrKind::Array(_) | AttrKind::Dense { .. } => op.set("xlist", text),
        _ => return Err(input.error("found an invalid constant")),
    }
    input.expect("(")?;
    let size = input.attribute()?;
    let length = size.as_int().ok_or_else(|| input.error("invalid kind of attribute specified"))?;
    op.set("size", size);
    input.expect(")")?;
    let start = input.offset();
    let kind = Some(input.colon_type()?).filter(|ty| ty.fir() == Kind::Char).and_then(|ty| ty.number("kind"));
    let kind = kind.ok_or_else(|| input.error_at(start, "must have character type"))?;
    op.add_result("result", types::character(kind, length));
    Ok(())
}

fn print_string_lit(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some((text, size)) = op.attr("value").or(op.attr("xlist")).zip(op.int("size")) else { return out.decline() };
    let is_literal = matches!(text.kind(), AttrKind::String { .. } | AttrKind::Array(_) | AttrKind::Dense { .. });

    let Some(kind) = op.ty("result").and_then(|ty| ty.number("kind")).filter(|_| is_literal) else {
        return out.decline();
    };
    out.implied_type(op.results(), types::character(kind, size));
    out.text(" ");
    out.attr(text);
    write!(out, "({size}) : ");
    out.types(op.result_types());
}

/// `from (0, 1) to (2, 3)`. The property holds each dimension's two bounds side by side.
pub const RANGE: Directive = Directive {
    read: |input, op, names| {
        let mut corner = |keyword| input.expect(keyword).and_then(|()| input.list("()", Reader::integer));
        let (first, last) = (corner("from")?, corner("to")?);
        let mut bounds: Vec<i64> = first.iter().zip(&last).flat_map(|(&first, &last)| [first, last]).collect();
        // An unpaired bound is kept for the verifier to report.
        bounds.extend(first.get(last.len()).or(last.get(first.len())));
        let ty = Type::tensor(&[bounds.len() as i64], Type::index());
        op.set(names[0], Attr::dense(ty, Elements::from_ints(Type::index(), bounds)));
        Ok(())
    },
    print: |out, op, names| {
        let bounds = op.attr(names[0]).and_then(Attr::as_ints).unwrap_or_default();
        for (side, keyword) in ["from ", " to "].into_iter().enumerate() {
            out.text(keyword);
            out.list("()", bounds.iter().skip(side).step_by(2), |out, &bound| out.integer(bound));
        }
    },
};

/// ` constraints  {a = 1 : ui64}`, or nothing.
pub const PACK_CONSTRAINTS: Directive = Directive {
    read: |input, op, _| if input.eat("constraints") { input.attrs(op) } else { Ok(()) },
    print: |out, op, names| {
        let limits: Vec<_> =
            names.iter().filter_map(|name| op.attrs().iter().find(|attr| attr.name == *name)).copied().collect();
        if !limits.is_empty() {
            out.text(" constraints  ");
            out.dictionary(&limits);
        }
    },
};

/// `read, data` or their opposites.
pub const PREFETCH_KIND: Directive = Directive {
    read: |input, op, _| {
        match input.keyword()? {
            "write" => op.set("rw", Attr::unit()),
            "read" => {}
            _ => return Err(input.error("Expected either read or write keyword")),
        }
        input.expect(",")?;
        match input.keyword()? {
            "data" => op.set("cacheType", Attr::unit()),
            "instruction" => {}
            _ => return Err(input.error("Expected either intruction or data keyword")),
        }
        Ok(())
    },
    print: |out, op, _| {
        out.text(if op.has_attr("rw") { "write" } else { "read" });
        out.text(if op.has_attr("cacheType") { ", data" } else { ", instruction" });
    },
};

const LINKAGES: [&str; 5] = ["common", "internal", "linkonce", "linkonce_odr", "weak"];

/// Any linkage, and `@name`.
pub const GLOBAL_NAME: Directive = Directive {
    read: |input, op, _| {
        if input.kind() == TokenKind::Identifier {
            if !LINKAGES.contains(&input.peek()) {
                return Err(input.error(format!("unknown linkage '{}'", input.peek())));
            }
            op.set("linkName", Attr::string(input.advance()));
        }
        let name = input.symbol_name()?;
        op.set("sym_name", Attr::string(name));
        op.set("symref", Attr::symbol(name));
        Ok(())
    },
    print: |out, op, _| {
        if let Some(linkage) = op.string("linkName") {
            if !LINKAGES.contains(&linkage.as_str()) {
                return out.decline();
            }
            out.text(&linkage);
            out.text(" ");
        }
        match op.symbol_name().filter(|&name| op.attr("symref") == Some(Attr::symbol(name))) {
            Some(name) => out.symbol_name(name),
            None => out.decline(),
        }
    },
};

/// A string, which may be written without its quotes.
pub const WORD_OR_STRING: Directive = Directive {
    read: |input, op, names| input.keyword_or_string().map(|word| op.set(names[0], Attr::string(word))),
    print: |out, op, names| op.string(names[0]).into_iter().for_each(|word| out.string(word)),
};

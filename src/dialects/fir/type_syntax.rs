//! The spellings of FIR's types and attributes that a format cannot give.

use rustc_hash::FxHashSet;

use super::types::{FirType, Members};
use crate::data::{Attr, DYNAMIC, FloatKind, Location, NamedAttr, Type, find};
use crate::diagnostic::Diagnostic;
use crate::schema;
use crate::syntax::hooks::{Arguments, FieldDirective, TypeSyntax};
use crate::syntax::{Draft, Printer, Reader};

/// `,?`, `,8`, or nothing for one character.
pub const CHARACTER_LENGTH: FieldDirective = FieldDirective {
    read: |input, ty, _| {
        let length = match input.eat(",") {
            true if input.eat("?") => DYNAMIC,
            true => input.integer()?,
            false => 1,
        };
        ty.set("len", Attr::i64(length));
        Ok(())
    },
    print: |out, fields, _| {
        if let Some(length) = find(fields, "len").and_then(Attr::as_int).filter(|&length| length != 1) {
            out.text(",");
            out.dimension(length);
        }
    },
};

/// `<2x?xf32>` or `<*:f32>`, with any layout map after a comma.
pub const ARRAY: FieldDirective = FieldDirective { read: read_array, print: print_array };

fn read_array(input: &mut Reader, ty: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    input.expect("<")?;
    let shape = if input.eat("*") { input.expect(":").map(|()| Vec::new()) } else { input.dimensions(true) }?;
    ty.set("shape", Attr::dense_array(64, shape));
    ty.set("element", Attr::of_type(input.ty()?));
    if input.eat(",") {
        ty.set("layout", input.attribute()?);
    }
    input.expect(">")
}

fn print_array(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    out.text("<");
    match find(fields, "shape").and_then(Attr::as_ints).unwrap_or_default().as_slice() {
        [] => out.text("*:"),
        shape => out.dimensions(shape, true),
    }
    out.types(find(fields, "element").and_then(Attr::as_type));
    if let Some(layout) = find(fields, "layout") {
        // A layout never prints through an alias.
        write!(out, ", {layout}");
    }
    out.text(">");
}

/// `<name(parameter:type, ...){component:type, ...}>`. Either list is optional, and `<{...}>` is packed.
pub const RECORD: TypeSyntax = TypeSyntax { read: read_record, print: print_record };

fn read_record(input: &mut Reader) -> Result<Type, Diagnostic> {
    let start = input.here();
    input.expect("<")?;
    let name = input.keyword()?;
    let record = input.record("fir.type", name.into());
    input.optional_record_body(record, |input| {
        let parameters = read_members(input, "(", ")", "expected LEN parameter list")?;
        let is_packed = input.eat("<");
        let components = read_members(input, "{", "}", "expected field type list")?;
        if is_packed {
            input.expect(">")?;
        }
        input.expect(">")?;
        if parameters.is_empty() && components.is_empty() {
            return Ok(false);
        }
        let body = Attr::array([Attr::bool(is_packed), Attr::array(parameters), Attr::array(components)]);
        define(record, start, body).map(|()| true)
    })?;
    Ok(record)
}

/// Names and types, alternating.
fn read_members(input: &mut Reader, open: &str, close: &str, complaint: &str) -> Result<Vec<Attr>, Diagnostic> {
    if !input.eat(open) {
        return Ok(Vec::new());
    }
    let members = input.separated(|input| Ok([Attr::string(input.keyword()?), Attr::of_type(input.colon_type()?)]));
    let members = members.map_err(|error| error.then(Diagnostic::error(input.here(), complaint)))?;
    input.expect(close).map(|()| members.into_flattened())
}

fn define(record: Type, location: Location, body: Attr) -> Result<(), Diagnostic> {
    const NEVER_HELD: [&str; 9] = [
        "fir.boxchar",
        "fir.shape",
        "fir.shapeshift",
        "fir.shift",
        "fir.slice",
        "fir.field",
        "fir.len",
        "fir.ref",
        "fir.tdesc",
    ];
    let Some(stored) = record.as_record().filter(|stored| stored.body() != Some(body)) else { return Ok(()) };
    let has_duplicate = |members: Members| {
        let mut names = FxHashSet::default();
        !members.iter().all(|member| names.insert(member.name))
    };
    let complaint = if !stored.define(body) {
        "cannot redefine record type members"
    } else if !record.parameters().iter().all(|parameter| parameter.ty.is_integer() || parameter.ty.is("fir.int")) {
        "LEN parameter must be integral type"
    } else if record.components().iter().any(|component| NEVER_HELD.iter().any(|entry| component.ty.is(entry))) {
        "field parameter has invalid type"
    } else if has_duplicate(record.parameters()) {
        "LEN parameter cannot have duplicate name"
    } else if has_duplicate(record.components()) {
        "field cannot have duplicate name"
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(location, complaint))
}

fn print_record(out: &mut Printer, ty: Type) {
    let Some(record) = ty.as_record() else { return };
    let is_packed = record.body().and_then(|body| body.as_array()?.first()?.as_bool()) == Some(true);
    out.text("<");
    out.text(&record.name);
    out.record_body(ty, |out| {
        print_members(out, ty.parameters(), "(", ")");
        if is_packed {
            print_members(out, ty.components(), "<{", "}>")
        } else {
            print_members(out, ty.components(), "{", "}")
        }
    });
    out.text(">");
}

fn print_members(out: &mut Printer, members: Members, open: &str, close: &str) {
    for (index, member) in members.iter().enumerate() {
        out.text(if index == 0 { open } else { "," });
        out.text(member.name.as_string().map_or("", |name| name.as_str()));
        out.text(":");
        out.ty(member.ty);
    }
    if !members.is_empty() {
        out.text(close);
    }
}

/// Any number of flags with commas between them.
pub const VARIABLE_FLAGS: FieldDirective = FieldDirective {
    read: |input, attr, _| {
        let known = schema::enumeration("fir.VariableFlags");
        let flag = |input: &mut Reader| {
            let (start, name) = (input.here(), input.keyword()?);
            let unknown = || Diagnostic::error(start, format!("Unknown fortran variable attribute: {name}"));
            known.and_then(|known| known.value(name)).ok_or_else(unknown)
        };
        let flags = if input.at(">") { Vec::new() } else { input.separated(flag)? };
        attr.set("flags", Attr::i64(flags.into_iter().fold(0, |all, flag| all | flag) as i64));
        Ok(())
    },
    print: |out, fields, _| {
        if let Some((known, flags)) = schema::enumeration("fir.VariableFlags").zip(find(fields, "flags")) {
            out.enum_value(known, known.value_of(flags).unwrap_or(0), false);
        }
    },
};

/// `<4, i x3FC00000>`. Reading also takes a decimal number in place of the bits.
pub const REAL: FieldDirective = FieldDirective {
    read: read_real,
    print: |out, fields, _| {
        let kind = find(fields, "kind").and_then(Attr::as_int).unwrap_or(0);
        let bits = find(fields, "bits").and_then(Attr::as_string).map_or("0", |bits| bits.as_str());
        write!(out, "<{kind}, i x{bits}>");
    },
};

fn read_real(input: &mut Reader, attr: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    const FORMATS: [(i64, &str); 6] = [(2, "f16"), (3, "bf16"), (4, "f32"), (8, "f64"), (10, "f80"), (16, "f128")];
    input.expect("<")?;
    let kind = input.integer()?;
    let format = FORMATS.iter().find(|format| format.0 == kind).and_then(|format| FloatKind::from_name(format.1));
    let format = format.ok_or_else(|| input.error(format!("no real type has the kind {kind}")))?;
    input.expect(",")?;
    let bits = match input.eat("i") {
        true => input.keyword()?.strip_prefix('x').and_then(|digits| u128::from_str_radix(digits, 16).ok()),
        false => input.attribute_of(Some(Type::float(FloatKind::F64)))?.as_f64().map(|value| format.from_f64(value)),
    };
    let bits = bits.ok_or_else(|| input.error("expected real constant '>'"))?;
    attr.set("kind", Attr::i64(kind));
    attr.set("bits", Attr::string(format!("{bits:X}").as_str()));
    input.expect(">")
}

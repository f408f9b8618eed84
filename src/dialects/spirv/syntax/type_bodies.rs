//! What follows the name of an array, matrix, tensor or struct type.

use super::Result;
use super::cases::{print_known, read_known};
use crate::data::{Attr, DYNAMIC, NamedAttr, Type, TypeKind, find};
use crate::dialects::spirv::types::{self, Decoration, Struct, type_field, word, word_attr, word_field};
use crate::syntax::hooks::{Arguments, FieldDirective, TypeSyntax};
use crate::syntax::{Printer, Reader, TokenKind};

/// A type that another may contain.
pub const COMPONENT: FieldDirective = FieldDirective {
    read: |input, draft, names| read_component(input).map(|ty| draft.set(names[0], Attr::of_type(ty))),
    print: |out, fields, names| out.types(find(fields, names[0]).and_then(Attr::as_type)),
};

/// `, stride=4`, or nothing.
pub const STRIDE: FieldDirective = FieldDirective {
    read: |input, draft, names| {
        read_stride(input)?.into_iter().for_each(|stride| draft.set(names[0], word_attr(stride)));
        Ok(())
    },
    print: |out, fields: &[NamedAttr], names: Arguments| print_stride(out, find(fields, names[0]).and_then(word)),
};

/// `<4 x f32>`, `<@length x f32>` or `<4 x f32, stride=4>`.
pub const ARRAY: TypeSyntax = TypeSyntax { read: read_array, print: print_counted };

/// `<3 x vector<3xf32>>`.
pub const MATRIX: TypeSyntax = TypeSyntax { read: read_matrix, print: print_counted };

/// `<8x16xf32, Subgroup, MatrixA>`.
pub const COOPERATIVE_MATRIX: TypeSyntax = TypeSyntax { read: read_cooperative, print: print_shaped };

/// `<2x3xf32>`, `<?x?xf32>` or `<*xf32>`.
pub const TENSOR: TypeSyntax = TypeSyntax { read: read_tensor, print: print_shaped };

/// `<(f32 [0, NonWritable], i32 [4]), Block>`, `<name, (...)>`, or inside that struct just `<name>`.
pub const STRUCT: TypeSyntax = TypeSyntax { read: read_struct, print: print_struct };

fn read_component(input: &mut Reader) -> Result<Type> {
    let (start, ty) = (input.offset(), input.ty()?);
    let complaint = match *ty.kind() {
        TypeKind::Integer { .. } if !types::is_scalar(ty) => {
            format!("only 1/8/16/32/64-bit integer type allowed but found '{ty}'")
        }
        TypeKind::Vector { .. } if ty.rank() != Some(1) => format!("only 1-D vector allowed but found '{ty}'"),
        TypeKind::Vector { .. } => match ty.element_count() {
            Some(length @ 5..) if !types::has_vector_length(ty) => {
                format!("vector length has to be less than or equal to 4 but found {length}")
            }
            _ => return Ok(ty),
        },
        TypeKind::Integer { .. } | TypeKind::Float(_) | TypeKind::None => return Ok(ty),
        _ if ty.entry().is_some_and(|entry| entry.starts_with("spirv.")) => return Ok(ty),
        _ => format!("cannot use '{ty}' to compose SPIR-V types"),
    };
    Err(input.error_at(start, complaint))
}

fn read_word(input: &mut Reader) -> Result<u32> {
    let (start, value) = (input.offset(), input.integer()?);
    let fits = u32::try_from(value).is_ok() || i32::try_from(value).is_ok();
    fits.then_some(value as u32).ok_or_else(|| input.error_at(start, "integer value too large"))
}

fn read_stride(input: &mut Reader) -> Result<Option<u32>> {
    if !input.eat(",") {
        return Ok(None);
    }
    input.expect("stride")?;
    input.expect("=")?;
    match (input.offset(), read_word(input)?) {
        (start, 0) => Err(input.error_at(start, "ArrayStride must be greater than zero")),
        (_, stride) => Ok(Some(stride)),
    }
}

fn print_stride(out: &mut Printer, stride: Option<u32>) {
    stride.into_iter().for_each(|stride| write!(out, ", stride={stride}"));
}

/// N static dimensions, and where they start.
fn read_sizes<const N: usize>(input: &mut Reader, complaint: &str) -> Result<(usize, [i64; N])> {
    let start = input.offset();
    let found = if input.at("x") { Vec::new() } else { input.dimensions(true)? };
    let sizes = <[i64; N]>::try_from(found).ok().filter(|sizes| !sizes.contains(&DYNAMIC));
    sizes.map(|sizes| (start, sizes)).ok_or_else(|| input.error_at(start, complaint))
}

fn read_array(input: &mut Reader) -> Result<Type> {
    input.expect("<")?;
    let length = read_length(input)?;
    let array = types::array(read_component(input)?, Some(length), read_stride(input)?);
    input.expect(">").map(|()| array)
}

/// Up to and with the `x`.
fn read_length(input: &mut Reader) -> Result<Attr> {
    if input.peek().starts_with('@') {
        let name = input.symbol_name()?;
        return input.expect("x").map(|()| Attr::symbol(name));
    }
    match read_sizes(input, "expected single integer for array element count")? {
        (start, [0]) => Err(input.error_at(start, "expected array length greater than 0")),
        (_, [length]) => Ok(Attr::i64(length)),
    }
}

fn read_matrix(input: &mut Reader) -> Result<Type> {
    input.expect("<")?;
    let (start, [columns]) = read_sizes(input, "expected single unsigned integer for number of columns")?;
    if !(2..=4).contains(&columns) {
        return Err(input.error_at(start, "matrix is expected to have 2, 3, or 4 columns"));
    }
    let (start, column) = (input.offset(), input.ty()?);
    let complaint = match column.shape().filter(|_| column.is_vector()) {
        Some([2..=4]) if column.scalar().is_float() => {
            return input.expect(">").map(|()| types::matrix(column, columns));
        }
        Some([2..=4]) => format!("matrix columns' elements must be of Float type, got '{}'", column.scalar()),
        Some([rows]) => {
            format!(
                "matrix columns size has to be less than or equal to 4 and greater than or equal 2, but found {rows}"
            )
        }
        Some(_) => format!("only 1-D vector allowed but found '{column}'"),
        None => format!("matrix must be composed using vector type, got '{column}'"),
    };
    Err(input.error_at(start, complaint))
}

fn print_counted(out: &mut Printer, ty: Type) {
    out.text("<");
    match types::member_count(ty) {
        Some(count) => out.integer(count),
        None => ty.field("length").into_iter().for_each(|symbol| out.attr(symbol)),
    }
    out.text(" x ");
    out.types(types::member(ty, 0));
    print_stride(out, word_field(ty, "stride"));
    out.text(">");
}

fn read_cooperative(input: &mut Reader) -> Result<Type> {
    input.expect("<")?;
    let ((_, shape), element) = (read_sizes(input, "expected row and column count")?, read_component(input)?);
    let mut case =
        |field| input.expect(",").and_then(|()| read_known(input, field)).map(|case| word(case).unwrap_or(0));
    let matrix = types::cooperative_matrix(element, shape, case("scope")?, case("matrix_use")?);
    input.expect(">").map(|()| matrix)
}

fn read_tensor(input: &mut Reader) -> Result<Type> {
    input.expect("<")?;
    let start = input.offset();
    let shape = match input.rest().strip_prefix('*').map(str::trim_start).and_then(|rest| rest.strip_prefix('x')) {
        Some(rest) => {
            input.seek(start + input.rest().len() - rest.len());
            None
        }
        None => Some(input.dimensions(true)?),
    };
    let complaint = match shape.as_deref() {
        Some([]) => "arm.tensors do not support rank zero",
        Some(shape) if shape.contains(&0) => "arm.tensors do not support zero dimensions",
        Some(shape) if shape.contains(&DYNAMIC) && shape.iter().any(|&size| size > 0) => {
            "arm.tensor shape dimensions must be either fully dynamic or completed shaped"
        }
        shape => {
            let tensor = types::tensor(read_component(input)?, shape);
            return input.expect(">").map(|()| tensor);
        }
    };
    Err(input.error_at(start, complaint))
}

fn print_shaped(out: &mut Printer, ty: Type) {
    out.text("<");
    match types::dimensions(ty) {
        Some(shape) => out.dimensions(&shape, true),
        None => out.text("*x"),
    }
    out.types(type_field(ty, "element"));
    for (name, field) in [("scope", "scope"), ("use", "matrix_use")] {
        if let Some(value) = ty.field(name) {
            out.text(", ");
            print_known(out, field, value);
        }
    }
    out.text(">");
}

fn read_struct(input: &mut Reader) -> Result<Type> {
    input.expect("<")?;
    let start = input.offset();
    let ty = if matches!(input.kind(), TokenKind::Identifier | TokenKind::String) {
        let name = input.keyword_or_string()?;
        let named = input.record("spirv.struct", name);
        let complaint = match (input.at(">"), input.is_inside_record(named)) {
            (true, true) => None,
            (true, false) => Some("recursive struct reference not nested in struct definition"),
            (false, true) => Some("identifier already used for an enclosing struct"),
            (false, false) => {
                input.expect(",")?;
                let agrees = input.inside_record(named, read_members)?.define(named);
                (!agrees).then_some("identifier already used for a struct with a different body")
            }
        };
        complaint.map_or(Ok(named), |complaint| Err(input.error_at(start, complaint)))?
    } else {
        read_members(input)?.unnamed()
    };
    input.expect(">").map(|()| ty)
}

fn read_members(input: &mut Reader) -> Result<Struct> {
    let (mut body, start) = (Struct::default(), input.offset());
    input.expect("(")?;
    while !(body.members.is_empty() && input.at(")")) {
        body.members.push(input.ty()?);
        let decorations = read_member_decorations(input, &mut body.offsets)?;
        body.member_decorations.push(decorations);
        if !body.offsets.is_empty() && body.offsets.len() != body.members.len() {
            return Err(input.error_at(start, "offset specification must be given for all members"));
        }
        if !input.eat(",") {
            break;
        }
    }
    input.expect(")")?;
    if input.eat(",") {
        body.decorations = input.separated(read_decoration)?;
    }
    Ok(body)
}

/// `[offset, Decoration, ...]` with either half optional, or nothing.
fn read_member_decorations(input: &mut Reader, offsets: &mut Vec<u32>) -> Result<Vec<Decoration>> {
    if !input.eat("[") {
        return Ok(Vec::new());
    }
    let has_offset = input.at_number();
    if has_offset {
        offsets.push(read_word(input)?);
    }
    if input.eat("]") {
        return Ok(Vec::new());
    }
    if has_offset {
        input.expect(",")?;
    }
    let decorations = input.separated(read_decoration)?;
    input.expect("]").map(|()| decorations)
}

fn read_decoration(input: &mut Reader) -> Result<Decoration> {
    let code = word(read_known(input, "decoration")?).unwrap_or(0);
    Ok(Decoration { code, value: input.eat("=").then(|| input.attribute()).transpose()? })
}

fn print_struct(out: &mut Printer, ty: Type) {
    out.text("<");
    match ty.as_record() {
        Some(record) => {
            out.keyword_or_string(record.name);
            out.record_body(ty, |out| {
                out.text(", ");
                print_members(out, ty);
            });
        }
        None => print_members(out, ty),
    }
    out.text(">");
}

fn print_members(out: &mut Printer, ty: Type) {
    let body = Struct::of(ty).unwrap_or_default();
    out.list("()", body.members.iter().zip(&body.member_decorations).enumerate(), |out, (index, (&member, list))| {
        out.ty(member);
        let offset = body.offsets.get(index);
        if offset.is_some() || !list.is_empty() {
            out.text(" [");
            offset.into_iter().for_each(|offset| write!(out, "{offset}{}", if list.is_empty() { "" } else { ", " }));
            out.separated(list, print_decoration);
            out.text("]");
        }
    });
    for decoration in &body.decorations {
        out.text(", ");
        print_decoration(out, decoration);
    }
}

fn print_decoration(out: &mut Printer, decoration: &Decoration) {
    print_known(out, "decoration", word_attr(decoration.code));
    if let Some(value) = decoration.value {
        out.text("=");
        out.attr_without_type(value);
    }
}

//! Making SPIR-V types, and taking them apart.

use crate::data::{Attr, Elements, FloatKind, Signedness, Type};
use crate::schema::{make_attr, make_type};
use crate::sorting::Sorting;

/// A decoration of a struct or of one of its members.
#[derive(Clone, Copy, PartialEq)]
pub struct Decoration {
    pub code: u32,
    pub value: Option<Attr>,
}

#[derive(Default)]
pub struct Struct {
    pub members: Vec<Type>,
    /// One for each member, or none.
    pub offsets: Vec<u32>,
    /// One list for each member.
    pub member_decorations: Vec<Vec<Decoration>>,
    pub decorations: Vec<Decoration>,
}

impl Struct {
    /// The body of a struct type, named or not.
    pub fn of(ty: Type) -> Option<Self> {
        let body = struct_body(ty)?;
        let list = |name| body.field(name).and_then(Attr::as_array).unwrap_or_default().iter().copied();
        Some(Self {
            members: list("members").filter_map(Attr::as_type).collect(),
            offsets: list("offsets").filter_map(word).collect(),
            member_decorations: list("member_decorations").map(unpack).collect(),
            decorations: body.field("decorations").map(unpack).unwrap_or_default(),
        })
    }

    /// The unnamed struct type. Decorations count as sets, so they are sorted.
    pub fn unnamed(mut self) -> Type {
        for list in self.member_decorations.iter_mut().chain([&mut self.decorations]) {
            list.order_by_key(|decoration| decoration.code);
        }
        self.as_written()
    }

    /// Makes this the body of a named struct, and says whether it agrees with any body that the struct had.
    #[must_use]
    pub fn define(self, named: Type) -> bool {
        named.as_record().is_some_and(|record| record.define(Attr::of_type(self.as_written())))
    }

    fn as_written(&self) -> Type {
        let fields = [
            ("members", Attr::array(self.members.iter().map(|&member| Attr::of_type(member)))),
            ("offsets", Attr::array(self.offsets.iter().map(|&offset| word_attr(offset)))),
            ("member_decorations", Attr::array(self.member_decorations.iter().map(|list| pack(list)))),
            ("decorations", pack(&self.decorations)),
        ];
        make_type("spirv.struct", &fields)
    }
}

/// Each decoration is `[code]` or `[code, value]`.
fn pack(decorations: &[Decoration]) -> Attr {
    Attr::array(decorations.iter().map(|each| Attr::array([word_attr(each.code)].into_iter().chain(each.value))))
}

fn unpack(packed: Attr) -> Vec<Decoration> {
    let one = |pair: &Attr| {
        let pair = pair.as_array()?;
        Some(Decoration { code: word(*pair.first()?)?, value: pair.get(1).copied() })
    };
    packed.as_array().unwrap_or_default().iter().filter_map(one).collect()
}

fn struct_body(ty: Type) -> Option<Type> {
    match ty.as_record() {
        _ if !ty.is("spirv.struct") => None,
        Some(record) => record.body()?.as_type(),
        None => Some(ty),
    }
}

/// The low 32 bits of an integer or enum attribute.
pub fn word(attr: Attr) -> Option<u32> {
    attr.unwrapped().as_int().map(|value| value as u32)
}

pub fn word_attr(word: u32) -> Attr {
    Attr::i32(word as i32)
}

pub fn word_field(ty: Type, name: &str) -> Option<u32> {
    word(ty.field(name)?)
}

pub fn type_field(ty: Type, name: &str) -> Option<Type> {
    ty.field(name)?.as_type()
}

pub fn pointer(pointee: Type, storage_class: u32) -> Type {
    make_type("spirv.ptr", &[("pointee", Attr::of_type(pointee)), ("storage_class", word_attr(storage_class))])
}

/// The pointee and storage class of a pointer type.
pub fn as_pointer(ty: Type) -> Option<(Type, u32)> {
    ty.is("spirv.ptr").then(|| type_field(ty, "pointee").zip(word_field(ty, "storage_class")))?
}

/// An array. Its length is an `i64` or a symbol, or is known only at run time if none is given.
pub fn array(element: Type, length: Option<Attr>, stride: Option<u32>) -> Type {
    let mut fields = vec![("element", Attr::of_type(element))];
    fields.extend(length.map(|length| ("length", length)));
    fields.extend(stride.map(|stride| ("stride", word_attr(stride))));
    make_type(if length.is_some() { "spirv.array" } else { "spirv.rtarray" }, &fields)
}

pub fn matrix(column: Type, columns: i64) -> Type {
    make_type("spirv.matrix", &[("columns", Attr::i64(columns)), ("column", Attr::of_type(column))])
}

pub fn tensor(element: Type, shape: Option<&[i64]>) -> Type {
    let mut fields = vec![("element", Attr::of_type(element))];
    fields.extend(shape.map(|shape| ("shape", Attr::dense_array(64, shape.iter().copied()))));
    make_type("spirv.arm.tensor", &fields)
}

pub fn cooperative_matrix(element: Type, shape: [i64; 2], scope: u32, usage: u32) -> Type {
    let fields = [
        ("shape", Attr::dense_array(64, shape)),
        ("element", Attr::of_type(element)),
        ("scope", word_attr(scope)),
        ("use", word_attr(usage)),
    ];
    make_type("spirv.coopmatrix", &fields)
}

/// The dimensions of a cooperative matrix or a ranked tensor.
pub fn dimensions(ty: Type) -> Option<Vec<i64>> {
    ty.field("shape")?.as_ints()
}

pub fn is_scalar(ty: Type) -> bool {
    match ty.width() {
        Some(1 | 8) => ty.is_integer(),
        Some(16 | 32 | 64) => true,
        _ => false,
    }
}

pub fn has_vector_length(ty: Type) -> bool {
    ty.is_vector() && matches!(ty.shape(), Some([2 | 3 | 4 | 8 | 16])) && ty.scalable() == [false]
}

pub fn is_composite(ty: Type) -> bool {
    let entries =
        ["spirv.array", "spirv.rtarray", "spirv.struct", "spirv.matrix", "spirv.coopmatrix", "spirv.arm.tensor"];
    has_vector_length(ty) || entries.iter().any(|entry| ty.is(entry))
}

/// How many members a composite has, if its type says.
pub fn member_count(ty: Type) -> Option<i64> {
    match ty.entry().map(|entry| entry.as_str()) {
        None => ty.element_count().filter(|_| ty.is_vector()),
        Some("spirv.array") => ty.field("length")?.as_int(),
        Some("spirv.matrix") => ty.field("columns")?.as_int(),
        Some("spirv.arm.tensor") => dimensions(ty)?.iter().try_fold(1i64, |count, &size| count.checked_mul(size)),
        _ => Some(struct_body(ty)?.field("members")?.as_array()?.len() as i64),
    }
}

/// The type of a composite's member. The index matters only in a struct.
pub fn member(ty: Type, index: usize) -> Option<Type> {
    match ty.entry().map(|entry| entry.as_str()) {
        None => ty.is_vector().then(|| ty.scalar()),
        Some("spirv.matrix") => type_field(ty, "column"),
        Some("spirv.array" | "spirv.rtarray" | "spirv.coopmatrix" | "spirv.arm.tensor") => type_field(ty, "element"),
        _ => struct_body(ty)?.field("members")?.as_array()?.get(index)?.as_type(),
    }
}

/// The members of a struct, or the one type of which another composite consists.
pub fn parts(ty: Type) -> Vec<Type> {
    Struct::of(ty).map_or_else(|| Vec::from_iter(member(ty, 0)), |body| body.members)
}

/// The scalar that a scalar, vector, matrix or tensor consists of.
pub fn component(ty: Type) -> Type {
    member(ty, 0).unwrap_or(ty).scalar()
}

/// Whether a `dense` literal can have this type.
pub fn is_dense(ty: Type) -> bool {
    ty.is_vector() || dimensions(ty).is_some_and(|shape| shape.iter().all(|&size| size > 0))
}

pub fn number(bits: u64, ty: Type) -> Attr {
    if ty.is_float() { Attr::float(bits.into(), ty) } else { Attr::int(bits, ty) }
}

/// The value of an `OpConstantNull`.
pub fn zero(ty: Type) -> Attr {
    match is_scalar(ty) {
        true => number(0, ty),
        false if is_dense(ty) => Attr::dense(ty, Elements::from_ints(component(ty), [0])),
        false => make_attr("spirv.null", &[]),
    }
}

/// The bits of a scalar or vector. Every pointer counts as 64.
pub fn total_width(ty: Type) -> i64 {
    ty.scalar().width().map_or(64, |width| ty.element_count().unwrap_or(1).saturating_mul(width.into()))
}

/// The type that `spirv.CompositeExtract` reaches with these indices, or why it cannot.
pub fn nested_member(composite: Type, indices: &[i64]) -> Result<Type, String> {
    if indices.is_empty() {
        return Err("expected at least one index for spirv.CompositeExtract".into());
    }
    indices.iter().try_fold(composite, |ty, &index| {
        if !is_composite(ty) {
            return Err(format!("cannot extract from non-composite type '{ty}' with index {index}"));
        }
        let is_inside = member_count(ty).is_none_or(|count| (0..count).contains(&index));
        member(ty, index as usize)
            .filter(|_| is_inside)
            .ok_or_else(|| format!("index {index} out of bounds for '{ty}'"))
    })
}

/// The image that a memref of this rank and these elements stands for, with its sampler.
pub fn sampled_image(element: Type, rank: usize) -> Option<Type> {
    let format = match (element.width()?, element.is_float(), element.signedness() == Some(Signedness::Signed)) {
        (32, true, _) => "R32f",
        (16, true, _) if element.float_kind() == Some(FloatKind::F16) => "R16f",
        (32, false, true) => "R32i",
        (32, false, false) => "R32ui",
        (16, false, true) => "R16i",
        (16, false, false) => "R16ui",
        _ => return None,
    };
    let dim = *["Dim1D", "Dim2D", "Dim3D"].get(rank.checked_sub(1)?)?;
    let cases = [
        ("dim", dim),
        ("depth", "DepthUnknown"),
        ("arrayed", "NonArrayed"),
        ("sampling", "SingleSampled"),
        ("use", "NeedSampler"),
        ("format", format),
    ];
    let mut fields = vec![("element", Attr::of_type(element))];
    fields.extend(cases.map(|(name, case)| (name, Attr::string(case))));
    Some(make_type("spirv.sampled_image", &[("image", Attr::of_type(make_type("spirv.image", &fields)))]))
}

/// Whether it is an array whose length is a number, or is known only at run time.
pub fn is_array(ty: Type) -> bool {
    ty.is("spirv.rtarray") || ty.is("spirv.array") && member_count(ty).is_some()
}

pub fn is_matrix(ty: Type) -> bool {
    ty.is("spirv.matrix")
}

/// Whether it is an image, with or without its sampler.
pub fn is_image(ty: Type) -> bool {
    ty.is("spirv.image") || ty.is("spirv.sampled_image")
}

/// A struct of these members, without offsets or decorations.
pub fn plain_struct(members: Vec<Type>) -> Struct {
    Struct { member_decorations: vec![Vec::new(); members.len()], members, ..Struct::default() }
}

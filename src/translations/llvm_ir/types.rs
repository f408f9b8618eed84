//! How LLVM IR spells types, what they are made of, and the order in which it defines the named ones.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::text;
use crate::data::{Attr, FloatKind, Type, TypeKind, deeper};
use crate::dialects::llvm::ops::Void;
use crate::dialects::llvm::types::{self as llvm, FunctionType, Types};

#[derive(Clone, Copy)]
pub enum Shape {
    Array(u64, Type),
    Vector { lanes: u64, is_scalable: bool, element: Type },
    Struct { members: Types, is_packed: bool },
    Single,
}

impl Shape {
    pub fn of(ty: Type) -> Self {
        if let TypeKind::Vector { shape, scalable, element } = ty.kind() {
            let lanes = shape.first().map_or(1, |&lanes| lanes as u64);
            return Self::Vector { lanes, is_scalable: scalable.contains(&true), element: *element };
        }
        if let Some((length, element)) = llvm::as_array(ty) {
            return Self::Array(length, element);
        }
        let is_packed = || llvm::struct_body(ty).and_then(|body| body.field("packed")?.as_bool()) == Some(true);
        llvm::members(ty).map_or(Self::Single, |members| Self::Struct { members, is_packed: is_packed() })
    }

    /// The number of parts; of a scalable vector, the least.
    pub fn count(self) -> u64 {
        match self {
            Self::Array(count, _) | Self::Vector { lanes: count, .. } => count,
            Self::Struct { members, .. } => members.len() as u64,
            Self::Single => 0,
        }
    }

    /// The type of a part. The index of an element is not checked.
    pub fn part(self, index: u64) -> Option<Type> {
        match self {
            Self::Array(_, element) | Self::Vector { element, .. } => Some(element),
            Self::Struct { members, .. } => members.get(index as i64),
            Self::Single => None,
        }
    }
}

/// Whether instructions that give this type take fast-math flags.
pub fn is_floating(mut ty: Type) -> bool {
    if let Some(members) = llvm::members(ty).filter(|_| ty.as_record().is_none()) {
        return members
            .get(0)
            .is_some_and(|first| members.iter().all(|it| it == first) && llvm::is_float(first.scalar()));
    }
    while let Some((_, element)) = llvm::as_array(ty) {
        ty = element;
    }
    llvm::is_float(ty.scalar())
}

/// Appends a type's text. The error says why it has none.
pub fn write(out: &mut Vec<u8>, ty: Type) -> Result<(), String> {
    if out.len() > text::LONGEST / 16 {
        return Err("has a type that is too large to write".into());
    }
    match (ty.kind(), Shape::of(ty)) {
        (&TypeKind::Integer { width: width @ 1..=0x80_0000, .. }, _) if ty.is_signless() => {
            out.push(b'i');
            text::integer(out, width);
        }
        (TypeKind::Record(record), Shape::Struct { .. }) if record.name.bytes().contains(&0) => {
            return Err("has a type with a null byte in its name".into());
        }
        (TypeKind::Record(record), Shape::Struct { .. }) => {
            text::name(out, b'%', if record.name.is_empty() { b".unnamed" } else { record.name.bytes() });
        }
        (_, Shape::Struct { .. }) => write_body(out, ty)?,
        (_, Shape::Array(length, element)) => write_sequence(out, "[", length, element, b']')?,
        (_, Shape::Vector { lanes, is_scalable, element }) if ty.rank() == Some(1) => {
            write_sequence(out, if is_scalable { "<vscale x " } else { "<" }, lanes, element, b'>')?;
        }
        _ => write_single(out, ty)?,
    }
    Ok(())
}

/// What follows `type` in the definition of a struct.
pub fn write_body(out: &mut Vec<u8>, ty: Type) -> Result<(), String> {
    let (Some(_), Shape::Struct { members, is_packed }) = (llvm::struct_body(ty), Shape::of(ty)) else {
        out.extend(b"opaque");
        return Ok(());
    };
    let space: &[u8] = if members.len() == 0 { b"" } else { b" " };
    out.extend([if is_packed { &b"<{"[..] } else { b"{" }, space].concat());
    write_list(out, members)?;
    out.extend([space, if is_packed { b"}>" } else { b"}" }].concat());
    Ok(())
}

fn write_list(out: &mut Vec<u8>, types: Types) -> Result<(), String> {
    types.iter().enumerate().try_for_each(|(index, ty)| {
        out.extend_from_slice(if index > 0 { b", " } else { b"" });
        deeper(|| write(out, ty))
    })
}

fn write_sequence(out: &mut Vec<u8>, open: &str, length: u64, element: Type, close: u8) -> Result<(), String> {
    out.extend(open.bytes());
    text::integer(out, length);
    out.extend(b" x ");
    deeper(|| write(out, element))?;
    out.push(close);
    Ok(())
}

fn write_single(out: &mut Vec<u8>, ty: Type) -> Result<(), String> {
    if let Some(function) = FunctionType::of(ty) {
        deeper(|| write(out, function.result))?;
        out.extend(b" (");
        write_list(out, function.parameters)?;
        out.extend(ellipsis(function).bytes().chain([b')']));
    } else if let Some(space) = llvm::address_space(ty).filter(|_| llvm::is_pointer(ty)) {
        out.extend(if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") }.bytes());
    } else if let Some((name, types, numbers)) = as_target(ty) {
        out.extend(b"target(");
        text::quoted(out, name);
        out.extend_from_slice(if types.len() > 0 { b", " } else { b"" });
        write_list(out, types)?;
        numbers.iter().for_each(|number| out.extend(format!(", {}", *number as u32).bytes()));
        out.push(b')');
    } else {
        let lacking = || format!("uses the type '{ty}', which LLVM IR does not have; lower what makes it first");
        out.extend(keywords(ty).ok_or_else(lacking)?.0.bytes());
    }
    Ok(())
}

/// What ends the parameters of a function.
pub fn ellipsis(function: FunctionType) -> &'static str {
    match (function.variadic, function.parameters.len()) {
        (false, _) => "",
        (true, 0) => "...",
        (true, _) => ", ...",
    }
}

/// The name and parameters of a type that a target adds.
pub fn as_target(ty: Type) -> Option<(&'static [u8], Types, Vec<i64>)> {
    let name = ty.field("extTypeName")?.as_string()?.bytes();
    Some((name, Types::of_field(ty, "typeParams"), ty.field("intParams").and_then(Attr::as_ints).unwrap_or_default()))
}

/// A simple type's keyword, and its spelling in the name of an intrinsic.
fn keywords(ty: Type) -> Option<(&'static str, &'static str)> {
    Some(match (ty.float_kind(), ty.entry().map(|entry| entry.as_str())) {
        (Some(FloatKind::F16), _) => ("half", "f16"),
        (Some(FloatKind::BF16), _) => ("bfloat", "bf16"),
        (Some(FloatKind::F32), _) => ("float", "f32"),
        (Some(FloatKind::F64), _) => ("double", "f64"),
        (Some(FloatKind::F80), _) => ("x86_fp80", "f80"),
        (Some(FloatKind::F128), _) => ("fp128", "f128"),
        (_, Some("llvm.ppc_fp128")) => ("ppc_fp128", "ppcf128"),
        (_, Some("llvm.void")) => ("void", "isVoid"),
        (_, Some("llvm.token")) => ("token", "token"),
        (_, Some("llvm.label")) => ("label", "label"),
        (_, Some("llvm.metadata")) => ("metadata", "Metadata"),
        (_, Some("llvm.x86_amx")) => ("x86_amx", "x86amx"),
        _ => return None,
    })
}

/// Appends the spelling that a type has in the name of an intrinsic. The type has a text.
pub fn mangle(out: &mut Vec<u8>, ty: Type) {
    match (ty.as_record(), Shape::of(ty)) {
        (Some(record), _) => out.extend([b"s_", record.name.bytes(), b"s"].concat()),
        (_, Shape::Struct { members, .. }) => {
            out.extend(b"sl_");
            members.iter().for_each(|member| deeper(|| mangle(out, member)));
            out.push(b's');
        }
        (_, Shape::Array(length, element)) => {
            out.extend(format!("a{length}").bytes());
            deeper(|| mangle(out, element));
        }
        (_, Shape::Vector { lanes, is_scalable, element }) => {
            out.extend(format!("{}v{lanes}", if is_scalable { "nx" } else { "" }).bytes());
            mangle(out, element);
        }
        _ if ty.is_integer() => out.extend(format!("i{}", ty.width().unwrap_or(0)).bytes()),
        _ if llvm::is_pointer(ty) => out.extend(format!("p{}", llvm::address_space(ty).unwrap_or(0)).bytes()),
        _ => match as_target(ty) {
            Some((name, types, numbers)) => {
                out.extend([b"t", name].concat());
                for parameter in types.iter() {
                    out.push(b'_');
                    deeper(|| mangle(out, parameter));
                }
                numbers.iter().for_each(|number| out.extend(format!("_{number}").bytes()));
                out.push(b't');
            }
            None => out.extend(keywords(ty).unwrap_or_default().1.bytes()),
        },
    }
}

/// The named structs within the types that have been noted, in the order in which LLVM defines them.
#[derive(Default)]
pub struct NamedStructs {
    seen: FxHashSet<Type>,
    pub found: Vec<Type>,
}

impl NamedStructs {
    pub fn note(&mut self, ty: Type) {
        let mut pending = Vec::from_iter(self.seen.insert(ty).then_some(ty));
        while let Some(next) = pending.pop() {
            self.found.extend(next.as_record().map(|_| next));
            let singles = ["elementType", "returnType"].into_iter().filter_map(|name| next.field(name)?.as_type());
            let lists = ["params", "typeParams"].map(|name| Types::of_field(next, name));
            let parts: Vec<Type> =
                singles.chain(llvm::members(next).into_iter().chain(lists).flat_map(Types::iter)).collect();
            pending.extend(parts.into_iter().rev().filter(|&part| self.seen.insert(part)));
        }
    }
}

pub fn void() -> Type {
    static VOID: OnceLock<Type> = OnceLock::new();
    *VOID.get_or_init(|| Void {}.make())
}

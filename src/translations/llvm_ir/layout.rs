//! LLVM's data layout string, and the sizes and alignments that follow from it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::types::{self, Shape};
use crate::data::{Attr, FloatKind, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::dlti::{self, ops::LayoutSpec};
use crate::dialects::llvm::ops::DATA_LAYOUT;
use crate::dialects::llvm::types::{address_space, is_pointer};
use crate::ir::OpRef;

/// What holds where a layout string does not say otherwise.
const DEFAULTS: &str = "i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64-p:64:64";

/// In bytes.
#[derive(Clone, Copy)]
pub struct Alignment {
    pub required: u64,
    pub preferred: u64,
}

#[derive(Default)]
pub struct DataLayout {
    pub text: Vec<u8>,
    pub is_big_endian: bool,
    /// The address space of functions.
    pub program_space: i64,
    /// By the letter of the kind of type, then its width or address space.
    alignments: BTreeMap<(u8, u64), Alignment>,
    /// By address space, the bits of a pointer and of an offset.
    pointers: BTreeMap<u64, (u32, u32)>,
}

impl DataLayout {
    pub fn of(module: OpRef) -> Result<Self, Diagnostic> {
        if let Some(text) = DATA_LAYOUT.of(module) {
            return Ok(Self::parse(text.bytes()));
        }
        let spec = module.discardable().iter().map(|attr| attr.value).find(|&attr| LayoutSpec::is(attr));
        let (named, typed): (Vec<_>, Vec<_>) =
            spec.into_iter().flat_map(dlti::entries).partition(|it| it.0.as_type().is_none());
        let parts: Result<Vec<String>, String> =
            named.into_iter().chain(typed).map(|(key, value)| spell(key, value)).collect();
        let mut parts = parts.map_err(|text| module.plain_error(text))?;
        parts.retain(|part| !part.is_empty());
        Ok(Self::parse(parts.join("-").as_bytes()))
    }

    pub fn parse(text: &[u8]) -> Self {
        let mut layout = Self { text: text.into(), ..Self::default() };
        for part in DEFAULTS.split('-').chain(String::from_utf8_lossy(text).split('-')) {
            let numbers = part.trim_start_matches(char::is_alphabetic).split(':');
            let numbers: Vec<u64> = numbers.map(|number| number.parse::<u32>().map_or(0, u64::from)).collect();
            let alignment = |bits: &[u64]| {
                let bytes = |bits: Option<&u64>| (bits.unwrap_or(&0) / 8).next_power_of_two();
                Alignment { required: bytes(bits.first()), preferred: bytes(bits.get(1).or(bits.first())) }
            };
            match (part.bytes().next(), &numbers[..]) {
                (Some(order @ (b'e' | b'E')), _) => layout.is_big_endian = order == b'E',
                (Some(b'P'), &[space]) => layout.program_space = space as i64,
                (Some(kind @ (b'i' | b'f' | b'v' | b'a')), [width, rest @ ..]) => {
                    layout.alignments.insert((kind, *width), alignment(rest));
                }
                (Some(b'p'), [space, bits, rest @ ..]) => {
                    let width = |bits: &u64| (*bits).clamp(1, 1 << 16) as u32;
                    layout.alignments.insert((b'p', *space), alignment(rest));
                    layout.pointers.insert(*space, (width(bits), width(rest.get(2).unwrap_or(bits))));
                }
                _ => {}
            }
        }
        layout
    }

    /// The integer types that hold a pointer of this type, and an offset from it.
    pub fn pointer_integers(&self, pointer: Type) -> (Type, Type) {
        let space = address_space(pointer.scalar()).unwrap_or(0) as u64;
        let &(whole, offset) = self.pointers.get(&space).or(self.pointers.get(&0)).unwrap_or(&(64, 64));
        (Type::int(whole), Type::int(offset))
    }

    /// Without an entry, an integer has that of the next wider one or of the widest, and other types their size.
    fn alignment(&self, kind: u8, key: u64, bits: u64) -> Alignment {
        let stated = match kind {
            b'i' => {
                let wider = self.alignments.range((kind, key)..=(kind, u64::MAX)).next();
                wider.or(self.alignments.range(..(kind, key)).next_back()).map(|entry| entry.1)
            }
            b'p' => self.alignments.get(&(kind, key)).or(self.alignments.get(&(kind, 0))),
            _ => self.alignments.get(&(kind, key)),
        };
        let natural = bits.div_ceil(8).next_power_of_two();
        stated.copied().unwrap_or(Alignment { required: natural, preferred: natural })
    }
}

/// The part of a layout string for an entry of a `dlti.dl_spec`; empty if it needs none.
fn spell(key: Attr, value: Attr) -> Result<String, String> {
    let Some(name) = key.as_string() else { return spell_for_type(key.as_type().unwrap_or_else(Type::index), value) };
    let word = value.as_string().map_or("", |word| word.as_str());
    let numbered =
        |letter: &str| value.as_int().filter(|&it| it != 0).map(|it| format!("{letter}{it}")).unwrap_or_default();
    Ok(match name.as_str() {
        "dlti.endianness" => if word == "little" { "e" } else { "E" }.into(),
        "dlti.mangling_mode" => format!("m:{word}"),
        "dlti.program_memory_space" => numbered("P"),
        "dlti.global_memory_space" => numbered("G"),
        "dlti.alloca_memory_space" => numbered("A"),
        "dlti.stack_alignment" => numbered("S"),
        "dlti.legal_int_widths" => format!("n{}", joined(&value.as_ints().unwrap_or_default())),
        "dlti.function_pointer_alignment" => match value.field("alignment").and_then(Attr::as_int) {
            None | Some(0) => String::new(),
            Some(bits) if value.field("function_dependent") == Some(Attr::bool(true)) => format!("Fn{bits}"),
            Some(bits) => format!("Fi{bits}"),
        },
        _ => return Err(format!("unsupported data layout key {key}")),
    })
}

fn spell_for_type(ty: Type, value: Attr) -> Result<String, String> {
    use FloatKind::{F16, F32, F64, F80, F128};
    let mut numbers = value.as_ints().unwrap_or_default();
    let letter = match ty.float_kind() {
        _ if ty.is_index() => return Ok(String::new()),
        _ if is_pointer(ty) => {
            numbers.extend(numbers.first().copied().filter(|_| numbers.len() == 3));
            return Ok(format!("p{}:{}", address_space(ty).unwrap_or(0), joined(&numbers)));
        }
        _ if ty.is_signless() => 'i',
        _ if ty.is_integer() => return Err(format!("unsupported data layout for non-signless integer '{ty}'")),
        Some(F16 | F32 | F64 | F80 | F128) => 'f',
        _ => return Err(format!("unsupported type in data layout: '{ty}'")),
    };
    numbers.dedup();
    Ok(format!("{letter}{}:{}", ty.width().unwrap_or(0), joined(&numbers)))
}

fn joined(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(":")
}

#[derive(Clone, Copy)]
pub struct Extent {
    pub bits: u64,
    pub alignment: Alignment,
    /// False if the size is only a least one, or there is none.
    pub is_fixed: bool,
}

impl Extent {
    const NONE: Self = Self { bits: 0, alignment: Alignment { required: 1, preferred: 1 }, is_fixed: false };

    /// The bytes that a store writes.
    pub fn stored(self) -> u64 {
        self.bits.div_ceil(8)
    }

    /// The bytes from one element of an array to the next.
    pub fn stride(self) -> u64 {
        self.stored().next_multiple_of(self.alignment.required)
    }
}

/// The extents of types, each worked out once.
pub struct Sizes<'a> {
    pub layout: &'a DataLayout,
    extents: FxHashMap<Type, Extent>,
    offsets: FxHashMap<Type, Vec<u64>>,
}

impl<'a> Sizes<'a> {
    pub fn new(layout: &'a DataLayout) -> Self {
        Self { layout, extents: FxHashMap::default(), offsets: FxHashMap::default() }
    }

    pub fn of(&mut self, ty: Type) -> Extent {
        if let Some(&known) = self.extents.get(&ty) {
            return known;
        }
        // A struct that holds itself meets this entry.
        self.extents.insert(ty, Extent::NONE);
        let extent = deeper(|| self.measure(ty));
        self.extents.insert(ty, extent);
        extent
    }

    /// Where a member of a struct starts, in bytes.
    pub fn offset(&mut self, ty: Type, index: u64) -> Option<u64> {
        self.of(ty);
        self.offsets.get(&ty)?.get(index as usize).copied()
    }

    fn measure(&mut self, ty: Type) -> Extent {
        let layout = self.layout;
        let single = |kind, key, bits| Extent { bits, alignment: layout.alignment(kind, key, bits), is_fixed: true };
        match (Shape::of(ty), ty.width().map(u64::from)) {
            (Shape::Array(length, element), _) => {
                let element = self.of(element);
                Extent { bits: element.stride().wrapping_mul(length).wrapping_mul(8), ..element }
            }
            (Shape::Vector { lanes, is_scalable, element }, _) => {
                let bits = self.of(element).bits.wrapping_mul(lanes);
                Extent { is_fixed: !is_scalable, ..single(b'v', bits, bits) }
            }
            (Shape::Struct { members, is_packed }, _) => self.measure_struct(ty, &mut members.iter(), is_packed),
            (_, Some(bits)) => single(if ty.is_float() { b'f' } else { b'i' }, bits, bits),
            _ if is_pointer(ty) || types::as_target(ty).is_some_and(|target| target.0.starts_with(b"spirv.")) => {
                let bits = layout.pointer_integers(ty).0.width().unwrap_or(64);
                single(b'p', address_space(ty).unwrap_or(0) as u64, bits.into())
            }
            _ if ty.is("llvm.target") => Extent { is_fixed: false, ..single(b'v', 16, 16) },
            _ if ty.is("llvm.ppc_fp128") => single(b'f', 128, 128),
            _ if ty.is("llvm.x86_amx") => Extent { bits: 8192, ..single(b'v', 512, 512) },
            _ => Extent::NONE,
        }
    }

    fn measure_struct(&mut self, ty: Type, members: &mut dyn Iterator<Item = Type>, is_packed: bool) -> Extent {
        let (mut size, mut strictest, mut offsets) = (0u64, 1, Vec::new());
        let mut is_fixed = crate::dialects::llvm::types::struct_body(ty).is_some();
        let round_up = |size: u64, alignment| size.checked_next_multiple_of(alignment).unwrap_or(0);
        for member in members {
            let extent = self.of(member);
            let alignment = if is_packed { 1 } else { extent.alignment.required };
            offsets.push(round_up(size, alignment));
            size = round_up(size, alignment).wrapping_add(extent.stride());
            (strictest, is_fixed) = (strictest.max(alignment), is_fixed && extent.is_fixed);
        }
        self.offsets.insert(ty, offsets);
        let least = self.layout.alignment(b'a', 0, 0);
        let required = if is_packed { 1 } else { strictest.max(least.required) };
        let alignment = Alignment { required, preferred: strictest.max(least.preferred) };
        Extent { bits: round_up(size, strictest).wrapping_mul(8), alignment, is_fixed }
    }
}

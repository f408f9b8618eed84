//! Declares types, each before its first use. A pointer into a struct that is still being declared is forwarded.

use ::spirv::{Capability, Decoration, FPEncoding, Op as Opcode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Writer};
use crate::data::{Attr, DYNAMIC, FloatKind, Signedness, Type, TypeKind, deeper};
use crate::dialects::spirv::types::{self, Struct, type_field, word_field};
use crate::translations::spirv::layout::HANDLE_TYPES;

#[derive(Default)]
pub struct Types {
    ids: FxHashMap<Type, u32>,
    /// Arrays by element, length and stride: two that differ only in stride must have two ids.
    arrays: FxHashMap<(u32, Option<u32>, Option<u32>), u32>,
    /// The named structs whose members are being declared.
    open: FxHashSet<Type>,
    /// Pointers that have only their forward declaration.
    forwarded: Vec<(u32, Type, u32)>,
}

impl Writer<'_> {
    pub(super) fn type_id(&mut self, ty: Type) -> Result<u32> {
        if let Some(&id) = self.types.ids.get(&ty) {
            return Ok(id);
        }
        let id = deeper(|| self.new_type(ty))?;
        self.types.ids.insert(ty, id);
        Ok(id)
    }

    /// The id of a type that a value can have.
    pub(super) fn value_type_id(&mut self, ty: Type) -> Result<u32> {
        if ty == Type::none() || ty.signature().is_some() {
            return Err(self.error(format!("cannot serialize a value of type '{ty}'")));
        }
        self.type_id(ty)
    }

    pub(super) fn type_ids(&mut self, types: &[Type]) -> Result<Vec<u32>> {
        types.iter().map(|&ty| self.value_type_id(ty)).collect()
    }

    /// A kernel has no signed types. Only its instructions have a sign.
    pub(super) fn is_signed(&self, ty: Type) -> bool {
        ty.signedness() == Some(Signedness::Signed) && !self.declares(Capability::Kernel)
    }

    fn new_type(&mut self, ty: Type) -> Result<u32> {
        let (opcode, operands) = match *ty.kind() {
            TypeKind::None => (Opcode::TypeVoid, vec![]),
            TypeKind::Integer { width: 1, .. } => (Opcode::TypeBool, vec![]),
            TypeKind::Integer { width, .. } if types::is_scalar(ty) => {
                (Opcode::TypeInt, vec![width, u32::from(self.is_signed(ty))])
            }
            TypeKind::Float(FloatKind::BF16) => (Opcode::TypeFloat, vec![16, FPEncoding::BFloat16KHR as u32]),
            TypeKind::Float(kind) if types::is_scalar(ty) => (Opcode::TypeFloat, vec![kind.width()]),
            TypeKind::Vector { ref shape, element, .. } if types::has_vector_length(ty) => {
                (Opcode::TypeVector, vec![self.type_id(element)?, shape[0] as u32])
            }
            TypeKind::Function { ref inputs, ref results } if results.len() <= 1 => {
                let result = results.first().copied().unwrap_or_else(Type::none);
                (Opcode::TypeFunction, [vec![self.type_id(result)?], self.type_ids(inputs)?].concat())
            }
            _ => return self.dialect_type(ty),
        };
        Ok(self.declare(opcode, 0, operands))
    }

    fn dialect_type(&mut self, ty: Type) -> Result<u32> {
        let words = |names: &[&str]| Vec::from_iter(names.iter().filter_map(|name| word_field(ty, name)));
        let (opcode, operands) = match ty.entry().and_then(|entry| entry.as_str().strip_prefix("spirv.")) {
            Some("ptr") => return self.pointer(ty),
            Some("array" | "rtarray") => return self.array(ty),
            Some("struct") => return self.structure(ty),
            Some("matrix") => (Opcode::TypeMatrix, [vec![self.inner(ty, "column")?], words(&["columns"])].concat()),
            Some("coopmatrix") => {
                let shape = types::dimensions(ty).unwrap_or_default().iter().map(|&size| size as u32).collect();
                let mut operands = vec![self.inner(ty, "element")?];
                for number in [words(&["scope"]), shape, words(&["use"])].concat() {
                    operands.push(self.word_constant(number)?);
                }
                (Opcode::TypeCooperativeMatrixKHR, operands)
            }
            Some("arm.tensor") => (Opcode::TypeTensorARM, self.tensor_operands(ty)?),
            Some("image") => {
                let literals = words(&["dim", "depth", "arrayed", "sampling", "use", "format", "access"]);
                (Opcode::TypeImage, [vec![self.inner(ty, "element")?], literals].concat())
            }
            Some("sampled_buffer") if self.version >= 6 => {
                return Err(self.error(format!("SPIR-V 1.6 no longer has the type '{ty}'")));
            }
            Some("sampled_image" | "sampled_buffer") => (Opcode::TypeSampledImage, vec![self.inner(ty, "image")?]),
            Some("pipe") => (Opcode::TypePipe, words(&["access"])),
            Some("opaque") => {
                let name = ty.field("name").and_then(Attr::as_string).expect("the table requires this field");
                (Opcode::TypeOpaque, self.string(name)?)
            }
            name => match HANDLE_TYPES.iter().find(|handle| Some(handle.1) == name) {
                Some(&(opcode, _)) => (opcode, vec![]),
                None => return Err(self.error(format!("unhandled type in serialization: '{ty}'"))),
            },
        };
        Ok(self.declare(opcode, 0, operands))
    }

    fn inner(&mut self, ty: Type, field: &str) -> Result<u32> {
        self.type_id(type_field(ty, field).expect("the table requires this field"))
    }

    fn pointer(&mut self, ty: Type) -> Result<u32> {
        let (pointee, storage_class) = types::as_pointer(ty).expect("it is a pointer");
        self.blocks.note_pointer(pointee, storage_class);
        if self.holds_open_struct(pointee) {
            if !pointee.is("spirv.struct") {
                return Err(
                    self.error(format!("cannot serialize '{ty}': only a pointer to a struct may close a cycle"))
                );
            }
            let id = self.fresh_id();
            self.sections.globals.push(Opcode::TypeForwardPointer, &[id, storage_class]);
            self.types.forwarded.push((id, pointee, storage_class));
            return Ok(id);
        }
        let pointee_id = self.type_id(pointee)?;
        Ok(self.declare(Opcode::TypePointer, 0, vec![storage_class, pointee_id]))
    }

    /// Whether the type is, or contains other than through a pointer, a struct that is being declared.
    fn holds_open_struct(&self, ty: Type) -> bool {
        let (mut seen, mut pending) = (FxHashSet::default(), vec![ty]);
        while let Some(ty) = pending.pop().filter(|_| !self.types.open.is_empty()) {
            if self.types.open.contains(&ty) {
                return true;
            }
            if !self.types.ids.contains_key(&ty) && seen.insert(ty) {
                pending.extend(types::parts(ty));
            }
        }
        false
    }

    fn array(&mut self, ty: Type) -> Result<u32> {
        let element = self.value_type_id(types::member(ty, 0).expect("it is an array"))?;
        let length = ty.field("length").map(|length| self.array_length(length)).transpose()?;
        let stride = word_field(ty, "stride");
        if let Some(&id) = self.types.arrays.get(&(element, length, stride)) {
            return Ok(id);
        }
        let id = self.fresh_id();
        self.types.arrays.insert((element, length, stride), id);
        match length {
            Some(length) => self.sections.globals.push(Opcode::TypeArray, &[id, element, length]),
            None => self.sections.globals.push(Opcode::TypeRuntimeArray, &[id, element]),
        }
        if let Some(stride) = stride {
            self.sections.decorations.push(Opcode::Decorate, &[id, Decoration::ArrayStride as u32, stride]);
        }
        Ok(id)
    }

    fn array_length(&mut self, length: Attr) -> Result<u32> {
        match length.as_int() {
            Some(long) if u32::try_from(long).is_err() => {
                if !self.declares(Capability::Int64) && !self.declares(Capability::Int64Atomics) {
                    return Err(self.error(format!("an array of {long} elements needs the Int64 capability")));
                }
                self.constant(length, Type::int(64))
            }
            _ => self.number_or_symbol(length),
        }
    }

    fn structure(&mut self, ty: Type) -> Result<u32> {
        let body = Struct::of(ty).ok_or_else(|| self.error(format!("failed to process type: '{ty}'")))?;
        if ty.as_record().is_some() && !self.types.open.insert(ty) {
            return Err(self.error(format!("'{ty}' contains itself")));
        }
        let members = self.type_ids(&body.members)?;
        self.types.open.remove(&ty);
        // An unnamed struct on a cycle is declared while its members are.
        if let Some(&id) = self.types.ids.get(&ty) {
            return Ok(id);
        }
        let id = self.fresh_id();
        self.types.ids.insert(ty, id);
        self.sections.globals.push(Opcode::TypeStruct, &[&[id], &members[..]].concat());
        if let Some(record) = ty.as_record() {
            self.name(id, record.name)?;
        }
        self.blocks.note_struct(ty, &body);
        self.decorate_struct(id, &body)?;
        self.complete_forwarded_pointers()?;
        Ok(id)
    }

    fn complete_forwarded_pointers(&mut self) -> Result<()> {
        for (id, pointee, storage_class) in std::mem::take(&mut self.types.forwarded) {
            if self.holds_open_struct(pointee) {
                self.types.forwarded.push((id, pointee, storage_class));
                continue;
            }
            let pointee_id = self.type_id(pointee)?;
            self.sections.globals.push(Opcode::TypePointer, &[id, storage_class, pointee_id]);
            self.unique.insert((Opcode::TypePointer, vec![storage_class, pointee_id]), id);
        }
        Ok(())
    }

    fn tensor_operands(&mut self, ty: Type) -> Result<Vec<u32>> {
        let mut operands = vec![self.inner(ty, "element")?];
        let Some(shape) = types::dimensions(ty) else { return Ok(operands) };
        operands.push(self.word_constant(shape.len() as u32)?);
        if !shape.contains(&DYNAMIC) {
            let sizes = Attr::array(shape.iter().map(|&size| Attr::int(size, Type::int(32))));
            operands
                .push(self.constant(sizes, types::array(Type::int(32), Some(Attr::i64(shape.len() as i64)), None))?);
        }
        Ok(operands)
    }
}

//! Reads type declarations.

use ::spirv::{Decoration, Dim, FPEncoding, Op as Opcode};
use rustc_hash::FxHashMap;

use super::budget::MAX_NESTING;
use super::{Entity, Instruction, Reader, Result, case, error};
use crate::data::{Attr, DYNAMIC, FloatKind, Name, Signedness, Type, TypeKind};
use crate::dialects::spirv::types::{self, Struct, word, word_attr};
use crate::schema::make_type;
use crate::translations::spirv::layout::HANDLE_TYPES;

/// What it takes to use a pointer before its declaration. The struct that it points to becomes a named one.
pub struct Forward {
    /// The pointee of each `OpTypePointer`.
    pointees: FxHashMap<u32, u32>,
    /// The structs that are still to be declared.
    promised: FxHashMap<u32, Type>,
}

impl Forward {
    pub fn of(instructions: &[Instruction]) -> Self {
        let pointee = |instruction: &Instruction| match (instruction.opcode, instruction.rest) {
            (Opcode::TypePointer, &[id, _, pointee]) => Some((id, pointee)),
            _ => None,
        };
        Self { pointees: instructions.iter().filter_map(pointee).collect(), promised: FxHashMap::default() }
    }

    pub fn check_all_defined(&self) -> Result<()> {
        match self.promised.keys().min() {
            Some(id) => Err(error(format!("OpTypeForwardPointer to <id> {id}, which is not a struct"))),
            None => Ok(()),
        }
    }
}

impl Reader<'_> {
    /// Reads the instruction if it declares a type, and says whether it does.
    pub(super) fn type_instruction(&mut self, words: &mut Instruction) -> Result<bool> {
        let mut after_id = *words;
        let id = after_id.word()?;
        let Some(ty) = self.declared_type(id, &mut after_id)? else { return Ok(false) };
        *words = after_id;
        let was_forwarded = matches!(self.entities.get(&id), Some(&Entity::Type(known)) if known == ty);
        if !(was_forwarded && words.opcode == Opcode::TypePointer) {
            self.define(id, Entity::Type(ty))?;
        }
        Ok(true)
    }

    fn declared_type(&mut self, id: u32, words: &mut Instruction) -> Result<Option<Type>> {
        Ok(Some(match words.opcode {
            Opcode::TypeVoid => Type::none(),
            Opcode::TypeBool => Type::int(1),
            Opcode::TypeInt => integer(words)?,
            Opcode::TypeFloat => float(words)?,
            Opcode::TypeVector => match (self.scalar(words)?, words.word()?) {
                (element, count @ (2..=4 | 8 | 16)) => Type::vector(&[count.into()], element),
                (_, count) => return Err(words.error(format!("cannot have {count} components"))),
            },
            Opcode::TypeMatrix => match (self.part(words)?, words.word()?) {
                (column, count @ 2..=4) if matches!(column.shape(), Some([2..=4])) && column.scalar().is_float() => {
                    types::matrix(column, count.into())
                }
                _ => return Err(words.error("must have 2 to 4 columns of 2 to 4 floats")),
            },
            Opcode::TypeArray | Opcode::TypeRuntimeArray => self.array(id, words)?,
            Opcode::TypeStruct => self.structure(id, words)?,
            Opcode::TypePointer => {
                let storage_class = case("StorageClass", words.word()?)?;
                types::pointer(self.pointee(words)?, storage_class)
            }
            Opcode::TypeForwardPointer => types::pointer(self.promise(id)?, case("StorageClass", words.word()?)?),
            Opcode::TypeFunction => {
                let result = Some(self.part(words)?).filter(|&ty| ty != Type::none());
                Type::function(self.parts(words)?, Vec::from_iter(result))
            }
            Opcode::TypeGraphARM => {
                let (inputs, all) = (words.word()? as usize, self.parts(words)?);
                let (inputs, outputs) =
                    all.split_at_checked(inputs).ok_or_else(|| words.error("has too few operands"))?;
                Type::function(inputs, outputs)
            }
            Opcode::TypeCooperativeMatrixKHR => {
                let (element, scope) = (self.scalar(words)?, case("Scope", self.size(words)? as u32)?);
                let shape = [self.size(words)?, self.size(words)?];
                types::cooperative_matrix(element, shape, scope, case("MatrixUse", self.size(words)? as u32)?)
            }
            Opcode::TypeTensorARM => self.tensor(words)?,
            Opcode::TypeImage => self.image(words)?,
            Opcode::TypeSampledImage => sampled_image(self.part(words)?, words)?,
            Opcode::TypePipe => {
                make_type("spirv.pipe", &[("access", word_attr(case("AccessQualifier", words.word()?)?))])
            }
            Opcode::TypeOpaque => make_type("spirv.opaque", &[("name", Attr::string(words.string()?))]),
            opcode => match HANDLE_TYPES.iter().find(|handle| handle.0 == opcode) {
                Some((_, name)) => make_type(&format!("spirv.{name}"), &[]),
                None => return Ok(None),
            },
        }))
    }

    /// Takes the id of any type.
    pub(super) fn any_type(&self, words: &mut Instruction) -> Result<Type> {
        let id = words.word()?;
        match self.entities.get(&id) {
            Some(&Entity::Type(ty)) => Ok(ty),
            _ => Err(words.error(format!("references undefined type <id> {id}"))),
        }
    }

    /// Takes the id of the type of a value, which the text will spell.
    pub(super) fn value_type(&mut self, words: &mut Instruction) -> Result<Type> {
        let ty = self.part(words)?;
        self.budget.spell(ty)?;
        Ok(ty)
    }

    /// Takes the id of a type that another may contain.
    fn part(&self, words: &mut Instruction) -> Result<Type> {
        let ty = self.any_type(words)?;
        if ty.signature().is_some() { Err(words.error("cannot take a function type")) } else { Ok(ty) }
    }

    fn parts(&self, words: &mut Instruction) -> Result<Vec<Type>> {
        (0..words.rest.len()).map(|_| self.part(words)).collect()
    }

    fn scalar(&self, words: &mut Instruction) -> Result<Type> {
        Some(self.part(words)?).filter(|&ty| types::is_scalar(ty)).ok_or_else(|| words.error("needs a scalar type"))
    }

    /// Takes the id of an integer constant, which counts as unsigned.
    pub(super) fn size(&self, words: &mut Instruction) -> Result<i64> {
        let id = words.word()?;
        let number = match self.entities.get(&id) {
            Some(Entity::Constant(constant)) => constant.attr.as_int().zip(constant.ty.width()),
            _ => None,
        };
        let size = number.map(|(value, width)| value as u64 & (u64::MAX >> (64 - width)));
        (size.and_then(|size| i64::try_from(size).ok())).ok_or_else(|| {
            words.error(format!("operand <id> {id} must come from a scalar integer constant instruction"))
        })
    }

    fn array(&mut self, id: u32, words: &mut Instruction) -> Result<Type> {
        let element = self.part(words)?;
        let length =
            (words.opcode == Opcode::TypeArray).then(|| self.number_or_symbol(words, Type::int(64))).transpose()?;
        let stride = self.decorations.take_one(id, Decoration::ArrayStride).and_then(word);
        if length == Some(Attr::i64(0)) || stride == Some(0) {
            return Err(words.error("must have a length and stride greater than zero"));
        }
        Ok(types::array(element, length, stride))
    }

    fn structure(&mut self, id: u32, words: &mut Instruction) -> Result<Type> {
        let members = self.parts(words)?;
        let mut offsets = vec![None; members.len()];
        let mut body = Struct { member_decorations: vec![Vec::new(); members.len()], members, ..Struct::default() };
        for (member, decoration) in self.decorations.take_members(id) {
            let unknown =
                || error(format!("OpMemberDecorate names member {member} of struct <id> {id}, which has fewer"));
            let list = body.member_decorations.get_mut(member as usize).ok_or_else(unknown)?;
            match decoration.value.and_then(word) {
                Some(offset) if decoration.code == Decoration::Offset as u32 => offsets[member as usize] = Some(offset),
                _ => list.push(decoration),
            }
        }
        if offsets.iter().any(Option::is_some) {
            let partial = || words.error("has offsets for only some of its members");
            body.offsets = offsets.into_iter().collect::<Option<_>>().ok_or_else(partial)?;
        }
        self.decorations.take_one(id, Decoration::Alignment);
        // The writer adds this back where it is needed, and LLVM does not show it.
        if body.members.is_empty() {
            self.decorations.take_one(id, Decoration::Block);
        }
        for (known, value) in self.claim_decorations(id)? {
            let value = Some(value).filter(|value| !value.is_unit());
            body.decorations.push(types::Decoration { code: known.decoration as u32, value });
        }
        let named = match self.forward.promised.remove(&id) {
            Some(named) => named,
            None if self.names.is_named(id) => self.named_struct(id),
            None => return Ok(body.unnamed()),
        };
        assert!(body.define(named), "each struct gets a name of its own");
        Ok(named)
    }

    fn named_struct(&mut self, id: u32) -> Type {
        Type::record(Name::new("spirv.struct"), self.names.claim_for_struct(id), self.ir.scope())
    }

    fn pointee(&self, words: &mut Instruction) -> Result<Type> {
        match words.rest.first().and_then(|id| self.forward.promised.get(id)) {
            Some(&named) => words.word().map(|_| named),
            None => self.part(words),
        }
    }

    /// The pointee of a pointer that is declared later.
    fn promise(&mut self, pointer: u32) -> Result<Type> {
        let undeclared = || error(format!("OpTypeForwardPointer to <id> {pointer}, which is not a pointer"));
        let id = *self.forward.pointees.get(&pointer).ok_or_else(undeclared)?;
        match (self.entities.get(&id), self.forward.promised.get(&id)) {
            (Some(&Entity::Type(ty)), _) | (_, Some(&ty)) if ty.signature().is_none() => Ok(ty),
            _ => {
                let named = self.named_struct(id);
                self.forward.promised.insert(id, named);
                Ok(named)
            }
        }
    }

    fn tensor(&mut self, words: &mut Instruction) -> Result<Type> {
        let element = self.scalar(words)?;
        if words.rest.is_empty() {
            return Ok(types::tensor(element, None));
        }
        let rank = self.size(words)? as usize;
        let shape = match words.optional_word() {
            _ if !(1..=MAX_NESTING).contains(&rank) => None,
            Some(id) => self.constant(id)?.attr.as_ints().filter(|shape| shape.iter().all(|&size| size > 0)),
            None => Some(vec![DYNAMIC; rank]),
        };
        match shape {
            Some(shape) if shape.len() == rank => Ok(types::tensor(element, Some(&shape))),
            _ => Err(words.error("has an invalid rank or shape")),
        }
    }

    fn image(&mut self, words: &mut Instruction) -> Result<Type> {
        let element = self.part(words)?;
        if element != Type::none() && !types::is_scalar(element) {
            return Err(words.error("needs a scalar or void type"));
        }
        let mut fields = vec![("element", Attr::of_type(element))];
        let enums = ["Dim", "Depth", "Arrayed", "Sampling", "SamplerUse", "ImageFormat"];
        for (field, name) in ["dim", "depth", "arrayed", "sampling", "use", "format"].into_iter().zip(enums) {
            fields.push((field, word_attr(case(name, words.word()?)?)));
        }
        if let Some(access) = words.optional_word() {
            fields.push(("access", word_attr(case("AccessQualifier", access)?)));
        }
        Ok(make_type("spirv.image", &fields))
    }
}

fn sampled_image(image: Type, words: &Instruction) -> Result<Type> {
    let entry = match types::word_field(image, "dim").and_then(Dim::from_u32) {
        None | Some(Dim::DimSubpassData) => return Err(words.error("needs an image type whose Dim is not SubpassData")),
        Some(Dim::DimBuffer) => "spirv.sampled_buffer",
        Some(_) => "spirv.sampled_image",
    };
    Ok(make_type(entry, &[("image", Attr::of_type(image))]))
}

/// SPIR-V does not tell unsigned from signless.
fn integer(words: &mut Instruction) -> Result<Type> {
    match (words.word()?, words.word()?) {
        (width @ (8 | 16 | 32 | 64), 1) => Ok(Type::new(TypeKind::Integer { width, signedness: Signedness::Signed })),
        (width @ (8 | 16 | 32 | 64), _) => Ok(Type::int(width)),
        (width, _) => Err(error(format!("unsupported OpTypeInt bitwidth: {width}"))),
    }
}

fn float(words: &mut Instruction) -> Result<Type> {
    Ok(Type::float(match (words.word()?, words.optional_word()) {
        (16, None) => FloatKind::F16,
        (32, None) => FloatKind::F32,
        (64, None) => FloatKind::F64,
        (16, Some(encoding)) if encoding == FPEncoding::BFloat16KHR as u32 => FloatKind::BF16,
        (_, Some(encoding)) => return Err(error(format!("unsupported OpTypeFloat FP encoding: {encoding}"))),
        (width, None) => return Err(error(format!("unsupported OpTypeFloat bitwidth: {width}"))),
    }))
}

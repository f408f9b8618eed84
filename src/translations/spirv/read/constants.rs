//! Reads constants as attributes, and specialisation constants as symbols.

use ::spirv::{Decoration, Op as Opcode};

use super::budget::MAX_NESTING;
use super::{Entity, Instruction, Reader, Result, case, error};
use crate::data::{Attr, AttrKind, Elements, Item, Name, Type, elements};
use crate::dialects::spirv::types::{self, is_dense, number, word_attr, zero};
use crate::ir::Build;
use crate::schema::{Arity, make_attr};
use crate::translations::spirv::layout::{Code, Slot};

#[derive(Clone, Copy)]
pub struct Constant {
    pub attr: Attr,
    pub ty: Type,
    /// How many scalars its text spells.
    pub weight: u64,
}

impl Constant {
    fn leaf(attr: Attr, ty: Type) -> Self {
        Self { attr, ty, weight: 1 }
    }

    fn of_parts(attr: Attr, ty: Type, parts: &[Constant]) -> Result<Self> {
        if Item::Attr(attr).depth() as usize > MAX_NESTING {
            return Err(error("a constant nests too deeply"));
        }
        Ok(Self { attr, ty, weight: parts.iter().fold(1, |sum, part| part.weight.saturating_add(sum)) })
    }
}

impl<'a> Reader<'a> {
    /// Reads the instruction if it declares a constant, and says whether it does.
    pub(super) fn constant_instruction(&mut self, words: &mut Instruction<'a>) -> Result<bool> {
        use Opcode::{ConstantFalse, ConstantTrue, SpecConstant, SpecConstantFalse, SpecConstantTrue};
        if !words.opcode.is_constant() && words.opcode != Opcode::GraphConstantARM {
            return Ok(false);
        }
        let (ty, id) = (self.value_type(words)?, words.word()?);
        let entity = match words.opcode {
            ConstantTrue | ConstantFalse | Opcode::Constant => plain(scalar(ty, words)?, ty),
            SpecConstantTrue | SpecConstantFalse | SpecConstant => self.spec_constant(ty, id, words)?,
            Opcode::ConstantNull => plain(zero(ty), ty),
            Opcode::ConstantSampler => plain(sampler(words)?, ty),
            Opcode::ConstantComposite => self.composite(ty, words)?,
            Opcode::ConstantCompositeReplicateEXT => self.replicated(ty, words)?,
            Opcode::SpecConstantComposite | Opcode::SpecConstantCompositeReplicateEXT => {
                self.spec_composite(ty, id, words)?
            }
            Opcode::SpecConstantOp => self.computed(ty, words)?,
            Opcode::GraphConstantARM => Entity::GraphConstant(ty, words.word()?),
            _ => return Ok(false),
        };
        self.define(id, entity)?;
        self.decorations.take_one(id, Decoration::Alignment);
        let is_named_formula = matches!(entity, Entity::Computed(_, _, Some(_))) && self.names.is_named(id);
        if is_named_formula || self.decorations.has_any(id) {
            self.constant_symbol(id)?;
        }
        Ok(true)
    }

    /// The symbol of a constant. One that has none yet becomes a `spirv.GlobalConstant`.
    fn constant_symbol(&mut self, id: u32) -> Result<Name> {
        if let Some(&Entity::SpecConstant(name, _)) = self.entities.get(&id) {
            return Ok(name);
        }
        let (Constant { attr, ty, weight }, name) = (self.constant(id)?, self.names.claim_for_constant(id));
        self.budget.spend(weight)?;
        let build = Build::new("spirv.GlobalConstant").attr("type", Attr::of_type(ty)).attr("value", attr);
        self.add_symbol(id, name, build)?;
        self.entities.insert(id, Entity::SpecConstant(name, ty));
        Ok(name)
    }

    /// Takes the id of an integer constant: the number as this type, or a symbol if it is not known yet.
    pub(super) fn number_or_symbol(&mut self, words: &mut Instruction, number_type: Type) -> Result<Attr> {
        match words.rest.first().and_then(|id| self.entities.get(id)) {
            Some(Entity::SpecConstant(_, ty) | Entity::Computed(ty, ..)) if ty.is_integer() => {
                self.constant_symbol(words.word()?).map(Attr::symbol)
            }
            _ => match self.size(words)? {
                size if number_type.width() == Some(32) && size > u32::MAX.into() => {
                    Err(words.error(format!("has the operand {size}, which does not fit in a word")))
                }
                size => Ok(Attr::int(size, number_type)),
            },
        }
    }

    /// A constituent or initializer. An undefined one may be anything, so it is zero.
    pub(super) fn constant(&self, id: u32) -> Result<Constant> {
        match self.entities.get(&id) {
            Some(&(Entity::Constant(constant) | Entity::Computed(_, _, Some(constant)))) => Ok(constant),
            Some(&Entity::Undef(ty)) => Ok(Constant::leaf(zero(ty), ty)),
            Some(&(Entity::Variable(name, ty) | Entity::SpecConstant(name, ty))) => {
                Ok(Constant::leaf(Attr::symbol(name), ty))
            }
            _ => Err(error(format!("<id> {id} must come from a normal constant"))),
        }
    }

    fn constants(&self, ids: &[u32]) -> Result<Vec<Constant>> {
        ids.iter().map(|&id| self.constant(id)).collect()
    }

    fn composite(&mut self, ty: Type, words: &mut Instruction) -> Result<Entity<'a>> {
        let parts = self.constants(words.all_words())?;
        let expected = match types::dimensions(ty) {
            Some(_) if ty.is("spirv.coopmatrix") => Some(1),
            Some(shape) => shape.first().copied(),
            None => types::member_count(ty),
        };
        let row = types::dimensions(ty).filter(|shape| shape.len() > 1 && ty.is("spirv.arm.tensor"));
        let row = row.map(|shape| types::tensor(types::component(ty), Some(&shape[1..])));
        let fits = |(index, part): (usize, &Constant)| row.or_else(|| types::member(ty, index)) == Some(part.ty);
        if expected != Some(parts.len() as i64) || !parts.iter().enumerate().all(fits) {
            return Err(words.error(format!("has constituents that do not make a '{ty}'")));
        }
        let dense = if is_dense(ty) { self.dense(ty, &parts)? } else { None };
        let attr = dense.unwrap_or_else(|| Attr::array(parts.iter().map(|part| part.attr)));
        Ok(Entity::Constant(Constant::of_parts(attr, ty, &parts)?))
    }

    /// Packs the constituents, if all are numbers or rows of numbers.
    fn dense(&mut self, ty: Type, parts: &[Constant]) -> Result<Option<Attr>> {
        let (element, mut bytes) = (types::component(ty), Vec::new());
        for part in parts {
            match part.attr.kind() {
                AttrKind::Integer { value, .. } => elements::push_number(&mut bytes, element, *value),
                AttrKind::Float { bits, .. } => elements::push_number(&mut bytes, element, *bits as i128),
                AttrKind::Dense { elements: row, .. } => {
                    let count = types::member_count(part.ty).map_or(u64::MAX, |count| count as u64);
                    self.budget.spend(count)?;
                    bytes.extend(row.numbers().cycle().take(count as usize).flatten());
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(Attr::dense(ty, Elements { element, bytes: bytes.into() })))
    }

    fn replicated(&mut self, ty: Type, words: &mut Instruction) -> Result<Entity<'a>> {
        let id = words.word()?;
        let part = match self.entities.get(&id) {
            Some(&Entity::Replicated(inner)) => inner,
            _ => self.constant(id)?,
        };
        Ok(Entity::Replicated(Constant { ty, ..part }))
    }

    fn spec_constant(&mut self, ty: Type, id: u32, words: &mut Instruction) -> Result<Entity<'a>> {
        self.add_spec_symbol(ty, id, Build::new("spirv.SpecConstant").attr("default_value", scalar(ty, words)?))
    }

    fn spec_composite(&mut self, ty: Type, id: u32, words: &mut Instruction) -> Result<Entity<'a>> {
        let symbol = |id: &u32| -> Option<Name> {
            if let Entity::SpecConstant(name, _) = self.entities.get(id)? { Some(*name) } else { None }
        };
        let symbols: Option<Vec<Attr>> = words.rest.iter().map(|id| symbol(id).map(Attr::symbol)).collect();
        let build = match (words.opcode, symbols.as_deref()) {
            (Opcode::SpecConstantComposite, None) => return self.composite(ty, words),
            (Opcode::SpecConstantComposite, Some(all)) => {
                Build::new("spirv.SpecConstantComposite").attr("constituents", Attr::array(all.iter().copied()))
            }
            (_, Some(&[only])) => Build::new("spirv.EXT.SpecConstantCompositeReplicate").attr("constituent", only),
            _ => return Err(words.error("needs one specialization constant")),
        };
        words.all_words();
        self.add_spec_symbol(ty, id, build.attr("type", Attr::of_type(ty)))
    }

    fn add_spec_symbol(&mut self, ty: Type, id: u32, build: Build) -> Result<Entity<'a>> {
        let name = self.names.symbol(id)?;
        self.add_symbol(id, name, build)?;
        Ok(Entity::SpecConstant(name, ty))
    }

    fn computed(&mut self, ty: Type, words: &mut Instruction<'a>) -> Result<Entity<'a>> {
        let number = words.word()?;
        let opcode = Opcode::from_u32(number).ok_or_else(|| words.error(format!("has the unknown opcode {number}")))?;
        let (layout, inner) = (self.layout(Code::Core(opcode))?, Instruction { opcode, rest: words.all_words() });
        // Literals, where there are any, follow a fixed number of ids.
        let id_count = match layout.slots.last() {
            Some(Slot::Literal(_)) => layout.def.operands.iter().filter(|group| group.arity == Arity::One).count(),
            _ => inner.rest.len(),
        };
        let (ids, literals) = inner.rest.split_at(id_count.min(inner.rest.len()));
        let Ok(inputs) = self.constants(ids) else { return Ok(Entity::Computed(ty, inner, None)) };
        inputs.iter().try_for_each(|input| self.budget.spell(input.ty))?;
        let mut fields = vec![
            ("opcode", word_attr(number)),
            ("inputs", Attr::array(inputs.iter().map(|input| input.attr))),
            ("input_types", Attr::array(inputs.iter().map(|input| Attr::of_type(input.ty)))),
        ];
        if !literals.is_empty() {
            fields.push(("literals", Attr::dense_array(32, literals.iter().map(|&word| i64::from(word as i32)))));
        }
        let mut constant = Constant::of_parts(make_attr("spirv.computed", &fields), ty, &inputs)?;
        constant.weight = constant.weight.saturating_add(literals.len() as u64);
        Ok(Entity::Computed(ty, inner, Some(constant)))
    }
}

fn plain<'a>(attr: Attr, ty: Type) -> Entity<'a> {
    Entity::Constant(Constant::leaf(attr, ty))
}

fn scalar(ty: Type, words: &mut Instruction) -> Result<Attr> {
    match (words.opcode, ty.width()) {
        (Opcode::ConstantTrue | Opcode::SpecConstantTrue, Some(1)) => Ok(Attr::bool(true)),
        (Opcode::ConstantFalse | Opcode::SpecConstantFalse, Some(1)) => Ok(Attr::bool(false)),
        (Opcode::Constant | Opcode::SpecConstant, Some(width @ 8..)) => Ok(number(words.number(width)?, ty)),
        _ => Err(words.error(format!("cannot have the type '{ty}'"))),
    }
}

fn sampler(words: &mut Instruction) -> Result<Attr> {
    let fields = [
        ("addressing", word_attr(case("SamplerAddressing", words.word()?)?)),
        ("normalized", Attr::bool(words.word()? != 0)),
        ("filter", word_attr(case("SamplerFilter", words.word()?)?)),
    ];
    Ok(make_attr("spirv.sampler", &fields))
}

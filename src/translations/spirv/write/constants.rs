//! Declares constants, and the other values that an op in a function takes from the module's level.

use ::spirv::Op as Opcode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Writer, word_of};
use crate::data::{Attr, AttrKind, Signedness, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::replicated_type;
use crate::dialects::spirv::types::{self, word, word_attr};
use crate::ir::OpRef;

/// The most constituents that fit in one instruction.
const MAX_CONSTITUENTS: i64 = 0xFFFF - 3;

#[derive(Default)]
pub struct Constants {
    ids: FxHashMap<(Attr, Type), u32>,
    /// The ids whose value is not known until the module is specialised and linked.
    unsettled: FxHashSet<u32>,
}

impl Writer<'_> {
    /// Gives an id to the result of an op that has no instruction in a function, and says whether this is one.
    pub(super) fn global_value(&mut self, op: OpRef) -> Result<bool> {
        let &[result] = op.results() else { return Ok(false) };
        let (ty, attr) = (self.ir.ty(result), |name| op.attr(name).expect("it is verified"));
        let id = match op.name() {
            "spirv.Constant" => self.constant(attr("value"), ty)?,
            "spirv.mlir.addressof" => self.symbol(attr("variable"))?,
            "spirv.mlir.referenceof" => self.symbol(attr("spec_const"))?,
            "spirv.Undef" => self.declare_value(Opcode::Undef, ty, &[])?,
            "spirv.ARM.GraphConstant" => {
                self.declare_value(Opcode::GraphConstantARM, ty, &[word_of(op, "graph_constant_id")])?
            }
            "spirv.EXT.ConstantCompositeReplicate" => {
                let member = replicated_type(attr("value"), ty).ok_or_else(|| self.unwritable(attr("value")))?;
                let constituent = self.constant(attr("value"), member)?;
                self.declare_value(Opcode::ConstantCompositeReplicateEXT, ty, &[constituent])?
            }
            "spirv.SpecConstantOperation" => {
                let operands = self.spec_operation(op.children().next().expect("it is verified"))?;
                self.declare_value(Opcode::SpecConstantOp, ty, &operands)?
            }
            _ => return Ok(false),
        };
        self.values.insert(result, id);
        Ok(true)
    }

    pub(super) fn spec_constant(&mut self, op: OpRef) -> Result<()> {
        let value = op.attr("default_value").expect("it is verified");
        let ty = value.ty().expect("it is verified");
        let (opcode, literal) = match value.as_bool() {
            Some(true) => (Opcode::SpecConstantTrue, vec![]),
            Some(false) => (Opcode::SpecConstantFalse, vec![]),
            None => (Opcode::SpecConstant, self.literal(value)?),
        };
        self.define_spec_constant(op, opcode, ty, &literal)
    }

    pub(super) fn spec_composite(&mut self, op: OpRef) -> Result<()> {
        let ty = op.attr("type").and_then(Attr::as_type).expect("it is verified");
        let (opcode, references) = match op.attr("constituents").and_then(Attr::as_array) {
            Some(all) => (Opcode::SpecConstantComposite, all.to_vec()),
            None => (Opcode::SpecConstantCompositeReplicateEXT, Vec::from_iter(op.attr("constituent"))),
        };
        let constituents: Vec<u32> = references.into_iter().map(|each| self.earlier(each)).collect::<Result<_>>()?;
        self.define_spec_constant(op, opcode, ty, &constituents)
    }

    fn define_spec_constant(&mut self, op: OpRef, opcode: Opcode, ty: Type, operands: &[u32]) -> Result<()> {
        let head = [self.type_id(ty)?, self.define_symbol(op)];
        self.sections.globals.push(opcode, &[&head, operands].concat());
        self.decorate_some(head[1], op.discardable())
    }

    pub(super) fn word_constant(&mut self, word: u32) -> Result<u32> {
        self.constant(word_attr(word), Type::int(32))
    }

    pub(super) fn constant(&mut self, value: Attr, ty: Type) -> Result<u32> {
        if let Some(&id) = self.constants.ids.get(&(value, ty)) {
            return Ok(id);
        }
        let id = deeper(|| self.new_constant(value, ty))?;
        self.constants.ids.insert((value, ty), id);
        Ok(id)
    }

    fn new_constant(&mut self, value: Attr, ty: Type) -> Result<u32> {
        match value.kind() {
            AttrKind::Integer { value, ty: own } if own.width() == Some(1) => {
                self.declare_value(if *value != 0 { Opcode::ConstantTrue } else { Opcode::ConstantFalse }, ty, &[])
            }
            AttrKind::Integer { .. } | AttrKind::Float { .. } => {
                self.declare_value(Opcode::Constant, ty, &self.literal(value)?)
            }
            AttrKind::Dense { elements, .. } => self.dense(&Vec::from_iter(elements.attrs()), ty),
            AttrKind::Array(items) if types::member_count(ty) == Some(items.len() as i64) => {
                let mut constituents = Vec::with_capacity(items.len());
                for (index, &item) in items.iter().enumerate() {
                    let member = types::member(ty, index).ok_or_else(|| self.unwritable(value))?;
                    constituents.push(self.constant(item, member)?);
                }
                self.composite(ty, &constituents)
            }
            AttrKind::Symbol(_) => self.earlier(value),
            AttrKind::Dialect(sampler) if value.is("spirv.sampler") => {
                let operands = Vec::from_iter(sampler.fields.iter().filter_map(|field| word(field.value)));
                self.declare_value(Opcode::ConstantSampler, ty, &operands)
            }
            _ if value.is("spirv.null") => self.declare_value(Opcode::ConstantNull, ty, &[]),
            _ if value.is("spirv.computed") => self.computed(value, ty),
            _ => Err(self.unwritable(value)),
        }
    }

    /// A composite from its scalars in row-major order, or from the one that they all equal.
    fn dense(&mut self, scalars: &[Attr], ty: Type) -> Result<u32> {
        let (count, member) = match (types::dimensions(ty).as_deref(), types::member(ty, 0)) {
            (_, None) if scalars.len() == 1 => return self.constant(scalars[0], ty),
            (_, Some(element)) if ty.is("spirv.coopmatrix") => (1, element),
            (Some([count, rest @ ..]), Some(element)) if !rest.is_empty() => {
                (*count, types::tensor(element, Some(rest)))
            }
            (_, member) => (types::member_count(ty).unwrap_or(0), member.unwrap_or(ty)),
        };
        if !(1..=MAX_CONSTITUENTS).contains(&count) || scalars.is_empty() {
            return Err(self.error(format!("cannot serialize a constant of type '{ty}'")));
        }
        let constituents = match scalars {
            [_] => vec![deeper(|| self.dense(scalars, member))?; count as usize],
            _ => (scalars.chunks(scalars.len().div_ceil(count as usize)))
                .map(|part| deeper(|| self.dense(part, member)))
                .collect::<Result<_>>()?,
        };
        self.composite(ty, &constituents)
    }

    fn composite(&mut self, ty: Type, constituents: &[u32]) -> Result<u32> {
        if !constituents.iter().any(|id| self.constants.unsettled.contains(id)) {
            return self.declare_value(Opcode::ConstantComposite, ty, constituents);
        }
        let id = self.declare_value(Opcode::SpecConstantComposite, ty, constituents)?;
        self.constants.unsettled.insert(id);
        Ok(id)
    }

    fn computed(&mut self, value: Attr, ty: Type) -> Result<u32> {
        let list = |name| value.field(name).and_then(Attr::as_array).unwrap_or_default();
        let mut operands = Vec::from_iter(value.field("opcode").and_then(word));
        for (&input, input_type) in list("inputs").iter().zip(list("input_types").iter().filter_map(|ty| ty.as_type()))
        {
            operands.push(self.constant(input, input_type)?);
        }
        let id = self.declare_value(Opcode::SpecConstantOp, ty, &operands)?;
        self.constants.unsettled.insert(id);
        Ok(id)
    }

    /// The id of a variable or specialisation constant for use among the globals, where nothing may refer forward.
    fn earlier(&mut self, reference: Attr) -> Result<u32> {
        if !reference.as_flat_symbol().is_some_and(|name| self.defined.contains(&name)) {
            return Err(
                self.error(format!("unknown result <id> for {reference}, which must be defined before its use"))
            );
        }
        let id = self.symbol(reference)?;
        self.constants.unsettled.insert(id);
        Ok(id)
    }

    fn declare_value(&mut self, opcode: Opcode, ty: Type, operands: &[u32]) -> Result<u32> {
        let type_id = self.type_id(ty)?;
        Ok(self.declare(opcode, 1, [&[type_id], operands].concat()))
    }

    /// The words of a number. Only a signed type extends its sign into the spare bits.
    pub(super) fn literal(&self, number: Attr) -> Result<Vec<u32>> {
        let (bits, ty) = match *number.kind() {
            AttrKind::Integer { value, ty } => (value as u64, ty),
            AttrKind::Float { bits, ty } => (bits as u64, ty),
            _ => return Err(self.unwritable(number)),
        };
        match ty.width() {
            Some(64) => Ok(vec![bits as u32, (bits >> 32) as u32]),
            Some(1..=32) if ty.signedness() == Some(Signedness::Signed) => Ok(vec![bits as u32]),
            Some(width @ 1..=32) => Ok(vec![bits as u32 & (u32::MAX >> (32 - width))]),
            _ => Err(self.unwritable(number)),
        }
    }

    fn unwritable(&self, value: Attr) -> Diagnostic {
        self.error(format!("cannot serialize attribute: {value}"))
    }
}

//! Declares constants, and the other values that an op in a function takes from the module's level.

use ::spirv::Op as Opcode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Writer, word_of};
use crate::data::{Attr, AttrKind, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::types::{self, word, word_attr};
use crate::dialects::spirv::{replicated_type, symbol_type};
use crate::ir::OpRef;
use crate::schema::Arity;
use crate::translations::spirv::layout::{Code, Layout, Slot};

/// The most constituents that fit in one instruction.
const MAX_CONSTITUENTS: i64 = 0xFFFF - 3;

/// The instruction of a constant, without its type and id.
type Declaration = (Opcode, Vec<u32>);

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
        self.define_constant(op, opcode, ty, &literal)
    }

    pub(super) fn spec_composite(&mut self, op: OpRef) -> Result<()> {
        let ty = op.attr("type").and_then(Attr::as_type).expect("it is verified");
        let (opcode, references) = match op.attr("constituents").and_then(Attr::as_array) {
            Some(all) => (Opcode::SpecConstantComposite, all.to_vec()),
            None => (Opcode::SpecConstantCompositeReplicateEXT, Vec::from_iter(op.attr("constituent"))),
        };
        let constituents: Vec<u32> = references.into_iter().map(|each| self.earlier(each)).collect::<Result<_>>()?;
        self.define_constant(op, opcode, ty, &constituents)
    }

    fn define_constant(&mut self, op: OpRef, opcode: Opcode, ty: Type, operands: &[u32]) -> Result<()> {
        let head = [self.value_type_id(ty)?, self.define_symbol(op)?];
        self.sections.globals.push(opcode, &[&head, operands].concat());
        self.constants.unsettled.extend(is_unsettled(opcode).then_some(head[1]));
        self.decorate_some(head[1], op.discardable())
    }

    /// It gets an instruction of its own, so that its decorations are not those of equal constants.
    pub(super) fn global_constant(&mut self, op: OpRef) -> Result<()> {
        let ty = symbol_type(op).expect("it is verified");
        let (opcode, operands) = self.declaration(op.attr("value").expect("it is verified"), ty)?;
        self.define_constant(op, opcode, ty, &operands)
    }

    /// The id of a number that fits in a word, or of the integer constant that a symbol names.
    pub(super) fn number_or_symbol(&mut self, value: Attr) -> Result<u32> {
        match word(value) {
            Some(number) => self.word_constant(number),
            None if symbol_type(self.member(value)?).is_some_and(|ty| ty.is_integer() && ty.width() != Some(1)) => {
                self.earlier(value)
            }
            None => Err(self.error(format!("{value} is not an integer constant"))),
        }
    }

    pub(super) fn word_constant(&mut self, word: u32) -> Result<u32> {
        self.constant(word_attr(word), Type::int(32))
    }

    pub(super) fn constant(&mut self, value: Attr, ty: Type) -> Result<u32> {
        if let Some(&id) = self.constants.ids.get(&(value, ty)) {
            return Ok(id);
        }
        let id = match value.kind() {
            AttrKind::Symbol(_) => self.reference(value, ty)?,
            _ => {
                let (opcode, operands) = deeper(|| self.declaration(value, ty))?;
                self.declare_value(opcode, ty, &operands)?
            }
        };
        self.constants.ids.insert((value, ty), id);
        Ok(id)
    }

    fn reference(&mut self, symbol: Attr, ty: Type) -> Result<u32> {
        let (id, member) = (self.earlier(symbol)?, self.member(symbol)?);
        if symbol_type(member) != Some(ty) {
            return Err(self.error(format!("expected {symbol} to have the type '{ty}'")));
        }
        self.constants.unsettled.extend(member.is("spirv.GlobalVariable").then_some(id));
        Ok(id)
    }

    fn declaration(&mut self, value: Attr, ty: Type) -> Result<Declaration> {
        match value.kind() {
            AttrKind::Integer { value, ty: own } if own.width() == Some(1) => {
                Ok((if *value != 0 { Opcode::ConstantTrue } else { Opcode::ConstantFalse }, vec![]))
            }
            AttrKind::Integer { .. } | AttrKind::Float { .. } => Ok((Opcode::Constant, self.literal(value)?)),
            AttrKind::Dense { elements, .. } => self.dense(&Vec::from_iter(elements.attrs()), ty),
            AttrKind::Array(items) if types::member_count(ty) == Some(items.len() as i64) => {
                let mut constituents = Vec::with_capacity(items.len());
                for (index, &item) in items.iter().enumerate() {
                    let member = types::member(ty, index).ok_or_else(|| self.unwritable(value))?;
                    constituents.push(self.constant(item, member)?);
                }
                let is_settled = !constituents.iter().any(|id| self.constants.unsettled.contains(id));
                Ok((if is_settled { Opcode::ConstantComposite } else { Opcode::SpecConstantComposite }, constituents))
            }
            AttrKind::Dialect(sampler) if value.is("spirv.sampler") => {
                Ok((Opcode::ConstantSampler, sampler.fields.iter().filter_map(|field| word(field.value)).collect()))
            }
            _ if value.is("spirv.null") => Ok((Opcode::ConstantNull, vec![])),
            _ if value.is("spirv.computed") => self.computed(value),
            _ => Err(self.unwritable(value)),
        }
    }

    /// A composite from its scalars in row-major order, or from the one that they all equal.
    fn dense(&mut self, scalars: &[Attr], ty: Type) -> Result<Declaration> {
        let (count, member) = match (types::dimensions(ty).as_deref(), types::member(ty, 0)) {
            (_, None) if scalars.len() == 1 => return self.declaration(scalars[0], ty),
            (_, Some(element)) if ty.is("spirv.coopmatrix") => (1, element),
            (Some([count, rest @ ..]), Some(element)) if !rest.is_empty() => {
                (*count, types::tensor(element, Some(rest)))
            }
            (_, member) => (types::member_count(ty).unwrap_or(0), member.unwrap_or(ty)),
        };
        if !(1..=MAX_CONSTITUENTS).contains(&count) || scalars.is_empty() {
            return Err(self.error(format!("cannot serialize a constant of type '{ty}'")));
        }
        let mut constituent = |part| {
            let (opcode, operands) = deeper(|| self.dense(part, member))?;
            self.declare_value(opcode, member, &operands)
        };
        let constituents = match scalars {
            [_] => vec![constituent(scalars)?; count as usize],
            _ => scalars.chunks(scalars.len().div_ceil(count as usize)).map(constituent).collect::<Result<_>>()?,
        };
        Ok((Opcode::ConstantComposite, constituents))
    }

    fn computed(&mut self, value: Attr) -> Result<Declaration> {
        let list = |name| value.field(name).and_then(Attr::as_array).unwrap_or_default();
        let literals = value.field("literals").and_then(Attr::as_ints).unwrap_or_default();
        let opcode = value.field("opcode").and_then(word).and_then(Opcode::from_u32).expect("it is one of the cases");
        if !Layout::of_code(Code::Core(opcode))
            .is_some_and(|layout| takes(&layout, list("inputs").len(), literals.len()))
        {
            return Err(self.unwritable(value));
        }
        let mut operands = vec![opcode as u32];
        for (&input, input_type) in list("inputs").iter().zip(list("input_types").iter().filter_map(|ty| ty.as_type()))
        {
            operands.push(self.constant(input, input_type)?);
        }
        operands.extend(literals.into_iter().map(|literal| literal as u32));
        Ok((Opcode::SpecConstantOp, operands))
    }

    fn declare_value(&mut self, opcode: Opcode, ty: Type, operands: &[u32]) -> Result<u32> {
        let type_id = self.value_type_id(ty)?;
        let id = self.declare(opcode, 1, [&[type_id], operands].concat());
        self.constants.unsettled.extend(is_unsettled(opcode).then_some(id));
        Ok(id)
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
            Some(1..=32) if self.is_signed(ty) => Ok(vec![bits as u32]),
            Some(width @ 1..=32) => Ok(vec![bits as u32 & (u32::MAX >> (32 - width))]),
            _ => Err(self.unwritable(number)),
        }
    }

    fn unwritable(&self, value: Attr) -> Diagnostic {
        self.error(format!("cannot serialize attribute: {value}"))
    }
}

fn is_unsettled(opcode: Opcode) -> bool {
    use Opcode::{Constant, ConstantComposite, ConstantFalse, ConstantNull, ConstantSampler, ConstantTrue};
    !matches!(opcode, Constant | ConstantComposite | ConstantFalse | ConstantNull | ConstantSampler | ConstantTrue)
}

/// Whether an `OpSpecConstantOp` can give this instruction so many ids and literals.
fn takes(layout: &Layout, ids: usize, literals: usize) -> bool {
    let groups = &layout.def.operands;
    let needed = groups.iter().filter(|group| group.arity == Arity::One).count();
    let has_literals = matches!(layout.slots.last(), Some(Slot::Literal(_)));
    layout.has_result() && (ids == needed || ids > needed && groups.len() > needed) && has_literals == (literals > 0)
}

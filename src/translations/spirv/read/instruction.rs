//! Reads the instructions of a block that are one op each, and makes ops for the module's values that they use.

use std::rc::Rc;

use ::spirv::{Decoration, MemoryAccess, Op as Opcode};

use super::budget::MAX_NESTING;
use super::constants::Constant;
use super::{Entity, Instruction, Reader, Result, error, field_value, word_array};
use crate::data::{Attr, Type, deeper};
use crate::dialects::spirv::types::{as_pointer, word_attr};
use crate::ir::{Build, Cursor, Op, Value};
use crate::schema::{Arity, Field, Spelling};
use crate::translations::spirv::layout::{Code, Layout, Slot};

impl Reader<'_> {
    pub(super) fn instruction(&mut self, words: &mut Instruction) -> Result<()> {
        let layout = match words.opcode {
            Opcode::FunctionCall | Opcode::ExtInst => None,
            opcode => Some(self.layout(Code::Core(opcode))?),
        };
        let has_result = layout.as_ref().is_none_or(|layout| layout.has_result());
        let result = if has_result { Some((self.value_type(words)?, words.word()?)) } else { None };
        let ty = result.map(|(ty, _)| ty).filter(|&ty| ty != Type::none());
        if let (Some(layout), Some((_, id))) = (&layout, result)
            && layout.def.field("alignment").is_some()
            && self.decorations.take_one(id, Decoration::Alignment).is_some()
        {
            return Err(
                words.error(format!("has an alignment of its own, so its result <id> {id} can have no Alignment"))
            );
        }
        let build = match layout {
            Some(layout) => self.operation(&layout, ty, words)?,
            None if words.opcode == Opcode::FunctionCall => self.call(words)?,
            None => {
                let code = Code::Extended(self.extended_set(words.word()?)?, words.word()?);
                let layout = self.layout(code)?;
                self.operation(&layout, ty, words)?
            }
        };
        let build = result.iter().try_fold(build.results(ty), |build, &(_, id)| self.attach_decorations(id, build))?;
        let op = self.append(build)?;
        match (result, self.ir.op(op).results().first()) {
            (Some((_, id)), Some(&value)) => self.define_local(id, value),
            _ => Ok(()),
        }
    }

    pub(super) fn layout(&mut self, code: Code) -> Result<Rc<Layout>> {
        if let Some(layout) = self.layouts.get(&code) {
            return Ok(layout.clone());
        }
        let layout = Rc::new(Layout::of_code(code).ok_or_else(|| match code {
            Code::Core(opcode) => error(format!("unhandled opcode Op{opcode:?}")),
            Code::Extended(set, number) => {
                let name = code.name().map_or_else(|| number.to_string(), str::to_owned);
                error(format!("unhandled deserialization of {name} from extension set {}", set.name()))
            }
        })?);
        self.layouts.insert(code, layout.clone());
        Ok(layout)
    }

    fn call(&mut self, words: &mut Instruction) -> Result<Build> {
        let callee = Attr::symbol(self.names.symbol(words.word()?)?);
        Ok(Build::new("spirv.FunctionCall")
            .attr("callee", callee)
            .operands("arguments", self.values(words.all_words())?))
    }

    /// An op without its result, from the words after that.
    fn operation(&mut self, layout: &Layout, ty: Option<Type>, words: &mut Instruction) -> Result<Build> {
        let mut build = Build::of(layout.def);
        let mut last_literal = 0;
        for &slot in &layout.slots {
            build = match slot {
                Slot::Operands(group) => {
                    let ids = match layout.def.operands[group].arity {
                        Arity::One => vec![words.word()?],
                        Arity::Optional => Vec::from_iter(words.optional_word()),
                        Arity::Variadic => words.all_words().to_vec(),
                    };
                    build.operands_at(group, self.values(&ids)?)
                }
                Slot::StorageClass if Some(words.word()?) == ty.and_then(as_pointer).map(|parts| parts.1) => build,
                Slot::StorageClass => return Err(words.error("names a storage class that is not its result's")),
                Slot::Masked(_, bit) if last_literal & bit.bits() == 0 => build,
                Slot::Masked(field, MemoryAccess::ALIGNED) => build.attr(&field.name, word_attr(words.word()?)),
                Slot::Id(field) | Slot::Masked(field, _) => build.attr(&field.name, self.property(field, words)?),
                Slot::Literal(field) => match field.spelling {
                    Spelling::Array => build.attr(&field.name, word_array(words.all_words())),
                    _ if field.optional && words.rest.is_empty() => {
                        last_literal = 0;
                        build
                    }
                    _ => {
                        last_literal = words.word()?;
                        build.attr(&field.name, field_value(field, last_literal)?)
                    }
                },
            };
        }
        Ok(build)
    }

    fn property(&mut self, field: &Field, words: &mut Instruction) -> Result<Attr> {
        match field.spelling {
            _ if field.name == "format" => match self.entities.get(&words.word()?) {
                Some(&Entity::String(text)) => self.budget.spend(text.len() as u64 / 16).map(|()| Attr::string(text)),
                _ => Err(words.error("needs an OpString as its format")),
            },
            Spelling::Type => Ok(Attr::of_type(self.value_type(words)?)),
            Spelling::Symbol => Ok(Attr::symbol(self.names.symbol(words.word()?)?)),
            _ => field_value(field, self.size(words)? as u32),
        }
    }

    pub(super) fn define_local(&mut self, id: u32, value: Value) -> Result<()> {
        self.body.values.insert(id, value);
        self.define(id, Entity::Local)
    }

    pub(super) fn values(&mut self, ids: &[u32]) -> Result<Vec<Value>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    /// The value of an id, at the end of the current block.
    pub(super) fn value(&mut self, id: u32) -> Result<Value> {
        if let Some(&value) = self.body.values.get(&id) {
            self.budget.spell(self.ir.ty(value))?;
            return Ok(value);
        }
        let (build, ty) = match self.entities.get(&id).copied() {
            Some(entity @ (Entity::Constant(constant) | Entity::Replicated(constant))) => {
                self.budget.spend(constant.weight)?;
                let is_plain = matches!(entity, Entity::Constant(_));
                let name = if is_plain { "spirv.Constant" } else { "spirv.EXT.ConstantCompositeReplicate" };
                (Build::new(name).attr("value", constant.attr), constant.ty)
            }
            Some(Entity::Undef(ty)) => (Build::new("spirv.Undef"), ty),
            Some(Entity::Variable(name, ty)) => {
                (Build::new("spirv.mlir.addressof").attr("variable", Attr::symbol(name)), ty)
            }
            Some(Entity::SpecConstant(name, ty)) => {
                (Build::new("spirv.mlir.referenceof").attr("spec_const", Attr::symbol(name)), ty)
            }
            Some(Entity::GraphConstant(ty, number)) => {
                (Build::new("spirv.ARM.GraphConstant").attr("graph_constant_id", word_attr(number)), ty)
            }
            Some(Entity::Computed(ty, inner, constant)) => (deeper(|| self.computation(ty, inner, constant))?, ty),
            _ => return Err(error(format!("unknown result <id>: {id}"))),
        };
        self.budget.spell(ty)?;
        let op = self.append(build.result(ty))?;
        Ok(self.ir.op(op).results()[0])
    }

    /// The op for a use of an `OpSpecConstantOp`.
    fn computation(&mut self, ty: Type, mut inner: Instruction, constant: Option<Constant>) -> Result<Build> {
        let layout = self.layout(Code::Core(inner.opcode))?;
        if layout.def.tag("spec").is_none() {
            let constant = constant.ok_or_else(|| inner.error("is unsupported in an OpSpecConstantOp"))?;
            self.budget.spend(constant.weight)?;
            return Ok(Build::new("spirv.Constant").attr("value", constant.attr));
        }
        self.body.nesting += 1;
        if self.body.nesting > MAX_NESTING {
            return Err(error("an OpSpecConstantOp nests too deeply"));
        }
        // It is three ops and a region, where most of the budget's units are a few characters.
        self.budget.spend(64)?;
        let operation = self.operation(&layout, Some(ty), &mut inner)?.result(ty);
        inner.end()?;
        self.body.nesting -= 1;
        let region = self.ir.new_region();
        let cursor = Cursor::at_end(self.ir.add_block(region, &[], self.location), self.location);
        let result = cursor.value(&mut self.ir, operation);
        cursor.build(&mut self.ir, Build::new("spirv.mlir.yield").operand("operand", result));
        Ok(Build::new("spirv.SpecConstantOperation").region(region))
    }

    pub(super) fn append(&mut self, build: Build) -> Result<Op> {
        Ok(Cursor::at_end(self.body.current()?, self.location).build(&mut self.ir, build))
    }
}

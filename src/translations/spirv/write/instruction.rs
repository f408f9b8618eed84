//! Writes the ops inside a block that are one instruction each.

use std::rc::Rc;

use ::spirv::{ImageOperands, MemoryAccess, Op as Opcode};
use rspirv::dr::Operand;

use super::{Result, Writer};
use crate::data::{Attr, AttrKind, Type};
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::{OpRef, Value};
use crate::schema::{Field, Member};
use crate::translations::spirv::layout::{Code, ExtendedSet, Layout, Slot};

impl Writer<'_> {
    pub(super) fn instruction(&mut self, op: OpRef) -> Result<()> {
        if self.global_value(op)? {
            return Ok(());
        }
        if op.is("spirv.FunctionCall") {
            return self.call(op);
        }
        let layout = self.layout(op)?;
        let mut operands = Vec::new();
        if layout.has_result() {
            let id = self.result(op, &mut operands)?;
            self.decorate_all(id, op.discardable())?;
        }
        let opcode = match layout.code {
            // These must change the type, and equal types have one id here.
            Code::Core(Opcode::CopyLogical | Opcode::CompositeConstruct) if self.keeps_type(op)? => Opcode::CopyObject,
            Code::Core(opcode) => opcode,
            Code::Extended(set, number) => {
                operands.extend([self.import(set)?, number]);
                Opcode::ExtInst
            }
        };
        self.slots(op, &layout, &mut operands)?;
        self.body.push(opcode, &operands);
        Ok(())
    }

    /// The operands of the `OpSpecConstantOp` that computes this op.
    pub(super) fn spec_operation(&mut self, op: OpRef) -> Result<Vec<u32>> {
        let layout = self.layout(op)?;
        let Code::Core(opcode) = layout.code else { unreachable!("the verifier allows only core instructions here") };
        let mut operands = vec![opcode as u32];
        self.slots(op, &layout, &mut operands)?;
        Ok(operands)
    }

    pub(super) fn value_ids(&self, values: &[Value]) -> Result<Vec<u32>> {
        let id = |(index, value)| {
            self.values.get(value).copied().ok_or_else(|| self.error(format!("operand #{index} has a use before def")))
        };
        values.iter().enumerate().map(id).collect()
    }

    pub(super) fn define_value(&mut self, value: Value) -> u32 {
        let id = self.fresh_id();
        self.values.insert(value, id);
        id
    }

    fn keeps_type(&mut self, op: OpRef) -> Result<bool> {
        let (&[operand], &[result]) = (op.operands(), op.results()) else { return Ok(false) };
        Ok(self.type_id(self.ir.ty(operand))? == self.type_id(self.ir.ty(result))?)
    }

    fn call(&mut self, op: OpRef) -> Result<()> {
        let mut operands = Vec::new();
        let id = self.result(op, &mut operands)?;
        operands.push(self.symbol(op.attr("callee").expect("it is verified"))?);
        operands.extend(self.value_ids(op.operands())?);
        self.body.push(Opcode::FunctionCall, &operands);
        self.decorate_some(id, op.discardable())
    }

    fn layout(&mut self, op: OpRef) -> Result<Rc<Layout>> {
        if let Some(layout) = self.layouts.get(&op.def().name) {
            return Ok(layout.clone());
        }
        let unhandled = || self.error(format!("unhandled operation serialization for '{}'", op.name()));
        let layout = Rc::new(Layout::of_op(op.def()).filter(|_| op.def().registered).ok_or_else(unhandled)?);
        self.layouts.insert(op.def().name, layout.clone());
        Ok(layout)
    }

    /// Appends the type and id of the op's result, which is void if it has none.
    fn result(&mut self, op: OpRef, operands: &mut Vec<u32>) -> Result<u32> {
        let type_id = self.type_id(op.result_types().next().unwrap_or_else(Type::none))?;
        let id = match op.results().first() {
            Some(&result) => self.define_value(result),
            None => self.fresh_id(),
        };
        operands.extend([type_id, id]);
        Ok(id)
    }

    fn import(&mut self, set: ExtendedSet) -> Result<u32> {
        if let Some(&id) = self.imports.get(&set) {
            return Ok(id);
        }
        let id = self.fresh_id();
        self.sections.imports.push(Opcode::ExtInstImport, &[vec![id], self.string(set.name().into())?].concat());
        self.imports.insert(set, id);
        Ok(id)
    }

    fn slots(&mut self, op: OpRef, layout: &Layout, operands: &mut Vec<u32>) -> Result<()> {
        let slots = written_slots(op, layout);
        for (index, &slot) in slots.iter().enumerate() {
            match slot {
                Slot::Operands(group) => operands.extend(self.value_ids(op.member_values(Member::Operand(group)))?),
                Slot::StorageClass => operands.extend(op.result_types().filter_map(as_pointer).map(|parts| parts.1)),
                Slot::Literal(field) | Slot::Masked(field, MemoryAccess::ALIGNED) => {
                    let value = field.stored(op.properties());
                    self.check_mask(op, field, &slots[index + 1..])?;
                    // An empty mask holds the place of the target's, before that of the source.
                    if value.is_none() && field.name == "memory_access" && op.has_attr("source_memory_access") {
                        operands.push(0);
                    }
                    let items = value.and_then(Attr::as_array).unwrap_or(value.as_slice());
                    operands.extend(items.iter().copied().filter_map(word));
                }
                Slot::Id(field) | Slot::Masked(field, _) => {
                    operands.extend(field.stored(op.properties()).map(|value| self.property_id(value)).transpose()?);
                }
            }
        }
        Ok(())
    }

    /// If the property is a mask, the op must have what its bits ask for, and no more.
    fn check_mask(&self, op: OpRef, field: &Field, following: &[Slot]) -> Result<()> {
        let bits = field.stored(op.properties()).and_then(word).unwrap_or(0);
        if field.name == "image_operands" {
            let mask = Operand::ImageOperands(ImageOperands::from_bits_retain(bits));
            return self.check_parameters("the mask of image operands", &mask, op.values("operand_arguments").len());
        }
        if !matches!(field.name.as_str(), "memory_access" | "source_memory_access" | "memory_operand") {
            return Ok(());
        }
        let (mask, mut given) = (MemoryAccess::from_bits_retain(bits), 0);
        for &slot in following {
            let Slot::Masked(parameter, bit) = slot else { break };
            match (mask.contains(bit), parameter.stored(op.properties()).is_some()) {
                (true, true) => given += 1,
                (false, false) => {}
                (true, false) => return Err(self.error(format!("this '{}' needs '{}'", field.name, parameter.name))),
                (false, true) => return Err(self.error(format!("this '{}' takes no '{}'", field.name, parameter.name))),
            }
        }
        if bits == 0 {
            Ok(())
        } else {
            self.check_parameters("this memory access", &Operand::MemoryAccess(mask), given)
        }
    }

    fn property_id(&mut self, value: Attr) -> Result<u32> {
        match *value.kind() {
            AttrKind::Type(ty) => self.type_id(ty),
            AttrKind::Symbol(_) => self.symbol(value),
            _ if let Some(text) = value.as_string() => {
                let id = self.fresh_id();
                self.sections.strings.push(Opcode::String, &[vec![id], self.string(text)?].concat());
                Ok(id)
            }
            _ => self.word_constant(word(value).expect("the table has no other kind of property here")),
        }
    }
}

/// All of them, but for a copy's second mask where it only repeats the first, which applies to both pointers.
/// Before SPIR-V 1.4 there is room for only one.
fn written_slots<'layout>(op: OpRef, layout: &'layout Layout) -> &'layout [Slot] {
    let is_second_mask = |slot: &Slot| matches!(slot, Slot::Literal(field) if field.name == "source_memory_access");
    let repeats = |name| op.attr(name) == op.attr(&format!("source_{name}"));
    match layout.slots.iter().position(is_second_mask) {
        Some(second) if repeats("memory_access") && repeats("alignment") && !op.has_attr("source_visible_scope") => {
            &layout.slots[..second]
        }
        _ => &layout.slots,
    }
}

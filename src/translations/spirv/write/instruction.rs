//! Writes the ops inside a block that are one instruction each.

use std::rc::Rc;

use ::spirv::Op as Opcode;

use super::{Result, Writer, string_words};
use crate::data::{Attr, AttrKind, Type};
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::{OpRef, Value};
use crate::schema::Member;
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
            Code::Core(opcode) => opcode,
            Code::Extended(set, number) => {
                operands.extend([self.import(set), number]);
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

    fn import(&mut self, set: ExtendedSet) -> u32 {
        if let Some(&id) = self.imports.get(&set) {
            return id;
        }
        let id = self.fresh_id();
        let operands = Vec::from_iter([id].into_iter().chain(string_words(set.name().as_bytes())));
        self.sections.imports.push(Opcode::ExtInstImport, &operands);
        self.imports.insert(set, id);
        id
    }

    fn slots(&mut self, op: OpRef, layout: &Layout, operands: &mut Vec<u32>) -> Result<()> {
        // Before SPIR-V 1.4 a copy has room for only one mask, which applies to both pointers.
        let repeats = |name| op.attr(name) == op.attr(&format!("source_{name}"));
        let has_one_mask = op.has_attr("source_memory_access") && repeats("memory_access") && repeats("alignment");
        for &slot in &layout.slots {
            match slot {
                Slot::Literal(field) if has_one_mask && field.name.starts_with("source_") => {}
                Slot::Operands(group) => operands.extend(self.value_ids(op.member_values(Member::Operand(group)))?),
                Slot::StorageClass => operands.extend(op.result_types().filter_map(as_pointer).map(|parts| parts.1)),
                Slot::Literal(field) => match field.stored(op.properties()) {
                    Some(value) => {
                        let items = value.as_array().unwrap_or(std::slice::from_ref(&value));
                        operands.extend(items.iter().copied().filter_map(word));
                    }
                    // An empty mask holds the place of the target's, before that of the source.
                    None if field.name == "memory_access" && op.has_attr("source_memory_access") => operands.push(0),
                    None => {}
                },
                Slot::Id(field) => {
                    operands.extend(field.stored(op.properties()).map(|value| self.property_id(value)).transpose()?);
                }
            }
        }
        Ok(())
    }

    fn property_id(&mut self, value: Attr) -> Result<u32> {
        match *value.kind() {
            AttrKind::Type(ty) => self.type_id(ty),
            AttrKind::Symbol(_) => self.symbol(value),
            _ => self.word_constant(word(value).expect("the table has no other kind of property here")),
        }
    }
}

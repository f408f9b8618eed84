//! Writes the frame of a function or graph: its type, its parameters and their decorations.

use std::mem::take;

use ::spirv::Op as Opcode;

use super::{Result, Section, Writer, word_of};
use crate::data::{Attr, Type};
use crate::ir::OpRef;

impl<'ir> Writer<'ir> {
    pub(super) fn function(&mut self, op: OpRef<'ir>) -> Result<()> {
        let ty = op.attr("function_type").and_then(Attr::as_type).expect("it is verified");
        let (inputs, results) = ty.signature().expect("it is verified");
        let result_type = self.type_id(results.first().copied().unwrap_or_else(Type::none))?;
        let (type_id, id) = (self.type_id(ty)?, self.define_symbol(op)?);
        let mut code = Section::default();
        code.push(Opcode::Function, &[result_type, id, word_of(op, "function_control"), type_id]);

        let dictionaries = |name| op.attr(name).and_then(Attr::as_array).unwrap_or_default();
        self.decorate_parameter(id, dictionaries("res_attrs").first())?;
        for (index, &input) in inputs.iter().enumerate() {
            let parameter = match op.body_arguments().get(index) {
                Some(&argument) => self.define_value(argument),
                None => self.fresh_id(),
            };
            code.push(Opcode::FunctionParameter, &[self.type_id(input)?, parameter]);
            self.decorate_parameter(parameter, dictionaries("arg_attrs").get(index))?;
        }
        if op.body().is_some() {
            code.append(self.function_body(op.regions()[0])?);
        }
        code.push(Opcode::FunctionEnd, &[]);
        self.sections.functions.append(code);
        self.location = op.location();
        self.decorate_some(id, op.attrs())
    }

    pub(super) fn graph(&mut self, op: OpRef<'ir>) -> Result<()> {
        let signature = op.attr("function_type").and_then(Attr::as_type).and_then(Type::signature);
        let (inputs, results) = signature.expect("it is verified");
        let operands = [vec![inputs.len() as u32], self.type_ids(inputs)?, self.type_ids(results)?].concat();
        let head = [self.declare(Opcode::TypeGraphARM, 0, operands), self.define_symbol(op)?];
        self.sections.graphs.push(Opcode::GraphARM, &head);
        for (&argument, index) in op.body_arguments().iter().zip(0..) {
            let operands =
                [self.type_id(self.ir.ty(argument))?, self.define_value(argument), self.word_constant(index)?];
            self.sections.graphs.push(Opcode::GraphInputARM, &operands);
        }
        self.body.start_block(0);
        for inner in op.children() {
            self.location = inner.location();
            if !inner.is("spirv.ARM.GraphOutputs") {
                self.instruction(inner)?;
                continue;
            }
            for (output, index) in self.value_ids(inner.operands())?.into_iter().zip(0..) {
                let index = self.word_constant(index)?;
                self.body.push(Opcode::GraphSetOutputARM, &[output, index]);
            }
        }
        self.sections.graphs.append(take(&mut self.body).without_labels());
        self.sections.graphs.push(Opcode::GraphEndARM, &[]);
        Ok(())
    }
}

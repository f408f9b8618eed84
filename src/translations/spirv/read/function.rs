//! Reads the frame of a function or graph: its type, its parameters and their decorations.

use ::spirv::Op as Opcode;

use super::flow::Body;
use super::{Entity, Instruction, Reader, Result, case, error};
use crate::data::{Attr, Location, NamedAttr, Type};
use crate::dialects::spirv::types::word_attr;
use crate::ir::Build;

/// The instructions that are still to be read.
pub type Rest<'a, 'list> = std::iter::Copied<std::slice::Iter<'list, Instruction<'a>>>;

impl<'a> Reader<'a> {
    pub(super) fn function(&mut self, mut words: Instruction, rest: &mut Rest<'a, '_>) -> Result<()> {
        let (result, id) = (self.value_type(&mut words)?, words.word()?);
        let control = case("FunctionControl", words.word()?)?;
        let (ty, inputs, results) = self.signature(&mut words)?;
        words.end()?;
        if results.len() > 1 || results.first().copied().unwrap_or_else(Type::none) != result {
            return Err(error(format!("mismatch in function type '{ty}' and return type '{result}' specified")));
        }
        let result_attrs = Vec::from_iter(self.decorations.take_parameter_attributes(id));
        if results.is_empty() && !result_attrs.is_empty() {
            return Err(error("FuncParamAttr decoration requires a non-void function result"));
        }
        let location = self.location;
        self.body = Body::default();
        let (region, entry) = (self.ir.new_region(), self.ir.new_block());
        let mut parameter_attrs = Vec::new();
        for (index, &input) in inputs.iter().enumerate() {
            let parameter = self.parameter(index, input, rest)?;
            let argument = self.ir.add_argument(entry, input, location);
            self.define_local(parameter, argument)?;
            parameter_attrs.push(self.claim_parameter(parameter, input)?);
        }
        self.function_body(region, entry, rest)?;
        let build = Build::new("spirv.func")
            .attr("function_type", Attr::of_type(ty))
            .attr("function_control", word_attr(control))
            .optional_attr("arg_attrs", dictionaries(parameter_attrs))
            .optional_attr("res_attrs", dictionaries(vec![result_attrs]))
            .region(region);
        self.add_function(id, build, location)
    }

    fn parameter(&mut self, index: usize, expected: Type, rest: &mut Rest<'a, '_>) -> Result<u32> {
        let mut words = self.next_instruction(rest)?;
        if words.opcode != Opcode::FunctionParameter {
            return Err(error(format!("missing OpFunctionParameter instruction for argument {index}")));
        }
        let (ty, id) = (self.value_type(&mut words)?, words.word()?);
        if ty != expected {
            return Err(error(format!(
                "mismatch in argument type between function type definition '{expected}' \
                 and argument type definition '{ty}' at argument {index}"
            )));
        }
        words.end().map(|()| id)
    }

    pub(super) fn graph(&mut self, mut words: Instruction, rest: &mut Rest<'a, '_>) -> Result<()> {
        let ((ty, inputs, results), id) = (self.signature(&mut words)?, words.word()?);
        let (location, region) = (self.location, self.ir.new_region());
        let entry = self.ir.add_block(region, inputs, location);
        self.body = Body::inside(entry);
        let mut outputs = vec![None; results.len()];
        loop {
            let words = &mut self.next_instruction(rest)?;
            match words.opcode {
                Opcode::GraphEndARM => break,
                Opcode::GraphInputARM => {
                    let (_, id, index) = (words.word()?, words.word()?, self.size(words)?);
                    let input = self.ir.arguments(entry).get(index as usize).copied();
                    self.define_local(id, input.ok_or_else(|| words.error("names no input"))?)?;
                }
                Opcode::GraphSetOutputARM => {
                    let (value, index) = (self.value(words.word()?)?, self.size(words)?);
                    *outputs.get_mut(index as usize).ok_or_else(|| words.error("names no output"))? = Some(value);
                }
                _ => self.instruction(words)?,
            }
            words.end()?;
        }
        self.append(Build::new("spirv.ARM.GraphOutputs").operands("value", outputs.into_iter().flatten()))?;
        let build = Build::new("spirv.ARM.Graph")
            .attr("function_type", Attr::of_type(ty))
            .attr("entry_point", Attr::bool(false))
            .region(region);
        self.add_function(id, build, location)
    }

    /// The next instruction of a function, after any that only annotate it.
    pub(super) fn next_instruction(&mut self, rest: &mut Rest<'a, '_>) -> Result<Instruction<'a>> {
        for mut instruction in rest {
            if !self.annotation(&mut instruction)? {
                return Ok(instruction);
            }
        }
        Err(error("expected OpFunctionEnd instruction"))
    }

    fn signature(&mut self, words: &mut Instruction) -> Result<(Type, &'static [Type], &'static [Type])> {
        let ty = self.any_type(words)?;
        let (inputs, results) = ty.signature().ok_or_else(|| words.error("needs a function type"))?;
        self.budget.spell(ty)?;
        Ok((ty, inputs, results))
    }

    fn add_function(&mut self, id: u32, build: Build, location: Location) -> Result<()> {
        self.location = location;
        let op = self.add_symbol(id, self.names.symbol(id)?, build)?;
        self.location = Location::UNKNOWN;
        self.define(id, Entity::Function(op))
    }
}

/// The value of `arg_attrs` or `res_attrs`, which is absent if it would say nothing.
fn dictionaries(lists: Vec<Vec<NamedAttr>>) -> Option<Attr> {
    lists.iter().any(|list| !list.is_empty()).then(|| Attr::array(lists.into_iter().map(Attr::dictionary)))
}

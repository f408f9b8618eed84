//! Writes entry points, with the interface that the version asks for, and their execution modes.

use ::spirv::{ExecutionMode, Op as Opcode, StorageClass};
use rspirv::dr::Operand;
use rspirv::grammar::OperandKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Writer, word_of};
use crate::data::{Attr, Name};
use crate::dialects::spirv::symbol_type;
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::OpRef;

pub struct Entries {
    /// The functions that are entry points.
    functions: FxHashSet<Attr>,
    /// The execution model and name of each entry point so far.
    written: FxHashSet<(Option<u32>, Name)>,
    /// The symbols that each member of the module mentions.
    mentions: FxHashMap<Attr, Vec<Attr>>,
}

impl Entries {
    pub fn of(module: OpRef) -> Self {
        let functions = module.children().filter(|op| op.is("spirv.EntryPoint")).filter_map(|op| op.attr("fn"));
        Self { functions: functions.collect(), written: FxHashSet::default(), mentions: FxHashMap::default() }
    }
}

impl Writer<'_> {
    pub(super) fn entry_point(&mut self, op: OpRef) -> Result<()> {
        let (function, model) = (op.attr("fn").expect("it is verified"), op.attr("execution_model").and_then(word));
        let name = op.string("name").or(function.as_flat_symbol()).expect("it is verified");
        if !self.entries.written.insert((model, name)) {
            return Err(self.error(format!("another entry point of this model is named {}", Attr::string(name))));
        }
        let mut operands = [Vec::from_iter(model), vec![self.symbol(function)?], self.string(name)?].concat();
        let listed = op.attr("interface").and_then(Attr::as_array).unwrap_or_default();
        let is_graph = op.is("spirv.ARM.GraphEntryPoint");
        for variable in if is_graph { listed.to_vec() } else { self.interface(function, listed) } {
            operands.push(self.symbol(variable)?);
        }
        match is_graph {
            true => self.sections.graph_entry_points.push(Opcode::GraphEntryPointARM, &operands),
            false => self.sections.entry_points.push(Opcode::EntryPoint, &operands),
        }
        Ok(())
    }

    /// The listed variables and then the others that the function reaches, each once.
    /// Before SPIR-V 1.4, an interface holds only inputs and outputs.
    fn interface(&mut self, function: Attr, listed: &[Attr]) -> Vec<Attr> {
        let (mut reached, mut seen, mut next) = (vec![function], FxHashSet::from_iter([function]), 0);
        while let Some(&symbol) = reached.get(next) {
            next += 1;
            if let Ok(member) = self.member(symbol) {
                let mentions = self.entries.mentions.entry(symbol).or_insert_with(|| symbols_in(member));
                reached.extend(mentions.iter().filter(|&&mention| seen.insert(mention)));
            }
        }
        let belongs = |&symbol: &Attr| {
            let variable = self.member(symbol).ok().filter(|member| member.is("spirv.GlobalVariable"));
            match variable.and_then(symbol_type).and_then(as_pointer).map(|(_, class)| StorageClass::from_u32(class)) {
                Some(Some(StorageClass::Input | StorageClass::Output)) => true,
                class => class.is_some() && self.version >= 4,
            }
        };
        seen.clear();
        listed.iter().copied().chain(reached).filter(belongs).filter(|&symbol| seen.insert(symbol)).collect()
    }

    pub(super) fn execution_mode(&mut self, op: OpRef) -> Result<()> {
        let (function, code) = (op.attr("fn").expect("it is verified"), word_of(op, "execution_mode"));
        let mut operands = vec![self.symbol(function)?, code];
        if !self.entries.functions.contains(&function) {
            return Err(self.error(format!("{function} has an execution mode, but is not an entry point")));
        }
        let mode = ExecutionMode::from_u32(code).expect("the cases come from the same grammar");
        let (subject, grammar) = (format!("execution mode {mode:?}"), Operand::ExecutionMode(mode));
        if mode == ExecutionMode::FPFastMathDefault {
            return Err(self.error(format!("cannot serialize {subject}, which takes a type")));
        }
        let values = op.attr("values").and_then(Attr::as_array).unwrap_or_default();
        self.check_parameters(&subject, &grammar, values.len())?;
        let takes_ids = grammar.additional_operands().iter().any(|operand| operand.kind == OperandKind::IdRef);
        if takes_ids {
            self.require_version(2, &subject)?;
        }
        for &value in values {
            operands.push(match takes_ids {
                true => self.number_or_symbol(value)?,
                false => word(value).ok_or_else(|| self.error(format!("{subject} takes numbers, not {value}")))?,
            });
        }
        let opcode = if takes_ids { Opcode::ExecutionModeId } else { Opcode::ExecutionMode };
        self.sections.execution_modes.push(opcode, &operands);
        Ok(())
    }
}

/// The symbols that a function, variable or constant calls, takes the address of or is made of.
fn symbols_in(member: OpRef) -> Vec<Attr> {
    let inner = member.regions().iter().flat_map(|&region| member.ir.walk_region(region));
    let mut attrs = Vec::from_iter(inner.chain([member]).flat_map(OpRef::properties).map(|property| property.value));
    let (mut symbols, mut seen, mut next) = (Vec::new(), FxHashSet::default(), 0);
    while let Some(&attr) = attrs.get(next) {
        next += 1;
        if attr.as_symbol().is_some() {
            symbols.extend(seen.insert(attr).then_some(attr));
        } else if let Some(parts) = attr.field("inputs").unwrap_or(attr).as_array().filter(|_| seen.insert(attr)) {
            attrs.extend(parts);
        }
    }
    symbols
}

//! Writes a verified `spirv.module` as a binary: one buffer of words for each section, joined at the end.
//!
//! Invariant: every instruction has the operands that the Khronos grammar gives it. What cannot be so written is refused.

mod blocks;
mod branches;
mod constants;
mod decorate;
mod entry;
mod flow;
mod function;
mod instruction;
mod types;

use std::rc::Rc;

use ::spirv::{Capability, MAGIC_NUMBER, Op as Opcode, StorageClass};
use rspirv::dr::Operand;
use rspirv::grammar::OperandQuantifier;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Result;
use super::layout::{ExtendedSet, Layout};
use crate::data::{Attr, Location, Name, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::types::{as_pointer, word, zero};
use crate::dialects::spirv::{enumeration, symbol_type};
use crate::ir::{Ir, OpRef, Value};
use crate::schema::make_attr;
use crate::sorting::Sorting;

/// The generator number that Khronos allots to MLIR's serialiser, whose output this follows.
const GENERATOR: u32 = 22 << 16;

/// The largest bound on ids that every consumer must take.
const MAX_BOUND: u32 = 0x3F_FFFF;

/// The bytes of the binary, little-endian.
pub fn write(module: OpRef) -> Result<Vec<u8>> {
    if !module.is("spirv.module") {
        return Err(module.plain_error(format!("expected a 'spirv.module' op, got '{}'", module.name())));
    }
    let Some(triple) = module.attr("vce_triple") else {
        return Err(module.plain_error("module must have 'vce_triple' attribute to be serializeable"));
    };
    let mut writer = Writer::new(module, triple);
    writer.requirements(module, triple)?;
    let is_declaration = |op: &OpRef| op.is("spirv.func") && op.body().is_none();
    for op in module.children().filter(is_declaration).chain(module.children().filter(|op| !is_declaration(op))) {
        writer.module_member(op)?;
    }
    writer.decorate_blocks()?;
    writer.finish(module)
}

#[derive(Default)]
struct Section {
    words: Vec<u32>,
    /// An instruction that was longer than its word count can say.
    overlong: Option<Opcode>,
}

impl Section {
    fn push(&mut self, opcode: Opcode, operands: &[u32]) {
        match u16::try_from(operands.len() + 1) {
            Ok(count) => {
                self.words.push(u32::from(count) << 16 | opcode as u32);
                self.words.extend(operands);
            }
            Err(_) => self.overlong = Some(opcode),
        }
    }

    fn append(&mut self, other: Section) {
        self.words.extend(other.words);
        self.overlong = self.overlong.or(other.overlong);
    }
}

#[derive(Default)]
struct Sections {
    requirements: Section,
    imports: Section,
    memory_model: Section,
    entry_points: Section,
    execution_modes: Section,
    strings: Section,
    names: Section,
    decorations: Section,
    globals: Section,
    functions: Section,
    graph_entry_points: Section,
    graphs: Section,
}

struct Writer<'ir> {
    ir: &'ir Ir,
    /// That of the op being written.
    location: Location,
    /// The minor version; the major one is 1.
    version: u32,
    capabilities: FxHashSet<i64>,
    sections: Sections,
    last_id: u32,
    /// The ops of the module by name, and the ids of those that were mentioned so far.
    members: FxHashMap<Name, OpRef<'ir>>,
    symbols: FxHashMap<Name, u32>,
    /// The symbols whose ops are written or being written, and those whose defining instruction is written.
    started: FxHashSet<Name>,
    defined: FxHashSet<Name>,
    values: FxHashMap<Value, u32>,
    imports: FxHashMap<ExtendedSet, u32>,
    layouts: FxHashMap<Name, Rc<Layout>>,
    /// Types and constants by their words, since SPIR-V forbids declaring most of them twice.
    unique: FxHashMap<(Opcode, Vec<u32>), u32>,
    types: types::Types,
    blocks: blocks::Blocks,
    entries: entry::Entries,
    constants: constants::Constants,
    body: flow::Body,
}

impl<'ir> Writer<'ir> {
    fn new(module: OpRef<'ir>, triple: Attr) -> Self {
        Self {
            ir: module.ir,
            location: module.location(),
            version: triple.field("version").and_then(word).unwrap_or(0),
            capabilities: FxHashSet::default(),
            sections: Sections::default(),
            last_id: 0,
            members: module.children().filter_map(|op| Some((op.symbol_name()?, op))).collect(),
            symbols: FxHashMap::default(),
            started: FxHashSet::default(),
            defined: FxHashSet::default(),
            values: FxHashMap::default(),
            imports: FxHashMap::default(),
            layouts: FxHashMap::default(),
            unique: FxHashMap::default(),
            types: types::Types::default(),
            blocks: blocks::Blocks::default(),
            entries: entry::Entries::of(module),
            constants: constants::Constants::default(),
            body: flow::Body::default(),
        }
    }

    fn requirements(&mut self, module: OpRef, triple: Attr) -> Result<()> {
        let list = |name| triple.field(name).and_then(Attr::as_ints).unwrap_or_default();
        for capability in list("capabilities") {
            self.capabilities.insert(capability);
            self.sections.requirements.push(Opcode::Capability, &[capability as u32]);
        }
        for name in list("extensions").into_iter().filter_map(|number| enumeration("Extension").case(number as u64)) {
            self.sections.requirements.push(Opcode::Extension, &self.string(name.into())?);
        }
        let models = ["addressing_model", "memory_model"].map(|name| word_of(module, name));
        self.sections.memory_model.push(Opcode::MemoryModel, &models);
        Ok(())
    }

    fn declares(&self, capability: Capability) -> bool {
        self.capabilities.contains(&(capability as i64))
    }

    /// Writes the op, unless an earlier one has needed it.
    fn module_member(&mut self, op: OpRef<'ir>) -> Result<()> {
        if op.symbol_name().is_some_and(|name| !self.started.insert(name)) {
            return Ok(());
        }
        self.location = op.location();
        match op.name() {
            "spirv.func" => self.function(op),
            "spirv.ARM.Graph" => self.graph(op),
            "spirv.GlobalVariable" => self.global_variable(op),
            "spirv.GlobalConstant" => self.global_constant(op),
            "spirv.SpecConstant" => self.spec_constant(op),
            "spirv.SpecConstantComposite" | "spirv.EXT.SpecConstantCompositeReplicate" => self.spec_composite(op),
            "spirv.EntryPoint" | "spirv.ARM.GraphEntryPoint" => self.entry_point(op),
            "spirv.ExecutionMode" => self.execution_mode(op),
            _ if self.global_value(op)? => Ok(()),
            name => Err(self.error(format!("cannot serialize '{name}' outside a function"))),
        }
    }

    fn global_variable(&mut self, op: OpRef) -> Result<()> {
        let ty = op.attr("type").and_then(Attr::as_type).expect("it is verified");
        let (pointee, storage_class) = as_pointer(ty).expect("it is verified");
        let type_id = self.type_id(ty)?;
        self.blocks.note_variable(pointee, storage_class, op.location());
        let mut initializer = op.attr("initializer").or(op.attr("initial_value"));
        // Vulkan takes no other instruction for the zero of shared memory.
        if storage_class == StorageClass::Workgroup as u32 && initializer == Some(zero(pointee)) {
            initializer = Some(make_attr("spirv.null", &[]));
        }
        let initializer = initializer.map(|value| self.constant(value, pointee)).transpose()?;
        let id = self.define_symbol(op)?;
        let mut attrs = op.attrs().to_vec();
        attrs.retain(|attr| !["type", "sym_name", "initializer", "initial_value"].contains(&attr.name.as_str()));
        attrs.order_by_key(|attr| attr.name.bytes());
        // The constant of an `OpDecorateId` is declared before its target.
        self.decorate_all(id, &attrs)?;
        let operands = Vec::from_iter([type_id, id, storage_class].into_iter().chain(initializer));
        self.sections.globals.push(Opcode::Variable, &operands);
        Ok(())
    }

    fn finish(self, module: OpRef) -> Result<Vec<u8>> {
        if self.last_id >= MAX_BOUND {
            return Err(module.plain_error(format!("the binary would need more than {} ids", MAX_BOUND - 1)));
        }
        let sections = self.sections;
        let header = vec![MAGIC_NUMBER, 1 << 16 | self.version << 8, GENERATOR, self.last_id + 1, 0];
        let mut all = Section { words: header, overlong: None };
        let ordered = [
            sections.requirements,
            sections.imports,
            sections.memory_model,
            sections.entry_points,
            sections.execution_modes,
            sections.strings,
            sections.names,
            sections.decorations,
            sections.globals,
            sections.functions,
            sections.graph_entry_points,
            sections.graphs,
        ];
        ordered.into_iter().for_each(|section| all.append(section));
        match all.overlong {
            Some(opcode) => Err(module.plain_error(format!("an Op{opcode:?} would be longer than 65535 words"))),
            None => Ok(all.words.into_iter().flat_map(u32::to_le_bytes).collect()),
        }
    }

    fn fresh_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn member(&self, reference: Attr) -> Result<OpRef<'ir>> {
        let found = reference.as_flat_symbol().and_then(|name| self.members.get(&name)).copied();
        found.ok_or_else(|| self.error(format!("missing <id> for {reference}, which the module does not define")))
    }

    /// The id of a member of the module, which may be written later.
    fn symbol(&mut self, reference: Attr) -> Result<u32> {
        let name = self.member(reference)?.symbol_name().expect("it was found by its name");
        Ok(self.symbol_id(name))
    }

    fn symbol_id(&mut self, name: Name) -> u32 {
        *self.symbols.entry(name).or_insert_with(|| {
            self.last_id += 1;
            self.last_id
        })
    }

    /// The id of a variable or constant for use among the globals, where nothing may refer forward.
    fn earlier(&mut self, reference: Attr) -> Result<u32> {
        let (id, member) = (self.symbol(reference)?, self.member(reference)?);
        if symbol_type(member).is_none() {
            return Err(self.error(format!("{reference} is not a global variable or constant")));
        }
        let location = self.location;
        deeper(|| self.module_member(member))?;
        self.location = location;
        match member.symbol_name().is_some_and(|name| self.defined.contains(&name)) {
            true => Ok(id),
            false => Err(self.error(format!("{reference} is defined in terms of itself"))),
        }
    }

    /// Names the op's id, which its caller goes on to define.
    fn define_symbol(&mut self, op: OpRef) -> Result<u32> {
        let name = op.symbol_name().expect("it is verified");
        let id = self.symbol_id(name);
        self.defined.insert(name);
        self.name(id, name).map(|()| id)
    }

    fn name(&mut self, id: u32, name: Name) -> Result<()> {
        self.sections.names.push(Opcode::Name, &[vec![id], self.string(name)?].concat());
        Ok(())
    }

    /// A string, ended by a zero and padded to whole words.
    fn string(&self, text: Name) -> Result<Vec<u32>> {
        let bytes = text.bytes();
        if bytes.contains(&0) {
            return Err(
                self.error(format!("cannot serialize {}: a zero byte ends a SPIR-V string", Attr::string(text)))
            );
        }
        let pack = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
        Ok(bytes.chunks(4).map(pack).chain(bytes.len().is_multiple_of(4).then_some(0)).collect())
    }

    /// Refuses a mode or mask that is not followed by as many words as it asks for.
    fn check_parameters(&self, subject: &str, operand: &Operand, given: usize) -> Result<()> {
        let parameters = operand.additional_operands();
        let needed = parameters.iter().filter(|each| each.quantifier == OperandQuantifier::One).count();
        if given == needed || given > needed && parameters.len() > needed {
            return Ok(());
        }
        Err(self.error(format!("{subject} takes {needed} operand(s), but has {given}")))
    }

    /// Refuses what a version this early has no way to say.
    fn require_version(&self, minor: u32, subject: &str) -> Result<()> {
        match self.version >= minor {
            true => Ok(()),
            false => Err(self.error(format!("{subject} needs SPIR-V 1.{minor}, but the module is 1.{}", self.version))),
        }
    }

    /// Declares a type or constant unless it has been. Its id goes at `position` among the operands.
    fn declare(&mut self, opcode: Opcode, position: usize, operands: Vec<u32>) -> u32 {
        let key = (opcode, operands);
        if let Some(&id) = self.unique.get(&key) {
            return id;
        }
        let id = self.fresh_id();
        self.sections.globals.push(opcode, &[&key.1[..position], &[id], &key.1[position..]].concat());
        self.unique.insert(key, id);
        id
    }

    fn error(&self, text: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.location, text)
    }
}

/// A number or enum that the op's table requires.
fn word_of(op: OpRef, name: &str) -> u32 {
    op.attr(name).and_then(word).expect("it is verified")
}

/// An array of numbers, which is empty if absent.
fn words_of(op: OpRef, name: &str) -> impl Iterator<Item = u32> + use<> {
    op.attr(name).and_then(Attr::as_array).unwrap_or_default().iter().copied().filter_map(word)
}

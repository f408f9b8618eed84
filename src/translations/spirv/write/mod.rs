//! Writes a verified `spirv.module` as a binary: one buffer of words for each section, joined at the end.

mod constants;
mod decorate;
mod flow;
mod function;
mod instruction;
mod types;

use std::rc::Rc;

use ::spirv::{MAGIC_NUMBER, Op as Opcode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Result;
use super::layout::{ExtendedSet, Layout};
use crate::data::{Attr, Location, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::enumeration;
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::{Ir, OpRef, Value};

/// The generator number that Khronos allots to MLIR's serialiser, whose output this follows.
const GENERATOR: u32 = 22 << 16;

/// The bytes of the binary, little-endian.
pub fn write(module: OpRef) -> Result<Vec<u8>> {
    if !module.is("spirv.module") {
        return Err(module.plain_error(format!("expected a 'spirv.module' op, got '{}'", module.name())));
    }
    let Some(triple) = module.attr("vce_triple") else {
        return Err(module.plain_error("module must have 'vce_triple' attribute to be serializeable"));
    };
    let mut writer = Writer::new(module);
    writer.requirements(module, triple);
    let is_declaration = |op: &OpRef| op.is("spirv.func") && op.body().is_none();
    for op in module.children().filter(is_declaration).chain(module.children().filter(|op| !is_declaration(op))) {
        writer.location = op.location();
        writer.module_member(op)?;
    }
    let version = triple.field("version").and_then(word).unwrap_or(0);
    writer.finish(module, version)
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

/// A string, ended by a zero and padded to whole words.
fn string_words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let pack = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    bytes.chunks(4).map(pack).chain(bytes.len().is_multiple_of(4).then_some(0))
}

#[derive(Default)]
struct Sections {
    requirements: Section,
    imports: Section,
    memory_model: Section,
    entry_points: Section,
    execution_modes: Section,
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
    sections: Sections,
    last_id: u32,
    /// The ops of the module by name, and the ids of those that were mentioned so far.
    members: FxHashMap<Name, OpRef<'ir>>,
    symbols: FxHashMap<Name, u32>,
    /// The symbols whose defining instruction is written.
    defined: FxHashSet<Name>,
    values: FxHashMap<Value, u32>,
    imports: FxHashMap<ExtendedSet, u32>,
    layouts: FxHashMap<Name, Rc<Layout>>,
    /// Types and constants by their words, since SPIR-V forbids declaring most of them twice.
    unique: FxHashMap<(Opcode, Vec<u32>), u32>,
    types: types::Types,
    constants: constants::Constants,
    body: flow::Body,
}

impl<'ir> Writer<'ir> {
    fn new(module: OpRef<'ir>) -> Self {
        Self {
            ir: module.ir,
            location: module.location(),
            sections: Sections::default(),
            last_id: 0,
            members: module.children().filter_map(|op| Some((op.symbol_name()?, op))).collect(),
            symbols: FxHashMap::default(),
            defined: FxHashSet::default(),
            values: FxHashMap::default(),
            imports: FxHashMap::default(),
            layouts: FxHashMap::default(),
            unique: FxHashMap::default(),
            types: types::Types::default(),
            constants: constants::Constants::default(),
            body: flow::Body::default(),
        }
    }

    fn requirements(&mut self, module: OpRef, triple: Attr) {
        let list = |name| triple.field(name).and_then(Attr::as_ints).unwrap_or_default();
        for capability in list("capabilities") {
            self.sections.requirements.push(Opcode::Capability, &[capability as u32]);
        }
        for name in list("extensions").into_iter().filter_map(|number| enumeration("Extension").case(number as u64)) {
            self.sections.requirements.push(Opcode::Extension, &Vec::from_iter(string_words(name.as_bytes())));
        }
        let models = ["addressing_model", "memory_model"].map(|name| word_of(module, name));
        self.sections.memory_model.push(Opcode::MemoryModel, &models);
    }

    fn module_member(&mut self, op: OpRef<'ir>) -> Result<()> {
        match op.name() {
            "spirv.func" => self.function(op),
            "spirv.ARM.Graph" => self.graph(op),
            "spirv.GlobalVariable" => self.global_variable(op),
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
        let initializer = op.attr("initializer").or(op.attr("initial_value"));
        let initializer = initializer.map(|value| self.constant(value, pointee)).transpose()?;
        let id = self.define_symbol(op);
        let operands = Vec::from_iter([type_id, id, storage_class].into_iter().chain(initializer));
        self.sections.globals.push(Opcode::Variable, &operands);
        let mut attrs = op.attrs().to_vec();
        attrs.retain(|attr| !["type", "sym_name", "initializer", "initial_value"].contains(&attr.name.as_str()));
        attrs.sort_by_key(|attr| attr.name.bytes());
        self.decorate_all(id, &attrs)
    }

    fn entry_point(&mut self, op: OpRef) -> Result<()> {
        let function = op.attr("fn").expect("it is verified");
        let mut operands = Vec::from_iter(op.attr("execution_model").and_then(word));
        operands.push(self.symbol(function)?);
        let name = op.string("name").or(function.as_flat_symbol());
        operands.extend(string_words(name.map_or(&[], Name::bytes)));
        for &variable in op.attr("interface").and_then(Attr::as_array).unwrap_or_default() {
            operands.push(self.symbol(variable)?);
        }
        match op.is("spirv.EntryPoint") {
            true => self.sections.entry_points.push(Opcode::EntryPoint, &operands),
            false => self.sections.graph_entry_points.push(Opcode::GraphEntryPointARM, &operands),
        }
        Ok(())
    }

    fn execution_mode(&mut self, op: OpRef) -> Result<()> {
        let mut operands = vec![self.symbol(op.attr("fn").expect("it is verified"))?, word_of(op, "execution_mode")];
        operands.extend(words_of(op, "values"));
        self.sections.execution_modes.push(Opcode::ExecutionMode, &operands);
        Ok(())
    }

    fn finish(self, module: OpRef, version: u32) -> Result<Vec<u8>> {
        let sections = self.sections;
        let header = vec![MAGIC_NUMBER, 1 << 16 | version << 8, GENERATOR, self.last_id + 1, 0];
        let mut all = Section { words: header, overlong: None };
        let ordered = [
            sections.requirements,
            sections.imports,
            sections.memory_model,
            sections.entry_points,
            sections.execution_modes,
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

    /// The id of a member of the module, which may be written later.
    fn symbol(&mut self, reference: Attr) -> Result<u32> {
        match reference.as_flat_symbol().filter(|name| self.members.contains_key(name)) {
            Some(name) => Ok(self.symbol_id(name)),
            None => Err(self.error(format!("missing <id> for {reference}, which the module does not define"))),
        }
    }

    fn symbol_id(&mut self, name: Name) -> u32 {
        *self.symbols.entry(name).or_insert_with(|| {
            self.last_id += 1;
            self.last_id
        })
    }

    /// Names the op's id, which its caller goes on to define.
    fn define_symbol(&mut self, op: OpRef) -> u32 {
        let name = op.symbol_name().expect("it is verified");
        let id = self.symbol_id(name);
        self.defined.insert(name);
        self.name(id, name);
        id
    }

    fn name(&mut self, id: u32, name: Name) {
        self.sections.names.push(Opcode::Name, &Vec::from_iter([id].into_iter().chain(string_words(name.bytes()))));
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

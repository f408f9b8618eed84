//! Reads a binary into a `spirv.module`, which the caller then verifies.
//!
//! Constants and the addresses of globals have no op until they are used, and then one for each use.

mod budget;
mod constants;
mod decorate;
mod flow;
mod function;
mod instruction;
mod names;
mod structure;
mod types;
mod words;

use std::rc::Rc;

use ::spirv::{MAGIC_NUMBER, Op as Opcode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Result;
use super::layout::{Code, ExtendedSet, Layout};
use crate::data::{Attr, FilePosition, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::enumeration;
use crate::dialects::spirv::types::{as_pointer, word_attr};
use crate::ir::{Block, Build, Cursor, Ir, Op};
use crate::schema::{self, EntryKind, Field, make_attr};
use words::{Binary, Instruction};

/// The IR, whose root is the module. Warnings are added even if reading then fails.
pub fn read(bytes: &[u8], warnings: &mut Vec<Diagnostic>) -> Result<Ir> {
    let binary = Binary::new(bytes)?;
    let (version, instructions) = (binary.version()?, binary.instructions()?);
    let mut reader = Reader::new(&instructions, bytes.len(), warnings)?;
    let mut rest = instructions.iter().copied();
    while let Some(mut instruction) = rest.next() {
        let opcode = instruction.opcode;
        match opcode {
            Opcode::Function => reader.function(instruction, &mut rest)?,
            Opcode::GraphARM => reader.graph(instruction, &mut rest)?,
            _ if reader.annotation(&mut instruction)? => {}
            _ => reader.module_instruction(instruction)?,
        }
    }
    reader.finish(version)
}

/// Whether the bytes start with the magic number, in either byte order.
pub fn is_binary(bytes: &[u8]) -> bool {
    [MAGIC_NUMBER.to_le_bytes(), MAGIC_NUMBER.to_be_bytes()].iter().any(|magic| bytes.starts_with(magic))
}

fn error(text: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Location::UNKNOWN, text)
}

/// What an id that is defined outside any function stands for.
#[derive(Clone, Copy)]
enum Entity<'a> {
    Type(Type),
    Constant(constants::Constant),
    Replicated(constants::Constant),
    Undef(Type),
    Variable(Name, Type),
    SpecConstant(Name, Type),
    /// An `OpSpecConstantOp`, as the instruction that it computes and, if it has one, as an attribute.
    Computed(Type, Instruction<'a>, Option<constants::Constant>),
    GraphConstant(Type, u32),
    Function(Op),
    Import(Name),
    String(Name),
    /// A label, or a result that only its function knows.
    Local,
}

struct Reader<'a> {
    ir: Ir,
    module: Block,
    warnings: &'a mut Vec<Diagnostic>,
    /// That of the last `OpLine`.
    location: Location,
    capabilities: Vec<Attr>,
    extensions: Vec<Attr>,
    models: Option<[u32; 2]>,
    /// Entry points and execution modes, which come before the functions that they name.
    postponed: Vec<Instruction<'a>>,
    entities: FxHashMap<u32, Entity<'a>>,
    names: names::Names,
    decorations: decorate::Decorations,
    forward: types::Forward,
    layouts: FxHashMap<Code, Rc<Layout>>,
    budget: budget::Budget,
    body: flow::Body,
}

impl<'a> Reader<'a> {
    fn new(instructions: &[Instruction<'a>], length: usize, warnings: &'a mut Vec<Diagnostic>) -> Result<Self> {
        let mut ir = Ir::default();
        Ok(Self {
            module: ir.new_block(),
            ir,
            warnings,
            location: Location::UNKNOWN,
            capabilities: Vec::new(),
            extensions: Vec::new(),
            models: None,
            postponed: Vec::new(),
            entities: FxHashMap::default(),
            names: names::Names::of(instructions)?,
            decorations: decorate::Decorations::default(),
            forward: types::Forward::of(instructions),
            layouts: FxHashMap::default(),
            budget: budget::Budget::for_binary(length),
            body: flow::Body::default(),
        })
    }

    /// Takes an instruction that may stand both inside and outside a function, and says whether this is one.
    fn annotation(&mut self, instruction: &mut Instruction<'a>) -> Result<bool> {
        match instruction.opcode {
            Opcode::Nop => {}
            Opcode::NoLine => self.location = Location::UNKNOWN,
            Opcode::Line => {
                let (file, line, column) = (instruction.word()?, instruction.word()?, instruction.word()?);
                if let Some(&Entity::String(file)) = self.entities.get(&file) {
                    self.location = Attr::file_location(FilePosition { file, line, column }).into();
                }
            }
            Opcode::Undef => {
                let ty = self.value_type(instruction)?;
                self.define(instruction.word()?, Entity::Undef(ty))?;
                instruction.end()?;
            }
            Opcode::ExtInst => match *instruction.rest {
                [_, _, set, ..] if self.is_debug_set(set) => {}
                _ => return Ok(false),
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_debug_set(&self, id: u32) -> bool {
        matches!(self.entities.get(&id), Some(Entity::Import(name)) if name.contains("DebugInfo") || *name == "SPIRV.debug")
    }

    fn module_instruction(&mut self, mut instruction: Instruction<'a>) -> Result<()> {
        let (opcode, words) = (instruction.opcode, &mut instruction);
        match opcode {
            Opcode::Name | Opcode::MemberName | Opcode::ModuleProcessed => return Ok(()),
            Opcode::Source | Opcode::SourceContinued | Opcode::SourceExtension => return Ok(()),
            Opcode::EntryPoint | Opcode::ExecutionMode | Opcode::ExecutionModeId | Opcode::GraphEntryPointARM => {
                self.postponed.push(instruction);
                return Ok(());
            }
            Opcode::Capability => self.capabilities.push(word_attr(case("Capability", words.word()?)?)),
            Opcode::Extension => {
                let (name, known) = (words.string()?, enumeration("Extension"));
                let number = known.value(&name).ok_or_else(|| error(format!("unknown extension: {name}")))?;
                self.extensions.push(known.attr(number));
            }
            Opcode::MemoryModel => {
                self.models = Some([case("AddressingModel", words.word()?)?, case("MemoryModel", words.word()?)?]);
            }
            Opcode::ExtInstImport => self.define(words.word()?, Entity::Import(words.string()?))?,
            Opcode::String => self.define(words.word()?, Entity::String(words.string()?))?,
            Opcode::Decorate | Opcode::DecorateId | Opcode::DecorateString => self.decorate(words)?,
            Opcode::MemberDecorate | Opcode::MemberDecorateString => self.decorate_member(words)?,
            Opcode::DecorationGroup | Opcode::GroupDecorate => self.decoration_group(words)?,
            Opcode::GroupMemberDecorate => self.decorate_members_as_group(words)?,
            Opcode::Variable => self.global_variable(words)?,
            _ if self.type_instruction(words)? || self.constant_instruction(words)? => {}
            _ => return Err(error(format!("unhandled opcode Op{opcode:?} outside a function"))),
        }
        instruction.end()
    }

    fn global_variable(&mut self, words: &mut Instruction) -> Result<()> {
        let (ty, id, storage_class) = (self.value_type(words)?, words.word()?, words.word()?);
        let Some((_, own_class)) = as_pointer(ty) else {
            return Err(error(format!("expected a result type <id> to be a spirv.ptr, found : '{ty}'")));
        };
        if own_class != storage_class {
            return Err(error(format!(
                "mismatch in storage class of pointer type '{ty}' and that specified in OpVariable instruction  : \
                 {storage_class}"
            )));
        }
        let name = self.names.symbol(id)?;
        let mut build = Build::new("spirv.GlobalVariable").attr("type", Attr::of_type(ty));
        if let Some(initializer) = words.optional_word() {
            let is_spec = matches!(self.entities.get(&initializer), Some(Entity::SpecConstant(..)));
            let value = self.constant(initializer)?;
            self.budget.spend(value.weight)?;
            build = build.attr(if is_spec { "initializer" } else { "initial_value" }, value.attr);
        }
        self.add_symbol(id, name, build)?;
        self.define(id, Entity::Variable(name, ty))
    }

    /// Adds an op to the module, with the decorations of its id.
    fn add_symbol(&mut self, id: u32, name: Name, build: Build) -> Result<Op> {
        let build = self.attach_decorations(id, build)?.attr("sym_name", Attr::string(name));
        Ok(Cursor::at_end(self.module, self.location).build(&mut self.ir, build))
    }

    fn finish(mut self, version: u32) -> Result<Ir> {
        for mut instruction in std::mem::take(&mut self.postponed) {
            match instruction.opcode {
                Opcode::ExecutionMode | Opcode::ExecutionModeId => self.execution_mode(&mut instruction)?,
                _ => self.entry_point(&mut instruction)?,
            }
        }
        self.decorations.check_all_claimed()?;
        self.forward.check_all_defined()?;
        let distinct = |items: Vec<Attr>| {
            let mut seen = FxHashSet::default();
            Attr::array(items.into_iter().filter(|&item| seen.insert(item)))
        };
        let triple = [
            ("version", word_attr(version)),
            ("capabilities", distinct(self.capabilities)),
            ("extensions", distinct(self.extensions)),
        ];
        let region = self.ir.new_region();
        self.ir.append_block(region, self.module);
        let module = Build::new("spirv.module")
            .optional_attr("addressing_model", self.models.map(|models| word_attr(models[0])))
            .optional_attr("memory_model", self.models.map(|models| word_attr(models[1])))
            .attr("vce_triple", make_attr("spirv.vce", &triple))
            .region(region)
            .create(&mut self.ir, Location::UNKNOWN);
        self.ir.set_root(module);
        Ok(self.ir)
    }

    fn entry_point(&mut self, words: &mut Instruction) -> Result<()> {
        let is_graph = words.opcode == Opcode::GraphEntryPointARM;
        let model = (!is_graph).then(|| case("ExecutionModel", words.word()?)).transpose()?;
        let ((function, symbol), name) = (self.function_named(words.word()?)?, words.string()?);
        let variable = |id: &u32| match self.entities.get(id) {
            Some(&Entity::Variable(name, _)) => Ok(Attr::symbol(name)),
            _ => Err(error(format!("undefined result <id> {id} while decoding OpEntryPoint"))),
        };
        let interface = Attr::array(words.all_words().iter().map(variable).collect::<Result<Vec<_>>>()?);
        let build = Build::new(if is_graph { "spirv.ARM.GraphEntryPoint" } else { "spirv.EntryPoint" })
            .optional_attr("execution_model", model.map(word_attr))
            .attr("fn", Attr::symbol(symbol))
            .optional_attr("name", (name != symbol).then(|| Attr::string(name)))
            .attr("interface", interface);
        if is_graph {
            self.ir.set_attr(function, "entry_point", Attr::bool(true));
        }
        let cursor = Cursor { block: self.module, before: is_graph.then_some(function), location: Location::UNKNOWN };
        cursor.build(&mut self.ir, build);
        Ok(())
    }

    fn execution_mode(&mut self, words: &mut Instruction) -> Result<()> {
        let build = Build::new("spirv.ExecutionMode")
            .attr("fn", Attr::symbol(self.function_named(words.word()?)?.1))
            .attr("execution_mode", word_attr(case("ExecutionMode", words.word()?)?));
        let values = match words.opcode {
            Opcode::ExecutionMode => word_array(words.all_words()),
            _ => {
                let values = (0..words.rest.len()).map(|_| self.number_or_symbol(words, Type::int(32)));
                Attr::array(values.collect::<Result<Vec<_>>>()?)
            }
        };
        Cursor::at_end(self.module, Location::UNKNOWN).build(&mut self.ir, build.attr("values", values));
        Ok(())
    }

    fn function_named(&self, id: u32) -> Result<(Op, Name)> {
        match self.entities.get(&id) {
            Some(&Entity::Function(op)) => Ok((op, self.names.symbol(id)?)),
            _ => Err(error(format!("no function matching <id> {id}"))),
        }
    }

    fn extended_set(&self, id: u32) -> Result<ExtendedSet> {
        let Some(&Entity::Import(name)) = self.entities.get(&id) else {
            return Err(error("undefined set <id> in OpExtInst"));
        };
        let set = ExtendedSet::ALL.into_iter().find(|set| name == set.name());
        set.ok_or_else(|| error(format!("unhandled deserialization of extended instruction set {name}")))
    }

    fn define(&mut self, id: u32, entity: Entity<'a>) -> Result<()> {
        match self.entities.insert(id, entity) {
            Some(_) => Err(error(format!("duplicate definition of result <id> {id}"))),
            None => Ok(()),
        }
    }
}

/// The word itself, if it is a value of the table's enum of this name.
fn case(name: &str, word: u32) -> Result<u32> {
    let known = enumeration(name).allows(word_attr(word));
    known.then_some(word).ok_or_else(|| error(format!("unknown {name}: {word}")))
}

/// What a field holds for this word: a number, an enum, or an attribute of one enum.
fn field_value(field: &Field, word: u32) -> Result<Attr> {
    let value = field.coerce(word_attr(word));
    let holder = value.as_instance().and_then(|instance| attr_fields(&instance.entry).first());
    let known = holder.unwrap_or(field).constraint.allows_attr(value.unwrapped());
    known.then_some(value).ok_or_else(|| error(format!("unknown {}: {word}", field.name)))
}

fn attr_fields(entry: &str) -> &'static [Field] {
    &schema::definition(EntryKind::Attr, entry).expect("the table has this attribute").fields
}

fn word_array(words: &[u32]) -> Attr {
    Attr::array(words.iter().copied().map(word_attr))
}

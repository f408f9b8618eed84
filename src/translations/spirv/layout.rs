//! Which instruction an ordinary op stands for, and what each of its words holds.
//!
//! The op's name finds the instruction in the Khronos grammar. The table gives the order of its operands and
//! properties, and the grammar says whether a property is written as a literal or as the id of a constant.

use ::spirv::{MemoryAccess, Op};
use rspirv::grammar::{
    ExtendedInstruction, GLSL_STD_450_INSTRUCTION_TABLE, INSTRUCTION_TABLE, LogicalOperand,
    NONSEMANTIC_DEBUGPRINTF_INSTRUCTION_TABLE, OPENCL_STD_100_INSTRUCTION_TABLE, OperandKind,
};

use crate::data::Attr;
use crate::dialects::spirv::needs::core_instruction;
use crate::schema::{self, Def, Field, Member};

const VENDORS: [&str; 4] = ["KHR", "EXT", "INTEL", "ARM"];

pub struct Layout {
    pub def: &'static Def,
    pub code: Code,
    /// What follows the result.
    pub slots: Vec<Slot>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Code {
    Core(Op),
    Extended(ExtendedSet, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ExtendedSet {
    OpenCl,
    Glsl,
    DebugPrintf,
}

#[derive(Clone, Copy)]
pub enum Slot {
    /// An operand group, by its index.
    Operands(usize),
    Literal(&'static Field),
    /// A property that is written as the id of a constant, type, function or string.
    Id(&'static Field),
    /// A property that is there only if the memory access mask before it has this bit.
    Masked(&'static Field, MemoryAccess),
    /// The storage class of the result.
    StorageClass,
}

impl Layout {
    pub fn of_op(def: &'static Def) -> Option<Self> {
        let mnemonic = def.name.as_str().strip_prefix("spirv.")?;
        let (prefix, name) = mnemonic.split_once('.').unwrap_or(("", mnemonic));
        if let Some(set) = ExtendedSet::ALL.into_iter().find(|set| set.prefix() == prefix) {
            let entry = set.instructions().find(|entry| entry.opname == name)?;
            return Self::new(def, Code::Extended(set, entry.opcode.into()), entry.operands);
        }
        let entry = core_instruction(def.name)?;
        Self::new(def, Code::Core(entry.opcode), entry.operands)
    }

    pub fn of_code(code: Code) -> Option<Self> {
        let name = code.name()?;
        let def = match code {
            Code::Extended(set, _) => schema::op(&format!("spirv.{}.{name}", set.prefix())),
            Code::Core(_) => schema::op(&format!("spirv.{name}")).or_else(|| {
                let (vendor, stem) = VENDORS.iter().find_map(|vendor| Some((vendor, name.strip_suffix(vendor)?)))?;
                schema::op(&format!("spirv.{vendor}.{stem}"))
            }),
        };
        Self::of_op(def?)
    }

    fn new(def: &'static Def, code: Code, grammar: &[LogicalOperand]) -> Option<Self> {
        use OperandKind::{IdMemorySemantics, IdRef, IdResult, IdResultType, IdScope};
        if !def.regions.is_empty() || !def.successors.is_empty() {
            return None;
        }
        let mut kinds =
            grammar.iter().map(|operand| operand.kind).filter(|kind| !matches!(kind, IdResult | IdResultType));
        let slot = |member| match (member, kinds.next()) {
            (Some(Member::Operand(index)), _) => Slot::Operands(index),
            (Some(Member::Field(index)), _) if let Some(bit) = mask_bit(&def.fields[index]) => {
                Slot::Masked(&def.fields[index], bit)
            }
            (Some(Member::Field(index)), Some(IdRef | IdScope | IdMemorySemantics)) => Slot::Id(&def.fields[index]),
            (Some(Member::Field(index)), _) => Slot::Literal(&def.fields[index]),
            _ => Slot::StorageClass,
        };
        Some(Self { def, code, slots: word_order(def).into_iter().map(slot).collect() })
    }

    /// An extended instruction has a result even when it is void.
    pub fn has_result(&self) -> bool {
        !self.def.results.is_empty() || matches!(self.code, Code::Extended(..))
    }
}

fn mask_bit(field: &Field) -> Option<MemoryAccess> {
    match field.name.trim_start_matches("source_") {
        "alignment" => Some(MemoryAccess::ALIGNED),
        "available_scope" => Some(MemoryAccess::MAKE_POINTER_AVAILABLE),
        "visible_scope" => Some(MemoryAccess::MAKE_POINTER_VISIBLE),
        _ => None,
    }
}

fn word_order(def: &Def) -> Vec<Option<Member>> {
    if let Some(names) = def.tag("words").and_then(Attr::as_string) {
        return names.split(' ').map(|name| def.member(name)).collect();
    }
    let operands = (0..def.operands.len()).map(Member::Operand);
    let properties = (0..def.fields.len()).map(Member::Field);
    match def.tag("properties_first") {
        Some(_) => properties.chain(operands).map(Some).collect(),
        None => operands.chain(properties).map(Some).collect(),
    }
}

impl Code {
    /// Its name in the grammar, without `Op`.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Core(op) => Some(INSTRUCTION_TABLE.lookup_opcode(op as u32)?.opname),
            Self::Extended(set, number) => {
                Some(set.instructions().find(|entry| u32::from(entry.opcode) == number)?.opname)
            }
        }
    }
}

impl ExtendedSet {
    pub const ALL: [Self; 3] = [Self::OpenCl, Self::Glsl, Self::DebugPrintf];

    /// The name that a module imports it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpenCl => "OpenCL.std",
            Self::Glsl => "GLSL.std.450",
            Self::DebugPrintf => "NonSemantic.DebugPrintf",
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::OpenCl => "CL",
            Self::Glsl => "GL",
            Self::DebugPrintf => "NonSemantic",
        }
    }

    fn instructions(self) -> Box<dyn Iterator<Item = &'static ExtendedInstruction<'static>>> {
        match self {
            Self::OpenCl => Box::new(OPENCL_STD_100_INSTRUCTION_TABLE.iter()),
            Self::Glsl => Box::new(GLSL_STD_450_INSTRUCTION_TABLE.iter()),
            Self::DebugPrintf => Box::new(NONSEMANTIC_DEBUGPRINTF_INSTRUCTION_TABLE.iter()),
        }
    }
}

/// The types without operands, with their names in the table.
pub const HANDLE_TYPES: [(Op, &str); 7] = [
    (Op::TypeSampler, "sampler"),
    (Op::TypeEvent, "event"),
    (Op::TypeDeviceEvent, "device_event"),
    (Op::TypeReserveId, "reserve_id"),
    (Op::TypeQueue, "queue"),
    (Op::TypePipeStorage, "pipe_storage"),
    (Op::TypeNamedBarrier, "named_barrier"),
];

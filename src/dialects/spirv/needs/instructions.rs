//! What each op needs.

use std::sync::LazyLock;

use ::spirv::{Capability, Op};
use rspirv::dr::Operand;
use rspirv::grammar::{INSTRUCTION_TABLE, Instruction};
use rustc_hash::FxHashMap;

use super::{Needs, Version};
use crate::data::{FloatKind, Name};
use crate::dialects::spirv::emit::Instruction::Dot;
use crate::dialects::spirv::ops::IntegerDot;
use crate::ir::OpRef;

/// The grammar's entry for an op that stands for one instruction outside the extended sets.
pub fn core_instruction(op: Name) -> Option<&'static Instruction<'static>> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Instruction>> =
        LazyLock::new(|| INSTRUCTION_TABLE.iter().map(|entry| (entry.opname, entry)).collect());
    let mnemonic = op.as_str().strip_prefix("spirv.")?;
    match mnemonic.split_once('.') {
        Some((vendor, stem)) => BY_NAME.get([stem, vendor].concat().as_str()).copied(),
        None => BY_NAME.get(mnemonic).copied(),
    }
}

impl Needs {
    pub(super) fn add_op(&mut self, name: Name) {
        match name.strip_prefix("spirv.").and_then(|mnemonic| mnemonic.split_once('.')) {
            Some(("CL", _)) => self.add_capabilities(&[Capability::Kernel]),
            Some(("GL", _)) => self.add_capabilities(&[Capability::Shader]),
            Some(("NonSemantic", _)) => self.add_extensions(&["SPV_KHR_non_semantic_info"]),
            _ => core_instruction(name).into_iter().for_each(|entry| self.add_instruction(entry)),
        }
    }

    fn add_instruction(&mut self, entry: &'static Instruction) {
        self.version = first_version(entry.opcode);
        self.add_capabilities(entry.capabilities);
        match entry.capabilities.first() {
            // LLVM takes these without their extension, and so targets do not list it.
            Some(Capability::GroupUniformArithmeticKHR | Capability::GroupNonUniformRotateKHR) => {}
            Some(&capability) if entry.extensions.is_empty() && entry.opcode as u32 >= FIRST_EXTENSION_OPCODE => {
                self.add_extensions(&Operand::Capability(capability).required_extensions());
            }
            _ => self.add_extensions(entry.extensions),
        }
    }
}

const FIRST_EXTENSION_OPCODE: u32 = 4096;

pub fn factor_capability(op: OpRef) -> Option<Capability> {
    let factor = || op.operand_types().next();
    if Dot.is(op) {
        return (factor()?.scalar().float_kind() == Some(FloatKind::BF16)).then_some(Capability::BFloat16DotProductKHR);
    }
    IntegerDot::is(op).then_some(())?;
    Some(match factor()? {
        ty if !ty.is_vector() => Capability::DotProductInput4x8BitPacked,
        ty if ty.element_count() == Some(4) && ty.scalar().width() == Some(8) => Capability::DotProductInput4x8Bit,
        _ => Capability::DotProductInputAll,
    })
}

/// Each version has numbered its new instructions after those of the one before.
fn first_version(opcode: Op) -> Version {
    let is_among = |first: Op, last: Op| (first as u32..=last as u32).contains(&(opcode as u32));
    match opcode {
        _ if is_among(Op::SizeOf, Op::ModuleProcessed) => 1,
        _ if is_among(Op::GroupNonUniformElect, Op::GroupNonUniformQuadSwap) => 3,
        Op::GroupNonUniformRotateKHR => 3,
        _ if is_among(Op::CopyLogical, Op::PtrDiff) => 4,
        Op::EmitMeshTasksEXT | Op::SetMeshOutputsEXT => 4,
        _ if is_among(Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixLengthKHR) => 6,
        _ => 0,
    }
}

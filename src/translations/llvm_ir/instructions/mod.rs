//! The translation of each op within a function or an initializer.

mod arithmetic;
mod calls;
mod control;
mod memory;
mod values;

use smallvec::SmallVec;

pub use self::calls::{entry_at, returned_type};
use super::constants::{Constant, Folder};
use super::writer::{Operand, Writer};
use super::{gpu, intrinsics, nvvm, refusals};
use crate::data::Type;
use crate::ir::{Block, OpRef, Value};

/// Writes the instructions for an op, and gives what its result became.
pub(super) type Translate = fn(&mut Writer, OpRef) -> Option<Operand>;

pub type Operands = SmallVec<[Operand; 8]>;

impl<'a> Writer<'a> {
    pub fn translate_block(&mut self, block: Block) {
        for op in self.op.ir.ops(block) {
            self.translate(op);
        }
    }

    pub fn translate(&mut self, op: OpRef<'a>) {
        if self.has_failed() {
            return;
        }
        self.op = op;
        let translate = *self.caches.translators.entry(op.def().name).or_insert_with(|| translator(op.name()));
        if let (Some(operand), &[result]) = (translate(self, op), op.results()) {
            self.bind(result, operand);
        }
    }

    pub fn operands(&mut self, values: &[Value]) -> Operands {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    /// The first operands of the current op.
    pub fn first_operands<const N: usize>(&mut self) -> [Operand; N] {
        std::array::from_fn(|index| self.operand(self.op.operands()[index]))
    }

    /// The constant that an instruction gives, if all its operands are constant and it folds.
    fn fold(
        &mut self,
        operands: &[Operand],
        fold: &dyn Fn(&mut Folder, &[Constant]) -> Option<Constant>,
    ) -> Option<Operand> {
        if !operands.iter().all(|&operand| self.as_constant(operand).is_some()) {
            return None;
        }
        let constants: Vec<Constant> = operands.iter().filter_map(|&it| self.as_constant(it).cloned()).collect();
        let folded = fold(&mut self.folder, &constants)?;
        Some(self.constant(folded))
    }
}

/// Of an op that has one result.
pub fn result_type(op: OpRef) -> Type {
    op.ir.ty(op.results()[0])
}

fn translator(name: &str) -> Translate {
    match name.split_once('.').unwrap_or_default() {
        ("llvm", name) if name.starts_with("intr.") => intrinsics::translator(&name["intr.".len()..]),
        ("llvm", name) => instruction_translator(name),
        ("nvvm", name) => nvvm::translator(name),
        ("gpu", "launch_func") => gpu::launch,
        _ => refuse,
    }
}

fn instruction_translator(name: &str) -> Translate {
    match name {
        "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" => arithmetic::binary,
        "and" | "or" | "xor" | "shl" | "lshr" | "ashr" => arithmetic::binary,
        "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => arithmetic::binary,
        "fneg" | "freeze" => arithmetic::unary,
        "icmp" | "fcmp" => arithmetic::compare,
        "select" => arithmetic::select,
        "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp" | "sitofp" => arithmetic::cast,
        "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast" => arithmetic::cast,
        "mlir.constant" | "mlir.undef" | "mlir.poison" | "mlir.zero" | "mlir.none" | "mlir.addressof" => {
            values::literal
        }
        "dso_local_equivalent" | "blockaddress" => values::literal,
        "extractvalue" => values::extract_value,
        "insertvalue" => values::insert_value,
        "extractelement" | "insertelement" => values::move_lane,
        "shufflevector" => values::shuffle,
        "alloca" => memory::alloca,
        "getelementptr" => memory::element_pointer,
        "load" | "store" => memory::access,
        "atomicrmw" | "cmpxchg" => memory::update,
        "fence" => memory::fence,
        "va_arg" => memory::variadic_argument,
        "br" | "cond_br" => control::branch,
        "switch" => control::switch,
        "indirectbr" => control::indirect_branch,
        "return" | "resume" | "unreachable" => control::leave,
        "landingpad" => control::landing_pad,
        "blocktag" => control::tag_block,
        "call" | "invoke" => calls::call,
        "inline_asm" => calls::inline_assembly,
        "call_intrinsic" => intrinsics::call_by_name,
        _ => refuse,
    }
}

pub(super) fn refuse(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    writer.report(refusals::refuse(op));
    None
}

//! `convert-vector-to-llvm`. After [`ToRows`] has simplified the ops, these patterns lower those of one row.

mod elements;
mod memory;
mod print;
mod reductions;

use super::llvm_target::vectors::{VectorOptions, by_entry_alone};
use super::llvm_target::{self, Llvm};
use super::vector_to_rows::{ContractLowering, ToRows, TransposeLowering};
use crate::dialects::vector::ops::{
    Broadcast, CompressStore, CreateMask, Deinterleave, ExpandLoad, Extract, FromElements, Gather, Insert, Interleave,
    Load, Mask, MaskedLoad, MaskedStore, OneToOne, Print, Reduction, ScalableInsert, Scatter, Shuffle, Store,
    ToElements, TypeCast,
};
use crate::ir::OpRef;
use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass, Transform};
use crate::rewrite::convert::{Conversion, Legality, Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-vector-to-llvm",
        title: "ConvertVectorToLLVMPass",
        summary: "Lower vector to llvm and arith",
        options: OPTIONS,
        ..PassInfo::DEFAULT
    },
    make,
};

/// Some of them build `arith` ops.
pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(OneToOne, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(Extract, elements::extract),
        lowering!(Insert, elements::insert),
        lowering!(ScalableInsert, elements::scalable_insert),
        lowering!(Broadcast, elements::splat),
        lowering!(FromElements, elements::from_elements),
        lowering!(ToElements, elements::to_elements),
        lowering!(Shuffle, elements::shuffle),
        lowering!(Interleave, elements::interleave),
        lowering!(Deinterleave, elements::deinterleave),
        lowering!(untyped CreateMask, elements::scalable_mask),
        lowering!(Load, memory::load),
        lowering!(Store, memory::store),
        lowering!(MaskedLoad, memory::masked_load),
        lowering!(MaskedStore, memory::masked_store),
        lowering!(ExpandLoad, memory::expand_load),
        lowering!(CompressStore, memory::compress_store),
        lowering!(Gather, memory::gather),
        lowering!(Scatter, memory::scatter),
        lowering!(TypeCast, memory::type_cast),
        lowering!(Reduction, reductions::unmasked),
        lowering!(Mask, reductions::masked),
        lowering!(Print, print::lower),
    ],
    entries: Some(("vector", "llvm")),
};

const fn flag(name: &'static str, default: &'static str, summary: &'static str) -> PassOption {
    PassOption { name, kind: OptionKind::Bool, default, summary }
}

/// That of the options for dialects without a table.
const REFUSED: &str = "Not supported";

const OPTIONS: &[PassOption] = &[
    flag("enable-amx", "false", REFUSED),
    flag("enable-arm-bf16", "false", REFUSED),
    flag("enable-arm-i8mm", "false", REFUSED),
    flag("enable-arm-neon", "false", REFUSED),
    flag("enable-arm-sve", "false", REFUSED),
    flag("enable-x86vector", "false", REFUSED),
    flag("force-32bit-vector-indices", "true", "Assume that the bounds of masks fit in 32 bits"),
    flag("reassociate-fp-reductions", "false", "Let reductions of float vectors add or multiply in any order"),
    flag("use-vector-alignment", "false", "Assume that each access is aligned as its whole vector"),
    PassOption {
        name: "vector-contract-lowering",
        kind: OptionKind::Choice(&["dot", "llvmintr", "outerproduct", "parallelarith"]),
        default: "dot",
        summary: "What a product of matrices becomes",
    },
    PassOption {
        name: "vector-transpose-lowering",
        kind: OptionKind::Choice(&["eltwise", "llvmintr", "shuffle1d", "shuffle16x16"]),
        default: "eltwise",
        summary: "What the transposition of a matrix becomes",
    },
];

fn make(options: &Options) -> Result<Box<Transform>, String> {
    if let Some(option) = OPTIONS.iter().find(|option| option.summary == REFUSED && options.flag(option.name)) {
        return Err(format!("option '{}' is not supported: opt has no dialect for that processor", option.name));
    }
    let vectors = VectorOptions {
        narrow_indices: options.flag("force-32bit-vector-indices"),
        reassociates: options.flag("reassociate-fp-reductions"),
        aligns_whole: options.flag("use-vector-alignment"),
    };
    let contract = match options.text("vector-contract-lowering") {
        "llvmintr" => ContractLowering::Intrinsic,
        "outerproduct" => ContractLowering::OuterProduct,
        "parallelarith" => ContractLowering::Elementwise,
        _ => ContractLowering::Dot,
    };
    let transpose = match options.text("vector-transpose-lowering") {
        "llvmintr" => TransposeLowering::Intrinsic,
        "shuffle1d" => TransposeLowering::Shuffle,
        "shuffle16x16" => TransposeLowering::Shuffle16x16,
        _ => TransposeLowering::Elements,
    };
    let to_rows = ToRows { contract, transpose, narrow_indices: vectors.narrow_indices };
    Ok(Box::new(move |rw, root, context| {
        to_rows.run(rw, root)?;
        let mut target = Llvm::new(rw.op(root), Some(64));
        target.vectors = vectors;
        target.run(rw, root, context, &Conversion { sets: &[&LOWERINGS], legality: &|_, op| legality(op), folds: true })
    }))
}

fn legality(op: OpRef) -> Legality {
    if matches!(op.def().dialect, "arith" | "memref") { Legality::Legal } else { llvm_target::legality(op) }
}

//! `finalize-memref-to-llvm`. It leaves `subview`, `expand_shape` and `collapse_shape` to `expand-strided-metadata`.

mod accesses;
mod allocations;
mod atomics;
mod casts;
mod copies;
mod globals;
mod queries;
mod reshapes;
mod views;

use super::llvm_target::{INDEX_BITWIDTH, Llvm, index_width};
use crate::dialects::memref::ops as memref;
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "finalize-memref-to-llvm",
        title: "FinalizeMemRefToLLVMConversionPass",
        summary: "Lower memref to llvm, after expand-strided-metadata",
        anchor: Some("builtin.module"),
        options: &[
            INDEX_BITWIDTH,
            PassOption {
                name: "use-aligned-alloc",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Call aligned_alloc instead of malloc",
            },
            PassOption {
                name: "use-generic-functions",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Call _mlir_memref_to_llvm_alloc and the like instead of the C library",
            },
        ],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let width = index_width(options)?;
        let flags = (options.flag("use-aligned-alloc"), options.flag("use-generic-functions"));
        Ok(Box::new(move |rw, root, context| {
            let mut target = Llvm::new(rw.op(root), width);
            (target.aligned_alloc, target.generic_functions) = flags;
            target.lower(rw, root, context, &[&LOWERINGS])
        }))
    },
};

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(memref::Load, accesses::load),
        lowering!(memref::Store, accesses::store),
        lowering!(memref::Prefetch, accesses::prefetch),
        lowering!(memref::AssumeAlignment, accesses::assume_alignment),
        lowering!(memref::DistinctObjects, accesses::distinct_objects),
        lowering!(memref::Alloc, allocations::heap),
        lowering!(memref::Alloca, allocations::stack),
        lowering!(memref::Dealloc, allocations::free),
        lowering!(memref::AllocaScope, allocations::scope),
        lowering!(memref::AtomicRmw, atomics::update),
        lowering!(memref::GenericAtomicRmw, atomics::generic_update),
        lowering!(memref::Cast, casts::cast),
        lowering!(memref::MemorySpaceCast, casts::space_cast),
        lowering!(memref::CopyOp, copies::copy),
        lowering!(memref::Global, globals::global),
        lowering!(memref::GetGlobal, globals::get_global),
        lowering!(memref::Dim, queries::dim),
        lowering!(memref::Rank, queries::rank),
        lowering!(memref::ExtractAlignedPointer, queries::aligned_pointer),
        lowering!(memref::ExtractStridedMetadata, queries::metadata),
        lowering!(memref::Reshape, reshapes::reshape),
        lowering!(memref::ReinterpretCast, views::reinterpret),
        lowering!(memref::Transpose, views::transpose),
        lowering!(memref::ViewOp, views::view),
    ],
    entries: Some(("memref", "llvm")),
};

//! `expand-strided-metadata`: spells out how views compute their offsets, sizes and strides.

mod arithmetic;
mod views;

use self::arithmetic::{mend_apply, product};
use self::views::Metadata;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::ops::{
    Allocation, AssumeAlignment, ExtractAlignedPointer, ExtractStridedMetadata, GetGlobal, MemorySpaceCast,
    ReinterpretCast, Subview,
};
use crate::dialects::memref::slice::Slice;
use crate::dialects::memref::{FOLD_METADATA, is_identity};
use crate::dialects::scf::SWAP_NEGATED;
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::hooks::{Pattern, pattern};
use crate::rewrite::{Ending, Greedy, Rewriter, Simplification};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "expand-strided-metadata",
        title: "ExpandStridedMetadataPass",
        summary: "Rewrite subview, expand_shape and collapse_shape as reinterpret_cast and index arithmetic",
        self_contained: true,
        divisible: |_| true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        let greedy = Greedy {
            is_top_down: false,
            simplification: Simplification::Aggressive,
            is_enabled: Box::new(|label| [FOLD_METADATA, SWAP_NEGATED].contains(&label)),
            patterns: PATTERNS,
            ..Greedy::default()
        };
        Ok(Box::new(move |rw, op, context| {
            if let Ending::Endless(warning) = greedy.run(rw, op) {
                context.warn(warning);
            }
            Ok(())
        }))
    },
};

const PATTERNS: &[Pattern] = &[
    Pattern { label: "ExpandView", apply: expand_view },
    pattern!("ResolveMetadata", resolve_metadata),
    pattern!("AlignedPointerOfView", skip_view),
    pattern!("MendApply", mend_apply),
];

fn expand_view(rw: &mut Rewriter, op: Op) -> Option<()> {
    let Metadata { base, mut slice } = views::metadata(rw, op, op)?;
    let ty = rw.op(op).result_types().next()?;
    // Only an operand may be a negative offset, which code that never runs can have.
    if let [offset @ Mixed::Static(..0)] = &mut slice.offsets[..] {
        *offset = Mixed::Dynamic(offset.value(rw));
    }
    rw.replace_with(op, ReinterpretCast::new().source(base).slice(&slice).typed(ty));
    Some(())
}

/// Takes what is asked of a memref from the op that made it.
fn resolve_metadata(rw: &mut Rewriter, op: ExtractStridedMetadata) -> Option<()> {
    let maker = rw.defining_op(op.source).filter(|maker| maker.id() != op.id)?;
    let results = if let Some(assumption) = AssumeAlignment::of(maker) {
        let inner = ExtractStridedMetadata::build(rw, assumption.memref)?;
        Values::from(rw.op(inner.id).results())
    } else if let Some(cast) = MemorySpaceCast::of(maker) {
        through_space_cast(rw, &op, &cast)?
    } else {
        let maker = maker.id();
        let Metadata { base, slice } = metadata_from(rw, &op, maker)?;
        let numbers = [slice.offsets, slice.sizes, slice.strides].concat();
        std::iter::once(base).chain(numbers.into_iter().map(|number| number.value(rw))).collect()
    };
    rw.replace(op.id, &results);
    Some(())
}

fn metadata_from(rw: &mut Rewriter, op: &ExtractStridedMetadata, maker: Op) -> Option<Metadata> {
    let maker = rw.op(maker);
    if let Some(cast) = ReinterpretCast::of(maker) {
        Some(Metadata { base: ExtractStridedMetadata::build(rw, cast.source)?.base_buffer, slice: cast.slice() })
    } else if let Some(allocation) = Allocation::of(maker) {
        of_whole_buffer(rw, op, &allocation.dynamic_sizes)
    } else if GetGlobal::is(maker) {
        of_whole_buffer(rw, op, &[])
    } else if ExtractStridedMetadata::is(maker) {
        Some(Metadata { base: op.source, slice: start() })
    } else {
        let (view, location, own) = (maker.id(), maker.location(), rw.location());
        let found = views::metadata(rw.located(location), op.id, view);
        rw.located(own);
        found
    }
}

/// The first element of a buffer, as a memref of rank 0.
fn start() -> Slice {
    Slice { offsets: vec![Mixed::Static(0)], sizes: Vec::new(), strides: Vec::new() }
}

fn of_whole_buffer(rw: &mut Rewriter, op: &ExtractStridedMetadata, dynamic_sizes: &[Value]) -> Option<Metadata> {
    let (ty, base_type) = (Some(rw.ty(op.source)).filter(|&ty| is_identity(ty))?, rw.ty(op.base_buffer));
    let sizes = Mixed::list(ty.shape()?, dynamic_sizes);
    let mut strides: Vec<Mixed> = (0..sizes.len()).rev().map(|at| product(rw, op.id, &sizes[at + 1..])).collect();
    strides.reverse();
    let base = match ty != base_type && rw.is_used(op.base_buffer) {
        true => rw.value(ReinterpretCast::new().source(op.source).slice(&start()).typed(base_type)),
        false => op.source,
    };
    Some(Metadata { base, slice: Slice { sizes, strides, ..start() } })
}

fn through_space_cast(rw: &mut Rewriter, op: &ExtractStridedMetadata, cast: &MemorySpaceCast) -> Option<Values> {
    let inner = ExtractStridedMetadata::build(rw, cast.source)?;
    let mut results = Values::from(rw.op(inner.id).results());
    if rw.is_used(op.base_buffer) {
        let ty = rw.ty(op.base_buffer);
        results[0] = rw.value(MemorySpaceCast::new().source(inner.base_buffer).typed(ty));
    }
    Some(results)
}

/// These views have the pointer of their source.
fn skip_view(rw: &mut Rewriter, op: ExtractAlignedPointer) -> Option<()> {
    let view = rw.defining_op(op.source)?;
    let source = Subview::of(view).map(|it| it.source).or_else(|| Some(ReinterpretCast::of(view)?.source))?;
    rw.update(op.id, ExtractAlignedPointer::new().source(source));
    Some(())
}

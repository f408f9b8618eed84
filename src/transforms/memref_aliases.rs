//! `fold-memref-alias-ops`: makes each access to a view of a memref address the memref itself.

use std::ops::Range;

use crate::data::{AffineExpr, AffineMap, AffineOp, DYNAMIC, Type};
use crate::dialects::affine::applied::{apply_folded, is_only_dimension};
use crate::dialects::affine::delinearize::delinearize;
use crate::dialects::affine::linearize::linearize;
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::ops::{ExtractStridedMetadata, Subview};
use crate::dialects::memref::regroup::{Regroup, Regroups};
use crate::dialects::memref::reshapes::Memrefs;
use crate::dialects::memref::slice::{Slice, all_are, extents, kept};
use crate::dialects::memref::{FOLD_METADATA, Layout, has_unit_stride};
use crate::dialects::vector::ops::{TransferRead, TransferWrite};
use crate::ir::typed::{Values, tags};
use crate::ir::{Build, Ir, Op, OpRef, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::hooks::{Pattern, pattern};
use crate::rewrite::{Greedy, Rewriter, Simplification};
use crate::schema::{Arity, Member};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "fold-memref-alias-ops",
        title: "FoldMemRefAliasOpsPass",
        summary: "Make loads and stores address the memref behind a subview, expand_shape or collapse_shape",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        let greedy = Greedy {
            is_top_down: false,
            simplification: Simplification::Aggressive,
            is_enabled: Box::new(|label| label == FOLD_METADATA),
            patterns: PATTERNS,
            ..Greedy::default()
        };
        Ok(Box::new(move |rw, op, _| {
            greedy.run(rw, op);
            Ok(())
        }))
    },
};

tags! {
    /// The indices only give the address from which the op finds its elements.
    ADDRESS_ONLY = "address_only";
}

const PATTERNS: &[Pattern] = &[
    Pattern { label: "AccessOfView", apply: fold_accesses },
    pattern!("TransferReadOfView", fold_transfer_read),
    pattern!("TransferWriteOfView", fold_transfer_write),
    pattern!("SubViewOfSubViewFolder", fold_subview),
];

/// A memref and the indices into it.
type Address = (Value, Values);

fn fold_accesses(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (def, mut changes) = (rw.op(op).def(), None);
    for access in &def.interfaces.accesses {
        let [memref, indices] =
            [access.memref, access.indices].map(|group| Values::from(rw.op(op).member_values(Member::Operand(group))));
        // The number of indices changes with the rank.
        if let ([memref], Arity::Variadic) = (&memref[..], def.operands[access.indices].arity)
            && rw.types(&indices).all(Type::is_index)
            && let Some((source, indices)) = resolve(rw, op, *memref, &indices)
        {
            let new: Build = changes.unwrap_or_else(|| Build::of(def));
            changes = Some(new.operands_at(access.memref, [source]).operands_at(access.indices, indices));
        }
    }
    rw.renew(op, changes?);
    Some(())
}

/// The same address in the source of a view, if all elements that `op` touches from there stay the same too.
fn resolve(rw: &mut Rewriter, op: Op, view: Value, indices: &[Value]) -> Option<Address> {
    let (access, ty) = (rw.op(op), rw.ty(view));
    (ty.rank()? == indices.len()).then_some(())?;
    let (is_address, span) = (ADDRESS_ONLY.marks(access), vector_shape(access, ty));
    let source = *rw.defining_op(view)?.operands().first()?;
    let needs_unit_stride = is_address || span.iter().any(|&size| size != 1);
    (!needs_unit_stride || has_unit_stride(rw.ty(source))).then_some(())?;
    // A vector's rows follow the dimensions of the memref, while the elements of one row follow each other in memory.
    let outer = if is_address { 0 } else { span.iter().skip_while(|&&size| size == 1).count().saturating_sub(1) };
    if let Some(subview) = Subview::defining(rw, view) {
        let (slice, dropped) = (subview.slice(), subview.dropped(rw)?);
        let inner = dropped.len().saturating_sub(outer + 1);
        (outer == 0 || !dropped[inner..].contains(&true) && all_are(rw, &slice.strides[inner..], 1)).then_some(())?;
        return Some((source, through_subview(rw, op, &slice, &dropped, indices)?));
    }
    let regroup = Memrefs::defining(rw, view).filter(|it| !is_address && keeps_last(it, outer))?;
    (span.len() <= rw.ty(source).rank()?).then_some(())?;
    Some((source, through_regroup(rw, &regroup, indices, span.is_empty())?))
}

/// The shape of the vector that an op loads or stores; empty if it takes one element.
fn vector_shape(op: OpRef, memref: Type) -> &'static [i64] {
    let vector = op.result_types().chain(op.operand_types()).find(|&ty| ty.is_vector() && ty != memref.scalar());
    vector.and_then(Type::shape).unwrap_or_default()
}

/// Whether so many of the last dimensions are neither split nor merged.
fn keeps_last(op: &Regroup, count: usize) -> bool {
    op.groups.iter().rev().take(count).all(|group| group.len() == 1)
}

fn through_subview(rw: &mut Rewriter, op: Op, slice: &Slice, dropped: &[bool], indices: &[Value]) -> Option<Values> {
    let varies = |stride: &Mixed| matches!(*stride, Mixed::Dynamic(value) if is_only_dimension(rw.op(op), value));
    (!slice.strides.iter().any(varies)).then_some(())?;
    let indices: Vec<Mixed> = indices.iter().copied().map(Mixed::Dynamic).collect();
    let mut resolved = Values::default();
    for (at, index) in spread(&indices, dropped, Mixed::Static(0)).into_iter().enumerate() {
        let index = position(rw, op, slice, at, index).value(rw);
        resolved.push(index);
    }
    Some(resolved)
}

/// The entries, with `filler` for each dropped dimension.
fn spread(entries: &[Mixed], dropped: &[bool], filler: Mixed) -> Vec<Mixed> {
    let mut entries = entries.iter().copied();
    dropped.iter().filter_map(|&dropped| if dropped { Some(filler) } else { entries.next() }).collect()
}

/// Where an index into one dimension of a slice lies in the source.
fn position(rw: &mut Rewriter, op: Op, slice: &Slice, at: usize, index: Mixed) -> Mixed {
    let [offset, steps, stride] = [0, 1, 2].map(AffineExpr::symbol);
    let expr = offset.plus(AffineExpr::binary(AffineOp::Mul, steps, stride));
    apply_folded(rw, op, expr, &[slice.offsets[at], index, slice.strides[at]])
}

fn through_regroup(rw: &mut Rewriter, op: &Regroup, indices: &[Value], is_in_bounds: bool) -> Option<Values> {
    let given = |sizes: &[Mixed]| sizes.iter().copied().map(Some).collect::<Vec<_>>();
    if let Some(sizes) = &op.output {
        let joined = |group: &Range<usize>| match indices[group.clone()] {
            [only] => only,
            ref parts => linearize(rw, parts, &given(&sizes[group.clone()]), is_in_bounds),
        };
        return Some(op.groups.iter().map(joined).collect());
    }
    let shape = rw.ty(op.source).shape().filter(|shape| !shape.contains(&0))?;
    if op.groups.is_empty() {
        return Some(shape.iter().map(|_| arith::index(rw, 0)).collect());
    }
    let sizes = match shape.contains(&DYNAMIC) {
        true => ExtractStridedMetadata::build(rw, op.source)?.slice(rw)?.sizes,
        false => Mixed::list(shape, &[]),
    };
    let split = |(group, &index): (&Range<usize>, &Value)| match group.len() {
        1 => [index].into(),
        _ => delinearize(rw, index, &given(&sizes[group.clone()])),
    };
    Some(op.groups.iter().zip(indices).flat_map(split).collect())
}

fn fold_transfer_read(rw: &mut Rewriter, op: TransferRead) -> Option<()> {
    let ((base, indices), map) =
        transfer_of_subview(rw, op.id, op.base, &op.indices, op.permutation_map, &op.in_bounds)
            .or_else(|| read_of_expansion(rw, &op))?;
    rw.renew(op.id, TransferRead::new().base(base).indices(indices).permutation_map(map.interned()));
    Some(())
}

fn fold_transfer_write(rw: &mut Rewriter, op: TransferWrite) -> Option<()> {
    let ((base, indices), map) =
        transfer_of_subview(rw, op.id, op.base, &op.indices, op.permutation_map, &op.in_bounds)?;
    rw.renew(op.id, TransferWrite::new().base(base).indices(indices).permutation_map(map.interned()));
    Some(())
}

/// A transfer that may be out of bounds depends on the sizes of the subview.
fn transfer_of_subview(
    rw: &mut Rewriter,
    op: Op,
    view: Value,
    indices: &[Value],
    map: &AffineMap,
    in_bounds: &[bool],
) -> Option<(Address, AffineMap)> {
    let subview = Subview::defining(rw, view).filter(|_| !in_bounds.contains(&false))?;
    let (slice, dropped) =
        (Some(subview.slice()).filter(|slice| all_are(rw, &slice.strides, 1))?, subview.dropped(rw)?);
    let dims: Vec<AffineExpr> = (0..dropped.len() as u32).map(AffineExpr::dim).collect();
    let map = AffineMap { dims: dims.len() as u32, symbols: 0, results: map.substituted(&kept(&dims, &dropped)) };
    Some(((subview.source, through_subview(rw, op, &slice, &dropped, indices)?), map))
}

fn read_of_expansion(rw: &mut Rewriter, op: &TransferRead) -> Option<(Address, AffineMap)> {
    let last_dims = |dims: usize| {
        let results = (dims.checked_sub(op.in_bounds.len())? as u32..dims as u32).map(AffineExpr::dim).collect();
        Some(AffineMap { dims: dims as u32, symbols: 0, results })
    };
    let expand = Memrefs::defining(rw, op.base).filter(Regroup::expands)?;
    let map =
        last_dims(expand.groups.len()).filter(|_| last_dims(op.indices.len()).as_ref() == Some(op.permutation_map))?;
    // Its first dimension may be part of a larger one if it never runs past its end.
    let whole = op.in_bounds.len() - usize::from(op.in_bounds.first() == Some(&true));
    keeps_last(&expand, whole).then_some(())?;
    Some(((expand.source, through_regroup(rw, &expand, &op.indices, false)?), map))
}

fn fold_subview(rw: &mut Rewriter, op: Subview) -> Option<()> {
    let inner = Subview::defining(rw, op.source)?;
    let (first, second, dropped) = (inner.slice(), op.slice(), inner.dropped(rw)?);
    (all_are(rw, &first.strides, 1) && all_are(rw, &second.strides, 1)).then_some(())?;
    let (offsets, sizes) =
        (spread(&second.offsets, &dropped, Mixed::Static(0)), spread(&second.sizes, &dropped, Mixed::Static(1)));
    let ty = rw.ty(op.result);
    rw.tentatively(|rw| {
        let offsets =
            offsets.into_iter().enumerate().map(|(at, offset)| position(rw, op.id, &first, at, offset)).collect();
        let slice = Slice { offsets, sizes, strides: first.strides.clone() };
        has_type(rw, inner.source, &slice, ty)
            .then(|| rw.value(Subview::new().source(inner.source).slice(&slice).typed(ty)))
    })
    .map(|(new, _)| rw.replace(op.id, &[new]))
}

/// Whether a subview may have this type. Folded offsets can make that of the old one too vague.
fn has_type(ir: &Ir, source: Value, slice: &Slice, ty: Type) -> bool {
    let check = || {
        let (full, reduced) = (Layout::of(ir.ty(source))?.sliced(slice), Layout::of(ty)?);
        let dims =
            |sizes: &[i64], layout: &Layout| sizes.iter().copied().zip(layout.strides.clone()).collect::<Vec<_>>();
        slice.dropped(&dims(&extents(&slice.sizes), &full), &dims(ty.shape()?, &reduced))?;
        let is_forward = slice.offsets.iter().all(|offset| !matches!(offset, Mixed::Static(..0)));
        Some(full.offset == reduced.offset && is_forward && slice.lies_within(ir.ty(source).shape()?))
    };
    check().unwrap_or(false)
}

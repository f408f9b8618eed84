//! What `canonicalize` does to `spirv` ops beyond the rules of the table.

use super::ops::{AccessChain, Branch, BranchConditional, CompositeConstruct, CompositeExtract, CompositeInsert};
use super::ops::{Constant, Select, Selection, Store};
use super::types;
use crate::data::constant::{Number, elementwise};
use crate::data::{Attr, AttrKind};
use crate::dialects::ub::ops as ub;
use crate::ir::typed::Values;
use crate::ir::{Block, Ir, OpRef};
use crate::rewrite::hooks::{Fold, Folded, Materialize, Patterns, pattern};
use crate::rewrite::{Rewriter, constant_of};
use crate::schema::{Datum, Function};

pub const ACCESS_CHAIN: Patterns = Patterns(&[pattern!("CombineChainedAccessChain", join_chains)]);
pub const SELECTION: Patterns = Patterns(&[pattern!("ConvertSelectionOpToSelect", select_stored_value)]);
pub const FOLD_EXTRACT: Fold = Fold(extract);

/// The `indices` of a composite's member at one position.
pub const INDEX: Function = Function(|arguments| {
    arguments.first().and_then(Datum::as_int).map(|at| Datum::Attr(Attr::array([Attr::i32(at as i32)]))).into()
});

pub const MATERIALIZE: Materialize = Materialize(|value, ty| {
    if ub::PoisonAttr::is(value) {
        return Some(ub::Poison::new().value(value).typed(ty).into());
    }
    let is_of_type = value.ty() == Some(ty) || types::is_composite(ty) && !ty.is_vector();
    (is_of_type && (value.is_numbers() || value.as_array().is_some()))
        .then(|| Constant::new().value(value).typed(ty).into())
});

/// Constant vectors under a constant mask.
pub const FOLD_SELECT: Fold = Fold(|op| {
    let Select { condition, true_value, false_value, .. } = Select::of(op)?;
    let [mask, when_true, when_false] =
        [condition, true_value, false_value].map(|value| constant_of(op.ir.defining_op(value)?));
    let choose = |[holds, a, b]: [&Number; 3]| Some(if holds.is_zero() { b } else { a }.clone());
    Attr::of_numbers(&elementwise([mask?, when_true?, when_false?], choose)?, op.ir.ty(true_value))
        .map(Folded::Constant)
});

fn join_chains(rw: &mut Rewriter, op: AccessChain) -> Option<()> {
    let outer = AccessChain::defining(rw, op.base_ptr).filter(|outer| outer.id != op.id)?;
    let indices: Values = outer.indices.into_iter().chain(op.indices).collect();
    rw.replace_with(op.id, AccessChain::new().base_ptr(outer.base_ptr).indices(indices).typed(rw.ty(op.result)));
    Some(())
}

fn extract(op: OpRef) -> Option<Folded> {
    let (ir, extract) = (op.ir, CompositeExtract::of(op)?);
    let (mut composite, indices) = (extract.composite, extract.indices.as_ints()?);
    // A graph may have a cycle of insertions.
    for _ in 0..ir.op_count() {
        let Some(insert) = CompositeInsert::defining(ir, composite) else { break };
        if insert.indices == extract.indices {
            return Some(Folded::Value(insert.object));
        }
        // An insertion that overlaps the part changes it.
        let inserted = insert.indices.as_ints()?;
        (!inserted.starts_with(&indices) && !indices.starts_with(&inserted)).then_some(())?;
        composite = insert.composite;
    }
    if let (Some(construct), &[index]) = (CompositeConstruct::defining(ir, composite), &indices[..]) {
        let has_each = types::member_count(ir.ty(composite)) == Some(construct.constituents.len() as i64);
        return construct.constituents.get(index as usize).filter(|_| has_each).copied().map(Folded::Value);
    }
    let whole = constant_of(ir.defining_op(extract.composite)?)?;
    part(whole, &indices).map(Folded::Constant)
}

fn part(whole: Attr, indices: &[i64]) -> Option<Attr> {
    let Some((&index, rest)) = indices.split_first() else { return Some(whole) };
    match whole.kind() {
        AttrKind::Array(items) => part(*items.get(usize::try_from(index).ok()?)?, rest),
        AttrKind::Dense { ty, elements } if rest.is_empty() && ty.rank() == Some(1) => {
            elements.attrs().nth(if elements.len() == 1 { 0 } else { usize::try_from(index).ok()? })
        }
        _ => None,
    }
}

/// Both branches only store to one place, so a select chooses the value.
fn select_stored_value(rw: &mut Rewriter, op: Selection) -> Option<()> {
    let &[header, _, _, merge] = rw.blocks(op.body) else { return None };
    let branch = BranchConditional::of(rw.first_op(header)?).filter(|_| op.results.is_empty())?;
    let (first, second) = (only_store(rw, branch.true_target, merge)?, only_store(rw, branch.false_target, merge)?);
    let ty = rw.ty(first.value);
    let are_alike = first.ptr == second.ptr && rw.op(first.id).attrs() == rw.op(second.id).attrs();
    (are_alike && first.id != second.id && (types::is_scalar(ty) || ty.is_vector())).then_some(())?;
    let value = rw.value(Select::new().condition(branch.condition).true_value(first.value).false_value(second.value));
    rw.move_here(first.id);
    rw.update(first.id, Store::new().value(value));
    rw.erase(op.id);
    Some(())
}

fn only_store(ir: &Ir, block: Block, merge: Block) -> Option<Store> {
    let store = ir.first_op(block).filter(|_| ir.arguments(block).is_empty())?;
    Branch::of(store.next()?).filter(|branch| branch.target == merge).and(Store::of(store))
}

//! `vector.insert`.

use super::constants::{overwritten, poison};
use super::layout::{count, linear, sizes};
use super::position::{POISON, is_part, with_constants};
use super::{assemble, replace_with};
use crate::dialects::vector::ops::{FromElements, Insert};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

/// The most operands that a new `from_elements` gets. Two insertions can fill a vector of any size.
const MOST_ELEMENTS: i64 = 1 << 14;

pub static PATTERNS: Patterns = Patterns(&[pattern!("InsertChainFullyInitialized", all_elements)]);

pub fn fold(op: OpRef) -> Option<Folded> {
    let (ir, insert) = (op.ir, Insert::of(op)?);
    let whole = ir.ty(insert.dest);
    if insert.static_position.is_empty() && ir.ty(insert.value) == whole {
        return Some(Folded::Value(insert.value));
    }
    let (numbers, operands) = with_constants(ir, &insert.static_position, &insert.dynamic_position, whole);
    let changes = || Insert::new().static_position(&numbers).dynamic_position(&operands);
    let is_overwritten = |earlier: &Insert| {
        earlier.static_position == numbers && earlier.dynamic_position == operands && earlier.dest != insert.dest
    };
    if let Some(earlier) = Insert::defining(ir, insert.dest).filter(is_overwritten) {
        return Some(Folded::in_place(changes().dest(earlier.dest)));
    }
    if numbers.contains(&POISON) {
        return Some(poison());
    }
    let constant =
        overwritten(ir, insert.dest, insert.value, insert.result, || Some(places(ir, &insert, &numbers)?.collect()));
    constant.map(Folded::Constant).or_else(|| (numbers != insert.static_position).then(|| Folded::in_place(changes())))
}

/// The numbers of the elements that an insertion sets.
fn places(ir: &Ir, insert: &Insert, position: &[i64]) -> Option<std::ops::Range<i64>> {
    let (part, whole) = (ir.ty(insert.value), ir.ty(insert.dest));
    let first = linear(position, sizes(whole)).filter(|_| is_part(part, whole, position.len()))?;
    Some(first..first.checked_add(count(part)?)?)
}

/// A chain of insertions that sets every element becomes one `from_elements`.
fn all_elements(rw: &mut Rewriter, op: Insert) -> Option<()> {
    let whole = rw.ty(op.result);
    let total = count(whole).filter(|&total| total <= MOST_ELEMENTS)?;
    let is_last = !rw.users(op.result).filter_map(Insert::of).any(|next| next.dest == op.result);
    is_last.then_some(())?;
    let mut chain = Vec::new();
    for insert in std::iter::successors(Some(op.clone()), |later| Insert::defining(rw, later.dest)) {
        (insert.id == op.id || rw.has_one_use(insert.result)).then_some(())?;
        insert.dynamic_position.is_empty().then_some(())?;
        chain.push(insert);
    }
    let parts = covering(rw, &chain, total)?;
    let mut elements: Vec<Option<Value>> = vec![None; total as usize];
    for (part, first) in parts.into_iter().rev() {
        elements[first..].iter_mut().zip(assemble::elements_of(rw, part)).for_each(|(slot, new)| *slot = Some(new));
    }
    replace_with(
        rw,
        op.id,
        FromElements::new().elements(elements.into_iter().flatten().collect::<Vec<_>>()).typed(whole),
    )
}

/// The inserted values that are still seen, the latest first, each with its first place. `None` if they leave a gap.
fn covering(ir: &Ir, chain: &[Insert], total: i64) -> Option<Vec<(Value, usize)>> {
    let inserted = chain.iter().try_fold(0i64, |sum, insert| sum.checked_add(count(ir.ty(insert.value))?))?;
    (inserted >= total).then_some(())?;
    let (mut is_set, mut missing, mut parts) = (vec![false; total as usize], total as usize, Vec::new());
    for insert in chain {
        let places = places(ir, insert, &insert.static_position)?;
        let slots = &mut is_set[places.start as usize..places.end as usize];
        let fresh = slots.iter().filter(|&&is_set| !is_set).count();
        slots.fill(true);
        parts.extend((fresh > 0).then_some((insert.value, places.start as usize)));
        missing -= fresh;
        if missing == 0 {
            return Some(parts);
        }
    }
    None
}

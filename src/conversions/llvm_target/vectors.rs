//! Ops that work element by element. A vector of several dimensions is an array of rows, and takes one op for each row.

use super::ToLlvm;
use crate::data::{NamedAttr, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::types::as_array;
use crate::ir::typed::{Ints, Values};
use crate::ir::{Op, Value};
use crate::rewrite::convert::Target;
use crate::schema::{Group, LowerEntry};

/// No compiler could take more.
const MOST_ROWS: i64 = 1 << 22;

/// What the lowering of `vector` ops may assume.
#[derive(Clone, Copy, Default)]
pub struct VectorOptions {
    /// The bounds of masks fit in 32 bits.
    pub narrow_indices: bool,
    /// The order in which floats are reduced does not matter.
    pub reassociates: bool,
    /// An access is aligned as its whole vector, rather than as an element.
    pub aligns_whole: bool,
}

/// Builds what stands for one row, from the new type of that and from the rows of the operands.
pub type Row<'a> = dyn FnMut(&mut ToLlvm, Type, &[Value]) -> Value + 'a;

/// Replaces an op of one result with what `row` builds: once, or for each row if its first operand has rows.
pub fn elementwise(cx: &mut ToLlvm, op: Op, row: &mut Row) -> Option<()> {
    let result = *cx.op(op).results().first()?;
    let (old_type, ty, operands) = (cx.ty(result), cx.type_for(result)?, cx.operands_of(op));
    let value = if has_rows(cx, op) { unroll(cx, old_type, &operands, row)? } else { row(cx, ty, &operands) };
    cx.replace(op, &[value])
}

fn has_rows(cx: &ToLlvm, op: Op) -> bool {
    let is_deep = |ty: Type| ty.is_vector() && ty.rank() > Some(1);
    let op = cx.op(op);
    op.operand_types().next().is_some_and(is_deep) && op.results().len() == 1 && op.result_types().all(is_deep)
}

/// A vector of an old type with several dimensions, from new operands. Those that are no arrays serve for every row.
pub fn unroll(cx: &mut ToLlvm, vector: Type, operands: &[Value], row: &mut Row) -> Option<Value> {
    let (ty, outer) = (cx.convert(vector)?, vector.shape()?.split_last()?.1);
    let count = outer.iter().fold(1i64, |count, &size| count.saturating_mul(size));
    if count > MOST_ROWS {
        return cx.refuse("its vectors have too many rows to take one by one");
    }
    let mut whole = emit::poison(cx, ty);
    for index in 0..count {
        let position = position_of(index, outer);
        let part = |&operand: &Value| match as_array(cx.ty(operand)) {
            Some(_) => emit::extract_at(cx, operand, &position),
            None => operand,
        };
        let parts: Values = operands.iter().map(part).collect();
        let value = row(cx, row_type(ty), &parts);
        whole = emit::insert(cx, whole, &position, value);
    }
    Some(whole)
}

fn position_of(mut index: i64, shape: &[i64]) -> Ints {
    let mut position = Ints::from(shape);
    for place in position.iter_mut().rev() {
        (index, *place) = (index / *place, index % *place);
    }
    position
}

/// What is inside all arrays of a new type.
pub fn row_type(ty: Type) -> Type {
    std::iter::successors(Some(ty), |&ty| Some(as_array(ty)?.1)).last().unwrap_or(ty)
}

/// Replaces an op as a `lower` entry says, and gives the new ops these attributes too.
pub fn by_entry(cx: &mut ToLlvm, op: Op, entry: &'static LowerEntry, attrs: &[NamedAttr]) -> Option<()> {
    let results = Values::from(cx.op(op).results());
    let types = cx.types_for(&results)?;
    if !takes_new_types(cx, op, entry) {
        return cx.refuse("LLVM cannot compute with its types");
    }
    let build = |cx: &mut ToLlvm, operands: &[Value], types: &[Type]| {
        cx.entry_op(op, entry, operands, types).with_attrs(attrs.iter().copied())
    };
    if has_rows(cx, op) {
        return elementwise(cx, op, &mut |cx, ty, operands| {
            let new = build(cx, operands, &[ty]);
            cx.value(new)
        });
    }
    let operands = cx.operands_of(op);
    let new = build(cx, &operands, &types);
    cx.replace_with(op, new)
}

/// As `by_entry`, for the entry to `llvm` that applies, and without the op's discardable attributes.
pub fn by_entry_alone(cx: &mut ToLlvm, op: Op) -> Option<()> {
    by_entry(cx, op, cx.entry_for(op, "llvm")?, &[])
}

/// As `by_entry_alone`, with the discardable attributes. Flags that the new op has no place for are dropped.
pub fn by_entry_without_flags(cx: &mut ToLlvm, op: Op) -> Option<()> {
    let attrs = cx.op(op).discardable().to_vec();
    by_entry(cx, op, cx.entry_for(op, "llvm")?, &attrs)
}

/// A small float becomes an integer, and a memref a struct, which most ops do not take.
fn takes_new_types(cx: &ToLlvm, op: Op, entry: &LowerEntry) -> bool {
    let is_unrolled = has_rows(cx, op);
    let takes = |group: &Group, &value: &Value| match (cx.ty(value), cx.target.convert_type(cx.ty(value))) {
        (old, Some(new)) if old == new || old.is_index() => true,
        (_, new) => new.is_some_and(|new| group.constraint.allows_type(if is_unrolled { row_type(new) } else { new })),
    };
    let groups = entry.target.operands.iter().chain(&entry.target.results);
    let values = cx.op(op).groups(0).chain(cx.op(op).groups(1));
    groups.zip(values).all(|(group, values)| values.iter().all(|value| takes(group, value)))
}

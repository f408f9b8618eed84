//! The rules of the ops that rearrange a vector, or take or replace a part of it.

use super::shape::{Dim, dims, row_bits, shuffled, vector_of, vector_or_scalar};
use crate::data::{DYNAMIC, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::memref::{Layout, dynamic_count, has_inferred_types, space};
use crate::ir::OpRef;

/// The position that stands for poison.
const POISON: i64 = -1;

pub fn broadcast(op: OpRef) -> Verdict {
    let (source, result) = (op.type_of("source"), op.type_of("result"));
    ensure!(op, source.is_vector() || source == result.scalar(), "source type is not a vector");
    let (from, to) = (dims(source), dims(result));
    ensure!(op, from.len() <= to.len(), "source rank higher than destination rank");
    for (from, to) in from.iter().zip(&to[to.len() - from.len()..]) {
        ensure!(op, from == to || *from == Dim::ONE, "dimension mismatch ({from} vs. {to})");
    }
    Ok(())
}

pub fn bitcast(op: OpRef) -> Verdict {
    let (from, to) = (op.shape_of("source"), op.shape_of("result"));
    for (at, (a, b)) in from.iter().zip(to).enumerate().take(from.len().saturating_sub(1)) {
        ensure!(op, a == b, "dimension size mismatch at: {at}");
    }
    let what = if from.is_empty() { "0-D vector element types" } else { "minor 1-D vectors" };
    let bits = row_bits(op.type_of("source")).zip(row_bits(op.type_of("result")));
    ensure!(op, bits.is_none_or(|(a, b)| a == b), "source/result bitwidth of the {what} must be equal");
    Ok(())
}

pub fn type_cast(op: OpRef) -> Verdict {
    let (source, result) = (op.type_of("memref"), op.type_of("result"));
    for (ty, name) in [(source, "operand"), (result, "result")] {
        let contiguous = Layout::of(ty) == ty.shape().map(Layout::row_major);
        ensure!(op, contiguous, "expects {name} to be a memref with identity layout");
    }
    ensure!(op, space(source) == space(result), "expects result in same memory space");
    let same_numbers = source.scalar().scalar() == result.scalar().scalar();
    ensure!(op, same_numbers, "expects result and operand with same underlying scalar type: '{result}'");
    let joined = |ty: Type| [ty, ty.scalar()].into_iter().filter_map(Type::shape).flatten();
    ensure!(
        op,
        joined(source).eq(joined(result)),
        "expects concatenated result and operand shapes to be equal: '{result}'"
    );
    Ok(())
}

pub fn transpose(op: OpRef) -> Verdict {
    let mut unused: Vec<_> = op.shape_of("source").iter().map(Some).collect();
    for (at, size) in op.ints_of("permutation").into_iter().zip(op.shape_of("result")) {
        let slot =
            unused.get_mut(at as usize).ok_or_else(|| op.error(format!("transposition index out of range: {at}")))?;
        ensure!(op, slot.is_some(), "duplicate position index: {at}");
        ensure!(op, slot.take() == Some(size), "dimension size mismatch at: {at}");
    }
    Ok(())
}

pub fn shuffle(op: OpRef) -> Verdict {
    let (first, second, mask) = (op.shape_of("v1"), op.shape_of("v2"), op.ints_of("mask"));
    ensure!(op, first.len() == second.len() && op.shape_of("result").len() == first.len().max(1), "rank mismatch");
    ensure!(op, first.get(1..) == second.get(1..), "dimension mismatch");
    ensure!(op, !mask.is_empty(), "invalid mask length");
    ensure!(op, op.shape_of("result").first() == Some(&(mask.len() as i64)), "mask length mismatch");
    let limit = first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1));
    for (at, &index) in mask.iter().enumerate() {
        ensure!(op, (POISON..limit).contains(&index), "mask index #{} out of range", at + 1);
    }
    has_inferred_types(op, &[shuffled(op.type_of("v1"), mask.len())])
}

pub fn extract(op: OpRef) -> Verdict {
    let (source, position) = (op.type_of("source"), op.ints_of("static_position"));
    ensure!(plain op, op.type_of("result").rank() != Some(0), "expected a scalar instead of a 0-d vector as the result type");
    let dims = dims(source);
    ensure!(op, position.len() <= dims.len(), "expected position attribute of rank no greater than vector rank");
    position_fits(op, &position, &dims, "vector dimension or poison (-1)")?;
    let (rest, result) = (&dims[position.len()..], op.type_of("result"));
    // A single element may be taken as a vector of one.
    if rest.is_empty() && result.shape() == Some(&[1]) {
        return Ok(());
    }
    has_inferred_types(op, &[vector_or_scalar(rest, source.scalar())])
}

pub fn insert(op: OpRef) -> Verdict {
    let (value, position, dims) = (op.type_of("valueToStore"), op.ints_of("static_position"), dims(op.type_of("dest")));
    ensure!(plain op, value.rank() != Some(0), "expected a scalar instead of a 0-d vector as the source operand");
    ensure!(op, position.len() <= dims.len(), "expected position attribute of rank no greater than dest vector rank");
    let ranks = if value.is_vector() { "+ source rank to match" } else { "to match the" };
    let complete = position.len() + value.rank().unwrap_or(0) == dims.len();
    ensure!(op, complete, "expected position attribute rank {ranks} dest vector rank");
    position_fits(op, &position, &dims, "dest vector dimension")
}

fn position_fits(op: OpRef, position: &[i64], dims: &[Dim], limit: &str) -> Verdict {
    ensure!(
        op,
        dynamic_count(position) == op.values("dynamic_position").len(),
        "mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- \
         this can only happen due to an incorrect fold/rewrite"
    );
    for (at, (&index, dim)) in position.iter().zip(dims).enumerate() {
        ensure!(
            op,
            index == DYNAMIC || (POISON..dim.size).contains(&index),
            "expected position attribute #{} to be a non-negative integer smaller than the corresponding {limit}",
            at + 1
        );
    }
    Ok(())
}

pub fn extract_slice(op: OpRef) -> Verdict {
    let (source, offsets, sizes) = (op.type_of("source"), op.ints_of("offsets"), op.ints_of("sizes"));
    let mut dims = dims(source);
    confined(op, "offsets", &offsets, &dims, 0)?;
    confined(op, "sizes", &sizes, &dims, 1)?;
    unit_strides(op)?;
    confined(op, "sum(offsets, sizes)", &sums(&offsets, &sizes), &dims, 1)?;
    let original = dims.clone();
    dims.iter_mut().zip(sizes).for_each(|(dim, size)| dim.size = size);
    let expected = vector_of(&dims, source.scalar());
    ensure!(op, op.type_of("result") == expected, "expected result type to be '{expected}'");
    keeps_scalable_sizes(op, &dims, &original)
}

pub fn insert_slice(op: OpRef) -> Verdict {
    let (part, whole, offsets) = (dims(op.type_of("valueToStore")), dims(op.type_of("dest")), op.ints_of("offsets"));
    let leading = whole.len().saturating_sub(part.len());
    confined(op, "offsets", &offsets, &whole, 0)?;
    unit_strides(op)?;
    let sizes: Vec<i64> = std::iter::repeat_n(0, leading).chain(part.iter().map(|dim| dim.size)).collect();
    let ends = sums(&offsets, &sizes);
    for (at, (&end, dim)) in ends.iter().zip(&whole).enumerate() {
        let limit = dim.size.saturating_add(1);
        ensure!(
            op,
            end < limit,
            "expected sum(offsets, source vector shape) dimension {at} to be confined to [1, {limit})"
        );
    }
    for (at, (a, b)) in part.iter().zip(&whole[leading..]).enumerate() {
        ensure!(op, a.scalable == b.scalable, "mismatching scalable flags (at source vector idx={at})");
    }
    keeps_scalable_sizes(op, &part, &whole[leading..])
}

fn sums(a: &[i64], b: &[i64]) -> Vec<i64> {
    a.iter().zip(b).map(|(a, &b)| a.saturating_add(b)).collect()
}

/// Each value is one of as many as its dimension is long, counting from `least`.
fn confined(op: OpRef, name: &str, values: &[i64], dims: &[Dim], least: i64) -> Verdict {
    for (at, (value, dim)) in values.iter().zip(dims).enumerate() {
        let limit = dim.size.saturating_add(least);
        ensure!(
            op,
            (least..limit).contains(value),
            "expected {name} dimension {at} to be confined to [{least}, {limit})"
        );
    }
    Ok(())
}

fn unit_strides(op: OpRef) -> Verdict {
    ensure!(op, op.ints_of("strides").iter().all(|&stride| stride == 1), "expected strides to be confined to [1, 2)");
    Ok(())
}

fn keeps_scalable_sizes(op: OpRef, part: &[Dim], whole: &[Dim]) -> Verdict {
    for (at, (a, b)) in part.iter().zip(whole).enumerate() {
        ensure!(
            op,
            !b.scalable || a.size == b.size,
            "expected size at idx={at} to match the corresponding base size from the input vector ({} vs {})",
            a.size,
            b.size
        );
    }
    Ok(())
}

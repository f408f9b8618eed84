//! The operands of `affine.dma_start` and `affine.dma_wait`, which their maps divide into groups.

use super::applied::Applied;
use super::ops::DmaStart;
use crate::ir::typed::Values;
use crate::ir::{OpRef, Value};

/// Each memref with its subscripts, the tag last, and the operands that follow them.
pub fn accesses(op: OpRef) -> Option<(Vec<(Value, Applied)>, Values)> {
    let maps: &[&str] = if DmaStart::is(op) { &["src_map", "dst_map", "tag_map"] } else { &["tag_map"] };
    let mut rest = op.operands();
    let access = |map: &&str| {
        let (memref, indices) = take_access(op, map, &mut rest)?;
        Some((memref, Applied::new(op.attr(map)?.as_affine_map()?, indices)))
    };
    let accesses = maps.iter().map(access).collect::<Option<_>>()?;
    Some((accesses, rest.into()))
}

/// Splits off a memref and the operands of the map in the attribute `map`.
pub(super) fn take_access<'ir>(op: OpRef, map: &str, operands: &mut &'ir [Value]) -> Option<(Value, &'ir [Value])> {
    let inputs = op.attr(map)?.as_affine_map()?.inputs();
    Some((*operands.split_off_first()?, operands.split_off(..inputs)?))
}

//! The rules that tie an affine op's operands, maps and regions together.

use super::dma::take_access;
use super::scope::{Role, can_serve, dims_and_symbols};
use crate::data::{Attr, AttrKind, DYNAMIC, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::common::region_rules::carried_values;
use crate::dialects::memref::{atomic_kind_name, dynamic_count};
use crate::ir::{OpRef, Value};

pub fn apply(op: OpRef) -> Verdict {
    for &operand in op.operands().iter().skip(op.map_of("map").dims as usize) {
        let only_dimension = !can_serve(op, operand, Role::Symbol) && can_serve(op, operand, Role::Dimension);
        ensure!(plain op, !only_dimension, "dimensional operand cannot be used as a symbol");
    }
    Ok(())
}

pub fn basis(op: OpRef) -> Verdict {
    ensure!(
        op,
        dynamic_count(&op.ints_of("static_basis")) == op.values("dynamic_basis").len(),
        "mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- \
         this can only happen due to an incorrect fold/rewrite"
    );
    Ok(())
}

pub fn positive_basis(op: OpRef) -> Verdict {
    let positive = op.ints_of("static_basis").into_iter().all(|size| size > 0 || size == DYNAMIC);
    ensure!(op, positive, "no basis element may be statically non-positive");
    Ok(())
}

pub fn for_loop(op: OpRef) -> Verdict {
    let indexed = op.ir.types(op.body_arguments()).next().is_some_and(Type::is_index);
    ensure!(op, indexed, "expected body to have a single index argument for the induction variable");
    carried_values(op, op.values("inits"))?;
    for (side, map, group) in
        [("lower", "lowerBoundMap", "lowerBoundOperands"), ("upper", "upperBoundMap", "upperBoundOperands")]
    {
        let (map, operands) = (op.map_of(map), op.values(group));
        ensure!(op, operands.len() == map.inputs(), "expected an operand for each input of the {side} bound map");
        dims_and_symbols(op, operands, map.dims)?;
        ensure!(op, !map.results.is_empty(), "expected {side} bound map to have at least one result");
    }
    Ok(())
}

pub fn conditional(op: OpRef) -> Verdict {
    let Some(AttrKind::IntegerSet(set)) = op.attr("condition").map(Attr::kind) else { return Ok(()) };
    ensure!(
        op,
        op.operands().len() == set.dims as usize + set.symbols as usize,
        "operand count and condition integer set dimension and symbol count must match"
    );
    dims_and_symbols(op, op.operands(), set.dims)
}

pub fn parallel(op: OpRef) -> Verdict {
    let (lower, upper) = (op.ints_of("lowerBoundsGroups"), op.ints_of("upperBoundsGroups"));
    let (dims, lows, highs, steps) = (op.body_arguments().len(), lower.len(), upper.len(), op.ints_of("steps").len());
    ensure!(
        op,
        [lows, highs, steps] == [dims; 3],
        "the number of region arguments ({dims}) and the number of map groups for lower ({lows}) and upper bound \
         ({highs}), and the number of steps ({steps}) must all match"
    );
    let (low_map, high_map) = (op.map_of("lowerBoundsMap"), op.map_of("upperBoundsMap"));
    for (side, groups, map) in [("lower", lower, low_map), ("upper", upper, high_map)] {
        ensure!(op, groups.iter().all(|&size| size > 0), "expected {side} bound map to have at least one result");
        let total: i64 = groups.iter().sum();
        ensure!(op, total == map.results.len() as i64, "expected {side} bounds map to have {total} results");
    }
    let reductions = op.ints_of("reductions");
    ensure!(op, reductions.len() == op.results().len(), "a reduction must be specified for each output");
    for (kind, ty) in reductions.into_iter().zip(op.result_types()) {
        let fits = match atomic_kind_name(kind) {
            "assign" => true,
            "maxs" | "mins" => ty.is_integer() && !ty.is_signless() && !ty.is_unsigned(),
            "maxu" | "minu" => ty.is_unsigned(),
            kind if kind.ends_with('f') => ty.is_float(),
            _ => ty.is_integer(),
        };
        ensure!(op, fits, "result type cannot match reduction attribute");
    }
    let complete = op.operands().len() >= low_map.inputs() + high_map.inputs();
    ensure!(op, complete, "expected an operand for each input of the bounds maps");
    let (low_operands, high_operands) = op.operands().split_at(low_map.inputs());
    dims_and_symbols(op, low_operands, low_map.dims)?;
    dims_and_symbols(op, high_operands, high_map.dims)
}

pub fn yields(op: OpRef) -> Verdict {
    let Some(parent) = op.parent().filter(|it| matches!(it.name(), "affine.for" | "affine.if" | "affine.parallel"))
    else {
        return Err(op.error("only terminates affine.if/for/parallel regions"));
    };
    let as_many = parent.results().len() == op.operands().len();
    ensure!(op, as_many, "parent of yield must have same number of results as the yield operands");
    ensure!(op, parent.result_types().eq(op.operand_types()), "types mismatch between yield op and its parent");
    Ok(())
}

pub fn access(op: OpRef) -> Verdict {
    let (map, indices) = (op.map_of("map"), op.values("indices"));
    ensure!(op, map.results.len() == op.shape_of("memref").len(), "affine map num results must equal memref rank");
    ensure!(op, map.inputs() == indices.len(), "expects as many subscripts as affine map inputs");
    dims_and_symbols(op, indices, map.dims)
}

pub fn prefetch(op: OpRef) -> Verdict {
    valid_indices(op, "", op.values("indices"))
}

fn valid_indices(op: OpRef, prefix: &str, indices: &[Value]) -> Verdict {
    for &index in indices {
        ensure!(op, op.ir.ty(index).is_index(), "{prefix}index to {} must have 'index' type", op.def().mnemonic());
        ensure!(
            op,
            can_serve(op, index, Role::Dimension),
            "{prefix}index must be a valid dimension or symbol identifier"
        );
    }
    Ok(())
}

pub fn dma_start(op: OpRef) -> Verdict {
    let mut rest = op.operands();
    for (map, part, prefix) in
        [("src_map", "source", "src "), ("dst_map", "destination", "dst "), ("tag_map", "tag", "tag ")]
    {
        let (memref, indices) =
            take_access(op, map, &mut rest).ok_or_else(|| op.error("incorrect number of operands"))?;
        ensure!(op, op.ir.ty(memref).is_memref(), "expected DMA {part} to be of memref type");
        valid_indices(op, prefix, indices)?;
    }
    ensure!(op, matches!(rest.len(), 1 | 3), "incorrect number of operands");
    Ok(())
}

pub fn dma_wait(op: OpRef) -> Verdict {
    let mut rest = op.operands();
    let access = take_access(op, "tag_map", &mut rest).filter(|_| rest.len() == 1);
    let (tag, indices) = access.ok_or_else(|| op.error("incorrect number of operands"))?;
    ensure!(op, op.ir.ty(tag).is_memref(), "expected DMA tag to be of memref type");
    valid_indices(op, "", indices)
}

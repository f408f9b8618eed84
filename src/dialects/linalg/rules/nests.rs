//! The rules that hold for every structured op, and for the ops that belong in its body.

use crate::data::{AffineMap, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::{Verdict, ensure};
use crate::dialects::linalg::ops::Index;
use crate::dialects::linalg::structured::{Structured, element_of, indexed_shape};
use crate::ir::OpRef;

pub fn structured(op: OpRef) -> Verdict {
    ensure!(op, op.body().is_some(), "expects to have 1 region with 1 block");
    results(op)?;
    let Some(it) = Structured::of(op) else { return Err(op.error("has no indexing maps that suit its operands")) };
    let types: Vec<Type> = op.operand_types().collect();
    let is_mixed = types.iter().any(|ty| ty.is_tensor()) && types.iter().any(|ty| ty.is_memref());
    ensure!(op, !is_mixed, "expected to have pure tensor or buffer semantics");
    maps(op, &it, &types)?;
    it.check_sizes(&types).map_err(|text| op.error(text))?;
    let (arguments, wanted) = (op.body_arguments(), "the number of input/output operands");
    ensure!(op, arguments.len() == types.len(), "expected as many non-induction variable region arguments as {wanted}");
    for (at, (found, wanted)) in op.ir.types(arguments).zip(types.into_iter().map(element_of)).enumerate() {
        let source = "element or self type of the corresponding operand";
        ensure!(op, found == wanted, "expected type of bb argument #{at} ('{found}') to match {source} ('{wanted}')");
    }
    Ok(())
}

fn maps(op: OpRef, it: &Structured, types: &[Type]) -> Verdict {
    let (found, wanted, loops) = (it.maps.len(), types.len(), it.is_parallel.len());
    ensure!(
        op,
        found == wanted,
        "expected the number of indexing_map ({found}) to be equal to the number of input/output operands ({wanted})"
    );
    for (at, (map, &ty)) in it.maps.iter().zip(types).enumerate() {
        let (rank, indices) = (indexed_shape(ty).len(), map.results.len());
        ensure!(op, map.symbols == 0, "unexpected symbols in indexing_map #{at}");
        let has_loops = map.dims as usize == loops;
        ensure!(op, has_loops, "expected indexing_map #{at} to have {loops} dim(s) to match the number of loops");
        ensure!(
            op,
            rank == indices,
            "expected operand #{at} rank ({rank}) to match the result rank of indexing_map ({indices})"
        );
    }
    if it.bounds().is_some() {
        return Ok(());
    }
    let results = it.maps.iter().flat_map(|map| &map.results).copied().collect();
    let joined = AffineMap { dims: loops as u32, symbols: 0, results };
    Err(op.error(format_args!("invalid indexing maps are non-invertible: ({joined})")))
}

/// Each output that is a tensor has a result of its type.
pub fn results(op: OpRef) -> Verdict {
    let first = op.groups(0).next().map_or(0, <[_]>::len);
    let outputs = op.operand_types().enumerate().skip(first);
    if let Some((at, _)) = outputs.clone().find(|(_, ty)| !ty.is_tensor() && !ty.is_memref()) {
        return Err(op.error(format_args!("expected that operand #{at} is a tensor or a memref")));
    }
    let tensors = outputs.filter(|(_, ty)| ty.is_tensor());
    let (found, wanted) = (op.results().len(), tensors.clone().count());
    ensure!(
        op,
        found == wanted,
        "expected the number of tensor results ({found}) to be equal to the number of output tensors ({wanted})"
    );
    for ((at, output), result) in tensors.zip(op.result_types()) {
        ensure!(
            op,
            output == result,
            "expected type of operand #{at} ('{output}') to match type of corresponding result ('{result}')"
        );
    }
    Ok(())
}

/// The op round it, or `None` if that has no table and so may be a structured op.
fn nest_round<'ir>(op: OpRef<'ir>) -> Result<Option<OpRef<'ir>>, Diagnostic> {
    match op.parent() {
        Some(parent) if Structured::is(parent) => Ok(Some(parent)),
        Some(parent) if !parent.def().registered => Ok(None),
        _ => Err(op.error("expected parent op with LinalgOp interface")),
    }
}

pub fn yielded(op: OpRef) -> Verdict {
    let Some(outputs) = nest_round(op)?.and_then(|parent| parent.groups(0).nth(1)) else { return Ok(()) };
    let (found, wanted) = (op.operands().len(), outputs.len());
    ensure!(
        op,
        found == wanted,
        "expected number of yield values ({found}) to match the number of inits / outs operands of the enclosing \
         LinalgOp ({wanted})"
    );
    for (number, (found, wanted)) in (1..).zip(op.operand_types().zip(op.ir.types(outputs).map(element_of))) {
        ensure!(
            op,
            found == wanted,
            "type of yield operand {number} ('{found}') doesn't match the element type of the enclosing linalg.generic \
             op ('{wanted}')"
        );
    }
    Ok(())
}

pub fn index(op: OpRef) -> Verdict {
    let (Some(nest), Some(Index { dim, .. })) = (nest_round(op)?.and_then(Structured::of), Index::of(op)) else {
        return Ok(());
    };
    let loops = nest.is_parallel.len() as i64;
    ensure!(
        op,
        dim < loops,
        "expected dim ({dim}) to be lower than the number of loops ({loops}) of the enclosing LinalgOp"
    );
    Ok(())
}

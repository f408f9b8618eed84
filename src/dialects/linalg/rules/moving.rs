//! The rules of `fill`, `map`, `reduce`, `transpose` and `broadcast`, whose operands' shapes follow from each other.

use rustc_hash::FxHashSet;

use crate::data::Type;
use crate::dialects::checks::{Required, Verdict, ensure, list_at};
use crate::dialects::linalg::structured::{element_of, indexed_shape, inverse};
use crate::ir::OpRef;
use crate::schema::Datum;

/// `@increases(list)`
pub fn increases(arguments: &[Datum]) -> Option<bool> {
    Some(list_at(arguments, 0)?.is_sorted_by(|a, b| a.as_int() < b.as_int()))
}

pub fn fill(op: OpRef) -> Verdict {
    let (Some(value), Some(output)) = (op.ty("inputs"), op.ty("outputs")) else { return Ok(()) };
    ensure!(plain op, !value.is_tensor() && !value.is_memref(), "expected op with scalar input");
    let element = output.scalar();
    ensure!(op, value == element, "expected fill value type ('{value}') to match output element type ('{element}')");
    Ok(())
}

pub fn map(op: OpRef) -> Verdict {
    let (found, wanted) = (op.body_arguments().len(), op.operands().len());
    ensure!(
        op,
        found == wanted,
        "expects number of operands to match the arity of mapper, but got: {wanted} and {found}"
    );
    for (input, argument) in op.types("inputs").map(element_of).zip(op.ir.types(op.body_arguments())) {
        ensure!(op, input == argument, "expected element type of input '{input}' to match bbArg type '{argument}'");
    }
    let output = op.shape_of("outputs");
    match op.types("inputs").map(indexed_shape).find(|&input| input != output) {
        Some(input) => Err(op.error(format_args!(
            "expected shape of input ({}) to match shape of output ({})",
            listed(input),
            listed(output)
        ))),
        None => Ok(()),
    }
}

pub fn reduce(op: OpRef) -> Verdict {
    ensure!(op, !op.operands().is_empty(), "expected at least one input and one output");
    let (input, output, dimensions) = (op.shape_of("inputs"), op.shape_of("outputs"), op.ints_of("dimensions"));
    for (group, noun, first) in [("inputs", "input", input), ("outputs", "output", output)] {
        if let Some(at) = op.types(group).position(|ty| indexed_shape(ty) != first) {
            let detail = format!("Shape at {noun}-index {at} is not equal to the shape at {noun}-index 0.");
            return Err(op.error(format_args!("expects all {group} to have the same shapes. {detail}")));
        }
    }
    let last = input.len() as i64 - 1;
    let are_in_range = dimensions.iter().all(|at| (0..=last).contains(at));
    ensure!(op, are_in_range, "dimensions for reduction should be in the range [0, {last}].");
    let kept: Vec<i64> = (0..).zip(input).filter(|(at, _)| !dimensions.contains(at)).map(|(_, &size)| size).collect();
    let (found, wanted) = (kept.len(), output.len());
    ensure!(op, found == wanted, "number of dimensions after reduction {found} doesn't match the init rank {wanted}");
    if kept != output {
        let [found, wanted] = [output, &kept].map(listed);
        let text = format!("init dimensions [{found}] doesn't match input dimensions after reduction [{wanted}]");
        return Err(op.error(text));
    }
    ensure!(op, op.body_arguments().len() == op.operands().len(), "mismatching number of operands and block arguments");
    let elements = op.operand_types().map(Type::scalar).zip(op.ir.types(op.body_arguments()));
    for (at, (element, argument)) in elements.enumerate() {
        let noun = if at < op.values("inputs").len() { "input" } else { "output" };
        ensure!(
            op,
            element == argument,
            "{noun} element type '{element}' does not match corresponding block argument type '{argument}'"
        );
    }
    Ok(())
}

pub fn transpose(op: OpRef) -> Verdict {
    let (input, output, permutation) = (op.shape_of("inputs"), op.shape_of("outputs"), op.ints_of("permutation"));
    let (rank, output_rank, count) = (input.len(), output.len(), permutation.len());
    ensure!(op, inverse(&permutation).is_some(), "permutation is not valid");
    ensure!(op, rank == output_rank, "input rank {rank} does not match init rank {output_rank}");
    ensure!(op, rank == count, "size of permutation {count} does not match the argument rank {rank}");
    for (at, (&found, wanted)) in output.iter().zip(permutation.iter().map(|&from| input[from as usize])).enumerate() {
        ensure!(
            op,
            found == wanted,
            "dim(result, {at}) = {found} doesn't match dim(input, permutation[{at}]) = {wanted}"
        );
    }
    Ok(())
}

pub fn broadcast(op: OpRef) -> Verdict {
    let (input, output, added) = (op.shape_of("inputs"), op.shape_of("outputs"), op.ints_of("dimensions"));
    let (rank, output_rank, count) = (input.len(), output.len(), added.len());
    ensure!(
        op,
        rank + count == output_rank,
        "input rank plus added dimensions does not match init rank. input rank: {rank}, dimensions size: {count}, init \
         rank: {output_rank}"
    );
    let last = output_rank as i64 - 1;
    for (at, found) in added.iter().enumerate() {
        ensure!(
            op,
            (0..=last).contains(found),
            "dimension {at} is out of range. expected range: [0, {last}], got: {found}"
        );
    }
    ensure!(op, FxHashSet::from_iter(&added).len() == count, "adds a dimension twice");
    let kept = (0..).zip(output).filter(|(at, _)| !added.contains(at));
    for (at, (size, (place, wanted))) in input.iter().zip(kept).enumerate() {
        ensure!(op, size == wanted, "input dim {at} should match init dim {place}. input: {size}, init: {wanted}");
    }
    Ok(())
}

fn listed(sizes: &[i64]) -> String {
    sizes.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

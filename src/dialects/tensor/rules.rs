//! The rules that relate the shapes of a tensor op's operands and result.

use crate::data::{Attr, DYNAMIC, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::memref::{
    Window, all_compatible, compatible, dynamic_count, output_operands, plus, reassociation, times,
};
use crate::ir::OpRef;

pub fn generate(op: OpRef) -> Verdict {
    ensure!(op, yields_element(op), "body must be terminated with a `yield` operation of the tensor element type");
    Ok(())
}

fn yields_element(op: OpRef) -> bool {
    op.last_in(0).is_some_and(|last| last.operand_types().eq([op.type_of("result").scalar()]))
}

pub fn concat(op: OpRef) -> Verdict {
    let (result, shape) = (op.type_of("result"), op.shape_of("result"));
    let mut inputs = op.operand_types();
    ensure!(
        op,
        inputs.clone().all(|ty| ty.rank() == result.rank()),
        "rank of concatenated inputs must match result rank"
    );
    ensure!(op, inputs.all(|ty| ty.scalar() == result.scalar()), "inputs and result element type must match");
    let along = op.int("dim").unwrap_or_default() as usize;
    ensure!(op, along < shape.len(), "concatenation dim must be less than the tensor rank");
    let mut inferred = vec![DYNAMIC; shape.len()];
    inferred[along] = 0;
    for input in op.operand_types().filter_map(Type::shape) {
        for (at, (known, &size)) in inferred.iter_mut().zip(input).enumerate() {
            if at == along {
                *known = plus(*known, size);
            } else if size != DYNAMIC {
                let agrees = compatible(*known, size);
                ensure!(op, agrees, "static concatenation size mismatch along non-concatenated dimension {at}");
                *known = size;
            }
        }
    }
    let (fits, inferred) = (all_compatible(&inferred, shape), Type::tensor(&inferred, result.scalar()));
    ensure!(op, fits, "result type '{result}'does not match inferred shape '{inferred}' static sizes");
    Ok(())
}

pub fn pad(op: OpRef) -> Verdict {
    let (source, result, shape) = (op.type_of("source"), op.type_of("result"), op.shape_of("source"));
    let (low, high) = (op.ints_of("static_low"), op.ints_of("static_high"));
    let complete = |fixed: &[i64], group| fixed.len() == shape.len() && dynamic_count(fixed) == op.values(group).len();
    ensure!(
        plain op,
        complete(&low, "low") && complete(&high, "high"),
        "failed to infer expectedType from sourceType '{source}', specified resultType is '{result}'"
    );
    let padded: Vec<i64> =
        shape.iter().zip(low).zip(high).map(|((&size, low), high)| plus(plus(size, low), high)).collect();
    let declared = op.shape_of("result");
    ensure!(
        plain op,
        declared.len() == padded.len() && padded.iter().zip(declared).all(|(&a, &b)| a == b || a == DYNAMIC),
        "specified type '{result}' does not match the inferred type '{}'",
        Type::tensor(&padded, source.scalar())
    );
    Ok(())
}

pub fn pad_body(op: OpRef) -> Verdict {
    for (at, ty) in op.ir.types(op.body_arguments()).enumerate() {
        ensure!(op, ty.is_index(), "expected block argument {} to be an index", at + 1);
    }
    ensure!(op, yields_element(op), "expected yield type to match shape element type");
    Ok(())
}

pub fn collapse_shape(op: OpRef) -> Verdict {
    regroups(op, op.type_of("src"), op.type_of("result"))
}

pub fn expand_shape(op: OpRef) -> Verdict {
    output_operands(op)?;
    regroups(op, op.type_of("result"), op.type_of("src"))
}

fn regroups(op: OpRef, expanded: Type, collapsed: Type) -> Verdict {
    let (fine, coarse) = (expanded.shape().unwrap_or_default(), collapsed.shape().unwrap_or_default());
    let (groups, rank) = (reassociation(op), coarse.len());
    ensure!(op, groups.iter().all(|group| !group.is_empty()), "reassociation indices must not be empty");
    ensure!(
        op,
        fine.len() >= rank,
        "expected the expanded type, '{expanded}' to have a higher (or same) rank than the collapsed type, '{collapsed}'."
    );
    let count = groups.len();
    ensure!(op, count == rank, "expected collapsed rank ({rank}) to equal the number of reassociation maps ({count}).");
    if let Some(spanned) = groups.iter().flatten().max().map(|last| last.saturating_add(1)) {
        let rank = fine.len();
        ensure!(
            op,
            spanned == rank as i64,
            "expected reassociation map #0 to have size equal to the expanded rank ({rank}), but it is  {spanned}."
        );
    }
    let mut next = 0;
    for (at, (group, &size)) in groups.iter().zip(coarse).enumerate() {
        let contiguous = group.iter().copied().eq((next as i64..).take(group.len()));
        let Some(parts) = fine.get(next..next + group.len()).filter(|_| contiguous) else {
            return Err(op.error(format!("expected reassociation map #{at} to be valid and contiguous.")));
        };
        next += group.len();
        let product = parts.iter().copied().fold(1, times);
        if parts.contains(&DYNAMIC) {
            ensure!(
                op,
                size == DYNAMIC,
                "expected dimension {at} of collapsed type to be dynamic since one or more of the corresponding \
                 dimensions in the expanded type is dynamic"
            );
        } else {
            ensure!(op, size == product, "expected dimension {at} of collapsed type to be static value of {product}");
        }
    }
    let expected = Type::tensor(coarse, expanded.scalar());
    ensure!(
        op,
        collapsed.scalar() == expanded.scalar(),
        "expected collapsed type to be '{expected}', but got '{collapsed}'"
    );
    Ok(())
}

pub fn extract_slice(op: OpRef) -> Verdict {
    slices(op, op.type_of("source"), op.type_of("result"))
}

pub fn insert_slice(op: OpRef) -> Verdict {
    slices(op, op.type_of("dest"), op.type_of("source"))
}

fn slices(op: OpRef, whole: Type, part: Type) -> Verdict {
    let (shape, kept) = (whole.shape().unwrap_or_default(), part.shape().unwrap_or_default());
    let window = Window::checked(op, shape.len(), shape.len())?;
    ensure!(plain op, kept.len() <= shape.len(), "expected rank to be smaller or equal to the other rank. ");
    ensure!(
        plain op,
        window.reduces_to(kept),
        "expected type to be '{}' or a rank-reduced version. (size mismatch) ",
        Type::tensor(&window.sizes, whole.scalar())
    );
    ensure!(plain op, whole.scalar() == part.scalar(), "expected element type to be '{}'", whole.scalar());
    window.lies_within(op, shape)
}

pub fn parallel_parent(op: OpRef) -> Verdict {
    let Some(parent) = op.parent().filter(|parent| parent.def().registered) else { return Ok(()) };
    ensure!(plain op, parent.is("scf.forall.in_parallel"), "expected InParallelOpInterface parent, got:{}", parent.name());
    Ok(())
}

pub fn gather(op: OpRef) -> Verdict {
    picks(op, "gather", "source", "result")
}

pub fn scatter(op: OpRef) -> Verdict {
    picks(op, "scatter", "dest", "source")?;
    ensure!(op, op.attr("unique").is_some_and(Attr::is_unit), "requires 'unique' attribute to be set");
    Ok(())
}

/// `part` holds one slice of `whole` for each coordinate in `indices`.
fn picks(op: OpRef, verb: &str, whole: &str, part: &str) -> Verdict {
    let (dims, shape) = (op.ints_of(&format!("{verb}_dims")), op.shape_of(whole));
    ensure!(op, !dims.is_empty(), "{verb}_dims must be non-empty");
    ensure!(op, dims.len() <= shape.len(), "{verb}_dims overflow {whole} rank");
    let Some((_, batch)) = op.shape_of("indices").split_last().filter(|(last, _)| **last == dims.len() as i64) else {
        return Err(op.error(format!("{verb}_dims length must match the size of last dimension of indices")));
    };
    for &dim in &dims {
        ensure!(op, dim >= 0, "{verb}_dims value must be non-negative");
        ensure!(op, dim < shape.len() as i64, "{verb}_dims value must be smaller than {whole} rank");
    }
    ensure!(op, dims.is_sorted_by(|a, b| a < b), "{verb}_dims values must be strictly increasing");
    let [full, reduced] = [Some(1), None].map(|picked| {
        let slice = (0..).zip(shape).filter_map(|(at, &size)| dims.binary_search(&at).map_or(Some(size), |_| picked));
        Type::tensor(&batch.iter().copied().chain(slice).collect::<Vec<_>>(), op.type_of(whole).scalar())
    });
    let given = op.type_of(part);
    ensure!(
        op,
        given.scalar() == full.scalar() && [full.shape(), reduced.shape()].contains(&given.shape()),
        "{part} type mismatch: expected '{full}' or its rank-reduced variant '{reduced}' (got: '{given}')"
    );
    Ok(())
}

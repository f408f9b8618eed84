//! The rules of products, contractions and scans.

use rustc_hash::FxHashSet;

use super::shape::{Dim, dims, positions, vector_of};
use crate::data::{AffineMap, Attr, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::OpRef;
use crate::schema;

/// The name of a case of `Kind`.
pub fn kind_name(kind: i64) -> &'static str {
    schema::enumeration("vector.Kind").and_then(|kinds| kinds.case(kind as u64)).unwrap_or_default()
}

/// Whether this kind of combining applies to numbers of this type.
pub fn combines(kind: i64, ty: Type) -> bool {
    let integer = ty.is_integer() || ty.is_index();
    match kind_name(kind) {
        "add" | "mul" => integer || ty.is_float(),
        name if name.ends_with('f') => ty.is_float(),
        _ => integer,
    }
}

fn combines_result(op: OpRef) -> bool {
    op.int("kind").is_none_or(|kind| combines(kind, op.type_of("result").scalar()))
}

pub fn outerproduct(op: OpRef) -> Verdict {
    let [lhs, rhs, result] = ["lhs", "rhs", "result"].map(|group| dims(op.type_of(group)));
    let is_outer = op.type_of("rhs").is_vector();
    ensure!(op, !is_outer || rhs.len() == 1, "expected 1-d vector for operand #2");
    ensure!(op, result.len() == lhs.len() + rhs.len(), "expected {}-d vector result", lhs.len() + rhs.len());
    for (at, (operand, result)) in (1..).zip(lhs.iter().chain(&rhs).zip(&result)) {
        ensure!(op, operand.size == result.size, "expected #{at} operand dim to match result dim #{at}");
    }
    let scalable_in_order = lhs.iter().zip(&rhs).all(|(lhs, rhs)| !lhs.scalable || rhs.scalable);
    ensure!(op, scalable_in_order, "expected either both or only #2 operand dim to be scalable");
    ensure!(
        op,
        op.types("acc").all(|acc| acc == op.type_of("result")),
        "expected operand #3 of same type as result type"
    );
    ensure!(op, combines_result(op), "unsupported outerproduct type");
    Ok(())
}

pub fn scan(op: OpRef) -> Verdict {
    let along = op.int("reduction_dim").unwrap_or_default();
    let others = (0..).zip(op.shape_of("source")).filter(|&(at, _)| at != along).map(|(_, size)| size);
    ensure!(op, others.eq(op.shape_of("initial_value")), "incompatible input/initial value shapes");
    Ok(())
}

pub fn contract(op: OpRef) -> Verdict {
    let reduces: Vec<bool> = array(op, "iterator_types").iter().map(|it| it.unwrapped().as_int() == Some(1)).collect();
    for (at, (map, ty)) in array(op, "indexing_maps").iter().zip(op.operand_types()).enumerate() {
        let map = map.as_affine_map().ok_or_else(|| op.error("expected an indexing map for each vector operand"))?;
        indexing_map(op, at, map, reduces.len(), dims(ty).len())?;
    }
    let [lhs, rhs] = [0, 1].map(|operand| extents(op, operand));
    let shared = |reducing: bool| {
        let pairs = lhs.iter().zip(&rhs).zip(&reduces).filter(move |(_, reduces)| **reduces == reducing);
        pairs.filter_map(|((a, b), _)| Some(a.as_ref()?.size == b.as_ref()?.size))
    };
    ensure!(op, shared(true).next().is_some(), "expected at least one contracting dimension pair");
    ensure!(op, shared(true).all(|agree| agree), "invalid contracting dimension map");
    ensure!(op, shared(false).all(|agree| agree), "invalid batch dimension map");
    let (acc, result) = (op.type_of("acc"), op.type_of("result"));
    let contracted = shared(true).count();
    let keeps_dims = lhs.iter().chain(&rhs).flatten().count() > 2 * contracted;
    ensure!(
        op,
        acc.is_vector() == keeps_dims && result.is_vector() == keeps_dims,
        "invalid accumulator/result vector shape"
    );
    if keeps_dims {
        let space = iteration_space(op);
        let space = space.ok_or_else(|| op.error("expected all dimensions to be either a LHS or a RHS dimension"))?;
        let mut kept: Vec<Dim> = indexed(op, 2).filter_map(|at| space.get(at).copied()).collect();
        kept.iter_mut().zip(result.scalable()).for_each(|(dim, &scalable)| dim.scalable = scalable);
        let expected = vector_of(&kept, result.scalar());
        ensure!(
            op,
            acc == expected && result == expected,
            "invalid accumulator/result vector shape, expected: '{expected}'"
        );
    }
    ensure!(op, combines_result(op), "unsupported contraction type");
    Ok(())
}

fn indexing_map(op: OpRef, at: usize, map: &AffineMap, iterators: usize, rank: usize) -> Verdict {
    ensure!(op, map.symbols == 0, "expected indexing map {at} to have no symbols");
    ensure!(op, map.dims as usize == iterators, "expected indexing map {at} to have {iterators} number of inputs");
    ensure!(op, map.results.len() == rank, "expected indexing map {at} to have {rank} number of outputs");
    let mut seen = FxHashSet::default();
    let projects = positions(map).all(|dim| dim.is_some_and(|dim| seen.insert(dim)));
    ensure!(op, projects, "expected indexing map {at} to be a projected permutation of its inputs");
    Ok(())
}

/// The extent of each iterator of a contraction; `None` if some iterator indexes neither factor.
pub fn iteration_space(op: OpRef) -> Option<Vec<Dim>> {
    extents(op, 0).into_iter().zip(extents(op, 1)).map(|(lhs, rhs)| lhs.or(rhs)).collect()
}

/// For each iterator, the dimension of this operand that it runs along.
fn extents(op: OpRef, operand: usize) -> Vec<Option<Dim>> {
    let mut extents = vec![None; array(op, "iterator_types").len()];
    for (at, dim) in indexed(op, operand).zip(op.operand_types().nth(operand).map(dims).unwrap_or_default()) {
        if let Some(extent) = extents.get_mut(at) {
            *extent = Some(dim);
        }
    }
    extents
}

/// The iterator of each dimension of an operand.
fn indexed(op: OpRef, operand: usize) -> impl Iterator<Item = usize> + use<> {
    array(op, "indexing_maps")
        .get(operand)
        .and_then(|map| map.as_affine_map())
        .into_iter()
        .flat_map(positions)
        .flatten()
}

fn array(op: OpRef, name: &str) -> &'static [Attr] {
    op.attr(name).and_then(Attr::as_array).unwrap_or_default()
}

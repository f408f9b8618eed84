//! What all structured ops have in common, however each states it.

use super::notation::{self, Maps, maps_in, projection};
use super::ops::Softmax;
use crate::data::{AffineExpr, AffineKind, AffineMap, DYNAMIC, Type};
use crate::dialects::checks::Required;
use crate::ir::typed::{Values, View};
use crate::ir::{Ir, Op, OpRef, Region, Value};

/// A nest of loops. Its parts agree with each other once the op is verified.
pub struct Structured {
    pub id: Op,
    /// The inputs, then the outputs.
    pub operands: Values,
    pub input_count: usize,
    /// For each operand, from the counters of the loops to its indices.
    pub maps: Maps,
    /// For each loop, outermost first, whether it is no reduction.
    pub is_parallel: Vec<bool>,
    pub body: Region,
}

impl View for Structured {
    fn of(op: OpRef) -> Option<Self> {
        Self::of(op)
    }
}

impl Structured {
    pub fn is(op: OpRef) -> bool {
        op.def().dialect == "linalg" && op.def().registered && op.has_regions()
    }

    pub fn of(op: OpRef) -> Option<Self> {
        Self::is(op).then_some(())?;
        let input_count = op.groups(0).next()?.len();
        let (maps, is_parallel) = nest(op, input_count)?;
        Some(Self {
            id: op.id(),
            operands: op.operands().into(),
            input_count,
            maps,
            is_parallel,
            body: op.regions()[0],
        })
    }

    pub fn outputs(&self) -> &[Value] {
        &self.operands[self.input_count..]
    }

    pub fn is_on_memrefs(&self, ir: &Ir) -> bool {
        ir.types(&self.operands).any(Type::is_memref) && !ir.types(&self.operands).any(Type::is_tensor)
    }

    pub fn is_on_tensors(&self, ir: &Ir) -> bool {
        ir.types(&self.operands).any(Type::is_tensor) && !ir.types(&self.operands).any(Type::is_memref)
    }

    /// The loop, the operand and the dimension of each index that is a plain counter, in order.
    pub fn plain_indices(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.maps.iter().enumerate().flat_map(|(operand, map)| {
            let indices = map.results.iter().enumerate();
            indices.filter_map(move |(dimension, &index)| Some((counter_of(index)?, operand, dimension)))
        })
    }

    /// For each loop, the operand and the dimension whose size it counts up to, if each has one.
    pub fn bounds(&self) -> Option<Vec<(usize, usize)>> {
        let mut bounds = vec![None; self.is_parallel.len()];
        for (counter, operand, dimension) in self.plain_indices() {
            bounds.get_mut(counter)?.get_or_insert((operand, dimension));
        }
        bounds.into_iter().collect()
    }

    /// How often each loop runs with operands of these types, or `DYNAMIC`.
    pub fn trip_counts(&self, types: &[Type]) -> Option<Vec<i64>> {
        self.bounds()?.into_iter().map(|(operand, at)| indexed_shape(*types.get(operand)?).get(at).copied()).collect()
    }

    /// Says why operands of these types, whose ranks suit the maps, are not all as large as the loops need.
    pub fn check_sizes(&self, types: &[Type]) -> Result<(), String> {
        let Some(trips) = self.trip_counts(types).filter(|trips| !trips.contains(&DYNAMIC)) else { return Ok(()) };
        for (operand, (map, &ty)) in self.maps.iter().zip(types).enumerate() {
            for (at, (&index, &size)) in map.results.iter().zip(indexed_shape(ty)).enumerate() {
                let Some((least, greatest)) = extremes(index, &trips).filter(|_| size > 0) else { continue };
                if least < 0 {
                    return Err(format!("unexpected result less than 0 at expression #{at} in {map}"));
                }
                let (needed, is_plain) = (greatest.saturating_add(1), counter_of(index).is_some());
                if needed > size || is_plain && needed < size {
                    let subject = format!("inferred input/output operand #{operand} has shape's dimension #{at}");
                    let relation = if is_plain { "" } else { "greater than or equal to " };
                    return Err(format!("{subject} to be {relation}{needed}, but found {size}"));
                }
            }
        }
        Ok(())
    }
}

/// The values of an index in the first and the last iteration, the lesser first.
fn extremes(index: AffineExpr, trips: &[i64]) -> Option<(i64, i64)> {
    let first = index.evaluate(&|_| Some(0)).ok()?;
    let last = index.evaluate(&|counter| Some(trips.get(counter_of(counter)?)? - 1)).ok()?;
    Some((first.min(last), first.max(last)))
}

/// The maps and the kinds of loop.
fn nest(op: OpRef, input_count: usize) -> Option<(Maps, Vec<bool>)> {
    let rank_at = |at: usize| op.operands().get(at).map_or(0, |&operand| indexed_shape(op.ir.ty(operand)).len());
    let (count, loops) = (op.operands().len(), rank_at(input_count));
    let all = |loops| projection(loops, 0..loops);
    let without_dimensions = |loops| {
        let dropped = op.ints_of("dimensions");
        projection(loops, (0..loops).filter(|&at| !dropped.contains(&(at as i64))))
    };
    let given = op.def().field("indexing_maps").and_then(|_| maps_in(op.attr("indexing_maps")?));
    let usual = match op.def().mnemonic() {
        "generic" => {
            let iterators = op.attr("iterator_types")?.as_array()?;
            return Some((given?, iterators.iter().map(|kind| kind.unwrapped().as_int() == Some(0)).collect()));
        }
        "contract" => given.clone()?,
        "map" | "elementwise" => vec![all(loops); count],
        "reduce" => {
            [vec![all(rank_at(0)); input_count], vec![without_dimensions(rank_at(0)); count - input_count]].concat()
        }
        "broadcast" => vec![without_dimensions(loops), all(loops)],
        "transpose" => vec![projection(loops, inverse(&op.ints_of("permutation"))?), all(loops)],
        _ => notation::maps_of(op.def(), &|name| op.def().field(name).and_then(|_| op.attr(name)))
            .unwrap_or_else(|| (0..count).map(|at| projection(loops, 0..loops * rank_at(at).min(1))).collect()),
    };
    let is_parallel = usual.last()?.used_inputs();
    Some((given.unwrap_or(usual), is_parallel))
}

/// Where a permutation has each position, if it is one.
pub fn inverse(permutation: &[i64]) -> Option<Vec<usize>> {
    let mut inverse = vec![None; permutation.len()];
    for (at, &entry) in permutation.iter().enumerate() {
        *inverse.get_mut(usize::try_from(entry).ok()?)? = Some(at);
    }
    inverse.into_iter().collect()
}

/// The loop that an index is the counter of.
pub fn counter_of(index: AffineExpr) -> Option<usize> {
    if let AffineKind::Dim(at) = index.kind() { Some(at as usize) } else { None }
}

/// Whether the results of a map are counters, each at most once.
pub fn is_projection(map: &AffineMap) -> bool {
    let mut seen = vec![false; map.dims as usize];
    let is_new = |&index| counter_of(index).is_some_and(|at| !std::mem::replace(&mut seen[at], true));
    map.symbols == 0 && map.results.iter().all(is_new)
}

/// The dimensions of an operand that its map indexes. A vector has none, since the body takes it whole.
pub fn indexed_shape(ty: Type) -> &'static [i64] {
    ty.shape().filter(|_| !ty.is_vector()).unwrap_or_default()
}

/// What the body takes of an operand.
pub fn element_of(ty: Type) -> Type {
    if ty.is_vector() || ty.rank().is_none() { ty } else { ty.scalar() }
}

/// The output that a result of a `linalg` op starts out as.
pub fn destination(ir: &Ir, result: Value) -> Option<Value> {
    let op = ir.defining_op(result).filter(|op| op.def().dialect == "linalg")?;
    (Structured::is(op) || Softmax::is(op) || super::ops::Tiling::is(op)).then_some(())?;
    op.groups(0).nth(1)?.get(op.results().iter().position(|&each| each == result)?).copied()
}

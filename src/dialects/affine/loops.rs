//! The folds of `affine.for` and `affine.parallel`, and what a loop says of its variable.

use super::applied::Applied;
use super::ops::{For, Parallel, Yield};
use crate::data::affine::{Facts, gcd};
use crate::data::{AffineExpr, AffineMap};
use crate::ir::{Ir, OpRef, Value, ValueDef};
use crate::rewrite::hooks::Folded;

impl For {
    pub fn lower(&self) -> Applied {
        Applied::new(self.lower_map, &self.lower_operands)
    }

    pub fn upper(&self) -> Applied {
        Applied::new(self.upper_map, &self.upper_operands)
    }
}

impl Parallel {
    /// The lower and the upper bounds.
    pub fn bounds(&self) -> [Applied; 2] {
        let (lower, upper) = self.operands.split_at(self.lower_map.inputs());
        [Applied::new(self.lower_map, lower), Applied::new(self.upper_map, &upper[..self.upper_map.inputs()])]
    }
}

fn constant(bound: &AffineMap) -> Option<i64> {
    if let [only] = bound.results[..] { only.as_constant() } else { None }
}

/// What is known of a value because it is the variable of an `affine.for`.
pub fn facts(ir: &Ir, value: Value) -> Facts {
    let ValueDef::Argument(block, 0) = ir.def(value) else { return Facts::NONE };
    let Some(op) = ir.block_owner(block).and_then(For::of).filter(|op| op.step > 0) else { return Facts::NONE };
    let (first, limit) = (constant(op.lower_map), constant(op.upper_map));
    let last = limit.and_then(|limit| {
        let below = limit.checked_sub(1)?;
        first.map_or(Some(below), |first| below.checked_sub(below.checked_sub(first)? % op.step))
    });
    let divisor = op.lower_map.results.iter().fold(op.step, |common, start| gcd(common, start.divisor()));
    Facts { interval: [first, last], limit, divisor }
}

/// With a larger step, its variable may overflow and never reach the bound.
pub fn is_for_safe(op: OpRef) -> bool {
    For::of(op).is_some_and(|it| it.step == 1 && !it.lower().may_trap(op.ir) && !it.upper().may_trap(op.ir))
}

pub fn is_parallel_safe(op: OpRef) -> bool {
    Parallel::of(op).is_some_and(|it| !it.bounds().iter().any(|bounds| bounds.may_trap(op.ir)))
}

pub fn fold_for(op: OpRef) -> Option<Folded> {
    let it = For::of(op)?;
    let (lower, upper) = (simpler_bound(op, it.lower(), true), simpler_bound(op, it.upper(), false));
    if let Some(values) = known_results(op.ir, &it, trip_count(&lower.map, &upper.map, it.step)) {
        return Some(Folded::Each(values.into_iter().map(Folded::Value).collect()));
    }
    (lower.map != *it.lower_map || upper.map != *it.upper_map).then(|| {
        let changes = For::new().lower_map(lower.map.interned()).lower_operands(lower.operands);
        Folded::in_place(changes.upper_map(upper.map.interned()).upper_operands(upper.operands))
    })
}

fn simpler_bound(op: OpRef, old: Applied, is_lower: bool) -> Applied {
    if old.is_large() || (constant(&old.map).is_some() && old.operands.is_empty()) {
        return old;
    }
    let values: Result<Vec<i64>, _> = old.map.results.iter().map(|&result| old.evaluate(op.ir, result)).collect();
    if let Some(value) = values.ok().and_then(|all| all.into_iter().reduce(if is_lower { i64::max } else { i64::min }))
    {
        return Applied::new(&AffineMap { dims: 0, symbols: 0, results: vec![AffineExpr::constant(value)] }, &[]);
    }
    let mut new = old.clone();
    let compose = |bound: &mut Applied| {
        bound.compose(op);
        bound.canonicalize(op);
    };
    // LLVM treats the two bounds in these orders, which shows where a composed result would be dropped.
    if is_lower {
        compose(&mut new);
    }
    if !new.operands.is_empty() {
        new.map = new.bounded(op.ir).extremes(is_lower);
    }
    if !is_lower {
        compose(&mut new);
    }
    new.map.results.dedup();
    if new.map == old.map { old } else { new }
}

fn trip_count(lower: &AffineMap, upper: &AffineMap, step: i64) -> Option<u128> {
    let distance = i128::from(constant(upper)?) - i128::from(constant(lower)?);
    (step > 0).then(|| (distance.max(0) as u128).div_ceil(step as u128))
}

/// The results of a loop that never runs, or whose body only yields.
fn known_results(ir: &Ir, op: &For, trips: Option<u128>) -> Option<Vec<Value>> {
    let body = ir.entry(op.region).filter(|_| !op.results.is_empty())?;
    if trips == Some(0) {
        return Some(op.inits.to_vec());
    }
    let result = |(position, &yielded): (usize, &Value)| match ir.def(yielded) {
        ValueDef::Argument(block, at) if block == body => {
            let carried = at.checked_sub(1).filter(|&from| from == position || trips == Some(1))?;
            op.inits.get(carried).copied()
        }
        _ => trips.map(|_| yielded),
    };
    Yield::of(ir.first_op(body)?)?.values.iter().enumerate().map(result).collect()
}

pub fn fold_parallel(op: OpRef) -> Option<Folded> {
    let old = Parallel::of(op)?.bounds();
    let mut new = old.clone();
    new.iter_mut().for_each(|bounds| bounds.compose(op));
    let [lower, upper] = Some(new).filter(|new| *new != old)?;
    let operands: Vec<Value> = lower.operands.into_iter().chain(upper.operands).collect();
    Some(Folded::in_place(
        Parallel::new().lower_map(lower.map.interned()).upper_map(upper.map.interned()).operands(operands),
    ))
}

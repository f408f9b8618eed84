//! `affine.for`, `affine.if` and `affine.parallel`.

use super::expressions::{Extreme, compare, extreme, value};
use super::{Result, reductions};
use crate::data::{Attr, Type};
use crate::dialects::affine::applied::Applied;
use crate::dialects::affine::ops::{For, If, Parallel, Yield};
use crate::dialects::arith::ops::{self as arith, AndI, CmpIPredicate};
use crate::dialects::scf::ops as scf;
use crate::ir::typed::Values;
use crate::ir::{Region, Value};
use crate::rewrite::Rewriter;

pub fn lower_for(rw: &mut Rewriter, op: &For) -> Result<Values> {
    let lower = extreme(rw, Extreme::Greatest, op.lower_map, &op.lower_operands)?;
    let upper = extreme(rw, Extreme::Least, op.upper_map, &op.upper_operands)?;
    let step = arith::index(rw, op.step);
    let new = scf::For::new().lower_bound(lower).upper_bound(upper).step(step).init_args(&op.inits).region(op.region);
    let new = rw.build(new.with_types(rw.types(&op.results)));
    lower_yields(rw, op.region);
    Ok(rw.op(new).results().into())
}

pub fn lower_if(rw: &mut Rewriter, op: &If) -> Result<Option<Values>> {
    let Some((set, sides)) = op.set().zip(op.constraints()) else { return Ok(None) };
    let (zero, mut all) = (arith::index(rw, 0), None);
    for &(side, is_equation) in &set.constraints {
        let side = value(rw, side, &sides.map, &sides.operands)?;
        let holds = compare(rw, if is_equation { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, side, zero);
        all = Some(all.map_or(holds, |earlier: Value| rw.value(AndI::new().lhs(earlier).rhs(holds))));
    }
    let condition = all.unwrap_or_else(|| arith::constant(rw, Attr::bool(true)));
    let new = scf::If::new().condition(condition).then_region(op.then_region).else_region(op.else_region);
    let new = rw.build(new.with_types(rw.types(&op.results)));
    lower_yields(rw, op.then_region);
    lower_yields(rw, op.else_region);
    Ok(Some(rw.op(new).results().into()))
}

fn lower_yields(rw: &mut Rewriter, region: Region) {
    rw.replace_exits(region, Yield::of, |rw, exit| _ = rw.build(scf::Yield::new().values(exit.values)));
}

pub fn lower_parallel(rw: &mut Rewriter, op: &Parallel) -> Result<Option<Values>> {
    let Some((body, exit)) = rw.entry(op.region).and_then(|body| Some((body, Yield::of(rw.last_op(body)?)?))) else {
        return Ok(None);
    };
    let reductions = reductions::of(rw, op)?;
    let [lower_bounds, upper_bounds] = op.bounds();
    let (mut lower, mut upper) = (Values::default(), Values::default());
    for (low, high) in groups(&lower_bounds, op.lower_groups).into_iter().zip(groups(&upper_bounds, op.upper_groups)) {
        lower.push(extreme(rw, Extreme::Greatest, &low.map, &low.operands)?);
        upper.push(extreme(rw, Extreme::Least, &high.map, &high.operands)?);
    }
    let mut steps: Values = op.steps.iter().map(|&step| arith::index(rw, step)).collect();
    // An `scf.parallel` needs a dimension.
    if steps.is_empty() {
        [lower, upper, steps] = [0, 1, 1].map(|number| [arith::index(rw, number)].into());
        rw.add_argument(body, Type::index(), rw.location());
    }
    let inits: Values = reductions.iter().map(|reduction| arith::constant(rw, reduction.identity)).collect();
    let new = scf::Parallel::new().lower_bound(lower).upper_bound(upper).step(steps).init_vals(&inits);
    let new = rw.build(new.region(op.region).with_types(rw.types(&inits)));
    rw.keeping_cursor(|rw| reductions::replace_yield(rw, &exit, &reductions));
    let results = Values::from(rw.op(new).results()).into_iter().zip(&op.results);
    Ok(Some(results.map(|(new, &old)| reductions::cast(rw, new, rw.ty(old))).collect()))
}

/// The bounds of each dimension, from those of all and how many each has.
fn groups(bounds: &Applied, counts: Attr) -> Vec<Applied> {
    let mut results = bounds.map.results.iter().copied();
    let group =
        |count: i64| Applied::new(&bounds.map.with_results(results.by_ref().take(count as usize)), &bounds.operands);
    counts.as_ints().unwrap_or_default().into_iter().map(group).collect()
}

//! The ops that run a region at most once: `scf.if`, `scf.index_switch` and `scf.execute_region`.

use super::branch;
use crate::data::{Attr, Elements, Type};
use crate::dialects::arith::ops::{self as arith, IndexCast};
use crate::dialects::cf::ops::{CondBr, Switch};
use crate::dialects::scf::ops::{ExecuteRegion, If, IndexSwitch, Yield};
use crate::ir::typed::{List, Values};
use crate::ir::{Block, Region};
use crate::rewrite::Rewriter;

pub fn lower_if(rw: &mut Rewriter, op: &If) -> Values {
    let location = rw.location();
    let (head, tail) = rw.split_block_before(op.id);
    let (mut join, mut results) = (tail, Values::default());
    if let Some(region) = rw.block_region(tail).filter(|_| !op.results.is_empty()) {
        join = rw.new_block();
        rw.move_block(join, region, Some(tail));
        results = rw.add_arguments_like(join, &op.results);
        branch(rw.at_end(join), tail, &[]);
    }
    let [then, otherwise] = [op.then_region, op.else_region].map(|region| {
        rw.replace_exits(region, Yield::of, |rw, exit| _ = branch(rw.located(location), join, &exit.values));
        rw.inline_region_before(region, join).unwrap_or(join)
    });
    rw.at_end(head).build(CondBr::new().condition(op.condition).true_dest(then).false_dest(otherwise));
    results
}

pub fn lower_execute_region(rw: &mut Rewriter, op: &ExecuteRegion) -> Values {
    let location = rw.location();
    let (head, tail) = rw.split_block_before(op.id);
    rw.replace_exits(op.region, Yield::of, |rw, exit| _ = branch(rw.located(location), tail, &exit.values));
    let entry = rw.inline_region_before(op.region, tail).unwrap_or(tail);
    branch(rw.at_end(head), entry, &[]);
    rw.add_arguments_like(tail, &op.results)
}

pub fn lower_switch(rw: &mut Rewriter, op: &IndexSwitch) -> Option<Values> {
    let location = rw.location();
    let (head, tail) = rw.split_block_before(op.id);
    let mut inline = |region: Region| {
        rw.replace_exits(region, Yield::of, |rw, exit| _ = branch(rw, tail, &exit.values));
        rw.inline_region_before(region, tail)
    };
    let cases: List<Block> = op.case_regions.iter().map(|&region| inline(region)).collect::<Option<_>>()?;
    let default = inline(op.default_region)?;
    // LLVM always compares 32 bits, and users' tests match that. It is kept unless a constant needs more.
    let mut constants = op.cases.iter().copied().chain(arith::int_of(rw, op.arg));
    let ty = Type::int(if constants.all(|number| i32::try_from(number).is_ok()) { 32 } else { 64 });
    let flag = rw.at_end(head).located(location).value(IndexCast::new().input(op.arg).typed(ty));
    let values = (!cases.is_empty()).then(|| {
        Attr::dense(Type::vector(&[cases.len() as i64], ty), Elements::from_ints(ty, op.cases.iter().copied()))
    });
    let switch = Switch::new().flag(flag).case_values(values).case_operand_segments(vec![0; cases.len()]);
    rw.build(switch.default_destination(default).case_destinations(cases));
    Some(rw.add_arguments_like(tail, &op.results))
}

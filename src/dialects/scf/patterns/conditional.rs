//! Patterns of `scf.if`, `scf.index_switch` and `scf.execute_region`.

use super::if_pairs::{combine_neighbours, combine_nested, negated};
use super::{does_nothing, is_from, replace_with_body, yield_of};
use crate::data::Attr;
use crate::dialects::arith::ops::{self as arith, Select, XorI};
use crate::dialects::cf::ops::Br;
use crate::dialects::scf::ops::{ExecuteRegion, If, IndexSwitch, Yield};
use crate::ir::typed::Values;
use crate::ir::{OpRef, Use, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};
use crate::schema::Traits;

/// LLVM does this in a fold, so it also happens before the op is lowered.
pub const SWAP_NEGATED: &str = "SwapNegatedIf";

pub const IF: Patterns = Patterns(&[
    pattern!("SwapNegatedIf", swap_negated),
    pattern!("CombineIfs", combine_neighbours),
    pattern!("CombineNestedIfs", combine_nested),
    pattern!("ConditionPropagation", propagate_condition),
    pattern!("ConvertTrivialIfToSelect", select_outer_values),
    pattern!("RemoveEmptyElseBranch", remove_empty_else),
    pattern!("RemoveStaticCondition", take_constant_branch),
    pattern!("ReplaceIfYieldWithConditionOrValue", bypass_known_results),
]);

pub const INDEX_SWITCH: Patterns = Patterns(&[pattern!("FoldConstantCase", take_constant_case)]);

pub const EXECUTE_REGION: Patterns = Patterns(&[
    pattern!("SingleBlockExecuteInliner", inline_single_block),
    pattern!("MultiBlockExecuteInliner", inline_blocks),
]);

fn swap_negated(rw: &mut Rewriter, op: If) -> Option<()> {
    let condition = negated(rw, op.condition)?;
    let (then, otherwise) = rw.entry(op.then_region).zip(rw.entry(op.else_region))?;
    rw.move_block(then, op.else_region, None);
    rw.move_block(otherwise, op.then_region, None);
    rw.update(op.id, If::new().condition(condition));
    Some(())
}

fn propagate_condition(rw: &mut Rewriter, op: If) -> Option<()> {
    (!rw.has_one_use(op.condition) && arith::int_of(rw, op.condition).is_none()).then_some(())?;
    let branch_of = |user: OpRef| {
        let mut regions = std::iter::once(user).chain(user.ancestors()).filter_map(OpRef::parent_region);
        regions.find(|region| [op.then_region, op.else_region].contains(region))
    };
    let inside = rw.uses_among(op.condition, rw.op(op.id).descendants(), |user| branch_of(user).is_some());
    let mut constants = [None; 2];
    for &Use { op: user, index } in &inside {
        let truth = branch_of(rw.op(user)) == Some(op.then_region);
        let constant = *constants[usize::from(truth)].get_or_insert_with(|| arith::constant(rw, Attr::bool(truth)));
        rw.set_operand(user, index, constant);
    }
    (!inside.is_empty()).then_some(())
}

/// What the two branches give for each result, if there are any.
fn yielded_pairs(rw: &Rewriter, op: &If) -> Option<Vec<(Value, Value)>> {
    let then = yield_of(rw, op.then_region).filter(|_| !op.results.is_empty())?;
    Some(then.values.into_iter().zip(yield_of(rw, op.else_region)?.values).collect())
}

fn select_outer_values(rw: &mut Rewriter, op: If) -> Option<()> {
    let pairs = yielded_pairs(rw, &op)?;
    let is_inner = |&(yes, no): &(Value, Value)| is_from(rw, yes, op.then_region) || is_from(rw, no, op.else_region);
    let stays: Vec<bool> = pairs.iter().map(is_inner).collect();
    stays.contains(&false).then_some(())?;
    let types: Vec<_> = rw.types(&op.results).zip(&stays).filter_map(|(ty, stays)| stays.then_some(ty)).collect();
    let new = If::new().condition(op.condition).then_region(op.then_region).else_region(op.else_region);
    let new = rw.build(new.with_types(types));
    let mut kept = Values::from(rw.op(new).results()).into_iter();
    rw.before(new);
    let results: Values = (pairs.into_iter().zip(&stays))
        .filter_map(|((yes, no), &stays)| match stays {
            true => kept.next(),
            false if yes == no => Some(yes),
            false => Some(rw.value(Select::new().condition(op.condition).true_value(yes).false_value(no))),
        })
        .collect();
    for region in [op.then_region, op.else_region] {
        rw.replace_exits(region, Yield::of, |rw, exit| {
            let values = exit.values.into_iter().zip(&stays).filter_map(|(value, stays)| stays.then_some(value));
            rw.build(Yield::new().values(values.collect::<Values>()));
        });
    }
    rw.replace(op.id, &results);
    Some(())
}

fn remove_empty_else(rw: &mut Rewriter, op: If) -> Option<()> {
    let block = rw.entry(op.else_region).filter(|_| op.results.is_empty() && does_nothing(rw, op.else_region))?;
    rw.erase_blocks(&[block]);
    rw.update(op.id, If::new());
    Some(())
}

fn take_constant_branch(rw: &mut Rewriter, op: If) -> Option<()> {
    let region = if arith::int_of(rw, op.condition)? != 0 { op.then_region } else { op.else_region };
    if rw.entry(region).is_some() {
        return replace_with_body(rw, op.id, region, &[]);
    }
    rw.erase(op.id);
    Some(())
}

/// A result that is `true` in one branch and `false` in the other is the condition, or its opposite.
fn bypass_known_results(rw: &mut Rewriter, op: If) -> Option<()> {
    let mut changed = None;
    for ((yes, no), &result) in yielded_pairs(rw, &op)?.into_iter().zip(&op.results) {
        if !rw.is_used(result) || rw.ty(result) != rw.ty(op.condition) {
            continue;
        }
        let value = match [yes, no].map(|value| arith::int_of(rw, value).map(|number| number != 0)) {
            [Some(true), Some(false)] => op.condition,
            [Some(false), Some(true)] => {
                let one = arith::constant(rw, Attr::bool(true));
                rw.value(XorI::new().lhs(op.condition).rhs(one))
            }
            _ => continue,
        };
        rw.replace_all_uses(result, value);
        changed = Some(());
    }
    changed
}

fn take_constant_case(rw: &mut Rewriter, op: IndexSwitch) -> Option<()> {
    let number = arith::int_of(rw, op.arg)?;
    let case = op.cases.iter().zip(&op.case_regions).find(|case| *case.0 == number);
    replace_with_body(rw, op.id, case.map_or(op.default_region, |case| *case.1), &[])
}

fn inline_single_block(rw: &mut Rewriter, op: ExecuteRegion) -> Option<()> {
    (!op.no_inline).then_some(())?;
    replace_with_body(rw, op.id, op.region, &[])
}

fn inline_blocks(rw: &mut Rewriter, op: ExecuteRegion) -> Option<()> {
    let parent = rw.op(op.id).parent().filter(|parent| !op.no_inline && !parent.has_trait(Traits::SINGLE_BLOCK))?;
    (parent.has_trait(Traits::FUNCTION) || ExecuteRegion::is(parent)).then_some(())?;
    let entry = rw.entry(op.region)?;
    let (head, tail) = rw.split_block_before(op.id);
    rw.at_end(head).build(Br::new().dest(entry));
    rw.replace_exits(op.region, Yield::of, |rw, exit| _ = rw.build(Br::new().dest(tail).dest_operands(exit.values)));
    rw.inline_region_before(op.region, tail);
    let results = rw.add_arguments_like(tail, &op.results);
    rw.replace(op.id, &results);
    Some(())
}

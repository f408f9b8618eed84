//! Patterns of `scf.while`.

use super::{does_nothing, is_from, yield_of};
use crate::data::Attr;
use crate::dialects::arith::ops::{self as arith, CmpI, CmpIPredicate};
use crate::dialects::scf::ops::{Condition, If, While};
use crate::ir::typed::Values;
use crate::ir::{Ir, Op, Value, ValueDef, ValueMap};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const WHILE: Patterns = Patterns(&[
    pattern!("WhileConditionTruth", propagate_condition),
    pattern!("WhileCmpCond", fold_repeated_comparisons),
    pattern!("WhileOpAlignBeforeArgs", forward_arguments_in_order),
    pattern!("WhileMoveIfDown", move_if_into_body),
]);

fn condition_of(ir: &Ir, op: &While) -> Option<Condition> {
    Condition::of(ir.last_op(ir.entry(op.before)?)?)
}

/// Each value that the condition forwards, with the argument of the body that gets it.
fn forwarded(ir: &Ir, op: &While, exit: &Condition) -> Vec<(Value, Value)> {
    exit.args.iter().copied().zip(ir.entry_arguments(op.after).iter().copied()).collect()
}

/// Builds a loop with the regions of `op`, and a result for each argument that the body now has.
fn rebuild(rw: &mut Rewriter, op: &While) -> Values {
    let new = While::new().inits(&op.inits).before(op.before).after(op.after);
    let new = new.with_types(rw.types(rw.entry_arguments(op.after)));
    let new = rw.before(op.id).build(new);
    rw.op(new).results().into()
}

fn propagate_condition(rw: &mut Rewriter, op: While) -> Option<()> {
    let (exit, mut truth) = (condition_of(rw, &op)?, None);
    for (value, argument) in forwarded(rw, &op, &exit) {
        if value == exit.condition && rw.is_used(argument) {
            let truth = *truth.get_or_insert_with(|| arith::constant(rw, Attr::bool(true)));
            rw.replace_all_uses(argument, truth);
        }
    }
    truth.map(drop)
}

/// The body knows the outcome of the comparison that let it run.
fn fold_repeated_comparisons(rw: &mut Rewriter, op: While) -> Option<()> {
    let exit = condition_of(rw, &op)?;
    let (test, mut changed) = (CmpI::defining(rw, exit.condition)?, None);
    for (value, argument) in forwarded(rw, &op, &exit) {
        let repeats =
            |other: &CmpI| value == test.lhs && other.rhs == test.rhs || value == test.rhs && other.lhs == test.lhs;
        let outcome = |other: CmpI| {
            let is_same = other.predicate == test.predicate;
            (is_same || are_opposite(other.predicate, test.predicate)).then_some((other.id, is_same))
        };
        let known: Vec<(Op, bool)> =
            rw.users(argument).filter_map(CmpI::of).filter(repeats).filter_map(outcome).collect();
        for (comparison, truth) in known {
            let location = rw.op(comparison).location();
            let constant = arith::constant(rw.located(location), Attr::bool(truth));
            rw.replace(comparison, &[constant]);
            changed = Some(());
        }
    }
    changed
}

fn are_opposite(one: CmpIPredicate, other: CmpIPredicate) -> bool {
    use CmpIPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
    let pairs = [(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)];
    pairs.contains(&(one, other)) || pairs.contains(&(other, one))
}

/// A condition that forwards the arguments of its block in another order gets them in theirs.
fn forward_arguments_in_order(rw: &mut Rewriter, op: While) -> Option<()> {
    let (exit, body) = (condition_of(rw, &op)?, rw.entry(op.after)?);
    let arguments = Values::from(rw.entry_arguments(op.before));
    (arguments.len() == exit.args.len() && arguments != exit.args).then_some(())?;
    let mut is_taken = vec![false; arguments.len()];
    let position = |&value: &Value| match rw.def(value) {
        ValueDef::Argument(_, index) if arguments.get(index) == Some(&value) => {
            (!std::mem::replace(&mut is_taken[index], true)).then_some(index)
        }
        _ => None,
    };
    let positions: Vec<usize> = exit.args.iter().map(position).collect::<Option<_>>()?;

    rw.replace_with(exit.id, Condition::new().condition(exit.condition).args(&arguments));
    let (old, new) = (Values::from(rw.arguments(body)), rw.add_arguments_like(body, &arguments));
    old.iter().zip(&positions).for_each(|(&old, &position)| rw.replace_all_uses(old, new[position]));
    rw.erase_arguments(body, |index| index < old.len());
    let results = rebuild(rw, &op);
    rw.replace(op.id, &positions.iter().map(|&position| results[position]).collect::<Values>());
    Some(())
}

/// An `scf.if` on the loop's condition, just before that is tested, is the start of the body.
fn move_if_into_body(rw: &mut Rewriter, op: While) -> Option<()> {
    let exit = condition_of(rw, &op)?;
    let guard = If::of(rw.op(exit.id).previous()?)?;
    (guard.condition == exit.condition && does_nothing(rw, guard.else_region)).then_some(())?;
    let (moved, then, body) = (rw.entry(guard.then_region)?, yield_of(rw, guard.then_region)?, rw.entry(op.after)?);
    let otherwise = yield_of(rw, guard.else_region).map(|exit| exit.values).unwrap_or_default();

    let mut captured = rw.captures(guard.then_region);
    captured.retain(|&value| is_from(rw, value, op.before));
    let location = rw.location();
    let mut in_body = ValueMap::default();
    let pairs = forwarded(rw, &op, &exit);
    for &value in &captured {
        let ty = rw.ty(value);
        in_body.insert(value, rw.add_argument(body, ty, location));
    }
    for (value, argument) in pairs {
        if let ValueDef::Result(definer, index) = rw.def(value)
            && definer == guard.id
        {
            rw.replace_all_uses(argument, *in_body.get(&then.values[index]).unwrap_or(&then.values[index]));
        }
    }
    rw.update(exit.id, Condition::new().args([&exit.args[..], &captured].concat()));
    let results = rebuild(rw, &op);
    rw.replace_uses_in(guard.then_region, &in_body);
    rw.erase(then.id);
    rw.at_start(body).inline_block(moved, &[]);
    rw.replace(guard.id, &otherwise);
    rw.replace(op.id, &results[..op.results.len()]);
    Some(())
}

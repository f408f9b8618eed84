//! `convert-scf-to-spirv`. Each result of a selection or a loop passes through a variable.

use super::spirv_target::narrow_integers::Reading;
use super::spirv_target::{Rules, Spirv, ToSpirv};
use super::{arith_to_spirv, func_to_spirv, index_to_spirv, memref_to_spirv};
use crate::dialects::arith::ops::int_of;
use crate::dialects::scf::ops::{Condition, For, If, While, Yield};
use crate::dialects::spirv::emit::Instruction::{IAdd, SLessThan, ULessThan};
use crate::dialects::spirv::emit::{load, store};
use crate::dialects::spirv::ops::{
    Branch, BranchConditional, Loop, Merge, Pointer, Selection, StorageClass, Variable, no_control,
};
use crate::ir::typed::Values;
use crate::ir::{Block, Build, Op, Region, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-scf-to-spirv",
        title: "SCFToSPIRV",
        summary: "Lower scf to spirv, and arith, func, index and memref with it",
        ..PassInfo::DEFAULT
    },
    make: |_| {
        let sets = [
            &LOWERINGS,
            &arith_to_spirv::LOWERINGS,
            &func_to_spirv::LOWERINGS,
            &index_to_spirv::LOWERINGS,
            &memref_to_spirv::LOWERINGS,
        ];
        Ok(Box::new(move |rw, root, _| Spirv::new(rw.op(root), Rules::DEFAULT).lower(rw, root, &sets, |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(For, counted_loop),
        lowering!(While, while_loop),
        lowering!(If, selection),
        lowering!(Yield, yielded),
        lowering!(Condition, condition),
    ],
    entries: None,
};

/// A variable at the cursor for each of these old results, if all can have one.
fn declare_results(cx: &mut ToSpirv, results: &[Value]) -> Option<Values> {
    let types = results.iter().map(|&result| cx.usable_type(result)).collect::<Option<Vec<_>>>()?;
    let storage_class = StorageClass::Function;
    let variable =
        |pointee| Variable::new().storage_class(storage_class).typed(Pointer { pointee, storage_class }.make());
    Some(types.into_iter().map(|pointee| cx.value(variable(pointee))).collect())
}

/// Replaces an op with what its variables hold after `new`.
fn load_results(cx: &mut ToSpirv, old: Op, new: Op, variables: Values) -> Option<()> {
    let results: Values = variables.iter().map(|&variable| load(cx.after(new), variable)).collect();
    cx.target.result_variables.insert(new, variables);
    cx.replace(old, &results)
}

fn store_all(cx: &mut ToSpirv, variables: &[Value], values: &[Value]) {
    variables.iter().zip(values).for_each(|(&variable, &value)| store(cx, variable, value));
}

/// Gives a region its first block and its last, which merges. Leaves the cursor in the first.
pub fn frame(cx: &mut ToSpirv, region: Region) -> Block {
    let [entry, merge] = [(); 2].map(|()| cx.add_block(region, &[]));
    cx.at_end(merge).build(Merge::new());
    cx.at_end(entry);
    merge
}

/// The first block branches to a header, which has the loop's variables and tests the bound. The body follows.
fn counted_loop(cx: &mut ToSpirv, op: For) -> Option<()> {
    cx.integer_type(op.lower_bound)?;
    let body = cx.entry(op.region)?;
    let variables = declare_results(cx, &op.results)?;
    let (compare, reading) =
        if op.unsigned_cmp { (ULessThan, Reading::Unsigned) } else { (SLessThan, Reading::Signed) };
    let [lower, upper, step] = [op.lower_bound, op.upper_bound, op.step].map(|bound| cx.read(bound, reading));
    let initial = cx.operands(&op.init_args);
    if !runs_at_least_once(cx, &op) {
        store_all(cx, &variables, &initial);
    }

    let region = cx.new_region();
    let new = cx.build(Loop::new().loop_control(no_control()).body(region));
    let merge = frame(cx, region);
    let header = cx.new_block();
    cx.move_block(header, region, Some(merge));
    let first: Values = [lower].into_iter().chain(initial).collect();
    cx.build(Branch::new().target(header).target_operands(&first));
    let add_like = |&value: &Value| {
        let (ty, location) = (cx.ty(value), cx.value_location(value));
        cx.add_argument(header, ty, location)
    };
    let carried: Values = first.iter().map(add_like).collect();

    let arguments = Values::from(cx.arguments(body));
    cx.convert_block(body, &|_, _| Default::default());
    arguments.iter().zip(&carried).for_each(|(&old, &new)| cx.replace_value(old, new));
    cx.inline_region_before(op.region, merge);
    let goes_on = compare.test(cx.at_end(header), &[carried[0], upper]);
    cx.build(branch_if(goes_on, body, Values::default(), merge));
    // The `scf.yield` becomes the branch back to the header, and takes this as the next value of the counter.
    let next = IAdd.of(cx.at_end(body), &[carried[0], step]);
    cx.build(Branch::new().target(header).target_operands([next]));
    load_results(cx, op.id, new, variables)
}

fn runs_at_least_once(cx: &ToSpirv, op: &For) -> bool {
    let bounds = int_of(cx, op.lower_bound).zip(int_of(cx, op.upper_bound));
    let fits = |bound| i32::try_from(bound).is_ok_and(|bound| bound >= 0 || !op.unsigned_cmp);
    bounds.is_some_and(|(lower, upper)| lower < upper && fits(lower) && fits(upper))
}

pub fn branch_if(condition: Value, target: Block, operands: Values, otherwise: Block) -> impl Into<Build> {
    (BranchConditional::new().condition(condition))
        .true_target(target)
        .true_target_operands(operands)
        .false_target(otherwise)
        .false_target_operands(Values::default())
}

/// The region before the condition becomes the header.
fn while_loop(cx: &mut ToSpirv, op: While) -> Option<()> {
    let (before, after) = (cx.entry(op.before)?, cx.entry(op.after)?);
    op.inits.iter().try_for_each(|&value| cx.usable_type(value).map(drop))?;
    let (variables, initial) = (declare_results(cx, &op.results)?, cx.operands(&op.inits));
    let region = cx.new_region();
    let new = cx.build(Loop::new().loop_control(no_control()).body(region));
    let merge = frame(cx, region);
    cx.build(Branch::new().target(before).target_operands(initial));
    for (region, block) in [(op.before, before), (op.after, after)] {
        cx.convert_arguments(block)?;
        cx.inline_region_before(region, merge);
    }
    load_results(cx, op.id, new, variables)
}

fn selection(cx: &mut ToSpirv, op: If) -> Option<()> {
    let (variables, condition) = (declare_results(cx, &op.results)?, cx.operand(op.condition));
    let region = cx.new_region();
    let new = cx.build(Selection::new().selection_control(no_control()).body(region));
    let merge = frame(cx, region);
    let [then, otherwise] =
        [op.then_region, op.else_region].map(|arm| cx.inline_region_before(arm, merge).unwrap_or(merge));
    cx.build(branch_if(condition, then, Values::default(), otherwise));
    load_results(cx, op.id, new, variables)
}

/// The variables and the region of the new op that holds a terminator.
fn holder(cx: &ToSpirv, terminator: Op) -> Option<(Values, Region)> {
    let terminator = cx.op(terminator);
    Some((cx.target.result_variables.get(&terminator.parent()?.id())?.clone(), terminator.parent_region()?))
}

fn yielded(cx: &mut ToSpirv, op: Yield) -> Option<()> {
    let ((variables, region), values) = (holder(cx, op.id)?, cx.operands(&op.values));
    let parent = cx.op(op.id).parent()?;
    let location = parent.location();
    if Selection::is(parent) {
        store_all(cx, &variables, &values);
        cx.located(location);
        return cx.replace_with(op.id, Branch::new().target(cx.last_block(region)?).target_operands(Values::default()));
    }
    // Only a counted loop has its branch already. The results of the other are those of its condition.
    match cx.last_op(cx.op(op.id).block()?).and_then(Branch::of) {
        Some(back) => {
            store_all(cx, &variables, &values);
            let operands: Values = back.target_operands.into_iter().chain(values).collect();
            cx.update(back.id, Branch::new().target_operands(operands));
            cx.erase(op.id)
        }
        None => {
            let header = cx.next_block(cx.entry(region)?)?;
            cx.replace_with(op.id, Branch::new().target(header).target_operands(values))
        }
    }
}

fn condition(cx: &mut ToSpirv, op: Condition) -> Option<()> {
    let ((variables, region), values) = (holder(cx, op.id)?, cx.operands(&op.args));
    let (body, merge) = (cx.next_block(cx.op(op.id).block()?)?, cx.last_block(region)?);
    store_all(cx, &variables, &values);
    let condition = cx.operand(op.condition);
    cx.replace_with(op.id, branch_if(condition, body, values, merge))
}

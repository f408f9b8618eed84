//! `convert-cf-to-llvm`. A branch also converts the arguments of the blocks that it goes to.

use super::llvm_target::{INDEX_BITWIDTH, Llvm, ToLlvm, index_width};
use crate::data::Location;
use crate::dialects::cf::ops::{Assert, Br, CondBr, Switch};
use crate::dialects::llvm::types::{function_type, pointer};
use crate::dialects::llvm::{emit, ops as llvm};
use crate::ir::{Op, OpRef};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Conversion, Legality, Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-cf-to-llvm",
        title: "ConvertControlFlowToLLVMPass",
        summary: "Lower cf to llvm",
        anchor: Some("builtin.module"),
        options: &[INDEX_BITWIDTH],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let width = index_width(options)?.or(Some(64));
        Ok(Box::new(move |rw, root, context| {
            let conversion = Conversion { sets: &[&BRANCHES, &ASSERTS], legality: &|_, op| legality(op), folds: true };
            Llvm::new(rw.op(root), width).run(rw, root, context, &conversion)
        }))
    },
};

fn legality(op: OpRef) -> Legality {
    if op.def().dialect == "cf" { Legality::Unknown } else { Legality::Legal }
}

pub static BRANCHES: Lowerings<Llvm> = Lowerings {
    patterns: &[lowering!(Br, branch), lowering!(CondBr, conditional_branch), lowering!(Switch, switch)],
    entries: None,
};

/// Apart from the branches, since a GPU has its own way to fail.
pub static ASSERTS: Lowerings<Llvm> = Lowerings { patterns: &[lowering!(Assert, assertion)], entries: None };

fn branch(cx: &mut ToLlvm, op: Br) -> Option<()> {
    convert_successors(cx, op.id)?;
    let new = llvm::Br::new().dest(op.dest).dest_operands(cx.operands(&op.dest_operands));
    cx.replace_with(op.id, new.with_attrs(cx.op(op.id).discardable().to_vec()))
}

fn conditional_branch(cx: &mut ToLlvm, op: CondBr) -> Option<()> {
    convert_successors(cx, op.id)?;
    let new = (llvm::CondBr::new().condition(cx.operand(op.condition)))
        .true_dest(op.true_dest)
        .true_dest_operands(cx.operands(&op.true_dest_operands))
        .false_dest(op.false_dest)
        .false_dest_operands(cx.operands(&op.false_dest_operands));
    cx.replace_with(op.id, new.with_attrs(cx.op(op.id).attrs().to_vec()))
}

fn switch(cx: &mut ToLlvm, op: Switch) -> Option<()> {
    convert_successors(cx, op.id)?;
    let new = (llvm::Switch::new().value(cx.operand(op.flag)))
        .default_destination(op.default_destination)
        .default_operands(cx.operands(&op.default_operands))
        .case_values(op.case_values)
        .case_destinations(op.case_destinations)
        .case_operands(cx.operands(&op.case_operands))
        .case_operand_segments(op.case_operand_segments);
    cx.replace_with(op.id, new)
}

/// Their arguments have the types of the branch's operands, so each can be converted.
fn convert_successors(cx: &mut ToLlvm, branch: Op) -> Option<()> {
    cx.op(branch).successors().to_vec().into_iter().try_for_each(|block| cx.convert_arguments(block))
}

/// Branches, if the condition fails, to a block that prints the message and aborts.
fn assertion(cx: &mut ToLlvm, op: Assert) -> Option<()> {
    let (region, condition, abort) = (cx.require_branches(op.id)?, cx.operand(op.arg), "abort".into());
    let failure = cx.add_block(region, &[]);
    cx.at_end(failure);
    let printed = cx.c_string(op.id, "assert_msg", op.msg.bytes()).zip(cx.declare(op.id, "puts", &[pointer()], None));
    let Some((message, puts)) = printed else {
        return cx.fail(cx.op(op.id).error("cannot be lowered without a module that can declare 'puts'"));
    };
    puts.call(cx, &[message]);
    if cx.symbol(op.id, abort).is_none() {
        let declaration = llvm::Func::new().sym_name(abort).function_type(function_type([], None));
        cx.add_symbol(op.id, declaration, Some(Location::UNKNOWN));
    }
    emit::call(cx, abort, &[], None);
    cx.build(llvm::Unreachable::new());
    let (head, tail) = cx.split_block_before(op.id);
    emit::branch_if(cx.at_end(head), condition, tail, failure);
    cx.erase(op.id)
}

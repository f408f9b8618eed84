//! `convert-func-to-spirv`. A function of SPIR-V has at most one result.

use super::spirv_target::{EMULATION, Rules, Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::func::ops::{Call, Func, Return};
use crate::dialects::spirv::emit::Instruction;
use crate::dialects::spirv::ops::{self as spirv, FunctionCall, no_control};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-func-to-spirv",
        title: "ConvertFuncToSPIRVPass",
        summary: "Lower func to spirv",
        options: &EMULATION,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules::with_emulation(options);
        Ok(Box::new(move |rw, root, _| Spirv::new(rw.op(root), rules).lower(rw, root, &[&LOWERINGS], |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> =
    Lowerings { patterns: &[lowering!(Func, function), lowering!(Return, exit), lowering!(Call, call)], entries: None };

const SEVERAL_RESULTS: &str = "a function of SPIR-V has at most one result";

fn function(cx: &mut ToSpirv, old: Func) -> Option<()> {
    let (inputs, outputs) = old.function_type.signature()?;
    if outputs.len() > 1 {
        return cx.refuse(SEVERAL_RESULTS);
    }
    let mut convert = |types: &[Type]| types.iter().map(|&ty| cx.convert(ty)).collect::<Option<Vec<_>>>();
    let ty = Type::function(convert(inputs)?, convert(outputs)?);
    let new = (spirv::Func::new().with_attrs(cx.op(old.id).attrs().iter().copied()))
        .function_type(ty)
        .function_control(no_control())
        .body(old.body);
    cx.build(new);
    if let Some(entry) = cx.entry(old.body) {
        cx.convert_arguments(entry)?;
    }
    cx.erase(old.id)
}

fn exit(cx: &mut ToSpirv, op: Return) -> Option<()> {
    let instruction = match op.operands[..] {
        [] => Instruction::Return,
        [value] => cx.usable_type(value).map(|_| Instruction::ReturnValue)?,
        _ => return cx.refuse(SEVERAL_RESULTS),
    };
    let operands = cx.operands(&op.operands);
    cx.replace_with(op.id, instruction.with(&[], &operands))
}

fn call(cx: &mut ToSpirv, op: Call) -> Option<()> {
    if op.results.len() > 1 {
        return cx.refuse(SEVERAL_RESULTS);
    }
    op.operands.iter().chain(&op.results).try_for_each(|&value| cx.usable_type(value).map(drop))?;
    let new = FunctionCall::new().arguments(cx.operands(&op.operands)).with_types(cx.types_for(&op.results)?);
    cx.replace_with(op.id, new.with_attrs(cx.op(op.id).attrs().to_vec()))
}

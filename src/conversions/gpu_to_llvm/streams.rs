//! Tokens, as streams and events. One that a function is given is taken to be an event.

use super::{call, create};
use crate::conversions::llvm_target::ToLlvm;
use crate::dialects::gpu::ops::{MaybeAsync, Wait};
use crate::dialects::llvm::ops as llvm;
use crate::ir::typed::Values;
use crate::ir::{Op, Value, ValueDef};

const CREATE_STREAM: &str = "mgpuStreamCreate";

pub fn new_stream(cx: &mut ToLlvm, user: Op) -> Option<Value> {
    create(cx, user, CREATE_STREAM, &[])
}

/// The stream for an op that gives a token and depends on one.
pub fn stream_of(cx: &mut ToLlvm, op: Op) -> Option<Value> {
    let op = MaybeAsync::of(cx.op(op))?;
    match (op.async_token, &op.async_dependencies[..]) {
        (Some(_), &[only]) => Some(cx.operand(only)),
        _ => None,
    }
}

pub fn wait(cx: &mut ToLlvm, op: Wait) -> Option<()> {
    if op.async_token.is_some() {
        return join(cx, op);
    }
    for token in cx.operands(&op.async_dependencies) {
        let steps = match is_stream(cx, token) {
            true => ["mgpuStreamSynchronize", "mgpuStreamDestroy"],
            false => ["mgpuEventSynchronize", "mgpuEventDestroy"],
        };
        steps.into_iter().try_for_each(|name| call(cx, op.id, name, &[token]))?;
    }
    cx.erase(op.id)
}

/// A new stream waits for an event on each of the others.
fn join(cx: &mut ToLlvm, op: Wait) -> Option<()> {
    let events: Values =
        op.async_dependencies.iter().map(|&token| event_for(cx, op.id, token)).collect::<Option<_>>()?;
    let stream = new_stream(cx, op.id)?;
    events.iter().try_for_each(|&event| call(cx, op.id, "mgpuStreamWaitEvent", &[stream, event]))?;
    events.iter().try_for_each(|&event| call(cx, op.id, "mgpuEventDestroy", &[event]))?;
    cx.replace(op.id, &[stream])
}

/// It is recorded where the token arises, unless that is another block: the wait destroys it, and may run more often.
fn event_for(cx: &mut ToLlvm, wait: Op, old: Value) -> Option<Value> {
    let (token, cursor) = (cx.operand(old), cx.cursor());
    if !is_stream(cx, token) {
        return Some(token);
    }
    if let Some(source) = cx.defining_op(old).filter(|source| source.block() == Some(cursor.block)).map(|it| it.id()) {
        cx.after(source).located(cursor.location);
    }
    let event = create(cx, wait, "mgpuEventCreate", &[])?;
    call(cx, wait, "mgpuEventRecord", &[event, token])?;
    cx.at(cursor);
    Some(event)
}

fn is_stream(cx: &ToLlvm, token: Value) -> bool {
    match cx.def(token) {
        ValueDef::Argument(block, _) => cx.branches_to(block).next().is_some(),
        _ => llvm::Call::defining(cx, token).and_then(|call| call.callee).is_some_and(|name| name == CREATE_STREAM),
    }
}

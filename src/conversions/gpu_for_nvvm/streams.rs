//! `gpu-join-streams`, since `gpu-to-llvm` takes only ops that run on one stream.

use crate::dialects::gpu::ops::{Alloc, LaunchFunc, MaybeAsync, Token, Wait};
use crate::dialects::gpu::tokens::add_token;
use crate::ir::Value;
use crate::ir::typed::Values;
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-join-streams",
        title: "GpuJoinStreamsPass",
        summary: "Give each of the host's gpu ops one stream, as gpu-to-llvm needs",
        self_contained: true,
        divisible: |_| true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, root, _| {
            let ops = rw.op(root).descendants().filter(|&op| MaybeAsync::is(op));
            for op in Vec::from_iter(ops.map(|op| op.id())) {
                MaybeAsync::of(rw.op(op)).and_then(|view| give_one_stream(rw.before(op), view));
            }
            Ok(())
        }))
    },
};

/// Joins several dependencies into one. An op that blocks the host becomes asynchronous, with a wait after it.
pub fn give_one_stream(rw: &mut Rewriter, op: MaybeAsync) -> Option<()> {
    let (old, count) = (rw.op(op.id), op.async_dependencies.len());
    let needs_none = LaunchFunc::is(old) || Alloc::of(old).is_some_and(|alloc| alloc.host_shared);
    if Wait::is(old) || needs_none && count == 0 || op.async_token.is_some() && count == 1 {
        return None;
    }
    let (changes, stream) = (MaybeAsync::changes(old), join(rw, op.async_dependencies));
    if needs_none && op.async_token.is_none() {
        rw.build(Wait::new().async_dependencies([stream]));
        rw.update(op.id, changes.async_dependencies([]));
        return Some(());
    }
    rw.update(op.id, changes.async_dependencies([stream]));
    if op.async_token.is_none() {
        let token = add_token(rw, op.id)?;
        let new = rw.defining_op(token)?.id();
        rw.after(new).build(Wait::new().async_dependencies([token]));
    }
    Some(())
}

fn join(rw: &mut Rewriter, tokens: Values) -> Value {
    rw.value(Wait::new().async_dependencies(tokens).typed(Token {}.make()))
}

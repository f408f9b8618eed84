//! `gpu-async-region`: makes the host's GPU ops asynchronous, each waiting for the one before it.
//!
//! Invariant: the host waits for them before each other op that has effects, and before a block ends.

use crate::data::deeper;
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::{Launch, MaybeAsync, Token, Wait};
use crate::dialects::gpu::tokens::add_token;
use crate::ir::{Block, Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::{Effects, Rewriter};
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-async-region",
        title: "GpuAsyncRegionPass",
        summary: "Make GPU ops asynchronous, and wait only where the host must",
        anchor: Some("func.func"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, root, _| chain_inside(rw, root).map(drop))),
};

/// Gives the effects of the op, with those of all that it holds.
fn chain_inside(rw: &mut Rewriter, op: Op) -> Result<Effects, Diagnostic> {
    if Launch::is(rw.op(op)) {
        return Err(rw.op(op).error("replace with gpu.launch_func first, which gpu-kernel-outlining does"));
    }
    let blocks: Vec<Block> = rw.op(op).regions().iter().flat_map(|&region| rw.linked_blocks(region)).collect();
    let mut inner = Effects::default();
    for block in blocks {
        inner = inner.and(deeper(|| chain_block(rw, block))?);
    }
    Ok(Effects::of(rw.op(op), inner))
}

fn chain_block(rw: &mut Rewriter, block: Block) -> Result<Effects, Diagnostic> {
    let (mut pending, mut all) = (None, Effects::default());
    for op in rw.op_ids(block) {
        let effects = chain_inside(rw, op)?;
        all = all.and(effects);
        if Wait::is(rw.op(op)) {
            pending = add_dependency(rw, op, pending);
        } else if MaybeAsync::is(rw.op(op)) {
            let token = pending.unwrap_or_else(|| rw.before(op).value(Wait::new().typed(Token {}.make())));
            pending = add_dependency(rw, op, Some(token)).or_else(|| add_token(rw, op));
        } else if let Some(token) = pending.take_if(|_| !effects.are_none() || rw.op(op).has_trait(Traits::TERMINATOR))
        {
            let wait = rw.before(op).build(Wait::new().async_dependencies([token]));
            all = all.and(Effects::own(rw.op(wait)));
        }
    }
    // Only a block without a terminator gets here with a token.
    if let Some(token) = pending {
        rw.at_end(block).build(Wait::new().async_dependencies([token]));
    }
    Ok(all)
}

/// Gives the op's own token, if it has one.
fn add_dependency(rw: &mut Rewriter, op: Op, token: Option<Value>) -> Option<Value> {
    let MaybeAsync { mut async_dependencies, async_token, .. } = MaybeAsync::of(rw.op(op))?;
    if let Some(token) = token.filter(|token| !async_dependencies.contains(token)) {
        async_dependencies.insert(0, token);
        rw.update(op, MaybeAsync::changes(rw.op(op)).async_dependencies(async_dependencies));
    }
    async_token
}

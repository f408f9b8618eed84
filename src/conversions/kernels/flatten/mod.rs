//! `gpu-flatten-memrefs`: makes each access name its buffer, and one position in that. SPIR-V has no views, and a
//! shader cannot choose between pointers.
//!
//! A memref that passes through a loop, a branch or a `select` becomes a vector of numbers, the first of which names
//! its buffer. An access through it tests for each buffer that this may be.
//!
//! Invariant: afterwards each memref is an argument, or is made at the start of its function, and only loads, stores
//! and atomic updates use it.

mod accesses;
pub mod buffers;
pub mod places;

use rustc_hash::FxHashMap;

use self::buffers::Buffers;
use self::places::Place;
use super::{ON_MODULE, functions};
use crate::diagnostic::Diagnostic;
use crate::dialects::memref::ops::AllocaScope;
use crate::ir::{Op, OpRef, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-flatten-memrefs",
        title: "GpuFlattenMemRefsPass",
        summary: "Rewrite each access in a gpu.module as one to a buffer of one dimension",
        ..ON_MODULE
    },
    make: |_| {
        Ok(Box::new(|rw, module, _| functions(rw.op(module)).into_iter().try_for_each(|function| run(rw, function))))
    },
};

struct Flattener {
    function: Op,
    buffers: Buffers,
    /// `None` while it is being found.
    places: FxHashMap<Value, Option<Place>>,
}

fn run(rw: &mut Rewriter, function: Op) -> Result<(), Diagnostic> {
    inline_scopes(rw, function);
    let is_about_memory = |op: &OpRef| op.operand_types().chain(op.result_types()).any(|ty| ty.is_memref());
    let ops: Vec<Op> = rw.op(function).descendants().filter(is_about_memory).map(OpRef::id).collect();
    let memrefs = memrefs_in(rw.op(function));
    let Some(buffers) = Buffers::new(rw, function) else { return Ok(()) };
    let mut flattener = Flattener { function, buffers, places: FxHashMap::default() };
    memrefs.into_iter().try_for_each(|memref| flattener.place(rw, memref).map(drop))?;

    // All buffers must have their numbers before an access tests for them.
    let (passing, others): (Vec<Op>, Vec<Op>) = ops.into_iter().partition(|&op| passes_on(rw.op(op)));
    passing.into_iter().try_for_each(|op| flattener.pack_operands(rw, op))?;
    others.iter().try_for_each(|&op| flattener.rewrite(rw.before(op), op))?;
    rw.erase_all(&others);
    Ok(())
}

/// All memory of a function lasts as long as that does.
fn inline_scopes(rw: &mut Rewriter, function: Op) {
    let scopes: Vec<AllocaScope> = rw.op(function).descendants().filter_map(AllocaScope::of).collect();
    for scope in scopes.into_iter().rev() {
        let Some((body, exit)) = rw.entry(scope.body).and_then(|body| Some((body, rw.last_op(body)?.id()))) else {
            continue;
        };
        rw.before(scope.id).inline_block(body, &[]);
        let results = rw.op(exit).operands().to_vec();
        rw.erase(exit);
        rw.replace(scope.id, &results);
    }
}

/// Those that are used, and those whose types must change.
fn memrefs_in(function: OpRef) -> Vec<Value> {
    let ir = function.ir;
    let defined = function.walk().flat_map(|op| {
        let blocks = op.regions().iter().flat_map(|&region| ir.linked_blocks(region));
        op.results().iter().chain(blocks.flat_map(|block| ir.arguments(block)))
    });
    let is_idle = |value: Value| {
        !ir.is_used(value) && ir.defining_block(value) == function.body() && ir.defining_op(value).is_none()
    };
    defined.copied().filter(|&value| ir.ty(value).is_memref() && !is_idle(value)).collect()
}

/// Whether it only hands its memrefs to a block or a result.
fn passes_on(op: OpRef) -> bool {
    op.def().dialect == "scf" || !op.successors().is_empty()
}

//! `gpu-map-parallel-loops`: assigns the dimensions of the outermost `scf.parallel` to blocks, and those of the loops
//! directly in it to threads. All others run in sequence.

use crate::data::{AffineExpr, AffineMap, Attr};
use crate::dialects::gpu::ops::{LoopDimMap, Processor};
use crate::dialects::scf::ops::{MAPPING, Parallel};
use crate::dialects::scf::outermost_parallel_loops;
use crate::ir::{Op, OpRef};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-map-parallel-loops",
        title: "GpuMapParallelLoopsPass",
        summary: "Assign the dimensions of scf.parallel loops to blocks and threads",
        anchor: Some("func.func"),
        options: &[PassOption {
            name: "mapping-policy",
            kind: OptionKind::Text,
            default: "outermost-first",
            summary: "Which of a loop's first three dimensions is x: outermost-first or innermost-first",
        }],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let is_reversed = match options.text("mapping-policy").trim().to_ascii_lowercase().as_str() {
            "outermost-first" => false,
            "innermost-first" => true,
            other => return Err(format!("Invalid mapping policy '{other}': use outermost-first or innermost-first")),
        };
        Ok(Box::new(move |rw, root, _| {
            run(rw, root, is_reversed);
            Ok(())
        }))
    },
};

fn run(rw: &mut Rewriter, root: Op, is_reversed: bool) {
    let mut pending: Vec<(Op, usize)> = outermost_parallel_loops(rw.op(root)).into_iter().map(|op| (op, 0)).collect();
    while let Some((id, depth)) = pending.pop() {
        let op = rw.op(id);
        let Some(parallel) = Parallel::of(op).filter(|_| MAPPING.of(op).flatten().is_none()) else { continue };
        pending.extend(op.children().filter(|&child| Parallel::is(child)).map(OpRef::id).map(|it| (it, depth + 1)));
        rw.set(id, MAPPING, Some(mapping(parallel.step.len(), depth, is_reversed)));
    }
}

fn mapping(dimensions: usize, depth: usize, is_reversed: bool) -> Attr {
    let mut processors: Vec<Processor> =
        Processor::HARDWARE.into_iter().skip(3 * depth).take(dimensions.min(3)).collect();
    if is_reversed {
        processors.reverse();
    }
    processors.resize(dimensions, Processor::Sequential);
    let identity = AffineMap { dims: 1, symbols: 0, results: vec![AffineExpr::dim(0)] }.interned();
    Attr::array(processors.into_iter().map(|processor| LoopDimMap { processor, map: identity, bound: identity }.make()))
}

//! `gpu-launch-sink-views`: a launch captures the buffer behind a view, where the size of that is static, and makes the
//! view itself. So its arguments have known sizes, and do not overlap.

use std::iter::successors;

use crate::dialects::gpu::ops::Launch;
use crate::dialects::memref::Layout;
use crate::dialects::memref::ops::{Cast, CollapseShape, ExpandShape, Subview, Transpose};
use crate::ir::{Ir, Op, OpRef, Region, Value, ValueMap};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-launch-sink-views",
        title: "GpuLaunchSinkViewsPass",
        summary: "Repeat the views of static buffers inside each gpu.launch",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, root, _| {
            let launches: Vec<Launch> = rw.op(root).descendants().filter_map(Launch::of).collect();
            launches.iter().for_each(|launch| sink_into(rw, launch.body));
            Ok(())
        }))
    },
};

fn sink_into(rw: &mut Rewriter, body: Region) {
    let Some(entry) = rw.entry(body) else { return };
    let mut clones = ValueMap::default();
    rw.at_start(entry);
    for capture in rw.captures(body) {
        for view in views_to_sink(rw, capture).into_iter().rev() {
            if !clones.contains_key(&rw.op(view).results()[0]) {
                rw.clone_here(view, &mut clones);
            }
        }
    }
    rw.replace_uses_in(body, &clones);
}

/// The ops from a memref back to the furthest source whose size is static.
fn views_to_sink(ir: &Ir, memref: Value) -> Vec<Op> {
    // In a graph, a view may be its own source.
    let view_for = |value| ir.defining_op(value).filter(|&op| is_view(op) && op.surely_follows(op.operands()[0]));
    let views: Vec<OpRef> = successors(view_for(memref), |view| view_for(view.operands()[0])).collect();
    let has_static_source = |view: &OpRef| Layout::extent(ir.ty(view.operands()[0])).is_some();
    let count = views.iter().rposition(has_static_source).map_or(0, |last| last + 1);
    views[..count].iter().map(|view| view.id()).collect()
}

/// Whether it is a view that stays within its source.
fn is_view(op: OpRef) -> bool {
    [Subview::is, ExpandShape::is, CollapseShape::is, Transpose::is, Cast::is].iter().any(|is| is(op))
}

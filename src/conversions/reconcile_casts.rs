//! `reconcile-unrealized-casts`: removes the casts that lowerings have left between their types, where they cancel out.

use crate::dialects::builtin::ops::UnrealizedConversionCast;
use crate::ir::{Op, OpRef};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::reconcile_casts;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "reconcile-unrealized-casts",
        title: "ReconcileUnrealizedCastsPass",
        summary: "Remove unrealized conversion casts that cancel out or have no use",
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, root, _| {
            let casts = rw.op(root).descendants().filter(|&op| UnrealizedConversionCast::is(op));
            let casts: Vec<Op> = casts.map(OpRef::id).collect();
            reconcile_casts(rw, &casts);
            Ok(())
        }))
    },
};

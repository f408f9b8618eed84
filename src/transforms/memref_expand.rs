//! `memref-expand`: rewrites each `memref.reshape` to a known rank as a `memref.reinterpret_cast`.

use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops::{self as arith, IndexCast, MulI};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::ops::{Load, ReinterpretCast, Reshape};
use crate::dialects::memref::slice::Slice;
use crate::dialects::scf::SWAP_NEGATED;
use crate::ir::typed::Values;
use crate::ir::{OpRef, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::{Legalizer, Lowered, Rewriter};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "memref-expand",
        title: "ExpandOpsPass",
        summary: "Rewrite memref.reshape as memref.reinterpret_cast where the rank is known",
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, op, _| {
            let legalizer = Legalizer {
                is_legal: &|op: OpRef| matches!(op.def().dialect, "arith" | "memref") && !Reshape::is(op),
                lower: &|rw, op| Ok(Reshape::of(rw.op(op)).and_then(|reshape| expand(rw, &reshape))),
                folding_patterns: &[SWAP_NEGATED],
                replaces_at_once: false,
            };
            legalizer.run(rw, op)
        }))
    },
};

fn expand(rw: &mut Rewriter, op: &Reshape) -> Option<Lowered> {
    let ty = rw.ty(op.result);
    let (mut sizes, mut strides, mut stride) = (Vec::new(), Vec::new(), Mixed::Static(1));
    for (at, &extent) in ty.shape()?.iter().enumerate().rev() {
        let size = if extent == DYNAMIC { load_size(rw, op.shape, at) } else { arith::index(rw, extent) };
        sizes.push(if extent == DYNAMIC { Mixed::Dynamic(size) } else { Mixed::Static(extent) });
        strides.push(stride);
        if at > 0 {
            let product = stride
                .extent()
                .checked_mul(extent)
                .filter(|&it| it >= 0 && stride.extent() != DYNAMIC && extent != DYNAMIC);
            stride = product.map(Mixed::Static).unwrap_or_else(|| {
                let inner = stride.value(rw);
                Mixed::Dynamic(rw.value(MulI::new().lhs(inner).rhs(size)))
            });
        }
    }
    sizes.reverse();
    strides.reverse();
    let slice = Slice { offsets: vec![Mixed::Static(0)], sizes, strides };
    Some(Values::from([rw.value(ReinterpretCast::new().source(op.source).slice(&slice).typed(ty))]).into())
}

fn load_size(rw: &mut Rewriter, shape: Value, at: usize) -> Value {
    let position = arith::index(rw, at as i64);
    let size = rw.value(Load::new().memref(shape).indices([position]));
    if rw.ty(size).is_index() { size } else { rw.value(IndexCast::new().input(size).typed(Type::index())) }
}

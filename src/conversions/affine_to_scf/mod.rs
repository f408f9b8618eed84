//! `lower-affine`: turns `affine` ops into `arith`, `memref`, `scf` and `vector` ops.

mod accesses;
mod control;
pub(super) mod expressions;
mod indices;
mod reductions;

use self::expressions::{Extreme, extreme, values};
use crate::diagnostic::Diagnostic;
use crate::dialects::affine::ops::{Apply, Delinearize, For, If, Linearize, Min, MinOrMax, Parallel};
use crate::ir::Op;
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::{Legalizer, Lowered, Rewriter};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "lower-affine",
        title: "LowerAffinePass",
        summary: "Lower affine ops to arith, memref, scf and vector ops",
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, op, _| {
            let legalizer = Legalizer {
                is_legal: &|op| matches!(op.def().dialect, "arith" | "memref" | "scf" | "vector"),
                lower: &lower,
                folding_patterns: &[],
                replaces_at_once: false,
            };
            legalizer.run(rw, op)
        }))
    },
};

type Result<T> = std::result::Result<T, Diagnostic>;

fn lower(rw: &mut Rewriter, id: Op) -> Result<Option<Lowered>> {
    let op = rw.op(id);
    let results = if op.def().dialect != "affine" {
        None
    } else if let Some(it) = Apply::of(op) {
        Some(values(rw, it.map, &it.operands)?)
    } else if let Some(it) = MinOrMax::of(op) {
        let side = if Min::is(op) { Extreme::Least } else { Extreme::Greatest };
        Some([extreme(rw, side, it.map, &it.operands)?].into())
    } else if let Some(it) = For::of(op) {
        Some(control::lower_for(rw, &it)?)
    } else if let Some(it) = If::of(op) {
        control::lower_if(rw, &it)?
    } else if let Some(it) = Parallel::of(op) {
        control::lower_parallel(rw, &it)?
    } else if let Some(it) = Delinearize::of(op) {
        Some(indices::lower_delinearize(rw, &it))
    } else if let Some(it) = Linearize::of(op) {
        Some([indices::lower_linearize(rw, &it)].into())
    } else {
        accesses::lower(rw, id)?
    };
    Ok(results.map(Lowered::from))
}

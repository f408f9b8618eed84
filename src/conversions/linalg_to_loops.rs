//! `convert-linalg-to-loops` and `convert-linalg-to-parallel-loops`: writes out the nest that a structured op on memrefs
//! stands for, with loads before its body and stores after it.

use super::folding::folding_driver;
use crate::data::{AffineExpr, AffineKind, AffineMap, DYNAMIC};
use crate::dialects::affine::applied::Applied;
use crate::dialects::affine::{SIMPLIFY_APPLY, ops::Apply};
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::linalg::Structured;
use crate::dialects::linalg::ops::{Index, Yield};
use crate::dialects::memref::ops::{Dim, Load, Store};
use crate::dialects::scf::emit::{enter_for, enter_parallel};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass, Transform};
use crate::rewrite::hooks::{Pattern, pattern};
use crate::rewrite::{Greedy, Rewriter};
use crate::sorting::Sorting;

pub static SEQUENTIAL: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-linalg-to-loops",
        title: "ConvertLinalgToLoopsPass",
        summary: "Lower linalg ops on memrefs to scf.for loops",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(transform(&[pattern!("LinalgToLoops", |rw, op| lower(rw, op, false)), SIMPLIFY_APPLY])),
};

pub static PARALLEL: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-linalg-to-parallel-loops",
        title: "ConvertLinalgToParallelLoopsPass",
        summary: "Lower linalg ops on memrefs to scf.parallel loops, and their reductions to scf.for",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(transform(&[pattern!("LinalgToParallelLoops", |rw, op| lower(rw, op, true)), SIMPLIFY_APPLY])),
};

/// The patterns of tables that run alongside.
const CLEAN_UPS: &[&str] = &["DimOfMemRefReshape", "DimOfCastOp", "DimOfDestStyleOp", "DimOfReshapeOp"];

fn transform(patterns: &'static [Pattern]) -> Box<Transform> {
    let greedy = Greedy { patterns, ..folding_driver(CLEAN_UPS) };
    Box::new(move |rw, op, _| {
        greedy.run(rw, op);
        Ok(())
    })
}

/// The lower bound, the upper bound and the step of a loop.
type Range = [Value; 3];

fn lower(rw: &mut Rewriter, op: Structured, keeps_parallel: bool) -> Option<()> {
    let body = rw.entry(op.body).filter(|_| op.is_on_memrefs(rw))?;
    let exit = Yield::of(rw.last_op(body)?)?.id;
    let ranges = ranges(rw, &op)?;
    let counters = enter_loops(rw, &ranges, |at| keeps_parallel && op.is_parallel[at]);
    let place = rw.cursor().before.unwrap_or(op.id);
    let arguments = Values::from(rw.arguments(body));
    for ((&operand, map), argument) in op.operands.iter().zip(&op.maps).zip(arguments) {
        if rw.is_used(argument) {
            let element = if rw.ty(operand).is_memref() {
                let indices = indices(rw, place, map, &counters);
                rw.value(Load::new().memref(operand).indices(indices))
            } else {
                operand
            };
            rw.replace_all_uses(argument, element);
        }
    }
    let places: Vec<Values> = op.maps[op.input_count..].iter().map(|map| indices(rw, place, map, &counters)).collect();
    for inner in rw.op_ids(body).into_iter().filter(|&inner| inner != exit) {
        match Index::of(rw.op(inner)) {
            Some(index) => rw.replace(inner, &[counters[index.dim as usize]]),
            None => rw.move_here(inner),
        }
    }
    for ((value, &output), indices) in Values::from(rw.op(exit).operands()).into_iter().zip(op.outputs()).zip(places) {
        rw.build(Store::new().value(value).memref(output).indices(indices));
    }
    rw.erase(op.id);
    Some(())
}

fn ranges(rw: &mut Rewriter, op: &Structured) -> Option<Vec<Range>> {
    // Sizes are asked for in the order of the operands, and then used in that of the loops.
    let mut bounds: Vec<_> = op.bounds()?.into_iter().zip(0..).collect();
    bounds.order();
    let mut sizes = vec![Mixed::Static(0); bounds.len()];
    for ((operand, dimension), counter) in bounds {
        sizes[counter] = size_of(rw, op.operands[operand], dimension);
    }
    Some(sizes.into_iter().map(|size| [Mixed::Static(0), size, Mixed::Static(1)].map(|it| it.value(rw))).collect())
}

fn size_of(rw: &mut Rewriter, memref: Value, dimension: usize) -> Mixed {
    match rw.ty(memref).shape().unwrap_or_default()[dimension] {
        DYNAMIC => {
            let index = arith::index(rw, dimension as i64);
            Mixed::Dynamic(rw.folded(Dim::new().source(memref).index(index)))
        }
        size => Mixed::Static(size),
    }
}

/// Builds the loops, one `scf.parallel` for each run of parallel ones, and leaves the cursor in the innermost.
fn enter_loops(rw: &mut Rewriter, ranges: &[Range], is_parallel: impl Fn(usize) -> bool) -> Values {
    let mut counters = Values::default();
    while counters.len() < ranges.len() {
        let first = counters.len();
        let run = (first..ranges.len()).take_while(|&at| is_parallel(at)).count();
        if run == 0 {
            counters.push(enter_for(rw, ranges[first]));
        } else {
            let parts =
                [0, 1, 2].map(|part| ranges[first..][..run].iter().map(|range| range[part]).collect::<Values>());
            counters.extend(enter_parallel(rw, [&parts[0], &parts[1], &parts[2]]));
        }
    }
    counters
}

/// `place` is an op in the innermost loop.
fn indices(rw: &mut Rewriter, place: Op, map: &AffineMap, counters: &[Value]) -> Values {
    let index = |&result: &AffineExpr| {
        if let AffineKind::Dim(at) = result.kind() {
            return counters[at as usize];
        }
        let mut applied = Applied::new(&map.with_results([result]), counters);
        applied.canonicalize(rw.op(place));
        rw.value(Apply::new().map(applied.map.interned()).operands(applied.operands))
    };
    map.results.iter().map(index).collect()
}

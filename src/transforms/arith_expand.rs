//! `arith-expand`: rewrites the `arith` ops that LLVM has no instruction for, by the `expand` entries of the tables.

use crate::data::FloatKind::{self, BF16, F4E2M1FN, F8E8M0FNU, F32};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{ExtF, FlushDenormals, TruncF};
use crate::dialects::memref::FOLD_METADATA;
use crate::dialects::scf::SWAP_NEGATED;
use crate::ir::{Op, OpRef};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::{Legalizer, Lowered, Rewriter, expansion};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "arith-expand",
        title: "ArithExpandOpsPass",
        summary: "Rewrite rounding divisions, minima, maxima and scaling casts as simpler arith ops",
        options: &[
            include("include-bf16", "Also casts between bf16 and f32"),
            include("include-f4e2m1", "Also casts from and to f4E2M1FN"),
            include("include-f8e8m0", "Also casts from and to f8E8M0FNU"),
            include("include-flush-denormals", "Also arith.flush_denormals"),
        ],
        self_contained: true,
        divisible: |_| true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let [bf16, f4e2m1, f8e8m0] = ["include-bf16", "include-f4e2m1", "include-f8e8m0"].map(|it| options.flag(it));
        let included = Included { bf16, f4e2m1, f8e8m0, flush_denormals: options.flag("include-flush-denormals") };
        Ok(Box::new(move |rw, op, _| {
            let folding_patterns = &[FOLD_METADATA, SWAP_NEGATED];
            Legalizer {
                is_legal: &|op| is_legal(op, included),
                lower: &expand,
                folding_patterns,
                replaces_at_once: false,
            }
            .run(rw, op)
        }))
    },
};

const fn include(name: &'static str, summary: &'static str) -> PassOption {
    PassOption { name, kind: OptionKind::Bool, default: "false", summary }
}

/// What is expanded only on request: the casts of three floats, and one op.
#[derive(Clone, Copy)]
struct Included {
    bf16: bool,
    f4e2m1: bool,
    f8e8m0: bool,
    flush_denormals: bool,
}

fn is_legal(op: OpRef, included: Included) -> bool {
    match narrow_and_wide(op) {
        Some((BF16, F32)) => !included.bf16,
        Some((F4E2M1FN, _)) => !included.f4e2m1,
        Some((F8E8M0FNU, _)) => !included.f8e8m0,
        Some(_) => true,
        None if FlushDenormals::is(op) => !included.flush_denormals,
        None => matches!(op.def().dialect, "arith" | "vector") && op.def().expansions().next().is_none(),
    }
}

/// The two types of a cast between floats.
fn narrow_and_wide(op: OpRef) -> Option<(FloatKind, FloatKind)> {
    let (narrow, wide) =
        ExtF::of(op).map(|it| (it.input, it.result)).or_else(|| TruncF::of(op).map(|it| (it.result, it.input)))?;
    op.ir.ty(narrow).scalar().float_kind().zip(op.ir.ty(wide).scalar().float_kind())
}

fn expand(rw: &mut Rewriter, op: Op) -> Result<Option<Lowered>, Diagnostic> {
    let last_old = rw.op(op).previous().map(OpRef::id);
    match expansion(rw, op) {
        Some(results) => Ok(Some(Lowered { results, unfinished: rw.ops_between(last_old, op) })),
        None if rw.op(op).def().expansions().any(|rule| rule.table.is_built_in()) => Err(refusal(rw.op(op))),
        None => Ok(None),
    }
}

fn refusal(op: OpRef) -> Diagnostic {
    let cause = if op.result_types().any(|ty| ty.is_shaped() && ty.element_count().is_none()) {
        "no constant has a dynamic shape"
    } else if TruncF::of(op).is_some_and(|it| it.roundingmode.is_some()) {
        "it has a rounding mode"
    } else if TruncF::is(op) {
        "it would round twice; truncate to f32 first"
    } else {
        "its scale must be f8E8M0FNU or have at least 16 bits"
    };
    op.illegal(cause)
}

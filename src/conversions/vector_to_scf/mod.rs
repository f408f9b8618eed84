//! `convert-vector-to-scf`: transfers of several dimensions, or with a stride, become loops or rows of simpler ones, and
//! `vector.print` of a vector becomes loops that print its elements.

mod buffered;
mod elements;
mod permutations;
mod print;
mod rows;
mod scalable;
mod unrolled;

use rustc_hash::FxHashSet;

use super::folding::folding_driver;
use crate::dialects::vector::access::Transfer;
use crate::dialects::vector::ops::{Print, TransferRead, TransferWrite};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::shape::dims;
use crate::ir::{Ir, Op};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::{Ending, Greedy, Rewriter};

/// Each dimension nests regions more deeply, and takes a round of the driver.
const HIGHEST_RANK: usize = 32;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-vector-to-scf",
        title: "ConvertVectorToSCF",
        summary: "Lower transfers of several dimensions or with strides, and prints of vectors, to loops",
        options: OPTIONS,
        self_contained: true,
        divisible: |_| true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let lowering = Lowering {
            unrolls: options.flag("full-unroll"),
            takes_scalable: options.flag("lower-scalable"),
            takes_tensors: options.flag("lower-tensors"),
            target_rank: usize::try_from(options.integer("target-rank"))
                .map_err(|_| "option 'target-rank' must not be negative")?,
        };
        let greedy = Greedy { most_iterations: HIGHEST_RANK + 10, ..folding_driver(&[]) };
        Ok(Box::new(move |rw, root, _| {
            lowering.run(rw, &greedy, root);
            Ok(())
        }))
    },
};

const OPTIONS: &[PassOption] = &[
    PassOption {
        name: "full-unroll",
        kind: OptionKind::Bool,
        default: "false",
        summary: "Repeat each row; use no loop",
    },
    PassOption {
        name: "lower-scalable",
        kind: OptionKind::Bool,
        default: "false",
        summary: "Also lower the write of a transposed scalable vector",
    },
    PassOption { name: "lower-tensors", kind: OptionKind::Bool, default: "false", summary: "Also lower on tensors" },
    PassOption {
        name: "target-rank",
        kind: OptionKind::Integer,
        default: "1",
        summary: "Rank of the transfers that stay",
    },
];

struct Lowering {
    unrolls: bool,
    takes_scalable: bool,
    takes_tensors: bool,
    target_rank: usize,
}

/// The transfers that the pass has made for one row of another. They share its buffers, or fill its result.
type Rows = FxHashSet<Op>;

impl Lowering {
    fn run(&self, rw: &mut Rewriter, greedy: &Greedy, root: Op) {
        let mut has_work = false;
        let ending = greedy.run_with(rw, root, &mut |rw, op| {
            has_work |= TransferRead::is(rw.op(op)) || TransferWrite::is(rw.op(op)) || Print::is(rw.op(op));
            self.prepare(rw, Transfer::of(rw.op(op))?)
        });
        if has_work || !matches!(ending, Ending::Converged) {
            let mut rows = Rows::default();
            greedy.run_with(rw, root, &mut |rw, op| self.lower(rw, op, &mut rows));
        }
    }

    /// Brings a transfer into the form from which rows can be taken.
    fn prepare(&self, rw: &mut Rewriter, transfer: Transfer) -> Option<()> {
        if masking(rw, transfer.id).is_some() {
            let is_lowered = self.splits(rw, &transfer) || self.target_rank == 1 && elements::applies(rw, &transfer);
            return is_lowered.then(|| transfer.take_in_mask(rw))?;
        }
        permutations::simplify(rw, &transfer)
            .or_else(|| self.splits(rw, &transfer).then(|| permutations::follow_mask(rw, &transfer))?)
    }

    fn lower(&self, rw: &mut Rewriter, op: Op, rows: &mut Rows) -> Option<()> {
        if let Some(print) = Print::of(rw.op(op)) {
            return print::lower(rw, print);
        }
        let transfer = Transfer::of(rw.op(op)).filter(|_| masking(rw, op).is_none())?;
        match self.splits(rw, &transfer) {
            true if self.unrolls => unrolled::lower(rw, transfer, rows),
            true => buffered::lower(rw, transfer, rows),
            false if self.target_rank == 1 && elements::applies(rw, &transfer) => elements::lower(rw, transfer),
            false if self.takes_scalable && self.takes_base(rw, &transfer) => scalable::lower(rw, transfer),
            false => None,
        }
    }

    /// Whether a transfer is to be split into its rows.
    fn splits(&self, ir: &Ir, transfer: &Transfer) -> bool {
        let dims = dims(transfer.vector);
        (self.target_rank + 1..=HIGHEST_RANK).contains(&dims.len())
            && !dims[0].scalable
            && self.takes_base(ir, transfer)
    }

    fn takes_base(&self, ir: &Ir, transfer: &Transfer) -> bool {
        (self.takes_tensors || ir.ty(transfer.base).is_memref()) && transfer.moves_elements(ir)
    }
}

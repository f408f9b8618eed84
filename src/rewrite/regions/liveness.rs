//! Erasing the ops and block arguments that nothing with an effect needs, also where they use each other in a cycle.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::typed::Values;
use crate::ir::{Block, Ir, Listing, Op, OpRef, OpSet, Region, Value, ValueDef};
use crate::rewrite::effects::Effects;
use crate::rewrite::rewriter::Rewriter;
use crate::schema::Traits;

/// A longer search for an effect, repeated at each level of a deep nest, would be quadratic.
const MOST_OPS_SEARCHED: usize = 256;

/// `listing` is in post-order. Returns whether any op was dead. As in LLVM, arguments alone are no reason for another
/// round.
pub fn erase_dead(rw: &mut Rewriter, scope: Region, listing: &Listing) -> bool {
    let (ir, Listing { ops, branching }): (&Ir, _) = (rw, listing);
    let later_blocks = branching.iter().flat_map(|&region| ir.linked_blocks(region).skip(1));
    let mut blocks: Vec<Block> =
        later_blocks.filter(|&block| !ir.arguments(block).is_empty() && ir.first_op(block).is_some()).collect();
    // Whatever is dead ends in an op without uses, or in a cycle. Mostly there is neither, which is quick to see.
    let is_graph_of_values = is_graph(ir, scope)
        && ops.iter().any(|&op| !ir.op(op).results().is_empty() && ir.region_round(op) == Some(scope));
    if blocks.is_empty() && !is_graph_of_values && !ops.iter().any(|&op| is_suspect(ir.op(op))) {
        return false;
    }
    let (undecided, arguments, pending) = Default::default();
    let mut liveness = Liveness { ir, undecided, arguments, pending };
    liveness.start(ops);
    liveness.spread();
    let Liveness { undecided: dead, arguments: live, .. } = liveness;

    blocks.retain(|&block| rw.arguments(block).iter().any(|each| !live.contains(each)));
    let kept = |rw: &Rewriter, block| rw.arguments(block).iter().map(|each| live.contains(each)).collect::<Vec<bool>>();
    let branches: FxHashSet<Op> =
        blocks.iter().flat_map(|&block| rw.branches_to(block)).map(|branch| branch.op).collect();
    for &op in ops.iter().filter(|op| !branches.is_empty() && branches.contains(op)) {
        let passed = rw.op(op).branches().map(|(block, passed)| {
            let passed = passed.unwrap_or_default().iter().zip(kept(rw, block));
            passed.filter(|(_, is_kept)| *is_kept).map(|(&value, _)| value).collect::<Values>()
        });
        rw.set_branch_operands(op, &passed.collect::<Vec<_>>());
    }
    let ops: Vec<Op> = ops.iter().copied().filter(|&op| dead.contains(op)).collect();
    rw.erase_all(&ops);
    for &block in &blocks {
        let is_kept = kept(rw, block);
        rw.erase_arguments(block, |index| !is_kept[index]);
    }
    !ops.is_empty()
}

/// Whether an op is unused and has no effect, or holds ops that may use each other in a cycle.
#[inline]
fn is_suspect(op: OpRef) -> bool {
    let has_effect = || op.has_trait(Traits::RECURSIVE) && Effects::witness_within(op, MOST_OPS_SEARCHED).is_some();
    let defines_values =
        |region| op.ir.linked_blocks(region).any(|block| op.ir.ops(block).any(|op| !op.results().is_empty()));
    op.has_regions() && op.regions().iter().any(|&region| is_graph(op.ir, region) && defines_values(region))
        || !op.is_used() && Effects::own(op).allow_erasing(op) && !has_effect()
}

fn is_graph(ir: &Ir, region: Region) -> bool {
    ir.region_owner(region).is_none_or(|owner| owner.has_trait(Traits::GRAPH) || !owner.def().registered)
}

struct Liveness<'ir> {
    ir: &'ir Ir,
    /// The ops that are dead unless something live turns out to use them.
    undecided: OpSet,
    /// The live arguments of blocks.
    arguments: FxHashSet<Value>,
    pending: Vec<Value>,
}

impl Liveness<'_> {
    /// The ops that may go if they are unused become undecided. The others are live.
    fn start(&mut self, post_order: &[Op]) {
        let mut holds_lasting = OpSet::default();
        for op in post_order.iter().map(|&op| self.ir.op(op)) {
            let own = Effects::own(op);
            let lasts = own.last() || op.has_trait(Traits::RECURSIVE) && holds_lasting.contains(op.id());
            if !lasts && own.allow_erasing(op) {
                self.undecided.insert(op.id());
                continue;
            }
            self.need_operands(op);
            if lasts && let Some(parent) = op.parent_region().and_then(|region| self.ir.holder(region)) {
                holds_lasting.insert(parent);
            }
        }
    }

    /// What a live op passes to a block is live only if the argument that receives it is.
    #[inline]
    fn need_operands(&mut self, op: OpRef) {
        if op.successors().iter().all(|&block| self.ir.arguments(block).is_empty()) {
            op.operands().iter().for_each(|&operand| self.pending.push(operand));
        } else {
            self.need_operands_of_branch(op);
        }
    }

    fn need_operands_of_branch(&mut self, op: OpRef) {
        let is_understood = op.has_trait(Traits::TERMINATOR) && op.branches().all(|(_, passed)| passed.is_some());
        if !is_understood {
            self.pending.extend(op.operands());
            return self.pending.extend(op.successors().iter().flat_map(|&block| self.ir.arguments(block)));
        }
        let is_passed = |group| op.def().successors.iter().any(|successor| successor.operands == Some(group));
        self.pending
            .extend(op.groups(0).enumerate().filter(|&(group, _)| !is_passed(group)).flat_map(|(_, values)| values));
    }

    fn spread(&mut self) {
        let ir = self.ir;
        // What each branch passes to a block, listed once however many arguments that has.
        let mut incoming: FxHashMap<Block, SmallVec<[&[Value]; 2]>> = FxHashMap::default();
        let mut passed: FxHashMap<Op, SmallVec<[Option<&[Value]>; 2]>> = FxHashMap::default();
        while let Some(value) = self.pending.pop() {
            match ir.def(value) {
                ValueDef::Result(op, _) if self.undecided.remove(op) => self.need_operands(ir.op(op)),
                ValueDef::Argument(block, index)
                    if ir.previous_block(block).is_some() && self.arguments.insert(value) =>
                {
                    let lists = incoming.entry(block).or_insert_with(|| {
                        let list = |branch: crate::ir::Use| {
                            let all = passed
                                .entry(branch.op)
                                .or_insert_with(|| ir.op(branch.op).branches().map(|each| each.1).collect());
                            all.get(branch.index).copied().flatten()
                        };
                        ir.branches_to(block).filter_map(list).collect()
                    });
                    self.pending.extend(lists.iter().filter_map(|list| list.get(index)));
                }
                _ => {}
            }
        }
    }
}

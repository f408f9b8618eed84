//! `cse`: replaces an op with an equivalent one that dominates it, and erases ops that nothing uses.
//!
//! Ops are erased last, so one that only dead ops use stays, as it does in LLVM.

mod equivalence;

use rustc_hash::{FxHashMap, FxHashSet};

use super::effects::Effects;
use crate::data::{LocationKind, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Dominators, Ir, Op, OpRef, Region, Value, ValueMap};
use crate::pass::{Pass, PassContext, PassInfo};
use crate::schema::Traits;
use equivalence::{equivalent, fingerprint, signature};

pub struct Cse;

impl Pass for Cse {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "cse",
            title: "CSE",
            summary: "Merge equivalent ops",
            statistics: &[("num-cse'd", "Ops merged with an earlier one"), ("num-dce'd", "Unused ops erased")],
            self_contained: true,
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let mut merger = Merger::new(ir, op);
        merger.regions(op);
        let Merger { replacements, merged, dead, missed_uses, .. } = merger;
        if missed_uses {
            ir.op(op).regions().to_vec().into_iter().for_each(|region| ir.replace_uses(region, &replacements));
        }
        merged.iter().chain(&dead).for_each(|&op| ir.detach(op));
        context.count("num-cse'd", merged.len());
        context.count("num-dce'd", dead.len());
        if merged.is_empty() && dead.is_empty() {
            context.mark_unchanged();
        }
        Ok(())
    }
}

/// An op that later ones may be replaced with.
struct Candidate {
    op: Op,
    fingerprint: u64,
    /// The index of the previous candidate with this fingerprint.
    shadowed: Option<usize>,
    /// The run of ops without a write that it is in.
    stretch: usize,
}

struct Merger<'a> {
    ir: &'a mut Ir,
    used: FxHashSet<Value>,
    /// A stack: those of the blocks that dominate the current one.
    candidates: Vec<Candidate>,
    latest: FxHashMap<u64, usize>,
    /// Candidates below this index are outside the nearest isolated op.
    floor: usize,
    stretches: usize,
    /// The wrapping sum of the signatures of all ops so far.
    digest: u64,
    replacements: ValueMap,
    /// Whether some use was not visited after its definition: in a graph, or in a block that was skipped.
    missed_uses: bool,
    merged: Vec<Op>,
    dead: Vec<Op>,
}

impl<'a> Merger<'a> {
    fn new(ir: &'a mut Ir, root: Op) -> Self {
        let used = ir.op(root).descendants().flat_map(OpRef::operands).copied().collect();
        let (candidates, latest, replacements, merged, dead) = Default::default();
        Self {
            ir,
            used,
            candidates,
            latest,
            floor: 0,
            stretches: 0,
            digest: 0,
            replacements,
            missed_uses: false,
            merged,
            dead,
        }
    }

    /// Simplifies all that `owner` holds, and gives its effects.
    fn regions(&mut self, owner: Op) -> Effects {
        let (def, outer_floor) = (self.ir.op(owner).def(), self.floor);
        if def.has(Traits::ISOLATED) || !def.registered {
            self.floor = self.candidates.len();
        }
        self.missed_uses |= def.has(Traits::GRAPH) || !def.registered;
        let mut effects = Effects::default();
        for index in 0..self.ir.op(owner).regions().len() {
            effects = effects.and(self.region(self.ir.op(owner).regions()[index]));
        }
        self.floor = outer_floor;
        effects
    }

    fn region(&mut self, region: Region) -> Effects {
        let outer = self.candidates.len();
        let effects = match *self.ir.blocks(region) {
            [] => Effects::default(),
            [only] => self.block(only),
            _ => self.dominator_tree(region),
        };
        self.forget_from(outer);
        effects
    }

    fn dominator_tree(&mut self, region: Region) -> Effects {
        let (dominators, blocks) = (Dominators::of(self.ir, region), self.ir.blocks(region).to_vec());
        let mut children = vec![Vec::new(); blocks.len()];
        let mut effects = Effects::default();
        for (position, &block) in blocks.iter().enumerate().skip(1) {
            if let Some(parent) = dominators.parent(position) {
                children[parent].push(position);
            } else {
                self.missed_uses = true;
                let skipped = self.ir.ops(block).flat_map(OpRef::walk);
                effects = skipped.fold(effects, |sum, op| sum.and(Effects::of(op, Effects::default())));
            }
        }
        let mut pending = vec![(0, self.candidates.len())];
        while let Some((position, visible)) = pending.pop() {
            self.forget_from(visible);
            effects = effects.and(self.block(blocks[position]));
            pending.extend(children[position].iter().rev().map(|&child| (child, self.candidates.len())));
        }
        effects
    }

    fn block(&mut self, block: Block) -> Effects {
        let (mut sum, mut stretch) = (Effects::default(), self.new_stretch());
        let mut next = self.ir.first_op(block).map(OpRef::id);
        while let Some(op) = next {
            next = self.ir.op(op).next().map(OpRef::id);
            self.ir.remap_operands(op, &self.replacements);
            let digest_before = self.digest;
            let inner =
                if self.ir.op(op).regions().is_empty() { Effects::default() } else { deeper(|| self.regions(op)) };
            let effects = Effects::of(self.ir.op(op), inner);
            self.digest = self.digest.wrapping_add(signature(self.ir.op(op)));
            self.op(op, effects, stretch, self.digest.wrapping_sub(digest_before));
            if effects.may_write() {
                stretch = self.new_stretch();
            }
            sum = sum.and(effects);
        }
        sum
    }

    fn op(&mut self, id: Op, effects: Effects, stretch: usize, contents: u64) {
        let op = self.ir.op(id);
        if !op.results().iter().any(|result| self.used.contains(result)) && effects.allow_erasing(op) {
            return self.dead.push(id);
        }
        let only_reads = effects.only_read() && !op.has_trait(Traits::RECURSIVE);
        if !(effects.are_none() || only_reads)
            || op.has_trait(Traits::TERMINATOR)
            || op.regions().iter().any(|&region| self.ir.blocks(region).len() > 1)
        {
            return;
        }
        let fingerprint = fingerprint(op, contents);
        let shadowed = self.latest.get(&fingerprint).copied();
        let earlier = std::iter::successors(shadowed, |&index| self.candidates[index].shadowed)
            .take_while(|&index| index >= self.floor)
            .map(|index| &self.candidates[index])
            .find(|candidate| equivalent(self.ir.op(candidate.op), op))
            .filter(|candidate| !only_reads || candidate.stretch == stretch);
        match earlier {
            Some(candidate) => self.merge(id, candidate.op),
            None => {
                self.latest.insert(fingerprint, self.candidates.len());
                self.candidates.push(Candidate { op: id, fingerprint, shadowed, stretch });
            }
        }
    }

    fn merge(&mut self, id: Op, earlier: Op) {
        let (op, kept) = (self.ir.op(id), self.ir.op(earlier));
        self.replacements.extend(op.results().iter().copied().zip(kept.results().iter().copied()));
        self.merged.push(id);
        if kept.location().written.is_some_and(|written| written.as_location() == Some(&LocationKind::Unknown)) {
            self.ir.set_location(earlier, op.location());
        }
    }

    fn forget_from(&mut self, count: usize) {
        for candidate in self.candidates.drain(count..).rev() {
            match candidate.shadowed {
                Some(index) => self.latest.insert(candidate.fingerprint, index),
                None => self.latest.remove(&candidate.fingerprint),
            };
        }
    }

    fn new_stretch(&mut self) -> usize {
        self.stretches += 1;
        self.stretches
    }
}

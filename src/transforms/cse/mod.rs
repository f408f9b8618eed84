//! `cse`: replaces an op with an equivalent one that dominates it, and erases ops that nothing uses.
//!
//! Ops are erased last, so one that only dead ops use stays, as it does in LLVM.

mod equivalence;
mod fingerprint;

use rustc_hash::FxHashMap;

use self::equivalence::equivalent;
use self::fingerprint::{Contents, fingerprint};
use crate::data::{LocationKind, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::builtin::tags::ALTERS_CONTENTS;
use crate::ir::{Block, Dominators, Op, OpRef, Region};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::{Effects, Rewriter};
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "cse",
        title: "CSE",
        summary: "Merge equivalent ops",
        statistics: &[("num-cse'd", "Ops merged with an earlier one"), ("num-dce'd", "Unused ops erased")],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
    let (candidates, latest, contents, merged, dead) = Default::default();
    let mut merger = Merger { rw, candidates, latest, floor: 0, stretches: 0, contents, merged, dead };
    merger.regions(op);
    let Merger { merged, dead, .. } = merger;
    context.count("num-cse'd", merged.len());
    context.count("num-dce'd", dead.len());
    rw.erase_all(&[merged, dead].concat());
    Ok(())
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

struct Merger<'a, 'ir> {
    rw: &'a mut Rewriter<'ir>,
    /// A stack: those of the blocks that dominate the current one.
    candidates: Vec<Candidate>,
    latest: FxHashMap<u64, usize>,
    /// Candidates below this index are outside the nearest isolated op.
    floor: usize,
    stretches: usize,
    contents: Contents,
    merged: Vec<Op>,
    dead: Vec<Op>,
}

impl Merger<'_, '_> {
    /// Simplifies all that `owner` holds, and gives its effects.
    fn regions(&mut self, owner: Op) -> Effects {
        let (def, outer_floor) = (self.rw.op(owner).def(), self.floor);
        if def.has(Traits::ISOLATED) || !def.registered || ALTERS_CONTENTS.marks(self.rw.op(owner)) {
            self.floor = self.candidates.len();
        }
        let mut effects = Effects::default();
        for index in 0..self.rw.op(owner).regions().len() {
            effects = effects.and(self.region(self.rw.op(owner).regions()[index]));
        }
        self.floor = outer_floor;
        effects
    }

    fn region(&mut self, region: Region) -> Effects {
        let outer = self.candidates.len();
        let effects = match *self.rw.blocks(region) {
            [] => Effects::default(),
            [only] => self.block(only),
            _ => self.dominator_tree(region),
        };
        self.forget_from(outer);
        effects
    }

    fn dominator_tree(&mut self, region: Region) -> Effects {
        let (dominators, blocks) = (Dominators::of(self.rw, region), self.rw.blocks(region).to_vec());
        let mut children = vec![Vec::new(); blocks.len()];
        let mut effects = Effects::default();
        for (position, &block) in blocks.iter().enumerate().skip(1) {
            if let Some(parent) = dominators.parent(position) {
                children[parent].push(position);
            } else {
                let skipped = self.rw.ops(block).flat_map(OpRef::walk);
                effects = skipped.fold(effects, |sum, op| sum.and(Effects::own(op)));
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
        self.contents.define(self.rw.arguments(block));
        let mut next = self.rw.first_op(block).map(OpRef::id);
        while let Some(op) = next {
            next = self.rw.op(op).next().map(OpRef::id);
            let (inner, contents) =
                if self.rw.op(op).has_regions() { deeper(|| self.inside(op)) } else { (Effects::default(), 0) };
            let effects = Effects::of(self.rw.op(op), inner);
            self.contents.add_op(self.rw.op(op));
            self.op(op, effects, stretch, contents);
            if effects.may_write() {
                stretch = self.new_stretch();
            }
            sum = sum.and(effects);
        }
        sum
    }

    /// As `regions`, with the hash of what the op holds. One without results is never merged, and needs none.
    fn inside(&mut self, op: Op) -> (Effects, u64) {
        if self.rw.op(op).results().is_empty() {
            return (self.regions(op), 0);
        }
        self.contents.enter();
        (self.regions(op), self.contents.leave())
    }

    fn op(&mut self, id: Op, effects: Effects, stretch: usize, contents: u64) {
        let op = self.rw.op(id);
        if !op.results().iter().any(|&result| self.rw.is_used(result)) && effects.allow_erasing(op) {
            return self.dead.push(id);
        }
        let only_reads = effects.only_read() && !op.has_trait(Traits::RECURSIVE);
        if !(effects.are_none() || only_reads)
            || op.has_trait(Traits::TERMINATOR)
            || op.regions().iter().any(|&region| self.rw.blocks(region).len() > 1)
        {
            return;
        }
        let fingerprint = fingerprint(op, contents);
        let shadowed = self.latest.get(&fingerprint).copied();
        let earlier = std::iter::successors(shadowed, |&index| self.candidates[index].shadowed)
            .take_while(|&index| index >= self.floor)
            .map(|index| &self.candidates[index])
            .find(|candidate| equivalent(self.rw.op(candidate.op), op))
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
        for index in 0..self.rw.op(id).results().len() {
            self.rw.replace_all_uses(self.rw.op(id).results()[index], self.rw.op(earlier).results()[index]);
        }
        self.merged.push(id);
        let written = self.rw.op(earlier).location().written;
        if written.is_some_and(|written| written.as_location() == Some(&LocationKind::Unknown)) {
            self.rw.set_location(earlier, self.rw.op(id).location());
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

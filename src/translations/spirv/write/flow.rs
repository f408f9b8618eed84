//! Flattens a function's regions into labelled blocks, and turns block arguments into `OpPhi`s.
//!
//! Blocks are written depth first, so each follows its dominators, and unreachable ones are left out.

use std::mem::take;

use ::spirv::Op as Opcode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Section, Writer, word_of, words_of};
use crate::data::{Attr, deeper};
use crate::ir::{Block, OpRef, Region};

/// The function being written. Its `OpPhi`s are filled in last, when all branches are known.
#[derive(Default)]
pub struct Body {
    blocks: Vec<WrittenBlock>,
    /// These belong at the start of the first block.
    variables: Section,
    labels: FxHashMap<Block, u32>,
    /// For each label, the labels that branch to it and the ids that they pass.
    incoming: FxHashMap<u32, Vec<(u32, Vec<u32>)>>,
    /// The blocks that start with a `spirv.Label`.
    marked: FxHashMap<u32, Block>,
}

struct WrittenBlock {
    label: u32,
    /// The type and id of each argument.
    phis: Vec<[u32; 2]>,
    code: Section,
}

impl Body {
    pub fn start_block(&mut self, label: u32) {
        self.blocks.push(WrittenBlock { label, phis: Vec::new(), code: Section::default() });
    }

    pub fn push(&mut self, opcode: Opcode, operands: &[u32]) {
        let section = if opcode == Opcode::Variable { &mut self.variables } else { &mut self.current().code };
        section.push(opcode, operands);
    }

    pub fn without_labels(self) -> Section {
        let mut all = self.variables;
        self.blocks.into_iter().for_each(|block| all.append(block.code));
        all
    }

    fn current(&mut self) -> &mut WrittenBlock {
        self.blocks.last_mut().expect("a block is started before any op is written")
    }

    fn finish(mut self) -> Section {
        let mut all = Section::default();
        for block in self.blocks {
            all.push(Opcode::Label, &[block.label]);
            all.append(take(&mut self.variables));
            let edges = self.incoming.remove(&block.label).unwrap_or_default();
            for (index, head) in block.phis.into_iter().enumerate() {
                let pairs = edges.iter().rev().filter_map(|(from, ids)| Some([*ids.get(index)?, *from]));
                let opcode = if edges.is_empty() { Opcode::Undef } else { Opcode::Phi };
                all.push(opcode, &Vec::from_iter([head].into_iter().chain(pairs).flatten()));
            }
            all.append(block.code);
        }
        all
    }
}

/// An `OpSelectionMerge` or `OpLoopMerge` that awaits the end of its header.
type Merge = Option<(Opcode, Vec<u32>)>;

impl<'ir> Writer<'ir> {
    pub(super) fn function_body(&mut self, region: Region) -> Result<Section> {
        let blocks = self.ir.blocks(region);
        let mut roots = vec![blocks[0]];
        for &block in blocks {
            if let Some(marker) = self.ir.first_op(block).filter(|op| op.is("spirv.Label")) {
                self.body.marked.insert(word_of(marker, "label"), block);
                roots.push(block);
            }
        }
        for block in self.depth_first(&roots, &[]) {
            self.start(block, block != blocks[0])?;
            self.contents(block, None)?;
        }
        Ok(take(&mut self.body).finish())
    }

    fn depth_first(&self, roots: &[Block], stops: &[Block]) -> Vec<Block> {
        let mut seen = FxHashSet::from_iter(stops.iter().copied());
        let (mut order, mut pending) = (Vec::new(), Vec::from_iter(roots.iter().rev().copied()));
        while let Some(block) = pending.pop() {
            if seen.insert(block) {
                order.push(block);
                pending.extend(self.ir.block_successors(block).iter().rev());
            }
        }
        order
    }

    fn label(&mut self, block: Block) -> u32 {
        *self.body.labels.entry(block).or_insert_with(|| {
            self.last_id += 1;
            self.last_id
        })
    }

    fn start(&mut self, block: Block, with_phis: bool) -> Result<()> {
        let label = self.label(block);
        self.body.start_block(label);
        for &argument in self.ir.arguments(block).iter().filter(|_| with_phis) {
            let head = [self.type_id(self.ir.ty(argument))?, self.define_value(argument)];
            self.body.current().phis.push(head);
        }
        Ok(())
    }

    fn contents(&mut self, block: Block, mut merge: Merge) -> Result<()> {
        let ir = self.ir;
        // A merge instruction belongs in the header's first block, which a nested construct would end.
        if merge.is_some() && ir.ops(block).any(is_construct) {
            let rest = self.fresh_id();
            self.end_block(merge.take(), Opcode::Branch, &[rest]);
            self.body.start_block(rest);
        }
        for op in ir.ops(block) {
            self.location = op.location();
            match op.name() {
                _ if is_construct(op) => deeper(|| self.construct(op))?,
                "spirv.Label" => {}
                "spirv.SelectionMerge" | "spirv.LoopMerge" => merge = self.declared_merge(op)?,
                "spirv.Branch" | "spirv.BranchConditional" | "spirv.Switch" => self.branch(op, merge.take())?,
                _ => self.instruction(op)?,
            }
        }
        Ok(())
    }

    /// Writes a selection or loop, and starts the block in which the ops after it go.
    fn construct(&mut self, op: OpRef<'ir>) -> Result<()> {
        let (header, latch, exit) = match *self.ir.blocks(op.regions()[0]) {
            [entry, header, .., latch, exit] if op.is("spirv.mlir.loop") => {
                self.contents(entry, None)?;
                (header, Some(latch), exit)
            }
            [header, .., exit] => {
                let label = self.label(header);
                self.body.push(Opcode::Branch, &[label]);
                (header, None, exit)
            }
            _ => return Ok(()),
        };
        let mut merge = Some(match latch {
            Some(latch) => (Opcode::LoopMerge, vec![self.label(exit), self.label(latch), word_of(op, "loop_control")]),
            None => (Opcode::SelectionMerge, vec![self.label(exit), word_of(op, "selection_control")]),
        });
        for block in self.depth_first(&[header], &[latch.unwrap_or(exit), exit]).into_iter().chain(latch) {
            self.start(block, true)?;
            self.contents(block, merge.take())?;
        }
        self.start(exit, true)?;
        self.location = op.location();
        let yielded = self.value_ids(self.ir.last_op(exit).map_or(&[], OpRef::operands))?;
        self.values.extend(op.results().iter().copied().zip(yielded));
        Ok(())
    }

    fn declared_merge(&mut self, op: OpRef) -> Result<Merge> {
        let mut operands = Vec::new();
        for name in ["merge", "continue"].into_iter().filter(|name| op.has_attr(name)) {
            let number = word_of(op, name);
            let unknown = || self.error(format!("no block of the function starts with 'spirv.Label {number}'"));
            let block = *self.body.marked.get(&number).ok_or_else(unknown)?;
            operands.push(self.label(block));
        }
        operands.push(word_of(op, "control"));
        operands.extend(words_of(op, "parameters"));
        Ok(Some((if op.is("spirv.LoopMerge") { Opcode::LoopMerge } else { Opcode::SelectionMerge }, operands)))
    }

    fn branch(&mut self, op: OpRef, merge: Merge) -> Result<()> {
        // An `OpPhi` has one value for each parent, so a second edge with other values gets a block of its own.
        let (mut targets, mut detours) = (Vec::new(), Vec::new());
        let mut passed: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
        let here = self.body.current().label;
        for (block, arguments) in op.branches() {
            let (target, ids) = (self.label(block), self.value_ids(arguments.unwrap_or_default())?);
            let from = match passed.get(&target) {
                None => Some(here),
                Some(first) => (*first != ids).then(|| self.fresh_id()),
            };
            let detour = from.filter(|&from| from != here);
            targets.push(detour.unwrap_or(target));
            detours.extend(detour.map(|detour| (detour, target)));
            self.body.incoming.entry(target).or_default().extend(from.map(|from| (from, ids.clone())));
            passed.entry(target).or_insert(ids);
        }
        let (opcode, operands) = self.branch_operands(op, &targets)?;
        self.end_block(merge, opcode, &operands);
        for (detour, target) in detours {
            self.body.start_block(detour);
            self.body.push(Opcode::Branch, &[target]);
        }
        Ok(())
    }

    fn branch_operands(&self, op: OpRef, targets: &[u32]) -> Result<(Opcode, Vec<u32>)> {
        if op.is("spirv.Branch") {
            return Ok((Opcode::Branch, targets.to_vec()));
        }
        let mut operands = self.value_ids(&op.operands()[..1])?;
        if op.is("spirv.BranchConditional") {
            operands.extend(targets.iter().copied().chain(words_of(op, "branch_weights")));
            return Ok((Opcode::BranchConditional, operands));
        }
        operands.push(targets[0]);
        let selector = self.ir.ty(op.operands()[0]);
        for (literal, &target) in op.attr("literals").and_then(Attr::as_ints).into_iter().flatten().zip(&targets[1..]) {
            operands.extend(self.literal(Attr::int(literal, selector))?);
            operands.push(target);
        }
        Ok((Opcode::Switch, operands))
    }

    fn end_block(&mut self, merge: Merge, opcode: Opcode, operands: &[u32]) {
        if let Some((opcode, operands)) = merge {
            self.body.push(opcode, &operands);
        }
        self.body.push(opcode, operands);
    }
}

fn is_construct(op: OpRef) -> bool {
    op.is("spirv.mlir.selection") || op.is("spirv.mlir.loop")
}

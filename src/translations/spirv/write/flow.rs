//! Flattens a function's regions into labelled blocks, and turns block arguments into `OpPhi`s.
//!
//! Blocks are written depth first, so each follows its dominators, and unreachable ones are left out.

use std::mem::take;

use ::spirv::{LoopControl, Op as Opcode};
use rspirv::dr::Operand;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Result, Section, Writer, word_of, words_of};
use crate::data::deeper;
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

    /// The label of the block being written.
    pub fn here(&mut self) -> u32 {
        self.current().label
    }

    /// Gives the block being written an argument of this type and id.
    pub fn add_phi(&mut self, head: [u32; 2]) {
        self.current().phis.push(head);
    }

    /// Says what one block passes to the arguments of another.
    pub fn add_edge(&mut self, from: u32, to: u32, ids: Vec<u32>) {
        self.incoming.entry(to).or_default().push((from, ids));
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
pub type Merge = Option<(Opcode, Vec<u32>)>;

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

    pub(super) fn label(&mut self, block: Block) -> u32 {
        *self.body.labels.entry(block).or_insert_with(|| {
            self.last_id += 1;
            self.last_id
        })
    }

    fn start(&mut self, block: Block, with_phis: bool) -> Result<()> {
        let label = self.label(block);
        self.body.start_block(label);
        for &argument in self.ir.arguments(block).iter().filter(|_| with_phis) {
            let head = [self.value_type_id(self.ir.ty(argument))?, self.define_value(argument)];
            self.body.add_phi(head);
        }
        Ok(())
    }

    fn contents(&mut self, block: Block, mut merge: Merge) -> Result<()> {
        let ir = self.ir;
        if ir.ops(block).any(is_construct) {
            self.end_loop_header(&mut merge);
        }
        for op in ir.ops(block) {
            self.location = op.location();
            match op.name() {
                _ if is_construct(op) => deeper(|| self.construct(op))?,
                "spirv.Label" => {}
                "spirv.SelectionMerge" | "spirv.LoopMerge" => merge = self.declared_merge(op)?,
                "spirv.Branch" | "spirv.BranchConditional" | "spirv.Switch" => self.branch(op, merge.take())?,
                _ => {
                    if op.next().is_none() {
                        self.end_loop_header(&mut merge);
                    }
                    self.instruction(op)?;
                }
            }
        }
        Ok(())
    }

    /// An `OpLoopMerge` belongs in the block that the back edge reaches, before a branch to at most two others.
    /// If one is waiting, this ends the block with it and starts another for what does not fit.
    pub(super) fn end_loop_header(&mut self, merge: &mut Merge) {
        if let Some((opcode, operands)) = merge.take_if(|merge| merge.0 == Opcode::LoopMerge) {
            let rest = self.fresh_id();
            self.body.push(opcode, &operands);
            self.body.push(Opcode::Branch, &[rest]);
            self.body.start_block(rest);
        }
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
            Some(latch) => {
                let control = word_of(op, "loop_control");
                self.location = op.location();
                self.check_loop_control(control, 0)?;
                (Opcode::LoopMerge, vec![self.label(exit), self.label(latch), control])
            }
            None => (Opcode::SelectionMerge, vec![self.label(exit), word_of(op, "selection_control")]),
        });
        let mut order = self.depth_first(&[header], &[latch.unwrap_or(exit), exit]);
        order.extend(self.depth_first(latch.as_slice(), &[&order[..], &[exit]].concat()));
        for block in order {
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
        if op.is("spirv.LoopMerge") {
            self.check_loop_control(word_of(op, "control"), words_of(op, "parameters").count())?;
        }
        operands.push(word_of(op, "control"));
        operands.extend(words_of(op, "parameters"));
        Ok(Some((if op.is("spirv.LoopMerge") { Opcode::LoopMerge } else { Opcode::SelectionMerge }, operands)))
    }

    fn check_loop_control(&self, bits: u32, parameters: usize) -> Result<()> {
        let control = LoopControl::from_bits_retain(bits);
        // The grammar does not say how long this one's list is.
        if control.contains(LoopControl::DEPENDENCY_ARRAY_ALTERA) && parameters > 0 {
            return Ok(());
        }
        self.check_parameters("this loop control", &Operand::LoopControl(control), parameters)
    }
}

fn is_construct(op: OpRef) -> bool {
    op.is("spirv.mlir.selection") || op.is("spirv.mlir.loop")
}

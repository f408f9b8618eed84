//! Reads a function's blocks into one region, with block arguments for its `OpPhi`s.
//!
//! Blocks stand in the order in which the binary first mentions them, as they do in LLVM.

use std::mem::take;

use ::spirv::Op as Opcode;
use rustc_hash::FxHashMap;

use super::function::Rest;
use super::structure::{self, Merge};
use super::{Entity, Instruction, Reader, Result, case, error, word_array};
use crate::data::{Attr, Elements, Location, Type};
use crate::ir::{Block, Build, Region, Value};
use crate::schema::Traits;

/// The function being read.
#[derive(Default)]
pub struct Body {
    pub values: FxHashMap<u32, Value>,
    /// How many `OpSpecConstantOp`s enclose the operand being read.
    pub nesting: usize,
    /// The block that has had its label and not yet its terminator.
    open: Option<(u32, Block)>,
    blocks: FxHashMap<u32, Block>,
    order: Vec<(u32, Block)>,
    /// The ids that pass along each edge, by the labels of its ends.
    passed: FxHashMap<(u32, u32), Vec<u32>>,
    branches: Vec<Branch>,
    merges: Vec<Merge>,
}

/// A branch whose op waits for the `OpPhi`s of its targets.
struct Branch {
    from: (u32, Block),
    location: Location,
    opcode: Opcode,
    build: Build,
    targets: Vec<u32>,
}

impl Body {
    pub fn inside(block: Block) -> Self {
        Self { open: Some((0, block)), ..Self::default() }
    }

    pub fn current(&self) -> Result<Block> {
        self.open.map(|open| open.1).ok_or_else(|| error("a basic block must start with OpLabel"))
    }
}

impl<'a> Reader<'a> {
    /// Reads up to the `OpFunctionEnd`. The region of a declaration stays empty.
    pub(super) fn function_body(&mut self, region: Region, entry: Block, rest: &mut Rest<'a, '_>) -> Result<()> {
        loop {
            let words = &mut self.next_instruction(rest)?;
            match (words.opcode, self.body.open) {
                (Opcode::FunctionEnd | Opcode::Label, Some((label, _))) => {
                    return Err(error(format!("block <id> {label} has no terminator")));
                }
                (Opcode::FunctionEnd, None) => break,
                (Opcode::Label, None) => self.label(words.word()?, entry)?,
                (_, None) => return Err(error("a basic block must start with OpLabel")),
                (Opcode::Phi, Some(here)) if here.1 != entry => self.phi(here, words)?,
                (Opcode::SelectionMerge | Opcode::LoopMerge, Some(here)) => self.merge(here.1, words)?,
                (Opcode::Branch | Opcode::BranchConditional | Opcode::Switch, Some(here)) => {
                    self.branch(here, words)?
                }
                (_, Some((_, block))) => {
                    self.instruction(words)?;
                    if self.ir.last_op(block).is_some_and(|op| op.has_trait(Traits::TERMINATOR)) {
                        self.close_block();
                    }
                }
            }
            words.end()?;
        }
        take(&mut self.body.branches).into_iter().try_for_each(|branch| self.finish_branch(branch))?;
        for &(label, block) in &self.body.order {
            if self.ir.last_op(block).is_none() {
                return Err(error(format!("undefined label <id> {label}")));
            }
            self.ir.append_block(region, block);
        }
        structure::nest(&mut self.ir, region, take(&mut self.body.merges));
        Ok(())
    }

    fn label(&mut self, label: u32, entry: Block) -> Result<()> {
        if self.body.order.is_empty() {
            self.body.blocks.insert(label, entry);
            self.body.order.push((label, entry));
        }
        self.body.open = Some((label, self.block(label)));
        self.define(label, Entity::Local)
    }

    fn block(&mut self, label: u32) -> Block {
        *self.body.blocks.entry(label).or_insert_with(|| {
            let block = self.ir.new_block();
            self.body.order.push((label, block));
            block
        })
    }

    fn close_block(&mut self) {
        self.body.open = None;
        self.location = Location::UNKNOWN;
    }

    fn phi(&mut self, (label, block): (u32, Block), words: &mut Instruction) -> Result<()> {
        let (ty, id, index) = (self.value_type(words)?, words.word()?, self.ir.arguments(block).len());
        let argument = self.ir.add_argument(block, ty, self.location);
        while let Some(value) = words.optional_word() {
            let parent = words.word()?;
            self.block(parent);
            // A parent with several edges to this block may be listed once for each.
            let passed = self.body.passed.entry((parent, label)).or_default();
            passed.extend((passed.len() == index).then_some(value));
        }
        self.define_local(id, argument)
    }

    fn merge(&mut self, header: Block, words: &mut Instruction) -> Result<()> {
        if self.body.merges.last().is_some_and(|merge| merge.header == header) {
            return Err(error(format!("a block cannot have more than one Op{:?} instruction", words.opcode)));
        }
        let is_loop = words.opcode == Opcode::LoopMerge;
        let exit = self.block(words.word()?);
        let latch = if is_loop { Some(self.block(words.word()?)) } else { None };
        let control = case(if is_loop { "LoopControl" } else { "SelectionControl" }, words.word()?)?;
        let parameters = if is_loop { words.all_words().to_vec() } else { Vec::new() };
        self.body.merges.push(Merge { header, exit, latch, control, parameters, location: self.location });
        Ok(())
    }

    fn branch(&mut self, from: (u32, Block), words: &mut Instruction) -> Result<()> {
        let (build, targets) = match words.opcode {
            Opcode::Branch => (Build::new("spirv.Branch"), vec![words.word()?]),
            Opcode::BranchConditional => {
                let build = Build::new("spirv.BranchConditional").operand("condition", self.value(words.word()?)?);
                let (targets, weights) = (vec![words.word()?, words.word()?], words.all_words());
                (build.optional_attr("branch_weights", (!weights.is_empty()).then(|| word_array(weights))), targets)
            }
            _ => self.switch(words)?,
        };
        let build = targets.iter().fold(build, |build, &target| build.successor(self.block(target)));
        self.body.branches.push(Branch { from, location: self.location, opcode: words.opcode, build, targets });
        self.close_block();
        Ok(())
    }

    fn switch(&mut self, words: &mut Instruction) -> Result<(Build, Vec<u32>)> {
        let selector = self.value(words.word()?)?;
        let ty = self.ir.ty(selector);
        let width = ty.width().filter(|_| ty.is_integer()).ok_or_else(|| words.error("needs an integer selector"))?;
        let (mut targets, mut literals) = (vec![words.word()?], Vec::new());
        while !words.rest.is_empty() {
            literals.push(words.number(width)? as i64);
            targets.push(words.word()?);
        }
        let literals = (!literals.is_empty())
            .then(|| Attr::dense(Type::vector(&[literals.len() as i64], ty), Elements::from_ints(ty, literals)));
        Ok((Build::new("spirv.Switch").operand("selector", selector).optional_attr("literals", literals), targets))
    }

    fn finish_branch(&mut self, branch: Branch) -> Result<()> {
        let Branch { from, location, opcode, mut build, targets } = branch;
        (self.body.open, self.location) = (Some(from), location);
        let mut sizes = Vec::new();
        for (index, target) in targets.into_iter().enumerate() {
            let ids = self.body.passed.get(&(from.0, target)).cloned().unwrap_or_default();
            // After the condition or selector, one operand group is the first target's and one is all the others'.
            let group = if opcode == Opcode::Branch { 0 } else { 1 + index.min(1) };
            build = build.operands_at(group, self.values(&ids)?);
            sizes.push(ids.len() as i64);
        }
        if opcode == Opcode::Switch {
            build = build.attr("case_operand_segments", Attr::dense_array(32, sizes.into_iter().skip(1)));
        }
        self.append(build).map(drop)
    }
}

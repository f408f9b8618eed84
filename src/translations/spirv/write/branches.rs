//! Writes the branch that ends a block, and any blocks that it takes to keep its edges apart.
//!
//! An `OpPhi` has one value for each parent, and from SPIR-V 1.6 the two labels of a conditional branch differ.

use ::spirv::{Capability, Op as Opcode};
use rustc_hash::FxHashMap;

use super::flow::Merge;
use super::{Result, Writer, words_of};
use crate::data::Attr;
use crate::ir::OpRef;

/// The label that an edge goes to, and the ids that it passes.
type Edge = (u32, Vec<u32>);

struct Routes {
    /// The label to branch to for each edge.
    targets: Vec<u32>,
    /// The blocks to add, each with the label that it goes on to.
    detours: Vec<(u32, u32)>,
}

impl Writer<'_> {
    pub(super) fn branch(&mut self, op: OpRef, mut merge: Merge) -> Result<()> {
        let mut edges = Vec::new();
        for (block, arguments) in op.branches() {
            edges.push((self.label(block), self.value_ids(arguments.unwrap_or_default())?));
        }
        let has_twins = match &edges[..] {
            [yes, no] if op.is("spirv.BranchConditional") => yes.0 == no.0 && (yes.1 != no.1 || self.version >= 6),
            _ => false,
        };
        if has_twins || op.is("spirv.Switch") {
            self.end_loop_header(&mut merge);
        }
        if has_twins && merge.is_none() {
            return self.select_then_branch(op, &edges[0], &edges[1]);
        }
        let exit = merge.as_ref().map(|merge| merge.1[0]);
        let Routes { targets, detours } = self.route(op, edges, has_twins, exit)?;
        let (opcode, operands) = match merge {
            // A selection cannot end its header with a plain branch, but a switch without cases is one.
            Some((Opcode::SelectionMerge, _)) if op.is("spirv.Branch") => {
                (Opcode::Switch, vec![self.word_constant(0)?, targets[0]])
            }
            _ => self.branch_operands(op, &targets)?,
        };
        merge.into_iter().for_each(|(opcode, operands)| self.body.push(opcode, &operands));
        self.body.push(opcode, &operands);
        for (detour, target) in detours {
            self.body.start_block(detour);
            self.body.push(Opcode::Branch, &[target]);
        }
        Ok(())
    }

    /// Gives an edge a block of its own if it cannot share a label with an earlier one.
    fn route(&mut self, op: OpRef, edges: Vec<Edge>, has_twins: bool, exit: Option<u32>) -> Result<Routes> {
        let (mut targets, mut detours, mut passed) = (Vec::new(), Vec::new(), FxHashMap::default());
        for (target, ids) in edges {
            match passed.get(&target) {
                None => {
                    let here = self.body.here();
                    self.body.add_edge(here, target, ids.clone());
                    passed.insert(target, ids);
                    targets.push(target);
                }
                Some(first) if *first == ids && !has_twins => targets.push(target),
                // The added block would be a case that falls through out of turn.
                Some(_) if op.is("spirv.Switch") && exit != Some(target) && self.declares(Capability::Shader) => {
                    return Err(self.error("in a shader, cases that pass different values cannot share a block"));
                }
                Some(_) => {
                    let detour = self.fresh_id();
                    self.body.add_edge(detour, target, ids);
                    detours.push((detour, target));
                    targets.push(detour);
                }
            }
        }
        Ok(Routes { targets, detours })
    }

    /// Writes a conditional branch to one block as a selection of the values, and then a single edge.
    fn select_then_branch(&mut self, op: OpRef, (target, yes): &Edge, (_, no): &Edge) -> Result<()> {
        let (here, other, join) = (self.body.here(), self.fresh_id(), self.fresh_id());
        let (opcode, operands) = self.branch_operands(op, &[join, other])?;
        self.body.push(Opcode::SelectionMerge, &[join, 0]);
        self.body.push(opcode, &operands);
        self.body.start_block(other);
        self.body.push(Opcode::Branch, &[join]);
        self.body.start_block(join);
        let differing = Vec::from_iter((0..yes.len()).filter(|&index| yes[index] != no[index]));
        let mut passed = yes.clone();
        for &index in &differing {
            passed[index] = self.fresh_id();
            let type_id = self.type_id(self.ir.ty(op.values("trueTargetOperands")[index]))?;
            self.body.add_phi([type_id, passed[index]]);
        }
        for (from, ids) in [(here, yes), (other, no)] {
            self.body.add_edge(from, join, differing.iter().map(|&index| ids[index]).collect());
        }
        self.body.add_edge(join, *target, passed);
        self.body.push(Opcode::Branch, &[*target]);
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
}

//! Decides which blocks each construct holds, without changing the IR.
//!
//! A node is a block's position in the function. After those come the nodes of the blocks that will end the
//! constructs' regions. A region is a construct's index; the function's own comes last.

use super::Merge;
use crate::ir::{Ir, Region};

/// How deep constructs may nest. Each level goes over its blocks again, so this also bounds the time.
const MAX_NESTING: usize = 256;

pub struct Plan {
    /// The nodes of each region, in order.
    pub members: Vec<Vec<usize>>,
    pub successors: Vec<Vec<usize>>,
    /// The region that holds each construct.
    pub parents: Vec<usize>,
    /// How many constructs enclose the blocks of each region.
    pub depths: Vec<usize>,
}

struct Planner {
    successors: Vec<Vec<usize>>,
    /// The region of each node so far.
    homes: Vec<usize>,
    /// For a header, its construct's merge block.
    exits: Vec<Option<usize>>,
    block_count: usize,
    visits_left: usize,
}

impl Plan {
    /// `None` if the constructs do not nest as regions must.
    pub fn new(ir: &Ir, function: Region, merges: &[Merge]) -> Option<Self> {
        let node = |block| ir.block_position(block);
        let (blocks, top) = (ir.blocks(function), merges.len());
        let targets = |&block| ir.block_successors(block).iter().map(|&target| node(target)).collect();
        let mut planner = Planner {
            successors: blocks.iter().map(targets).chain(merges.iter().map(|_| Vec::new())).collect(),
            homes: blocks.iter().map(|_| top).chain(0..top).collect(),
            exits: vec![None; blocks.len() + top],
            block_count: blocks.len(),
            visits_left: MAX_NESTING * blocks.len(),
        };
        let mut is_exit = vec![false; blocks.len() + top];
        for merge in merges {
            let has_phis = merge.latch.is_some() && !ir.arguments(merge.exit).is_empty();
            let is_shared = std::mem::replace(&mut is_exit[node(merge.exit)], true);
            if has_phis || is_shared || !merge.parameters.is_empty() {
                return None;
            }
            planner.exits[node(merge.header)] = Some(node(merge.exit));
        }
        if is_exit[0] || merges.iter().any(|merge| node(merge.header) == 0 || is_exit[node(merge.header)]) {
            return None;
        }
        let collect = |(index, merge): (usize, &Merge)| planner.collect(index, node(merge.header), node(merge.exit));
        let mut members: Vec<Vec<usize>> = merges.iter().enumerate().map(collect).collect::<Option<_>>()?;
        members.push((0..blocks.len()).collect());
        for (region, nodes) in members.iter_mut().enumerate() {
            nodes.retain(|&node| planner.homes[node] == region);
        }
        // Only the construct itself may reach its merge block, and those edges now end inside it.
        if planner.successors.iter().flatten().any(|&target| is_exit[target]) {
            return None;
        }
        let successors = planner.resolved_successors()?;
        for (index, merge) in merges.iter().enumerate() {
            arrange(&mut members[index], node(merge.header), merge.latch.is_some(), &successors)?;
            members[index].push(blocks.len() + index);
        }
        let parents = Vec::from_iter(merges.iter().map(|merge| planner.homes[node(merge.exit)]));
        let depth = |region| {
            let chain = std::iter::successors(Some(region), |&inner| parents.get(inner).copied());
            chain.take(MAX_NESTING).position(|outer| outer == top)
        };
        let depths = (0..=top).map(depth).collect::<Option<_>>()?;
        Some(Self { members, successors, parents, depths })
    }
}

impl Planner {
    /// Moves what the header reaches short of the merge block into the construct's region, breadth first.
    fn collect(&mut self, construct: usize, header: usize, exit: usize) -> Option<Vec<usize>> {
        let outer = self.homes[header];
        if self.homes[exit] != outer {
            return None;
        }
        self.homes[header] = construct;
        let (mut members, mut next, mut next_header) = (vec![header], 0, 1);
        while next < members.len() || next_header < members.len() {
            let reached = if let Some(&node) = members.get(next) {
                next += 1;
                self.visits_left = self.visits_left.checked_sub(1)?;
                for target in self.successors[node].iter_mut().filter(|target| **target == exit) {
                    *target = self.block_count + construct;
                }
                self.successors[node].clone()
            } else {
                // A nested construct's merge block belongs here even if nothing reaches it.
                next_header += 1;
                Vec::from_iter(self.exits[members[next_header - 1]])
            };
            for target in reached {
                if self.homes[target] == construct {
                    continue;
                }
                let target = if self.homes[target] == outer { target } else { self.exits[target]? };
                if self.homes[target] == construct {
                    continue;
                }
                if self.homes[target] != outer || target == exit || target == 0 || target >= self.block_count {
                    return None;
                }
                self.homes[target] = construct;
                members.push(target);
            }
        }
        Some(members)
    }

    /// An edge into a construct from outside ends at the merge block, which holds the construct's op.
    fn resolved_successors(&self) -> Option<Vec<Vec<usize>>> {
        let resolve = |home: usize, target: usize| {
            [Some(target), self.exits[target]].into_iter().flatten().find(|&node| self.homes[node] == home)
        };
        let of_node = |(targets, &home): (&Vec<usize>, &usize)| targets.iter().map(|&to| resolve(home, to)).collect();
        self.successors.iter().zip(&self.homes).map(of_node).collect()
    }
}

/// Checks that the header is first, and puts a loop's one block that branches back to it last.
fn arrange(members: &mut [usize], header: usize, is_loop: bool, successors: &[Vec<usize>]) -> Option<()> {
    let latches = Vec::from_iter((0..members.len()).filter(|&index| successors[members[index]].contains(&header)));
    match latches[..] {
        _ if members.first() != Some(&header) => return None,
        [] if !is_loop => {}
        [latch] if is_loop && latch > 0 => members[latch..].rotate_left(1),
        _ => return None,
    }
    Some(())
}

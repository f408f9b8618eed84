//! Merging the blocks of a region that differ only in values from outside, which become arguments.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet, FxHasher};

use crate::data::{NamedAttr, Type};
use crate::ir::typed::Values;
use crate::ir::{Block, Ir, Op, OpRef, Region, Use, Value};
use crate::rewrite::rewriter::Rewriter;
use crate::sorting::Sorting;

/// Returns whether there were any.
pub fn merge_alike_blocks(rw: &mut Rewriter, region: Region) -> bool {
    let mut outlines = FxHashSet::with_capacity_and_hasher(rw.blocks(region).len(), FxBuildHasher);
    if rw.blocks(region)[1..].iter().all(|&block| outlines.insert(outline(rw, block))) {
        return false;
    }
    let positions: FxHashMap<Block, usize> = rw.linked_blocks(region).zip(0..).collect();
    let mut classes = Classes::default();
    // Merging changes the branches to the blocks, which may make those that hold them alike in turn.
    let mut changed: FxHashSet<Block> = rw.linked_blocks(region).collect();
    let mut merged_any = false;
    while !changed.is_empty() {
        let mut blocks: Vec<Block> = changed.drain().filter(|&block| rw.previous_block(block).is_some()).collect();
        blocks.order_by_key(|block| positions[block]);
        let groups: Vec<Vec<Block>> = classes.update(rw, &blocks).into_iter().map(|it| classes.members(it)).collect();
        for mut group in groups.into_iter().filter(|group| group.len() > 1) {
            // An earlier merge of this round may have changed some.
            let stale: Vec<Block> = group.iter().copied().filter(|block| changed.contains(block)).collect();
            classes.update(rw, &stale);
            group.retain(|block| classes.of_block.contains_key(block));
            group.order_by_key(|block| (classes.of_block[block], positions[block]));
            let parts: Vec<&[Block]> = group.chunk_by(|a, b| classes.of_block[a] == classes.of_block[b]).collect();
            for alike in parts {
                if alike.len() > 1 && merge(rw, alike) {
                    alike.iter().for_each(|block| _ = classes.of_block.remove(block));
                    changed.insert(alike[0]);
                    changed.extend(rw.branches_to(alike[0]).filter_map(|branch| rw.op(branch.op).block()));
                    merged_any = true;
                }
            }
        }
    }
    merged_any
}

/// A hash of some of a block's shape, which is quick to tell. Mostly no two blocks have one.
fn outline(ir: &Ir, block: Block) -> u64 {
    let mut hasher = FxHasher::default();
    (ir.block_length(block), ir.block_successors(block)).hash(&mut hasher);
    [ir.first_op(block), ir.last_op(block)].map(|op| op.map(|op| op.def().name)).hash(&mut hasher);
    hasher.finish()
}

/// Blocks by their shape, numbered.
#[derive(Default)]
struct Classes {
    numbers: FxHashMap<Vec<Token>, usize>,
    of_block: FxHashMap<Block, usize>,
    /// It may list blocks that have left a class, or that have joined it twice.
    listed: Vec<Vec<Block>>,
}

impl Classes {
    /// Looks at these blocks again, and gives the classes that they are in, each once.
    fn update(&mut self, ir: &Ir, blocks: &[Block]) -> Vec<usize> {
        let (mut touched, mut seen) = (Vec::new(), FxHashSet::default());
        for &block in blocks {
            self.of_block.remove(&block);
            let Some(shape) = shape(ir, block) else { continue };
            let class = *self.numbers.entry(shape).or_insert(self.listed.len());
            self.listed.resize_with(self.numbers.len(), Vec::new);
            self.listed[class].push(block);
            self.of_block.insert(block, class);
            touched.extend(seen.insert(class).then_some(class));
        }
        touched
    }

    fn members(&mut self, class: usize) -> Vec<Block> {
        let mut seen = FxHashSet::default();
        self.listed[class].retain(|block| self.of_block.get(block) == Some(&class) && seen.insert(*block));
        self.listed[class].clone()
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Token {
    Op(&'static str),
    Attr(NamedAttr),
    Defines(Type),
    /// An operand that the block defines, by the order of definition.
    Own(usize),
    Outer(Type),
    /// An operand that no branch could pass.
    Fixed(Value),
    Successor(Block),
}

/// What blocks must agree in. One that holds regions, or whose values others use, has no shape.
fn shape(ir: &Ir, block: Block) -> Option<Vec<Token>> {
    let defined = ir.arguments(block).iter().chain(ir.ops(block).flat_map(OpRef::results));
    let own: FxHashMap<Value, usize> = defined.copied().zip(0..).collect();
    own.keys().all(|&value| ir.users(value).all(|user| user.block() == Some(block))).then_some(())?;
    let mut tokens: Vec<Token> = ir.types(ir.arguments(block)).map(Token::Defines).collect();
    for op in ir.ops(block) {
        op.regions().iter().all(|&region| ir.entry(region).is_none()).then_some(())?;
        tokens.push(Token::Op(op.name()));
        tokens.extend(op.attrs().iter().copied().map(Token::Attr));
        tokens.extend(op.operands().iter().map(|&value| match own.get(&value) {
            Some(&number) => Token::Own(number),
            None if ir.defining_op(value).is_some_and(|op| op.successors().contains(&block)) => Token::Fixed(value),
            None => Token::Outer(ir.ty(value)),
        }));
        tokens.extend(op.result_types().map(Token::Defines));
        tokens.extend(op.successors().iter().copied().map(Token::Successor));
    }
    Some(tokens)
}

/// Makes the first of these blocks stand for all, unless the branches to them cannot pass what differs.
fn merge(rw: &mut Rewriter, blocks: &[Block]) -> bool {
    let differences = differences(rw, blocks);
    if !differences.is_empty() && !blocks.iter().all(|&block| rw.can_change_arguments(block)) {
        return false;
    }
    let mut arguments: FxHashMap<&Values, Value> = FxHashMap::default();
    let mut passed: FxHashMap<Block, Values> = FxHashMap::default();
    for (Use { op, index }, values) in &differences {
        let argument = *arguments.entry(values).or_insert_with(|| {
            blocks.iter().zip(values).for_each(|(&block, &value)| passed.entry(block).or_default().push(value));
            rw.add_arguments_like(blocks[0], &values[..1])[0]
        });
        rw.set_operand(*op, *index, argument);
    }
    let branches: Vec<Use> = blocks.iter().flat_map(|&block| rw.branches_to(block)).collect();
    let mut seen = FxHashSet::default();
    for branch in branches.iter().filter(|branch| !passed.is_empty() && seen.insert(branch.op)) {
        rw.pass_more(branch.op, |block| passed.get(&block).map_or(&[], |values| &values[..]));
    }
    branches.into_iter().for_each(|Use { op, index }| rw.set_successor(op, index, blocks[0]));
    rw.erase_blocks(&blocks[1..]);
    true
}

/// The operands in the first block that name outer values which the others do not all share, with those of each block.
fn differences(ir: &Ir, blocks: &[Block]) -> Vec<(Use, Values)> {
    let ops: Vec<Vec<Op>> = blocks.iter().map(|&block| ir.op_ids(block)).collect();
    let mut differences = Vec::new();
    for (position, &op) in ops[0].iter().enumerate() {
        for (index, &value) in ir.op(op).operands().iter().enumerate() {
            let values: Values = ops.iter().map(|list| ir.op(list[position]).operands()[index]).collect();
            if ir.defining_block(value) != Some(blocks[0]) && values.iter().any(|&other| other != value) {
                differences.push((Use { op, index }, values));
            }
        }
    }
    differences
}

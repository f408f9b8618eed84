//! The blocks of a function.
//!
//! They are translated in an order in which a value comes before its uses, so that constants fold, and then laid out in
//! their own order and numbered.

use std::mem;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::text::{self, LOCAL};
use super::writer::{Local, Operand, Typed, Writer, put};
use crate::data::{Attr, Location, Type};
use crate::dialects::llvm::types::is_void;
use crate::ir::{Block, Ir, Op, OpRef, Value};
use crate::sorting::Sorting;

/// What instructions need to know of their function.
#[derive(Default)]
pub struct Flow {
    /// How many blocks and values have an index. Blocks come first.
    locals: u32,
    /// By terminator and successor, the index of the detour that the edge takes.
    detours: FxHashMap<(Op, usize), u32>,
    /// The function's `#llvm.di_subprogram`.
    pub subprogram: Option<Attr>,
    /// The function's `#llvm.blocktag`s, each with its block.
    pub tags: Vec<(Attr, Block)>,
    /// An empty buffer, which the last function has grown.
    spare: Vec<u8>,
}

/// A block of its own for a second edge between two blocks, since a `phi` has one value for each predecessor.
struct Detour<'a> {
    terminator: OpRef<'a>,
    target: Block,
}

/// A predecessor's index, with what it passes; nothing for a detour.
type Edge<'a> = (u32, Option<&'a [Value]>);

#[derive(Default, Clone)]
struct Written<'a> {
    edges: SmallVec<[Edge<'a>; 2]>,
    /// The indices of its arguments, then of its results.
    locals: Range<u32>,
    phis: Range<usize>,
    instructions: Range<usize>,
}

impl<'a> Writer<'a> {
    pub fn write_body(&mut self, function: OpRef<'a>, blocks: &[Block]) {
        let ir = function.ir;
        let before = mem::replace(&mut self.out, mem::take(&mut self.flow.spare));
        let (mut written, detours) = self.find_edges(blocks);
        self.flow.locals = written.len() as u32;
        for position in reverse_post_order(ir, blocks) {
            let (first, start) = (self.flow.locals, self.out.len());
            for &argument in ir.arguments(blocks[position]) {
                let local = self.new_local(ir.ty(argument));
                self.bind(argument, local);
            }
            self.translate_block(blocks[position]);
            (written[position].locals, written[position].instructions) =
                (first..self.flow.locals, start..self.out.len());
        }
        for (detour, block) in detours.iter().zip(&mut written[blocks.len()..]) {
            let (first, start) = (self.flow.locals, self.out.len());
            self.flow.locals += ir.arguments(detour.target).len() as u32;
            put!(self, "  br label %", Local(ir.block_position(detour.target) as u32));
            self.end_at(detour.terminator.location());
            (block.locals, block.instructions) = (first..self.flow.locals, start..self.out.len());
        }
        self.op = function;
        let owners = blocks.iter().copied().chain(detours.iter().map(|detour| detour.target));
        for (index, block) in owners.enumerate().skip(1) {
            let start = self.out.len();
            self.write_phis(ir.arguments(block), &written[index], &written);
            written[index].phis = start..self.out.len();
        }
        let mut body = mem::replace(&mut self.out, before);
        self.lay_out(function, &body, &written);
        body.clear();
        self.flow.spare = body;
    }

    /// Writes the instructions of a function that has one named block and no parameters.
    pub fn write_straight_line(&mut self, write: &dyn Fn(&mut Self)) {
        self.flow = Flow::default();
        let body = self.aside(write);
        number_locals(&body, &mut self.out, &|index| index);
    }

    fn find_edges(&mut self, blocks: &[Block]) -> (Vec<Written<'a>>, Vec<Detour<'a>>) {
        let ir = self.op.ir;
        let (mut written, mut detours) = (vec![Written::default(); blocks.len()], Vec::new());
        self.flow.detours.clear();
        // By block, the last terminator that led to it, and the position of its first edge there.
        let mut first_edges = vec![None; blocks.len()];
        for (from, terminator) in (0..).zip(blocks).filter_map(|(from, &block)| Some((from, ir.last_op(block)?))) {
            let mut repeated = Vec::new();
            for (position, (target, values)) in terminator.branches().enumerate() {
                let (index, Some(values @ [_, ..])) = (ir.block_position(target), values) else { continue };
                match first_edges[index] {
                    Some((last, first)) if last == from => repeated.push((first, position, target, values)),
                    _ => {
                        first_edges[index] = Some((from, position));
                        written[index].edges.push((from, Some(values)));
                    }
                }
            }
            repeated.order_by_key(|edge| edge.0);
            for (_, position, target, values) in repeated {
                self.flow.detours.insert((terminator.id(), position), written.len() as u32);
                written.push(Written { edges: SmallVec::from_elem((from, Some(values)), 1), ..Written::default() });
                detours.push(Detour { terminator, target });
            }
        }
        for (index, detour) in (blocks.len() as u32..).zip(&detours) {
            written[ir.block_position(detour.target)].edges.push((index, None));
        }
        (written, detours)
    }

    fn write_phis(&mut self, arguments: &[Value], block: &Written, all: &[Written]) {
        let ir = self.op.ir;
        for (position, &argument) in arguments.iter().enumerate() {
            let ty = ir.ty(argument);
            let own = |block: &Written| Operand::local(block.locals.start + position as u32, ty);
            put!(self, "  ", own(block), " = phi ", ty, " ");
            for (count, &(from, values)) in block.edges.iter().rev().enumerate() {
                let value = values.map_or_else(|| own(&all[from as usize]), |values| self.operand(values[position]));
                put!(self, if count == 0 { "[ " } else { ", [ " }, value, ", %", Local(from), " ]");
            }
            self.end_at(ir.value_location(argument));
        }
    }

    fn lay_out(&mut self, function: OpRef, body: &[u8], written: &[Written]) {
        let (mut numbers, mut next) = (vec![0; self.flow.locals as usize], 0u32..);
        let parameters = function.body_arguments().len();
        for (index, block) in (0..).zip(written) {
            // The entry block's number follows those of its arguments.
            let early = if index == 0 { parameters } else { 0 };
            let locals = block.locals.clone();
            let in_order = locals.clone().take(early).chain([index]).chain(locals.skip(early));
            in_order.zip(&mut next).for_each(|(local, number)| numbers[local as usize] = number);
        }
        for (index, block) in written.iter().enumerate() {
            if index > 0 {
                put!(self, "\n", i64::from(numbers[index]), ":\n");
            }
            for range in [&block.phis, &block.instructions] {
                number_locals(&body[range.clone()], &mut self.out, &|index| numbers[index as usize]);
            }
        }
        for (tag, block) in self.flow.tags.drain(..) {
            let number = numbers[function.ir.block_position(block)];
            self.part.tagged_blocks.extend(function.symbol_name().map(|name| ((name, tag), number)));
        }
    }

    fn new_local(&mut self, ty: Type) -> Operand {
        self.flow.locals += 1;
        Operand::local(self.flow.locals - 1, ty)
    }

    /// Starts the line of an instruction that gives a value.
    pub fn start(&mut self, ty: Type) -> Operand {
        let local = self.new_local(ty);
        put!(self, "  ", local, " = ");
        local
    }

    /// As `start`, but the type may be `void`.
    pub fn start_call(&mut self, ty: Type) -> Option<Operand> {
        if is_void(ty) {
            put!(self, "  ");
            return None;
        }
        Some(self.start(ty))
    }

    /// Ends a line with the current op's location and metadata.
    pub fn end(&mut self) {
        self.write_location(self.op.location());
        if !self.op.attrs().is_empty() {
            self.write_attachments();
        }
        self.out.push(b'\n');
    }

    fn end_at(&mut self, location: Location) {
        self.write_location(location);
        self.out.push(b'\n');
    }

    /// Writes `label %N` for a successor of the current op.
    pub fn write_successor(&mut self, position: usize) {
        let direct = self.op.ir.block_position(self.op.successors()[position]) as u32;
        put!(self, "label %", Local(*self.flow.detours.get(&(self.op.id(), position)).unwrap_or(&direct)));
    }

    pub fn write_typed_list(&mut self, operands: &[Operand]) {
        for (index, &operand) in operands.iter().enumerate() {
            put!(self, if index > 0 { ", " } else { "" }, Typed(operand));
        }
    }
}

fn number_locals(text: &[u8], out: &mut Vec<u8>, number: &impl Fn(u32) -> u32) {
    text::fill(text, out, |marker, index, out| match marker {
        LOCAL => text::integer(out, number(index)),
        _ => text::hole(out, marker, index),
    });
}

/// The positions of the blocks that the first one reaches, then of those that the first one left reaches, and so on.
fn reverse_post_order(ir: &Ir, blocks: &[Block]) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::with_capacity(blocks.len()), vec![false; blocks.len()]);
    let mut path = Vec::new();
    for root in 0..blocks.len() {
        let start = order.len();
        let mut next = Some(root);
        loop {
            if let Some(position) = next.filter(|&position| !mem::replace(&mut is_seen[position], true)) {
                path.push((position, ir.block_successors(blocks[position]).iter()));
            }
            let Some((position, successors)) = path.last_mut() else { break };
            next = successors.next().map(|&successor| ir.block_position(successor));
            if next.is_none() {
                order.push(*position);
                path.pop();
            }
        }
        order[start..].reverse();
    }
    order
}

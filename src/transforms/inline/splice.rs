//! Putting a body in the place of a call.

use rustc_hash::FxHashMap;

use super::legality::hook;
use crate::data::{Attr, Location, LocationKind};
use crate::dialects::builtin::tags::BRANCH;
use crate::dialects::cf::ops::Br;
use crate::ir::typed::Values;
use crate::ir::{Block, Build, Op, OpRef, Region, Value};
use crate::rewrite::Rewriter;
use crate::schema;

/// A location lists at most this many calls. Beyond that, the outermost gives way to the new one.
const MOST_FRAMES: usize = 256;

/// Moves the blocks of a function into a region of no op.
pub fn take_body(rw: &mut Rewriter, original: Region) -> Region {
    let body = rw.new_region();
    rw.blocks(original).to_vec().into_iter().for_each(|block| rw.move_block(block, body, None));
    body
}

/// `body` is that of `callee`, in a region of no op.
pub fn replace_call(rw: &mut Rewriter, call: Op, callee: Op, body: Region) {
    let entry = rw.entry(body).expect("a function in the graph has a body");
    relocate(rw, body, rw.op(call).location());
    let mut arguments = Values::from(rw.op(call).call_arguments());
    if let Some(adapt) = hook(rw.op(call)).and_then(|hook| hook.adapt) {
        adapt(rw.before(call), call, callee, body, &mut arguments);
    }
    let only_exit = rw.only_block(body).and_then(|block| rw.last_op(block)).filter(|last| last.returned().is_some());
    if let Some(exit) = only_exit.map(OpRef::id) {
        rw.before(call).inline_block(entry, &arguments);
        let results = Values::from(rw.op(exit).returned().unwrap_or_default());
        rw.erase(exit);
        return rw.replace(call, &results);
    }
    let (head, tail) = rw.split_block_before(call);
    let results = rw.add_arguments_like(tail, &Values::from(rw.op(call).results()));
    let exit = |op: OpRef| op.returned().map(|values| branch(op, tail, values));
    rw.replace_exits(body, exit, |rw, branch| _ = rw.build(branch));
    rw.inline_region_before(body, tail);
    rw.merge_blocks(entry, head, &arguments);
    rw.replace(call, &results);
}

/// The branch that takes the place of a return: the op in its tag `branch`, or else `cf.br`.
#[allow(clippy::disallowed_methods, reason = "the name is a table's")]
fn branch(exit: OpRef, to: Block, values: &[Value]) -> Build {
    let named = exit.def().tag(BRANCH.0).and_then(|name| schema::op(&name.as_string()?));
    let own = named.and_then(|def| match &def.successors[..] {
        [only] => Some(Build::of(def).successor(to).operands_at(only.operands?, values.iter().copied())),
        _ => None,
    });
    own.unwrap_or_else(|| Br::new().dest(to).dest_operands(values).into())
}

/// Adds the call to the location of each op and block argument.
fn relocate(rw: &mut Rewriter, body: Region, call: Location) {
    let caller = rw.location_attr(call);
    if caller.as_location() == Some(&LocationKind::Unknown) {
        return;
    }
    let mut stacks = CallStacks { caller, known: FxHashMap::default() };
    let mut moved = |rw: &Rewriter, old: Location| old.with_written(stacks.extended(rw.location_attr(old), 0));
    let ops: Vec<Op> = rw.walk_region(body).map(OpRef::id).collect();
    let regions = ops.iter().flat_map(|&op| rw.op(op).regions()).chain([&body]);
    for block in regions.flat_map(|&region| rw.linked_blocks(region)).collect::<Vec<_>>() {
        for index in 0..rw.arguments(block).len() {
            let location = moved(rw, rw.value_location(rw.arguments(block)[index]));
            rw.set_argument_location(block, index, location);
        }
    }
    for op in ops {
        let location = moved(rw, rw.op(op).location());
        rw.set_location(op, location);
    }
}

struct CallStacks {
    caller: Attr,
    known: FxHashMap<Attr, Attr>,
}

impl CallStacks {
    /// A stack of calls, `frames` of which lie above it, with the caller as its outermost.
    fn extended(&mut self, stack: Attr, frames: usize) -> Attr {
        if let Some(&known) = self.known.get(&stack) {
            return known;
        }
        let (callee, caller) = match stack.as_location() {
            Some(&LocationKind::CallSite { callee, .. }) if frames == MOST_FRAMES => (callee, self.caller),
            Some(&LocationKind::CallSite { callee, caller }) => (callee, self.extended(caller, frames + 1)),
            _ => (stack, self.caller),
        };
        let extended = Attr::location(LocationKind::CallSite { callee, caller });
        self.known.insert(stack, extended);
        extended
    }
}

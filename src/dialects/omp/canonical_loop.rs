//! Loops that transformations refer to by a handle: who makes and consumes a handle, and the names of both.

use std::fmt::Write;
use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::ir::{Memo, Op, OpRef, Symbols, Value};
use crate::schema::Traits;
use crate::syntax::{Names, describe_op};

/// The ops that may use the handle that `definition` makes.
fn later_ops(definition: OpRef) -> impl Iterator<Item = OpRef> {
    let (ir, block) = (definition.ir, definition.block());
    let blocks = definition.parent_region().map_or(&[][..], |region| ir.blocks(region));
    let other_blocks = blocks.iter().filter(move |&&other| Some(other) != block).flat_map(|&other| ir.ops(other));
    successors(definition.next(), |op| op.next()).chain(other_blocks).flat_map(OpRef::walk)
}

const GENERATING: [&str; 2] = ["cli", "generatees"];
const CONSUMING: [&str; 2] = ["applyee", "applyees"];

/// The handles that an op has in these operand groups.
fn handles<'ir>(op: OpRef<'ir>, groups: [&'static str; 2]) -> impl Iterator<Item = Value> + use<'ir> {
    groups.into_iter().filter(move |_| op.def().dialect == "omp").flat_map(move |group| op.values(group)).copied()
}

/// For each handle that is used in a region, the op that attaches a loop to it.
struct Generators(FxHashMap<Value, Op>);

fn generator<'ir>(definition: OpRef<'ir>, memo: &Memo) -> Option<OpRef<'ir>> {
    let (ir, region) = (definition.ir, definition.parent_region()?);
    let pairs = || ir.walk_region(region).flat_map(|op| handles(op, GENERATING).map(move |handle| (handle, op.id())));
    let generators = memo.of(region, || Generators(pairs().collect()));
    generators.0.get(definition.results().first()?).map(|&op| ir.op(op))
}

/// The first handle of a block checks all of that block's, so that one walk finds their uses.
pub fn verify_handle(op: OpRef) -> Result<(), Diagnostic> {
    let is_handle = |op: &OpRef| op.is("omp.new_cli");
    if successors(op.previous(), |op| op.previous()).any(|earlier| is_handle(&earlier)) {
        return Ok(());
    }
    let mut users: FxHashMap<Value, [Vec<OpRef>; 2]> = FxHashMap::default();
    for user in later_ops(op) {
        for (role, groups) in [GENERATING, CONSUMING].into_iter().enumerate() {
            handles(user, groups).for_each(|handle| users.entry(handle).or_default()[role].push(user));
        }
    }
    for definition in successors(Some(op), |op| op.next()).filter(is_handle) {
        let Some([generators, consumers]) = definition.results().first().and_then(|handle| users.get(handle)) else {
            continue;
        };
        at_most_one(definition, generators, "generator")?;
        at_most_one(definition, consumers, "consumer")?;
        if let ([], &[consumer]) = (generators.as_slice(), consumers.as_slice()) {
            let note = format!("see consumer here: {}", describe_op(consumer));
            return Err(definition.error("CLI has no generator").with_note(consumer.location(), note));
        }
    }
    Ok(())
}

fn at_most_one(definition: OpRef, users: &[OpRef], role: &str) -> Result<(), Diagnostic> {
    // LLVM counts uses from the latest.
    let [.., second, first] = users else { return Ok(()) };
    Err((definition.error(format!("CLI must have at most one {role}")))
        .with_note(first.location(), format!("first {role} here:"))
        .with_note(second.location(), format!("second {role} here:")))
}

pub fn verify_tile(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let mut counters: Vec<Value> = Vec::new();
    let mut outer = None;
    for &handle in op.values("applyees") {
        let generator = op.ir.defining_op(handle).and_then(|definition| generator(definition, &symbols.memo));
        let generator = generator.ok_or_else(|| op.error("applyee CLI has no generator"))?;
        op.require(generator.is("omp.canonical_loop"), "currently only supports omp.canonical_loop as applyee")?;
        if let Some(outer) = outer {
            op.require(holds_only(outer, generator), "tiled loop nest must be perfectly nested")?;
        }
        let depends = generator.value("tripCount").is_some_and(|trips| counters.contains(&trips));
        op.require(!depends, "tiled loop nest must be rectangular")?;
        counters.extend(generator.body_arguments());
        outer = Some(generator);
    }
    Ok(())
}

fn holds_only(outer: OpRef, inner: OpRef) -> bool {
    let mut children = outer.children();
    children.next() == Some(inner)
        && children.next().is_some_and(|exit| exit.is("omp.terminator"))
        && children.next().is_none()
}

pub fn name_handle(op: OpRef, names: &mut Names) {
    op.results().iter().for_each(|&handle| names.set(handle, handle_name(op, names.memo())));
}

pub fn name_counter(op: OpRef, names: &mut Names) {
    op.body_arguments().iter().for_each(|&counter| names.set(counter, nesting_name("iv", op, names.memo())));
}

/// A handle is named for the loop that is attached to it.
fn handle_name(op: OpRef, memo: &Memo) -> String {
    let Some(generator) = generator(op, memo) else { return "cli".to_owned() };
    let generated = generator.values("generatees");
    match generated.iter().position(|handle| op.results().contains(handle)) {
        None => nesting_name("canonloop", generator, memo),
        Some(index) if index < generated.len() / 2 => format!("grid{}", index + 1),
        Some(index) => format!("intratile{}", index + 1 - generated.len() / 2),
    }
}

/// `prefix`, then the path to the loop: `_sN` picks among ops with regions, `_rN` among regions, and `_dN` is the
/// depth in a nest without such choices.
fn nesting_name(prefix: &str, canonical_loop: OpRef, memo: &Memo) -> String {
    let within_function = canonical_loop.ancestors().take_while(|outer| !outer.has_trait(Traits::ISOLATED));
    let path: Vec<OpRef> = std::iter::once(canonical_loop).chain(within_function).collect();
    let mut name = prefix.to_owned();
    let (mut loops, mut depth) = (0, 0);
    for &op in path.iter().rev() {
        for (letter, index) in [('r', region_choice(op)), ('s', sibling_choice(op, memo))] {
            let Some(index) = index else { continue };
            push_part(&mut name, 'd', (depth > 0).then_some(depth));
            push_part(&mut name, letter, Some(index));
            loops = 0;
            depth = 0;
        }
        if op.is("omp.canonical_loop") {
            (depth, loops) = (loops, loops + 1);
        }
    }
    push_part(&mut name, 'd', (depth > 0).then_some(depth));
    name
}

fn push_part(name: &mut String, letter: char, index: Option<usize>) {
    if let Some(index) = index {
        let _ = write!(name, "_{letter}{index}");
    }
}

fn region_choice(op: OpRef) -> Option<usize> {
    let regions = op.parent().filter(|parent| !parent.has_trait(Traits::ISOLATED))?.regions();
    regions.iter().position(|&region| Some(region) == op.parent_region()).filter(|_| regions.len() > 1)
}

/// The position of each op with regions among those directly in a region.
struct Containers(FxHashMap<Op, usize>);

fn sibling_choice(op: OpRef, memo: &Memo) -> Option<usize> {
    let region = op.parent_region()?;
    let siblings = op.ir.blocks(region).iter().flat_map(|&block| op.ir.ops(block));
    let containers =
        memo.of(region, || Containers(siblings.filter(|op| op.has_regions()).map(OpRef::id).zip(0..).collect()));
    containers.0.get(&op.id()).copied().filter(|_| containers.0.len() > 1)
}

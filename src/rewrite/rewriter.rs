//! The `Rewriter`, and its changes to ops and values. `blocks.rs` has those to blocks and regions.
//!
//! Invariant: each change keeps use lists in step, tells any listener, and costs no more than what it touches.
//! Invariant: a change that breaks a rule, such as erasing an op that is in use, makes the pass fail when it ends.

use std::ops::Deref;

use smallvec::SmallVec;

use crate::data::{Attr, Location, LocationKind, Name, Type};
use crate::ir::typed::{Key, Property, Values};
use crate::ir::{Block, Build, Cursor, Ir, Op, OpParts, OpRef, Region, Use, Value, ValueMap};
use crate::schema::Spelling;
use crate::source::Source;

const FEW_USES: usize = 32;

/// Makes every change to the IR, and answers all that [`Ir`] does. It has a cursor, where it puts the ops that it builds.
///
/// A pass gets one from [`PassContext::rewriter`](crate::PassContext::rewriter).
pub struct Rewriter<'a> {
    pub(super) ir: &'a mut Ir,
    source: &'a Source<'a>,
    pub(super) cursor: Option<Cursor>,
    pub(super) listener: Option<&'a mut dyn Listener>,
}

/// A driver that wants to hear of changes, to look again at what they touch.
pub trait Listener {
    /// An op was built, copied or moved, or its operands, attributes or successors changed.
    fn changed(&mut self, ir: &Ir, op: Op);

    /// An op is about to be erased. Those inside it have been.
    fn erasing(&mut self, ir: &Ir, op: Op);
}

#[derive(Default)]
struct Built(Vec<Op>);

impl Listener for Built {
    fn changed(&mut self, _: &Ir, op: Op) {
        self.0.push(op);
    }

    fn erasing(&mut self, _: &Ir, op: Op) {
        self.0.retain(|&other| other != op);
    }
}

impl Deref for Rewriter<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl<'a> Rewriter<'a> {
    pub(crate) fn new(ir: &'a mut Ir, source: &'a Source<'a>) -> Self {
        ir.track_uses();
        ir.settle();
        Self { ir, source, cursor: None, listener: None }
    }

    /// A rewriter of the same IR that tells `listener` of its changes.
    #[inline]
    pub(super) fn with_listener<'b>(&'b mut self, listener: &'b mut dyn Listener) -> Rewriter<'b> {
        Rewriter { ir: self.ir, source: self.source, cursor: self.cursor, listener: Some(listener) }
    }

    /// A rewriter of the same IR, for a driver that holds its own.
    pub(super) fn reborrow(&mut self) -> Rewriter<'_> {
        Rewriter { ir: self.ir, source: self.source, cursor: self.cursor, listener: None }
    }

    /// Lets `build` make ops at the cursor, and gives those with its result. If it fails, they go and leave no trace.
    pub(crate) fn tentatively<T>(&mut self, build: impl FnOnce(&mut Rewriter) -> Option<T>) -> Option<(T, Vec<Op>)> {
        let mut built = Built::default();
        let result = build(&mut self.with_listener(&mut built));
        match result {
            Some(_) => built.0.iter().for_each(|&op| self.notify(op)),
            None => self.ir.erase(&built.0, |_, _| {}),
        }
        Some((result?, built.0))
    }

    /// The IR itself, for a pass that is written against that.
    pub(crate) fn bypass(&mut self) -> &mut Ir {
        self.ir
    }
}

/// Asking.
impl Rewriter<'_> {
    /// The operands that name a value, the latest first.
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> + Clone + '_ {
        self.ir.uses(value)
    }

    /// The successors that name a block, the latest first.
    pub fn branches_to(&self, block: Block) -> impl Iterator<Item = Use> + Clone + '_ {
        self.ir.branches_to(block)
    }

    /// The uses of a value by these ops, which `is_among` knows too. It costs the fewer of the two, and keeps the order of
    /// `uses` unless those are many.
    pub(crate) fn uses_among<'ir>(
        &self,
        value: Value,
        ops: impl Iterator<Item = OpRef<'ir>>,
        is_among: impl Fn(OpRef) -> bool,
    ) -> Vec<Use> {
        let (mut found, mut all) = (Vec::new(), self.uses(value).skip(FEW_USES));
        for op in ops {
            if all.next().is_none() {
                return self.uses(value).filter(|each| is_among(self.op(each.op))).collect();
            }
            let indices = (0..op.operands().len()).filter(|&index| op.operands()[index] == value);
            found.extend(indices.map(|index| Use { op: op.id(), index }));
        }
        found.reverse();
        found
    }

    /// The uses of a value in a region, at any depth.
    pub(crate) fn uses_within(&self, value: Value, region: Region) -> Vec<Use> {
        let is_within =
            |op: OpRef| std::iter::once(op).chain(op.ancestors()).any(|it| it.parent_region() == Some(region));
        self.uses_among(value, self.walk_region(region), is_within)
    }

    /// A location as an attribute, with the line and column of a place in the input.
    pub(crate) fn location_attr(&self, location: Location) -> Attr {
        self.source.location_attr(location)
    }

    /// The text that locations refer to.
    pub(crate) fn source(&self) -> &Source<'_> {
        self.source
    }

    /// The location of code from `callee` that now stands at `caller`. Errors there show the line of the callee.
    pub fn call_site(&self, callee: Location, caller: Location) -> Location {
        let [callee_attr, caller] = [callee, caller].map(|location| self.source.location_attr(location));
        callee.with_written(Attr::location(LocationKind::CallSite { callee: callee_attr, caller }))
    }
}

/// Placing the cursor, and making ops there.
impl Rewriter<'_> {
    /// Where the next op goes.
    #[inline]
    pub fn cursor(&self) -> Cursor {
        self.cursor.expect("a pass places the cursor before it builds")
    }

    /// Moves the cursor.
    #[inline]
    pub fn at(&mut self, cursor: Cursor) -> &mut Self {
        self.cursor = Some(cursor);
        self
    }

    /// Moves the cursor to just before an op, and takes that op's location.
    pub fn before(&mut self, op: Op) -> &mut Self {
        if self.op(op).block().is_none() { self.beside_loose(op) } else { self.at(Cursor::before(self.ir, op)) }
    }

    #[cold]
    fn beside_loose(&mut self, op: Op) -> &mut Self {
        self.ir.record_fault(self.ir.op(op).error("is in no block, so nothing can be put beside it"));
        let nowhere = self.ir.new_block();
        self.at_end(nowhere)
    }

    /// Moves the cursor to just after an op, and takes that op's location.
    pub fn after(&mut self, op: Op) -> &mut Self {
        let before = self.op(op).next().map(OpRef::id);
        let cursor = self.before(op).cursor();
        self.at(Cursor { before, ..cursor })
    }

    /// Moves the cursor to the start of a block. It keeps its location.
    pub fn at_start(&mut self, block: Block) -> &mut Self {
        self.at(Cursor::at_start(self.ir, block, self.location()))
    }

    /// Moves the cursor to the end of a block. It keeps its location.
    pub fn at_end(&mut self, block: Block) -> &mut Self {
        self.at(Cursor::at_end(block, self.location()))
    }

    /// Appends a block from `new_block` to the cursor's region, and moves the cursor to its end.
    pub(crate) fn enter(&mut self, block: Block) {
        let region = self.block_region(self.cursor().block(self)).expect("the cursor is in a region");
        self.move_block(block, region, None);
        self.at_end(block);
    }

    /// As `enter`, but the block goes right after the cursor's.
    pub(crate) fn enter_next(&mut self, block: Block) {
        let current = self.cursor().block(self);
        let region = self.block_region(current).expect("the cursor is in a region");
        self.move_block(block, region, self.next_block(current));
        self.at_end(block);
    }

    /// Lets `work` build elsewhere, and then puts the cursor back.
    pub(crate) fn keeping_cursor<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let cursor = self.cursor;
        let result = work(self);
        self.cursor = cursor;
        result
    }

    /// The location that new ops get.
    pub fn location(&self) -> Location {
        self.cursor.map_or(Location::UNKNOWN, |cursor| cursor.location)
    }

    /// Changes the location that new ops get.
    pub fn located(&mut self, location: Location) -> &mut Self {
        self.at(Cursor { location, ..self.cursor() })
    }

    /// Builds an op at the cursor.
    pub fn build(&mut self, build: impl Into<Build>) -> Op {
        self.build_here(build.into())
    }

    /// Builds an op at the cursor, and gives its first result.
    pub fn value(&mut self, build: impl Into<Build>) -> Value {
        let op = self.build_here(build.into());
        self.first_result(op)
    }

    fn build_here(&mut self, build: Build) -> Op {
        let op = self.cursor().build(self.ir, build);
        self.notify(op);
        op
    }

    fn first_result(&mut self, op: Op) -> Value {
        self.op(op).results().first().copied().unwrap_or_else(|| {
            self.ir.record_fault(self.ir.op(op).error("was built without the result that was asked for"));
            self.ir.forward_value(Type::none())
        })
    }

    /// Builds an op like this one just before it, but for the types of its results. It takes over the regions.
    pub(crate) fn rebuild_with_results(&mut self, op: Op, result_types: &[Type]) -> Op {
        let old = self.op(op);
        let (def, location, operands) = (old.def(), old.location(), &old.operands().to_vec());
        let (properties, discardable) = (&old.properties().to_vec(), &old.discardable().to_vec());
        let (regions, successors) = (&old.regions().to_vec(), &old.successors().to_vec());
        let parts = OpParts { def, location, operands, result_types, properties, discardable, regions, successors };
        let new = self.ir.create(&parts);
        self.before(op).move_here(new);
        new
    }

    /// Moves an op to the cursor.
    pub fn move_here(&mut self, op: Op) {
        step_past(self.ir, &mut self.cursor, op);
        self.cursor().place(self.ir, op);
        self.notify(op);
    }

    /// Puts a copy of an op, and of all inside it, at the cursor. Its operands go through `values`, which gains the copies
    /// of the values that it defines.
    pub fn clone_here(&mut self, op: Op, values: &mut ValueMap) -> Op {
        let copy = self.ir.clone_op(op, values);
        self.cursor().place(self.ir, copy);
        self.notify(copy);
        if self.listener.is_some() {
            self.post_order(self.op(copy).regions()).into_iter().for_each(|inner| self.notify(inner));
        }
        copy
    }

    /// Tells any listener of all inside the op before the cursor. It does not hear of what is built in a loose region.
    pub(crate) fn revisit_previous(&mut self) {
        let Some(op) = self.cursor().before.and_then(|next| self.op(next).previous()) else { return };
        op.descendants().map(OpRef::id).collect::<Vec<_>>().into_iter().for_each(|inner| self.notify(inner));
    }

    #[inline]
    pub(super) fn notify(&mut self, op: Op) {
        if let Some(listener) = &mut self.listener {
            listener.changed(self.ir, op);
        }
    }
}

/// Replacing and erasing.
impl Rewriter<'_> {
    /// Makes all uses of an op's results name these values, and erases it.
    pub fn replace(&mut self, op: Op, values: &[Value]) {
        let results = Values::from(self.op(op).results());
        if results.len() != values.len() {
            let text = format!("has {} results, but was replaced with {} values", results.len(), values.len());
            return self.ir.record_fault(self.ir.op(op).error(text));
        }
        results.iter().zip(values).for_each(|(&old, &new)| self.replace_all_uses(old, new));
        self.erase(op);
    }

    /// Builds an op just before another, and replaces that with it. The new results take over the names of the old ones.
    pub fn replace_with(&mut self, op: Op, build: impl Into<Build>) -> Op {
        if self.cursor.is_none_or(|cursor| cursor.before != Some(op)) {
            self.before(op);
        }
        let new = self.build_here(build.into());
        let values = Values::from(self.op(new).results());
        for (&value, old) in values.iter().zip(Values::from(self.op(op).results())) {
            self.inherit_name(value, old);
        }
        self.replace(op, &values);
        new
    }

    /// Replaces an op without regions by a new one that differs as `update` says, and has no discardable attributes.
    #[allow(clippy::disallowed_methods, reason = "the names are the op's own")]
    pub(crate) fn renew(&mut self, op: Op, changes: impl Into<Build>) {
        let new = self.before(op).clone_here(op, &mut ValueMap::default());
        self.update(new, changes);
        self.op(op).discardable().to_vec().into_iter().for_each(|attr| self.remove_attr(new, &attr.name));
        self.replace(op, &Values::from(self.op(new).results()));
    }

    /// Erases an op and all inside it. If anything else still uses it, the pass fails.
    pub fn erase(&mut self, op: Op) {
        self.erase_all(&[op]);
    }

    /// As `erase`, for ops that may use each other.
    pub fn erase_all(&mut self, ops: &[Op]) {
        let (ir, notify) = self.erasing();
        ir.erase(ops, notify);
    }

    /// The IR, and what to do with each op that is about to be erased from it.
    pub(super) fn erasing(&mut self) -> (&mut Ir, impl FnMut(&Ir, Op)) {
        let Self { ir, cursor, listener, .. } = self;
        (ir, |ir: &Ir, op| {
            step_past(ir, cursor, op);
            listener.iter_mut().for_each(|listener| listener.erasing(ir, op));
        })
    }

    /// Makes every operand that names `old` name `new`.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        self.replace_uses_if(old, new, |_| true);
    }

    /// As `replace_all_uses`, in the ops that `is_chosen` picks.
    pub fn replace_uses_if(&mut self, old: Value, new: Value, is_chosen: impl Fn(OpRef) -> bool) {
        let mut chosen: SmallVec<[Use; 16]> = SmallVec::new();
        self.uses(old).filter(|each| is_chosen(self.op(each.op))).for_each(|each| chosen.push(each));
        chosen.iter().for_each(|&Use { op, index }| self.set_operand(op, index, new));
    }

    /// Replaces the uses of the map's keys in a region, at any depth. It costs the size of the region, however many uses
    /// they have outside it.
    pub(crate) fn replace_uses_in(&mut self, region: Region, replacements: &ValueMap) {
        if !replacements.is_empty() {
            self.post_order(&[region]).into_iter().for_each(|op| self.remap_operands(op, replacements));
        }
    }

    /// Replaces the op's own operands that are keys of the map.
    pub(crate) fn remap_operands(&mut self, op: Op, replacements: &ValueMap) {
        for index in 0..self.op(op).operands().len() {
            if let Some(&new) = replacements.get(&self.op(op).operands()[index]) {
                self.set_operand(op, index, new);
            }
        }
    }
}

/// Changing an op or a value where it stands.
#[allow(clippy::disallowed_methods, reason = "these are the setters that passes use instead")]
impl Rewriter<'_> {
    /// Changes the operand at an index among all of the op's.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        self.ir.set_operand(op, index, value);
        self.notify(op);
    }

    /// Changes the successor at an index among all of the op's.
    pub fn set_successor(&mut self, op: Op, index: usize, block: Block) {
        self.ir.set_successor(op, index, block);
        self.notify(op);
    }

    /// Changes what a branch passes to each of its successors, in their order.
    pub(crate) fn set_branch_operands(&mut self, op: Op, passed: &[Values]) {
        let (branch, mut changes) = (self.op(op), Build::of(self.op(op).def()));
        for (index, successor) in branch.def().successors.iter().enumerate() {
            let (Some(group), lists) = (successor.operands, &passed[branch.successor_group(index)]) else { continue };
            changes = changes.operands_at(group, lists.iter().flatten().copied());
            if let Some(sizes) = successor.sizes {
                changes = changes.attr(&sizes, Attr::dense_array(32, lists.iter().map(|list| list.len() as i64)));
            }
        }
        self.update(op, changes);
    }

    /// Makes a branch pass more values to each successor.
    pub(crate) fn pass_more<'v>(&mut self, op: Op, more: impl Fn(Block) -> &'v [Value]) {
        let passed =
            self.op(op).branches().map(|(block, passed)| [passed.unwrap_or_default(), more(block)].concat().into());
        self.set_branch_operands(op, &passed.collect::<Vec<_>>());
    }

    /// Takes operands out of their groups, by their positions among all of the op's.
    pub(crate) fn erase_operands(&mut self, op: Op, is_erased: impl Fn(usize) -> bool) {
        let (mut changes, mut positions) = (Build::of(self.op(op).def()), 0..);
        for (group, values) in self.op(op).groups(0).enumerate() {
            let kept = values.iter().zip(&mut positions).filter(|&(_, position)| !is_erased(position));
            changes = changes.operands_at(group, kept.map(|(&value, _)| value));
        }
        self.update(op, changes);
    }

    /// Gives an op the operand groups and the attributes that `changes`, an op of its kind, has been given. A group may
    /// change its size. The rest of the op stays.
    pub fn update(&mut self, op: Op, changes: impl Into<Build>) {
        changes.into().apply(self.ir, op);
        self.notify(op);
    }

    /// Sets a property if the op's table has one of this name, and a discardable attribute otherwise.
    pub fn set_attr(&mut self, op: Op, name: impl Into<Name>, value: Attr) {
        self.ir.set_attr(op, name, value);
        self.notify(op);
    }

    /// Removes any property or discardable attribute of this name.
    pub fn remove_attr(&mut self, op: Op, name: &str) {
        self.ir.remove_attr(op, name);
        self.notify(op);
    }

    /// Sets a discardable attribute that a dialect declares, or removes it if `value` stands for an absent one.
    pub(crate) fn set<T: Property>(&mut self, op: Op, key: Key<T>, value: T) {
        match value.into_attr(&Spelling::Attribute) {
            Some(attr) => self.set_attr(op, key.name(), attr),
            None => self.remove_attr(op, &key.name()),
        }
    }

    /// Removes a discardable attribute that a dialect declares.
    pub(crate) fn unset<T: Property>(&mut self, op: Op, key: Key<T>) {
        self.remove_attr(op, &key.name());
    }

    pub(crate) fn rename_symbol(&mut self, op: Op, name: Name) {
        self.set_attr(op, "sym_name", Attr::string(name));
    }

    /// Changes the type of a result or of a block's argument.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.ir.set_type(value, ty);
        self.defining_op(value).map(OpRef::id).into_iter().for_each(|op| self.notify(op));
    }

    /// Changes an op's location.
    pub fn set_location(&mut self, op: Op, location: Location) {
        self.ir.set_location(op, location);
    }

    /// Under `--keep-names`, lets `new` print with the name of `old`.
    pub(crate) fn inherit_name(&mut self, new: Value, old: Value) {
        self.ir.original.inherit_name(new, old);
    }
}

/// Keeps the cursor where it is, if it stands before an op that is about to leave.
fn step_past(ir: &Ir, cursor: &mut Option<Cursor>, op: Op) {
    if let Some(cursor) = cursor.as_mut().filter(|cursor| cursor.before == Some(op) && ir.op(op).block().is_some()) {
        *cursor = Cursor { location: cursor.location, ..Cursor::after(ir, op) };
    }
}

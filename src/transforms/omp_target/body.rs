//! Filling a function with a region, between the making and the freeing of its private variables.

use super::function::Level;
use super::memory::adapt;
use super::origin::{naming_clause, variable_name};
use super::target::Target;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::omp::ops as omp;
use crate::ir::{Block, Op, OpRef, Region, Value, ValueMap};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// The code of a function, which is added at the rewriter's cursor.
pub struct Body {
    level: Level,
    /// The address space of the stack.
    pub space: i64,
    /// The op that errors are about.
    target: Op,
    /// What the region's block arguments become.
    pub values: ValueMap,
}

impl Body {
    pub fn new(target: &Target, space: i64) -> Self {
        Self { level: target.level, space, target: target.op, values: ValueMap::default() }
    }

    /// Emits the region, once `values` has its captures, and then returns.
    pub fn finish(mut self, rw: &mut Rewriter, target: &Target) -> Result<(), Diagnostic> {
        self.run_region(rw, target, false)?;
        if !rw.last_op(rw.cursor().block(rw)).is_some_and(|last| last.has_trait(Traits::TERMINATOR)) {
            self.level.exit(rw);
        }
        Ok(())
    }

    /// Emits the region, once `values` has its captures. With `more_follows`, code may be added to run after it.
    pub fn run_region(&mut self, rw: &mut Rewriter, target: &Target, more_follows: bool) -> Result<(), Diagnostic> {
        let mut copies = Vec::new();
        for private in &target.privates {
            let capture = private.original.and_then(|index| target.captures.get(index));
            let original = capture.and_then(|capture| self.values.get(&capture.argument)).copied();
            copies.push(private.make(rw, self, original, capture.is_some_and(|capture| capture.map.may_be_absent))?);
        }
        let region = target.clauses.region;
        if more_follows || target.privates.iter().any(|private| private.dealloc.is_some()) {
            self.splice(rw, region, &self.values, omp::Terminator::is);
        } else {
            rw.keeping_cursor(|rw| rw.replace_exits(region, omp::Terminator::of, |rw, _| self.level.exit(rw)));
            move_body(rw, region, rw.cursor().block(rw), &self.values);
        }
        for (private, copy) in target.privates.iter().zip(copies) {
            private.dealloc.map(|dealloc| self.inline(rw, dealloc, &[Some(copy)])).transpose()?;
        }
        Ok(())
    }

    /// Emits a copy of a privatizer's region, and gives what it yields.
    pub fn inline(
        &self,
        rw: &mut Rewriter,
        region: Region,
        arguments: &[Option<Value>],
    ) -> Result<Option<Value>, Diagnostic> {
        let copy = rw.clone_region(region, &mut ValueMap::default());
        for (parameter, &argument) in rw.entry_arguments(copy).to_vec().into_iter().zip(arguments) {
            if let Some(argument) = argument.filter(|_| rw.is_used(parameter)) {
                let argument = self.adapt(rw, argument, rw.ty(parameter))?;
                rw.replace_all_uses(parameter, argument);
            }
        }
        Ok(self.splice(rw, copy, &ValueMap::default(), omp::Yield::is))
    }

    /// Moves a region to the cursor, and leaves that where its exits lead. Gives the value that they pass, if any.
    fn splice(
        &self,
        rw: &mut Rewriter,
        region: Region,
        values: &ValueMap,
        is_exit: fn(OpRef) -> bool,
    ) -> Option<Value> {
        rw.entry(region)?;
        let is_straight = rw.only_block(region).and_then(|only| rw.last_op(only)).is_some_and(is_exit);
        let (after, mut passed) = ((!is_straight).then(|| rw.new_block()), None);
        let exit_value = |op: OpRef| is_exit(op).then(|| op.operands().first().copied());
        rw.keeping_cursor(|rw| {
            rw.replace_exits(region, exit_value, |rw, value| {
                passed = passed.or(value);
                after.into_iter().for_each(|after| self.level.branch(rw, after, value.as_slice()));
            });
        });
        move_body(rw, region, rw.cursor().block(rw), values);
        let Some(after) = after else { return passed };
        rw.enter(after);
        passed.map(|value| rw.add_argument(after, rw.ty(value), rw.location()))
    }

    pub fn adapt(&self, rw: &mut Rewriter, value: Value, wanted: Type) -> Result<Value, Diagnostic> {
        adapt_or_refuse(rw, self.target, value, wanted)
    }
}

pub fn adapt_or_refuse(rw: &mut Rewriter, target: Op, value: Value, wanted: Type) -> Result<Value, Diagnostic> {
    adapt(rw, value, wanted).ok_or_else(|| {
        let (ty, variable) = (rw.ty(value), naming_clause(variable_name(rw, value)));
        rw.op(target).error(format!("cannot pass a variable of type '{ty}' as one of type '{wanted}'{variable}"))
    })
}

/// Moves the ops of `from`'s entry block to the end of `to`, and its other blocks to the end of `to`'s region.
///
/// `replacements` must cover the values that the region captures, and those arguments of its entry block that are used.
/// It costs the size of the moved region, never of the function that held it.
fn move_body(rw: &mut Rewriter, from: Region, to: Block, replacements: &ValueMap) {
    let Some(entry) = rw.entry(from) else { return };
    rw.replace_uses_in(from, replacements);
    replacements.iter().for_each(|(&old, &new)| rw.inherit_name(new, old));
    rw.merge_blocks(entry, to, &[]);
    let region = rw.block_region(to).expect("a function's block is in its region");
    while let Some(block) = rw.entry(from) {
        rw.move_block(block, region, None);
    }
}

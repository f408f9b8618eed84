//! Filling a function with a region, between the making and the freeing of its private variables.

use super::emit::Emit;
use super::function::{Draft, Level};
use super::memory::adapt;
use super::origin::{naming_clause, variable_name};
use super::target::Target;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::ir::{Cursor, Ir, Op, Region, Value, ValueMap};
use crate::schema::Traits;
use crate::transforms::move_body::move_body;

/// A function while code is added to its end.
pub struct Body<'ir> {
    pub emit: Emit<'ir>,
    pub level: Level,
    /// The address space of the stack.
    pub space: i64,
    /// The op that errors are about.
    pub target: Op,
    /// What the region's block arguments become.
    pub values: ValueMap,
}

impl<'ir> Body<'ir> {
    pub fn new(ir: &'ir mut Ir, draft: Draft, target: &Target, space: i64) -> Self {
        let (level, values) = (target.level, ValueMap::default());
        Self { emit: draft.emit(ir), level, space, target: target.op, values }
    }

    /// Emits the region, once `values` has its captures. With `more_follows`, code may be added to run after it.
    pub fn run_region(&mut self, target: &Target, more_follows: bool) -> Result<(), Diagnostic> {
        let mut copies = Vec::new();
        for private in &target.privates {
            let capture = private.original.and_then(|index| target.captures.get(index));
            let original = capture.and_then(|capture| self.values.get(&capture.argument)).copied();
            copies.push(private.make(self, original, capture.is_some_and(|capture| capture.map.may_be_absent))?);
        }
        let frees = target.privates.iter().any(|private| private.needs_freeing(self.emit.ir));
        self.move_region(target.region, more_follows || frees);
        target.privates.iter().zip(copies).try_for_each(|(private, copy)| private.free(self, copy))
    }

    /// Returns, unless the region's own blocks do.
    pub fn finish(mut self) {
        if !self.is_closed() {
            self.emit.op(self.level.exit());
        }
    }

    fn is_closed(&self) -> bool {
        self.emit.ir.last_op(self.emit.at.block).is_some_and(|last| last.has_trait(Traits::TERMINATOR))
    }

    fn move_region(&mut self, region: Region, more_follows: bool) {
        let (ir, block) = (&mut *self.emit.ir, self.emit.at.block);
        if ir.blocks(region).is_empty() {
            return;
        }
        if more_follows && !is_straight(ir, region, "omp.terminator") {
            let after = ir.new_block();
            move_body(ir, region, block, &self.values, "omp.terminator", &self.level.branch(after, &[]));
            self.emit.enter(after);
        } else {
            move_body(ir, region, block, &self.values, "omp.terminator", &self.level.exit());
            if let Some(exit) = ir.last_op(block).filter(|_| more_follows).map(|exit| exit.id()) {
                ir.detach(exit);
            }
        }
    }

    /// Emits a copy of a privatizer's region, and gives what it yields.
    pub fn inline(&mut self, region: Region, arguments: &[Option<Value>]) -> Result<Option<Value>, Diagnostic> {
        let copy = self.emit.ir.clone_region(region, &mut ValueMap::default());
        let mut values = ValueMap::default();
        for (parameter, &argument) in self.emit.ir.entry_arguments(copy).to_vec().into_iter().zip(arguments) {
            if let Some(argument) = argument.filter(|_| is_used(self.emit.ir, copy, parameter)) {
                values.insert(parameter, self.adapt(argument, self.emit.ir.ty(parameter))?);
            }
        }
        let ir = &mut *self.emit.ir;
        ir.replace_uses(copy, &values);
        let is_straight = is_straight(ir, copy, "omp.yield");
        let exits = ir.blocks(copy).iter().filter_map(|&block| ir.last_op(block)).filter(|last| last.is("omp.yield"));
        let exits: Vec<_> = exits.map(|exit| (exit.id(), exit.operands().first().copied())).collect();
        let yielded = exits.first().and_then(|exit| exit.1);
        let after = ir.new_block();
        for (exit, value) in exits {
            if !is_straight {
                Cursor::before(ir, exit).build(ir, self.level.branch(after, value.as_slice()));
            }
            ir.detach(exit);
        }
        move_body(ir, copy, self.emit.at.block, &ValueMap::default(), "omp.yield", &self.level.exit());
        if is_straight {
            return Ok(yielded);
        }
        let result = yielded.map(|value| ir.add_argument(after, ir.ty(value), self.emit.at.location));
        self.emit.enter(after);
        Ok(result)
    }

    pub fn adapt(&mut self, value: Value, wanted: Type) -> Result<Value, Diagnostic> {
        adapt_or_refuse(&mut self.emit, self.target, value, wanted)
    }
}

pub fn adapt_or_refuse(emit: &mut Emit, target: Op, value: Value, wanted: Type) -> Result<Value, Diagnostic> {
    adapt(emit, value, wanted).ok_or_else(|| {
        let (ty, variable) = (emit.ir.ty(value), naming_clause(variable_name(emit.ir, value)));
        emit.ir.op(target).error(format!("cannot pass a variable of type '{ty}' as one of type '{wanted}'{variable}"))
    })
}

pub fn is_used(ir: &Ir, region: Region, value: Value) -> bool {
    ir.walk_region(region).any(|op| op.operands().contains(&value))
}

/// Whether the region is one block that ends in `exit`.
fn is_straight(ir: &Ir, region: Region, exit: &str) -> bool {
    matches!(*ir.blocks(region), [only] if ir.last_op(only).is_some_and(|last| last.is(exit)))
}

//! New functions, and the ops that differ between `llvm.func` and `func.func`.

use super::unit::Unit;
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops as arith;
use crate::dialects::cf::ops as cf;
use crate::dialects::func::ops as func;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::function_type;
use crate::ir::typed::New;
use crate::ir::{Block, Ir, Op, Region, Value, ValueMap};
use crate::rewrite::Rewriter;

/// The dialect of the function round a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// HLFIR, FIR and all else that lives in a `func.func`.
    Func,
    Llvm,
}

impl Level {
    pub fn exit(self, rw: &mut Rewriter) {
        match self {
            Self::Func => rw.build(func::Return::new()),
            Self::Llvm => rw.build(llvm::Return::new()),
        };
    }

    pub fn branch(self, rw: &mut Rewriter, to: Block, arguments: &[Value]) {
        match self {
            Self::Func => _ = rw.build(cf::Br::new().dest(to).dest_operands(arguments)),
            Self::Llvm => emit::branch(rw, to, arguments),
        }
    }

    pub fn call(self, rw: &mut Rewriter, callee: Name, arguments: &[Value]) {
        match self {
            Self::Func => _ = rw.build(func::Call::new().callee(callee).operands(arguments)),
            Self::Llvm => _ = emit::call(rw, callee, arguments, None),
        }
    }

    pub fn constant_false(self, rw: &mut Rewriter) -> Value {
        match self {
            Self::Func => arith::constant(rw, Attr::bool(false)),
            Self::Llvm => emit::int(rw, 1, 0),
        }
    }
}

/// The body of a function, before the function exists.
#[derive(Clone, Copy)]
pub struct Draft {
    pub region: Region,
    pub entry: Block,
    location: Location,
}

impl Draft {
    /// Moves the cursor into a new one.
    pub fn begin(rw: &mut Rewriter, location: Location) -> Self {
        let region = rw.new_region();
        let entry = rw.add_block(region, &[]);
        rw.at_end(entry).located(location);
        Self { region, entry, location }
    }

    pub fn parameter(self, rw: &mut Rewriter, ty: Type) -> Value {
        rw.add_argument(self.entry, ty, self.location)
    }

    /// A parameter with the type and location of one of the region's block arguments.
    pub fn parameter_for(self, rw: &mut Rewriter, argument: Value) -> Value {
        rw.add_argument(self.entry, rw.ty(argument), rw.value_location(argument))
    }

    /// Moves the stack slots of a fixed size to the start. Elsewhere they would be allocated at run time, which GPUs do
    /// slowly or not at all.
    pub fn hoist_slots(self, rw: &mut Rewriter) {
        let ops = rw.linked_blocks(self.region).flat_map(|block| rw.ops(block));
        let slots: Vec<llvm::Alloca> = ops.filter_map(llvm::Alloca::of).collect();
        rw.at_start(self.entry);
        for slot in slots {
            let Some(count) = llvm::Constant::defining(rw, slot.array_size) else { continue };
            let mut copies = ValueMap::default();
            rw.clone_here(count.id, &mut copies);
            rw.remap_operands(slot.id, &copies);
            rw.move_here(slot.id);
        }
    }

    /// Makes each value of the parent that it uses a parameter, or copies it if it is a constant. Gives the others.
    pub fn close_over_parent(self, rw: &mut Rewriter) -> Vec<Value> {
        let (mut inside, mut arguments) = (ValueMap::default(), Vec::new());
        rw.at_start(self.entry);
        for value in rw.captures(self.region) {
            if let Some(constant) = llvm::Constant::defining(rw, value) {
                let copy = rw.clone_here(constant.id, &mut inside);
                rw.set_location(copy, self.location);
            } else {
                inside.insert(value, self.parameter(rw, rw.ty(value)));
                arguments.push(value);
            }
        }
        rw.replace_uses_in(self.region, &inside);
        arguments
    }

    /// Adds it to the module as `function`, whose type follows from the parameters and from what its last op returns.
    pub fn define(
        self,
        rw: &mut Rewriter,
        unit: &mut Unit,
        name: Name,
        function: New<llvm::Func>,
    ) -> Result<Op, Diagnostic> {
        let exit = rw.last_block(self.region).and_then(|last| llvm::Return::of(rw.last_op(last)?));
        let ty = function_type(rw.types(rw.arguments(self.entry)), exit.and_then(|exit| Some(rw.ty(exit.arg?))));
        unit.define(rw, name, function.function_type(ty).body(self.region), self.location)
    }

    /// Adds it to the module as an internal function of a level, for the chip that `parent` is for.
    pub fn define_internal(
        self,
        rw: &mut Rewriter,
        unit: &mut Unit,
        name: Name,
        level: Level,
        parent: Op,
    ) -> Result<Op, Diagnostic> {
        if level == Level::Llvm {
            return self.define(rw, unit, name, for_chip_of(rw, parent, internal_function()));
        }
        let function = func::Func::new()
            .sym_visibility(Name::new("private"))
            .function_type(Type::function(rw.types(rw.arguments(self.entry)).collect::<Vec<_>>(), []))
            .body(self.region)
            .with(llvm::LINKAGE, llvm::LinkageAttr { linkage: Linkage::Internal });
        unit.define(rw, name, for_chip_of(rw, parent, function), self.location)
    }
}

pub fn internal_function() -> New<llvm::Func> {
    llvm::Func::new().linkage(Linkage::Internal)
}

/// Makes `function` compile for the chip that `parent` is for.
pub fn for_chip_of<V>(ir: &Ir, parent: Op, mut function: New<V>) -> New<V> {
    for key in [llvm::TARGET_CPU, llvm::TARGET_FEATURES] {
        if let Some(value) = key.among(ir.op(parent).attrs()) {
            function = function.with(key, value);
        }
    }
    function
}

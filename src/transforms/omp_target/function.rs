//! New functions, and the ops that differ between `llvm.func` and `func.func`.

use super::emit::Emit;
use super::unit::{Unit, function_type};
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Build, Cursor, Ir, Op, Region, Value, ValueMap};
use crate::schema::make_attr;

/// The dialect of the function round a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// HLFIR, FIR and all else that lives in a `func.func`.
    Func,
    Llvm,
}

impl Level {
    pub fn internal_function(self) -> Build {
        let internal = make_attr("llvm.linkage", &[("linkage", Attr::string("internal"))]);
        match self {
            Self::Func => {
                Build::new("func.func").attr("sym_visibility", Attr::string("private")).attr("llvm.linkage", internal)
            }
            Self::Llvm => Build::new("llvm.func").attr("linkage", internal),
        }
    }

    pub fn exit(self) -> Build {
        Build::new(if self == Self::Llvm { "llvm.return" } else { "func.return" })
    }

    pub fn branch(self, to: Block, arguments: &[Value]) -> Build {
        let branch = Build::new(if self == Self::Llvm { "llvm.br" } else { "cf.br" });
        branch.operands_at(0, arguments.iter().copied()).successor(to)
    }

    pub fn call(self, emit: &mut Emit, callee: Name, arguments: &[Value]) {
        if self == Self::Llvm {
            emit.call(callee, arguments, None);
        } else {
            emit.op(Build::new("func.call")
                .attr("callee", Attr::symbol(callee))
                .operands_at(0, arguments.iter().copied()));
        }
    }

    pub fn constant_false(self) -> Build {
        let constant = Build::new(if self == Self::Llvm { "llvm.mlir.constant" } else { "arith.constant" });
        constant.attr("value", Attr::bool(false)).result(Type::int(1))
    }
}

/// The body of a function, before the function exists.
#[derive(Clone, Copy)]
pub struct Draft {
    pub region: Region,
    pub entry: Block,
    pub location: Location,
}

impl Draft {
    pub fn new(ir: &mut Ir, location: Location) -> Self {
        let region = ir.new_region();
        Self { region, entry: ir.add_block(region, &[], location), location }
    }

    pub fn parameter(self, ir: &mut Ir, ty: Type) -> Value {
        ir.add_argument(self.entry, ty, self.location)
    }

    /// A parameter with the type and location of one of the region's block arguments.
    pub fn parameter_for(self, ir: &mut Ir, argument: Value) -> Value {
        ir.add_argument(self.entry, ir.ty(argument), ir.value_location(argument))
    }

    pub fn emit(self, ir: &mut Ir) -> Emit<'_> {
        Emit::new(ir, Cursor::at_end(self.entry, self.location))
    }

    /// Moves the stack slots of a fixed size to the start. Elsewhere they would be allocated at run time, which GPUs do
    /// slowly or not at all.
    pub fn hoist_slots(self, ir: &mut Ir) {
        let top = Cursor::at_start(ir, self.entry, self.location);
        let ops: Vec<Op> = ir.blocks(self.region).iter().flat_map(|&block| ir.op_ids(block)).collect();
        for op in ops {
            let count = ir.op(op).value("arraySize").filter(|_| ir.op(op).is("llvm.alloca"));
            let count = count.and_then(|count| ir.defining_op(count)).filter(|count| count.is("llvm.mlir.constant"));
            let Some(count) = count.map(|count| count.id()) else { continue };
            let mut copies = ValueMap::default();
            let count = ir.clone_op(count, &mut copies);
            ir.remap_operands(op, &copies);
            top.place(ir, count);
            top.place(ir, op);
        }
    }

    /// Makes each value of the parent that it uses a parameter, or copies it if it is a constant. Gives the others.
    pub fn close_over_parent(self, ir: &mut Ir) -> Vec<Value> {
        let (mut inside, mut arguments) = (ValueMap::default(), Vec::new());
        let top = Cursor::at_start(ir, self.entry, self.location);
        for value in ir.captures(self.region) {
            match ir.defining_op(value).filter(|op| op.is("llvm.mlir.constant")).map(|op| op.id()) {
                Some(constant) => {
                    let copy = ir.clone_op(constant, &mut inside);
                    ir.set_location(copy, self.location);
                    top.place(ir, copy);
                }
                None => {
                    inside.insert(value, self.parameter(ir, ir.ty(value)));
                    arguments.push(value);
                }
            }
        }
        ir.replace_uses(self.region, &inside);
        arguments
    }

    /// Adds it to the module as `function`, whose type follows from the parameters.
    pub fn define(
        self,
        ir: &mut Ir,
        unit: &mut Unit,
        level: Level,
        name: Name,
        function: Build,
    ) -> Result<Op, Diagnostic> {
        let parameters: Vec<Type> = ir.types(ir.arguments(self.entry)).collect();
        let ty = if level == Level::Llvm { function_type(parameters, None) } else { Type::function(parameters, []) };
        unit.define(ir, name, function.attr("function_type", Attr::of_type(ty)).region(self.region), self.location)
    }

    /// As `define`, for an `llvm.func` with a result.
    pub fn define_returning(
        self,
        ir: &mut Ir,
        unit: &mut Unit,
        name: Name,
        result: Type,
        function: Build,
    ) -> Result<Op, Diagnostic> {
        let ty = function_type(ir.types(ir.arguments(self.entry)), Some(result));
        unit.define(ir, name, function.attr("function_type", Attr::of_type(ty)).region(self.region), self.location)
    }
}

/// Makes `function` compile for the chip that `parent` is for.
pub fn for_chip_of(ir: &Ir, parent: Op, function: Build) -> Build {
    let copy = |function: Build, name| function.optional_attr(name, ir.op(parent).attr(name));
    ["target_cpu", "target_features"].into_iter().fold(function, copy)
}

//! The module that is being rewritten, and the symbols that are added to it.
//!
//! Invariant: `symbols` knows every symbol that the pass has added.

use super::emit::{Emit, pointer_in};
use super::mode::{Mode, Spaces};
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::FunctionType;
use crate::ir::{Build, Cursor, Ir, Op, OpRef, SymbolTable, Value};
use crate::schema::make_type;

pub struct Unit {
    pub module: Op,
    pub mode: Mode,
    pub spaces: Spaces,
    pub symbols: SymbolTable,
    /// The op that the next new symbol follows.
    last: Option<Op>,
    followed: Option<Op>,
}

/// A global of the LLVM dialect.
#[derive(Clone, Copy)]
pub struct Global {
    pub name: Name,
    pub space: i64,
}

impl Unit {
    /// A mode that cannot be honoured is reported at the first region.
    pub fn new(ir: &Ir, module: Op, first_target: Option<Op>) -> Result<Self, Diagnostic> {
        let owner = ir.op(module);
        let refuse = |cause| ir.op(first_target.unwrap_or(module)).error(format!("cannot be outlined: {cause}"));
        let mode = Mode::of(owner).map_err(refuse)?;
        let symbols = SymbolTable::of(owner);
        Ok(Self { module, mode, spaces: Spaces::of(owner), symbols, last: None, followed: None })
    }

    /// Makes new symbols come after this op of the module, and after those that already follow it.
    pub fn follow(&mut self, ir: &Ir, op: Op) {
        if self.followed != Some(op) && ir.op(op).parent().is_some_and(|parent| parent.id() == self.module) {
            (self.followed, self.last) = (Some(op), Some(op));
        }
    }

    pub fn lookup<'ir>(&self, ir: &'ir Ir, reference: Attr) -> Option<OpRef<'ir>> {
        self.symbols.get(reference.as_flat_symbol()?).map(|op| ir.op(op))
    }

    /// Adds a symbol to the module.
    pub fn define(&mut self, ir: &mut Ir, name: Name, build: Build, location: Location) -> Result<Op, Diagnostic> {
        if let Some(other) = self.symbols.get(name) {
            let error = Diagnostic::error(location, format!("outlining needs the name '{name}', which is taken"));
            return Err(error.with_note(ir.op(other).location(), "see existing symbol definition here"));
        }
        let place = match self.last {
            Some(last) => Cursor { location, ..Cursor::after(ir, last) },
            None => Cursor::at_end(ir.op(self.module).body().expect("a module with symbols has a block"), location),
        };
        let op = place.build(ir, build.attr("sym_name", Attr::string(name)));
        self.symbols.insert(name, op);
        self.last = Some(op);
        Ok(op)
    }

    /// Adds a global in the address space of globals. Its value is a property of `build`.
    pub fn define_global(
        &mut self,
        ir: &mut Ir,
        name: Name,
        build: Build,
        location: Location,
    ) -> Result<Global, Diagnostic> {
        self.define(ir, name, build.attr("addr_space", Attr::i64(self.spaces.global)), location)?;
        Ok(Global { name, space: self.spaces.global })
    }

    /// As `define_global`, with the value that `compute` emits.
    pub fn define_computed(
        &mut self,
        ir: &mut Ir,
        name: Name,
        build: Build,
        location: Location,
        compute: impl FnOnce(&mut Emit) -> Value,
    ) -> Result<Global, Diagnostic> {
        let region = ir.new_region();
        let block = ir.add_block(region, &[], location);
        let mut emit = Emit::new(ir, Cursor::at_end(block, location));
        let value = compute(&mut emit);
        emit.op(Build::new("llvm.return").operand("arg", value));
        self.define_global(ir, name, build.region(region), location)
    }

    /// Calls a function of the OpenMP runtime, and declares it if that is needed.
    pub fn call_runtime(
        &mut self,
        emit: &mut Emit,
        name: &str,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Option<Value>, Diagnostic> {
        let name = Name::new(name);
        let ty = Attr::of_type(function_type(emit.ir.types(arguments), result));
        if self.symbols.get(name).is_none_or(|known| emit.ir.op(known).attr("function_type") != Some(ty)) {
            self.define(emit.ir, name, Build::new("llvm.func").attr("function_type", ty), emit.at.location)?;
        }
        Ok(emit.call(name, arguments, result))
    }

    /// As `call_runtime`, for a function with a result.
    pub fn call_runtime_for(
        &mut self,
        emit: &mut Emit,
        name: &str,
        arguments: &[Value],
        result: Type,
    ) -> Result<Value, Diagnostic> {
        Ok(self.call_runtime(emit, name, arguments, Some(result))?.expect("the call has a result"))
    }
}

impl Global {
    /// Its address, as a pointer of the default address space.
    pub fn address(self, emit: &mut Emit) -> Value {
        let build = Build::new("llvm.mlir.addressof").attr("global_name", Attr::symbol(self.name));
        let address = emit.value(build.result(pointer_in(self.space)));
        emit.cast_pointer(address, pointer_in(0))
    }
}

/// A global that may change.
pub fn variable(linkage: &str, ty: Type) -> Build {
    Build::new("llvm.mlir.global").attr("linkage", Attr::string(linkage)).attr("global_type", Attr::of_type(ty))
}

pub fn constant(linkage: &str, ty: Type) -> Build {
    variable(linkage, ty).attr("constant", Attr::unit())
}

pub fn function_type(parameters: impl IntoIterator<Item = Type>, result: Option<Type>) -> Type {
    FunctionType::make(result.unwrap_or_else(|| make_type("llvm.void", &[])), parameters, false)
}

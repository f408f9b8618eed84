//! The module that is being rewritten, and the symbols that are added to it.
//!
//! Invariant: `symbols` knows every symbol that the pass has added.

use super::mode::{Mode, Spaces};
use crate::data::{Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::function_type;
use crate::ir::typed::{New, View};
use crate::ir::{Build, Cursor, Ir, Op, SymbolTable, Value};
use crate::rewrite::Rewriter;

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

    /// The symbol of this name, if it is of this kind.
    pub fn lookup<V: View>(&self, ir: &Ir, name: Name) -> Option<V> {
        V::of(ir.op(self.symbols.get(name)?))
    }

    /// Adds a symbol to the module. The cursor stays where it is.
    pub fn define(
        &mut self,
        rw: &mut Rewriter,
        name: Name,
        build: impl Into<Build>,
        location: Location,
    ) -> Result<Op, Diagnostic> {
        if let Some(other) = self.symbols.get(name) {
            let error = Diagnostic::error(location, format!("outlining needs the name '{name}', which is taken"));
            return Err(error.with_note(rw.op(other).location(), "see existing symbol definition here"));
        }
        let place = match self.last {
            Some(last) => Cursor { location, ..Cursor::after(rw, last) },
            None => Cursor::at_end(rw.op(self.module).body().expect("a module with symbols has a block"), location),
        };
        let op = rw.keeping_cursor(|rw| rw.at(place).build(build));
        rw.rename_symbol(op, name);
        self.symbols.insert(name, op);
        self.last = Some(op);
        Ok(op)
    }

    /// Adds a global in the address space of globals. Its value is a property of `build`.
    pub fn define_global(
        &mut self,
        rw: &mut Rewriter,
        name: Name,
        build: New<llvm::Global>,
        location: Location,
    ) -> Result<Global, Diagnostic> {
        self.define(rw, name, build.addr_space(self.spaces.global), location)?;
        Ok(Global { name, space: self.spaces.global })
    }

    /// As `define_global`, with the value that `compute` emits.
    pub fn define_computed(
        &mut self,
        rw: &mut Rewriter,
        name: Name,
        build: New<llvm::Global>,
        location: Location,
        compute: impl FnOnce(&mut Rewriter) -> Value,
    ) -> Result<Global, Diagnostic> {
        let region = rw.new_region();
        let block = rw.add_block(region, &[]);
        rw.keeping_cursor(|rw| {
            let value = compute(rw.at_end(block).located(location));
            rw.build(llvm::Return::new().arg(value));
        });
        self.define_global(rw, name, build.initializer(region), location)
    }

    /// Calls a function of the OpenMP runtime, and declares it if that is needed.
    pub fn call_runtime(
        &mut self,
        rw: &mut Rewriter,
        name: &str,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Option<Value>, Diagnostic> {
        let name = Name::new(name);
        let ty = function_type(rw.types(arguments), result);
        if self.lookup::<llvm::Func>(rw, name).is_none_or(|known| known.function_type != ty) {
            self.define(rw, name, llvm::Func::new().function_type(ty), rw.location())?;
        }
        Ok(emit::call(rw, name, arguments, result))
    }

    /// As `call_runtime`, for a function with a result.
    pub fn call_runtime_for(
        &mut self,
        rw: &mut Rewriter,
        name: &str,
        arguments: &[Value],
        result: Type,
    ) -> Result<Value, Diagnostic> {
        Ok(self.call_runtime(rw, name, arguments, Some(result))?.expect("the call has a result"))
    }
}

impl Global {
    /// Its address, as a pointer of the default address space.
    pub fn address(self, rw: &mut Rewriter) -> Value {
        emit::address_of(rw, self.name, self.space)
    }
}

/// A global that may change.
pub fn variable(linkage: Linkage, ty: Type) -> New<llvm::Global> {
    llvm::Global::new().linkage(linkage).global_type(ty)
}

pub fn constant(linkage: Linkage, ty: Type) -> New<llvm::Global> {
    variable(linkage, ty).constant(true)
}

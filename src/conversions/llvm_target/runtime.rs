//! Finding symbols, and declaring the functions and strings that lowered code needs, at the top of its module.

use rustc_hash::FxHashMap;

use super::ToLlvm;
use crate::data::{Attr, Elements, Location, Name, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::{array_type, function_type, pointer};
use crate::ir::{Build, Op, OpRef, SymbolTable, Value};
use crate::rewrite::Rewriter;

/// The tables that have been asked about, with what was declared since.
#[derive(Default)]
pub(super) struct Symbols {
    tables: FxHashMap<Op, SymbolTable>,
    /// The next number to try after each stem.
    suffixes: FxHashMap<(Op, Name), usize>,
}

/// A function that has been declared.
#[derive(Clone, Copy)]
pub struct RuntimeFunction {
    pub name: Name,
    result: Option<Type>,
}

impl RuntimeFunction {
    pub fn call(self, rw: &mut Rewriter, arguments: &[Value]) -> Option<Value> {
        emit::call(rw, self.name, arguments, self.result)
    }
}

/// Each of these works in the symbol table round the op `user`.
impl ToLlvm<'_> {
    /// The op of this name. It may be one that has been replaced.
    pub fn symbol(&mut self, user: Op, name: Name) -> Option<Op> {
        let owner = self.table_round(user)?;
        self.target.symbols.tables.get(&owner)?.get(name)
    }

    /// Builds a symbol at the top, with this location or else the module's. The cursor stays.
    pub fn add_symbol(&mut self, user: Op, symbol: impl Into<Build>, location: Option<Location>) -> Option<Op> {
        let (owner, symbol) = (self.table_round(user)?, symbol.into());
        let (body, location) = (self.op(owner).body()?, location.unwrap_or(self.op(owner).location()));
        let new = self.keeping_cursor(|rw| rw.at_start(body).located(location).build(symbol));
        let name = self.op(new).symbol_name()?;
        self.target.symbols.tables.get_mut(&owner)?.insert(name, new);
        Some(new)
    }

    /// The stem, or else the first of `stem_0`, `stem_1` and so on that no symbol has.
    pub fn unused_name(&mut self, user: Op, stem: &str) -> Option<Name> {
        let (owner, mut name) = (self.table_round(user)?, Name::new(stem));
        let Symbols { tables, suffixes } = &mut self.target.symbols;
        let next = suffixes.entry((owner, name)).or_default();
        while tables.get(&owner)?.get(name).is_some() {
            name = Name::new(&format!("{stem}_{next}"));
            *next += 1;
        }
        Some(name)
    }

    /// Declares a function, unless there is one. If that has another type, it reports an error and gives `None`.
    pub fn declare(
        &mut self,
        user: Op,
        name: &str,
        parameters: &[Type],
        result: Option<Type>,
    ) -> Option<RuntimeFunction> {
        let (name, ty) = (Name::new(name), function_type(parameters.iter().copied(), result));
        match self.symbol(user, name).map(|op| llvm::Func::of(self.op(op))) {
            None => _ = self.add_symbol(user, llvm::Func::new().sym_name(name).function_type(ty), None)?,
            Some(Some(other)) if other.function_type != ty => {
                let theirs = other.function_type;
                let text =
                    format!("redefinition of reserved function '{name}' of different type '{theirs}' is prohibited");
                self.target.complain(self.op(other.id).plain_error(text));
                return self.refuse("the function that it would call is declared with another type");
            }
            Some(_) => {}
        }
        Some(RuntimeFunction { name, result })
    }

    pub fn malloc(&mut self, user: Op) -> Option<RuntimeFunction> {
        self.declare(user, "malloc", &[self.target.index], Some(pointer()))
    }

    pub fn free(&mut self, user: Op) -> Option<RuntimeFunction> {
        self.declare(user, "free", &[pointer()], None)
    }

    /// Defines a constant with this text and a zero, named after the stem, and gives the address of its first byte.
    pub fn c_string(&mut self, user: Op, stem: &str, text: &[u8]) -> Option<Value> {
        let (name, length, byte) = (self.unused_name(user, stem)?, text.len() + 1, Type::int(8));
        let bytes = Elements::from_ints(byte, text.iter().map(|&byte| byte.into()).chain([0]));
        let (value, ty) = (Attr::dense(Type::tensor(&[length as i64], byte), bytes), array_type(length, byte));
        let global = llvm::Global::new().sym_name(name).global_type(ty).linkage(Linkage::Private).constant(true);
        self.add_symbol(user, global.value(value), Some(self.location()))?;
        let address = emit::address_of(self, name, 0);
        Some(emit::step(self, address, ty, 0))
    }

    fn table_round(&mut self, user: Op) -> Option<Op> {
        let Some(owner) = self.op(user).parent().and_then(OpRef::nearest_symbol_table).map(OpRef::id) else {
            return self.refuse("it is in no module that could declare what it calls");
        };
        if !self.target.symbols.tables.contains_key(&owner) {
            let table = SymbolTable::of(self.op(owner));
            self.target.symbols.tables.insert(owner, table);
        }
        Some(owner)
    }
}

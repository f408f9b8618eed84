//! Finding symbols, and declaring the functions and strings that lowered code needs, in its module.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::ToLlvm;
use crate::data::{Attr, Elements, Location, Name, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::{array_type, function_type, pointer};
use crate::ir::{Build, Cursor, Op, OpRef, SymbolTable, Value};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// The tables that have been asked about, with what was declared since.
#[derive(Default)]
pub(super) struct Symbols {
    tables: FxHashMap<Op, SymbolTable>,
    /// The next number to try after each stem.
    suffixes: FxHashMap<(Op, Name), usize>,
    /// The constants of each table that hold a string.
    strings: FxHashMap<Op, FxHashMap<Name, Name>>,
}

/// Where in its table a new symbol goes.
#[derive(Clone, Copy)]
pub enum Place {
    Top,
    End,
    /// Before the op of the table that holds the user.
    BeforeUser,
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
        self.add_symbol_at(user, symbol.into(), Place::Top, location)
    }

    pub fn add_symbol_at(&mut self, user: Op, symbol: Build, place: Place, location: Option<Location>) -> Option<Op> {
        let owner = self.table_round(user)?;
        let (body, location) = (self.op(owner).body()?, location.unwrap_or(self.op(owner).location()));
        let before = match place {
            Place::Top => self.first_op(body),
            Place::End => self.last_op(body).filter(|last| last.has_trait(Traits::TERMINATOR)),
            Place::BeforeUser => successors(Some(self.op(user)), |op| op.parent()).find(|op| op.block() == Some(body)),
        };
        let cursor = Cursor { block: body, before: before.map(OpRef::id), location };
        let new = self.keeping_cursor(|rw| rw.at(cursor).build(symbol));
        let name = self.op(new).symbol_name()?;
        self.target.symbols.tables.get_mut(&owner)?.insert(name, new);
        Some(new)
    }

    /// The stem, or else the first of `stem_0`, `stem_1` and so on that no symbol has.
    pub fn unused_name(&mut self, user: Op, stem: &str) -> Option<Name> {
        let name = Name::new(stem);
        if self.symbol(user, name).is_none() {
            self.table_round(user).and(Some(name))
        } else {
            self.numbered_name(user, stem)
        }
    }

    /// The first of `stem_0`, `stem_1` and so on that no symbol has.
    pub fn numbered_name(&mut self, user: Op, stem: &str) -> Option<Name> {
        let owner = self.table_round(user)?;
        let Symbols { tables, suffixes, .. } = &mut self.target.symbols;
        let (table, next) = (tables.get(&owner)?, suffixes.entry((owner, Name::new(stem))).or_default());
        loop {
            let name = Name::new(&format!("{stem}_{next}"));
            *next += 1;
            if table.get(name).is_none() {
                return Some(name);
            }
        }
    }

    /// Declares a function, unless there is one. If that has another type, it reports an error and gives `None`.
    pub fn declare(
        &mut self,
        user: Op,
        name: &str,
        parameters: &[Type],
        result: Option<Type>,
    ) -> Option<RuntimeFunction> {
        self.declare_at(user, name, parameters, result, Place::Top, None)
    }

    /// As `declare`, with the place and location of a new declaration.
    pub fn declare_at(
        &mut self,
        user: Op,
        name: &str,
        parameters: &[Type],
        result: Option<Type>,
        place: Place,
        location: Option<Location>,
    ) -> Option<RuntimeFunction> {
        let (name, ty) = (Name::new(name), function_type(parameters.iter().copied(), result));
        match self.symbol(user, name).map(|op| llvm::Func::of(self.op(op))) {
            None => {
                self.add_symbol_at(user, llvm::Func::new().sym_name(name).function_type(ty).into(), place, location)?;
            }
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

    /// As `c_string`, but any constant with this text serves, and a new one always has a number.
    pub fn shared_string(&mut self, user: Op, stem: &str, text: &[u8], location: Location) -> Option<Value> {
        let (owner, bytes) = (self.table_round(user)?, Name::from_bytes(&[text, &[0]].concat()));
        if !self.target.symbols.strings.contains_key(&owner) {
            let mut strings = FxHashMap::default();
            for global in self.op(owner).children().filter_map(llvm::Global::of) {
                let is_plain = global.constant && global.addr_space == 0 && global.alignment.is_none();
                if let Some(text) = global.value.and_then(Attr::as_string).filter(|_| is_plain) {
                    strings.entry(text).or_insert(global.sym_name);
                }
            }
            self.target.symbols.strings.insert(owner, strings);
        }
        let ty = array_type(text.len() + 1, Type::int(8));
        let mut name = self.target.symbols.strings[&owner].get(&bytes).copied();
        if name.is_none() {
            name = self.numbered_name(user, stem);
            let global = llvm::Global::new().sym_name(name?).global_type(ty).linkage(Linkage::Internal).constant(true);
            self.add_symbol(user, global.value(Attr::string(bytes)), Some(location))?;
            self.target.symbols.strings.get_mut(&owner)?.insert(bytes, name?);
        }
        let address = emit::address_of(self, name?, 0);
        Some(emit::element_pointer(self, address, ty, [0, 0].into(), &[]))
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

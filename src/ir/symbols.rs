//! Finding ops by their `sym_name`.

use rustc_hash::FxHashMap;

use super::handles::Op;
use super::memo::Memo;
use super::view::OpRef;
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::schema::Traits;

/// The symbols directly in one op. It does not follow later changes to the IR unless told.
#[derive(Default)]
pub struct SymbolTable(FxHashMap<Name, Op>);

impl SymbolTable {
    /// Of several symbols with one name, the first counts.
    pub fn of(owner: OpRef) -> Self {
        let mut table = Self::default();
        for (name, op) in named_children(owner) {
            table.0.entry(name).or_insert(op.id());
        }
        table
    }

    /// As `of`, but a name that is defined twice is an error.
    pub fn checked(owner: OpRef) -> Result<Self, Diagnostic> {
        let mut table = Self::default();
        for (name, op) in named_children(owner) {
            if let Some(first) = table.0.insert(name, op.id()) {
                return Err((op.plain_error(format!("redefinition of symbol named '{name}'")))
                    .with_note(op.ir.op(first).location(), "see existing symbol definition here"));
            }
        }
        Ok(table)
    }

    pub fn get(&self, name: Name) -> Option<Op> {
        self.0.get(&name).copied()
    }

    pub fn insert(&mut self, name: Name, op: Op) {
        self.0.insert(name, op);
    }

    pub fn remove(&mut self, name: Name) {
        self.0.remove(&name);
    }
}

fn named_children<'ir>(owner: OpRef<'ir>) -> impl Iterator<Item = (Name, OpRef<'ir>)> {
    owner.children().filter_map(|op| Some((op.symbol_name()?, op)))
}

/// The tables of all ops that hold symbols.
#[derive(Default)]
pub struct Symbols {
    tables: FxHashMap<Op, SymbolTable>,
    pub memo: Memo,
}

impl Symbols {
    /// The tables of `root` and of all ops inside it.
    pub fn of(root: OpRef) -> Self {
        let owners = root.walk().filter(|op| op.has_trait(Traits::SYMBOL_TABLE));
        Self { tables: owners.map(|owner| (owner.id(), SymbolTable::of(owner))).collect(), memo: Memo::default() }
    }

    pub fn add(&mut self, owner: Op, table: SymbolTable) {
        self.tables.insert(owner, table);
    }

    /// Resolves a reference in the nearest symbol table round `from`, or in `from` itself if it is one.
    pub fn lookup<'ir>(&self, from: OpRef<'ir>, reference: Attr) -> Option<OpRef<'ir>> {
        for op in std::iter::once(from).chain(from.ancestors()) {
            if op.has_trait(Traits::SYMBOL_TABLE) {
                return self.lookup_in(op, reference);
            }
            // An op without a table may hold symbols.
            if op.is_passed_through()
                && let Some(found) = self.lookup_in(op, reference)
            {
                return Some(found);
            }
        }
        None
    }

    pub fn lookup_in<'ir>(&self, owner: OpRef<'ir>, reference: Attr) -> Option<OpRef<'ir>> {
        reference.as_symbol()?.iter().try_fold(owner, |owner, &name| self.child(owner, name))
    }

    /// The symbol of this name directly in `owner`.
    pub fn child<'ir>(&self, owner: OpRef<'ir>, name: Name) -> Option<OpRef<'ir>> {
        match self.tables.get(&owner.id()) {
            Some(table) => table.get(name).map(|op| owner.ir.op(op)),
            None if owner.has_trait(Traits::SYMBOL_TABLE) => {
                named_children(owner).find(|child| child.0 == name).map(|child| child.1)
            }
            None => None,
        }
    }
}

impl<'ir> OpRef<'ir> {
    /// Itself or the nearest enclosing op that holds symbols.
    pub(crate) fn nearest_symbol_table(self) -> Option<OpRef<'ir>> {
        std::iter::once(self).chain(self.ancestors()).find(|op| op.has_trait(Traits::SYMBOL_TABLE))
    }
}

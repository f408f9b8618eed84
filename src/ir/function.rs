//! What symbols and function-like ops have in common, whatever their dialect.

use super::arena::{Ir, ValueDef};
use super::handles::Value;
use super::view::OpRef;
use crate::data::{Attr, Name, NamedAttr};
use crate::schema::Traits;

/// Who may refer to a symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Public,
    /// Ops in the IR, also outside its table.
    Nested,
    /// Ops inside its table.
    Private,
}

impl OpRef<'_> {
    /// Whether its table makes it a symbol, and it has a name.
    pub(crate) fn is_symbol(self) -> bool {
        self.has_trait(Traits::SYMBOL) && self.symbol_name().is_some()
    }

    /// Whether a call or a function has the property `no_inline`.
    pub(crate) fn forbids_inlining(self) -> bool {
        crate::data::find(self.properties(), "no_inline").is_some_and(|attr| attr.as_bool() != Some(false))
    }

    pub(crate) fn visibility(self) -> Visibility {
        match self.string("sym_visibility").map(Name::as_str) {
            Some("private") => Visibility::Private,
            Some("nested") => Visibility::Nested,
            _ => Visibility::Public,
        }
    }
}

impl Ir {
    /// The function that this value is an argument of, and its position there.
    pub(crate) fn as_function_argument(&self, value: Value) -> Option<(OpRef<'_>, usize)> {
        let ValueDef::Argument(block, index) = self.def(value) else { return None };
        let function = self.block_owner(block).filter(|op| op.has_trait(Traits::FUNCTION) && op.body() == Some(block));
        Some((function?, index))
    }

    /// The attributes of a function's argument; none for any other value.
    pub(crate) fn argument_attrs(&self, value: Value) -> &'static [NamedAttr] {
        self.as_function_argument(value).map_or(&[], |(function, index)| attrs_at(function.attr("arg_attrs"), index))
    }
}

/// The dictionary at an index of `arg_attrs` or `res_attrs`.
pub fn attrs_at(lists: Option<Attr>, index: usize) -> &'static [NamedAttr] {
    lists.and_then(|lists| lists.as_array()?.get(index)?.as_dictionary()).unwrap_or_default()
}

//! Changing the scopes of debug information.

use crate::data::{Attr, AttrKind, Name};
use crate::schema::{self, EntryKind};

const SCOPE: &str = "scope";
const NAMES: [&str; 2] = ["name", "linkageName"];

/// The scope that a variable, a block, a type or the like lies in.
pub fn scope_of(node: Attr) -> Option<Attr> {
    node.as_instance().and_then(|_| node.field(SCOPE))
}

pub fn with_scope(node: Attr, scope: Attr) -> Attr {
    with_fields(node, &[SCOPE], scope)
}

/// A subprogram with this name, for the debugger and for the linker.
pub fn renamed(subprogram: Attr, name: Name) -> Attr {
    with_fields(subprogram, &NAMES, Attr::string(name))
}

fn with_fields(node: Attr, fields: &[&str], value: Attr) -> Attr {
    let Some(def) = node.as_instance().and_then(|instance| schema::definition(EntryKind::Attr, &instance.entry)) else {
        return node;
    };
    let field = |name: Name| if fields.contains(&name.as_str()) { Some(value) } else { node.field(&name) };
    Attr::new(AttrKind::Dialect(def.instance(field)))
}

#[test]
fn fields_resolve_against_the_tables() {
    crate::dialects::install();
    let subprogram = schema::definition(EntryKind::Attr, "llvm.di_subprogram").unwrap();
    assert!(NAMES.iter().chain(&[SCOPE]).all(|name| subprogram.field(name).is_some()));
}

//! What dialect tables say: ops, types, attributes, enums, constraints and formats.
//!
//! Invariant: an entry is resolved when it is first asked for, and then lives as long as the process.
//! Invariant: hooks are opaque here. The layer that calls a hook defines its type.

mod arithmetic;
mod constraint;
mod definition;
mod enumeration;
mod expression;
mod format;
mod hook;
mod interfaces;
mod listed;
mod load;
mod outline;
mod registry;
pub mod rewrite;
mod table;

pub use arithmetic::each_element;
pub use constraint::{Constraint, Predicate, Spelling};
pub use definition::{Arity, Count, Def, Field, Group, Member, RegionKind, Rule, Traits, TypeSource};
pub use enumeration::{Cases, EnumDef};
pub use expression::{Datum, Expression, Function, MessagePart, Scope};
pub use format::{Choice, FormatItem, Style, Syntax};
pub use hook::{Hook, Hooks};
pub use listed::ListedRule;
pub use load::index::{EntryKind, Index, Key};
pub use outline::{Definer, Outline};
pub use registry::{
    DialectSource, definition, dialect, dialects, enumeration, install, is_upstream_dialect, load_user_table,
    make_attr, make_type, op, unregistered_op,
};
#[cfg(test)]
pub use registry::{check_table, unlisted_table};
pub use rewrite::{LowerEntry, RewriteRule, RuleKind};
pub use table::{Dialect, Table};

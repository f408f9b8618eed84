//! What several dialects share, so that none imports another in a cycle.
//!
//! Invariant: nothing here names a dialect's ops.

pub mod atomics;
pub mod elements;
pub mod mixed;
pub mod region_rules;
pub mod region_syntax;
pub mod shapes;

use crate::data::{AttrKind, Item};
use crate::schema::{self, EntryKind};

/// Whether an attribute maps a parallel loop onto hardware. One without a table may.
pub fn is_device_mapping(item: Item) -> bool {
    let Item::Attr(attr) = item else { return false };
    let def = attr.as_instance().and_then(|instance| schema::definition(EntryKind::Attr, &instance.entry));
    def.is_some_and(|def| def.tag("device_mapping").is_some()) || matches!(attr.kind(), AttrKind::Opaque { .. })
}

//! The nodes that say which accesses may touch the same memory.

use super::{Graph, Metadata, Node};
use crate::data::Attr;

impl Graph {
    pub(super) fn aliasing_node(&mut self, attr: Attr, entry: &str) -> Option<Node> {
        let string = |name| attr.field(name).and_then(Attr::as_string).map(Metadata::string);
        let node = |name| attr.field(name).map(Metadata::Node);
        let offset = |attr: Attr| attr.field("offset").and_then(Attr::as_int).map(|bytes| Metadata::int(bytes, 64));
        let items = match entry {
            "llvm.access_group" => return Some(self.distinct_list(false, &[])),
            "llvm.mmra_tag" => vec![string("prefix"), string("suffix")],
            "llvm.tbaa_tag" => {
                let constant = (attr.field("constant")?.as_bool()?).then(|| Metadata::int(1, 64));
                vec![node("base_type"), node("access_type"), offset(attr), constant]
            }
            "llvm.tbaa_type_desc" => {
                let members = attr.field("members").and_then(Attr::as_array).unwrap_or_default();
                let members = members.iter().flat_map(|&it| [it.field("typeDesc").map(Metadata::Node), offset(it)]);
                [string("id")].into_iter().chain(members).collect()
            }
            "llvm.tbaa_root" | "llvm.alias_scope_domain" | "llvm.alias_scope" => {
                let items: Vec<_> =
                    [string("id"), node("domain"), string("description")].into_iter().flatten().collect();
                // One without a name is told apart by holding itself.
                return Some(if string("id").is_some() { self.list(&items) } else { self.distinct_list(true, &items) });
            }
            _ => return None,
        };
        Some(self.list(&items.into_iter().flatten().collect::<Vec<_>>()))
    }
}

//! Metadata: what writers ask for, and the graph of nodes that is built from that for the whole module.

mod aliasing;
mod attachments;
mod debug;
mod dwarf;
mod locations;
mod loops;
mod named;

use rustc_hash::FxHashMap;

pub(super) use self::attachments::write_record;
pub use self::locations::{Places, subprogram_of};
use super::text::{self, LATE};
use crate::data::{Attr, Name, deeper};

#[derive(Clone)]
pub enum Metadata {
    /// What an attribute stands for.
    Node(Attr),
    /// A node that the graph already has.
    Made(Node),
    List(Vec<Metadata>),
    /// A string, a typed constant or `null`.
    Text(Vec<u8>),
}

impl Metadata {
    pub fn string(string: impl Into<Name>) -> Self {
        let mut out = vec![b'!'];
        text::quoted(&mut out, string.into().bytes());
        Self::Text(out)
    }

    pub fn int(value: i64, width: u32) -> Self {
        Self::Text(format!("i{width} {}", value << (64 - width) >> (64 - width)).into())
    }

    fn null() -> Self {
        Self::Text(b"null".into())
    }

    /// The nodes for the attributes of an array.
    fn each(array: Attr) -> Vec<Self> {
        array.as_array().unwrap_or_default().iter().map(|&item| Self::Node(item)).collect()
    }
}

pub type Node = u32;

#[derive(Default)]
struct Definition {
    /// With a hole for each node that it refers to.
    text: Vec<u8>,
    /// A node that gets its number before those that come earlier in the text.
    first: Option<Node>,
    number: Option<u32>,
}

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Definition>,
    /// The nodes that are not distinct, by their text.
    by_text: FxHashMap<Vec<u8>, Node>,
    by_attr: FxHashMap<Attr, Node>,
    /// In the order of their numbers.
    numbered: Vec<Node>,
    named: Vec<(&'static str, Vec<Node>)>,
    debug: debug::State,
}

impl Graph {
    pub fn node(&mut self, metadata: &Metadata) -> Option<Node> {
        match metadata {
            Metadata::Node(attr) => self.node_of(*attr),
            Metadata::Made(node) => Some(*node),
            Metadata::List(items) => Some(self.list(items)),
            Metadata::Text(_) => None,
        }
    }

    /// `None` for what stands for `null`.
    pub fn node_of(&mut self, attr: Attr) -> Option<Node> {
        if let Some(&known) = self.by_attr.get(&attr) {
            return Some(known);
        }
        let node = deeper(|| match attr.as_instance()?.entry.as_str() {
            "llvm.loop_annotation" => Some(self.loop_node(attr)),
            entry if entry.starts_with("llvm.di_") => self.debug_node(attr, entry),
            entry => self.aliasing_node(attr, entry),
        })?;
        // What a recursive reference stands for depends on where it is.
        if !self.debug.is_open(attr) {
            self.by_attr.insert(attr, node);
        }
        Some(node)
    }

    fn list(&mut self, items: &[Metadata]) -> Node {
        let text = self.list_text("!{", items);
        self.unique(Definition { text, ..Definition::default() })
    }

    /// A list that is equal to no other, and may start with itself.
    fn distinct_list(&mut self, starts_with_itself: bool, items: &[Metadata]) -> Node {
        let node = self.reserve();
        let own = starts_with_itself.then_some(Metadata::Made(node));
        let items: Vec<Metadata> = own.into_iter().chain(items.iter().cloned()).collect();
        self.nodes[node as usize].text = self.list_text("distinct !{", &items);
        node
    }

    fn list_text(&mut self, open: &str, items: &[Metadata]) -> Vec<u8> {
        let mut out = Vec::from(open);
        for (index, item) in items.iter().enumerate() {
            out.extend_from_slice(if index > 0 { b", " } else { b"" });
            match (self.node(item), item) {
                (Some(node), _) => text::hole(&mut out, LATE, node),
                // A type may have a hole that has no text.
                (_, Metadata::Text(spelled)) => text::fill(spelled, &mut out, |_, _, _| {}),
                _ => out.extend(b"null"),
            }
        }
        out.push(b'}');
        out
    }

    fn reserve(&mut self) -> Node {
        self.nodes.push(Definition::default());
        self.nodes.len() as Node - 1
    }

    fn unique(&mut self, definition: Definition) -> Node {
        *self.by_text.entry(definition.text.clone()).or_insert_with(|| {
            self.nodes.push(definition);
            self.nodes.len() as Node - 1
        })
    }

    /// The number of a node. One that has none gets the next, and then all that it reaches, depth first.
    pub fn number(&mut self, node: Node) -> u32 {
        if let Some(number) = self.nodes[node as usize].number {
            return number;
        }
        let (number, mut pending) = (self.numbered.len() as u32, vec![node]);
        while let Some(next) = pending.pop() {
            let definition = &mut self.nodes[next as usize];
            if definition.number.is_none() {
                definition.number = Some(self.numbered.len() as u32);
                self.numbered.push(next);
                let start = pending.len();
                pending.extend(definition.first.into_iter().chain(text::holes(&definition.text)));
                pending[start..].reverse();
            }
        }
        number
    }

    pub fn write_reference(&mut self, out: &mut Vec<u8>, node: Node) {
        out.push(b'!');
        text::integer(out, self.number(node));
    }

    /// Defines the nodes that have a number.
    pub fn write_nodes(&self, out: &mut Vec<u8>) {
        let reference = |_, node: Node, out: &mut Vec<u8>| {
            out.push(b'!');
            text::integer(out, self.nodes[node as usize].number.unwrap_or(0));
        };
        for &node in &self.numbered {
            reference(LATE, node, out);
            out.extend(b" = ");
            text::fill(&self.nodes[node as usize].text, out, reference);
            out.push(b'\n');
        }
    }
}

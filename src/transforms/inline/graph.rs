//! The functions that have bodies, which of them call which, and how often each is named.
//!
//! Invariant: the edges are those of the input. The counts of uses follow the changes, and are never too low.

use std::ops::{Index, IndexMut};

use rustc_hash::{FxHashMap, FxHashSet};

use super::components::components;
use super::legality::Summary;
use crate::data::{Attr, Item};
use crate::ir::{Ir, Op, OpRef, Region, Symbols, Visibility};
use crate::schema::Traits;

/// A function's position in the graph.
pub type Node = usize;

pub struct Function {
    pub op: Op,
    pub body: Region,
    /// How many ops it holds.
    pub size: usize,
    pub holds_functions: bool,
    /// It is erased when the pass ends, and may have lost its body.
    pub is_dead: bool,
    /// Made when first asked for, and dropped when the function changes.
    pub summary: Option<Summary>,
    /// `None` if something outside may use it.
    uses: Option<isize>,
    is_named: bool,
    /// If its body has changed since it was counted, the functions that it named then.
    named_before: Option<Vec<Node>>,
    /// The functions in it, then those that it calls.
    edges: Vec<Node>,
}

impl Function {
    pub fn has_only_uses(&self, count: isize) -> bool {
        self.uses == Some(count)
    }
}

pub struct Graph {
    symbols: Symbols,
    functions: Vec<Function>,
    nodes: FxHashMap<Op, Node>,
    outermost: Vec<Node>,
    edges: FxHashSet<(Node, Node)>,
    /// For each symbol table, the attributes whose names have been counted there.
    lists_read: FxHashMap<Option<Op>, FxHashSet<Item>>,
}

impl Graph {
    pub fn of(root: OpRef) -> Self {
        let (functions, nodes, outermost, edges, lists_read) = Default::default();
        let mut graph = Self { symbols: Symbols::of(root), functions, nodes, outermost, edges, lists_read };
        let mut calls = Vec::new();
        for op in root.descendants() {
            if op.has_trait(Traits::FUNCTION) && op.body().is_some() {
                graph.add(op, root);
            } else if op.is_call() {
                calls.push(op);
            }
        }
        for op in calls {
            if let Some((callee, caller)) = graph.callee(op, op).and_then(|callee| Some((callee, graph.holder(op)?))) {
                graph.connect(caller, callee);
            }
        }
        for table in root.walk().filter(|op| op.has_trait(Traits::SYMBOL_TABLE)) {
            graph.count_uses(table, std::iter::once(table), 1);
            table.children().for_each(|child| graph.count_uses(table, in_same_table(child), 1));
        }
        graph
    }

    fn add(&mut self, op: OpRef, root: OpRef) {
        let is_unseen = match op.visibility() {
            Visibility::Private => true,
            Visibility::Nested => root.parent().is_none(),
            Visibility::Public => false,
        };
        let is_in_table = op.parent().is_some_and(|parent| parent.has_trait(Traits::SYMBOL_TABLE));
        let (node, body) = (self.functions.len(), op.regions()[0]);
        self.functions.push(Function {
            op: op.id(),
            body,
            size: op.ir.walk_region(body).count(),
            holds_functions: false,
            is_dead: false,
            summary: None,
            uses: (is_unseen && is_in_table && op.results().is_empty()).then_some(0),
            is_named: false,
            named_before: None,
            edges: Vec::new(),
        });
        self.nodes.insert(op.id(), node);
        match self.holder(op) {
            Some(holder) => {
                self[holder].holds_functions = true;
                self.connect(holder, node);
            }
            None => self.outermost.push(node),
        }
    }

    fn holder(&self, op: OpRef) -> Option<Node> {
        op.ancestors().find_map(|above| self.nodes.get(&above.id()).copied())
    }

    fn connect(&mut self, from: Node, to: Node) {
        if self.edges.insert((from, to)) {
            self[from].edges.push(to);
        }
    }

    pub fn calls(&self, caller: Node, callee: Node) -> bool {
        self.edges.contains(&(caller, callee))
    }

    /// The cycles of calls, each after those that it calls into.
    pub fn callees_first(&self) -> Vec<Vec<Node>> {
        components(self.functions.len(), self.outermost.iter().copied(), |node| self[node].edges.iter().copied())
    }

    /// The function that an op calls by its plain name, if it stands at `place`.
    pub fn callee(&self, place: OpRef, op: OpRef) -> Option<Node> {
        self.resolve(place, op.callee().filter(|callee| callee.as_flat_symbol().is_some())?)
    }

    fn resolve(&self, place: OpRef, reference: Attr) -> Option<Node> {
        self.nodes.get(&self.symbols.lookup(place, reference)?.id()).copied()
    }

    /// Adds `change` for each function that these ops name, if they stand at `place`.
    pub fn count_uses<'ir>(&mut self, place: OpRef, ops: impl Iterator<Item = OpRef<'ir>>, change: isize) {
        let named = self.named_by(place, ops);
        self.add_uses(&named, change);
    }

    pub fn before_change(&mut self, ir: &Ir, node: Node) {
        self[node].named_before = Some(self.named_in_body(ir, node));
    }

    /// `op` is the function, or a copy that has taken its place.
    pub fn after_change(&mut self, node: Node, op: OpRef) {
        (self[node].op, self[node].body, self[node].summary) = (op.id(), op.regions()[0], None);
        self.nodes.insert(op.id(), node);
    }

    /// Brings the counts up to date with a change of this function.
    pub fn recount(&mut self, ir: &Ir, node: Node) {
        let Some(before) = self[node].named_before.take() else { return };
        self.add_uses(&before, -1);
        let mut size = 0;
        self.count_uses(ir.op(self[node].op), ir.walk_region(self[node].body).inspect(|_| size += 1), 1);
        self[node].size = size;
    }

    /// Whether it names no function, and nothing has named it.
    pub fn stands_alone(&mut self, ir: &Ir, node: Node) -> bool {
        !self[node].is_named && self.named_in_body(ir, node).is_empty()
    }

    fn add_uses(&mut self, nodes: &[Node], change: isize) {
        nodes.iter().for_each(|&node| self[node].uses = self[node].uses.map(|uses| uses + change));
    }

    fn named_in_body(&mut self, ir: &Ir, node: Node) -> Vec<Node> {
        self.named_by(ir.op(self[node].op), ir.walk_region(self[node].body))
    }

    fn named_by<'ir>(&mut self, place: OpRef, ops: impl Iterator<Item = OpRef<'ir>>) -> Vec<Node> {
        let mut named = Vec::new();
        for op in ops {
            for attr in op.attrs().iter().filter(|attr| attr.value.has_symbols()) {
                match attr.value.as_symbol() {
                    Some(_) => named.extend(self.resolve(place, attr.value)),
                    None => self.keep_listed(place, attr.value),
                }
            }
        }
        named.iter().for_each(|&node| self[node].is_named = true);
        named
    }

    /// A list of names may be long and shared by many ops. Each is read once, and keeps its functions for good.
    fn keep_listed(&mut self, place: OpRef, list: Attr) {
        let mut references = Vec::new();
        let scope = place.nearest_symbol_table().map(OpRef::id);
        list.for_each_symbol(self.lists_read.entry(scope).or_default(), |each| references.push(each));
        for reference in references {
            if let Some(node) = self.resolve(place, reference) {
                (self[node].uses, self[node].is_named) = (None, true);
            }
        }
    }
}

/// An op and those inside it, without what other symbol tables hold.
fn in_same_table(op: OpRef<'_>) -> impl Iterator<Item = OpRef<'_>> {
    let mut walk = op.descendants();
    std::iter::successors(Some(op), move |last| {
        if last.has_trait(Traits::SYMBOL_TABLE) {
            walk.skip_regions();
        }
        walk.next()
    })
}

impl Index<Node> for Graph {
    type Output = Function;

    fn index(&self, node: Node) -> &Function {
        &self.functions[node]
    }
}

impl IndexMut<Node> for Graph {
    fn index_mut(&mut self, node: Node) -> &mut Function {
        &mut self.functions[node]
    }
}

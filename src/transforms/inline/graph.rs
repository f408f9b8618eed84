//! The functions that have bodies, and which of them call or name which.
//!
//! Invariant: the edges are those of the input. The counts of uses follow the changes.

use std::ops::{Index, IndexMut, Range};

use rustc_hash::{FxHashMap, FxHashSet};

use super::legality::Summary;
use super::survey::Survey;
use super::uses::{Change, Uses};
use crate::data::{Attr, Item};
use crate::ir::components;
use crate::ir::{Ir, Op, OpRef, Region, SymbolTable, Symbols, Visibility};
use crate::parallel;
use crate::schema::Traits;

/// A thread is worth starting for this many ops that name symbols.
const NAMING_OPS_PER_THREAD: usize = 500;

/// A function's position in the graph.
pub type Node = usize;

pub struct Function {
    pub op: Op,
    pub body: Region,
    /// How many ops it holds, once it is recounted.
    pub size: usize,
    pub holds_functions: bool,
    /// The position of the root's op that it is or is in, and whether something outside that names it.
    pub child: usize,
    pub is_shared: bool,
    /// Whether an op makes a value of it, so that a clean-up may find new calls to it.
    is_address_taken: bool,
    /// Whether another clean-up would change nothing.
    pub is_clean: bool,
    /// Whether its size and the counts of what it names are up to date.
    is_counted: bool,
    /// Of its body as it is now, if that was made ahead.
    survey: Option<Survey>,
    /// Made when first asked for, and dropped when the function changes.
    pub summary: Option<Summary>,
    /// The functions in it, then those that it calls.
    edges: Vec<Node>,
}

/// One of the root's ops, as it was in the input.
pub struct Child {
    /// How many ops it holds.
    pub size: usize,
    /// The functions that it is or holds.
    pub nodes: Range<Node>,
    /// The functions outside it that it names.
    pub named: Vec<Node>,
}

/// What the graph learns from an op that names symbols.
struct Mentions {
    holder: Option<Node>,
    callee: Option<Node>,
    names: Names,
}

#[derive(Default)]
struct Names {
    /// The functions that its attributes are the names of.
    named: Vec<Node>,
    /// Its attributes that have names further in, each with the op where those are looked up.
    lists: Vec<(Op, Attr)>,
}

#[derive(Default)]
pub struct Graph {
    symbols: Symbols,
    functions: Vec<Function>,
    nodes: FxHashMap<Op, Node>,
    outermost: Vec<Node>,
    pub children: Vec<Child>,
    pub uses: Uses,
    edges: FxHashSet<(Node, Node)>,
    /// For each symbol table, the attributes whose names have been counted there.
    lists_read: FxHashMap<Option<Op>, FxHashSet<Item>>,
}

impl Graph {
    pub fn of(root: OpRef) -> Self {
        let mut graph = Self::default();
        graph.symbols.add(root.id(), SymbolTable::of(root));
        let surveys = Survey::of_each(root.ir, &root.children().map(OpRef::id).collect::<Vec<_>>());
        for (child, survey) in root.children().zip(&surveys) {
            graph.add_child(child, survey, root);
        }
        let mut naming = vec![(root, None)];
        for (position, (child, survey)) in root.children().zip(&surveys).enumerate() {
            naming.extend(survey.notable_from(child).filter(|op| op.names_symbols()).map(|op| (op, Some(position))));
        }
        let threads = parallel::batch_count(naming.len(), NAMING_OPS_PER_THREAD);
        let mentions = parallel::map_each(&naming, threads, |&(op, _)| graph.mentions(op));
        for ((op, child), mentions) in naming.into_iter().zip(mentions) {
            graph.add_mentions(op, child, mentions);
        }
        graph
    }

    fn add_child(&mut self, child: OpRef, survey: &Survey, root: OpRef) {
        let first = self.len();
        for op in survey.notable_from(child) {
            if op.has_trait(Traits::SYMBOL_TABLE) {
                self.symbols.add(op.id(), SymbolTable::of(op));
            }
            if op.has_trait(Traits::FUNCTION) && op.body().is_some() {
                self.add_function(op, root);
            }
        }
        self.children.push(Child { size: survey.size, nodes: first..self.len(), named: Vec::new() });
    }

    fn mentions(&self, op: OpRef) -> Mentions {
        Mentions { holder: self.holder(op), callee: self.callee(op, op), names: self.names_of(op) }
    }

    /// `child` is the position of the root's op that `op` is or is in.
    fn add_mentions(&mut self, op: OpRef, child: Option<usize>, Mentions { holder, callee, names }: Mentions) {
        if let Some((caller, callee)) = holder.zip(callee) {
            self.connect(caller, callee);
        }
        let named = self.keep_lists(op.ir, names);
        self.uses.add_names(holder, &named);
        for node in named {
            self[node].is_address_taken |= Some(node) != callee && !op.results().is_empty();
            if Some(self[node].child) != child {
                self[node].is_shared = true;
                child.into_iter().for_each(|child| self.children[child].named.push(node));
            }
        }
    }

    fn add_function(&mut self, op: OpRef, root: OpRef) {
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
            size: 0,
            holds_functions: false,
            child: self.children.len(),
            is_shared: false,
            is_address_taken: false,
            is_clean: false,
            is_counted: false,
            survey: None,
            summary: None,
            edges: Vec::new(),
        });
        self.uses.add_function(is_unseen && is_in_table && op.results().is_empty());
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

    /// For each function, whether it may be inlined before its turn, by way of a call that was indirect.
    pub fn reached_indirectly(&self) -> Vec<bool> {
        let mut is_reached = vec![false; self.len()];
        let mut pending: Vec<Node> = (0..self.len()).filter(|&node| self[node].is_address_taken).collect();
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut is_reached[node], true) {
                pending.extend(&self[node].edges);
            }
        }
        is_reached
    }

    /// The function that an op calls by its plain name, if it stands at `place`.
    pub fn callee(&self, place: OpRef, op: OpRef) -> Option<Node> {
        self.resolve(place, op.callee().filter(|callee| callee.as_flat_symbol().is_some())?)
    }

    fn resolve(&self, place: OpRef, reference: Attr) -> Option<Node> {
        self.nodes.get(&self.symbols.lookup(place, reference)?.id()).copied()
    }

    /// Counts a call as gone, and the callee's body as a part of the caller.
    pub fn count_inlining(&mut self, call: OpRef, caller: Node, callee: Node) {
        (self[caller].is_counted, self[caller].survey) = (false, None);
        let named = self.named_by(call);
        self.uses.apply(Change::Inlined { caller, callee, named });
    }

    /// `op` is the function, or a copy that has taken its place. Its old uses count until `recount`.
    pub fn note_change(&mut self, node: Node, op: OpRef) {
        (self[node].op, self[node].body, self[node].summary) = (op.id(), op.regions()[0], None);
        (self[node].is_counted, self[node].survey) = (false, None);
        self.nodes.insert(op.id(), node);
    }

    /// Walks these functions on threads, so that `recount` need not.
    pub fn survey_ahead(&mut self, ir: &Ir, nodes: &[Node]) {
        let ops: Vec<Op> = nodes.iter().map(|&node| self[node].op).collect();
        nodes.iter().zip(Survey::of_each(ir, &ops)).for_each(|(&node, survey)| self[node].survey = Some(survey));
    }

    /// Brings the counts up to date with the function's body.
    pub fn recount(&mut self, ir: &Ir, node: Node) {
        if self.uses.is_dead(node) || std::mem::replace(&mut self[node].is_counted, true) {
            return;
        }
        let survey = self[node].survey.take().unwrap_or_else(|| Survey::of(ir.op(self[node].op)));
        self[node].size = survey.size;
        // Those answer for their own names, and such a function is never cleaned up or moved.
        if self[node].holds_functions {
            return;
        }
        let named = survey.notable.into_iter().flat_map(|op| self.named_by(ir.op(op))).collect();
        self.uses.apply(Change::Recounted(node, named));
    }

    /// Whether an op is a function that is cleaned up, or a symbol that holds nothing.
    pub fn is_clean(&self, op: OpRef) -> bool {
        match self.nodes.get(&op.id()) {
            Some(&node) => self[node].is_clean,
            None => op.is_symbol() && op.results().is_empty() && op.descendants().next().is_none(),
        }
    }

    pub fn len(&self) -> usize {
        self.functions.len()
    }

    /// How many ops the input has.
    pub fn size(&self) -> usize {
        1 + self.children.iter().map(|child| child.size + 1).sum::<usize>()
    }

    fn named_by(&mut self, op: OpRef) -> Vec<Node> {
        self.keep_lists(op.ir, self.names_of(op))
    }

    fn names_of(&self, op: OpRef) -> Names {
        let mut names = Names::default();
        // A table's attributes may name what is in it, or beside it.
        let outer = op.parent().filter(|_| op.has_trait(Traits::SYMBOL_TABLE));
        for place in std::iter::once(op).chain(outer) {
            for attr in op.attrs().iter().filter(|attr| attr.value.has_symbols()) {
                match attr.value.as_symbol() {
                    Some(_) => names.named.extend(self.resolve(place, attr.value)),
                    None => names.lists.push((place.id(), attr.value)),
                }
            }
        }
        names
    }

    /// Keeps the functions in the lists, and gives the others.
    fn keep_lists(&mut self, ir: &Ir, Names { named, lists }: Names) -> Vec<Node> {
        lists.into_iter().for_each(|(place, list)| self.keep_listed(ir.op(place), list));
        named
    }

    /// A list of names may be long and shared by many ops. Each is read once, and keeps its functions for good.
    fn keep_listed(&mut self, place: OpRef, list: Attr) {
        let mut references = Vec::new();
        let scope = place.nearest_symbol_table().map(OpRef::id);
        list.for_each_symbol(self.lists_read.entry(scope).or_default(), |each| references.push(each));
        for reference in references {
            if let Some(node) = self.resolve(place, reference) {
                self.uses.apply(Change::Kept(node));
            }
        }
    }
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

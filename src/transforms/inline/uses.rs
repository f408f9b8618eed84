//! How often each function is named, and so which are dead.
//!
//! Invariant: a count is never too low.
//! Invariant: nothing here looks at the IR, so changes that were made elsewhere can be applied afterwards.

use super::graph::Node;

#[derive(Clone, Default)]
pub struct Uses {
    functions: Vec<Tally>,
    history: Option<Vec<Change>>,
}

#[derive(Clone)]
struct Tally {
    /// `None` if something outside may use it.
    count: Option<isize>,
    /// What its body adds to the counts.
    named: Vec<(Node, isize)>,
    /// It is erased when the pass ends, and may have lost its body.
    is_dead: bool,
}

#[derive(Clone)]
pub enum Change {
    /// It stays, whatever happens.
    Kept(Node),
    /// Its body names these now.
    Recounted(Node, Vec<Node>),
    /// It is about to be inlined into, or dead if nothing names it.
    Reached(Node),
    /// A call that named these gave way to the callee's body. The callee is dead if that was its last use.
    Inlined { caller: Node, callee: Node, named: Vec<Node> },
}

impl Uses {
    pub fn add_function(&mut self, may_be_erased: bool) {
        self.functions.push(Tally { count: may_be_erased.then_some(0), named: Vec::new(), is_dead: false });
    }

    /// Counts what an op of the input names. `user` is the function that holds it.
    pub fn add_names(&mut self, user: Option<Node>, named: &[Node]) {
        self.add(user, named.iter().map(|&node| (node, 1)));
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Kept(node) => self.functions[node].count = None,
            Change::Recounted(node, _) if self.is_dead(node) => {}
            Change::Recounted(node, ref named) => {
                let before = std::mem::take(&mut self.functions[node].named);
                self.add(None, before.into_iter().map(|(named, count)| (named, -count)));
                self.add_names(Some(node), named);
            }
            Change::Reached(node) => self.functions[node].is_dead |= self.functions[node].count == Some(0),
            Change::Inlined { caller, callee, ref named } => {
                let is_last_use = self.functions[callee].count == Some(1);
                self.add(Some(caller), named.iter().map(|&node| (node, -1)));
                let brought = self.functions[callee].named.clone();
                self.functions[callee].is_dead = is_last_use;
                if is_last_use { self.functions[caller].named.extend(brought) } else { self.add(Some(caller), brought) }
            }
        }
        if let Some(history) = &mut self.history {
            history.push(change);
        }
    }

    pub fn record_history(&mut self) {
        self.history = Some(Vec::new());
    }

    /// The changes since this was last asked.
    pub fn take_history(&mut self) -> Vec<Change> {
        self.history.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn is_kept(&self, node: Node) -> bool {
        self.functions[node].count.is_none()
    }

    pub fn is_dead(&self, node: Node) -> bool {
        self.functions[node].is_dead
    }

    pub fn dead(&self) -> impl Iterator<Item = Node> {
        (0..self.functions.len()).filter(|&node| self.is_dead(node))
    }

    pub fn names_functions(&self, node: Node) -> bool {
        self.functions[node].named.iter().map(|&(_, count)| count).sum::<isize>() > 0
    }

    fn add(&mut self, user: Option<Node>, named: impl IntoIterator<Item = (Node, isize)>) {
        for (node, added) in named {
            self.functions[node].count = self.functions[node].count.map(|count| count + added);
            user.into_iter().for_each(|user| self.functions[user].named.push((node, added)));
        }
    }
}

impl Change {
    /// The same change in a graph where each node has the number that `nodes` has at its position.
    pub fn renumbered(self, nodes: &[Node]) -> Self {
        let all = |named: Vec<Node>| named.into_iter().map(|node| nodes[node]).collect();
        match self {
            Self::Kept(node) => Self::Kept(nodes[node]),
            Self::Recounted(node, named) => Self::Recounted(nodes[node], all(named)),
            Self::Reached(node) => Self::Reached(nodes[node]),
            Self::Inlined { caller, callee, named } => {
                Self::Inlined { caller: nodes[caller], callee: nodes[callee], named: all(named) }
            }
        }
    }
}

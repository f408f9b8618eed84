//! The cycles of a graph.

/// The strongly connected components that `roots` lead to, each after those that it leads to, by Tarjan's algorithm.
/// Within one, the node that was reached last comes first.
pub fn components<I: Iterator<Item = usize>>(
    count: usize,
    roots: impl Iterator<Item = usize>,
    successors: impl Fn(usize) -> I,
) -> Vec<Vec<usize>> {
    const UNSEEN: usize = usize::MAX;
    const DONE: usize = usize::MAX - 1;
    // The position of each node among the open ones, which are in no component yet.
    let mut positions = vec![UNSEEN; count];
    let (mut open, mut components) = (Vec::new(), Vec::new());
    // The nodes under way, each with the lowest position that it leads to.
    let mut path: Vec<(usize, usize, I)> = Vec::new();
    for root in roots {
        let mut next = Some(root).filter(|&root| positions[root] == UNSEEN);
        loop {
            if let Some(node) = next.take() {
                positions[node] = open.len();
                path.push((node, open.len(), successors(node)));
                open.push(node);
            }
            let Some((node, lowest, rest)) = path.last_mut() else { break };
            match rest.next() {
                Some(other) if positions[other] == UNSEEN => next = Some(other),
                Some(other) => *lowest = positions[other].min(*lowest),
                None => {
                    let (own, lowest) = (positions[*node], *lowest);
                    path.pop();
                    if lowest == own {
                        let component: Vec<usize> = open.drain(own..).rev().collect();
                        component.iter().for_each(|&member| positions[member] = DONE);
                        components.push(component);
                    } else if let Some(parent) = path.last_mut() {
                        parent.1 = parent.1.min(lowest);
                    }
                }
            }
        }
    }
    components
}

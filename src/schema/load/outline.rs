//! The outline of a rule, from its text alone. So the ops that it names need be resolved only when it may apply.

use super::Node;
use super::rewrite::{own_name, variable_of};
use super::tree::Rule;
use crate::schema::{Def, Definer, Outline};

pub fn rule_outline(entry: Node, root: &Def) -> Outline {
    let pattern = entry.child(Rule::pattern).expect("the grammar requires a pattern");
    let operands = || pattern.at(0).all(Rule::pattern).take(Outline::width(root));
    let name_of = |operand| variable_of(operand).map(|variable| variable.text);
    let first_name = operands().next().and_then(name_of);
    let mut outline = Outline::default();
    for (index, operand) in operands().enumerate() {
        let head = operand.at(0);
        let definer = match head.rule {
            Rule::op_pattern if head.at(0).text == "self" => Definer::named(&root.name),
            Rule::op_pattern => Definer::named(head.at(0).text),
            Rule::variable_pattern => Definer::NOT_CONSTANT,
            _ if own_name(head).is_some() => Definer::ANY,
            _ => Definer::CONSTANT,
        };
        outline.add(index, definer, first_name.is_some() && name_of(operand) == first_name);
    }
    outline
}

//! Resolves a `lower` entry for one of the ops that it lists.

use super::rewrite::check_required;
use super::tree::Rule;
use super::{Context, Node, Result};
use crate::schema::{Def, Dialect, Expression, Field, Group, LowerEntry, Member};

pub fn lower_entry(table: &'static Dialect, entry: Node, nth: usize) -> Result<LowerEntry> {
    let context = Context::of(table);
    let (old_names, new_names) = (entry.at(0), entry.at(1));
    if new_names.leaf_count() != 1 && new_names.leaf_count() != old_names.leaf_count() {
        let text = format!("expected one op, or one for each of the {} before '->'", old_names.leaf_count());
        return Err(new_names.error(text));
    }
    let old_name = old_names.leaf(nth).ok_or_else(|| entry.error("no comment may stand before '->'"))?;
    let new_name = new_names.leaf(nth).unwrap_or(new_names.at(0));
    let (old, target) = (context.op(old_name.text)?, context.op(new_name.text)?);
    check_shapes(new_name, old, target)?;
    let mut properties = context.given_properties(old, target, entry)?;
    add_namesakes(&mut properties, old, target);
    check_required(new_name, target, &properties)?;
    let names = own_fields(old).map(|(_, field)| field.name);
    let mut left_over: Vec<_> = names.filter(|&name| target.field_named(name).is_none()).collect();
    for (index, value) in &properties {
        if let Expression::Member(Member::Field(from)) = *value {
            check_cases(new_name, &old.fields[from], &target.fields[*index])?;
            left_over.retain(|&name| name != old.fields[from].name);
        }
    }
    let condition = entry.child(Rule::expression).map(|node| context.expression(Some(old), node)).transpose()?;
    let mut overlooked = old.interfaces.decisive.clone();
    overlooked
        .retain(|&index| left_over.contains(&old.fields[index].name) && !names_word(entry, &old.fields[index].name));
    Ok(LowerEntry { table, target, properties, left_over, overlooked, condition })
}

fn names_word(node: Node, word: &str) -> bool {
    node.rule == Rule::word && node.text == word || node.children().any(|child| names_word(child, word))
}

fn check_shapes(node: Node, old: &Def, target: &Def) -> Result<()> {
    if let Some(def) = [old, target].into_iter().find(|def| !def.regions.is_empty() || !def.successors.is_empty()) {
        return Err(node.error(format!("a lowering cannot name '{}', which has regions or successors", def.name)));
    }
    let are_alike = |a: &[Group], b: &[Group]| a.iter().map(|it| it.arity).eq(b.iter().map(|it| it.arity));
    if !are_alike(&old.operands, &target.operands) || !are_alike(&old.results, &target.results) {
        return Err(
            node.error(format!("'{}' has other groups of operands or results than '{}'", target.name, old.name))
        );
    }
    Ok(())
}

/// A property that the entry does not list comes from the one of its name.
fn add_namesakes(properties: &mut Vec<(usize, Expression)>, old: &Def, target: &Def) {
    for (index, field) in own_fields(target) {
        let namesake = own_fields(old).find(|(_, other)| other.name == field.name);
        if let Some((from, _)) = namesake.filter(|_| properties.iter().all(|given| given.0 != index)) {
            properties.push((index, Expression::Member(Member::Field(from))));
        }
    }
}

/// All but the sizes of groups.
fn own_fields(def: &Def) -> impl Iterator<Item = (usize, &Field)> {
    def.fields.iter().enumerate().filter(|(_, field)| !def.segments.contains(&Some(field.name)))
}

fn check_cases(node: Node, from: &Field, to: &Field) -> Result<()> {
    let Some((old, new)) = from.spelling.enumeration().zip(to.spelling.enumeration()) else { return Ok(()) };
    match old.cases.iter().find(|case| new.namesake(old, case.1).is_none()) {
        Some((case, _)) => Err(node.error(format!("'{}' may be '{case}', which '{}' cannot be", from.name, to.name))),
        None => Ok(()),
    }
}

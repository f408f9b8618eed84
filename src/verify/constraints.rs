//! Whether an op has the operands, results, properties, regions and successors that its table declares.

use super::Result;
use crate::ir::OpRef;
use crate::schema::{Arity, Count, Group, RegionKind, Traits};

pub(super) fn check_counts(op: OpRef) -> Result {
    let (def, count) = (op.def(), op.operands().len());
    if !def.counts.regions.allows(op.regions().len()) {
        return Err(op.error(describe_count(def.counts.regions, "region")));
    }
    if !def.counts.results.allows(op.results().len()) {
        return Err(op.error(describe_count(def.counts.results, "result")));
    }
    if !def.counts.successors.allows(op.successors().len()) {
        let Count { fixed, is_open, .. } = def.counts.successors;
        let (least, plural) = (if is_open { "at least " } else { "" }, if fixed == 1 && !is_open { "" } else { "s" });
        return Err(op.error(format!("requires {least}{fixed} successor{plural} but found {}", op.successors().len())));
    }
    if !def.counts.operands.allows(count) {
        return Err(op.error(match def.counts.operands {
            Count { fixed: 0, .. } => "requires zero operands".into(),
            Count { fixed: 1, is_open: false, .. } => "requires a single operand".into(),
            wanted => format!("{}, but found {count}", describe_count(wanted, "operand")),
        }));
    }
    check_segments(op, 0, "operand", def.operands.len(), count)?;
    check_segments(op, 1, "result", def.results.len(), op.results().len())
}

fn describe_count(wanted: Count, noun: &str) -> String {
    match (wanted.fixed, wanted.is_open) {
        (0, _) => format!("requires zero {noun}s"),
        (1, false) => format!("requires one {noun}"),
        (fixed, false) => format!("expected {fixed} {noun}s"),
        (fixed, true) => format!("expected {fixed} or more {noun}s"),
    }
}

#[inline]
fn check_segments(op: OpRef, side: usize, noun: &str, groups: usize, count: usize) -> Result {
    let Some(name) = op.def().segments[side] else { return Ok(()) };
    let stored = op.properties().iter().find(|attr| attr.name == name).map(|attr| attr.value.as_dense_array());
    let (mut total, mut any_negative) = (0, false);
    match stored {
        Some(Some(sizes)) if sizes.element.is_int(32) && sizes.len() == groups => sizes.ints().for_each(|size| {
            total += size;
            any_negative |= size < 0;
        }),
        Some(Some(sizes)) if sizes.element.is_int(32) => {
            let text = format!(
                "'{name}' attribute for specifying {noun} segments must have {groups} elements, but got {}",
                sizes.len()
            );
            return Err(op.error(text));
        }
        Some(_) => return Err(op.error(format!("requires dense i32 array attribute '{name}'"))),
        None => {}
    }
    if any_negative {
        return Err(op.error(format!("'{name}' attribute cannot have negative elements")));
    }
    if total != count as i64 {
        let text = format!(
            "{noun} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"
        );
        return Err(op.error(text));
    }
    Ok(())
}

pub(super) fn check_members(op: OpRef) -> Result {
    check_properties(op)?;
    check_groups(op, "operand", &op.def().operands, 0, op.operands().len())?;
    check_groups(op, "result", &op.def().results, 1, op.results().len())
}

fn check_properties(op: OpRef) -> Result {
    let (def, properties) = (op.def(), op.properties());
    let is_required = |field: &&crate::schema::Field| !field.optional && !def.segments.contains(&Some(field.name));
    let missing = def.fields.iter().filter(is_required).filter(|field| field.stored(properties).is_none());
    if let Some(field) = missing.min_by_key(|field| field.name.as_str()) {
        return Err(op.error(format!("requires attribute '{}'", field.name)));
    }
    for attr in properties {
        if let Some(field) = def.field_named(attr.name).filter(|field| !field.constraint.allows_attr(attr.value)) {
            return Err(op.error(format!(
                "attribute '{}' failed to satisfy constraint: {}",
                field.name,
                field.constraint.describe()
            )));
        }
    }
    Ok(())
}

#[inline]
fn check_groups(op: OpRef, noun: &str, groups: &[Group], side: usize, total: usize) -> Result {
    let mut position = 0;
    for (group, values) in groups.iter().zip(op.groups(side)) {
        match (group.arity, values.len()) {
            (Arity::Optional, found @ 2..) => {
                return Err(op.error(format!(
                    "{noun} group starting at #{position} requires 0 or 1 element, but found {found}"
                )));
            }
            (Arity::One, found @ (0 | 2..)) => {
                return Err(
                    op.error(format!("{noun} group starting at #{position} requires 1 element, but found {found}"))
                );
            }
            _ => {}
        }
        for ty in op.ir.types(values) {
            if group.fixed != Some(ty) && !group.constraint.allows_type(ty) {
                let variadic = if group.arity == Arity::Variadic { "variadic of " } else { "" };
                return Err(op.error(format!(
                    "{noun} #{position} must be {variadic}{}, but got '{ty}'",
                    group.constraint.describe()
                )));
            }
            position += 1;
        }
    }
    if position != total && op.has_trait(Traits::EVEN_GROUPS) {
        return Err(op.error(format!("requires its {noun} groups of open size to be equally long")));
    }
    Ok(())
}

pub(super) fn check_region_kinds(op: OpRef) -> Result {
    let mut position = 0;
    for (index, def) in op.def().regions.iter().enumerate() {
        for &region in op.region_group(index) {
            let wanted = match (def.kind, op.ir.blocks(region).len()) {
                (RegionKind::Single, 0 | 2..) => "1",
                (RegionKind::AtMostOne, 2..) => "at most 1",
                (RegionKind::NonEmpty, 0) => "at least 1",
                _ => {
                    position += 1;
                    continue;
                }
            };
            let complaint = format!("failed to verify constraint: region with {wanted} blocks");
            return Err(op.error(format!("region #{position} ('{}') {complaint}", def.name)));
        }
    }
    Ok(())
}

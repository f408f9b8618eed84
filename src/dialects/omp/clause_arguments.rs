//! Which entry block arguments of an OpenMP construct stand for the operands of which clause.

use crate::ir::{OpRef, Value};

/// The operand groups that have block arguments, in the order of those arguments. Each is its keyword plus `_vars`,
/// but for `map_entries`.
pub(super) const GROUPS: [&str; 9] = [
    "has_device_addr_vars",
    "host_eval_vars",
    "in_reduction_vars",
    "map_vars",
    "private_vars",
    "reduction_vars",
    "task_reduction_vars",
    "use_device_addr_vars",
    "use_device_ptr_vars",
];

/// The entry block arguments for one operand group, such as `map_vars`; empty if it has none.
pub fn clause_arguments<'ir>(op: OpRef<'ir>, group: &str) -> &'ir [Value] {
    all(op).find(|found| found.0 == group).map_or(&[], |found| found.1)
}

/// Each group that has operands, with its entry block arguments.
pub(super) fn all<'ir>(op: OpRef<'ir>) -> impl Iterator<Item = (&'static str, &'ir [Value])> {
    let mut rest = op.body_arguments();
    let groups = GROUPS.into_iter().map(move |group| (group, rest.split_off(..size(op, group)).unwrap_or_default()));
    groups.filter(|(_, arguments)| !arguments.is_empty())
}

/// How many entry block arguments all clauses need, whether or not the op has so many.
pub(super) fn count(op: OpRef) -> usize {
    GROUPS.iter().map(|group| size(op, group)).sum()
}

fn size(op: OpRef, group: &str) -> usize {
    match op.name() {
        "omp.target_data" if group == "map_vars" => 0,
        // A section has arguments for the clauses of the `omp.sections` round it.
        "omp.section" => op.parent().map_or(0, |sections| sections.values(group).len()),
        _ => op.values(group).len(),
    }
}

//! The `scf` dialect.

pub mod emit;
pub mod ops;
mod patterns;
mod rules;
mod syntax;

pub use patterns::{Range, SWAP_NEGATED, yield_of};

use super::common::{is_device_mapping, region_rules, region_syntax};
use crate::ir::{Op, OpRef};
use crate::rewrite::hooks::Speculate;
use crate::schema::{DialectSource, Predicate};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "scf",
    table: table!("scf"),
    hooks: &[
        ("yields", &region_syntax::YIELDS),
        ("body", &region_syntax::BODY),
        ("for", &syntax::FOR),
        ("while", &syntax::WHILE),
        ("switch_cases", &syntax::SWITCH_CASES),
        ("parallel", &syntax::PARALLEL),
        ("forall", &syntax::FORALL),
        ("mapping", &Predicate(is_device_mapping)),
        ("for", &Verify(rules::for_loop)),
        ("yields_results", &Verify(region_rules::yields_results)),
        ("while", &Verify(rules::while_terminators)),
        ("while_edges", &Verify(rules::while_edges)),
        ("index_switch", &Verify(rules::index_switch)),
        ("parallel", &Verify(rules::parallel)),
        ("reduce", &Verify(rules::reduce)),
        ("reduce_return", &Verify(rules::reduce_return)),
        ("forall", &Verify(rules::forall)),
        ("in_parallel", &Verify(rules::in_parallel)),
        ("for", &patterns::FOR),
        ("if", &patterns::IF),
        ("while", &patterns::WHILE),
        ("execute_region", &patterns::EXECUTE_REGION),
        ("index_switch", &patterns::INDEX_SWITCH),
        ("parallel", &patterns::PARALLEL),
        ("forall", &patterns::FORALL),
        ("ends_surely", &Speculate(patterns::ends_surely)),
    ],
};

/// The `scf.parallel` loops inside `root` that are in no other.
pub fn outermost_parallel_loops(root: OpRef) -> Vec<Op> {
    let (mut walk, mut loops) = (root.descendants(), Vec::new());
    while let Some(op) = walk.next() {
        if ops::Parallel::is(op) {
            loops.push(op.id());
            walk.skip_regions();
        }
    }
    loops
}

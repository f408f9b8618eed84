//! The `scf` dialect, and the parts of its loops that other dialects' loops share.

mod rules;
pub(super) mod syntax;

pub(super) use rules::carried_values;

use crate::schema::DialectSource;
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "scf",
    table: table!("scf"),
    hooks: &[
        ("yields", &syntax::YIELDS),
        ("body", &syntax::BODY),
        ("for", &syntax::FOR),
        ("while", &syntax::WHILE),
        ("switch_cases", &syntax::SWITCH_CASES),
        ("parallel", &syntax::PARALLEL),
        ("forall", &syntax::FORALL),
        ("for", &Verify(rules::for_loop)),
        ("yields_results", &Verify(rules::yields_results)),
        ("while", &Verify(rules::while_terminators)),
        ("while_edges", &Verify(rules::while_edges)),
        ("index_switch", &Verify(rules::index_switch)),
        ("parallel", &Verify(rules::parallel)),
        ("reduce", &Verify(rules::reduce)),
        ("reduce_return", &Verify(rules::reduce_return)),
        ("forall", &Verify(rules::forall)),
        ("in_parallel", &Verify(rules::in_parallel)),
    ],
};

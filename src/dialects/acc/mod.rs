//! The `acc` dialect: OpenACC.

mod compute_rules;
mod data_rules;
mod device_syntax;
pub mod ops;
mod patterns;
mod syntax;

use crate::schema::DialectSource;
use crate::verify::hooks::{Verify, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "acc",
    table: table!("acc"),
    hooks: &[
        ("bound_names", &device_syntax::BOUND_NAMES),
        ("device_lists", &device_syntax::DEVICE_LISTS),
        ("device_values", &device_syntax::DEVICE_VALUES),
        ("devices", &device_syntax::DEVICES),
        ("gang_values", &device_syntax::GANG_VALUES),
        ("keyword_or_values", &device_syntax::KEYWORD_OR_VALUES),
        ("routine_gang", &device_syntax::ROUTINE_GANG),
        ("wait_values", &device_syntax::WAIT_VALUES),
        ("combined_with", &syntax::COMBINED_WITH),
        ("device_variable", &syntax::DEVICE_VARIABLE),
        ("host_variable", &syntax::HOST_VARIABLE),
        ("keyword_or_operands", &syntax::KEYWORD_OR_OPERANDS),
        ("loop_control", &syntax::LOOP_CONTROL),
        ("loop_ranges", &syntax::LOOP_RANGES),
        ("compute", &Verify(compute_rules::compute)),
        ("loop", &Verify(compute_rules::loop_clauses)),
        ("outside_compute", &Verify(compute_rules::outside_compute)),
        ("queue_conflicts", &Verify(compute_rules::queue_conflicts)),
        ("queues", &Verify(compute_rules::queues)),
        ("routine", &Verify(compute_rules::routine)),
        ("data_clause", &Verify(data_rules::data_clause)),
        ("data_operands", &Verify(data_rules::data_operands)),
        ("recipe", &VerifySymbols(data_rules::recipe)),
        ("recipe_regions", &Verify(data_rules::recipe_regions)),
        ("atomic_update", &patterns::ATOMIC_UPDATE),
        ("condition", &patterns::CONDITION),
        ("host_data", &patterns::HOST_DATA),
        ("environment", &patterns::ENVIRONMENT),
    ],
};

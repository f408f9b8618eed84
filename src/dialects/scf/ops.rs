//! Views of `scf` ops.

use crate::data::Attr;
use crate::ir::typed::{Ints, List, Values, views};
use crate::ir::{Region, Value};

views! {
    For = "scf.for" {
        lower_bound: Value, upper_bound: Value, step: Value, init_args: Values, unsigned_cmp: bool, region: Region,
    } -> { results: Values }
    If = "scf.if" { condition: Value, then_region: Region, else_region: Region } -> { results: Values }
    While = "scf.while" { inits: Values, before: Region, after: Region } -> { results: Values }
    Condition = "scf.condition" { condition: Value, args: Values }
    Yield = "scf.yield" { values: Values }
    ExecuteRegion = "scf.execute_region" { no_inline: bool, region: Region } -> { results: Values }
    IndexSwitch = "scf.index_switch" { arg: Value, cases: Ints, default_region: Region, case_regions: List<Region> }
        -> { results: Values }
    Parallel = "scf.parallel" { lower_bound: Values, upper_bound: Values, step: Values, init_vals: Values, region: Region }
        -> { results: Values }
    Reduce = "scf.reduce" { values: Values, reductions: List<Region> }
    ReduceReturn = "scf.reduce.return" { result: Value }
    Forall = "scf.forall" {
        dynamic_lower_bound: Values, dynamic_upper_bound: Values, dynamic_step: Values, outputs: Values,
        static_lower_bound: Ints, static_upper_bound: Ints, static_step: Ints, mapping: Option<Attr>, region: Region,
    } -> { results: Values }
    InParallel = "scf.forall.in_parallel" { region: Region }
}

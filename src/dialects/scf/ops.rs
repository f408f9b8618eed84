//! Views of `scf` ops.

use crate::data::Attr;
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::{Ints, List, Values, attributes, views};
use crate::ir::{Region, Value};
use crate::rewrite::Rewriter;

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

attributes! {
    /// On an `scf.parallel`: what each dimension is to run on.
    MAPPING: Option<Attr> = "mapping";
}

impl Forall {
    /// The lower bounds, the upper bounds and the steps, with new constants at the cursor for the static ones.
    pub fn bound_values(&self, rw: &mut Rewriter) -> [Values; 3] {
        let bounds = [
            Mixed::list(&self.static_lower_bound, &self.dynamic_lower_bound),
            Mixed::list(&self.static_upper_bound, &self.dynamic_upper_bound),
            Mixed::list(&self.static_step, &self.dynamic_step),
        ];
        bounds.map(|list| list.into_iter().map(|bound| bound.value(rw)).collect())
    }
}

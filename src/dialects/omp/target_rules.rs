//! The rules of OpenMP's offloading: maps, and what a target region may compute on the host.

use rustc_hash::{FxHashMap, FxHashSet};

use super::clause_arguments::clause_arguments;
use super::nesting_rules::{is_loop_wrapper, is_openmp};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, OpRef, Symbols, Value};
use crate::schema::{self, Traits};

fn map_info(op: OpRef, value: Value) -> Option<OpRef> {
    op.ir.defining_op(value).filter(|map| map.is("omp.map.info"))
}

/// The operands of the clauses other than `map_entries` that take maps.
pub fn mapped_operands(op: OpRef) -> Result<(), Diagnostic> {
    for group in ["members", "has_device_addr_vars", "use_device_ptr_vars", "use_device_addr_vars"] {
        if !op.values(group).iter().all(|&value| map_info(op, value).is_some()) {
            let clause = group.trim_end_matches("_vars");
            return Err(op.error(format!("'{clause}' arguments must be defined by 'omp.map.info' ops")));
        }
    }
    Ok(())
}

pub fn mapper(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let is_mapper = |name| symbols.lookup(op, name).is_some_and(|mapper| mapper.is("omp.declare_mapper"));
    op.require_plain(op.attr("mapper_id").is_none_or(is_mapper), "invalid mapper id")
}

pub fn maps(op: OpRef) -> Result<(), Diagnostic> {
    mapped_operands(op)?;
    let Some(flags) = schema::enumeration("omp.MapFlags") else { return Ok(()) };
    let mut updated_to = FxHashMap::default();
    for &value in op.values("map_vars") {
        op.require_plain(op.ir.defining_op(value).is_some(), "missing map operation")?;
        let Some(map) = map_info(op, value) else {
            op.require_plain(op.is("omp.declare_mapper.info"), "map argument is not a map entry operation")?;
            continue;
        };
        let bits = map.int("map_type").unwrap_or(0) as u64;
        let has = |name| flags.value(name).is_some_and(|bit| bits & bit != 0);
        match op.def().mnemonic() {
            "target" | "target_data" => {
                op.require_plain(!has("del"), "to, from, tofrom and alloc map types are permitted")?
            }
            "target_enter_data" => {
                op.require_plain(!has("from") && !has("del"), "to and alloc map types are permitted")?
            }
            "target_exit_data" => op.require_plain(!has("to"), "from, release and delete map types are permitted")?,
            "target_update" => {
                let text = "at least one of to or from map types must be specified, other map types are not permitted";
                op.require_plain(!has("del") && (has("to") || has("from")), text)?;
                let keeps_direction = *updated_to.entry(map.value("var_ptr")).or_insert(has("to")) == has("to");
                let text = "either to or from map types can be specified, not both";
                op.require_plain(has("to") != has("from") && keeps_direction, text)?;
                let text = "present, mapper and iterator map type modifiers are permitted";
                op.require_plain(!has("always") && !has("close") && !has("implicit"), text)?;
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn target(op: OpRef) -> Result<(), Diagnostic> {
    let teams = op.children().filter(|child| child.is("omp.teams")).count();
    op.require_plain(teams <= 1, "target containing multiple 'omp.teams' nested ops")?;
    let from_host: FxHashSet<Value> = clause_arguments(op, "host_eval_vars").iter().copied().collect();
    if from_host.is_empty() {
        return Ok(());
    }
    let kernel = KernelLoop::of(op);
    for user in op.descendants() {
        for value in user.operands().iter().filter(|value| from_host.contains(value)) {
            host_value_use(op, kernel, user, *value)?;
        }
    }
    Ok(())
}

fn host_value_use(op: OpRef, kernel: Option<KernelLoop>, user: OpRef, value: Value) -> Result<(), Diagnostic> {
    let is_in = |group: &str| user.value(group) == Some(value);
    match user.name() {
        "omp.teams" => op.require(
            is_in("num_teams_lower") || is_in("num_teams_upper") || is_in("thread_limit"),
            "host_eval argument only legal as 'num_teams' and 'thread_limit' in 'omp.teams'",
        ),
        "omp.parallel" => op.require(
            is_in("num_threads") && kernel.is_some_and(|kernel| kernel.is_spmd && kernel.nest.ancestors().any(|outer| outer == user)),
            "host_eval argument only legal as 'num_threads' in 'omp.parallel' when representing target SPMD",
        ),
        "omp.loop_nest" => op.require(
            kernel.is_some_and(|kernel| kernel.host_counts_trips && kernel.nest == user),
            "host_eval argument only legal as loop bounds and steps in 'omp.loop_nest' when trip count must be evaluated in the host",
        ),
        name => Err(op.error(format!("host_eval argument illegal use in '{name}' operation"))),
    }
}

/// The loop nest that is all of a target region's work, in one of the combined constructs that a launch can exploit.
#[derive(Clone, Copy)]
pub struct KernelLoop<'ir> {
    pub nest: OpRef<'ir>,
    /// Every thread runs the whole region.
    pub is_spmd: bool,
    pub host_counts_trips: bool,
}

impl<'ir> KernelLoop<'ir> {
    pub fn of(target: OpRef<'ir>) -> Option<Self> {
        let nest =
            std::iter::successors(Some(target), |&outer| sole_construct(outer)).find(|op| op.is("omp.loop_nest"))?;
        let mut round = nest.ancestors().take_while(|&outer| outer != target).peekable();
        round.next_if(|innermost| is_loop_wrapper(*innermost) && innermost.is("omp.simd"));
        let (is_spmd, host_counts_trips) = match round.map(|outer| outer.def().mnemonic()).collect::<Vec<_>>()[..] {
            ["wsloop", "distribute", "parallel", "teams"] | ["loop", "teams"] => (true, true),
            ["distribute", "teams"] => (false, true),
            ["wsloop", "parallel"] => (true, false),
            _ => return None,
        };
        Some(Self { nest, is_spmd, host_counts_trips })
    }
}

/// The only OpenMP op in `outer` besides terminators, if it has a region and runs exactly once.
pub fn sole_construct(outer: OpRef) -> Option<OpRef> {
    let mut constructs = outer.children().filter(|&child| is_openmp(child) && !child.has_trait(Traits::TERMINATOR));
    let (only, None) = (constructs.next()?, constructs.next()) else { return None };
    (only.has_regions() && runs_once(outer, only.block()?)).then_some(only)
}

/// Whether every path through the op's region passes this block, and none passes it twice.
fn runs_once(outer: OpRef, block: Block) -> bool {
    let reachable = |starts: &[Block]| {
        let (mut seen, mut pending) = (FxHashSet::default(), starts.to_vec());
        while let Some(next) = pending.pop() {
            if seen.insert(next) && next != block {
                pending.extend(outer.ir.block_successors(next));
            }
        }
        seen
    };
    let is_other_exit = |&other: &Block| other != block && outer.ir.block_successors(other).is_empty();
    !reachable(outer.ir.block_successors(block)).contains(&block)
        && !reachable(outer.body().as_slice()).iter().any(is_other_exit)
}

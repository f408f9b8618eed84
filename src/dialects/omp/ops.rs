//! Views of `omp` ops and attributes.

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{Ints, List, Values, attributes, enums, flags, instances, views};
use crate::ir::{Ir, Region, Value};

views! {
    Parallel = "omp.parallel" { num_threads: Option<Value> }
    Teams = "omp.teams"
        { num_teams_upper: Option<Value>, thread_limit: Option<Value>, reduction_syms: Option<List<Attr>> }
    Wsloop = "omp.wsloop", Simd = "omp.simd", Distribute = "omp.distribute" {}
    LoopNest = "omp.loop_nest"
        { loop_lower_bounds: Values, loop_upper_bounds: Values, loop_steps: Values, loop_inclusive: bool }
    Task = "omp.task" {
        depend_vars: Values, depend_kinds: Option<List<Attr>>, if_expr: Option<Value>,
        private_vars: Values, private_syms: Option<List<Attr>>, region: Region,
    }
    AtomicCapture = "omp.atomic.capture" {}
    AtomicUpdate = "omp.atomic.update" { x: Value, hint: Option<Attr>, memory_order: Option<Attr> }
    AtomicWrite = "omp.atomic.write" { x: Value, expr: Value, hint: Option<Attr>, memory_order: Option<Attr> }
    Terminator = "omp.terminator" {}
    Yield = "omp.yield" { values: Values }

    Target = "omp.target" {
        allocate_vars: Values, depend_vars: Values, depend_kinds: Option<List<Attr>>, device: Option<Value>,
        has_device_addr_vars: Values, host_eval_vars: Values, if_expr: Option<Value>, in_reduction_vars: Values,
        map_vars: Values, private_vars: Values, private_syms: Option<List<Attr>>, private_maps: Option<Ints>,
        thread_limit: Option<Value>, bare: bool, nowait: bool, region: Region,
    }
    /// Any op with a `map_entries` clause.
    MapUser = "omp.target" | "omp.target_data" | "omp.target_enter_data" | "omp.target_exit_data" | "omp.target_update"
        | "omp.declare_mapper.info" { map_vars: Values }
    MapInfo = "omp.map.info" {
        var_ptr: Value, var_ptr_ptr: Option<Value>, members: Values, bounds: Values, var_type: Type, map_type: MapFlags,
        map_capture_type: Capture, members_index: Option<List<Attr>>, mapper_id: Option<Name>, name: Option<Name>,
        partial_map: bool,
    }
    MapBounds = "omp.map.bounds" { lower_bound: Option<Value>, upper_bound: Option<Value>, extent: Option<Value> }

    DeclareMapper = "omp.declare_mapper" { sym_name: Name, ty = "type": Type }
    DeclareReduction = "omp.declare_reduction" { ty = "type": Type }
    Private = "omp.private"
        { sym_name: Name, ty = "type": Type, init_region: Region, copy_region: Region, dealloc_region: Region }
}

enums! {
    Capture = "omp.Capture" { This, ByRef, ByCopy, VLAType }
    DeclareTargetClause = "omp.DeclareTargetClause" { None, To, Link, Enter }
    DeviceType = "omp.DeviceType" { Any, Host, NoHost }
    TaskDepend = "omp.TaskDepend"
        { TaskDependIn, TaskDependOut, TaskDependInout, TaskDependMutexInoutSet, TaskDependInoutSet }
}

flags! {
    MapFlags = "omp.MapFlags" {
        STORAGE = 0x1, TO = 0x2, FROM = 0x4, ALWAYS = 0x8, DEL = 0x10, RETURN_PARAM = 0x20, PRIV = 0x40, LITERAL = 0x80,
        IMPLICIT = 0x100, CLOSE = 0x200, PRESENT = 0x400, OMPX_HOLD = 0x800, ATTACH = 0x1000, ATTACH_ALWAYS = 0x2000,
        ATTACH_NONE = 0x4000, ATTACH_AUTO = 0x8000, REF_PTR = 0x10000, REF_PTEE = 0x20000, REF_PTR_PTEE = 0x40000,
        IS_DEVICE_PTR = 0x80000,
    }
    Requires = "omp.Requires"
        { REVERSE_OFFLOAD = 1, UNIFIED_ADDRESS = 2, UNIFIED_SHARED_MEMORY = 4, DYNAMIC_ALLOCATORS = 8 }
}

instances! {
    Attr DeclareTarget = "omp.declaretarget"
        { device_type: Option<DeviceType>, capture_clause: Option<DeclareTargetClause> }
}

attributes! {
    DECLARE_TARGET: DeclareTarget = "omp.declare_target";
    HOST_IR_FILEPATH: Name = "omp.host_ir_filepath";
    IS_GPU: Attr = "omp.is_gpu";
    IS_TARGET_DEVICE: Attr = "omp.is_target_device";
    REQUIRES: Requires = "omp.requires";
    TARGET_TRIPLES: List<Attr> = "omp.target_triples";
}

/// The entry block arguments of an `omp.target`, by their clause.
pub struct TargetArguments<'ir> {
    pub has_device_addr: &'ir [Value],
    pub host_eval: &'ir [Value],
    pub map: &'ir [Value],
    pub private: &'ir [Value],
    /// The verifier lets a region have more than its clauses do.
    pub spare: &'ir [Value],
}

impl Target {
    pub fn arguments<'ir>(&self, ir: &'ir Ir) -> TargetArguments<'ir> {
        let mut spare = ir.entry_arguments(self.region);
        let mut take = |operands: &Values| spare.split_off(..operands.len()).unwrap_or_default();
        let (has_device_addr, host_eval) = (take(&self.has_device_addr_vars), take(&self.host_eval_vars));
        take(&self.in_reduction_vars);
        let (map, private) = (take(&self.map_vars), take(&self.private_vars));
        TargetArguments { has_device_addr, host_eval, map, private, spare }
    }
}

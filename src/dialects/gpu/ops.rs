//! Views of `gpu` ops.

use crate::data::{AffineMap, Attr, Name, Type};
use crate::ir::typed::{Values, attributes, enums, instances, views};
use crate::ir::{Region, Value};

views! {
    Module = "gpu.module" { sym_name: Name, body = "bodyRegion": Region }
    Func = "gpu.func" {
        function_type: Type, arg_attrs: Option<Attr>, workgroup_attributions: Option<i64>, body: Region,
        known_block_size: Option<Attr>, known_grid_size: Option<Attr>, known_cluster_size: Option<Attr>,
    }
    Return = "gpu.return" { values: Values }
    Launch = "gpu.launch" {
        async_dependencies: Values,
        grid_size_x: Value, grid_size_y: Value, grid_size_z: Value,
        block_size_x: Value, block_size_y: Value, block_size_z: Value,
        cluster_size_x: Option<Value>, cluster_size_y: Option<Value>, cluster_size_z: Option<Value>,
        dynamic_shared_memory_size: Option<Value>,
        module: Option<Name>, function: Option<Name>, cooperative: bool, workgroup_attributions: Option<i64>,
        body: Region,
    }
    AllReduce = "gpu.all_reduce" { value: Value, uniform: bool, body: Region }
    SubgroupReduce = "gpu.subgroup_reduce" { uniform: bool }
    Yield = "gpu.yield" { values: Values }
    MaybeAsync = "gpu.wait" | "gpu.launch_func" | "gpu.alloc" | "gpu.dealloc" | "gpu.memcpy" | "gpu.memset"
        | "gpu.create_dn_tensor" | "gpu.create_coo" | "gpu.create_csr" | "gpu.create_csc" | "gpu.create_coo_aos"
        | "gpu.create_bsr" | "gpu.create_2to4_spmat" | "gpu.destroy_dn_tensor" | "gpu.destroy_sp_mat"
        | "gpu.spmat_get_size" | "gpu.set_csr_pointers" | "gpu.spmv_buffer_size" | "gpu.spmv" | "gpu.spmm_buffer_size"
        | "gpu.spmm" | "gpu.sddmm_buffer_size" | "gpu.sddmm" | "gpu.spgemm_create_descr" | "gpu.spgemm_destroy_descr"
        | "gpu.spgemm_copy" | "gpu.spgemm_work_estimation_or_compute"
        { async_dependencies: Values } -> { async_token: Option<Value> }
    Alloc = "gpu.alloc" { dynamic_sizes: Values } -> { memref: Value }
    Barrier = "gpu.barrier" {}
    Memcpy = "gpu.memcpy" { async_dependencies: Values, dst: Value, src: Value } -> { async_token: Option<Value> }
    Memset = "gpu.memset" { dst: Value, value: Value }
    Wait = "gpu.wait" { async_dependencies: Values } -> { async_token: Option<Value> }
    Terminator = "gpu.terminator" {}
    LaunchFunc = "gpu.launch_func" {
        async_dependencies: Values,
        grid_size_x: Value, grid_size_y: Value, grid_size_z: Value,
        block_size_x: Value, block_size_y: Value, block_size_z: Value,
        cluster_size_x: Option<Value>, cluster_size_y: Option<Value>, cluster_size_z: Option<Value>,
        dynamic_shared_memory_size: Option<Value>, kernel_operands: Values,
        kernel: Attr, cooperative: bool,
    }
    BlockId = "gpu.block_id", ThreadId = "gpu.thread_id", ClusterId = "gpu.cluster_id",
        GridDim = "gpu.grid_dim", BlockDim = "gpu.block_dim", ClusterDim = "gpu.cluster_dim" { dimension: Dimension }
}

enums! {
    Dimension = "gpu.Dimension" { X, Y, Z }
    Processor = "gpu.Processor" { BlockX, BlockY, BlockZ, ThreadX, ThreadY, ThreadZ, Sequential }
}

instances! {
    Type Token = "gpu.async.token" {}
    Attr LoopDimMap = "gpu.loop_dim_map" { processor: Processor, map: &'static AffineMap, bound: &'static AffineMap }
}

attributes! {
    CONTAINER_MODULE: bool = "gpu.container_module";
    KERNEL: bool = "gpu.kernel";
    /// LLVM leaves this on a launch that it has made of parallel loops.
    FROM_LOOPS: bool = "SCFToGPU_visited";
}

impl Processor {
    /// In the order of a launch's sizes, and of the ids in its body.
    pub const HARDWARE: [Self; 6] =
        [Self::BlockX, Self::BlockY, Self::BlockZ, Self::ThreadX, Self::ThreadY, Self::ThreadZ];
}

impl Launch {
    pub fn grid(&self) -> [Value; 3] {
        [self.grid_size_x, self.grid_size_y, self.grid_size_z]
    }

    pub fn block(&self) -> [Value; 3] {
        [self.block_size_x, self.block_size_y, self.block_size_z]
    }

    pub fn cluster(&self) -> Option<[Value; 3]> {
        Some([self.cluster_size_x?, self.cluster_size_y?, self.cluster_size_z?])
    }
}

//! Views of `gpu` ops.

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{Values, attributes, enums, views};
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
    AllReduce = "gpu.all_reduce", SubgroupReduce = "gpu.subgroup_reduce" { uniform: bool }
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
}

attributes! {
    CONTAINER_MODULE: bool = "gpu.container_module";
    KERNEL: bool = "gpu.kernel";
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

//! Views of `gpu` ops.

use crate::data::{AffineMap, Attr, Name, Type};

use crate::ir::typed::{Ints, List, Values, attributes, enums, instances, views};
use crate::ir::{Region, Value};

views! {
    Module = "gpu.module"
        { sym_name: Name, targets: Option<Attr>, offloading_handler: Option<Attr>, body = "bodyRegion": Region }
    Binary = "gpu.binary" { sym_name: Name, offloading_handler: Option<Attr>, objects: List<Attr> }
    Func = "gpu.func" {
        function_type: Type, arg_attrs: Option<Attr>, workgroup_attributions: Option<i64>, body: Region,
        known_block_size: Option<Attr>, known_grid_size: Option<Attr>, known_cluster_size: Option<Attr>,
        res_attrs: Option<List<Attr>>, workgroup_attrib_attrs: Option<Attr>, private_attrib_attrs: Option<Attr>,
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
    Yield = "gpu.yield" { values: Values }
    MaybeAsync = "gpu.wait" | "gpu.launch_func" | "gpu.alloc" | "gpu.dealloc" | "gpu.memcpy" | "gpu.memset"
        | "gpu.create_dn_tensor" | "gpu.create_coo" | "gpu.create_csr" | "gpu.create_csc" | "gpu.create_coo_aos"
        | "gpu.create_bsr" | "gpu.create_2to4_spmat" | "gpu.destroy_dn_tensor" | "gpu.destroy_sp_mat"
        | "gpu.spmat_get_size" | "gpu.set_csr_pointers" | "gpu.spmv_buffer_size" | "gpu.spmv" | "gpu.spmm_buffer_size"
        | "gpu.spmm" | "gpu.sddmm_buffer_size" | "gpu.sddmm" | "gpu.spgemm_create_descr" | "gpu.spgemm_destroy_descr"
        | "gpu.spgemm_copy" | "gpu.spgemm_work_estimation_or_compute"
        { async_dependencies: Values } -> { async_token: Option<Value> }
    AllReduce = "gpu.all_reduce" { value: Value, op: Option<Reduction>, uniform: bool, body: Region }
    SubgroupReduce = "gpu.subgroup_reduce"
        { value: Value, op: Reduction, uniform: bool, cluster_size: Option<i64>, cluster_stride: i64 }
    Shuffle = "gpu.shuffle" { value: Value, offset: Value, width: Value, mode: ShuffleMode }
    Rotate = "gpu.rotate" { value: Value, offset: i64, width: i64 }
    Broadcast = "gpu.subgroup_broadcast" { src: Value, lane: Option<Value> }
    Printf = "gpu.printf" { args: Values, format: Name }
    Alloc = "gpu.alloc" { dynamic_sizes: Values, host_shared: bool } -> { memref: Value }
    Dealloc = "gpu.dealloc" { memref: Value }
    HostRegister = "gpu.host_register", HostUnregister = "gpu.host_unregister" { value: Value }
    SetDefaultDevice = "gpu.set_default_device" { dev_index: Value }
    DynamicSharedMemory = "gpu.dynamic_shared_memory" {} -> { result = "resultMemref": Value }
    Barrier = "gpu.barrier" { named_barrier: Option<Value>, address_spaces: Option<List<Attr>>, scope: BarrierScope }
    InitializeNamedBarrier = "gpu.initialize_named_barrier" { member_count: Value } -> { result: Value }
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
        async_object: Option<Value>, kernel: Attr, cooperative: bool,
    }
    BlockId = "gpu.block_id", ThreadId = "gpu.thread_id", ClusterId = "gpu.cluster_id",
        GridDim = "gpu.grid_dim", BlockDim = "gpu.block_dim", ClusterDim = "gpu.cluster_dim" { dimension: Dimension }
    /// Where a thread is in its block, cluster or grid, or how large that is.
    Coordinate = "gpu.thread_id" | "gpu.block_id" | "gpu.cluster_id" | "gpu.cluster_block_id" | "gpu.block_dim"
        | "gpu.grid_dim" | "gpu.cluster_dim" | "gpu.cluster_dim_blocks" { dimension: Dimension, upper_bound: Option<i64> }
    InCluster = "gpu.cluster_block_id" | "gpu.cluster_dim_blocks" {}
    Count = "gpu.block_dim" | "gpu.grid_dim" | "gpu.cluster_dim" | "gpu.cluster_dim_blocks" {}
    GlobalId = "gpu.global_id" { dimension: Dimension }
    LaneId = "gpu.lane_id", SubgroupId = "gpu.subgroup_id", SubgroupSize = "gpu.subgroup_size",
        NumSubgroups = "gpu.num_subgroups" { upper_bound: Option<i64> }

    MmaLoad = "gpu.subgroup_mma_load_matrix"
        { memref = "srcMemref": Value, indices: Values, lead_dimension: i64, transpose: bool } -> { result = "res": Value }
    MmaStore = "gpu.subgroup_mma_store_matrix"
        { matrix = "src": Value, memref = "dstMemref": Value, indices: Values, lead_dimension: i64, transpose: bool }
    MmaCompute = "gpu.subgroup_mma_compute" { op_a: Value, op_b: Value, op_c: Value, a_transpose: bool, b_transpose: bool }
    MmaConstant = "gpu.subgroup_mma_constant_matrix" { value: Value } -> { result = "res": Value }
    MmaElementwise = "gpu.subgroup_mma_elementwise" { args: Values, op_type: Elementwise } -> { result = "res": Value }
    MmaExtract = "gpu.subgroup_mma_extract_thread_local" { matrix: Value, indices: Values } -> { result = "res": Value }
    MmaInsert = "gpu.subgroup_mma_insert_thread_local" { value: Value, matrix: Value, indices: Values }

    /// A call to the library for sparse matrices.
    Sparse = "gpu.create_dn_tensor" | "gpu.create_coo" | "gpu.create_csr" | "gpu.create_csc" | "gpu.create_coo_aos"
        | "gpu.create_bsr" | "gpu.create_2to4_spmat" | "gpu.destroy_dn_tensor" | "gpu.destroy_sp_mat"
        | "gpu.spmat_get_size" | "gpu.set_csr_pointers" | "gpu.spgemm_create_descr" | "gpu.spgemm_destroy_descr" {}
    Create2To4 = "gpu.create_2to4_spmat" { prune_flag: Attr }
    CreateDense = "gpu.create_dn_tensor" { dims: Values } -> { dn_tensor: Value }
    Spmm = "gpu.spmm" { a: Value }
    VectorProduct = "gpu.spmv_buffer_size" | "gpu.spmv" { mode_a: Attr, compute_type: Type }
    MatrixProduct = "gpu.spmm_buffer_size" | "gpu.spmm" | "gpu.sddmm_buffer_size" | "gpu.sddmm" | "gpu.spgemm_copy"
        | "gpu.spgemm_work_estimation_or_compute" { a: Value, mode_a: Attr, mode_b: Attr, compute_type: Type }
    SpgemmStep = "gpu.spgemm_work_estimation_or_compute" { kind: Phase }
}

instances! {
    Type NamedBarrier = "gpu.named_barrier" {}
    Type Token = "gpu.async.token" {}
    Type DenseHandle = "gpu.sparse.dntensor_handle" {}
    Type SparseHandle = "gpu.sparse.spmat_handle" {}
    Type ProductHandle = "gpu.sparse.spgemmop_handle" {}
    Attr LoopDimMap = "gpu.loop_dim_map" { processor: Processor, map: &'static AffineMap, bound: &'static AffineMap }
    Type MmaMatrix = "gpu.mma_matrix" { shape: Ints, element: Type, operand: Name }
    Attr Object = "gpu.object" { target: Attr, format: ObjectFormat, bytes = "object": Name, properties: Option<Attr> }
    Attr SelectObject = "gpu.select_object" {}
    Attr AddressSpaceAttr = "gpu.address_space" { value: AddressSpace }
}

enums! {
    Dimension = "gpu.Dimension" { X, Y, Z }
    Processor = "gpu.Processor" { BlockX, BlockY, BlockZ, ThreadX, ThreadY, ThreadZ, Sequential }
    AddressSpace = "gpu.AddressSpace" { Global = 1, Workgroup, Private, Constant }
    BarrierScope = "gpu.BarrierScope" { Subgroup, Workgroup, Cluster }
    Reduction = "gpu.Reduction"
        { Add, Mul, MinUI, MinSI, MinNumF, MaxUI, MaxSI, MaxNumF, And, Or, Xor, MinimumF, MaximumF }
    ObjectFormat = "gpu.ObjectFormat" { Offload = 1, Assembly, Bin, Fatbin }
    Phase = "gpu.Phase" { WorkEstimation, Compute }
    ShuffleMode = "gpu.ShuffleMode" { Xor, Down, Up, Idx }
    Elementwise = "gpu.Elementwise"
        { AddF, MulF, SubF, MaxF, MinF, DivF, AddI, MulI, SubI, DivS, DivU, NegateF, NegateS, ExtF }
}

attributes! {
    CONTAINER_MODULE: bool = "gpu.container_module";
    KERNEL: bool = "gpu.kernel";
    /// On a function of another dialect, these stand for the properties of a `gpu.func`.
    KNOWN_BLOCK_SIZE: Attr = "gpu.known_block_size";
    KNOWN_GRID_SIZE: Attr = "gpu.known_grid_size";
    KNOWN_CLUSTER_SIZE: Attr = "gpu.known_cluster_size";
    /// On a memref that a kernel takes: `llvm.noalias`, but of its aligned pointer alone.
    NO_ALIAS: bool = "gpu.noalias";
    /// LLVM leaves this on a launch that it has made of parallel loops.
    FROM_LOOPS: bool = "SCFToGPU_visited";
}

impl Processor {
    /// In the order of a launch's sizes, and of the ids in its body.
    pub const HARDWARE: [Self; 6] =
        [Self::BlockX, Self::BlockY, Self::BlockZ, Self::ThreadX, Self::ThreadY, Self::ThreadZ];
}

impl Barrier {
    /// Whether it orders the accesses to this address space.
    pub fn fences(&self, space: AddressSpace) -> bool {
        let is_space = |&listed: &Attr| AddressSpaceAttr::of(listed).is_some_and(|listed| listed.value == space);
        self.address_spaces.as_ref().is_none_or(|listed| listed.iter().any(is_space))
    }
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

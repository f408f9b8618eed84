// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{'func.func' op gpu.known_block_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_block_size = array<i32: 1>}

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<4x4xf32, "DOp">)

// -----

// expected-error @below {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<4x4xi1, "AOp">)

// -----

// expected-error @below {{the kernel name can't be empty}}
func.func private @f() attributes {kernel = #gpu.kernel_metadata<"", () -> ()>}

// -----

// expected-error @below {{all attributes in the array must be a dictionary attribute}}
func.func private @f() attributes {kernel = #gpu.kernel_metadata<"k", (i32) -> (), arg_attrs = [1]>}

// -----

// expected-error @below {{the object index must be positive}}
func.func private @f() attributes {handler = #gpu.select_object<-1>}

// -----

// expected-error @below {{the target attribute must be a GPU Target attribute}}
func.func private @f() attributes {handler = #gpu.select_object<"first">}

// -----

gpu.module @m [#nvvm.target<chip = "sm_70">] {
  llvm.func @f() {
    // expected-error @below {{'nvvm.cluster.wait' op is not supported on sm_70}}
    nvvm.cluster.wait
    llvm.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected void return type for kernel function}}
  gpu.func @f(%a: f32) -> f32 kernel {
    gpu.return %a : f32
  }
}

// -----

gpu.module @m {
  gpu.func @f(%a: i32) -> f32 {
    // expected-error @below {{'gpu.return' op unexpected type `'i32'' for operand #0}}
    gpu.return %a : i32
  }
}

// -----

func.func @f(%0: index, %1: index, %2: index, %3: index, %4: index, %5: index, %6: index) {
  // expected-error @below {{'gpu.launch' op cluster size must be all present}}
  "gpu.launch"(%0, %1, %2, %3, %4, %5, %6) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0>}> ({
    "gpu.terminator"() : () -> ()
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index, %3: index, %4: index, %5: index) {
  // expected-error @below {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%0, %1, %2, %3, %4, %5) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    "gpu.terminator"() : () -> ()
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel container 'm' is undefined}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  "gpu.dynamic_shared_memory"() : () -> memref<16xi8>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{expected either an op attribute or a non-empty body}}
  "gpu.all_reduce"(%0) ({}) : (i32) -> i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected two region arguments}}
  gpu.all_reduce %x {
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`or` reduction operation is not compatible with type 'f32'}}
  "gpu.all_reduce"(%0) <{op = #gpu<all_reduce_op or>}> ({}) : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`and` reduction operation is not compatible with type 'f32'}}
  "gpu.all_reduce"(%0) <{op = #gpu<all_reduce_op and>}> ({}) : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`minsi` reduction operation is not compatible with type 'f32'}}
  "gpu.all_reduce"(%0) <{op = #gpu<all_reduce_op minsi>}> ({}) : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`or` reduction operation is not compatible with type 'f32'}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op or>}> : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`xor` reduction operation is not compatible with type 'f32'}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op xor>}> : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`and` reduction operation is not compatible with type 'f32'}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op and>}> : (f32) -> f32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{`minui` reduction operation is not compatible with type 'f32'}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op minui>}> : (f32) -> f32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op add>, cluster_stride = 0 : i32}> : (i32) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride 0 is not a power of two}}
  "gpu.subgroup_reduce"(%0) <{op = #gpu<all_reduce_op mul>, cluster_size = 1 : i32, cluster_stride = 0 : i32}> : (i32) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'gpu.rotate' op offset must be in the range [0, 1)}}
  "gpu.rotate"(%0) <{offset = 1 : i32, width = 1 : i32}> : (i32) -> (i32, i1)
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  "gpu.subgroup_broadcast"(%0, %1) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  "gpu.subgroup_broadcast"(%0) <{broadcast_type = #gpu<broadcast specific_lane>}> : (i32) -> i32
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  "gpu.warp_execute_on_lane_0"(%0) <{warp_size = 1}> ({
  ^bb0(%b0: f32):
    "gpu.yield"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  "gpu.warp_execute_on_lane_0"(%0) <{warp_size = 1}> ({
    "gpu.yield"() : () -> ()
  }) : (index) -> i32
  return
}

// -----

func.func @f(%0: index, %1: i32) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  "gpu.warp_execute_on_lane_0"(%0, %1) <{warp_size = 1}> ({
  ^bb0(%b0: index):
    "gpu.yield"() : () -> ()
  }) : (index, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  "gpu.alloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> memref<?xf32>
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'gpu.alloc' op symbol operand count does not equal memref symbol count}}
  "gpu.alloc"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (index) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<4xi32>) {
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible element type}}
  "gpu.memcpy"(%0, %1) : (memref<4xf32>, memref<4xi32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: i32) {
  // expected-error @below {{'gpu.memset' op failed to verify that all of {dst, value} have same element type}}
  "gpu.memset"(%0, %1) : (memref<4xf32>, i32) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{expected source memref most minor dim must have unit stride}}
  "gpu.subgroup_mma_load_matrix"(%0) <{leadDimension = 1 : index}> : (memref<4xf32, strided<[2]>>) -> !gpu.mma_matrix<16x16xf32, "COp">
  return
}

// -----

func.func @f(%0: !gpu.mma_matrix<16x16xf32, "COp">, %1: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{expected destination memref most minor dim must have unit stride}}
  "gpu.subgroup_mma_store_matrix"(%0, %1) <{leadDimension = 1 : index}> : (!gpu.mma_matrix<16x16xf32, "COp">, memref<4xf32, strided<[2]>>) -> ()
  return
}

// -----

func.func @f(%0: !gpu.mma_matrix<16x16xf32, "AOp">, %1: memref<4xf32>) {
  // expected-error @below {{expected the operand matrix being stored to have 'COp' operand type}}
  "gpu.subgroup_mma_store_matrix"(%0, %1) <{leadDimension = 1 : index}> : (!gpu.mma_matrix<16x16xf32, "AOp">, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: !gpu.mma_matrix<16x16xf32, "COp">, %1: !gpu.mma_matrix<16x16xf32, "COp">, %2: !gpu.mma_matrix<16x16xf32, "COp">) {
  // expected-error @below {{operands must be in the order AOp, BOp, COp}}
  "gpu.subgroup_mma_compute"(%0, %1, %2) : (!gpu.mma_matrix<16x16xf32, "COp">, !gpu.mma_matrix<16x16xf32, "COp">, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
  return
}

// -----

func.func @f(%0: !gpu.mma_matrix<16x16xf32, "AOp">, %1: !gpu.mma_matrix<16x8xf32, "BOp">, %2: !gpu.mma_matrix<16x16xf32, "COp">) {
  // expected-error @below {{operand shapes do not satisfy matmul constraints}}
  "gpu.subgroup_mma_compute"(%0, %1, %2) : (!gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x8xf32, "BOp">, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
  return
}

// -----

// LLVM 22: has no named barriers.
func.func @f(%gate: !gpu.named_barrier) {
  // expected-error @below {{named barriers require workgroup scope}}
  gpu.barrier named(%gate : !gpu.named_barrier) scope <subgroup>
  return
}

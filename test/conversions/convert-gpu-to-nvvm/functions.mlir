// RUN: opt %s --convert-gpu-to-nvvm --split-input-file --verify-diagnostics | FileCheck %s

// Attributes of pointers go to both of a memref's, but for noalias.
// CHECK-LABEL: llvm.func @arguments(
// CHECK-SAME:    %arg0: !llvm.ptr<1> {llvm.align = 16 : i64, llvm.noundef}, %arg1: !llvm.ptr<1> {llvm.align = 16 : i64, llvm.noundef},
// CHECK-SAME:    %arg2: i64 {llvm.noundef}, %arg3: !llvm.ptr {llvm.noalias}, %arg4: !llvm.ptr, %arg5: !llvm.ptr {llvm.noalias}, %arg6: i64)
// CHECK-SAME:    attributes {gpu.kernel, nvvm.kernel}
gpu.module @kernels {
  // expected-warning @below {{Cannot copy noalias with non-bare pointers}}
  gpu.func @arguments(%a: memref<f32, #gpu.address_space<global>> {llvm.align = 16, llvm.noalias, llvm.noundef},
                      %p: !llvm.ptr {llvm.noalias}, %b: memref<f32> {gpu.noalias}) kernel {
    gpu.return
  }
}

// -----

// A shared attribution becomes a global, and a private one a place on the stack.
// CHECK:       llvm.mlir.global internal @__dynamic_shmem__0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
// CHECK-NEXT:  llvm.mlir.global internal @__wg_memory_0() {addr_space = 3 : i32, alignment = 32 : i64} : !llvm.array<8 x f32>
// CHECK-NEXT:  llvm.func @memory()
// CHECK:         llvm.mlir.addressof @__wg_memory_0 : !llvm.ptr<3>
// CHECK:         %[[COUNT:.*]] = llvm.mlir.constant(3 : i64)
// CHECK:         llvm.alloca %[[COUNT]] x f32
// CHECK-COUNT-2: llvm.mlir.addressof @__dynamic_shmem__0
gpu.module @kernels {
  gpu.func @memory() workgroup(%tile: memref<4x2xf32, #gpu.address_space<workgroup>> {llvm.align = 32})
                     private(%own: memref<3xf32, #gpu.address_space<private>>) kernel {
    %c0 = arith.constant 0 : index
    %first = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %byte = memref.load %first[%c0] : memref<?xi8, #gpu.address_space<workgroup>>
    %second = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    memref.store %byte, %second[%c0] : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

// CHECK-LABEL: llvm.func @pair(%arg0: i64) -> !llvm.struct<(i64, i64)>
// CHECK:       llvm.func @_mlir_ciface_helper
gpu.module @kernels {
  gpu.func @pair(%i: index) -> (index, index) {
    gpu.return %i, %i : index, index
  }
  func.func @helper() {
    return
  }
}

// -----

gpu.module @kernels {
  gpu.func @left() -> index {
    // expected-error @below {{failed to legalize operation 'gpu.subgroup_id'}}
    %warp = gpu.subgroup_id : index
    gpu.return %warp : index
  }
}

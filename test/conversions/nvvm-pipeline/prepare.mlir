// RUN: opt %s --gpu-prepare-for-nvvm --split-input-file --verify-diagnostics | FileCheck %s
// LLVM 22: has no such pass.

// Several dependencies are joined, and an op that blocks runs on a stream of its own.
// CHECK-LABEL: func.func @streams
// CHECK-NEXT:    %[[JOINED:.*]] = gpu.wait async [%arg0, %arg1]
// CHECK-NEXT:    %[[DONE:.*]] = gpu.launch_func async [%[[JOINED]]]
// CHECK-NEXT:    %[[OWN:.*]] = gpu.wait async [%[[DONE]]]
// CHECK-NEXT:    %[[COPIED:.*]] = gpu.memcpy async [%[[OWN]]]
// CHECK-NEXT:    gpu.wait [%[[COPIED]]]
// CHECK-NEXT:    gpu.launch_func  @kernels::@kernel
module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "">]
  func.func @streams(%a: !gpu.async.token, %b: !gpu.async.token, %n: index, %to: memref<4xf32>, %from: memref<4xf32>) {
    %done = gpu.launch_func async [%a, %b] @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    gpu.memcpy [%done] %to, %from : memref<4xf32>, memref<4xf32>
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

gpu.module @kernels {
  // In whole warps, each lane gets the result from the exchanges alone.
  // CHECK-LABEL:   gpu.func @whole
  // CHECK-COUNT-2:   gpu.shuffle  xor
  // CHECK-NOT:       gpu.shuffle
  // CHECK:           gpu.return
  gpu.func @whole(%x: f32) -> f32 attributes {known_block_size = array<i32: 16, 4, 1>} {
    %sum = gpu.subgroup_reduce add %x cluster(size = 4) : (f32) -> f32
    gpu.return %sum : f32
  }

  // CHECK-LABEL:   gpu.func @partial
  // CHECK:           %[[WIDTH:.*]] = arith.minsi
  // CHECK-COUNT-5:   arith.select
  // CHECK:           gpu.shuffle  idx {{.*}}, %[[WIDTH]] : f32
  gpu.func @partial(%x: f32) -> f32 {
    %sum = gpu.subgroup_reduce add %x : (f32) -> f32
    gpu.return %sum : f32
  }

  // Every thread reaches the entry of a kernel. The third barrier keeps the buffer until all have read it.
  // CHECK-LABEL:   gpu.func @block(%{{.*}}: memref<i32> {gpu.noalias}, %{{.*}}: i8) workgroup(%{{.*}} : memref<32xi8
  // CHECK-COUNT-3:   gpu.barrier
  // CHECK:           %[[WIDE:.*]] = arith.extsi %{{.*}} : i8 to i32
  // CHECK:           gpu.printf "%d", %[[WIDE]] : i32
  gpu.func @block(%out: memref<i32> {llvm.noalias}, %x: i8) kernel {
    %sum = gpu.all_reduce add %x {} : (i8) -> i8
    gpu.printf "%d", %sum : i8
    gpu.return
  }

  // CHECK-LABEL: gpu.func @structured
  // CHECK-NOT:     {{linalg\.|affine\.for|memref\.copy|multi_reduction}}
  // CHECK:         vector.reduction <add>
  gpu.func @structured(%a: memref<2x4xf32>, %gaps: memref<2x4xf32, strided<[9, 2]>>, %x: f32) -> f32 {
    linalg.fill ins(%x : f32) outs(%a : memref<2x4xf32>)
    affine.for %i = 0 to 2 {
      memref.copy %gaps, %a : memref<2x4xf32, strided<[9, 2]>> to memref<2x4xf32>
    }
    %c0 = arith.constant 0 : index
    %rows = vector.load %a[%c0, %c0] : memref<2x4xf32>, vector<2x4xf32>
    %sum = vector.multi_reduction <add>, %rows, %x [0, 1] : vector<2x4xf32> to f32
    gpu.return %sum : f32
  }
}

// -----

// The host's copy of a function for the device goes.
// CHECK-NOT: @only_for_kernels
func.func private @only_for_kernels() {
  gpu.barrier
  return
}

// -----

gpu.module @kernels {
  gpu.func @too_wide(%x: f32) -> f32 {
    // expected-error @below {{has clusters beyond the 32 threads of a warp}}
    %sum = gpu.subgroup_reduce add %x cluster(size = 16, stride = 4) : (f32) -> f32
    gpu.return %sum : f32
  }
}

// -----

func.func @needs_llvm() {
  // expected-error @below {{needs LLVM's convert-nvgpu-to-nvvm}}
  %group = nvgpu.device_async_create_group
  return
}

// RUN: opt %s --pass-pipeline='builtin.module(func.func(convert-affine-for-to-gpu))' --split-input-file --verify-diagnostics | FileCheck %s
// RUN: opt %s --convert-affine-for-to-gpu="gpu-block-dims=0 gpu-thread-dims=1" --split-input-file | FileCheck %s --check-prefix=THREADS
// RUN: not opt %s --convert-affine-for-to-gpu=gpu-block-dims=4 2>&1 | FileCheck %s --check-prefix=MANY
// MANY: cannot map to more than 3 block dimensions

// CHECK-LABEL: func.func @nest(
// CHECK:         %[[LENGTH:.*]] = arith.subi %arg1, %c2
// CHECK:         %[[BLOCKS:.*]] = arith.ceildivsi %[[LENGTH]], %c3
// CHECK:         %[[WIDTH:.*]] = arith.subi %c10, %c0
// CHECK:         gpu.launch blocks(%[[BLOCK:[a-z0-9]+]], {{.*}} in (%{{[a-z0-9]+}} = %[[BLOCKS]], {{.*}} threads(%[[THREAD:[a-z0-9]+]], {{.*}} in (%{{[a-z0-9]+}} = %[[WIDTH]],
// CHECK-NEXT:      %[[OFFSET:.*]] = arith.muli %c3, %[[BLOCK]]
// CHECK-NEXT:      %[[I:.*]] = arith.addi %c2, %[[OFFSET]]
// CHECK-NEXT:      %[[J:.*]] = arith.addi %c0, %[[THREAD]]
// CHECK-NEXT:      affine.store %arg2, %arg0[%[[I]], %[[J]]]
// CHECK-NEXT:      gpu.terminator
// THREADS-LABEL: func.func @nest(
// THREADS:         gpu.launch {{.*}} threads(%[[THREAD:[a-z0-9]+]],
// THREADS-NEXT:      arith.muli %c3, %[[THREAD]]
// THREADS:           affine.for
func.func @nest(%a: memref<?x?xf32>, %n: index, %x: f32) {
  affine.for %i = 2 to %n step 3 {
    affine.for %j = 0 to 10 {
      affine.store %x, %a[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

func.func @refused(%a: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{expected a nested loop}}
    affine.store %x, %a[%i] : memref<?xf32>
  }
  // expected-error @below {{expected perfectly nested loops in the body}}
  affine.for %i = 0 to 4 {
  }
  affine.for %i = 0 to 4 {
    // expected-error @below {{loops with bounds depending on other mapped loops are not supported}}
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {
    }
  }
  affine.for %i = 0 to 4 {
    // LLVM 22: crashes.
    // expected-error @below {{a loop with iter_args cannot be mapped to blocks or threads}}
    affine.for %j = 0 to 4 iter_args(%y = %x) -> f32 {
      %twice = arith.addf %y, %y : f32
      affine.yield %twice : f32
    }
  }
  return
}

// RUN: opt %s --gpu-map-parallel-loops --convert-parallel-loops-to-gpu --mlir-print-local-scope | FileCheck %s

// The host computes the sizes. A fourth dimension becomes a loop, and other attributes go to the launch.
// CHECK-LABEL: func.func @dimensions(
// CHECK:         %[[TRIPS:.*]] = affine.apply affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>(%arg1)[%arg0, %arg2]
// CHECK:         gpu.launch blocks(%[[X:[a-z0-9]+]], {{[^=]*}} = %[[TRIPS]],
// CHECK-NEXT:      %[[I:.*]] = affine.apply affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>(%[[X]])[%arg2, %arg0]
// CHECK:           scf.for %[[L:.*]] = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT:        memref.store %[[I]], %arg3[%[[L]]]
// CHECK:         } {SCFToGPU_visited, note}
func.func @dimensions(%low: index, %high: index, %step: index, %m: memref<?xindex>) {
  scf.parallel (%i, %j, %k, %l) = (%low, %low, %low, %low) to (%high, %high, %high, %high) step (%step, %step, %step, %step) {
    memref.store %i, %m[%l] : memref<?xindex>
  } {note}
  return
}

// A bound that only the kernel knows is launched at its limit, and checked.
// CHECK-LABEL: func.func @limited(
// CHECK:         %[[THREADS:.*]] = affine.apply {{.*}}(%c32)[%c0, %c1]
// CHECK-NEXT:    gpu.launch {{.*}} threads({{[^=]*}} = %[[THREADS]],
// CHECK:           %[[REST:.*]] = affine.min
// CHECK-NEXT:      %[[J:.*]] = affine.apply
// CHECK-NEXT:      %[[INSIDE:.*]] = arith.cmpi slt, %[[J]], %[[REST]]
// CHECK-NEXT:      scf.if %[[INSIDE]] {
// CHECK-NEXT:        memref.store
func.func @limited(%n: index, %m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %rest = affine.min affine_map<(i) -> (i, 32)>(%i)
    scf.parallel (%j) = (%c0) to (%rest) step (%c1) {
      memref.store %i, %m[%j] : memref<?xindex>
    }
  }
  return
}

// CHECK-LABEL: func.func @from_zero(
// CHECK:         %[[SUM:.*]] = gpu.all_reduce
// CHECK:           gpu.yield
// CHECK-NEXT:    } : (f32) -> f32
// CHECK-NEXT:    memref.store %[[SUM]]
func.func @from_zero(%n: index, %a: memref<?x?xf32>, %sums: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %sum = scf.parallel (%j) = (%c0) to (%n) step (%c1) init (%zero) -> f32 {
      %x = memref.load %a[%i, %j] : memref<?x?xf32>
      scf.reduce(%x : f32) {
      ^bb0(%p: f32, %q: f32):
        %both = arith.addf %p, %q : f32
        scf.reduce.return %both : f32
      }
    }
    memref.store %sum, %sums[%i] : memref<?xf32>
  }
  return
}

// LLVM 22 drops the initial value.
// CHECK-LABEL: func.func @from_any(
// CHECK:         %[[SUM:.*]] = gpu.all_reduce
// CHECK:         } : (f32) -> f32
// CHECK-NEXT:    %[[TOTAL:.*]] = arith.addf %arg3, %[[SUM]]
// CHECK-NEXT:    memref.store %[[TOTAL]]
func.func @from_any(%n: index, %a: memref<?x?xf32>, %sums: memref<?xf32>, %start: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %sum = scf.parallel (%j) = (%c0) to (%n) step (%c1) init (%start) -> f32 {
      %x = memref.load %a[%i, %j] : memref<?x?xf32>
      scf.reduce(%x : f32) {
      ^bb0(%p: f32, %q: f32):
        %both = arith.addf %p, %q : f32
        scf.reduce.return %both : f32
      }
    }
    memref.store %sum, %sums[%i] : memref<?xf32>
  }
  return
}

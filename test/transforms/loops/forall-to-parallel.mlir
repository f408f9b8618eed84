// RUN: opt %s --scf-forall-to-parallel --split-input-file --verify-diagnostics | FileCheck %s

// Static bounds become constants, and the mapping stays.
// CHECK-LABEL: func.func @bounds(
// CHECK:         scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c1, %c0) to (%arg0, %c8) step (%c2, %c4) {
// CHECK-NEXT:      memref.store %[[I]], %arg1[%[[J]]]
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    } {mapping = [#gpu.block<y>, #gpu.block<x>]}
func.func @bounds(%n: index, %m: memref<8xindex>) {
  scf.forall (%i, %j) = (1, 0) to (%n, 8) step (2, 4) {
    memref.store %i, %m[%j] : memref<8xindex>
  } {mapping = [#gpu.block<y>, #gpu.block<x>]}
  return
}

// -----

// CHECK-LABEL: func.func @no_dimensions(
// CHECK-NEXT:    memref.store
// CHECK-NEXT:    return
func.func @no_dimensions(%n: index, %m: memref<index>) {
  scf.forall () in () {
    memref.store %n, %m[] : memref<index>
  }
  return
}

// -----

func.func @shared(%t: tensor<4xf32>) {
  // LLVM 22: fails without a message.
  // expected-error @below {{has shared outputs, which scf.parallel cannot express; bufferize it first}}
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {}
  }
  return
}

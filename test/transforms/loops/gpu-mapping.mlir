// RUN: opt %s --gpu-map-parallel-loops | FileCheck %s
// RUN: opt %s --gpu-map-parallel-loops=mapping-policy=innermost-first | FileCheck %s --check-prefix=INNER
// RUN: not opt %s --gpu-map-parallel-loops=mapping-policy=sideways 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: Invalid mapping policy 'sideways'

// CHECK-LABEL: func.func @levels(
// CHECK:         } {mapping = [#gpu.loop_dim_map<processor = sequential, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK:         } {mapping = [{{.*}}thread_x{{.*}}thread_y{{.*}}]}
// CHECK:         } {mapping = [{{.*}}block_x{{.*}}block_y{{.*}}block_z{{.*}}sequential{{.*}}]}
// INNER:         } {mapping = [{{.*}}thread_y{{.*}}thread_x{{.*}}]}
// INNER:         } {mapping = [{{.*}}block_z{{.*}}block_y{{.*}}block_x{{.*}}sequential{{.*}}]}
func.func @levels(%n: index) {
  scf.parallel (%a, %b, %c, %d) = (%n, %n, %n, %n) to (%n, %n, %n, %n) step (%n, %n, %n, %n) {
    scf.parallel (%e, %f) = (%n, %n) to (%n, %n) step (%n, %n) {
      scf.parallel (%g) = (%n) to (%n) step (%n) {
      }
    }
  }
  return
}

// A nest that has a mapping is left alone.
// CHECK-LABEL: func.func @mapped(
// CHECK-NOT:     processor
// CHECK:         } {mapping = [#gpu.block<y>]}
func.func @mapped(%n: index) {
  scf.parallel (%a) = (%n) to (%n) step (%n) {
    scf.parallel (%b) = (%n) to (%n) step (%n) {
    }
  } {mapping = [#gpu.block<y>]}
  return
}

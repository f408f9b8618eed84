// RUN: opt %s --mem2reg=region-simplify=false --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s

// CHECK-DAG: 2 promoted slots
// CHECK-DAG: 1 new block args
func.func @f(%c: i1, %a: i32) -> i32 {
  %merged = memref.alloca() : memref<i32>
  %unread = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^end
^set:
  memref.store %a, %merged[] : memref<i32>
  memref.store %a, %unread[] : memref<i32>
  cf.br ^end
^end:
  %r = memref.load %merged[] : memref<i32>
  return %r : i32
}

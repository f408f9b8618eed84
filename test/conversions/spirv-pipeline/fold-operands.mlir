// RUN: opt %s --gpu-launch-fold-operands | FileCheck %s
// LLVM 22: has no such pass.

// The sizes become constants. The launch has no effect, but stays as it is.
// CHECK:      %[[NINE:.*]] = arith.constant 9 : index
// CHECK:      memref.alloc() : memref<9xf32>
// CHECK:      gpu.launch {{.*}} threads({{.*}}) in (%{{.*}} = %[[NINE]],
// CHECK-NEXT:   arith.addi
func.func @sizes() {
  %c3 = arith.constant 3 : index
  %nine = arith.muli %c3, %c3 : index
  %data = memref.alloc(%nine) : memref<?xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c3, %gy = %c3, %gz = %c3) threads(%tx, %ty, %tz) in (%sx = %nine, %sy = %c3, %sz = %c3) {
    %six = arith.addi %c3, %c3 : index
    gpu.terminator
  }
  return
}

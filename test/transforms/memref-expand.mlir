// RUN: opt %s --memref-expand | FileCheck %s

// CHECK-LABEL: func.func @dynamic(
// CHECK:         %[[LOADED:.+]] = memref.load %arg1[%c1]
// CHECK-NEXT:    %[[MIDDLE:.+]] = arith.index_cast %[[LOADED]] : i32 to index
// CHECK:         %[[STRIDE:.+]] = arith.muli %c8_0, %[[MIDDLE]]
// CHECK:         %[[R:.+]] = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, %[[MIDDLE]], 8], strides: [%[[STRIDE]], 8, 1]
// CHECK-NEXT:    return %[[R]]
func.func @dynamic(%m: memref<*xf32>, %shape: memref<3xi32>) -> memref<2x?x8xf32> {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<3xi32>) -> memref<2x?x8xf32>
  return %r : memref<2x?x8xf32>
}

// CHECK-LABEL: func.func @static(
// CHECK:         memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 3, 4], strides: [12, 4, 1]
func.func @static(%m: memref<24xf32>, %shape: memref<3xindex>) {
  %r = memref.reshape %m(%shape) : (memref<24xf32>, memref<3xindex>) -> memref<2x3x4xf32>
  return
}

// An unranked result stays. LLVM 22 builds an invalid op for it.
// CHECK-LABEL: func.func @unranked(
// CHECK-NEXT:    memref.reshape
func.func @unranked(%m: memref<24xf32>, %shape: memref<3xindex>) {
  %r = memref.reshape %m(%shape) : (memref<24xf32>, memref<3xindex>) -> memref<*xf32>
  return
}

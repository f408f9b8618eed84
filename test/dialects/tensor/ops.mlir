// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      func.func @tensors(%arg0: f32, %arg1: index, %arg2: tensor<4x8xf32>, %arg3: tensor<3x1xindex>) {
// CHECK-NEXT:   %0 = tensor.empty(%arg1) : tensor<?xf32>
// CHECK-NEXT:   %splat = tensor.splat %arg0[%arg1] : tensor<?xf32>
// CHECK-NEXT:   %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xf32>
// CHECK-NEXT:   %generated = tensor.generate %arg1 {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     tensor.yield %arg0 : f32
// CHECK-NEXT:   } : tensor<?xf32>
// CHECK-NEXT:   %padded = tensor.pad %from_elements nofold low[1] high[%arg1] {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     tensor.yield %arg0 : f32
// CHECK-NEXT:   } : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT:   %concat = tensor.concat dim(0) %from_elements, %from_elements : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
// CHECK-NEXT:   %extracted = tensor.extract %arg2[%arg1, %arg1] : tensor<4x8xf32>
// CHECK-NEXT:   %inserted = tensor.insert %extracted into %0[%arg1] : tensor<?xf32>
// CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg2[%arg1, 0] [1, 2] [1, 4] : tensor<4x8xf32> to tensor<2xf32>
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<4x8xf32>
// CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg2 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
// CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [%arg1, 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT:   %gather = tensor.gather %arg2[%arg3] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>
// CHECK-NEXT:   %scatter = tensor.scatter %gather into %arg2[%arg3] scatter_dims([0]) unique : (tensor<3x8xf32>, tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<4x8xf32>
// CHECK-NEXT:   %cast = tensor.cast %arg2 : tensor<4x8xf32> to tensor<*xf32>
// CHECK-NEXT:   %1 = tensor.bitcast %from_elements : tensor<2xf32> to tensor<2xi32>
// CHECK-NEXT:   %rank = tensor.rank %cast : tensor<*xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @tensors(%x: f32, %n: index, %t: tensor<4x8xf32>, %at: tensor<3x1xindex>) {
  %a = tensor.empty(%n) : tensor<?xf32>
  %b = tensor.splat %x[%n] : tensor<?xf32>
  %c = tensor.from_elements %x, %x : tensor<2xf32>
  %d = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %e = tensor.pad %c nofold low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<?xf32>
  %f = tensor.concat dim(0) %c, %c : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %g = tensor.extract %t[%n, %n] : tensor<4x8xf32>
  %h = tensor.insert %g into %a[%n] : tensor<?xf32>
  %i = tensor.extract_slice %t[%n, 0] [1, 2] [1, 4] : tensor<4x8xf32> to tensor<2xf32>
  %j = tensor.insert_slice %i into %t[0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<4x8xf32>
  %k = tensor.collapse_shape %t [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  %l = tensor.expand_shape %a [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  %m = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>
  %o = tensor.scatter %m into %t[%at] scatter_dims([0]) unique : (tensor<3x8xf32>, tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<4x8xf32>
  %p = tensor.cast %t : tensor<4x8xf32> to tensor<*xf32>
  %q = tensor.bitcast %c : tensor<2xf32> to tensor<2xi32>
  %r = tensor.rank %p : tensor<*xf32>
  return
}

// RUN: opt %s --convert-cf-to-llvm | FileCheck %s
// RUN: opt %s --convert-cf-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// CHECK:       llvm.func @abort()
// CHECK-NEXT:  llvm.func @puts(!llvm.ptr)
// CHECK-NEXT:  llvm.mlir.global private constant @assert_msg(dense<[110, 111, 0]> : tensor<3xi8>)

// A block's arguments change with the branches to it.
// CHECK-LABEL: func.func @branches(
// CHECK-NEXT:    %[[N:.+]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT:    llvm.cond_br %arg0 weights([9, 1]), ^bb1, ^bb3(%[[N]] : i64)
// CHECK:         llvm.switch %arg2 : i8, ^bb2 [
// CHECK-NEXT:      7: ^bb3(%[[N]] : i64)
// CHECK:         llvm.br ^bb3(%[[N]] : i64) {kept}
// CHECK-NEXT:  ^bb3(%[[NEW:.+]]: i64):
// CHECK-NEXT:    %[[OLD:.+]] = builtin.unrealized_conversion_cast %[[NEW]] : i64 to index
// CHECK-NEXT:    return %[[OLD]]
// NARROW:      ^bb3(%{{.+}}: i32):
func.func @branches(%c: i1, %n: index, %flag: i8) -> index {
  cf.cond_br %c weights([9, 1]), ^choose, ^exit(%n : index)
^choose:
  cf.switch %flag : i8, [default: ^other, 7: ^exit(%n : index)]
^other:
  cf.br ^exit(%n : index) {kept}
^exit(%r: index):
  return %r : index
}

// CHECK-LABEL: func.func @assert(
// CHECK-NEXT:    llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    return
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    llvm.mlir.addressof @assert_msg
// CHECK:         llvm.call @puts(
// CHECK-NEXT:    llvm.call @abort()
// CHECK-NEXT:    llvm.unreachable
func.func @assert(%c: i1) {
  cf.assert %c, "no"
  return
}

// CHECK-LABEL: func.func @tensor_stays(
// CHECK-NEXT:    cf.br
func.func @tensor_stays(%t: tensor<f32>) {
  cf.br ^exit(%t : tensor<f32>)
^exit(%r: tensor<f32>):
  return
}

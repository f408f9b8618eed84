// RUN: opt %s --convert-ub-to-llvm | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: opt %s --convert-ub-to-llvm=index-bitwidth=16 | FileCheck %s --check-prefixes=CHECK,NARROW

// WIDE:        llvm.mlir.poison : i64
// NARROW:      llvm.mlir.poison : i16
// CHECK-NEXT:  llvm.mlir.poison : !llvm.array<2 x vector<3xf32>>
// CHECK-NEXT:  ub.poison : tensor<2xf32>
// CHECK-NEXT:  llvm.unreachable
func.func @ops() {
  %0 = ub.poison : index
  %1 = ub.poison : vector<2x3xf32>
  %2 = ub.poison : tensor<2xf32>
  ub.unreachable
}

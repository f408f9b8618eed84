// RUN: opt %s --llvm-request-c-wrappers | FileCheck %s --check-prefix=REQUEST
// RUN: opt %s --llvm-request-c-wrappers --convert-func-to-llvm | FileCheck %s

// REQUEST-COUNT-2: attributes {llvm.emit_c_interface}

// C calls a function that has a body. A struct comes back through a first parameter.
// CHECK-LABEL: llvm.func @_mlir_ciface_defined(%arg0: !llvm.ptr, %arg1: !llvm.ptr)
// CHECK-NEXT:    llvm.load %arg1 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK:         %[[RESULT:.+]] = llvm.call @defined(
// CHECK-NEXT:    llvm.store %[[RESULT]], %arg0
func.func @defined(%m: memref<f32>) -> memref<f32> {
  return %m : memref<f32>
}

// One that has none calls C.
// CHECK-LABEL: llvm.func private @declared(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: f32) -> i32
// CHECK:         %[[SLOT:.+]] = llvm.alloca
// CHECK:         %[[RESULT:.+]] = llvm.call @_mlir_ciface_declared(%[[SLOT]], %arg3)
// CHECK-NEXT:    llvm.return %[[RESULT]]
// CHECK:       llvm.func @_mlir_ciface_declared(!llvm.ptr, f32) -> i32
func.func private @declared(memref<f32>, f32) -> i32

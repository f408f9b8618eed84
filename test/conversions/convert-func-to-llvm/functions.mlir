// RUN: opt %s --convert-func-to-llvm | FileCheck %s
// RUN: opt %s --convert-func-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// A memref goes in as the fields of its descriptor, and comes back whole. Several results are one struct.
// CHECK-LABEL: llvm.func @pair(!llvm.ptr, !llvm.ptr, i64, i64, i64, i64 {llvm.noundef})
// CHECK-SAME:    -> !llvm.struct<(struct<(ptr, ptr, i64)>, f32)> attributes {sym_visibility = "private"}
// NARROW:      llvm.func @pair(!llvm.ptr, !llvm.ptr, i32, i32, i32, i32 {llvm.noundef})
func.func private @pair(memref<?xf32>, index {llvm.noundef}) -> (memref<f32>, f32)

// CHECK-LABEL: llvm.func internal @caller(
// CHECK:         %[[BOTH:.+]] = llvm.call @pair(
// CHECK:         %[[X:.+]] = llvm.extractvalue %[[BOTH]][1]
// CHECK-NEXT:    llvm.return %[[X]] : f32
func.func @caller(%m: memref<?xf32>, %n: index) -> f32 attributes {llvm.linkage = #llvm.linkage<internal>} {
  %r:2 = call @pair(%m, %n) : (memref<?xf32>, index) -> (memref<f32>, f32)
  return %r#1 : f32
}

// CHECK-LABEL: llvm.func @indirect(%arg0: !llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:    %[[ADDRESS:.+]] = llvm.mlir.addressof @pure : !llvm.ptr
// CHECK-NEXT:    llvm.call %arg0() : !llvm.ptr, () -> ()
// CHECK-NEXT:    llvm.return %[[ADDRESS]]
func.func @indirect(%callee: () -> ()) -> (() -> ()) {
  %address = constant @pure : () -> ()
  call_indirect %callee() : () -> ()
  return %address : () -> ()
}

// CHECK: llvm.func @pure() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none
func.func private @pure() attributes {llvm.readnone}

// CHECK: llvm.func @variadic(i32, ...)
func.func private @variadic(i32) attributes {func.varargs = true}

// CHECK-LABEL: llvm.func @by_value(%arg0: !llvm.ptr {llvm.byval = i64}) -> i64
// CHECK-NEXT:    %[[N:.+]] = llvm.load %arg0 : !llvm.ptr -> i64
// CHECK-NEXT:    llvm.return %[[N]]
func.func @by_value(%n: index {llvm.byval = index}) -> index {
  return %n : index
}

// The descriptor of an unranked result must outlive the function.
// CHECK-LABEL: llvm.func @unranked(
// CHECK:         llvm.call @unranked(
// CHECK:         llvm.alloca
// CHECK:         llvm.call @free(
// CHECK:         llvm.call @malloc(
func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  %r = call @unranked(%m) : (memref<*xf32>) -> memref<*xf32>
  return %r : memref<*xf32>
}

// CHECK: func.func private @tensor_stays(tensor<f32>)
func.func private @tensor_stays(tensor<f32>)

// One descriptor serves old and new users.
// CHECK-LABEL: llvm.func @both_users(
// CHECK:         %[[WHOLE:.+]] = llvm.insertvalue %arg2, %{{.+}}[2]
// CHECK-NEXT:    %[[OLD:.+]] = builtin.unrealized_conversion_cast %[[WHOLE]]
// CHECK-NEXT:    memref.dealloc %[[OLD]]
// CHECK-NEXT:    llvm.return %[[WHOLE]]
func.func @both_users(%m: memref<f32>) -> memref<f32> {
  memref.dealloc %m : memref<f32>
  return %m : memref<f32>
}

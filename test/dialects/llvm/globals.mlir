// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Qualifiers print in one order, and a string gives a global its type.
// CHECK: llvm.comdat @groups {
// CHECK: llvm.comdat_selector @one largest
// CHECK: llvm.mlir.global weak hidden thread_local unnamed_addr constant @text("hi") comdat(@groups::@one) {addr_space = 0 : i32, alignment = 2 : i64}
// CHECK: llvm.mlir.global external @pair() {addr_space = 0 : i32} : !llvm.struct<(i8, f32)> {
// CHECK: %0 = llvm.mlir.constant([1 : i8, 2.000000e+00 : f32]) : !llvm.struct<(i8, f32)>
// CHECK: llvm.return %0 : !llvm.struct<(i8, f32)>
// CHECK: llvm.mlir.alias private @other : i8 {
// CHECK: %0 = llvm.mlir.addressof @text : !llvm.ptr
// CHECK: llvm.return %0 : !llvm.ptr
llvm.comdat @groups { llvm.comdat_selector @one largest }
llvm.mlir.global weak hidden thread_local unnamed_addr constant @text("hi") comdat(@groups::@one) {alignment = 2}
llvm.mlir.global @pair() : !llvm.struct<(i8, f32)> {
  %0 = llvm.mlir.constant([1 : i8, 2.0 : f32]) : !llvm.struct<(i8, f32)>
  llvm.return %0 : !llvm.struct<(i8, f32)>
}
llvm.mlir.alias private @other : i8 {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// A function leaves out the default linkage and convention.
// CHECK: llvm.func @plain(i32 {llvm.signext}, ...) -> (i8 {llvm.noundef})
// CHECK: llvm.func internal fastcc @pick() -> !llvm.ptr vscale_range(1, 4) attributes {target_features = #llvm.target_features<["+sve"]>} {
// CHECK: %0 = llvm.mlir.addressof @plain : !llvm.ptr
// CHECK: llvm.return %0 : !llvm.ptr
// CHECK: llvm.mlir.ifunc weak @chosen : !llvm.func<void ()>, !llvm.ptr @pick
llvm.func external ccc @plain(i32 {llvm.signext}, ...) -> (i8 {llvm.noundef})
llvm.func internal fastcc @pick() -> !llvm.ptr vscale_range(1, 4) attributes {target_features = #llvm.target_features<["+sve"]>} {
  %0 = llvm.mlir.addressof @plain : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc weak @chosen : !llvm.func<void ()>, !llvm.ptr @pick

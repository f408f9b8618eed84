// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Flags print only where they say something.
// CHECK: llvm.func @arithmetic(%arg0: i32, %arg1: f32, %arg2: vector<4xi32>) {
// CHECK: %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK: %1 = llvm.mul %arg0, %arg0 overflow<nuw> : i32
// CHECK: %2 = llvm.sub %arg0, %arg0 {overflowFlags = #llvm.overflow<nsw>} : i32
// CHECK: %3 = llvm.sdiv exact %arg0, %arg0 : i32
// CHECK: %4 = llvm.fcmp "olt" %arg1, %arg1 : f32
// CHECK: %5 = llvm.icmp "uge" %arg2, %arg2 : vector<4xi32>
// CHECK: %6 = llvm.zext nneg %arg0 : i32 to i64
// CHECK: %7 = llvm.shufflevector %arg2, %arg2 [7, -1] : vector<4xi32>
// CHECK: %8 = llvm.intr.fma(%arg1, %arg1, %arg1) {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
// CHECK: llvm.return
llvm.func @arithmetic(%n: i32, %x: f32, %v: vector<4xi32>) {
  %0 = llvm.add %n, %n overflow<nuw, nsw> : i32
  %1 = "llvm.mul"(%n, %n) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  %kept = llvm.sub %n, %n {overflowFlags = #llvm.overflow<nsw>} : i32
  %2 = llvm.sdiv exact %n, %n : i32
  %3 = llvm.fcmp "olt" %x, %x {fastmathFlags = #llvm.fastmath<none>} : f32
  %4 = llvm.icmp "uge" %v, %v : vector<4xi32>
  %5 = llvm.zext nneg %n : i32 to i64
  %6 = llvm.shufflevector %v, %v [7, -1] : vector<4xi32>
  %7 = llvm.intr.fma(%x, %x, %x) {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
  llvm.return
}

// -----

// The types of parts and of atomic results are inferred.
// CHECK: llvm.func @memory(%arg0: i64) -> i1 {
// CHECK: %0 = llvm.alloca %arg0 x !llvm.array<4 x i64> : (i64) -> !llvm.ptr
// CHECK: %1 = llvm.getelementptr inbounds|nuw %0[%arg0, 3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i64>
// CHECK: %2 = llvm.load volatile %1 atomic syncscope("agent") acquire {alignment = 8 : i64} : !llvm.ptr -> i64
// CHECK: %3 = llvm.cmpxchg weak %1, %2, %arg0 acq_rel monotonic : !llvm.ptr, i64
// CHECK: %4 = llvm.extractvalue %3[1] : !llvm.struct<(i64, i1)>
// CHECK: llvm.return %4 : i1
llvm.func @memory(%n: i64) -> i1 {
  %p = llvm.alloca %n x !llvm.array<4 x i64> {alignment = 0} : (i64) -> !llvm.ptr
  %q = llvm.getelementptr inbounds|nuw %p[%n, 3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i64>
  %old = llvm.load volatile %q atomic syncscope("agent") acquire {alignment = 8} : !llvm.ptr -> i64
  %pair = llvm.cmpxchg weak %q, %old, %n acq_rel monotonic : !llvm.ptr, i64
  %done = llvm.extractvalue %pair[1] : !llvm.struct<(i64, i1)>
  llvm.return %done : i1
}

// -----

// Calls, with bundles and attributes, and every kind of branch.
// CHECK: llvm.func @print(!llvm.ptr, ...) -> i32
// CHECK: llvm.func @control(%arg0: !llvm.ptr, %arg1: i32) attributes {personality = @print} {
// CHECK: %0 = llvm.call tail @print(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%arg1 : i32), "cold"()] : (!llvm.ptr {llvm.nonnull}, i32) -> i32
// CHECK: %1 = llvm.mlir.zero : !llvm.ptr
// CHECK: llvm.call_intrinsic "llvm.donothing"() : () -> ()
// CHECK: llvm.switch %0 : i32, ^bb1 [
// CHECK: -1: ^bb4(%arg1 : i32),
// CHECK: 2: ^bb2
// CHECK: ]
// CHECK: ^bb1:
// CHECK: llvm.invoke %arg0(%arg1) to ^bb2 unwind ^bb3 : !llvm.ptr, (i32) -> ()
// CHECK: ^bb2:
// CHECK: llvm.indirectbr %arg0 : !llvm.ptr, [
// CHECK: ^bb1,
// CHECK: ^bb4(%0 : i32)
// CHECK: ]
// CHECK: ^bb3:
// CHECK: %2 = llvm.landingpad cleanup (catch %1 : !llvm.ptr) : i32
// CHECK: llvm.resume %2 : i32
// CHECK: ^bb4(%3: i32):
// CHECK: llvm.return
llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func @control(%p: !llvm.ptr, %n: i32) attributes {personality = @print} {
  %0 = llvm.call tail @print(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%n : i32), "cold"()]
    : (!llvm.ptr {llvm.nonnull}, i32) -> i32
  %any = llvm.mlir.zero : !llvm.ptr
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.switch %0 : i32, ^invoke [-1: ^exit(%n : i32), 2: ^jump]
^invoke:
  llvm.invoke %p(%n) to ^jump unwind ^pad : !llvm.ptr, (i32) -> ()
^jump:
  llvm.indirectbr %p : !llvm.ptr, [^invoke, ^exit(%0 : i32)]
^pad:
  %thrown = llvm.landingpad cleanup (catch %any : !llvm.ptr) : i32
  llvm.resume %thrown : i32
^exit(%code: i32):
  llvm.return
}

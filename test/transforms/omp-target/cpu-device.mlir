// RUN: opt %s --omp-target-outline -o %t && FileCheck %s < %t
// RUN: opt %t --omp-target-outline | diff - %t

// The module becomes a plain one, and loses the host's functions.
// CHECK: module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", omp.host_ir_filepath = "host.bc", omp.is_target_device = true} {
  // CHECK:      llvm.mlir.global weak @linked_decl_tgt_ref_ptr()
  // CHECK-NEXT:   llvm.mlir.zero
  llvm.mlir.global @linked(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
  llvm.mlir.global @present(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32

  // A host function that device code names stays as a weak declaration.
  // CHECK: llvm.func extern_weak @on_host()
  // CHECK: llvm.func @routine(
  llvm.func @on_host() attributes {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} {
    llvm.return
  }
  llvm.func @routine(%a: !llvm.ptr, %b: !llvm.ptr, %c: !llvm.ptr, %d: !llvm.ptr) attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    llvm.call @on_host() : () -> ()
    llvm.return
  }

  // After the implicit first one, declare target variables are no parameters, and a by-copy value is one's bits.
  // CHECK-NOT:  @parent
  // CHECK:      llvm.func weak_odr protected @__omp_offloading_0_0_parent_l0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) {
  // CHECK-NEXT:   %[[REFERENCE:.*]] = llvm.mlir.addressof @linked_decl_tgt_ref_ptr
  // CHECK-NEXT:   %[[LINKED:.*]] = llvm.load %[[REFERENCE]]
  // CHECK-NEXT:   %[[PRESENT:.*]] = llvm.mlir.addressof @present
  // CHECK:        llvm.store %arg2, %[[SLOT:[0-9]+]]
  // CHECK-NEXT:   llvm.call @routine(%[[LINKED]], %[[PRESENT]], %arg1, %[[SLOT]])
  llvm.func @parent(%x: !llvm.ptr) attributes {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} {
    %linked = llvm.mlir.addressof @linked : !llvm.ptr
    %present = llvm.mlir.addressof @present : !llvm.ptr
    %0 = omp.map.info var_ptr(%linked : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    %1 = omp.map.info var_ptr(%present : !llvm.ptr, i32) map_clauses(implicit) capture(ByRef) -> !llvm.ptr
    %2 = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    %3 = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
    omp.target map_entries(%0 -> %a, %1 -> %b, %2 -> %c, %3 -> %d : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      llvm.call @routine(%a, %b, %c, %d) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
      omp.terminator
    }
    llvm.return
  }
}

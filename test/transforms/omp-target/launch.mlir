// RUN: opt %s --omp-target-outline -o %t && FileCheck %s < %t
// A second run changes nothing.
// RUN: opt %t --omp-target-outline | diff - %t

!descriptor = !llvm.struct<(ptr, i64)>
module attributes {omp.requires = #omp<clause_requires unified_address>, omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  // The host's pointer to a link variable is its address.
  // CHECK:      llvm.mlir.global weak @linked_decl_tgt_ref_ptr()
  // CHECK-NEXT:   llvm.mlir.addressof @linked :
  llvm.mlir.global @linked(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
  llvm.mlir.global @present(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32

  // A false condition and a failed launch both run the fallback.
  // CHECK-LABEL: llvm.func @plain(
  // CHECK:         llvm.call @__omp_offloading_0_0_plain_l0.launch(
  // 0x23, 0x320, 0x13, 0x200, 0x120
  // CHECK:       @__omp_offloading_0_0_plain_l0.maptypes(dense<[35, 800, 19, 512, 288]>
  // CHECK:       llvm.mlir.global weak constant @".__omp_offloading_0_0_plain_l0.region_id"(0 : i8)
  // CHECK:       @__omp_offloading_0_0_plain_l0.name("__omp_offloading_0_0_plain_l0\00")
  // CHECK:       @".offloading.entry.__omp_offloading_0_0_plain_l0"() {{.*}}section = "llvm_offload_entries"
  // CHECK:       llvm.func internal @__omp_offloading_0_0_plain_l0.launch(
  // CHECK:         llvm.cond_br %arg0, ^{{bb[0-9]}}, ^[[FALLBACK:bb[0-9]]]
  // CHECK-NOT:     llvm.alloca
  // CHECK:         llvm.mlir.addressof @linked_decl_tgt_ref_ptr
  // CHECK:         %[[DEVICE:.*]] = llvm.sext %{{.*}} : i32 to i64
  // CHECK:         %[[STATUS:.*]] = llvm.call @__tgt_target_kernel(%{{[0-9]+}}, %[[DEVICE]],
  // CHECK:         %[[FAILED:.*]] = llvm.icmp "ne" %[[STATUS]]
  // CHECK-NEXT:    llvm.cond_br %[[FAILED]], ^[[FALLBACK]],
  // CHECK-NEXT:  ^[[FALLBACK]]:
  // CHECK-NEXT:    llvm.call @__omp_offloading_0_0_plain_l0(
  llvm.func @plain(%x: !llvm.ptr, %condition: i1, %device: i32) {
    %linked = llvm.mlir.addressof @linked : !llvm.ptr
    %present = llvm.mlir.addressof @present : !llvm.ptr
    %0 = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    %1 = omp.map.info var_ptr(%x : !llvm.ptr, f32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
    %2 = omp.map.info var_ptr(%linked : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    %3 = omp.map.info var_ptr(%present : !llvm.ptr, i32) map_clauses(implicit) capture(ByRef) -> !llvm.ptr
    %4 = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    omp.target device(%device : i32) if(%condition) has_device_addr(%4 -> %e : !llvm.ptr) map_entries(%0 -> %a, %1 -> %b, %2 -> %c, %3 -> %d : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      omp.terminator
    }
    llvm.return
  }

  // A descriptor is a head, two gaps, the pointer and its data: 0x20, then member-of 1 with 0x5, 0x5, 0x3, 0x13.
  // CHECK: @__omp_offloading_0_0_records_l1.maptypes(dense<[32, 281474976710661, 281474976710661, 281474976710659, 281474976710675]>
  // One member stands for its record; two get a head.
  // CHECK: @__omp_offloading_0_0_records_l2.maptypes(dense<[33, 32, 562949953421313, 562949953421314]>
  llvm.func @records(%record: !llvm.ptr, %first: !llvm.ptr, %second: !llvm.ptr) {
    %data = omp.map.info var_ptr(%record : !llvm.ptr, f64) map_clauses(tofrom) capture(ByRef) var_ptr_ptr(%first : !llvm.ptr) -> !llvm.ptr
    %box = omp.map.info var_ptr(%record : !llvm.ptr, !descriptor) map_clauses(always, to) capture(ByRef) members(%data : [0] : !llvm.ptr) -> !llvm.ptr
    omp.target map_entries(%box -> %a, %data -> %b : !llvm.ptr, !llvm.ptr) { omp.terminator } loc("a.f90":1:1)
    %in = omp.map.info var_ptr(%first : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
    %out = omp.map.info var_ptr(%second : !llvm.ptr, i64) map_clauses(from) capture(ByRef) -> !llvm.ptr
    %one = omp.map.info var_ptr(%record : !llvm.ptr, !descriptor) map_clauses(tofrom) capture(ByRef) members(%in : [0] : !llvm.ptr) -> !llvm.ptr {partial_map = true}
    %two = omp.map.info var_ptr(%record : !llvm.ptr, !descriptor) map_clauses(tofrom) capture(ByRef) members(%in, %out : [0], [1] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr {partial_map = true}
    omp.target map_entries(%one -> %a, %two -> %b, %in -> %c, %out -> %d : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) { omp.terminator } loc("a.f90":2:1)
    llvm.return
  }

  // A mapper becomes a function for one record and one for a range, even if it names itself.
  // CHECK-LABEL: llvm.func @lists(
  // CHECK:       llvm.func internal @list.mapper.record(
  // CHECK-NOT:     omp.map.info
  // CHECK:         llvm.call @__tgt_mapper_num_components(%arg0)
  // CHECK:         llvm.call @__tgt_push_mapper_component(%arg0, %arg1, %arg1,
  // CHECK:         llvm.call @list.mapper(%arg0,
  // CHECK:       llvm.func internal @list.mapper(
  // CHECK:         llvm.call @list.mapper.record(
  // CHECK:       llvm.func internal @__omp_offloading_0_0_lists_l0.launch(
  // CHECK:         llvm.mlir.addressof @list.mapper :
  omp.declare_mapper @list : !descriptor {
  ^bb0(%node: !llvm.ptr):
    %self = omp.map.info var_ptr(%node : !llvm.ptr, !descriptor) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    %next = omp.map.info var_ptr(%node : !llvm.ptr, !descriptor) map_clauses(tofrom) capture(ByRef) var_ptr_ptr(%node : !llvm.ptr) mapper(@list) -> !llvm.ptr
    omp.declare_mapper.info map_entries(%self, %next : !llvm.ptr, !llvm.ptr)
  }
  llvm.func @lists(%head: !llvm.ptr) {
    %map = omp.map.info var_ptr(%head : !llvm.ptr, !descriptor) map_clauses(to) capture(ByRef) mapper(@list) -> !llvm.ptr
    omp.target map_entries(%map -> %a : !llvm.ptr) { omp.terminator }
    llvm.return
  }

  // The runtime is told what the module requires.
  // CHECK: llvm.mlir.global weak constant @".offloading.entry.omp.requires"
  // CHECK:   llvm.mlir.constant(16 : i32)
  // CHECK:   llvm.mlir.constant(4 : i64)
}

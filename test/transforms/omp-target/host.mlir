// RUN: opt %s --split-input-file --omp-target-outline | FileCheck %s

// The arguments are the maps less members, then has_device_addr, then host_eval. Maps that lose their last use go.
// CHECK-LABEL: llvm.func @arguments(
// CHECK-SAME:    %[[BOX:arg[0-9]]]: !llvm.ptr, %[[DATA:arg[0-9]]]: !llvm.ptr, %[[DEVICE:arg[0-9]]]: !llvm.ptr, %[[N:arg[0-9]]]: i32)
// CHECK-NEXT:    omp.map.info var_ptr(%[[DEVICE]]
// CHECK-NEXT:    llvm.call @__omp_offloading_0_0_arguments_l0(%[[BOX]], %[[DEVICE]], %[[N]])
// CHECK-NEXT:    omp.target_update
// CHECK:       llvm.func internal @__omp_offloading_0_0_arguments_l0(
// CHECK-SAME:    %[[B:arg[0-9]]]: !llvm.ptr, %[[D:arg[0-9]]]: !llvm.ptr, %[[TEAMS:arg[0-9]]]: i32)
// CHECK-NEXT:    llvm.store %[[B]], %[[D]]
// CHECK-NEXT:    omp.teams num_teams( to %[[TEAMS]] : i32)
// CHECK:         llvm.return
llvm.func @arguments(%box: !llvm.ptr, %data: !llvm.ptr, %device: !llvm.ptr, %n: i32) {
  %bounds = omp.map.bounds lower_bound(%n : i32) upper_bound(%n : i32)
  %member = omp.map.info var_ptr(%box : !llvm.ptr, f32) map_clauses(to) capture(ByRef) var_ptr_ptr(%data : !llvm.ptr) bounds(%bounds) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i64)>) map_clauses(to) capture(ByRef) members(%member : [0] : !llvm.ptr) -> !llvm.ptr
  %there = omp.map.info var_ptr(%device : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target has_device_addr(%there -> %d : !llvm.ptr) host_eval(%n -> %teams : i32) map_entries(%whole -> %b, %member -> %m : !llvm.ptr, !llvm.ptr) {
    llvm.store %b, %d : !llvm.ptr, !llvm.ptr
    omp.teams num_teams(to %teams : i32) { omp.terminator }
    omp.terminator
  }
  omp.target_update map_entries(%there : !llvm.ptr)
  llvm.return
}

// -----

// The region writes to its own copy of a ByCopy entry.
// CHECK-LABEL: func.func private @__omp_offloading_0_0_by_copy_l0(
// CHECK-SAME:    %[[X:arg[0-9]]]: !fir.ref<i32>)
// CHECK-NEXT:    %[[VALUE:.*]] = fir.load %[[X]]
// CHECK-NEXT:    %[[COPY:.*]] = fir.alloca i32
// CHECK-NEXT:    fir.store %[[VALUE]] to %[[COPY]]
// CHECK-NEXT:    %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT:    fir.store %[[ONE]] to %[[COPY]]
func.func @by_copy(%x: !fir.ref<i32>) {
  %map = omp.map.info var_ptr(%x : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32>
  omp.target map_entries(%map -> %own : !fir.ref<i32>) {
    %one = arith.constant 1 : i32
    fir.store %one to %own : !fir.ref<i32>
    omp.terminator
  }
  return
}

// -----

// An assumed-shape dummy is mapped by a reference to its box, and the region takes the box.
// LLVM 22: prints this `omp.target` in custom form, which loses the type of the argument.
// CHECK-LABEL: func.func @assumed_shape(
// CHECK-NEXT:    %[[BOX:.*]] = fir.load
// CHECK-NEXT:    call @__omp_offloading_0_0_assumed_shape_l0(%[[BOX]]) : (!fir.box<!fir.array<?xf32>>) -> ()
!box = !fir.box<!fir.array<?xf32>>
func.func @assumed_shape(%x: !fir.ref<!box>) {
  %map = omp.map.info var_ptr(%x : !fir.ref<!box>, !box) map_clauses(to) capture(ByRef) -> !fir.ref<!fir.array<?xf32>>
  "omp.target"(%map) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0>}> ({
  ^bb0(%box: !box):
    omp.terminator
  }) : (!fir.ref<!fir.array<?xf32>>) -> ()
  return
}

// -----

// Target attributes are copied at this level too.
// CHECK: func.func private @__omp_offloading_0_0_fortran_l0() attributes {llvm.linkage = #llvm.linkage<internal>, target_cpu = "znver3"} {
func.func @fortran() attributes {fir.bindc_name = "fortran", target_cpu = "znver3"} {
  omp.target { omp.terminator }
  return
}

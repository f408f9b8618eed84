// No custom form loses an attribute, whether a format or a hook prints it.
// LLVM 22: prints custom forms that drop these attributes.
// RUN: opt %s | opt --mlir-print-op-generic > %t
// RUN: opt %s --mlir-print-op-generic | diff - %t
// RUN: opt %s | FileCheck %s

func.func @no_place(%flag: i1, %from: !spirv.ptr<i32, StorageBuffer>) {
  // CHECK: "fir.string_lit"() {demo.stage,
  %0 = "fir.string_lit"() {demo.stage, size = 3 : i64, value = "abc"} : () -> !fir.char<1,3>
  // CHECK: "spirv.Constant"
  %1 = "spirv.Constant"() <{value = 1 : i32}> {demo.stage} : () -> i32
  // CHECK: "cf.assert"(%arg0) <{msg = "typed" : i8}>
  cf.assert %flag, "plain" {msg = "typed" : i8}
  return
}

// A property is lost if the form shows it only beside something else.
// CHECK-LABEL: @alone
func.func @alone(%n: index) {
  // CHECK: "omp.wsloop"() {{.*}}reduction_mod = #omp<reduction_modifier(task)>
  "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>, reduction_mod = #omp<reduction_modifier(task)>}> ({
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }) : () -> ()
  return
}

// CHECK-LABEL: @alone_in_dictionary
func.func @alone_in_dictionary(%n: index) {
  // CHECK: "omp.simd"() {{.*}}reduction_mod = #omp<reduction_modifier(task)>
  omp.simd {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {reduction_mod = #omp<reduction_modifier(task)>}
  return
}

// CHECK: "func.func"() <{function_type = () -> (), sym_name = "typed" : i32,
"func.func"() <{function_type = () -> (), sym_name = "typed" : i32, sym_visibility = "private"}> ({}) : () -> ()

// Where there is a place, the custom form stays.
// CHECK-LABEL: @place
func.func @place(%a: i32) {
  // CHECK: arith.addi %arg0, %arg0 {demo.map = #map} : i32
  %0 = "arith.addi"(%a, %a) {demo.map = affine_map<(i) -> (i)>} : (i32, i32) -> i32
  // CHECK: fir.string_lit "abc"(3)
  %1 = "fir.string_lit"() {size = 3 : i64, value = "abc"} : () -> !fir.char<1,3>
  return
}

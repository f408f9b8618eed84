// RUN: opt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// An op prints in generic form where its custom form would read back as something else.
func.func @f(%callee: index) {
  // CHECK: "fir.alloca"() <{in_type = f32, {{.*}}}> : () -> !fir.ref<i32>
  %0 = "fir.alloca"() <{in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
  // CHECK: "fir.call"(%arg0)
  "fir.call"(%callee) : (index) -> ()
  return
}

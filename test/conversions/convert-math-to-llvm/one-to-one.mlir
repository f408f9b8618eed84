// RUN: opt %s --convert-math-to-llvm | FileCheck %s

// The ops that become one op each.
// CHECK-LABEL: func.func @one_to_one(
func.func @one_to_one(%x: f32, %n: i32) {
  // CHECK: llvm.intr.fabs{{[ ("]}}
  math.absf %x : f32
  // CHECK: llvm.intr.ceil{{[ ("]}}
  math.ceil %x : f32
  // CHECK: llvm.intr.floor{{[ ("]}}
  math.floor %x : f32
  // CHECK: llvm.intr.round{{[ ("]}}
  math.round %x : f32
  // CHECK: llvm.intr.roundeven{{[ ("]}}
  math.roundeven %x : f32
  // CHECK: llvm.intr.trunc{{[ ("]}}
  math.trunc %x : f32
  // CHECK: llvm.intr.sin{{[ ("]}}
  math.sin %x : f32
  // CHECK: llvm.intr.cos{{[ ("]}}
  math.cos %x : f32
  // CHECK: llvm.intr.tan{{[ ("]}}
  math.tan %x : f32
  // CHECK: llvm.intr.asin{{[ ("]}}
  math.asin %x : f32
  // CHECK: llvm.intr.acos{{[ ("]}}
  math.acos %x : f32
  // CHECK: llvm.intr.atan{{[ ("]}}
  math.atan %x : f32
  // CHECK: llvm.intr.sinh{{[ ("]}}
  math.sinh %x : f32
  // CHECK: llvm.intr.cosh{{[ ("]}}
  math.cosh %x : f32
  // CHECK: llvm.intr.tanh{{[ ("]}}
  math.tanh %x : f32
  // CHECK: llvm.intr.exp{{[ ("]}}
  math.exp %x : f32
  // CHECK: llvm.intr.exp2{{[ ("]}}
  math.exp2 %x : f32
  // CHECK: llvm.intr.log{{[ ("]}}
  math.log %x : f32
  // CHECK: llvm.intr.log2{{[ ("]}}
  math.log2 %x : f32
  // CHECK: llvm.intr.log10{{[ ("]}}
  math.log10 %x : f32
  // CHECK: llvm.intr.sqrt{{[ ("]}}
  math.sqrt %x : f32
  // CHECK: llvm.intr.atan2{{[ ("]}}
  math.atan2 %x, %x : f32
  // CHECK: llvm.intr.copysign{{[ ("]}}
  math.copysign %x, %x : f32
  // CHECK: llvm.intr.fma{{[ ("]}}
  math.fma %x, %x, %x : f32
  // CHECK: llvm.intr.ctpop{{[ ("]}}
  math.ctpop %n : i32
  return
}

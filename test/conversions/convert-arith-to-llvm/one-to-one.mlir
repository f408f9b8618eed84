// RUN: opt %s --convert-arith-to-llvm | FileCheck %s

// The ops that become one op each.
// CHECK-LABEL: func.func @one_to_one(
func.func @one_to_one(%a: i32, %b: i32, %x: f32, %y: f32) {
  // CHECK: llvm.add{{[ ("]}}
  arith.addi %a, %b : i32
  // CHECK: llvm.sub{{[ ("]}}
  arith.subi %a, %b : i32
  // CHECK: llvm.mul{{[ ("]}}
  arith.muli %a, %b : i32
  // CHECK: llvm.sdiv{{[ ("]}}
  arith.divsi %a, %b : i32
  // CHECK: llvm.udiv{{[ ("]}}
  arith.divui %a, %b : i32
  // CHECK: llvm.srem{{[ ("]}}
  arith.remsi %a, %b : i32
  // CHECK: llvm.urem{{[ ("]}}
  arith.remui %a, %b : i32
  // CHECK: llvm.and{{[ ("]}}
  arith.andi %a, %b : i32
  // CHECK: llvm.or{{[ ("]}}
  arith.ori %a, %b : i32
  // CHECK: llvm.xor{{[ ("]}}
  arith.xori %a, %b : i32
  // CHECK: llvm.shl{{[ ("]}}
  arith.shli %a, %b : i32
  // CHECK: llvm.ashr{{[ ("]}}
  arith.shrsi %a, %b : i32
  // CHECK: llvm.lshr{{[ ("]}}
  arith.shrui %a, %b : i32
  // CHECK: llvm.intr.smax{{[ ("]}}
  arith.maxsi %a, %b : i32
  // CHECK: llvm.intr.umax{{[ ("]}}
  arith.maxui %a, %b : i32
  // CHECK: llvm.intr.smin{{[ ("]}}
  arith.minsi %a, %b : i32
  // CHECK: llvm.intr.umin{{[ ("]}}
  arith.minui %a, %b : i32
  // CHECK: llvm.fadd{{[ ("]}}
  arith.addf %x, %y : f32
  // CHECK: llvm.fsub{{[ ("]}}
  arith.subf %x, %y : f32
  // CHECK: llvm.fmul{{[ ("]}}
  arith.mulf %x, %y : f32
  // CHECK: llvm.fdiv{{[ ("]}}
  arith.divf %x, %y : f32
  // CHECK: llvm.frem{{[ ("]}}
  arith.remf %x, %y : f32
  // CHECK: llvm.intr.maximum{{[ ("]}}
  arith.maximumf %x, %y : f32
  // CHECK: llvm.intr.minimum{{[ ("]}}
  arith.minimumf %x, %y : f32
  // CHECK: llvm.intr.maxnum{{[ ("]}}
  arith.maxnumf %x, %y : f32
  // CHECK: llvm.intr.minnum{{[ ("]}}
  arith.minnumf %x, %y : f32
  // CHECK: llvm.sext{{[ ("]}}
  arith.extsi %a : i32 to i64
  // CHECK: llvm.zext{{[ ("]}}
  arith.extui %a : i32 to i64
  // CHECK: llvm.sitofp{{[ ("]}}
  arith.sitofp %a : i32 to f32
  // CHECK: llvm.uitofp{{[ ("]}}
  arith.uitofp %a : i32 to f32
  // CHECK: llvm.bitcast{{[ ("]}}
  arith.bitcast %a : i32 to f32
  // CHECK: llvm.fptosi{{[ ("]}}
  arith.fptosi %x : f32 to i32
  // CHECK: llvm.fptoui{{[ ("]}}
  arith.fptoui %x : f32 to i32
  // CHECK: llvm.fpext{{[ ("]}}
  arith.extf %x : f32 to f64
  return
}

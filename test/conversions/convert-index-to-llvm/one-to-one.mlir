// RUN: opt %s --convert-index-to-llvm | FileCheck %s

// The ops that become one op each.
// CHECK-LABEL: func.func @one_to_one(
func.func @one_to_one(%a: index, %b: index) {
  // CHECK: llvm.add{{[ ("]}}
  index.add %a, %b
  // CHECK: llvm.sub{{[ ("]}}
  index.sub %a, %b
  // CHECK: llvm.mul{{[ ("]}}
  index.mul %a, %b
  // CHECK: llvm.sdiv{{[ ("]}}
  index.divs %a, %b
  // CHECK: llvm.udiv{{[ ("]}}
  index.divu %a, %b
  // CHECK: llvm.srem{{[ ("]}}
  index.rems %a, %b
  // CHECK: llvm.urem{{[ ("]}}
  index.remu %a, %b
  // CHECK: llvm.and{{[ ("]}}
  index.and %a, %b
  // CHECK: llvm.or{{[ ("]}}
  index.or %a, %b
  // CHECK: llvm.xor{{[ ("]}}
  index.xor %a, %b
  // CHECK: llvm.shl{{[ ("]}}
  index.shl %a, %b
  // CHECK: llvm.ashr{{[ ("]}}
  index.shrs %a, %b
  // CHECK: llvm.lshr{{[ ("]}}
  index.shru %a, %b
  // CHECK: llvm.intr.smax{{[ ("]}}
  index.maxs %a, %b
  // CHECK: llvm.intr.umax{{[ ("]}}
  index.maxu %a, %b
  // CHECK: llvm.intr.smin{{[ ("]}}
  index.mins %a, %b
  // CHECK: llvm.intr.umin{{[ ("]}}
  index.minu %a, %b
  return
}

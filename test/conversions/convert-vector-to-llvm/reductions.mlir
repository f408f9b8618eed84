// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @integers(
// CHECK-SAME:    %[[ACC:[a-z0-9]+]]: i8)
// CHECK:         %[[LEAST:.*]] = "llvm.intr.vector.reduce.umin"
// CHECK:         %[[KEEPS:.*]] = llvm.icmp "ule" %[[ACC]], %[[LEAST]]
// CHECK:         %[[MIN:.*]] = llvm.select %[[KEEPS]], %[[ACC]], %[[LEAST]]
// CHECK:         %[[BITS:.*]] = "llvm.intr.vector.reduce.xor"
// CHECK:         llvm.xor %[[MIN]], %[[BITS]]
func.func @integers(%v: vector<4xi8>, %acc: i8) -> i8 {
  %min = vector.reduction <minui>, %v, %acc : vector<4xi8> into i8
  %xor = vector.reduction <xor>, %v, %min : vector<4xi8> into i8
  return %xor : i8
}

// CHECK-LABEL: func.func @floats(
// CHECK:         %[[ONE:.*]] = llvm.mlir.constant(1.000000e+00 : f32)
// CHECK:         %[[PRODUCT:.*]] = "llvm.intr.vector.reduce.fmul"(%[[ONE]], %{{.*}}) <{fastmathFlags = #llvm.fastmath<nnan, afn>}>
// CHECK:         %[[MAX:.*]] = llvm.intr.vector.reduce.fmax(
// CHECK:         llvm.intr.maxnum(%[[MAX]], %[[PRODUCT]])
func.func @floats(%v: vector<4xf32>) -> f32 {
  %product = vector.reduction <mul>, %v fastmath<nnan, afn> : vector<4xf32> into f32
  %max = vector.reduction <maxnumf>, %v, %product : vector<4xf32> into f32
  return %max : f32
}

// CHECK-LABEL: func.func @masked(
// CHECK:         %[[START:.*]] = llvm.mlir.constant(-128 : i8)
// CHECK:         llvm.intr.vscale
// CHECK:         %[[LANES:.*]] = arith.muli
// CHECK:         "llvm.intr.vp.reduce.smax"(%[[START]], %{{.*}}, %{{.*}}, %[[LANES]])
func.func @masked(%v: vector<[4]xi8>, %mask: vector<[4]xi1>) -> i8 {
  %max = vector.mask %mask { vector.reduction <maxsi>, %v : vector<[4]xi8> into i8 } : vector<[4]xi1> -> i8
  return %max : i8
}

// -----

// LLVM 22: fills the other lanes with the greatest finite number.
// CHECK-LABEL: func.func @least(
// CHECK:         llvm.mlir.constant(dense<0x7F800000> : vector<4xf32>)
func.func @least(%v: vector<4xf32>, %mask: vector<4xi1>) -> f32 {
  %min = vector.mask %mask { vector.reduction <minimumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %min : f32
}

// -----

// LLVM 22: builds an invalid op.
// CHECK-LABEL: func.func @indices(
// CHECK:         "llvm.intr.vp.reduce.add"({{.*}}) : (i64, vector<4xi64>,
func.func @indices(%v: vector<4xindex>, %mask: vector<4xi1>) -> index {
  %sum = vector.mask %mask { vector.reduction <add>, %v : vector<4xindex> into index } : vector<4xi1> -> index
  return %sum : index
}

// Two barriers in a row become one that fences what either did.
// LLVM 22: parse error.
// RUN: opt %s --canonicalize --cse | FileCheck %s

// CHECK-LABEL: @fences
// CHECK-NEXT: gpu.barrier memfence [#gpu.address_space<workgroup>, #gpu.address_space<global>]
// CHECK-NEXT: gpu.barrier scope <subgroup>
// CHECK-NEXT: gpu.barrier{{$}}
// CHECK-NEXT: gpu.barrier memfence [#gpu.address_space<global>]
// CHECK-NEXT: return
func.func @fences() {
  gpu.barrier memfence [#gpu.address_space<workgroup>]
  gpu.barrier memfence [#gpu.address_space<global>]
  gpu.barrier scope <subgroup>
  gpu.barrier memfence [] scope <subgroup>
  gpu.barrier
  gpu.barrier memfence [#gpu.address_space<global>]
  return
}

// CHECK-LABEL: @named
// CHECK-COUNT-2: gpu.initialize_named_barrier
// CHECK-NEXT: gpu.barrier named(%0 : !gpu.named_barrier)
// CHECK-NEXT: gpu.barrier named(%1 : !gpu.named_barrier)
func.func @named(%count: i32) {
  %full = gpu.initialize_named_barrier %count : i32 -> !gpu.named_barrier
  %empty = gpu.initialize_named_barrier %count : i32 -> !gpu.named_barrier
  gpu.barrier named(%full : !gpu.named_barrier)
  gpu.barrier named(%empty : !gpu.named_barrier)
  return
}

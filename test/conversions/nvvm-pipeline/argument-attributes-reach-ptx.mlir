// What the host function knows of its arguments reaches the PTX: an alignment, and a load through the read-only cache.
// LLVM 22: outlining drops both facts.
// REQUIRES: llvm
// RUN: rm -rf %t && opt %s --gpu-launch-sink-index-computations --write-binaries=%t -o /dev/null \
// RUN:   --gpu-lower-to-nvvm-pipeline='cubin-chip=sm_90 cubin-features=+ptx80 cubin-format=isa kernel-bare-ptr-calling-convention=1'
// RUN: cat %t/*.ptx | FileCheck %s

// CHECK: .entry copy_kernel(
// CHECK: .align 16
// CHECK: ld.global.nc
func.func @copy(%from: memref<32xf32> {llvm.align = 16 : i64, llvm.noalias, llvm.readonly}, %to: memref<32xf32> {llvm.noalias}) {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %x = memref.load %from[%tx] : memref<32xf32>
    memref.store %x, %to[%tx] : memref<32xf32>
    gpu.terminator
  }
  return
}

// Without bare pointers, noalias is kept on the aligned pointer, so a load still goes through the read-only cache.
// Dynamic shared memory is declared, not defined.
// LLVM 22: drops noalias, and defines one byte of static shared memory.
// REQUIRES: llvm
// RUN: rm -rf %t && opt %s --gpu-lower-to-nvvm-pipeline=cubin-format=isa --write-binaries=%t -o %t.mlir 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
// RUN: FileCheck %s < %t/copy_kernel.ptx
// QUIET-NOT: {{warning|error}}
// CHECK: .extern .shared .align 16 .b8 __dynamic_shmem__0[];
// CHECK: ld.global.nc
!Shared = memref<?xi8, #gpu.address_space<workgroup>>

func.func private @put(%x: i8, %buffer: !Shared, %i: index) {
  memref.store %x, %buffer[%i] : !Shared
  return
}

func.func @copy(%from: memref<?xi8> {llvm.noalias, llvm.readonly}, %n: index, %bytes: i32) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %bytes {
    %shared = gpu.dynamic_shared_memory : !Shared
    %x = memref.load %from[%tx] : memref<?xi8>
    func.call @put(%x, %shared, %tx) : (i8, !Shared, index) -> ()
    gpu.terminator
  }
  return
}

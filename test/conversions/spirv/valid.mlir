// The passes together make binaries that are valid, also where elements are packed.
// LLVM 22: takes no attributions and no atomic `xori`.
// REQUIRES: spirv-tools
// DEFINE: %{finish} = spirv.module(spirv-lower-abi-attrs,spirv-update-vce)
// DEFINE: %{write} = opt --no-implicit-module --serialize-spirv -o %t.spv
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{ver=v1.3 caps=Shader},convert-gpu-to-spirv,%{finish})' \
// RUN:   | sed -n '/^  spirv.module/,/^  }/p' | %{write}
// RUN: spirv-val --target-env vulkan1.1 %t.spv
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{caps=Kernel,Addresses},convert-gpu-to-spirv,gpu.module(%{finish}))' \
// RUN:   | sed -n '/^    spirv.module/,/^    }/p' | %{write}
// RUN: spirv-val %t.spv

!shared = memref<8xi8, #gpu.address_space<workgroup>>
!own = memref<4xf16, #gpu.address_space<private>>
gpu.module @device {
  gpu.func @mix(%halves: memref<8xf16>, %flags: memref<8xi32>, %n: index) workgroup(%shared : !shared) private(%own : !own) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %i = gpu.thread_id x
    %first = memref.load %halves[%i] : memref<8xf16>
    %sum = scf.for %j = %c0 to %n step %c1 iter_args(%so_far = %first) -> f16 {
      memref.store %so_far, %own[%j] : !own
      %next = arith.addf %so_far, %first : f16
      scf.yield %next : f16
    }
    %byte = arith.fptosi %sum : f16 to i8
    memref.store %byte, %shared[%i] : !shared
    gpu.barrier
    %other = memref.load %shared[%c1] : !shared
    %word = arith.extui %other : i8 to i32
    %old = memref.atomic_rmw xori %word, %flags[%i] : (i32, memref<8xi32>) -> i32
    memref.store %sum, %halves[%i] : memref<8xf16>
    gpu.return
  }
}

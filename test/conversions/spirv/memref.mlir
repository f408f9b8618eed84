// RUN: opt %s --split-input-file --convert-memref-to-spirv --canonicalize | FileCheck %s

// CHECK-LABEL: @strided(
// CHECK:   %[[ROW:.*]] = spirv.IMul %{{.*}}, %cst16_i32
// CHECK:   %[[AT:.*]] = spirv.IAdd %[[ROW]], %cst5_i32
// CHECK:   spirv.AccessChain %{{.*}}[%cst0_i32, %[[AT]]]
// CHECK:   spirv.Load "StorageBuffer" %{{.*}} ["Aligned|Nontemporal", 4] : f32
!column = memref<4xf32, strided<[16], offset: 5>, #spirv.storage_class<StorageBuffer>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @strided(%m: !column, %i: index) -> f32 {
    %0 = memref.load %m[%i] {alignment = 4, nontemporal = true} : !column
    return %0 : f32
  }
}

// -----

// Other invocations may write the rest of the word, so a byte is stored by two atomic ops.
// CHECK:       spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32>)>, Workgroup>
// CHECK-LABEL: @packed(
// CHECK:   spirv.AtomicAnd <Workgroup> <AcquireRelease>
// CHECK:   spirv.AtomicOr <Workgroup> <AcquireRelease>
!bytes = memref<8xi8, #spirv.storage_class<Workgroup>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @packed(%i: index, %byte: i8) {
    %m = memref.alloc() : !bytes
    memref.store %byte, %m[%i] : !bytes
    memref.dealloc %m : !bytes
    return
  }
}

// -----

// LLVM 22: takes word `i` for element `i`.
// CHECK-LABEL: @halves(
// CHECK:   %[[WORD:.*]] = spirv.SDiv %{{.*}}, %cst2_i32
// CHECK:   spirv.AccessChain %{{.*}}[%cst0_i32, %[[WORD]]]
// CHECK:   memref.atomic_rmw
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @halves(%m: memref<8xf16, #spirv.storage_class<StorageBuffer>>, %n: memref<8xi16, #spirv.storage_class<StorageBuffer>>,
                    %i: index, %a: i16) -> f16 {
    %0 = memref.load %m[%i] : memref<8xf16, #spirv.storage_class<StorageBuffer>>
    %1 = memref.atomic_rmw addi %a, %n[%i] : (i16, memref<8xi16, #spirv.storage_class<StorageBuffer>>) -> i16
    return %0 : f16
  }
}

// -----

// LLVM 22: adds the offset at the cast, and again at the load.
// CHECK-LABEL: @offset_once(
// CHECK-NOT: InBoundsPtrAccessChain
// CHECK:   %[[AT:.*]] = spirv.IAdd %{{.*}}, %cst3_i32
// CHECK:   spirv.PtrAccessChain %{{.*}}[%[[AT]]]
!whole = memref<?xf32, #spirv.storage_class<CrossWorkgroup>>
!rest = memref<?xf32, strided<[1], offset: 3>, #spirv.storage_class<CrossWorkgroup>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8, Int64], []>, #spirv.resource_limits<>>} {
  func.func @offset_once(%m: !whole, %i: index) -> f32 {
    %rest = memref.reinterpret_cast %m to offset: [3], sizes: [%i], strides: [1] : !whole to !rest
    %0 = memref.load %rest[%i] : !rest
    return %0 : f32
  }
}

// A kernel keeps `llvm.noalias` only if it has no other way to the argument's memory.
// RUN: opt %s --split-input-file --gpu-kernel-outlining | FileCheck %s

// The address goes through memory on the host.
// CHECK-LABEL: gpu.func @reloaded_kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr)
func.func @reloaded(%p: !llvm.ptr {llvm.noalias}, %slot: !llvm.ptr, %n: index) {
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  %q = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = llvm.load %p : !llvm.ptr -> f32
    llvm.store %x, %q : f32, !llvm.ptr
    gpu.terminator
  }
  return
}

// -----

// The kernel loads it. The slot, whose own address is not stored, keeps the attribute.
// CHECK-LABEL: gpu.func @loads_kernel(%arg0: memref<memref<4xf32>> {llvm.noalias}, %arg1: memref<4xf32>)
func.func @loads(%a: memref<4xf32> {llvm.noalias}, %slot: memref<memref<4xf32>> {llvm.noalias}, %n: index) {
  memref.store %a, %slot[] : memref<memref<4xf32>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %b = memref.load %slot[] : memref<memref<4xf32>>
    memref.copy %a, %b : memref<4xf32> to memref<4xf32>
    gpu.terminator
  }
  return
}

// -----

// A function that the kernel calls may load it.
// CHECK-LABEL: gpu.func @calls_kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr)
func.func private @follow(!llvm.ptr)
func.func @calls(%p: !llvm.ptr {llvm.noalias}, %slot: !llvm.ptr, %n: index) {
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = llvm.load %p : !llvm.ptr -> f32
    func.call @follow(%slot) : (!llvm.ptr) -> ()
    gpu.terminator
  }
  return
}

// -----

// It comes as an integer, through a branch.
// CHECK-LABEL: gpu.func @integer_kernel(%arg0: i64, %arg1: !llvm.ptr)
func.func @integer(%p: !llvm.ptr {llvm.noalias}, %n: index) {
  %address = llvm.ptrtoint %p : !llvm.ptr to i64
  cf.br ^next(%address : i64)
^next(%same: i64):
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %q = llvm.inttoptr %same : i64 to !llvm.ptr
    %x = llvm.load %p : !llvm.ptr -> f32
    llvm.store %x, %q : f32, !llvm.ptr
    gpu.terminator
  }
  return
}

// -----

// SPIR-V's attributes follow the same rules.
// CHECK-LABEL: gpu.func @spirv_kernel(
// CHECK-SAME: %arg0: !spirv.ptr<f32, CrossWorkgroup> {spirv.func_param_attr = [#spirv.function_parameter_attribute<NoCapture>]}, %arg1: !spirv.ptr<f32, Generic>)
!own = !spirv.ptr<f32, CrossWorkgroup>
!generic = !spirv.ptr<f32, Generic>
func.func @spirv(%a: !own {spirv.func_param_attr = [#spirv.function_parameter_attribute<NoAlias>,
                                                    #spirv.function_parameter_attribute<NoCapture>]}, %n: index) {
  %b = spirv.PtrCastToGeneric %a : !own to !generic
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = spirv.Load "CrossWorkgroup" %a : f32
    spirv.Store "Generic" %b, %x : f32
    gpu.terminator
  }
  return
}

// -----

// No such way: its size, a buffer of that size, a loop's other result, a call that is given it, and an earlier launch.
// CHECK-LABEL: gpu.func @apart_kernel(%arg0: memref<?xf32> {llvm.noalias}, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<?xf32>)
// CHECK-LABEL: gpu.func @apart_kernel(%arg0: memref<?xf32> {llvm.noalias}, %arg1: f32)
func.func private @norm(memref<?xf32>) -> f32
func.func @apart(%a: memref<?xf32> {llvm.noalias}, %b: memref<?xf32>, %n: index) {
  %size = memref.dim %a, %n : memref<?xf32>
  %fresh = memref.alloc(%size) : memref<?xf32>
  %kept:2 = scf.for %i = %n to %size step %n iter_args(%first = %a, %second = %b) -> (memref<?xf32>, memref<?xf32>) {
    scf.yield %first, %second : memref<?xf32>, memref<?xf32>
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = memref.load %a[%size] : memref<?xf32>
    memref.copy %fresh, %kept#1 : memref<?xf32> to memref<?xf32>
    gpu.terminator
  }
  %norm = call @norm(%a) : (memref<?xf32>) -> f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = memref.load %a[%tx] : memref<?xf32>
    memref.store %norm, %a[%tx] : memref<?xf32>
    gpu.terminator
  }
  return
}

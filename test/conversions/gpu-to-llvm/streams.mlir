// RUN: opt %s --gpu-to-llvm | FileCheck %s

// A new stream waits for an event on each of the others. A token that a function is given is an event.
// CHECK-LABEL: llvm.func @join
// CHECK-NEXT:    %[[FIRST:.*]] = llvm.call @mgpuStreamCreate()
// CHECK-NEXT:    %[[EVENT:.*]] = llvm.call @mgpuEventCreate()
// CHECK-NEXT:    llvm.call @mgpuEventRecord(%[[EVENT]], %[[FIRST]])
// CHECK-NEXT:    llvm.call @mgpuSetDefaultDevice(%arg1)
// CHECK-NEXT:    %[[BOTH:.*]] = llvm.call @mgpuStreamCreate()
// CHECK-NEXT:    llvm.call @mgpuStreamWaitEvent(%[[BOTH]], %[[EVENT]])
// CHECK-NEXT:    llvm.call @mgpuStreamWaitEvent(%[[BOTH]], %arg0)
// CHECK-NEXT:    llvm.call @mgpuEventDestroy(%[[EVENT]])
// CHECK-NEXT:    llvm.call @mgpuEventDestroy(%arg0)
// CHECK-NEXT:    llvm.call @mgpuStreamSynchronize(%[[BOTH]])
// CHECK-NEXT:    llvm.call @mgpuStreamDestroy(%[[BOTH]])
func.func @join(%given: !gpu.async.token, %device: i32) {
  %first = gpu.wait async
  gpu.set_default_device %device
  %both = gpu.wait async [%first, %given]
  gpu.wait [%both]
  return
}

// LLVM 22: takes the stream that the branch passes for an event, and destroys one event in every iteration.
// CHECK-LABEL: llvm.func @loop
// CHECK:         %[[OUTER:.*]] = llvm.call @mgpuStreamCreate()
// CHECK:       ^bb1(%[[CARRIED:.*]]: !llvm.ptr):
// CHECK:         llvm.call @mgpuEventRecord(%{{.*}}, %[[CARRIED]])
// CHECK:         llvm.call @mgpuEventRecord(%{{.*}}, %[[OUTER]])
func.func @loop(%again: i1) {
  %outer = gpu.wait async
  %start = gpu.wait async
  cf.br ^loop(%start : !gpu.async.token)
^loop(%carried: !gpu.async.token):
  %next = gpu.wait async [%carried, %outer]
  cf.cond_br %again, ^loop(%next : !gpu.async.token), ^end
^end:
  gpu.wait [%next]
  return
}

// CHECK: llvm.func @mgpuStreamCreate() -> !llvm.ptr

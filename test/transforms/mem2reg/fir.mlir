// RUN: opt %s --split-input-file --mem2reg | FileCheck %s

// A variable of fixed size is promoted, unless it is an array of unknown extent or is volatile.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: index) -> (i32, f32, i32) {
// CHECK-NEXT:   %0 = fir.undefined f32
// CHECK-NEXT:   %1 = fir.alloca !fir.array<?xi32>, %arg1
// CHECK-NEXT:   %2 = fir.load %1 : !fir.ref<!fir.array<?xi32>>
// CHECK-NEXT:   %3 = fir.alloca i32
// CHECK-NEXT:   %4 = fir.volatile_cast %3 : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
// CHECK-NEXT:   %5 = fir.load %4 : !fir.ref<i32, volatile>
// CHECK-NEXT:   return %arg0, %0, %5 : i32, f32, i32
// CHECK-NEXT: }
func.func @f(%a: i32, %n: index) -> (i32, f32, i32) {
  %set = fir.alloca i32
  %unset = fir.alloca f32
  %array = fir.alloca !fir.array<?xi32>, %n
  %all = fir.load %array : !fir.ref<!fir.array<?xi32>>
  %shared = fir.alloca i32
  %volatile = fir.volatile_cast %shared : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
  fir.store %a to %set : !fir.ref<i32>
  %x = fir.load %set : !fir.ref<i32>
  %y = fir.load %unset : !fir.ref<f32>
  %z = fir.load %volatile : !fir.ref<i32, volatile>
  return %x, %y, %z : i32, f32, i32
}

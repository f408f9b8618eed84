// Another program can add a pass that rewrites. Its options are checked once, where the pipeline names it.
// RUN: %{examples}/shift-products %s --shift-products=least=4 | FileCheck %s
// RUN: not %{examples}/shift-products %s --pass-pipeline='cse,shift-products{least=0}' 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: --pass-pipeline:1:5: error: option 'least' must be positive

// CHECK-LABEL: func.func @f(
// CHECK-NEXT:  %[[TWO:.*]] = arith.constant 2 : i32
// CHECK-NEXT:  %[[THREE:.*]] = arith.constant 3 : i32
// CHECK-NEXT:  %[[SHIFTED:.*]] = arith.shli %arg0, %[[THREE]] : i32
// CHECK-NEXT:  arith.muli %[[SHIFTED]], %[[TWO]] : i32
func.func @f(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %eight = arith.constant 8 : i32
  %a = arith.muli %x, %eight : i32
  %b = arith.muli %a, %two : i32
  return %b : i32
}

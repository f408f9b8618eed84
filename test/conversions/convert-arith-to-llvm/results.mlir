// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --convert-arith-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

func.func @divide(%a: i8, %b: i8) {
  %ceiling = arith.ceildivsi %a, %b : i8
  %floor = arith.floordivsi %a, %b : i8
  %unsigned = arith.ceildivui %a, %b : i8
  call @show_i8(%ceiling) : (i8) -> ()
  call @show_i8(%floor) : (i8) -> ()
  call @show_i8(%unsigned) : (i8) -> ()
  return
}

func.func @extended(%a: i8, %b: i8) {
  %sum, %carry = arith.addui_extended %a, %b : i8, i1
  %signed:2 = arith.mulsi_extended %a, %b : i8
  %unsigned:2 = arith.mului_extended %a, %b : i8
  %carried = arith.extui %carry : i1 to i8
  call @show_i8(%sum) : (i8) -> ()
  call @show_i8(%carried) : (i8) -> ()
  call @show_i8(%signed#0) : (i8) -> ()
  call @show_i8(%signed#1) : (i8) -> ()
  call @show_i8(%unsigned#1) : (i8) -> ()
  return
}

func.func @main() {
  %least = arith.constant -128 : i8
  %three = arith.constant 3 : i8
  %minus_three = arith.constant -3 : i8
  // CHECK: -42
  // CHECK-NEXT: -43
  // CHECK-NEXT: 43
  call @divide(%least, %three) : (i8, i8) -> ()
  // CHECK-NEXT: 43
  // CHECK-NEXT: 42
  // CHECK-NEXT: 1
  call @divide(%least, %minus_three) : (i8, i8) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: -1
  // CHECK-NEXT: 1
  call @divide(%three, %least) : (i8, i8) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: -9
  // CHECK-NEXT: -1
  // CHECK-NEXT: 2
  call @extended(%minus_three, %three) : (i8, i8) -> ()
  return
}

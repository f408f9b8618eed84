// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --convert-index-to-llvm --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines
// LLVM 22: gives the ceiling of the least index the wrong sign, and traps on the floor of the next one over -1.

func.func @divide(%a: index, %b: index) {
  %ceiling = index.ceildivs %a, %b
  %floor = index.floordivs %a, %b
  %unsigned = index.ceildivu %a, %b
  call @show_index(%ceiling) : (index) -> ()
  call @show_index(%floor) : (index) -> ()
  call @show_index(%unsigned) : (index) -> ()
  return
}

func.func @main() {
  %least = index.constant -9223372036854775808
  %zero = index.constant 0
  %three = index.constant 3
  %minus_three = index.constant -3
  // CHECK: -3074457345618258602
  // CHECK-NEXT: -3074457345618258603
  // CHECK-NEXT: 3074457345618258603
  call @divide(%least, %three) : (index, index) -> ()
  // CHECK-NEXT: 3074457345618258603
  // CHECK-NEXT: 3074457345618258602
  // CHECK-NEXT: 1
  call @divide(%least, %minus_three) : (index, index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: -1
  // CHECK-NEXT: 1
  call @divide(%three, %least) : (index, index) -> ()
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  call @divide(%least, %least) : (index, index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 0
  // CHECK-NEXT: 0
  call @divide(%zero, %minus_three) : (index, index) -> ()
  // CHECK-NEXT: 9223372036854775807
  // CHECK-NEXT: 9223372036854775807
  // CHECK-NEXT: 1
  %next = index.constant -9223372036854775807
  %minus_one = index.constant -1
  call @divide(%next, %minus_one) : (index, index) -> ()
  return
}

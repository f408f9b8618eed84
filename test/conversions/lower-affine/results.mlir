// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --lower-affine --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

func.func @divide(%a: index, %b: index) {
  %floor = affine.apply affine_map<()[s, t] -> (s floordiv t)>()[%a, %b]
  %ceiling = affine.apply affine_map<()[s, t] -> (s ceildiv t)>()[%a, %b]
  %rest = affine.apply affine_map<()[s, t] -> (s mod t)>()[%a, %b]
  %parts:3 = affine.delinearize_index %a into (%b, 2) : index, index, index
  %whole = affine.linearize_index [%parts#0, %parts#1, %parts#2] by (%b, 2) : index
  call @show_index(%floor) : (index) -> ()
  call @show_index(%ceiling) : (index) -> ()
  call @show_index(%rest) : (index) -> ()
  call @show_index(%parts#0) : (index) -> ()
  call @show_index(%parts#1) : (index) -> ()
  call @show_index(%parts#2) : (index) -> ()
  call @show_index(%whole) : (index) -> ()
  return
}

func.func @main() {
  %three = arith.constant 3 : index
  // CHECK: 5
  // CHECK-NEXT: 6
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  // CHECK-NEXT: 1
  // CHECK-NEXT: 17
  %positive = arith.constant 17 : index
  call @divide(%positive, %three) : (index, index) -> ()
  // CHECK-NEXT: -6
  // CHECK-NEXT: -5
  // CHECK-NEXT: 1
  // CHECK-NEXT: -3
  // CHECK-NEXT: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: -17
  %negative = arith.constant -17 : index
  call @divide(%negative, %three) : (index, index) -> ()

  // A loop without dimensions runs once. LLVM 22 builds an invalid op.
  // CHECK-NEXT: 3
  affine.parallel () = () to () {
    func.call @show_index(%three) : (index) -> ()
  }
  return
}

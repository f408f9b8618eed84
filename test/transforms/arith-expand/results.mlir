// REQUIRES: llvm
// RUN: cat %S/../../conversions/Inputs/show.mlir %s | opt --arith-expand='include-bf16 include-f4e2m1 include-f8e8m0' | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

func.func @divide(%a: i64, %b: i64) {
  %ceildivsi = arith.ceildivsi %a, %b : i64
  %floordivsi = arith.floordivsi %a, %b : i64
  %ceildivui = arith.ceildivui %a, %b : i64
  call @show(%ceildivsi) : (i64) -> ()
  call @show(%floordivsi) : (i64) -> ()
  call @show(%ceildivui) : (i64) -> ()
  return
}

func.func @extremes(%a: f32, %b: f32) {
  %maximumf = arith.maximumf %a, %b : f32
  %minimumf = arith.minimumf %a, %b : f32
  %maxnumf = arith.maxnumf %a, %b : f32
  %minnumf = arith.minnumf %a, %b : f32
  call @show_f32(%maximumf) : (f32) -> ()
  call @show_f32(%minimumf) : (f32) -> ()
  call @show_f32(%maxnumf) : (f32) -> ()
  call @show_f32(%minnumf) : (f32) -> ()
  return
}

func.func @through_bf16(%x: f32) {
  %narrow = arith.truncf %x : f32 to bf16
  %wide = arith.extf %narrow : bf16 to f32
  call @show_f32(%wide) : (f32) -> ()
  return
}

func.func @through_f4(%x: f32) {
  %narrow = arith.truncf %x : f32 to f4E2M1FN
  %wide = arith.extf %narrow : f4E2M1FN to f32
  call @show_f32(%wide) : (f32) -> ()
  return
}

func.func @through_f8(%x: f32) {
  %narrow = arith.truncf %x : f32 to f8E8M0FNU
  %wide = arith.extf %narrow : f8E8M0FNU to f32
  call @show_f32(%wide) : (f32) -> ()
  return
}

func.func @main() {
  // The least integer, as dividend and as divisor.
  %c0 = arith.constant -9223372036854775808 : i64
  %c1 = arith.constant 3 : i64
  // CHECK: -3074457345618258602
  // CHECK-NEXT: -3074457345618258603
  // CHECK-NEXT: 3074457345618258603
  call @divide(%c0, %c1) : (i64, i64) -> ()
  %c2 = arith.constant -3 : i64
  // CHECK-NEXT: 3074457345618258603
  // CHECK-NEXT: 3074457345618258602
  // CHECK-NEXT: 1
  call @divide(%c0, %c2) : (i64, i64) -> ()
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  call @divide(%c0, %c0) : (i64, i64) -> ()
  %c3 = arith.constant -5 : i64
  // CHECK-NEXT: 1
  // CHECK-NEXT: 0
  // CHECK-NEXT: 2
  call @divide(%c3, %c0) : (i64, i64) -> ()

  %c4 = arith.constant 1.0 : f32
  %c5 = arith.constant 2.0 : f32
  // CHECK-NEXT: 2
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 1
  call @extremes(%c4, %c5) : (f32, f32) -> ()
  %c6 = arith.constant 0x7FC00000 : f32
  // CHECK-NEXT: nan
  // CHECK-NEXT: nan
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  call @extremes(%c6, %c5) : (f32, f32) -> ()
  // CHECK-NEXT: nan
  // CHECK-NEXT: nan
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  call @extremes(%c4, %c6) : (f32, f32) -> ()

  // Halfway cases go to the even neighbour.
  %c7 = arith.constant 257.0 : f32
  // CHECK-NEXT: 256
  call @through_bf16(%c7) : (f32) -> ()
  %c8 = arith.constant 259.0 : f32
  // CHECK-NEXT: 260
  call @through_bf16(%c8) : (f32) -> ()
  // CHECK-NEXT: nan
  call @through_bf16(%c6) : (f32) -> ()

  // LLVM 22 rounds halfway cases away from zero, and gives 0.5 for -0.3.
  %c9 = arith.constant 0.25 : f32
  // CHECK-NEXT: 0
  call @through_f4(%c9) : (f32) -> ()
  %c10 = arith.constant -0.3 : f32
  // CHECK-NEXT: -0.5
  call @through_f4(%c10) : (f32) -> ()
  %c11 = arith.constant 0.75 : f32
  // CHECK-NEXT: 1
  call @through_f4(%c11) : (f32) -> ()
  %c12 = arith.constant 1.25 : f32
  // CHECK-NEXT: 1
  call @through_f4(%c12) : (f32) -> ()
  %c13 = arith.constant 1.3 : f32
  // CHECK-NEXT: 1.5
  call @through_f4(%c13) : (f32) -> ()
  %c14 = arith.constant 1.75 : f32
  // CHECK-NEXT: 2
  call @through_f4(%c14) : (f32) -> ()
  %c15 = arith.constant 2.5 : f32
  // CHECK-NEXT: 2
  call @through_f4(%c15) : (f32) -> ()
  %c16 = arith.constant -2.6 : f32
  // CHECK-NEXT: -3
  call @through_f4(%c16) : (f32) -> ()
  %c17 = arith.constant 3.5 : f32
  // CHECK-NEXT: 4
  call @through_f4(%c17) : (f32) -> ()
  %c18 = arith.constant 5.0 : f32
  // CHECK-NEXT: 4
  call @through_f4(%c18) : (f32) -> ()
  %c19 = arith.constant 100.0 : f32
  // CHECK-NEXT: 6
  call @through_f4(%c19) : (f32) -> ()

  // CHECK-NEXT: 64
  call @through_f8(%c19) : (f32) -> ()
  // CHECK-NEXT: {{-?}}nan
  call @through_f8(%c6) : (f32) -> ()
  return
}

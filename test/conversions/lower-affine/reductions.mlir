// Each kind of reduction, over three numbers and over none.
// LLVM 22: refuses maxnumf, minnumf and xori, and cannot lower a reduction of signed or unsigned integers.
// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --lower-affine --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

memref.global constant @integers : memref<3xi8> = dense<[7, -3, 6]>
memref.global constant @floats : memref<3xf32> = dense<[1.5, -4.0, 2.0]>

func.func @of_integers(%count: index) {
  %m = memref.get_global @integers : memref<3xi8>
  %r:9 = affine.parallel (%i) = (0) to (symbol(%count))
      reduce ("addi", "muli", "andi", "ori", "xori", "maxs", "mins", "maxu", "minu")
      -> (i8, i8, i8, i8, i8, si8, si8, ui8, ui8) {
    %x = affine.load %m[%i] : memref<3xi8>
    %signed = builtin.unrealized_conversion_cast %x : i8 to si8
    %unsigned = builtin.unrealized_conversion_cast %x : i8 to ui8
    affine.yield %x, %x, %x, %x, %x, %signed, %signed, %unsigned, %unsigned : i8, i8, i8, i8, i8, si8, si8, ui8, ui8
  }
  call @show_i8(%r#0) : (i8) -> ()
  call @show_i8(%r#1) : (i8) -> ()
  call @show_i8(%r#2) : (i8) -> ()
  call @show_i8(%r#3) : (i8) -> ()
  call @show_i8(%r#4) : (i8) -> ()
  %maxs = builtin.unrealized_conversion_cast %r#5 : si8 to i8
  call @show_i8(%maxs) : (i8) -> ()
  %mins = builtin.unrealized_conversion_cast %r#6 : si8 to i8
  call @show_i8(%mins) : (i8) -> ()
  %maxu = builtin.unrealized_conversion_cast %r#7 : ui8 to i8
  call @show_i8(%maxu) : (i8) -> ()
  %minu = builtin.unrealized_conversion_cast %r#8 : ui8 to i8
  call @show_i8(%minu) : (i8) -> ()
  return
}

func.func @of_floats(%count: index) {
  %m = memref.get_global @floats : memref<3xf32>
  %r:6 = affine.parallel (%i) = (0) to (symbol(%count))
      reduce ("addf", "mulf", "maximumf", "minimumf", "maxnumf", "minnumf")
      -> (f32, f32, f32, f32, f32, f32) {
    %x = affine.load %m[%i] : memref<3xf32>
    affine.yield %x, %x, %x, %x, %x, %x : f32, f32, f32, f32, f32, f32
  }
  call @show_f32(%r#0) : (f32) -> ()
  call @show_f32(%r#1) : (f32) -> ()
  call @show_f32(%r#2) : (f32) -> ()
  call @show_f32(%r#3) : (f32) -> ()
  call @show_f32(%r#4) : (f32) -> ()
  call @show_f32(%r#5) : (f32) -> ()
  return
}

func.func @main() {
  %all = arith.constant 3 : index
  %none = arith.constant 0 : index
  // CHECK: 10
  // CHECK-NEXT: -126
  // CHECK-NEXT: 4
  // CHECK-NEXT: -1
  // CHECK-NEXT: -4
  // CHECK-NEXT: 7
  // CHECK-NEXT: -3
  // CHECK-NEXT: -3
  // CHECK-NEXT: 6
  call @of_integers(%all) : (index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: -1
  // CHECK-NEXT: 0
  // CHECK-NEXT: 0
  // CHECK-NEXT: -128
  // CHECK-NEXT: 127
  // CHECK-NEXT: 0
  // CHECK-NEXT: -1
  call @of_integers(%none) : (index) -> ()
  // CHECK-NEXT: -0.5
  // CHECK-NEXT: -12
  // CHECK-NEXT: 2
  // CHECK-NEXT: -4
  // CHECK-NEXT: 2
  // CHECK-NEXT: -4
  call @of_floats(%all) : (index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: -inf
  // CHECK-NEXT: inf
  // CHECK-NEXT: nan
  // CHECK-NEXT: nan
  call @of_floats(%none) : (index) -> ()
  return
}

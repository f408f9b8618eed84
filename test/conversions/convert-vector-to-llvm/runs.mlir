// Each lowering of contractions and transpositions gives the same numbers.
// REQUIRES: llvm
// DEFINE: %{options} =
// DEFINE: %{run} = opt %s --convert-vector-to-llvm="%{options}" --convert-vector-to-scf --convert-scf-to-cf \
// DEFINE:   --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE:   | mlir-runner -O0 -enable-matrix -e main --entry-point-result=void --shared-libs=%{runner-utils} | FileCheck %s
// RUN: %{run}
// REDEFINE: %{options} = vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d
// RUN: %{run}
// REDEFINE: %{options} = vector-contract-lowering=parallelarith vector-transpose-lowering=shuffle16x16
// RUN: %{run}
// REDEFINE: %{options} = vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr
// RUN: %{run}
// RUN: opt %s --lower-to-llvm | mlir-runner -e main --entry-point-result=void --shared-libs=%{runner-utils} | FileCheck %s

#matmul = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

func.func @products(%a: vector<2x3xi32>, %acc: vector<2x2xi32>, %n: index) {
  // CHECK: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %t = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %t : vector<3x2xi32>

  // CHECK: ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) )
  %cast = vector.shape_cast %a : vector<2x3xi32> to vector<3x2xi32>
  vector.print %cast : vector<3x2xi32>
  %b = arith.addi %cast, %t : vector<3x2xi32>

  // CHECK: ( ( 136, 260 ), ( 381, 541 ) )
  %product = vector.contract #matmul %a, %b, %acc : vector<2x3xi32>, vector<3x2xi32> into vector<2x2xi32>
  vector.print %product : vector<2x2xi32>

  // CHECK: ( ( 112, 224 ), ( 333, 469 ) )
  %mask = vector.create_mask %n, %n, %n : vector<2x2x3xi1>
  %masked = vector.mask %mask {
    vector.contract #matmul %a, %b, %acc : vector<2x3xi32>, vector<3x2xi32> into vector<2x2xi32>
  } : vector<2x2x3xi1> -> vector<2x2xi32>
  vector.print %masked : vector<2x2xi32>
  return
}

func.func @tile(%flat: vector<256xindex>) {
  // CHECK: ( 5, 21, 37, 53, 69, 85, 101, 117, 133, 149, 165, 181, 197, 213, 229, 245 )
  %tile = vector.shape_cast %flat : vector<256xindex> to vector<16x16xindex>
  %t = vector.transpose %tile, [1, 0] : vector<16x16xindex> to vector<16x16xindex>
  %row = vector.extract %t[5] : vector<16xindex> from vector<16x16xindex>
  vector.print %row : vector<16xindex>
  return
}

// LLVM 22: gives -1.4013e-45.
func.func @greatest(%v: vector<4xf32>, %mask: vector<4xi1>) {
  // CHECK: {{^}}-2{{$}}
  %max = vector.mask %mask { vector.reduction <maximumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.print %max : f32
  return
}

memref.global @numbers : memref<8xi32> = dense<[0, 1, 2, 3, 4, 5, 6, 7]>

// LLVM 22: ignores the stride.
func.func @strided(%mask: vector<4xi1>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant dense<-1> : vector<4xi32>
  %all = memref.get_global @numbers : memref<8xi32>
  %even = memref.reinterpret_cast %all to offset: [0], sizes: [4], strides: [2] : memref<8xi32> to memref<4xi32, strided<[2]>>
  // CHECK: ( -1, 2, 4, -1 )
  %read = vector.maskedload %even[%c0], %mask, %pad : memref<4xi32, strided<[2]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %read : vector<4xi32>
  // CHECK: ( 0, 1, -1, 3, -1, 5, 6, 7 )
  vector.maskedstore %even[%c0], %mask, %pad : memref<4xi32, strided<[2]>>, vector<4xi1>, vector<4xi32>
  %after = vector.load %all[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %after : vector<8xi32>
  return
}

func.func @main() {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %acc = arith.constant dense<[[100, 200], [300, 400]]> : vector<2x2xi32>
  %two = arith.constant 2 : index
  call @products(%a, %acc, %two) : (vector<2x3xi32>, vector<2x2xi32>, index) -> ()
  %steps = vector.step : vector<256xindex>
  call @tile(%steps) : (vector<256xindex>) -> ()
  %floats = arith.constant dense<[5.0, -3.0, -2.0, 7.0]> : vector<4xf32>
  %mask = arith.constant dense<[false, true, true, false]> : vector<4xi1>
  call @greatest(%floats, %mask) : (vector<4xf32>, vector<4xi1>) -> ()
  call @strided(%mask) : (vector<4xi1>) -> ()
  return
}

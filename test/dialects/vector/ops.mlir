// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      #map = affine_map<(d0) -> (d0)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> ()>
// CHECK-NEXT: #map2 = affine_map<(d0, d1) -> (0, d0)>

// CHECK:      func.func @shapes(%arg0: f32, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<2x4xf32>, %arg4: vector<[4]xf32>) {
// CHECK-NEXT:   %0 = vector.broadcast %arg2 : vector<4xf32> to vector<2x4xf32>
// CHECK-NEXT:   %1 = vector.from_elements %arg0, %arg0 : vector<2xf32>
// CHECK-NEXT:   %2:2 = vector.to_elements %1 : vector<2xf32>
// CHECK-NEXT:   %3 = vector.shuffle %arg2, %1 [0, 5, -1] : vector<4xf32>, vector<2xf32>
// CHECK-NEXT:   %4 = vector.interleave %arg4, %arg4 : vector<[4]xf32> -> vector<[8]xf32>
// CHECK-NEXT:   %res1, %res2 = vector.deinterleave %arg2 : vector<4xf32> -> vector<2xf32>
// CHECK-NEXT:   %5 = vector.extract %arg3[%arg1, 3] : f32 from vector<2x4xf32>
// CHECK-NEXT:   %6 = vector.insert %arg2, %arg3 [1] : vector<4xf32> into vector<2x4xf32>
// CHECK-NEXT:   %7 = vector.extract_strided_slice %arg3 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
// CHECK-NEXT:   %8 = vector.scalable.insert %arg2, %arg4[0] : vector<4xf32> into vector<[4]xf32>
// CHECK-NEXT:   %9 = vector.transpose %arg3, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
// CHECK-NEXT:   %vscale = vector.vscale
// CHECK-NEXT:   vector.print %arg2 : vector<4xf32> punctuation <comma>
// CHECK-NEXT:   vector.print str "done"
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @shapes(%x: f32, %n: index, %v: vector<4xf32>, %w: vector<2x4xf32>, %s: vector<[4]xf32>) {
  %a = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  %b = vector.from_elements %x, %x : vector<2xf32>
  %c:2 = vector.to_elements %b : vector<2xf32>
  %d = vector.shuffle %v, %b [0, 5, -1] : vector<4xf32>, vector<2xf32>
  %e = vector.interleave %s, %s : vector<[4]xf32> -> vector<[8]xf32>
  %f:2 = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  %g = vector.extract %w[%n, 3] : f32 from vector<2x4xf32>
  %h = vector.insert %v, %w[1] : vector<4xf32> into vector<2x4xf32>
  %i = vector.extract_strided_slice %w {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %j = vector.scalable.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>
  %k = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %l = vector.vscale
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}

// CHECK:      func.func @arithmetic(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4x4xf32>) {
// CHECK-NEXT:   %0 = vector.outerproduct %arg1, %arg1 : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:   %1 = vector.outerproduct %arg1, %arg0, %arg1 {kind = #vector.kind<maxnumf>} : vector<4xf32>, f32
// CHECK-NEXT:   %2 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg1, %arg1, %arg0 : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT:   %3 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
// CHECK-NEXT:   %4 = vector.multi_reduction <mul>, %arg2, %arg1 [1] : vector<4x4xf32> to vector<4xf32>
// CHECK-NEXT:   %dest, %accumulated_value = vector.scan <add>, %arg2, %arg1 {inclusive = true, reduction_dim = 0 : i64} : vector<4x4xf32>, vector<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @arithmetic(%x: f32, %v: vector<4xf32>, %w: vector<4x4xf32>) {
  %a = vector.outerproduct %v, %v : vector<4xf32>, vector<4xf32>
  %b = vector.outerproduct %v, %x, %v {kind = #vector.kind<maxnumf>} : vector<4xf32>, f32
  %c = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  %d = vector.reduction <add>, %v, %x fastmath<reassoc> : vector<4xf32> into f32
  %e = vector.multi_reduction <mul>, %w, %v [1] : vector<4x4xf32> to vector<4xf32>
  %f:2 = vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 0} : vector<4x4xf32>, vector<4xf32>
  return
}

// CHECK:      func.func @memory(%arg0: memref<?x?xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: f32, %arg4: vector<4xi32>) {
// CHECK-NEXT:   %0 = vector.create_mask %arg2 : vector<4xi1>
// CHECK-NEXT:   %1 = vector.load %arg0[%arg2, %arg2] : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT:   %2 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %0 {in_bounds = [true, false], permutation_map = #map2} : memref<?x?xf32>, vector<2x4xf32>
// CHECK-NEXT:   %3 = vector.transfer_write %1, %arg1[%arg2] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:   %4 = vector.mask %0, %1 { vector.transfer_read %arg1[%arg2], %arg3 : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:   %5 = vector.gather %arg1[%arg2] [%arg4], %0, %1 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   vector.compressstore %arg0[%arg2, %arg2], %0, %5 : memref<?x?xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @memory(%m: memref<?x?xf32>, %t: tensor<?xf32>, %n: index, %x: f32, %lanes: vector<4xi32>) {
  %mask = vector.create_mask %n : vector<4xi1>
  %a = vector.load %m[%n, %n] : memref<?x?xf32>, vector<4xf32>
  %b = vector.transfer_read %m[%n, %n], %x, %mask {permutation_map = affine_map<(i, j) -> (0, i)>, in_bounds = [true, false]} : memref<?x?xf32>, vector<2x4xf32>
  %c = vector.transfer_write %a, %t[%n] : vector<4xf32>, tensor<?xf32>
  %d = vector.mask %mask, %a { vector.transfer_read %t[%n], %x : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %e = vector.gather %t[%n] [%lanes], %mask, %a : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%n, %n], %mask, %e : memref<?x?xf32>, vector<4xi1>, vector<4xf32>
  return
}

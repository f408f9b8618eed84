// Vectors that SPIR-V lacks: long ones, matrices, masks and gathers, also carried by a loop. The host runs them too.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @row(%i: index, %out: memref<16x8xf64>, %data: memref<48xf32>, %triples: memref<16xvector<3xi16>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %pad = arith.constant -1.0 : f32
  %zeros = arith.constant dense<0.0> : vector<8xf32>
  %sums = scf.for %k = %c0 to %c3 step %c1 iter_args(%so_far = %zeros) -> vector<8xf32> {
    %at = affine.apply affine_map<(i, k) -> (i + k * 15)>(%i, %k)
    %eight = vector.transfer_read %data[%at], %pad : memref<48xf32>, vector<8xf32>
    %next = vector.fma %eight, %eight, %so_far : vector<8xf32>
    scf.yield %next : vector<8xf32>
  }
  %lane = arith.remui %i, %c8 : index
  %picked = vector.extract %sums[%lane] : f32 from vector<8xf32>
  %changed = vector.insert %pad, %sums[%lane] : f32 into vector<8xf32>
  %total = vector.reduction <add>, %changed : vector<8xf32> into f32

  %table = memref.expand_shape %data [[0, 1]] output_shape [6, 8] : memref<48xf32> into memref<6x8xf32>
  %tile = vector.transfer_read %table[%c1, %lane], %pad : memref<6x8xf32>, vector<2x3xf32>
  %turned = vector.transpose %tile, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %ones = arith.constant dense<1.0> : vector<2x2xf32>
  %product = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps =
      [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}
      %tile, %turned, %ones : vector<2x3xf32>, vector<3x2xf32> into vector<2x2xf32>
  %flat = vector.shape_cast %product : vector<2x2xf32> to vector<4xf32>
  %mixed = vector.shuffle %flat, %flat [3, 0, 5] : vector<4xf32>, vector<4xf32>
  %least = vector.reduction <minimumf>, %mixed : vector<3xf32> into f32

  %mask = vector.create_mask %lane : vector<8xi1>
  %places = arith.constant dense<[7, 0, 30, 2, 2, 11, 9, 1]> : vector<8xi32>
  %gathered = vector.gather %data[%i] [%places], %mask, %zeros
      : memref<48xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
  %greatest = vector.mask %mask { vector.reduction <maxnumf>, %gathered, %pad : vector<8xf32> into f32 } : vector<8xi1> -> f32
  %own = memref.alloca() : memref<8xf32>
  vector.store %sums, %own[%c0] : memref<8xf32>, vector<8xf32>
  vector.maskedstore %own[%c0], %mask, %gathered : memref<8xf32>, vector<8xi1>, vector<8xf32>
  %stored = memref.load %own[%c3] : memref<8xf32>

  %bytes = vector.bitcast %flat : vector<4xf32> to vector<16xi8>
  %longs = vector.bitcast %bytes : vector<16xi8> to vector<2xi64>
  %bits = vector.reduction <xor>, %longs : vector<2xi64> into i64
  %byte_sum = vector.reduction <add>, %bytes : vector<16xi8> into i8
  %triple = memref.load %triples[%i] : memref<16xvector<3xi16>>
  %squares = arith.muli %triple, %triple : vector<3xi16>
  %last = vector.extract %squares[2] : i16 from vector<3xi16>
  %picked_wide = arith.extf %picked : f32 to f64
  affine.store %picked_wide, %out[symbol(%i), 0] : memref<16x8xf64>
  %total_wide = arith.extf %total : f32 to f64
  affine.store %total_wide, %out[symbol(%i), 1] : memref<16x8xf64>
  %least_wide = arith.extf %least : f32 to f64
  affine.store %least_wide, %out[symbol(%i), 2] : memref<16x8xf64>
  %greatest_wide = arith.extf %greatest : f32 to f64
  affine.store %greatest_wide, %out[symbol(%i), 3] : memref<16x8xf64>
  %stored_wide = arith.extf %stored : f32 to f64
  affine.store %stored_wide, %out[symbol(%i), 4] : memref<16x8xf64>
  %bits_wide = arith.sitofp %bits : i64 to f64
  affine.store %bits_wide, %out[symbol(%i), 5] : memref<16x8xf64>
  %byte_sum_wide = arith.sitofp %byte_sum : i8 to f64
  affine.store %byte_sum_wide, %out[symbol(%i), 6] : memref<16x8xf64>
  %last_wide = arith.sitofp %last : i16 to f64
  affine.store %last_wide, %out[symbol(%i), 7] : memref<16x8xf64>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %got = memref.alloc() : memref<16x8xf64>
  %want = memref.alloc() : memref<16x8xf64>
  %data = memref.alloc() : memref<48xf32>
  affine.for %i = 0 to 48 {
    %seed = affine.apply affine_map<(i) -> ((i * 7) mod 23 - 9)>(%i)
    %int = arith.index_cast %seed : index to i32
    %v = arith.sitofp %int : i32 to f32
    affine.store %v, %data[%i] : memref<48xf32>
  }
  %triples = memref.alloc() : memref<16xvector<3xi16>>
  affine.for %i = 0 to 16 {
    %int = arith.index_cast %i : index to i16
    %all = vector.broadcast %int : i16 to vector<3xi16>
    %factors = arith.constant dense<[1, -20, 300]> : vector<3xi16>
    %triple = arith.muli %all, %factors : vector<3xi16>
    affine.store %triple, %triples[%i] : memref<16xvector<3xi16>>
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c16, %sy = %c1, %sz = %c1) {
    func.call @row(%tx, %got, %data, %triples) : (index, memref<16x8xf64>, memref<48xf32>, memref<16xvector<3xi16>>) -> ()
    gpu.terminator
  }
  scf.for %i = %c0 to %c16 step %c1 {
    func.call @row(%i, %want, %data, %triples) : (index, memref<16x8xf64>, memref<48xf32>, memref<16xvector<3xi16>>) -> ()
    scf.for %j = %c0 to %c8 step %c1 {
      %g = memref.load %got[%i, %j] : memref<16x8xf64>
      %w = memref.load %want[%i, %j] : memref<16x8xf64>
      func.call @expect_near(%g, %w) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

// Memrefs that a loop swaps, that a select chooses, and that a while loop shortens. The host computes the same.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

!any = memref<?xi32, strided<[?], offset: ?>>

func.func private @row(%i: index, %out: memref<12x3xf64>, %data: memref<64xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %first = memref.alloca() : memref<4xi32>
  %second = memref.alloca() : memref<4xi32>
  %own = memref.subview %data[%i] [4] [3] : memref<64xi32> to memref<4xi32, strided<[3], offset: ?>>
  linalg.copy ins(%own : memref<4xi32, strided<[3], offset: ?>>) outs(%first : memref<4xi32>)
  %latest, %spare = scf.for %round = %c0 to %i step %c1 iter_args(%from = %first, %to = %second)
      -> (memref<4xi32>, memref<4xi32>) {
    scf.for %k = %c0 to %c4 step %c1 {
      %beside = affine.apply affine_map<(k) -> ((k + 1) mod 4)>(%k)
      %a = memref.load %from[%k] : memref<4xi32>
      %b = memref.load %from[%beside] : memref<4xi32>
      %difference = arith.subi %a, %b : i32
      memref.store %difference, %to[%k] : memref<4xi32>
    }
    scf.yield %to, %from : memref<4xi32>, memref<4xi32>
  }
  %smoothed = memref.load %latest[%c2] : memref<4xi32>

  %parity = arith.remui %i, %c2 : index
  %is_even = arith.cmpi eq, %parity, %c0 : index
  %short = memref.cast %latest : memref<4xi32> to !any
  %long = memref.cast %data : memref<64xi32> to !any
  %chosen = arith.select %is_even, %short, %long : !any
  %empty, %total = scf.while (%rest = %chosen, %sum = %zero) : (!any, i32) -> (!any, i32) {
    %length = memref.dim %rest, %c0 : !any
    %goes_on = arith.cmpi ugt, %length, %c1 : index
    scf.condition(%goes_on) %rest, %sum : !any, i32
  } do {
  ^bb0(%rest: !any, %sum: i32):
    %length = memref.dim %rest, %c0 : !any
    %half = arith.divui %length, %c2 : index
    %odd = memref.subview %rest[1] [%half] [2] : !any to !any
    %head = memref.load %odd[%c0] : !any
    %more = arith.addi %sum, %head : i32
    scf.yield %odd, %more : !any, i32
  }

  %square = memref.expand_shape %data [[0, 1]] output_shape [4, 16] : memref<64xi32> into memref<4x16xi32>
  %turned = memref.transpose %square (r, c) -> (c, r) : memref<4x16xi32> to memref<16x4xi32, strided<[1, 16]>>
  %across = memref.load %turned[%i, %c2] : memref<16x4xi32, strided<[1, 16]>>
  %smoothed_wide = arith.sitofp %smoothed : i32 to f64
  affine.store %smoothed_wide, %out[symbol(%i), 0] : memref<12x3xf64>
  %total_wide = arith.sitofp %total : i32 to f64
  affine.store %total_wide, %out[symbol(%i), 1] : memref<12x3xf64>
  %across_wide = arith.sitofp %across : i32 to f64
  affine.store %across_wide, %out[symbol(%i), 2] : memref<12x3xf64>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c12 = arith.constant 12 : index
  %got = memref.alloc() : memref<12x3xf64>
  %want = memref.alloc() : memref<12x3xf64>
  %data = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %seed = affine.apply affine_map<(i) -> ((i * 29) mod 31 - 11)>(%i)
    %v = arith.index_cast %seed : index to i32
    affine.store %v, %data[%i] : memref<64xi32>
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c12, %sy = %c1, %sz = %c1) {
    func.call @row(%tx, %got, %data) : (index, memref<12x3xf64>, memref<64xi32>) -> ()
    gpu.terminator
  }
  scf.for %i = %c0 to %c12 step %c1 {
    func.call @row(%i, %want, %data) : (index, memref<12x3xf64>, memref<64xi32>) -> ()
    scf.for %j = %c0 to %c3 step %c1 {
      %g = memref.load %got[%i, %j] : memref<12x3xf64>
      %w = memref.load %want[%i, %j] : memref<12x3xf64>
      func.call @expect_near(%g, %w) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

// Arguments and buffers of 1, 8 and 16 bits, of odd lengths, and of `index`. The host computes the same.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @row(%i: index, %out: memref<21x10xf64>, %bytes: memref<21xi8>, %flags: memref<21xi1>, %halves: memref<21xf16>,
    %places: memref<21xindex>, %byte: i8, %flag: i1, %half: f16, %offset: index) {
  %place = memref.load %places[%i] : memref<21xindex>
  %at = arith.addi %place, %offset : index
  %b = memref.load %bytes[%at] : memref<21xi8>
  %f = memref.load %flags[%i] : memref<21xi1>
  %h = memref.load %halves[%i] : memref<21xf16>
  %wrapped = arith.muli %b, %byte : i8
  %quotient = arith.divui %b, %byte : i8
  %short = arith.extsi %b : i8 to i16
  %unsigned = arith.uitofp %short : i16 to f32
  %leading = math.ctlz %short : i16
  %trailing = math.cttz %b : i8
  %set = math.ctpop %short : i16
  %low, %high = arith.mulsi_extended %b, %byte : i8
  %either = arith.xori %f, %flag : i1
  %scaled = arith.mulf %h, %half : f16
  %sum = arith.addf %scaled, %half : f16
  // Just above the middle between two `f16`, but not as an `f32`.
  %precise = arith.extf %h : f16 to f64
  %nudge = arith.constant 1.00000001 : f64
  %nudged = arith.addf %precise, %nudge : f64
  %rounded = arith.truncf %nudged : f64 to f16
  %bits = arith.bitcast %rounded : f16 to i16
  %wrapped_wide = arith.sitofp %wrapped : i8 to f64
  affine.store %wrapped_wide, %out[symbol(%i), 0] : memref<21x10xf64>
  %quotient_wide = arith.sitofp %quotient : i8 to f64
  affine.store %quotient_wide, %out[symbol(%i), 1] : memref<21x10xf64>
  %unsigned_wide = arith.extf %unsigned : f32 to f64
  affine.store %unsigned_wide, %out[symbol(%i), 2] : memref<21x10xf64>
  %leading_wide = arith.sitofp %leading : i16 to f64
  affine.store %leading_wide, %out[symbol(%i), 3] : memref<21x10xf64>
  %trailing_wide = arith.sitofp %trailing : i8 to f64
  affine.store %trailing_wide, %out[symbol(%i), 4] : memref<21x10xf64>
  %set_wide = arith.sitofp %set : i16 to f64
  affine.store %set_wide, %out[symbol(%i), 5] : memref<21x10xf64>
  %high_wide = arith.sitofp %high : i8 to f64
  affine.store %high_wide, %out[symbol(%i), 6] : memref<21x10xf64>
  %either_wide = arith.uitofp %either : i1 to f64
  affine.store %either_wide, %out[symbol(%i), 7] : memref<21x10xf64>
  %sum_wide = arith.extf %sum : f16 to f64
  affine.store %sum_wide, %out[symbol(%i), 8] : memref<21x10xf64>
  %bits_wide = arith.sitofp %bits : i16 to f64
  affine.store %bits_wide, %out[symbol(%i), 9] : memref<21x10xf64>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %c21 = arith.constant 21 : index
  %got = memref.alloc() : memref<21x10xf64>
  %want = memref.alloc() : memref<21x10xf64>
  %bytes = memref.alloc() : memref<21xi8>
  affine.for %i = 0 to 21 {
    %seed = affine.apply affine_map<(i) -> (i * 37 - 74)>(%i)
    %v = arith.index_cast %seed : index to i8
    affine.store %v, %bytes[%i] : memref<21xi8>
  }
  %flags = memref.alloc() : memref<21xi1>
  affine.for %i = 0 to 21 {
    %seed = affine.apply affine_map<(i) -> (i floordiv 3)>(%i)
    %v = arith.index_cast %seed : index to i1
    affine.store %v, %flags[%i] : memref<21xi1>
  }
  %halves = memref.alloc() : memref<21xf16>
  affine.for %i = 0 to 21 {
    %seed = affine.apply affine_map<(i) -> (i * 301 - 3000)>(%i)
    %int = arith.index_cast %seed : index to i32
    %v = arith.sitofp %int : i32 to f16
    affine.store %v, %halves[%i] : memref<21xf16>
  }
  %places = memref.alloc() : memref<21xindex>
  affine.for %i = 0 to 21 {
    %v = affine.apply affine_map<(i) -> ((i * 5) mod 21 - 7)>(%i)
    affine.store %v, %places[%i] : memref<21xindex>
  }
  %byte = memref.load %bytes[%c1] : memref<21xi8>
  %flag = memref.load %flags[%c10] : memref<21xi1>
  %whole = memref.load %halves[%c10] : memref<21xf16>
  %seven = arith.constant 7.0 : f16
  %half = arith.divf %seven, %whole : f16
  %first = memref.load %places[%c0] : memref<21xindex>
  %offset = arith.subi %c0, %first : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c21, %sy = %c1, %sz = %c1) {
    func.call @row(%tx, %got, %bytes, %flags, %halves, %places, %byte, %flag, %half, %offset)
        : (index, memref<21x10xf64>, memref<21xi8>, memref<21xi1>, memref<21xf16>, memref<21xindex>, i8, i1, f16, index) -> ()
    gpu.terminator
  }
  scf.for %i = %c0 to %c21 step %c1 {
    func.call @row(%i, %want, %bytes, %flags, %halves, %places, %byte, %flag, %half, %offset)
        : (index, memref<21x10xf64>, memref<21xi8>, memref<21xi1>, memref<21xf16>, memref<21xindex>, i8, i1, f16, index) -> ()
    scf.for %j = %c0 to %c10 step %c1 {
      %g = memref.load %got[%i, %j] : memref<21x10xf64>
      %w = memref.load %want[%i, %j] : memref<21x10xf64>
      func.call @expect_near(%g, %w) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

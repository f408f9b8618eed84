// The functions that Vulkan has no instruction for, beside those of libm.
// SKIP: nvvm (libm has no powif)
func.func private @expect_near(f64, f64)
func.func private @expect_done()
func.func private @exp2f(f32) -> f32
func.func private @expm1f(f32) -> f32
func.func private @log1pf(f32) -> f32
func.func private @log2f(f32) -> f32
func.func private @log10f(f32) -> f32
func.func private @cbrtf(f32) -> f32
func.func private @erff(f32) -> f32
func.func private @erfcf(f32) -> f32
func.func private @truncf(f32) -> f32
func.func private @roundf(f32) -> f32
func.func private @atan2f(f32, f32) -> f32
func.func private @powf(f32, f32) -> f32
func.func private @fmodf(f32, f32) -> f32

func.func private @check(%out: memref<32x14xf32>, %i: index, %j: index, %want: f32) {
  %got = memref.load %out[%i, %j] : memref<32x14xf32>
  %g = arith.extf %got : f32 to f64
  %w = arith.extf %want : f32 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %c10 = arith.constant 10 : index
  %c11 = arith.constant 11 : index
  %c12 = arith.constant 12 : index
  %c13 = arith.constant 13 : index
  %c32 = arith.constant 32 : index
  %step = arith.constant 0.1875 : f32
  %start = arith.constant -2.875 : f32
  %out = memref.alloc() : memref<32x14xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %int = arith.index_cast %tx : index to i32
    %number = arith.sitofp %int : i32 to f32
    %x = math.fma %number, %step, %start : f32
    %positive = math.fma %number, %step, %step : f32
    %exp2 = math.exp2 %x : f32
    %expm1 = math.expm1 %x : f32
    %log1p = math.log1p %positive : f32
    %log2 = math.log2 %positive : f32
    %log10 = math.log10 %positive : f32
    %cbrt = math.cbrt %x : f32
    %erf = math.erf %x : f32
    %erfc = math.erfc %x : f32
    %trunc = math.trunc %x : f32
    %round = math.round %x : f32
    %atan2 = math.atan2 %x, %positive : f32
    %three = arith.constant -3 : i32
    %fpowi = math.fpowi %positive, %three : f32, i32
    %floor = math.floor %x : f32
    %magnitude = math.absf %floor : f32
    %pow = math.powf %floor, %magnitude : f32
    %remf = arith.remf %x, %positive : f32
    memref.store %exp2, %out[%tx, %c0] : memref<32x14xf32>
    memref.store %expm1, %out[%tx, %c1] : memref<32x14xf32>
    memref.store %log1p, %out[%tx, %c2] : memref<32x14xf32>
    memref.store %log2, %out[%tx, %c3] : memref<32x14xf32>
    memref.store %log10, %out[%tx, %c4] : memref<32x14xf32>
    memref.store %cbrt, %out[%tx, %c5] : memref<32x14xf32>
    memref.store %erf, %out[%tx, %c6] : memref<32x14xf32>
    memref.store %erfc, %out[%tx, %c7] : memref<32x14xf32>
    memref.store %trunc, %out[%tx, %c8] : memref<32x14xf32>
    memref.store %round, %out[%tx, %c9] : memref<32x14xf32>
    memref.store %atan2, %out[%tx, %c10] : memref<32x14xf32>
    memref.store %fpowi, %out[%tx, %c11] : memref<32x14xf32>
    memref.store %pow, %out[%tx, %c12] : memref<32x14xf32>
    memref.store %remf, %out[%tx, %c13] : memref<32x14xf32>
    gpu.terminator
  }
  scf.for %i = %c0 to %c32 step %c1 {
    %int = arith.index_cast %i : index to i32
    %number = arith.sitofp %int : i32 to f32
    %x = math.fma %number, %step, %start : f32
    %positive = math.fma %number, %step, %step : f32
    %exp2 = func.call @exp2f(%x) : (f32) -> f32
    %expm1 = func.call @expm1f(%x) : (f32) -> f32
    %log1p = func.call @log1pf(%positive) : (f32) -> f32
    %log2 = func.call @log2f(%positive) : (f32) -> f32
    %log10 = func.call @log10f(%positive) : (f32) -> f32
    %cbrt = func.call @cbrtf(%x) : (f32) -> f32
    %erf = func.call @erff(%x) : (f32) -> f32
    %erfc = func.call @erfcf(%x) : (f32) -> f32
    %trunc = func.call @truncf(%x) : (f32) -> f32
    %round = func.call @roundf(%x) : (f32) -> f32
    %atan2 = func.call @atan2f(%x, %positive) : (f32, f32) -> f32
    %three = arith.constant -3.0 : f32
    %fpowi = func.call @powf(%positive, %three) : (f32, f32) -> f32
    %floor = math.floor %x : f32
    %magnitude = math.absf %floor : f32
    %pow = func.call @powf(%floor, %magnitude) : (f32, f32) -> f32
    %remf = func.call @fmodf(%x, %positive) : (f32, f32) -> f32
    func.call @check(%out, %i, %c0, %exp2) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c1, %expm1) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c2, %log1p) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c3, %log2) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c4, %log10) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c5, %cbrt) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c6, %erf) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c7, %erfc) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c8, %trunc) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c9, %round) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c10, %atan2) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c11, %fpowi) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c12, %pow) : (memref<32x14xf32>, index, index, f32) -> ()
    func.call @check(%out, %i, %c13, %remf) : (memref<32x14xf32>, index, index, f32) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

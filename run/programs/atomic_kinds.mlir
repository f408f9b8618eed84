// Atomic updates that SPIR-V has an instruction for, and others that need a loop.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

// Odd numbers of both signs; the floats are near 1.
func.func private @terms(%i: index) -> (i8, i16, i32, i64, f16, f32, f64) {
  %seed = affine.apply affine_map<(i) -> (((i * 13) mod 41) * 2 - 37)>(%i)
  %i8 = arith.index_cast %seed : index to i8
  %i16 = arith.index_cast %seed : index to i16
  %i32 = arith.index_cast %seed : index to i32
  %i64 = arith.index_cast %seed : index to i64
  %number = arith.sitofp %i32 : i32 to f32
  %scale = arith.constant 0.00390625 : f32
  %one = arith.constant 1.0 : f32
  %f32 = math.fma %number, %scale, %one : f32
  %f16 = arith.truncf %f32 : f32 to f16
  %f64 = arith.extf %f32 : f32 to f64
  return %i8, %i16, %i32, %i64, %f16, %f32, %f64 : i8, i16, i32, i64, f16, f32, f64
}

func.func private @update(%i: index, %f32s: memref<11xf32>, %f64s: memref<11xf64>, %i32s: memref<11xi32>, %i64s: memref<11xi64>) {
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
  %i8, %i16, %i32, %i64, %f16, %f32, %f64 = func.call @terms(%i)
      : (index) -> (i8, i16, i32, i64, f16, f32, f64)
  memref.atomic_rmw addf %f32, %f32s[%c0] : (f32, memref<11xf32>) -> f32
  memref.atomic_rmw mulf %f32, %f32s[%c1] : (f32, memref<11xf32>) -> f32
  memref.atomic_rmw maximumf %f32, %f32s[%c2] : (f32, memref<11xf32>) -> f32
  memref.atomic_rmw minnumf %f64, %f64s[%c3] : (f64, memref<11xf64>) -> f64
  memref.atomic_rmw addf %f64, %f64s[%c4] : (f64, memref<11xf64>) -> f64
  memref.atomic_rmw muli %i32, %i32s[%c5] : (i32, memref<11xi32>) -> i32
  memref.atomic_rmw addi %i64, %i64s[%c6] : (i64, memref<11xi64>) -> i64
  memref.atomic_rmw mins %i32, %i32s[%c7] : (i32, memref<11xi32>) -> i32
  memref.atomic_rmw maxu %i64, %i64s[%c8] : (i64, memref<11xi64>) -> i64
  memref.atomic_rmw xori %i32, %i32s[%c9] : (i32, memref<11xi32>) -> i32
  memref.generic_atomic_rmw %f32s[%c10] : memref<11xf32> {
  ^bb0(%old: f32):
    %new = math.fma %f32, %f32, %old : f32
    memref.atomic_yield %new : f32
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c11 = arith.constant 11 : index
  %c24 = arith.constant 24 : index
  %c48 = arith.constant 48 : index
  %one_f32 = arith.constant 1.0 : f32
  %got_f32 = memref.alloc() : memref<11xf32>
  %want_f32 = memref.alloc() : memref<11xf32>
  linalg.fill ins(%one_f32 : f32) outs(%got_f32 : memref<11xf32>)
  linalg.fill ins(%one_f32 : f32) outs(%want_f32 : memref<11xf32>)
  %one_f64 = arith.constant 1.0 : f64
  %got_f64 = memref.alloc() : memref<11xf64>
  %want_f64 = memref.alloc() : memref<11xf64>
  linalg.fill ins(%one_f64 : f64) outs(%got_f64 : memref<11xf64>)
  linalg.fill ins(%one_f64 : f64) outs(%want_f64 : memref<11xf64>)
  %one_i32 = arith.constant 1 : i32
  %got_i32 = memref.alloc() : memref<11xi32>
  %want_i32 = memref.alloc() : memref<11xi32>
  linalg.fill ins(%one_i32 : i32) outs(%got_i32 : memref<11xi32>)
  linalg.fill ins(%one_i32 : i32) outs(%want_i32 : memref<11xi32>)
  %one_i64 = arith.constant 1 : i64
  %got_i64 = memref.alloc() : memref<11xi64>
  %want_i64 = memref.alloc() : memref<11xi64>
  linalg.fill ins(%one_i64 : i64) outs(%got_i64 : memref<11xi64>)
  linalg.fill ins(%one_i64 : i64) outs(%want_i64 : memref<11xi64>)
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c24, %sy = %c1, %sz = %c1) {
    %i = gpu.global_id x
    func.call @update(%i, %got_f32, %got_f64, %got_i32, %got_i64)
        : (index, memref<11xf32>, memref<11xf64>, memref<11xi32>, memref<11xi64>) -> ()
    gpu.terminator
  }
  scf.for %i = %c0 to %c48 step %c1 {
    func.call @update(%i, %want_f32, %want_f64, %want_i32, %want_i64)
        : (index, memref<11xf32>, memref<11xf64>, memref<11xi32>, memref<11xi64>) -> ()
  }
  scf.for %j = %c0 to %c11 step %c1 {
    %g_f32 = memref.load %got_f32[%j] : memref<11xf32>
    %wide_g_f32 = arith.extf %g_f32 : f32 to f64
    %w_f32 = memref.load %want_f32[%j] : memref<11xf32>
    %wide_w_f32 = arith.extf %w_f32 : f32 to f64
    func.call @expect_near(%wide_g_f32, %wide_w_f32) : (f64, f64) -> ()
    %g_f64 = memref.load %got_f64[%j] : memref<11xf64>
    %w_f64 = memref.load %want_f64[%j] : memref<11xf64>
    func.call @expect_near(%g_f64, %w_f64) : (f64, f64) -> ()
    %g_i32 = memref.load %got_i32[%j] : memref<11xi32>
    %wide_g_i32 = arith.sitofp %g_i32 : i32 to f64
    %w_i32 = memref.load %want_i32[%j] : memref<11xi32>
    %wide_w_i32 = arith.sitofp %w_i32 : i32 to f64
    func.call @expect_near(%wide_g_i32, %wide_w_i32) : (f64, f64) -> ()
    %g_i64 = memref.load %got_i64[%j] : memref<11xi64>
    %wide_g_i64 = arith.sitofp %g_i64 : i64 to f64
    %w_i64 = memref.load %want_i64[%j] : memref<11xi64>
    %wide_w_i64 = arith.sitofp %w_i64 : i64 to f64
    func.call @expect_near(%wide_g_i64, %wide_w_i64) : (f64, f64) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

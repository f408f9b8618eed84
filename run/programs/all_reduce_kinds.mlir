// Every kind of reduction over blocks of 21 threads.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

!results = memref<42x15xf64>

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
  %c14 = arith.constant 14 : index
  %c15 = arith.constant 15 : index
  %c21 = arith.constant 21 : index
  %c42 = arith.constant 42 : index
  %got = memref.alloc() : !results
  %want = memref.alloc() : !results
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c21, %sy = %c1, %sz = %c1) {
    %i = gpu.global_id x
    %i8, %i16, %i32, %i64, %f16, %f32, %f64 = func.call @terms(%i)
        : (index) -> (i8, i16, i32, i64, f16, f32, f64)
    %addi = gpu.all_reduce add %i32 uniform {} : (i32) -> i32
    %muli = gpu.all_reduce mul %i32 uniform {} : (i32) -> i32
    %minsi = gpu.all_reduce minsi %i8 uniform {} : (i8) -> i8
    %minui = gpu.all_reduce minui %i16 uniform {} : (i16) -> i16
    %maxsi = gpu.all_reduce maxsi %i64 uniform {} : (i64) -> i64
    %maxui = gpu.all_reduce maxui %i32 uniform {} : (i32) -> i32
    %andi = gpu.all_reduce and %i32 uniform {} : (i32) -> i32
    %ori = gpu.all_reduce or %i8 uniform {} : (i8) -> i8
    %xori = gpu.all_reduce xor %i64 uniform {} : (i64) -> i64
    %addf = gpu.all_reduce add %f64 uniform {} : (f64) -> f64
    %mulf = gpu.all_reduce mul %f32 uniform {} : (f32) -> f32
    %minnumf = gpu.all_reduce minnumf %f32 uniform {} : (f32) -> f32
    %maxnumf = gpu.all_reduce maxnumf %f16 uniform {} : (f16) -> f16
    %minimumf = gpu.all_reduce minimumf %f32 uniform {} : (f32) -> f32
    %maximumf = gpu.all_reduce maximumf %f64 uniform {} : (f64) -> f64
    %addi_wide = arith.sitofp %addi : i32 to f64
    memref.store %addi_wide, %got[%i, %c0] : !results
    %muli_wide = arith.sitofp %muli : i32 to f64
    memref.store %muli_wide, %got[%i, %c1] : !results
    %minsi_wide = arith.sitofp %minsi : i8 to f64
    memref.store %minsi_wide, %got[%i, %c2] : !results
    %minui_wide = arith.sitofp %minui : i16 to f64
    memref.store %minui_wide, %got[%i, %c3] : !results
    %maxsi_wide = arith.sitofp %maxsi : i64 to f64
    memref.store %maxsi_wide, %got[%i, %c4] : !results
    %maxui_wide = arith.sitofp %maxui : i32 to f64
    memref.store %maxui_wide, %got[%i, %c5] : !results
    %andi_wide = arith.sitofp %andi : i32 to f64
    memref.store %andi_wide, %got[%i, %c6] : !results
    %ori_wide = arith.sitofp %ori : i8 to f64
    memref.store %ori_wide, %got[%i, %c7] : !results
    %xori_wide = arith.sitofp %xori : i64 to f64
    memref.store %xori_wide, %got[%i, %c8] : !results
    memref.store %addf, %got[%i, %c9] : !results
    %mulf_wide = arith.extf %mulf : f32 to f64
    memref.store %mulf_wide, %got[%i, %c10] : !results
    %minnumf_wide = arith.extf %minnumf : f32 to f64
    memref.store %minnumf_wide, %got[%i, %c11] : !results
    %maxnumf_wide = arith.extf %maxnumf : f16 to f64
    memref.store %maxnumf_wide, %got[%i, %c12] : !results
    %minimumf_wide = arith.extf %minimumf : f32 to f64
    memref.store %minimumf_wide, %got[%i, %c13] : !results
    memref.store %maximumf, %got[%i, %c14] : !results
    gpu.terminator
  }
  scf.for %i = %c0 to %c42 step %c1 {
    %size = arith.constant 21 : index
    %place = arith.remui %i, %size : index
    %first = arith.subi %i, %place : index
    %second = arith.addi %first, %c1 : index
    %end = arith.addi %first, %size : index
    %first_i8, %first_i16, %first_i32, %first_i64, %first_f16, %first_f32, %first_f64 = func.call @terms(%first)
        : (index) -> (i8, i16, i32, i64, f16, f32, f64)
    %totals:15 = scf.for %k = %second to %end step %c1 iter_args(
        %addi = %first_i32, %muli = %first_i32, %minsi = %first_i8, %minui = %first_i16,
        %maxsi = %first_i64, %maxui = %first_i32, %andi = %first_i32, %ori = %first_i8,
        %xori = %first_i64, %addf = %first_f64, %mulf = %first_f32, %minnumf = %first_f32,
        %maxnumf = %first_f16, %minimumf = %first_f32, %maximumf = %first_f64)
        -> (i32, i32, i8, i16, i64, i32, i32, i8, i64, f64, f32, f32, f16, f32, f64) {
      %i8, %i16, %i32, %i64, %f16, %f32, %f64 = func.call @terms(%k)
          : (index) -> (i8, i16, i32, i64, f16, f32, f64)
      %next0 = arith.addi %addi, %i32 : i32
      %next1 = arith.muli %muli, %i32 : i32
      %next2 = arith.minsi %minsi, %i8 : i8
      %next3 = arith.minui %minui, %i16 : i16
      %next4 = arith.maxsi %maxsi, %i64 : i64
      %next5 = arith.maxui %maxui, %i32 : i32
      %next6 = arith.andi %andi, %i32 : i32
      %next7 = arith.ori %ori, %i8 : i8
      %next8 = arith.xori %xori, %i64 : i64
      %next9 = arith.addf %addf, %f64 : f64
      %next10 = arith.mulf %mulf, %f32 : f32
      %next11 = arith.minnumf %minnumf, %f32 : f32
      %next12 = arith.maxnumf %maxnumf, %f16 : f16
      %next13 = arith.minimumf %minimumf, %f32 : f32
      %next14 = arith.maximumf %maximumf, %f64 : f64
      scf.yield %next0, %next1, %next2, %next3, %next4, %next5, %next6, %next7,
          %next8, %next9, %next10, %next11, %next12, %next13, %next14
          : i32, i32, i8, i16, i64, i32, i32, i8, i64, f64, f32, f32, f16, f32, f64
    }
    %addi_wide = arith.sitofp %totals#0 : i32 to f64
    memref.store %addi_wide, %want[%i, %c0] : !results
    %muli_wide = arith.sitofp %totals#1 : i32 to f64
    memref.store %muli_wide, %want[%i, %c1] : !results
    %minsi_wide = arith.sitofp %totals#2 : i8 to f64
    memref.store %minsi_wide, %want[%i, %c2] : !results
    %minui_wide = arith.sitofp %totals#3 : i16 to f64
    memref.store %minui_wide, %want[%i, %c3] : !results
    %maxsi_wide = arith.sitofp %totals#4 : i64 to f64
    memref.store %maxsi_wide, %want[%i, %c4] : !results
    %maxui_wide = arith.sitofp %totals#5 : i32 to f64
    memref.store %maxui_wide, %want[%i, %c5] : !results
    %andi_wide = arith.sitofp %totals#6 : i32 to f64
    memref.store %andi_wide, %want[%i, %c6] : !results
    %ori_wide = arith.sitofp %totals#7 : i8 to f64
    memref.store %ori_wide, %want[%i, %c7] : !results
    %xori_wide = arith.sitofp %totals#8 : i64 to f64
    memref.store %xori_wide, %want[%i, %c8] : !results
    memref.store %totals#9, %want[%i, %c9] : !results
    %mulf_wide = arith.extf %totals#10 : f32 to f64
    memref.store %mulf_wide, %want[%i, %c10] : !results
    %minnumf_wide = arith.extf %totals#11 : f32 to f64
    memref.store %minnumf_wide, %want[%i, %c11] : !results
    %maxnumf_wide = arith.extf %totals#12 : f16 to f64
    memref.store %maxnumf_wide, %want[%i, %c12] : !results
    %minimumf_wide = arith.extf %totals#13 : f32 to f64
    memref.store %minimumf_wide, %want[%i, %c13] : !results
    memref.store %totals#14, %want[%i, %c14] : !results
    scf.for %j = %c0 to %c15 step %c1 {
      %g = memref.load %got[%i, %j] : !results
      %w = memref.load %want[%i, %j] : !results
      func.call @expect_near(%g, %w) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

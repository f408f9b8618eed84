// Each mode of shuffle, in groups of eight lanes, with values of several widths.
// SKIP: nvvm (there, only the first eight lanes of a warp take part)
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @check(%out: memref<32x4xi64>, %i: index, %j: index, %lane: index) {
  %got = memref.load %out[%i, %j] : memref<32x4xi64>
  %want = arith.index_cast %lane : index to i64
  %g = arith.sitofp %got : i64 to f64
  %w = arith.sitofp %want : i64 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c32 = arith.constant 32 : index
  %out = memref.alloc() : memref<32x4xi64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %three = arith.constant 3 : i32
    %eight = arith.constant 8 : i32
    %byte = arith.index_cast %tx : index to i8
    %long = arith.index_cast %tx : index to i64
    %half = arith.sitofp %byte : i8 to f16
    %double = arith.sitofp %byte : i8 to f64
    %up, %up_valid = gpu.shuffle up %byte, %three, %eight : i8
    %down, %down_valid = gpu.shuffle down %long, %three, %eight : i64
    %third, %third_valid = gpu.shuffle idx %half, %three, %eight : f16
    %xor, %xor_valid = gpu.shuffle xor %double, %three, %eight : f64
    %wide_up = arith.extsi %up : i8 to i64
    %result0 = arith.select %up_valid, %wide_up, %long : i64
    %result1 = arith.select %down_valid, %down, %long : i64
    %result2 = arith.fptosi %third : f16 to i64
    %result3 = arith.fptosi %xor : f64 to i64
    memref.store %result0, %out[%tx, %c0] : memref<32x4xi64>
    memref.store %result1, %out[%tx, %c1] : memref<32x4xi64>
    memref.store %result2, %out[%tx, %c2] : memref<32x4xi64>
    memref.store %result3, %out[%tx, %c3] : memref<32x4xi64>
    gpu.terminator
  }
  affine.for %i = 0 to 32 {
    %up = affine.apply affine_map<(i) -> (i - ((i mod 8 + 5) floordiv 8) * 3)>(%i)
    %down = affine.apply affine_map<(i) -> (i + 3 - ((i mod 8 + 3) floordiv 8) * 3)>(%i)
    %third = affine.apply affine_map<(i) -> (i - i mod 8 + 3)>(%i)
    %xor = arith.xori %i, %c3 : index
    func.call @check(%out, %i, %c0, %up) : (memref<32x4xi64>, index, index, index) -> ()
    func.call @check(%out, %i, %c1, %down) : (memref<32x4xi64>, index, index, index) -> ()
    func.call @check(%out, %i, %c2, %third) : (memref<32x4xi64>, index, index, index) -> ()
    func.call @check(%out, %i, %c3, %xor) : (memref<32x4xi64>, index, index, index) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

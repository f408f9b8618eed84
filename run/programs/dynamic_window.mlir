// A window whose offset, sizes and strides are known only at run time, as is the block size. Each row gets its sum.
// SKIP: vulkan (it needs a constant block size)
func.func private @expect_near(f64, f64)
func.func private @expect_done()

!window = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func @sum_rows(%window: !window) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %window, %c0 : !window
  %columns = memref.dim %window, %c1 : !window
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %rows, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %columns, %sy = %c1, %sz = %c1) {
    %own = memref.load %window[%bx, %tx] : !window
    %sum = gpu.all_reduce %own uniform {
    ^bb0(%lhs: i32, %rhs: i32):
      %both = arith.addi %lhs, %rhs : i32
      "gpu.yield"(%both) : (i32) -> ()
    } : (i32) -> i32
    memref.store %sum, %window[%bx, %tx] : !window
    gpu.terminator
  }
  return
}

func.func @main() {
  %matrix = memref.alloc() : memref<8x700xi32>
  affine.parallel (%r, %c) = (0, 0) to (8, 700) {
    %seed = affine.apply affine_map<(r, c) -> (r * 1000 + c)>(%r, %c)
    %value = arith.index_cast %seed : index to i32
    affine.store %value, %matrix[%r, %c] : memref<8x700xi32>
  }
  %part = memref.subview %matrix[1, 5] [3, 300] [3, 2]
      : memref<8x700xi32> to memref<3x300xi32, strided<[2100, 2], offset: 705>>
  %window = memref.cast %part : memref<3x300xi32, strided<[2100, 2], offset: 705>> to !window
  func.call @sum_rows(%window) : (!window) -> ()
  affine.parallel (%r, %c) = (0, 0) to (3, 300) {
    %sum = affine.apply affine_map<(r) -> (((r * 3 + 1) * 1000 + 304) * 300)>(%r)
    %int = arith.index_cast %sum : index to i32
    %want = arith.sitofp %int : i32 to f64
    %value = affine.load %matrix[%r * 3 + 1, %c * 2 + 5] : memref<8x700xi32>
    %got = arith.sitofp %value : i32 to f64
    func.call @expect_near(%got, %want) : (f64, f64) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

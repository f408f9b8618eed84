// The host launches a kernel on each tile of a matrix. It reverses the tile in dynamic shared memory, viewed as two types.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

!tile = memref<4x4xf32, strided<[12, 1], offset: ?>>
!bytes = memref<?xi8, #gpu.address_space<workgroup>>
!floats = memref<4x4xf32, #gpu.address_space<workgroup>>
!shorts = memref<?xi16, #gpu.address_space<workgroup>>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %c32 = arith.constant 32 : index
  %size = arith.constant 96 : i32
  %matrix = memref.alloc() : memref<4x12xf32>
  affine.parallel (%r, %c) = (0, 0) to (4, 12) {
    %seed = affine.apply affine_map<(r, c) -> (r * 12 + c)>(%r, %c)
    %int = arith.index_cast %seed : index to i32
    %value = arith.sitofp %int : i32 to f32
    affine.store %value, %matrix[%r, %c] : memref<4x12xf32>
  }
  scf.for %left = %c0 to %c12 step %c4 {
    %tile = memref.subview %matrix[0, %left] [4, 4] [1, 1] : memref<4x12xf32> to !tile
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c4, %sz = %c1) dynamic_shared_memory_size %size {
      %bytes = gpu.dynamic_shared_memory : !bytes
      %shorts = memref.view %bytes[%c0][%sx] : !bytes to !shorts
      %floats = memref.view %bytes[%c32][] : !bytes to !floats
      %value = memref.load %tile[%ty, %tx] : !tile
      memref.store %value, %floats[%ty, %tx] : !floats
      %is_first_row = arith.cmpi eq, %ty, %c0 : index
      scf.if %is_first_row {
        %mirrored = arith.subi %c3, %tx : index
        %short = arith.index_cast %mirrored : index to i16
        memref.store %short, %shorts[%tx] : !shorts
      }
      gpu.barrier
      %short_row = memref.load %shorts[%ty] : !shorts
      %short_column = memref.load %shorts[%tx] : !shorts
      %row = arith.index_cast %short_row : i16 to index
      %column = arith.index_cast %short_column : i16 to index
      %opposite = memref.load %floats[%row, %column] : !floats
      memref.store %opposite, %tile[%ty, %tx] : !tile
      gpu.terminator
    }
  }
  affine.for %r = 0 to 4 {
    affine.for %c = 0 to 12 {
      %seed = affine.apply affine_map<(r, c) -> ((3 - r) * 12 + c + 3 - (c mod 4) * 2)>(%r, %c)
      %int = arith.index_cast %seed : index to i32
      %want = arith.sitofp %int : i32 to f64
      %value = affine.load %matrix[%r, %c] : memref<4x12xf32>
      %got = arith.extf %value : f32 to f64
      func.call @expect_near(%got, %want) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

// Each block multiplies one tile, with linalg ops, a copy between views and an affine loop still in the kernel.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @expect(%got: i32, %want: i32) {
  %g = arith.sitofp %got : i32 to f64
  %w = arith.sitofp %want : i32 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

!Tile = memref<4x4xi32, #gpu.address_space<workgroup>>
!Rows = memref<4x8xi32, strided<[8, 1], offset: ?>>
!Columns = memref<8x4xi32, strided<[8, 1], offset: ?>>
!Corner = memref<4x4xi32, strided<[8, 1], offset: ?>>

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %a = memref.alloc() : memref<8x8xi32>
  %got = memref.alloc() : memref<8x8xi32>
  %want = memref.alloc() : memref<8x8xi32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %n = affine.apply affine_map<(i, j) -> ((i * 5 + j * 3) mod 11)>(%i, %j)
      %x = arith.index_cast %n : index to i32
      affine.store %x, %a[%i, %j] : memref<8x8xi32>
    }
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c2, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) workgroup(%tile : !Tile) {
    %top = affine.apply affine_map<()[b] -> (b * 4)>()[%by]
    %left = affine.apply affine_map<()[b] -> (b * 4)>()[%bx]
    %rows = memref.subview %a[%top, 0] [4, 8] [1, 1] : memref<8x8xi32> to !Rows
    %columns = memref.subview %a[0, %left] [8, 4] [1, 1] : memref<8x8xi32> to !Columns
    %corner = memref.subview %got[%top, %left] [4, 4] [1, 1] : memref<8x8xi32> to !Corner
    linalg.fill ins(%zero : i32) outs(%tile : !Tile)
    linalg.matmul ins(%rows, %columns : !Rows, !Columns) outs(%tile : !Tile)
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 4 {
        %x = affine.load %tile[%i, %j] : !Tile
        %twice = arith.addi %x, %x : i32
        affine.store %twice, %tile[%i, %j] : !Tile
      }
    }
    memref.copy %tile, %corner : !Tile to !Corner
    gpu.terminator
  }
  linalg.fill ins(%zero : i32) outs(%want : memref<8x8xi32>)
  linalg.matmul ins(%a, %a : memref<8x8xi32>, memref<8x8xi32>) outs(%want : memref<8x8xi32>)
  linalg.matmul ins(%a, %a : memref<8x8xi32>, memref<8x8xi32>) outs(%want : memref<8x8xi32>)
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %g = affine.load %got[%i, %j] : memref<8x8xi32>
      %w = affine.load %want[%i, %j] : memref<8x8xi32>
      func.call @expect(%g, %w) : (i32, i32) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

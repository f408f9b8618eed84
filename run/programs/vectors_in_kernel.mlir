// Vectors of two dimensions in a kernel: a padded read, a contraction, reductions, scans, and a load and a store of rows.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @expect(%got: i32, %want: i32) {
  %g = arith.sitofp %got : i32 to f64
  %w = arith.sitofp %want : i32 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

memref.global "private" constant @input : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @wanted : memref<8x4xi32> = dense<[
  [63, 80, 0, 0], [80, 126, 0, 0], [1, 3, 6, 13], [4, 9, 15, 22],
  [13, 22, 0, 0], [35, 0, 0, 0], [7, 7, 7, 7], [7, 14, 21, 49]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0 : i32
  %in = memref.get_global @input : memref<2x3xi32>
  %out = memref.alloc() : memref<8x4xi32>
  linalg.fill ins(%zero : i32) outs(%out : memref<8x4xi32>)
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %pad = arith.constant 7 : i32
    %none = arith.constant dense<0> : vector<2xi32>
    %m = vector.transfer_read %in[%tx, %c0], %pad : memref<2x3xi32>, vector<2x4xi32>
    %turned = vector.transpose %m, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
    %start = vector.broadcast %zero : i32 to vector<2x2xi32>
    %offset = arith.constant dense<[[0, -1], [-1, 0]]> : vector<2x2xi32>
    %acc = arith.addi %start, %offset : vector<2x2xi32>
    %square = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]
    } %m, %turned, %acc : vector<2x4xi32>, vector<4x2xi32> into vector<2x2xi32>
    vector.transfer_write %square, %out[%c0, %c0] : vector<2x2xi32>, memref<8x4xi32>
    %sums, %ends = vector.scan <add>, %m, %none {inclusive = true, reduction_dim = 1} : vector<2x4xi32>, vector<2xi32>
    vector.store %sums, %out[%c2, %c0] : memref<8x4xi32>, vector<2x4xi32>
    %rows = vector.multi_reduction <add>, %turned, %none [0] : vector<4x2xi32> to vector<2xi32>
    vector.store %rows, %out[%c4, %c0] : memref<8x4xi32>, vector<2xi32>
    %again = vector.load %out[%c4, %c0] : memref<8x4xi32>, vector<2x2xi32>
    %all = vector.multi_reduction <add>, %again, %zero [0, 1] : vector<2x2xi32> to i32
    memref.store %all, %out[%c5, %c0] : memref<8x4xi32>
    %sevens = vector.broadcast %pad : i32 to vector<4xi32>
    %products, %last = vector.scan <mul>, %m, %sevens {inclusive = false, reduction_dim = 0} : vector<2x4xi32>, vector<4xi32>
    vector.store %products, %out[%c6, %c0] : memref<8x4xi32>, vector<2x4xi32>
    gpu.terminator
  }
  %wanted = memref.get_global @wanted : memref<8x4xi32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c8, %c4) step (%c1, %c1) {
    %got = memref.load %out[%i, %j] : memref<8x4xi32>
    %want = memref.load %wanted[%i, %j] : memref<8x4xi32>
    func.call @expect(%got, %want) : (i32, i32) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

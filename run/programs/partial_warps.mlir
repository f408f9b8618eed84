// Reductions in a block of 80 threads: three warps, of which the last has 16. One of them is in a loop.
// SKIP: opencl vulkan (it needs subgroups of 32)
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @expect(%got: i32, %want: i32) {
  %g = arith.sitofp %got : i32 to f64
  %w = arith.sitofp %want : i32 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c40 = arith.constant 40 : index
  %c80 = arith.constant 80 : index
  %out = memref.alloc() : memref<80x5xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c40, %sy = %c2, %sz = %c1) {
    %row = arith.muli %ty, %sx : index
    %t = arith.addi %row, %tx : index
    %x = arith.index_cast %t : index to i32
    %rounds = scf.for %r = %c0 to %c3 step %c1 iter_args(%before = %x) -> i32 {
      %mixed = arith.addi %before, %x : i32
      %sum = gpu.all_reduce add %mixed uniform {} : (i32) -> i32
      scf.yield %sum : i32
    }
    memref.store %rounds, %out[%t, %c0] : memref<80x5xi32>
    %wide = arith.extsi %x : i32 to i64
    %most = gpu.subgroup_reduce maxsi %wide uniform : (i64) -> i64
    %narrow = arith.trunci %most : i64 to i32
    memref.store %narrow, %out[%t, %c1] : memref<80x5xi32>
    %byte = arith.trunci %x : i32 to i8
    %least = gpu.subgroup_reduce minui %byte uniform cluster(size = 4, stride = 2) : (i8) -> i8
    %word = arith.extui %least : i8 to i32
    memref.store %word, %out[%t, %c2] : memref<80x5xi32>
    %warp = gpu.subgroup_id : index
    %warps = gpu.num_subgroups : index
    %id = arith.index_cast %warp : index to i32
    %count = arith.index_cast %warps : index to i32
    memref.store %id, %out[%t, %c3] : memref<80x5xi32>
    memref.store %count, %out[%t, %c4] : memref<80x5xi32>
    gpu.terminator
  }
  // The numbers up to 79 add up to 3160. Each round after the first adds 80 times the one before.
  %total = arith.constant 40703960 : i32
  %three = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  %last_lane = arith.constant 31 : i32
  %last_thread = arith.constant 79 : i32
  %cluster_mask = arith.constant -7 : i32
  scf.for %t = %c0 to %c80 step %c1 {
    %x = arith.index_cast %t : index to i32
    %end = arith.ori %x, %last_lane : i32
    %most = arith.minsi %end, %last_thread : i32
    %least = arith.andi %x, %cluster_mask : i32
    %warp = arith.shrui %x, %five : i32
    %want = vector.from_elements %total, %most, %least, %warp, %three : vector<5xi32>
    affine.for %k = 0 to 5 {
      %got = memref.load %out[%t, %k] : memref<80x5xi32>
      %one = vector.extract %want[%k] : i32 from vector<5xi32>
      func.call @expect(%got, %one) : (i32, i32) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

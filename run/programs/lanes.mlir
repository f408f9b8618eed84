// Values that move between the 16 lanes of a partial warp: a scan by shuffles, a rotation, a broadcast and a vector.
// SKIP: vulkan (it needs subgroups of at least 16)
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
  %c16 = arith.constant 16 : index
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  %out = memref.alloc() : memref<16x4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c16, %sy = %c1, %sz = %c1) {
    %width = arith.constant 16 : i32
    %x = arith.index_cast %tx : index to i32
    %sum = scf.for %bit = %c0 to %c4 step %c1 iter_args(%own = %x) -> i32 {
      %shift = arith.index_cast %bit : index to i32
      %offset = arith.shli %one, %shift : i32
      %below, %valid = gpu.shuffle up %own, %offset, %width : i32
      %both = arith.addi %own, %below : i32
      %next = arith.select %valid, %both, %own : i32
      scf.yield %next : i32
    }
    memref.store %sum, %out[%tx, %c0] : memref<16x4xi32>
    %rotated, %in_range = gpu.rotate %x, 5, 16 : i32
    memref.store %rotated, %out[%tx, %c1] : memref<16x4xi32>
    %fifth = gpu.subgroup_broadcast %sum, specific_lane %five : i32
    memref.store %fifth, %out[%tx, %c2] : memref<16x4xi32>
    %pair = vector.from_elements %x, %sum : vector<2xi32>
    %halves = arith.sitofp %pair : vector<2xi32> to vector<2xf16>
    %other, %exists = gpu.shuffle xor %halves, %one, %width : vector<2xf16>
    %back = arith.fptosi %other : vector<2xf16> to vector<2xi32>
    %first = vector.extract %back[0] : i32 from vector<2xi32>
    memref.store %first, %out[%tx, %c3] : memref<16x4xi32>
    gpu.terminator
  }
  %fifteen = arith.constant 15 : i32
  scf.for %t = %c0 to %c16 step %c1 {
    %x = arith.index_cast %t : index to i32
    %next = arith.addi %x, %one : i32
    %twice = arith.muli %x, %next : i32
    %sum = arith.shrui %twice, %one : i32
    %ahead = arith.addi %x, %five : i32
    %rotated = arith.andi %ahead, %fifteen : i32
    %partner = arith.xori %x, %one : i32
    %want = vector.from_elements %sum, %rotated, %fifteen, %partner : vector<4xi32>
    scf.for %k = %c0 to %c4 step %c1 {
      %got = memref.load %out[%t, %k] : memref<16x4xi32>
      %each = vector.extract %want[%k] : i32 from vector<4xi32>
      func.call @expect(%got, %each) : (i32, i32) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

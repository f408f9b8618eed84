// A cooperative launch of clusters, with dynamic shared memory beside static, which a device function reads.
// SKIP: opencl vulkan (neither has clusters)
func.func private @expect_near(f64, f64)
func.func private @expect_done()

func.func private @expect(%got: i32, %want: i32) {
  %g = arith.sitofp %got : i32 to f64
  %w = arith.sitofp %want : i32 to f64
  func.call @expect_near(%g, %w) : (f64, f64) -> ()
  return
}

!Shared = memref<32xi32, #gpu.address_space<workgroup>>

func.func private @mirrored(%buffer: !Shared, %i: index) -> i32 {
  %c31 = arith.constant 31 : index
  %j = arith.subi %c31, %i : index
  %x = memref.load %buffer[%j] : !Shared
  return %x : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c32 = arith.constant 32 : index
  %bytes = arith.constant 128 : i32
  %hundred = arith.constant 100 : i32
  %out = memref.alloc() : memref<4x32xi32>
  gpu.launch clusters(%cx, %cy, %cz) in (%nx = %c2, %ny = %c1, %nz = %c1)
             blocks(%bx, %by, %bz) in (%gx = %c4, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1)
             dynamic_shared_memory_size %bytes cooperative workgroup(%static : !Shared) {
    %raw = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %dynamic = memref.view %raw[%c0][] : memref<?xi8, #gpu.address_space<workgroup>> to !Shared
    %x = arith.index_cast %tx : index to i32
    %rank = gpu.cluster_block_id x
    %r = arith.index_cast %rank : index to i32
    %y = arith.muli %r, %hundred : i32
    memref.store %x, %dynamic[%tx] : !Shared
    memref.store %y, %static[%tx] : !Shared
    gpu.barrier
    %first = func.call @mirrored(%dynamic, %tx) : (!Shared, index) -> i32
    %second = func.call @mirrored(%static, %tx) : (!Shared, index) -> i32
    %sum = arith.addi %first, %second : i32
    memref.store %sum, %out[%bx, %tx] : memref<4x32xi32>
    gpu.terminator
  }
  affine.for %block = 0 to 4 {
    affine.for %thread = 0 to 32 {
      %n = affine.apply affine_map<(b, t) -> (b mod 2 * 100 + 31 - t)>(%block, %thread)
      %want = arith.index_cast %n : index to i32
      %got = affine.load %out[%block, %thread] : memref<4x32xi32>
      func.call @expect(%got, %want) : (i32, i32) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

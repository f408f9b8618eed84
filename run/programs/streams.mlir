// A launch in a loop that waits for two streams, between a blocking allocation and a blocking copy.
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
  %c4 = arith.constant 4 : index
  %c32 = arith.constant 32 : index
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %host = memref.alloc() : memref<32xi32>
  %product = gpu.alloc () : memref<32xi32>
  %factor, %allocated = gpu.alloc async () : memref<32xi32>
  %started = gpu.memset async %product, %two : memref<32xi32>, i32
  %filled = gpu.memset async [%allocated] %factor, %three : memref<32xi32>, i32
  %done = scf.for %round = %c0 to %c4 step %c1 iter_args(%before = %started) -> !gpu.async.token {
    %after = gpu.launch async [%before, %filled] blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
                                                 threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
      %x = memref.load %product[%tx] : memref<32xi32>
      %y = memref.load %factor[%tx] : memref<32xi32>
      %z = arith.muli %x, %y : i32
      memref.store %z, %product[%tx] : memref<32xi32>
      gpu.terminator
    }
    scf.yield %after : !gpu.async.token
  }
  gpu.memcpy [%done] %host, %product : memref<32xi32>, memref<32xi32>
  gpu.dealloc %product : memref<32xi32>
  gpu.dealloc %factor : memref<32xi32>
  %want = arith.constant 162 : i32
  scf.for %i = %c0 to %c32 step %c1 {
    %got = memref.load %host[%i] : memref<32xi32>
    func.call @expect(%got, %want) : (i32, i32) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

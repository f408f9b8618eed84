// Ops on integers, floats and vectors that no other program has, with results that are worked out by hand.
// SKIP: nvvm ptx (NVVM has no ipowi)
func.func private @expect_near(f64, f64)
func.func private @expect_done()

memref.global "private" constant @numbers : memref<4xi32> = dense<[-3, 5, -1, 2]>
memref.global "private" constant @wanted : memref<12xi32> = dense<[-243, 0, -1, 2, 1, 0, 100, 5, 8, 2, -3, -3]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %numbers = memref.get_global @numbers : memref<4xi32>
  %got = memref.alloc() : memref<12xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %four = vector.load %numbers[%c0] : memref<4xi32>, vector<4xi32>
    %minus_three, %five, %minus_one, %two = vector.to_elements %four : vector<4xi32>
    %power = math.ipowi %minus_three, %five : i32
    %fraction = math.ipowi %five, %minus_one : i32
    %unit = math.ipowi %minus_one, %minus_three : i32

    %x = arith.sitofp %five : i32 to f32
    %least = arith.sitofp %minus_one : i32 to f32
    %greatest = arith.sitofp %two : i32 to f32
    %clamped = math.clampf %x to [%least, %greatest] : f32
    %whole = arith.fptosi %clamped : f32 to i32
    %millionth = arith.constant 1.0e-6 : f32
    %small = arith.mulf %x, %millionth : f32
    %half = arith.truncf %small : f32 to f16
    %is_normal = math.isnormal %small : f32
    %half_is_normal = math.isnormal %half : f16
    %normal = arith.extui %is_normal : i1 to i32
    %half_normal = arith.extui %half_is_normal : i1 to i32
    %sine, %cosine = math.sincos %x : f32
    %angle = math.atan2 %sine, %cosine : f32
    %scale = arith.constant -78.3 : f32
    %scaled = arith.mulf %angle, %scale : f32
    %hundred = arith.fptosi %scaled : f32 to i32

    %square = vector.shape_cast %four : vector<4xi32> to vector<2x2xi32>
    %start = arith.constant dense<1> : vector<2xi32>
    %columns = vector.multi_reduction <add>, %square, %start [0] : vector<2x2xi32> to vector<2xi32>
    %even, %odd = vector.deinterleave %four : vector<4xi32> -> vector<2xi32>
    %woven = vector.interleave %odd, %columns : vector<2xi32> -> vector<4xi32>
    %first_odd, %first_sum, %second_odd, %second_sum = vector.to_elements %woven : vector<4xi32>
    %mask = arith.constant dense<[false, true]> : vector<2xi1>
    %expanded = vector.expandload %numbers[%c0], %mask, %even : memref<4xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    %packed = vector.extract %expanded[1] : i32 from vector<2xi32>
    %all = vector.from_elements %power, %fraction, %unit, %whole, %normal, %half_normal, %hundred, %first_odd,
        %second_sum, %second_odd, %first_sum, %packed : vector<12xi32>
    vector.store %all, %got[%c0] : memref<12xi32>, vector<12xi32>
    gpu.terminator
  }
  %wanted = memref.get_global @wanted : memref<12xi32>
  affine.for %i = 0 to 12 {
    %own = affine.load %got[%i] : memref<12xi32>
    %right = affine.load %wanted[%i] : memref<12xi32>
    %g = arith.sitofp %own : i32 to f64
    %w = arith.sitofp %right : i32 to f64
    func.call @expect_near(%g, %w) : (f64, f64) -> ()
  }
  func.call @expect_done() : () -> ()
  return
}

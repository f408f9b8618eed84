// Calls with several results, memrefs and branches, and constant tables of several types. The host runs them too.
func.func private @expect_near(f64, f64)
func.func private @expect_done()

memref.global "private" constant @weights : memref<2x3xf32> = dense<[[0.5, -1.0, 2.0], [4.0, 0.25, -8.0]]>
memref.global "private" constant @bytes : memref<5xi8> = dense<[-128, 7, 127, -1, 0]>
memref.global "private" constant @halves : memref<2xf16> = dense<[0.1, -300.0]>
memref.global "private" constant @large : memref<i64> = dense<5000000000>

func.func private @divide(%n: index, %by: index) -> (index, index) {
  %quotient = arith.divui %n, %by : index
  %remainder = arith.remui %n, %by : index
  return %quotient, %remainder : index, index
}

// The steps to reach 1, or -1 if they are more than 12.
func.func private @collatz(%start: i32) -> i32 attributes {no_inline} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  cf.br ^test(%start, %zero : i32, i32)
^test(%n: i32, %steps: i32):
  %is_one = arith.cmpi eq, %n, %one : i32
  cf.cond_br %is_one, ^done, ^step
^step:
  %more = arith.addi %steps, %one : i32
  %bit = arith.andi %n, %one : i32
  cf.switch %more : i32, [default: ^parity, 13: ^too_many]
^parity:
  cf.switch %bit : i32, [default: ^odd, 0: ^even]
^even:
  %half = arith.shrui %n, %one : i32
  cf.br ^test(%half, %more : i32, i32)
^odd:
  %triple = arith.muli %n, %three : i32
  %next = arith.addi %triple, %one : i32
  cf.br ^test(%next, %more : i32, i32)
^too_many:
  %none = arith.constant -1 : i32
  return %none : i32
^done:
  return %steps : i32
}

func.func private @pick_row(%table: memref<2x3xf32>, %row: index) -> memref<3xf32, strided<[1], offset: ?>> {
  %view = memref.subview %table[%row, 0] [1, 3] [1, 1] : memref<2x3xf32> to memref<3xf32, strided<[1], offset: ?>>
  return %view : memref<3xf32, strided<[1], offset: ?>>
}

func.func private @row(%i: index, %out: memref<32x6xf64>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %one = arith.constant 1 : i32
  %third, %column = func.call @divide(%i, %c3) : (index, index) -> (index, index)
  %unused, %parity = func.call @divide(%third, %c2) : (index, index) -> (index, index)
  %weights = memref.get_global @weights : memref<2x3xf32>
  %row = func.call @pick_row(%weights, %parity) : (memref<2x3xf32>, index) -> memref<3xf32, strided<[1], offset: ?>>
  %weight = memref.load %row[%column] : memref<3xf32, strided<[1], offset: ?>>
  %bytes = memref.get_global @bytes : memref<5xi8>
  %fifth = arith.remui %i, %c5 : index
  %byte = memref.load %bytes[%fifth] : memref<5xi8>
  %halves = memref.get_global @halves : memref<2xf16>
  %half = memref.load %halves[%parity] : memref<2xf16>
  %large = memref.get_global @large : memref<i64>
  %number = memref.load %large[] : memref<i64>
  %int = arith.index_cast %i : index to i32
  %start = arith.addi %int, %one : i32
  %steps = func.call @collatz(%start) : (i32) -> i32
  %case = scf.index_switch %fifth -> i32
  case 1 {
    %again = func.call @collatz(%int) : (i32) -> i32
    scf.yield %again : i32
  }
  case 3 {
    %rounded = arith.floordivsi %steps, %start : i32
    scf.yield %rounded : i32
  }
  default {
    scf.yield %int : i32
  }
  %weight_wide = arith.extf %weight : f32 to f64
  affine.store %weight_wide, %out[symbol(%i), 0] : memref<32x6xf64>
  %byte_wide = arith.sitofp %byte : i8 to f64
  affine.store %byte_wide, %out[symbol(%i), 1] : memref<32x6xf64>
  %half_wide = arith.extf %half : f16 to f64
  affine.store %half_wide, %out[symbol(%i), 2] : memref<32x6xf64>
  %number_wide = arith.sitofp %number : i64 to f64
  affine.store %number_wide, %out[symbol(%i), 3] : memref<32x6xf64>
  %steps_wide = arith.sitofp %steps : i32 to f64
  affine.store %steps_wide, %out[symbol(%i), 4] : memref<32x6xf64>
  %case_wide = arith.sitofp %case : i32 to f64
  affine.store %case_wide, %out[symbol(%i), 5] : memref<32x6xf64>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  %c32 = arith.constant 32 : index
  %got = memref.alloc() : memref<32x6xf64>
  %want = memref.alloc() : memref<32x6xf64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    func.call @row(%tx, %got) : (index, memref<32x6xf64>) -> ()
    gpu.terminator
  }
  scf.for %i = %c0 to %c32 step %c1 {
    func.call @row(%i, %want) : (index, memref<32x6xf64>) -> ()
    scf.for %j = %c0 to %c6 step %c1 {
      %g = memref.load %got[%i, %j] : memref<32x6xf64>
      %w = memref.load %want[%i, %j] : memref<32x6xf64>
      func.call @expect_near(%g, %w) : (f64, f64) -> ()
    }
  }
  func.call @expect_done() : () -> ()
  return
}

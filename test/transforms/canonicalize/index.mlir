// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Constants fold only where 32 and 64 bits agree.

// CHECK-LABEL: func.func @constants(
// CHECK-NEXT:    %idx-25 = index.constant -25
// CHECK-NEXT:    %idx-33 = index.constant -33
// CHECK-NEXT:    %idx-116 = index.constant -116
// CHECK-NEXT:    %idx0 = index.constant 0
// CHECK-NEXT:    %idx4 = index.constant 4
// CHECK-NEXT:    %idx-29 = index.constant -29
// CHECK-NEXT:    return %idx-25, %idx-33, %idx-116, %idx0, %idx-25, %idx-25, %idx4, %idx-29, %idx-29, %idx4 : index, index, index, index, index, index, index, index, index, index
func.func @constants() -> (index, index, index, index, index, index, index, index, index, index) {
  %0 = index.constant -29
  %1 = index.constant 4
  %2 = index.add %0, %1
  %3 = index.constant -29
  %4 = index.constant 4
  %5 = index.sub %3, %4
  %6 = index.constant -29
  %7 = index.constant 4
  %8 = index.mul %6, %7
  %9 = index.constant -29
  %10 = index.constant 4
  %11 = index.and %9, %10
  %12 = index.constant -29
  %13 = index.constant 4
  %14 = index.or %12, %13
  %15 = index.constant -29
  %16 = index.constant 4
  %17 = index.xor %15, %16
  %18 = index.constant -29
  %19 = index.constant 4
  %20 = index.maxs %18, %19
  %21 = index.constant -29
  %22 = index.constant 4
  %23 = index.mins %21, %22
  %24 = index.constant -29
  %25 = index.constant 4
  %26 = index.maxu %24, %25
  %27 = index.constant -29
  %28 = index.constant 4
  %29 = index.minu %27, %28
  return %2, %5, %8, %11, %14, %17, %20, %23, %26, %29 : index, index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @divisions(
// CHECK-NEXT:    %idx-7 = index.constant -7
// CHECK-NEXT:    %idx-8 = index.constant -8
// CHECK-NEXT:    %idx-1 = index.constant -1
// CHECK-NEXT:    %idx10 = index.constant 10
// CHECK-NEXT:    %idx11 = index.constant 11
// CHECK-NEXT:    %idx1 = index.constant 1
// CHECK-NEXT:    return %idx-7, %idx-7, %idx-8, %idx-1, %idx10, %idx11, %idx1 : index, index, index, index, index, index, index
func.func @divisions() -> (index, index, index, index, index, index, index) {
  %0 = index.constant -29
  %1 = index.constant 4
  %2 = index.divs %0, %1
  %3 = index.constant -29
  %4 = index.constant 4
  %5 = index.ceildivs %3, %4
  %6 = index.constant -29
  %7 = index.constant 4
  %8 = index.floordivs %6, %7
  %9 = index.constant -29
  %10 = index.constant 4
  %11 = index.rems %9, %10
  %12 = index.constant 41
  %13 = index.constant 4
  %14 = index.divu %12, %13
  %15 = index.constant 41
  %16 = index.constant 4
  %17 = index.ceildivu %15, %16
  %18 = index.constant 41
  %19 = index.constant 4
  %20 = index.remu %18, %19
  return %2, %5, %8, %11, %14, %17, %20 : index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @shifts(
// CHECK-NEXT:    %idx48 = index.constant 48
// CHECK-NEXT:    %idx-16 = index.constant -16
// CHECK-NEXT:    %idx16 = index.constant 16
// CHECK-NEXT:    return %idx48, %idx-16, %idx16 : index, index, index
func.func @shifts() -> (index, index, index) {
  %0 = index.constant 3
  %1 = index.constant 4
  %2 = index.shl %0, %1
  %3 = index.constant -64
  %4 = index.constant 2
  %5 = index.shrs %3, %4
  %6 = index.constant 64
  %7 = index.constant 2
  %8 = index.shru %6, %7
  return %2, %5, %8 : index, index, index
}

// CHECK-LABEL: func.func @widths_disagree(
// CHECK-NEXT:    %idx0 = index.constant 0
// CHECK-NEXT:    %idx32 = index.constant 32
// CHECK-NEXT:    %idx4294967296 = index.constant 4294967296
// CHECK-NEXT:    %idx-8 = index.constant -8
// CHECK-NEXT:    %idx4 = index.constant 4
// CHECK-NEXT:    %0 = index.divu %idx-8, %idx4
// CHECK-NEXT:    %1 = index.maxs %idx4294967296, %idx4
// CHECK-NEXT:    %2 = index.shl %idx4, %idx32
// CHECK-NEXT:    %3 = index.cmp eq(%idx4294967296, %idx0)
// CHECK-NEXT:    return %0, %1, %2, %3 : index, index, index, i1
func.func @widths_disagree() -> (index, index, index, i1) {
  %0 = index.constant -8
  %1 = index.constant 4
  %2 = index.divu %0, %1
  %3 = index.constant 4294967296
  %4 = index.constant 4
  %5 = index.maxs %3, %4
  %6 = index.constant 4
  %7 = index.constant 32
  %8 = index.shl %6, %7
  %9 = index.constant 4294967296
  %10 = index.constant 0
  %11 = index.cmp eq(%9, %10)
  return %2, %5, %8, %11 : index, index, index, i1
}

// LLVM 22: gives a positive number.
// CHECK-LABEL: func.func @ceiling_of_the_least(
// CHECK-NEXT:    %idx-4611686018427387904 = index.constant -4611686018427387904
// CHECK-NEXT:    return %idx-4611686018427387904 : index
func.func @ceiling_of_the_least() -> index {
  %0 = index.constant -9223372036854775808
  %1 = index.constant 2
  %2 = index.ceildivs %0, %1
  return %2 : index
}

// CHECK-LABEL: func.func @identities(
// CHECK-NEXT:    %idx0 = index.constant 0
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %idx0 : index, index, index, index
func.func @identities(%x: index) -> (index, index, index, index) {
  %0 = index.constant 0
  %1 = index.add %x, %0
  %2 = index.constant 0
  %3 = index.sub %x, %2
  %4 = index.constant 1
  %5 = index.mul %x, %4
  %6 = index.constant 0
  %7 = index.mul %x, %6
  return %1, %3, %5, %7 : index, index, index, index
}

// CHECK-LABEL: func.func @chains(
// CHECK-NEXT:    %idx6 = index.constant 6
// CHECK-NEXT:    %idx14 = index.constant 14
// CHECK-NEXT:    %idx8 = index.constant 8
// CHECK-NEXT:    %idx120 = index.constant 120
// CHECK-NEXT:    %idx22 = index.constant 22
// CHECK-NEXT:    %0 = index.add %arg0, %idx22
// CHECK-NEXT:    %1 = index.mul %arg0, %idx120
// CHECK-NEXT:    %2 = index.and %arg0, %idx8
// CHECK-NEXT:    %3 = index.or %arg0, %idx14
// CHECK-NEXT:    %4 = index.xor %arg0, %idx6
// CHECK-NEXT:    return %0, %1, %2, %3, %4 : index, index, index, index, index
func.func @chains(%x: index) -> (index, index, index, index, index) {
  %0 = index.constant 12
  %1 = index.add %x, %0
  %2 = index.constant 10
  %3 = index.add %1, %2
  %4 = index.constant 12
  %5 = index.mul %x, %4
  %6 = index.constant 10
  %7 = index.mul %5, %6
  %8 = index.constant 12
  %9 = index.and %x, %8
  %10 = index.constant 10
  %11 = index.and %9, %10
  %12 = index.constant 12
  %13 = index.or %x, %12
  %14 = index.constant 10
  %15 = index.or %13, %14
  %16 = index.constant 12
  %17 = index.xor %x, %16
  %18 = index.constant 10
  %19 = index.xor %17, %18
  return %3, %7, %11, %15, %19 : index, index, index, index, index
}

// CHECK-LABEL: func.func @chains_of_extremes(
// CHECK-NEXT:    %idx10 = index.constant 10
// CHECK-NEXT:    %idx12 = index.constant 12
// CHECK-NEXT:    %0 = index.maxs %arg0, %idx12
// CHECK-NEXT:    %1 = index.mins %arg0, %idx10
// CHECK-NEXT:    %2 = index.maxu %arg0, %idx12
// CHECK-NEXT:    %3 = index.minu %arg0, %idx10
// CHECK-NEXT:    return %0, %1, %2, %3 : index, index, index, index
func.func @chains_of_extremes(%x: index) -> (index, index, index, index) {
  %0 = index.constant 12
  %1 = index.maxs %x, %0
  %2 = index.constant 10
  %3 = index.maxs %1, %2
  %4 = index.constant 12
  %5 = index.mins %x, %4
  %6 = index.constant 10
  %7 = index.mins %5, %6
  %8 = index.constant 12
  %9 = index.maxu %x, %8
  %10 = index.constant 10
  %11 = index.maxu %9, %10
  %12 = index.constant 12
  %13 = index.minu %x, %12
  %14 = index.constant 10
  %15 = index.minu %13, %14
  return %3, %7, %11, %15 : index, index, index, index
}

// CHECK-LABEL: func.func @casts(
// CHECK-NEXT:    %idx3 = index.constant 3
// CHECK-NEXT:    %idx-1 = index.constant -1
// CHECK-NEXT:    %idx255 = index.constant 255
// CHECK-NEXT:    %0 = index.casts %idx3 : index to i8
// CHECK-NEXT:    return %idx-1, %idx255, %0 : index, index, i8
func.func @casts() -> (index, index, i8) {
  %0 = arith.constant -1 : i8
  %1 = index.casts %0 : i8 to index
  %2 = arith.constant -1 : i8
  %3 = index.castu %2 : i8 to index
  %4 = index.constant 3
  %5 = index.casts %4 : index to i8
  return %1, %3, %5 : index, index, i8
}

// CHECK-LABEL: func.func @comparisons(
// CHECK-NEXT:    %true = index.bool.constant true
// CHECK-NEXT:    %false = index.bool.constant false
// CHECK-NEXT:    return %true, %false : i1, i1
func.func @comparisons(%x: index) -> (i1, i1) {
  %0 = index.constant -1
  %1 = index.constant 2
  %2 = index.cmp slt(%0, %1)
  %3 = index.cmp ult(%x, %x)
  return %2, %3 : i1, i1
}

// CHECK-LABEL: func.func @comparisons_of_extremes(
// CHECK-NEXT:    %idx3 = index.constant 3
// CHECK-NEXT:    %true = index.bool.constant true
// CHECK-NEXT:    %false = index.bool.constant false
// CHECK-NEXT:    %0 = index.maxs %arg0, %idx3
// CHECK-NEXT:    %1 = index.cmp eq(%0, %idx3)
// CHECK-NEXT:    return %true, %false, %false, %true, %1 : i1, i1, i1, i1, i1
func.func @comparisons_of_extremes(%x: index) -> (i1, i1, i1, i1, i1) {
  %0 = index.constant 3
  %1 = index.maxs %x, %0
  %2 = index.constant 1
  %3 = index.cmp sgt(%1, %2)
  %4 = index.constant 3
  %5 = index.mins %x, %4
  %6 = index.constant 7
  %7 = index.cmp sge(%5, %6)
  %8 = index.constant 3
  %9 = index.maxu %x, %8
  %10 = index.constant 2
  %11 = index.cmp ult(%9, %10)
  %12 = index.constant 3
  %13 = index.minu %x, %12
  %14 = index.constant 7
  %15 = index.cmp ne(%13, %14)
  %16 = index.constant 3
  %17 = index.maxs %x, %16
  %18 = index.constant 3
  %19 = index.cmp eq(%17, %18)
  return %3, %7, %11, %15, %19 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: func.func @difference_is_zero(
// CHECK-NEXT:    %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT:    %1 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT:    return %0, %1 : i1, i1
func.func @difference_is_zero(%x: index, %y: index) -> (i1, i1) {
  %0 = index.sub %x, %y
  %1 = index.constant 0
  %2 = index.cmp eq(%0, %1)
  %3 = index.sub %x, %y
  %4 = index.constant 0
  %5 = index.cmp ne(%4, %3)
  return %2, %5 : i1, i1
}

// LLVM 22: compares the two operands.
// CHECK-LABEL: func.func @difference_may_wrap(
// CHECK-NEXT:    %idx0 = index.constant 0
// CHECK-NEXT:    %0 = index.sub %arg0, %arg1
// CHECK-NEXT:    %1 = index.cmp slt(%0, %idx0)
// CHECK-NEXT:    %2 = index.sub %arg0, %arg1
// CHECK-NEXT:    %3 = index.cmp ult(%2, %idx0)
// CHECK-NEXT:    return %1, %3 : i1, i1
func.func @difference_may_wrap(%x: index, %y: index) -> (i1, i1) {
  %0 = index.sub %x, %y
  %1 = index.constant 0
  %2 = index.cmp slt(%0, %1)
  %3 = index.sub %x, %y
  %4 = index.constant 0
  %5 = index.cmp ult(%3, %4)
  return %2, %5 : i1, i1
}

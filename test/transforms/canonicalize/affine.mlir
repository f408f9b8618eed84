// RUN: opt %s --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @ones : memref<9xi32> = dense<1>
memref.global "private" @variable : memref<9xi32> = dense<1>

// CHECK-LABEL: func.func @apply_folds(
// CHECK-NEXT:  %c-194 = arith.constant -194 : index
// CHECK-NEXT:  %0 = ub.poison : index
// CHECK-NEXT:  return %arg0, %c-194, %0 : index, index, index
func.func @apply_folds(%n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c-7 = arith.constant -7 : index
  %a = affine.apply affine_map<(i)[s] -> (s)>(%c0)[%n]
  %b = affine.apply affine_map<(i) -> (i floordiv 2 + (i mod 4) * 10 + (i ceildiv 3) * 100)>(%c-7)
  %c = affine.apply affine_map<(i)[s] -> (i floordiv s)>(%c-7)[%c0]
  return %a, %b, %c : index, index, index
}

// Operands that do not vary become symbols, and repeated, constant and unused ones go.
// CHECK-LABEL: func.func @compose(
// CHECK-NEXT:  affine.for %arg2 = 0 to %arg0 {
// CHECK-NEXT:    %0 = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%arg2)
// CHECK-NEXT:    %1 = affine.apply affine_map<(d0)[s0, s1] -> (d0 * 2 + ((d0 * 2 + s1 + 3) floordiv 4) * -4 + s1 + (d0 * 2 + s1 + 3) floordiv s0 + 3)>(%arg2)[%arg1, %arg0]
// CHECK-NEXT:    "use"(%0, %1) : (index, index) -> ()
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @compose(%n: index, %k: index) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to %n {
    %a = affine.apply affine_map<(i, n, c) -> (i * 2 + n + c)>(%i, %n, %c3)
    %b = affine.apply affine_map<(a, i, k, n) -> ((a - n + i * 4) floordiv 3)>(%a, %i, %k, %n)
    %c = affine.apply affine_map<(a)[k] -> (a mod 4 + a floordiv k)>(%a)[%k]
    "use"(%b, %c) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @divide_by_symbol(
// CHECK-NEXT:  %c4 = arith.constant 4 : index
// CHECK-NEXT:  %c0 = arith.constant 0 : index
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT:  return %0, %c0, %c0, %c4 : index, index, index, index
func.func @divide_by_symbol(%n: index, %k: index) -> (index, index, index, index) {
  %a = affine.apply affine_map<()[n, k] -> ((n * k + k) floordiv k)>()[%n, %k]
  %b = affine.apply affine_map<()[n, k] -> ((n * k) mod k)>()[%n, %k]
  %c = affine.apply affine_map<()[n, k] -> ((n - n mod k) mod k)>()[%n, %k]
  %d = affine.apply affine_map<()[k] -> ((k * 3 + k ceildiv 2) ceildiv k)>()[%k]
  return %a, %b, %c, %d : index, index, index, index
}

// CHECK-LABEL: func.func @loop_facts(
// CHECK-NEXT:  affine.for %arg3 = 0 to %arg1 step 8 {
// CHECK-NEXT:    affine.for %arg4 = 0 to 8 {
// CHECK-NEXT:      affine.store %arg2, %arg0[%arg3 floordiv 8, %arg4 mod 4] : memref<?x?xf32>
// CHECK-NEXT:      affine.store %arg2, %arg0[2, %arg4] : memref<?x?xf32>
// CHECK-NEXT:      affine.store %arg2, %arg0[(%arg4 + 1) floordiv 8, %arg4 - ((%arg4 - 1) floordiv 8) * 8 - 1] : memref<?x?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @loop_facts(%m: memref<?x?xf32>, %n: index, %x: f32) {
  affine.for %tile = 0 to %n step 8 {
    affine.for %i = 0 to 8 {
      affine.store %x, %m[(%tile + %i) floordiv 8, (%tile + %i) mod 4] : memref<?x?xf32>
      affine.store %x, %m[(%i + 9) ceildiv 8, %i mod 8 + %tile mod 2] : memref<?x?xf32>
      affine.store %x, %m[(%i + 1) floordiv 8, (%i - 1) mod 8] : memref<?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @min_and_max(
// CHECK-NEXT:  %c8 = arith.constant 8 : index
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT:  %1 = affine.min affine_map<()[s0, s1] -> (4, s1 + 1, s0)>()[%arg0, %arg1]
// CHECK-NEXT:  %2 = affine.min affine_map<()[s0, s1] -> (4, s1 + 1, s1 * 2, s0)>()[%arg0, %arg1]
// CHECK-NEXT:  %3 = affine.max affine_map<()[s0, s1] -> (s1 * 2, s0)>()[%1, %arg1]
// CHECK-NEXT:  return %c8, %0, %1, %2, %3 : index, index, index, index, index
func.func @min_and_max(%n: index, %k: index) -> (index, index, index, index, index) {
  %c4 = arith.constant 4 : index
  %constant = affine.max affine_map<(c) -> (c * 2, 5)>(%c4)
  %single = affine.min affine_map<(n) -> (n + 1, n + 1)>(%n)
  %sorted = affine.min affine_map<(n, k, c) -> (n, k + 1, c)>(%n, %k, %c4)
  %merged = affine.min affine_map<(m, k) -> (m, k * 2)>(%sorted, %k)
  %mixed = affine.max affine_map<(m, k) -> (m, k * 2)>(%sorted, %k)
  return %constant, %single, %sorted, %merged, %mixed : index, index, index, index, index
}

// CHECK-LABEL: func.func @accesses(
// CHECK-NEXT:  affine.for %arg1 = 0 to 4 {
// CHECK-NEXT:    %0 = affine.load %arg0[%arg1 * 8 + 1] : memref<64xf32>
// CHECK-NEXT:    affine.store %0, %arg0[%arg1 * 8] : memref<64xf32>
// CHECK-NEXT:    affine.prefetch %arg0[%arg1 * 8 + 8], read, locality<1>, data : memref<64xf32>
// CHECK-NEXT:    %1 = affine.vector_load %arg0[%arg1 * 8] : memref<64xf32>, vector<4xf32>
// CHECK-NEXT:    affine.vector_store %1, %arg0[%arg1 * 8 + 4] : memref<64xf32>, vector<4xf32>
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @accesses(%m: memref<64xf32>) {
  %c = memref.cast %m : memref<64xf32> to memref<?xf32>
  affine.for %i = 0 to 4 {
    %j = affine.apply affine_map<(i) -> (i * 8)>(%i)
    %x = affine.load %c[%j + 1] : memref<?xf32>
    affine.store %x, %c[%j] : memref<?xf32>
    affine.prefetch %c[%j + 8], read, locality<1>, data : memref<?xf32>
    %v = affine.vector_load %m[%j] : memref<64xf32>, vector<4xf32>
    affine.vector_store %v, %m[%j + 4] : memref<64xf32>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: func.func @constant_globals(
// CHECK-NEXT:  %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:  %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT:  %0 = memref.get_global @table : memref<2x2xi32>
// CHECK-NEXT:  %1 = memref.get_global @variable : memref<9xi32>
// CHECK-NEXT:  %2 = affine.load %0[symbol(%arg0), 0] : memref<2x2xi32>
// CHECK-NEXT:  %3 = affine.load %1[0] : memref<9xi32>
// CHECK-NEXT:  return %c3_i32, %c1_i32, %2, %3 : i32, i32, i32, i32
func.func @constant_globals(%i: index) -> (i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %ones = memref.get_global @ones : memref<9xi32>
  %variable = memref.get_global @variable : memref<9xi32>
  %a = affine.load %table[1, 0] : memref<2x2xi32>
  %b = affine.load %ones[%i] : memref<9xi32>
  %c = affine.load %table[%i, 0] : memref<2x2xi32>
  %d = affine.load %variable[0] : memref<9xi32>
  return %a, %b, %c, %d : i32, i32, i32, i32
}

// CHECK-LABEL: func.func @bounds(
// CHECK-NEXT:  affine.for %arg1 = 6 to affine_map<()[s0] -> (s0 - 1)>()[%arg0] {
// CHECK-NEXT:    "use"(%arg1) : (index) -> ()
// CHECK-NEXT:  }
// CHECK-NEXT:  affine.for %arg1 = 0 to 4 {
// CHECK-NEXT:    affine.for %arg2 = 0 to min affine_map<(d0) -> (8, d0 * 4)>(%arg1) {
// CHECK-NEXT:      "use"(%arg2) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// CHECK-NEXT:  affine.parallel (%arg1) = (6) to (symbol(%arg0) - 1) {
// CHECK-NEXT:    "use"(%arg1) : (index) -> ()
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @bounds(%n: index) {
  %c6 = arith.constant 6 : index
  %last = affine.apply affine_map<(n) -> (n - 1)>(%n)
  affine.for %i = max affine_map<(c) -> (c, 2)>(%c6) to min affine_map<(c, n) -> (n, n)>(%c6, %last) {
    "use"(%i) : (index) -> ()
  }
  affine.for %i = 0 to 4 {
    affine.for %j = max affine_map<(i) -> (i - 3, 0)>(%i) to min affine_map<(i) -> (i + 8, 8, i * 4)>(%i) {
      "use"(%j) : (index) -> ()
    }
  }
  affine.parallel (%i) = (%c6) to (%last) {
    "use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @known_results(
// CHECK-NEXT:  %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (f32) {
// CHECK-NEXT:    affine.yield %arg1 : f32
// CHECK-NEXT:  }
// CHECK-NEXT:  return %arg0, %arg1, %arg0, %arg0, %0 : f32, f32, f32, f32, f32
func.func @known_results(%a: f32, %b: f32, %n: index) -> (f32, f32, f32, f32, f32) {
  %never = affine.for %i = 5 to 5 iter_args(%x = %a) -> f32 {
    %y = arith.addf %x, %b : f32
    affine.yield %y : f32
  }
  %once:2 = affine.for %i = 0 to 3 step 4 iter_args(%x = %a, %y = %b) -> (f32, f32) {
    affine.yield %y, %x : f32, f32
  }
  %same = affine.for %i = 0 to %n iter_args(%x = %a) -> f32 {
    affine.yield %x : f32
  }
  %unknown = affine.for %i = 0 to %n iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  return %never, %once#0, %once#1, %same, %unknown : f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @conditions(
// CHECK-NEXT:  affine.if affine_set<()[s0] : (s0 - 1 >= 0)>()[%arg0] {
// CHECK-NEXT:    "sometimes"() : () -> ()
// CHECK-NEXT:  }
// CHECK-NEXT:  "always"() : () -> ()
// CHECK-NEXT:  return %arg2 : f32
func.func @conditions(%n: index, %a: f32, %b: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %next = affine.apply affine_map<(n) -> (n + 1)>(%n)
  affine.if affine_set<(n, c) : (n - c >= 0)>(%next, %c2) {
    "sometimes"() : () -> ()
  } else {
  }
  affine.if affine_set<(c) : (c - 2 == 0)>(%c2) {
    "always"() : () -> ()
  }
  affine.if affine_set<() : (1 == 0)>() {
    "never"() : () -> ()
  }
  %r = affine.if affine_set<() : (1 == 0)>() -> f32 {
    affine.yield %a : f32
  } else {
    affine.yield %b : f32
  }
  return %r : f32
}

// CHECK-LABEL: func.func @delinearize(
// CHECK-NEXT:  %c-2 = arith.constant -2 : index
// CHECK-NEXT:  %c1 = arith.constant 1 : index
// CHECK-NEXT:  %c3 = arith.constant 3 : index
// CHECK-NEXT:  %c0 = arith.constant 0 : index
// CHECK-NEXT:  %0:2 = affine.delinearize_index %arg0 into (%arg1, 7) : index, index
// CHECK-NEXT:  "use"(%c-2, %c1, %c3, %0#0, %c0, %0#1, %arg0) : (index, index, index, index, index, index, index) -> ()
// CHECK-NEXT:  return
func.func @delinearize(%x: index, %n: index) {
  %c4 = arith.constant 4 : index
  %c-9 = arith.constant -9 : index
  %constant:3 = affine.delinearize_index %c-9 into (2, %c4) : index, index, index
  %unit:3 = affine.delinearize_index %x into (%n, 1, 7) : index, index, index
  %one = affine.delinearize_index %x into (%n) : index
  "use"(%constant#0, %constant#1, %constant#2, %unit#0, %unit#1, %unit#2, %one) : (index, index, index, index, index, index, index) -> ()
  return
}

// CHECK-LABEL: func.func @delinearize_of_linearize(
// CHECK-NEXT:  %0 = affine.linearize_index disjoint [%arg0, %arg1] by (5, 6) : index
// CHECK-NEXT:  %1:2 = affine.delinearize_index %0 into (3, 10) : index, index
// CHECK-NEXT:  %2 = affine.linearize_index disjoint [%arg0, %arg1] by (5, 6) : index
// CHECK-NEXT:  %3:2 = affine.delinearize_index %arg2 into (3, 4) : index, index
// CHECK-NEXT:  "use"(%1#0, %1#1, %arg2, %2, %3#0, %3#1) : (index, index, index, index, index, index) -> ()
// CHECK-NEXT:  return
func.func @delinearize_of_linearize(%i: index, %j: index, %k: index, %n: index) {
  %x = affine.linearize_index disjoint [%i, %j, %k] by (5, 6, 12) : index
  %tail:3 = affine.delinearize_index %x into (3, 10, 12) : index, index, index
  %split:3 = affine.delinearize_index %x into (%n, 3, 4) : index, index, index
  "use"(%tail#0, %tail#1, %tail#2, %split#0, %split#1, %split#2) : (index, index, index, index, index, index) -> ()
  return
}

// CHECK-LABEL: func.func @linearize(
// CHECK-NEXT:  %c33 = arith.constant 33 : index
// CHECK-NEXT:  %0 = affine.linearize_index [%arg0, %arg1] by (%arg2, 4) : index
// CHECK-NEXT:  %1 = affine.linearize_index disjoint [%arg0, %arg1] by (4) : index
// CHECK-NEXT:  %2 = affine.linearize_index [%arg0, %arg2, %arg1] by (1, 4) : index
// CHECK-NEXT:  return %c33, %0, %1, %2 : index, index, index, index
func.func @linearize(%i: index, %j: index, %n: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %constant = affine.linearize_index [%c3, %c3] by (%c3, 10) : index
  %leading = affine.linearize_index [%c0, %i, %j] by (%n, 4) : index
  %unit = affine.linearize_index disjoint [%i, %n, %j] by (1, 4) : index
  %kept = affine.linearize_index [%i, %n, %j] by (1, 4) : index
  return %constant, %leading, %unit, %kept : index, index, index, index
}

// CHECK-LABEL: func.func @linearize_of_delinearize(
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  %1:2 = affine.delinearize_index %arg0 into (7, %0) : index, index
// CHECK-NEXT:  %2:2 = affine.delinearize_index %1#1 into (%arg2, 2) : index, index
// CHECK-NEXT:  %3 = affine.linearize_index [%arg1, %1#1] by (%0) : index
// CHECK-NEXT:  %4 = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%arg2, %arg1]
// CHECK-NEXT:  return %3, %2#0, %arg1, %4 : index, index, index, index
func.func @linearize_of_delinearize(%x: index, %y: index, %n: index) -> (index, index, index, index) {
  %a:3 = affine.delinearize_index %x into (7, %n, 2) : index, index, index
  %part = affine.linearize_index [%y, %a#1, %a#2] by (%n, 2) : index
  %b:2 = affine.delinearize_index %y into (7, 3) : index, index
  %whole = affine.linearize_index [%b#0, %b#1] by (3) : index
  %sum = affine.apply affine_map<(i, j, n) -> (j + n + i * 3)>(%b#0, %b#1, %n)
  return %part, %a#1, %whole, %sum : index, index, index, index
}

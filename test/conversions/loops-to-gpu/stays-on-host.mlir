// A loop that cannot be launched says why. LLVM 22 is silent, or launches one that computes something else.
// RUN: opt %s --gpu-map-parallel-loops --convert-parallel-loops-to-gpu --verify-diagnostics | FileCheck %s

// A test that expects none of these warnings passes too.
// RUN: grep -v expected %s | opt --gpu-map-parallel-loops --convert-parallel-loops-to-gpu --verify-diagnostics

// CHECK-NOT: gpu.launch
func.func private @call()

func.func @bounds(%n: index) {
  // expected-warning @below {{stays on the host: the upper bound of an inner loop is computed inside the nest}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // expected-note @below {{see this 'scf.parallel'}}
    scf.parallel (%j) = (%n) to (%i) step (%n) {
    }
  }
  // expected-warning @below {{the lower bound or the step of an inner loop is computed inside the nest}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.parallel (%j) = (%i) to (%n) step (%n) {
    }
  }
  return
}

func.func @mappings(%n: index) {
  // expected-warning @below {{two dimensions are mapped to the same processor}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.parallel (%j) = (%n) to (%n) step (%n) {
    }
    scf.parallel (%j) = (%n) to (%n) step (%n) {
    }
  }
  // expected-warning @below {{an entry of a 'mapping' is no #gpu.loop_dim_map}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
  } {mapping = [#gpu.block<x>]}
  // expected-warning @below {{a 'mapping' lacks an entry for some dimension}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
  } {mapping = []}
  // expected-warning @below {{another op stands between two loops with a 'mapping'}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.for %k = %n to %n step %n {
      scf.parallel (%j) = (%n) to (%n) step (%n) {
      } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    }
  }
  return
}

func.func @memory(%n: index, %a: memref<?xindex>, %b: memref<?xindex>) {
  // expected-warning @below {{an inner loop may use a buffer that is written before it}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    memref.store %i, %a[%i] : memref<?xindex>
    scf.parallel (%j) = (%n) to (%n) step (%n) {
      %x = memref.load %b[%j] : memref<?xindex>
    }
  }
  // expected-warning @below {{a buffer that is written is used both inside and outside an inner loop}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %view = memref.cast %a : memref<?xindex> to memref<8xindex>
    scf.parallel (%j) = (%n) to (%n) step (%n) {
      memref.store %j, %view[%j] : memref<8xindex>
    }
    // expected-note @below {{see this 'memref.load'}}
    %x = memref.load %a[%i] : memref<?xindex>
  }
  // expected-warning @below {{each thread of an inner loop would repeat the update of a buffer}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.parallel (%j) = (%n) to (%n) step (%n) {
    }
    %old = memref.load %a[%i] : memref<?xindex>
    %new = arith.addi %old, %n : index
    memref.store %new, %a[%i] : memref<?xindex>
  }
  // expected-warning @below {{each thread of an inner loop would repeat an op with effects}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    func.call @call() : () -> ()
    scf.parallel (%j) = (%n) to (%n) step (%n) {
    }
  }
  return
}

func.func @reductions(%n: index, %zero: i32, %out: memref<i32>) -> i32 {
  // expected-warning @below {{a reduction has a sequential dimension, or a bound that only the kernel knows}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %rest = affine.min affine_map<(i) -> (i, 32)>(%i)
    %last = scf.parallel (%j) = (%n) to (%rest) step (%n) init (%zero) -> i32 {
      %x = arith.index_cast %j : index to i32
      scf.reduce(%x : i32) {
      ^bb0(%p: i32, %q: i32):
        scf.reduce.return %q : i32
      }
    }
    memref.store %last, %out[] : memref<i32>
  }
  // expected-warning @below {{a kernel cannot hand the result of a reduction to the host}}
  %last = scf.parallel (%i) = (%n) to (%n) step (%n) init (%zero) -> i32 {
    %x = arith.index_cast %i : index to i32
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      scf.reduce.return %q : i32
    }
  }
  return %last : i32
}

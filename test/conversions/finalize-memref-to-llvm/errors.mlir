// RUN: opt %s --finalize-memref-to-llvm --split-input-file --verify-diagnostics

// LLVM 22: builds an invalid scf.if.
func.func @scope_in_one_block(%condition: i1) {
  scf.if %condition {
    // expected-error @+1 {{it needs branches, but the op round it allows one block; run convert-scf-to-cf first}}
    memref.alloca_scope {
    }
  }
  return
}

// -----

// expected-error @+1 {{memory space cannot be converted to an integer address space}}
memref.global @far : memref<f32, "far">

// -----

// expected-error @+1 {{redefinition of reserved function 'free' of different type}}
llvm.func @free(i32)
func.func @other_free(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

// -----

// LLVM 22: builds an invalid llvm.atomicrmw.
func.func @one_bit(%m: memref<i1>, %bit: i1) {
  // expected-error @+1 {{LLVM cannot update a number of type 'i1' atomically}}
  %0 = memref.atomic_rmw ori %bit, %m[] : (i1, memref<i1>) -> i1
  return
}

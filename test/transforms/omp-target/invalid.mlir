// RUN: opt %s --split-input-file --verify-diagnostics --omp-target-outline

llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{with the clause 'allocate'}}
  omp.target allocate(%x : !llvm.ptr -> %x : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{with the clause 'in_reduction'}}
  omp.target in_reduction(@sum %x -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{with the clause 'ompx_bare'}}
  omp.target ompx_bare {
    omp.teams { omp.terminator }
    omp.terminator
  }
  llvm.return
}

// -----

llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-note @+1 {{the map is here}}
  %map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(VLAType) -> !llvm.ptr
  // expected-error @+1 {{with 'capture(VLAType)'}}
  omp.target map_entries(%map -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

// expected-note @+1 {{its recipe is here}}
omp.private {type = firstprivate} @recipe : i32 copy {
^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
  omp.yield(%original : !llvm.ptr)
}
llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{with a 'firstprivate' variable whose original is needed, but not mapped}}
  omp.target private(@recipe %x -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  omp.private {type = firstprivate} @recipe : i32 copy {
  ^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
    omp.yield(%original : !llvm.ptr)
  }
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    %member = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) var_ptr_ptr(%x : !llvm.ptr) -> !llvm.ptr
    // expected-note @+1 {{the map is here}}
    %map = omp.map.info var_ptr(%x : !llvm.ptr, !llvm.struct<(ptr)>) map_clauses(to) capture(ByRef) members(%member : [0] : !llvm.ptr) -> !llvm.ptr
    // expected-error @+1 {{with 'nowait' and 'firstprivate', unless it is one plain value or a copy on the heap}}
    omp.target nowait map_entries(%map -> %a, %member -> %b : !llvm.ptr, !llvm.ptr) private(@recipe %x -> %c [map_idx=0] : !llvm.ptr) {
      omp.terminator
    }
    llvm.return
  }
}

// -----

llvm.func @f(%x: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{uses a block argument that no clause gives a value}}
  omp.target {
  ^bb0(%spare: !llvm.ptr):
    %value = llvm.load %spare : !llvm.ptr -> i32
    omp.terminator
  }
  llvm.return
}

// -----

// expected-error @+1 {{must be in a function}}
omp.target { omp.terminator }

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  func.func @f() {
    // expected-error @+1 {{must be lowered to the LLVM dialect before it is outlined in a module with 'omp.target_triples'}}
    omp.target { omp.terminator }
    return
  }
}

// -----

module attributes {omp.is_target_device = true} {
  func.func @f() {
    // expected-error @+1 {{must be lowered to the LLVM dialect before it is outlined in a module with 'omp.is_target_device'}}
    omp.target { omp.terminator }
    return
  }
}

// -----

module attributes {llvm.target_triple = "spirv64", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-error @+1 {{'omp.is_gpu' needs an AMDGPU or NVPTX 'llvm.target_triple', not 'spirv64'}}
    omp.target { omp.terminator }
    llvm.return
  }
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    omp.target {
      // expected-error @+1 {{cannot be offloaded from inside another 'omp.target'}}
      omp.target { omp.terminator }
      omp.terminator
    }
    llvm.return
  }
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-note @+1 {{the map is here}}
    %map = omp.map.info var_ptr(%x : !llvm.ptr, !llvm.struct<(i8, i64)>) map_clauses(to) capture(ByCopy) -> !llvm.ptr
    // expected-error @+1 {{'capture(ByCopy)' whose value may not fit in a pointer}}
    omp.target has_device_addr(%map -> %a : !llvm.ptr) { omp.terminator }
    llvm.return
  }
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-note @+1 {{the map is here}}
    %map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to, ref_ptee) capture(ByRef) -> !llvm.ptr
    // expected-error @+1 {{cannot offload a map with the modifier 'ref_ptee'}}
    omp.target map_entries(%map -> %a : !llvm.ptr) { omp.terminator }
    llvm.return
  }
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  // expected-note @+1 {{see existing symbol definition here}}
  llvm.func @__tgt_target_kernel(i8)
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-error @+1 {{outlining needs the name '__tgt_target_kernel', which is taken}}
    omp.target { omp.terminator }
    llvm.return
  }
}

// -----

module attributes {omp.is_target_device = true} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-error @+1 {{'host_eval' value that is not constant}}
    omp.target host_eval(%n -> %teams : i32) { omp.terminator }
    llvm.return
  }
}

// -----

module attributes {omp.is_target_device = true} {
  llvm.func @f(%x: !llvm.ptr, %n: i32) {
    // expected-note @+1 {{the map is here}}
    %member = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) var_ptr_ptr(%x : !llvm.ptr) -> !llvm.ptr
    %map = omp.map.info var_ptr(%x : !llvm.ptr, !llvm.struct<(ptr)>) map_clauses(to) capture(ByRef) members(%member : [0] : !llvm.ptr) -> !llvm.ptr
    // expected-error @+1 {{uses the block argument of one of a map's 'members'}}
    omp.target map_entries(%map -> %a, %member -> %b : !llvm.ptr, !llvm.ptr) {
      llvm.store %a, %b : !llvm.ptr, !llvm.ptr
      omp.terminator
    }
    llvm.return
  }
}

// -----

module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @f(%x: !llvm.ptr) {
    %inner = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
    %middle = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) members(%inner : [0] : !llvm.ptr) -> !llvm.ptr
    // expected-note @+1 {{the map is here}}
    %outer = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) members(%middle : [0] : !llvm.ptr) -> !llvm.ptr
    // expected-error @+1 {{cannot offload a map with a member whose own 'members' it does not list}}
    omp.target map_entries(%outer -> %a : !llvm.ptr) { omp.terminator }
    llvm.return
  }
}

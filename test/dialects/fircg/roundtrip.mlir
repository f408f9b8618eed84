// The four ops print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: !fir.ref<!fir.array<?xf32>>, %arg1: index) {
    %0 = fircg.ext_embox %arg0(%arg1) origin %arg1[%arg1, %arg1, %arg1] : (!fir.ref<!fir.array<?xf32>>, index, index, index, index, index) -> !fir.box<!fir.array<?xf32>>
    %1 = fircg.ext_rebox %0 origin %arg1 : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
    %2 = fircg.ext_array_coor %arg0(%arg1)<%arg1> : (!fir.ref<!fir.array<?xf32>>, index, index) -> !fir.ref<f32>
    %3 = fircg.ext_declare %arg0(%arg1) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, index) -> !fir.ref<!fir.array<?xf32>>
    return
  }
}


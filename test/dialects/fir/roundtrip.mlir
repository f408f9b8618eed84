// FIR's types, and its ops whose syntax needs a hook, print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: !fir.ref<i32>, %arg1: index, %arg2: complex<f32>, %arg3: i1, %arg4: !fir.ref<!fir.type<t{a:i32,b:!fir.array<3xf32>}>>, %arg5: i32, %arg6: !fir.box<!fir.array<?x?xf32>>, %arg7: !fir.class<none>, %arg8: !fir.ref<!fir.array<8xi8>>) {
    %0 = fir.alloca !fir.array<?x!fir.char<1,?>>(%arg5 : i32), %arg1 {bindc_name = "a", pinned}
    %1 = fir.cmpc "oeq", %arg2, %arg2 {fastmath = #arith.fastmath<none>} : complex<f32>
    %2 = fir.coordinate_of %arg4, b, %arg1 : (!fir.ref<!fir.type<t{a:i32,b:!fir.array<3xf32>}>>, index) -> !fir.ref<f32>
    %3 = fir.coordinate_of %arg4, %arg5 {foo} : (!fir.ref<!fir.type<t{a:i32,b:!fir.array<3xf32>}>>, i32) -> !fir.ref<f32>
    fir.prefetch %arg0 {read, data, localityHint = 3 : i32} : !fir.ref<i32>
    fir.prefetch %arg0 {write, instruction, localityHint = 1 : i32} : !fir.ref<i32>
    %4 = fir.string_lit [1, 2](2) : !fir.char<2,2>
    %5 = fir.string_lit dense<[1, 2]> : vector<2xi16>(2) : !fir.char<2,2>
    %6 = fir.string_lit "ab"(2) : !fir.char<1,2>
    %7 = fir.type_desc !fir.type<x>
    %8 = fir.load %arg0 {foo, nontemporal} : !fir.ref<i32>
    fir.call @g() proc_attrs<bind_c> fastmath<fast> {foo, inline_attr = #fir.inline_attrs<no_inline>} : () -> ()
    fir.do_loop %arg9 = %arg1 to %arg1 step %arg1 unordered reduce(#fir.reduce_attr<add> -> %arg0 : !fir.ref<i32>, #fir.reduce_attr<max> -> %arg0 : !fir.ref<i32>) attributes {foo} {
      fir.result
    }
    %9 = fir.do_loop %arg9 = %arg1 to %arg1 step %arg1 -> index {
      fir.result %arg9 : index
    }
    %10:2 = fir.iterate_while (%arg9 = %arg1 to %arg1 step %arg1) and (%arg10 = %arg3) -> (index, i1) {
      fir.result %arg9, %arg10 : index, i1
    }
    %11 = fir.iterate_while (%arg9 = %arg1 to %arg1 step %arg1) and (%arg10 = %arg3) attributes {foo} {
      fir.result %arg10 : i1
    }
    %12:3 = fir.iterate_while (%arg9 = %arg1 to %arg1 step %arg1) and (%arg10 = %arg3) iter_args(%arg11 = %arg5) -> (index, i1, i32) {
      fir.result %arg9, %arg10, %arg11 : index, i1, i32
    }
    fir.if %arg3 weights([1, 2]) {
    } else {
    } {foo}
    %13 = fir.if %arg3 -> (i32) {
      fir.result %arg5 : i32
    } else {
      fir.result %arg5 : i32
    }
    fir.do_concurrent {
      fir.do_concurrent.loop (%arg9) = (%arg1) to (%arg1) step (%arg1) {
      } {foo}
    }
    %14 = fir.undefined !fir.array<3x3xi32>
    %15 = fir.insert_on_range %14, %arg5 from (0, 1) to (1, 2) : (!fir.array<3x3xi32>, i32) -> !fir.array<3x3xi32>
    %16 = fir.pack_array %arg6 heap innermost constraints  {max_size = 1 : ui64} is_safe [#fir.acc_safe_temp_array_copy] : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.use_stmt "m" only_symbols[[@a]] renames[[#fir.use_rename<"a", @b>]]
    %17 = fir.declare %arg0 storage(%arg8[0]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<i32>
    fir.select %arg5 : i32 [1, ^bb1(%arg5 : i32), unit, ^bb2]
  ^bb1(%18: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    fir.select_case %arg5 : i32 [#fir.interval, %arg5, %arg5, ^bb1(%arg5 : i32), unit, ^bb2]
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
    fir.select_type %arg7 : !fir.class<none> [#fir.type_is<i32>, ^bb1(%arg5 : i32), unit, ^bb2]
  }
  fir.global common @a(dense<0> : vector<4xi8>) {alignment = 4 : i64} constant target : !fir.array<4xi8>
  fir.global @b(1 : i32) {sym_visibility = "private"} : i32
  fir.global @c : i32 {
    fir.global_len "f", 1 : i32
    %0 = fir.undefined i32
    fir.has_value %0 : i32
  }
  fir.type_info @t {foo} : !fir.type<t{a:i32,b:!fir.array<3xf32>}> dispatch_table {
    fir.dt_entry "m", @f deferred
  }
  func.func @records(%arg0: !fir.ref<!fir.type<node{next:!fir.ptr<!fir.type<node>>,v:i32}>>, %arg1: (i32) -> i32, %arg2: i32, %arg3: index) {
    %0 = fir.field_index v, !fir.type<node{next:!fir.ptr<!fir.type<node>>,v:i32}>
    %1 = fir.call %arg1(%arg2) : (i32 {llvm.signext}) -> (i32 {llvm.noundef})
    %2 = fir.allocmem !fir.array<?xf32>, %arg3
    %3 = fir.shape %arg3 : (index) -> !fir.shape<1>
    %4 = fir.slice %arg3, %arg3, %arg3 : (index, index, index) -> !fir.slice<1>
    %5 = fir.embox %2(%3) [%4] : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %6 = fir.alloca i32
    %7 = fir.do_loop %arg4 = %arg3 to %arg3 step %arg3 iter_args(%arg5 = %arg2) -> (i32) {
      fir.result %arg5 : i32
    }
    fir.do_concurrent {
      fir.do_concurrent.loop (%arg4) = (%arg3) to (%arg3) step (%arg3) local(@l %6 -> %arg5 : !fir.ref<i32>) reduce(byref @r #fir.reduce_attr<add> %6 -> %arg6 : !fir.ref<i32>) {
      }
    }
    return
  }
  fir.local {type = local} @l : i32
}


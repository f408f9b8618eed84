module {
  func.func @f(%arg0: !fir.ref<i32>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: i1, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: !fir.box<f32>, %arg10: !fir.box<!fir.array<?x?xf32>>, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: i32, %arg21: !fir.box<!fir.array<?xf32>>, %arg22: i64, %arg23: i64, %arg24: i64, %arg25: !fir.dscope, %arg26: !fir.ref<!fir.boxchar<1>>) {
    %0 = fircg.ext_embox %arg0 : (!fir.ref<i32>) -> !fir.box<f32>
    %1 = fircg.ext_embox %arg0(%arg1) origin %arg2, %arg3[%arg4] path %arg5 substr %arg6 typeparams %arg7, %arg8 source_box %arg9 {allocator_idx = 8 : i32} : (!fir.ref<i32>, i32, i32, i32, i1, i1, i32, i32, i32, !fir.box<f32>) -> !fir.box<f32>
    %2 = fircg.ext_rebox %arg9 : (!fir.box<f32>) -> !fir.box<!fir.array<?xf32>>
    %3 = fircg.ext_rebox %arg10(%arg11, %arg12, %arg13, %arg14) origin %arg15, %arg16, %arg17[%arg18] path %arg4 substr %arg19 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, index, index, index, index, i1, index) -> !fir.box<!fir.array<?x?xf32>>
    %4 = fircg.ext_array_coor %arg0<> : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fircg.ext_array_coor %arg0(%arg1, %arg2, %arg3, %arg6) origin %arg4[%arg7] path %arg8<%arg11, %arg12> typeparams %arg20 : (!fir.ref<i32>, i32, i32, i32, i32, i1, i32, i32, index, index, i32) -> !fir.ref<i32>
    %6 = fircg.ext_declare %arg0 {uniq_name = "uniq_name"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fircg.ext_declare %arg21(%arg11, %arg12) origin %arg1, %arg2 typeparams %arg22, %arg23, %arg24 dummy_scope %arg25 arg 1 storage(%arg26[4]) {uniq_name = "uniq_name"} : (!fir.box<!fir.array<?xf32>>, index, index, i32, i32, i64, i64, i64, !fir.dscope, !fir.ref<!fir.boxchar<1>>) -> !fir.ref<tuple<i32>>
    return
  }
}


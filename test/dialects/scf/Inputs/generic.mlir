"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, i32, i32, i32, f32, i1, f32, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f32, %arg7: i1, %arg8: f32, %arg9: tensor<4xf32>):
    "scf.for"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg21: index):
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    %0 = "scf.for"(%arg3, %arg4, %arg5, %arg6) <{unsignedCmp}> ({
    ^bb0(%arg19: i32, %arg20: f32):
      "scf.yield"(%arg20) : (f32) -> ()
    }) : (i32, i32, i32, f32) -> f32
    "scf.if"(%arg7) ({
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %1 = "scf.if"(%arg7) ({
      "scf.yield"(%arg6) : (f32) -> ()
    }, {
      "scf.yield"(%arg8) : (f32) -> ()
    }) : (i1) -> f32
    %2 = "scf.while"(%arg6) ({
    ^bb0(%arg18: f32):
      "scf.condition"(%arg7, %arg3) : (i1, i32) -> ()
    }, {
    ^bb0(%arg17: i32):
      "scf.yield"(%arg8) : (f32) -> ()
    }) : (f32) -> i32
    %3 = "scf.execute_region"() <{no_inline}> ({
      "scf.yield"(%arg6) : (f32) -> ()
    }) : () -> f32
    %4 = "scf.index_switch"(%arg0) <{cases = array<i64: 3>}> ({
      "scf.yield"(%arg8) : (f32) -> ()
    }, {
      "scf.yield"(%arg6) : (f32) -> ()
    }) : (index) -> f32
    %5 = "scf.parallel"(%arg0, %arg1, %arg2, %arg6) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^bb0(%arg14: index):
      "scf.reduce"(%arg8) ({
      ^bb0(%arg15: f32, %arg16: f32):
        "scf.reduce.return"(%arg16) : (f32) -> ()
      }) : (f32) -> ()
    }) : (index, index, index, f32) -> f32
    "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg13: index):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    %6 = "scf.forall"(%arg0, %arg1, %arg2, %arg9) <{mapping = [#gpu.block<y>, #gpu.block<x>], operandSegmentSizes = array<i32: 1, 1, 1, 1>, staticLowerBound = array<i64: -9223372036854775808, 1>, staticStep = array<i64: -9223372036854775808, 2>, staticUpperBound = array<i64: 8, -9223372036854775808>}> ({
    ^bb0(%arg10: index, %arg11: index, %arg12: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index, index, index, tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()


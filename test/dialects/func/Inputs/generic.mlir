"builtin.module"() ({
  "func.func"() <{arg_attrs = [{demo.in}], function_type = (i32) -> f32, no_inline, res_attrs = [{demo.out}], sym_name = "callee", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "func.call"(%arg0) <{callee = @callee, no_inline}> : (i32) -> f32
    %1 = "func.constant"() <{value = @callee}> : () -> ((i32) -> f32)
    %2 = "func.call_indirect"(%1, %arg0) : ((i32) -> f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = ((i32) -> f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: (i32) -> f32, %arg1: i32):
    %0 = "func.call_indirect"(%arg0, %arg1) : ((i32) -> f32, i32) -> f32
    %1 = "func.call_indirect"(%arg0, %arg1) <{arg_attrs = [{demo.note}], res_attrs = [{demo.note}]}> : ((i32) -> f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()


"builtin.module"() <{sym_name = "outer", sym_visibility = "private"}> ({
  "builtin.module"() ({
  ^bb0:
  }) : () -> ()
}) {demo.note} : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "builtin.unrealized_conversion_cast"() : () -> i32
    %1 = "builtin.unrealized_conversion_cast"(%arg0) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()


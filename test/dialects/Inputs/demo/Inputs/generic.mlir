// LLVM 22: lacks this dialect.
"builtin.module"() ({
  "demo.pair"() <{first = 1 : i64, second = 2 : i64}> : () -> ()
}) : () -> ()


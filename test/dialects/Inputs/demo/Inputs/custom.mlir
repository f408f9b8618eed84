// LLVM 22: lacks this dialect.
module {
  demo.pair 1,2
}


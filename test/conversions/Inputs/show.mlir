// Prints numbers for the tests that run their program, which put this file before their own.
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @integer_format("%ld\0A\00")
llvm.mlir.global private constant @float_format("%g\0A\00")

func.func private @show(%number: i64) {
  %format = llvm.mlir.addressof @integer_format : !llvm.ptr
  %0 = llvm.call @printf(%format, %number) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  return
}

func.func private @show_i8(%number: i8) {
  %wide = arith.extsi %number : i8 to i64
  call @show(%wide) : (i64) -> ()
  return
}

func.func private @show_index(%number: index) {
  %wide = arith.index_cast %number : index to i64
  call @show(%wide) : (i64) -> ()
  return
}

func.func private @show_f32(%number: f32) {
  %format = llvm.mlir.addressof @float_format : !llvm.ptr
  %wide = arith.extf %number : f32 to f64
  %0 = llvm.call @printf(%format, %wide) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  return
}

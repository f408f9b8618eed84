// Types that the target lacks, remainders and rounded quotients give what they give on the CPU.
// LLVM 22: gets each of these functions wrong.
// REQUIRES: llvm
// DEFINE: %{run} = mlir-translate --mlir-to-llvmir -o %t.ll && clang -w %t.ll %S/Inputs/sweep.c -o %t.exe && %t.exe
// RUN: mlir-opt %s --convert-to-llvm | %{run} > %t.expected
// RUN: opt %s --convert-index-to-spirv --convert-arith-to-spirv --convert-func-to-spirv --reconcile-unrealized-casts \
// RUN:   | sed -f %S/Inputs/signs.sed | mlir-opt --convert-spirv-to-llvm --convert-to-llvm | %{run} > %t.actual
// RUN: diff %t.expected %t.actual

func.func @mix(%hash: i32, %word: i32) -> i32 {
  %prime = arith.constant 1000003 : i32
  %0 = arith.muli %hash, %prime : i32
  %1 = arith.addi %0, %word : i32
  return %1 : i32
}

func.func @narrow_integers(%a: i32, %b: i32) -> i32 {
  %h0 = arith.constant 0 : i32
  %x = arith.trunci %a : i32 to i16
  %y = arith.trunci %b : i32 to i16
  %sum = arith.addi %x, %y : i16
  %c6 = arith.constant 6 : i16
  %quotient = arith.divsi %sum, %c6 : i16
  %remainder = arith.remsi %sum, %c6 : i16
  %amount = arith.andi %y, %c6 : i16
  %signed = arith.shrsi %sum, %amount : i16
  %unsigned = arith.shrui %sum, %amount : i16
  %greater = arith.maxsi %sum, %y : i16
  %is_less = arith.cmpi slt, %sum, %x : i16
  %low, %high = arith.mulsi_extended %sum, %y : i16
  %wrapped, %carry = arith.addui_extended %sum, %y : i16, i1
  %byte = arith.trunci %sum : i16 to i8
  %widened = arith.extsi %byte : i8 to i16
  %float = arith.uitofp %sum : i16 to f32
  %back = arith.fptosi %float : f32 to i32
  %w1 = arith.extui %quotient : i16 to i32
  %h1 = func.call @mix(%h0, %w1) : (i32, i32) -> i32
  %w2 = arith.extui %remainder : i16 to i32
  %h2 = func.call @mix(%h1, %w2) : (i32, i32) -> i32
  %w3 = arith.extui %signed : i16 to i32
  %h3 = func.call @mix(%h2, %w3) : (i32, i32) -> i32
  %w4 = arith.extui %unsigned : i16 to i32
  %h4 = func.call @mix(%h3, %w4) : (i32, i32) -> i32
  %w5 = arith.extui %greater : i16 to i32
  %h5 = func.call @mix(%h4, %w5) : (i32, i32) -> i32
  %w6 = arith.extui %is_less : i1 to i32
  %h6 = func.call @mix(%h5, %w6) : (i32, i32) -> i32
  %w7 = arith.extui %high : i16 to i32
  %h7 = func.call @mix(%h6, %w7) : (i32, i32) -> i32
  %w8 = arith.extui %carry : i1 to i32
  %h8 = func.call @mix(%h7, %w8) : (i32, i32) -> i32
  %w9 = arith.extui %widened : i16 to i32
  %h9 = func.call @mix(%h8, %w9) : (i32, i32) -> i32
  %h10 = func.call @mix(%h9, %back) : (i32, i32) -> i32
  return %h10 : i32
}

func.func @narrow_floats(%a: i32, %b: i32) -> i32 {
  %h0 = arith.constant 0 : i32
  %wide = arith.bitcast %a : i32 to f32
  %zero = arith.constant 0.0 : f32
  %is_nan = arith.cmpf une, %wide, %wide : f32
  %number = arith.select %is_nan, %zero, %wide : f32
  %half = arith.truncf %number : f32 to f16
  %third = arith.constant 0.333 : f16
  %product = arith.mulf %half, %third : f16
  %half_bits = arith.bitcast %half : f16 to i16
  %extended = arith.extf %product : f16 to f32
  %product_bits = arith.bitcast %extended : f32 to i32
  %w1 = arith.extui %half_bits : i16 to i32
  %h1 = func.call @mix(%h0, %w1) : (i32, i32) -> i32
  %h2 = func.call @mix(%h1, %product_bits) : (i32, i32) -> i32
  return %h2 : i32
}

func.func @divisions(%a: i32, %b: i32) -> i32 {
  %h0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %not_one = arith.constant -2 : i32
  %even = arith.andi %b, %not_one : i32
  %divisor = arith.ori %even, %c2 : i32
  %remainder = arith.remsi %a, %divisor : i32
  %n = index.casts %a : i32 to index
  %m = index.casts %divisor : i32 to index
  %floor_index = index.floordivs %n, %m
  %ceiling_index = index.ceildivs %n, %m
  %floor = index.casts %floor_index : index to i32
  %ceiling = index.casts %ceiling_index : index to i32
  %h1 = func.call @mix(%h0, %remainder) : (i32, i32) -> i32
  %h2 = func.call @mix(%h1, %floor) : (i32, i32) -> i32
  %h3 = func.call @mix(%h2, %ceiling) : (i32, i32) -> i32
  return %h3 : i32
}

// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Casts of casts and of constants.

// CHECK-LABEL: func.func @extensions(
// CHECK-NEXT:    %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT:    %1 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT:    %2 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT:    %3 = arith.extsi %arg0 : i8 to i16
// CHECK-NEXT:    %4 = arith.extui %3 : i16 to i32
// CHECK-NEXT:    return %0, %1, %2, %4 : i32, i32, i32, i32
func.func @extensions(%x: i8) -> (i32, i32, i32, i32) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.extui %x : i8 to i16
  %3 = arith.extui %2 : i16 to i32
  %4 = arith.extui %x : i8 to i16
  %5 = arith.extsi %4 : i16 to i32
  %6 = arith.extsi %x : i8 to i16
  %7 = arith.extui %6 : i16 to i32
  return %1, %3, %5, %7 : i32, i32, i32, i32
}

// CHECK-LABEL: func.func @truncated_signed(
// CHECK-NEXT:    %0 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT:    %1 = arith.extsi %arg0 : i16 to i32
// CHECK-NEXT:    return %0, %arg0, %1 : i8, i16, i32
func.func @truncated_signed(%x: i16) -> (i8, i16, i32) {
  %0 = arith.extsi %x : i16 to i64
  %1 = arith.trunci %0 : i64 to i8
  %2 = arith.extsi %x : i16 to i64
  %3 = arith.trunci %2 : i64 to i16
  %4 = arith.extsi %x : i16 to i64
  %5 = arith.trunci %4 : i64 to i32
  return %1, %3, %5 : i8, i16, i32
}

// CHECK-LABEL: func.func @truncated_unsigned(
// CHECK-NEXT:    %0 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT:    %1 = arith.extui %arg0 : i16 to i32
// CHECK-NEXT:    return %0, %arg0, %1 : i8, i16, i32
func.func @truncated_unsigned(%x: i16) -> (i8, i16, i32) {
  %0 = arith.extui %x : i16 to i64
  %1 = arith.trunci %0 : i64 to i8
  %2 = arith.extui %x : i16 to i64
  %3 = arith.trunci %2 : i64 to i16
  %4 = arith.extui %x : i16 to i64
  %5 = arith.trunci %4 : i64 to i32
  return %1, %3, %5 : i8, i16, i32
}

// CHECK-LABEL: func.func @truncated_twice(
// CHECK-NEXT:    %0 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT:    return %0 : i8
func.func @truncated_twice(%x: i32) -> i8 {
  %0 = arith.trunci %x overflow<nsw> : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}

// LLVM 22: keeps `nsw`.
// CHECK-LABEL: func.func @only_one_truncation_has_the_flag(
// CHECK-NEXT:    %0 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT:    return %0 : i8
func.func @only_one_truncation_has_the_flag(%x: i32) -> i8 {
  %0 = arith.trunci %x : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: func.func @top_bits(
// CHECK-NEXT:    %c16_i32 = arith.constant 16 : i32
// CHECK-NEXT:    %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT:    %0 = arith.shrui %arg0, %c24_i32 exact : i32
// CHECK-NEXT:    %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT:    %2 = arith.shrsi %arg0, %c16_i32 : i32
// CHECK-NEXT:    %3 = arith.trunci %2 : i32 to i8
// CHECK-NEXT:    return %1, %3 : i8, i8
func.func @top_bits(%x: i32) -> (i8, i8) {
  %0 = arith.constant 24 : i32
  %1 = arith.shrsi %x, %0 exact : i32
  %2 = arith.trunci %1 : i32 to i8
  %3 = arith.constant 16 : i32
  %4 = arith.shrsi %x, %3 : i32
  %5 = arith.trunci %4 : i32 to i8
  return %2, %5 : i8, i8
}

// LLVM 22: keeps `nsw`.
// CHECK-LABEL: func.func @top_bits_lose_their_sign(
// CHECK-NEXT:    %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT:    %0 = arith.shrui %arg0, %c24_i32 : i32
// CHECK-NEXT:    %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT:    return %1 : i8
func.func @top_bits_lose_their_sign(%x: i32) -> i8 {
  %0 = arith.constant 24 : i32
  %1 = arith.shrsi %x, %0 : i32
  %2 = arith.trunci %1 overflow<nsw> : i32 to i8
  return %2 : i8
}

// CHECK-LABEL: func.func @through_index(
// CHECK-NEXT:    return %arg0, %arg0, %arg1 : i32, i32, index
func.func @through_index(%x: i32, %x_index: index) -> (i32, i32, index) {
  %0 = arith.index_cast %x : i32 to index
  %1 = arith.index_cast %0 : index to i32
  %2 = arith.index_castui %x : i32 to index
  %3 = arith.index_castui %2 : index to i32
  %4 = arith.index_cast %x_index : index to i64
  %5 = arith.index_cast %4 : i64 to index
  return %1, %3, %5 : i32, i32, index
}

// LLVM 22: removes the casts.
// CHECK-LABEL: func.func @through_a_narrower_type(
// CHECK-NEXT:    %0 = arith.index_cast %arg0 : index to i32
// CHECK-NEXT:    %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT:    %2 = arith.index_castui %arg1 : i128 to index
// CHECK-NEXT:    %3 = arith.index_castui %2 : index to i128
// CHECK-NEXT:    return %1, %3 : index, i128
func.func @through_a_narrower_type(%x: index, %x_i128: i128) -> (index, i128) {
  %0 = arith.index_cast %x : index to i32
  %1 = arith.index_cast %0 : i32 to index
  %2 = arith.index_castui %x_i128 : i128 to index
  %3 = arith.index_castui %2 : index to i128
  return %1, %3 : index, i128
}

// CHECK-LABEL: func.func @extension_to_index(
// CHECK-NEXT:    %0 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT:    %1 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT:    return %0, %1 : index, index
func.func @extension_to_index(%x: i8) -> (index, index) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.index_cast %0 : i16 to index
  %2 = arith.extui %x : i8 to i16
  %3 = arith.index_castui %2 : i16 to index
  return %1, %3 : index, index
}

// CHECK-LABEL: func.func @bitcasts(
// CHECK-NEXT:    %c-16384_i16 = arith.constant -16384 : i16
// CHECK-NEXT:    %cst = arith.constant 1.000000e+00 : f16
// CHECK-NEXT:    %0 = arith.bitcast %arg0 : i16 to bf16
// CHECK-NEXT:    return %arg0, %0, %cst, %c-16384_i16 : i16, bf16, f16, i16
func.func @bitcasts(%x: i16) -> (i16, bf16, f16, i16) {
  %0 = arith.bitcast %x : i16 to i16
  %1 = arith.bitcast %x : i16 to f16
  %2 = arith.bitcast %1 : f16 to bf16
  %3 = arith.constant 15360 : i16
  %4 = arith.bitcast %3 : i16 to f16
  %5 = arith.constant -2.0 : f16
  %6 = arith.bitcast %5 : f16 to i16
  return %0, %2, %4, %6 : i16, bf16, f16, i16
}

// CHECK-LABEL: func.func @integer_constants(
// CHECK-NEXT:    %cst = arith.constant dense<[-1, 2]> : vector<2xi16>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[255, 2]> : vector<2xi16>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[true, false]> : vector<2xi1>
// CHECK-NEXT:    %c-2 = arith.constant -2 : index
// CHECK-NEXT:    %c254 = arith.constant 254 : index
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %c-2, %c254 : vector<2xi16>, vector<2xi16>, vector<2xi1>, index, index
func.func @integer_constants() -> (vector<2xi16>, vector<2xi16>, vector<2xi1>, index, index) {
  %0 = arith.constant dense<[-1, 2]> : vector<2xi8>
  %1 = arith.extsi %0 : vector<2xi8> to vector<2xi16>
  %2 = arith.constant dense<[-1, 2]> : vector<2xi8>
  %3 = arith.extui %2 : vector<2xi8> to vector<2xi16>
  %4 = arith.constant dense<[-1, 2]> : vector<2xi8>
  %5 = arith.trunci %4 : vector<2xi8> to vector<2xi1>
  %6 = arith.constant -2 : i8
  %7 = arith.index_cast %6 : i8 to index
  %8 = arith.constant -2 : i8
  %9 = arith.index_castui %8 : i8 to index
  return %1, %3, %5, %7, %9 : vector<2xi16>, vector<2xi16>, vector<2xi1>, index, index
}

// CHECK-LABEL: func.func @to_floats(
// CHECK-NEXT:    %cst = arith.constant 0x4B800000 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 0x4B800002 : f32
// CHECK-NEXT:    %cst_1 = arith.constant 0x7C00 : f16
// CHECK-NEXT:    %cst_2 = arith.constant -3.000000e+00 : f80
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2 : f32, f32, f16, f80
func.func @to_floats() -> (f32, f32, f16, f80) {
  %0 = arith.constant 16777217 : i32
  %1 = arith.sitofp %0 : i32 to f32
  %2 = arith.constant 16777219 : i32
  %3 = arith.sitofp %2 : i32 to f32
  %4 = arith.constant -1 : i32
  %5 = arith.uitofp %4 : i32 to f16
  %6 = arith.constant -3 : i32
  %7 = arith.sitofp %6 : i32 to f80
  return %1, %3, %5, %7 : f32, f32, f16, f80
}

// CHECK-LABEL: func.func @from_floats(
// CHECK-NEXT:    %cst = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 1.280000e+02 : f32
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %0 = arith.fptosi %cst_0 : f32 to i8
// CHECK-NEXT:    %1 = arith.fptoui %cst : f32 to i8
// CHECK-NEXT:    return %c-128_i8, %c-1_i8, %0, %1 : i8, i8, i8, i8
func.func @from_floats() -> (i8, i8, i8, i8) {
  %0 = arith.constant -128.5 : f32
  %1 = arith.fptosi %0 : f32 to i8
  %2 = arith.constant 255.9 : f32
  %3 = arith.fptoui %2 : f32 to i8
  %4 = arith.constant 128.0 : f32
  %5 = arith.fptosi %4 : f32 to i8
  %6 = arith.constant -1.0 : f32
  %7 = arith.fptoui %6 : f32 to i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @float_constants(
// CHECK-NEXT:    %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 1.000000e-01 : f32
// CHECK-NEXT:    %cst_1 = arith.constant 0.10000000149011612 : f64
// CHECK-NEXT:    %cst_2 = arith.constant 5.000000e-01 : f8E4M3FN
// CHECK-NEXT:    %cst_3 = arith.constant 0xFFFFC000010000000000 : f80
// CHECK-NEXT:    %0 = arith.truncf %cst_0 : f32 to f16
// CHECK-NEXT:    %1 = arith.truncf %cst : f32 to f8E4M3FN
// CHECK-NEXT:    return %cst_1, %cst_2, %cst_3, %0, %1 : f64, f8E4M3FN, f80, f16, f8E4M3FN
func.func @float_constants() -> (f64, f8E4M3FN, f80, f16, f8E4M3FN) {
  %0 = arith.constant 0.1 : f32
  %1 = arith.extf %0 : f32 to f64
  %2 = arith.constant 0.5 : f32
  %3 = arith.truncf %2 : f32 to f8E4M3FN
  %4 = arith.constant 0xFFC00001 : f32
  %5 = arith.extf %4 : f32 to f80
  %6 = arith.constant 0.1 : f32
  %7 = arith.truncf %6 : f32 to f16
  %8 = arith.constant 0x7F800000 : f32
  %9 = arith.truncf %8 : f32 to f8E4M3FN
  return %1, %3, %5, %7, %9 : f64, f8E4M3FN, f80, f16, f8E4M3FN
}

// CHECK-LABEL: func.func @floats_and_back(
// CHECK-NEXT:    %0 = arith.truncf %arg0 downward : f32 to f16
// CHECK-NEXT:    %1 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT:    %2 = arith.extf %1 : f16 to f32
// CHECK-NEXT:    return %arg0, %0, %arg0, %2 : f32, f16, f32, f32
func.func @floats_and_back(%x: f32) -> (f32, f16, f32, f32) {
  %0 = arith.extf %x : f32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.extf %x : f32 to f64
  %3 = arith.truncf %2 downward : f64 to f16
  %4 = arith.truncf %x fastmath<contract> : f32 to f16
  %5 = arith.extf %4 fastmath<contract> : f16 to f32
  %6 = arith.truncf %x : f32 to f16
  %7 = arith.extf %6 : f16 to f32
  return %1, %3, %5, %7 : f32, f16, f32, f32
}

// CHECK-LABEL: func.func @converted_then_truncated(
// CHECK-NEXT:    %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT:    %1 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT:    %2 = arith.sitofp %arg0 : i32 to f64
// CHECK-NEXT:    %3 = arith.truncf %2 upward : f64 to f32
// CHECK-NEXT:    return %0, %1, %3 : f32, f32, f32
func.func @converted_then_truncated(%x: i32) -> (f32, f32, f32) {
  %0 = arith.sitofp %x : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.uitofp %x : i32 to f64
  %3 = arith.truncf %2 : f64 to f32
  %4 = arith.sitofp %x : i32 to f64
  %5 = arith.truncf %4 upward : f64 to f32
  return %1, %3, %5 : f32, f32, f32
}

// LLVM 22: rounds once, which may give another value.
// CHECK-LABEL: func.func @rounded_twice(
// CHECK-NEXT:    %0 = arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT:    %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT:    return %1 : f32
func.func @rounded_twice(%x: i64) -> f32 {
  %0 = arith.sitofp %x : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

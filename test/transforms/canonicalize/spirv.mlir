// The rules and patterns of `spirv`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @with_zero(
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %cst0_i32, %cst0_i32 : i32, i32, i32, i32, i32, i32, i32, i32
func.func @with_zero(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
  %zero = spirv.Constant 0 : i32
  %0 = spirv.IAdd %x, %zero : i32
  %1 = spirv.BitwiseOr %x, %zero : i32
  %2 = spirv.BitwiseXor %x, %zero : i32
  %3 = spirv.ShiftLeftLogical %x, %zero : i32, i32
  %4 = spirv.ShiftRightArithmetic %x, %zero : i32, i32
  %5 = spirv.ShiftRightLogical %x, %zero : i32, i32
  %6 = spirv.IMul %x, %zero : i32
  %7 = spirv.BitwiseAnd %x, %zero : i32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i32, i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @with_one(
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %cst0_i32, %cst0_i32, %cst0_i32 : i32, i32, i32, i32, i32, i32
func.func @with_one(%x: i32) -> (i32, i32, i32, i32, i32, i32) {
  %one = spirv.Constant 1 : i32
  %0 = spirv.IMul %x, %one : i32
  %1 = spirv.SDiv %x, %one : i32
  %2 = spirv.UDiv %x, %one : i32
  %3 = spirv.SMod %x, %one : i32
  %4 = spirv.SRem %x, %one : i32
  %5 = spirv.UMod %x, %one : i32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @with_all_ones(
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: return %arg0, %cst-1_i32 : i32, i32
func.func @with_all_ones(%x: i32) -> (i32, i32) {
  %ones = spirv.Constant -1 : i32
  %0 = spirv.BitwiseAnd %x, %ones : i32
  %1 = spirv.BitwiseOr %x, %ones : i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: @with_itself(
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: return %arg0, %arg0, %cst0_i32, %cst0_i32 : i32, i32, i32, i32
func.func @with_itself(%x: i32) -> (i32, i32, i32, i32) {
  %0 = spirv.BitwiseAnd %x, %x : i32
  %1 = spirv.BitwiseOr %x, %x : i32
  %2 = spirv.ISub %x, %x : i32
  %3 = spirv.BitwiseXor %x, %x : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: @twice(
// CHECK-NEXT: %0 = spirv.Bitcast %arg0 : i32 to vector<2xi16>
// CHECK-NEXT: return %arg0, %arg0, %arg1, %arg0, %0 : i32, i32, i1, i32, vector<2xi16>
func.func @twice(%x: i32, %b: i1) -> (i32, i32, i1, i32, vector<2xi16>) {
  %0 = spirv.SNegate %x : i32
  %1 = spirv.SNegate %0 : i32
  %2 = spirv.Not %x : i32
  %3 = spirv.Not %2 : i32
  %4 = spirv.LogicalNot %b : i1
  %5 = spirv.LogicalNot %4 : i1
  %6 = spirv.Bitcast %x : i32 to f32
  %7 = spirv.Bitcast %6 : f32 to i32
  %8 = spirv.Bitcast %6 : f32 to vector<2xi16>
  return %1, %3, %5, %7, %8 : i32, i32, i1, i32, vector<2xi16>
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst-18_i32 = spirv.Constant -18 : i32
// CHECK-NEXT: %cst-28_i32 = spirv.Constant -28 : i32
// CHECK-NEXT: %cst-115_i32 = spirv.Constant -115 : i32
// CHECK-NEXT: %cst-4_i32 = spirv.Constant -4 : i32
// CHECK-NEXT: %cst-3_i32 = spirv.Constant -3 : i32
// CHECK-NEXT: %cst2_i32 = spirv.Constant 2 : i32
// CHECK-NEXT: %cst858993454_i32 = spirv.Constant 858993454 : i32
// CHECK-NEXT: %cst3_i32 = spirv.Constant 3 : i32
// CHECK-NEXT: %cst1_i32 = spirv.Constant 1 : i32
// CHECK-NEXT: %cst-19_i32 = spirv.Constant -19 : i32
// CHECK-NEXT: %cst-20_i32 = spirv.Constant -20 : i32
// CHECK-NEXT: %cst-736_i32 = spirv.Constant -736 : i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %cst134217727_i32 = spirv.Constant 134217727 : i32
// CHECK-NEXT: %cst23_i32 = spirv.Constant 23 : i32
// CHECK-NEXT: %cst22_i32 = spirv.Constant 22 : i32
// CHECK-NEXT: return %cst-18_i32, %cst-28_i32, %cst-115_i32, %cst-4_i32, %cst-3_i32, %cst2_i32, %cst858993454_i32, %cst3_i32, %cst1_i32, %cst-19_i32, %cst-20_i32, %cst-736_i32, %cst-1_i32, %cst134217727_i32, %cst23_i32, %cst22_i32 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
func.func @constants() -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %a = spirv.Constant -23 : i32
  %b = spirv.Constant 5 : i32
  %0 = spirv.IAdd %a, %b : i32
  %1 = spirv.ISub %a, %b : i32
  %2 = spirv.IMul %a, %b : i32
  %3 = spirv.SDiv %a, %b : i32
  %4 = spirv.SRem %a, %b : i32
  %5 = spirv.SMod %a, %b : i32
  %6 = spirv.UDiv %a, %b : i32
  %7 = spirv.UMod %a, %b : i32
  %8 = spirv.BitwiseAnd %a, %b : i32
  %9 = spirv.BitwiseOr %a, %b : i32
  %10 = spirv.BitwiseXor %a, %b : i32
  %11 = spirv.ShiftLeftLogical %a, %b : i32, i32
  %12 = spirv.ShiftRightArithmetic %a, %b : i32, i32
  %13 = spirv.ShiftRightLogical %a, %b : i32, i32
  %14 = spirv.SNegate %a : i32
  %15 = spirv.Not %a : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @undefined_results_stay(
// CHECK-NEXT: %cst-2147483648_i32 = spirv.Constant -2147483648 : i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %cst32_i32 = spirv.Constant 32 : i32
// CHECK-NEXT: %0 = spirv.SDiv %cst-2147483648_i32, %cst-1_i32 : i32
// CHECK-NEXT: %1 = spirv.SRem %cst-2147483648_i32, %cst-1_i32 : i32
// CHECK-NEXT: %2 = spirv.SMod %cst-2147483648_i32, %cst-1_i32 : i32
// CHECK-NEXT: %3 = spirv.UDiv %cst-1_i32, %cst0_i32 : i32
// CHECK-NEXT: %4 = spirv.ShiftLeftLogical %cst-1_i32, %cst32_i32 : i32, i32
// CHECK-NEXT: %5 = spirv.ShiftRightLogical %cst-1_i32, %cst32_i32 : i32, i32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i32, i32, i32
func.func @undefined_results_stay() -> (i32, i32, i32, i32, i32, i32) {
  %least = spirv.Constant -2147483648 : i32
  %ones = spirv.Constant -1 : i32
  %zero = spirv.Constant 0 : i32
  %width = spirv.Constant 32 : i32
  %0 = spirv.SDiv %least, %ones : i32
  %1 = spirv.SRem %least, %ones : i32
  %2 = spirv.SMod %least, %ones : i32
  %3 = spirv.UDiv %ones, %zero : i32
  %4 = spirv.ShiftLeftLogical %ones, %width : i32, i32
  %5 = spirv.ShiftRightLogical %ones, %width : i32, i32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @logic(
// CHECK-NEXT: %true = spirv.Constant true
// CHECK-NEXT: %false = spirv.Constant false
// CHECK-NEXT: return %arg0, %true, %false, %arg0, %arg0 : i1, i1, i1, i1, i1
func.func @logic(%b: i1) -> (i1, i1, i1, i1, i1) {
  %yes = spirv.Constant true
  %no = spirv.Constant false
  %0 = spirv.LogicalAnd %b, %yes : i1
  %1 = spirv.LogicalOr %b, %yes : i1
  %2 = spirv.LogicalAnd %b, %no : i1
  %3 = spirv.LogicalOr %b, %no : i1
  %4 = spirv.LogicalNotEqual %b, %no : i1
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @compare_with_itself(
// CHECK-NEXT: %true = spirv.Constant true
// CHECK-NEXT: %false = spirv.Constant false
// CHECK-NEXT: return %true, %false, %false, %true, %false, %true, %false, %true, %false, %true : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
func.func @compare_with_itself(%x: i32) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = spirv.IEqual %x, %x : i32
  %1 = spirv.INotEqual %x, %x : i32
  %2 = spirv.SGreaterThan %x, %x : i32
  %3 = spirv.SGreaterThanEqual %x, %x : i32
  %4 = spirv.SLessThan %x, %x : i32
  %5 = spirv.SLessThanEqual %x, %x : i32
  %6 = spirv.UGreaterThan %x, %x : i32
  %7 = spirv.UGreaterThanEqual %x, %x : i32
  %8 = spirv.ULessThan %x, %x : i32
  %9 = spirv.ULessThanEqual %x, %x : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: @compare_constants(
// CHECK-NEXT: %false = spirv.Constant false
// CHECK-NEXT: %true = spirv.Constant true
// CHECK-NEXT: return %false, %true, %false, %false, %true, %true, %true, %true, %false, %false : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
func.func @compare_constants() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %a = spirv.Constant -23 : i32
  %b = spirv.Constant 5 : i32
  %0 = spirv.IEqual %a, %b : i32
  %1 = spirv.INotEqual %a, %b : i32
  %2 = spirv.SGreaterThan %a, %b : i32
  %3 = spirv.SGreaterThanEqual %a, %b : i32
  %4 = spirv.SLessThan %a, %b : i32
  %5 = spirv.SLessThanEqual %a, %b : i32
  %6 = spirv.UGreaterThan %a, %b : i32
  %7 = spirv.UGreaterThanEqual %a, %b : i32
  %8 = spirv.ULessThan %a, %b : i32
  %9 = spirv.ULessThanEqual %a, %b : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: @negated_comparisons(
// CHECK-NEXT: %0 = spirv.INotEqual %arg0, %arg1 : i32
// CHECK-NEXT: %1 = spirv.IEqual %arg0, %arg1 : i32
// CHECK-NEXT: %2 = spirv.LogicalNotEqual %arg2, %arg3 : i1
// CHECK-NEXT: %3 = spirv.LogicalEqual %arg2, %arg3 : i1
// CHECK-NEXT: return %0, %1, %2, %3 : i1, i1, i1, i1
func.func @negated_comparisons(%x: i32, %y: i32, %b: i1, %c: i1) -> (i1, i1, i1, i1) {
  %0 = spirv.IEqual %x, %y : i32
  %1 = spirv.INotEqual %x, %y : i32
  %2 = spirv.LogicalEqual %b, %c : i1
  %3 = spirv.LogicalNotEqual %b, %c : i1
  %4 = spirv.LogicalNot %0 : i1
  %5 = spirv.LogicalNot %1 : i1
  %6 = spirv.LogicalNot %2 : i1
  %7 = spirv.LogicalNot %3 : i1
  return %4, %5, %6, %7 : i1, i1, i1, i1
}

// CHECK-LABEL: @selects(
// CHECK-NEXT: %cst_vec_2xi32 = spirv.Constant dense<[1, 4]> : vector<2xi32>
// CHECK-NEXT: return %arg1, %arg1, %arg2, %cst_vec_2xi32 : i32, i32, i32, vector<2xi32>
func.func @selects(%b: i1, %x: i32, %y: i32) -> (i32, i32, i32, vector<2xi32>) {
  %yes = spirv.Constant true
  %no = spirv.Constant false
  %mask = spirv.Constant dense<[true, false]> : vector<2xi1>
  %u = spirv.Constant dense<[1, 2]> : vector<2xi32>
  %v = spirv.Constant dense<[3, 4]> : vector<2xi32>
  %0 = spirv.Select %b, %x, %x : i1, i32
  %1 = spirv.Select %yes, %x, %y : i1, i32
  %2 = spirv.Select %no, %x, %y : i1, i32
  %3 = spirv.Select %mask, %u, %v : vector<2xi1>, vector<2xi32>
  return %0, %1, %2, %3 : i32, i32, i32, vector<2xi32>
}

// CHECK-LABEL: @remainder_of_remainder(
// CHECK-NEXT: %cst6_i32 = spirv.Constant 6 : i32
// CHECK-NEXT: %cst3_i32 = spirv.Constant 3 : i32
// CHECK-NEXT: %cst4_i32 = spirv.Constant 4 : i32
// CHECK-NEXT: %0 = spirv.UMod %arg0, %cst6_i32 : i32
// CHECK-NEXT: %1 = spirv.UMod %arg0, %cst3_i32 : i32
// CHECK-NEXT: %2 = spirv.UMod %0, %cst4_i32 : i32
// CHECK-NEXT: return %1, %2 : i32, i32
func.func @remainder_of_remainder(%x: i32) -> (i32, i32) {
  %six = spirv.Constant 6 : i32
  %three = spirv.Constant 3 : i32
  %four = spirv.Constant 4 : i32
  %0 = spirv.UMod %x, %six : i32
  %1 = spirv.UMod %0, %three : i32
  %2 = spirv.UMod %0, %four : i32
  return %1, %2 : i32, i32
}

// CHECK-LABEL: @extended_results(
// CHECK-NEXT: %cst5_i32 = spirv.Constant 5 : i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %cst-18_i32 = spirv.Constant -18 : i32
// CHECK-NEXT: %cst1_i32 = spirv.Constant 1 : i32
// CHECK-NEXT: %cst3_i32 = spirv.Constant 3 : i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %0 = spirv.CompositeConstruct %cst0_i32, %cst0_i32 : (i32, i32) -> !spirv.struct<(i32, i32)>
// CHECK-NEXT: %1 = spirv.CompositeConstruct %arg0, %cst0_i32 : (i32, i32) -> !spirv.struct<(i32, i32)>
// CHECK-NEXT: %2 = spirv.Undef : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %3 = spirv.CompositeInsert %cst3_i32, %2[0 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: %4 = spirv.CompositeInsert %cst1_i32, %3[1 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: %5 = spirv.Undef : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %6 = spirv.CompositeInsert %cst-18_i32, %5[0 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: %7 = spirv.CompositeInsert %cst-1_i32, %6[1 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: %8 = spirv.Undef : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %9 = spirv.CompositeInsert %cst-18_i32, %8[0 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: %10 = spirv.CompositeInsert %cst5_i32, %9[1 : i32] : i32 into !spirv.struct<(i32, i32)>
// CHECK-NEXT: return %0, %1, %4, %7, %10 : !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>
func.func @extended_results(%x: i32) -> (!spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>) {
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %a = spirv.Constant -3 : i32
  %b = spirv.Constant 6 : i32
  %0 = spirv.SMulExtended %x, %zero : !spirv.struct<(i32, i32)>
  %1 = spirv.UMulExtended %x, %one : !spirv.struct<(i32, i32)>
  %2 = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
  %3 = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>
  %4 = spirv.UMulExtended %a, %b : !spirv.struct<(i32, i32)>
  return %0, %1, %2, %3, %4 : !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>, !spirv.struct<(i32, i32)>
}

// CHECK-LABEL: @members(
// CHECK-NEXT: %cst_f32 = spirv.Constant 2.000000e+00 : f32
// CHECK-NEXT: return %arg1, %arg2, %cst_f32 : f32, f32, f32
func.func @members(%v: vector<2xf32>, %x: f32, %y: f32) -> (f32, f32, f32) {
  %changed = spirv.CompositeInsert %x, %v[1 : i32] : f32 into vector<2xf32>
  %0 = spirv.CompositeExtract %changed[1 : i32] : vector<2xf32>
  %made = spirv.CompositeConstruct %x, %y : (f32, f32) -> vector<2xf32>
  %1 = spirv.CompositeExtract %made[1 : i32] : vector<2xf32>
  %fixed = spirv.Constant dense<[1.0, 2.0]> : vector<2xf32>
  %2 = spirv.CompositeExtract %fixed[1 : i32] : vector<2xf32>
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @chained_access(
// CHECK-NEXT: %0 = spirv.AccessChain %arg0[%arg1, %arg2] : !spirv.ptr<!spirv.array<2 x !spirv.array<3 x f32>>, Function>, i32, i32 -> !spirv.ptr<f32, Function>
// CHECK-NEXT: return %0 : !spirv.ptr<f32, Function>
func.func @chained_access(%p: !spirv.ptr<!spirv.array<2 x !spirv.array<3 x f32>>, Function>, %i: i32, %j: i32) -> !spirv.ptr<f32, Function> {
  %row = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<2 x !spirv.array<3 x f32>>, Function>, i32 -> !spirv.ptr<!spirv.array<3 x f32>, Function>
  %0 = spirv.AccessChain %row[%j] : !spirv.ptr<!spirv.array<3 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>
  return %0 : !spirv.ptr<f32, Function>
}

// CHECK-LABEL: @selection_of_stores(
// CHECK-NEXT: %0 = spirv.Select %arg0, %arg2, %arg3 : i1, f32
// CHECK-NEXT: spirv.Store "Function" %arg1, %0 : f32
// CHECK-NEXT: return
func.func @selection_of_stores(%b: i1, %p: !spirv.ptr<f32, Function>, %x: f32, %y: f32) {
  spirv.mlir.selection {
    spirv.BranchConditional %b, ^then, ^else
  ^then:
    spirv.Store "Function" %p, %x : f32
    spirv.Branch ^merge
  ^else:
    spirv.Store "Function" %p, %y : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}

// CHECK-LABEL: @poison(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: return %0, %0, %0 : i32, i32, i32
func.func @poison(%x: i32) -> (i32, i32, i32) {
  %poison = ub.poison : i32
  %0 = spirv.Not %poison : i32
  %1 = spirv.ISub %poison, %x : i32
  %2 = spirv.UDiv %x, %poison : i32
  return %0, %1, %2 : i32, i32, i32
}

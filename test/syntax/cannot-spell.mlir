// RUN: opt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// An op prints in generic form where its custom form would read back as something else.
func.func @f(%callee: index) {
  // CHECK: "fir.alloca"() <{in_type = f32, {{.*}}}> : () -> !fir.ref<i32>
  %0 = "fir.alloca"() <{in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
  // CHECK: "fir.call"(%arg0)
  "fir.call"(%callee) : (index) -> ()
  return
}

// The custom form implies the type of a result or an operand.
// CHECK-LABEL: @implied_types
func.func @implied_types(%vector: vector<8xi16>, %tag: memref<1xi32>, %count: f32, %wide: i64, %narrow: i32) {
  // CHECK: "fir.field_index"
  %0 = "fir.field_index"() <{field_id = "a", on_type = !fir.type<t{a:i32}>}> : () -> i32
  // CHECK: "fir.field_index"
  %quoted = "fir.field_index"() <{field_id = "a b", on_type = !fir.type<t{a:i32}>}> : () -> !fir.field
  // CHECK: "fir.string_lit"
  %1 = "fir.string_lit"() {size = 3 : i64, value = "abc"} : () -> !fir.char<1,4>
  // CHECK: "llvm.shufflevector"
  %2 = "llvm.shufflevector"(%vector, %vector) <{mask = array<i32>}> : (vector<8xi16>, vector<8xi16>) -> vector<4xi16>
  // CHECK: "affine.dma_wait"
  "affine.dma_wait"(%tag, %count) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>, f32) -> ()
  // CHECK: "fir.select_case"
  "fir.select_case"(%wide, %narrow)[^end, ^end] <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      {case_tags = [#fir.point, unit], compare_operand_offsets = array<i32: 1, 0>, target_operand_offsets = array<i32: 0, 0>}
      : (i64, i32) -> ()
^end:
  return
}

// An optional group would be read as the absent one before it.
// CHECK-LABEL: @alike_groups
func.func @alike_groups(%pointer: !spirv.ptr<f32, Workgroup>, %stride: i32) {
  // CHECK: "spirv.KHR.CooperativeMatrixLoad"
  %0 = "spirv.KHR.CooperativeMatrixLoad"(%pointer, %stride)
      <{alignment = 16 : i32, matrix_layout = #spirv.coop_matrix_layout_khr<ColumnMajor>}>
      : (!spirv.ptr<f32, Workgroup>, i32) -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
  return
}

// An op's location is not its last optional attribute.
// CHECK-LABEL: @location
func.func @location() {
  // CHECK: nvvm.barrier{{$}}
  nvvm.barrier loc("a.cu":1:2)
  return
}

// A new name does not run into the text after it.
// CHECK-LABEL: @renamed
func.func @renamed() {
  %0 = arith.constant 1.0 : f32
  // CHECK: demo.subtract %cst -1
  demo.subtract %0-1
  return
}

// CHECK: "fir.global"
"fir.global"() <{sym_name = "name", symref = @a::@b, type = i32}> ({}) : () -> ()

// One written type stands for several.
// CHECK-LABEL: @same_types
func.func @same_types(%fixed: tensor<4xf32>, %open: tensor<?xf32>, %vector: vector<4xf32>, %sum: f32) {
  // CHECK: "arith.mulf"
  %0 = "arith.mulf"(%fixed, %open) : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
  // CHECK: "vector.contract"
  %1 = "vector.contract"(%vector, %vector, %sum)
      <{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
        iterator_types = [#vector.iterator_type<reduction>]}> : (vector<4xf32>, vector<4xf32>, f32) -> tensor<4xf32>
  return
}

// CHECK-LABEL: @no_indices
func.func @no_indices(%pointer: !llvm.ptr) {
  // CHECK: "llvm.getelementptr"
  %0 = "llvm.getelementptr"(%pointer) <{elem_type = i32, rawConstantIndices = array<i32>}> : (!llvm.ptr) -> !llvm.ptr
  return
}

// CHECK: @numbered_dialect(!0<word>)
func.func private @numbered_dialect(!0<word>)

// A signature takes only LLVM's types.
// CHECK: "llvm.func"()
"llvm.func"() <{function_type = !llvm.func<none (i32)>, sym_name = "returns_none"}> ({}) : () -> ()

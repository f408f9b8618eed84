// The folds of `llvm`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @compare_with_itself(
// CHECK-NEXT: %0 = llvm.mlir.constant(false) : i1
// CHECK-NEXT: %1 = llvm.mlir.constant(dense<true> : vector<2xi1>) : vector<2xi1>
// CHECK-NEXT: %2 = llvm.icmp "sle" %arg0, %arg0 : i32
// CHECK-NEXT: return %0, %1, %2 : i1, vector<2xi1>, i1
func.func @compare_with_itself(%x: i32, %v: vector<2xi32>) -> (i1, vector<2xi1>, i1) {
  %0 = llvm.icmp "ne" %x, %x : i32
  %1 = llvm.icmp "eq" %v, %v : vector<2xi32>
  %2 = llvm.icmp "sle" %x, %x : i32
  return %0, %1, %2 : i1, vector<2xi1>, i1
}

// CHECK-LABEL: @slot_is_not_null(
// CHECK-NEXT: %0 = llvm.mlir.constant(false) : i1
// CHECK-NEXT: %1 = llvm.mlir.constant(true) : i1
// CHECK-NEXT: return %0, %1 : i1, i1
func.func @slot_is_not_null(%n: i32) -> (i1, i1) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr
  %1 = llvm.icmp "ne" %null, %slot : !llvm.ptr
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %0 = llvm.mlir.constant(255 : i32) : i32
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %2 = llvm.mlir.constant(40 : i32) : i32
// CHECK-NEXT: %3 = llvm.mlir.constant(41 : i32) : i32
// CHECK-NEXT: %4 = llvm.mlir.constant(80 : i32) : i32
// CHECK-NEXT: %5 = llvm.shl %1, %2 : i32
// CHECK-NEXT: return %3, %4, %5, %0 : i32, i32, i32, i32
func.func @constants() -> (i32, i32, i32, i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %forty = llvm.mlir.constant(40 : i32) : i32
  %ones = llvm.mlir.constant(-1 : i8) : i8
  %0 = llvm.or %one, %forty : i32
  %1 = llvm.shl %forty, %one : i32
  %2 = llvm.shl %one, %forty : i32
  %3 = llvm.zext %ones : i8 to i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = llvm.bitcast %arg0 : i32 to vector<1xi32>
// CHECK-NEXT: return %arg0, %arg0, %0, %arg1 : i32, i32, vector<1xi32>, !llvm.ptr
func.func @casts(%x: i32, %p: !llvm.ptr) -> (i32, i32, vector<1xi32>, !llvm.ptr) {
  %0 = llvm.bitcast %x : i32 to i32
  %float = llvm.bitcast %x : i32 to f32
  %1 = llvm.bitcast %float : f32 to i32
  %2 = llvm.bitcast %float : f32 to vector<1xi32>
  %shared = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %3 = llvm.addrspacecast %shared : !llvm.ptr<3> to !llvm.ptr
  return %0, %1, %2, %3 : i32, i32, vector<1xi32>, !llvm.ptr
}

// CHECK-LABEL: @shuffle_of_one(
// CHECK-NEXT: %0 = llvm.shufflevector %arg0, %arg1 [1] : vector<1xi32>
// CHECK-NEXT: return %arg0, %0 : vector<1xi32>, vector<1xi32>
func.func @shuffle_of_one(%v: vector<1xi32>, %w: vector<1xi32>) -> (vector<1xi32>, vector<1xi32>) {
  %0 = llvm.shufflevector %v, %w [0] : vector<1xi32>
  %1 = llvm.shufflevector %v, %w [1] : vector<1xi32>
  return %0, %1 : vector<1xi32>, vector<1xi32>
}

// CHECK-LABEL: @element_pointers(
// CHECK-NEXT: %0 = llvm.mlir.constant(1073741824 : i64) : i64
// CHECK-NEXT: %1 = llvm.getelementptr inbounds %arg0[2, %arg1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x f32>
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: return %arg0, %1, %2 : !llvm.ptr, !llvm.ptr, !llvm.ptr
func.func @element_pointers(%p: !llvm.ptr, %x: i32) -> (!llvm.ptr, !llvm.ptr, !llvm.ptr) {
  %zero = llvm.mlir.zero : i32
  %two = llvm.mlir.constant(2 : index) : i64
  %large = llvm.mlir.constant(1073741824 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  %1 = llvm.getelementptr inbounds %p[%two, %x] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.array<4 x f32>
  %2 = llvm.getelementptr %p[%large] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  return %0, %1, %2 : !llvm.ptr, !llvm.ptr, !llvm.ptr
}

// CHECK-LABEL: @members_of_constants(
// CHECK-NEXT: %0 = llvm.mlir.undef : i32
// CHECK-NEXT: %1 = llvm.mlir.poison : f32
// CHECK-NEXT: %2 = llvm.mlir.zero : f32
// CHECK-NEXT: %3 = llvm.mlir.constant(2.000000e+00 : f32) : f32
// CHECK-NEXT: return %0, %1, %2, %3 : i32, f32, f32, f32
func.func @members_of_constants() -> (i32, f32, f32, f32) {
  %undefined = llvm.mlir.undef : !llvm.struct<(i32, f32)>
  %poison = llvm.mlir.poison : !llvm.struct<(i32, f32)>
  %zero = llvm.mlir.zero : !llvm.struct<(i32, f32)>
  %array = llvm.mlir.constant(dense<[1.0, 2.0]> : tensor<2xf32>) : !llvm.array<2 x f32>
  %0 = llvm.extractvalue %undefined[0] : !llvm.struct<(i32, f32)>
  %1 = llvm.extractvalue %poison[1] : !llvm.struct<(i32, f32)>
  %2 = llvm.extractvalue %zero[1] : !llvm.struct<(i32, f32)>
  %3 = llvm.extractvalue %array[1] : !llvm.array<2 x f32>
  return %0, %1, %2, %3 : i32, f32, f32, f32
}

// CHECK-LABEL: @members_after_insertion(
// CHECK-NEXT: %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: %1 = llvm.extractvalue %arg0[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: return %arg1, %0, %1 : f32, i32, f32
func.func @members_after_insertion(%s: !llvm.struct<(i32, array<2 x f32>)>, %f: f32) -> (f32, i32, f32) {
  %changed = llvm.insertvalue %f, %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %0 = llvm.extractvalue %changed[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.extractvalue %changed[0] : !llvm.struct<(i32, array<2 x f32>)>
  %array = llvm.extractvalue %changed[1] : !llvm.struct<(i32, array<2 x f32>)>
  %2 = llvm.extractvalue %array[1] : !llvm.array<2 x f32>
  return %0, %1, %2 : f32, i32, f32
}

// CHECK-LABEL: @members_of_an_inserted_array(
// CHECK-NEXT: %0 = llvm.insertvalue %arg2, %arg1[1] : !llvm.array<2 x f32>
// CHECK-NEXT: %1 = llvm.insertvalue %0, %arg0[1] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: %2 = llvm.extractvalue %1[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT: return %arg2, %2 : f32, f32
func.func @members_of_an_inserted_array(%s: !llvm.struct<(i32, array<2 x f32>)>, %a: !llvm.array<2 x f32>, %f: f32) -> (f32, f32) {
  %array = llvm.insertvalue %f, %a[1] : !llvm.array<2 x f32>
  %changed = llvm.insertvalue %array, %s[1] : !llvm.struct<(i32, array<2 x f32>)>
  %0 = llvm.extractvalue %changed[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.extractvalue %changed[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  return %0, %1 : f32, f32
}

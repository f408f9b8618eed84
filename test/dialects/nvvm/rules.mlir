// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{The optimization level must be a number between 0 and 3.}}
func.func private @f() attributes {target = #nvvm.target<O = 4>}

// -----

// expected-error @below {{The target triple cannot be empty.}}
func.func private @f() attributes {target = #nvvm.target<triple = "">}

// -----

// expected-error @below {{The target chip cannot be empty.}}
func.func private @f() attributes {target = #nvvm.target<chip = "">}

// -----

// expected-error @below {{All the elements in the `link` array must be strings.}}
func.func private @f() attributes {target = #nvvm.target<link = [1]>}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'nvvm.barrier' op barrier id is missing, it should be set between 0 to 15}}
  "nvvm.barrier"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.barrier' op reduction are only available when id is 0}}
  "nvvm.barrier"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'nvvm.barrier' op reduction predicate and reduction operation must be specified together}}
  "nvvm.barrier"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy' op tensormap proxy is not a supported proxy kind}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<tensormap>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy' op generic proxy not a supported proxy kind}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<generic>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy' op async_shared fence requires space attribute}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<async.shared>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy' op only async_shared fence can have space attribute}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<alias>, space = #nvvm.shared_space<cta>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy.release' op uni-directional proxies only support generic for from_proxy attribute}}
  "nvvm.fence.proxy.release"() <{fromProxy = #nvvm.proxy_kind<alias>, scope = #nvvm.mem_scope<cta>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy.release' op uni-directional proxies only support tensormap for to_proxy attribute}}
  "nvvm.fence.proxy.release"() <{toProxy = #nvvm.proxy_kind<alias>, scope = #nvvm.mem_scope<cta>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy.sync_restrict' op only acquire and release semantics are supported}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<weak>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy.sync_restrict' op only generic is support for from_proxy attribute}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<acquire>, fromProxy = #nvvm.proxy_kind<alias>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.fence.proxy.sync_restrict' op only async is supported for to_proxy attribute}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.pmevent' op either `id` or `mask` must be set}}
  "nvvm.pmevent"() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.pmevent' op `id` and `mask` cannot be set at the same time}}
  "nvvm.pmevent"() <{maskedEventId = 1 : i16, eventId = 1 : i32}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.pmevent' op `id` must be between 0 and 15}}
  "nvvm.pmevent"() <{eventId = 16 : i32}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.setmaxregister' op new register size must be in between 24 to 256}}
  "nvvm.setmaxregister"() <{regCount = 0 : i32, action = #nvvm<action decrease>}> : () -> ()
  return
}

// -----

func.func @f(%0: i128) {
  // expected-error @below {{'nvvm.clusterlaunchcontrol.query.cancel' op is_canceled query type returns an i1}}
  "nvvm.clusterlaunchcontrol.query.cancel"(%0) <{query_type = #nvvm<cluster_launch_control_query_type is_canceled>}> : (i128) -> i32
  return
}

// -----

func.func @f(%0: i128) {
  // expected-error @below {{'nvvm.clusterlaunchcontrol.query.cancel' op get_first_cta_id_x, get_first_cta_id_y, get_first_cta_id_z query types return an i32}}
  "nvvm.clusterlaunchcontrol.query.cancel"(%0) <{query_type = #nvvm<cluster_launch_control_query_type get_first_cta_id_x>}> : (i128) -> i1
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.arrive"(%0) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<7>) {
  // expected-error @below {{mbarrier in shared_cluster space cannot return any value}}
  "nvvm.mbarrier.arrive"(%0) : (!llvm.ptr<7>) -> i64
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32, %2: i1) {
  // expected-error @below {{mbarrier scope must be CTA when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%0, %1, %2) <{scope = #nvvm.mem_scope<cluster>}> : (!llvm.ptr, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<7>, %1: i32, %2: i1) {
  // expected-error @below {{mbarrier in shared_cluster space is not supported when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%0, %1, %2) : (!llvm.ptr<7>, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32, %2: i1) {
  // expected-error @below {{return-value is not supported when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%0, %1, %2) : (!llvm.ptr, i32, i1) -> i64
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32, %2: i1) {
  // expected-error @below {{mbarrier with relaxed semantics is not supported when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%0, %1, %2) <{relaxed = true}> : (!llvm.ptr, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'nvvm.shfl.sync' op "return_value_and_is_valid" attribute must be specified when the return type is a struct type}}
  "nvvm.shfl.sync"(%0, %1, %2, %3) <{kind = #nvvm<shfl_kind bfly>}> : (i32, i32, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'nvvm.shfl.sync' op expected return type to be a two-element struct}}
  "nvvm.shfl.sync"(%0, %1, %2, %3) <{kind = #nvvm<shfl_kind bfly>, return_value_and_is_valid}> : (i32, i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: f32, %2: i32, %3: i32) {
  // expected-error @below {{'nvvm.shfl.sync' op expected first element in the returned struct to be of type 'f32' but got 'i32' instead}}
  "nvvm.shfl.sync"(%0, %1, %2, %3) <{kind = #nvvm<shfl_kind bfly>, return_value_and_is_valid}> : (i32, f32, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'nvvm.shfl.sync' op expected second element in the returned struct to be of type 'i1' but got 'i32' instead}}
  "nvvm.shfl.sync"(%0, %1, %2, %3) <{kind = #nvvm<shfl_kind bfly>, return_value_and_is_valid}> : (i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%0: i32, %1: f32, %2: i32, %3: i32) {
  // expected-error @below {{'nvvm.shfl.sync' op expected return type to be of type 'f32' but got 'i32' instead}}
  "nvvm.shfl.sync"(%0, %1, %2, %3) <{kind = #nvvm<shfl_kind bfly>}> : (i32, f32, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i1) {
  // expected-error @below {{'nvvm.vote.sync' op vote.sync 'ballot' returns an i32}}
  "nvvm.vote.sync"(%0, %1) <{kind = #nvvm<vote_sync_kind ballot>}> : (i32, i1) -> i1
  return
}

// -----

func.func @f(%0: i32, %1: i1) {
  // expected-error @below {{'nvvm.vote.sync' op vote.sync 'any', 'all' and 'uni' returns an i1}}
  "nvvm.vote.sync"(%0, %1) <{kind = #nvvm<vote_sync_kind any>}> : (i32, i1) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.match.sync' op match.sync 'all' returns a two element struct with first element as i32 and second element as i1}}
  "nvvm.match.sync"(%0, %1) <{kind = #nvvm<match_sync_kind all>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.match.sync' op match.sync 'any' returns an i32}}
  "nvvm.match.sync"(%0, %1) <{kind = #nvvm<match_sync_kind any>}> : (i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.redux.sync' op abs attribute is supported only for f32 type}}
  "nvvm.redux.sync"(%0, %1) <{kind = #nvvm<redux_kind add>, abs = true}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.redux.sync' op nan attribute is supported only for f32 type}}
  "nvvm.redux.sync"(%0, %1) <{kind = #nvvm<redux_kind add>, nan = true}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: f32, %1: i32) {
  // expected-error @below {{'nvvm.redux.sync' op 'add' redux kind unsupported with 'f32' type. Only supported type is 'i32'.}}
  "nvvm.redux.sync"(%0, %1) <{kind = #nvvm<redux_kind add>}> : (f32, i32) -> f32
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.redux.sync' op 'fmin' redux kind unsupported with 'i32' type. Only supported type is 'f32'.}}
  "nvvm.redux.sync"(%0, %1) <{kind = #nvvm<redux_kind fmin>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{mode 'default' requires 'hi' operand.}}
  "nvvm.prmt"(%0, %1) <{mode = #nvvm.permute_mode<default>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{mode 'rc8' does not accept 'hi' operand.}}
  "nvvm.prmt"(%0, %1, %2) <{mode = #nvvm.permute_mode<rc8>}> : (i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f16x2' op random_bits is required for RS rounding mode.}}
  "nvvm.convert.f32x2.to.f16x2"(%0, %1) <{rnd = #nvvm.fp_rnd_mode<rs>}> : (f32, f32) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: f32, %1: f32, %2: i32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f16x2' op random_bits not supported for RN and RZ rounding modes.}}
  "nvvm.convert.f32x2.to.f16x2"(%0, %1, %2) <{rnd = #nvvm.fp_rnd_mode<rn>}> : (f32, f32, i32) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{Relu not supported with rna rounding mode.}}
  "nvvm.convert.float.to.tf32"(%0) <{rnd = #nvvm.fp_rnd_mode<rna>, relu = true}> : (f32) -> i32
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{Only {rn,rz,rna} rounding modes supported for ConvertFloatToTF32Op.}}
  "nvvm.convert.float.to.tf32"(%0) : (f32) -> i32
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f16x2' op Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to f16x2.}}
  "nvvm.convert.f32x2.to.f16x2"(%0, %1) : (f32, f32) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.bf16x2' op Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to bf16x2.}}
  "nvvm.convert.f32x2.to.bf16x2"(%0, %1) : (f32, f32) -> vector<2xbf16>
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f8x2' op Only 'f8E4M3FN', 'f8E5M2', and 'f8E8M0FNU' types are supported for conversions from f32x2 to f8x2}}
  "nvvm.convert.f32x2.to.f8x2"(%0, %1) <{dstTy = f32}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f8x2' op Only RN rounding mode is supported for conversions from f32x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  "nvvm.convert.f32x2.to.f8x2"(%0, %1) <{dstTy = f8E4M3FN}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f8x2' op Only SATFINITE saturation mode is supported for conversions from f32x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  "nvvm.convert.f32x2.to.f8x2"(%0, %1) <{dstTy = f8E4M3FN, rnd = #nvvm.fp_rnd_mode<rn>}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f8x2' op Only RZ and RP rounding modes are supported for conversions from f32x2 to 'f8E8M0FNU' type}}
  "nvvm.convert.f32x2.to.f8x2"(%0, %1) <{dstTy = f8E8M0FNU}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f8x2' op relu not supported for conversions to 'f8E8M0FNU' type}}
  "nvvm.convert.f32x2.to.f8x2"(%0, %1) <{relu = true, dstTy = f8E8M0FNU, rnd = #nvvm.fp_rnd_mode<rz>}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f6x2' op Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f32x2 to f6x2.}}
  "nvvm.convert.f32x2.to.f6x2"(%0, %1) <{dstTy = f32}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'nvvm.convert.f32x2.to.f4x2' op Only 'f4E2M1FN' type is supported for conversions from f32x2 to f4x2.}}
  "nvvm.convert.f32x2.to.f4x2"(%0, %1) <{dstTy = f32}> : (f32, f32) -> i8
  return
}

// -----

func.func @f(%0: vector<2xf16>) {
  // expected-error @below {{'nvvm.convert.f16x2.to.f8x2' op Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f16x2 to f8x2.}}
  "nvvm.convert.f16x2.to.f8x2"(%0) <{dstTy = f32}> : (vector<2xf16>) -> i16
  return
}

// -----

func.func @f(%0: vector<2xbf16>) {
  // expected-error @below {{'nvvm.convert.bf16x2.to.f8x2' op Only 'f8E8M0FNU' type is supported for conversions from bf16x2 to f8x2.}}
  "nvvm.convert.bf16x2.to.f8x2"(%0) <{dstTy = f32}> : (vector<2xbf16>) -> i16
  return
}

// -----

func.func @f(%0: vector<2xbf16>) {
  // expected-error @below {{'nvvm.convert.bf16x2.to.f8x2' op Only RZ and RP rounding modes are supported for conversions from bf16x2 to f8x2.}}
  "nvvm.convert.bf16x2.to.f8x2"(%0) <{dstTy = f8E8M0FNU}> : (vector<2xbf16>) -> i16
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{'nvvm.convert.f32x4.to.f8x4' op Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f32x4 to f8x4.}}
  "nvvm.convert.f32x4.to.f8x4"(%0, %1) <{dstTy = f32}> : (vector<4xf32>, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{'nvvm.convert.f32x4.to.f6x4' op Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f32x4 to f6x4.}}
  "nvvm.convert.f32x4.to.f6x4"(%0, %1) <{dstTy = f32}> : (vector<4xf32>, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{'nvvm.convert.f32x4.to.f4x4' op Only 'f4E2M1FN' type is supported for conversions from f32x4 to f4x4.}}
  "nvvm.convert.f32x4.to.f4x4"(%0, %1) <{dstTy = f32}> : (vector<4xf32>, i32) -> i16
  return
}

// -----

func.func @f(%0: vector<2xi8>) {
  // expected-error @below {{'nvvm.convert.f8x2.to.f16x2' op Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f8x2 to f16x2.}}
  "nvvm.convert.f8x2.to.f16x2"(%0) <{srcType = f32}> : (vector<2xi8>) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: vector<2xi8>) {
  // expected-error @below {{'nvvm.convert.f8x2.to.bf16x2' op Only 'f8E8M0FNU' type is supported for conversions from f8x2 to bf16x2.}}
  "nvvm.convert.f8x2.to.bf16x2"(%0) <{srcType = f32}> : (vector<2xi8>) -> vector<2xbf16>
  return
}

// -----

func.func @f(%0: vector<2xi8>) {
  // expected-error @below {{'nvvm.convert.f6x2.to.f16x2' op Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f6x2 to f16x2.}}
  "nvvm.convert.f6x2.to.f16x2"(%0) <{srcType = f32}> : (vector<2xi8>) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: i8) {
  // expected-error @below {{'nvvm.convert.f4x2.to.f16x2' op Only 'f4E2M1FN' type is supported for conversions from f4x2 to f16x2.}}
  "nvvm.convert.f4x2.to.f16x2"(%0) <{srcType = f32}> : (i8) -> vector<2xf16>
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{'nvvm.mapa' op failed to verify that Valid address-space check(or mapping) for mapa Op}}
  "nvvm.mapa"(%0, %1) : (!llvm.ptr<3>, i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i64) {
  // expected-error @below {{'nvvm.st.bulk' op only 0 is supported for initVal, got 1}}
  "nvvm.st.bulk"(%0, %1) <{initVal = 1}> : (!llvm.ptr, i64) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op cannot specify both tensormap and cache level}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L1>, tensormap}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op requires specification of either cache level or tensormap}}
  "nvvm.prefetch"(%0) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<1>) {
  // expected-error @below {{'nvvm.prefetch' op prefetch tensormap requires a generic or constant pointer}}
  "nvvm.prefetch"(%0) <{tensormap}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op prefetch tensormap does not support eviction priority}}
  "nvvm.prefetch"(%0) <{evictPriority = #nvvm<cache_eviction_priority evict_normal>, tensormap}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<4>) {
  // expected-error @below {{'nvvm.prefetch' op in_param_space can only be specified for a generic pointer}}
  "nvvm.prefetch"(%0) <{tensormap, in_param_space}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<4>) {
  // expected-error @below {{'nvvm.prefetch' op prefetch to cache level requires a generic, global, or local pointer}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L1>}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op unsupported cache level, the only supported uniform cache level is L1}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L2>, uniform}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<1>) {
  // expected-error @below {{'nvvm.prefetch' op prefetch to uniform cache requires a generic pointer}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L1>, uniform}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op cache eviction priority supported only for cache level L2}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L1>, evictPriority = #nvvm<cache_eviction_priority evict_normal>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'nvvm.prefetch' op cache eviction priority requires a global pointer}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L2>, evictPriority = #nvvm<cache_eviction_priority evict_normal>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<1>) {
  // expected-error @below {{'nvvm.prefetch' op unsupported cache eviction priority, only evict_last and evict_normal are supported}}
  "nvvm.prefetch"(%0) <{cacheLevel = #nvvm<prefetch_cache_level L2>, evictPriority = #nvvm<cache_eviction_priority evict_first>}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i1) {
  // expected-error @below {{'nvvm.prefetch' op predicate supported only on prefetch tensormap}}
  "nvvm.prefetch"(%0, %1) <{cacheLevel = #nvvm<prefetch_cache_level L1>}> : (!llvm.ptr, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr<1>) {
  // expected-error @below {{Only CG and CA cache modifiers are supported.}}
  "nvvm.cp.async.shared.global"(%0, %1) <{size = 1 : i32, modifier = #nvvm<load_cache_modifier cs>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr<1>) {
  // expected-error @below {{expected byte size to be either 4, 8 or 16.}}
  "nvvm.cp.async.shared.global"(%0, %1) <{size = 1 : i32, modifier = #nvvm<load_cache_modifier ca>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr<1>) {
  // expected-error @below {{CG cache modifier is only support for 16 bytes copy.}}
  "nvvm.cp.async.shared.global"(%0, %1) <{size = 4 : i32, modifier = #nvvm<load_cache_modifier cg>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr<1>, %2: !llvm.ptr<3>, %3: i32, %4: i16) {
  // expected-error @below {{Multicast is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.shared.cluster.global"(%0, %1, %2, %3, %4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0>}> : (!llvm.ptr<3>, !llvm.ptr<1>, !llvm.ptr<3>, i32, i16) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{expects coordinates between 1 to 5 dimension}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{Gather4 mode expects 5 coordinates}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%0, %1) <{mode = #nvvm.tma_load_mode<tile_gather4>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%0, %1) <{mode = #nvvm.tma_load_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{to use im2col_w mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%0, %1) <{mode = #nvvm.tma_load_mode<im2col_w>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr<3>, %2: i32) {
  // expected-error @below {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%0, %1, %2) <{mode = #nvvm.tma_store_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr, %2: i32, %3: !llvm.ptr<3>, %4: i1) {
  // expected-error @below {{Predicate is supported only for shared::cluster mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3, %4) <{isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 1>}> : (!llvm.ptr<3>, !llvm.ptr, i32, !llvm.ptr<3>, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr, %2: i32, %3: i32, %4: i32, %5: !llvm.ptr<3>, %6: i16, %7: i16, %8: i16, %9: i64, %10: i1) {
  // expected-error @below {{Predicate is supported only for Tile and Im2col modes.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10) <{mode = #nvvm.tma_load_mode<im2col_w_128>, group = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 3, 1, 2, 1, 1, 1>}> : (!llvm.ptr<3>, !llvm.ptr, i32, i32, i32, !llvm.ptr<3>, i16, i16, i16, i64, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<7>, %1: !llvm.ptr, %2: i32, %3: !llvm.ptr<3>) {
  // expected-error @below {{Shared::cta destination requires address-space 3.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3) <{isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr, %2: i32, %3: !llvm.ptr<3>) {
  // expected-error @below {{Shared::cluster destination requires address-space 7.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}> : (!llvm.ptr<3>, !llvm.ptr, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr, %2: i32, %3: !llvm.ptr<3>, %4: i16) {
  // expected-error @below {{Multicast is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3, %4) <{isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0, 0>}> : (!llvm.ptr<3>, !llvm.ptr, i32, !llvm.ptr<3>, i16) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: !llvm.ptr, %2: i32, %3: !llvm.ptr<3>) {
  // expected-error @below {{CTAGroup is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%0, %1, %2, %3) <{isCTAOnly = true, group = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}> : (!llvm.ptr<3>, !llvm.ptr, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr<3>, %2: i32, %3: i1) {
  // expected-error @below {{Inline-ptx lowering supported only for Tile mode.}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%0, %1, %2, %3) <{mode = #nvvm.tma_store_mode<tile_scatter4>, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr<3>, %2: i32, %3: i64, %4: i1) {
  // expected-error @below {{Inline-ptx lowering unsupported with L2 cache-hint.}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%0, %1, %2, %3, %4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i64, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr<3>, %2: i32) {
  // expected-error @below {{Scatter4 mode expects 5 coordinates}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%0, %1, %2) <{mode = #nvvm.tma_store_mode<tile_scatter4>, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr<3>, %2: i32) {
  // expected-error @below {{Scatter mode unsupported for CpAsyncBulkTensorReduceOp}}
  "nvvm.cp.async.bulk.tensor.reduce"(%0, %1, %2) <{mode = #nvvm.tma_store_mode<tile_scatter4>, redKind = #nvvm.tma_redux_kind<add>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected num attribute to be 1, 2 or 4 for 8x8 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 0 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected element type to be b16 for 8x8 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected num attribute to be 1, 2 or 4 for 8x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 0 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected layout to be row for 8x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected element type to be b8x16.b4x16_p64 or b8x16.b6x16_p32 for 8x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected num attribute to be 1 or 2 for 16x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 0 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected layout to be col for 16x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected element type to be b8, b8x16.b4x16_p64 or b8x16.b6x16_p32 for 16x16 matrix}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected shape to be 8x8, 8x16 or 16x16}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected destination type is i32}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 1 : i32}> : (!llvm.ptr<3>) -> f32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.ldmatrix' op expected destination type is a structure of 2 elements of type i32}}
  "nvvm.ldmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>, num = 2 : i32}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>) {
  // expected-error @below {{'nvvm.stmatrix' op expected num attribute to be 1, 2 or 4}}
  "nvvm.stmatrix"(%0) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{'nvvm.stmatrix' op expected shape to be 8x8 or 16x8}}
  "nvvm.stmatrix"(%0, %1) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{'nvvm.stmatrix' op expected element type to be B16 for 8x8 matrix}}
  "nvvm.stmatrix"(%0, %1) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{'nvvm.stmatrix' op expected element type to be B8 for 16x8 matrix}}
  "nvvm.stmatrix"(%0, %1) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{'nvvm.stmatrix' op expected layout to be col for 16x8 matrix}}
  "nvvm.stmatrix"(%0, %1) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<4>, %1: i32) {
  // expected-error @below {{'nvvm.wmma.load' op expected source pointer in memory space 0, 1, 3}}
  "nvvm.wmma.load"(%0, %1) <{m = 1 : i32, n = 1 : i32, k = 1 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<a>}> : (!llvm.ptr<4>, i32) -> f64
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{'nvvm.wmma.load' op invalid attribute combination}}
  "nvvm.wmma.load"(%0, %1) <{m = 1 : i32, n = 1 : i32, k = 1 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<a>}> : (!llvm.ptr, i32) -> f64
  return
}

// -----

func.func @f(%0: !llvm.ptr<4>, %1: i32) {
  // expected-error @below {{'nvvm.wmma.store' op expected operands to be a source pointer in memory space 0, 1, 3}}
  "nvvm.wmma.store"(%0, %1) <{m = 1 : i32, n = 1 : i32, k = 1 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>}> : (!llvm.ptr<4>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{'nvvm.wmma.store' op invalid attribute combination}}
  "nvvm.wmma.store"(%0, %1) <{m = 1 : i32, n = 1 : i32, k = 1 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.wmma.mma' op invalid attribute combination}}
  "nvvm.wmma.mma"() <{m = 1 : i32, n = 1 : i32, k = 1 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, eltypeA = #nvvm.mma_type<f16>, eltypeB = #nvvm.mma_type<f16>}> : () -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'nvvm.mma.sync' op unimplemented variant for MMA shape <64, 8, 16>}}
  "nvvm.mma.sync"() <{shape = #nvvm.shape<m = 64, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid shape or multiplicand type: f32}}
  "nvvm.mma.sync"() <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<f32>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid shape or multiplicand type: s32}}
  "nvvm.mma.sync"() <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<s32>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'nvvm.mma.sp.sync' op unimplemented variant for MMA shape <64, 8, 16>}}
  "nvvm.mma.sp.sync"(%0, %1) <{shape = #nvvm.shape<m = 64, n = 8, k = 16>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1>}> : (i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{invalid shape or multiplicand type: f32}}
  "nvvm.mma.sp.sync"(%0, %1) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<f32>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1>}> : (i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{invalid shape or multiplicand type: s32}}
  "nvvm.mma.sp.sync"(%0, %1) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<s32>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1>}> : (i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{invalid shape or multiplicand type: b1}}
  "nvvm.mma.sp.sync"(%0, %1, %2) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<b1>, operandSegmentSizes = array<i32: 0, 1, 0, 1, 1>}> : (i32, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i16, %2: i16, %3: i32, %4: i16, %5: i16) {
  // expected-error @below {{'nvvm.mma.block_scale' op unsupported Geom for mma with block scaling}}
  "nvvm.mma.block_scale"(%0, %1, %2, %3, %4, %5) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 1, 1, 1, 1>}> : (i32, i16, i16, i32, i16, i16) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i16, %4: i16, %5: i32, %6: i16, %7: i16) {
  // expected-error @below {{'nvvm.mma.sp.block_scale' op 'orderedMetadata' attribute is mandatory}}
  "nvvm.mma.sp.block_scale"(%0, %1, %2, %3, %4, %5, %6, %7) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i16, %4: i16, %5: i32, %6: i16, %7: i16) {
  // expected-error @below {{'nvvm.mma.sp.block_scale' op unsupported Geom for sparse mma with block scaling}}
  "nvvm.mma.sp.block_scale"(%0, %1, %2, %3, %4, %5, %6, %7) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, orderedMetadata, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(f32, f32)>, %1: i64, %2: i64) {
  // expected-error @below {{'nvvm.wgmma.mma_async' op failed to verify that input struct and result struct must be the same type}}
  "nvvm.wgmma.mma_async"(%0, %1, %2) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, typeA = #nvvm.wgmma_type<f16>, scaleA = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<row>, typeB = #nvvm.wgmma_type<f16>, scaleB = #nvvm.wgmma_scale_in<one>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, f32)>, i64, i64) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(f32, f32)>, %1: i64, %2: i64) {
  // expected-error @below {{'nvvm.wgmma.mma_async' op shape 'm' must be 64}}
  "nvvm.wgmma.mma_async"(%0, %1, %2) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, typeA = #nvvm.wgmma_type<f16>, scaleA = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<row>, typeB = #nvvm.wgmma_type<f16>, scaleB = #nvvm.wgmma_scale_in<one>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(f32, f32)>, %1: i64, %2: i64) {
  // expected-error @below {{'nvvm.wgmma.mma_async' op s32 += b1 * u8, it is not supported.}}
  "nvvm.wgmma.mma_async"(%0, %1, %2) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, typeD = #nvvm.wgmma_type<s32>, scaleD = #nvvm.wgmma_scale_out<one>, typeA = #nvvm.wgmma_type<b1>, scaleA = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<row>, typeB = #nvvm.wgmma_type<u8>, scaleB = #nvvm.wgmma_scale_in<one>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32)>
  return
}

// -----

func.func @f(%0: !llvm.struct<(f32, f32)>, %1: i64, %2: i64) {
  // expected-error @below {{'nvvm.wgmma.mma_async' op f16 += u8 * s8, it is not supported.}}
  "nvvm.wgmma.mma_async"(%0, %1, %2) <{shape = #nvvm.shape<m = 16, n = 8, k = 8>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, typeA = #nvvm.wgmma_type<u8>, scaleA = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<row>, typeB = #nvvm.wgmma_type<s8>, scaleB = #nvvm.wgmma_scale_in<one>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32)>
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64) {
  // expected-error @below {{Invalid multicast type for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%0, %1) <{shape = #nvvm.tcgen05_cp_shape<shape_128x256b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_02_13>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64) {
  // expected-error @below {{Shape 64x128b requires multicast warpx2_01_23 or warpx2_02_13 for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%0, %1) <{shape = #nvvm.tcgen05_cp_shape<shape_64x128b>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64) {
  // expected-error @below {{Shape 32x128b requires multicast warpx4 for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%0, %1) <{shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>) {
  // expected-error @below {{shape 16x32bx2 requires offset argument}}
  "nvvm.tcgen05.ld"(%0) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>}> : (!llvm.ptr<6>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64) {
  // expected-error @below {{offset argument is only supported for shape 16x32bx2}}
  "nvvm.tcgen05.ld"(%0, %1) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>}> : (!llvm.ptr<6>, i64) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>) {
  // expected-error @below {{invalid result type length 1 for shape shape_16x128b in tcgen05.ld Op}}
  "nvvm.tcgen05.ld"(%0) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>}> : (!llvm.ptr<6>) -> i32
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i32) {
  // expected-error @below {{invalid input length 1 for shape shape_16x128b in tcgen05.st Op}}
  "nvvm.tcgen05.st"(%0, %1) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>}> : (!llvm.ptr<6>, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64, %2: i64, %3: i32, %4: i1, %5: vector<8xi32>) {
  // expected-error @below {{Disable Output Lane of length 8 is incompatible with CtaGroupAttr}}
  "nvvm.tcgen05.mma"(%0, %1, %2, %3, %4, %5) <{kind = #nvvm.tcgen05_mma_kind<f8f6f4>, ctaGroup = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 1>}> : (!llvm.ptr<6>, i64, i64, i32, i1, vector<8xi32>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64, %2: i64, %3: i32, %4: i1) {
  // expected-error @below {{A-shift can be applied only when matrix A is in tensor memory}}
  "nvvm.tcgen05.mma"(%0, %1, %2, %3, %4) <{kind = #nvvm.tcgen05_mma_kind<f8f6f4>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, i64, i64, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: !llvm.ptr<6>, %2: i64, %3: i32, %4: i1) {
  // expected-error @below {{Cannot use collector buffer operation fill or use with ashift}}
  "nvvm.tcgen05.mma"(%0, %1, %2, %3, %4) <{collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64, %2: i64, %3: i32, %4: i1, %5: !llvm.ptr<6>, %6: !llvm.ptr<6>) {
  // expected-error @below {{mxf4nvf4 requires block scale attribute}}
  "nvvm.tcgen05.mma.block_scale"(%0, %1, %2, %3, %4, %5, %6) <{kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr<6>, %1: i64, %2: i64, %3: i32, %4: i1, %5: !llvm.ptr<6>, %6: !llvm.ptr<6>) {
  // expected-error @below {{mxf8f6f4 kind does not support block16 attribute}}
  "nvvm.tcgen05.mma.block_scale"(%0, %1, %2, %3, %4, %5, %6) <{kind = #nvvm.block_scale_kind<mxf8f6f4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

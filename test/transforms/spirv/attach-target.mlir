// RUN: opt %s --spirv-attach-target='module=^fi ver=v1.3 caps=Kernel,Int8 exts=SPV_KHR_8bit_storage client_api=OpenCL vendor=AMD device_type=CPU device_id=7' \
// RUN:   --spirv-attach-target --spirv-attach-target | FileCheck %s
// RUN: not opt %s --spirv-attach-target=caps=Int9 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// A target is added to those that a module has, but not twice running.
// CHECK: @first [#spirv.target_env<#spirv.vce<v1.3, [Kernel, Int8], [SPV_KHR_8bit_storage]>, api=OpenCL, AMD:CPU:7, #spirv.resource_limits<>>,
// CHECK-SAME: #spirv.vce<v1.0, [], []>
// CHECK: @second [#spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>] {
// UNKNOWN: 'Int9' is no Capability of SPIR-V
gpu.module @first {}
gpu.module @second {}

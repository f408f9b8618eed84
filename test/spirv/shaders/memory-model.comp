// The Vulkan memory model, whose accesses name a scope.
// RUN: %{reimport} | FileCheck %s
// CHECK: {visible_scope = #spirv.scope<Device>}
// CHECK: spirv.NonSemantic.DebugPrintf "saw %u of %u"
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 64) in;
layout(binding = 0) devicecoherent buffer Data { uint flag; uint payload; };
layout(binding = 1) nonprivate volatile buffer Other { uint seen; };
layout(binding = 2, r32ui) workgroupcoherent uniform uimage2D image;
shared uint counter = {};

void main() {
  payload = payload + counter;
  atomicStore(flag, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
  seen = atomicLoad(flag, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
  imageStore(image, ivec2(0), imageLoad(image, ivec2(seen)));
  debugPrintfEXT("saw %u of %u", seen, payload);
}

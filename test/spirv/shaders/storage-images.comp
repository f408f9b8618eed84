// Loads, stores and atomics on images.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.ImageRead
// CHECK: spirv.ImageTexelPointer
#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform readonly image2D source;
layout(binding = 1, rgba16f) uniform writeonly image2DArray target;
layout(binding = 2, r32ui) uniform coherent uimage2D counts;
layout(binding = 3, r32i) uniform iimageBuffer line;
layout(binding = 4, rgba32f) uniform image2DMS samples;
layout(binding = 5, r32f) uniform imageCube cube;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = imageSize(source);
  if (any(greaterThanEqual(at, size))) return;
  vec4 sum = imageLoad(samples, at, imageSamples(samples) - 1) + imageLoad(cube, ivec3(at, imageSize(cube).x));
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) sum += imageLoad(source, clamp(at + ivec2(x, y), ivec2(0), size - 1));
  imageStore(target, ivec3(at, 0), sum / 9);
  imageStore(line, at.x, ivec4(imageAtomicAdd(counts, at, 1u)) + ivec4(imageLoad(counts, at)));
  imageAtomicCompSwap(line, at.x, 0, imageSize(line));
  memoryBarrierImage();
}

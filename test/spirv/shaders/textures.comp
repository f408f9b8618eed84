// Sampling, fetching and gathering, with combined and separate samplers.
// RUN: %{reimport} | FileCheck %s
// CHECK: !spirv.sampled_buffer<
// CHECK: spirv.ImageGather
// CHECK: {non_uniform}
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_ARB_sparse_texture2 : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D color;
layout(binding = 1) uniform texture2D layers[];
layout(binding = 2) uniform sampler nearest;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(binding = 4) uniform usamplerBuffer table;
layout(binding = 5) uniform samplerCubeArray sky;
layout(binding = 6) uniform sampler2DMS samples;
layout(binding = 7) buffer Output { vec4 texels[]; } outputs[];

vec4 pick(texture2D image, sampler how, vec2 uv) { return textureLod(sampler2D(image, how), uv, 0); }

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = vec2(at) / textureSize(color, 0);
  vec4 sum = texture(color, uv) + textureLodOffset(color, uv, 1, ivec2(1, -1)) + textureGrad(color, uv, uv, uv);
  sum += texelFetch(color, at, textureQueryLevels(color) - 1) + texelFetch(layers[0], at, 0) + texelFetch(table, at.x);
  sum += textureGather(color, uv, 2) + textureGather(shadow, uv, 0.5) + texelFetch(samples, at, textureSamples(samples));
  sum += textureGatherOffsets(color, uv, ivec2[4](ivec2(0), ivec2(1), ivec2(2), ivec2(3)));
  sum += textureLod(shadow, vec3(uv, 0.5), 0) + textureProjLod(shadow, sum, 0) + textureProjLod(color, sum, 0);
  sum += textureProjGrad(color, sum, uv, uv) + textureGrad(sky, sum, sum.xyz, sum.zyx) + pick(layers[1], nearest, uv);
  sum += textureLod(nonuniformEXT(sampler2D(layers[nonuniformEXT(at.x)], nearest)), uv, 0);
  vec4 texel;
  if (sparseTexelsResidentARB(sparseTexelFetchARB(color, at, 0, texel) | sparseTextureLodARB(color, uv, 0, texel))) sum += texel;
  outputs[nonuniformEXT(at.y)].texels[at.x] = sum;
}

// Parameters with memory qualifiers.
// RUN: %{reimport} | FileCheck %s
// CHECK: {spirv.coherent, {{.*}}spirv.non_readable
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_image_load_formatted : require
layout(local_size_x = 8) in;
layout(buffer_reference) buffer Scale { float factor; };
layout(push_constant) uniform Arguments { Scale scale; };
layout(binding = 0) uniform readonly image2D source;
layout(binding = 1) uniform coherent restrict writeonly image2D target;

vec4 fetch(readonly image2D image, ivec2 at) { return imageLoad(image, at); }
void put(mediump coherent restrict writeonly image2D image, ivec2 at, vec4 texel) { imageStore(image, at, texel); }
float factor_of(restrict Scale from) { return from.factor; }

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  put(target, at, fetch(source, at) * factor_of(scale));
}

// Pointers into buffers, some of them to their own type.
// RUN: %{reimport} | FileCheck %s
// CHECK: PhysicalStorageBuffer64
// CHECK: spirv.ConvertPtrToU
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 16) in;
struct Pair { float first, second; };
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node { Node next; Pair pair; uint visits; };
layout(buffer_reference, buffer_reference_align = 4) writeonly buffer Floats { float items[]; };
layout(push_constant) uniform Arguments { Node head; Floats results; uvec2 address; Node spares[2]; };
Node last;

float weight(Node node) { return node.pair.first; }
float other_weight(const Node node) { return node.pair.second; }
void advance(inout Node node) { node = node.next; }

void main() {
  float sum = 0;
  Node grid[2][2];
  for (Node node = head; uint64_t(node) != 0; advance(node)) {
    Pair pair = node.pair;
    sum += weight(node) * pair.second + other_weight(node + 1);
    atomicAdd(node.visits, 1);
    grid[0][1] = last = sum > 0 ? node : spares[1];
  }
  results.items[gl_GlobalInvocationID.x] = sum;
  Floats(address).items[uvec2(grid[0][1]).x] = Node(uint64_t(last) + 16).pair.first;
}

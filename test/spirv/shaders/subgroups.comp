// Every family of subgroup operation.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.GroupNonUniformQuadBroadcast
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec2 values[]; };
layout(binding = 1) buffer Counts { uint counts[]; };

void main() {
  uint lane = gl_SubgroupInvocationID;
  vec2 x = values[gl_GlobalInvocationID.x];
  x += subgroupAdd(x) + subgroupInclusiveMul(x) + subgroupExclusiveMin(x) + subgroupClusteredMax(x, 4);
  x += subgroupBroadcast(x, 3) + subgroupBroadcastFirst(x) + subgroupShuffle(x, lane ^ 1) + subgroupShuffleXor(x, 2);
  x += subgroupShuffleUp(x, 1) + subgroupShuffleDown(x, 1) + subgroupQuadBroadcast(x, 2) + subgroupQuadSwapDiagonal(x);
  uvec4 mask = subgroupBallot(x.x > 0) & gl_SubgroupLtMask;
  uint n = subgroupBallotBitCount(mask) + subgroupBallotExclusiveBitCount(mask) + subgroupBallotFindLSB(mask);
  n += subgroupBallotFindMSB(mask) + subgroupXor(n) + subgroupMin(int(n)) + subgroupMax(n) + gl_NumSubgroups;
  bool agree = subgroupAll(n > 1) || subgroupAny(n > 2) || subgroupAllEqual(x) || subgroupAnd(subgroupInverseBallot(mask));
  n += uint(ballotARB(agree)) + readInvocationARB(n, 1) + readFirstInvocationARB(n);
  agree = anyInvocationARB(agree) != allInvocationsARB(allInvocationsEqualARB(agree));
  subgroupBarrier();
  if (subgroupElect() && agree && subgroupBallotBitExtract(mask, lane)) counts[gl_SubgroupID] = n * gl_SubgroupSize;
  values[gl_GlobalInvocationID.x] = x;
}

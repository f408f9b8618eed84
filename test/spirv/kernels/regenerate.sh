#!/usr/bin/env bash
# Compiles each OpenCL kernel beside this script to a binary, and checks that.
# Needs clang-15, llvm-spirv-15 and spirv-tools, which Debian has under those names.
set -euo pipefail
cd "$(dirname "$0")"
bitcode=$(mktemp)
trap 'rm -f "$bitcode"' EXIT

for source in *.cl *.clcpp; do
  standard=$([[ $source == *.cl ]] && echo CL2.0 || echo clc++2021)
  clang-15 -cl-std="$standard" -target spir64 -emit-llvm -c "$source" -o "$bitcode"
  llvm-spirv-15 "$bitcode" -o "${source%.*}.spv"
  spirv-val "${source%.*}.spv"
done

#!/usr/bin/env bash
# Installs, from Debian's packages, what the comparisons with LLVM need: LLVM 22 (mlir-opt, fir-opt, mlir-translate,
# flang, clang, FileCheck, the offload runtime), spirv-tools and glslang. Needs root.
set -euo pipefail
if ! command -v llvm-config-22 >/dev/null || ! command -v spirv-val >/dev/null ||
  ! command -v glslangValidator >/dev/null || [ ! -x "$(llvm-config-22 --bindir)/fir-opt" ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    llvm-22 llvm-22-tools mlir-22-tools libmlir-22-dev flang-22 libflang-22-dev \
    clang-22 clang-tools-22 lld-22 libomp-22-dev liboffload-22-dev \
    spirv-tools spirv-headers glslang-tools >/dev/null
fi
echo "LLVM $(llvm-config-22 --version) is in $(llvm-config-22 --bindir)"

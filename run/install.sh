#!/usr/bin/env bash
# Usage: install.sh [nvvm] [opencl] [vulkan]
# Installs what check-run.py needs for these beyond LLVM 22, by default for all, and builds their runtimes. Safe to repeat.
# All goes under $DEPS, but for Debian's packages for Vulkan, which need root. PoCL and spirv-val need micromamba.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
deps=${DEPS:-${XDG_CACHE_HOME:-$HOME/.cache}/opt-run}

# Takes the name of a runtime, and then flags for the compiler.
build_runtime() {
  mkdir -p "$deps/lib"
  cc -O2 -Wall -shared -fPIC -o "$deps/lib/libmgpu_$1.so" "$here/runtime/common.c" "$here/runtime/$1.c" "${@:2}" -lm
}

# Debian 12's PoCL takes no SPIR-V. This one also brings the loader, the headers and spirv-val.
install_pocl() {
  [ -e "$deps/pocl/lib/libpocl.so" ] || micromamba create -y -q -p "$deps/pocl" -c conda-forge pocl-cpu=7.1
}

install_nvvm() {
  # NVIDIA's wheel has ptxas and libdevice.
  [ -e "$deps/cuda/nvidia/cuda_nvcc/bin/ptxas" ] ||
    python3 -m pip --disable-pip-version-check install -q --no-deps --target "$deps/cuda" nvidia-cuda-nvcc-cu12==12.9.86
  build_runtime nvvm -ldl
}

install_opencl() {
  install_pocl
  build_runtime opencl -I"$deps/pocl/include" "$deps/pocl/lib/libOpenCL.so" -Wl,-rpath,"$deps/pocl/lib"
}

install_vulkan() {
  install_pocl
  if ! dpkg -s mesa-vulkan-drivers libvulkan-dev >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends mesa-vulkan-drivers libvulkan-dev >/dev/null
  fi
  build_runtime vulkan -lvulkan
}

[ $# -gt 0 ] || set -- nvvm opencl vulkan
for runtime in "$@"; do
  case $runtime in
    nvvm | opencl | vulkan) "install_$runtime" ;;
    *) echo "install.sh takes nvvm, opencl or vulkan, not '$runtime'" >&2 && exit 1 ;;
  esac
done

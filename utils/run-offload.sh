#!/usr/bin/env bash
# Usage: run-offload.sh OPT FILE.f90...
# Builds each program for libomptarget's x86-64 device through omp-target-outline, and wants it to print PASS.
set -u
opt=$(realpath "$1") && shift
PATH=$(llvm-config-22 --bindir):$PATH
lib=$(llvm-config-22 --libdir)
triple=x86_64-pc-linux-gnu

build_and_run() (
  set -e -o pipefail
  cd "$1"
  lower=(flang -fc1 -fopenmp -fopenmp-version=52 -mrelocation-model pic -pic-level 2 -emit-llvm-bc -save-temps=cwd p.f90)
  if grep -qi '$omp.*private' p.f90; then lower+=(-mmlir --enable-delayed-privatization-staging); fi
  "${lower[@]}" -fopenmp-targets=$triple -o host.bc
  mv p-llvmir.mlir host.mlir
  "${lower[@]}" -fopenmp-is-target-device -fopenmp-host-ir-file-path host.bc -triple $triple -o device.bc
  mv p-llvmir.mlir device.mlir
  for side in host device; do
    "$opt" --omp-target-outline=file-id=1 $side.mlir |
      mlir-translate --mlir-to-llvmir --allow-unregistered-dialect -o $side.ll
  done
  clang -w -fPIC -c device.ll
  llvm-offload-binary -o device.img --image=file=device.o,triple=$triple,arch=generic,kind=openmp
  clang -w -fPIC -c host.ll -Xclang -fembed-offload-object=device.img
  flang -fopenmp -fopenmp-targets=$triple host.o -L"$lib" -Wl,-rpath,"$lib" -o program
  OMP_TARGET_OFFLOAD=mandatory timeout 30 ./program
)

passed=0
for source in "$@"; do
  folder=$(mktemp -d)
  cp "$source" "$folder/p.f90"
  # Not in the condition, where `set -e` has no effect.
  output=$(build_and_run "$folder" 2>&1)
  if [ $? = 0 ] && grep -q PASS <<<"$output"; then
    passed=$((passed + 1))
  else
    echo "$source: $(grep -v incomplete <<<"$output" | head -n 1)"
  fi
  rm -rf "$folder"
done
echo "$passed/$# print PASS"
[ $passed = $# ]

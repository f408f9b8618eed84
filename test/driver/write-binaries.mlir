// Each object gets a file of its own, directly in the folder, whatever its symbol is called.
// RUN: rm -rf %t && opt %s --split-input-file --write-binaries=%t/new -o /dev/null
// RUN: %{python} -c "import pathlib; [print(p.relative_to('%t'), p.read_text()) for p in sorted(pathlib.Path('%t').rglob('*.*'))]" | FileCheck %s
// CHECK:      new/%2E%2E%2Fup.cubin outside
// CHECK-NEXT: new/K.2.ptx later
// CHECK-NEXT: new/k.1.ptx second
// CHECK-NEXT: new/k.bc bitcode
// CHECK-NEXT: new/k.fatbin fat
// CHECK-NEXT: new/k.ptx first
// CHECK-NEXT: new/shader.spv

// RUN: not opt %s --split-input-file --write-binaries=%s/below -o /dev/null 2>&1 | FileCheck %s --check-prefix=FOLDER
// FOLDER: cannot create the folder
gpu.binary @k [#gpu.object<#nvvm.target, assembly = "first">, #gpu.object<#nvvm.target<O = 1>, assembly = "second">,
               #gpu.object<#nvvm.target, offload = "bitcode">, #gpu.object<#nvvm.target, "fat">]
gpu.binary @"../up" [#gpu.object<#nvvm.target, bin = "outside">]

// -----

gpu.binary @K [#gpu.object<#nvvm.target, assembly = "later">]
gpu.binary @shader [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, "\03\02#\07">]

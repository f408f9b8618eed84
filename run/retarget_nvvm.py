#!/usr/bin/env python3
"""Usage: retarget_nvvm.py <device.ll >host.ll

Rewrites LLVM IR for nvptx64, as llvm-dis prints it and without libdevice linked in, so that it
compiles for x86-64 against runtime/nvvm.c.  Address spaces stay: x86 treats them all as memory.
An intrinsic that the runtime lacks ends as an undefined symbol when linking.
"""

import re
import sys

DYNAMIC_SHARED_BYTES = 228 << 10
SHUFFLE_MODES = ["up", "down", "bfly", "idx"]


def shuffle(name: str, mode: str, kind: str, with_predicate: str) -> str:
    """Defines one shfl.sync variant; C cannot return {float, i1} the way LLVM does."""
    value = "float" if kind == "f32" else "i32"
    result = f"{{ {value}, i1 }}" if with_predicate else value
    return f"""define internal {result} @{name}(i32 %mask, {value} %v, i32 %b, i32 %c) {{
  %in = bitcast {value} %v to i32
  %both = call i64 @nvvm_shuffle(i32 {SHUFFLE_MODES.index(mode)}, i32 %mask, i32 %in, i32 %b, i32 %c)
  %bits = trunc i64 %both to i32
  %out = bitcast i32 %bits to {value}
  %valid = icmp ugt i64 %both, 4294967295
  %half = insertvalue {{ {value}, i1 }} poison, {value} %out, 0
  %pair = insertvalue {{ {value}, i1 }} %half, i1 %valid, 1
  ret {result} {"%pair" if with_predicate else "%out"}
}}"""


def entry(name: str, parameters: str) -> str:
    """Defines NAME.kernel, whose function unpacks mgpuLaunchKernel's array of pointers."""
    types = []
    for parameter in re.findall(r"\s*(.*?) %[\w.]+(?:,|$)", parameters):
        kind = re.match(r"ptr(?: addrspace\(\d+\))?|<.*?>|\w+", parameter)
        if not kind or "byval" in parameter:
            sys.exit(f"{name}: cannot pass a parameter of type {parameter}")
        types.append(kind[0])
    loads = "".join(
        f"  %slot{i} = getelementptr ptr, ptr %args, i64 {i}\n"
        f"  %at{i} = load ptr, ptr %slot{i}\n"
        f"  %a{i} = load {t}, ptr %at{i}, align 1\n"
        for i, t in enumerate(types)
    )
    values = ", ".join(f"{t} %a{i}" for i, t in enumerate(types))
    return f"""define internal void @{name}.entry(ptr %args) {{
{loads}  call void @{name}({values})
  ret void
}}
@{name}.kernel = constant {{ ptr, i64, ptr, ptr }}
  {{ ptr @{name}.entry, i64 {len(types)}, ptr @__start_gpu_shared, ptr @__stop_gpu_shared }}
"""


def shared_global(match: re.Match[str]) -> str:
    """Gathers shared memory in one section, for the runtime to wipe before each block."""
    name, kind = match.groups()
    if kind.startswith("[0 x "):
        kind = f"[{DYNAMIC_SHARED_BYTES} x i8]"
    return f'{name} = hidden addrspace(3) global {kind} zeroinitializer, section "gpu_shared", align 16'


def retarget(ir: str) -> str:
    kernels = re.findall(r"^define .*ptx_kernel void @([\w.$]+)\((.*%[\w.]+|)\)", ir, re.MULTILINE)
    # Function attributes name the GPU, and promise things of intrinsics that the runtime breaks.
    ir = re.sub(r"^(target (triple|datalayout)|attributes #).*\n", "", ir, flags=re.MULTILINE)
    ir = re.sub(r" #\d+(?=( \{|(, ![\w.]+ !\d+)*)$)|ptx_kernel ", "", ir, flags=re.MULTILINE)
    ir = re.sub(r' syncscope\("\w+"\)', "", ir)
    ir = re.sub(r"^(@\S+) = .*addrspace\(3\) global (\[.*\]|<.*>|\w+).*", shared_global, ir, flags=re.MULTILINE)
    ir = re.sub(r"@llvm\.(nvvm\.[\w.]+)", lambda m: "@" + m[1].replace(".", "_"), ir)
    ir = re.sub(r"@(?:__nv_(rsqrtf?)|(vprintf))\b", r"@nvvm_\1\2", ir)
    ir = re.sub(r"@__nv_", "@", ir)
    ir = re.sub(
        r"^declare .*@(nvvm_shfl_sync_(\w+)_([if]32)(p?))\(.*", lambda m: shuffle(*m.groups()), ir, flags=re.MULTILINE
    )
    return (
        ir
        + "".join(entry(*kernel) for kernel in kernels)
        + """
declare i64 @nvvm_shuffle(i32, i32, i32, i32, i32)
@__start_gpu_shared = extern_weak hidden global i8
@__stop_gpu_shared = extern_weak hidden global i8
"""
    )


if __name__ == "__main__":
    sys.stdout.write(retarget(sys.stdin.read()))

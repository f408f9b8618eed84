"""Compiles a GLSL shader for Vulkan 1.1 and 1.3. Each binary must be read and written back valid and whole,
directly and through text. Prints the texts.

Usage: reimport-shader.py OPT SHADER SCRATCH_PREFIX
"""

import subprocess
import sys
from pathlib import Path


def run(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


opt, shader, prefix = sys.argv[1:]
for target in ("vulkan1.1", "vulkan1.3"):
    original, text, written = (Path(f"{prefix}.{target}.{suffix}") for suffix in ("in.spv", "mlir", "out.spv"))
    run("glslangValidator", "--target-env", target, shader, "-o", original)
    run(opt, original, "--deserialize-spirv", "-o", text)
    run(opt, text, "--no-implicit-module", "--serialize-spirv", "-o", written)
    run("spirv-val", "--scalar-block-layout", "--target-env", target, written)
    run(sys.executable, Path(__file__).with_name("same-content.py"), original, written)
    if run(opt, original, "--deserialize-spirv", "--serialize-spirv") != written.read_bytes():
        sys.exit(f"for {target}, the binary differs when it does not go through text")
    print(text.read_text())

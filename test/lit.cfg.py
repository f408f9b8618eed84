"""lit's configuration. OPT names the program to test, and FILECHECK another FileCheck than PyPI's.

With WITHOUT_LLVM set, the tests run as on a machine that lacks LLVM.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]
root = Path(__file__).resolve().parent.parent

config.name = "opt"
# lit's own shell has `not`, `env`, `diff` and others built in.
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".fir", ".spvasm", ".test", ".f90"]
config.excludes = ["Inputs"]
config.test_source_root = str(root / "test")
config.test_exec_root = str(root / "target" / "lit")

opt = Path(os.environ.get("OPT", root / "target" / "debug" / "opt")).resolve()
if not opt.exists():
    lit_config.fatal(f"{opt} does not exist; run utils/run-tests.py")
filecheck = os.environ.get("FILECHECK") or str(Path(sys.executable).with_name("filecheck"))


def substitute_command(name: str, path: object) -> None:
    """Replaces `name` where it is a whole word, and so not in `mlir-opt` or `opt.mlir`."""
    config.substitutions.append((rf"(?<![^\s|(]){name}(?![^\s|)])", shlex.quote(str(path))))


# LLVM has a program called `opt` too, so ours goes by its full path.
substitute_command("opt", opt)
substitute_command("FileCheck", filecheck)
config.substitutions += [
    ("%{opt}", str(opt)),
    ("%{examples}", str(opt.parent / "examples")),
    ("%{root}", str(root)),
    ("%{python}", shlex.quote(sys.executable)),
]

search_path = [os.environ["PATH"]]
if "WITHOUT_LLVM" not in os.environ and (llvm_config := shutil.which("llvm-config-22")):
    llvm_bin = subprocess.run([llvm_config, "--bindir"], capture_output=True, text=True, check=True).stdout.strip()
    if all(shutil.which(tool, path=llvm_bin) for tool in ("mlir-opt", "fir-opt", "mlir-translate", "flang", "clang")):
        config.available_features.add("llvm")
        search_path.insert(0, llvm_bin)
        config.substitutions.append(
            ("%{runner-utils}", str(Path(llvm_bin).parent / "lib" / "libmlir_c_runner_utils.so"))
        )
config.environment["PATH"] = os.pathsep.join(search_path)
if "OPT_NO_CACHES" in os.environ:
    config.environment["OPT_NO_CACHES"] = os.environ["OPT_NO_CACHES"]

for feature, tools in {
    "spirv-tools": ["spirv-val", "spirv-as", "spirv-dis"],
    "glslang": ["glslangValidator"],
    "make": ["make"],
    "cmake": ["cmake", "ninja"],
}.items():
    if all(shutil.which(tool) for tool in tools):
        config.available_features.add(feature)
if sys.platform == "linux":
    config.available_features.add("linux")

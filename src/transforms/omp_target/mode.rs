//! What a module's attributes say about the machine that it is for.

use crate::data::Attr;
use crate::dialects::dlti;
use crate::dialects::llvm::ops as llvm;
use crate::dialects::omp::ops::{self as omp, Requires};
use crate::ir::OpRef;
use crate::ir::typed::{Key, List};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// A host without devices: regions are called.
    Host,
    /// A host with devices: regions are launched, and called if that fails.
    Offload,
    Cpu,
    Gpu(Vendor),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vendor {
    Amd,
    Nvidia,
}

impl Mode {
    /// The mode of a module, or why it has none.
    pub fn of(module: OpRef) -> Result<Self, String> {
        if !is_device(module) {
            return Ok(if target_triples(module).is_empty() { Self::Host } else { Self::Offload });
        }
        match triple(module) {
            triple if let Some(vendor) = Vendor::of(triple) => Ok(Self::Gpu(vendor)),
            _ if !is_set(module, omp::IS_GPU) => Ok(Self::Cpu),
            triple => Err(format!("'omp.is_gpu' needs an AMDGPU or NVPTX 'llvm.target_triple', not '{triple}'")),
        }
    }

    pub fn is_device(self) -> bool {
        matches!(self, Self::Cpu | Self::Gpu(_))
    }
}

impl Vendor {
    fn of(triple: &str) -> Option<Self> {
        [("amdgcn", Self::Amd), ("nvptx", Self::Nvidia)].into_iter().find(|it| triple.starts_with(it.0)).map(|it| it.1)
    }
}

/// Whether one of a host's devices is no GPU.
pub fn offloads_to_cpu(module: OpRef) -> bool {
    target_triples(module).iter().filter_map(|triple| triple.as_string()).any(|triple| Vendor::of(&triple).is_none())
}

fn target_triples(module: OpRef) -> List<Attr> {
    omp::TARGET_TRIPLES.of(module).unwrap_or_default()
}

fn triple(module: OpRef) -> &'static str {
    llvm::TARGET_TRIPLE.of(module).map_or("", |triple| triple.as_str())
}

pub fn is_device(module: OpRef) -> bool {
    is_set(module, omp::IS_TARGET_DEVICE)
}

/// Whether its object file is COFF: by the format at the end of its triple, or else by the system there.
pub fn is_coff(module: OpRef) -> bool {
    let triple = triple(module);
    if ["elf", "macho", "xcoff", "goff", "wasm"].iter().any(|format| triple.ends_with(format)) {
        return false;
    }
    let is_windows = |part: &str| ["windows", "win32", "mingw", "cygwin", "uefi"].iter().any(|it| part.starts_with(it));
    triple.ends_with("coff") || triple.split('-').any(is_windows)
}

fn is_set(module: OpRef, key: Key<Attr>) -> bool {
    key.of(module).and_then(Attr::as_bool) == Some(true)
}

/// The address spaces of stack slots and of globals.
#[derive(Clone, Copy)]
pub struct Spaces {
    pub stack: i64,
    pub global: i64,
}

impl Spaces {
    pub fn of(module: OpRef) -> Self {
        Self {
            stack: address_space(module, "dlti.alloca_memory_space", 'A'),
            global: address_space(module, "dlti.global_memory_space", 'G'),
        }
    }
}

/// Translation prefers LLVM's data layout string to the dialect's table.
fn address_space(module: OpRef, key: &str, letter: char) -> i64 {
    let in_text = || {
        let layout = llvm::DATA_LAYOUT.of(module)?.as_str();
        layout.split('-').find_map(|part| part.strip_prefix(letter)?.parse().ok())
    };
    let in_table =
        || dlti::entries(dlti::ops::DATA_LAYOUT.of(module)?).find(|entry| entry.0 == Attr::string(key))?.1.as_int();
    in_text().or_else(in_table).unwrap_or(0)
}

/// The clauses of the module's `requires` directives.
pub fn requirements(module: OpRef) -> Requires {
    omp::REQUIRES.of(module).unwrap_or_default()
}

//! What a module's attributes say about the machine that it is for.

use crate::data::Attr;
use crate::dialects::dlti;
use crate::ir::OpRef;
use crate::schema;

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
        match module.string("llvm.target_triple").map_or("", |triple| triple.as_str()) {
            triple if let Some(vendor) = Vendor::of(triple) => Ok(Self::Gpu(vendor)),
            _ if !is_set(module, "omp.is_gpu") => Ok(Self::Cpu),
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

fn target_triples(module: OpRef) -> &'static [Attr] {
    module.attr("omp.target_triples").and_then(Attr::as_array).unwrap_or_default()
}

pub fn is_device(module: OpRef) -> bool {
    is_set(module, "omp.is_target_device")
}

/// Whether its object file is COFF: by the format at the end of its triple, or else by the system there.
pub fn is_coff(module: OpRef) -> bool {
    let triple = module.string("llvm.target_triple").map_or("", |triple| triple.as_str());
    if ["elf", "macho", "xcoff", "goff", "wasm"].iter().any(|format| triple.ends_with(format)) {
        return false;
    }
    let is_windows = |part: &str| ["windows", "win32", "mingw", "cygwin", "uefi"].iter().any(|it| part.starts_with(it));
    triple.ends_with("coff") || triple.split('-').any(is_windows)
}

fn is_set(module: OpRef, name: &str) -> bool {
    module.attr(name).and_then(Attr::as_bool) == Some(true)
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
        let layout = module.string("llvm.data_layout")?.as_str();
        layout.split('-').find_map(|part| part.strip_prefix(letter)?.parse().ok())
    };
    let in_table =
        || dlti::entries(module.attr("dlti.dl_spec")?).find(|entry| entry.0 == Attr::string(key))?.1.as_int();
    in_text().or_else(in_table).unwrap_or(0)
}

/// The cases that an attribute of a table's enum or flags stands for.
pub fn cases(enumeration: &str, attr: Option<Attr>) -> Vec<&'static str> {
    let spell = |attr| schema::enumeration(enumeration).and_then(|def| Some(def.spell(def.value_of(attr)?)));
    attr.and_then(spell).unwrap_or_default()
}

/// The clauses of the module's `requires` directives.
pub fn requirements(module: OpRef) -> Vec<&'static str> {
    cases("omp.Requires", module.attr("omp.requires"))
}

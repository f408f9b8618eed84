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
            let triples = module.attr("omp.target_triples").and_then(Attr::as_array).unwrap_or_default();
            return Ok(if triples.is_empty() { Self::Host } else { Self::Offload });
        }
        match module.string("llvm.target_triple").map_or("", |triple| triple.as_str()) {
            triple if triple.starts_with("amdgcn") => Ok(Self::Gpu(Vendor::Amd)),
            triple if triple.starts_with("nvptx") => Ok(Self::Gpu(Vendor::Nvidia)),
            _ if !is_set(module, "omp.is_gpu") => Ok(Self::Cpu),
            triple => Err(format!("'omp.is_gpu' needs an AMDGPU or NVPTX 'llvm.target_triple', not '{triple}'")),
        }
    }

    pub fn is_device(self) -> bool {
        matches!(self, Self::Cpu | Self::Gpu(_))
    }
}

pub fn is_device(module: OpRef) -> bool {
    is_set(module, "omp.is_target_device")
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

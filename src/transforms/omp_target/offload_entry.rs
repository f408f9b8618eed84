//! The records in the section `llvm_offload_entries`, from which the runtime learns of a host's regions.

use super::mode::{is_coff, requirements};
use super::naming::{prefixed, suffixed};
use super::target::Target;
use super::unit::{Global, Unit, constant};
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::Linkage;
use crate::dialects::llvm::types::{array_type, literal_struct, pointer};
use crate::dialects::omp::ops::Requires;
use crate::rewrite::Rewriter;

const VERSION: i64 = 1;
const KIND_OPENMP: i64 = 1;
const HOLDS_REQUIREMENTS: i64 = 0x10;

/// The runtime's bit for each clause of `requires`.
const REQUIREMENTS: [(Requires, i64); 4] = [
    (Requires::REVERSE_OFFLOAD, 0x2),
    (Requires::UNIFIED_ADDRESS, 0x4),
    (Requires::UNIFIED_SHARED_MEMORY, 0x8),
    (Requires::DYNAMIC_ALLOCATORS, 0x10),
];

enum Subject {
    /// With the global whose address identifies it.
    Region(Global),
    /// With the runtime's bits for them.
    Requirements(i64),
}

/// Defines a region's entry, and gives the global whose address stands for the region in a launch.
pub fn define(rw: &mut Rewriter, unit: &mut Unit, target: &Target) -> Result<Global, Diagnostic> {
    let byte = constant(Linkage::Weak, Type::int(8)).value(Attr::int(0, Type::int(8)));
    let id = unit.define_global(rw, prefixed(".", suffixed(target.name, ".region_id")), byte, target.location)?;
    define_entry(rw, unit, target.name, Subject::Region(id), target.location)?;
    Ok(id)
}

/// Tells the runtime of the module's `requires`. Translation does so only for a module in which it finds regions.
pub fn define_requirements(rw: &mut Rewriter, unit: &mut Unit) -> Result<(), Diagnostic> {
    let (module, name) = (rw.op(unit.module), Name::new("omp.requires"));
    match REQUIREMENTS.iter().filter(|clause| requirements(module).contains(clause.0)).map(|clause| clause.1).sum() {
        bits if bits == 0 || unit.symbols.get(entry_name(name)).is_some() => Ok(()),
        bits => define_entry(rw, unit, name, Subject::Requirements(bits), module.location()),
    }
}

fn entry_name(name: Name) -> Name {
    prefixed(".offloading.entry.", name)
}

fn define_entry(
    rw: &mut Rewriter,
    unit: &mut Unit,
    name: Name,
    subject: Subject,
    location: Location,
) -> Result<(), Diagnostic> {
    let text = suffixed(name, "\0");
    let text = constant(Linkage::Internal, array_type(text.bytes().len(), Type::int(8))).value(Attr::string(text));
    let text = unit.define_global(rw, suffixed(name, ".name"), text, location)?;

    // Reserved, version, kind, flags, address, name, size, data, and a second address.
    let [short, int, long] = [16, 32, 64].map(Type::int);
    let ty = literal_struct([long, short, short, int, pointer(), pointer(), long, long, pointer()], false);
    // A COFF linker sorts sections by what follows `$`, and the runtime looks between `$OA` and `$OZ`.
    let section = if is_coff(rw.op(unit.module)) { "llvm_offload_entries$OE" } else { "llvm_offload_entries" };
    let entry = constant(Linkage::Weak, ty).section(Name::new(section)).alignment(8);
    let fill = |rw: &mut Rewriter| {
        let mut parts: Vec<(&[i64], _)> =
            vec![(&[1], emit::int(rw, 16, VERSION)), (&[2], emit::int(rw, 16, KIND_OPENMP)), (&[5], text.address(rw))];
        match subject {
            Subject::Region(id) => parts.push((&[4], id.address(rw))),
            Subject::Requirements(bits) => {
                parts.push((&[3], emit::int(rw, 32, HOLDS_REQUIREMENTS)));
                parts.push((&[7], emit::long(rw, bits)));
            }
        }
        emit::aggregate(rw, ty, &parts)
    };
    unit.define_computed(rw, entry_name(name), entry, location, fill).map(drop)
}

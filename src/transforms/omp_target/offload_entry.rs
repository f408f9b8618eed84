//! The records in the section `llvm_offload_entries`, from which the runtime learns of a host's regions.

use super::emit::{Emit, pointer};
use super::mode::{is_coff, requirements};
use super::naming::{prefixed, suffixed};
use super::target::Target;
use super::unit::{Global, Unit, constant};
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{array_type, literal_struct};
use crate::ir::Ir;

const VERSION: i64 = 1;
const KIND_OPENMP: i64 = 1;
const HOLDS_REQUIREMENTS: i64 = 0x10;

enum Subject {
    /// With the global whose address identifies it.
    Region(Global),
    /// With the runtime's bits for them.
    Requirements(i64),
}

/// Defines a region's entry, and gives the global whose address stands for the region in a launch.
pub fn define(ir: &mut Ir, unit: &mut Unit, target: &Target) -> Result<Global, Diagnostic> {
    let byte = constant("weak", Type::int(8)).attr("value", Attr::int(0, Type::int(8)));
    let id = unit.define_global(ir, prefixed(".", suffixed(target.name, ".region_id")), byte, target.location)?;
    define_entry(ir, unit, target.name, Subject::Region(id), target.location)?;
    Ok(id)
}

/// Tells the runtime of the module's `requires`. Translation does so only for a module in which it finds regions.
pub fn define_requirements(ir: &mut Ir, unit: &mut Unit) -> Result<(), Diagnostic> {
    let bit = |clause: &str| match clause {
        "reverse_offload" => 0x2,
        "unified_address" => 0x4,
        "unified_shared_memory" => 0x8,
        "dynamic_allocators" => 0x10,
        _ => 0,
    };
    let (module, name) = (ir.op(unit.module), Name::new("omp.requires"));
    match requirements(module).into_iter().map(bit).sum() {
        bits if bits == 0 || unit.symbols.get(entry_name(name)).is_some() => Ok(()),
        bits => define_entry(ir, unit, name, Subject::Requirements(bits), module.location()),
    }
}

fn entry_name(name: Name) -> Name {
    prefixed(".offloading.entry.", name)
}

fn define_entry(
    ir: &mut Ir,
    unit: &mut Unit,
    name: Name,
    subject: Subject,
    location: Location,
) -> Result<(), Diagnostic> {
    let text = suffixed(name, "\0");
    let text = constant("internal", array_type(text.bytes().len(), Type::int(8))).attr("value", Attr::string(text));
    let text = unit.define_global(ir, suffixed(name, ".name"), text, location)?;

    // Reserved, version, kind, flags, address, name, size, data, and a second address.
    let [short, int, long] = [16, 32, 64].map(Type::int);
    let ty = literal_struct([long, short, short, int, pointer(), pointer(), long, long, pointer()], false);
    // A COFF linker sorts sections by what follows `$`, and the runtime looks between `$OA` and `$OZ`.
    let section = if is_coff(ir.op(unit.module)) { "llvm_offload_entries$OE" } else { "llvm_offload_entries" };
    let entry = constant("weak", ty).attr("section", Attr::string(section)).attr("alignment", Attr::i64(8));
    let fill = |emit: &mut Emit| {
        let mut parts: Vec<(&[i64], _)> =
            vec![(&[1], emit.int(16, VERSION)), (&[2], emit.int(16, KIND_OPENMP)), (&[5], text.address(emit))];
        match subject {
            Subject::Region(id) => parts.push((&[4], id.address(emit))),
            Subject::Requirements(bits) => {
                parts.push((&[3], emit.int(32, HOLDS_REQUIREMENTS)));
                parts.push((&[7], emit.long(bits)));
            }
        }
        emit.aggregate(ty, &parts)
    };
    unit.define_computed(ir, entry_name(name), entry, location, fill).map(drop)
}

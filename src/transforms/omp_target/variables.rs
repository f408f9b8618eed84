//! `declare target` variables, which host and device each have under one name.

use super::debug_info::without_scope;
use super::mode::{Mode, requirements};
use super::naming::suffixed;
use super::unit::{Global, Unit, variable};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::pointer;
use crate::dialects::omp::ops::{self as omp, Requires};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub struct Variable {
    global: Global,
    /// Whether a device has it only while it is mapped.
    pub is_linked: bool,
    /// The pointer through which a device reaches it, if the device has no copy of its own.
    pub reference: Option<Global>,
}

impl Variable {
    /// The variable whose address this is.
    pub fn at(ir: &Ir, unit: &Unit, address: Value) -> Option<Self> {
        let source = llvm::AddrSpaceCast::defining(ir, address).map_or(address, |cast| cast.arg);
        Self::of(ir.op(unit.symbols.get(llvm::AddressOf::defining(ir, source)?.global_name)?), unit)
    }

    fn of(op: OpRef, unit: &Unit) -> Option<Self> {
        let (declaration, definition) = (omp::DECLARE_TARGET.of(op)?, llvm::Global::of(op)?);
        let global = Global { name: definition.sym_name, space: definition.addr_space };

        let is_linked = declaration.capture_clause == Some(omp::DeclareTargetClause::Link);
        let is_shared = requirements(op.ir.op(unit.module)).contains(Requires::UNIFIED_SHARED_MEMORY);
        let reference = (is_linked || is_shared).then(|| {
            let name = suffixed(global.name, "_decl_tgt_ref_ptr");
            let defined = unit.lookup::<llvm::Global>(op.ir, name).map(|defined| defined.addr_space);
            Global { name, space: defined.unwrap_or(unit.spaces.global) }
        });
        Some(Self { global, is_linked, reference })
    }

    pub fn address_on_device(self, rw: &mut Rewriter) -> Value {
        let address = self.reference.unwrap_or(self.global).address(rw);
        if self.reference.is_some() { emit::load(rw, address, pointer()) } else { address }
    }
}

/// Defines the pointer of each variable that has one. On a device it is null until the runtime fills it.
pub fn define_references(rw: &mut Rewriter, unit: &mut Unit) -> Result<(), Diagnostic> {
    if unit.mode == Mode::Host {
        return Ok(());
    }
    let variables: Vec<_> =
        rw.op(unit.module).children().filter_map(|op| Some((op.id(), Variable::of(op, unit)?))).collect();
    for (op, Variable { global, reference, .. }) in variables {
        let Some(reference) = reference.filter(|reference| unit.symbols.get(reference.name).is_none()) else {
            continue;
        };
        let (is_device, location) = (unit.mode.is_device(), without_scope(rw.op(op).location()));
        let build = variable(Linkage::Weak, pointer()).alignment(8);
        unit.follow(rw, op);
        let target = |rw: &mut Rewriter| if is_device { emit::zero(rw, pointer()) } else { global.address(rw) };
        unit.define_computed(rw, reference.name, build, location, target)?;
    }
    Ok(())
}

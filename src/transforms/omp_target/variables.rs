//! `declare target` variables, which host and device each have under one name.

use super::debug_info::without_scope;
use super::emit::{Emit, pointer};
use super::mode::{Mode, cases, requirements};
use super::naming::suffixed;
use super::unit::{Global, Unit, variable};
use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, OpRef, Value};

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
        let mut source = ir.defining_op(address)?;
        if source.is("llvm.addrspacecast") {
            source = ir.defining_op(source.value("arg")?)?;
        }
        let name = source.attr("global_name").filter(|_| source.is("llvm.mlir.addressof"))?;
        Self::of(unit.lookup(ir, name)?, unit)
    }

    fn of(op: OpRef, unit: &Unit) -> Option<Self> {
        let declaration = op.attr("omp.declare_target").filter(|_| op.is("llvm.mlir.global"))?;
        let global = Global { name: op.symbol_name()?, space: op.int("addr_space")? };

        let is_linked = cases("omp.DeclareTargetClause", declaration.field("capture_clause")) == ["link"];
        let is_shared = requirements(op.ir.op(unit.module)).contains(&"unified_shared_memory");
        let reference = (is_linked || is_shared).then(|| {
            let name = suffixed(global.name, "_decl_tgt_ref_ptr");
            let defined = unit.symbols.get(name).and_then(|defined| op.ir.op(defined).int("addr_space"));
            Global { name, space: defined.unwrap_or(unit.spaces.global) }
        });
        Some(Self { global, is_linked, reference })
    }

    pub fn address_on_device(self, emit: &mut Emit) -> Value {
        let address = self.reference.unwrap_or(self.global).address(emit);
        if self.reference.is_some() { emit.load(address, pointer()) } else { address }
    }
}

/// Defines the pointer of each variable that has one. On a device it is null until the runtime fills it.
pub fn define_references(ir: &mut Ir, unit: &mut Unit) -> Result<(), Diagnostic> {
    if unit.mode == Mode::Host {
        return Ok(());
    }
    let variables: Vec<_> =
        ir.op(unit.module).children().filter_map(|op| Some((op.id(), Variable::of(op, unit)?))).collect();
    for (op, Variable { global, reference, .. }) in variables {
        let Some(reference) = reference.filter(|reference| unit.symbols.get(reference.name).is_none()) else {
            continue;
        };
        let (is_device, location) = (unit.mode.is_device(), without_scope(ir.op(op).location()));
        let build = variable("weak", pointer()).attr("alignment", Attr::i64(8));
        unit.follow(ir, op);
        let target = |emit: &mut Emit| if is_device { emit.zero(pointer()) } else { global.address(emit) };
        unit.define_computed(ir, reference.name, build, location, target)?;
    }
    Ok(())
}

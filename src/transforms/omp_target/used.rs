//! `llvm.compiler.used`, which keeps globals that no code refers to.

use super::emit::{Emit, pointer};
use super::unit::{Global, Unit, variable};
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{array_type, as_array};
use crate::ir::Ir;

/// Lists globals that only the runtime reads in `llvm.compiler.used`, after those that are there.
pub fn keep_alive(ir: &mut Ir, unit: &mut Unit, globals: &[Global]) -> Result<(), Diagnostic> {
    if globals.is_empty() {
        return Ok(());
    }
    let name = Name::new("llvm.compiler.used");
    let old = unit.symbols.get(name).map(|old| ir.op(old)).filter(|old| old.is("llvm.mlir.global"));
    let old_ops = old.and_then(|old| old.body()).map(|block| ir.op_ids(block)).unwrap_or_default();
    let old_value = old_ops.last().and_then(|&exit| ir.op(exit).value("arg"));
    let (kept, element) = old_value.and_then(|value| as_array(ir.ty(value))).unwrap_or((0, pointer()));
    if kept > old_ops.len() as u64 {
        return Err(ir.op(unit.module).error("has an 'llvm.compiler.used' that cannot be extended"));
    }
    if let Some(old) = old.map(|old| old.id()) {
        unit.symbols.remove(name);
        ir.detach(old);
    }
    let ty = array_type(kept as usize + globals.len(), element);
    let build = variable("appending", ty).attr("section", Attr::string("llvm.metadata"));
    let fill = |emit: &mut Emit| {
        old_ops.iter().rev().skip(1).rev().for_each(|&op| emit.at.place(emit.ir, op));
        let mut list = emit.zero(ty);
        for (index, old) in (0..kept as i64).filter_map(|index| Some((index, old_value?))) {
            let item = emit.extract(old, index, element);
            list = emit.insert(list, &[index], item);
        }
        for (index, global) in (kept as i64..).zip(globals) {
            let address = global.address(emit);
            let item = emit.cast_pointer(address, element);
            list = emit.insert(list, &[index], item);
        }
        list
    };
    unit.define_computed(ir, name, build, ir.op(unit.module).location(), fill).map(drop)
}

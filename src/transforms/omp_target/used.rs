//! `llvm.compiler.used`, which keeps globals that no code refers to.

use super::unit::{Global, Unit, variable};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::{array_type, as_array, pointer};
use crate::rewrite::Rewriter;

/// Lists globals that only the runtime reads in `llvm.compiler.used`, after those that are there.
pub fn keep_alive(rw: &mut Rewriter, unit: &mut Unit, globals: &[Global]) -> Result<(), Diagnostic> {
    if globals.is_empty() {
        return Ok(());
    }
    let name = Name::new("llvm.compiler.used");
    let old = unit.lookup::<llvm::Global>(rw, name).map(|old| old.id);
    let mut old_ops = old.and_then(|old| rw.op(old).body()).map(|block| rw.op_ids(block)).unwrap_or_default();
    let old_value = old_ops.last().and_then(|&exit| llvm::Return::of(rw.op(exit))?.arg);
    let (kept, element) = old_value.and_then(|value| as_array(rw.ty(value))).unwrap_or((0, pointer()));
    if kept > old_ops.len() as u64 {
        return Err(rw.op(unit.module).error("has an 'llvm.compiler.used' that cannot be extended"));
    }
    old_ops.pop();
    if old.is_some() {
        unit.symbols.remove(name);
    }
    let ty = array_type(kept as usize + globals.len(), element);
    let build = variable(Linkage::Appending, ty).section(Name::new("llvm.metadata"));
    let fill = |rw: &mut Rewriter| {
        old_ops.into_iter().for_each(|op| rw.move_here(op));
        let mut list = emit::zero(rw, ty);
        for (index, old) in (0..kept as i64).filter_map(|index| Some((index, old_value?))) {
            let item = emit::extract(rw, old, index, element);
            list = emit::insert(rw, list, &[index], item);
        }
        for (index, global) in (kept as i64..).zip(globals) {
            let address = global.address(rw);
            let item = emit::cast_pointer(rw, address, element);
            list = emit::insert(rw, list, &[index], item);
        }
        list
    };
    unit.define_computed(rw, name, build, rw.op(unit.module).location(), fill)?;
    rw.erase_all(old.as_slice());
    Ok(())
}

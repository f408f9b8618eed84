//! Finds the symbols of the host module that a kernel needs beside it.

use rustc_hash::FxHashSet;

use super::ADVICE;
use super::launch::Launch;
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef, Region, SymbolTable};
use crate::schema::Traits;
use crate::syntax::template::SYMBOLS;

/// The ops without a table in a module, each with the first symbol that it names, which may be its own name.
pub fn untabled_symbols(module: OpRef) -> Vec<(Name, Op)> {
    let first_symbol = |op: OpRef| op.attr(SYMBOLS)?.as_array()?.first()?.as_flat_symbol();
    module.children().filter(|op| op.is_passed_through()).filter_map(|op| Some((first_symbol(op)?, op.id()))).collect()
}

/// The definitions in `host` that `kernel` reaches and `device` lacks, in the order in which they are copied.
pub fn needed_symbols(
    kernel: OpRef,
    launch: Launch,
    host: &SymbolTable,
    device: &SymbolTable,
    untabled: &[(Name, Op)],
) -> Result<Vec<(Name, Op)>, Diagnostic> {
    let ir = kernel.ir;
    let (mut needed, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = vec![kernel];
    let mut cross_module = None;
    while let Some(symbol) = pending.pop() {
        for (user, reference) in references(symbol) {
            let (&[root, .., name] | &[root @ name]) = reference.as_symbol().unwrap_or_default() else { continue };
            if reference.as_flat_symbol().is_none() && host.get(root).is_some() {
                cross_module.get_or_insert((user, reference));
            } else if let Some(definition) = host.get(name).filter(|_| device.get(name).is_none() && seen.insert(name))
            {
                needed.push((name, definition));
                pending.push(ir.op(definition));
            } else if let Some(&(_, candidate)) =
                untabled.iter().find(|entry| entry.0 == name && device.get(name).is_none() && !seen.contains(&name))
            {
                let text = format!(
                    "may define the symbol '{reference}', which a gpu.launch needs, but that is not known; {ADVICE}"
                );
                return Err(ir.op(candidate).error(text).with_note(user.location(), "it is needed here"));
            }
        }
    }
    let mut own_names =
        ir.op(launch.op).ancestors().filter(|op| op.has_trait(Traits::FUNCTION)).filter_map(OpRef::symbol_name);
    if let Some(own) = own_names.find(|name| seen.contains(name)) {
        return Err(ir
            .op(launch.op)
            .plain_error(format!("gpu.launch body refers to its own host function '{}'", Attr::symbol(own))));
    }
    cross_module.map_or(Ok(needed), |(user, reference)| {
        Err(user.plain_error(format!(
            "nested symbol reference '{reference}' cannot be resolved inside the outlined kernel module; \
             gpu-kernel-outlining does not support cross-module symbol references inside gpu.launch bodies"
        )))
    })
}

/// The references in the attributes of a symbol and of the ops inside it, but not within nested symbol tables.
/// As in LLVM, all of a region comes before the regions inside it, and those go last first.
fn references(symbol: OpRef) -> Vec<(OpRef, Attr)> {
    let (mut found, mut regions) = (Vec::new(), Vec::new());
    add_references(symbol, &mut found, &mut regions);
    while let Some(region) = regions.pop() {
        let ops = symbol.ir.blocks(region).iter().flat_map(|&block| symbol.ir.ops(block));
        ops.for_each(|op| add_references(op, &mut found, &mut regions));
    }
    found
}

fn add_references<'ir>(op: OpRef<'ir>, found: &mut Vec<(OpRef<'ir>, Attr)>, regions: &mut Vec<Region>) {
    if op.attrs().iter().any(|attr| attr.value.has_symbols()) {
        let mut named = Vec::new();
        op.attrs().iter().for_each(|attr| attr.value.for_each_symbol(|reference| named.push((attr.name, reference))));
        named.sort_by_key(|entry| entry.0.bytes());
        found.extend(named.into_iter().map(|entry| (op, entry.1)));
    }
    if !op.has_trait(Traits::SYMBOL_TABLE) {
        regions.extend(op.regions());
    }
}

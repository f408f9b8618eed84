//! Finds the symbols of the host module that a kernel needs beside it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ADVICE;
use crate::data::{Attr, Item, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef, Region, SymbolTable};
use crate::schema::Traits;
use crate::sorting::Sorting;
use crate::syntax::template::named_symbols;

/// The ops without a table in a module, by the first symbol that each names, which may be its own name.
pub fn untabled_symbols(module: OpRef) -> FxHashMap<Name, Op> {
    let mut found = FxHashMap::default();
    for op in module.children().filter(|op| op.is_passed_through()) {
        if let Some(name) = named_symbols(op).first().and_then(|first| first.as_flat_symbol()) {
            found.entry(name).or_insert(op.id());
        }
    }
    found
}

/// The definitions in `host` that `kernel` reaches and `device` lacks, in the order in which they are copied.
pub fn needed_symbols(
    kernel: OpRef,
    launch: Op,
    host: &SymbolTable,
    device: &SymbolTable,
    untabled: &FxHashMap<Name, Op>,
) -> Result<Vec<(Name, Op)>, Diagnostic> {
    let ir = kernel.ir;
    let (mut needed, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = vec![kernel];
    let (mut cross_module, mut searched) = (None, FxHashSet::default());
    while let Some(symbol) = pending.pop() {
        for (user, reference) in references(symbol, &mut searched) {
            let (&[root, .., name] | &[root @ name]) = reference.as_symbol().unwrap_or_default() else { continue };
            if reference.as_flat_symbol().is_none() && host.get(root).is_some() {
                cross_module.get_or_insert((user, reference));
            } else if let Some(definition) = host.get(name).filter(|_| device.get(name).is_none() && seen.insert(name))
            {
                needed.push((name, definition));
                pending.push(ir.op(definition));
            } else if let Some(&candidate) =
                untabled.get(&name).filter(|_| device.get(name).is_none() && !seen.contains(&name))
            {
                let text = format!(
                    "may define the symbol '{reference}', which a gpu.launch needs, but that is not known; {ADVICE}"
                );
                return Err(ir.op(candidate).error(text).with_note(user.location(), "it is needed here"));
            }
        }
    }
    let mut own_names =
        ir.op(launch).ancestors().filter(|op| op.has_trait(Traits::FUNCTION)).filter_map(OpRef::symbol_name);
    if let Some(own) = own_names.find(|name| seen.contains(name)) {
        return Err(ir
            .op(launch)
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
fn references<'ir>(symbol: OpRef<'ir>, searched: &mut FxHashSet<Item>) -> Vec<(OpRef<'ir>, Attr)> {
    let (mut found, mut regions) = (Vec::new(), Vec::new());
    let mut add = |op: OpRef<'ir>, regions: &mut Vec<Region>| {
        if op.names_symbols() {
            let mut attrs = op.attrs().to_vec();
            attrs.order_by_key(|attr| attr.name.bytes());
            attrs.iter().for_each(|attr| attr.value.for_each_symbol(searched, |reference| found.push((op, reference))));
        }
        if op.has_regions() && !op.has_trait(Traits::SYMBOL_TABLE) {
            regions.extend(op.regions());
        }
    };
    add(symbol, &mut regions);
    while let Some(region) = regions.pop() {
        symbol.ir.linked_blocks(region).flat_map(|block| symbol.ir.ops(block)).for_each(|op| add(op, &mut regions));
    }
    found
}

//! LLVM IR text for a module in the `llvm` and `nvvm` dialects.
//!
//! A `Writer` turns a batch of symbols into a `Part`: text with holes for what depends on the whole module, such as the
//! numbers of metadata. `assemble` fills those, so batches can be written side by side.
//!
//! Invariant: everything is named, numbered and ordered as `mlir-translate` does it.

mod assemble;
mod attributes;
mod body;
mod checks;
mod constants;
mod generated;
mod gpu;
mod instructions;
mod intrinsics;
mod layout;
mod metadata;
mod nvvm;
mod refusals;
mod symbols;
mod text;
mod types;
mod writer;

use rustc_hash::FxHashMap;

use self::layout::DataLayout;
use self::writer::{Part, Writer};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::ops::TARGET_TRIPLE;
use crate::ir::OpRef;
use crate::parallel;
use crate::schema::Traits;
use crate::source::Source;

/// What the IR is for. Each that is given replaces the module's own.
#[derive(Default, Clone, Copy)]
pub struct Target<'a> {
    pub triple: Option<&'a str>,
    pub data_layout: Option<&'a str>,
}

/// The text, in pieces, for a verified `builtin.module` or `gpu.module`. Modules within it are left out.
pub fn write(op: OpRef, source: &Source, target: Target) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let module = Module::of(op, source, target)?;
    let threads = parallel::batch_count(op.ir.op_count(), parallel::OPS_PER_THREAD);
    let write_each = |ops: &[OpRef]| -> Result<Vec<Part>, Diagnostic> {
        parallel::map_batches(ops, threads, |batch| Writer::new(&module).write_symbols(batch)).into_iter().collect()
    };
    let (variables, aliases) = (write_each(&module.variables)?, write_each(&module.aliases)?);
    assemble::assemble(&module, variables, aliases, write_each(&module.functions)?)
}

/// What all writers of a module share.
struct Module<'a> {
    op: OpRef<'a>,
    source: &'a Source<'a>,
    triple: &'a [u8],
    layout: DataLayout,
    /// The ops that LLVM gives an address.
    symbols: FxHashMap<Name, OpRef<'a>>,
    binaries: FxHashMap<Name, OpRef<'a>>,
    variables: Vec<OpRef<'a>>,
    /// And then the indirect functions.
    aliases: Vec<OpRef<'a>>,
    functions: Vec<OpRef<'a>>,
    /// Constructors, comdats, flags, binaries and the like.
    others: Vec<OpRef<'a>>,
}

impl<'a> Module<'a> {
    fn of(op: OpRef<'a>, source: &'a Source<'a>, target: Target<'a>) -> Result<Self, Diagnostic> {
        let is_module = op.has_trait(Traits::SYMBOL_TABLE) && op.has_trait(Traits::ISOLATED);
        op.require(is_module, "can not be translated to an LLVMIR module")?;
        refusals::check_attributes(op)?;
        let layout = match target.data_layout {
            Some(text) => DataLayout::parse(text.as_bytes()),
            None => DataLayout::of(op)?,
        };
        let triple = target.triple.map(str::as_bytes).or(TARGET_TRIPLE.of(op).map(Name::bytes)).unwrap_or_default();
        let (mut variables, mut aliases, mut indirect, mut functions, mut others) = Default::default();
        let (mut symbols, mut binaries) = (FxHashMap::default(), FxHashMap::default());
        for child in op.children() {
            let (list, names): (&mut Vec<_>, _) = match child.name() {
                "llvm.func" => (&mut functions, Some(&mut symbols)),
                "llvm.mlir.global" => (&mut variables, Some(&mut symbols)),
                "llvm.mlir.alias" => (&mut aliases, Some(&mut symbols)),
                "llvm.mlir.ifunc" => (&mut indirect, Some(&mut symbols)),
                "gpu.binary" => (&mut others, Some(&mut binaries)),
                "llvm.mlir.global_ctors" | "llvm.mlir.global_dtors" => (&mut others, None),
                "llvm.comdat" | "llvm.linker_options" | "llvm.module_flags" => (&mut others, None),
                "builtin.module" | "gpu.module" => continue,
                name if name.starts_with("llvm.") && child.has_trait(Traits::CONSTANT) => continue,
                _ => return Err(refusals::refuse(child)),
            };
            list.push(child);
            names.into_iter().for_each(|names| names.extend(child.symbol_name().map(|name| (name, child))));
        }
        aliases.append(&mut indirect);
        Ok(Self { op, source, triple, layout, symbols, binaries, variables, aliases, functions, others })
    }
}

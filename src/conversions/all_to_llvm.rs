//! `convert-to-llvm`: the lowerings of all dialects in one walk, with the `lower` entries of users' tables.

use super::gpu_to_nvvm;
use super::llvm_dialects::{Dialects, check_dialect, legality};
use super::llvm_target::Llvm;
use crate::dialects::gpu::ops::Module;
use crate::dialects::nvvm::ops::Target;
use crate::ir::OpRef;
use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass, Transform};
use crate::rewrite::convert::Conversion;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-to-llvm",
        title: "ConvertToLLVMPass",
        summary: "Lower all dialects that have a lowering to llvm",
        options: &[
            PassOption {
                name: "allow-pattern-rollback",
                kind: OptionKind::Bool,
                default: "true",
                summary: "Replace results only at the end, so that folds see the ops as written",
            },
            PassOption {
                name: "dynamic",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Take the width of index from the data layout, and lower a gpu.module for its NVVM target",
            },
            PassOption {
                name: "filter-dialects",
                kind: OptionKind::List,
                default: "",
                summary: "The only dialects to lower",
            },
        ],
        ..PassInfo::DEFAULT
    },
    make,
};

fn make(options: &Options) -> Result<Box<Transform>, String> {
    let filter: Vec<&str> = options.list("filter-dialects").collect();
    filter.iter().try_for_each(|name| check_dialect(name))?;
    let dialects = Dialects::chosen(|name| filter.is_empty() || filter.contains(&name));
    let is_dynamic = options.flag("dynamic");
    let width = (!is_dynamic).then_some(64);
    let replaces_at_once = !options.flag("allow-pattern-rollback");
    Ok(Box::new(move |rw, root, context| {
        let mut target = Llvm::new(rw.op(root), width);
        target.replaces_at_once = replaces_at_once;
        if is_dynamic && is_for_nvvm(rw.op(root)) {
            return gpu_to_nvvm::lower(rw, root, context, target, &dialects, false);
        }
        target.run(rw, root, context, &Conversion { sets: &dialects.after(&[]), legality: &legality, folds: true })
    }))
}

/// Whether it is, or is in, a `gpu.module` whose one target is NVVM.
fn is_for_nvvm(root: OpRef) -> bool {
    let module = std::iter::once(root).chain(root.ancestors()).find_map(Module::of);
    matches!(module.and_then(|module| module.targets?.as_array()), Some(&[only]) if Target::is(only))
}

//! `convert-gpu-to-nvvm`: all that a `gpu.module` holds becomes `llvm` and `nvvm` ops.
//!
//! The ops that stand for several other `gpu` ops are expanded first.

pub mod all_reduce;
mod barriers;
mod coordinates;
mod functions;
mod libdevice;
mod matrices;
mod memory;
mod output;
pub mod shuffles;

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::folding::folding_driver;
use super::func_to_llvm;
use super::llvm_dialects::{self, Dialects};
use super::llvm_target::{INDEX_BITWIDTH, Llvm, index_width};
use super::vector_to_rows::{expand, split_elements};
use crate::data::{Attr, Location};
use crate::diagnostic::Diagnostic;
use crate::dialects::cf::ops::Assert;
use crate::dialects::func::ops::Func;
use crate::dialects::gpu::ops::{self as gpu, AddressSpace, AddressSpaceAttr};
use crate::dialects::llvm::ops::EMIT_C_INTERFACE;
use crate::dialects::math::ops::SinCos;
use crate::ir::{Op, OpRef};
use crate::pass::OptionKind::{Bool, List};
use crate::pass::{Options, PassContext, PassInfo, PassOption, RewritePass, Transform};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Conversion, Legality, Lowering, Lowerings, lowering};
use crate::schema;

/// The threads of a subgroup.
pub const WARP_SIZE: i64 = 32;
/// The address space of what the threads of a block share.
const SHARED: i64 = 3;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-gpu-to-nvvm",
        title: "ConvertGpuOpsToNVVMOps",
        summary: "Lower all that a gpu.module holds to llvm and nvvm",
        anchor: Some("gpu.module"),
        options: &[
            PassOption::new(
                "allow-pattern-rollback",
                Bool,
                "true",
                "Replace results only at the end, so that folds see the ops as written",
            ),
            PassOption::new("allowed-dialects", List, "", "The only dialects to lower beside gpu and math"),
            PassOption::new("has-redux", Bool, "false", "Reduce i32 over a subgroup in one instruction"),
            INDEX_BITWIDTH,
            PassOption::new("use-bare-ptr-memref-call-conv", Bool, "false", "Pass each memref as one pointer"),
        ],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make,
};

static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(gpu::Func, functions::function),
        lowering!(gpu::Return, |cx, op| func_to_llvm::exit(cx, op.id)),
        lowering!(gpu::Coordinate, coordinates::along_axis),
        lowering!(gpu::LaneId, coordinates::lane),
        lowering!(gpu::Barrier, barriers::barrier),
        lowering!(gpu::InitializeNamedBarrier, barriers::initialize),
        lowering!(gpu::Shuffle, shuffles::shuffle),
        lowering!(gpu::DynamicSharedMemory, memory::dynamic_shared),
        lowering!(gpu::Printf, output::print),
        lowering!(Assert, output::assertion),
        lowering!(SinCos, libdevice::sine_and_cosine),
        Lowering { is_for: libdevice::may_be_rounded, converts_operands: true, apply: libdevice::call_rounded },
        Lowering { is_for: libdevice::has_function, converts_operands: true, apply: libdevice::call },
        lowering!(gpu::MmaLoad, matrices::load),
        lowering!(gpu::MmaStore, matrices::store),
        lowering!(gpu::MmaCompute, matrices::multiply),
        lowering!(gpu::MmaConstant, matrices::splat),
        lowering!(gpu::MmaElementwise, matrices::elementwise),
    ],
    entries: Some(("gpu", "nvvm")),
};

static REDUX: Lowerings<Llvm> =
    Lowerings { patterns: &[lowering!(gpu::SubgroupReduce, shuffles::reduce)], entries: None };

fn make(options: &Options) -> Result<Box<Transform>, String> {
    let allowed: Vec<&str> = options.list("allowed-dialects").collect();
    let mut known = allowed.iter().filter(|&&name| name != "nvvm" && schema::dialect(name).is_some());
    known.try_for_each(|name| llvm_dialects::check_dialect(name))?;
    let dialects = Dialects::chosen(|name| name != "math" && (allowed.is_empty() || allowed.contains(&name)));
    let has_redux = options.flag("has-redux");
    let (width, bare_pointers) = (index_width(options)?, options.flag("use-bare-ptr-memref-call-conv"));
    let (replaces_at_once, greedy) = (!options.flag("allow-pattern-rollback"), folding_driver(&[]));
    Ok(Box::new(move |rw, root, context| {
        let functions: Vec<Op> = rw.op(root).children().filter(|&op| Func::is(op)).map(OpRef::id).collect();
        functions.into_iter().for_each(|function| rw.set(function, EMIT_C_INTERFACE, true));
        let seen = RefCell::default();
        expand(rw, root, &greedy, &|rw, op| expand_op(rw, op, &seen))?;
        let mut target = Llvm::new(rw.op(root), width);
        (target.bare_pointers, target.replaces_at_once) = (bare_pointers, replaces_at_once);
        lower(rw, root, context, target, &dialects, has_redux)
    }))
}

/// The conversion alone, without the expansions before it.
pub fn lower(
    rw: &mut Rewriter,
    root: Op,
    context: &mut PassContext,
    mut target: Llvm,
    dialects: &Dialects,
    has_redux: bool,
) -> Result<(), Diagnostic> {
    target.address_space = address_space;
    target.extra_type = |_, ty| matrices::fragment_type(ty).or_else(|| barriers::named_type(ty));
    let sets = if has_redux { dialects.after(&[&LOWERINGS, &REDUX]) } else { dialects.after(&[&LOWERINGS]) };
    target.run(rw, root, context, &Conversion { sets: &sets, legality: &legality, folds: true })
}

/// The driver comes back to a function after each change in it, but it is searched only once.
fn expand_op(rw: &mut Rewriter, id: Op, seen: &RefCell<FxHashSet<Op>>) -> Option<()> {
    let op = rw.op(id);
    if gpu::Func::is(op) {
        seen.borrow_mut().insert(id).then_some(())?;
        let function = gpu::Func::of(op)?;
        all_reduce::expand_all(rw, function)
    } else if let Some(global) = gpu::GlobalId::of(op) {
        coordinates::expand_global(rw, global)
    } else if let Some(shuffle) = gpu::Shuffle::of(op) {
        shuffles::to_words(rw, shuffle)
    } else {
        split_elements(rw, id)
    }
}

fn address_space(space: Attr) -> Option<i64> {
    Some(match AddressSpaceAttr::of(space)?.value {
        AddressSpace::Global => 1,
        AddressSpace::Workgroup => SHARED,
        AddressSpace::Private => 0,
        AddressSpace::Constant => 4,
    })
}

fn legality(target: &Llvm, op: OpRef) -> Legality {
    match op.def().dialect {
        "llvm" if libdevice::has_function(op) => Legality::Unknown,
        "nvvm" => Legality::Legal,
        "gpu" if gpu::Yield::is(op) || gpu::Module::is(op) => Legality::Legal,
        "gpu" => Legality::Illegal,
        _ if Func::is(op) || Assert::is(op) => Legality::Illegal,
        _ => llvm_dialects::legality(target, op),
    }
}

/// For a symbol that an op needs: its place in a file, without the scope of its function.
fn symbol_location(rw: &Rewriter) -> Location {
    let location = rw.location();
    let Some(written) = location.written else { return location };
    written.file_position().map_or(Location::UNKNOWN, |start| location.with_written(Attr::file_location(start)))
}

//! `omp-target-outline`: moves the body of each `omp.target` into a function of its own.
//!
//! Invariant: a region costs its own size and that of its maps; only the first and last steps walk the module.

mod body;
mod debug_info;
mod device;
mod entries;
mod environment;
mod function;
mod gpu;
mod host;
mod launch;
mod map;
mod mapper;
mod memory;
mod mode;
mod naming;
mod nest;
mod offload_entry;
mod origin;
mod privates;
mod snapshot;
mod target;
mod target_task;
mod task;
mod unit;
mod used;
mod variables;
mod workload;

use rustc_hash::FxHashMap;

use self::mode::Mode;
use self::naming::Names;
use self::target::Target;
use self::unit::Unit;
use crate::diagnostic::Diagnostic;
use crate::dialects::func::ops as func;
use crate::dialects::omp::ops as omp;
use crate::ir::{Op, OpRef};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "omp-target-outline",
        title: "OmpTargetOutlinePass",
        summary: "Outline each omp.target into a function, with its launch on a host or its kernel on a device",
        anchor: Some("builtin.module"),
        options: &[
            PassOption {
                name: "device-id",
                kind: OptionKind::Integer,
                default: "0",
                summary: "the first number in the names of the functions",
            },
            PassOption {
                name: "file-id",
                kind: OptionKind::Integer,
                default: "0",
                summary: "the second number; each translation unit of a program takes its own",
            },
        ],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let names = Names::new(options)?;
        Ok(Box::new(move |rw, root, _| {
            let mut modules = modules_with_work(rw.op(root)).into_iter();
            modules.try_for_each(|(module, targets)| outline_module(rw, module, &targets, names.clone()))
        }))
    },
};

/// Each module that has target regions or is for a device, with those regions in the order of the text.
fn modules_with_work(root: OpRef) -> Vec<(Op, Vec<Op>)> {
    let (mut modules, mut targets) = (Vec::new(), FxHashMap::<Op, Vec<Op>>::default());
    for op in root.walk() {
        if op.has_trait(Traits::SYMBOL_TABLE) {
            modules.push(op);
        } else if let Some(module) = omp::Target::is(op).then(|| op.nearest_symbol_table()).flatten() {
            targets.entry(module.id()).or_default().push(op.id());
        }
    }
    let with_work = |module: OpRef| {
        let is_lowered_device = || mode::is_device(module) && !module.children().any(func::Func::is);
        let regions = targets.remove(&module.id()).or_else(|| is_lowered_device().then(Vec::new))?;
        Some((module.id(), regions))
    };
    modules.into_iter().filter_map(with_work).collect()
}

fn outline_module(rw: &mut Rewriter, module: Op, targets: &[Op], mut names: Names) -> Result<(), Diagnostic> {
    let mut unit = Unit::new(rw, module, targets.first().copied())?;
    variables::define_references(rw, &mut unit)?;
    let mut mappers = mapper::Mappers::new(rw, &unit);
    let mut exec_modes = Vec::new();
    for &op in targets {
        let mut target = Target::read(rw.op(op), &unit, &mut names)?;
        unit.follow(rw, target.parent);
        match unit.mode {
            Mode::Offload if target.clauses.nowait => target_task::outline(rw, &mut unit, &mut mappers, &mut target)?,
            Mode::Host | Mode::Offload => {
                task::prepare(rw, &mut unit, &mut target)?;
                host::outline(rw.at(target.place(rw)), &mut unit, &mut mappers, &target)?;
            }
            Mode::Cpu => device::outline_for_cpu(rw, &mut unit, &target)?,
            Mode::Gpu(vendor) => exec_modes.push(gpu::outline(rw, &mut unit, &target, vendor)?),
        }
        map::erase_with_maps(rw, op);
    }
    match unit.mode {
        Mode::Host => {}
        Mode::Offload => offload_entry::define_requirements(rw, &mut unit)?,
        Mode::Cpu | Mode::Gpu(_) => {
            used::keep_alive(rw, &mut unit, &exec_modes)?;
            device::drop_host_parts(rw, &unit);
        }
    }
    Ok(())
}

//! `omp-target-outline`: moves the body of each `omp.target` into a function of its own.
//!
//! Invariant: a region costs its own size and that of its maps; only the first and last steps walk the module.

mod body;
mod cleanup;
mod debug_info;
mod device;
mod emit;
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

use self::emit::Emit;
use self::mode::Mode;
use self::naming::Names;
use self::target::Target;
use self::unit::Unit;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef};
use crate::pass::{OptionKind, Pass, PassContext, PassInfo, PassOption};
use crate::schema::Traits;

pub struct TargetOutline;

impl Pass for TargetOutline {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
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
        }
    }

    fn run(&self, ir: &mut Ir, root: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let names = Names::new(context.options, ir.op(root).location())?;
        let modules = modules_with_work(ir.op(root));
        if modules.is_empty() {
            context.mark_unchanged();
        }
        modules.into_iter().try_for_each(|(module, targets)| outline_module(ir, module, &targets, names.clone()))
    }
}

/// Each module that has target regions or is for a device, with those regions in the order of the text.
fn modules_with_work(root: OpRef) -> Vec<(Op, Vec<Op>)> {
    let (mut modules, mut targets) = (Vec::new(), FxHashMap::<Op, Vec<Op>>::default());
    for op in root.walk() {
        if op.has_trait(Traits::SYMBOL_TABLE) {
            modules.push(op);
        } else if let Some(module) = op.is("omp.target").then(|| op.nearest_symbol_table()).flatten() {
            targets.entry(module.id()).or_default().push(op.id());
        }
    }
    let with_work = |module: OpRef| {
        let is_lowered_device = || mode::is_device(module) && !module.children().any(|op| op.is("func.func"));
        let regions = targets.remove(&module.id()).or_else(|| is_lowered_device().then(Vec::new))?;
        Some((module.id(), regions))
    };
    modules.into_iter().filter_map(with_work).collect()
}

fn outline_module(ir: &mut Ir, module: Op, targets: &[Op], mut names: Names) -> Result<(), Diagnostic> {
    let mut unit = Unit::new(ir, module, targets.first().copied())?;
    variables::define_references(ir, &mut unit)?;
    let mut mappers = mapper::Mappers::new(ir, &unit);
    let (mut released, mut exec_modes) = (Vec::new(), Vec::new());
    for &op in targets {
        let mut target = Target::read(ir.op(op), &unit, &mut names)?;
        unit.follow(ir, target.parent);
        released.extend_from_slice(ir.op(op).operands());
        match unit.mode {
            Mode::Offload if target.is_deferred(ir) => target_task::outline(ir, &mut unit, &mut mappers, &mut target)?,
            Mode::Host | Mode::Offload => {
                task::prepare(ir, &mut unit, &mut target)?;
                host::outline(&mut Emit::new(ir, target.place(ir)), &mut unit, &mut mappers, &target)?;
            }
            Mode::Cpu => device::outline_for_cpu(ir, &mut unit, &target)?,
            Mode::Gpu(vendor) => exec_modes.push(gpu::outline(ir, &mut unit, &target, vendor)?),
        }
        ir.detach(op);
    }
    cleanup::erase_unused_maps(ir, module, released);
    match unit.mode {
        Mode::Host => {}
        Mode::Offload => offload_entry::define_requirements(ir, &mut unit)?,
        Mode::Cpu | Mode::Gpu(_) => {
            used::keep_alive(ir, &mut unit, &exec_modes)?;
            device::drop_host_parts(ir, &unit);
        }
    }
    Ok(())
}

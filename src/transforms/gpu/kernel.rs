//! Makes the `gpu.func` of a launch, and the `gpu.launch_func` that takes the launch's place.

use rustc_hash::FxBuildHasher;

use super::launch::known_size;
use crate::data::{Attr, AttrKind, Name, Type};
use crate::dialects::gpu::ops::{self as gpu, Dimension, Launch};
use crate::ir::{Build, Op, Use, Value, ValueMap};
use crate::rewrite::Rewriter;

/// The ops that stand for the launch's block arguments, in their order; the last two only with clusters.
const INDEX_OPS: [fn(Dimension) -> Build; 6] = [
    |axis| gpu::BlockId::new().dimension(axis).into(),
    |axis| gpu::ThreadId::new().dimension(axis).into(),
    |axis| gpu::GridDim::new().dimension(axis).into(),
    |axis| gpu::BlockDim::new().dimension(axis).into(),
    |axis| gpu::ClusterId::new().dimension(axis).into(),
    |axis| gpu::ClusterDim::new().dimension(axis).into(),
];

/// One of each of those ops for each axis, ready to build.
pub fn index_ops() -> Vec<Build> {
    INDEX_OPS.iter().flat_map(|build| Dimension::ALL.iter().copied().map(build)).collect()
}

/// Makes the entry block of a launch that of a kernel: its arguments are the captured values, and then any memory of the
/// launch's own. `inputs` are the uses of those and of the old arguments.
pub fn rebind_body(rw: &mut Rewriter, launch: &Launch, captures: &[Value], inputs: &[Use], index_ops: &[Build]) {
    let (entry, location) = (rw.entry(launch.body).expect("a launch has a body"), rw.op(launch.id).location());
    let old_arguments = rw.arguments(entry).to_vec();
    let mut replacements = ValueMap::with_capacity_and_hasher(captures.len() + old_arguments.len(), FxBuildHasher);
    for &capture in captures {
        replacements.insert(capture, rw.add_argument(entry, rw.ty(capture), location));
    }
    let kinds = if launch.cluster().is_some() { 6 } else { 4 };
    let mut index_ops = index_ops.iter().take(kinds * Dimension::ALL.len()).cloned();
    rw.at_start(entry).located(location);
    for &argument in &old_arguments {
        let replacement = match index_ops.next() {
            Some(build) => rw.value(build),
            None => rw.add_argument(entry, rw.ty(argument), location),
        };
        replacements.insert(argument, replacement);
    }
    for &Use { op, index } in inputs {
        rw.set_operand(op, index, replacements[&rw.op(op).operands()[index]]);
    }
    replacements.iter().for_each(|(&old, &new)| rw.inherit_name(new, old));
    rw.erase_arguments(entry, |index| index < old_arguments.len());
    rw.replace_exits(launch.body, gpu::Terminator::of, |rw, _| _ = rw.build(gpu::Return::new()));
}

/// Moves the launch's rebound body into a new kernel, which stands before the launch and has no name yet.
pub fn make_kernel(rw: &mut Rewriter, launch: &Launch, captures: &[Value], argument_attrs: Option<Attr>) -> Op {
    let inputs: Vec<Type> = rw.types(captures).collect();
    let kernel = gpu::Func::new()
        .function_type(Type::function(inputs, []))
        .workgroup_attributions(launch.workgroup_attributions.unwrap_or(0))
        .arg_attrs(argument_attrs)
        .known_block_size(known_size(rw, launch.block()))
        .known_grid_size(known_size(rw, launch.grid()))
        .known_cluster_size(launch.cluster().and_then(|sizes| known_size(rw, sizes)))
        .body(launch.body);
    rw.before(launch.id).build(kernel.with(gpu::KERNEL, true))
}

pub fn replace_with_call(rw: &mut Rewriter, launch: &Launch, module: Name, kernel: Name, captures: &[Value]) {
    let call = gpu::LaunchFunc::new()
        .async_dependencies(&launch.async_dependencies)
        .grid_size_x(launch.grid_size_x)
        .grid_size_y(launch.grid_size_y)
        .grid_size_z(launch.grid_size_z)
        .block_size_x(launch.block_size_x)
        .block_size_y(launch.block_size_y)
        .block_size_z(launch.block_size_z)
        .cluster_size_x(launch.cluster_size_x)
        .cluster_size_y(launch.cluster_size_y)
        .cluster_size_z(launch.cluster_size_z)
        .dynamic_shared_memory_size(launch.dynamic_shared_memory_size)
        .kernel_operands(captures)
        .kernel(Attr::new(AttrKind::Symbol([module, kernel].into())))
        .cooperative(launch.cooperative)
        .with_types(rw.op(launch.id).result_types());
    rw.before(launch.id).replace_with(launch.id, call);
}

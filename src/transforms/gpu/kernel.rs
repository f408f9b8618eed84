//! Makes the `gpu.func` of a launch, and the `gpu.launch_func` that takes the launch's place.

use std::sync::LazyLock;

use super::launch::{BLOCK, CLUSTER, GRID, Launch};
use crate::data::{Attr, AttrKind, Name, NamedAttr, Type};
use crate::ir::{Build, Cursor, Ir, Op, Value, ValueDef, ValueMap};
use crate::schema::Traits;
use crate::syntax::function::attrs_at;
use crate::transforms::move_body::move_body;

/// The ops that stand for the launch's block arguments, in their order; the last six only with clusters.
static INDEX_OPS: LazyLock<Vec<Build>> = LazyLock::new(|| {
    let names = ["gpu.block_id", "gpu.thread_id", "gpu.grid_dim", "gpu.block_dim", "gpu.cluster_id", "gpu.cluster_dim"];
    let along = |name, axis| Build::new(name).attr("dimension", Attr::string(axis)).result(Type::index());
    names.into_iter().flat_map(|name| ["x", "y", "z"].map(|axis| along(name, axis))).collect()
});

/// Moves the launch's body into a new kernel, which has no name yet and is in no block.
pub fn make_kernel(ir: &mut Ir, launch: Launch, captures: &[Value]) -> Op {
    let inputs: Vec<Type> = ir.types(captures).collect();
    let region = ir.new_region();
    let entry = ir.add_block(region, &inputs, launch.location);
    let mut replacements: ValueMap = captures.iter().copied().zip(ir.arguments(entry).iter().copied()).collect();

    let index_ops = &INDEX_OPS[..if launch.has_clusters { 18 } else { 12 }];
    let cursor = Cursor::at_end(entry, launch.location);
    for (position, argument) in ir.entry_arguments(launch.body).to_vec().into_iter().enumerate() {
        let replacement = match index_ops.get(position) {
            Some(build) => cursor.value(ir, build.clone()),
            None => ir.add_argument(entry, ir.ty(argument), launch.location),
        };
        replacements.insert(argument, replacement);
    }
    move_body(ir, launch.body, entry, &replacements, "gpu.terminator", &Build::new("gpu.return"));

    Build::new("gpu.func")
        .attr("function_type", Attr::of_type(Type::function(inputs, [])))
        .attr("gpu.kernel", Attr::unit())
        .attr("workgroup_attributions", Attr::i64(ir.op(launch.op).int("workgroup_attributions").unwrap_or(0)))
        .optional_attr("arg_attrs", argument_attrs(ir, captures))
        .optional_attr("known_block_size", launch.known_size(ir, BLOCK))
        .optional_attr("known_grid_size", launch.known_size(ir, GRID))
        .optional_attr("known_cluster_size", launch.known_size(ir, CLUSTER))
        .region(region)
        .create(ir, launch.location)
}

/// The attributes of each captured value that is a function's argument, if any has some.
fn argument_attrs(ir: &Ir, captures: &[Value]) -> Option<Attr> {
    let attrs_of = |&value: &Value| -> &[NamedAttr] {
        let ValueDef::Argument(block, index) = ir.def(value) else { return &[] };
        let function = ir.block_owner(block).filter(|op| op.has_trait(Traits::FUNCTION) && op.body() == Some(block));
        attrs_at(function.and_then(|function| function.attr("arg_attrs")), index)
    };
    let lists = captures.iter().map(attrs_of);
    lists
        .clone()
        .any(|list| !list.is_empty())
        .then(|| Attr::array(lists.map(|list| Attr::dictionary(list.iter().copied()))))
}

pub fn replace_with_call(ir: &mut Ir, launch: Launch, module: Name, kernel: Name, captures: &[Value]) {
    let old = ir.op(launch.op);
    let shared = [GRID, BLOCK, CLUSTER].into_iter().flatten().chain(["asyncDependencies", "dynamicSharedMemorySize"]);
    let call = shared
        .fold(Build::new("gpu.launch_func"), |call, group| call.operands(group, old.values(group).iter().copied()))
        .operands("kernelOperands", captures.iter().copied())
        .results(old.result_types())
        .attr("kernel", Attr::new(AttrKind::Symbol([module, kernel].into())))
        .optional_attr("cooperative", old.attr("cooperative"));
    let token = old.results().first().copied();
    let call = Cursor::before(ir, launch.op).build(ir, call);
    if let Some(token) = token {
        // The token keeps its uses, and gets the call as its definition.
        ir.resolve_forward(token, ir.op(call).results()[0]);
    }
    ir.detach(launch.op);
}

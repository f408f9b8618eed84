//! The rules of kernels and launches, and of the ops in which threads cooperate.

use crate::data::{Attr, AttrKind, DYNAMIC, Item, NamedAttr, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::common::shapes::space;
use crate::ir::{OpRef, Symbols, Value};
use crate::schema::{self, Traits};
use crate::verify::hooks::AttrPlace;

/// The discardable attribute that says how many of a body's attributions are shared by the workgroup.
pub const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// The dialect's discardable attributes, on any op.
pub fn attribute(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Verdict {
    let name = attr.name.as_str();
    match name {
        _ if place != AttrPlace::Op => {}
        "gpu.known_block_size" | "gpu.known_grid_size" | "gpu.known_cluster_size" => {
            let Some(sizes) = attr.value.as_dense_array().filter(|sizes| sizes.element.is_int(32)) else {
                return Err(op.error(format!("{name} must be a dense i32 array")));
            };
            ensure!(op, sizes.len() == 3, "{name} must contain exactly 3 elements");
        }
        "gpu.container_module" if attr.value.is_unit() => {
            ensure!(plain op, op.is("builtin.module"), "expected '{name}' attribute to be attached to 'builtin.module'");
        }
        _ => {}
    }
    Ok(())
}

/// Whether an attribute says what to compile a module for.
pub fn is_target(item: Item) -> bool {
    let Item::Attr(attr) = item else { return false };
    attr.is("nvvm.target")
        || attr.is("spirv.target_env")
        || matches!(attr.kind(), AttrKind::Opaque { body, .. } if body.starts_with("target"))
}

/// The workgroup and the private attributions, which follow the first `leading` arguments of the body.
pub fn attributions(op: OpRef<'_>, leading: usize) -> Option<(&[Value], &[Value])> {
    let shared = usize::try_from(op.int(WORKGROUP_COUNT).unwrap_or(0)).ok()?;
    op.body_arguments().get(leading..)?.split_at_checked(shared)
}

fn attribution_spaces(op: OpRef, (workgroup, private): (&[Value], &[Value])) -> Verdict {
    for (values, name) in [(workgroup, "workgroup"), (private, "private")] {
        for ty in op.ir.types(values) {
            ensure!(op, ty.is_memref() && ty.rank().is_some(), "expected memref type in attribution");
            ensure!(op, address_space(ty).is_none_or(|it| it == name), "expected memory space {name} in attribution");
        }
    }
    Ok(())
}

fn address_space(memref: Type) -> Option<&'static str> {
    case_name("gpu.AddressSpace", space(memref).filter(|space| space.is("gpu.address_space"))?)
}

pub fn case_name(enumeration: &str, value: Attr) -> Option<&'static str> {
    let cases = schema::enumeration(enumeration)?;
    cases.case(cases.value_of(value)?)
}

pub fn signature(function: OpRef) -> Option<(&'static [Type], &'static [Type])> {
    function.attr("function_type")?.as_type()?.signature()
}

pub fn func(op: OpRef) -> Verdict {
    let Some((inputs, results)) = signature(op) else { return Ok(()) };
    ensure!(op, results.is_empty() || !op.has_attr("gpu.kernel"), "expected void return type for kernel function");
    ensure!(op, op.body().is_some(), "expected body with at least one block");
    let shared = op.int(WORKGROUP_COUNT).unwrap_or(0);
    ensure!(op, shared >= 0, "expected '{WORKGROUP_COUNT}' to be non-negative");
    let Some(attributions) = attributions(op, inputs.len()) else {
        let least = shared.saturating_add(inputs.len() as i64);
        return Err(op.error(format!("expected at least {least} arguments to body region")));
    };
    for (at, (&wanted, given)) in inputs.iter().zip(op.ir.types(op.body_arguments())).enumerate() {
        ensure!(op, wanted == given, "expected body region argument #{at} to be of type '{wanted}', got '{given}'");
    }
    attribution_spaces(op, attributions)
}

pub fn returns(op: OpRef) -> Verdict {
    let Some((function, (_, results))) = op.parent().and_then(|it| Some((it, signature(it)?))) else { return Ok(()) };
    if results.len() != op.operands().len() {
        let error = op.error(format!("expected {} result operands", results.len()));
        return Err(error.with_note(function.location(), "return type declared here"));
    }
    for (at, (&wanted, given)) in results.iter().zip(op.operand_types()).enumerate() {
        ensure!(op, wanted == given, "unexpected type `'{given}'' for operand #{at}");
    }
    Ok(())
}

/// How many arguments of a launch's body are ids and sizes.
pub fn launch_argument_count(launch: OpRef) -> usize {
    if launch.value("clusterSizeX").is_some() { 18 } else { 12 }
}

pub fn launch(op: OpRef) -> Verdict {
    let attributions = attributions(op, launch_argument_count(op));
    attribution_spaces(op, attributions.ok_or_else(|| op.error("unexpected number of region arguments"))?)?;
    let blocks = op.regions().iter().flat_map(|&region| op.ir.blocks(region));
    for last in blocks.filter_map(|&block| op.ir.last_op(block)) {
        if last.successors().is_empty() && !last.is("gpu.terminator") {
            let error = last.plain_error("expected 'gpu.terminator' or a terminator with successors");
            return Err(error.with_note(op.location(), "in 'gpu.launch' body region"));
        }
    }
    Ok(())
}

pub fn launch_func(op: OpRef) -> Verdict {
    let module = op.ancestors().find(|outer| outer.is("builtin.module"));
    let module = module.ok_or_else(|| op.error("expected to belong to a module"))?;
    ensure!(
        op,
        module.attr("gpu.container_module").is_some_and(Attr::is_unit),
        "expected the closest surrounding module to have the 'gpu.container_module' attribute"
    );
    let [x, y, z] = ["clusterSizeX", "clusterSizeY", "clusterSizeZ"].map(|group| op.ty(group));
    ensure!(op, x == y && x == z, "expects types of the cluster dimensions must be the same");
    Ok(())
}

/// As in MLIR, only a launch directly in one of the module's functions is held to its kernel.
pub fn launched_kernel(op: OpRef, symbols: &Symbols) -> Verdict {
    let module = op.ancestors().nth(1).filter(|outer| outer.has_attr("gpu.container_module"));
    let (Some(module), Some(reference)) = (module, op.attr("kernel")) else { return Ok(()) };
    let Some(&root) = reference.as_symbol().and_then(<[_]>::first) else { return Ok(()) };
    let container = symbols.child(module, root);
    let container = container.ok_or_else(|| op.error(format!("kernel container '{root}' is undefined")))?;
    if container.is("gpu.binary") {
        return Ok(());
    }
    ensure!(op, container.is("gpu.module"), "kernel module '{root}' is undefined");
    let kernel = symbols.lookup_in(module, reference);
    let kernel = kernel.ok_or_else(|| op.error(format!("kernel function '{reference}' is undefined")))?;
    if kernel.def().registered && !kernel.has_trait(Traits::FUNCTION) {
        let error = op.error(format!("referenced kernel '{reference}' is not a function"));
        return Err(error.with_note(kernel.location(), "see the kernel definition here"));
    }
    ensure!(
        op,
        kernel.attr("gpu.kernel").is_some_and(Attr::is_unit),
        "kernel function is missing the 'gpu.kernel' attribute"
    );
    let Some((inputs, _)) = signature(kernel).filter(|_| kernel.is("gpu.func")) else { return Ok(()) };
    let given = op.types("kernelOperands");
    ensure!(op, given.len() == inputs.len(), "got {} kernel operands but expected {}", given.len(), inputs.len());
    for (at, (given, &wanted)) in given.zip(inputs).enumerate() {
        ensure!(op, given == wanted || given.is_unknown(), "type of function argument {at} does not match");
    }
    Ok(())
}

pub fn dynamic_shared_memory(op: OpRef) -> Verdict {
    let ty = op.type_of("resultMemref");
    ensure!(op, address_space(ty) == Some("workgroup"), "address space must be address_space<workgroup>");
    ensure!(
        op,
        ty.shape() == Some(&[DYNAMIC]),
        "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>"
    );
    Ok(())
}

pub fn reduction_body(op: OpRef) -> Verdict {
    if op.body().is_none() {
        return Ok(());
    }
    let ty = op.type_of("result");
    ensure!(plain op, op.body_arguments().len() == 2, "expected two region arguments");
    ensure!(plain op, op.ir.types(op.body_arguments()).all(|it| it == ty), "incorrect region argument type");
    let mut yields = op.children().filter(|child| child.is("gpu.yield")).peekable();
    ensure!(plain op, yields.peek().is_some(), "expected gpu.yield op in region");
    for exit in yields {
        ensure!(plain op, exit.operands().len() == 1, "expected one gpu.yield operand");
        ensure!(plain op, exit.operand_types().eq([ty]), "incorrect gpu.yield type");
    }
    Ok(())
}

pub fn reducer(op: OpRef) -> Verdict {
    let Some(name) = op.attr("op").and_then(|kind| case_name("gpu.Reduction", kind)) else { return Ok(()) };
    let ty = op.type_of("result");
    let fits = matches!(name, "add" | "mul") || name.ends_with('f') == ty.scalar().is_float();
    ensure!(plain op, fits, "`{name}` reduction operation is not compatible with type '{ty}'");
    Ok(())
}

pub fn warp(op: OpRef) -> Verdict {
    let Some(exit) = op.last_in(0) else { return Ok(()) };
    ensure!(
        op,
        exit.operands().len() == op.results().len(),
        "expected same number of yield operands and return values."
    );
    let entering = op.ir.types(op.body_arguments()).zip(op.types("args"));
    entering
        .chain(exit.operand_types().zip(op.result_types()))
        .try_for_each(|(whole, part)| distributes(op, whole, part))
}

/// `part` is one lane's share of `whole`, or all of it.
fn distributes(op: OpRef, whole: Type, part: Type) -> Verdict {
    if whole == part {
        return Ok(());
    }
    ensure!(op, whole.is_vector() && part.is_vector(), "expected vector type for distributed operands.");
    let alike = (whole.rank(), whole.scalar()) == (part.rank(), part.scalar());
    ensure!(op, alike, "expected distributed vectors to have same rank and element type.");
    let mut lanes = 1i64;
    for (at, (&all, &share)) in
        whole.shape().unwrap_or_default().iter().zip(part.shape().unwrap_or_default()).enumerate()
    {
        ensure!(
            op,
            all.checked_rem(share) == Some(0),
            "expected expanded vector dimension #{at} ({all}) to be a multipler of the distributed vector dimension ({share})"
        );
        lanes = lanes.saturating_mul(all / share);
    }
    let size = op.int("warp_size").unwrap_or_default();
    ensure!(
        op,
        lanes == size,
        "incompatible distribution dimensions from '{whole}' to '{part}' with warp size = {size}"
    );
    Ok(())
}

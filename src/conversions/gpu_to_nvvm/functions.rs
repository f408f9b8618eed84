//! From `gpu.func` to `llvm.func`.

use smallvec::SmallVec;

use super::memory::Attributions;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::calls::{Types, parameter_types, result_type};
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::gpu::ops::{self as gpu, Func};
use crate::dialects::llvm::ops::{self as llvm, BY_VALUE};
use crate::dialects::llvm::types::{function_type, is_pointer};
use crate::dialects::nvvm::ops as nvvm;
use crate::ir::Build;
use crate::ir::typed::{List, Values};
use crate::rewrite::convert::Target;

/// The attributes of an argument that hold for each parameter that stands for it.
const OF_EACH_PART: &[&str] = &["llvm.inreg", "llvm.noundef", "llvm.returned"];
/// Those that hold for each pointer among them.
const OF_POINTERS: &[&str] = &[
    "llvm.align",
    "llvm.dereferenceable",
    "llvm.dereferenceable_or_null",
    "llvm.nocapture",
    "llvm.nofree",
    "llvm.nonnull",
    "llvm.readnone",
    "llvm.readonly",
    "llvm.workgroup_attribution",
    "llvm.writeonly",
];

pub fn function(cx: &mut ToLlvm, old: Func) -> Option<()> {
    let ((inputs, outputs), bare) = (old.function_type.signature()?, cx.target.bare_pointers);
    let (name, entry) = (cx.op(old.id).symbol_name()?, cx.entry(old.body)?);
    let parameters: Vec<Types> = inputs.iter().map(|&ty| parameter_types(cx, ty, bare)).collect::<Option<_>>()?;
    let result = result_type(cx, outputs, bare)?;
    let arguments = Values::from(cx.arguments(entry));
    let attributions = Attributions::declare(cx, &old, name, arguments.get(inputs.len()..)?)?;

    let new = (llvm::Func::new().sym_name(name).body(old.body))
        .function_type(function_type(parameters.iter().flatten().copied(), result))
        .arg_attrs(parameter_attrs(cx, &old, &parameters))
        .res_attrs(old.res_attrs.clone().filter(|_| outputs.len() == 1));
    let new = with_attributes(cx, &old, new.into());
    cx.build(new);
    cx.convert_block(entry, &|index, _| parameters.get(index).cloned().unwrap_or_default());
    let location = cx.location();
    cx.at_start(entry).located(location);
    attributions.allocate(cx)?;
    cx.erase(old.id)
}

fn with_attributes(cx: &ToLlvm, old: &Func, new: Build) -> Build {
    let op = cx.op(old.id);
    let is_kernel = gpu::KERNEL.of(op) == Some(true);
    let added = [
        (gpu::KNOWN_BLOCK_SIZE.name(), old.known_block_size),
        (gpu::KNOWN_GRID_SIZE.name(), old.known_grid_size),
        (gpu::KNOWN_CLUSTER_SIZE.name(), old.known_cluster_size),
        (nvvm::KERNEL.name(), is_kernel.then(Attr::unit)),
        (nvvm::MOST_THREADS.name(), old.known_block_size.filter(|_| is_kernel)),
        (nvvm::CLUSTER_SIZE.name(), old.known_cluster_size.filter(|_| is_kernel)),
    ];
    let kept = op.discardable().iter().copied().filter(|attr| !op.def().attributes.contains(&attr.name.as_str()));
    new.with_attrs(kept).with_attrs(added.into_iter().filter_map(|(name, value)| Some(NamedAttr::new(name, value?))))
}

/// `None` if no parameter has any.
fn parameter_attrs(cx: &ToLlvm, function: &Func, parameters: &[Types]) -> Option<List<Attr>> {
    let mut all = List::default();
    for (attrs, types) in function.arg_attrs?.as_array()?.iter().zip(parameters) {
        let attrs = attrs.as_dictionary().unwrap_or_default();
        if types.len() > 1 && llvm::NO_ALIAS.among(attrs) == Some(true) {
            let warning = cx.op(function.id).plain_error("Cannot copy noalias with non-bare pointers.");
            cx.target.complain(warning.into_warning());
        }
        for index in 0..types.len() {
            let kept: SmallVec<[_; 4]> = attrs.iter().filter_map(|&attr| part_attr(cx, attr, types, index)).collect();
            all.push(Attr::dictionary(kept));
        }
    }
    all.iter().any(|attrs| attrs.as_dictionary().is_some_and(|attrs| !attrs.is_empty())).then_some(all)
}

/// What an argument's attribute becomes on one of the parameters that stand for it.
fn part_attr(cx: &ToLlvm, attr: NamedAttr, types: &[Type], index: usize) -> Option<NamedAttr> {
    let name = attr.name.as_str();
    if !is_pointer(types[index]) || OF_EACH_PART.contains(&name) {
        OF_EACH_PART.contains(&name).then_some(attr)
    } else if gpu::NO_ALIAS.is(attr) {
        let is_aligned_pointer = index == 1 || types.len() == 1;
        is_aligned_pointer.then(|| NamedAttr::new(llvm::NO_ALIAS.name(), Attr::unit()))
    } else if BY_VALUE.is(attr) && types.len() == 1 {
        Some(NamedAttr::new(attr.name, Attr::of_type(cx.target.convert_type(attr.value.as_type()?)?)))
    } else {
        (OF_POINTERS.contains(&name) || llvm::NO_ALIAS.is(attr) && types.len() == 1).then_some(attr)
    }
}

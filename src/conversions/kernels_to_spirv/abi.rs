//! `spirv-derive-kernel-abi`: settles how each kernel is launched, and makes its launches agree.
//!
//! Invariant: afterwards a launch passes each memref as one pointer, and all else that a kernel needs to know of it as
//! further arguments.

use rustc_hash::FxHashMap;

use crate::conversions::kernels::build::memref_in;
use crate::conversions::kernels::flatten::buffers::flat_view;
use crate::conversions::kernels::flatten::places::{numbers_in, slice_of};
use crate::conversions::kernels::spirv_target;
use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::int_of;
use crate::dialects::gpu::ops::{AddressSpace, DynamicSharedMemory, Func, KERNEL, LaunchFunc, Module};
use crate::dialects::memref::is_identity;
use crate::dialects::memref::layout::memref_like;
use crate::dialects::memref::ops::{Alloc, Cast, ExtractStridedMetadata, ReinterpretCast};
use crate::dialects::spirv::ops::{Capability, ENTRY_POINT_ABI, EntryPointAbi};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Op, Symbols, Value, attrs_at};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "spirv-derive-kernel-abi",
        title: "SPIRVDeriveKernelABIPass",
        summary: "Give each kernel its spirv.entry_point_abi, and arguments that OpenCL or Vulkan can pass",
        anchor: Some("builtin.module"),
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, root, _| run(rw, root))),
};

fn run(rw: &mut Rewriter, root: Op) -> Result<(), Diagnostic> {
    let (symbols, mut launches) = (Symbols::of(rw.op(root)), FxHashMap::<Op, Vec<LaunchFunc>>::default());
    for launch in rw.op(root).descendants().filter_map(LaunchFunc::of) {
        if launch.cluster_size_x.is_some() {
            return Err(rw.op(launch.id).illegal("SPIR-V has no clusters of blocks"));
        }
        if let Some(kernel) = symbols.lookup(rw.op(launch.id), launch.kernel) {
            launches.entry(kernel.id()).or_default().push(launch);
        }
    }
    for module in Vec::from_iter(rw.op(root).descendants().filter_map(Module::of)) {
        let is_opencl = spirv_target(rw.op(module.id))?.1.has(Capability::Kernel);
        let kernels = rw.op(module.id).children().filter(|&op| KERNEL.of(op) == Some(true)).filter_map(Func::of);
        for kernel in Vec::from_iter(kernels) {
            let launches = launches.remove(&kernel.id).unwrap_or_default();
            set_block_size(rw, &kernel, &launches, is_opencl)?;
            if !is_opencl {
                fix_shared_memory(rw, kernel.id, &launches)?;
            }
            pass_memrefs(rw, &kernel, &launches, is_opencl)?;
        }
    }
    Ok(())
}

fn set_block_size(
    rw: &mut Rewriter,
    kernel: &Func,
    launches: &[LaunchFunc],
    is_opencl: bool,
) -> Result<(), Diagnostic> {
    let size_of = |launch: &LaunchFunc| -> Option<Ints> {
        [launch.block_size_x, launch.block_size_y, launch.block_size_z].into_iter().map(|it| int_of(rw, it)).collect()
    };
    let none = EntryPointAbi { workgroup_size: None, subgroup_size: None, target_width: None };
    let abi = ENTRY_POINT_ABI.of(rw.op(kernel.id)).unwrap_or(none);
    let known = kernel.known_block_size.and_then(Attr::as_dense_array).map(|sizes| sizes.ints().collect());
    let given = abi.workgroup_size.clone().or(known);
    let is_given = given.is_some();
    let mut size = given.or_else(|| size_of(launches.first()?));
    for launch in launches {
        let cause = match size_of(launch) {
            None if is_given => continue,
            None => "Vulkan needs a block size that is a constant",
            own if own == size => continue,
            Some(_) => "its block size is not that of its kernel's other launches or attributes",
        };
        if is_given || !is_opencl {
            return Err(rw.op(launch.id).illegal(cause));
        }
        size = None;
        break;
    }
    let fits = |sizes: &Ints| sizes.len() == 3 && sizes.iter().all(|size| (1..=i32::MAX.into()).contains(size));
    let size = size.filter(fits);
    if size.is_none() && !is_opencl {
        return Err(rw.op(kernel.id).illegal("Vulkan needs a block size that is a positive constant of 32 bits"));
    }
    rw.set(kernel.id, ENTRY_POINT_ABI, EntryPointAbi { workgroup_size: size, ..abi });
    Ok(())
}

/// A shader cannot be given memory at its launch, so it declares as much as any launch asks for.
fn fix_shared_memory(rw: &mut Rewriter, kernel: Op, launches: &[LaunchFunc]) -> Result<(), Diagnostic> {
    let users: Vec<DynamicSharedMemory> = rw.op(kernel).descendants().filter_map(DynamicSharedMemory::of).collect();
    let Some((first, entry)) = users.first().zip(rw.op(kernel).body()) else { return Ok(()) };
    let bytes = |launch: &LaunchFunc| launch.dynamic_shared_memory_size.map_or(Some(0), |size| int_of(rw, size));
    let most = launches.iter().map(bytes).collect::<Option<Vec<_>>>().and_then(|sizes| sizes.into_iter().max());
    let unknown = || rw.op(first.id).illegal("Vulkan needs each launch to give the size of this memory as a constant");
    let ty = memref_in(AddressSpace::Workgroup, &[most.filter(|&most| most >= 0).ok_or_else(unknown)?], Type::int(8));
    let memory = rw.before(first.id).at_start(entry).value(Alloc::new().typed(ty));
    for user in users {
        let ty = rw.ty(user.result);
        rw.before(user.id).replace_with(user.id, Cast::new().source(memory).typed(ty));
    }
    Ok(())
}

/// What a new argument holds of an old one.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    /// The first field of a descriptor, which no kernel uses.
    Allocated,
    Buffer,
    /// One of the offset, the sizes and the strides.
    Number(usize),
}

/// For OpenCL, the fields of a descriptor stand in its place. For Vulkan, those that are dynamic come after all else.
fn parts(inputs: &[Type], is_opencl: bool) -> Vec<(usize, Part)> {
    let (mut parts, mut appended) = (Vec::new(), Vec::new());
    for (position, &ty) in inputs.iter().enumerate() {
        let numbers = if ty.is_memref() { numbers_in(ty) } else { Vec::new() };
        let all = (0..numbers.len()).map(|index| (position, Part::Number(index)));
        if numbers.is_empty() || !numbers.contains(&DYNAMIC) && (!is_opencl || is_identity(ty)) {
            parts.push((position, Part::Whole));
        } else if is_opencl {
            parts.extend([(position, Part::Allocated), (position, Part::Buffer)].into_iter().chain(all));
        } else {
            parts.push((position, Part::Buffer));
            appended.extend(all.zip(&numbers).filter(|&(_, &number)| number == DYNAMIC).map(|(part, _)| part));
        }
    }
    [parts, appended].concat()
}

fn pass_memrefs(rw: &mut Rewriter, kernel: &Func, launches: &[LaunchFunc], is_opencl: bool) -> Result<(), Diagnostic> {
    let Some(((inputs, _), entry)) = kernel.function_type.signature().zip(rw.entry(kernel.body)) else { return Ok(()) };
    if let Some(ty) = inputs.iter().find(|&&ty| ty.is_memref() && numbers_in(ty).is_empty()) {
        return Err(rw.op(kernel.id).illegal(&format!("its argument of type '{ty}' has no rank or no strides")));
    }
    let parts = parts(inputs, is_opencl);
    if parts.iter().all(|part| part.1 == Part::Whole) {
        return Ok(());
    }
    launches.iter().for_each(|launch| pass_parts(rw.before(launch.id), launch, &parts));

    let type_of = |&(position, part): &(usize, Part)| match part {
        Part::Whole => inputs[position],
        Part::Allocated | Part::Buffer => memref_like(inputs[position], &[DYNAMIC], None),
        Part::Number(_) => Type::index(),
    };
    let (types, old) = (Vec::from_iter(parts.iter().map(type_of)), Values::from(rw.arguments(entry)));
    let location = rw.before(kernel.id).at_start(entry).location();
    let mut given = vec![Values::default(); inputs.len()];
    for (&(position, part), &ty) in parts.iter().zip(&types) {
        let new = rw.add_argument(entry, ty, location);
        let is_needed = match part {
            Part::Number(index) => numbers_in(inputs[position])[index] == DYNAMIC,
            _ => part != Part::Allocated,
        };
        given[position].extend(is_needed.then_some(new));
    }
    given
        .extend(rw.add_arguments_like(entry, &old[inputs.len()..]).into_iter().map(|attribution| [attribution].into()));
    for (&old, given) in old.iter().zip(given) {
        let (ty, mut new) = (rw.ty(old), given[0]);
        if rw.ty(new) != ty || given.len() > 1 {
            new = rw.value(ReinterpretCast::new().source(new).slice(&slice_of(ty, &given[1..])).typed(ty));
        }
        rw.replace_all_uses(old, new);
    }
    rw.erase_arguments(entry, |position| position < old.len());

    let attrs_of = |&(position, part): &(usize, Part)| {
        let is_described = matches!(part, Part::Whole | Part::Buffer);
        Attr::dictionary(attrs_at(kernel.arg_attrs.filter(|_| is_described), position).iter().copied())
    };
    let attrs = kernel.arg_attrs.map(|_| Attr::array(parts.iter().map(attrs_of)));
    rw.update(kernel.id, Func::new().function_type(Type::function(types, [])).arg_attrs(attrs));
    Ok(())
}

fn pass_parts(rw: &mut Rewriter, launch: &LaunchFunc, parts: &[(usize, Part)]) {
    let mut fields: FxHashMap<Value, Values> = FxHashMap::default();
    let operand = |&(position, part): &(usize, Part)| {
        let whole = launch.kernel_operands[position];
        let index = match part {
            Part::Whole => return whole,
            Part::Allocated | Part::Buffer => 0,
            Part::Number(index) => 1 + index,
        };
        fields.entry(whole).or_insert_with(|| {
            let metadata = ExtractStridedMetadata::build(rw, whole).expect("the memref has strides");
            let mut fields = Values::from(rw.op(metadata.id).results());
            fields[0] = flat_view(rw, metadata.base_buffer, DYNAMIC);
            fields
        })[index]
    };
    let operands: Values = parts.iter().map(operand).collect();
    rw.update(launch.id, LaunchFunc::new().kernel_operands(operands));
}

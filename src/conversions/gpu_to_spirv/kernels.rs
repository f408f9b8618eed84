//! From a `gpu.func` that is a kernel to a `spirv.func`.

use smallvec::SmallVec;

use crate::conversions::spirv_target::ToSpirv;
use crate::conversions::spirv_target::types::storage_class;
use crate::data::{Attr, NamedAttr, Type};
use crate::diagnostic::{Diagnostic, Severity};
use crate::dialects::gpu::ops::{self as gpu, KERNEL};
use crate::dialects::spirv::emit::Instruction;
use crate::dialects::spirv::ops::{
    self as spirv, Capability, ENTRY_POINT_ABI, INTERFACE_VAR_ABI, InterfaceVarAbi, StorageClass, Variable, no_control,
};
use crate::ir::typed::{List, Values};
use crate::ir::{Op, Value, attrs_at};

pub fn kernel(cx: &mut ToSpirv, old: gpu::Func) -> Option<()> {
    if KERNEL.of(cx.op(old.id)) != Some(true) {
        return cx.refuse("it is no kernel");
    }
    let (entry, (inputs, _)) = (cx.entry(old.body)?, old.function_type.signature()?);
    let bindings = bindings(cx, &old, inputs)?;
    if ENTRY_POINT_ABI.of(cx.op(old.id)).is_none() {
        return fail_for_lack(cx, old.id, "'spirv.entry_point_abi' attribute");
    }
    let arguments = Values::from(cx.arguments(entry));
    let (parameters, attributions) = arguments.split_at(inputs.len());
    let types = cx.types_for(parameters)?;
    let attributions: Values = attributions.iter().copied().filter(|&memory| cx.is_used(memory)).collect();
    attributions.iter().try_for_each(|&memory| check_attribution(cx, memory))?;

    let attrs = cx.op(old.id).attrs().iter().copied().filter(|&attr| !KERNEL.is(attr));
    let mut new = spirv::Func::new().with_attrs(attrs).function_type(Type::function(&types[..], []));
    if let Some(bindings) = bindings {
        new = new.arg_attrs(bindings);
    }
    let new = cx.build(new.function_control(no_control()).body(old.body));
    cx.convert_block(entry, &|position, _| SmallVec::from_iter(types.get(position).copied()));
    cx.at_start(entry);
    for memory in attributions {
        let ty = cx.type_for(memory)?;
        let pointer = match storage_class(cx.ty(memory))? {
            StorageClass::Workgroup => cx.workgroup_memory(new, ty)?,
            class => cx.value(Variable::new().storage_class(class).typed(ty)),
        };
        cx.replace_value(memory, pointer);
    }
    cx.erase(old.id)
}

fn check_attribution(cx: &mut ToSpirv, memory: Value) -> Option<()> {
    let ty = cx.ty(memory);
    if !matches!(storage_class(ty), Some(StorageClass::Workgroup | StorageClass::Function))
        || ty.element_count().is_none()
    {
        return cx.refuse("an attribution must have a static size, and belong to the workgroup or to the function");
    }
    cx.usable_type(memory).map(drop)
}

/// New attributes for the arguments of a shader that binds none of them: argument N is binding N of set 0.
fn bindings(cx: &mut ToSpirv, kernel: &gpu::Func, inputs: &[Type]) -> Option<Option<List<Attr>>> {
    if cx.target.environment.flavor() != Some(Capability::Shader) || inputs.is_empty() {
        return Some(None);
    }
    let is_bound = |position| INTERFACE_VAR_ABI.among(attrs_at(kernel.arg_attrs, position)).is_some();
    if (0..inputs.len()).any(is_bound) {
        let Some(unbound) = (0..inputs.len()).find(|&position| !is_bound(position)) else { return Some(None) };
        return fail_for_lack(cx, kernel.id, &format!("'spirv.interface_var_abi' attribute at argument {unbound}"));
    }
    let bind = |(position, ty): (usize, &Type)| {
        let storage_class = (ty.is_index() || ty.width().is_some()).then_some(StorageClass::StorageBuffer);
        let abi = InterfaceVarAbi { descriptor_set: 0, binding: position as i64, storage_class }.make();
        let others = attrs_at(kernel.arg_attrs, position).iter().copied();
        Attr::dictionary(others.chain([NamedAttr::new(INTERFACE_VAR_ABI.name(), abi)]))
    };
    Some(Some(inputs.iter().enumerate().map(bind).collect()))
}

fn fail_for_lack<T>(cx: &mut ToSpirv, kernel: Op, missing: &str) -> Option<T> {
    let kernel = cx.op(kernel);
    let remark = Diagnostic::new(Severity::Remark, kernel.location(), format!("match failure: missing {missing}"));
    let error = kernel.illegal(&format!("it has no {missing}"));
    cx.fail(remark.then(error))
}

pub fn exit(cx: &mut ToSpirv, op: gpu::Return) -> Option<()> {
    op.values.is_empty().then_some(())?;
    cx.replace_with(op.id, Instruction::Return.with(&[], &[]))
}

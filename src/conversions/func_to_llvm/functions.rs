//! From `func.func` to `llvm.func`.

use smallvec::smallvec;

use super::c_interface;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::calls::{Types, parameter_attrs, parameter_types, result_type};
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::func::ops::{Func, VARARGS};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{
    self as llvm, BARE_POINTERS, BY_REFERENCE, BY_VALUE, EMIT_C_INTERFACE, LINKAGE, MemoryEffects, READ_NONE, Void,
};
use crate::dialects::llvm::types::{FunctionType, is_pointer, pointer};
use crate::ir::typed::{Key, New, Values};
use crate::ir::{Block, OpRef};

/// What stands for one parameter of the old function.
struct Parameter {
    types: Types,
    /// What it points to, if it becomes a pointer since it is marked `llvm.byval` or `llvm.byref`.
    pointee: Option<Type>,
}

pub fn function(cx: &mut ToLlvm, old: Func) -> Option<()> {
    let (inputs, outputs) = old.function_type.signature()?;
    let has = |key: Key<bool>| key.of(cx.op(old.id)) == Some(true);
    let (bare, is_variadic) = (cx.target.bare_pointers || has(BARE_POINTERS), has(VARARGS));
    let has_c_interface = !bare && has(EMIT_C_INTERFACE);
    let parameters = inputs.iter().enumerate().map(|(index, &ty)| parameter(cx, &old, index, ty, bare));
    let parameters: Vec<Parameter> = parameters.collect::<Option<_>>()?;
    let result = result_type(cx, outputs, bare)?;
    if let Err(text) = check_attributes(cx.op(old.id), has_c_interface && is_variadic) {
        return cx.fail(cx.op(old.id).plain_error(text));
    }

    let types = parameters.iter().flat_map(|parameter| parameter.types.iter().copied());
    let ty = FunctionType::make(result.unwrap_or_else(|| Void {}.make()), types, is_variadic);
    let counts = parameters.iter().map(|parameter| parameter.types.len());
    let mut new = (llvm::Func::new().sym_name(old.sym_name).function_type(ty).body(old.body))
        .arg_attrs(old.arg_attrs.as_ref().map(|attrs| parameter_attrs(cx, attrs, counts)))
        .res_attrs(old.res_attrs.clone().filter(|_| outputs.len() == 1));
    if let Some(linkage) = LINKAGE.of(cx.op(old.id)) {
        new = new.linkage(linkage.linkage);
    }
    new = with_shared_attributes(new, cx.op(old.id), &old);
    if READ_NONE.of(cx.op(old.id)).is_some() {
        new = new.memory_effects(no_effects());
    }
    let new = cx.build(new);
    if let Some(entry) = cx.entry(old.body) {
        convert_entry(cx, entry, &parameters);
    }
    if has_c_interface {
        let wrapper = with_shared_attributes(llvm::Func::new(), cx.op(old.id), &old);
        c_interface::add(cx, &old, new, result, wrapper)?;
    }
    cx.erase(old.id)
}

fn parameter(cx: &mut ToLlvm, function: &Func, index: usize, ty: Type, bare: bool) -> Option<Parameter> {
    let types = parameter_types(cx, ty, bare)?;
    let attrs = function.arg_attrs.as_ref().and_then(|all| all.get(index)?.as_dictionary()).unwrap_or_default();
    match BY_VALUE.among(attrs).or_else(|| BY_REFERENCE.among(attrs)) {
        Some(pointee) if !matches!(types[..], [only] if is_pointer(only)) => {
            Some(Parameter { types: smallvec![pointer()], pointee: Some(cx.convert(pointee)?) })
        }
        _ => Some(Parameter { types, pointee: None }),
    }
}

fn check_attributes(function: OpRef, is_variadic_for_c: bool) -> Result<(), &'static str> {
    if function.discardable().iter().any(|&attr| LINKAGE.is(attr)) && LINKAGE.of(function).is_none() {
        return Err("Contains llvm.linkage attribute not of type LLVM::LinkageAttr");
    }
    if READ_NONE.of(function).is_some_and(|attr| !attr.is_unit()) {
        return Err("Contains llvm.readnone attribute not of type UnitAttr");
    }
    if is_variadic_for_c { Err("C interface for variadic functions is not supported yet.") } else { Ok(()) }
}

/// What both the function and its C interface take over. An attribute that is named like a property becomes that.
fn with_shared_attributes(new: New<llvm::Func>, op: OpRef, old: &Func) -> New<llvm::Func> {
    let is_kept = |&attr: &NamedAttr| !LINKAGE.is(attr) && !VARARGS.is(attr) && !READ_NONE.is(attr);
    let visibility = old.sym_visibility.filter(|&visibility| visibility != "public");
    new.with_attrs(op.discardable().iter().copied().filter(is_kept)).sym_visibility(visibility)
}

fn no_effects() -> Attr {
    let none = Attr::i64(0);
    let (other, arg_mem, inaccessible_mem) = (none, none, none);
    MemoryEffects { other, arg_mem, inaccessible_mem, errno_mem: none, target_mem0: none, target_mem1: none }.make()
}

fn convert_entry(cx: &mut ToLlvm, entry: Block, parameters: &[Parameter]) {
    let old = Values::from(cx.arguments(entry));
    cx.convert_block(entry, &|index, _| parameters[index].types.clone());
    let (cursor, mut position) = (cx.cursor(), 0);
    cx.at_start(entry);
    for (parameter, old) in parameters.iter().zip(old) {
        if let Some(pointee) = parameter.pointee {
            let address = cx.arguments(entry)[position];
            let location = cx.value_location(address);
            let value = emit::load(cx.located(location), address, pointee);
            cx.replace_value(old, value);
        }
        position += parameter.types.len();
    }
    cx.at(cursor);
}

//! Calls and returns. The ranked descriptor of an unranked result is on the heap in between.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::calls::{
    Types, arguments, pack_results, parameter_attrs, parameter_types, result_type, unpack_results,
};
use crate::conversions::llvm_target::descriptor::{Descriptor, Field, is_static};
use crate::conversions::llvm_target::runtime::RuntimeFunction;
use crate::conversions::llvm_target::unranked::Unranked;
use crate::data::Type;
use crate::dialects::func::ops::{AnyCall, Call};
use crate::dialects::llvm::ops::{self as llvm, BARE_POINTERS};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Op, Value};

pub fn call(cx: &mut ToLlvm, op: AnyCall) -> Option<()> {
    let callee = Call::of(cx.op(op.id)).map(|call| call.callee);
    let function = callee.and_then(|name| cx.symbol(op.id, name));
    let bare = takes_bare_pointers(cx, function);
    let (operands, outputs): (Values, Types) = (cx.op(op.id).operands().into(), cx.op(op.id).result_types().collect());
    let inputs: Types = cx.types(&operands[usize::from(callee.is_none())..]).collect();
    if bare && inputs.iter().any(|&ty| is_unranked(ty)) {
        return cx.refuse(UNRANKED_POINTER);
    }
    let result = result_type(cx, &outputs, bare)?;
    let free = for_unranked(cx, &outputs, |cx| cx.free(op.id))?;
    let arg_attrs = op.arg_attrs.map(|attrs| {
        let count = |&ty: &Type| if bare { 1 } else { parameter_types(cx, ty, false).map_or(1, |types| types.len()) };
        let counts: Vec<usize> = inputs.iter().map(count).collect();
        parameter_attrs(cx, &attrs, counts.into_iter())
    });

    let new = (llvm::Call::new().with_attrs(cx.op(op.id).attrs().iter().copied()))
        .callee_operands(arguments(cx, &operands, bare))
        .op_bundle_sizes(Ints::default())
        .arg_attrs(arg_attrs)
        .res_attrs(op.res_attrs.filter(|_| outputs.len() == 1));
    let new = cx.build(new.with_types(result));
    let packed = cx.op(new).results().first().copied();
    let mut results = unpack_results(cx, packed, outputs.len());
    for (value, ty) in results.iter_mut().zip(outputs) {
        if is_unranked(ty) {
            *value = Unranked(*value).move_to_stack(cx, cx.target.space_of(ty)?, free?).0;
        } else if bare && ty.is_memref() {
            *value = Descriptor::of_static(cx, ty, *value, *value)?.0;
        }
    }
    cx.replace(op.id, &results)
}

/// For any op that returns its operands from a function.
pub fn exit(cx: &mut ToLlvm, op: Op) -> Option<()> {
    let operands = Values::from(cx.op(op).operands());
    let function = cx.op(op).parent().filter(|&parent| llvm::Func::is(parent)).map(|parent| parent.id());
    let (bare, types): (_, Types) = (takes_bare_pointers(cx, function), cx.types(&operands).collect());
    if bare && types.iter().any(|&ty| is_unranked(ty)) {
        return cx.refuse(UNRANKED_POINTER);
    }
    let malloc = for_unranked(cx, &types, |cx| cx.malloc(op))?;
    let returned = |(&old, ty): (&Value, Type)| {
        let value = cx.operand(old);
        Some(match malloc {
            Some(malloc) if is_unranked(ty) => Unranked(value).copy_to_heap(cx, cx.target.space_of(ty)?, malloc)?.0,
            _ if bare && ty.is_memref() && is_static(ty) => Descriptor(value).get(cx, Field::Allocated),
            _ => value,
        })
    };
    let values: Values = operands.iter().zip(types).map(returned).collect::<Option<_>>()?;
    let new = llvm::Return::new().arg(pack_results(cx, &values));
    cx.replace_with(op, new.with_attrs(cx.op(op).discardable().to_vec()))
}

const UNRANKED_POINTER: &str = "an unranked memref cannot be passed as a bare pointer";

fn takes_bare_pointers(cx: &ToLlvm, function: Option<Op>) -> bool {
    cx.target.bare_pointers || function.is_some_and(|function| BARE_POINTERS.of(cx.op(function)) == Some(true))
}

fn is_unranked(ty: Type) -> bool {
    ty.is_memref() && ty.rank().is_none()
}

/// Declares the function that moves descriptors, if any of these types needs it.
fn for_unranked(
    cx: &mut ToLlvm,
    types: &[Type],
    declare: impl FnOnce(&mut ToLlvm) -> Option<RuntimeFunction>,
) -> Option<Option<RuntimeFunction>> {
    let mut unranked = types.iter().copied().filter(|&ty| is_unranked(ty)).peekable();
    if unranked.peek().is_none() {
        return Some(None);
    }
    if unranked.any(|ty| cx.target.space_of(ty).is_none()) {
        return cx.refuse("the memory space of an unranked memref is no address space");
    }
    declare(cx).map(Some)
}

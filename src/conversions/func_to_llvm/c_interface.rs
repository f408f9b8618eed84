//! The function `_mlir_ciface_NAME`, which takes each memref as a pointer to its descriptor, and gives a struct through
//! a first parameter. It calls a function that has a body, and is called by one that has none.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::calls::{gather_memref, parameter_attrs, parameter_types, spread};
use crate::conversions::llvm_target::unranked::{spill_counting_in, stack_slots};
use crate::data::{Attr, Name, Type};
use crate::dialects::func::ops::Func;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::llvm::types::{FunctionType, function_type, members, pointer};
use crate::ir::Op;
use crate::ir::typed::{New, Values};

struct Interface {
    name: Name,
    /// Those of the old function.
    inputs: &'static [Type],
    /// What the new function gives.
    result: Option<Type>,
    /// The same, if it is a struct.
    stored_result: Option<Type>,
}

/// Builds the interface at the cursor. `new` is what the old function has become.
pub fn add(cx: &mut ToLlvm, old: &Func, new: Op, result: Option<Type>, wrapper: New<llvm::Func>) -> Option<()> {
    let (inputs, outputs) = old.function_type.signature()?;
    let name = Name::from_bytes(&[b"_mlir_ciface_", old.sym_name.bytes()].concat());
    let stored_result = result.filter(|&ty| members(ty).is_some());
    let interface = Interface { name, inputs, result, stored_result };

    let parameter = |&ty: &Type| if ty.is_memref() { Some(pointer()) } else { cx.convert(ty) };
    let types = stored_result.map(|_| Some(pointer())).into_iter().chain(inputs.iter().map(parameter));
    let types: Vec<Type> = types.collect::<Option<_>>()?;
    let mut arg_attrs = old.arg_attrs.as_ref().map(|attrs| parameter_attrs(cx, attrs, std::iter::repeat(1)));
    if let Some(attrs) = arg_attrs.as_mut().filter(|_| stored_result.is_some()) {
        attrs.insert(0, Attr::dictionary([]));
    }
    let res_attrs = old.res_attrs.clone().filter(|_| stored_result.is_none() && outputs.len() == 1);
    let ty = function_type(types.iter().copied(), interface.direct_result());
    let wrapper = cx.build(wrapper.sym_name(name).function_type(ty).arg_attrs(arg_attrs).res_attrs(res_attrs));
    if cx.op(new).body().is_some() {
        interface.call_function(cx, wrapper, &types, old.sym_name)
    } else {
        cx.update(new, llvm::Func::new().linkage(Linkage::Private));
        interface.call_from(cx, new)
    }
}

impl Interface {
    fn direct_result(&self) -> Option<Type> {
        self.result.filter(|_| self.stored_result.is_none())
    }

    /// Gives the interface a body.
    fn call_function(&self, cx: &mut ToLlvm, wrapper: Op, types: &[Type], callee: Name) -> Option<()> {
        let parameters = enter(cx, wrapper, types)?;
        let (slot, parameters) = parameters.split_at(self.stored_result.iter().len());
        let mut arguments = Values::default();
        for (&parameter, &ty) in parameters.iter().zip(self.inputs) {
            let whole = cx.convert(ty)?;
            let value = if ty.is_memref() { emit::load(cx, parameter, whole) } else { parameter };
            spread(cx, value, ty, false, &mut arguments);
        }
        let mut result = emit::call(cx, callee, &arguments, self.result);
        if let &[slot] = slot {
            emit::store(cx, result.take()?, slot);
        }
        cx.build(llvm::Return::new().arg(result));
        Some(())
    }

    /// Gives the function a body.
    fn call_from(&self, cx: &mut ToLlvm, function: Op) -> Option<()> {
        let types = FunctionType::of(llvm::Func::of(cx.op(function))?.function_type)?.parameters;
        let parameters = enter(cx, function, &types.iter().collect::<Vec<_>>())?;
        let slot = self.stored_result.map(|ty| {
            let one = cx.index_constant(1);
            stack_slots(cx, ty, one)
        });
        let (mut arguments, mut rest): (Values, _) = (slot.into_iter().collect(), &parameters[..]);
        for &ty in self.inputs {
            let parts = rest.split_off(..parameter_types(cx, ty, false)?.len())?;
            let (descriptor, index) = (gather_memref(cx, parts, ty), cx.target.index);
            arguments.push(descriptor.map_or(parts[0], |descriptor| spill_counting_in(cx, descriptor, index)));
        }
        let direct = emit::call(cx, self.name, &arguments, self.direct_result());
        let result = slot.zip(self.stored_result).map(|(slot, ty)| emit::load(cx, slot, ty)).or(direct);
        cx.build(llvm::Return::new().arg(result));
        Some(())
    }
}

/// Gives a function its first block, and moves the cursor there.
fn enter(cx: &mut ToLlvm, function: Op, parameters: &[Type]) -> Option<Values> {
    let body = llvm::Func::of(cx.op(function))?.body;
    let entry = cx.add_block(body, parameters);
    Some(cx.at_end(entry).arguments(entry).into())
}

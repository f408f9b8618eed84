//! `spirv-lower-abi-attrs`: the arguments of a shader become global variables, and each kernel gets its entry point.

use super::entry_points;
use super::layout::Layouts;
use crate::data::{Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::emit::Instruction::Bitcast;
use crate::dialects::spirv::emit::{constant, load};
use crate::dialects::spirv::ops::{
    AccessChain, AddressOf, ENTRY_POINT_ABI, Func, GlobalVariable, INTERFACE_VAR_ABI, InterfaceVarAbi, Pointer,
};
use crate::dialects::spirv::target::Environment;
use crate::dialects::spirv::types::{Struct, is_image, plain_struct};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "spirv-lower-abi-attrs",
        title: "SPIRVLowerABIAttributesPass",
        summary: "Make global variables, entry points and execution modes of the ABI attributes",
        anchor: Some("spirv.module"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, module, _| lower(rw, module))),
};

fn lower(rw: &mut Rewriter, module: Op) -> Result<(), Diagnostic> {
    let environment = Environment::given_for(rw.op(module));
    let environment = environment.ok_or_else(|| rw.op(module).error("missing SPIR-V target env attribute"))?;
    let functions: Vec<Func> = rw.op(module).children().filter_map(Func::of).collect();
    let mut layouts = Layouts::default();
    for function in &functions {
        bind_arguments(rw, function, &mut layouts)?;
    }
    entry_points::declare(rw, module, &functions, &environment)
}

/// Does nothing to a function that binds no argument.
fn bind_arguments(rw: &mut Rewriter, function: &Func, layouts: &mut Layouts) -> Result<(), Diagnostic> {
    let attrs = function.arg_attrs.iter().flatten().map(|attrs| attrs.as_dictionary().unwrap_or_default());
    let bindings: Vec<_> = attrs.map(|attrs| INTERFACE_VAR_ABI.among(attrs)).collect();
    if bindings.iter().all(Option::is_none) {
        return Ok(());
    }
    let op = rw.op(function.id);
    let entry = op.body().filter(|_| ENTRY_POINT_ABI.of(op).is_some());
    let entry = entry.ok_or_else(|| op.illegal("it binds arguments, but is no entry point"))?;
    let arguments = Values::from(rw.arguments(entry));
    let mut plan = |(position, (&argument, binding)): (usize, (&Value, Option<InterfaceVarAbi>))| {
        let binding = binding.ok_or_else(|| op.illegal(&format!("argument {position} has no binding")))?;
        let ty = variable_type(rw.ty(argument), &binding, layouts);
        Ok((binding, ty.ok_or_else(|| op.illegal(&format!("no global variable can hold argument {position}")))?))
    };
    let variables =
        arguments.iter().zip(bindings).enumerate().map(&mut plan).collect::<Result<Vec<_>, Diagnostic>>()?;

    let mut start = rw.before(function.id).at_start(entry).cursor();
    for (position, (argument, (binding, ty))) in arguments.into_iter().zip(variables).enumerate() {
        let name = Name::new(&format!("{}_arg_{position}", function.sym_name));
        let variable = GlobalVariable::new().sym_name(name).ty(ty);
        rw.before(function.id).build(variable.descriptor_set(binding.descriptor_set).binding(binding.binding));
        let address = rw.at(start).value(AddressOf::new().variable(name).typed(ty));
        let value = argument_from(rw, address, argument);
        rw.replace_all_uses(argument, value);
        start = rw.cursor();
    }
    rw.erase_arguments(entry, |_| true);
    let results = function.function_type.signature().unwrap_or_default().1;
    rw.update(function.id, Func::new().function_type(Type::function([], results)).arg_attrs(None));
    Ok(())
}

/// A scalar or a vector lies in a struct of its own.
fn variable_type(argument: Type, binding: &InterfaceVarAbi, layouts: &mut Layouts) -> Option<Type> {
    let Pointer { pointee, storage_class } = match Pointer::of(argument) {
        Some(pointer) if is_image(pointer.pointee) => return Some(argument),
        Some(pointer) => pointer,
        None => Pointer { pointee: plain_struct(vec![argument]).unnamed(), storage_class: binding.storage_class? },
    };
    Struct::of(pointee)?;
    Some(Pointer { pointee: layouts.decorate(pointee)?, storage_class }.make())
}

fn argument_from(rw: &mut Rewriter, address: Value, argument: Value) -> Value {
    let ty = rw.ty(argument);
    match Pointer::of(rw.ty(address)) {
        Some(Pointer { storage_class, .. }) if !Pointer::is(ty) => {
            let first = constant(rw, 0, Type::int(32));
            let member = Pointer { pointee: ty, storage_class }.make();
            let member = rw.value(AccessChain::new().base_ptr(address).indices([first]).typed(member));
            load(rw, member)
        }
        _ if rw.ty(address) == ty || !rw.is_used(argument) => address,
        _ => {
            let location = rw.value_location(argument);
            rw.keeping_cursor(|rw| Bitcast.to(rw.located(location), &[address], ty))
        }
    }
}

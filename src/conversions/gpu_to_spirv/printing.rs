//! `gpu.printf`, which only kernels have. Its format is a global variable, with a constant for each byte.

use crate::conversions::spirv_target::ToSpirv;
use crate::conversions::spirv_target::narrow_integers::Reading;
use crate::data::{Attr, Name, Type};
use crate::dialects::gpu::ops as gpu;
use crate::dialects::spirv::emit::Instruction::Bitcast;
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{
    AddressOf, CONSTANT, GlobalVariable, Pointer, Printf, SpecConstant, SpecConstantComposite, StorageClass,
};
use crate::dialects::spirv::types::array;
use crate::ir::typed::{List, Values};
use crate::rewrite::Rewriter;

pub fn print(cx: &mut ToSpirv, op: gpu::Printf) -> Option<()> {
    if !cx.target.is_kernel() {
        return cx.refuse("printing needs the capability Kernel, which the target lacks");
    }
    cx.require(Feature::Type(Type::int(8)))?;
    let body = cx.module_body(op.id)?;
    let name = cx.name_variable(body, "printfMsg");
    let ty = cx.keeping_cursor(|rw| declare_string(rw.at_start(body), name, op.format));
    let address = cx.value(AddressOf::new().variable(name).typed(ty));
    let format = Bitcast.to(cx, &[address], constant_pointer(Type::int(8)));
    let arguments: Values = op.args.iter().map(|&argument| cx.read(argument, Reading::Signed)).collect();
    cx.build(Printf::new().format(format).arguments(arguments).typed(Type::int(32)));
    cx.erase(op.id)
}

fn constant_pointer(pointee: Type) -> Type {
    Pointer { pointee, storage_class: StorageClass::UniformConstant }.make()
}

/// Gives the type of the new variable.
fn declare_string(rw: &mut Rewriter, name: Name, text: Name) -> Type {
    let declare_byte = |(index, &byte): (usize, &u8)| {
        let symbol = Name::new(&format!("{name}_sc{index}"));
        rw.build(SpecConstant::new().sym_name(symbol).default_value(Attr::int(byte, Type::int(8))));
        Attr::symbol(symbol)
    };
    let bytes: List<Attr> = text.bytes().iter().chain(&[0]).enumerate().map(declare_byte).collect();
    let (whole, ty) =
        (Name::new(&format!("{name}_scc")), array(Type::int(8), Some(Attr::i64(bytes.len() as i64)), None));
    rw.build(SpecConstantComposite::new().sym_name(whole).ty(ty).constituents(bytes));
    rw.build(GlobalVariable::new().sym_name(name).ty(constant_pointer(ty)).initializer(whole).with(CONSTANT, true));
    constant_pointer(ty)
}

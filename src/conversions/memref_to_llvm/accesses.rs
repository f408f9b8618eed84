//! Loads, stores, and what is promised about addresses.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::{Descriptor, element_address};
use crate::data::Attr;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, NoWrap};
use crate::dialects::memref::ops::{AssumeAlignment, DistinctObjects, Load, Prefetch, Store};
use crate::ir::Value;

/// An index out of bounds is undefined, so the address of an element does not wrap.
const IN_BOUNDS: NoWrap = NoWrap::INBOUNDS.union(NoWrap::NUW);

pub fn load(cx: &mut ToLlvm, op: Load) -> Option<()> {
    let ty = cx.type_for(op.result)?;
    let address = element_address(cx, op.memref, &op.indices, IN_BOUNDS)?;
    let new = llvm::Load::new().addr(address).nontemporal(op.nontemporal).invariant(op.invariant);
    cx.replace_with(op.id, new.alignment(op.alignment).typed(ty))
}

pub fn store(cx: &mut ToLlvm, op: Store) -> Option<()> {
    let address = element_address(cx, op.memref, &op.indices, IN_BOUNDS)?;
    let new = llvm::Store::new().value(cx.operand(op.value)).addr(address);
    cx.replace_with(op.id, new.nontemporal(op.nontemporal).alignment(op.alignment))
}

pub fn prefetch(cx: &mut ToLlvm, op: Prefetch) -> Option<()> {
    let hint = op.locality_hint.as_int()?;
    let address = element_address(cx, op.memref, &op.indices, NoWrap::empty())?;
    cx.replace_with(op.id, llvm::Prefetch::new().addr(address).rw(op.is_write).hint(hint).cache(op.is_data_cache))
}

pub fn assume_alignment(cx: &mut ToLlvm, op: AssumeAlignment) -> Option<()> {
    let (ty, descriptor) = (cx.ty(op.memref), Descriptor::of(cx, op.memref));
    let start = descriptor.start(cx, ty)?;
    let truth = emit::int(cx, 1, 1);
    let alignment = cx.index_constant(op.alignment);
    assume(cx, truth, "align", [start, alignment]);
    cx.replace(op.id, &[descriptor.0])
}

pub fn distinct_objects(cx: &mut ToLlvm, op: DistinctObjects) -> Option<()> {
    let descriptors = cx.operands(&op.inputs);
    if descriptors.len() > 1 {
        let start = |(&old, &new): (&Value, &Value)| {
            let ty = cx.ty(old);
            Descriptor(new).start(cx, ty)
        };
        let starts: Vec<Value> = op.inputs.iter().zip(&descriptors).map(start).collect::<Option<_>>()?;
        let truth = emit::int(cx, 1, 1);
        for (index, &first) in starts.iter().enumerate() {
            starts[index + 1..].iter().for_each(|&second| assume(cx, truth, "separate_storage", [first, second]));
        }
    }
    cx.replace(op.id, &descriptors)
}

fn assume(cx: &mut ToLlvm, truth: Value, fact: &str, about: [Value; 2]) {
    let new = llvm::Assume::new().cond(truth).op_bundle_operands(about).op_bundle_sizes([2]);
    cx.build(new.op_bundle_tags(Some([Attr::string(fact)].into())));
}

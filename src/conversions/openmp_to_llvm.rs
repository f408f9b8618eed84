//! What `convert-to-llvm` does to the ops of `omp`: they stay, with the types of `llvm`.

use super::llvm_target::{Llvm, ToLlvm};
use crate::data::{Attr, NamedAttr, Type};
use crate::ir::typed::Values;
use crate::ir::{Block, Build, Op, OpRef};
use crate::rewrite::convert::{Lowering, Lowerings, Target};

pub static LOWERINGS: Lowerings<Llvm> =
    Lowerings { patterns: &[Lowering { is_for: is_openmp, converts_operands: true, apply: retype }], entries: None };

pub fn is_openmp(op: OpRef) -> bool {
    op.def().dialect == "omp"
}

pub fn has_new_types(target: &Llvm, op: OpRef) -> bool {
    types_in(op).all(|ty| target.convert_type(ty) == Some(ty))
}

fn types_in(op: OpRef) -> impl Iterator<Item = Type> {
    let arguments = op.regions().iter().flat_map(move |&region| op.ir.types(op.ir.entry_arguments(region)));
    op.operand_types()
        .chain(op.result_types())
        .chain(arguments)
        .chain(op.attrs().iter().filter_map(|it| it.value.as_type()))
}

fn retype(cx: &mut ToLlvm, op: Op) -> Option<()> {
    let old = cx.op(op);
    types_in(old).all(|ty| cx.target.convert_type(ty).is_some()).then_some(())?;
    let new_type = |attr: &NamedAttr| cx.target.convert_type(attr.value.as_type()?).map(Attr::of_type);
    let attrs = old.attrs().iter().filter_map(|attr| Some(NamedAttr::new(attr.name, new_type(attr)?)));
    let changes = Build::of(old.def()).with_attrs(attrs);
    let entries: Vec<Block> = old.regions().iter().filter_map(|&region| cx.entry(region)).collect();
    let results = Values::from(old.results());
    let (types, operands) = (cx.types_for(&results)?, cx.operands_of(op));

    let new = cx.rebuild_with_results(op, &types);
    operands.into_iter().enumerate().for_each(|(index, operand)| cx.set_operand(new, index, operand));
    cx.update(new, changes);
    entries.into_iter().try_for_each(|entry| cx.convert_arguments(entry))?;
    let results = Values::from(cx.op(new).results());
    cx.replace(op, &results)
}

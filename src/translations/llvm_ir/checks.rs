//! What the dialect's verifier allows and LLVM's does not.

use rustc_hash::FxHashSet;

use super::attributes::Attributes;
use super::constants::Constant;
use super::instructions::{entry_at, returned_type};
use super::types::Shape;
use super::writer::{Operand, Writer};
use crate::data::{Attr, Name, Type, deeper};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{FunctionType, as_array, is_scalable, is_void, members};
use crate::ir::OpRef;

/// Of each list, a function or a parameter can have one.
const EXCLUSIVE: [&[&str]; 8] = [
    &["alwaysinline", "noinline"],
    &["optnone", "optsize"],
    &["optnone", "minsize"],
    &["optnone", "optdebug"],
    &["signext", "zeroext"],
    &["readnone", "readonly", "writeonly"],
    &["byval", "byref", "inalloca", "preallocated", "nest", "sret"],
    &["byval", "byref", "inalloca", "preallocated", "nest", "inreg"],
];

pub fn check_attributes(attributes: &Attributes) -> Result<(), String> {
    for words in EXCLUSIVE {
        let mut present = words.iter().filter(|word| attributes.has(word));
        if let Some((first, second)) = present.next().zip(present.next()) {
            return Err(format!("has the LLVM attributes '{first}' and '{second}', which exclude each other"));
        }
    }
    require(
        !attributes.has("optnone") || attributes.has("noinline"),
        "has the LLVM attribute 'optnone' without 'noinline'",
    )
}

pub fn check_function(op: OpRef, function: FunctionType) -> Result<(), String> {
    require(case(op, "linkage") != "appending", "has appending linkage, which only an array can have")?;
    for modes in ["denormal_fp_math", "denormal_fp_math_f32"].into_iter().filter_map(|name| op.string(name)) {
        let is_mode = |mode| matches!(mode, "" | "ieee" | "preserve-sign" | "positive-zero" | "dynamic");
        require(modes.splitn(2, ',').all(is_mode), "has a mode for denormal numbers that LLVM does not know")?;
    }
    for (index, ty) in function.parameters.iter().enumerate() {
        let is_special = ["llvm.token", "llvm.metadata", "llvm.label"].iter().any(|entry| ty.is(entry));
        require(!is_special || is_intrinsic(op), "takes a token, a label or metadata, which only an intrinsic can")?;
        let range = entry_at(op.attr("arg_attrs"), index).and_then(|it| it.field("llvm.range")?.field("lower")?.ty());
        require(range.is_none_or(|range| range == ty.scalar()), "has a range of another type than its parameter")?;
    }
    Ok(())
}

pub fn is_intrinsic(op: OpRef) -> bool {
    op.symbol_name().or(op.string("intrin")).is_some_and(|name| name.starts_with("llvm."))
        || op.name().starts_with("llvm.intr.")
}

/// For a `musttail` call.
pub fn check_tail_call(op: OpRef) -> Result<(), String> {
    let is_returned = op.next().is_some_and(|next| next.is("llvm.return") && next.operands() == op.results());
    require(is_returned, "is `musttail`, so the next op must return its result")
}

pub fn check_assembly(op: OpRef, constraints: &str) -> Result<(), String> {
    let operands = constraints.split(',').filter(|it| !it.is_empty() && !it.starts_with(['~', '!']));
    let (outputs, inputs): (Vec<&str>, Vec<&str>) =
        operands.partition(|it| it.starts_with('=') && !it.starts_with("=*"));
    let result = returned_type(op);
    let results = members(result).map_or(usize::from(!is_void(result)), |members| members.len());
    let is_fitting = outputs.len() == results && inputs.len() == op.operands().len();
    require(is_fitting, "needs one constraint for each result and each operand")?;
    inputs.iter().enumerate().try_for_each(|(index, constraint)| {
        let is_typed = entry_at(op.attr("operand_attrs"), index).is_some_and(|it| it.field("elementtype").is_some());
        let is_indirect = constraint.trim_start_matches('=').starts_with('*');
        require(is_typed == is_indirect, "needs an `elementtype` on just those operands whose constraint has a `*`")
    })
}

impl Writer<'_> {
    /// Reports the fault that a check has found, if any.
    pub fn check(&mut self, outcome: Result<(), String>) {
        outcome.unwrap_or_else(|why| self.fail(why));
    }

    /// For an `llvm.intr` op, whose name this is without `llvm.`.
    pub fn check_intrinsic(&self, name: &str, arguments: &[Operand]) -> Result<(), String> {
        let (op, constant) = (self.op, |index: usize| self.as_constant(*arguments.get(index)?));
        let result = returned_type(op);
        match name {
            "bswap" => {
                require(result.scalar().width().unwrap_or(0).is_multiple_of(16), "needs an even number of bytes")
            }
            "stepvector" => require(result.scalar().width() >= Some(8), "needs elements of at least 8 bits"),
            "assume" if op.attr("op_bundle_tags").and_then(Attr::as_array).is_some_and(|tags| !tags.is_empty()) => {
                require(
                    constant(0).and_then(Constant::as_index) == Some(1),
                    "has bundles, so its condition must be true",
                )
            }
            "lifetime.start" | "lifetime.end" => {
                let definer = |op: &OpRef| op.operands().first().and_then(|&value| self.op.ir.defining_op(value));
                let mut sources = std::iter::successors(definer(&op), definer).take(LONGEST_CHAIN);
                let source = sources.find(|source| !source.is("llvm.bitcast"));
                require(
                    source.is_some_and(|it| it.is("llvm.alloca") || it.is("llvm.mlir.poison")),
                    "needs the result of an alloca",
                )
            }
            "threadlocal.address" => {
                let symbol = constant(0).and_then(Constant::as_symbol).and_then(|name| self.module.symbols.get(&name));
                require(
                    symbol.is_some_and(|it| it.has_attr("thread_local_")),
                    "needs the address of a thread-local symbol",
                )
            }
            "vector.insert" | "vector.extract" => {
                let (whole, part) = (arguments[0].ty, if arguments.len() > 2 { arguments[1].ty } else { result });
                let (start, [lanes, all]) =
                    (op.int("pos").unwrap_or(0) as u64, [part, whole].map(|ty| Shape::of(ty).count()));
                let is_within = is_scalable(part) != is_scalable(whole) || start.saturating_add(lanes) <= all;
                let is_valid = part.scalar() == whole.scalar() && start.is_multiple_of(lanes) && is_within;
                require(
                    is_valid,
                    "needs a part of the same elements, within the vector and at a multiple of its length",
                )
            }
            _ if name.ends_with(".with.overflow") => {
                let flag = members(result).and_then(|members| members.get(1));
                require(
                    flag == Some(arguments[0].ty.with_element(Type::int(1))),
                    "needs an `i1` for each lane in its result",
                )
            }
            _ => Ok(()),
        }
    }

    /// Whether a symbol is defined in this module.
    pub fn is_defined(&self, name: Name) -> bool {
        self.module.symbols.get(&name).is_some_and(|symbol| {
            let is_external = matches!(case(*symbol, "linkage"), "external" | "extern_weak");
            symbol.body().is_some() || symbol.has_attr("value") || symbol.has_attr("resolver") || !is_external
        })
    }
}

/// Casts may form a cycle in a block that is never reached.
const LONGEST_CHAIN: usize = 100;

/// Fails if one of these structs holds itself.
pub fn check_structs(structs: &[Type]) -> Result<(), String> {
    fn visit(ty: Type, entered: &mut FxHashSet<Type>, left: &mut FxHashSet<Type>) -> Result<(), String> {
        if left.contains(&ty) {
            return Ok(());
        }
        if !entered.insert(ty) {
            return Err(format!("uses the type '{ty}', which holds itself"));
        }
        let mut parts = members(ty).unwrap_or_default().iter().chain(as_array(ty).map(|array| array.1));
        deeper(|| parts.try_for_each(|part| visit(part, entered, left)))?;
        left.insert(ty);
        Ok(())
    }
    let (mut entered, mut left) = Default::default();
    structs.iter().try_for_each(|&ty| visit(ty, &mut entered, &mut left))
}

fn require(holds: bool, complaint: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

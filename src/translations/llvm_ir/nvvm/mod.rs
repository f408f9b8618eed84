//! The `nvvm` ops, nearly all of which are one call of an intrinsic. `calls.txt` says which.

mod words;

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::instructions::{Operands, Translate, refuse, result_type, returned_type};
use super::intrinsics::Extras;
use super::types::void;
use super::writer::{Operand, Writer};
use crate::data::{Attr, Name, NamedAttr, Type};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{address_space, literal_struct, pointer_in};
use crate::dialects::nvvm::multiplicands;
use crate::ir::OpRef;

/// A line of `calls.txt`.
#[derive(Clone, Copy)]
struct Recipe {
    conditions: &'static str,
    name: &'static str,
    arguments: &'static str,
    result: &'static str,
}

/// For a name without `nvvm.`.
pub(super) fn translator(name: &str) -> Translate {
    match name {
        "breakpoint" => |writer, _| writer.call("llvm.debugtrap", &[], void()),
        "tcgen05.mma_smem_desc" => descriptor,
        _ if name.starts_with("read.ptx.sreg.") => read_register,
        _ => call,
    }
}

fn read_register(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let is_wide = op.name().ends_with("clock64") || op.name().ends_with("globaltimer");
    let (ty, range) = (Type::int(if is_wide { 64 } else { 32 }), op.attr("range"));
    if result_type(op) != ty || range.is_some_and(|range| range.field("lower").and_then(Attr::ty) != Some(ty)) {
        writer.fail(format!("reads a register of type '{ty}', which its result and its range must have"));
    }
    let spell = || Name::new(&format!("llvm.{}", op.name().replace(".smem.size", "_smem_size")));
    let name = *writer.caches.intrinsic_names.entry(op.def().name).or_insert_with(spell);
    let result = range.map(|range| Attr::dictionary([NamedAttr::new("llvm.range", range)]));
    writer.call_with(name, &[], ty, &Extras { result, ..Extras::default() })
}

fn call(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let fits = |recipe: &&Recipe| recipe.conditions.split_whitespace().all(|condition| holds(op, condition));
    let recipe = recipes().get(op.def().mnemonic()).and_then(|recipes| recipes.iter().find(fits));
    // No intrinsic takes a predicate.
    let Some(recipe) = recipe.filter(|_| !words::has(op, "predicate")) else { return refuse(writer, op) };
    if op.is("nvvm.mma.sp.sync") && multiplicands(op).0.starts_with('e') {
        writer.fail("has fewer registers than LLVM's intrinsic for these types takes");
    }
    let mut arguments = Operands::new();
    for argument in words::expand(op, recipe.arguments).split(", ").filter(|argument| !argument.is_empty()) {
        arguments.extend(operands_for(writer, op, argument));
    }
    let name = words::expand(op, recipe.name);
    let parts: Vec<&str> = ["llvm.nvvm"].into_iter().chain(name.split('.').filter(|part| !part.is_empty())).collect();
    let ty = type_named(recipe.result).unwrap_or_else(|| returned_type(op));
    let result = writer.call(&parts.join("."), &arguments, ty)?;
    let wanted = op.result_types().next()?;
    Some(if recipe.result == "pair" {
        writer.extract_value(result, &[1], wanted)
    } else {
        convert(writer, result, wanted)
    })
}

fn holds(op: OpRef, condition: &str) -> bool {
    match (condition.strip_prefix('!'), condition.split_once('=')) {
        (Some(name), _) => !words::has(op, name),
        (_, Some((name, wanted))) => match op.ty(name) {
            Some(pointer) => address_space(pointer) == wanted.parse().ok(),
            None => case(op, name) == wanted,
        },
        _ => words::has(op, condition),
    }
}

fn operands_for(writer: &mut Writer, op: OpRef, argument: &str) -> Operands {
    let number = argument.split_once('i').and_then(|(value, width)| value.parse().ok().zip(width.parse().ok()));
    let only = match (argument.split_once(" or "), argument.split_once(" as "), argument.strip_suffix('?')) {
        _ if argument == ".." => return writer.operands(op.operands()),
        _ if let Some((value, width)) = number => Some(writer.int(value, width)),
        (Some((name, default)), ..) => {
            return operands_for(writer, op, if words::has(op, name) { name } else { default });
        }
        (_, Some((name, ty)), _) => op.value(name).zip(type_named(ty)).map(|(value, ty)| {
            let value = writer.operand(value);
            convert(writer, value, ty)
        }),
        (.., Some(name)) => Some(writer.int(words::has(op, name).into(), 1)),
        _ => match op.attr_or_default(argument).and_then(|value| value.unwrapped().splat()) {
            Some(number) => Some(writer.constant(number.into())),
            None => return writer.operands(op.values(argument)),
        },
    };
    only.into_iter().collect()
}

fn type_named(name: &str) -> Option<Type> {
    match (name, name.strip_prefix("ptr")) {
        ("void", _) => Some(void()),
        ("pair", _) => Some(literal_struct([Type::int(32), Type::int(1)], false)),
        (_, Some(space)) => space.parse().ok().map(pointer_in),
        _ => Type::from_keyword(name),
    }
}

fn convert(writer: &mut Writer, value: Operand, ty: Type) -> Operand {
    let opcode = match (value.ty.width(), ty.width()) {
        _ if address_space(ty).is_some() => "addrspacecast",
        (Some(2..), Some(1)) => {
            let zero = writer.int(0, value.ty.width().unwrap_or(32));
            return writer.compare("icmp", "ne", [value, zero], ty);
        }
        (Some(from), Some(to)) => {
            if from < to {
                "zext"
            } else {
                "trunc"
            }
        }
        _ => "bitcast",
    };
    writer.cast(opcode, value, ty)
}

/// Packs the fields of a descriptor of a matrix in shared memory.
fn descriptor(writer: &mut Writer, _: OpRef) -> Option<Operand> {
    let ([start, leading, stride, base, mode, swizzle], version) = (writer.first_operands(), writer.int(1, 32));
    // Each with its width and its lowest bit.
    let fields = [
        (start, 14, 0),
        (leading, 14, 16),
        (stride, 14, 32),
        (version, 3, 46),
        (base, 3, 49),
        (mode, 1, 52),
        (swizzle, 3, 61),
    ];
    let mut packed = writer.int(0, 64);
    for (field, width, lowest) in fields {
        let (mask, shift) = (writer.int((1 << width) - 1, 32), writer.int(lowest, 64));
        let field = writer.cast("zext", field, Type::int(32));
        let field = writer.binary("and", field, mask);
        let field = writer.cast("zext", field, Type::int(64));
        let field = writer.binary("shl", field, shift);
        packed = writer.binary("or", packed, field);
    }
    Some(packed)
}

/// By op.
fn recipes() -> &'static FxHashMap<&'static str, Vec<Recipe>> {
    static RECIPES: OnceLock<FxHashMap<&str, Vec<Recipe>>> = OnceLock::new();
    let parse = |line: &'static str| {
        let (head, call) = line.split_once(" -> ").filter(|_| !line.starts_with("//"))?;
        let (ops, conditions) = head.split_once(" if ").unwrap_or((head, ""));
        let (name, rest) = call.split_once('(')?;
        let (arguments, result) = rest.split_once(')')?;
        Some((ops, Recipe { conditions, name, arguments, result: result.trim_start_matches(": ") }))
    };
    RECIPES.get_or_init(|| {
        let mut recipes = FxHashMap::<_, Vec<_>>::default();
        for (ops, recipe) in include_str!("calls.txt").lines().filter_map(parse) {
            ops.split(' ').for_each(|op| recipes.entry(op).or_default().push(recipe));
        }
        recipes
    })
}

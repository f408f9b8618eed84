//! Which shapes, element types and registers the `mma` and `wgmma` instructions take.

use super::{halves, register_struct};
use crate::data::{FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::{case, types};
use crate::ir::OpRef;

/// So many registers of one type.
type Registers = (usize, Type);

/// What one variant of `mma.sync` or `mma.sp.sync` takes, and the results that it may give.
struct Variant {
    operands: [Vec<Registers>; 3],
    results: Vec<Registers>,
}

pub fn check_dense(op: OpRef) -> Result<(), Diagnostic> {
    check_registers(op, false)?;
    let ([m, n, k], (a, b)) = (shape(op), multiplicands(op));
    if a == "b1" && !op.has_attr("b1Op") {
        return Err(op.error("op requires b1Op attribute"));
    }
    check_overflow(op, a)?;
    let is_row_by_column = (op.int("layoutA"), op.int("layoutB")) == (Some(0), Some(1));
    if !is_row_by_column && (m, k, a) != (8, 4, "f16") {
        return Err(op.error(format!(
            "requires layoutA = #nvvm.mma_layout<row> and layoutB = #nvvm.mma_layout<col> for shape <{m}, {n}, {k}> \
             with element types {a} and {b}. Only m8n8k4 with f16 supports other layouts."
        )));
    }
    Ok(())
}

pub fn check_sparse(op: OpRef) -> Result<(), Diagnostic> {
    check_registers(op, true)?;
    check_overflow(op, multiplicands(op).0)
}

fn check_overflow(op: OpRef, element: &str) -> Result<(), Diagnostic> {
    if matches!(element, "s4" | "u4" | "s8" | "u8") && !op.has_attr("intOverflowBehavior") {
        return Err(op.error("op requires intOverflowBehavior attribute"));
    }
    Ok(())
}

fn check_registers(op: OpRef, sparse: bool) -> Result<(), Diagnostic> {
    let ([m, n, k], element) = (shape(op), multiplicands(op).0);
    let variant = match m {
        16 => {
            let per_register = elements_per_register(element, sparse)
                .ok_or_else(|| op.plain_error(format!("invalid shape or multiplicand type: {element}")))?;
            tall_variant(element, k, per_register, sparse)
        }
        8 => square_variant(element, k).filter(|_| !sparse || element != "b1"),
        _ => None,
    };
    let variant = variant.filter(|_| n == 8);
    let variant = variant.ok_or_else(|| op.error(format!("unimplemented variant for MMA shape <{m}, {n}, {k}>")))?;
    for (name, allowed) in ["A", "B", "C"].into_iter().zip(&variant.operands) {
        let given = op.types(&format!("operand{name}"));
        if !allowed.iter().any(|&(count, ty)| given.len() == count && given.clone().all(|it| it == ty)) {
            let allowed: String = allowed.iter().map(|(count, ty)| format!("{count}x{ty} ")).collect();
            let given = listed(given);
            return Err(op.error(format!(
                "Could not match types for the {name} operands; expected one of {allowed}but got {given}"
            )));
        }
    }
    let Some(result) = op.ty("res") else { return Ok(()) };
    let allowed = variant.results.iter().map(|&(count, ty)| register_struct(count, ty));
    if !allowed.clone().any(|ty| ty == result) {
        let allowed = listed(allowed);
        return Err(op.error(format!(
            "Could not match allowed types for the result; expected one of {allowed} but got {result}"
        )));
    }
    if !sparse && m == 16 && op.ty("operandC") != types::members(result).and_then(|members| members.get(0)) {
        return Err(op.error("ctype does not match dtype"));
    }
    Ok(())
}

/// The elements along `k` that each register of a thread stands for, when `m` is 16.
fn elements_per_register(element: &str, sparse: bool) -> Option<i64> {
    match element {
        "tf32" => Some(4),
        "f16" | "bf16" => Some(8),
        "s8" | "u8" => Some(16),
        "s4" | "u4" => Some(32),
        "b1" if !sparse => Some(128),
        _ => (sparse && element.starts_with('e')).then_some(32),
    }
}

fn tall_variant(element: &str, k: i64, per_register: i64, sparse: bool) -> Option<Variant> {
    let counts: &[i64] = match sparse {
        true if element.starts_with('e') => &[2],
        true => &[2, 4],
        false => &[1, 2],
    };
    let b = *counts.iter().find(|&&count| count * per_register == k)? as usize;
    let a = if sparse { b } else { 2 * b };
    let register = if element == "f16" { halves() } else { Type::int(32) };
    let floats = vec![(2, halves()), (4, Type::float(FloatKind::F32))];
    let (c, results) = match element {
        "s8" | "u8" | "s4" | "u4" | "b1" => (vec![(4, register)], vec![(4, register)]),
        "tf32" | "bf16" => (floats.clone(), floats[1..].to_vec()),
        _ => (floats.clone(), floats),
    };
    Some(Variant { operands: [vec![(a, register)], vec![(b, register)], c], results })
}

fn square_variant(element: &str, k: i64) -> Option<Variant> {
    let double = Type::float(FloatKind::F64);
    let (multiplicand, results) = match (element, k) {
        ("f16", 4) => ((2, halves()), vec![(4, halves()), (8, Type::float(FloatKind::F32))]),
        ("f64", 4) => ((1, double), vec![(2, double)]),
        ("s8" | "u8", 16) | ("s4" | "u4", 32) | ("b1", 128) => ((1, Type::int(32)), vec![(2, Type::int(32))]),
        _ => return None,
    };
    Some(Variant { operands: [vec![multiplicand], vec![multiplicand], results.clone()], results })
}

pub fn check_scaled(op: OpRef) -> Result<(), Diagnostic> {
    let ([m, n, k], sparse) = (shape(op), op.def().member("sparseMetadata").is_some());
    let kind = case(op, "kind");
    let scale = (case(op, "scaleVecSize"), case(op, "blockScaleFormat"));
    let name = format!("mma.m16n8k{k}");
    let complaint = match (m, n, if sparse && k % 2 == 0 { k / 2 } else { k }, kind, scale) {
        (16, 8, 64, ..) if multiplicands(op) != ("e2m1", "e2m1") => {
            format!("MMATypes attribute for {name}.(mxf4nvf4|mxf4)")
        }
        (16, 8, 64, "mxf4" | "mxf4nvf4", ("x2", "ue8m0"))
        | (16, 8, 64, "mxf4nvf4", ("x4", "ue4m3"))
        | (16, 8, 32, "mxf8f6f4", ("x1", "ue8m0")) => return Ok(()),
        (16, 8, 64, "mxf4", ("x2", _)) => format!("BlockScaleFormat attribute for {name}.mxf4"),
        (16, 8, 64, "mxf4", _) => format!("ScaleVecSize attribute for {name}.mxf4"),
        (16, 8, 64, "mxf4nvf4", _) => format!("ScaleVecSize and BlockScaleFormat attributes for {name}.mxf4nvf4"),
        (16, 8, 64, ..) => format!("Kind attribute for {name}"),
        (16, 8, 32, ..) => format!("Kind, ScaleVecSize and BlockScaleFormat attributes for {name}"),
        _ => format!("Geom for {}mma with block scaling", if sparse { "sparse " } else { "" }),
    };
    Err(op.error(format!("unsupported {complaint}")))
}

pub fn check_group(op: OpRef) -> Result<(), Diagnostic> {
    let members = op.ty("res").and_then(types::members).unwrap_or_default();
    if let Some(other) = members.iter().find(|&ty| Some(ty) != members.get(0)) {
        return Err(op.error(format!("all elements in struct must be same type but there is '{other}'")));
    }
    let [a, b, d] = ["typeA", "typeB", "typeD"].map(|name| case(op, name));
    let [layout_a, layout_b] = ["layoutA", "layoutB"].map(|name| case(op, name));
    let [m, n, k] = shape(op);
    let (wanted_k, is_supported) = match a {
        "f16" => (16, b == a && d != "s32"),
        "bf16" => (16, b == a && d != "s32"),
        "tf32" => (8, b == a && d == "f32"),
        "e4m3" | "e5m2" => (32, b.starts_with('e') && d != "s32"),
        "s8" | "u8" => (32, matches!(b, "s8" | "u8") && d == "s32"),
        "b1" => (256, b == a && d == "s32"),
        _ => (0, false),
    };
    let registers = if d == "f16" { n / 4 } else { n / 2 };
    let complaint = if !matches!(d, "f16" | "f32" | "s32") {
        format!("does not support the given output type {d}")
    } else if d == "s32" && (op.int("scaleA") == Some(-1) || op.int("scaleB") == Some(-1)) {
        "has s32 output, scaleA and scaleB cannot be neg".into()
    } else if !is_supported {
        format!("{d} += {a} * {b}, it is not supported.")
    } else if m != 64 {
        "shape 'm' must be 64".into()
    } else if k != wanted_k {
        format!("shape 'k' must be {wanted_k} for input type {a}")
    } else if !is_group_width(n, d == "s32") {
        format!("has input type {a} n is set to {n}, it is not supported.")
    } else if wanted_k != 16 && (layout_a == "col" || layout_b == "row") {
        format!(
            "given layouts layout_a = {layout_a} and layout_b = {layout_b} for input types {a} and {b} requires \
             transpose. However, this is only supported for: f16 and bf16"
        )
    } else if members.len() as i64 != registers {
        format!("results {registers}, however output struct has {} elements", members.len())
    } else if d != "s32" && op.int("satfinite") == Some(1) {
        format!(" `satfinite` can be only used with s32 accumulator, however the current accumulator is {d}")
    } else {
        return Ok(());
    };
    Err(op.error(complaint))
}

/// Whether a warp group can multiply into `n` columns.
pub fn is_group_width(n: i64, of_integers: bool) -> bool {
    (8..=256).contains(&n) && n % if of_integers && n > 32 { 16 } else { 8 } == 0
}

fn shape(op: OpRef) -> [i64; 3] {
    ["m", "n", "k"].map(|name| op.attr("shape").and_then(|shape| shape.field(name)?.as_int()).unwrap_or(0))
}

pub fn multiplicands(op: OpRef) -> (&'static str, &'static str) {
    (case(op, "multiplicandAPtxType"), case(op, "multiplicandBPtxType"))
}

fn listed(types: impl Iterator<Item = Type>) -> String {
    types.map(|ty| ty.to_string()).collect::<Vec<_>>().join(", ")
}

//! The parts of intrinsics' names that depend on the op.

use crate::data::{Attr, Type};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{address_space, members};
use crate::dialects::nvvm::multiplicands;
use crate::ir::OpRef;
use crate::translations::llvm_ir::types::Shape;

/// Whether an op has these operands, or this property and that is not false.
pub fn has(op: OpRef, name: &str) -> bool {
    !op.values(name).is_empty() || op.attr(name).is_some_and(|value| value.as_bool() != Some(false))
}

/// Replaces each `{word}` of a template.
pub fn expand(op: OpRef, template: &str) -> String {
    let piece = |piece: &str| match piece.split_once('}') {
        Some((name, rest)) => word(op, name).unwrap_or_default() + rest,
        None => piece.into(),
    };
    template.split('{').map(piece).collect()
}

fn word(op: OpRef, name: &str) -> Option<String> {
    let space = |index: usize| address_space(op.ir.ty(*op.operands().get(index)?));
    let text = match name {
        _ if let Some((condition, text)) = name.split_once('?') => has(op, condition).then_some(text)?,
        "op" => op.def().mnemonic(),
        "dotted" => &op.def().mnemonic().replace('_', "."),
        "shared" => (space(0)? == 3).then_some("shared")?,
        "barrier_space" => {
            if space(0)? == 3 {
                "cta"
            } else {
                "cluster"
            }
        }
        "source" => {
            if space(1).is_some() {
                "tensor"
            } else {
                "shared"
            }
        }
        "parity" => op.ty("stateOrPhase")?.is_int(32).then_some("parity")?,
        "query" => &case(op, "query_type").replace("cta_id_", "ctaid."),
        "event_mask" => &(1 << (op.int("eventId")? & 15)).to_string(),
        "value_type" => &op.ty("val")?.to_string(),
        "signs" => &["a_type", "b_type"].map(|name| case(op, name).get(..1).unwrap_or_default()).join("."),
        "narrow" => &narrow(op.attr("dstTy").or(op.attr("srcType"))?.as_type()?)?,
        "ctas" => &op.int("group").or(op.int("ctaGroup")).map_or(0, |group| group + 1).to_string(),
        "box" => &match case(op, "mode").replace('_', ".") {
            mode if mode.ends_with("er4") => mode + ".2d",
            mode => format!("{mode}.{}d", op.values("coordinates").len()),
        },
        "core_shape" => case(op, "shape").trim_start_matches("shape_"),
        "repeats" => &repeats(op)?.to_string(),
        "tile" | "matrices" | "bit_operation" | "elements" | "multiplicands" | "scales" => &matrix_word(op, name)?,
        _ => match case(op, name) {
            "" => &op.int(name)?.to_string(),
            "none" | "default" => "",
            case => case,
        },
    };
    Some(text.into())
}

/// PTX's name for a type such as `f8E4M3FN`.
fn narrow(ty: Type) -> Option<String> {
    let name = ty.to_string().to_lowercase();
    Some([if name.ends_with('u') { "u" } else { "" }, name.get(2..6)?].concat())
}

/// How often a `tcgen05.ld` or `tcgen05.st` moves its shape.
fn repeats(op: OpRef) -> Option<u64> {
    let registers = Shape::of(op.ty("res").or(op.ty("val"))?).count().max(1);
    Some(match case(op, "shape") {
        "shape_16x128b" => registers / 2,
        "shape_16x256b" => registers / 4,
        _ => registers,
    })
}

fn matrix_word(op: OpRef, name: &str) -> Option<String> {
    Some(match name {
        "tile" => {
            let size = |axis| op.attr("shape").map_or(op.attr(axis), |shape| shape.field(axis)).and_then(Attr::as_int);
            ["m", "n", "k"].into_iter().filter_map(|axis| Some(format!("{axis}{}", size(axis)?))).collect()
        }
        "matrices" => op.int("num").unwrap_or(op.values("sources").len() as i64).to_string(),
        "bit_operation" if multiplicands(op).0 == "b1" => case(op, "b1Op").replace('_', "."),
        "scales" => format!("scale.{}x", case(op, "scaleVecSize").trim_start_matches('x')),
        "multiplicands" => <[_; 2]>::from(multiplicands(op)).join("."),
        "elements" => {
            let saturating = if case(op, "intOverflowBehavior") == "satfinite" { "satfinite" } else { "" };
            match multiplicands(op) {
                ("f16", _) => format!("{}.{}", members(op.ty("res")?)?.get(0)?.scalar(), op.ty("operandC")?.scalar()),
                (a, b) if a.starts_with(['s', 'u']) => format!("{saturating}.{a}.{}", if a == b { "" } else { b }),
                (a, _) => a.into(),
            }
        }
        _ => return None,
    })
}

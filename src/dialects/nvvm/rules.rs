//! The rules of registers' ranges, tensor loads, targets and the `nvvm.*` attributes on other ops.

use crate::data::{Attr, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::case;
use crate::ir::OpRef;
use crate::verify::hooks::AttrPlace;

pub fn check_range(op: OpRef) -> Result<(), Diagnostic> {
    let bound = |name| op.attr("range")?.field(name);
    let Some(lower) = bound("lower").filter(|&lower| Some(lower) == bound("upper")) else { return Ok(()) };
    let width = lower.ty().and_then(Type::width).unwrap_or(64).min(128);
    if width <= 1 || matches!(lower.as_i128(), Some(0 | -1)) {
        return Ok(());
    }
    Err(op.error(format!(
        "invalid range attribute: Lower == Upper, but they aren't min (0) or max ({}) value! This is an invalid \
         constant range.",
        u128::MAX >> (128 - width)
    )))
}

pub fn check_tensor_load(op: OpRef) -> Result<(), Diagnostic> {
    let (rank, offsets) = (op.values("coordinates").len(), op.values("im2colOffsets").len());
    let wanted = match case(op, "mode") {
        "tile_gather4" if rank != 5 => return Err(op.plain_error("Gather4 mode expects 5 coordinates")),
        "tile" | "tile_gather4" => 0,
        mode if rank < 3 => {
            return Err(op.plain_error(format!("to use {mode} mode, the tensor has to be at least 3-dimensional")));
        }
        "im2col" => rank - 2,
        _ => 2,
    };
    if offsets != wanted {
        return Err(op.plain_error(format!(" im2col offsets expected {wanted} (provided {offsets})")));
    }
    Ok(())
}

/// Checks that the chip of each `#nvvm.target` of a `gpu.module` has all the ops in it.
pub fn check_targets(module: OpRef) -> Result<(), Diagnostic> {
    let targets = module.attr("targets").and_then(Attr::as_array).unwrap_or_default();
    targets.iter().filter(|target| target.is("nvvm.target")).try_for_each(|&target| check_target(module, target))
}

fn check_target(module: OpRef, target: Attr) -> Result<(), Diagnostic> {
    if target.field("verifyTarget").and_then(Attr::as_bool) == Some(false) {
        return Ok(());
    }
    let chip = target.field("chip").and_then(Attr::as_string).map_or("", |chip| chip.as_str());
    let digits: String = chip.chars().skip(3).take_while(char::is_ascii_digit).collect();
    let version = digits.parse().unwrap_or(0);
    if version < 20 {
        return Err(module.plain_error("Minimum NVVM target SM version is sm_20"));
    }
    let is_lacking = |op: &OpRef| {
        let is_listed = |chips: &str| chip.ends_with('a') && chips.split(' ').any(|it| it == digits);
        op.def().tag("sm").and_then(Attr::as_int).is_some_and(|oldest| version < oldest)
            || op.def().tag("sm_a").and_then(Attr::as_string).is_some_and(|chips| !is_listed(&chips))
    };
    module
        .descendants()
        .filter(|op| !op.def().tags.is_empty())
        .find(is_lacking)
        .map_or(Ok(()), |op| Err(op.error(format!("is not supported on {chip}"))))
}

pub fn check_discardable(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Result<(), Diagnostic> {
    match place {
        AttrPlace::Op => check_op_attribute(op, attr),
        AttrPlace::Argument(index) => check_argument_attribute(op, index, attr),
        AttrPlace::Result(_) => Ok(()),
    }
}

fn check_op_attribute(op: OpRef, attr: NamedAttr) -> Result<(), Diagnostic> {
    let is_extent = || attr.value.as_dense_array().is_some_and(|sizes| (1..=3).contains(&sizes.len()));
    let complaint = match attr.name.as_str() {
        "nvvm.kernel" if !op.is("llvm.func") => {
            return Err(op.plain_error("'nvvm.kernel' attribute attached to unexpected op"));
        }
        "nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim" if !is_extent() => "integer array with maximum 3 index",
        "nvvm.minctasm" | "nvvm.maxnreg" | "nvvm.cluster_max_blocks" if !attr.value.is_integer() => "integer constant",
        "nvvm.blocksareclusters" if !op.has_attr("nvvm.reqntid") || !op.has_attr("nvvm.cluster_dim") => {
            "used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'"
        }
        _ => return Ok(()),
    };
    Err(op.plain_error(format!("'\"{}\"' attribute must be {complaint}", attr.name)))
}

fn check_argument_attribute(function: OpRef, index: usize, attr: NamedAttr) -> Result<(), Diagnostic> {
    let by_value = || function.attr("arg_attrs")?.as_array()?.get(index)?.field("llvm.byval");
    let complaint = match attr.name == "nvvm.grid_constant" {
        true if !function.has_attr("nvvm.kernel") => "attribute must be present only on kernel arguments",
        true if !attr.value.is_unit() => "must be a unit attribute",
        true if by_value().is_none() => "attribute requires the argument to also have attribute 'llvm.byval'",
        _ => return Ok(()),
    };
    Err(function.plain_error(format!("'\"{}\"' {complaint}", attr.name)))
}

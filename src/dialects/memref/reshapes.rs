//! The patterns of `memref.collapse_shape` and `memref.expand_shape`.

use super::casts::more_static_source;
use super::layout::{Layout, is_identity, memref_like};
use super::ops::{Cast, CollapseShape, ExpandShape};
use super::regroup::{
    Regroup, Regroups, collapsed_shape, compose_alike, compose_collapse_of_expand, compose_expand_of_collapse, regroups,
};
use super::slice::extents;
use super::views::{castable, collapsed_layout, expanded_type};
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Pattern, Patterns};

regroups!(Memrefs);

pub static COLLAPSE: Patterns = Patterns(&[
    Pattern { label: "ComposeReassociativeReshapeOps", apply: compose_alike::<Memrefs> },
    Pattern { label: "ComposeCollapseOfExpandOp", apply: compose_collapse_of_expand::<Memrefs> },
    Pattern { label: "CollapseShapeOpMemRefCastFolder", apply: skip_cast },
]);

pub static EXPAND: Patterns = Patterns(&[
    Pattern { label: "ComposeReassociativeReshapeOps", apply: compose_alike::<Memrefs> },
    Pattern { label: "ComposeExpandOfCollapseOp", apply: compose_expand_of_collapse::<Memrefs> },
    Pattern { label: "ExpandShapeOpMemRefCastFolder", apply: skip_cast },
]);

/// The cast moves behind the op.
fn skip_cast(rw: &mut Rewriter, op: Op) -> Option<()> {
    let Regroup { source, result, groups, mut output } = Memrefs::of(rw.op(op))?;
    let source = more_static_source(rw, source)?;
    let (from, old) = (rw.ty(source), rw.ty(result));
    let ty = match &mut output {
        Some(output) => {
            Mixed::fold_list(rw, output, |size| size >= 0);
            (collapsed_shape(&extents(output), &groups)? == from.shape()?).then_some(())?;
            expanded_type(from, &extents(output), &groups)
        }
        None => {
            let shape = collapsed_shape(from.shape()?, &groups)?;
            match is_identity(from) {
                true => memref_like(from, &shape, None),
                false => collapsed_layout(&Layout::of(from)?, from.shape()?, &groups)?.memref(&shape, from),
            }
        }
    };
    castable(ty, old).then_some(())?;
    if ty == old {
        rw.set_operand(op, 0, source);
    } else {
        let new = rw.value(Memrefs::build(source, &groups, output.as_deref()).result(ty));
        rw.replace_with(op, Cast::new().source(new).typed(old));
    }
    Some(())
}

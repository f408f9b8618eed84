//! The rules of the ops that view a buffer under another shape or layout.

use std::ops::Range;

use super::layout::{
    Layout, all_compatible, compatible, dynamic_count, is_identity, layout, memref_like, plus, space, times,
};
use super::window::Window;
use crate::data::{AffineKind, Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::OpRef;
use crate::sorting::Sorting;

pub fn castable(from: Type, to: Type) -> bool {
    let layouts_agree = |shape: &[i64], other: &[i64]| {
        let (Some(a), Some(b)) = (Layout::of(from), Layout::of(to)) else { return false };
        let mut dims = shape.iter().zip(other).zip(a.strides.iter().zip(&b.strides));
        compatible(a.offset, b.offset) && dims.all(|((&m, &n), (&a, &b))| m == 1 || n == 1 || compatible(a, b))
    };
    (from.scalar(), space(from)) == (to.scalar(), space(to))
        && match (from.shape(), to.shape()) {
            (Some(a), Some(b)) => all_compatible(a, b) && (layout(from) == layout(to) || layouts_agree(a, b)),
            (a, b) => a.or(b).is_some(),
        }
}

pub fn subview(op: OpRef) -> Verdict {
    let (source, result, shape) = (op.type_of("source"), op.type_of("result"), op.shape_of("result"));
    let rank = op.shape_of("source").len();
    let window = Window::checked(op, rank, rank)?;
    ensure!(
        plain op,
        space(source) == space(result),
        "different memory spaces specified for base memref type '{source}' and subview memref type '{result}'"
    );
    let base = Layout::of(source).ok_or_else(|| op.plain_error(format!("base type '{source}' is not strided")))?;
    let scaled = |factors: &[i64]| factors.iter().zip(&base.strides).map(|(&a, &b)| times(a, b)).collect::<Vec<_>>();
    let offset = scaled(&window.offsets).into_iter().fold(base.offset, plus);
    let expected = Layout { strides: scaled(&window.strides), offset };
    let mismatch = |expected: Layout, what| {
        let expected = expected.memref(&window.sizes, source);
        Err(op.plain_error(format!(
            "expected result type to be '{expected}' or a rank-reduced version. (mismatch of result {what}), but got '{result}'"
        )))
    };
    ensure!(plain op, shape.len() <= rank, "expected result rank to be smaller or equal to the source rank, but got '{result}'");
    if !window.reduces_to(shape) {
        return mismatch(expected, "sizes");
    }
    let element = source.scalar();
    ensure!(plain op, result.scalar() == element, "expected result element type to be '{element}', but got '{result}'");
    let dims = |sizes: &[i64], layout: &Layout| sizes.iter().copied().zip(layout.strides.clone()).collect::<Vec<_>>();
    let fits = |it: Layout| it.offset == offset && window.keeps(&dims(&window.sizes, &expected), &dims(shape, &it));
    if !Layout::of(result).is_some_and(fits) {
        return mismatch(expected, "layout");
    }
    window.lies_within(op, op.shape_of("source"))
}

pub fn reinterpret_cast(op: OpRef) -> Verdict {
    let (source, result, shape) = (op.type_of("source"), op.type_of("result"), op.shape_of("result"));
    let window = Window::checked(op, 1, shape.len())?;
    for (what, same) in
        [("memory spaces", space(source) == space(result)), ("element types", source.scalar() == result.scalar())]
    {
        ensure!(plain op, same, "different {what} specified for source type '{source}' and result memref type '{result}'");
    }
    let Some(layout) = Layout::of(result) else { return Ok(()) };
    for (what, wanted, declared) in [
        ("size", &window.sizes, shape),
        ("offset", &window.offsets, &[layout.offset]),
        ("stride", &window.strides, &layout.strides),
    ] {
        let mut pairs = wanted.iter().zip(declared).enumerate();
        if let Some((at, (&wanted, declared))) = pairs.find(|(_, (a, b))| a != b && **b != DYNAMIC) {
            let wanted = if wanted == DYNAMIC { "dynamic".into() } else { wanted.to_string() };
            let place = if what == "offset" { String::new() } else { format!(" in dim = {at}") };
            return Err(
                op.plain_error(format!("expected result type with {what} = {wanted} instead of {declared}{place}"))
            );
        }
    }
    Ok(())
}

pub fn transpose(op: OpRef) -> Verdict {
    let (source, result, map) = (op.type_of("in"), op.type_of("result"), op.map_of("permutation"));
    let dim = |kind| if let AffineKind::Dim(at) = kind { Some(at as usize) } else { None };
    let order: Vec<usize> = map.results.iter().filter_map(|result| dim(result.kind())).collect();
    let mut sorted = order.clone();
    sorted.order();
    let permutes = order.len() == map.results.len() && sorted.into_iter().eq(0..map.dims as usize);
    ensure!(op, permutes, "expected a permutation map");
    ensure!(op, source.rank() == Some(order.len()), "expected a permutation map of same rank as the input");
    let Some(base) = Layout::of(source) else { return Ok(()) };
    let permuted = |entries: &[i64]| order.iter().filter_map(|&at| entries.get(at).copied()).collect::<Vec<_>>();
    let (shape, layout) = (permuted(op.shape_of("in")), Layout { strides: permuted(&base.strides), ..base });
    let same_but_layout =
        |other: Type| memref_like(other, op.shape_of("result"), None) == memref_like(source, &shape, None);
    ensure!(
        op,
        same_but_layout(result) && Layout::of(result).as_ref() == Some(&layout),
        "result type '{result}' is not equivalent to the canonical transposed input type '{}'",
        layout.memref(&shape, source)
    );
    Ok(())
}

pub fn collapse_shape(op: OpRef) -> Verdict {
    let (source, result) = (op.type_of("src"), op.type_of("result"));
    let (expanded, collapsed) = (op.shape_of("src"), op.shape_of("result"));
    let groups = checked_groups(op, collapsed, expanded)?;
    let expected = match is_identity(source) {
        true => memref_like(source, collapsed, None),
        false => (Layout::of(source).and_then(|base| collapsed_layout(&base, expanded, &groups)))
            .ok_or_else(|| op.error("invalid source layout map or collapsing non-contiguous dims"))?
            .memref(collapsed, source),
    };
    ensure!(op, result == expected, "expected collapsed type to be '{expected}' but found '{result}'");
    Ok(())
}

/// `None` if the dimensions of some group are known not to be contiguous.
pub fn collapsed_layout(base: &Layout, shape: &[i64], groups: &[Range<usize>]) -> Option<Layout> {
    let stride = |group: &Range<usize>| {
        let innermost = group.clone().rfind(|&at| shape[at] != 1).unwrap_or(group.start);
        let known = shape[innermost] != DYNAMIC || innermost == group.start;
        let stride = if known { *base.strides.get(innermost)? } else { DYNAMIC };
        let mut outer = stride;
        for at in group.clone().skip(1).rev() {
            outer = times(outer, shape[at]);
            if shape[at - 1] != 1 && !compatible(outer, *base.strides.get(at - 1)?) {
                return None;
            }
        }
        Some(stride)
    };
    Some(Layout { strides: groups.iter().map(stride).collect::<Option<_>>()?, offset: base.offset })
}

pub fn expand_shape(op: OpRef) -> Verdict {
    let (source, result, expanded) = (op.type_of("src"), op.type_of("result"), op.shape_of("result"));
    let groups = checked_groups(op, op.shape_of("src"), expanded)?;
    let expected = expanded_type(source, expanded, &groups);
    ensure!(op, result == expected, "expected expanded type to be '{expected}' but found '{result}'");
    let (output, rank) = (op.ints_of("static_output_shape"), expanded.len());
    ensure!(
        op,
        output.len() == rank,
        "expected number of static shape bounds to be equal to the output rank ({rank}) but found {} inputs instead",
        output.len()
    );
    output_operands(op)?;
    for (at, (&declared, given)) in expanded.iter().zip(output).enumerate() {
        ensure!(op, declared == DYNAMIC || declared == given, "invalid output shape provided at pos {at}");
    }
    Ok(())
}

pub fn expanded_type(source: Type, shape: &[i64], groups: &[Range<usize>]) -> Type {
    let Some(base) = Layout::of(source).filter(|_| !is_identity(source)) else {
        return memref_like(source, shape, None);
    };
    let mut strides = vec![1; shape.len()];
    for (group, mut stride) in groups.iter().zip(base.strides) {
        for at in group.clone().rev() {
            strides[at] = stride;
            stride = times(stride, shape[at]);
        }
    }
    Layout { strides, offset: base.offset }.memref(shape, source)
}

/// An `expand_shape` has an operand for each `?` of its output shape.
pub fn output_operands(op: OpRef) -> Verdict {
    let (open, given) = (dynamic_count(&op.ints_of("static_output_shape")), op.values("output_shape").len());
    ensure!(
        op,
        open == given,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has {open} dynamic dims \
         while output_shape has {given} values"
    );
    Ok(())
}

/// The expanded dimensions that make up each collapsed one, as written.
pub fn reassociation(op: OpRef) -> Vec<Vec<i64>> {
    op.attr("reassociation").and_then(Attr::as_array).unwrap_or_default().iter().filter_map(|it| it.as_ints()).collect()
}

/// As `reassociation`, as ranges that are not empty and lie within `expanded`.
fn checked_groups(op: OpRef, collapsed: &[i64], expanded: &[i64]) -> Result<Vec<Range<usize>>, Diagnostic> {
    let groups = reassociation(op);
    let (found, rank) = (groups.len(), collapsed.len());
    ensure!(op, found == rank, "invalid number of reassociation groups: found {found}, expected {rank}");
    let (mut ranges, mut next) = (Vec::new(), 0);
    for (at, (group, &size)) in groups.iter().zip(collapsed).enumerate() {
        let start = next;
        ensure!(op, !group.is_empty(), "reassociation indices must not be empty");
        for &dim in group {
            ensure!(op, dim == next as i64, "reassociation indices must be contiguous");
            ensure!(op, next < expanded.len(), "reassociation index {dim} is out of bounds");
            next += 1;
        }
        let parts = &expanded[start..next];
        let open = parts.contains(&DYNAMIC);
        ensure!(
            op,
            open == (size == DYNAMIC),
            "collapsed dim ({at}) must be dynamic if and only if reassociation group is dynamic"
        );
        let product = parts.iter().copied().fold(1, times);
        ensure!(
            op,
            open || product == size,
            "collapsed dim size ({size}) must equal reassociation group size ({product})"
        );
        ranges.push(start..next);
    }
    if collapsed.is_empty() {
        ensure!(
            op,
            expanded.iter().all(|&size| size == 1),
            "rank 0 memrefs can only be extended/collapsed with/from ones"
        );
    } else {
        let rank = expanded.len();
        ensure!(op, next == rank, "expanded rank ({rank}) inconsistent with number of reassociation indices ({next})");
    }
    Ok(ranges)
}

pub fn metadata(op: OpRef) -> Verdict {
    let source = op.type_of("source");
    let extents = std::iter::repeat_n(Type::index(), 1 + 2 * op.shape_of("source").len());
    has_inferred_types(op, &std::iter::once(memref_like(source, &[], None)).chain(extents).collect::<Vec<_>>())
}

/// The op's results have the types that its operands imply.
pub fn has_inferred_types(op: OpRef, inferred: &[Type]) -> Verdict {
    if op.result_types().eq(inferred.iter().copied()) {
        return Ok(());
    }
    let quoted = |types: &[Type]| types.iter().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", ");
    let (inferred, actual) = (quoted(inferred), quoted(&op.result_types().collect::<Vec<_>>()));
    let error =
        op.error(format!("inferred type(s) {inferred} are incompatible with return type(s) of operation {actual}"));
    Err(error.then(op.error("failed to infer returned types")))
}

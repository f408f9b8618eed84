//! The rules for which OpenMP construct may stand in which.

use super::clause_arguments;
use super::clause_syntax::case;
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::Traits;

const COMPOSITE: &str = "omp.composite";

pub fn is_openmp(op: OpRef) -> bool {
    op.def().dialect == "omp"
}

pub fn is_loop_wrapper(op: OpRef) -> bool {
    op.def().tag("loop_wrapper").is_some()
}

fn parent_is(op: OpRef, name: &str) -> bool {
    op.parent().is_some_and(|parent| parent.is(name))
}

fn is_wrapped(op: OpRef) -> bool {
    op.parent().is_some_and(is_loop_wrapper)
}

fn nested_wrapper(op: OpRef) -> Option<OpRef> {
    op.children().next().filter(|&child| is_loop_wrapper(child))
}

pub fn entry_arguments(op: OpRef) -> Result<(), Diagnostic> {
    let needed = clause_arguments::count(op);
    if op.body_arguments().len() < needed {
        return Err(op.error(format!("expected at least {needed} entry block argument(s)")));
    }
    Ok(())
}

pub fn parallel(op: OpRef) -> Result<(), Diagnostic> {
    let distributes = op.children().filter(|child| child.is("omp.distribute")).count();
    op.require_plain(distributes <= 1, "multiple 'omp.distribute' nested inside of 'omp.parallel'")?;
    if distributes == 0 {
        return op
            .require_plain(!op.has_attr(COMPOSITE), "'omp.composite' attribute present in non-composite operation");
    }
    op.require_plain(op.has_attr(COMPOSITE), "'omp.composite' attribute missing from composite operation")?;
    match op
        .children()
        .find(|&child| is_openmp(child) && !child.is("omp.distribute") && !child.has_trait(Traits::TERMINATOR))
    {
        Some(child) => Err(
            op.plain_error(format!("unexpected OpenMP operation inside of composite 'omp.parallel': {}", child.name()))
        ),
        None => Ok(()),
    }
}

pub fn teams(op: OpRef) -> Result<(), Diagnostic> {
    let text = "expected to be nested inside of omp.target or not nested in any OpenMP dialect operations";
    op.require_plain(parent_is(op, "omp.target") || !op.ancestors().any(is_openmp), text)
}

pub fn sections(op: OpRef) -> Result<(), Diagnostic> {
    let holds_sections = op.children().all(|child| child.is("omp.section") || child.is("omp.terminator"));
    op.require(holds_sections, "expected omp.section op or terminator op inside region")
}

pub fn workdistribute(op: OpRef) -> Result<(), Diagnostic> {
    let entry = op.body().ok_or_else(|| op.error("region cannot be empty"))?;
    op.require(op.ir.first_op(entry).is_some(), "region must contain a structured block")?;
    let exits = op.children().filter(|child| child.is("omp.terminator")).count();
    op.require(exits <= 1, "region must have exactly one terminator")?;
    op.require(exits == 1, "region must be terminated with omp.terminator")?;
    for inner in op.descendants() {
        op.require(!inner.is("omp.barrier"), "explicit barriers are not allowed in workdistribute region")?;
        op.require(!inner.is("omp.parallel"), "nested parallel constructs not allowed in workdistribute")?;
        op.require(!inner.is("omp.teams"), "nested teams constructs not allowed in workdistribute")?;
    }
    op.require(parent_is(op, "omp.teams"), "workdistribute must be nested under teams")
}

pub fn loop_nest(op: OpRef) -> Result<(), Diagnostic> {
    op.require(is_wrapped(op), "expects parent op to be a loop wrapper")
}

pub fn wrapper(op: OpRef) -> Result<(), Diagnostic> {
    let mut children = op.children();
    let (Some(only), None) = (children.next(), children.next()) else {
        return Err(op.error("loop wrapper does not contain exactly one nested op"));
    };
    op.require(
        only.is("omp.loop_nest") || is_loop_wrapper(only),
        "nested in loop wrapper is not another loop wrapper or `omp.loop_nest`",
    )
}

fn marked_composite(op: OpRef, is_composite: bool) -> Result<(), Diagnostic> {
    let text = match is_composite {
        true => "'omp.composite' attribute missing from composite wrapper",
        false => "'omp.composite' attribute present in non-composite wrapper",
    };
    op.require_plain(op.has_attr(COMPOSITE) == is_composite, text)
}

/// `omp.wsloop` and `omp.taskloop`, which may wrap an `omp.simd`.
pub fn simd_host(op: OpRef) -> Result<(), Diagnostic> {
    let nested = nested_wrapper(op);
    marked_composite(op, nested.is_some() || op.is("omp.wsloop") && is_wrapped(op))?;
    op.require_plain(nested.is_none_or(|nested| nested.is("omp.simd")), "only supported nested wrapper is 'omp.simd'")
}

pub fn simd_marker(op: OpRef) -> Result<(), Diagnostic> {
    marked_composite(op, is_wrapped(op))
}

pub fn simd_body(op: OpRef) -> Result<(), Diagnostic> {
    op.require(nested_wrapper(op).is_none(), "must wrap an 'omp.loop_nest' directly")
}

pub fn distribute(op: OpRef) -> Result<(), Diagnostic> {
    let nested = nested_wrapper(op);
    marked_composite(op, nested.is_some())?;
    match nested.map(OpRef::name) {
        None | Some("omp.simd") => Ok(()),
        Some("omp.wsloop") => op.require_plain(
            op.parent().is_some_and(|parent| parent.is("omp.parallel") && parent.has_attr(COMPOSITE)),
            "an 'omp.wsloop' nested wrapper is only allowed when a composite 'omp.parallel' is the direct parent",
        ),
        Some(_) => Err(op.plain_error("only supported nested wrappers are 'omp.simd' and 'omp.wsloop'")),
    }
}

pub fn standalone_wrapper(op: OpRef) -> Result<(), Diagnostic> {
    op.require(!is_wrapped(op) && nested_wrapper(op).is_none(), "expected to be a standalone loop wrapper")
}

pub fn in_workshare(op: OpRef) -> Result<(), Diagnostic> {
    op.require(enclosing(op, "omp.workshare").is_some(), "must be nested in an omp.workshare")
}

fn enclosing<'ir>(op: OpRef<'ir>, name: &str) -> Option<OpRef<'ir>> {
    op.ancestors().find(|outer| outer.is(name))
}

pub fn scan(op: OpRef) -> Result<(), Diagnostic> {
    let scans = |name| enclosing(op, name).is_some_and(|outer| case(outer, "reduction_mod") == Some("inscan"));
    let text = "SCAN directive needs to be enclosed within a parent worksharing loop construct or SIMD construct with INSCAN reduction modifier";
    op.require_plain(scans("omp.wsloop") || scans("omp.simd"), text)
}

/// `omp.ordered` and `omp.ordered.region`.
pub fn ordered(op: OpRef) -> Result<(), Diagnostic> {
    let has_region = op.has_regions();
    let Some(wrapper) = enclosing(op, "omp.loop_nest").and_then(OpRef::parent) else {
        return op.require(has_region, "must be nested inside of a loop");
    };
    if wrapper.is("omp.wsloop") {
        let depth = wrapper
            .int("ordered")
            .ok_or_else(|| op.error("the enclosing worksharing-loop region must have an ordered clause"))?;
        op.require(!has_region || depth == 0, "the enclosing loop's ordered clause must not have a parameter present")?;
        op.require(has_region || depth != 0, "the enclosing loop's ordered clause must have a parameter present")?;
    } else {
        op.require(wrapper.is("omp.simd"), "must be nested inside of a worksharing, simd or worksharing simd loop")?;
    }
    let depth = enclosing(op, "omp.wsloop").and_then(|wsloop| wsloop.int("ordered"));
    let text = "number of variables in depend clause does not match number of iteration variables in the doacross loop";
    op.require(has_region || depth.is_some() && depth == op.int("doacross_num_loops"), text)
}

/// `omp.cancel` and `omp.cancellation_point`.
pub fn cancel(op: OpRef) -> Result<(), Diagnostic> {
    let is_cancel = op.is("omp.cancel");
    let Some(construct) = op.ancestors().find(|&outer| is_openmp(outer)) else {
        return Err(op.error(if is_cancel { "Orphaned cancel construct" } else { "Orphaned cancellation point" }));
    };
    let kind = case(op, "cancel_directive").unwrap_or_default();
    let (is_placed, place) = match kind {
        "parallel" => (construct.is("omp.parallel"), "parallel"),
        "loop" => (parent_is(construct, "omp.wsloop"), "worksharing-loop"),
        "sections" => (parent_is(construct, "omp.sections"), "sections"),
        _ => (construct.is("omp.task") || parent_is(construct, "omp.taskloop"), "task"),
    };
    if !is_placed {
        let what = if is_cancel { "cancel" } else { "cancellation point" };
        return Err(op.error(format!("{what} {kind} must appear inside a {place} region")));
    }
    let has_clause = |name| is_cancel && construct.parent().is_some_and(|cancelled| cancelled.has_attr(name));
    match kind {
        "loop" => {
            op.require_plain(
                !has_clause("nowait"),
                "A worksharing construct that is canceled must not have a nowait clause",
            )?;
            op.require_plain(
                !has_clause("ordered"),
                "A worksharing construct that is canceled must not have an ordered clause",
            )
        }
        "sections" => op.require_plain(
            !has_clause("nowait"),
            "A sections construct that is canceled must not have a nowait clause",
        ),
        _ => Ok(()),
    }
}

pub fn declare_mapper(op: OpRef) -> Result<(), Diagnostic> {
    let last = op.children().last();
    op.require(
        last.is_some_and(|last| last.is("omp.declare_mapper.info")),
        "expected terminator to be a DeclareMapperInfoOp",
    )
}

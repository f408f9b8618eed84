//! Cancelling an `affine.delinearize_index` against a sum that puts its results together again.

use super::applied::Composition;
use super::ops::Delinearize;
use super::scope::Role;
use crate::data::{AffineExpr, AffineKind, AffineOp};
use crate::ir::{Ir, Value};

/// If `last` is the last result of such an op, puts its linear index in place of each such sum.
pub(super) fn cancel(map: &mut Composition, ir: &Ir, last: Value) -> Option<()> {
    let op = Delinearize::giving_part(ir, last).filter(|op| op.dynamic_basis.is_empty())?;
    (op.multi_index.last() == Some(&last)).then_some(())?;
    let (mut terms, mut stride, mut role) = (Vec::new(), Some(1i64), Role::Dimension);
    let mut sizes = op.static_basis.iter().rev();
    for &result in op.multi_index.iter().rev() {
        let (input, _) = map.inputs().filter(|&(_, value)| value == result).last()?;
        if input.is_symbolic() {
            role = Role::Symbol;
        }
        terms.push(input.times(stride?));
        stride = sizes.next().and_then(|&size| stride?.checked_mul(size));
    }
    // A symbol stays one only if all of them were.
    if role == Role::Symbol && !terms.iter().all(|term| term.is_symbolic()) {
        role = Role::Dimension;
    }
    let whole = map.next(role);
    let results: Vec<AffineExpr> = map.results.iter().map(|&result| shortened(result, &terms, whole)).collect();
    (results != map.results).then_some(())?;
    map.results = results;
    map.add(role, op.linear_index);
    Some(())
}

/// `expr`, with `whole` in each sum that has all of `terms`.
fn shortened(expr: AffineExpr, terms: &[AffineExpr], whole: AffineExpr) -> AffineExpr {
    expr.replace(&mut |part| {
        let (mut rest, mut addends) = (part, Vec::new());
        while let AffineKind::Binary(AffineOp::Add, lhs, rhs) = rest.kind() {
            addends.push(rhs);
            rest = lhs;
        }
        addends.push(rest);
        (addends.len() > 1).then_some(())?;
        for term in terms {
            addends.remove(addends.iter().position(|addend| addend == term)?);
        }
        Some(addends.into_iter().rev().fold(whole, AffineExpr::plus))
    })
}

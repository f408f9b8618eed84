//! Index arithmetic as `affine.apply`, which takes the variable of an affine loop only as a dimension and cannot multiply
//! two of those.

use crate::data::{AffineExpr, AffineKind, AffineOp, deeper};
use crate::dialects::affine::applied::{Applied, apply_folded, is_only_dimension};
use crate::dialects::affine::ops::Apply;
use crate::dialects::arith::ops::MulI;
use crate::dialects::common::mixed::Mixed;
use crate::ir::Op;
use crate::rewrite::Rewriter;

/// The value of an expression over these symbols, just before `user`.
pub fn evaluate(rw: &mut Rewriter, user: Op, expr: AffineExpr, symbols: &[Mixed]) -> Mixed {
    let mut symbols = symbols.to_vec();
    let varying = symbols.iter().filter(|&&symbol| varies(rw, user, symbol)).count();
    let expr = if varying < 2 { expr } else { separate_products(rw, user, expr, &mut symbols).0 };
    apply_folded(rw, user, expr, &symbols)
}

pub fn product(rw: &mut Rewriter, user: Op, factors: &[Mixed]) -> Mixed {
    let expr = (0..factors.len() as u32).map(AffineExpr::symbol).fold(AffineExpr::constant(1), times);
    evaluate(rw, user, expr, factors)
}

pub fn times(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr {
    AffineExpr::binary(AffineOp::Mul, lhs, rhs)
}

/// Builds an op anew if one of its symbols was an offset or a stride that has since turned out to vary with a loop.
pub fn mend_apply(rw: &mut Rewriter, op: Apply) -> Option<()> {
    let is_misplaced = |&symbol| is_only_dimension(rw.op(op.id), symbol);
    op.operands.get(op.map.dims as usize..)?.iter().any(is_misplaced).then_some(())?;
    (!Applied::new(op.map, &op.operands).is_large()).then_some(())?;
    let inputs: Vec<AffineExpr> = (0..op.operands.len() as u32).map(AffineExpr::symbol).collect();
    let symbols: Vec<Mixed> = op.operands.iter().copied().map(Mixed::Dynamic).collect();
    let new = evaluate(rw, op.id, *op.map.substituted(&inputs).first()?, &symbols).value(rw);
    rw.replace(op.id, &[new]);
    Some(())
}

fn varies(rw: &Rewriter, user: Op, symbol: Mixed) -> bool {
    matches!(symbol, Mixed::Dynamic(value) if is_only_dimension(rw.op(user), value))
}

/// Makes a further symbol of each product of two parts that vary. Also says whether what remains varies.
fn separate_products(rw: &mut Rewriter, user: Op, expr: AffineExpr, symbols: &mut Vec<Mixed>) -> (AffineExpr, bool) {
    let (op, sides) = match expr.kind() {
        AffineKind::Binary(op, lhs, rhs) => (op, [lhs, rhs]),
        AffineKind::Symbol(at) => return (expr, varies(rw, user, symbols[at as usize])),
        AffineKind::Dim(_) | AffineKind::Constant(_) => return (expr, false),
    };
    match sides.map(|side| deeper(|| separate_products(rw, user, side, symbols))) {
        [(lhs, true), (rhs, true)] if op == AffineOp::Mul => {
            let [lhs, rhs] = [lhs, rhs].map(|side| apply_folded(rw, user, side, symbols).value(rw));
            symbols.push(Mixed::Dynamic(rw.value(MulI::new().lhs(lhs).rhs(rhs))));
            (AffineExpr::symbol(symbols.len() as u32 - 1), false)
        }
        [(lhs, left_varies), (rhs, right_varies)] => (AffineExpr::binary(op, lhs, rhs), left_varies || right_varies),
    }
}

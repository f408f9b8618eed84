//! What `canonicalize` does to `hlfir` ops beyond the rules of the table.

use super::ops::{Destroy, Elemental, ExprType, ForallIndex, Matmul, MatmulTranspose, ShapeOf, Transpose};
use crate::dialects::arith::ops as arith;
use crate::dialects::fir::ops as fir;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Fold, Folded, Patterns, pattern};

pub const FOLD_SHAPE: Fold = Fold(|op| Some(Folded::Value(Elemental::defining(op.ir, ShapeOf::of(op)?.expr)?.shape)));
pub const SHAPE: Patterns = Patterns(&[pattern!("StaticShape", static_shape)]);
pub const FORALL_INDEX: Patterns = Patterns(&[pattern!("LoadedForallIndex", forward_index)]);
pub const MATMUL: Patterns = Patterns(&[pattern!("MatmulOfTranspose", absorb_transpose)]);

fn static_shape(rw: &mut Rewriter, op: ShapeOf) -> Option<()> {
    let sizes = ExprType::of(rw.ty(op.expr)).map(|ty| ty.shape).filter(|sizes| sizes.iter().all(|&size| size >= 0))?;
    let extents: Values = sizes.into_iter().map(|size| arith::index(rw, size)).collect();
    rw.replace_with(op.id, fir::Shape::new().extents(extents).typed(rw.ty(op.result)));
    Some(())
}

/// An index that is only loaded needs no variable.
fn forward_index(rw: &mut Rewriter, op: ForallIndex) -> Option<()> {
    let load = |user| fir::Load::of(user).filter(|load| rw.ty(load.result) == rw.ty(op.index)).map(|load| load.id);
    let loads: Vec<Op> = rw.users(op.result).map(load).collect::<Option<_>>()?;
    loads.into_iter().for_each(|load| rw.replace(load, &[op.index]));
    rw.erase(op.id);
    Some(())
}

fn absorb_transpose(rw: &mut Rewriter, op: Matmul) -> Option<()> {
    let transpose = Transpose::defining(rw, op.lhs).filter(|_| op.lhs != op.rhs)?;
    let others = rw.users(op.lhs).filter(|user| user.id() != op.id);
    let destroys: Vec<Op> =
        others.map(|user: OpRef| Destroy::of(user).map(|destroy| destroy.id)).collect::<Option<_>>()?;
    let product = MatmulTranspose::new().lhs(transpose.array).rhs(op.rhs).fastmath(op.fastmath);
    rw.replace_with(op.id, product.typed(rw.ty(op.result)));
    rw.erase_all(&destroys);
    rw.erase(transpose.id);
    Some(())
}

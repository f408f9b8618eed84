//! The patterns of `tensor.pad`.

use super::casts::{cast_to, more_static_source, refines, replace_with_cast, tensor_like};
use super::ops::{Cast, Pad};
use crate::data::DYNAMIC;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::slice::all_are;
use crate::dialects::memref::{all_compatible, compatible};
use crate::ir::typed::New;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("FoldStaticZeroPadding", drop_if_empty),
    pattern!("FoldSourceTensorCast", pad_before_cast),
    pattern!("FoldTargetTensorCast", take_in_cast),
    pattern!("FoldStaticPadding", fold_constants),
]);

type Amounts = [Vec<Mixed>; 2];

impl Pad {
    pub fn amounts(&self) -> Amounts {
        [Mixed::list(&self.static_low, &self.low), Mixed::list(&self.static_high, &self.high)]
    }

    /// An op that takes over its region.
    fn anew(&self, source: Value, [low, high]: &Amounts) -> New<Self> {
        let ((static_low, low), (static_high, high)) = (Mixed::split(low), Mixed::split(high));
        let new = Self::new().source(source).low(low).high(high).static_low(static_low).static_high(static_high);
        new.nofold(self.nofold).region(self.region)
    }

    /// The shape of the result with all that this source and these amounts say. `None` if they contradict it.
    fn shape(&self, ir: &Ir, source: Value, [low, high]: &Amounts) -> Option<Vec<i64>> {
        let size = |(at, (&size, &declared)): (usize, (&i64, &i64))| {
            let parts = [size, low[at].extent(), high[at].extent()];
            if parts.contains(&DYNAMIC) {
                return Some(declared);
            }
            parts.into_iter().try_fold(0, i64::checked_add).filter(|&sum| sum >= 0 && compatible(sum, declared))
        };
        ir.ty(source).shape()?.iter().zip(ir.ty(self.result).shape()?).enumerate().map(size).collect()
    }
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let it = Pad::of(op).filter(|it| !it.nofold && op.ir.ty(it.result).element_count().is_some())?;
    // Negative amounts could shift the elements and keep the shape.
    let shifts = it.static_low.iter().chain(&it.static_high).any(|&amount| amount < 0 && amount != DYNAMIC);
    (!shifts).then_some(Folded::Value(it.source))
}

fn drop_if_empty(rw: &mut Rewriter, op: Pad) -> Option<()> {
    let ty = rw.ty(op.result);
    let is_empty = !op.nofold && op.amounts().iter().all(|amounts| all_are(rw, amounts, 0));
    (is_empty && all_compatible(rw.ty(op.source).shape()?, ty.shape()?)).then_some(())?;
    let value = cast_to(rw, op.source, ty);
    rw.replace(op.id, &[value]);
    Some(())
}

fn pad_before_cast(rw: &mut Rewriter, op: Pad) -> Option<()> {
    let (source, amounts) = (more_static_source(rw, op.source)?, op.amounts());
    let ty = tensor_like(rw.ty(op.result), &op.shape(rw, source, &amounts)?);
    if ty == rw.ty(op.result) {
        rw.update(op.id, Pad::new().source(source));
        return Some(());
    }
    replace_with_cast(rw, op.id, op.anew(source, &amounts), ty)
}

fn take_in_cast(rw: &mut Rewriter, op: Pad) -> Option<()> {
    let cast = Cast::of(rw.users(op.result).next()?).filter(|_| rw.has_one_use(op.result))?;
    let ty = Some(rw.ty(cast.result)).filter(|&ty| refines(ty, rw.ty(op.result)))?;
    let new = rw.value(op.anew(op.source, &op.amounts()).typed(ty));
    rw.replace(cast.id, &[new]);
    rw.erase(op.id);
    Some(())
}

/// Only if that tells more of the result's shape.
fn fold_constants(rw: &mut Rewriter, op: Pad) -> Option<()> {
    let (mut amounts, old) = (op.amounts(), rw.ty(op.result));
    amounts.iter_mut().for_each(|side| _ = Mixed::fold_list(rw, side, |_| true));
    let ty = Some(tensor_like(old, &op.shape(rw, op.source, &amounts)?)).filter(|&ty| ty != old)?;
    replace_with_cast(rw, op.id, op.anew(op.source, &amounts), ty)
}

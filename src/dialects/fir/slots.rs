//! What `mem2reg` needs to know of `fir.alloca`.

use super::ops::{Alloca, Undefined};
use crate::data::Type;
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::slots::Slots;

pub struct Variables;

impl Slots for Variables {
    fn undefined(&self, rw: &mut Rewriter, ty: Type) -> Value {
        rw.value(Undefined::new().typed(ty))
    }

    fn content(&self, allocation: OpRef, _: Value) -> Option<Type> {
        Some(Alloca::of(allocation).filter(|_| allocation.operands().is_empty())?.in_type)
    }
}

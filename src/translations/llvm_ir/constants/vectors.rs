//! Folds of the instructions that move the lanes of vectors.

use super::Constant;
use crate::data::Type;
use crate::dialects::llvm::types::is_scalable;
use crate::translations::llvm_ir::types::Shape;

impl Constant {
    pub fn extract_lane(&self, index: &Self) -> Option<Self> {
        let ty = self.ty.scalar();
        if index.is_undef() || self.is_beyond(index) {
            return Some(Self::poison(ty));
        }
        if let [vector, lane, at] = self.operands_of("insertelement")
            && let Some((at, wanted)) = at.as_index().zip(index.as_index())
        {
            return if at == wanted { Some(lane.clone()) } else { vector.extract_lane(index) };
        }
        let lane = if self.is_undef() { self.part(0) } else { index.as_index().and_then(|index| self.part(index)) };
        lane.or_else(|| Self::expression(ty, "extractelement", vec![self.clone(), index.clone()], None))
    }

    pub fn insert_lane(&self, lane: &Self, index: &Self) -> Option<Self> {
        if index.is_undef() || self.is_beyond(index) {
            return Some(Self::poison(self.ty));
        }
        if self.is_zero() && lane.is_zero() {
            return Some(self.clone());
        }
        let position = index.as_index().filter(|_| !is_scalable(self.ty));
        let folded = position.and_then(|position| self.insert(&[position as i64], lane.clone()));
        folded.or_else(|| {
            Self::expression(self.ty, "insertelement", vec![self.clone(), lane.clone(), index.clone()], None)
        })
    }

    /// A negative number in the mask takes no lane.
    pub fn shuffle(&self, second: &Self, mask: &[i64], ty: Type) -> Option<Self> {
        if mask.iter().all(|&index| index < 0) {
            return Some(Self::poison(ty));
        }
        if mask.iter().all(|&index| index == 0) {
            return Some(Self::filled(ty, self.extract_lane(&Self::int(0, Type::int(32)))?));
        }
        let count = Shape::of(self.ty).count() as i64;
        let lane = |&index: &i64| match index {
            _ if index < 0 || index >= 2 * count => Some(Self::undef(ty.scalar())),
            _ => if index < count { self } else { second }.extract_lane(&Self::int(index % count, Type::int(32))),
        };
        Some(Self::listed(ty, mask.iter().map(lane).collect::<Option<_>>().filter(|_| !is_scalable(ty))?))
    }

    fn is_beyond(&self, index: &Self) -> bool {
        let is_within = index.as_index().is_some_and(|index| index < Shape::of(self.ty).count());
        index.as_number().is_some() && !is_scalable(self.ty) && !is_within
    }
}

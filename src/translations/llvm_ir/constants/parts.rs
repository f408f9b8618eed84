//! The parts of a constant array, struct or vector.
//!
//! A copy with one part changed shares the others, so a long chain of `insertvalue` takes little time and memory.

use std::rc::Rc;

use num_bigint::{BigInt, Sign};

use super::Constant;
use crate::data::Type;
use crate::data::constant::Number;
use crate::data::elements::bits_of;
use crate::translations::llvm_ir::types::Shape;

/// Up to this many parts are copied when one changes.
const FEW: u64 = 16;

#[derive(Clone, PartialEq)]
pub enum Parts {
    Same(Rc<Constant>),
    Listed(Rc<[Constant]>),
    /// The bytes of a `dense` literal with numbers of this type. Each part has an equal share.
    Packed(&'static [u8], Type),
    /// The first `count / 2`, and the others.
    Halves(Rc<[Parts; 2]>),
}

impl Parts {
    /// One of `count` parts, which has the type `ty`.
    pub fn get(&self, index: u64, count: u64, ty: Type) -> Option<Constant> {
        match self {
            Self::Same(part) => Some(Constant::clone(part)),
            Self::Listed(parts) => parts.get(index as usize).cloned(),
            Self::Packed(bytes, number) => {
                let share = bytes.len().checked_div(count as usize)?;
                Some(unpack(bytes.get(index as usize * share..)?.get(..share)?, *number, ty))
            }
            Self::Halves(halves) => match index.checked_sub(count / 2) {
                None => halves[0].get(index, count / 2, ty),
                Some(index) => halves[1].get(index, count - count / 2, ty),
            },
        }
    }

    /// These parts with one replaced.
    pub fn with(&self, index: u64, count: u64, new: Constant, shape: Shape) -> Option<Self> {
        let middle = count / 2;
        let mut halves = match self {
            Self::Halves(halves) => <[Self; 2]>::clone(halves),
            _ if count <= FEW => {
                // Only a struct's parts differ in type, and a packed struct has too few to be halved.
                let part = |it| if it == index { Some(new.clone()) } else { self.get(it, count, shape.part(it)?) };
                return (0..count).map(part).collect::<Option<_>>().map(Self::Listed);
            }
            Self::Same(_) => [self.clone(), self.clone()],
            Self::Listed(parts) => {
                <[_; 2]>::from(parts.split_at_checked(middle as usize)?).map(|half| Self::Listed(half.into()))
            }
            Self::Packed(bytes, number) => {
                let halves = bytes.split_at(bytes.len() / count as usize * middle as usize);
                <[_; 2]>::from(halves).map(|half| Self::Packed(half, *number))
            }
        };
        match index.checked_sub(middle) {
            None => halves[0] = halves[0].with(index, middle, new, shape)?,
            Some(index) => halves[1] = halves[1].with(index, count - middle, new, shape)?,
        }
        Some(Self::Halves(Rc::new(halves)))
    }

    /// Whether a test holds for each part. It may see a repeated one only once.
    pub fn all(&self, shape: Shape, test: &mut dyn FnMut(&Constant) -> bool) -> bool {
        self.all_of(shape.count(), shape, test)
    }

    fn all_of(&self, count: u64, shape: Shape, test: &mut dyn FnMut(&Constant) -> bool) -> bool {
        match self {
            Self::Same(part) => count == 0 || test(part),
            Self::Listed(parts) => parts.iter().all(test),
            Self::Packed(..) => {
                (0..count).all(|it| shape.part(it).and_then(|ty| self.get(it, count, ty)).is_some_and(|it| test(&it)))
            }
            Self::Halves(halves) => {
                halves[0].all_of(count / 2, shape, test) && halves[1].all_of(count - count / 2, shape, test)
            }
        }
    }
}

/// The constant of type `ty` that these bytes of a `dense` literal stand for.
pub fn unpack(bytes: &'static [u8], number: Type, ty: Type) -> Constant {
    if ty.width().is_none() {
        return Constant::aggregate(ty, Parts::Packed(bytes, number));
    }
    if ty.is_float() {
        return Number::from_bits(bits_of(bytes), ty).into();
    }
    let value = BigInt::from_bytes_le(Sign::Plus, bytes);
    let value =
        if number.is_float() { value } else { Number::int(value, number).signed().cloned().unwrap_or_default() };
    Number::int(value, ty).into()
}

//! LLVM's constants, and the folding of instructions whose operands are all constant.
//!
//! A fold gives `None` where LLVM leaves the instruction.

mod addresses;
mod arithmetic;
mod casts;
mod comparisons;
mod literals;
mod parts;
mod spelling;
mod vectors;

use std::rc::Rc;

use num_traits::ToPrimitive;

use self::parts::Parts;
pub use self::spelling::{wrapping_flags, write_float};
use super::Module;
use super::layout::Sizes;
use super::types::Shape;
use crate::data::constant::Number;
use crate::data::{Name, Type, deeper};

/// An expression has at most this many operators. Instructions can share an operand, but its text cannot.
const MOST_OPERATORS: u32 = 1000;

#[derive(Clone, PartialEq)]
pub struct Constant {
    pub ty: Type,
    pub kind: Kind,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number(Number),
    /// Of a type that is no number.
    Zero,
    Undef,
    Poison,
    /// The address of a symbol.
    Global(Name),
    /// What no fold looks into, as its text.
    Spelled(Rc<[u8]>),
    /// An array, struct or vector. A scalable vector is a splat.
    Aggregate(Parts),
    Expression(Rc<Expression>),
}

#[derive(PartialEq)]
pub struct Expression {
    opcode: &'static str,
    operands: Vec<Constant>,
    /// The type that a `getelementptr` steps through, and its `NoWrap` flags.
    stepping: Option<(Type, i64)>,
    operators: u32,
}

/// What folds need to know of the module.
pub(super) struct Folder<'a> {
    pub module: &'a Module<'a>,
    pub sizes: Sizes<'a>,
}

impl Constant {
    pub fn zero(ty: Type) -> Self {
        if ty.width().is_some() { Number::from_bits(0, ty).into() } else { Self { ty, kind: Kind::Zero } }
    }

    pub fn undef(ty: Type) -> Self {
        Self { ty, kind: Kind::Undef }
    }

    pub fn poison(ty: Type) -> Self {
        Self { ty, kind: Kind::Poison }
    }

    pub fn int(value: i64, ty: Type) -> Self {
        Self::filled(ty, Number::int(value, ty.scalar()).into())
    }

    /// A vector with this in every lane, or the constant itself if the type is none.
    fn filled(ty: Type, lane: Self) -> Self {
        if ty.is_vector() { Self::aggregate(ty, Parts::Same(Rc::new(lane))) } else { lane }
    }

    fn aggregate(ty: Type, parts: Parts) -> Self {
        Self { ty, kind: Kind::Aggregate(parts) }
    }

    fn listed(ty: Type, parts: Vec<Self>) -> Self {
        Self::aggregate(ty, Parts::Listed(parts.into()))
    }

    fn expression(ty: Type, opcode: &'static str, operands: Vec<Self>, stepping: Option<(Type, i64)>) -> Option<Self> {
        let operators = 1 + operands.iter().map(Self::operators).sum::<u32>();
        let expression = Expression { opcode, operands, stepping, operators };
        (operators <= MOST_OPERATORS).then(|| Self { ty, kind: Kind::Expression(Rc::new(expression)) })
    }

    fn operators(&self) -> u32 {
        match &self.kind {
            Kind::Expression(expression) => expression.operators,
            Kind::Aggregate(_) if self.ty.is_vector() => {
                let lanes = (0..Shape::of(self.ty).count().min(64)).filter_map(|index| self.part(index));
                lanes.map(|lane| lane.operators()).sum::<u32>().min(MOST_OPERATORS)
            }
            _ => 0,
        }
    }

    pub fn as_number(&self) -> Option<&Number> {
        if let Kind::Number(number) = &self.kind { Some(number) } else { None }
    }

    pub fn as_symbol(&self) -> Option<Name> {
        if let Kind::Global(name) = self.kind { Some(name) } else { None }
    }

    /// An integer, read as unsigned, if it has at most 64 bits of value.
    pub fn as_index(&self) -> Option<u64> {
        self.as_number()?.unsigned()?.to_u64()
    }

    /// The operands of an expression with this opcode.
    fn operands_of(&self, opcode: &str) -> &[Self] {
        match &self.kind {
            Kind::Expression(expression) if expression.opcode == opcode => &expression.operands,
            _ => &[],
        }
    }

    pub fn is_zero(&self) -> bool {
        self.is_all(&|it| it.kind == Kind::Zero || it.as_number().is_some_and(Number::is_zero))
    }

    fn is_poison(&self) -> bool {
        self.is_all(&|it| it.kind == Kind::Poison)
    }

    /// True of poison too.
    fn is_undef(&self) -> bool {
        self.is_all(&|it| it.kind == Kind::Undef) || self.is_poison()
    }

    /// Whether an integer, or each lane, has this value.
    fn is(&self, value: i64) -> bool {
        if value == 0 { self.is_zero() } else { self.is_all(&|it| it.as_number().is_some_and(|it| it.is(value))) }
    }

    /// Whether a test holds for all that this is made of.
    fn is_all(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        match &self.kind {
            Kind::Aggregate(parts) => deeper(|| parts.all(Shape::of(self.ty), &mut |part| part.is_all(test))),
            _ => test(self),
        }
    }

    /// An element or member.
    pub fn part(&self, index: u64) -> Option<Self> {
        let shape = Shape::of(self.ty);
        let ty = shape.part(index).filter(|_| index < shape.count())?;
        match &self.kind {
            Kind::Zero => Some(Self::zero(ty)),
            Kind::Undef | Kind::Poison => Some(Self { ty, kind: self.kind.clone() }),
            Kind::Aggregate(parts) => parts.get(index, shape.count(), ty),
            _ => None,
        }
    }

    /// What every lane of a vector holds, if they agree.
    fn splat(&self) -> Option<Self> {
        let first = self.part(0).filter(|_| self.ty.is_vector())?;
        let Kind::Aggregate(parts) = &self.kind else { return Some(first) };
        parts.all(Shape::of(self.ty), &mut |lane| *lane == first).then_some(first)
    }

    /// The lanes of a vector of fixed length.
    fn lanes(&self) -> Option<Vec<Self>> {
        const MOST_LANES: u64 = 1 << 20;
        let Shape::Vector { lanes: lanes @ ..=MOST_LANES, is_scalable: false, .. } = Shape::of(self.ty) else {
            return None;
        };
        (0..lanes).map(|index| self.part(index)).collect()
    }

    pub fn extract(&self, position: &[i64]) -> Option<Self> {
        position.iter().try_fold(self.clone(), |container, &index| container.part(index as u64))
    }

    pub fn insert(&self, position: &[i64], value: Self) -> Option<Self> {
        let Some((&index, rest)) = position.split_first() else { return Some(value) };
        let (index, shape) = (index as u64, Shape::of(self.ty));
        let value = deeper(|| self.part(index)?.insert(rest, value))?;
        let parts = match (&self.kind, shape) {
            (Kind::Aggregate(parts), _) => parts.clone(),
            (_, Shape::Struct { .. }) => {
                Parts::Listed((0..shape.count()).map(|it| self.part(it)).collect::<Option<_>>()?)
            }
            _ => Parts::Same(Rc::new(self.part(0)?)),
        };
        Some(Self::aggregate(self.ty, parts.with(index, shape.count(), value, shape)?))
    }
}

impl From<Number> for Constant {
    fn from(number: Number) -> Self {
        Self { ty: number.ty, kind: Kind::Number(number) }
    }
}

/// Folds vectors lane by lane, into one of type `ty`.
fn by_lane(
    ty: Type,
    operands: &[&Constant],
    fold: &mut dyn FnMut(&[Constant]) -> Option<Constant>,
) -> Option<Constant> {
    if let Some(splats) = operands.iter().map(|operand| operand.splat()).collect::<Option<Vec<_>>>() {
        let lane = fold(&splats)?;
        let has_text = !matches!(Shape::of(ty), Shape::Vector { is_scalable: true, .. }) || lane.operators() == 0;
        return has_text.then(|| Constant::filled(ty, lane));
    }
    let all: Vec<Vec<Constant>> = operands.iter().map(|operand| operand.lanes()).collect::<Option<_>>()?;
    let lane = |index: usize| fold(&all.iter().map(|lanes| lanes.get(index).cloned()).collect::<Option<Vec<_>>>()?);
    Some(Constant::listed(ty, (0..Shape::of(ty).count() as usize).map(lane).collect::<Option<_>>()?))
}

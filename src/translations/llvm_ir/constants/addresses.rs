//! Folds of `getelementptr`, and what is known of the addresses of globals.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{Constant, Folder, Kind};
use crate::data::constant::Number;
use crate::data::{Name, Type};
use crate::dialects::llvm::case;
use crate::ir::OpRef;
use crate::translations::llvm_ir::types::Shape;

// The bits of `NoWrap`.
const IN_BOUNDS: i64 = 3;
const NO_SIGNED_WRAP: i64 = 2;
const NO_UNSIGNED_WRAP: i64 = 4;

/// A pointer as a number of bytes from another.
pub struct Displaced<'c> {
    pub base: &'c Constant,
    pub offset: BigInt,
    flags: i64,
}

impl Displaced<'_> {
    pub fn is_in_bounds(&self) -> bool {
        self.flags & IN_BOUNDS == IN_BOUNDS
    }

    pub fn symbol(&self) -> Option<Name> {
        self.base.as_symbol()
    }
}

impl Constant {
    pub fn displaced(&self) -> Displaced<'_> {
        if let Kind::Expression(expression) = &self.kind
            && let (Some((element, flags)), [base, offset]) = (expression.stepping, &expression.operands[..])
            && let Some(offset) = offset.as_number().and_then(Number::signed).filter(|_| element.is_int(8))
        {
            return Displaced { base, offset: offset.clone(), flags };
        }
        Displaced { base: self, offset: BigInt::ZERO, flags: IN_BOUNDS | NO_UNSIGNED_WRAP }
    }
}

impl<'a> Folder<'a> {
    /// Where the indices are numbers, the result counts in bytes.
    pub fn element_pointer(&mut self, element: Type, operands: &[Constant], flags: i64, ty: Type) -> Option<Constant> {
        let (base, indices) = operands.split_first().filter(|_| self.sizes.of(element).is_fixed)?;
        if base.is_undef() {
            return Some(if base.is_poison() { Constant::poison(ty) } else { Constant::undef(ty) });
        }
        if indices.iter().all(|index| index.is_zero() || index.is_undef()) {
            return Some(if base.ty.is_vector() { base.clone() } else { Constant::filled(ty, base.clone()) });
        }
        let offset_type = self.sizes.layout.pointer_integers(base.ty).1;
        let (mut offset, mut resized, mut shape) = (Some(BigInt::ZERO), vec![base.clone()], Shape::Array(0, element));
        let mut container = element;
        for index in indices {
            let position = index.splat().as_ref().unwrap_or(index).as_index().unwrap_or(0);
            let part = shape.part(position)?;
            let step = if matches!(shape, Shape::Struct { .. }) {
                resized.push(index.clone());
                self.sizes.offset(container, position).map(BigInt::from)
            } else {
                let index =
                    self.resize(index, index.ty.with_element(offset_type), "sext").unwrap_or_else(|| index.clone());
                let count =
                    index.as_number().and_then(Number::signed).map(|count| count * self.sizes.of(part).stride());
                resized.push(index);
                count
            };
            offset = offset.zip(step).map(|(offset, step)| offset + step);
            (container, shape) = (part, Shape::of(part));
        }
        match offset.filter(|_| !ty.is_vector()) {
            Some(offset) => self.displace(base, offset, flags, offset_type),
            None => Constant::expression(ty, "getelementptr", resized, Some((element, flags))),
        }
    }

    fn displace(&mut self, pointer: &Constant, offset: BigInt, flags: i64, offset_type: Type) -> Option<Constant> {
        let inner = pointer.displaced();
        let (ty, base, mut flags) = (pointer.ty, inner.base, flags & inner.flags);
        let offset = Number::int(offset + &inner.offset, offset_type);
        let bytes = offset.signed()?;
        let start = match base.operands_of("inttoptr") {
            [address] => address.as_number().and_then(Number::unsigned),
            _ => base.is_zero().then_some(BigInt::ZERO),
        };
        if let Some(start) = start {
            let address = Number::int(start + bytes, self.sizes.layout.pointer_integers(ty).0);
            return self.cast("inttoptr", &address.into(), ty);
        }
        if bytes.is_zero() {
            return Some(base.clone());
        }
        let size = self
            .variable(inner.symbol())
            .filter(|&it| case(it, "linkage") != "extern_weak")
            .and_then(|it| self.size_of(it));
        if size.is_some_and(|size| size > 0 && bytes.to_u64().is_some_and(|bytes| bytes <= size)) {
            flags |= IN_BOUNDS;
        }
        if flags & NO_SIGNED_WRAP != 0 && !bytes.is_negative() {
            flags |= NO_UNSIGNED_WRAP;
        }
        Constant::expression(ty, "getelementptr", vec![base.clone(), offset.into()], Some((Type::int(8), flags)))
    }

    /// The difference of two addresses within one global, given as integers.
    pub(super) fn distance(&self, a: &Constant, b: &Constant) -> Option<BigInt> {
        let (a, b) = (a.operands_of("ptrtoint").first()?.displaced(), b.operands_of("ptrtoint").first()?.displaced());
        (a.symbol()? == b.symbol()?).then(|| a.offset - b.offset)
    }

    /// The bits of an address under a mask, if the alignment of its global settles them.
    pub(super) fn low_bits(&mut self, address: &Constant, mask: u64) -> Option<BigInt> {
        let pointer = address.operands_of("ptrtoint").first()?.displaced();
        let variable = self.variable(pointer.symbol())?;
        let natural = self.sizes.of(variable.attr("global_type")?.as_type()?).alignment.required;
        (mask < variable.int("alignment").map_or(natural, |stated| stated as u64))
            .then(|| pointer.offset & BigInt::from(mask))
    }

    pub(super) fn variable(&self, name: Option<Name>) -> Option<OpRef<'a>> {
        self.module.symbols.get(&name?).copied().filter(|symbol| symbol.is("llvm.mlir.global"))
    }

    pub(super) fn size_of(&mut self, variable: OpRef) -> Option<u64> {
        let extent = self.sizes.of(variable.attr("global_type")?.as_type()?);
        extent.is_fixed.then(|| extent.stored())
    }
}

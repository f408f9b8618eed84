//! Folds of casts.

use num_bigint::BigInt;

use super::{Constant, Folder, Kind, by_lane};
use crate::data::Type;
use crate::data::constant::Number;
use crate::translations::llvm_ir::types::Shape;

impl Folder<'_> {
    pub fn cast(&mut self, opcode: &'static str, value: &Constant, ty: Type) -> Option<Constant> {
        if value.ty == ty {
            return Some(value.clone());
        }
        if value.is_poison() {
            return Some(Constant::poison(ty));
        }
        if value.is_undef() {
            let has_known_bits = matches!(opcode, "zext" | "sext" | "uitofp" | "sitofp");
            return Some(if has_known_bits { Constant::zero(ty) } else { Constant::undef(ty) });
        }
        if value.is_zero() && opcode != "addrspacecast" && !ty.is("llvm.x86_amx") {
            return Some(Constant::zero(ty));
        }
        let has_same_lanes = ty.is_vector() && Shape::of(ty).count() == Shape::of(value.ty).count();
        let folded = match &value.kind {
            Kind::Expression(_) => self.cast_expression(opcode, value, ty),
            _ if has_same_lanes => by_lane(ty, &[value], &mut |it| self.cast(opcode, &it[0], ty.scalar())),
            _ if opcode == "bitcast" => self.reinterpret(value, ty),
            Kind::Number(number) => convert(opcode, number, ty),
            _ => None,
        };
        let has_expression = matches!(opcode, "trunc" | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast");
        folded.or_else(|| Constant::expression(ty, opcode, vec![value.clone()], None).filter(|_| has_expression))
    }

    /// An integer of another width.
    pub(super) fn resize(&mut self, value: &Constant, ty: Type, extension: &'static str) -> Option<Constant> {
        self.cast(if ty.scalar().width() < value.ty.scalar().width() { "trunc" } else { extension }, value, ty)
    }

    /// Joins two casts into one.
    fn cast_expression(&mut self, opcode: &'static str, value: &Constant, ty: Type) -> Option<Constant> {
        let Kind::Expression(inner) = &value.kind else { return None };
        let [source] = &inner.operands[..] else { return None };
        let address = |pointer: Type| pointer.with_element(self.sizes.layout.pointer_integers(pointer).0);
        match (inner.opcode, opcode) {
            ("inttoptr", "ptrtoint") => {
                let held = self.resize(source, address(value.ty), "zext")?;
                self.resize(&held, ty, "zext")
            }
            ("ptrtoint", "inttoptr") => {
                let is_whole = value.ty.scalar().width() >= address(ty).scalar().width();
                (is_whole && source.ty == ty).then(|| source.clone())
            }
            ("ptrtoint" | "trunc", "trunc") | ("bitcast", "bitcast") | ("addrspacecast", "addrspacecast") => {
                self.cast(inner.opcode, source, ty)
            }
            _ => None,
        }
    }

    /// The same bits as other numbers, or as another count of them.
    fn reinterpret(&mut self, value: &Constant, ty: Type) -> Option<Constant> {
        let mut sources = if value.ty.is_vector() { value.lanes()? } else { vec![value.clone()] };
        let (from, to) = (value.ty.scalar().width()? as usize, ty.scalar().width()? as usize);
        let count = if ty.is_vector() { Shape::of(ty).count() as usize } else { 1 };
        if from == 0 || from.checked_mul(sources.len()) != to.checked_mul(count) {
            return None;
        }
        let is_reversed = self.sizes.layout.is_big_endian;
        if is_reversed {
            sources.reverse();
        }
        let lane = |index: usize| {
            let first = index * to / from;
            let covered = sources.get(first..((index + 1) * to).div_ceil(from))?;
            if to < from && covered.iter().all(Constant::is_undef) {
                return Some(Constant::undef(ty.scalar()));
            }
            let bits = covered.iter().rev().try_fold(BigInt::ZERO, |high, it| Some(high << from | bits_of(it)?))?;
            from_bits(bits >> (index * to - first * from), ty.scalar())
        };
        let mut lanes: Vec<Constant> = (0..count).map(lane).collect::<Option<_>>()?;
        if is_reversed {
            lanes.reverse();
        }
        if ty.is_vector() { Some(Constant::listed(ty, lanes)) } else { lanes.pop() }
    }
}

fn bits_of(constant: &Constant) -> Option<BigInt> {
    match constant.as_number() {
        Some(number) => number.unsigned().or_else(|| number.bits().map(BigInt::from)),
        None => constant.is_undef().then_some(BigInt::ZERO),
    }
}

fn from_bits(bits: BigInt, ty: Type) -> Option<Constant> {
    if !ty.is_float() {
        return Some(Number::int(bits, ty).into());
    }
    let bits = Number::int(bits, Type::int(ty.width()?)).unsigned()?;
    Some(Number::from_bits(bits.try_into().ok()?, ty).into())
}

fn convert(opcode: &str, number: &Number, ty: Type) -> Option<Constant> {
    Some(match opcode {
        "trunc" | "sext" | "sitofp" | "fpext" | "fptrunc" => number.converted(ty)?.into(),
        "zext" => Number::int(number.unsigned()?, ty).into(),
        "uitofp" => Number::from_bits(ty.float_kind()?.nearest_to(&number.unsigned()?)?, ty).into(),
        "fptosi" | "fptoui" => {
            let fitting = number.whole_part().and_then(|whole| {
                let wrapped = Number::int(whole.clone(), ty);
                let read = if opcode == "fptosi" { wrapped.signed().cloned() } else { wrapped.unsigned() };
                (read == Some(whole)).then_some(wrapped)
            });
            fitting.map_or(Constant::poison(ty), Constant::from)
        }
        _ => return None,
    })
}

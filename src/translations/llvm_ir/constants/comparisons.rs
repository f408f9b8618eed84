//! Folds of `icmp`, `fcmp` and `select`.

use std::cmp::Ordering;

use super::{Constant, Folder, Kind, by_lane};
use crate::data::{Name, Type};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{address_space, is_float};

impl Folder<'_> {
    pub fn compare(&mut self, predicate: &str, a: &Constant, b: &Constant, ty: Type) -> Option<Constant> {
        let truth = |holds: bool| Some(Constant::int(holds.into(), ty));
        let is_floating = is_float(a.ty.scalar());
        if matches!(predicate, "true" | "false") {
            return truth(predicate == "true");
        }
        if a.is_poison() || b.is_poison() {
            return Some(Constant::poison(ty));
        }
        if a.is_undef() || b.is_undef() {
            return match predicate {
                _ if is_floating => truth(predicate.starts_with('u')),
                _ if matches!(predicate, "eq" | "ne") || a.is_undef() && b.is_undef() => Some(Constant::undef(ty)),
                _ => truth(holds(predicate, Ordering::Equal)),
            };
        }
        if ty.is_vector() {
            return by_lane(ty, &[a, b], &mut |it| self.compare(predicate, &it[0], &it[1], ty.scalar()));
        }
        match (a.as_number(), b.as_number()) {
            (Some(a), Some(b)) if is_floating => truth(match (a.compare(b), predicate) {
                (None, _) => predicate.starts_with('u'),
                (Some(_), "ord" | "uno") => predicate == "ord",
                (Some(order), _) => holds(predicate, order),
            }),
            _ if is_floating => None,
            (Some(a), Some(b)) if predicate.starts_with('s') => truth(holds(predicate, a.compare(b)?)),
            (Some(a), Some(b)) => truth(holds(predicate, a.unsigned().cmp(&b.unsigned()))),
            _ => truth(self.compare_addresses(predicate, a, b)?),
        }
    }

    fn compare_addresses(&mut self, predicate: &str, a: &Constant, b: &Constant) -> Option<bool> {
        if let (Some(a), Some(b), false) = (self.uncast(a, b), self.uncast(b, a), a.is_zero() && b.is_zero())
            && a.ty == b.ty
        {
            return self.compare(predicate, &a, &b, Type::int(1)).map(|result| !result.is_zero());
        }
        let is_equality = matches!(predicate, "eq" | "ne");
        let (x, y) = (a.displaced(), b.displaced());
        let order = match () {
            () if a == b => return Some(holds(predicate, Ordering::Equal)),
            () if predicate.starts_with('s') => return None,
            () if x.base == y.base && (is_equality || x.is_in_bounds() && y.is_in_bounds()) => x.offset.cmp(&y.offset),
            () if b.is_zero() && (matches!(predicate, "uge" | "ult") || self.is_never_null(a)) => Ordering::Greater,
            () if a.is_zero() && (matches!(predicate, "ule" | "ugt") || self.is_never_null(b)) => Ordering::Less,
            () => match (&a.kind, &b.kind) {
                (&Kind::Global(a), &Kind::Global(b)) if is_equality && self.is_apart(a) && self.is_apart(b) => {
                    Ordering::Less
                }
                _ => return None,
            },
        };
        Some(holds(predicate, order))
    }

    /// What a cast between a pointer and an integer of its size was made of. Zero becomes that of `other`'s source.
    fn uncast(&mut self, value: &Constant, other: &Constant) -> Option<Constant> {
        if value.is_zero() {
            return (!other.is_zero()).then(|| self.uncast(other, value)).flatten().map(|it| Constant::zero(it.ty));
        }
        match (value.operands_of("ptrtoint"), value.operands_of("inttoptr")) {
            ([pointer], _) => (self.sizes.layout.pointer_integers(pointer.ty).0 == value.ty).then(|| pointer.clone()),
            (_, [address]) => self.resize(address, self.sizes.layout.pointer_integers(value.ty).0, "zext"),
            _ => None,
        }
    }

    fn is_never_null(&self, pointer: &Constant) -> bool {
        let place = pointer.displaced();
        let symbol = place.symbol().and_then(|name| self.module.symbols.get(&name));
        let is_present = symbol.is_some_and(|&it| !it.is("llvm.mlir.alias") && case(it, "linkage") != "extern_weak");
        is_present && place.is_in_bounds() && address_space(pointer.ty) == Some(0)
    }

    /// Whether no other symbol can have the address of this one.
    fn is_apart(&mut self, name: Name) -> bool {
        let Some(&symbol) = self.module.symbols.get(&name) else { return false };
        let is_replaceable = matches!(case(symbol, "linkage"), "weak" | "linkonce" | "common" | "extern_weak");
        let is_empty = self.variable(Some(name)).is_some_and(|it| self.size_of(it).is_none_or(|size| size == 0));
        !(is_replaceable || is_empty || symbol.is("llvm.mlir.alias") || case(symbol, "unnamed_addr") == "unnamed_addr")
    }

    pub fn select(&mut self, condition: &Constant, a: &Constant, b: &Constant) -> Option<Constant> {
        if condition.is_zero() || condition.is(1) {
            return Some(if condition.is_zero() { b } else { a }.clone());
        }
        if condition.ty.is_vector()
            && let Some(lanes) = by_lane(a.ty, &[condition, a, b], &mut |it| self.select(&it[0], &it[1], &it[2]))
        {
            return Some(lanes);
        }
        let is_plain =
            |it: &Constant| it.is_all(&|it| matches!(it.kind, Kind::Number(_) | Kind::Zero | Kind::Global(_)));
        Some(match () {
            () if condition.is_poison() => Constant::poison(a.ty),
            () if condition.is_undef() => if a.is_undef() { a } else { b }.clone(),
            () if a == b || a.is_poison() || a.is_undef() && is_plain(b) => b.clone(),
            () if b.is_poison() || b.is_undef() && is_plain(a) => a.clone(),
            () => return None,
        })
    }
}

/// The last two letters of a predicate name the relation.
fn holds(predicate: &str, order: Ordering) -> bool {
    match predicate.get(predicate.len().saturating_sub(2)..) {
        Some("eq") => order.is_eq(),
        Some("lt") => order.is_lt(),
        Some("le") => order.is_le(),
        Some("gt") => order.is_gt(),
        Some("ge") => order.is_ge(),
        _ => order.is_ne(),
    }
}

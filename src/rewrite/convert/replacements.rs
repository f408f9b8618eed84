//! What stands for each replaced value, and the casts that were made meanwhile. All of it takes effect when the walk ends.

use std::iter::successors;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::casts::{UnrealizedConversionCast, cast_from, reconcile_casts};
use crate::data::{Location, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::typed::Values;
use crate::ir::{Cursor, Ir, Op, OpRef, PagedMap, Value, ValueDef};
use crate::rewrite::rewriter::Rewriter;

#[derive(Default)]
pub struct Replacements {
    /// In the order in which they were made.
    all: Vec<Replacement>,
    /// For each value, one more than its place in `all`.
    places: PagedMap,
    /// The ops that go when the walk ends, and a mark on them and on those inside.
    doomed: Vec<Op>,
    doomed_marks: PagedMap,
    casts: Vec<Cast>,
    /// The results of the casts, by the value that each stands for.
    known_casts: FxHashMap<Value, Values>,
}

struct Replacement {
    old: Value,
    new: Values,
    location: Location,
    /// Whether another value is replaced by this old one.
    is_passed_on: bool,
}

/// A cast that the conversion has made.
#[derive(Clone, Copy)]
pub struct Cast {
    pub op: Op,
    /// The type that the value had in the input.
    pub original: Type,
    stands_for: Value,
}

impl Replacements {
    pub fn doom(&mut self, op: OpRef) {
        self.doomed.push(op.id());
        op.walk().for_each(|inner| *self.doomed_marks.entry(inner.id().index()) = 1);
    }

    pub fn is_doomed(&self, op: Op) -> bool {
        self.doomed_marks.get(op.index()) != 0
    }

    /// Says that these values stand for `old`, which was defined at this location.
    pub fn record(&mut self, ir: &Ir, old: Value, new: &[Value], mut location: Location) {
        let mut new = Values::from(new);
        if let [only] = &mut new[..] {
            // So that a run of folds makes no long chain.
            *only = self.chain(*only).take_while(|&next| ir.ty(next) == ir.ty(*only)).last().unwrap_or(*only);
            self.place(*only).into_iter().for_each(|place| self.all[place].is_passed_on = true);
        }
        if let Some(earlier) = self.place(old) {
            location = self.all[earlier].location;
        }
        self.all.push(Replacement { old, new, location, is_passed_on: false });
        *self.places.entry(old.index()) = self.all.len() as u32;
    }

    /// Makes the users of a replaced value name the new one now, through a cast if that has another type.
    pub fn apply_now(&mut self, rw: &mut Rewriter, old: Value, new: Value) {
        let (ty, location) = (rw.ty(old), rw.value_location(old));
        let new = if rw.ty(new) == ty { new } else { self.cast(rw, new, ty, ty, location) };
        rw.replace_all_uses(old, new);
    }

    /// Whether `value` is `other`, or is replaced by it in any number of steps.
    pub fn leads_to(&self, value: Value, other: Value) -> bool {
        self.chain(value).any(|each| each == other)
    }

    fn place(&self, value: Value) -> Option<usize> {
        (self.places.get(value.index()) as usize).checked_sub(1)
    }

    /// A value, and then each single one that has replaced the one before.
    fn chain(&self, value: Value) -> impl Iterator<Item = Value> {
        successors(Some(value), |&value| match self.all[self.place(value)?].new[..] {
            [only] => Some(only),
            _ => None,
        })
    }

    /// The latest value of this type that stands for `value`, or else the end of its chain.
    fn find(&self, ir: &Ir, value: Value, ty: Type) -> Result<Value, Value> {
        let (mut found, mut last) = (None, value);
        for each in self.chain(value) {
            found = if ir.ty(each) == ty { Some(each) } else { found };
            last = each;
        }
        if found == Some(last) {
            return Ok(last);
        }
        self.casts_of(last).iter().copied().find(|&cast| ir.ty(cast) == ty).or(found).ok_or(last)
    }

    fn casts_of(&self, value: Value) -> &[Value] {
        self.known_casts.get(&value).map_or(&[], |casts| casts)
    }

    /// What stands for a value in another type. If that takes a new cast, it gets this location.
    pub fn in_type(&mut self, rw: &mut Rewriter, value: Value, ty: Type, location: Location) -> Value {
        let last = match self.find(rw, value, ty) {
            Ok(found) => return found,
            Err(last) => last,
        };
        // An earlier pass has cast it from that type.
        if let Some(input) = cast_from(rw, last).filter(|&input| rw.ty(input) == ty) {
            return input;
        }
        self.known_cast(rw, last, ty, rw.ty(value), location)
    }

    /// The same as `input`, which an earlier pass has cast to `value`, but defined after that. So a cast of it goes there.
    pub fn cast_back(&mut self, rw: &mut Rewriter, value: Value, input: Value, location: Location) -> Value {
        let (ty, original) = (rw.ty(input), rw.ty(value));
        self.find(rw, value, ty).unwrap_or_else(|last| self.known_cast(rw, last, ty, original, location))
    }

    fn known_cast(&mut self, rw: &mut Rewriter, last: Value, ty: Type, original: Type, location: Location) -> Value {
        let cast = self.cast(rw, last, ty, original, location);
        self.known_casts.entry(last).or_default().push(cast);
        cast
    }

    /// Casts the end of a chain, or the several values that have replaced it.
    fn cast(&mut self, rw: &mut Rewriter, last: Value, ty: Type, original: Type, location: Location) -> Value {
        let inputs = self.place(last).map_or_else(|| [last].into(), |place| self.all[place].new.clone());
        let cursor = match inputs.last().map(|&input| rw.def(input)) {
            Some(ValueDef::Result(op, _)) if rw.op(op).block().is_some() => Cursor::after(rw, op),
            Some(ValueDef::Argument(block, _)) => Cursor::at_start(rw, block, location),
            _ => {
                let fault = Diagnostic::error(location, "a value that the lowering drops is still used");
                rw.bypass().record_fault(fault);
                return rw.bypass().forward_value(ty);
            }
        };
        let new = UnrealizedConversionCast::new().inputs(inputs).typed(ty);
        let op = Cursor { location, ..cursor }.build(rw.bypass(), new.into());
        self.casts.push(Cast { op, original, stands_for: last });
        rw.op(op).results()[0]
    }

    pub fn cast_count(&self) -> usize {
        self.casts.len()
    }

    /// Erases the casts after the first so many, which were made for a pattern that did not apply.
    pub fn drop_casts_after(&mut self, rw: &mut Rewriter, count: usize) {
        for cast in self.casts.drain(count..) {
            self.known_casts.entry(cast.stands_for).or_default().pop();
            rw.erase(cast.op);
        }
    }

    /// Gives each remaining user its new value, and erases the old ops. Gives the casts that are still needed.
    pub fn commit(&mut self, rw: &mut Rewriter) -> Vec<Cast> {
        for place in 0..self.all.len() {
            let Replacement { old, location, is_passed_on, ref new } = self.all[place];
            let is_wanted = is_passed_on && !new.is_empty() || rw.uses(old).any(|each| !self.is_doomed(each.op));
            if !is_wanted || self.place(old) != Some(place) {
                continue;
            }
            let ty = rw.ty(old);
            let new = match self.find(rw, old, ty) {
                Ok(found) if found != old => found,
                _ => {
                    let last = self.chain(old).last().unwrap_or(old);
                    // As in LLVM, each cast of a value starts from the one before.
                    let latest = self.casts_of(last).last().copied().unwrap_or(last);
                    let cast = self.cast(rw, latest, ty, ty, location);
                    self.known_casts.entry(last).or_default().push(cast);
                    cast
                }
            };
            self.all[place].new = [new].into();
            rw.inherit_name(new, old);
            rw.replace_uses_if(old, new, |user| !self.is_doomed(user.id()));
        }
        rw.erase_all(&self.doomed);
        self.casts.retain(|cast| !rw.op(cast.op).is_erased());
        reconcile_casts(rw, &self.casts.iter().map(|cast| cast.op).collect::<Vec<_>>());
        std::mem::take(self).casts.into_iter().filter(|cast| !rw.op(cast.op).is_erased()).collect()
    }
}

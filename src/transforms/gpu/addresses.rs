//! Which values of a function may hold an address that is derived from one of its arguments.
//!
//! Invariant: where it cannot tell, it says that a value may.
//! Invariant: a value's origins only grow, and are bounded, so each use is followed a bounded number of times.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::data::Type;
use crate::dialects::builtin::tags::SHAPE_QUERY;
use crate::ir::{Ir, OpRef, Region, Value};
use crate::rewrite::Effects;
use crate::schema::Traits;

/// A value that may be derived from more arguments than this counts as derived from all.
const MOST_ORIGINS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Origin {
    Argument(Value),
    AnyArgument,
    /// It was read from memory, or came out of a call.
    Memory,
}

#[derive(Default)]
pub struct Addresses {
    origins: FxHashMap<Value, SmallVec<[Origin; 2]>>,
    /// The origins whose address was written to memory.
    stored: FxHashSet<Origin>,
    /// Those that were given to an op with unknown effects, which may have stored them.
    passed: FxHashSet<Origin>,
    pending: Vec<(Value, Origin)>,
}

/// The ways to the memory of arguments that one kernel has, beside those arguments themselves.
#[derive(Default)]
pub struct Reach<'a> {
    addresses: Option<&'a Addresses>,
    captured: FxHashSet<Origin>,
    loads_pointers: bool,
    calls: bool,
}

impl Addresses {
    pub fn of(function: OpRef, arguments: impl Iterator<Item = Value>) -> Self {
        let mut addresses = Self::default();
        arguments.for_each(|argument| addresses.add(argument, Origin::Argument(argument)));
        addresses.spread(function.ir);
        if !addresses.stored.is_empty() || !addresses.passed.is_empty() {
            let readers = function.descendants().filter(|&op| Effects::own(op).may_read());
            for &result in readers.flat_map(OpRef::results).filter(|&&result| fits_an_address(function.ir.ty(result))) {
                addresses.add(result, Origin::Memory);
            }
            addresses.spread(function.ir);
        }
        addresses
    }

    pub fn reach(&self, ir: &Ir, body: Region, captures: &[Value]) -> Reach<'_> {
        if self.origins.is_empty() {
            return Reach::default();
        }
        let others = |&value: &Value| self.origins_of(value).filter(move |&origin| origin != Origin::Argument(value));
        let is_loaded_pointer =
            |&value: &Value| !is_number(ir.ty(value)) && self.origins_of(value).any(|origin| origin == Origin::Memory);
        let may_be_in_memory = !self.stored.is_empty() || !self.passed.is_empty();
        Reach {
            addresses: Some(self),
            captured: captures.iter().flat_map(others).collect(),
            loads_pointers: may_be_in_memory && ir.walk_region(body).flat_map(OpRef::results).any(is_loaded_pointer),
            calls: !self.stored.is_empty() && ir.walk_region(body).any(OpRef::is_call),
        }
    }

    fn origins_of(&self, value: Value) -> impl Iterator<Item = Origin> {
        self.origins.get(&value).into_iter().flatten().copied()
    }

    fn add(&mut self, value: Value, origin: Origin) {
        let origins = self.origins.entry(value).or_default();
        if origins.contains(&origin) {
            return;
        }
        if origins.len() >= MOST_ORIGINS && matches!(origin, Origin::Argument(_)) {
            return self.add(value, Origin::AnyArgument);
        }
        origins.push(origin);
        self.pending.push((value, origin));
    }

    fn spread(&mut self, ir: &Ir) {
        while let Some((value, origin)) = self.pending.pop() {
            for user in ir.users(value) {
                let may_derive = self.note_effects(user, value, origin);
                let derived = match user.has_regions() || user.has_trait(Traits::TERMINATOR) {
                    true => receivers(user, value),
                    false if may_derive => derived_results(user),
                    false => continue,
                };
                derived.into_iter().for_each(|each| self.add(each, origin));
            }
        }
    }

    /// Notes whether `user` may store the address. Gives whether its results may be derived from it.
    fn note_effects(&mut self, user: OpRef, value: Value, origin: Origin) -> bool {
        let effects = Effects::own(user);
        if effects.are_unknown() {
            self.passed.insert(origin);
            return true;
        }
        let accesses = user.affected(Traits::READS | Traits::WRITES).filter(|&accessed| accessed == value).count();
        if accesses == user.operands().iter().filter(|&&operand| operand == value).count() {
            return false;
        }
        if effects.may_write() {
            self.stored.insert(origin);
        }
        // The size of a fresh allocation, or the index of an element, is not its address.
        let is_fresh = user.affected(Traits::ALLOCATES).next().is_some() && !user.has_trait(Traits::FREES);
        !is_fresh && user.affected(Traits::READS).next().is_none()
    }
}

impl Reach<'_> {
    pub fn has_other_way_to(&self, argument: Value) -> bool {
        let Some(addresses) = self.addresses else { return false };
        let is_in =
            |set: &FxHashSet<Origin>| set.contains(&Origin::Argument(argument)) || set.contains(&Origin::AnyArgument);
        let (is_stored, is_passed) = (is_in(&addresses.stored), is_in(&addresses.passed));
        let reads_addresses = self.loads_pointers || self.captured.contains(&Origin::Memory);
        is_in(&self.captured) || (is_stored || is_passed) && reads_addresses || is_stored && self.calls
    }
}

/// The block arguments and results that a branch, or an op with regions, may hand `value` to.
fn receivers(user: OpRef, value: Value) -> Vec<Value> {
    let ir = user.ir;
    let mut pairs = Vec::new();
    for (block, passed) in user.branches() {
        let sources = passed.map_or_else(|| vec![value; ir.arguments(block).len()], <[Value]>::to_vec);
        pairs.extend(sources.into_iter().zip(ir.arguments(block).iter().copied()));
    }
    let holder = if user.has_regions() { Some(user) } else { user.parent().filter(|_| user.successors().is_empty()) };
    match (user.passed_values(), holder) {
        (Some(passed), _) => pairs.extend(passed),
        (None, Some(holder)) if !holder.has_trait(Traits::FUNCTION) => {
            let holders = std::iter::once(holder).chain(user.parent().filter(|_| user.has_trait(Traits::TERMINATOR)));
            for holder in holders {
                let arguments = holder.regions().iter().flat_map(|&region| ir.entry_arguments(region));
                let all = arguments.chain(holder.results()).filter(|&&each| may_stand_for(ir.ty(each), ir.ty(value)));
                pairs.extend(all.map(|&each| (value, each)));
            }
        }
        (None, _) => {}
    }
    pairs.extend(user.results().iter().filter(|_| !user.has_regions()).map(|&result| (value, result)));
    pairs.into_iter().filter(|pair| pair.0 == value).map(|pair| pair.1).collect()
}

fn derived_results(user: OpRef) -> Vec<Value> {
    let is_derived = |&result: &Value| match user.ir.ty(result) {
        ty if SHAPE_QUERY.marks(user) => !is_number(ty),
        ty if Effects::own(user).are_unknown() => fits_an_address(ty),
        ty => !ty.scalar().is_int(1),
    };
    user.results().iter().copied().filter(is_derived).collect()
}

fn is_number(ty: Type) -> bool {
    let scalar = if ty.is_memref() { ty } else { ty.scalar() };
    scalar.is_index() || scalar.width().is_some() || scalar.complex_element().is_some()
}

/// Whether an address that comes out of memory or a call could have this type.
fn fits_an_address(ty: Type) -> bool {
    let scalar = ty.scalar();
    !is_number(ty) || scalar.is_index() || scalar.is_integer() && scalar.width() >= Some(64)
}

fn may_stand_for(receiver: Type, given: Type) -> bool {
    receiver == given || !is_number(receiver)
}

//! `promote @hook`: what a dialect tells `mem2reg` of its stack slots, beyond the lines `slot`, `load` and `store`.

use super::effects::Effects;
use super::rewriter::Rewriter;
use crate::data::Type;
use crate::ir::{Op, OpRef, Value};

pub struct Promote(pub &'static dyn Slots);

/// Memory for one value.
#[derive(Clone, Copy)]
pub struct Slot {
    pub address: Value,
    pub content: Type,
}

/// What a user of a slot's address does, if the slot can be a value in spite of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Load,
    Store,
    /// It stores a part of the content.
    Update,
    /// It goes with the slot, and so must all users of its results.
    Mention,
    /// It says which variable of the source the slot is, and so hears of each value.
    Declaration,
    /// It stays, with an undefined value in place of the address.
    Observer,
}

/// The methods that build do so at the cursor. The provided ones follow the tables.
pub trait Slots: Sync {
    /// The content of a slot before the first store.
    fn undefined(&self, rw: &mut Rewriter, ty: Type) -> Value;

    /// The type that a slot holds, if it may be promoted.
    fn content(&self, allocation: OpRef, address: Value) -> Option<Type> {
        let ir = allocation.ir;
        (!ir.ty(address).is_shaped() || ir.ty(address).element_count() == Some(1)).then_some(())?;
        let (_, value) = ir.users(address).find_map(|user| user.as_load().or(user.as_store()))?;
        Some(ir.ty(value))
    }

    /// The role of an op that uses `used`: the address, or a result of a `Mention`.
    fn role(&self, user: OpRef, used: Value, slot: Slot) -> Option<Role> {
        let effects = Effects::own(user);
        let (role, (address, value)) = match user.as_load() {
            Some(load) => (effects.only_read().then_some(Role::Load)?, load),
            None => ((!effects.may_read()).then_some(Role::Store)?, user.as_store()?),
        };
        let is_whole = address == slot.address && user.ir.ty(value) == slot.content;
        let is_only_use = used == address && user.operands().iter().filter(|&&each| each == used).count() == 1;
        (is_whole && is_only_use && user.results().len() == usize::from(role == Role::Load)).then_some(role)
    }

    /// The content after a store or an update.
    fn stored(&self, rw: &mut Rewriter, store: Op, _: Slot, before: Value) -> Value {
        rw.op(store).as_store().map_or(before, |(_, value)| value)
    }

    /// Does what a load would with this content, and gives its result, if it has one.
    fn loaded(&self, _: &mut Rewriter, _load: Op, content: Value) -> Option<Value> {
        Some(content)
    }

    /// Notes that the variable of a declaration now has this value.
    fn describe(&self, _: &mut Rewriter, _declaration: Op, _value: Value) {}
}

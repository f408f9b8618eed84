//! What passes may know of an op beyond its traits: which of its members play which part.

use super::{Hook, Member, Traits};

#[derive(Default)]
pub struct Interfaces {
    /// `reads(memref)`: an effect, and the group of values that it is on.
    pub effects: Vec<(Traits, Member)>,
    /// `loop(body)`: the regions that may run any number of times.
    pub loops: Vec<usize>,
    pub call: Option<Call>,
    pub flows: Vec<Flow>,
    /// `returns(values)`: the operands that a terminator hands to the op that holds it.
    pub returns: Option<Member>,
    pub accesses: Vec<Access>,
    /// `slot(address)`: the result that addresses new memory on the stack.
    pub slot: Option<Member>,
    pub load: Option<SlotAccess>,
    pub store: Option<SlotAccess>,
    /// `decisive(mode)`: the properties that change what the op computes, so that no entry of a table may overlook them.
    pub decisive: Vec<usize>,
    pub inline: Option<Hook>,
    pub promote: Option<Hook>,
}

/// `call(callee, arguments)`.
pub struct Call {
    /// A property that holds a symbol, or an operand.
    pub callee: Member,
    pub arguments: Member,
}

/// `flow(inits -> body, results)`: where control may go on entering the op, or on leaving one of its regions.
pub struct Flow {
    /// The operands that are passed on entering, if any; or the region that is left.
    pub from: Option<Member>,
    /// Regions, and the results if the op may end.
    pub to: Vec<Member>,
}

/// `accesses(memref, indices)`, as the positions of two groups of operands.
pub struct Access {
    pub memref: usize,
    pub indices: usize,
}

/// `load(address -> value)` or `store(value -> address)`.
#[derive(Clone, Copy)]
pub struct SlotAccess {
    pub address: Member,
    pub value: Member,
}

//! The numbers that stand for the parts of the IR. Each has meaning only in the arena that made it.

use cranelift_entity::entity_impl;
use rustc_hash::FxHashMap;

/// An operation. Like the other handles, it has meaning only in the arena that made it, and only during one pass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Op(u32);
entity_impl!(Op, "op");

/// An op's result or a block's argument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(u32);
entity_impl!(Value, "value");

/// A list of ops, with arguments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

/// A list of blocks, which an op holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region(u32);
entity_impl!(Region, "region");

/// What ops that are alike have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Likeness(u32);
entity_impl!(Likeness, "likeness");

pub type ValueMap = FxHashMap<Value, Value>;

//! The kinds of hook that the verifier calls.

use crate::data::NamedAttr;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Symbols};
use crate::schema::{self, Rule};

/// `verify @hook` and `verify_regions @hook` of an op. Only the second may rely on the ops inside it being valid.
pub struct Verify(pub fn(OpRef) -> Result<(), Diagnostic>);

/// `verify @hook` that looks only at the op's own attributes and types, and so need not see every op of a likeness.
pub struct VerifyAlone(pub fn(OpRef) -> Result<(), Diagnostic>);

/// `verify @hook` that runs only under a flag, and may look at the ops round it.
pub struct VerifyStrictly(pub StrictRules, pub fn(OpRef) -> Result<(), Diagnostic>);

bitflags::bitflags! {
    /// The optional rules that are on.
    #[derive(Clone, Copy, Default)]
    pub struct StrictRules: u8 {
        const INTRINSICS = 1;
        const VOLATILITY = 2;
    }
}

/// `verify_symbols @hook`, which runs when every op has passed its other rules, and may keep what it finds in a memo.
pub struct VerifySymbols(pub fn(OpRef, &Symbols) -> Result<(), Diagnostic>);

/// `verify @hook` of a `dialect` entry: checks an attribute whose name starts with the dialect's, on any op.
/// The op's own counts and constraints may not have been checked.
pub struct VerifyDialectAttr(pub fn(OpRef, AttrPlace, NamedAttr) -> Result<(), Diagnostic>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AttrPlace {
    Op,
    /// In the `arg_attrs` of a function-like op, at this index.
    Argument(usize),
    Result(usize),
}

pub(super) fn check_dialect_attr(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Result<(), Diagnostic> {
    let Some(table) = attr.name.split_once('.').and_then(|(prefix, _)| schema::dialect(prefix)) else { return Ok(()) };
    table.header().rules.iter().try_for_each(|rule| match rule {
        Rule::Hook(hook) => hook.get::<VerifyDialectAttr>().map_or(Ok(()), |check| check.0(op, place, attr)),
        _ => Ok(()),
    })
}

//! The kinds of hook that reading and printing call. A dialect lists its hooks by name in its `mod.rs`.
//!
//! Invariant: a `print` sees only verified ops.
//! Invariant: for an op without regions, a `print` looks at no other op, since its text serves for all ops that are alike.

use super::print::Printer;
pub use super::print::{AliasNamer, Namer};
use super::read::{Draft, Reader};
use crate::data::{Item, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

/// The words in the parentheses of `$hook(a, b)`.
pub type Arguments<'a> = &'a [&'static str];

/// A fragment of an op (`$hook(a, b)`), or all that follows its name (`syntax @hook`).
pub struct Directive {
    pub read: fn(&mut Reader, &mut Draft, Arguments) -> Result<(), Diagnostic>,
    pub print: fn(&mut Printer, OpRef, Arguments),
}

/// The same for the fields of a type or attribute. It also serves an op, whose properties it then gets.
pub struct FieldDirective {
    pub read: fn(&mut Reader, &mut Draft, Arguments) -> Result<(), Diagnostic>,
    pub print: fn(&mut Printer, &[NamedAttr], Arguments),
}

/// `syntax @hook` for a type that is not just its fields, such as a record. It covers what follows the name.
pub struct TypeSyntax {
    pub read: fn(&mut Reader) -> Result<Type, Diagnostic>,
    pub print: fn(&mut Printer, Type),
}

/// `verify @hook` of a type or attribute, which is checked on reading.
pub struct VerifyInstance(pub fn(Item) -> Result<(), String>);

//! Types, attributes and ops in messages, and in other formats.

use std::fmt;

use rustc_hash::FxHashMap;

use super::aliases::{Aliases, Mode};
use super::growth::Growth;
use super::{Form, PrintOptions, Printer};
use crate::data::{Attr, Item, Type};
use crate::ir::OpRef;
use crate::schema::{Datum, MessagePart, Scope};
use crate::source::Source;

/// In a message, a type or attribute is cut short after about this many bytes.
const LONGEST: usize = 1 << 16;

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (options, aliases) = (PrintOptions::default(), Aliases::default());
        let mut out = Printer::new(&options, Mode::Fill(&aliases, Vec::new()), LONGEST);
        out.growth = Growth::Fits;
        out.render(*self, Form::Full);
        f.write_str(&out.chunk.text)
    }
}

/// The whole text of a type or attribute without aliases, unless it is longer than `limit`. The `distinct` attributes in it
/// print with these numbers, by their ids.
pub fn print_alone(item: Item, distinct_numbers: FxHashMap<u64, u64>, limit: usize) -> Option<String> {
    let (options, aliases) = (PrintOptions::default(), Aliases::default());
    let mut out = Printer::new(&options, Mode::Fill(&aliases, Vec::new()), limit);
    out.distinct_numbers = distinct_numbers;
    out.render(item, Form::Full);
    (!out.is_over_limit()).then_some(out.chunk.text)
}

macro_rules! show_as_item {
    ($($format:ident for $variant:ident),*) => {$(
        impl fmt::$format for $variant {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&Item::$variant(*self), f)
            }
        }
    )*};
}

show_as_item!(Display for Type, Debug for Type, Display for Attr, Debug for Attr);

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Absent => Ok(()),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::String(text) => text.fmt(f),
            Self::Type(ty) => write!(f, "'{ty}'"),
            Self::Attr(attr) | Self::Constant(attr) => attr.fmt(f),
            Self::List(items) => f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// The text of a table's message.
pub fn render_message(parts: &[MessagePart], scope: &impl Scope) -> String {
    let render = |part: &MessagePart| match part {
        MessagePart::Text(text) => (*text).to_owned(),
        MessagePart::Value(expression) => expression.evaluate(scope).to_string(),
    };
    parts.iter().map(render).collect()
}

/// An op in generic form, which needs no verification, and without large literals.
pub fn describe_op(op: OpRef) -> String {
    let options =
        PrintOptions { generic: true, local_scope: true, elide_elements_over: Some(16), ..PrintOptions::default() };
    super::print(op.ir, op.id(), &Source::new("", "", 1), &options)
        .map_or_else(|_| op.name().into(), |text| text.to_string())
}

//! Text to IR, and IR to text.
//!
//! Each module imports only those before it: `template`, `read`, `print`, `hooks`, `format`, `function`, `layout`. Custom forms
//! nest in the generic syntax and it in them, so `format` adds to the reader and the printer the few methods through
//! which these enter one.
//!
//! Invariant: only the generic form is known here. Custom forms come from tables, and from hooks (`hooks.rs`).

mod format;
pub mod function;
pub mod hooks;
mod layout;
mod print;
mod read;
pub mod template;

pub use format::checked_instance;
pub use layout::lay_out;
pub use print::{
    Names, PrintOptions, Printer, RegionStyle, describe_op, output_limit, over_output_limit, print, print_alone,
    render_message,
};
pub use read::{AffineOperands, Argument, Draft, NameKey, ReadOptions, Reader, TokenKind, Use, read, read_attribute};
// For the readers of other formats.
pub use read::{
    ItemReader, add_generic_attrs, checked_dense, checked_dense_strings, checked_sparse, checked_type, op_named,
    root_of,
};

//! An optimizer driver for MLIR text that needs no LLVM build.
//!
//! [`Module`] reads, transforms and prints text in memory. [`main`] is the whole `opt` program, with room for passes
//! of your own: implement [`Pass`], as `examples/count-ops.rs` does. `docs/architecture.md` maps the layers.
//!
//! ```
//! use opt::{Module, PrintOptions, ReadOptions};
//!
//! let text = "func.func private @unused()";
//! let mut module = Module::parse("unused.mlir", text, &ReadOptions::default())?;
//! module.run_pipeline("symbol-dce", &[])?;
//! assert_eq!(module.print(&PrintOptions::default())?, "module {\n}\n");
//! # Ok::<(), anyhow::Error>(())
//! ```

mod caches;
#[deny(clippy::disallowed_methods)]
mod conversions;
mod data;
mod diagnostic;
mod dialects;
mod driver;
mod ir;
mod parallel;
mod pass;
#[deny(clippy::disallowed_methods)]
mod rewrite;
mod schema;
mod sorting;
mod source;
mod span;
mod suggest;
mod syntax;
#[deny(clippy::disallowed_methods)]
mod transforms;
mod translations;
mod verify;

pub use data::{Attr, Location, Name, Type};
pub use diagnostic::Diagnostic;
pub use driver::{Module, main};
pub use ir::{Block, Build, Cursor, Ir, Op, OpRef, Region, Use, Value, ValueMap};
pub use pass::{OptionKind, Options, Pass, PassContext, PassInfo, PassOption, RewritePass, Transform};
pub use rewrite::Rewriter;
pub use syntax::{PrintOptions, ReadOptions};

//! An optimizer driver for MLIR text. `docs/architecture.md` maps the layers.

mod data;
mod diagnostic;
mod dialects;
mod driver;
mod ir;
mod parallel;
mod pass;
mod schema;
mod source;
mod suggest;
mod syntax;
mod transforms;
mod verify;

pub use driver::main;

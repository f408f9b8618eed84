//! An optimizer driver for MLIR text. `docs/architecture.md` maps the layers.

mod data;
mod diagnostic;
mod ir;
mod parallel;
mod schema;
mod source;

//! Passes, and pipelines that nest them.
//!
//! Invariant: nothing here names a pass; the caller gives the list of those that exist.
//! Invariant: the result does not depend on whether nested passes ran in place or on copies, in parallel.

mod anchors;
mod batches;
mod context;
mod definition;
mod division;
mod info;
mod options;
mod parse;
mod pipeline;
mod run;
mod sharing;
mod within;

pub use context::PassContext;
pub use definition::{NamedPipeline, Pass, RewritePass, Transform};
pub use division::{Divider, Division};
pub use info::PassInfo;
pub use options::{OptionKind, Options, PassOption, split_arguments};
pub use parse::{parse_pass_flag, parse_pipeline};
pub use pipeline::{Nest, Step};
pub use run::{Observer, Runner};
pub use sharing::lists_uses_first;

//! The passes that turn `gpu.launch` into a kernel and a call to it.

mod kernel;
mod launch;
mod outline;
mod sink;
mod symbols;

pub use outline::KernelOutlining;
pub use sink::SinkIndexComputations;

/// What to do about an op of which too little is known.
const ADVICE: &str = "give its dialect a table with --dialect-file, or write it in generic form";

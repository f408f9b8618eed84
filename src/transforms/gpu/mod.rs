//! The passes that turn `gpu.launch` into a kernel and a call to it.

mod kernel;
mod launch;
mod outline;
mod sink;
mod symbols;

pub use outline::KernelOutlining;
pub use sink::SinkIndexComputations;

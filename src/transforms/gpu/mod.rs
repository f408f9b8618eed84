//! The passes that prepare loops for the GPU, turn `gpu.launch` into a kernel and a call to it, and chain such calls.

mod addresses;
mod arguments;
pub mod async_region;
pub mod attach_nvvm;
mod kernel;
mod launch;
pub mod map_loops;
pub mod outline;
pub mod sink;
mod symbols;

/// What to do about an op of which too little is known.
const ADVICE: &str = "give its dialect a table with --dialect-file, or write it in generic form";

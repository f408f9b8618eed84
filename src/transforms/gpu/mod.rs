//! The passes that turn `gpu.launch` into a kernel and a call to it.

mod addresses;
mod arguments;
mod kernel;
mod launch;
pub mod outline;
pub mod sink;
mod symbols;

/// What to do about an op of which too little is known.
const ADVICE: &str = "give its dialect a table with --dialect-file, or write it in generic form";

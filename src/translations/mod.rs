//! IR to and from other formats, each in a folder of its own.

pub mod bytecode;
pub mod gpu_binary;
pub mod llvm_ir;
pub mod spirv;

//! Views of `builtin` ops.

pub use crate::rewrite::convert::UnrealizedConversionCast;

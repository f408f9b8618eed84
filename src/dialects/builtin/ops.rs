//! Views of `builtin` ops.

use crate::ir::typed::{Values, views};

views! {
    UnrealizedConversionCast = "builtin.unrealized_conversion_cast" { inputs: Values } -> { outputs: Values }
}

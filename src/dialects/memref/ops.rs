//! Views of `memref` ops.

use crate::ir::Value;
use crate::ir::typed::views;

views! {
    Dim = "memref.dim" { source: Value, index: Value }
}

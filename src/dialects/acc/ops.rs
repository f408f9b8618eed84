//! Views of `acc` ops.

use crate::ir::typed::views;

views! {
    /// A construct whose region runs on the device.
    Compute = "acc.parallel" | "acc.serial" | "acc.kernels" {}
    Loop = "acc.loop" {}
}

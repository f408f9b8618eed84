//! Views of `acc` ops.

use crate::data::Attr;
use crate::ir::typed::{Ints, List, Values, enums, views};
use crate::ir::{Region, Value};

views! {
    /// A construct whose region runs on the device.
    Compute = "acc.parallel" | "acc.serial" | "acc.kernels" {}
    Loop = "acc.loop" {}
    AtomicCapture = "acc.atomic.capture" {}
    AtomicUpdate = "acc.atomic.update" { x: Value, if_cond: Option<Value> }
    AtomicWrite = "acc.atomic.write" { x: Value, expr: Value, if_cond: Option<Value> }
    /// A directive that does nothing if its condition is false.
    Conditional = "acc.enter_data" | "acc.exit_data" | "acc.update" { if_cond: Option<Value> }
    HostData = "acc.host_data" { if_cond: Option<Value>, region: Region }
    KernelEnvironment = "acc.kernel_environment" {
        wait_operands: Values, wait_operands_segments: Option<Ints>, wait_operands_device_type: Option<List<Attr>>,
        has_wait_devnum: Option<List<Attr>>, wait_only: Option<List<Attr>>,
    }
    Wait = "acc.wait" { wait_operands: Values }
}

enums! {
    DeviceType = "acc.DeviceType" { None, Star, Default, Host, Multicore, Nvidia, Radeon }
}

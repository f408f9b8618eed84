//! Views of `cuf` ops and attributes.

use crate::ir::OpRef;
use crate::ir::typed::{attributes, enums, instances, views};

views! {
    Kernel = "cuf.kernel" {}
}

enums! {
    Procedure = "cuf.Procedure" { Host, Device, HostDevice, Global, GridGlobal }
}

instances! {
    Attr ProcedureAttr = "cuf.cuda_proc" { value: Procedure }
}

attributes! {
    PROCEDURE: ProcedureAttr = "cuf.proc_attr";
}

/// Whether a function is compiled for the device, alone or as well as for the host.
pub fn is_device_procedure(function: OpRef) -> bool {
    PROCEDURE.of(function).is_some_and(|kind| kind.value != Procedure::Host)
}

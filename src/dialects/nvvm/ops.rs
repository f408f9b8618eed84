//! Views of `nvvm` ops.

use crate::ir::typed::views;

views! {
    ThreadIdX = "nvvm.read.ptx.sreg.tid.x", ThreadIdY = "nvvm.read.ptx.sreg.tid.y", ThreadIdZ = "nvvm.read.ptx.sreg.tid.z" {}
    ThreadCountX = "nvvm.read.ptx.sreg.ntid.x", ThreadCountY = "nvvm.read.ptx.sreg.ntid.y",
        ThreadCountZ = "nvvm.read.ptx.sreg.ntid.z" {}
    BlockIdX = "nvvm.read.ptx.sreg.ctaid.x", BlockIdY = "nvvm.read.ptx.sreg.ctaid.y",
        BlockIdZ = "nvvm.read.ptx.sreg.ctaid.z" {}
    BlockCountX = "nvvm.read.ptx.sreg.nctaid.x", BlockCountY = "nvvm.read.ptx.sreg.nctaid.y",
        BlockCountZ = "nvvm.read.ptx.sreg.nctaid.z" {}
}

//! The predefined variables, and the registers that hold them.

use crate::dialects::nvvm::ops::{BlockCountX, BlockCountY, BlockCountZ, BlockIdX, BlockIdY, BlockIdZ};
use crate::dialects::nvvm::ops::{ThreadCountX, ThreadCountY, ThreadCountZ, ThreadIdX, ThreadIdY, ThreadIdZ};
use crate::ir::Build;

pub struct Variable {
    pub name: &'static str,
    /// The ops that read its x, y and z.
    pub registers: fn() -> [Build; 3],
    /// Fortran counts from 1, and the registers from 0.
    pub is_index: bool,
}

/// In the order that their registers are read.
pub static VARIABLES: [Variable; 4] = [
    Variable {
        name: "threadidx",
        registers: || [ThreadIdX::new().into(), ThreadIdY::new().into(), ThreadIdZ::new().into()],
        is_index: true,
    },
    Variable {
        name: "blockidx",
        registers: || [BlockIdX::new().into(), BlockIdY::new().into(), BlockIdZ::new().into()],
        is_index: true,
    },
    Variable {
        name: "griddim",
        registers: || [BlockCountX::new().into(), BlockCountY::new().into(), BlockCountZ::new().into()],
        is_index: false,
    },
    Variable {
        name: "blockdim",
        registers: || [ThreadCountX::new().into(), ThreadCountY::new().into(), ThreadCountZ::new().into()],
        is_index: false,
    },
];

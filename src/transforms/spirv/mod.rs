//! The passes that prepare a `spirv.module` for a driver, and the one that names a `gpu.module`'s target.

pub mod attach_target;
mod entry_points;
mod layout;
pub mod lower_abi;
pub mod update_vce;

//! The `gpu` dialect.

mod attributes;
pub mod ops;
mod patterns;
mod rules;
mod syntax;
pub mod tokens;

use super::common::{is_device_mapping, region_syntax};
use crate::schema::{DialectSource, Predicate};
use crate::verify::hooks::{Verify, VerifyDialectAttr, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "gpu",
    table: table!("gpu"),
    hooks: &[
        ("yields", &region_syntax::YIELDS),
        ("async", &syntax::ASYNC),
        ("launch", &syntax::LAUNCH),
        ("func", &syntax::FUNC),
        ("size_type", &syntax::SIZE_TYPE),
        ("kernel_arguments", &syntax::KERNEL_ARGUMENTS),
        ("handler", &syntax::HANDLER),
        ("reducer", &syntax::REDUCER),
        ("axis", &syntax::AXIS),
        ("matrix_shape", &attributes::MATRIX_SHAPE),
        ("loop_dim_map", &attributes::LOOP_DIM_MAP),
        ("sorted_kernels", &attributes::SORTED_KERNELS),
        ("object_code", &attributes::OBJECT_CODE),
        ("targets", &Verify(super::nvvm::check_targets)),
        ("target", &Predicate(rules::is_target)),
        ("mapping", &Predicate(is_device_mapping)),
        ("attribute", &VerifyDialectAttr(rules::attribute)),
        ("func", &Verify(rules::func)),
        ("return", &Verify(rules::returns)),
        ("launch", &Verify(rules::launch)),
        ("launch_func", &Verify(rules::launch_func)),
        ("launch_func", &VerifySymbols(rules::launched_kernel)),
        ("dynamic_shared_memory", &Verify(rules::dynamic_shared_memory)),
        ("all_reduce", &Verify(rules::reduction_body)),
        ("reducer", &Verify(rules::reducer)),
        ("warp", &Verify(rules::warp)),
        ("launch", &patterns::LAUNCH),
        ("barrier", &patterns::BARRIER),
        ("alloc", &patterns::ALLOC),
        ("memcpy", &patterns::MEMCPY),
        ("memcpy", &patterns::FOLD_MEMCPY),
        ("memset", &patterns::FOLD_MEMSET),
        ("wait", &patterns::WAIT),
        ("all_reduce", &patterns::FOLD_ALL_REDUCE),
        ("subgroup_reduce", &patterns::FOLD_SUBGROUP_REDUCE),
    ],
};

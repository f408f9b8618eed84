//! The `nvgpu` dialect.

mod rules;

use crate::data::Item;
use crate::schema::{DialectSource, Predicate};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "nvgpu",
    table: table!("nvgpu"),
    hooks: &[
        ("in_shared_memory", &Predicate(|item| matches!(item, Item::Type(ty) if rules::is_in_shared_memory(ty)))),
        ("unit_stride", &Predicate(|item| matches!(item, Item::Type(ty) if rules::has_unit_stride(ty)))),
        ("copy_size", &Verify(rules::check_copy_size)),
        ("tensor_map", &Verify(rules::check_tensor_map)),
        ("mapped_buffer", &Verify(rules::check_mapped_buffer)),
        ("multiply", &Verify(rules::check_multiply)),
        ("accumulator", &Verify(rules::check_accumulator)),
        ("group_multiply", &Verify(rules::check_group_multiply)),
    ],
};

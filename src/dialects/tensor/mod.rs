//! The `tensor` dialect.

pub mod casts;
mod elements;
pub mod ops;
mod padding;
mod reshapes;
mod rules;
mod sizes;
mod slices;

use super::common::shapes;
use crate::rewrite::hooks::{Fold, Speculate};
use crate::schema::DialectSource;
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "tensor",
    table: table!("tensor"),
    hooks: &[
        ("element_types", &shapes::ELEMENT_TYPES),
        ("generate", &Verify(rules::generate)),
        ("concat", &Verify(rules::concat)),
        ("pad", &Verify(rules::pad)),
        ("pad_body", &Verify(rules::pad_body)),
        ("collapse_shape", &Verify(rules::collapse_shape)),
        ("expand_shape", &Verify(rules::expand_shape)),
        ("extract_slice", &Verify(rules::extract_slice)),
        ("insert_slice", &Verify(rules::insert_slice)),
        ("parallel_parent", &Verify(rules::parallel_parent)),
        ("gather", &Verify(rules::gather)),
        ("scatter", &Verify(rules::scatter)),
        ("fold_dim", &Fold(sizes::fold_dim)),
        ("fold_extract", &Fold(elements::fold_extract)),
        ("fold_insert", &Fold(elements::fold_insert)),
        ("fold_constants", &Fold(elements::fold_constants)),
        ("fold_extract_slice", &Fold(slices::fold_extract)),
        ("fold_insert_slice", &Fold(slices::fold_insert)),
        ("fold_regroup", &Fold(reshapes::fold)),
        ("fold_pad", &Fold(padding::fold)),
        ("cast_patterns", &casts::PATTERNS),
        ("dim_patterns", &sizes::DIM),
        ("empty_patterns", &sizes::EMPTY),
        ("generate_patterns", &sizes::GENERATE),
        ("extract_patterns", &elements::EXTRACT),
        ("insert_patterns", &elements::INSERT),
        ("extract_slice_patterns", &slices::EXTRACT),
        ("insert_slice_patterns", &slices::INSERT),
        ("collapse_patterns", &reshapes::COLLAPSE),
        ("expand_patterns", &reshapes::EXPAND),
        ("pad_patterns", &padding::PATTERNS),
        ("in_bounds", &Speculate(elements::is_in_bounds)),
    ],
};

//! The `tensor` dialect.

pub mod ops;
mod rules;

use super::common::shapes;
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
    ],
};

//! The `nvvm` dialect.

mod fragment_rules;
mod multiply_rules;
mod multiply_syntax;
pub mod ops;
mod rules;

pub use fragment_rules::fragment_registers;
pub use multiply_rules::{is_group_width, multiplicands};
pub use rules::check_targets;

use super::llvm::types;
use crate::data::{FloatKind, Type};
use crate::schema::{Datum, DialectSource, Function};
use crate::verify::hooks::{Verify, VerifyDialectAttr};

pub static DIALECT: DialectSource = DialectSource {
    name: "nvvm",
    table: table!("nvvm"),
    hooks: &[
        ("discardable", &VerifyDialectAttr(rules::check_discardable)),
        ("range", &Verify(rules::check_range)),
        ("tensor_load", &Verify(rules::check_tensor_load)),
        ("registers", &Function(|arguments| registers(arguments).into())),
        ("lanes", &Function(|it| it.first().and_then(Datum::as_type).map(|ty| ty.element_count().unwrap_or(1)).into())),
        ("wmma_load", &Verify(fragment_rules::check_load)),
        ("wmma_store", &Verify(fragment_rules::check_store)),
        ("wmma_multiply", &Verify(fragment_rules::check_multiply)),
        ("multiply", &multiply_syntax::MULTIPLY),
        ("dense_multiply", &Verify(multiply_rules::check_dense)),
        ("sparse_multiply", &Verify(multiply_rules::check_sparse)),
        ("scaled_multiply", &Verify(multiply_rules::check_scaled)),
        ("group_multiply", &Verify(multiply_rules::check_group)),
    ],
};

/// The register that holds two `f16`.
fn halves() -> Type {
    Type::vector(&[2], Type::float(FloatKind::F16))
}

/// How an instruction gives several registers.
fn register_struct(count: usize, ty: Type) -> Type {
    types::literal_struct(std::iter::repeat_n(ty, count), false)
}

/// The struct of a few `i32`.
fn registers(arguments: &[Datum]) -> Option<Type> {
    Some(register_struct(u8::try_from(arguments.first()?.as_int()?).ok()?.into(), Type::int(32)))
}

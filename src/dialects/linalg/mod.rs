//! The `linalg` dialect.

mod body;
mod notation;
pub mod ops;
mod packing;
mod patterns;
mod rules;
mod short_forms;
mod structured;
mod syntax;

pub use structured::Structured;

use self::patterns::{casts, fills, moves, tiles};
use self::rules::{moving, nests, products, winograd};
use crate::ir::OpRef;
use crate::rewrite::hooks::{Effects, Fold, Speculate};
use crate::schema::{DialectSource, Function, Traits};
use crate::syntax::hooks::Namer;
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "linalg",
    table: table!("linalg"),
    hooks: &[
        ("generic", &syntax::GENERIC),
        ("named", &syntax::NAMED),
        ("map", &short_forms::MAP),
        ("reduce", &short_forms::REDUCE),
        ("move", &short_forms::MOVE),
        ("arguments", &Namer(syntax::name_arguments)),
        ("effects", &Effects(effects)),
        ("increases", &Function(|arguments| moving::increases(arguments).into())),
        ("counts", &Function(|arguments| products::counts(arguments).into())),
        ("structured", &Verify(nests::structured)),
        ("results", &Verify(nests::results)),
        ("yield", &Verify(nests::yielded)),
        ("index", &Verify(nests::index)),
        ("fill", &Verify(moving::fill)),
        ("map", &Verify(moving::map)),
        ("reduce", &Verify(moving::reduce)),
        ("transpose", &Verify(moving::transpose)),
        ("broadcast", &Verify(moving::broadcast)),
        ("matmul", &Verify(products::matmul)),
        ("contract", &Verify(products::contract)),
        ("windows", &Verify(products::windows)),
        ("winograd", &Verify(winograd::verify)),
        ("packing", &Verify(packing::verify)),
        ("has_static_tiles", &Speculate(packing::has_static_tiles)),
        ("fold_index", &Fold(moves::fold_index)),
        ("fold_transpose", &Fold(moves::fold_transpose)),
        ("fold_casts", &Fold(casts::fold_memref_casts)),
        ("fold_packing", &Fold(tiles::fold_splat)),
        ("structured", &casts::STRUCTURED),
        ("destination", &casts::DESTINATION),
        ("cast_of_result", &casts::CAST_OF_RESULT),
        ("dim_of_result", &casts::DIM_OF_RESULT),
        ("identity", &moves::IDENTITY),
        ("copy", &moves::COPY),
        ("transpose", &moves::TRANSPOSE),
        ("broadcast", &moves::BROADCAST),
        ("pack", &tiles::PACK),
        ("unpack", &tiles::UNPACK),
        ("extract_of_fill", &fills::EXTRACT),
        ("reshape_of_fill", &fills::RESHAPE),
        ("concat_of_fills", &fills::CONCAT),
        ("pad_of_fill", &fills::PAD),
        ("insert_into_fill", &fills::INSERT),
    ],
};

/// On tensors an op has no effects but those of its body.
fn effects(op: OpRef) -> Option<Traits> {
    let has_memref = |group| op.groups(0).nth(group).is_some_and(|all| op.ir.types(all).any(|ty| ty.is_memref()));
    Some(match (has_memref(0), has_memref(1)) {
        (_, true) => Traits::READS | Traits::WRITES,
        (true, false) => Traits::READS,
        (false, false) => Traits::empty(),
    })
}

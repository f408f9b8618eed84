//! The `affine` dialect.

pub mod applied;
mod conditions;
pub mod delinearize;
pub mod dma;
mod inlining;
mod inverse;
pub mod linearize;
mod loops;
mod maps;
pub mod ops;
mod rules;
mod scope;
mod syntax;

pub use maps::SIMPLIFY_APPLY;

use super::common::region_syntax;
use super::memref;
use crate::data::AffineMap;
use crate::rewrite::hooks::{Fold, Speculate};
use crate::schema::{Datum, DialectSource, Function};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "affine",
    table: table!("affine"),
    hooks: &[
        ("inlining", &inlining::INLINING),
        ("body", &region_syntax::BODY),
        ("hints", &memref::syntax::HINTS),
        ("applied", &syntax::APPLIED),
        ("subscripts", &syntax::SUBSCRIPTS),
        ("basis", &syntax::BASIS),
        ("disjoint_flag", &syntax::DISJOINT),
        ("for", &syntax::FOR),
        ("parallel", &syntax::PARALLEL),
        ("dma_start", &syntax::DMA_START),
        ("dma_wait", &syntax::DMA_WAIT),
        ("inputs", &Function(|arguments| count_in_map(arguments, AffineMap::inputs))),
        ("outputs", &Function(|arguments| count_in_map(arguments, |map| map.results.len()))),
        ("apply", &Verify(rules::apply)),
        ("basis", &Verify(rules::basis)),
        ("positive_basis", &Verify(rules::positive_basis)),
        ("for", &Verify(rules::for_loop)),
        ("if", &Verify(rules::conditional)),
        ("parallel", &Verify(rules::parallel)),
        ("yield", &Verify(rules::yields)),
        ("access", &Verify(rules::access)),
        ("prefetch", &Verify(rules::prefetch)),
        ("dma_start", &Verify(rules::dma_start)),
        ("dma_wait", &Verify(rules::dma_wait)),
        ("fold_apply", &Fold(maps::fold_apply)),
        ("fold_extreme", &Fold(maps::fold_extreme)),
        ("fold_load", &Fold(maps::fold_load)),
        ("fold_store", &Fold(maps::fold_store)),
        ("fold_for", &Fold(loops::fold_for)),
        ("fold_parallel", &Fold(loops::fold_parallel)),
        ("fold_if", &Fold(conditions::fold)),
        ("fold_delinearize", &Fold(delinearize::fold)),
        ("fold_linearize", &Fold(linearize::fold)),
        ("apply_patterns", &maps::APPLY),
        ("extreme_patterns", &maps::EXTREME),
        ("access_patterns", &maps::ACCESS),
        ("if_patterns", &conditions::PATTERNS),
        ("delinearize_patterns", &delinearize::PATTERNS),
        ("linearize_patterns", &linearize::PATTERNS),
        ("safe_map", &Speculate(maps::is_safe)),
        ("safe_for", &Speculate(loops::is_for_safe)),
        ("safe_parallel", &Speculate(loops::is_parallel_safe)),
        ("safe_if", &Speculate(conditions::is_safe)),
        ("safe_basis", &Speculate(delinearize::is_safe)),
    ],
};

fn count_in_map(arguments: &[Datum], count: fn(&AffineMap) -> usize) -> Datum {
    arguments.first().and_then(|map| map.as_attr()?.as_affine_map()).map(|map| count(map) as i64).into()
}

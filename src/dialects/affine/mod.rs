//! The `affine` dialect.

pub mod ops;
mod rules;
mod scope;
mod syntax;

use super::common::region_syntax;
use super::memref;
use crate::data::AffineMap;
use crate::schema::{Datum, DialectSource, Function};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "affine",
    table: table!("affine"),
    hooks: &[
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
        ("inputs", &Function(|arguments| count_in_map(arguments, rules::input_count))),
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
    ],
};

fn count_in_map(arguments: &[Datum], count: fn(&AffineMap) -> usize) -> Datum {
    arguments.first().and_then(|map| map.as_attr()?.as_affine_map()).map(|map| count(map) as i64).into()
}

//! The `memref` dialect, and the arithmetic on shapes and layouts that other dialects share with it.

mod allocations;
pub mod casts;
pub mod layout;
pub mod ops;
pub(super) mod queries;
pub mod regroup;
mod reinterpret;
pub mod reshapes;
mod rules;
pub mod slice;
mod subview;
pub(super) mod syntax;
mod views;
mod window;

pub use allocations::fold_constant_sizes;
pub use layout::{Layout, has_unit_stride, is_identity, memref_like};
pub(super) use layout::{all_compatible, compatible, dynamic_count, plus, space, times};
pub use reinterpret::FOLD_METADATA;
pub(super) use rules::atomic_kind_name;
pub(super) use views::{has_inferred_types, output_operands, reassociation};
pub(super) use window::Window;

use super::checks::{is_type, of_type, of_types};
use super::common::{region_rules, region_syntax};
use crate::rewrite::hooks::{Fold, Speculate};
use crate::schema::{DialectSource, Function, Predicate};
use crate::verify::hooks::{Verify, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "memref",
    table: table!("memref"),
    hooks: &[
        ("yields", &region_syntax::YIELDS),
        ("body", &region_syntax::BODY),
        ("initializer", &syntax::INITIALIZER),
        ("hints", &syntax::HINTS),
        ("bare_map", &syntax::BARE_MAP),
        ("dma_start", &syntax::DMA_START),
        ("group_names", &syntax::GROUP_NAMES),
        ("strided", &Predicate(|item| is_type(item, |ty| layout::layout(ty).is_none() || Layout::of(ty).is_some()))),
        ("contiguous", &Predicate(|item| is_type(item, layout::is_identity))),
        ("unit_stride", &Predicate(|item| is_type(item, layout::has_unit_stride))),
        ("layout_symbols", &Function(|it| of_type(it, |ty| layout::symbol_count(ty) as i64))),
        ("same_space", &Function(|it| of_types(it, |a, b| space(a) == space(b)))),
        (
            "same_but_space",
            &Function(|it| of_types(it, |a, b| (a.shape(), layout::layout(a)) == (b.shape(), layout::layout(b)))),
        ),
        (
            "compatible_shapes",
            &Function(|it| of_types(it, |a, b| a.shape().zip(b.shape()).is_none_or(|(a, b)| all_compatible(a, b)))),
        ),
        ("castable", &Function(|it| of_types(it, views::castable))),
        ("yields_results", &Verify(region_rules::yields_results)),
        ("fold_casts", &Fold(casts::fold_casts)),
        ("alloca", &Verify(rules::alloca)),
        ("global", &Verify(rules::global)),
        ("get_global", &VerifySymbols(rules::get_global)),
        ("atomic_kind", &Verify(rules::atomic_kind)),
        ("atomic_body", &Verify(rules::atomic_body)),
        ("atomic_yield", &Verify(rules::atomic_yield)),
        ("dma_start", &Verify(rules::dma_start)),
        ("metadata", &Verify(views::metadata)),
        ("subview", &Verify(views::subview)),
        ("reinterpret_cast", &Verify(views::reinterpret_cast)),
        ("transpose", &Verify(views::transpose)),
        ("collapse_shape", &Verify(views::collapse_shape)),
        ("expand_shape", &Verify(views::expand_shape)),
        ("fold_cast", &Fold(casts::fold_cast)),
        ("fold_space_cast", &Fold(casts::fold_space_cast)),
        ("fold_store", &Fold(casts::fold_store)),
        ("fold_copy", &Fold(casts::fold_copy)),
        ("fold_dim", &Fold(queries::fold_dim)),
        ("fold_rank", &Fold(queries::fold_rank)),
        ("fold_subview", &Fold(subview::fold)),
        ("fold_reinterpret", &Fold(reinterpret::fold_reinterpret)),
        ("fold_view", &Fold(reinterpret::fold_view)),
        ("fold_transpose", &Fold(reinterpret::fold_transpose)),
        ("fold_regroup", &Fold(regroup::fold::<reshapes::Memrefs>)),
        ("allocation_patterns", &allocations::ALLOCATION),
        ("realloc_patterns", &allocations::REALLOCATION),
        ("scope_patterns", &allocations::SCOPE),
        ("dim_patterns", &queries::DIM),
        ("copy_patterns", &queries::COPY),
        ("subview_patterns", &subview::PATTERNS),
        ("metadata_patterns", &reinterpret::METADATA),
        ("reinterpret_patterns", &reinterpret::REINTERPRET),
        ("view_patterns", &reinterpret::VIEW),
        ("collapse_patterns", &reshapes::COLLAPSE),
        ("expand_patterns", &reshapes::EXPAND),
        ("has_dimension", &Speculate(queries::has_dimension)),
    ],
};

//! The `omp` dialect: OpenMP.

mod atomic_rules;
mod canonical_loop;
mod clause_arguments;
mod clause_rules;
mod clause_syntax;
mod nesting_rules;
pub mod ops;
mod patterns;
mod region_syntax;
mod target_rules;

pub use nesting_rules::is_openmp;
pub use target_rules::{KernelLoop, sole_construct};

use super::fir::of_type;
use super::fir::types::FirType;
use crate::data::Type;
use crate::schema::{DialectSource, Function};
use crate::syntax::hooks::Namer;
use crate::verify::hooks::{Verify, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "omp",
    table: table!("omp"),
    hooks: &[
        ("aligned", &clause_syntax::ALIGNED),
        ("allocations", &clause_syntax::ALLOCATIONS),
        ("clause_value", &clause_syntax::CLAUSE_VALUE),
        ("copy_functions", &clause_syntax::COPY_FUNCTIONS),
        ("dependences", &clause_syntax::DEPENDENCES),
        ("hints", &clause_syntax::HINTS),
        ("iteration_order", &clause_syntax::ITERATION_ORDER),
        ("linear_steps", &clause_syntax::LINEAR_STEPS),
        ("map_flags", &clause_syntax::MAP_FLAGS),
        ("member_list", &clause_syntax::MEMBER_LIST),
        ("schedule", &clause_syntax::SCHEDULE),
        ("strictly", &clause_syntax::STRICTLY),
        ("canonical_range", &region_syntax::CANONICAL_RANGE),
        ("clause_region", &region_syntax::CLAUSE_REGION),
        ("loop_nest", &region_syntax::LOOP_NEST),
        ("no_generatees", &region_syntax::NO_GENERATEES),
        ("handle_name", &Namer(canonical_loop::name_handle)),
        ("induction_name", &Namer(canonical_loop::name_counter)),
        ("new_cli", &Verify(canonical_loop::verify_handle)),
        ("tile", &VerifySymbols(canonical_loop::verify_tile)),
        ("atomic_capture", &Verify(atomic_rules::capture)),
        ("atomic_read", &Verify(atomic_rules::read)),
        ("atomic_update", &Verify(atomic_rules::update)),
        ("captured_clauses", &Verify(atomic_rules::captured_clauses)),
        ("atomic_reduction", &Verify(clause_rules::atomic_reduction)),
        ("copyprivate", &VerifySymbols(clause_rules::copyprivate)),
        ("critical", &VerifySymbols(clause_rules::critical)),
        ("depend", &Verify(clause_rules::depend)),
        ("in_reduction", &VerifySymbols(|op, symbols| clause_rules::reduction(op, symbols, "in_reduction"))),
        ("privatizers", &VerifySymbols(clause_rules::privatizers)),
        ("reduction", &VerifySymbols(|op, symbols| clause_rules::reduction(op, symbols, "reduction"))),
        ("simd", &Verify(clause_rules::simd)),
        ("simd_privatizers", &VerifySymbols(clause_rules::simd_privatizers)),
        ("task_reduction", &VerifySymbols(|op, symbols| clause_rules::reduction(op, symbols, "task_reduction"))),
        ("taskloop", &Verify(clause_rules::taskloop)),
        ("cancel", &Verify(nesting_rules::cancel)),
        ("clause_arguments", &Verify(nesting_rules::entry_arguments)),
        ("declare_mapper", &Verify(nesting_rules::declare_mapper)),
        ("distribute", &Verify(nesting_rules::distribute)),
        ("in_workshare", &Verify(nesting_rules::in_workshare)),
        ("loop_nest", &Verify(nesting_rules::loop_nest)),
        ("ordered", &Verify(nesting_rules::ordered)),
        ("parallel", &Verify(nesting_rules::parallel)),
        ("scan", &Verify(nesting_rules::scan)),
        ("sections", &Verify(nesting_rules::sections)),
        ("simd_body", &Verify(nesting_rules::simd_body)),
        ("simd_host", &Verify(nesting_rules::simd_host)),
        ("simd_marker", &Verify(nesting_rules::simd_marker)),
        ("standalone_wrapper", &Verify(nesting_rules::standalone_wrapper)),
        ("teams", &Verify(nesting_rules::teams)),
        ("workdistribute", &Verify(nesting_rules::workdistribute)),
        ("wrapper", &Verify(nesting_rules::wrapper)),
        ("mapped_operands", &Verify(target_rules::mapped_operands)),
        ("mapper", &VerifySymbols(target_rules::mapper)),
        ("maps", &Verify(target_rules::maps)),
        ("target", &Verify(target_rules::target)),
        ("pointee", &Function(|a| of_type(a, pointee))),
        ("atomic_update", &patterns::ATOMIC_UPDATE),
    ],
};

/// What a pointer-like type points at. An LLVM pointer does not say.
pub fn pointee(pointer: Type) -> Option<Type> {
    if pointer.is_memref() { Some(pointer.scalar()) } else { pointer.pointee() }
}

//! The lowerings to `llvm` of all dialects, for the passes that take several in one walk.

use super::llvm_target::{self, Llvm};
use super::{
    arith_to_llvm, cf_to_llvm, complex_to_llvm, func_to_llvm, index_to_llvm, math_to_llvm, memref_to_llvm,
    openmp_to_llvm, ub_to_llvm, vector_to_llvm,
};
use crate::ir::OpRef;
use crate::rewrite::convert::{Legality, Lowerings};
use crate::schema;

/// Each with the dialect that it lowers.
static BUILT_IN: &[(&str, &Lowerings<Llvm>)] = &[
    ("arith", &arith_to_llvm::LOWERINGS),
    ("cf", &cf_to_llvm::BRANCHES),
    ("cf", &cf_to_llvm::ASSERTS),
    ("complex", &complex_to_llvm::LOWERINGS),
    ("func", &func_to_llvm::LOWERINGS),
    ("index", &index_to_llvm::LOWERINGS),
    ("math", &math_to_llvm::LOWERINGS),
    ("math", &math_to_llvm::LOG1P),
    ("memref", &memref_to_llvm::LOWERINGS),
    ("omp", &openmp_to_llvm::LOWERINGS),
    ("ub", &ub_to_llvm::LOWERINGS),
    ("vector", &vector_to_llvm::LOWERINGS),
];

/// The lowerings of some dialects.
pub struct Dialects {
    built_in: Vec<&'static Lowerings<Llvm>>,
    others: Vec<Lowerings<Llvm>>,
}

impl Dialects {
    pub fn chosen(is_chosen: impl Fn(&str) -> bool) -> Self {
        let built_in = BUILT_IN.iter().filter(|(name, _)| is_chosen(name)).map(|&(_, set)| set).collect();
        // A user's table may have entries for the ops of any dialect.
        let names = schema::dialects().into_iter().map(|dialect| dialect.name);
        let others = names.filter(|name| is_chosen(name) && !is_built_in(name));
        Self {
            built_in,
            others: others.map(|name| Lowerings { patterns: &[], entries: Some((name, "llvm")) }).collect(),
        }
    }

    /// All their sets, after those of a pass.
    pub fn after<'a>(&'a self, own: &[&'a Lowerings<Llvm>]) -> Vec<&'a Lowerings<Llvm>> {
        own.iter().chain(&self.built_in).copied().chain(&self.others).collect()
    }
}

fn is_built_in(dialect: &str) -> bool {
    BUILT_IN.iter().any(|(name, _)| *name == dialect)
}

pub fn check_dialect(name: &str) -> Result<(), String> {
    match schema::dialect(name) {
        None => Err(format!("dialect not loaded: {name}")),
        Some(table) if table.is_built_in() && !is_built_in(name) => {
            Err(format!("dialect does not implement ConvertToLLVMPatternInterface: {name}"))
        }
        Some(_) => Ok(()),
    }
}

pub fn legality(target: &Llvm, op: OpRef) -> Legality {
    if openmp_to_llvm::is_openmp(op) && openmp_to_llvm::has_new_types(target, op) {
        return Legality::Legal;
    }
    llvm_target::legality(op)
}

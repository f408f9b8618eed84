//! `convert-to-llvm`: the lowerings of all dialects in one walk, with the `lower` entries of users' tables.

use super::llvm_target::{self, Llvm};
use super::{
    arith_to_llvm, cf_to_llvm, complex_to_llvm, func_to_llvm, index_to_llvm, math_to_llvm, memref_to_llvm,
    openmp_to_llvm, ub_to_llvm, vector_to_llvm,
};
use crate::ir::OpRef;
use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass, Transform};
use crate::rewrite::convert::{Conversion, Legality, Lowerings};
use crate::schema;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-to-llvm",
        title: "ConvertToLLVMPass",
        summary: "Lower all dialects that have a lowering to llvm",
        options: &[
            PassOption {
                name: "allow-pattern-rollback",
                kind: OptionKind::Bool,
                default: "true",
                summary: "Replace results only at the end, so that folds see the ops as written",
            },
            PassOption {
                name: "dynamic",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Take the width of index from the data layout",
            },
            PassOption {
                name: "filter-dialects",
                kind: OptionKind::List,
                default: "",
                summary: "The only dialects to lower",
            },
        ],
        ..PassInfo::DEFAULT
    },
    make,
};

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

fn make(options: &Options) -> Result<Box<Transform>, String> {
    let filter: Vec<&str> = options.list("filter-dialects").collect();
    filter.iter().try_for_each(|name| check_dialect(name))?;
    let dialects = Dialects::chosen(|name| filter.is_empty() || filter.contains(&name));
    let width = (!options.flag("dynamic")).then_some(64);
    let replaces_at_once = !options.flag("allow-pattern-rollback");
    Ok(Box::new(move |rw, root, context| {
        let mut target = Llvm::new(rw.op(root), width);
        target.replaces_at_once = replaces_at_once;
        target.run(rw, root, context, &Conversion { sets: &dialects.after(&[]), legality: &legality, folds: true })
    }))
}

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

//! The passes by subject, for `--help` and `--list-passes`.

use crate::pass::{Pass, PassInfo};
use crate::sorting::Sorting;

const PIPELINES: &str = "Whole pipelines";
const GENERAL: &str = "General";
/// A pass belongs to the first subject that has a part of its name.
const SUBJECTS: [(&str, &[&str]); 5] = [
    ("Fortran", &["cuf-", "omp-"]),
    ("SPIR-V", &["spirv"]),
    ("GPU kernels and NVVM", &["gpu", "nvvm"]),
    ("To the LLVM dialect", &["llvm", "unrealized"]),
    ("Loops and expansions", &["convert-", "lower-", "expand", "scf-"]),
];

/// From the general to the particular, and by name within each.
pub fn group(passes: &[&'static dyn Pass]) -> Vec<(&'static str, Vec<&'static PassInfo>)> {
    let headings = [PIPELINES, GENERAL].into_iter().chain(SUBJECTS.iter().rev().map(|subject| subject.0));
    let members = |heading| {
        let mut members: Vec<_> =
            passes.iter().filter(|pass| subject(**pass) == heading).map(|pass| pass.info()).collect();
        members.order_by_key(|info| info.name);
        (heading, members)
    };
    headings.map(members).collect()
}

fn subject(pass: &dyn Pass) -> &'static str {
    if pass.as_pipeline().is_some() {
        return PIPELINES;
    }
    let has_part = |parts: &[&str]| parts.iter().any(|part| pass.info().name.contains(part));
    SUBJECTS.iter().find(|subject| has_part(subject.1)).map_or(GENERAL, |subject| subject.0)
}

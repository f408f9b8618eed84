//! The passes that a run may name.

use crate::pass::{Pass, Step};
use crate::translations::gpu_binary;
use crate::{conversions, transforms};

/// A program's own pass replaces the built-in one of its name, so that a new
/// built-in pass breaks no program.
pub fn with_own(own_passes: &[&'static dyn Pass]) -> Vec<&'static dyn Pass> {
    let is_replaced = |pass: &dyn Pass| own_passes.iter().any(|own| own.info().name == pass.info().name);
    let built_in = transforms::PASSES
        .iter()
        .chain(gpu_binary::PASSES)
        .chain(conversions::PASSES)
        .filter(|pass| !is_replaced(**pass));
    built_in.chain(own_passes).copied().collect()
}

/// Whether a step is known to start no tool, and to write nothing.
pub fn only_changes_ir(step: &Step) -> bool {
    match step {
        Step::Pass(scheduled) => {
            transforms::PASSES.iter().chain(conversions::PASSES).any(|pass| std::ptr::eq(pass.info(), scheduled.info()))
        }
        Step::Nest(nest) => nest.steps.iter().all(only_changes_ir),
    }
}

#[cfg(test)]
mod tests {
    use super::with_own;
    use crate::pass::{PassInfo, RewritePass};

    #[test]
    fn anchors_resolve_against_the_tables() {
        crate::dialects::install();
        for anchor in with_own(&[]).iter().filter_map(|pass| pass.info().anchor) {
            assert!(crate::schema::op(anchor).is_some(), "no table has the op '{anchor}'");
        }
    }

    #[test]
    fn an_own_pass_replaces_its_namesake() {
        static OWN: RewritePass = RewritePass {
            info: &PassInfo { name: "cse", summary: "own", ..PassInfo::DEFAULT },
            make: |_| Err(String::new()),
        };
        let passes = with_own(&[&OWN]);
        let named = passes.iter().map(|pass| pass.info()).filter(|info| info.name == "cse");
        assert_eq!(named.map(|info| info.summary).collect::<Vec<_>>(), ["own"]);
    }
}

//! `spirv-finalize-vce`, after `spirv-update-vce`. That declares the least version that has a module's ops, though the
//! lowerings have followed the rules of the target's. Where one of several capabilities will do, it takes the first, even
//! if the module has another.

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::needs::{Needs, features, implicit_needs, implied_by};
use crate::dialects::spirv::ops::{Capability, Module};
use crate::dialects::spirv::target::{Environment, Triple, absorbed_by};
use crate::ir::{Op, OpRef};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "spirv-finalize-vce",
        title: "SPIRVFinalizeVCEPass",
        summary: "Give a spirv.module the version of its target, and drop what it need not declare",
        anchor: Some("spirv.module"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, module, _| run(rw, module))),
};

fn run(rw: &mut Rewriter, id: Op) -> Result<(), Diagnostic> {
    let module = rw.op(id);
    let declared = Module::of(module).and_then(|module| module.vce_triple).zip(Environment::given_for(module));
    let (triple, target) = declared.ok_or_else(|| module.error("needs a target and a 'requires' clause"))?;
    let mut triple = Triple { version: target.triple.version, ..Triple::of(triple) };
    triple.extensions.retain(|&name| !absorbed_by(target.triple.version).any(|absorbed| absorbed == name));
    let choices = capability_choices(module);
    for capability in triple.capabilities.clone() {
        let others: Vec<Capability> = triple.capabilities.iter().copied().filter(|&each| each != capability).collect();
        let left: Vec<Capability> = others.iter().flat_map(|&each| implied_by(each)).chain(others.clone()).collect();
        if choices.iter().all(|any_of| any_of.iter().any(|each| left.contains(each))) {
            triple.capabilities = others;
        }
    }
    rw.update(id, Module::new().vce_triple(triple.make()));
    Ok(())
}

/// The module needs one of each list.
fn capability_choices(module: OpRef) -> FxHashSet<Vec<Capability>> {
    let used: FxHashSet<_> = module.walk().flat_map(features).collect();
    let all = used.into_iter().map(Needs::of).chain(module.walk().filter_map(implicit_needs));
    all.flat_map(|needs| needs.capabilities).collect()
}

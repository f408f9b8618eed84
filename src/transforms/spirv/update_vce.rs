//! `spirv-update-vce`: the least version, capabilities and extensions that a module needs, among those of its target.

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::needs::{Needs, capability_version, features, implicit_needs, implied_by};
use crate::dialects::spirv::ops::{Capability, Module};
use crate::dialects::spirv::target::{Environment, Lack, Triple, absorbed_by, capability_name};
use crate::ir::Op;
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "spirv-update-vce",
        title: "SPIRVUpdateVCEPass",
        summary: "Declare the version, capabilities and extensions that a spirv.module needs",
        anchor: Some("spirv.module"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, module, _| update(rw, module))),
};

fn update(rw: &mut Rewriter, id: Op) -> Result<(), Diagnostic> {
    let module = rw.op(id);
    let target =
        Environment::given_for(module).ok_or_else(|| module.plain_error("missing 'spirv.target_env' attribute"))?;
    let mut ops = rw.post_order(module.regions());
    ops.push(id);
    let (mut deduced, mut seen) = (Deduction { target: &target, triple: Triple::default() }, FxHashSet::default());
    for op in ops.iter().map(|&op| rw.op(op)) {
        for needs in features(op).filter(|&feature| seen.insert(feature)).map(Needs::of) {
            if let Some(lack) = target.lack(&needs) {
                return Err(op.plain_error(format!("'{}' requires {}", op.name(), describe(&lack, &target))));
            }
            deduced.add(&needs);
        }
    }
    deduced.add_implied();
    let versions = deduced.triple.capabilities.iter().map(|&each| (capability_version(each), each));
    if let Some((version, capability)) = versions.max().filter(|&(version, _)| version > target.triple.version) {
        let (name, lack) = (capability_name(capability), describe(&Lack::Version(version), &target));
        return Err(module.plain_error(format!("Capability '{name}' requires {lack}")));
    }

    // LLVM stops here, though the binary would be invalid without the following. So a target may lack them.
    ops.iter().filter_map(|&op| implicit_needs(rw.op(op))).for_each(|needs| deduced.add_if_missing(&needs));
    deduced.add_implied();
    for capability in deduced.triple.capabilities.clone() {
        deduced.add_if_missing(&Needs::of_capability(capability));
    }
    let triple = deduced.triple.make();
    rw.update(id, Module::new().vce_triple(triple));
    Ok(())
}

fn describe(lack: &Lack, target: &Environment) -> String {
    const NONE: &str = "but none allowed in target environment";
    let own = target.triple.version;
    match lack {
        Lack::Version(version) => format!("min version v1.{version} but target environment allows up to v1.{own}"),

        Lack::Extension(names) => format!("at least one extension in [{}] {NONE}", names.join(", ")),
        Lack::Capability(any_of) => {
            let names: Vec<_> = any_of.iter().map(|&each| capability_name(each)).collect();
            format!("at least one capability in [{}] {NONE}", names.join(", "))
        }
    }
}

struct Deduction<'a> {
    target: &'a Environment,
    triple: Triple,
}

impl Deduction<'_> {
    /// Takes the first of each choice that the target has.
    fn add(&mut self, needs: &Needs) {
        self.triple.version = needs.version.min(self.target.triple.version).max(self.triple.version);
        needs.capabilities.iter().for_each(|any_of| self.add_capability(any_of));
        needs.extensions.iter().for_each(|any_of| self.add_extension(any_of));
    }

    /// As `add`, but only for the choices that nothing so far meets.
    fn add_if_missing(&mut self, needs: &Needs) {
        self.add(&Needs { version: needs.version, ..Needs::default() });
        for any_of in &needs.capabilities {
            if !any_of.iter().any(|each| self.triple.capabilities.contains(each)) {
                self.add_capability(any_of);
            }
        }
        for any_of in &needs.extensions {
            let mut present = absorbed_by(self.triple.version).chain(self.triple.extensions.iter().copied());
            if !present.any(|name| any_of.contains(&name)) {
                self.add_extension(any_of);
            }
        }
    }

    fn add_capability(&mut self, any_of: &[Capability]) {
        let chosen = any_of.iter().copied().find(|&each| self.target.has(each));
        self.triple.capabilities.extend(chosen.filter(|each| !self.triple.capabilities.contains(each)));
    }

    fn add_extension(&mut self, any_of: &[&'static str]) {
        let chosen = any_of.iter().copied().find(|name| self.target.has_extension(name));
        self.triple.extensions.extend(chosen.filter(|name| !self.triple.extensions.contains(name)));
    }

    fn add_implied(&mut self) {
        let implied: Vec<Capability> = self.triple.capabilities.iter().flat_map(|&each| implied_by(each)).collect();
        implied.into_iter().for_each(|each| self.add_capability(&[each]));
    }
}

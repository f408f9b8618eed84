//! `nvvm-attach-target`.

use regex::Regex;

use crate::data::{Attr, Name, NamedAttr};
use crate::dialects::gpu::ops::Module;
use crate::dialects::nvvm::check_targets;
use crate::dialects::nvvm::ops::{FAST, FLUSH_TO_ZERO, PTXAS_OPTIONS, Target};
use crate::ir::typed::List;
use crate::pass::OptionKind::{Bool, Choice, List as Words, Text};
use crate::pass::{Options, PassInfo, PassOption, RewritePass, split_arguments};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "nvvm-attach-target",
        title: "GpuNVVMAttachTarget",
        summary: "Add an NVVM target to each gpu.module",
        options: &[
            PassOption::new("O", Choice(&["0", "1", "2", "3"]), "2", "Its level of optimization"),
            PassOption::new("chip", Text, "sm_50", "Its chip"),
            PassOption::new("fast", Bool, "false", "Let it compute with less precision"),
            PassOption::new("features", Text, "", "Its features, such as +ptx80"),
            PassOption::new("ftz", Bool, "false", "Let it flush denormal numbers to zero"),
            PassOption::new("l", Words, "", "The bitcode files to link in"),
            PassOption::new("module", Text, "", "A regular expression that a module's name must match"),
            PassOption::new("ptxas-cmd-options", Text, "", "More arguments for ptxas"),
            PassOption::new("triple", Text, "nvptx64-nvidia-cuda", "Its triple"),
        ],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let (target, chip) = (target(options)?, Name::new(options.text("chip")));
        let names = Some(options.text("module")).filter(|text| !text.is_empty()).map(Regex::new).transpose();
        let names = names.map_err(|_| "option 'module' takes a regular expression")?;
        Ok(Box::new(move |rw, root, _| {
            let modules = rw.op(root).children().filter_map(Module::of);
            let is_chosen = |module: &Module| names.as_ref().is_none_or(|names| names.is_match(&module.sym_name));
            for module in modules.filter(is_chosen).collect::<Vec<_>>() {
                let mut targets = module.targets.and_then(Attr::as_array).unwrap_or_default().to_vec();
                targets.push(target);
                targets.dedup();
                rw.update(module.id, Module::new().targets(Attr::array(targets)));
                let cause = || format!(", and {} is for '{}'", Attr::symbol(module.sym_name), chip.escape_debug());
                check_targets(rw.op(module.id)).map_err(|error| error.with_suffix(&cause()))?;
            }
            Ok(())
        }))
    },
};

fn target(options: &Options) -> Result<Attr, String> {
    if let Some(name) = ["chip", "triple"].into_iter().find(|name| options.text(name).is_empty()) {
        return Err(format!("option '{name}' must not be empty"));
    }
    let switches = [("fast", FAST), ("ftz", FLUSH_TO_ZERO)].into_iter().filter(|(name, _)| options.flag(name));
    let mut flags: Vec<_> = switches.map(|(_, key)| NamedAttr::new(key.name(), Attr::unit())).collect();
    let arguments = split_arguments(options.text("ptxas-cmd-options"));
    if !arguments.is_empty() {
        flags.push(NamedAttr::new(
            PTXAS_OPTIONS.name(),
            Attr::array(arguments.iter().map(|word| Attr::string(&**word))),
        ));
    }
    let link: List<Attr> = options.list("l").map(Attr::string).collect();
    let [triple, chip, features] = ["triple", "chip", "features"].map(|name| Name::new(options.text(name)));
    let (flags, link) = ((!flags.is_empty()).then(|| Attr::dictionary(flags)), (!link.is_empty()).then_some(link));
    Ok(Target { level: options.integer("O"), triple, chip, features, flags, link }.make())
}

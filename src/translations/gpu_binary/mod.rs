//! `gpu-module-to-binary`: each `gpu.module` becomes a `gpu.binary`, with an object for each of its targets.
//!
//! Invariant: the objects depend only on the module, the options and the tools; not on the time or on the threads.

mod compiler;
mod nvvm;
mod toolkit;
mod tools;

use std::path::PathBuf;

use super::spirv;
use crate::data::{Attr, Name, NamedAttr};
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::{Binary, Module, Object, ObjectFormat, SelectObject};
use crate::dialects::nvvm::ops::Target;
use crate::dialects::spirv::ops::{Module as SpirvModule, TargetEnv};
use crate::ir::typed::List;
use crate::ir::{Op, OpRef};
use crate::pass::OptionKind::{self, Choice, Text};
use crate::pass::{Options, Pass, PassContext, PassInfo, PassOption, RewritePass, split_arguments};
use crate::rewrite::Rewriter;

pub static PASSES: &[&dyn Pass] = &[&PASS];

/// Two names for each.
const FORMATS: &[&str] = &["llvm", "offloading", "isa", "assembly", "bin", "binary", "fatbin", "fatbinary"];

static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-module-to-binary",
        title: "GpuModuleToBinaryPass",
        summary: "Compile each gpu.module for its targets",
        options: &[
            PassOption::new("format", Choice(FORMATS), "fatbin", "How far NVVM is compiled"),
            PassOption::new("l", OptionKind::List, "", "Bitcode files to link in"),
            PassOption::new("opts", Text, "", "More arguments for ptxas"),
            PassOption::new("section", Text, "", "The section of the host's program that holds the objects"),
            PassOption::new("toolkit", Text, "", "The folder of the CUDA toolkit, instead of CUDA_ROOT"),
        ],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let settings = Settings::of(options);
        Ok(Box::new(move |rw, root, context| compile_all(rw, root, context, &settings)))
    },
};

struct Settings {
    format: ObjectFormat,
    libraries: Vec<PathBuf>,
    ptxas_arguments: Vec<String>,
    section: Option<Name>,
    toolkit: Option<PathBuf>,
}

impl Settings {
    fn of(options: &Options) -> Self {
        let given = |name| Some(options.text(name)).filter(|text| !text.is_empty());
        Self {
            format: ObjectFormat::ALL[FORMATS.iter().position(|&name| name == options.text("format")).unwrap_or(0) / 2],
            libraries: options.list("l").map(PathBuf::from).collect(),
            ptxas_arguments: split_arguments(options.text("opts")),
            section: given("section").map(Name::new),
            toolkit: given("toolkit").map(PathBuf::from),
        }
    }

    /// The driver compiles PTX when the program starts, at the level that it finds here.
    fn nvvm_properties(&self, target: &Target) -> Option<Attr> {
        let level =
            (self.format == ObjectFormat::Assembly).then(|| NamedAttr::new("O", Attr::i32(target.level as i32)));
        let section = self.section.map(|name| NamedAttr::new("section", Attr::string(name)));
        level.or(section).map(|_| Attr::dictionary(level.into_iter().chain(section)))
    }
}

fn compile_all(rw: &mut Rewriter, root: Op, context: &mut PassContext, settings: &Settings) -> Result<(), Diagnostic> {
    let modules: Vec<Module> = rw.op(root).children().filter_map(Module::of).collect();
    let mut for_nvvm = Vec::new();
    for module in &modules {
        rw.op(module.id).require_plain(!targets(module).is_empty(), "the module has no target attributes")?;
        for_nvvm
            .extend(targets(module).iter().filter(|&&target| Target::is(target)).map(|&target| (module.id, target)));
    }
    let mut compiled = nvvm::compile(rw, settings, &for_nvvm)?.into_iter();
    for module in modules {
        let mut objects = List::default();
        for &target in targets(&module) {
            let (bytes, properties) = if let Some(nvvm) = Target::of(target) {
                let nvvm::Compiled { bytes, remarks } = compiled.next().expect("each NVVM target has been compiled");
                remarks.into_iter().for_each(|remarks| context.advise(remarks));
                (bytes, settings.nvvm_properties(&nvvm))
            } else {
                (without_tools(rw.op(module.id), target)?, None)
            };
            objects
                .push(Object { target, format: settings.format, bytes: Name::from_bytes(&bytes), properties }.make());
        }
        let handler = module.offloading_handler.unwrap_or_else(|| SelectObject {}.make());
        rw.before(module.id)
            .build(Binary::new().sym_name(module.sym_name).offloading_handler(handler).objects(objects));
        rw.erase(module.id);
    }
    Ok(())
}

fn targets(module: &Module) -> &'static [Attr] {
    module.targets.and_then(Attr::as_array).unwrap_or_default()
}

fn without_tools(module: OpRef, target: Attr) -> Result<Vec<u8>, Diagnostic> {
    if !TargetEnv::is(target) {
        return Err(failure(module, &format!("opt compiles only for NVVM and SPIR-V, not for {target}")).into_lack());
    }
    let inner = module.children().find(|&op| SpirvModule::is(op));
    spirv::write(inner.ok_or_else(|| failure(module, "it holds no spirv.module; run convert-gpu-to-spirv first"))?)
}

/// An error that names the module. It has no note with the op, which may be as large as the program.
fn failure(module: OpRef, cause: &str) -> Diagnostic {
    let name = Attr::symbol(module.symbol_name().unwrap_or_else(|| Name::new("")));
    Diagnostic::error(module.location(), format!("cannot compile {name}: {cause}"))
}

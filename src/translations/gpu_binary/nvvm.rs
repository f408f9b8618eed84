//! Objects for NVVM. The modules of one target are shared out between a few processes.
//!
//! Invariant: all files are in one temporary folder, which goes however the pass ends.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::compiler::Compiler;
use super::toolkit::Toolkit;
use super::{Settings, failure};
use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::ObjectFormat;
use crate::dialects::llvm::ops::{Func, Global, Linkage};
use crate::dialects::llvm::types::as_array;
use crate::dialects::nvvm::ops::Target;
use crate::ir::{Op, OpRef};
use crate::parallel;
use crate::rewrite::Rewriter;
use crate::source::Source;
use crate::translations::llvm_ir;

const LAYOUT_64: &str = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";
const LAYOUT_32: &str = "e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";

/// Starting a process costs as much as compiling this many small modules.
const MODULES_PER_PROCESS: usize = 3;

pub struct Compiled {
    pub bytes: Vec<u8>,
    /// What `ptxas` printed.
    pub remarks: Option<Diagnostic>,
}

/// One module for one target.
struct Job<'ir> {
    module: OpRef<'ir>,
    attr: Attr,
    target: Target,
    /// The file with its LLVM IR.
    input: PathBuf,
    calls_libdevice: bool,
}

struct Session<'a> {
    settings: &'a Settings,
    compiler: Compiler,
    toolkit: Toolkit,
}

/// An object for each of these modules and targets, in their order.
pub fn compile(rw: &mut Rewriter, settings: &Settings, wanted: &[(Op, Attr)]) -> Result<Vec<Compiled>, Diagnostic> {
    let Some(&(first, _)) = wanted.first() else { return Ok(Vec::new()) };
    wanted.iter().for_each(|&(module, _)| declare_dynamic_memory(rw, module));
    let (ir, source, fail) = (&**rw, rw.source(), |cause: String| failure(rw.op(first), &cause));
    let folder = tempfile::Builder::new().prefix("opt-").tempdir();
    let folder = folder.map_err(|error| fail(format!("no temporary folder can be made: {error}")))?;
    let jobs = (0..).zip(wanted).filter_map(|(index, &(module, attr))| {
        let (module, input) = (ir.op(module), folder.path().join(format!("{index}.ll")));
        let calls_libdevice = module.children().filter_map(Func::of).any(|func| func.sym_name.starts_with("__nv_"));
        Some(Job { module, attr, target: Target::of(attr)?, input, calls_libdevice })
    });
    let jobs: Vec<Job> = jobs.collect();
    let threads = parallel::batch_count(jobs.len(), MODULES_PER_PROCESS);
    let write_all = |jobs: &[Job]| jobs.iter().try_for_each(|job| job.write(source));
    parallel::map_batches(&jobs, threads, write_all).into_iter().collect::<Result<(), _>>()?;

    let compiler = Compiler::find(settings.format == ObjectFormat::Offload).map_err(fail)?;
    let session = Session { settings, compiler, toolkit: Toolkit::find(settings).map_err(fail)? };
    let batches = batches(&jobs, jobs.len().div_ceil(threads).min(session.compiler.most_inputs()));
    parallel::map(batches, |batch| session.compile(&batch)).into_iter().collect::<Result<(), _>>()?;
    parallel::map(jobs.iter().collect(), |job| session.finish(job).map_err(|cause| job.failure(&cause)))
        .into_iter()
        .collect()
}

/// A shared array without elements stands for the memory that a launch asks for. Only a declaration means that in PTX.
fn declare_dynamic_memory(rw: &mut Rewriter, module: Op) {
    let is_dynamic = |global: &Global| {
        let has_no_value = global.value.is_none() && rw.entry(global.initializer).is_none();
        global.addr_space == 3 && has_no_value && matches!(as_array(global.global_type), Some((0, _)))
    };
    let globals: Vec<Global> = rw.op(module).children().filter_map(Global::of).filter(is_dynamic).collect();
    globals.into_iter().for_each(|global| rw.update(global.id, Global::new().linkage(Linkage::External)));
}

/// Jobs that one process can do, at most `size` in each.
fn batches<'a>(jobs: &'a [Job], size: usize) -> Vec<Vec<&'a Job<'a>>> {
    let (mut batches, mut open) = (Vec::<Vec<&Job>>::new(), FxHashMap::default());
    for job in jobs {
        let place = open.entry((job.attr, job.calls_libdevice)).or_insert(usize::MAX);
        if batches.get(*place).is_none_or(|batch| batch.len() == size) {
            *place = batches.len();
            batches.push(Vec::new());
        }
        batches[*place].push(job);
    }
    batches
}

impl Job<'_> {
    fn write(&self, source: &Source) -> Result<(), Diagnostic> {
        let triple = self.target.triple.as_str();
        let data_layout = Some(if triple.starts_with("nvptx64") { LAYOUT_64 } else { LAYOUT_32 });
        let text = llvm_ir::write(self.module, source, llvm_ir::Target { triple: Some(triple), data_layout })?;
        let written = std::fs::write(&self.input, text.concat());
        written.map_err(|error| self.failure(&format!("'{}' cannot be written: {error}", self.input.display())))
    }

    fn failure(&self, cause: &str) -> Diagnostic {
        failure(self.module, &format!("for {}, {cause}", self.target.chip.escape_debug()))
    }
}

impl Session<'_> {
    fn compile(&self, batch: &[&Job]) -> Result<(), Diagnostic> {
        let libraries = self.libraries(batch[0]).map_err(|cause| batch[0].failure(&cause))?;
        let run = |jobs: &[&Job]| {
            let inputs: Vec<&Path> = jobs.iter().map(|job| job.input.as_path()).collect();
            self.compiler.run(&batch[0].target, &libraries, &inputs).map_err(|cause| jobs[0].failure(&cause))
        };
        let Err(error) = run(batch) else { return Ok(()) };
        // The first that has no output is at fault, and shows its own cause alone.
        let culprit = batch.iter().find(|job| !self.compiler.output_path(&job.input).exists());
        Err(culprit.filter(|_| batch.len() > 1).and_then(|&job| run(&[job]).err()).unwrap_or(error))
    }

    /// A user's libraries may call libdevice, so it comes last.
    fn libraries(&self, job: &Job) -> Result<Vec<PathBuf>, String> {
        let own = job.target.link.iter().flatten().filter_map(|name| Some(PathBuf::from(name.as_string()?.as_str())));
        let mut all: Vec<PathBuf> = self.settings.libraries.iter().cloned().chain(own).collect();
        if let Some(missing) = all.iter().find(|file| !file.is_file()) {
            return Err(format!("there is no file '{}' to link in", missing.display()));
        }
        if job.calls_libdevice || !all.is_empty() {
            all.extend(self.toolkit.libdevice.clone());
        }
        Ok(all)
    }

    fn finish(&self, job: &Job) -> Result<Compiled, String> {
        let code = self.compiler.output(&job.input)?;
        let assembled = self.toolkit.assemble(self.settings, &job.target, &self.compiler.output_path(&job.input))?;
        let (bytes, printed) = assembled.unwrap_or((code, String::new()));
        let remarks = (!printed.is_empty()).then(|| Diagnostic::error(job.module.location(), printed));
        Ok(Compiled { bytes, remarks })
    }
}

//! One run over an input: each chunk is read, verified, transformed and printed.

use std::time::Instant;

use anyhow::Result;

use super::binaries::Binaries;
use super::chunks::Chunk;
use super::fallback::{self, Lack};
use super::flags::Flags;
use super::input::{self, Input, Text};
use super::options::{print_options, read_options, verify_options};
use super::output::{Output, unless_reader_left};
use super::render::{Reported, Style, print_error_stream};
use super::reports::{self, Timing};
use super::reproducer::{self, Settings};
use super::watch::Watcher;
use super::{chunks, expectations, gaps, held, passes, pipeline, round_trip, spirv};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::ir::{Ir, Op};
use crate::parallel;
use crate::pass::{Nest, Observer, Pass, Runner, Step, lists_uses_first};
use crate::source::Source;
use crate::syntax::{self, PrintOptions, ReadOptions};
use crate::translations::{bytecode, llvm_ir};
use crate::verify::verify;

/// Showing an op may cost the size of its function, so only the first few errors of a chunk do.
const MOST_OPS_SHOWN: usize = 20;

/// A thread is worth starting for this many bytes of chunks.
const CHUNK_BYTES_PER_THREAD: usize = 8 << 10;
/// Output appears after at most this many chunks.
const MOST_CHUNKS_HELD: usize = 256;

struct Job<'a, 'o> {
    flags: &'a Flags,
    passes: &'a [&'static dyn Pass],
    steps: &'a [Step],
    style: Style,
    output: &'a mut Output<'o>,
    binaries: Option<Binaries<'a>>,
    timing: Timing,
    /// The pipeline as it last ran, for the reports.
    ran: Option<Nest>,
    /// The IR of the current chunk, for the notes that show an op.
    ir: Option<Ir>,
    /// What passes have warned of in the current chunk.
    warnings: Vec<Diagnostic>,
    /// Whether an error has been reported.
    has_failed: bool,
}

/// Why a chunk was not printed.
enum Stop {
    /// The chunk is at fault, and others may still succeed.
    Input(Diagnostic),
    Fatal(anyhow::Error),
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        match diagnostic.is_lack() && fallback::is_set() {
            true => Self::Fatal(Lack(diagnostic.first().text.clone()).into()),
            false => Self::Input(diagnostic),
        }
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

pub fn run(
    flags: &Flags,
    passes: &[&'static dyn Pass],
    steps: Vec<Step>,
    style: Style,
    input: &Input,
    output: &mut Output,
) -> Result<()> {
    let mut job = Job::new(flags, passes, &steps, style, output);
    let outcome = job.all_chunks(input);
    if !flags.formatting.is_wanted() {
        // The process ends next, which frees memory faster.
        std::mem::forget(job.ir.take());
    }
    job.print_reports();
    unless_reader_left(outcome)?;
    if job.has_failed { Err(Reported.into()) } else { job.binaries.map_or(Ok(()), Binaries::write) }
}

impl<'a, 'o> Job<'a, 'o> {
    fn new(
        flags: &'a Flags,
        passes: &'a [&'static dyn Pass],
        steps: &'a [Step],
        style: Style,
        output: &'a mut Output<'o>,
    ) -> Self {
        let (ran, ir, warnings, has_failed) = Default::default();
        let (binaries, timing) = (flags.write_binaries.as_deref().map(Binaries::new), Timing::start());
        Self { flags, passes, steps, style, output, binaries, timing, ran, ir, warnings, has_failed }
    }

    fn all_chunks(&mut self, input: &Input) -> Result<()> {
        if input.is_bytecode() || self.flags.spirv.reads_binary(&input.bytes) {
            return self.binary(input);
        }
        let decoded = input.decode()?;
        let chunks = chunks::split(self.flags, &Source::new(&input.name, &decoded.text, 1), self.style);
        let may_share = chunks.len() > 1 && self.has_no_other_effects();
        if !may_share || parallel::batch_count(decoded.text.len(), CHUNK_BYTES_PER_THREAD) == 1 {
            return chunks.iter().try_for_each(|chunk| self.judged_chunk(&input.name, &decoded, chunk));
        }
        chunks.chunks(MOST_CHUNKS_HELD).try_for_each(|some| self.side_by_side(&input.name, &decoded, some))
    }

    /// Whether a chunk does no more than write to the output and to standard error.
    fn has_no_other_effects(&self) -> bool {
        let Flags { reproducing, watching, spirv, .. } = self.flags;
        self.binaries.is_none()
            && reproducing.mlir_generate_reproducer.is_none()
            && reproducing.mlir_pass_pipeline_crash_reproducer.is_none()
            && watching.mlir_print_ir_tree_dir.is_none()
            && spirv.spirv_save_validation_files_with_prefix.is_none()
            && !reproducing.run_reproducer
            && self.steps.iter().all(passes::only_changes_ir)
    }

    fn side_by_side(&mut self, name: &str, decoded: &Text, chunks: &[Chunk]) -> Result<()> {
        let Self { flags, passes, steps, style, .. } = *self;
        let outcomes = parallel::map(chunks.iter().collect(), |chunk| {
            let mut output = Output::Held;
            let mut job = Job::new(flags, passes, steps, style, &mut output);
            (held::during(|| job.judged_chunk(name, decoded, chunk)), job.timing, job.ran, job.has_failed)
        });
        for ((outcome, held), timing, ran, has_failed) in outcomes {
            self.timing.add(&timing);
            self.ran = ran.or(self.ran.take());
            self.has_failed |= has_failed;
            held.into_iter().try_for_each(|written| self.output.release(written))?;
            outcome?;
        }
        Ok(())
    }

    fn judged_chunk(&mut self, name: &str, decoded: &Text, chunk: &Chunk) -> Result<()> {
        let Chunk { text, start, first_line } = *chunk;
        let (follows_marker, damage) = (start > 0, decoded.damage_in(start..start + text.len()));
        if follows_marker {
            self.output.write(|out| out.write_all(chunks::separator(self.flags).as_bytes()))?;
        }
        let source = Source::new(name, text, first_line);
        let reported = match self.chunk(&source, &damage, follows_marker) {
            Ok(()) => None,
            Err(Stop::Input(_)) if self.is_formatting() && damage.is_empty() && chunks::is_meant_to_fail(text) => {
                // A chunk that is meant to be invalid has no other form.
                self.output.write(|out| match self.flags.only_lays_out() {
                    true => write!(out, "{}", text.replace("\r\n", "\n")),
                    false => writeln!(out, "{}\n", text.trim_matches(['\r', '\n'])),
                })?;
                None
            }
            Err(Stop::Input(diagnostic)) => Some(diagnostic),
            Err(Stop::Fatal(error)) => return Err(error),
        };
        self.judge(&source, reported);
        Ok(())
    }

    /// The input is a SPIR-V binary, or bytecode.
    fn binary(&mut self, input: &Input) -> Result<()> {
        let source = Source::binary(&input.name, input.bytes.len());
        let outcome = if self.flags.spirv.reads_binary(&input.bytes) {
            let read = spirv::deserialize(&input.bytes, |warning| self.style.report(&source, warning));
            read.map_err(Stop::Input).and_then(|mut ir| {
                let result = self.transform_and_print(&source, &mut ir, false);
                self.ir = Some(ir);
                result
            })
        } else {
            self.read_and_run(&source, false, |options| bytecode::read(&input.bytes, &source, options))
        };
        match outcome {
            Ok(()) => {}
            Err(Stop::Input(diagnostic)) => self.judge(&source, Some(diagnostic)),
            Err(Stop::Fatal(error)) => return Err(error),
        }
        Ok(())
    }

    fn is_formatting(&self) -> bool {
        self.flags.printing.keep_comments && self.steps.is_empty() && self.flags.checking.verify_diagnostics.is_none()
    }

    fn chunk(&mut self, source: &Source, damage: &[usize], follows_marker: bool) -> Result<(), Stop> {
        self.ir = None;
        if !damage.is_empty() {
            input::check_encoding(source.text(), damage)?;
        }
        self.read_and_run(source, follows_marker, |options| syntax::read(source, options))
    }

    fn read_and_run(
        &mut self,
        source: &Source,
        follows_marker: bool,
        read: impl FnOnce(&ReadOptions) -> Result<Ir, Diagnostic>,
    ) -> Result<(), Stop> {
        let start = Instant::now();
        let mut ir = read(&read_options(self.flags))?;
        if fallback::is_set() && !self.flags.printing.keep_names && !self.flags.printing.keep_comments {
            gaps::check(&ir, self.steps)?;
        }
        let options = verify_options(self.flags);
        // Uses are better listed while the IR is verified.
        let verified = match lists_uses_first(&ir, &Nest::on_root(self.steps, ir.op(ir.root()).name())) {
            true => parallel::beside(|| ir.track_uses(), || verify(&ir, ir.root(), &options)),
            false => verify(&ir, ir.root(), &options),
        };
        self.timing.reading += start.elapsed();
        let result =
            verified.map_err(Stop::Input).and_then(|()| self.transform_and_print(source, &mut ir, follows_marker));
        self.ir = Some(ir);
        result
    }

    fn transform_and_print(&mut self, source: &Source, ir: &mut Ir, follows_marker: bool) -> Result<(), Stop> {
        if self.flags.checking.verify_roundtrip {
            round_trip::check(self.flags, source, ir)?;
        }
        self.transform(source, ir)?;
        self.binaries.iter_mut().for_each(|binaries| binaries.gather(ir));
        let translating = &self.flags.spirv;
        let was_binary = source.is_binary() && translating.deserialize_spirv;
        if let Some(binary) = translating.run(ir, was_binary, |warning| self.style.report(source, warning))? {
            return Ok(self.output.write(|out| out.write_all(&binary))?);
        }
        if self.flags.only_lays_out() && !source.is_binary() {
            let text = syntax::lay_out(source, ir, &read_options(self.flags), follows_marker);
            return Ok(self.output.write(|out| out.write_all(text.as_bytes()))?);
        }
        let start = Instant::now();
        if let Some(binary) = self.flags.bytecode.run(ir, source)? {
            self.output.write(|out| out.write_all(&binary))?;
            self.timing.printing += start.elapsed();
            return Ok(());
        }
        if self.flags.mlir_to_llvmir {
            let pieces = llvm_ir::write(ir.op(ir.root()), source, llvm_ir::Target::default())?;
            self.output.write(|out| pieces.iter().try_for_each(|piece| out.write_all(piece)))?;
            *self.timing.translating.get_or_insert_default() += start.elapsed();
            return Ok(());
        }
        let printed = syntax::print(ir, ir.root(), source, &print_options(&self.flags.printing))?;
        let ending = if translating.is_wanted() { "" } else { "\n" };
        self.output.write(|out| printed.write_to(out).and_then(|()| out.write_all(ending.as_bytes())))?;
        self.timing.printing += start.elapsed();
        Ok(())
    }

    fn transform(&mut self, source: &Source, ir: &mut Ir) -> Result<(), Stop> {
        let Flags { reproducing, watching, .. } = self.flags;
        let mut settings = Settings {
            disable_threading: self.flags.mlir_disable_threading,
            verify_each: self.flags.checking.verify_each,
        };
        let mut steps = self.steps.to_vec();
        if reproducing.run_reproducer
            && let Some(stored) = reproducer::take(ir, &mut settings)
        {
            steps = pipeline::from_text("mlir_reproducer", &stored, self.passes, self.style)?;
        }
        let nest = self.ran.insert(Nest::on_root(&steps, ir.op(ir.root()).name()));
        if watching.dump_pass_pipeline {
            let nest = Nest::as_written(&steps, ir.op(ir.root()).name());
            print_error_stream(&format!("Pass Manager with {} passes:\n{}\n\n", nest.steps.len(), nest.indented()));
        }
        let on_failure = match &reproducing.mlir_pass_pipeline_crash_reproducer {
            Some(path) => Some(reproducer::OnFailure::new(path, reproducer::text(ir, source, nest, settings)?)),
            None => None,
        };
        let mut watcher = Watcher::if_wanted(self.flags, source, self.style);
        let mut runner = Runner::new(source, verify_options(self.flags));
        runner.verify_each = settings.verify_each;
        runner.shows_statistics = watching.mlir_pass_statistics;
        runner.observer = watcher.as_mut().map(|watcher| watcher as &mut dyn Observer);
        let result = runner.run(ir, nest);
        self.warnings = runner.warnings;
        watcher.map_or(Ok(()), Watcher::finish)?;
        match (result, on_failure) {
            (Err(error), Some(reproducer)) => return Err(reproducer.write(ir, error)?.into()),
            (result, _) => result?,
        }
        if let Some(path) = &reproducing.mlir_generate_reproducer {
            Output::write_file(path, reproducer::text(ir, source, nest, settings)?.as_bytes())?;
        }
        Ok(())
    }

    /// Prints what a chunk reported, or how that differs from what it expects.
    fn judge(&mut self, source: &Source, reported: Option<Diagnostic>) {
        let (checking, warnings) = (&self.flags.checking, std::mem::take(&mut self.warnings).into_iter());
        let faults = match checking.verify_diagnostics {
            Some(strictness) => {
                expectations::compare(source, warnings.chain(reported).reduce(Diagnostic::then), strictness).err()
            }
            None => {
                warnings.for_each(|warning| self.style.report(source, warning));
                reported
            }
        };
        let Some(faults) = faults else { return };
        self.has_failed = true;
        for (index, mut message) in faults.flatten().enumerate() {
            if checking.mlir_print_op_on_diagnostic && index < MOST_OPS_SHOWN {
                self.add_op_note(source, &mut message);
            }
            print_error_stream(&self.style.render(source, &message));
        }
    }

    fn add_op_note(&self, source: &Source, message: &mut Message) {
        let (Some(ir), Some(index)) = (&self.ir, message.op) else { return };
        let options =
            PrintOptions { generic: true, local_scope: true, elide_elements_over: Some(16), ..PrintOptions::default() };
        let Ok(printed) = syntax::print(ir, Op::from_u32(index), source, &options) else { return };
        let printed = printed.to_string();
        let text = printed.trim_end();
        let text = format!("see current operation: {}{text}", if text.contains('\n') { "\n" } else { "" });
        message.notes.splice(..0, Diagnostic::new(Severity::Note, message.location, text).flatten());
    }

    fn print_reports(&self) {
        let watching = &self.flags.watching;
        if watching.mlir_pass_statistics {
            print_error_stream(&reports::statistics(self.ran.as_ref()));
        }
        if watching.mlir_timing {
            print_error_stream(&self.timing.report(self.ran.as_ref(), watching.mlir_output_format));
        }
    }
}

//! Showing the IR round passes: LLVM's dumps, and the diffs of `--print-changes`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gix_imara_diff::{Algorithm, BasicLineDiffPrinter, Diff, InternedInput, UnifiedDiffConfig};
use rustc_hash::FxHashMap;

use super::flags::{Flags, Watching};
use super::options::print_options;
use super::output::Output;
use super::render::{BOLD, CYAN, GREEN, RED, Style, print_error_stream};
use crate::ir::{Ir, Op, OpRef};
use crate::pass::{Observer, PassInfo};
use crate::source::Source;
use crate::syntax::{self, PrintOptions};

pub struct Watcher<'a> {
    flags: &'a Flags,
    source: &'a Source<'a>,
    style: Style,
    /// Whether the op verifies. Only then may it print in custom form.
    valid: bool,
    /// The op as it was before the current pass: in full, and as a diff shows it.
    exact_before: String,
    shown_before: String,
    /// The number that each op last had in a file name, under `--mlir-print-ir-tree-dir`.
    dumps: FxHashMap<Op, usize>,
    /// The first file that could not be written.
    failure: Result<()>,
}

impl<'a> Watcher<'a> {
    pub fn if_wanted(flags: &'a Flags, source: &'a Source<'a>, style: Style) -> Option<Self> {
        let watching = &flags.watching;
        let wanted = watching.print_changes
            || watching.mlir_print_ir_before_all
            || watching.mlir_print_ir_after_all
            || watching.mlir_print_ir_after_failure
            || !watching.mlir_print_ir_before.is_empty()
            || !watching.mlir_print_ir_after.is_empty();
        let (exact_before, shown_before, dumps) = Default::default();
        wanted.then_some(Self { flags, source, style, valid: true, exact_before, shown_before, dumps, failure: Ok(()) })
    }

    pub fn finish(self) -> Result<()> {
        self.failure
    }

    fn dump(&mut self, op: OpRef, pass: &PassInfo, heading: &str) {
        let Watching { mlir_print_ir_module_scope, mlir_print_ir_tree_dir, .. } = &self.flags.watching;
        let (scope, shown) = match mlir_print_ir_module_scope {
            true => (format!(" ({})", describe(op)), op.ancestors().last().unwrap_or(op)),
            false => (String::new(), op),
        };
        let text = format!("// -----// IR Dump {heading} ({}){scope} //----- //\n{}\n\n", pass.name, self.shown(shown));
        let Some(root) = mlir_print_ir_tree_dir else { return print_error_stream(&text) };
        if self.failure.is_ok() {
            self.failure = self.next_file(root, op, pass).and_then(|path| Output::write_file(&path, text.as_bytes()));
        }
    }

    /// A folder for each enclosing op, and a name that counts the dumps of each so far.
    fn next_file(&mut self, root: &Path, op: OpRef, pass: &PassInfo) -> Result<PathBuf> {
        let (mut folder, mut name) = (root.to_owned(), String::new());
        self.dumps.entry(op.id()).and_modify(|count| *count += 1);
        for outer in op.ancestors().collect::<Vec<_>>().into_iter().rev().chain([op]) {
            let symbol = outer.symbol_name().map_or("no-symbol-name", |name| name.as_str());
            folder.push(format!("{}_{symbol}", outer.name().replace('.', "_")).replace(['/', '\\'], "_"));
            name += &format!("{}_", self.dumps.entry(outer.id()).or_default());
        }
        fs::create_dir_all(&folder).with_context(|| format!("cannot create directory '{}'", folder.display()))?;
        Ok(folder.join(format!("{name}{}.mlir", pass.name)))
    }

    fn print_diff(&self, op: OpRef, pass: &PassInfo) {
        let [before, after] = [&self.shown_before, &self.shown(op)].map(|text| format!("{}\n", text.trim_end()));
        let [old, new] = ["before", "after"].map(|when| format!("{when} {} ({})", pass.name, describe(op)));
        let lines = InternedInput::new(before.as_str(), after.as_str());
        let (mut diff, printer) = (Diff::compute(Algorithm::Myers, &lines), BasicLineDiffPrinter(&lines.interner));
        diff.postprocess_no_heuristic(&lines);
        let hunks = diff.unified_diff(&printer, UnifiedDiffConfig::default(), &lines).to_string();
        if hunks.is_empty() {
            return;
        }
        let mut out = String::new();
        for (index, line) in format!("--- {old}\n+++ {new}\n{hunks}").lines().enumerate() {
            out += &match line.as_bytes().first() {
                _ if index < 2 => self.style.paint(BOLD, line),
                Some(b'-') => self.style.paint(RED, line),
                Some(b'+') => self.style.paint(GREEN, line),
                Some(b'@') => self.style.paint(CYAN, line),
                _ => line.to_owned(),
            };
            out.push('\n');
        }
        print_error_stream(&out);
    }

    fn shown(&self, op: OpRef) -> String {
        let options = print_options(&self.flags.printing);
        let generic = options.generic || !self.valid;
        self.print(op, &PrintOptions { generic, local_scope: options.local_scope || op.parent().is_some(), ..options })
    }

    /// Text that differs whenever the IR does.
    fn exact(&self, op: OpRef) -> String {
        self.print(op, &PrintOptions { generic: true, debug_info: true, local_scope: true, ..PrintOptions::default() })
    }

    fn print(&self, op: OpRef, options: &PrintOptions) -> String {
        match syntax::print(op.ir, op.id(), self.source, options) {
            Ok(printed) => printed.to_string(),
            Err(error) => format!("// {}", error.first().text),
        }
    }
}

impl Observer for Watcher<'_> {
    fn before(&mut self, ir: &Ir, op: Op, pass: &PassInfo) {
        self.valid = true;
        let (watching, op) = (&self.flags.watching, ir.op(op));
        if watching.mlir_print_ir_before_all || watching.mlir_print_ir_before.iter().any(|name| name == pass.name) {
            self.dump(op, pass, &format!("Before {}", pass.title));
        }
        if watching.mlir_print_ir_after_change {
            self.exact_before = self.exact(op);
        }
        if watching.print_changes {
            self.shown_before = self.shown(op);
        }
    }

    fn after(&mut self, ir: &Ir, op: Op, pass: &PassInfo, succeeded: bool, valid: bool) {
        self.valid = valid;
        let (watching, op) = (&self.flags.watching, ir.op(op));
        let named =
            watching.mlir_print_ir_after_all || watching.mlir_print_ir_after.iter().any(|name| name == pass.name);
        if !succeeded {
            if named || watching.mlir_print_ir_after_failure {
                self.dump(op, pass, &format!("After {} Failed", pass.title));
            }
            return;
        }
        if named
            && !watching.mlir_print_ir_after_failure
            && !(watching.mlir_print_ir_after_change && self.exact(op) == self.exact_before)
        {
            self.dump(op, pass, &format!("After {}", pass.title));
        }
        if watching.print_changes {
            self.print_diff(op, pass);
        }
    }
}

fn describe(op: OpRef) -> String {
    let symbol = op.symbol_name().map(|name| format!(": @{name}")).unwrap_or_default();
    format!("'{}' operation{symbol}", op.name())
}

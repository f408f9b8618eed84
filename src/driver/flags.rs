//! The command line. LLVM's spellings are rewritten into clap's before it sees them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;
use rustc_hash::FxHashSet;

use super::fallback::Lack;
use super::subjects;
use crate::pass::Pass;
use crate::sorting::Sorting;
use crate::suggest::did_you_mean;

pub const SPLIT_MARKER: &str = "// -----";

const PASSES_HEADING: &str = "Passes, which run in the order given";
const EXAMPLE: &str = "Long flags take one dash or two, and a switch takes =true or =false.

Example:
  opt --pass-pipeline='builtin.module(func.func(cse),gpu-kernel-outlining)' in.mlir -o out.mlir";

/// Reads MLIR text, runs passes over it and prints it, as mlir-opt and fir-opt do.
#[derive(Parser, Default)]
#[command(name = "opt", version, override_usage = "opt [FLAGS] [INPUT] [-o OUTPUT]")]
#[command(args_override_self = true)]
#[group(skip)]
pub struct Flags {
    /// The file to read, or several to format; by default, standard input
    #[arg(value_hint = ValueHint::FilePath)]
    input: Vec<PathBuf>,
    /// The file to write, on success only
    #[arg(short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub output: PathBuf,
    /// Write LLVM IR, after any passes
    #[arg(long, conflicts_with_all = ["serialize_spirv", "test_spirv_roundtrip"])]
    pub mlir_to_llvmir: bool,
    /// Also write each object of each gpu.binary as a file in this folder
    #[arg(long, value_name = "DIR")]
    pub write_binaries: Option<PathBuf>,
    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,
    /// Colour errors and diffs; by default, on a terminal
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub color: Option<bool>,
    /// List the passes with their options
    #[arg(long)]
    pub list_passes: bool,
    /// List the dialects that have a table
    #[arg(long)]
    pub show_dialects: bool,
    /// Print a completion script: bash, zsh, fish, ...
    #[arg(long, value_name = "SHELL", hide_possible_values = true)]
    pub completions: Option<Shell>,

    #[command(flatten, next_help_heading = "Input")]
    pub reading: Reading,
    #[command(flatten, next_help_heading = "Checking")]
    pub checking: Checking,
    #[command(flatten, next_help_heading = "Printing")]
    pub printing: Printing,
    #[command(flatten, next_help_heading = "Formatting")]
    pub formatting: Formatting,
    #[command(flatten, next_help_heading = "Watching, on standard error")]
    pub watching: Watching,
    #[command(flatten, next_help_heading = "Reproducing")]
    pub reproducing: Reproducing,
    #[command(flatten, next_help_heading = "Bytecode")]
    pub bytecode: super::bytecode::Emitting,
    #[command(flatten, next_help_heading = "SPIR-V")]
    pub spirv: super::spirv::Translating,

    /// The passes to run, or @FILE to read them from a file
    #[arg(long, short = 'p', value_name = "PIPELINE", help_heading = PASSES_HEADING)]
    pub pass_pipeline: Option<String>,
    /// The passes given as flags, each with the text of its options.
    #[arg(skip)]
    pub passes: Vec<(&'static dyn Pass, String)>,
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Reading {
    /// Accept dialects that LLVM 22 does not have
    #[arg(long)]
    pub allow_unregistered_dialect: bool,
    /// Load a dialect table; repeatable
    #[arg(long, value_name = "FILE")]
    pub dialect_file: Vec<PathBuf>,
    /// Treat each chunk between `// -----` markers alone
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER)]
    pub split_input_file: Option<String>,
    /// What to print between chunks
    #[arg(long, value_name = "MARKER", allow_hyphen_values = true)]
    pub output_split_marker: Option<String>,
    /// Take the one top-level op as the root
    #[arg(long)]
    pub no_implicit_module: bool,
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Checking {
    /// Match `expected-*` comments: all, only-expected
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    #[arg(hide_possible_values = true)]
    pub verify_diagnostics: Option<Strictness>,
    /// Verify the IR after passes (the default)
    #[arg(long, default_value_t = true)]
    pub verify_each: bool,
    /// Check that the input prints and reads back the same
    #[arg(long)]
    pub verify_roundtrip: bool,
    /// Refuse HLFIR intrinsics whose types or extents disagree
    #[arg(long)]
    pub strict_intrinsic_verifier: bool,
    /// Refuse FIR ops that make an address volatile, or not
    #[arg(long)]
    pub strict_fir_volatile_verifier: bool,
    /// Show the op that an error is about (the default)
    #[arg(long, default_value_t = true)]
    pub mlir_print_op_on_diagnostic: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, ValueEnum)]
pub enum Strictness {
    All,
    OnlyExpected,
}

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Printing {
    /// Keep the names of values and blocks
    #[arg(long)]
    pub keep_names: bool,
    /// Keep comments
    #[arg(long)]
    pub keep_comments: bool,
    /// Print the generic form
    #[arg(long)]
    pub mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    pub mlir_print_debuginfo: bool,
    /// Print them in a form that is not read back
    #[arg(long)]
    pub mlir_pretty_debuginfo: bool,
    /// Use no aliases
    #[arg(long)]
    pub mlir_print_local_scope: bool,
    /// Print regions as {...}
    #[arg(long)]
    pub mlir_print_skip_regions: bool,
    /// Never reuse a value's name
    #[arg(long)]
    pub mlir_print_unique_ssa_ids: bool,
    /// Name values after their locations
    #[arg(long)]
    pub mlir_use_nameloc_as_prefix: bool,
    /// Leave out literals of more elements
    #[arg(long, value_name = "N")]
    pub mlir_elide_elementsattrs_if_larger: Option<u64>,
    /// Leave out resources of more characters
    #[arg(long, value_name = "N")]
    pub mlir_elide_resource_strings_if_larger: Option<u64>,
    /// Use hex above this size; -1 for never
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub mlir_print_elementsattrs_with_hex_if_larger: Option<i64>,
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Formatting {
    /// Tidy the layout of the files, in place
    #[arg(long)]
    pub format: bool,
    /// List the files that --format would change, and fail if there are any
    #[arg(long)]
    pub check_format: bool,
}

impl Formatting {
    pub fn is_wanted(&self) -> bool {
        self.format || self.check_format
    }
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Watching {
    /// Print a diff of the IR after each pass
    #[arg(long)]
    pub print_changes: bool,
    /// Print the IR before these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_before: Vec<String>,
    /// Print the IR after these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_after: Vec<String>,
    /// Print the IR before every pass
    #[arg(long)]
    pub mlir_print_ir_before_all: bool,
    /// Print the IR after every pass
    #[arg(long)]
    pub mlir_print_ir_after_all: bool,
    /// ... but only if the pass changed it
    #[arg(long)]
    pub mlir_print_ir_after_change: bool,
    /// Print the IR after a pass that failed, and no other
    #[arg(long)]
    pub mlir_print_ir_after_failure: bool,
    /// Print the whole module, not the op that the pass ran on
    #[arg(long)]
    pub mlir_print_ir_module_scope: bool,
    /// Write each dump to a file under DIR
    #[arg(long, value_name = "DIR")]
    pub mlir_print_ir_tree_dir: Option<PathBuf>,
    /// Report the time of each stage and pass
    #[arg(long)]
    pub mlir_timing: bool,
    /// The form of that report: text, json
    #[arg(long, value_name = "FORMAT", default_value = "text", hide_default_value = true, hide_possible_values = true)]
    pub mlir_output_format: ReportFormat,
    /// Report what each pass counted
    #[arg(long)]
    pub mlir_pass_statistics: bool,
    /// Print the pipeline before running it
    #[arg(long)]
    pub dump_pass_pipeline: bool,
}

#[derive(Clone, Copy, PartialEq, Default, Debug, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

#[derive(Args, Default)]
#[group(skip)]
pub struct Reproducing {
    /// Write the result and the pipeline to FILE
    #[arg(long, value_name = "FILE")]
    pub mlir_generate_reproducer: Option<PathBuf>,
    /// Write the input and the pipeline if a pass fails
    #[arg(long, value_name = "FILE")]
    pub mlir_pass_pipeline_crash_reproducer: Option<PathBuf>,
    /// Run the pipeline that the input holds
    #[arg(long)]
    pub run_reproducer: bool,
}

impl Flags {
    /// Reads the words after the program's name. `--help` and `--version` come back as a [`clap::Error`].
    ///
    /// clap's work for each flag is a large part of a small run, so it gets only the passes that are named, and no
    /// defaults that `Default` gives too.
    pub fn read(words: Vec<OsString>, passes: &[&'static dyn Pass]) -> Result<Self> {
        let own = Self::command();
        let (words, named) = respell(words, &own, passes)?;
        if named.contains("help") || named.contains("h") {
            // Help is rendered from switches that do not take `=true`.
            let help = own.after_help(format!("{}\n{EXAMPLE}", names_by_subject(passes)));
            return Err(help.try_get_matches_from(["opt", "--help"]).expect_err("help is asked for").into());
        }
        let given: Vec<_> = passes.iter().copied().filter(|pass| named.contains(pass.info().name)).collect();
        let lenient = own
            .mut_args(|flag| let_switch_take_value(flag, &named))
            .args(given.iter().map(|&pass| with_optional_value(pass_flag(pass))));
        let mut matches = lenient.no_binary_name(true).try_get_matches_from(&words)?;
        let mut flags = Self { passes: passes_in_order(&matches, &given), ..Self::default() };
        flags.update_from_arg_matches_mut(&mut matches)?;
        flags.spirv.take_order(&words);
        if flags.formatting.is_wanted() {
            (flags.printing.keep_names, flags.printing.keep_comments) = (true, true);
            flags.reading.allow_unregistered_dialect = true;
            flags.reading.split_input_file.get_or_insert_with(|| SPLIT_MARKER.to_owned());
        }
        flags.check(passes)?;
        Ok(flags)
    }

    /// At least one.
    pub fn inputs(&self) -> Vec<&Path> {
        if self.input.is_empty() { vec![Path::new("-")] } else { self.input.iter().map(PathBuf::as_path).collect() }
    }

    /// Whether the output is the input's text, with only its layout changed.
    pub fn only_lays_out(&self) -> bool {
        let keeps_all = Printing { keep_names: true, keep_comments: true, ..Printing::default() };
        let has_passes = self.pass_pipeline.is_some() || !self.passes.is_empty() || self.reproducing.run_reproducer;
        let translates = self.bytecode.emit_bytecode || self.mlir_to_llvmir || self.spirv.is_wanted();
        self.printing == keeps_all && !has_passes && !translates
    }

    fn check(&self, passes: &[&'static dyn Pass]) -> Result<()> {
        if self.formatting.format && self.formatting.check_format {
            bail!("give either --format or --check-format");
        }
        let only_formats =
            self.only_lays_out() && self.output == Path::new("-") && self.checking.verify_diagnostics.is_none();
        if self.formatting.is_wanted() && !only_formats {
            bail!("formatting takes no -o, no pass, and no flag that changes what is printed");
        }
        if let [_, second, ..] = &self.input[..]
            && !self.formatting.is_wanted()
        {
            bail!("unexpected argument '{}': only --format and --check-format take several files", second.display());
        }
        if self.pass_pipeline.is_some() && !self.passes.is_empty() {
            bail!("'-pass-pipeline' option can't be used with individual pass options");
        }
        let names = || passes.iter().filter(|pass| pass.as_pipeline().is_none()).map(|pass| pass.info().name);
        let mut watched = self.watching.mlir_print_ir_before.iter().chain(&self.watching.mlir_print_ir_after);
        if let Some(name) = watched.find(|&name| names().all(|known| known != name)) {
            bail!("cannot print the IR round '{name}', which is not a pass{}", did_you_mean(name, names()));
        }
        Ok(())
    }
}

/// Every flag, those of passes included.
pub fn command(passes: &[&'static dyn Pass]) -> Command {
    Flags::command().args(passes.iter().map(|&pass| pass_flag(pass)))
}

fn names_by_subject(passes: &[&'static dyn Pass]) -> String {
    const NAMES_PER_LINE: usize = 3;
    let mut text = String::from(
        "Each pass is also a flag, as in --cse or --inline=max-iterations=2. --list-passes describes them.\n",
    );
    for (heading, members) in subjects::group(passes) {
        text += &format!("  {heading}\n");
        for line in members.chunks(NAMES_PER_LINE) {
            let names: String = line.iter().map(|info| format!("--{:<36}", info.name)).collect();
            text += &format!("    {}\n", names.trim_end());
        }
    }
    text
}

fn pass_flag(pass: &dyn Pass) -> Arg {
    let info = pass.info();
    let flag = Arg::new(info.name).long(info.name).help(info.summary).action(ArgAction::Append);
    let flag = flag.default_missing_value("").help_heading(PASSES_HEADING);
    if info.options.is_empty() { flag.num_args(0) } else { with_optional_value(flag).value_name("OPTS") }
}

fn let_switch_take_value(flag: Arg, named: &FxHashSet<String>) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag.action(ArgAction::Set);
    if !flag.get_long().is_some_and(|name| named.contains(name)) {
        return flag;
    }
    with_optional_value(flag).value_parser(BoolishValueParser::new()).value_name("BOOL").default_missing_value("true")
}

fn with_optional_value(flag: Arg) -> Arg {
    flag.num_args(0..=1).require_equals(true)
}

/// Gives each long flag two dashes and each short flag one, and refuses those that do not exist. Also gives their names.
fn respell(
    words: Vec<OsString>,
    command: &Command,
    passes: &[&'static dyn Pass],
) -> Result<(Vec<OsString>, FxHashSet<String>)> {
    let is_pass = |name: &str| passes.iter().any(|pass| pass.info().name == name);
    let (mut respelled, mut named) = (Vec::with_capacity(words.len()), FxHashSet::default());
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        if word == "--" {
            respelled.extend(std::iter::once(word).chain(words));
            break;
        }
        let Some(text) = word.to_str().filter(|text| text.len() > 1).and_then(|text| text.strip_prefix('-')) else {
            respelled.push(word);
            continue;
        };
        let text = text.strip_prefix('-').unwrap_or(text);
        let name = text.split('=').next().unwrap_or(text);
        let dashes = if name.len() == 1 { "-" } else { "--" };
        if matches!(text, "mlir-print-ir-before" | "mlir-print-ir-after")
            && !words.peek().and_then(|next| next.to_str()).is_some_and(|next| next.split(',').all(is_pass))
        {
            respelled.push(format!("--{text}-all").into());
            named.insert(format!("{text}-all"));
            continue;
        }
        respelled.push(format!("{dashes}{text}").into());
        named.insert(name.to_owned());
        if matches!(name, "help" | "h" | "version" | "V") || is_pass(name) {
            continue;
        }
        let is_named = |flag: &&Arg| flag.get_long() == Some(name) || flag.get_short().into_iter().eq(name.chars());
        let flag = command.get_arguments().find(|flag| !name.is_empty() && is_named(flag));
        let flag = flag.ok_or_else(|| unknown_flag(name, passes))?;
        if name == text && flag.get_action().takes_values() && !flag.is_require_equals_set() {
            respelled.extend(words.next());
        }
    }
    Ok((respelled, named))
}

fn unknown_flag(name: &str, passes: &[&'static dyn Pass]) -> anyhow::Error {
    let command = command(passes);
    let known = command.get_arguments().filter_map(Arg::get_long).chain(["help", "version"]);
    let known: Vec<String> = known.map(|long| format!("--{long}")).collect();
    let hint = did_you_mean(&format!("--{name}"), known.iter().map(String::as_str));
    let hint = if hint.is_empty() { "; see --help and --list-passes" } else { &hint };
    Lack(format!("unknown flag '--{name}'{hint}")).into()
}

fn passes_in_order(matches: &ArgMatches, passes: &[&'static dyn Pass]) -> Vec<(&'static dyn Pass, String)> {
    let mut given = Vec::new();
    for &pass in passes {
        let name = pass.info().name;
        let places = matches.indices_of(name).into_iter().flatten();
        let options = matches.get_many::<String>(name).into_iter().flatten();
        given.extend(places.zip(options).map(|(place, options)| (place, pass, options.clone())));
    }
    given.order_by_key(|&(place, ..)| place);
    given.into_iter().map(|(_, pass, options)| (pass, options)).collect()
}

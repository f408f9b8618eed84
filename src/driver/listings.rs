//! The flags that describe the program rather than run it.

use std::fmt::Write;

use super::flags::{self, Flags};
use super::subjects;
use crate::pass::{Pass, PassInfo};
use crate::schema;
use crate::sorting::Sorting;

/// The text that `flags` ask for, if any.
pub fn requested(flags: &Flags, passes: &[&'static dyn Pass]) -> Option<String> {
    if let Some(shell) = flags.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut flags::command(passes), "opt", &mut script);
        return Some(String::from_utf8_lossy(&script).into_owned());
    }
    flags.show_dialects.then(dialects).or_else(|| flags.list_passes.then(|| passes_with_options(passes)))
}

fn dialects() -> String {
    let mut names: Vec<&str> = schema::dialects().iter().map(|dialect| dialect.name).collect();
    names.order();
    format!("Available Dialects: {}\n", names.join(","))
}

fn passes_with_options(passes: &[&'static dyn Pass]) -> String {
    let mut out = String::from("Passes:\n");
    for (heading, members) in subjects::group(passes) {
        let _ = writeln!(out, "\n{heading}");
        members.into_iter().for_each(|info| describe(info, &mut out));
    }
    out
}

fn describe(info: &PassInfo, out: &mut String) {
    let anchor = info.anchor.map(|anchor| format!(" (on {anchor})")).unwrap_or_default();
    let _ = writeln!(out, "  --{:<40} - {}{anchor}", info.name, info.summary);
    for option in info.options {
        let default = if option.default.is_empty() { String::new() } else { format!(" (default {})", option.default) };
        let _ = writeln!(out, "      {:<38} - {}{default}", format!("{}={}", option.name, option.kind), option.summary);
    }
}

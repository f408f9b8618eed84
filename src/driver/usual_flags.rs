//! The command lines that most tests and builds use, read without clap, which would take a seventh of a small run.
//!
//! Invariant: what this reads, clap reads the same. Anything else, and every mistake, is left to clap.

use std::ffi::OsString;

use super::flags::{Checking, Flags, SPLIT_MARKER, Strictness};
use crate::pass::Pass;

pub fn read(words: &[OsString], passes: &[&'static dyn Pass]) -> Option<Flags> {
    let checking = Checking { verify_each: true, mlir_print_op_on_diagnostic: true, ..Checking::default() };
    let mut flags = Flags { output: "-".into(), checking, ..Flags::default() };
    let is_path = |word: &&str| *word == "-" || !word.is_empty() && !word.starts_with('-');
    let (mut words, mut input) = (words.iter().map(|word| word.to_str()), None);
    while let Some(word) = words.next() {
        let word = word?;
        if is_path(&word) && input.replace(word).is_none() {
            continue;
        }
        match word.strip_prefix("--").or_else(|| word.strip_prefix('-'))? {
            "o" => flags.output = words.next()?.filter(is_path)?.into(),
            "allow-unregistered-dialect" => flags.reading.allow_unregistered_dialect = true,
            "split-input-file" => flags.reading.split_input_file = Some(SPLIT_MARKER.into()),
            "verify-diagnostics" => flags.checking.verify_diagnostics = Some(Strictness::All),
            "mlir-print-op-generic" => flags.printing.mlir_print_op_generic = true,
            "mlir-print-debuginfo" => flags.printing.mlir_print_debuginfo = true,
            "mlir-print-local-scope" => flags.printing.mlir_print_local_scope = true,
            flag => match flag.strip_prefix("pass-pipeline=") {
                Some(pipeline) => flags.pass_pipeline = Some(pipeline.into()),
                None => flags.passes.push((*passes.iter().find(|pass| pass.info().name == flag)?, String::new())),
            },
        }
    }
    Some(Flags { input: input.unwrap_or("-").into(), ..flags })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transforms::PASSES;

    impl std::fmt::Debug for dyn Pass {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str(self.info().name)
        }
    }

    #[test]
    fn clap_reads_the_same() {
        let words = "a.mlir - -- -o --o --cse -symbol-dce ---cse --pass-pipeline= -pass-pipeline=cse=1 -split-input-file \
            --verify-diagnostics --allow-unregistered-dialect --mlir-print-op-generic --mlir-print-debuginfo \
            --mlir-print-local-scope ";
        let words = || words.split(' ').map(OsString::from);
        let lines = words().flat_map(|a| words().map(move |b| [a.clone(), b]));
        let lines = lines.flat_map(|[a, b]| words().map(move |c| vec![a.clone(), b.clone(), c]));
        let mut compared = 0;
        for line in lines.chain([Vec::new()]) {
            let Some(usual) = read(&line, PASSES) else { continue };
            let by_clap = Flags::read_with_clap(line.clone(), PASSES).unwrap();
            assert_eq!(format!("{usual:?}"), format!("{by_clap:?}"), "{line:?}");
            compared += 1;
        }
        assert!(compared > 1000);
    }
}

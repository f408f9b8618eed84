//! A word `@FILE` of the command line stands for the words in that file.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};

use super::input::Input;

use crate::pass::split_arguments;

/// Files that name themselves or each other reach this, as do those that double at each step.
const MOST_FILES: usize = 1000;
/// After these, `@FILE` is a file that holds a pipeline.
const PIPELINE_FLAGS: [&str; 4] = ["--pass-pipeline", "-pass-pipeline", "-p", "--p"];

/// As in LLVM's tools, a word that names no file stays as it is.
pub fn expand(words: &[OsString]) -> Result<Vec<OsString>> {
    let mut waiting: Vec<OsString> = words.iter().rev().cloned().collect();
    let (mut expanded, mut files) = (Vec::<OsString>::new(), 0);
    while let Some(word) = waiting.pop() {
        let is_pipeline = expanded.last().is_some_and(|flag| PIPELINE_FLAGS.iter().any(|known| flag == known));
        let path = word.to_str().and_then(|word| word.strip_prefix('@')).map(Path::new);
        let Some(path) = path.filter(|path| !is_pipeline && path.exists()) else {
            expanded.push(word);
            continue;
        };
        files += 1;
        if files > MOST_FILES {
            bail!("recursive expansion of response file '{}', or more than {MOST_FILES} such files", path.display());
        }
        waiting.extend(split_arguments(&Input::read(path)?.decode()?.text).into_iter().rev().map(OsString::from));
    }
    Ok(expanded)
}

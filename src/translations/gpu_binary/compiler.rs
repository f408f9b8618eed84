//! From LLVM IR to PTX or bitcode, by `clang`. Without it `llc` serves, which neither optimizes the IR nor links.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::tools::Tool;
use crate::dialects::nvvm::ops::Target;

/// The LLVM whose IR we write.
const VERSION: u32 = 22;
/// LLVM says this and goes on.
const UNKNOWN_FEATURE: &str = "is not a recognized";

pub struct Compiler {
    tool: Tool,
    is_clang: bool,
    writes_bitcode: bool,
}

impl Compiler {
    pub fn find(writes_bitcode: bool) -> Result<Self, String> {
        let clang = Tool::find(&["clang-22", "clang"], None).map(|tool| (tool, true));
        let llc = || Tool::find(&["llc-22", "llc"], None).filter(|_| !writes_bitcode).map(|tool| (tool, false));
        let wanted = if writes_bitcode { "'clang'" } else { "'clang' or 'llc'" };
        let (tool, is_clang) = clang.or_else(llc).ok_or(format!("it needs the {wanted} of LLVM {VERSION} on PATH"))?;
        Ok(Self { tool, is_clang, writes_bitcode })
    }

    /// How many inputs one process takes.
    pub fn most_inputs(&self) -> usize {
        if self.is_clang { 500 } else { 1 }
    }

    /// Where the output for an input goes.
    pub fn output_path(&self, input: &Path) -> PathBuf {
        input.with_extension(if self.writes_bitcode { "bc" } else { "s" })
    }

    pub fn output(&self, input: &Path) -> Result<Vec<u8>, String> {
        self.tool.output(&self.output_path(input))
    }

    pub fn run(&self, target: &Target, libraries: &[PathBuf], inputs: &[&Path]) -> Result<(), String> {
        let mut arguments = if self.is_clang { self.for_clang(target, libraries) } else { for_llc(target) };
        if let Some(library) = libraries.first().filter(|_| !self.is_clang) {
            return Err(format!("it needs 'clang' on PATH, since {} cannot link '{}'", self.tool, library.display()));
        }
        arguments.extend(inputs.iter().map(OsString::from));
        let printed = self.tool.run(arguments).map_err(|failure| self.too_old().unwrap_or(failure))?;
        match printed.lines().find(|line| line.contains(UNKNOWN_FEATURE)) {
            Some(line) => Err(format!("{} says: {}", self.tool, line.split(" (ignoring").next().unwrap_or(line))),
            None => Ok(()),
        }
    }

    fn for_clang(&self, target: &Target, libraries: &[PathBuf]) -> Vec<OsString> {
        let level = format!("-O{}", target.level);
        let mut words = vec!["-cc1", "-triple", &target.triple, "-target-cpu", &target.chip, &level];
        let features = target.features.split(',').filter(|feature| !feature.is_empty());
        words.extend(features.flat_map(|feature| ["-target-feature", feature]));
        if target.level >= 2 {
            words.extend(["-vectorize-loops", "-vectorize-slp"]);
        }
        words.extend([if self.writes_bitcode { "-emit-llvm-bc" } else { "-S" }, "-fno-verbose-asm", "-x", "ir"]);
        let links = libraries.iter().flat_map(|library| ["-mlink-builtin-bitcode".into(), library.into()]);
        words.into_iter().map(OsString::from).chain(links).collect()
    }

    /// It is asked only after a failure, which saves a process.
    fn too_old(&self) -> Option<String> {
        let printed = self.tool.run(["--version"]).ok()?;
        let major: u32 = printed.split_once("version ")?.1.split('.').next()?.parse().ok()?;
        (major < VERSION)
            .then(|| format!("{} is too old: it is of LLVM {major}, and the IR is for {VERSION}", self.tool))
    }
}

fn for_llc(Target { level, triple, chip, features, .. }: &Target) -> Vec<OsString> {
    let words =
        [format!("-mtriple={triple}"), format!("-mcpu={chip}"), format!("-mattr={features}"), format!("-O{level}")];
    words.into_iter().chain(["-asm-verbose=false".to_owned()]).map(OsString::from).collect()
}

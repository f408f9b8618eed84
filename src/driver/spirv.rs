//! The flags of `mlir-translate` that turn a `spirv.module` into a binary and back.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, OpRef};
use crate::translations::spirv;
use crate::verify::{VerifyOptions, verify};

#[derive(Args, Default, Debug)]
pub struct Translating {
    /// Write the spirv.module as a binary; needs --no-implicit-module
    #[arg(long, conflicts_with = "test_spirv_roundtrip")]
    pub serialize_spirv: bool,
    /// Read a SPIR-V binary
    #[arg(long)]
    pub deserialize_spirv: bool,
    /// Write the spirv.module as a binary, read that back and print it
    #[arg(long)]
    pub test_spirv_roundtrip: bool,
    /// With --serialize-spirv, also write each module to a new file whose name starts with this
    #[arg(long, value_name = "PREFIX")]
    pub spirv_save_validation_files_with_prefix: Option<String>,
    /// What the flags ask for, in their order. The two directions take turns.
    #[arg(skip)]
    steps: Vec<Direction>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Direction {
    Serialize,
    Deserialize,
}

impl Translating {
    /// Takes the order of the translations from the command line, whose long flags have two dashes.
    pub fn take_order(&mut self, words: &[OsString]) {
        use Direction::{Deserialize, Serialize};
        for word in words.iter().filter_map(|word| word.to_str()?.split('=').next()) {
            match word {
                "--serialize-spirv" if self.serialize_spirv => self.steps.push(Serialize),
                "--deserialize-spirv" if self.deserialize_spirv => self.steps.push(Deserialize),
                "--test-spirv-roundtrip" if self.test_spirv_roundtrip => self.steps.extend([Serialize, Deserialize]),
                _ => {}
            }
        }
        self.steps.dedup();
    }

    /// Whether this input is read as a binary. One that is a binary is read first, wherever the flag stands.
    pub fn reads_binary(&self, input: &[u8]) -> bool {
        self.steps.first() == Some(&Direction::Deserialize) || self.deserialize_spirv && spirv::is_binary(input)
    }

    /// Translates the module as the flags say. The result is the binary, if they end with one.
    pub fn run(
        &self,
        ir: &mut Ir,
        was_binary: bool,
        mut warn: impl FnMut(Diagnostic),
    ) -> Result<Option<Vec<u8>>, Diagnostic> {
        let steps = match &self.steps[..] {
            [Direction::Deserialize, rest @ ..] => rest,
            _ if was_binary && self.serialize_spirv => &[Direction::Serialize],
            all => all,
        };
        for pair in steps.chunks(2) {
            let binary = self.serialize(ir.op(ir.root()))?;
            if pair.len() == 1 {
                return Ok(Some(binary));
            }
            *ir = deserialize(&binary, &mut warn)?;
        }
        Ok(None)
    }

    /// Whether the output is as `mlir-translate` lays it out: no blank line after a chunk, and only one between two.
    pub fn is_wanted(&self) -> bool {
        !self.steps.is_empty()
    }

    fn serialize(&self, module: OpRef) -> Result<Vec<u8>, Diagnostic> {
        let binary = spirv::write(module)?;
        let Some(prefix) = self.spirv_save_validation_files_with_prefix.as_deref().filter(|text| !text.is_empty())
        else {
            return Ok(binary);
        };
        let directory = Path::new(&format!("{prefix}.spv")).parent().map(Path::to_owned).unwrap_or_default();
        if directory != PathBuf::new() && !directory.is_dir() {
            return Err(module.plain_error("validation prefix directory does not exist"));
        }
        match save_copy(prefix, &binary) {
            Ok(()) => Ok(binary),
            Err(error) => Err(module.plain_error(format!("error creating validation output file: {error}"))),
        }
    }
}

/// The verified module in a binary.
pub fn deserialize(binary: &[u8], warn: impl FnMut(Diagnostic)) -> Result<Ir, Diagnostic> {
    let mut warnings = Vec::new();
    let read = spirv::read(binary, &mut warnings);
    warnings.into_iter().for_each(warn);
    let ir = read?;
    let root = ir.root();
    // The op that an error is about goes away with the IR.
    let without_op = |error: Diagnostic| {
        let messages = error.flatten().map(|message| Diagnostic::error(message.location, message.text));
        messages.reduce(Diagnostic::then).expect("a diagnostic has a message")
    };
    verify(&ir, root, &VerifyOptions::default()).map_err(without_op)?;
    Ok(ir)
}

fn save_copy(prefix: &str, binary: &[u8]) -> io::Result<()> {
    loop {
        let digits = RandomState::new().hash_one(prefix) & 0xFF_FFFF;
        match std::fs::File::create_new(format!("{prefix}{digits:06x}.spv")) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return file?.write_all(binary),
        }
    }
}

//! The flags that write MLIR's bytecode. Reading it needs none.

use clap::Args;

use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::source::Source;
use crate::translations::bytecode::{self, WriteOptions, version};

#[derive(Args, Default)]
#[group(skip)]
pub struct Emitting {
    /// Write bytecode, after any passes
    #[arg(long, conflicts_with_all = ["mlir_to_llvmir", "serialize_spirv", "format", "check_format"])]
    pub emit_bytecode: bool,
    /// The version of it to write; by default the latest, 6
    #[arg(long, value_name = "N", requires = "emit_bytecode")]
    #[arg(value_parser = clap::value_parser!(u64).range(..=version::LATEST))]
    emit_bytecode_version: Option<u64>,
    /// Leave the data of the dialects' resources out of it
    #[arg(long)]
    elide_resource_data_from_bytecode: bool,
}

impl Emitting {
    /// The bytecode, if the flags ask for it.
    pub fn run(&self, ir: &Ir, source: &Source) -> Result<Option<Vec<u8>>, Diagnostic> {
        let options = WriteOptions {
            version: self.emit_bytecode_version.unwrap_or(version::LATEST),
            elide_resources: self.elide_resource_data_from_bytecode,
        };
        self.emit_bytecode.then(|| bytecode::write(ir, source, options)).transpose()
    }
}

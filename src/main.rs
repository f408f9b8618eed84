//! The `opt` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    opt::main(&[])
}

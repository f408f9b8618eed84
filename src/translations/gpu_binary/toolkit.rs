//! What comes from NVIDIA's toolkit: libdevice, `ptxas` and `fatbinary`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Settings;
use super::tools::Tool;
use crate::data::Attr;
use crate::dialects::gpu::ops::ObjectFormat;
use crate::dialects::nvvm::ops::{PTXAS_OPTIONS, Target};

const VARIABLES: [&str; 3] = ["CUDA_ROOT", "CUDA_HOME", "CUDA_PATH"];

/// The parts that a format needs.
pub struct Toolkit {
    pub libdevice: Option<PathBuf>,
    ptxas: Option<Tool>,
    fatbinary: Option<Tool>,
}

impl Toolkit {
    pub fn find(settings: &Settings) -> Result<Self, String> {
        let from_environment = || VARIABLES.iter().filter_map(std::env::var_os).find(|folder| !folder.is_empty());
        let root = settings.toolkit.clone().or_else(|| from_environment().map(PathBuf::from));
        let libdevice = root.as_ref().map(|root| root.join("nvvm/libdevice/libdevice.10.bc"));
        if let Some(missing) = libdevice.as_ref().filter(|file| !file.is_file()) {
            return Err(format!("the CUDA toolkit has no '{}'", missing.display()));
        }
        let tool = |name: &str, is_needed: bool, instead: &str| {
            let advice = format!("name the CUDA toolkit with CUDA_ROOT, or ask for the format '{instead}'");
            let find = || Tool::find(&[name], root.as_ref().map(|root| root.join("bin")));
            is_needed.then(|| find().ok_or(format!("it needs '{name}'; {advice}"))).transpose()
        };
        let is_fat = settings.format == ObjectFormat::Fatbin;
        let ptxas = tool("ptxas", is_fat || settings.format == ObjectFormat::Bin, "isa")?;
        Ok(Self { libdevice, ptxas, fatbinary: tool("fatbinary", is_fat, "bin")? })
    }

    /// The machine code for a file of PTX, and what `ptxas` printed; `None` if the format is PTX or bitcode.
    pub fn assemble(
        &self,
        settings: &Settings,
        target: &Target,
        ptx: &Path,
    ) -> Result<Option<(Vec<u8>, String)>, String> {
        let Some(ptxas) = &self.ptxas else { return Ok(None) };
        let (cubin, level) = (ptx.with_extension("cubin"), target.level.to_string());
        let own = target.flags.and_then(Attr::as_dictionary).and_then(|flags| PTXAS_OPTIONS.among(flags));
        let own = own.into_iter().flatten().filter_map(Attr::as_string).map(|word| word.as_str());
        let words = ["-arch", &target.chip, "--opt-level", &level].into_iter();
        let words = words.chain(settings.ptxas_arguments.iter().map(String::as_str)).map(OsString::from);
        let printed =
            ptxas.run(words.chain(own.map(OsString::from)).chain([ptx.into(), "-o".into(), (&cubin).into()]))?;
        let Some(fatbinary) = &self.fatbinary else { return Ok(Some((ptxas.output(&cubin)?, printed))) };

        let (fatbin, number) = (ptx.with_extension("fatbin"), target.chip.trim_start_matches("sm_"));
        let image = |kind: &str, file: &Path| {
            let mut word = OsString::from(format!("--image3=kind={kind},sm={number},file="));
            word.push(file);
            word
        };
        let width = if target.triple.starts_with("nvptx64") { "-64" } else { "-32" };
        fatbinary.run([width.into(), image("elf", &cubin), image("ptx", ptx), "--create".into(), (&fatbin).into()])?;
        Ok(Some((fatbinary.output(&fatbin)?, printed)))
    }
}

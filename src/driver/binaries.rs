//! `--write-binaries`: a file for each object of each `gpu.binary`, once the whole input has succeeded.
//!
//! Invariant: whatever a symbol is called, its file is directly in the folder, and no two objects share one.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::output::Output;
use crate::data::Name;
use crate::dialects::gpu::ops::{Binary, Object, ObjectFormat};
use crate::dialects::nvvm::ops::Target;
use crate::ir::Ir;
use crate::translations::spirv;

/// File systems take names of 255 bytes.
const LONGEST_STEM: usize = 200;

pub struct Binaries<'a> {
    folder: &'a Path,
    /// The name and the contents of each.
    files: Vec<(String, Name)>,
    /// How many have asked for each name, in lower case, since some file systems ignore case.
    counts: FxHashMap<String, usize>,
}

impl<'a> Binaries<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, files: Vec::new(), counts: FxHashMap::default() }
    }

    pub fn gather(&mut self, ir: &Ir) {
        for binary in ir.op(ir.root()).walk().filter_map(Binary::of) {
            let stem = stem(binary.sym_name);
            for object in binary.objects.into_iter().filter_map(Object::of) {
                let extension = extension(&object);
                let mut name = format!("{stem}.{extension}");
                let count = self.counts.entry(name.to_ascii_lowercase()).or_default();
                if *count > 0 {
                    name = format!("{stem}.{count}.{extension}");
                }
                *count += 1;
                self.files.push((name, object.bytes));
            }
        }
    }

    pub fn write(self) -> Result<()> {
        let folder = self.folder;
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create the folder '{}'", folder.display()))?;
        self.files.iter().try_for_each(|(name, contents)| Output::write_file(&folder.join(name), contents.bytes()))
    }
}

/// Has `%XX` for each byte that is no letter, digit or underscore.
fn stem(symbol: Name) -> String {
    let mut stem = String::new();
    for &byte in symbol.bytes() {
        match byte {
            _ if stem.len() >= LONGEST_STEM => break,
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => stem.push(byte.into()),
            _ => _ = write!(stem, "%{byte:02X}"),
        }
    }
    if stem.is_empty() { "%".to_owned() } else { stem }
}

fn extension(object: &Object) -> &'static str {
    match object.format {
        _ if spirv::is_binary(object.bytes.bytes()) => "spv",
        ObjectFormat::Offload => "bc",
        _ if !Target::is(object.target) => "bin",
        ObjectFormat::Assembly => "ptx",
        ObjectFormat::Bin => "cubin",
        ObjectFormat::Fatbin => "fatbin",
    }
}

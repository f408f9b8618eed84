//! The names of outlined functions, by which the runtime pairs a host's regions with a device's kernels.
//!
//! Invariant: a name depends only on what a host module and its device modules share.

use rustc_hash::FxHashMap;

use crate::data::{Attr, Location, Name};
use crate::ir::SymbolTable;
use crate::pass::Options;

#[derive(Clone)]
pub struct Names {
    prefix: String,
    /// How many regions have asked for each name.
    requests: FxHashMap<Name, usize>,
}

impl Names {
    pub fn new(options: &Options) -> Result<Self, String> {
        let id = |option: &str| {
            let fault = || format!("option '{option}' of omp-target-outline must not be negative");
            u64::try_from(options.integer(option)).map_err(|_| fault())
        };
        let prefix = format!("__omp_offloading_{:x}_{:x}_", id("device-id")?, id("file-id")?);
        Ok(Self { prefix, requests: FxHashMap::default() })
    }

    /// The name of the next region of `parent`.
    pub fn next(&mut self, parent: Name, location: Location, taken: &SymbolTable) -> Name {
        // A position in the .mlir file would differ between host and device.
        let line = location.written.and_then(Attr::file_position).map_or(0, |position| position.line);
        let stem = suffixed(Name::from_bytes(&[self.prefix.as_bytes(), parent.bytes()].concat()), &format!("_l{line}"));
        let requests = self.requests.entry(stem).or_default();
        loop {
            let name = if *requests == 0 { stem } else { suffixed(stem, &format!("_{requests}")) };
            *requests += 1;
            if taken.get(name).is_none() {
                return name;
            }
        }
    }
}

pub fn suffixed(name: Name, suffix: &str) -> Name {
    Name::from_bytes(&[name.bytes(), suffix.as_bytes()].concat())
}

pub fn prefixed(prefix: &str, name: Name) -> Name {
    Name::from_bytes(&[prefix.as_bytes(), name.bytes()].concat())
}

//! Start-up time matters, since a test suite runs `opt` thousands of times. So the built-in tables are indexed and parsed here.

#[allow(dead_code, reason = "only a run reads the nodes")]
#[path = "src/schema/load/flat_tree.rs"]
mod flat_tree;
#[allow(dead_code, reason = "only a run searches an index")]
#[path = "src/schema/load/index.rs"]
mod index;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use index::Index;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/dialects/mod.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    for folder in fs::read_dir("src/dialects")? {
        let folder = folder?;
        let name = Path::new(&folder.file_name()).to_owned();
        let table = folder.path().join(name.with_extension("ops"));
        if table.exists() {
            println!("cargo::rerun-if-changed={}", table.display());
            let text = fs::read_to_string(&table)?;
            let Index { starts, keys, buckets } = Index::of(&text);
            fs::write(
                out.join(name.with_extension("index")),
                format!("Index {{ starts: &{starts:?}, keys: &{keys:?}, buckets: &{buckets:?} }}"),
            )?;
            let trees = trees(&text).map_err(|error| format!("{}: {error}", table.display()))?;
            fs::write(out.join(name.with_extension("trees")), trees)?;
        }
    }
    link_for_quick_loading();
    Ok(())
}

/// The parse trees of a table, as `schema/load/tree.rs` reads them: the offsets of each entry's nodes and of their end in
/// 32 bits, then the nodes.
fn trees(table: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let entries: Vec<&str> = index::entries(table).collect();
    let start = 4 * (entries.len() + 1);
    let (mut offsets, mut nodes) = (u32::try_from(start)?.to_le_bytes().to_vec(), Vec::new());
    for entry in &entries {
        nodes.extend(flat_tree::parse(entry)?.as_flattened());
        offsets.extend(u32::try_from(start + nodes.len())?.to_le_bytes());
    }
    Ok([offsets, nodes].concat())
}

fn link_for_quick_loading() {
    let is = |name, value| env::var(name).is_ok_and(|found| found == value);
    let is_dynamic = !env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && is_dynamic {
        // At a fixed address, the loader has no pointers to patch in the static tables.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With GCC's unwinder linked in, there is one library less to load.
        if let Some(archive) = static_unwinder() {
            println!("cargo::rustc-link-arg-bins=-Wl,--push-state,--whole-archive,{archive},--pop-state");
        }
    }
}

fn static_unwinder() -> Option<String> {
    (env::var("HOST") == env::var("TARGET")).then_some(())?;
    let answer = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let path = String::from_utf8(answer.stdout).ok()?.trim().to_owned();
    Path::new(&path).is_absolute().then_some(path)
}

//! Start-up time matters, since a test suite runs `opt` thousands of times.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name, value| std::env::var(name).is_ok_and(|found| found == value);
    let is_dynamic = !std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && is_dynamic {
        // At a fixed address, the loader has no pointers to patch in the static tables.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

//! What the flags ask of the reader, the verifier and the printer.

use super::flags::{Flags, Printing};
use crate::syntax::{PrintOptions, ReadOptions};
use crate::verify::VerifyOptions;
use crate::verify::hooks::StrictRules;

pub fn read_options(flags: &Flags) -> ReadOptions {
    ReadOptions {
        allow_unregistered: flags.reading.allow_unregistered_dialect,
        implicit_module: !flags.reading.no_implicit_module,
        keep_names: flags.printing.keep_names,
        keep_comments: flags.printing.keep_comments,
    }
}

pub fn verify_options(flags: &Flags) -> VerifyOptions {
    let mut strict = StrictRules::empty();
    strict.set(StrictRules::INTRINSICS, flags.checking.strict_intrinsic_verifier);
    strict.set(StrictRules::VOLATILITY, flags.checking.strict_fir_volatile_verifier);
    VerifyOptions { allow_unregistered: flags.reading.allow_unregistered_dialect, strict }
}

pub fn print_options(printing: &Printing) -> PrintOptions {
    PrintOptions {
        generic: printing.mlir_print_op_generic,
        debug_info: printing.mlir_print_debuginfo,
        pretty_debug_info: printing.mlir_pretty_debuginfo,
        local_scope: printing.mlir_print_local_scope,
        skip_regions: printing.mlir_print_skip_regions,
        unique_ssa_ids: printing.mlir_print_unique_ssa_ids,
        names_from_locations: printing.mlir_use_nameloc_as_prefix,
        elide_elements_over: printing.mlir_elide_elementsattrs_if_larger,
        elide_resources_over: printing.mlir_elide_resource_strings_if_larger,
        hex_over: printing.mlir_print_elementsattrs_with_hex_if_larger,
        keep_names: printing.keep_names,
        keep_comments: printing.keep_comments,
    }
}

//! Variables, aliases and functions.

mod functions;
mod variables;

use super::refusals;
use super::text;
use super::writer::{Part, Writer, put};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::case;
use crate::ir::OpRef;

impl<'a> Writer<'a> {
    pub fn write_symbols(mut self, symbols: &[OpRef<'a>]) -> Result<Part, Diagnostic> {
        for &op in symbols {
            self.op = op;
            refusals::check_attributes(op)?;
            if op.symbol_name().is_some_and(|name| name.bytes().contains(&0)) {
                self.fail("has a null byte in its name, which LLVM IR does not allow");
            }
            match op.def().mnemonic() {
                "func" => self.write_function(op),
                "mlir.global" => self.write_variable(op),
                _ => self.write_alias(op),
            };
            if self.has_failed() {
                break;
            }
        }
        self.finish()
    }

    /// The linkage, `dso_local` and the visibility, each before a space and only where it does not go without saying.
    fn write_linkage(&mut self, op: OpRef) {
        let (linkage, visibility) = (case(op, "linkage"), case(op, "visibility_"));
        if linkage != "external" {
            put!(self, linkage, " ");
        }
        if matches!(linkage, "private" | "internal") {
            return;
        }
        if op.has_attr("dso_local") && (visibility.is_empty() || linkage == "extern_weak") {
            put!(self, "dso_local ");
        }
        self.write_word(visibility);
    }

    /// Writes a word and a space, unless it is empty.
    fn write_word(&mut self, word: &str) {
        put!(self, word, if word.is_empty() { "" } else { " " });
    }

    fn write_comdat(&mut self, op: OpRef, prefix: &str, is_defined: bool) {
        let Some(comdat) = comdat_of(op) else { return };
        if !is_defined {
            self.fail("is only declared, so it cannot be in a comdat");
        }
        put!(self, prefix, "comdat");
        if Some(comdat) != op.symbol_name() {
            put!(self, "(");
            text::name(&mut self.out, b'$', comdat.bytes());
            put!(self, ")");
        }
    }
}

/// The name of a symbol's `llvm.comdat_selector`.
pub fn comdat_of(op: OpRef) -> Option<Name> {
    op.attr("comdat")?.as_symbol()?.last().copied()
}

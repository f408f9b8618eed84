//! The named metadata of a module: its flags, its options for the linker, and where it came from.

use rustc_hash::FxHashSet;

use super::debug::case_of;
use super::{Graph, Metadata, Node};
use crate::data::{Attr, FloatKind};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::translations::llvm_ir::constants::write_float;
use crate::translations::llvm_ir::{Module, text};

const FLAGS: &str = "llvm.module.flags";

/// The fields of a profile's summary that are counts, with LLVM's names.
const COUNTS: [(&str, &str); 7] = [
    ("total_count", "TotalCount"),
    ("max_count", "MaxCount"),
    ("max_internal_count", "MaxInternalCount"),
    ("max_function_count", "MaxFunctionCount"),
    ("num_counts", "NumCounts"),
    ("num_functions", "NumFunctions"),
    ("is_partial_profile", "IsPartialProfile"),
];

impl Graph {
    pub(super) fn add_named(&mut self, name: &'static str, node: Node) {
        match self.named.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1.push(node),
            None => self.named.push((name, vec![node])),
        }
    }

    fn add_named_list(&mut self, name: &'static str, items: &[Metadata]) {
        let node = self.list(items);
        self.add_named(name, node);
    }

    /// Adds what the module's attributes and ops state.
    pub(in crate::translations::llvm_ir) fn add_stated(&mut self, module: &Module) -> Result<(), Diagnostic> {
        let attributes = [("llvm.ident", "llvm.ident"), ("llvm.commandline", "llvm.commandline")];
        for (own, name) in attributes.into_iter().chain([("llvm.dependent_libraries", "llvm.dependent-libraries")]) {
            for string in module.op.attr(own).map(strings).unwrap_or_default() {
                self.add_named_list(name, &[string]);
            }
        }
        let mut keys = FxHashSet::default();
        for &op in &module.others {
            if let Some(options) = op.attr("options").filter(|_| op.is("llvm.linker_options")) {
                self.add_named_list("llvm.linker.options", &strings(options));
            }
            for &flag in flags_of(op) {
                op.require(keys.insert(flag.field("key")), "sets a module flag that is already set")?;
                let items =
                    self.flag(module, flag).ok_or_else(|| op.error("has a flag that LLVM cannot merge as it says"))?;
                self.add_named_list(FLAGS, &items);
            }
        }
        Ok(())
    }

    /// Adds the flags that debug information needs, unless the module has them.
    pub(in crate::translations::llvm_ir) fn add_default_flags(&mut self, module: &Module) {
        const WARNING: i64 = 2;
        let triple: Vec<&[u8]> = module.triple.split(|&byte| byte == b'-').collect();
        let is_msvc =
            matches!(triple[..], [_, _, b"windows" | b"win32", environment] if environment.starts_with(b"msvc"));
        for (key, value) in [("Debug Info Version", 3)].into_iter().chain(is_msvc.then_some(("CodeView", 1))) {
            if module
                .others
                .iter()
                .flat_map(|&op| flags_of(op))
                .all(|flag| flag.field("key") != Some(Attr::string(key)))
            {
                self.add_named_list(
                    FLAGS,
                    &[Metadata::int(WARNING, 32), Metadata::string(key), Metadata::int(value, 32)],
                );
            }
        }
    }

    fn flag(&mut self, module: &Module, flag: Attr) -> Option<[Metadata; 3]> {
        let (behavior, value) = (flag.field("behavior")?, flag.field("value")?);
        let value = match (case_of("llvm.FlagBehavior", Some(behavior))?, value.as_array()) {
            ("require", _) => return None,
            (_, Some(calls)) => {
                let calls: Vec<Metadata> = calls.iter().map(|&call| profiled_call(module, call)).collect();
                Metadata::Made(self.distinct_list(false, &calls))
            }
            _ if value.is("llvm.profile_summary") => profile_summary(value)?,
            ("append" | "append_unique", _) => return None,
            ("max" | "min", _) => Metadata::int(value.as_int()?, 32),
            _ => value.as_string().map(Metadata::string).or_else(|| Some(Metadata::int(value.as_int()?, 32)))?,
        };
        Some([Metadata::int(behavior.as_int()?, 32), Metadata::string(flag.field("key")?.as_string()?), value])
    }

    /// Gives their nodes numbers.
    pub fn write_named(&mut self, out: &mut Vec<u8>) {
        for (name, nodes) in std::mem::take(&mut self.named) {
            out.extend(format!("!{name} = !{{").bytes());
            for (index, node) in nodes.into_iter().enumerate() {
                out.extend_from_slice(if index > 0 { b", " } else { b"" });
                self.write_reference(out, node);
            }
            out.extend(b"}\n");
        }
    }
}

fn flags_of(op: OpRef) -> &'static [Attr] {
    op.attr("flags").filter(|_| op.is("llvm.module_flags")).and_then(Attr::as_array).unwrap_or_default()
}

/// A string, or those of an array.
fn strings(attr: Attr) -> Vec<Metadata> {
    attr.as_array().unwrap_or(&[attr]).iter().filter_map(|item| item.as_string()).map(Metadata::string).collect()
}

fn count(attr: Attr, field: &str) -> Option<Metadata> {
    Some(Metadata::int(attr.field(field)?.as_int()?, 64))
}

fn profiled_call(module: &Module, call: Attr) -> Metadata {
    let function = |field| {
        let name = call.field(field)?.as_flat_symbol().filter(|name| module.symbols.contains_key(name))?;
        let mut out = Vec::from("ptr ");
        text::name(&mut out, b'@', name.bytes());
        Some(Metadata::Text(out))
    };
    Metadata::List(
        [function("from"), function("to"), count(call, "count")].map(|it| it.unwrap_or_else(Metadata::null)).into(),
    )
}

fn profile_summary(summary: Attr) -> Option<Metadata> {
    let pair = |key: &str, value| Metadata::List(vec![Metadata::string(key), value]);
    let format = case_of("llvm.ProfileFormat", summary.field("format"))?;
    let mut items = vec![pair("ProfileFormat", Metadata::string(format))];
    items.extend(COUNTS.iter().filter_map(|&(field, key)| Some(pair(key, count(summary, field)?))));
    if let Some(ratio) = summary.field("partial_profile_ratio").and_then(Attr::as_f64) {
        let mut out = Vec::from("double ");
        write_float(&mut out, FloatKind::F64, ratio.to_bits().into());
        items.push(pair("PartialProfileRatio", Metadata::Text(out)));
    }
    let row = |&row: &Attr| {
        Metadata::List(["cut_off", "min_count", "num_counts"].iter().filter_map(|it| count(row, it)).collect())
    };
    let rows = summary.field("detailed_summary").and_then(Attr::as_array).unwrap_or_default();
    items.push(pair("DetailedSummary", Metadata::List(rows.iter().map(row).collect())));
    Some(Metadata::List(items))
}

//! What `declarations.txt` says of an intrinsic.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::data::Type;
use crate::dialects::llvm::types::members;
use crate::sorting::Sorting;
use crate::translations::llvm_ir::types;

pub struct Intrinsic {
    /// Those of the function.
    pub attributes: &'static str,
    signature: &'static str,
    /// Whether `...` stands for parameters that the table leaves out, and not for variadic ones.
    is_abridged: bool,
}

impl Intrinsic {
    /// The intrinsic of this name, which starts with `llvm.` and may end with types; and the name without those.
    pub fn named(name: &str) -> Option<(&str, &'static Self)> {
        let (short, table) = (name.strip_prefix("llvm.")?, table());
        let ends = short.rmatch_indices('.').map(|dot| dot.0);
        let mut prefixes = [short].into_iter().chain(ends.map(|end| &short[..end]));
        prefixes.find_map(|prefix| {
            let exact = table.get(prefix).filter(|it| prefix == short || it.signature.contains('$'));
            let own = exact.map(|it| (&name[.."llvm.".len() + prefix.len()], it));
            own.or_else(|| Some((name, table.get(&*[prefix, ".*"].concat())?)))
        })
    }

    /// The type and attributes of the result, and then of each parameter.
    fn parts(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.signature
            .split(" | ")
            .filter(|&part| part != "...")
            .map(|part| part.split_once(": ").unwrap_or((part, "")))
    }

    /// How many parameters come before the variadic ones, if it has such.
    pub fn variadic_after(&self) -> Option<usize> {
        (self.signature.ends_with("...") && !self.is_abridged).then(|| self.parts().count() - 1)
    }

    /// The result is at position 0.
    pub fn attributes_at(&self, position: usize, result: Type) -> String {
        match self.parts().nth(position).unwrap_or_default() {
            ("$0", attributes) if position == 0 => attributes.replace("i32", &result.scalar().to_string()),
            (_, attributes) => attributes.into(),
        }
    }

    /// The positions of the arguments that must be numbers, each with its range if it has one.
    pub fn immediates(&self) -> Vec<(usize, Option<Range<u64>>)> {
        let range = |attributes: &str| {
            let (_, bounds) = attributes.split_once("range(")?.1.trim_end_matches(')').split_once(' ')?;
            let (lower, upper) = bounds.split_once(", ")?;
            Some(lower.parse().ok()?..upper.parse().ok()?)
        };
        let immediates = self.parts().skip(1).enumerate().filter(|(_, part)| part.1.contains("immarg"));
        immediates.map(|(index, part)| (index, range(part.1))).collect()
    }

    /// The end of its full name, for a call with this result and these arguments. The error says what does not fit.
    pub fn suffix(&self, name: &str, types: &[Type]) -> Result<Vec<u8>, String> {
        let (given, wanted) = (types.len() - 1, self.parts().count() - 1);
        if given < wanted || given > wanted && !self.signature.ends_with("...") {
            return Err(format!("intrinsic call has {given} operands but \"{name}\" expects {wanted}"));
        }
        let mut overloads = Vec::new();
        for (position, ((pattern, _), &ty)) in self.parts().zip(types).enumerate() {
            if !matches(pattern, ty, &mut overloads) {
                let place = position.checked_sub(1).map_or("result".into(), |index| format!("operand #{index}"));
                return Err(format!("intrinsic call {place} has type '{ty}', which \"{name}\" does not allow"));
            }
        }
        overloads.order_by_key(|overload| overload.0);
        let mut suffix = Vec::new();
        for (_, ty) in overloads {
            suffix.push(b'.');
            types::mangle(&mut suffix, ty);
        }
        Ok(suffix)
    }
}

/// Whether a type fits a pattern of the table. Each `$N` is noted with its type.
fn matches(pattern: &'static str, ty: Type, overloads: &mut Vec<(&'static str, Type)>) -> bool {
    let mut text = Vec::new();
    if types::write(&mut text, ty).is_err() {
        return false;
    }
    if let Some(inner) = pattern.strip_prefix("{ ").and_then(|inner| inner.strip_suffix(" }")) {
        let Some(members) = members(ty).filter(|members| members.len() == inner.split(", ").count()) else {
            return false;
        };
        return inner.split(", ").zip(members.iter()).all(|(pattern, ty)| matches(pattern, ty, overloads));
    }
    match overloads.iter().find(|overload| overload.0 == pattern) {
        Some(earlier) => earlier.1 == ty,
        None if pattern.starts_with('$') => {
            overloads.push((pattern, ty));
            true
        }
        None => pattern == "?" || pattern.as_bytes() == text,
    }
}

fn table() -> &'static FxHashMap<&'static str, Intrinsic> {
    static TABLE: OnceLock<FxHashMap<&str, Intrinsic>> = OnceLock::new();
    TABLE.get_or_init(|| {
        let (mut table, mut attributes) = (FxHashMap::default(), "");
        for line in include_str!("declarations.txt").lines() {
            if let Some(listed) = line.strip_prefix('=') {
                attributes = listed.trim_start();
            } else if let Some((names, signature)) = line.split_once(" -> ") {
                for name in names.split(' ') {
                    table.insert(name, Intrinsic { attributes, signature, is_abridged: name.starts_with("nvvm.") });
                }
            }
        }
        table
    })
}

//! The rules of functions, globals and the ops that refer to them.

use rustc_hash::FxHashSet;

use super::constants::holds_string;
use super::instruction_rules::function_type;
use super::{case, types};
use crate::data::{Attr, AttrKind, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Region, Symbols};
use crate::schema::Traits;
use crate::verify;

pub fn check_function(op: OpRef) -> Result<(), Diagnostic> {
    if let Some(ty) = function_type(op, "function_type") {
        verify::check_signature(op, &ty.parameters.iter().collect::<Vec<_>>(), ty.value().as_slice())?;
    }
    let (linkage, is_defined) = (linkage(op), op.body().is_some());
    if linkage == "common" {
        return Err(op.error("functions cannot have 'common' linkage"));
    }
    if !is_defined && linkage != "external" && linkage != "extern_weak" {
        return Err(op.error("external functions must have 'external' or 'extern_weak' linkage"));
    }
    if is_defined && op.has_attr("no_inline") && op.has_attr("always_inline") {
        return Err(op.plain_error("no_inline and always_inline attributes are incompatible"));
    }
    if is_defined && op.has_attr("optimize_none") && !op.has_attr("no_inline") {
        return Err(op.error("with optimize_none must also be no_inline"));
    }
    Ok(())
}

pub fn check_function_body(op: OpRef) -> Result<(), Diagnostic> {
    if let Some(index) = op.ir.types(op.body_arguments()).position(|ty| !types::is_compatible(ty)) {
        return Err(op.error(format!("entry block argument #{index} is not of LLVM type")));
    }
    let (mut exception, mut tags) = (None, FxHashSet::default());
    let mut is_consistent = |ty: Option<Type>| *exception.get_or_insert(ty) == ty;
    for inner in op.descendants() {
        match inner.name() {
            "llvm.landingpad" if !is_consistent(inner.ty("res")) => {
                return Err(op.plain_error("'llvm.landingpad' should have a consistent result type inside a function"));
            }
            "llvm.resume" if !is_consistent(inner.ty("value")) => {
                return Err(op.plain_error("'llvm.resume' should have a consistent input type inside a function"));
            }
            "llvm.blocktag" if !tags.insert(inner.attr("tag")) => {
                let id = inner.int("tag").unwrap_or(0);
                return Err(inner.plain_error(format!("duplicate block tag '{id}' in the same function: ")));
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn check_global(op: OpRef) -> Result<(), Diagnostic> {
    let Some(ty) = op.attr("global_type").and_then(Attr::as_type) else { return Ok(()) };
    let value = op.attr("value");
    if !types::is_global_value(ty) {
        return Err(op.error("expects type to be a valid element type for an LLVM global"));
    }
    check_at_module_level(op)?;
    let complaint = match linkage(op) {
        _ if value.and_then(Attr::as_string).is_some_and(|text| !holds_string(ty, text.bytes().len())) => {
            "requires an i8 array type of the length equal to that of the string attribute"
        }
        _ if !types::has_zero(ty) => "this target extension type cannot be used in a global",
        _ if ty.is("llvm.target") && value.is_some() => {
            "global with target extension type can only be initialized with zero-initializer"
        }
        "common" if value.is_some_and(|value| !is_zero(value, &mut FxHashSet::default())) => {
            "expected zero value for 'common' linkage"
        }
        "appending" if !ty.is("llvm.array") => "expected array type for 'appending' linkage",
        _ => return Ok(()),
    };
    Err(op.error(complaint))
}

fn is_zero(value: Attr, seen: &mut FxHashSet<Attr>) -> bool {
    match value.kind() {
        AttrKind::Dense { elements, .. } => {
            elements.bytes.iter().all(|&byte| byte == 0) || elements.attrs().all(|number| is_zero(number, seen))
        }
        AttrKind::Sparse { values, .. } => is_zero(*values, seen),
        AttrKind::Array(items) => !seen.insert(value) || deeper(|| items.iter().all(|&item| is_zero(item, seen))),
        _ => value.as_i128() == Some(0) || value.as_f64() == Some(0.0),
    }
}

pub fn check_global_initializer(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(_), Some(wanted)) = (op.body(), op.attr("global_type").and_then(Attr::as_type)) else { return Ok(()) };
    let given = initializer_type(op)?;
    if given != wanted {
        return Err(op.error(format!("initializer region type '{given}' does not match global type '{wanted}'")));
    }
    refuse_effects(op, "ops with side effects not allowed in global initializers")?;
    if op.has_attr("value") {
        return Err(op.error("cannot have both initializer value and region"));
    }
    Ok(())
}

pub fn check_alias_initializer(op: OpRef) -> Result<(), Diagnostic> {
    if !types::is_pointer(initializer_type(op)?) {
        return Err(op.error("initializer region must always return a pointer"));
    }
    refuse_effects(op, "ops with side effects are not allowed in alias initializers")
}

fn initializer_type(op: OpRef) -> Result<Type, Diagnostic> {
    let returned = op.body().and_then(|body| op.ir.last_op(body)?.operand_types().next());
    returned.ok_or_else(|| op.error("initializer region cannot return void"))
}

fn refuse_effects(op: OpRef, complaint: &str) -> Result<(), Diagnostic> {
    op.children()
        .find(|&inner| !inner.has_trait(Traits::PURE | Traits::CONSTANT))
        .map_or(Ok(()), |inner| Err(inner.plain_error(complaint)))
}

pub fn check_at_module_level(op: OpRef) -> Result<(), Diagnostic> {
    match op.parent().is_none_or(|parent| parent.has_trait(Traits::SYMBOL_TABLE) && parent.has_trait(Traits::ISOLATED))
    {
        true => Ok(()),
        false => Err(op.error("must appear at the module level")),
    }
}

pub fn check_comdat(op: OpRef) -> Result<(), Diagnostic> {
    let stranger = op.children().find(|inner| !inner.is("llvm.comdat_selector"));
    stranger
        .map_or(Ok(()), |inner| Err(inner.plain_error("only comdat selector symbols can appear in a comdat region")))
}

pub fn check_comdat_use(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    if op.has_attr("comdat") && !target(op, "comdat", symbols).is_some_and(|it| it.is("llvm.comdat_selector")) {
        return Err(op.plain_error("expected comdat symbol"));
    }
    Ok(())
}

pub fn check_address_of(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let wanted = match target(op, "global_name", symbols).map(|global| (global.name(), global)) {
        Some(("llvm.func" | "llvm.mlir.ifunc", _)) => return Ok(()),
        Some(("llvm.mlir.global", global)) => global.int("addr_space"),
        Some(("llvm.mlir.alias", alias)) => initializer_type(alias).ok().and_then(types::address_space),
        _ => {
            return Err(op.error(
                "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or \
                 'llvm.mlir.ifunc'",
            ));
        }
    };
    if wanted != op.result_types().next().and_then(types::address_space) {
        return Err(op.error("pointer address space must match address space of the referenced global or alias"));
    }
    Ok(())
}

pub fn check_local_equivalent(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let callee = target(op, "function_name", symbols).filter(|it| it.is("llvm.func") || it.is("llvm.mlir.alias"));
    let callee =
        callee.ok_or_else(|| op.error("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'"))?;
    let is_variable = |inner| target(inner, "global_name", symbols).is_some_and(|it| it.is("llvm.mlir.global"));
    if callee.is("llvm.mlir.alias") && callee.descendants().any(is_variable) {
        return Err(op.error("must reference an alias to a function"));
    }
    if linkage(callee) == "extern_weak" {
        return Err(op.error("target function with 'extern_weak' linkage not allowed"));
    }
    Ok(())
}

struct BlockTags(FxHashSet<Option<Attr>>);

pub fn check_block_address(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let part = |name| op.attr("block_addr")?.field(name);
    let function = part("function").and_then(|name| symbols.lookup(op, name)).filter(|it| it.is("llvm.func"));
    let function = function.ok_or_else(|| op.error("must reference a function defined by 'llvm.func'"))?;
    let has_tag = |&body: &Region| {
        let tags = || op.ir.walk_region(body).filter(|inner| inner.is("llvm.blocktag")).map(|inner| inner.attr("tag"));
        symbols.memo.of(body, || BlockTags(tags().collect())).0.contains(&part("tag"))
    };
    if !function.regions().iter().any(has_tag) {
        return Err(op.error("expects an existing block label target in the referenced function"));
    }
    Ok(())
}

pub fn check_resolver(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let resolver = match target(op, "resolver", symbols) {
        Some(alias) if alias.is("llvm.mlir.alias") => {
            alias.children().filter_map(|inner| target(inner, "global_name", symbols)).last()
        }
        found => found,
    };
    let pointer = op.attr("resolver_type").and_then(Attr::as_type).filter(|&ty| types::is_pointer(ty));
    let complaint = match resolver {
        Some(alias) if alias.is("llvm.mlir.alias") => return Ok(()),
        Some(function) if function.is("llvm.func") => {
            if function.body().is_none() || linkage(function) == "available_externally" {
                "resolver must be a definition"
            } else if !function_type(function, "function_type").is_some_and(|ty| types::is_pointer(ty.result)) {
                "resolver must return a pointer"
            } else if pointer.and_then(types::address_space) != op.int("address_space") {
                "resolver has incorrect type"
            } else {
                return Ok(());
            }
        }
        _ => "must have a function resolver",
    };
    Err(op.error(complaint))
}

pub fn check_structors(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    for &reference in op.attr("ctors").or(op.attr("dtors")).and_then(Attr::as_array).unwrap_or_default() {
        let name = reference.as_flat_symbol().map_or("", |name| name.as_str());
        match symbols.lookup(op, reference).filter(|function| function.is("llvm.func")) {
            None => return Err(op.error(format!("'{name}' does not reference a valid LLVM function"))),
            Some(function) if function.body().is_none() => {
                return Err(op.error(format!("'{name}' does not have a definition")));
            }
            Some(_) => {}
        }
    }
    Ok(())
}

fn linkage(op: OpRef) -> &'static str {
    case(op, "linkage")
}

fn target<'ir>(op: OpRef<'ir>, property: &str, symbols: &Symbols) -> Option<OpRef<'ir>> {
    symbols.lookup(op, op.attr(property)?)
}

//! The rules of OpenACC's data clauses and recipes.

use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types::{FirType, Kind};
use crate::dialects::fir::yields;
use crate::ir::{OpRef, Symbols};
use crate::schema;

/// Whether OpenACC can move data of this type without being told how.
pub fn is_mappable(ty: Type) -> bool {
    matches!(ty.fir(), Kind::Box | Kind::Class | Kind::Ref | Kind::Heap | Kind::Ptr)
}

/// What a data op may stand for: its name in messages, the clauses besides its own, and its modifiers.
fn intent(op: OpRef) -> (&'static str, Option<&'static [&'static str]>, &'static str) {
    match op.def().mnemonic() {
        "copyin" => ("copyin", Some(&["copyin_readonly", "copy", "reduction"]), "readonly,always,capture"),
        "create" => ("create", Some(&["create_zero", "copyout", "copyout_zero"]), "zero,always,capture"),
        "copyout" => ("copyout", Some(&["copyout_zero", "copy", "reduction"]), "zero,always,capture"),
        "delete" => (
            "delete",
            Some(&[
                "create",
                "create_zero",
                "copyin",
                "copyin_readonly",
                "present",
                "no_create",
                "declare_device_resident",
                "declare_link",
            ]),
            "readonly,zero,always,capture",
        ),
        "detach" => ("detach", Some(&["attach"]), "none"),
        "cache" => ("cache", Some(&["cache_readonly"]), "readonly"),
        "update_host" => ("host", Some(&["update_self"]), "none"),
        "update_device" => ("device", Some(&[]), "none"),
        "use_device" => ("use_device", Some(&[]), "none"),
        "nocreate" => ("no_create", None, "none"),
        "firstprivate_map" => ("firstprivate", None, "none"),
        name => (name.trim_start_matches("declare_"), None, "none"),
    }
}

pub fn data_clause(op: OpRef) -> Result<(), Diagnostic> {
    if op.is("acc.getdeviceptr") {
        return Ok(());
    }
    let (name, origins, modifiers) = intent(op);
    let is_own = op.attr("dataClause") == op.def().field("dataClause").and_then(|field| field.default);
    let is_origin = || {
        let clause = schema::enumeration("acc.DataClause")?.case(op.int("dataClause")? as u64)?;
        Some(origins?.contains(&clause.trim_start_matches("acc_")))
    };
    if !(is_own || is_origin() == Some(true) || op.is("acc.copyin") && op.int("implicit") == Some(1)) {
        let rest =
            if origins.is_some() { " or specify original clause this operation was decomposed from" } else { "" };
        return Err(op.plain_error(format!("data clause associated with {name} operation must match its intent{rest}")));
    }
    if let Some(variable) = op.ty("var") {
        let names_itself = op.attr("varType").and_then(Attr::as_type) == Some(variable);
        op.require_plain(variable.is_descriptor() || !names_itself, "varType must capture the element type of var")?;
        let makes_a_copy = matches!(name, "private" | "firstprivate" | "reduction");
        op.require_plain(makes_a_copy || op.ty("accVar") == Some(variable), "input and output types must match")?;
    }
    only_modifiers(op, modifiers)
}

fn only_modifiers(op: OpRef, allowed: &str) -> Result<(), Diagnostic> {
    let Some(flags) = schema::enumeration("acc.Modifier") else { return Ok(()) };
    match op.int("modifiers").unwrap_or(0) as u64 & !flags.parse(allowed).unwrap_or(0) {
        0 => Ok(()),
        _ if allowed == "none" => Err(op.plain_error("no data clause modifiers are allowed")),
        others => Err(op.plain_error(format!("invalid data clause modifiers: {}", flags.spell(others).join(",")))),
    }
}

/// `acc.private`, `acc.firstprivate` and `acc.reduction`.
pub fn recipe(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let kind = op.def().mnemonic();
    if kind != "reduction" && op.ty("var").is_some_and(is_mappable) {
        return Ok(());
    }
    let name = op.attr("recipe").ok_or_else(|| op.error(format!("recipe expected for {kind}")))?;
    match symbols.lookup(op, name).and_then(|recipe| recipe.name().strip_suffix(".recipe")) == Some(op.name()) {
        true => Ok(()),
        false => Err(op.error(format!("expected symbol reference {name} to point to a {kind} declaration"))),
    }
}

pub fn recipe_regions(op: OpRef) -> Result<(), Diagnostic> {
    let Some(ty) = op.attr("type").and_then(Attr::as_type) else { return Ok(()) };
    let purpose = if op.is("acc.reduction.recipe") { "reduction" } else { "privatization" };
    for (&region, entry) in op.regions().iter().zip(&op.def().regions) {
        let name = entry.name.trim_end_matches("Region");
        let mut arguments = op.ir.types(op.ir.entry_arguments(region));
        let is_pair = arguments.len() >= 2;
        let text = match name {
            "destroy" if op.ir.entry(region).is_none() => continue,
            _ if op.ir.entry(region).is_none() => format!("expects non-empty {name} region"),
            "copy" if !is_pair || arguments.next() != Some(ty) => {
                "expects copy region with two arguments of the privatization type".to_owned()
            }
            "combiner" if !arguments.by_ref().take(2).eq([ty, ty]) => {
                "expects combiner region with the first two arguments of the reduction type".to_owned()
            }
            "combiner" if !yields(op, region, ty) => {
                "expects combiner region to yield a value of the reduction type".to_owned()
            }
            "init" | "destroy" if arguments.next() != Some(ty) => {
                format!("expects {name} region first argument of the {purpose} type")
            }
            _ => continue,
        };
        return Err(op.error(text));
    }
    Ok(())
}

/// The operands of `dataOperands` come from the data ops that suit the construct.
pub fn data_operands(op: OpRef) -> Result<(), Diagnostic> {
    const ANY: &str = "expect data entry/exit operation or acc.getdeviceptr as defining op";
    const ENTRY: &str = "expect data entry operation as defining op";
    let (sources, text): (&[&str], _) = match op.def().mnemonic() {
        "host_data" => (&["use_device"], ENTRY),
        "enter_data" => (&["attach", "create", "copyin"], ENTRY),
        "update" => (&["update_device", "update_host", "getdeviceptr"], ANY),
        "declare" | "declare_enter" | "declare_exit" => (
            &[
                "copyin",
                "copyout",
                "create",
                "deviceptr",
                "getdeviceptr",
                "present",
                "declare_device_resident",
                "declare_link",
            ],
            "expect valid declare data entry operation or acc.getdeviceptr as defining op",
        ),
        _ => (
            &[
                "attach",
                "copyin",
                "copyout",
                "create",
                "delete",
                "detach",
                "deviceptr",
                "getdeviceptr",
                "nocreate",
                "present",
            ],
            ANY,
        ),
    };
    let source = |&value| op.ir.defining_op(value)?.name().strip_prefix("acc.");
    op.require_plain(
        op.values("dataClauseOperands").iter().all(|value| source(value).is_some_and(|name| sources.contains(&name))),
        text,
    )
}

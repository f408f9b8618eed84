//! Proves the integer rules and folds of the built-in tables, by running both sides on all inputs.
//!
//! A rule is applied, by the interpreter that passes use, to every tree of ops that its pattern describes: with every type,
//! flag and constant. What it builds must give the same for every input, poison included, unless the original was poison
//! or undefined. Types of up to three bits are tried whole, and wider ones on a sample of the values at their edges.

mod instances;
mod meanings;
mod term;

use self::instances::{Instances, Scratch, choices, edge_values};
use self::term::{Fault, Term};
use super::candidates::outline_of;
use crate::data::{Attr, Type};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::Outcome;
use crate::schema::rewrite::Source;
use crate::schema::{self, ListedRule, RewriteRule, RuleKind};

/// Those whose rules are proved. `meanings.rs` must know each op in them.
const DIALECTS: &[&str] = &["arith", "fir", "index", "llvm", "math", "spirv"];

#[test]
fn integer_rules_keep_results() {
    crate::dialects::install();
    let tables = DIALECTS.iter().map(|name| schema::dialect(name).expect("it is built in"));
    let rules: Vec<_> =
        tables.flat_map(|table| table.all_rules()).filter(|rule| instances::is_of_integers(resolved(rule))).collect();
    assert!(DIALECTS.iter().all(|name| rules.iter().any(|rule| rule.table.name == *name)));
    let faults: Vec<String> =
        crate::parallel::map(rules.clone(), |rule| prove(rule).err()).into_iter().flatten().collect();
    assert!(faults.is_empty(), "{} of {} rules fail:\n{}", faults.len(), rules.len(), faults.join("\n"));
}

#[test]
fn planted_rules_are_caught() {
    crate::dialects::install();
    let verdict = |rule: &str| {
        let table = schema::unlisted_table("planted", format!("dialect planted\n{rule}\n").leak());
        prove(&table.all_rules()[0]).err().unwrap_or_default()
    };
    assert_eq!(verdict("rule arith.muli(x, 2) -> arith.addi(x, x) if bit_width(x) > 1"), "");
    for (rule, complaint) in [
        ("fold arith.subi(arith.addi(x, y), y) -> y", "is wrong"),
        ("rule arith.divsi(x, 2) -> arith.shrsi(x, 1)", "is wrong"),
        ("fold arith.index_castui(arith.index_castui(x : t)) : t -> x", "is wrong"),
        ("rule arith.select(c, x, false) : i1 -> arith.andi(c, x)", "gives poison"),
        (
            "rule arith.addi(arith.addi(x, const a){overflowFlags = f}, const b){overflowFlags = g}
               -> arith.addi(x, a + b){overflowFlags = f & g}",
            "gives poison",
        ),
        ("fold arith.extui(arith.extui(x)) -> arith.extui(x)", "gives poison"),
        ("rule arith.muli(x, -1) -> arith.divsi(x, -1)", "is undefined"),
        ("rule index.cmp(index.sub(x, y), 0){pred = p} -> index.cmp(x, y){pred = p}", "is wrong"),
        ("fold index.divu(const a, const b) -> unsigned(a) / unsigned(b)", "an index of 32 bits"),
        ("fold arith.addi(x, const a) -> x if a != a", "never applied"),
        ("fold arith.extsi(x : t) : t -> x", "has no instance"),
        ("fold affine.apply(x) -> 0", "has no instance"),
    ] {
        assert!(verdict(rule).contains(complaint), "{rule}: {}", verdict(rule));
    }
}

fn resolved(listed: &ListedRule) -> &RewriteRule {
    listed.resolved().expect("these rules have no mistakes")
}

fn prove(listed: &'static ListedRule) -> Result<(), String> {
    let (rule, mut tried, mut applied) = (resolved(listed), 0, 0);
    let proved = Scratch::with(|scratch| {
        Instances::of(rule, scratch).try_for_each(scratch, |rw, root, inputs| {
            tried += 1;
            applied += usize::from(check(rw, listed, root, inputs)?);
            Ok(())
        })
    });
    let complaint = match proved {
        Err(complaint) => complaint,
        Ok(()) if tried == 0 => "has no instance".to_owned(),
        Ok(()) if applied == 0 => format!("never applied, in {tried} instances"),
        Ok(()) => return Ok(()),
    };
    Err(format!("{} {complaint}", rule.describe()))
}

/// Whether the rule applies to this op.
fn check(rw: &mut Rewriter, listed: &'static ListedRule, root: Op, inputs: &[Value]) -> Result<bool, String> {
    let (rule, is_candidate) = (resolved(listed), outline_of(rw.op(root)).covers(listed.outline));
    let results = Values::from(rw.op(root).results());
    let terms = |rw: &Rewriter, values: &[Value]| -> Result<Vec<Term>, String> {
        values.iter().map(|&value| Term::of(rw, value, inputs)).collect()
    };
    let before = terms(rw, &results)?;
    let outcome = match listed.kind == RuleKind::Fold {
        true => super::fold(rw, rule, root),
        false => super::replacement(rw, rule, root).map(Outcome::Replaceable),
    };
    let after = match outcome {
        Some(Outcome::Replaceable(values)) => terms(rw, &values)?,
        Some(Outcome::ChangedInPlace) => terms(rw, &results)?,
        Some(Outcome::Unchanged) | None => return Ok(false),
    };
    if !is_candidate {
        return Err("applies to an op that lacks its outline".to_owned());
    }
    // The `index` dialect promises to be right for either width.
    let index_widths: &[u32] = if rw.op(root).def().dialect == "index" { &[64, 32] } else { &[64] };
    let types: Vec<Type> = rw.types(inputs).collect();
    for (index, (old, new)) in before.iter().zip(&after).enumerate() {
        if !rule.replacement.get(index).is_some_and(|term| matches!(term.source, Source::Unused)) {
            index_widths.iter().try_for_each(|&width| compare(old, new, &types, width))?;
        }
    }
    Ok(true)
}

fn compare(old: &Term, new: &Term, types: &[Type], index_width: u32) -> Result<(), String> {
    if old.ty != new.ty {
        return Err(format!("turns {old} into {new}, of another type"));
    }
    let with_poison = |&ty: &Type| edge_values(ty).iter().copied().map(Some).chain([None]).collect();
    let lists: Vec<Vec<Option<Attr>>> = types.iter().map(with_poison).collect();
    for inputs in choices(&lists, types.iter().copied()) {
        let outcome = match (old.evaluate(&inputs, index_width), new.evaluate(&inputs, index_width)) {
            (Err(Fault::Undefined), _) | (Err(Fault::Poison), Ok(_) | Err(Fault::Poison)) => continue,
            (Ok(wanted), Ok(found)) if wanted == found => continue,
            (Ok(wanted), Ok(found)) => format!("gives {found}, not {wanted}"),
            (_, Err(Fault::Poison)) => "gives poison".to_owned(),
            (_, Err(Fault::Undefined)) => "is undefined".to_owned(),
        };
        let inputs: Vec<_> = inputs.iter().map(|input| input.and_then(Attr::as_i128)).collect();
        return Err(format!(
            "is wrong: it turns {old} into {new}, which {outcome} for the inputs {inputs:?} and an index of {index_width} bits"
        ));
    }
    Ok(())
}

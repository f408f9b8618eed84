//! All that is checked of one op before the ops inside it, in order.

use std::sync::atomic::Ordering::Relaxed;

use super::hooks::{AttrPlace, Verify, VerifyAlone, VerifyStrictly, check_dialect_attr};
use super::{Result, VerifyOptions, constraints, traits};
use crate::data::Type;
use crate::ir::OpRef;
use crate::schema::{self, Hook, Member, Rule, Scope, Traits};
use crate::syntax::render_message;

/// What is left to check of an op, given the ops of its likeness that have passed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unchecked {
    All,
    /// Where it stands, and the rules on its regions. What those hold can change without it.
    Rules,
    /// Where it stands, and the ops that it depends on.
    Surroundings,
    Nothing,
}

impl Unchecked {
    #[inline]
    pub fn of(op: OpRef) -> Self {
        [Self::All, Self::Rules, Self::Surroundings, Self::Nothing][usize::from(op.verdict().load(Relaxed) % 4)]
    }
}

pub(super) fn check(op: OpRef, options: VerifyOptions) -> Result {
    if !options.strict.is_empty() {
        // A strict rule may look at the ops round it, so no verdict on a likeness holds.
        return check_unchecked(op, options, Unchecked::All).map(drop);
    }
    let before = Unchecked::of(op);
    let after = check_unchecked(op, options, before)?;
    // An unknown type may become known without a change to its users.
    if after != before && crate::caches::are_on() && !op.operand_types().any(Type::is_unknown) {
        op.verdict().store(after as u8, Relaxed);
    }
    Ok(())
}

/// Gives what is left to check of the next op of this one's likeness.
fn check_unchecked(op: OpRef, options: VerifyOptions, unchecked: Unchecked) -> Result<Unchecked> {
    if !op.successors().is_empty() && op.next().is_some() {
        return Err(op.plain_error("operation with block successors must terminate its parent block"));
    }
    op.discardable().iter().try_for_each(|&attr| check_dialect_attr(op, AttrPlace::Op, attr))?;
    if !op.def().registered {
        return check_unregistered(op, options).map(|()| Unchecked::All);
    }
    if matches!(unchecked, Unchecked::Surroundings | Unchecked::Nothing) {
        traits::check_structure(op)?;
        traits::check_role(op)?;
        return hooks_on_surroundings(op).try_for_each(|hook| hook.0(op)).map(|()| unchecked);
    }
    if unchecked == Unchecked::All {
        constraints::check_counts(op)?;
    }
    traits::check_structure(op)?;
    if unchecked == Unchecked::All {
        constraints::check_members(op)?;
    }
    if op.has_regions() {
        constraints::check_region_kinds(op)?;
    }
    let mut rules = op.def().rules.iter().filter(|rule| unchecked == Unchecked::All || may_see_blocks(rule)).peekable();
    // What ties types together is checked with the constraints, before the traits.
    while let Some(rule) = rules.next_if(|rule| matches!(rule, Rule::Same { .. } | Rule::Derive { .. })) {
        check_rule(op, rule, options)?;
    }
    traits::check_role(op)?;
    traits::check_types(op)?;
    rules.try_for_each(|rule| check_rule(op, rule, options))?;
    if op.has_trait(Traits::FUNCTION) {
        traits::check_parameter_attr_names(op)?;
    }
    Ok(match op.has_regions() {
        true => Unchecked::Rules,
        false if stands_alone(op) => Unchecked::Nothing,
        false => Unchecked::Surroundings,
    })
}

fn may_see_blocks(rule: &Rule) -> bool {
    match rule {
        Rule::Same { .. } => false,
        Rule::Hook(_) => true,
        Rule::Derive { expression, .. } | Rule::Require { condition: expression, .. } => expression.names_blocks(),
    }
}

fn hooks_on_surroundings(op: OpRef) -> impl Iterator<Item = &'static Verify> {
    op.def().rules.iter().filter_map(|rule| if let Rule::Hook(hook) = rule { hook.get() } else { None })
}

/// Whether no rule of an op without regions looks beyond it.
fn stands_alone(op: OpRef) -> bool {
    let def = op.def();
    !def.has(Traits::TERMINATOR | Traits::SYMBOL | Traits::FUNCTION)
        && def.parents.len() + def.symbol_rules.len() + def.region_rules.len() + op.successors().len() == 0
        && op.discardable().iter().all(|attr| !attr.name.contains('.'))
        && hooks_on_surroundings(op).next().is_none()
}

fn check_unregistered(op: OpRef, options: VerifyOptions) -> Result {
    let dialect = op.def().dialect;
    if options.allow_unregistered || schema::dialect(dialect).is_none_or(|table| table.is_open()) {
        return Ok(());
    }
    let place = format!("found in dialect ('{dialect}') that does not allow unknown operations");
    Err(op.plain_error(format!("unregistered operation '{}' {place}", op.name())))
}

pub(super) fn check_hook(op: OpRef, hook: &Hook) -> Result {
    let check = hook.get::<Verify>().map(|check| check.0).or_else(|| hook.get::<VerifyAlone>().map(|check| check.0));
    check.map_or(Ok(()), |check| check(op))
}

fn check_rule(op: OpRef, rule: &Rule, options: VerifyOptions) -> Result {
    match rule {
        Rule::Hook(hook) => match hook.get() {
            Some(VerifyStrictly(needs, check)) if options.strict.contains(*needs) => check(op),
            _ => check_hook(op, hook),
        },
        Rule::Require { condition, message, plain } if condition.evaluate(&op).as_bool() == Some(false) => {
            let text = render_message(message, &op);
            Err(if *plain { op.plain_error(text) } else { op.error(text) })
        }
        Rule::Derive { member, expression, message } if !op.has_derived_types(*member, expression) => {
            Err(op.error(format!("failed to verify that {}", render_message(message, &op))))
        }
        Rule::Same { members, message }
            if !traits::all_equal(members.iter().flat_map(|&member| types_of(op, member))) =>
        {
            let names: Vec<&str> = members.iter().map(|&member| op.def().member_name(member)).collect();
            Err(op.error(match message {
                Some(message) => render_message(message, &op),
                None => format!("failed to verify that all of {{{}}} have same type", names.join(", ")),
            }))
        }
        _ => Ok(()),
    }
}

fn types_of<'ir>(op: OpRef<'ir>, member: Member) -> impl Iterator<Item = Type> + 'ir {
    let of_field = if let Member::Field(index) = member { op.field(index).and_then(|attr| attr.ty()) } else { None };
    op.ir.types(op.member_values(member)).chain(of_field)
}

//! Checks that a format spells all of an op, so that what it prints can be read back.

use super::{Result, TableError};
use crate::schema::{Arity, Def, FormatItem, Member, Syntax};

#[derive(Default)]
struct Coverage {
    spelled: Vec<Member>,
    typed: Vec<Member>,
    /// A hook may spell anything.
    has_hook: bool,
}

pub fn check_coverage(def: &Def) -> Result<()> {
    let Some(Syntax::Format(items)) = &def.syntax else { return Ok(()) };
    first_omission(def, items).map_or(Ok(()), |omission| {
        Err(TableError::new(def.syntax_text, format!("the format of '{}' leaves out {omission}", def.name)))
    })
}

impl Def {
    /// Whether its custom form is known to write out the type of each operand and result.
    pub fn spells_every_type(&self) -> bool {
        let Some(Syntax::Format(items)) = &self.syntax else { return false };
        let mut coverage = Coverage::default();
        coverage.add(self, items);
        let mut groups =
            (0..self.operands.len()).map(Member::Operand).chain((0..self.results.len()).map(Member::Result));
        groups.all(|group| covers(&coverage.typed, group))
    }
}

/// What the format leaves out, in the words of an error.
fn first_omission(def: &Def, items: &[FormatItem]) -> Option<String> {
    let mut coverage = Coverage::default();
    coverage.add(def, items);
    if coverage.has_hook {
        return None;
    }
    let operands = (0..def.operands.len()).map(Member::Operand);
    let others = (0..def.regions.len()).map(Member::Region).chain((0..def.successors.len()).map(Member::Successor));
    if let Some(member) = operands.clone().chain(others).find(|&member| !covers(&coverage.spelled, member)) {
        return Some(format!("'{}'", def.member_name(member)));
    }
    let results = (0..def.results.len()).filter(|&index| def.results[index].arity == Arity::One).map(Member::Result);
    let is_typed = |&member: &Member| {
        covers(&coverage.typed, member)
            || def.group(member).is_some_and(|group| group.fixed.is_some())
            || def.inferences.iter().any(|inference| inference.0 == member)
    };
    let untyped = operands.chain(results).find(|member| !is_typed(member))?;
    Some(format!("the type of '{}', and nothing determines it", def.member_name(untyped)))
}

fn covers(members: &[Member], member: Member) -> bool {
    let whole = match member {
        Member::Operand(_) => Member::Operands,
        Member::Result(_) => Member::Results,
        _ => member,
    };
    members.contains(&member) || members.contains(&whole)
}

impl Coverage {
    fn add(&mut self, def: &Def, items: &[FormatItem]) {
        for item in items {
            match *item {
                FormatItem::Operands(member) | FormatItem::Mixed { dynamic: member, .. } => self.spelled.push(member),
                FormatItem::Types { member, .. } | FormatItem::Arrow(member) => self.typed.push(member),
                FormatItem::Typed(member) => self.add_with_type(member),
                FormatItem::Signature(inputs, results) => self.typed.extend([inputs, results]),
                FormatItem::Region(index) => self.spelled.push(Member::Region(index)),
                FormatItem::Successor(index) => {
                    self.spelled.push(Member::Successor(index));
                    def.successors[index]
                        .operands
                        .into_iter()
                        .for_each(|group| self.add_with_type(Member::Operand(group)));
                }
                FormatItem::Hook(..) => self.has_hook = true,
                FormatItem::Optional(ref choice, ref otherwise) => {
                    self.add(def, &choice.items);
                    self.add(def, otherwise);
                }
                FormatItem::AnyOrder(ref choices) => choices.iter().for_each(|choice| self.add(def, &choice.items)),
                _ => {}
            }
        }
    }

    fn add_with_type(&mut self, member: Member) {
        self.spelled.push(member);
        self.typed.push(member);
    }
}

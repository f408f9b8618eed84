//! Resolves the lines that give an op an interface.

use super::definition::member;
use super::tree::Rule;
use super::{Node, Result};
use crate::schema::interfaces::{Access, Call, Flow, SlotAccess};
use crate::schema::{Def, Member, Traits};
use crate::suggest::did_you_mean;

/// Each interface, with what its parentheses hold.
const INTERFACES: [(&str, &str); 13] = [
    ("accesses", "an operand that is a memref, then the group of its indices"),
    ("reads", "groups of operands or results"),
    ("writes", "groups of operands or results"),
    ("allocates", "groups of operands or results"),
    ("frees", "groups of operands or results"),
    ("decisive", "properties that may be absent"),
    ("loop", "regions"),
    ("call", "a property or operand for the callee, then a group of operands"),
    ("flow", "at most one region or group of operands, then '->', then regions or results"),
    ("returns", "one group of operands"),
    ("slot", "one result"),
    ("load", "an operand, then '->', then a result"),
    ("store", "an operand, then '->', then another"),
];

pub(super) fn add_interface(def: &mut Def, line: Node) -> Result<()> {
    let name = line.at(0);
    let Some((_, expected)) = INTERFACES.iter().find(|interface| interface.0 == name.text) else {
        let hint = did_you_mean(name.text, INTERFACES.iter().map(|interface| interface.0));
        return Err(name.error(format!("unknown interface '{}'{hint}", name.text)));
    };
    let members = |rule| -> Result<Vec<Member>> { line.list(rule).map(|word| member(def, word)).collect() };
    let (given, targets) = (members(Rule::roles)?, members(Rule::targets)?);
    add(def, name.text, &given, targets).ok_or_else(|| line.error(format!("'{}' takes {expected}", name.text)))
}

fn add(def: &mut Def, name: &str, given: &[Member], targets: Vec<Member>) -> Option<()> {
    use Member::{Field, Operand, Operands, Region, Result, Results};
    let interfaces = &mut def.interfaces;
    match (name, given, &targets[..]) {
        ("flow", [] | [Operand(_) | Region(_)], [_, ..]) => {
            targets.iter().all(|target| matches!(target, Region(_) | Result(_) | Results)).then_some(())?;
            interfaces.flows.push(Flow { from: given.first().copied(), to: targets });
        }
        ("call", &[callee @ (Field(_) | Operand(_)), arguments @ (Operand(_) | Operands)], []) => {
            interfaces.call = Some(Call { callee, arguments });
        }
        ("returns", &[values @ (Operand(_) | Operands)], []) => interfaces.returns = Some(values),
        ("accesses", &[Operand(memref), Operand(indices)], []) if memref != indices => {
            interfaces.accesses.push(Access { memref, indices });
        }
        ("slot", &[address @ Result(_)], []) => {
            interfaces.slot = Some(address);
            return add(def, "allocates", &[address], Vec::new());
        }
        ("load", &[address @ Operand(_)], &[value @ Result(_)]) => {
            interfaces.load = Some(SlotAccess { address, value });
            return add(def, "reads", &[address], Vec::new());
        }
        ("store", &[value @ Operand(_)], &[address @ Operand(_)]) if value != address => {
            interfaces.store = Some(SlotAccess { address, value });
            return add(def, "writes", &[address], Vec::new());
        }
        ("decisive", [_, ..], []) => {
            for &property in given {
                let Field(index) = property else { return None };
                def.fields[index].optional.then(|| interfaces.decisive.push(index))?;
            }
        }
        ("loop", [_, ..], []) => {
            for &region in given {
                let Region(index) = region else { return None };
                interfaces.loops.push(index);
            }
        }
        ("reads" | "writes" | "allocates" | "frees", [_, ..], []) => {
            let effect = Traits::from_name(&name.to_ascii_uppercase())?;
            given.iter().all(|group| matches!(group, Operand(_) | Result(_) | Operands | Results)).then_some(())?;
            interfaces.effects.extend(given.iter().map(|&group| (effect, group)));
            def.traits |= effect;
        }
        _ => return None,
    }
    Some(())
}

//! Collects decorations as attributes, until the instruction that defines their target claims them.

use ::spirv::{Decoration, Op as Opcode};
use rspirv::grammar::OperandKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Instruction, Reader, Result, attr_fields, case, error, field_value};
use crate::data::{Attr, Location, NamedAttr, Type};
use crate::diagnostic::{Diagnostic, Severity};
use crate::dialects::spirv::types::{self, word_attr};
use crate::dialects::spirv::{enumeration, is_qualifier_of};
use crate::ir::Build;
use crate::schema::make_attr;
use crate::sorting::Sorting;
use crate::translations::spirv::decorations::{self, Form, Known};

#[derive(Default)]
pub struct Decorations {
    targets: FxHashMap<u32, Target>,
    /// The lists of `FuncParamAttr`, which only a function or parameter claims.
    parameters: FxHashMap<u32, Vec<Attr>>,
    members: FxHashMap<u32, Vec<(u32, types::Decoration)>>,
    /// Every decorated id, in the order of the binary.
    order: Vec<u32>,
    groups: FxHashSet<u32>,
}

/// Each decoration of an id with its values, which are several only if its form repeats.
type Target = Vec<(&'static Known, Vec<Attr>)>;

impl Reader<'_> {
    pub(super) fn decorate(&mut self, words: &mut Instruction) -> Result<()> {
        let (Some(id), Some(code)) = (words.optional_word(), words.optional_word()) else {
            return Err(error("OpDecorate must have at least result <id> and Decoration"));
        };
        let title = decorations::title(code).ok_or_else(|| error(format!("invalid Decoration code : {code}")))?;
        let known = decorations::by_code(code).ok_or_else(|| error(format!("unhandled Decoration : '{title}")))?;
        self.decorations.order.push(id);
        if known.decoration == Decoration::FuncParamAttr {
            self.add_parameter_attribute(id, parameter_attribute(words)?);
        } else {
            self.decorations.add(id, known, value(known, title, words)?);
        }
        Ok(())
    }

    fn add_parameter_attribute(&mut self, id: u32, attribute: Attr) {
        let list = self.decorations.parameters.entry(id).or_default();
        if !list.contains(&attribute) {
            return list.push(attribute);
        }
        let cases = enumeration("FunctionParameterAttribute");
        let name = cases.value_of(attribute).and_then(|value| cases.case(value)).unwrap_or_default();
        let text = format!("ignoring repeated function parameter attribute '{name}' on result <id> {id}");
        self.warnings.push(Diagnostic::new(Severity::Warning, Location::UNKNOWN, text));
    }

    pub(super) fn decorate_member(&mut self, words: &mut Instruction) -> Result<()> {
        let (id, member, code) = (words.word()?, words.word()?, case("Decoration", words.word()?)?);
        let value = match decorations::operand_kinds(code)[..] {
            [OperandKind::LiteralString] => Some(Attr::string(words.string()?)),
            _ => words.optional_word().map(word_attr),
        };
        self.decorations.add_to_member(id, member, types::Decoration { code, value });
        Ok(())
    }

    pub(super) fn decorate_members_as_group(&mut self, words: &mut Instruction) -> Result<()> {
        let shared = self.decorations.targets.get(&words.word()?).cloned().unwrap_or_default();
        while let Some(id) = words.optional_word() {
            let member = words.word()?;
            for (known, values) in &shared {
                let value = match known.form {
                    Form::Unit => None,
                    Form::Number | Form::Text => Some(values[0]),
                    _ => return Err(error(format!("unhandled decoration '{}' on a member of <id> {id}", known.name))),
                };
                self.decorations.add_to_member(id, member, types::Decoration { code: known.decoration as u32, value });
            }
        }
        Ok(())
    }

    pub(super) fn decoration_group(&mut self, words: &mut Instruction) -> Result<()> {
        let group = words.word()?;
        if words.opcode == Opcode::DecorationGroup {
            self.decorations.groups.insert(group);
            return Ok(());
        }
        let shared = self.decorations.targets.get(&group).cloned().unwrap_or_default();
        let attributes = self.decorations.parameters.get(&group).cloned().unwrap_or_default();
        for &id in words.all_words() {
            self.decorations.order.push(id);
            for (known, values) in &shared {
                self.budget.spend(values.len() as u64)?;
                values.iter().for_each(|&value| self.decorations.add(id, known, value));
            }
            attributes.iter().for_each(|&attribute| self.add_parameter_attribute(id, attribute));
        }
        Ok(())
    }

    /// Claims an id's decorations, sorted by the names of their attributes.
    pub(super) fn claim_decorations(&mut self, id: u32) -> Result<Vec<(&'static Known, Attr)>> {
        let mut target = self.decorations.targets.remove(&id).unwrap_or_default();
        target.order_by_key(|entry| entry.0.name);
        let join = |(known, values): (&'static Known, Vec<Attr>)| match known.form {
            Form::Repeated(_) => Ok((known, Attr::array(values))),
            // Only now is the constant defined.
            Form::Id => {
                let constant = types::word(values[0]);
                let words = &mut Instruction { opcode: Opcode::DecorateId, rest: constant.as_slice() };
                Ok((known, self.number_or_symbol(words, Type::int(32))?))
            }
            _ => Ok((known, values[0])),
        };
        target.into_iter().map(join).collect()
    }

    pub(super) fn attach_decorations(&mut self, id: u32, build: Build) -> Result<Build> {
        Ok(self.claim_decorations(id)?.into_iter().fold(build, |build, (known, value)| build.attr(known.name, value)))
    }

    /// Claims all decorations of a parameter, as its dictionary.
    pub(super) fn claim_parameter(&mut self, id: u32, ty: Type) -> Result<Vec<NamedAttr>> {
        use Decoration::{Aliased, AliasedPointer, RelaxedPrecision, Restrict, RestrictPointer};
        let mut attrs = Vec::from_iter(self.decorations.take_parameter_attributes(id));
        let fault = |text: &str| Err(error(format!("{text} function argument with result <id> {id}")));
        for (known, value) in self.claim_decorations(id)? {
            let taken = attrs.iter().any(|attr| attr.name == "spirv.decoration");
            let own = NamedAttr::new(format!("spirv.{}", known.name).as_str(), value);
            attrs.push(match known.decoration {
                Decoration::Alignment | Decoration::AlignmentId | Decoration::UserSemantic => own,
                Decoration::MaxByteOffset | Decoration::MaxByteOffsetId | Decoration::Volatile => own,
                _ if is_qualifier_of(&own.name, ty) => own,
                RelaxedPrecision if taken => return fault("already found a decoration for"),
                Aliased | AliasedPointer | Restrict | RestrictPointer if taken => {
                    return fault("more than one Aliased/Restrict decorations for");
                }
                Aliased | AliasedPointer | Restrict | RestrictPointer | RelaxedPrecision => {
                    let code = word_attr(known.decoration as u32);
                    NamedAttr::new("spirv.decoration", make_attr("spirv.decoration", &[("value", code)]))
                }
                _ => return fault(&format!("unhandled decoration '{}' on", known.name)),
            });
        }
        Ok(attrs)
    }
}

fn parameter_attribute(words: &mut Instruction) -> Result<Attr> {
    let &[code] = words.all_words() else {
        return Err(error("OpDecorate with FuncParamAttr needs a single function parameter attribute"));
    };
    case("FunctionParameterAttribute", code)
        .map(|code| make_attr("spirv.function_parameter_attribute", &[("value", word_attr(code))]))
        .map_err(|_| error(format!("invalid FunctionParameterAttribute code: {code}")))
}

fn value(known: &Known, title: &str, words: &mut Instruction) -> Result<Attr> {
    if matches!(known.form, Form::Number | Form::Id | Form::BuiltIn | Form::Case(_)) && words.rest.len() != 1 {
        return Err(error(format!("OpDecorate with {title} needs a single integer literal")));
    }
    Ok(match known.form {
        Form::Unit => Attr::unit(),
        Form::Number | Form::Id => word_attr(words.word()?),
        Form::Text => Attr::string(words.string()?),
        Form::BuiltIn => {
            Attr::string(enumeration("BuiltIn").case(case("BuiltIn", words.word()?)?.into()).unwrap_or_default())
        }
        Form::Linkage => {
            let (name, kind) = (Attr::string(words.string()?), word_attr(case("LinkageType", words.word()?)?));
            make_attr("spirv.linkage_attributes", &[("linkage_name", name), ("linkage_type", kind)])
        }
        Form::Case(entry) | Form::Repeated(entry) => {
            let mut fields = Vec::new();
            for field in attr_fields(entry) {
                let word = words.word()?;
                let value = field_value(field, word).map_err(|_| error(format!("invalid {title} operand: {word}")))?;
                fields.push((field.name.as_str(), value));
            }
            make_attr(entry, &fields)
        }
    })
}

impl Decorations {
    fn add(&mut self, id: u32, known: &'static Known, value: Attr) {
        let target = self.targets.entry(id).or_default();
        match target.iter_mut().find(|entry| entry.0.decoration == known.decoration) {
            Some((_, values)) if matches!(known.form, Form::Repeated(_)) => values.push(value),
            Some((_, values)) => *values = vec![value],
            None => target.push((known, vec![value])),
        }
    }

    fn add_to_member(&mut self, id: u32, member: u32, decoration: types::Decoration) {
        self.order.push(id);
        self.members.entry(id).or_default().push((member, decoration));
    }

    pub fn has_any(&self, id: u32) -> bool {
        self.targets.get(&id).is_some_and(|target| !target.is_empty())
    }

    /// Claims one decoration of an id.
    pub fn take_one(&mut self, id: u32, decoration: Decoration) -> Option<Attr> {
        let target = self.targets.get_mut(&id)?;
        let position = target.iter().position(|entry| entry.0.decoration == decoration)?;
        target.remove(position).1.pop()
    }

    pub fn take_members(&mut self, id: u32) -> Vec<(u32, types::Decoration)> {
        self.members.remove(&id).unwrap_or_default()
    }

    pub fn take_parameter_attributes(&mut self, id: u32) -> Option<NamedAttr> {
        Some(NamedAttr::new("spirv.func_param_attr", Attr::array(self.parameters.remove(&id)?)))
    }

    /// Only an `Alignment` may go unclaimed.
    pub fn check_all_claimed(&self) -> Result<()> {
        // No result has the id 0, but LLVM 22 writes a stray `Block` for it beside a recursive struct.
        for id in self.order.iter().filter(|&id| *id != 0 && !self.groups.contains(id)) {
            if self.parameters.contains_key(id) {
                return Err(error(format!(
                    "FuncParamAttr decoration on result <id> {id} is not supported: \
                     expected OpFunctionParameter or OpFunction"
                )));
            }
            if self.members.contains_key(id) {
                return Err(error(format!("OpMemberDecorate on result <id> {id}, which is not a struct")));
            }
            let mut left = self.targets.get(id).into_iter().flatten().map(|entry| entry.0);
            if let Some(known) = left.find(|known| known.decoration != Decoration::Alignment) {
                return Err(error(format!("unhandled decoration '{}' on result <id> {id}", known.name)));
            }
        }
        Ok(())
    }
}

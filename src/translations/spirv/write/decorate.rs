//! Writes attributes as decorations.

use ::spirv::{BuiltIn, Decoration, Op as Opcode};
use rspirv::grammar::OperandKind;

use super::{Result, Writer};
use crate::data::{Attr, NamedAttr};
use crate::dialects::spirv::enumeration;
use crate::dialects::spirv::types::{self, Struct, word};
use crate::sorting::Sorting;
use crate::translations::spirv::decorations::{self, Form, Known};

impl Writer<'_> {
    /// Every one of these attributes must name a decoration.
    pub(super) fn decorate_all(&mut self, id: u32, attrs: &[NamedAttr]) -> Result<()> {
        for attr in attrs {
            let known = decorations::by_name(&attr.name).map(|known| known.decoration as u32);
            let Some(code) = known.or_else(|| decorations::code_of(&attr.name)) else {
                return Err(self.error(format!(
                    "non-argument attributes expected to have snake-case-ified decoration name, \
                     unhandled attribute with name : {}",
                    attr.name
                )));
            };
            self.decorate(id, code, attr.value)?;
        }
        Ok(())
    }

    /// Those of these attributes that name no decoration are ignored.
    pub(super) fn decorate_some(&mut self, id: u32, attrs: &[NamedAttr]) -> Result<()> {
        let mut chosen = attrs.to_vec();
        chosen.retain(|attr| decorations::code_of(&attr.name).is_some());
        chosen.order_by_key(|attr| attr.name.bytes());
        self.decorate_all(id, &chosen)
    }

    /// The `spirv.*` entries of a parameter's or result's dictionary, whose order is that of the binary.
    pub(super) fn decorate_parameter(&mut self, id: u32, dictionary: Option<&Attr>) -> Result<()> {
        for attr in dictionary.and_then(|dictionary| dictionary.as_dictionary()).unwrap_or_default() {
            let code = match attr.name.strip_prefix("spirv.") {
                Some("decoration") => word(attr.value),
                name => name.and_then(decorations::by_name).map(|known| known.decoration as u32),
            };
            if let Some(code) = code {
                self.decorate(id, code, attr.value)?;
            }
        }
        Ok(())
    }

    pub(super) fn decorate(&mut self, id: u32, code: u32, value: Attr) -> Result<()> {
        let title = || decorations::title(code).unwrap_or_default();
        let known =
            decorations::by_code(code).ok_or_else(|| self.error(format!("unhandled decoration {}", title())))?;
        let all = self.operands(known, value)?.ok_or_else(|| self.error(complaint(known, title(), value)))?;
        let opcode = if known.form == Form::Id { Opcode::DecorateId } else { Opcode::Decorate };
        for operands in all {
            self.sections.decorations.push(opcode, &[&[id, code], &operands[..]].concat());
        }
        Ok(())
    }

    /// The operands of each decoration that the value stands for, if it has the right form.
    fn operands(&mut self, known: &Known, value: Attr) -> Result<Option<Vec<Vec<u32>>>> {
        let only = match known.form {
            Form::Unit => (value.is_unit() || value.is("spirv.decoration")).then(Vec::new),
            Form::Number => value.as_int().map(|number| vec![number as u32]),
            Form::Id if value.as_int().is_none() && value.as_symbol().is_none() => None,
            Form::Id => {
                self.require_version(2, &format!("the decoration '{}'", known.name))?;
                Some(vec![self.number_or_symbol(value)?])
            }
            Form::Text => value.as_string().map(|text| self.string(text)).transpose()?,
            Form::BuiltIn => {
                value.as_string().and_then(|name| enumeration("BuiltIn").value(&name)).map(|code| vec![code as u32])
            }
            Form::Case(entry) => word(value).filter(|_| value.is(entry)).map(|case| vec![case]),
            Form::Linkage => {
                let name = value.field("linkage_name").and_then(Attr::as_string).map(|name| self.string(name));
                let kind = value.field("linkage_type").and_then(word);
                name.transpose()?.zip(kind).map(|(name, kind)| [name, vec![kind]].concat())
            }
            Form::Repeated(entry) => {
                let fields = |item: &Attr| -> Option<Vec<u32>> {
                    let instance = item.as_instance().filter(|_| item.is(entry))?;
                    instance.fields.iter().map(|field| word(field.value)).collect()
                };
                let items = value.as_array().filter(|items| !items.is_empty());
                return Ok(items.and_then(|items| items.iter().map(fields).collect()));
            }
        };
        Ok(only.map(|operands| vec![operands]))
    }

    pub(super) fn decorate_struct(&mut self, id: u32, body: &Struct) -> Result<()> {
        for (&offset, member) in body.offsets.iter().zip(0..) {
            self.sections.decorations.push(Opcode::MemberDecorate, &[id, member, Decoration::Offset as u32, offset]);
        }
        for (list, member) in body.member_decorations.iter().zip(0..) {
            list.iter().try_for_each(|&decoration| self.decorate_member(id, member, decoration))?;
        }
        body.decorations.iter().try_for_each(|each| self.decorate(id, each.code, each.value.unwrap_or_else(Attr::unit)))
    }

    fn decorate_member(
        &mut self,
        id: u32,
        member: u32,
        types::Decoration { code, value }: types::Decoration,
    ) -> Result<()> {
        let number = value.and_then(word);
        let operands = match (&decorations::operand_kinds(code)[..], value.and_then(Attr::as_string), number) {
            ([], ..) if value.is_none() => vec![],
            ([OperandKind::LiteralString], Some(text), _) => self.string(text)?,
            ([OperandKind::LiteralInteger], _, Some(number)) => vec![number],
            ([OperandKind::BuiltIn], _, Some(number)) if BuiltIn::from_u32(number).is_some() => vec![number],
            _ => {
                let title = decorations::title(code).unwrap_or_default();
                let given = value.map_or(format!("{title} and no value"), |value| format!("{title}={value}"));
                return Err(self.error(format!("cannot decorate {member}-th member of a struct with {given}")));
            }
        };
        self.sections.decorations.push(Opcode::MemberDecorate, &[&[id, member, code], &operands[..]].concat());
        Ok(())
    }
}

fn complaint(known: &Known, title: &str, value: Attr) -> String {
    match known.form {
        Form::Unit => format!("expected unit attribute or decoration attribute for {title}"),
        Form::Number | Form::Id => format!("expected integer attribute for {title}"),
        Form::Text | Form::BuiltIn => match value.as_string() {
            Some(name) => format!("invalid {title} decoration attribute {name}"),
            None => format!("expected string attribute for {title}"),
        },
        Form::Case(_) | Form::Linkage => format!("expected {title}Attr attribute for {title}"),
        Form::Repeated(_) => {
            let empty = if value.as_array().is_some_and(<[_]>::is_empty) { "non-empty " } else { "" };
            let item = if known.decoration == Decoration::FuncParamAttr { "FunctionParameterAttribute" } else { title };
            format!("expecting {empty}array attribute of {item} for {title}")
        }
    }
}

//! Writes attributes as decorations.

use ::spirv::{Decoration, Op as Opcode};

use super::{Result, Writer, string_words};
use crate::data::{Attr, NamedAttr};
use crate::dialects::spirv::enumeration;
use crate::dialects::spirv::types::word;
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
        chosen.sort_by_key(|attr| attr.name.bytes());
        self.decorate_all(id, &chosen)
    }

    /// The `spirv.*` entries of a parameter's or result's dictionary, whose order is that of the binary.
    pub(super) fn decorate_parameter(&mut self, id: u32, dictionary: Option<&Attr>) -> Result<()> {
        for attr in dictionary.and_then(|dictionary| dictionary.as_dictionary()).unwrap_or_default() {
            let code = match attr.name.as_str() {
                "spirv.alignment" => Some(Decoration::Alignment as u32),
                "spirv.decoration" => word(attr.value),
                "spirv.func_param_attr" => Some(Decoration::FuncParamAttr as u32),
                "spirv.volatile" => Some(Decoration::Volatile as u32),
                _ => None,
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
        let all = operands(known, value).ok_or_else(|| self.error(complaint(known, title(), value)))?;
        for operands in all {
            self.sections.decorations.push(Opcode::Decorate, &[&[id, code], &operands[..]].concat());
        }
        Ok(())
    }
}

/// The operands of each decoration that the value stands for.
fn operands(known: &Known, value: Attr) -> Option<Vec<Vec<u32>>> {
    let only = match known.form {
        Form::Unit => (value.is_unit() || value.is("spirv.decoration")).then(Vec::new)?,
        Form::Number => vec![value.as_int()? as u32],
        Form::Text => string_words(value.as_string()?.bytes()).collect(),
        Form::BuiltIn => vec![enumeration("BuiltIn").value(&value.as_string()?)? as u32],
        Form::Case(entry) => vec![word(value).filter(|_| value.is(entry))?],
        Form::Linkage => {
            let name = value.field("linkage_name")?.as_string()?;
            string_words(name.bytes()).chain([word(value.field("linkage_type")?)?]).collect()
        }
        Form::Repeated(entry) => {
            let fields = |item: &Attr| -> Option<Vec<u32>> {
                item.as_instance().filter(|_| item.is(entry))?.fields.iter().map(|field| word(field.value)).collect()
            };
            return value.as_array().filter(|items| !items.is_empty())?.iter().map(fields).collect();
        }
    };
    Some(vec![only])
}

fn complaint(known: &Known, title: &str, value: Attr) -> String {
    match known.form {
        Form::Unit => format!("expected unit attribute or decoration attribute for {title}"),
        Form::Number => format!("expected integer attribute for {title}"),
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

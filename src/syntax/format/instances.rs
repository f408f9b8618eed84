//! The body of a type or attribute that a table defines, which is checked as it is read.

use crate::data::{Attr, AttrKind, Item, Location, NamedAttr, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::schema::{Def, Rule as TableRule, Syntax};
use crate::syntax::hooks::{AliasNamer, TypeSyntax, VerifyInstance};
use crate::syntax::print::{Printer, render_message};
use crate::syntax::read::{Draft, Reader};

type Result<T> = std::result::Result<T, Diagnostic>;

/// An attribute of a table from fields that another format gives.
pub fn checked_instance(def: &'static Def, fields: &[NamedAttr]) -> Result<Attr> {
    let mut draft = Draft::new(def, 0);
    fields.iter().for_each(|field| draft.set_property(field.name, field.value));
    draft.into_attribute()
}

impl Reader<'_> {
    pub(in crate::syntax) fn type_body(&mut self, def: &'static Def, start: usize) -> Result<Type> {
        if let Some(syntax) = type_syntax(def) {
            return (syntax.read)(self);
        }
        let draft = self.fields(def, start)?;
        let ty = Type::new(TypeKind::Dialect(def.instance(|name| draft.property(name))));
        check_instance(&draft, Item::Type(ty)).map(|()| ty)
    }

    pub(in crate::syntax) fn fields(&mut self, def: &'static Def, start: usize) -> Result<Draft> {
        let mut draft = Draft::new(def, start);
        if let Some(syntax) = &def.syntax {
            self.custom_syntax(syntax, &mut draft)?;
        }
        Ok(draft)
    }
}

impl Printer<'_> {
    pub(in crate::syntax) fn item_body(&mut self, def: &'static Def, item: Item) {
        match (item, type_syntax(def)) {
            (Item::Type(ty), Some(syntax)) => (syntax.print)(self, ty),
            _ => self.custom_fields(def, item.fields()),
        }
    }
}

impl Draft {
    pub(in crate::syntax) fn into_attribute(self) -> Result<Attr> {
        let mut instance = self.def.instance(|name| self.property(name));
        let mut attr = Attr::new(AttrKind::Dialect(instance.clone()));
        if self
            .def
            .namer
            .as_ref()
            .and_then(|hook| hook.get::<AliasNamer>())
            .is_some_and(|namer| namer.0(attr).is_none())
        {
            instance.aliased = false;
            attr = Attr::new(AttrKind::Dialect(instance));
        }
        check_instance(&self, Item::Attr(attr)).map(|()| attr)
    }
}

fn type_syntax(def: &Def) -> Option<&'static TypeSyntax> {
    if let Some(Syntax::Hook(hook)) = &def.syntax { hook.get() } else { None }
}

fn check_instance(draft: &Draft, item: Item) -> Result<()> {
    let fail = |text: String| Err(Diagnostic::error(Location::at(draft.start), text));
    for field in &draft.def.fields {
        match draft.property(field.name).or(field.default) {
            Some(value) if !field.constraint.allows_attr(value) => {
                let summary = field.constraint.describe();
                return fail(format!(
                    "failed to verify '{}': {}",
                    field.name,
                    summary.trim_start_matches("type attribute of ")
                ));
            }
            None if !field.optional => return fail(format!("struct is missing required parameter: {}", field.name)),
            _ => {}
        }
    }
    for rule in &draft.def.rules {
        match rule {
            TableRule::Require { condition, message, .. } if condition.evaluate(draft).as_bool() == Some(false) => {
                return fail(render_message(message, draft));
            }
            TableRule::Hook(hook) => hook.get::<VerifyInstance>().map_or(Ok(()), |rule| rule.0(item).or_else(fail))?,
            _ => {}
        }
    }
    Ok(())
}

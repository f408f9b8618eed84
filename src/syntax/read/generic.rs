//! An op in generic form.

use smallvec::SmallVec;

use super::attributes::NamedAttrs;
use super::dialect::ALLOW_HINT;
use super::grammar::Rule;
use super::parse::discard;
use super::tree::Node;
use super::values::Uses;
use super::{Draft, Meaning, ReadOptions, Reader, Result, TokenKind};
use crate::data::{Name, NamedAttr};
use crate::ir::{Block, Op, OpParts, Region, Value};
use crate::schema::{self, Def, Traits};

impl Reader<'_> {
    /// An op in generic form, from its name on. It is in no block.
    pub fn generic_op(&mut self) -> Result<Op> {
        let start = self.offset();
        if self.kind() != TokenKind::String {
            return Err(self.expected("operation name in quotes"));
        }
        let head = self.tree(Rule::generic_form, start)?;
        let mut parts = head.root().children();
        parts.next();
        let mut draft = Draft::new(self.generic_name()?, start);
        let def = draft.def;
        self.generic.insert(def.name);
        let mut uses = Uses::new();
        for operand in parts.required().children() {
            uses.push(self.build_use(operand.present()?)?);
        }
        let successors =
            parts.next_if(Rule::successors).map_or(Ok(Vec::new()), |list| self.build_successors(list, def))?;
        if let Some(properties) = parts.next_if(Rule::properties) {
            draft.properties = self.build_properties(properties, def)?;
        }

        // A registered op prints in custom form, in which a bare word cannot name an op without a table.
        let in_pass_through = self.in_pass_through;
        self.in_pass_through &= !def.registered;
        let (mut regions, mut last, mut tail) = (SmallVec::<[Region; 2]>::new(), parts.required(), None);
        while last.present()?.rule() == Rule::more_regions {
            self.seek(last.end());
            regions.push(self.region_of(Some(def), &[])?);
            last = tail.insert(self.tree(Rule::after_region, self.offset())?).root().children().required();
        }
        self.in_pass_through = in_pass_through;

        let mut parts = last.children();
        let attrs = parts.next_if(Rule::dictionary).map(|dictionary| self.build_entries(dictionary)).transpose()?;
        add_attrs(&mut draft, attrs);
        let signature = parts.required();
        let (operand_types, result_types) = self.build_signature(signature)?;
        if operand_types.len() != uses.len() {
            let plural = if uses.len() == 1 { "" } else { "s" };
            let text = format!("expected {} operand type{plural} but had {}", uses.len(), operand_types.len());
            return Err(self.error_at(signature.start(), text));
        }
        let mut operands: SmallVec<[Value; 8]> = SmallVec::new();
        for (&value, &ty) in uses.iter().zip(&operand_types) {
            operands.push(self.resolve(value, ty)?);
        }
        self.seek(last.end());
        discard(head);
        let location = self.trailing_location(start)?;
        Ok(self.ir.create(&OpParts {
            def,
            location,
            operands: &operands,
            result_types: &result_types,
            properties: &draft.properties,
            discardable: &draft.discardable,
            regions: &regions,
            successors: &successors,
        }))
    }

    /// The op that the current string names.
    fn generic_name(&mut self) -> Result<&'static Def> {
        if let Meaning::Op(def) = self.meaning() {
            return Ok(def);
        }
        let name = self.decode_name(self.peek(), self.offset())?;
        let def = op_named(name, &self.options).map_err(|text| self.error(text))?;
        self.learn(Meaning::Op(def));
        Ok(def)
    }

    fn build_successors(&mut self, node: Node, def: &Def) -> Result<Vec<Block>> {
        if def.registered && !def.has(Traits::TERMINATOR) {
            return Err(self.error_at(node.start(), "successors in non-terminator"));
        }
        node.children().map(|name| Ok(self.block_named(name.present()?.range()))).collect()
    }

    /// `<{a = 1}>`, or nothing.
    pub(in crate::syntax) fn optional_properties(&mut self, def: &Def) -> Result<NamedAttrs> {
        match self.at("<") {
            true => self.parse(Rule::properties, |input, node| input.build_properties(node, def)),
            false => Ok(NamedAttrs::new()),
        }
    }

    /// A registered op takes only the entries that its table has; any other op keeps the attribute whole.
    fn build_properties(&mut self, node: Node, def: &Def) -> Result<NamedAttrs> {
        let mut parts = node.children();
        let value = parts.required();
        let mut entries = if def.registered && value.rule() == Rule::dictionary {
            self.build_entries(value)?
        } else {
            let attr = self.build_attribute(value)?;
            if !def.registered {
                return parts.check().map(|()| smallvec::smallvec![NamedAttr::new(Name::new(""), attr)]);
            }
            let text =
                || format!("invalid properties {attr} for op {}: expected DictionaryAttr to set properties", def.name);
            attr.as_dictionary().ok_or_else(|| value.error(text()))?.into()
        };
        if let Some(unknown) = entries.iter().find(|entry| def.field_named(entry.name).is_none()) {
            let hint = crate::suggest::did_you_mean(&unknown.name, def.fields.iter().map(|field| field.name.as_str()));
            let text = format!("'{}' op has no property '{}'{hint}", def.name, unknown.name);
            return Err(value.error(text));
        }
        if let Some(name) = def.native_property() {
            entries
                .iter_mut()
                .filter(|entry| entry.name == name)
                .for_each(|entry| entry.value = entry.value.unwrapped());
        }
        parts.check().map(|()| entries)
    }
}

/// The op that the generic form means by this name.
pub fn op_named(name: Name, options: &ReadOptions) -> std::result::Result<&'static Def, String> {
    if name.is_empty() {
        return Err("empty operation name is invalid".into());
    }
    if name.contains('\0') {
        return Err("null character not allowed in operation name".into());
    }
    let def = schema::op(&name).unwrap_or_else(|| schema::unregistered_op(name));
    let is_known = schema::dialect(def.dialect).is_some() || schema::is_upstream_dialect(def.dialect);
    if !is_known && !options.allow_unregistered {
        return Err(format!("operation being parsed with an unregistered dialect. {ALLOW_HINT}"));
    }
    Ok(def)
}

/// The properties and the discardable attributes of an op whose generic form has this `<{...}>` and this dictionary.
pub fn add_generic_attrs(
    def: &'static Def,
    properties: &[NamedAttr],
    attrs: Vec<NamedAttr>,
) -> (NamedAttrs, SmallVec<[NamedAttr; 2]>) {
    let mut draft = Draft::new(def, 0);
    draft.properties = properties.into();
    add_attrs(&mut draft, Some(attrs.into()));
    (draft.properties, draft.discardable)
}

/// Adds the entries of the op's dictionary, which give way to its `<...>`, and the properties that neither gives.
fn add_attrs(draft: &mut Draft, attrs: Option<NamedAttrs>) {
    let def = draft.def;
    if let Some(attrs) = attrs {
        let explicit = std::mem::take(&mut draft.properties);
        draft.add_attrs(attrs);
        for attr in explicit {
            draft.set_property(attr.name, attr.value);
        }
    }
    def.fill_defaults(&mut draft.properties);
    for side in 0..2 {
        if def.segments[side].is_some_and(|name| draft.property(name).is_none()) {
            draft.properties.extend(def.segment_sizes(side, std::iter::empty()));
        }
    }
}

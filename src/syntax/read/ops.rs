//! An op: the names of its results, then its generic or custom form.

use smallvec::SmallVec;

use super::attributes::NamedAttrs;
use super::dialect::ALLOW_HINT;
use super::{Draft, Meaning, Reader, Result, TokenKind, Use};
use crate::data::{Location, Name, NamedAttr};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Op, OpParts, Value};
use crate::schema::{self, Def, EntryKind, Traits};

/// Each name before the `=`, and how many results it covers.
pub(super) type ResultNames = SmallVec<[(Use, usize); 2]>;

impl Reader<'_> {
    /// Reads one or more ops and appends them to a block.
    pub(super) fn op(&mut self, block: Block) -> Result<()> {
        if self.repeated_ops(block)? { Ok(()) } else { self.parsed_op(block) }
    }

    #[inline(never)]
    fn parsed_op(&mut self, block: Block) -> Result<()> {
        let start = self.offset();
        let names = self.result_names()?;
        let named = names.iter().map(|name| name.1).sum();
        let name_start = self.offset();
        if self.comments.is_some() {
            self.comments_before_op();
        }
        let is_passed_through =
            self.kind() == TokenKind::Identifier && !self.knows_custom_name() && self.at_pass_through()?;
        let op = match self.kind() {
            _ if is_passed_through => self.passed_through_op(start, named)?,
            TokenKind::Identifier => self.custom_op(named)?,
            TokenKind::String => self.generic_op()?,
            _ => return Err(self.expected("operation name in quotes")),
        };
        self.ir.append(block, op);
        self.await_location(op, name_start);
        if self.comments.is_some() {
            self.comments_after_op(name_start);
        }
        match self.ir.op(op).results().len() {
            _ if names.is_empty() => {}
            0 => return Err(self.error_at(start, "cannot name an operation with no results")),
            count if count != named => {
                return Err(
                    self.error_at(start, format!("operation defines {count} results but was provided {named} to bind"))
                );
            }
            _ => {}
        }
        self.ir.share_likeness(op);
        self.remember_op(op, start, name_start, &names);
        // To a dialect without a table, the name of a result may matter.
        let keeps_names = self.options.keep_names || is_passed_through;
        let mut first = 0;
        for &(name, count) in &names {
            self.define_results(name, op, first..first + count, keeps_names)?;
            first += count;
        }
        Ok(())
    }

    fn result_names(&mut self) -> Result<ResultNames> {
        let mut names = ResultNames::new();
        if !self.at_value() {
            return Ok(names);
        }
        loop {
            if !self.at_value() {
                return Err(self.expected("valid ssa identifier"));
            }
            names.push((self.value_name(), if self.eat(":") { self.result_count()? } else { 1 }));
            if !self.eat(",") {
                return self.expect_for("=", "after SSA name").map(|()| names);
            }
        }
    }

    fn result_count(&mut self) -> Result<usize> {
        if self.kind() != TokenKind::Integer {
            return Err(self.expected("integer number of results"));
        }
        let count = self.peek().parse::<u32>().ok().filter(|&count| count > 0);
        let count = count.ok_or_else(|| self.error("expected named operation to have at least 1 result"))?;
        self.advance();
        Ok(count as usize)
    }

    pub(super) fn custom_op(&mut self, named_results: usize) -> Result<Op> {
        let start = self.offset();
        let def = self.custom_name()?;
        let Some(syntax) = &def.syntax else {
            return Err(self.error(format!("custom op '{}' has no custom assembly form", def.name)));
        };
        self.advance();
        let mut draft = Draft::new(def, start);
        draft.named_results = named_results;
        let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect.unwrap_or(""));
        let in_pass_through = std::mem::take(&mut self.in_pass_through);
        self.custom_op = Some(def);
        self.custom_syntax(syntax, &mut draft)?;
        let location = self.trailing_location(start)?;
        let op = self.finish(&mut draft, location)?;
        (self.default_dialect, self.in_pass_through, self.custom_op) = (outer_dialect, in_pass_through, None);
        Ok(op)
    }

    fn knows_custom_name(&self) -> bool {
        matches!(self.meaning(), Meaning::Op(def) if def.name.len() == self.peek().len() || def.dialect == self.default_dialect)
    }

    /// The op that the current identifier names.
    fn custom_name(&mut self) -> Result<&'static Def> {
        let word = self.peek();
        if let (Meaning::Op(def), true) = (self.meaning(), self.knows_custom_name()) {
            return Ok(def);
        }
        let full = if word.contains('.') { word.to_owned() } else { format!("{}.{word}", self.default_dialect) };
        let def = schema::op(&full).ok_or_else(|| self.unknown_op(word, &full))?;
        self.learn(Meaning::Op(def));
        Ok(def)
    }

    fn unknown_op(&self, word: &str, full: &str) -> Diagnostic {
        let (prefix, _) = full.split_once('.').unwrap_or_default();
        let Some(table) = schema::dialect(prefix) else {
            return self.error(format!("Dialect `{prefix}' not found for custom op '{word}' "));
        };
        let tried = if word == full { String::new() } else { format!(" (tried '{full}' as well)") };
        let names: Vec<String> = table.names(EntryKind::Op).iter().map(|name| format!("{prefix}.{name}")).collect();
        let hint = crate::suggest::did_you_mean(full, names.iter().map(String::as_str));
        self.error(format!("custom op '{word}' is unknown{tried}{hint}"))
    }

    /// An op in generic form, from its name on. It is in no block.
    pub fn generic_op(&mut self) -> Result<Op> {
        let start = self.offset();
        let def = self.generic_name()?;
        self.expect_for("(", "to start operand list")?;
        let uses = self.values()?;
        self.expect_for(")", "to end operand list")?;
        if self.at("[") && def.registered && !def.has(Traits::TERMINATOR) {
            return Err(self.error("successors in non-terminator"));
        }
        let successors = self.optional_list("[]", Self::successor)?;
        let mut draft = Draft::new(def, start);
        if self.eat("<") {
            draft.properties = self.properties(def)?;
            self.expect_for(">", "to close properties")?;
        }
        // A registered op prints in custom form, in which a bare word cannot name an op without a table.
        let in_pass_through = self.in_pass_through;
        self.in_pass_through &= !def.registered;
        let regions = self.optional_list("()", |input| input.region_of(Some(def), &[]))?;
        self.in_pass_through = in_pass_through;
        if self.at("{") {
            let explicit = std::mem::take(&mut draft.properties);
            draft.add_attrs(self.optional_dictionary()?);
            explicit.into_iter().for_each(|attr| draft.set_property(attr.name, attr.value));
        }
        def.fill_defaults(&mut draft.properties);
        for side in 0..2 {
            if def.segments[side].is_some_and(|name| draft.property(name).is_none()) {
                draft.properties.extend(def.segment_sizes(side, std::iter::empty()));
            }
        }
        self.expect_for(":", "followed by operation type")?;
        let types_start = self.offset();
        let (operand_types, result_types) = self.signature()?;
        if operand_types.len() != uses.len() {
            let plural = if uses.len() == 1 { "" } else { "s" };
            let text = format!("expected {} operand type{plural} but had {}", uses.len(), operand_types.len());
            return Err(self.error_at(types_start, text));
        }
        let mut operands: SmallVec<[Value; 8]> = SmallVec::new();
        for (&value, &ty) in uses.iter().zip(&operand_types) {
            operands.push(self.resolve(value, ty)?);
        }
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

    fn generic_name(&mut self) -> Result<&'static Def> {
        if let Meaning::Op(def) = self.meaning() {
            self.advance();
            return Ok(def);
        }
        let name = self.decode_name(self.peek(), self.offset())?;
        if name.is_empty() {
            return Err(self.error("empty operation name is invalid"));
        }
        if name.contains('\0') {
            return Err(self.error("null character not allowed in operation name"));
        }
        let def = schema::op(&name).unwrap_or_else(|| schema::unregistered_op(name));
        let is_known = schema::dialect(def.dialect).is_some() || schema::is_upstream_dialect(def.dialect);
        if !is_known && !self.options.allow_unregistered {
            return Err(self.error(format!("operation being parsed with an unregistered dialect. {ALLOW_HINT}")));
        }
        self.learn(Meaning::Op(def));
        self.advance();
        Ok(def)
    }

    /// What stands in `<...>`. A registered op takes only the entries that its table has; any other op keeps it whole.
    pub(in crate::syntax) fn properties(&mut self, def: &Def) -> Result<NamedAttrs> {
        let start = self.offset();
        if !def.registered {
            return Ok(smallvec::smallvec![NamedAttr::new(Name::new(""), self.attribute()?)]);
        }
        let mut entries = if self.at("{") {
            self.optional_dictionary()?
        } else {
            let attr = self.attribute()?;
            let text =
                || format!("invalid properties {attr} for op {}: expected DictionaryAttr to set properties", def.name);
            attr.as_dictionary().ok_or_else(|| Diagnostic::error(Location::at(start), text()))?.into()
        };
        if let Some(unknown) = entries.iter().find(|entry| def.field_named(entry.name).is_none()) {
            let hint = crate::suggest::did_you_mean(&unknown.name, def.fields.iter().map(|field| field.name.as_str()));
            let text = format!("'{}' op has no property '{}'{hint}", def.name, unknown.name);
            return Err(Diagnostic::error(Location::at(start), text));
        }
        if let Some(name) = def.native_property() {
            entries
                .iter_mut()
                .filter(|entry| entry.name == name)
                .for_each(|entry| entry.value = entry.value.unwrapped());
        }
        Ok(entries)
    }
}

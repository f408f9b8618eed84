//! A whole input: aliases, ops and resources.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::grammar::Rule;
use super::pieces::Pieces;
use super::regions::OpenRegion;
use super::tree::Node;
use super::{ReadOptions, Reader, Result, TokenKind};
use crate::data::{Attr, FilePosition, Item, Location, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Build, Ir, Landmark, Op, Region};
use crate::sorting::Sorting;
use crate::source::Source;

/// The one op that this layer names: text without it is wrapped in it.
const MODULE: &str = "builtin.module";

/// Reads a source into a new IR, which is not yet verified.
pub fn read(source: &Source, options: &ReadOptions) -> Result<Ir> {
    let mut pieces = if options.keep_comments || options.keep_names { Pieces::Never } else { Pieces::Allowed };
    let mut has_masks = crate::caches::are_on();
    let mut later_uses = FxHashSet::default();
    loop {
        let mut reader = Reader::new(source.text(), 0, *options, Ir::default());
        reader.ir.reserve_for_text(source.text().len());
        (reader.pieces, reader.guesses.uses) = (pieces, later_uses.clone());
        reader.uses_masks = has_masks;
        let outcome = reader.top_level();
        let is_cut = reader.pieces == Pieces::Used;
        if outcome.is_err() && (is_cut || has_masks) {
            // Cuts and masks are guesses, so the plain reading defines the error.
            (pieces, has_masks) = (Pieces::Never, false);
        } else if is_cut && reader.depends_on_order() {
            pieces = Pieces::Never;
        } else if later_uses.is_empty() && !reader.guesses.uses.is_empty() {
            later_uses = reader.guesses.uses;
        } else {
            let root = root_of(&mut reader.ir, outcome?, source, options)?;
            reader.ir.set_root(root);
            return Ok(reader.ir);
        }
    }
}

/// The custom form of one op, from its name on, and what it refers to.
pub struct Rehearsal {
    pub text: String,
    pub aliases: Vec<(String, Item)>,
    pub operands: Vec<(String, Type)>,
    pub results: usize,
    /// That of the IR, whose records the text may name.
    pub scope: u32,
}

/// The attributes of the op and how many operands it has, if its text can be read.
pub fn read_back(op: &Rehearsal) -> Option<(Vec<NamedAttr>, usize)> {
    crate::caches::are_on().then(|| rehearse(op, true)).flatten().or_else(|| rehearse(op, false))
}

fn rehearse(op: &Rehearsal, uses_masks: bool) -> Option<(Vec<NamedAttr>, usize)> {
    let options = ReadOptions { allow_unregistered: true, ..ReadOptions::default() };
    let mut reader = Reader::new(&op.text, 0, options, Ir::in_scope(op.scope));
    reader.aliases = Arc::new(op.aliases.iter().map(|(name, item)| (name.as_str(), *item)).collect());
    reader.uses_masks = uses_masks;
    reader.regions.push(OpenRegion::default());
    op.operands.iter().for_each(|(name, ty)| reader.assume_value(name, *ty));
    let id = reader.custom_op(op.results).ok()?;
    let op = reader.ir.op(id);
    (reader.kind() == TokenKind::End).then(|| (op.attrs().to_vec(), op.operands().len()))
}

/// Reads a text that is one attribute, such as the value of a pass's option.
pub fn read_attribute(text: &str, options: &ReadOptions) -> Result<Attr> {
    let mut reader = Reader::new(text, 0, *options, Ir::default());
    let attr = reader.attribute()?;
    match reader.kind() {
        TokenKind::End => Ok(attr),
        _ => Err(reader.error(format!("found trailing characters: '{}'", reader.rest()))),
    }
}

/// The op that holds all of a file, whose ops are in the one block of `region`.
pub fn root_of(ir: &mut Ir, region: Region, source: &Source, options: &ReadOptions) -> Result<Op> {
    let location = Attr::file_location(FilePosition { file: source.name(), line: 0, column: 0 }).into();
    let ops = ir.op_ids(ir.blocks(region)[0]);
    match ops[..] {
        [only] if !options.implicit_module || ir.op(only).is(MODULE) => {
            ir.unlink(only);
            Ok(only)
        }
        _ if options.implicit_module => Ok(Build::new(MODULE).region(region).create(ir, location)),
        _ => {
            let text = format!("source must contain a single top-level operation, found: {}", ops.len());
            Err(Diagnostic::error(location, text))
        }
    }
}

impl Reader<'_> {
    fn top_level(&mut self) -> Result<Region> {
        let region = self.ir.new_region();
        let block = self.ir.add_block(region, &[], Location::UNKNOWN);
        self.regions.push(OpenRegion::default());
        self.comments_of_file_start(!matches!(self.kind(), TokenKind::Hash | TokenKind::Bang | TokenKind::End));
        let mut is_first_op = true;
        loop {
            // An op that starts here takes the mark over.
            self.mark_landmark(self.offset(), Landmark::Definition);
            match self.kind() {
                TokenKind::End => break,
                TokenKind::Hash if self.join_alias_tail() => {}
                TokenKind::Hash | TokenKind::Bang => self.alias_definition()?,
                _ if self.rest().starts_with("{-#") => self.file_metadata()?,
                _ if std::mem::take(&mut is_first_op) => self.ops_in_pieces(block)?,
                _ => self.op(block)?,
            }
        }
        self.comments_of_file_end();
        if self.has_raw_text {
            self.keep_aliases();
        }
        self.ir.original.overridden = std::mem::take(&mut self.overridden);
        self.ir.original.generic = std::mem::take(&mut self.generic);
        self.ir.original.newer = std::mem::take(&mut self.newer);
        self.check_values_defined()?;
        self.resolve_later_locations()?;
        self.leave_blocks()?;
        Ok(region)
    }

    /// Raw text may name aliases and resources, which must then be printed under their own names.
    fn keep_aliases(&mut self) {
        let mut aliases: Vec<(&&str, &Item)> = self.aliases.iter().collect();
        aliases.order_by_key(|(name, _)| name.as_ptr());
        self.ir.original.aliases = aliases.into_iter().map(|(&name, &item)| (name.into(), item)).collect();
        self.ir.original.keeps_resources = true;
    }

    pub(super) fn alias_definition(&mut self) -> Result<()> {
        self.parse(Rule::alias_definition, |input, node| input.build_alias_definition(node))
    }

    fn build_alias_definition(&mut self, node: Node) -> Result<()> {
        let mut parts = node.children();
        let name = parts.required();
        let (alias, is_type) = (&self.lexer.text[name.range()], name.rule() == Rule::bang_name);
        let noun = if is_type { "type" } else { "attribute" };
        if self.aliases.contains_key(alias) {
            return Err(name.error(format!("redefinition of {noun} alias id '{}'", &alias[1..])));
        }
        if alias.contains('.') {
            return Err(name.error(format!("{noun} names with a '.' are reserved for dialect-defined names")));
        }
        let value = parts.required();
        let item = if is_type { Item::Type(self.build_type(value)?) } else { Item::Attr(self.build_attribute(value)?) };
        Arc::make_mut(&mut self.aliases).insert(alias, item);
        Ok(())
    }
}

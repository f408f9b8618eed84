//! Regions, blocks and their arguments.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::attributes::NamedAttrs;
use super::grammar::Rule;
use super::tree::Node;
use super::{Argument, Draft, Reader, Result, TokenKind, Use};
use crate::data::{Location, MAX_DEPTH, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Build, Cursor, Landmark, Region};
use crate::schema::{self, Def, Traits};
use crate::sorting::Sorting;

const NUMBERED_ARGUMENT: &str = "result number not allowed in argument list";

/// A region that is being read.
#[derive(Default)]
pub(super) struct OpenRegion<'src> {
    pub start: usize,
    /// Absent at the top of the file.
    pub owner: Option<&'static Def>,
    /// The blocks that it has named so far, and where each was first named.
    pub blocks: FxHashMap<&'src str, (Block, usize)>,
}

impl Reader<'_> {
    /// `%name` and any `loc(...)`, for an argument whose type is not written there.
    pub fn argument_of(&mut self, ty: Type) -> Result<Argument> {
        let name = self.argument_name()?;
        Ok(Argument { name, ty, location: self.trailing_location(name.offset())? })
    }

    /// `%name: type` and any `loc(...)`.
    pub fn argument(&mut self) -> Result<Argument> {
        let (name, ty) = self.typed_name()?;
        Ok(Argument { name, ty, location: self.trailing_location(name.offset())? })
    }

    /// `%name: type {attributes}` and any `loc(...)`.
    pub fn argument_with_attrs(&mut self) -> Result<(Argument, NamedAttrs)> {
        let ((name, ty), attrs) = (self.typed_name()?, self.optional_dictionary()?);
        Ok((Argument { name, ty, location: self.trailing_location(name.offset())? }, attrs))
    }

    fn typed_name(&mut self) -> Result<(Use, Type)> {
        self.parse(Rule::typed_name, |input, node| input.build_typed_name(node))
    }

    fn build_typed_name(&mut self, node: Node) -> Result<(Use, Type)> {
        let mut parts = node.present()?.children();
        let name = self.use_at(parts.required().present()?.range(), 0);
        if let Some(number) = parts.next_if(Rule::hash_name) {
            return Err(self.error_at(number.start(), NUMBERED_ARGUMENT));
        }
        Ok((name, self.build_type(parts.required())?))
    }

    fn argument_name(&mut self) -> Result<Use> {
        if !self.at_value() {
            return Err(self.expected("SSA operand"));
        }
        let name = self.value_name();
        if self.kind() == TokenKind::Hash { Err(self.error(NUMBERED_ARGUMENT)) } else { Ok(name) }
    }

    /// Reads the region of this name of an op, with the draft's pending arguments. As the op's traits ask, it adds
    /// the implicit terminator or the only block.
    pub fn op_region(&mut self, draft: &mut Draft, name: &str) -> Result<Region> {
        let arguments = std::mem::take(&mut draft.arguments);
        let region = self.region(&arguments)?;
        if let Some(terminator) = draft.def.implicit_terminator {
            self.ensure_terminator(region, terminator, draft.location());
        } else if draft.def.has(Traits::SINGLE_BLOCK) && self.ir.blocks(region).is_empty() {
            self.ir.add_block(region, &[], draft.location());
        }
        draft.add_region(name, region);
        Ok(region)
    }

    /// Ends the region's last block, which is made if need be, with this op, unless a terminator ends it.
    pub fn ensure_terminator(&mut self, region: Region, terminator: &str, location: Location) {
        let block = self.ir.blocks(region).last().copied().unwrap_or_else(|| self.ir.add_block(region, &[], location));
        if !self.ir.last_op(block).is_some_and(|op| op.has_trait(Traits::TERMINATOR)) {
            let def = schema::op(terminator).unwrap_or_else(|| schema::unregistered_op(terminator.into()));
            Cursor::at_end(block, location).build(&mut self.ir, Build::of(def));
        }
    }

    /// `{ ... }`, exactly as written. With `arguments`, its entry block has those and no label.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.region_of(self.custom_op, arguments)
    }

    pub(super) fn region_of(&mut self, owner: Option<&'static Def>, arguments: &[Argument]) -> Result<Region> {
        let start = self.offset();
        self.expect_for("{", "to begin a region")?;
        if self.regions.len() > MAX_DEPTH as usize {
            return Err(super::too_deep(start, "regions"));
        }
        let region = self.ir.new_region();
        if !arguments.is_empty() || !self.at("}") {
            let (scope, custom_op) = (self.values.scope(), self.custom_op.take());
            let guesses = self.guesses.mark();
            self.regions.push(OpenRegion { start, owner, blocks: FxHashMap::default() });
            deeper(|| self.region_body(region, arguments))?;
            self.leave_blocks()?;
            if owner.is_some_and(|def| def.has(Traits::ISOLATED)) {
                self.guesses.leave_region(guesses, start, |_| true);
            }
            self.values.leave_scope(scope);
            self.custom_op = custom_op;
        }
        self.mark_landmark(start, Landmark::RegionStart);
        self.mark_landmark(self.offset(), Landmark::RegionEnd);
        self.advance();
        Ok(region)
    }

    fn region_body(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        if self.kind() != TokenKind::Block {
            let entry = self.ir.add_block(region, &[], Location::UNKNOWN);
            for argument in arguments {
                if let Some(earlier) = self.rival_definition(argument.name).or_else(|| self.earlier_use(argument.name))
                {
                    let error = self.redefinition(argument.name, "region entry argument '{}' is already in use");
                    return Err(error.with_note(earlier, "previously referenced here"));
                }
                self.add_argument(entry, argument)?;
            }
            self.block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        while !self.at("}") {
            let block = self.block_label(region)?;
            self.block_body(block)?;
        }
        Ok(())
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> Result<()> {
        let value = self.ir.add_argument(block, argument.ty, argument.location);
        self.define(argument.name, &[value])
    }

    fn block_label(&mut self, region: Region) -> Result<Block> {
        self.comments_before_label();
        self.parse(Rule::block_label, |input, node| input.build_label(node, region))
    }

    fn build_label(&mut self, node: Node, region: Region) -> Result<Block> {
        let mut parts = node.children();
        let name = parts.required();
        let block = self.block_named(name.range());
        if self.options.keep_names {
            self.ir.original.block_names.insert(block, name.text()[1..].into());
        }
        if self.ir.block_region(block).is_some() {
            return Err(name.error(format!("redefinition of block '{}'", name.text())));
        }
        self.ir.append_block(region, block);
        if let Some(list) = parts.next_if(Rule::arguments) {
            for argument in self.build_arguments(list)? {
                self.check_guesses(argument.name);
                self.add_argument(block, &argument)?;
            }
        }
        parts.check().map(|()| block)
    }

    fn build_arguments(&mut self, node: Node) -> Result<Vec<Argument>> {
        let (mut parts, mut arguments) = (node.children(), Vec::new());
        while let Some(part) = parts.next() {
            let (name, ty) = self.build_typed_name(part)?;
            let location = match parts.next_if(Rule::trailing_location) {
                Some(location) => self.build_trailing_location(location, name.offset())?,
                None => Location::at(name.offset()),
            };
            arguments.push(Argument { name, ty, location });
        }
        Ok(arguments)
    }

    fn block_body(&mut self, block: Block) -> Result<()> {
        let is_module = |region: &OpenRegion| region.owner.is_some_and(|def| def.has(Traits::SYMBOL_TABLE));
        if self.regions.last().is_some_and(|region| is_module(region) && region.blocks.is_empty()) {
            self.ops_in_pieces(block)?;
        }
        while !self.at("}") && self.kind() != TokenKind::Block {
            self.op(block)?;
        }
        Ok(())
    }

    /// `^name`: a block of the region that is being read.
    pub fn successor(&mut self) -> Result<Block> {
        if self.kind() != TokenKind::Block {
            return Err(self.expected("block name"));
        }
        let token = self.take();
        Ok(self.block_named(token.start..token.end()))
    }

    /// The block that this part of the text names.
    pub(super) fn block_named(&mut self, name: Range<usize>) -> Block {
        let names = &mut self.regions.last_mut().expect("ops are read within a region").blocks;
        names.entry(&self.lexer.text[name.clone()]).or_insert_with(|| (self.ir.new_block(), name.start)).0
    }

    /// `^name` or `^name(%a, %b : i32, f32)`, which adds the block and its operands, in this group, to the draft.
    /// Gives the number of operands.
    pub fn successor_with_operands(&mut self, draft: &mut Draft, group: &str) -> Result<usize> {
        draft.add_successor(self.successor()?);
        if !self.eat("(") {
            return Ok(0);
        }
        let values = self.values()?;
        if !values.is_empty() {
            self.expect_for(":", "in operand list")?;
            let (start, types) = (self.offset(), self.types()?);
            if types.len() != values.len() {
                return Err(self.count_mismatch(start, values.len(), types.len()));
            }
            values.iter().zip(types).for_each(|(&value, ty)| draft.add_operand(group, value, ty));
        }
        self.expect(")")?;
        Ok(values.len())
    }

    /// Ends the innermost region's names for blocks, each of which must be defined by now.
    pub(super) fn leave_blocks(&mut self) -> Result<()> {
        let names = self.regions.pop().expect("a region is open").blocks;
        let undefined = names.values().filter(|entry| self.ir.block_region(entry.0).is_none());
        let mut places: Vec<usize> = undefined.map(|entry| entry.1).collect();
        places.order();
        let errors =
            places.into_iter().map(|at| Diagnostic::error(Location::at(at), "reference to an undefined block"));
        errors.reduce(Diagnostic::then).map_or(Ok(()), Err)
    }
}

//! Ops, regions, blocks and values.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::names::Naming;
use super::stencils::Mention;
use super::{Form, Printer};
use crate::data::{Item, NamedAttr, Type, deeper};
use crate::ir::{Anchor, Block, Ir, OpRef, Region, Value};
use crate::schema::Traits;
use crate::sorting::Sorting;
use crate::syntax::template::{Piece, SHADOWS};

type Blocks = SmallVec<[Block; 4]>;

#[derive(Clone, Copy)]
pub struct RegionStyle {
    /// Whether an entry block with arguments gets its label.
    pub entry_arguments: bool,
    /// Whether the entry block's terminator prints.
    pub terminators: bool,
    /// Whether an entry block without ops gets its label.
    pub empty_entry: bool,
}

impl RegionStyle {
    /// For a region whose entry arguments the op has printed itself.
    pub const BODY: Self = Self { entry_arguments: false, terminators: true, empty_entry: false };
    pub const WITH_ARGUMENTS: Self = Self { entry_arguments: true, ..Self::BODY };
    const GENERIC: Self = Self { empty_entry: true, ..Self::WITH_ARGUMENTS };
}

/// What only the printing of ops needs.
pub(super) struct OpState {
    pub naming: Naming,
    pub indent: usize,
    pub default_dialect: &'static str,
    /// The block whose ops are named one by one, and may print on several threads.
    pub independent: Option<Block>,
    pub taken_comments: FxHashSet<Anchor>,
    /// Where the last comment ended in the text.
    pub comment_end: usize,
    /// The regions whose blocks print with the names that the input gave them.
    kept_labels: FxHashSet<Region>,
    declined: bool,
}

impl Default for OpState {
    fn default() -> Self {
        Self {
            naming: Naming::default(),
            indent: 0,
            default_dialect: "builtin",
            independent: None,
            taken_comments: FxHashSet::default(),
            comment_end: 0,
            kept_labels: FxHashSet::default(),
            declined: false,
        }
    }
}

impl<'a> Printer<'a> {
    /// The IR that is being printed.
    pub(super) fn ir(&self) -> &'a Ir {
        self.input.expect("values, blocks and regions print only within an op").0
    }

    pub fn value(&mut self, value: Value) {
        let (ir, start) = (self.ir(), self.chunk.text.len());
        self.state.naming.write(&mut self.chunk.text, ir, value, true);
        self.mention(start, Mention::Value(value));
    }

    pub fn values(&mut self, values: &[Value]) {
        self.separated(values, |out, &value| out.value(value));
    }

    pub fn value_types(&mut self, values: &[Value]) {
        self.types(self.ir().types(values));
    }

    /// `%a : i32, %b : f32`.
    pub fn typed_values(&mut self, values: &[Value]) {
        self.separated(values, |out, &value| {
            out.value(value);
            out.text(" : ");
            out.ty(out.ir().ty(value));
        });
    }

    /// `%a: i32`, and its location if those are being printed.
    pub fn argument(&mut self, argument: Value) {
        self.argument_with_attrs(argument, &[]);
    }

    /// `%a: i32 {attributes}`, and its location if those are being printed.
    pub fn argument_with_attrs(&mut self, argument: Value, attrs: &[crate::data::NamedAttr]) {
        self.value(argument);
        self.text(": ");
        self.ty(self.ir().ty(argument));
        self.sorted_dictionary(" ", attrs);
        self.argument_location(self.ir().value_location(argument));
    }

    /// An affine expression in which values stand for the dims and symbols.
    pub fn affine_expr(&mut self, expression: crate::data::AffineExpr, dims: &[Value], symbols: &[Value]) {
        use crate::data::AffineKind::{Dim, Symbol};
        let (ir, naming) = (self.ir(), &self.state.naming);
        expression.write(&mut self.chunk.text, &mut |out, variable| {
            let (open, value, close) = match variable {
                Dim(position) => ("", dims.get(position as usize), ""),
                Symbol(position) => ("symbol(", symbols.get(position as usize), ")"),
                _ => return,
            };
            out.push_str(open);
            if let Some(&value) = value {
                naming.write(out, ir, value, true);
            }
            out.push_str(close);
        });
    }

    /// The results of a map, with commas between them, over its operands: dims, then symbols.
    pub fn affine_map_of_values(&mut self, map: &crate::data::AffineMap, operands: &[Value]) {
        let (dims, symbols) = operands.split_at((map.dims as usize).min(operands.len()));
        self.separated(&map.results, |out, &result| out.affine_expr(result, dims, symbols));
    }

    pub fn block_name(&mut self, block: Block) {
        let (ir, start) = (self.ir(), self.chunk.text.len());
        let is_kept = |_: &_| ir.block_region(block).is_some_and(|region| self.state.kept_labels.contains(&region));
        match ir.original.block_names.get(&block).filter(is_kept) {
            Some(name) => write!(self, "^{name}"),
            None => {
                self.text("^bb");
                self.integer(self.ir().block_position(block));
            }
        }
        self.mention(start, Mention::Block(block));
    }

    /// `^bb1` or `^bb1(%a, %b : i32, f32)`.
    pub fn successor(&mut self, block: Block, operands: &[Value]) {
        self.block_name(block);
        if !operands.is_empty() {
            self.text("(");
            self.values(operands);
            self.text(" : ");
            self.value_types(operands);
            self.text(")");
        }
    }

    /// A line break, and the current indentation.
    pub fn newline(&mut self) {
        const SPACES: &str = "                                                                ";
        self.chunk.text.push('\n');
        if !self.is_over_limit() {
            (0..self.state.indent / SPACES.len()).for_each(|_| self.text(SPACES));
            self.text(&SPACES[..self.state.indent % SPACES.len()]);
        }
    }

    pub fn indent_by(&mut self, change: isize) {
        self.state.indent = self.state.indent.saturating_add_signed(change);
    }

    /// Says that the custom form cannot spell this op, which then prints in generic form. Call it before any region.
    pub fn decline(&mut self) {
        self.state.declined = true;
    }

    /// Says that the custom form leaves out the types of these values, and that reading gives them `ty`.
    pub fn implied_type(&mut self, values: &[Value], ty: Type) {
        if self.ir().types(values).any(|actual| actual != ty) {
            self.decline();
        }
    }

    /// `{ ... }`.
    pub fn region(&mut self, region: Region, style: RegionStyle) {
        let dialect = self.ir().region_owner(region).and_then(|owner| owner.def().default_dialect);
        self.region_in_dialect(region, style, dialect.unwrap_or(""));
    }

    /// Only a custom form lets the ops in its regions drop a prefix.
    fn generic_region(&mut self, region: Region) {
        self.region_in_dialect(region, RegionStyle::GENERIC, "");
    }

    fn region_in_dialect(&mut self, region: Region, style: RegionStyle, dialect: &'static str) {
        if self.state.declined {
            return;
        }
        if self.options.skip_regions {
            return self.text("{...}");
        }
        let ir = self.ir();
        if self.guard.is_aside {
            return self.text(if ir.entry(region).is_some() { r#"{"stub.op"() : () -> ()}"# } else { "{}" });
        }
        let outer_dialect = std::mem::replace(&mut self.state.default_dialect, dialect);
        // With comments kept, those that LLVM writes here are among them.
        let predecessors = if self.options.keep_comments { Vec::new() } else { predecessors(ir, region) };
        if self.options.keep_names && has_distinct_labels(ir, region) {
            self.state.kept_labels.insert(region);
        }
        self.text("{");
        for (position, &block) in ir.blocks(region).iter().enumerate() {
            let is_labelled = position > 0
                || style.entry_arguments && !ir.arguments(block).is_empty()
                || style.empty_entry && ir.first_op(block).is_none();
            let comments = ir.first_op(block).map_or(&[][..], |first| self.take_comments(first, Anchor::Label));
            self.comments(comments);
            if is_labelled {
                self.block_label(block, predecessors.get(position).filter(|_| position > 0));
            }
            let hidden = ir
                .last_op(block)
                .filter(|last| position == 0 && !style.terminators && last.has_trait(Traits::TERMINATOR));
            self.indent_by(2);
            deeper(|| self.block_ops(block, hidden));
            self.indent_by(-2);
        }
        self.newline();
        self.text("}");
        self.state.default_dialect = outer_dialect;
    }

    fn block_label(&mut self, block: Block, predecessors: Option<&Blocks>) {
        self.newline();
        self.block_name(block);
        let arguments = self.ir().arguments(block);
        if !arguments.is_empty() {
            self.list("()", arguments, |out, &argument| out.argument(argument));
        }
        self.text(":");
        let Some(predecessors) = predecessors else { return };
        match predecessors.len() {
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => write!(self, "  // {count} preds: "),
        }
        self.separated(predecessors, |out, &from| out.block_name(from));
    }

    pub(super) fn block_ops(&mut self, block: Block, hidden: Option<OpRef<'a>>) {
        let ops = self.ir().ops(block);
        if self.state.independent == Some(block) {
            return self.independent_ops(&ops.filter(|&op| Some(op) != hidden).collect::<Vec<_>>());
        }
        ops.for_each(|op| self.op_on_new_line(op, Some(op) != hidden));
    }

    /// An op with the comments round it, which print even if the op does not.
    pub(super) fn op_on_new_line(&mut self, op: OpRef<'a>, is_shown: bool) {
        if is_shown && !self.options.keep_comments {
            self.next_line();
            return self.op(op);
        }
        let (before, after) = (self.take_comments(op, Anchor::Before), self.take_comments(op, Anchor::After));
        self.comments(before);
        if is_shown {
            self.next_line();
            self.op(op);
        }
        self.comments(after);
    }

    pub(super) fn op(&mut self, op: OpRef<'a>) {
        let location = self.shown_location(op.location());
        if let Some(attr) = location {
            self.visit(Item::Attr(attr), true);
        }
        self.results(op);
        if op.is_passed_through() {
            self.template(op);
        } else if self.keeps_generic(op) {
            self.generic_form(op);
        } else {
            self.with_stencil(op, |out| {
                if out.options.generic || !out.custom_form(op) {
                    out.generic_form(op)
                }
            });
        }
        if let Some(attr) = location {
            self.trailing_location(attr, Form::Bare);
        }
    }

    /// An op without its results and its location, for a custom form that holds another op inline.
    pub fn bare_op(&mut self, op: OpRef) {
        if let Some(attr) = self.shown_location(op.location()) {
            self.visit(Item::Attr(attr), true);
        }
        let outer_dialect = std::mem::take(&mut self.state.default_dialect);
        if !self.custom_form(op) {
            self.generic_form(op);
        }
        self.state.default_dialect = outer_dialect;
    }

    fn results(&mut self, op: OpRef) {
        let mut rest = op.results();
        while let Some(&first) = rest.first() {
            let size = 1 + rest[1..].iter().take_while(|&&result| self.state.naming.is_member(result)).count();
            self.state.naming.write(&mut self.chunk.text, op.ir, first, false);
            if size > 1 {
                self.text(":");
                self.integer(size);
            }
            rest = &rest[size..];
            if rest.is_empty() { self.text(" = ") } else { self.text(", ") }
        }
    }

    /// A formatter leaves an op in generic form, since the custom form may drop what that says.
    fn keeps_generic(&self, op: OpRef) -> bool {
        self.options.keep_names && self.options.keep_comments && self.was_generic(op)
    }

    /// Whether the input has this op in generic form.
    pub(super) fn was_generic(&self, op: OpRef) -> bool {
        let written =
            || self.input?.1.text().get(op.location().offset()?..)?.strip_prefix('"')?.strip_prefix(op.name());
        // Looking at the input costs a miss of the cache.
        op.ir.original.generic.contains(&op.def().name) && written().is_some_and(|rest| rest.starts_with('"'))
    }

    pub(super) fn custom_form(&mut self, op: OpRef) -> bool {
        let def = op.def();
        let Some(syntax) = &def.syntax else { return false };
        if !has_implied_types(op) || !self.keeps_attributes(op) {
            return false;
        }
        let (start, indent) = (self.checkpoint(), self.state.indent);
        let drops_prefix = def.dialect == self.state.default_dialect && !def.mnemonic().contains('.');
        self.text(if drops_prefix { def.mnemonic() } else { op.name() });
        self.custom_op(syntax, op);
        self.state.indent = indent;
        let declined = std::mem::take(&mut self.state.declined);
        if declined {
            self.roll_back(start);
        }
        !declined
    }

    /// Without a table there is no generic form, so this prints in every mode.
    fn template(&mut self, op: OpRef) {
        let (mut operands, mut successors, mut regions) =
            (op.operands().iter(), op.successors().iter(), op.regions().iter().skip(1));
        for &[declared, operand] in op.attr(SHADOWS).and_then(|pairs| pairs.as_ints()).unwrap_or_default().as_chunks().0
        {
            self.state.naming.shadow(op.body_arguments()[declared as usize], op.operands()[operand as usize]);
        }
        self.text(op.name());
        let mut previous = Piece::Newline;
        for (piece, attr) in Piece::all_of(op) {
            let follows_name = matches!(std::mem::replace(&mut previous, piece), Piece::Operand | Piece::Successor);
            match piece {
                // After `%0`, a word or a `-` is a token of its own; after `%cst`, it would not be.
                Piece::Text(text) if follows_name && text.starts_with(continues_name) => {
                    self.text(" ");
                    self.attr(attr);
                }
                Piece::Text(_) => self.attr(attr),
                Piece::Operand => {
                    if let Some(&value) = operands.next() {
                        self.value(value);
                    }
                }
                Piece::Successor => {
                    if let Some(&block) = successors.next() {
                        self.block_name(block);
                    }
                }
                Piece::Region => {
                    if let Some(&region) = regions.next() {
                        self.generic_region(region);
                    }
                }
                Piece::Newline => {
                    self.newline();
                    self.text("    ");
                }
            }
        }
    }

    pub fn generic_form(&mut self, op: OpRef) {
        self.string(op.def().name);
        self.list("()", op.operands(), |out, &value| out.value(value));
        if !op.successors().is_empty() {
            self.list("[]", op.successors(), |out, &block| out.block_name(block));
        }
        // One dictionary cannot hold a name twice.
        let late = op.def().late_property().filter(|&name| op.discardable().iter().all(|attr| attr.name != name));
        let is_late = |property: &&NamedAttr| Some(property.name) == late;
        let properties: SmallVec<[NamedAttr; 8]> = op.properties().iter().filter(|it| !is_late(it)).copied().collect();
        let attributes = op.discardable().iter().chain(op.properties().iter().filter(is_late));
        // Aliases are numbered as if the regions came first, then the types, then all attributes.
        self.without_visits(|out| match &properties[..] {
            [] => {}
            [whole] if !op.def().registered => out.angled(" ", |out| out.attr(whole.value)),
            properties => out.angled(" ", |out| out.dictionary(properties)),
        });
        if op.has_regions() {
            self.text(" ");
            self.list("()", op.regions(), |out, &region| out.generic_region(region));
        }
        self.without_visits(|out| _ = out.sorted_dictionary(" ", attributes));
        self.text(" : ");
        self.signature(op.operand_types(), op.result_types());
        let visited = if op.def().registered { op.attrs() } else { op.discardable() };
        let mut contextual: Vec<_> = visited.iter().filter(|attr| Item::Attr(attr.value).is_contextual()).collect();
        contextual.order_by_key(|attr| attr.name.bytes());
        for attr in contextual {
            self.visit(Item::Attr(attr.value), false);
        }
    }
}

/// Whether the types that an op's custom form leaves out are those that reading would give it.
fn has_implied_types(op: OpRef) -> bool {
    let (def, mut types) = (op.def(), op.operand_types().chain(op.result_types()));
    // To the verifier, `tensor<?xf32>` is the same type as `tensor<4xf32>`.
    let differ = def.has(Traits::SAME_TYPE) && types.next().is_some_and(|first| types.any(|ty| ty != first));
    (!differ || def.spells_every_type())
        && def.assumptions.iter().all(|(member, derivation)| op.types_follow_from(*member, derivation))
}

fn continues_name(next: char) -> bool {
    next.is_ascii_alphanumeric() || matches!(next, '_' | '$' | '.' | '-')
}

/// Whether the names that the input gave a region's blocks tell them apart, after what passes did.
fn has_distinct_labels(ir: &Ir, region: Region) -> bool {
    let label = |(position, block)| {
        ir.original.block_names.get(block).copied().unwrap_or_else(|| format!("bb{position}").as_str().into())
    };
    ir.blocks(region).iter().enumerate().map(label).collect::<FxHashSet<_>>().len() == ir.blocks(region).len()
}

/// For each block of a region with several, the blocks that branch to it, once for each branch.
fn predecessors(ir: &Ir, region: Region) -> Vec<Blocks> {
    let blocks = ir.blocks(region);
    let mut lists = vec![Blocks::new(); if blocks.len() > 1 { blocks.len() } else { 0 }];
    for &from in blocks {
        for &to in ir.block_successors(from) {
            if let Some(list) = lists.get_mut(ir.block_position(to)) {
                list.push(from);
            }
        }
    }
    lists
}

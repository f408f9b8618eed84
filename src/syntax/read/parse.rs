//! Runs a rule of `mlir.pest` at the current token, and hands its tree to a builder.

use super::grammar::Rule;
use super::masks::{self, Extent};
use super::tree::{self, Node, Tree};
use super::{Reader, Result, too_deep};
use crate::data::{Item, MAX_DEPTH};

/// The longest text of one type, location or affine expression.
const LONGEST: usize = 2 << 20;

impl<'src> Reader<'src> {
    /// Builds what a rule matches, and goes on after that.
    #[inline]
    pub(super) fn parse<T>(&mut self, rule: Rule, build: impl FnOnce(&mut Self, Node) -> Result<T>) -> Result<T> {
        let tree = self.tree(rule, self.offset())?;
        let built = build(self, tree.root())?;
        self.seek(tree.root().end());
        discard(tree);
        Ok(built)
    }

    /// What a rule matches at an offset. The stream of tokens does not move.
    pub(super) fn tree(&mut self, rule: Rule, start: usize) -> Result<Tree<'src>> {
        let text = self.lexer.text;
        if let Some(extent) = extent(rule).filter(|_| self.uses_masks)
            && let Some(spans) = masks::spans(rule, extent, text, start)
        {
            return Ok(Tree::masked(text, spans));
        }
        let spans = tree::spans(rule, text, start).ok_or_else(|| too_deep(start, "types and attributes"))?;
        Ok(Tree::new(text, spans, self.lexer.at.previous_end.min(start)))
    }
}

/// Lets a later tree use this one's memory.
pub(super) fn discard(tree: Tree) {
    tree.into_masked_spans().into_iter().for_each(masks::reuse);
}

/// How far a rule can reach, if it is worth a mask.
fn extent(rule: Rule) -> Option<Extent> {
    match rule {
        Rule::sum => Some(Extent::Item),
        Rule::op_head => Some(Extent::Head),
        Rule::dictionary | Rule::type_list | Rule::trailing_location => Some(Extent::Group),
        Rule::generic_form | Rule::properties | Rule::after_region | Rule::block_label => Some(Extent::Line),
        Rule::alias_definition | Rule::typed_name | Rule::function_type => Some(Extent::Value),
        Rule::attribute | Rule::bare_attribute => Some(Extent::Value),
        Rule::plain_type => Some(Extent::Spelling),
        _ => None,
    }
}

/// A type, location or affine expression, unless something is missing in it or it is too long.
pub(super) fn checked(node: Node) -> Result<Node> {
    check_length(node)?.complete()
}

pub(super) fn check_length(node: Node) -> Result<Node> {
    if node.range().len() > LONGEST {
        let limit = format!("exceeds the limit of {} MiB", LONGEST >> 20);
        return Err(node.error(format!("the text of this type, location or affine expression {limit}")));
    }
    Ok(node)
}

/// Aliases can make an item deeper than its text.
pub(super) fn check_depth(node: Node, item: Item) -> Result<()> {
    if item.depth() > MAX_DEPTH { Err(too_deep(node.start(), "types and attributes")) } else { Ok(()) }
}

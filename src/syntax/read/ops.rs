//! An op: the names of its results, then its custom form, or one of those in `generic.rs` and `pass_through.rs`.

use super::grammar::Rule;
use super::parse::discard;
use super::tree::Node;
use super::values::ResultNames;
use super::{Draft, Meaning, Reader, Result, TokenKind};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Landmark, Op};
use crate::schema::{self, Def, EntryKind};

impl Reader<'_> {
    /// Reads one or more ops and appends them to a block.
    pub(super) fn op(&mut self, block: Block) -> Result<()> {
        if self.repeated_ops(block)? { Ok(()) } else { self.parsed_op(block) }
    }

    #[inline(never)]
    fn parsed_op(&mut self, block: Block) -> Result<()> {
        let start = self.offset();
        let names = if self.at_value() { self.op_head()? } else { ResultNames::new() };
        let named = names.iter().map(|name| name.1).sum();
        let name_start = self.offset();
        if self.comments.is_some() {
            self.mark_landmark(start, Landmark::Op(name_start));
            self.comments_before_op();
        }
        let is_passed_through =
            self.kind() == TokenKind::Identifier && !self.knows_custom_name() && self.at_pass_through()?;
        let op = match self.kind() {
            _ if is_passed_through => self.passed_through_op(start, named)?,
            TokenKind::Identifier => self.custom_op(named)?,
            _ => self.generic_op()?,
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
        self.name_results(op, &names, self.options.keep_names || is_passed_through)
    }

    /// Reads the names of an op's results, up to its own name.
    fn op_head(&mut self) -> Result<ResultNames> {
        let tree = self.tree(Rule::op_head, self.offset())?;
        let (mut parts, mut names) = (tree.root().children(), ResultNames::new());
        while let Some(result) = parts.next_if(Rule::result_name) {
            let mut parts = result.children();
            let name = self.use_at(parts.required().range(), 0);
            names.push((name, parts.next().map_or(Ok(1), result_count)?));
        }
        self.seek(parts.required().present()?.start());
        discard(tree);
        Ok(names)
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
}

fn result_count(node: Node) -> Result<usize> {
    let count = node.present()?.text().parse::<u32>().ok().filter(|&count| count > 0);
    Ok(count.ok_or_else(|| node.error("expected named operation to have at least 1 result"))? as usize)
}

//! Reads the custom syntax of a dialect without a table into a template (see `syntax/template.rs`).
//!
//! Nothing says where such an op ends, or which braces are regions. Both follow from what starts an op:
//! result names, a name with a dialect, or a generic name. Only here do line ends and indentation mean anything.

use super::dialect::ALLOW_HINT;
use super::{Reader, Result, TokenKind, Use};
use crate::data::{Attr, Name, NamedAttr, Type, TypeKind};
use crate::ir::{Block, Op, OpParts, Region, Value};
use crate::schema;
use crate::syntax::template::{Piece, SYMBOLS, TEMPLATE};

/// Tokens after which an op cannot end.
const CONTINUING: [&str; 5] = [",", ":", "=", "->", "+"];

struct Template<'src> {
    pieces: Vec<Piece>,
    /// The text since the last hole.
    text: String,
    /// Those since the last region are not yet looked up.
    mentions: Vec<Mention<'src>>,
    operands: Vec<Value>,
    successors: Vec<Block>,
    regions: Vec<Region>,
    symbols: Vec<Attr>,
    /// Holds the values that the text declares.
    declarations: Block,
    /// How many brackets are open.
    depth: usize,
    previous: &'src str,
}

/// A value's name in the op's own text.
struct Mention<'src> {
    value: Use,
    spelling: &'src str,
    piece: usize,
    /// It stands where a region's argument could be declared.
    may_declare: bool,
    /// It is written like the parameter of a function: `@f(%a: i32)`.
    is_parameter: bool,
    /// The type of `(%a: i32)`.
    declared_type: Option<Type>,
}

impl<'src> Reader<'src> {
    /// Whether the current identifier is the name of an op that has no table but is allowed.
    pub(super) fn at_pass_through(&self) -> Result<bool> {
        let word = self.peek();
        match word.split_once('.').map(|(prefix, _)| prefix) {
            None => Ok(self.in_pass_through && schema::op(&format!("{}.{word}", self.default_dialect)).is_none()),
            Some(prefix) if schema::dialect(prefix).is_some() => Ok(false),
            Some(prefix) if self.options.allow_unregistered || schema::is_upstream_dialect(prefix) => Ok(true),
            Some(prefix) => {
                Err(self.error(format!("Dialect `{prefix}' not found for custom op '{word}'. {ALLOW_HINT}")))
            }
        }
    }

    /// Reads from the op's name on. `line_start` is the offset of the op's first token.
    pub(super) fn passed_through_op(&mut self, line_start: usize, result_count: usize) -> Result<Op> {
        let start = self.offset();
        if result_count > self.lexer.text.len() {
            return Err(self.error(format!("an op without a table cannot define {result_count} results")));
        }
        let name = self.advance();
        let (scope, unknown) = (self.values.scope(), Type::new(TypeKind::Unknown));
        let own_region = self.ir.new_region();
        let mut template = Template {
            pieces: Vec::new(),
            text: String::new(),
            mentions: Vec::new(),
            operands: Vec::new(),
            successors: Vec::new(),
            regions: vec![own_region],
            symbols: Vec::new(),
            declarations: self.ir.add_block(own_region, &[], self.here()),
            depth: 0,
            previous: name,
        };
        self.has_raw_text = true;
        while !self.at_end_of_op(&template, line_start) {
            self.template_token(&mut template, start)?;
        }
        self.look_up_mentions(&mut template, false)?;
        template.end_text();
        self.values.leave_scope(scope);
        let pieces = Attr::array(template.pieces.iter().map(|piece| piece.to_attr()));
        let location = self.trailing_location(start)?;
        Ok(self.ir.create(&OpParts {
            def: schema::unregistered_op(Name::new(name)),
            location,
            operands: &template.operands,
            result_types: &vec![unknown; result_count],
            properties: &[NamedAttr::new(SYMBOLS, Attr::array(template.symbols)), NamedAttr::new(TEMPLATE, pieces)],
            discardable: &[],
            regions: &template.regions,
            successors: &template.successors,
        }))
    }

    /// The white space and comments before the current token.
    fn gap(&self) -> &'src str {
        &self.lexer.text[self.lexer.at.previous_end..self.offset()]
    }

    /// How far the line that holds this offset is indented, up to a bound that keeps long lines cheap.
    fn indentation(&self, offset: usize) -> usize {
        const FARTHEST: usize = 4 * crate::data::MAX_DEPTH as usize;
        let before = &self.lexer.text.as_bytes()[offset.saturating_sub(FARTHEST)..offset];
        let line = &before[memchr::memrchr(b'\n', before).map_or(0, |found| found + 1)..];
        line.len() - line.trim_ascii_start().len()
    }

    fn at_end_of_op(&mut self, template: &Template, line_start: usize) -> bool {
        if template.depth > 0 {
            return false;
        }
        if self.kind() == TokenKind::End || self.at("}") {
            return true;
        }
        if self.at("loc") && self.peek_second() == "(" {
            return true;
        }
        if !self.gap().contains('\n') {
            return self.at_value() && !CONTINUING.contains(&template.previous) && self.at_named_op(true);
        }
        let is_indented = self.indentation(self.offset()) > self.indentation(line_start);
        match self.kind() {
            TokenKind::Value => self.at_named_op(is_indented),
            _ if CONTINUING.contains(&template.previous) && is_indented => false,
            TokenKind::Block => self.at_label(),
            TokenKind::Hash | TokenKind::Bang => self.blocks.len() == 1 && self.peek_second() == "=",
            TokenKind::String => self.peek_second() == "(",
            TokenKind::Identifier if self.peek_second() == "=" => false,
            TokenKind::Identifier if self.peek().contains('.') => true,
            TokenKind::Identifier if self.in_pass_through => !is_indented && !self.at_region_keyword(),
            TokenKind::Identifier => [self.default_dialect, "builtin"]
                .iter()
                .any(|dialect| schema::op(&format!("{dialect}.{}", self.peek())).is_some()),
            _ => self.rest().starts_with("{-#"),
        }
    }

    /// Whether the current word goes on with an op that has had a region or is about to: `else {`, `ins(`.
    fn at_region_keyword(&mut self) -> bool {
        !self.at("module") && matches!(self.peek_second(), "{" | "(")
    }

    /// Whether `%a, %b:2 = name` follows. If `strict`, a bare name does not count.
    fn at_named_op(&mut self, strict: bool) -> bool {
        self.looking_ahead(|input| {
            loop {
                if input.eat(":") {
                    input.advance();
                }
                if !input.eat(",") || !input.at_value() {
                    break;
                }
                input.advance();
            }
            let is_name =
                |input: &Self| input.kind() == TokenKind::Identifier && (!strict || input.peek().contains('.'));
            input.eat("=") && (is_name(input) || input.kind() == TokenKind::String && input.peek_second() == "(")
        })
    }

    /// Whether the current `^name` is a label rather than a successor.
    fn at_label(&mut self) -> bool {
        self.looking_ahead(|input| {
            let mut depth = 0;
            while input.kind() != TokenKind::End && (depth > 0 || input.at("(")) {
                depth += i64::from(input.at("(")) - i64::from(input.at(")"));
                input.advance();
            }
            input.at(":")
        })
    }

    /// Whether the current `{` opens a region, rather than a dictionary or the like.
    fn at_region(&mut self) -> bool {
        self.looking_ahead(|input| match input.kind() {
            TokenKind::Block => true,
            TokenKind::Value => input.at_named_op(false),
            TokenKind::String => input.peek_second() == "(",
            TokenKind::Identifier => match input.peek_second() {
                "=" | "," => false,
                ":" | "}" | "(" | "[" | "<" => {
                    input.peek().contains('.') && (input.gap().contains('\n') || input.peek_second() != "}")
                }
                _ => true,
            },
            _ => false,
        })
    }

    /// Whether the current `{}` must be a region, since something has declared an argument for it.
    fn at_empty_region(&mut self, template: &Template) -> bool {
        let declares = |mention: &Mention| mention.may_declare && self.definition_of(mention.value).is_none();
        template.previous.starts_with('%')
            && template.mentions.last().is_some_and(declares)
            && self.peek_second() == "}"
    }

    fn template_token(&mut self, template: &mut Template<'src>, op_start: usize) -> Result<()> {
        match self.gap() {
            "" => {}
            gap if gap.contains('\n') => template.hole(Piece::Newline),
            _ => template.text.push(' '),
        }
        let (start, token) = (self.offset(), self.peek());
        match self.kind() {
            TokenKind::End => return Err(self.error_at(op_start, "a bracket in this op is never closed")),
            TokenKind::Value => self.mention(template)?,
            TokenKind::Block => {
                template.successors.push(self.successor()?);
                template.hole(Piece::Successor);
            }
            TokenKind::Mark if token == "{" && (self.at_region() || self.at_empty_region(template)) => {
                self.template_region(template)?
            }
            TokenKind::Stray if token == "\"" => return Err(self.error("")),
            kind => {
                match kind {
                    TokenKind::Symbol => template.symbols.push(self.attribute()?),
                    TokenKind::Hash | TokenKind::Bang if self.rest()[token.len()..].starts_with('<') => {
                        let end = self.dialect_body_end(start + token.len())?;
                        self.pass_raw_text(end);
                    }
                    _ => self.bracket_or_word(template)?,
                }
                template.text.push_str(&self.lexer.text[start..self.lexer.at.previous_end]);
            }
        }
        template.previous = token;
        Ok(())
    }

    fn bracket_or_word(&mut self, template: &mut Template) -> Result<()> {
        match self.peek() {
            "(" | "[" | "{" => template.depth += 1,
            closing @ (")" | "]" | "}") => {
                template.depth =
                    template.depth.checked_sub(1).ok_or_else(|| self.error(format!("unbalanced '{closing}'")))?;
            }
            _ => {}
        }
        self.advance();
        Ok(())
    }

    fn mention(&mut self, template: &mut Template<'src>) -> Result<()> {
        let (start, value) = (self.offset(), self.value()?);
        let spelling = &self.lexer.text[start..self.lexer.at.previous_end];
        let follows_value = template.pieces.last() == Some(&Piece::Operand) && template.text.trim_ascii() == ",";
        let is_typed = self.at(":") && template.depth > 0 && template.previous != ":";
        let is_new = self.definition_of(value).is_none();
        template.hole(Piece::Operand);
        template.mentions.push(Mention {
            value,
            spelling,
            piece: template.pieces.len() - 1,
            may_declare: value.key().1 == 0
                && (template.depth > 0 || [":", "=", "in", "as"].contains(&self.peek()) || template.previous == "as"),
            is_parameter: is_typed && !template.symbols.is_empty(),
            declared_type: if is_new && is_typed && !follows_value {
                self.looking_ahead(Self::lone_type)
            } else {
                None
            },
        });
        Ok(())
    }

    /// The type at the current token, if it is all that an argument's declaration says.
    fn lone_type(&mut self) -> Option<Type> {
        let is_plain = self.kind() == TokenKind::Identifier && self.at_type();
        is_plain.then(|| self.ty().ok())?.filter(|_| matches!(self.peek(), "," | ")" | "{" | "loc"))
    }

    fn template_region(&mut self, template: &mut Template<'src>) -> Result<()> {
        let has_arguments = self.looking_ahead(|input| input.kind() == TokenKind::Block && input.peek_second() == "(");
        self.look_up_mentions(
            template,
            !has_arguments || template.mentions.iter().any(|mention| mention.is_parameter),
        )?;
        let outer = (
            std::mem::replace(&mut self.default_dialect, "builtin"),
            std::mem::replace(&mut self.in_pass_through, true),
        );
        template.regions.push(self.region(&[])?);
        (self.default_dialect, self.in_pass_through) = outer;
        template.hole(Piece::Region);
        Ok(())
    }

    /// Decides what each name so far is. One that is not in scope is declared here if a region follows, is mere text
    /// in a declaration of a function, and is otherwise defined later.
    fn look_up_mentions(&mut self, template: &mut Template, before_region: bool) -> Result<()> {
        let unknown = Type::new(TypeKind::Unknown);
        let mentions = std::mem::take(&mut template.mentions);
        let mut is_declaration = false;
        for mention in &mentions {
            match self.definition_of(mention.value) {
                None if before_region && mention.may_declare => {
                    let location = crate::data::Location::at(mention.value.offset());
                    let value =
                        self.ir.add_argument(template.declarations, mention.declared_type.unwrap_or(unknown), location);
                    self.define_with_name(mention.value, &[value], true)?;
                }
                None => is_declaration |= mention.is_parameter,
                _ => {}
            }
        }
        for mention in mentions {
            if is_declaration && self.definition_of(mention.value).is_none() {
                template.pieces[mention.piece] = Piece::Text(Name::new(mention.spelling));
            } else {
                template.operands.push(self.resolve(mention.value, unknown)?);
            }
        }
        Ok(())
    }
}

impl Template<'_> {
    fn end_text(&mut self) {
        if !self.text.is_empty() {
            self.pieces.push(Piece::Text(Name::new(&self.text)));
            self.text.clear();
        }
    }

    fn hole(&mut self, piece: Piece) {
        self.end_text();
        self.pieces.push(piece);
    }
}

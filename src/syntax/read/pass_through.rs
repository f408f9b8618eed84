//! Reads the custom syntax of a dialect without a table into a template (see `syntax/template.rs`).
//!
//! Nothing says where such an op ends, or which braces are regions. Both follow from what starts an op:
//! result names, a name with a dialect, or a generic name. Only here do line ends and indentation mean anything.

use super::dialect::ALLOW_HINT;
use super::mentions::{Header, Mention, Place};
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, Name, NamedAttr, Type, TypeKind};
use crate::ir::{Block, Op, OpParts, Region};
use crate::schema::{self, Def};
use crate::syntax::template::{Piece, SHADOWS, SYMBOLS, TEMPLATE};

/// Tokens after which an op cannot end.
const CONTINUING: [&str; 5] = [",", ":", "=", "->", "+"];

struct Template<'src> {
    def: &'static Def,
    pieces: Vec<Piece>,
    /// The text since the last hole.
    text: String,
    header: Header<'src>,
    successors: Vec<Block>,
    regions: Vec<Region>,
    symbols: Vec<Attr>,
    /// For each open bracket, how many mentions came before it.
    brackets: Vec<usize>,
    /// That number for the bracket that was closed last.
    last_bracket: usize,
    previous: &'src str,
    /// The least place from which a name may be declared for braces that stay text, since these may yet be a region.
    least_declaring: Option<Place>,
}

impl<'src> Reader<'src> {
    /// Whether the current identifier is the name of an op that has no table but is allowed.
    pub(super) fn at_pass_through(&self) -> Result<bool> {
        let word = self.peek();
        match word.split_once('.').map(|(prefix, _)| prefix) {
            None => Ok(self.in_pass_through && schema::op(&format!("{}.{word}", self.default_dialect)).is_none()),
            Some(prefix) if schema::dialect(prefix).is_some_and(|table| !table.is_open()) => Ok(false),
            Some(prefix) if schema::dialect(prefix).is_some() => Ok(schema::op(word).is_none()),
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
            def: schema::unregistered_op(Name::new(name)),
            pieces: Vec::new(),
            text: String::new(),
            header: Header::new(self.ir.add_block(own_region, &[], self.here())),
            successors: Vec::new(),
            regions: vec![own_region],
            symbols: Vec::new(),
            brackets: Vec::new(),
            last_bracket: 0,
            least_declaring: None,
            previous: name,
        };
        self.has_raw_text = true;
        while !self.at_end_of_op(&template, line_start) {
            self.template_token(&mut template, start)?;
        }
        let least = template.least_declaring;
        let may_declare =
            |mention: &Mention| least.is_some_and(|least| mention.place >= least) && !mention.is_parameter;
        self.look_up_mentions(&mut template.header, &mut template.pieces, may_declare)?;
        template.end_text();
        self.leave_header(&template.header, scope);
        let pieces = Attr::array(template.pieces.iter().map(|piece| piece.to_attr()));
        let mut properties =
            vec![NamedAttr::new(SYMBOLS, Attr::array(template.symbols)), NamedAttr::new(TEMPLATE, pieces)];
        if !template.header.shadows.is_empty() {
            properties.push(NamedAttr::new(SHADOWS, Attr::dense_array(32, template.header.shadows)));
        }
        let location = self.trailing_location(start)?;
        Ok(self.ir.create(&OpParts {
            def: template.def,
            location,
            operands: &template.header.operands,
            result_types: &vec![unknown; result_count],
            properties: &properties,
            discardable: &[],
            regions: &template.regions,
            successors: &template.successors,
        }))
    }

    /// The white space and comments before the current token.
    fn gap(&self) -> &'src str {
        &self.lexer.text[self.lexer.at.previous_end..self.offset()]
    }

    fn starts_line(&self) -> bool {
        self.gap().contains(['\n', '\r'])
    }

    /// How far the line that holds this offset is indented, up to a bound that keeps long lines cheap.
    fn indentation(&self, offset: usize) -> usize {
        const FARTHEST: usize = 4 * crate::data::MAX_DEPTH as usize;
        let before = &self.lexer.text.as_bytes()[offset.saturating_sub(FARTHEST)..offset];
        let line = &before[memchr::memrchr2(b'\n', b'\r', before).map_or(0, |found| found + 1)..];
        line.len() - line.trim_ascii_start().len()
    }

    fn at_end_of_op(&mut self, template: &Template, line_start: usize) -> bool {
        if !template.brackets.is_empty() {
            return false;
        }
        if self.kind() == TokenKind::End || self.at("}") {
            return true;
        }
        if self.at("loc") && self.peek_second() == "(" {
            return true;
        }
        if !self.starts_line() {
            return self.at_value() && !CONTINUING.contains(&template.previous) && self.at_named_op(true);
        }
        let is_indented = self.indentation(self.offset()) > self.indentation(line_start);
        match self.kind() {
            TokenKind::Value => self.at_named_op(is_indented),
            _ if CONTINUING.contains(&template.previous) && is_indented => false,
            TokenKind::Block => self.at_label(),
            TokenKind::Hash | TokenKind::Bang => self.regions.len() == 1 && self.peek_second() == "=",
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
                "}" => input.starts_line(),
                ":" | "(" | "[" | "<" => input.peek().contains('.'),
                _ => true,
            },
            _ => input.at("}") && input.starts_line(),
        })
    }

    /// For the current `{`, which stays text: the least place of a name that is declared for it, if it may be a region.
    fn least_declaring(&mut self, template: &Template) -> Option<Place> {
        if !template.brackets.is_empty() || ["attributes", "="].contains(&template.previous) {
            return None;
        }
        self.looking_ahead(|input| match input.kind() {
            _ if input.at("}") => Some(Place::Bare),
            TokenKind::Identifier if matches!(input.peek_second(), "=" | ",") => None,
            // A dictionary is seldom padded.
            TokenKind::Identifier => Some(if input.gap().is_empty() { Place::Declaring } else { Place::Bare }),
            _ => None,
        })
    }

    fn template_token(&mut self, template: &mut Template<'src>, op_start: usize) -> Result<()> {
        match self.gap() {
            "" => {}
            _ if self.starts_line() => template.hole(Piece::Newline),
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
            TokenKind::Mark if token == "{" && self.at_region() => self.template_region(template)?,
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
            opening @ ("(" | "[" | "{") => {
                if opening == "{" {
                    template.least_declaring = self.least_declaring(template).or(template.least_declaring);
                }
                template.brackets.push(template.header.mentions.len());
            }
            closing @ (")" | "]" | "}") => {
                template.last_bracket =
                    template.brackets.pop().ok_or_else(|| self.error(format!("unbalanced '{closing}'")))?;
            }
            "in" | "=" if template.previous == ")" => {
                let listed = template.header.mentions.iter_mut().skip(template.last_bracket);
                listed
                    .filter(|mention| mention.place == Place::Listed)
                    .for_each(|mention| mention.place = Place::Declaring);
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
        let is_listed = !template.brackets.is_empty();
        let has_type = self.at(":") && is_listed && template.previous != ":";
        let is_parameter = has_type && !template.symbols.is_empty();
        let is_typed = has_type && !follows_value && template.previous != "=";
        let place = match self.peek() {
            _ if spelling.contains('#') => Place::Use,
            "=" | "in" => Place::Declaring,
            _ if template.previous == "as" || is_parameter || is_typed && self.gap().is_empty() => Place::Declaring,
            next if is_listed || matches!(next, ":" | "as") => Place::Listed,
            _ => Place::Bare,
        };
        let is_new = !self.is_in_scope(value);
        let declared_type =
            if is_new && has_type && !follows_value { self.looking_ahead(Self::lone_type) } else { None };
        template.hole(Piece::Operand);
        let piece = template.pieces.len() - 1;
        template.header.mentions.push(Mention { value, spelling, piece, place, is_typed, is_parameter, declared_type });
        Ok(())
    }

    /// The type at the current token, if it is all that an argument's declaration says.
    fn lone_type(&mut self) -> Option<Type> {
        let is_plain = self.kind() == TokenKind::Identifier && self.at_type();
        is_plain.then(|| self.ty().ok())?.filter(|_| matches!(self.peek(), "," | ")" | "{" | "loc"))
    }

    fn template_region(&mut self, template: &mut Template<'src>) -> Result<()> {
        let has_arguments = self.looking_ahead(|input| input.kind() == TokenKind::Block && input.peek_second() == "(");
        let declares = !has_arguments || template.header.mentions.iter().any(|mention| mention.is_parameter);
        self.look_up_mentions(&mut template.header, &mut template.pieces, |_| declares)?;
        let outer = (
            std::mem::replace(&mut self.default_dialect, "builtin"),
            std::mem::replace(&mut self.in_pass_through, true),
        );
        let (start, guesses) = (self.offset(), self.guesses.mark());
        let read = |input: &mut Self| input.region_of(Some(template.def), &[]);
        let is_first = template.regions.len() == 1;
        let region = if is_first { read(self) } else { self.with_reusable_names(&template.header, read) }?;
        // An op that names a symbol mostly defines it, and is then isolated.
        if !template.symbols.is_empty() {
            self.guesses.leave_region(guesses, start, |place| place == Place::Listed);
        }
        (self.default_dialect, self.in_pass_through) = outer;
        template.regions.push(region);
        template.least_declaring = None;
        template.hole(Piece::Region);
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

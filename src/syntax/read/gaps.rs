//! Words the errors that the `no_...` rules of `mlir.pest` mark, as LLVM does.

use pest::Parser;

use super::grammar::{Grammar, Rule};
use super::scan::next_token;
use crate::data::Location;
use crate::diagnostic::Diagnostic;

pub struct Gap<'src> {
    pub rule: Rule,
    /// The rules round it, outermost first.
    pub within: Vec<Rule>,
    /// The rule that ended last before it.
    pub after: Option<Rule>,
    pub text: &'src str,
    pub start: usize,
    /// Where the error points, which is mostly just after the previous token.
    pub place: usize,
}

pub fn error(gap: &Gap) -> Diagnostic {
    let start = next_token(gap.text.as_bytes(), gap.start);
    let next = &gap.text[start..];
    // A list of dimensions is not made of tokens.
    if gap.rule != Rule::no_x && !next.is_empty() && Grammar::parse(Rule::token, next).is_err() {
        return Diagnostic::error(Location::at(start), describe_stray(next));
    }
    Diagnostic::error(Location::at(gap.place), describe(gap, next))
}

/// The message for a text whose first character starts no token.
pub fn describe_stray(text: &str) -> &'static str {
    match text.as_bytes()[0] {
        b'"' => "expected '\"' in string literal",
        b'%' => "invalid SSA name",
        b'#' => "invalid attribute name",
        b'!' => "invalid type identifier",
        b'^' => "invalid block name",
        b'@' => "@ identifier expected to start with letter or '_'",
        b'.' => "expected three consecutive dots for an ellipsis",
        _ => "unexpected character",
    }
}

/// The message for a gap before the text `next`.
fn describe(gap: &Gap, next: &str) -> String {
    use Rule::*;
    let (within, before) = (gap.within.last().copied().unwrap_or(phrase), gap.after.unwrap_or(phrase));
    let (wanted, place) = match (gap.rule, within) {
        (no_equals, alias_definition) if before == bang_name => ("'='", "in type alias definition"),
        (no_equals, alias_definition) => ("'='", "in attribute alias definition"),
        (no_equals, _) => ("'='", "after SSA name"),
        (no_value, op_head) => ("valid ssa identifier", ""),
        (no_value, _) => ("SSA operand", ""),
        (no_number, result_name) => ("integer number of results", ""),
        (no_name, op_head) => ("operation name", "in quotes"),
        (no_name, successors) => ("block name", ""),
        (no_name, section) => ("identifier key", "in file metadata dictionary"),
        (no_name, owner | resource) => ("identifier key", "for 'resource' entry"),
        (no_paren, operands) => ("'('", "to start operand list"),
        (no_end_paren, operands) => ("')'", "to end operand list"),
        (no_end_angle, properties) => ("'>'", "to close properties"),
        (no_colon, generic_end) => ("':'", "followed by operation type"),
        (no_colon, block_label) => ("':'", "after block name"),
        (no_colon, typed_name | section | owner | resource) => ("':'", ""),
        (no_brace, _) => ("'{'", ""),
        (no_end_brace, file_metadata) => ("',' or '#-}'", ""),
        (no_end_brace, owners | resources) => ("'}'", ""),
        (no_angle, distinct) => ("'<'", "after distinct ID"),
        (no_angle, dense_array) => ("'<'", "after 'array'"),
        (no_angle, dense_resource) => ("'<'", "after 'dense_resource'"),
        (no_angle, dense) => ("'<'", "after 'dense'"),
        (no_angle, sparse) => ("'<'", "after 'sparse'"),
        (no_angle, strided) => ("'<'", "after 'strided'"),
        (no_angle, _) => ("'<'", describe_place(within)),
        (no_end_angle, distinct) => ("'>'", "to close distinct attribute"),
        (no_end_angle, dense_array) => ("'>'", "to close an array attribute"),
        (no_end_angle, memref_type) => ("',' or '>'", "in memref type"),
        (no_end_angle, metadata) => ("'>'", "after fused location metadata"),
        (no_end_angle, _) => ("'>'", describe_place(within)),
        (no_paren, _) => ("'('", describe_place(within)),
        (no_end_paren, text_location) => ("')'", "after child location of NameLoc"),
        (no_end_paren, _) => ("')'", describe_place(within)),
        (no_square, distinct) => ("'['", "after 'distinct'"),
        (no_square, _) => ("'['", describe_place(within)),
        (no_end_square, distinct) => ("']'", "to close distinct ID"),
        (no_end_square, scalable) => return "missing ']' closing scalable dimension".into(),
        (no_end_square, array) => ("',' or ']'", ""),
        (no_end_square, _) => ("']'", describe_place(within)),
        (no_end_brace, _) => ("'}'", "in attribute dictionary"),
        (no_colon, offset) => ("':'", "after 'offset'"),
        (no_colon, dense_array) => ("':'", "after dense array type"),
        (no_colon, _) => ("either integer or `:` post `to`", "in FileLineColRange"),
        (no_arrow, function_type) => ("'->'", "in function type"),
        (no_arrow, _) => ("'->' or ':'", ""),
        (no_x, _) => ("'x'", "in dimension list"),
        (no_name, entry) => ("attribute name", ""),
        (no_name, symbol) => ("nested symbol reference identifier", ""),
        (no_name, offset) => ("'offset'", "after comma"),
        (no_name, dense_resource) => ("identifier key for 'resource' entry", ""),
        (no_name, call_site) => ("'at'", "in callsite location"),
        (no_name, symbol_use) => ("ssa identifier", ""),
        (no_name, _) => ("bare identifier", ""),
        (no_number, distinct) => ("distinct ID", ""),
        (no_number, signed_number) => ("constant integer or floating point value", ""),
        (no_number, strided | offset) => ("a 64-bit signed integer or '?'", ""),
        (no_number, _) if before == string => ("integer line number", "in FileLineColRange"),
        (no_number, _) => ("integer column number", "in FileLineColRange"),
        (no_type, _) => ("non-function type", ""),
        (no_attribute, memref_type) if next.starts_with('>') => ("list element", ""),
        (no_attribute, _) => ("attribute value", ""),
        (no_location, _) => ("location instance", ""),
        (no_relation, _) => ("'== affine-expr' or '>= affine-expr'", "at end of affine constraint"),
        _ if next.starts_with(')')
            && gap.within.contains(&grouped)
            && gap.text[..gap.start].trim_end().ends_with('(') =>
        {
            return "no expression inside parentheses".into();
        }
        _ if within != negation && matches!(before, additive | multiplying) => {
            return "missing right operand of binary op".into();
        }
        _ if next.starts_with(['+', '*']) => return "missing left operand of binary op".into(),
        _ => ("affine expression", ""),
    };
    format!("expected {wanted} {place}").trim_end().to_owned()
}

fn describe_place(rule: Rule) -> &'static str {
    match rule {
        Rule::memref_type => "in memref type",
        Rule::tensor_type => "in tensor type",
        Rule::vector_type => "in vector type",
        Rule::complex_type => "in complex type",
        Rule::tuple_type => "in tuple type",
        Rule::affine_map => "in affine map",
        Rule::affine_set => "in integer set",
        Rule::dims => "in dimensional identifier list",
        Rule::symbols => "in symbol list",
        Rule::results => "in affine map range",
        Rule::constraints => "in integer set constraint list",
        Rule::location_attribute => "in inline location",
        Rule::trailing_location => "in location",
        Rule::call_site => "in callsite location",
        Rule::fused => "in fused location",
        _ => "",
    }
}

//! Resolves expressions and the messages that hold them.

use super::tree::Rule;
use super::{Context, Node, Result, named_constraint};
use crate::data::{Name, Type};
use crate::schema::constraint::Argument;
use crate::schema::expression::{Operator, builtin_function};
use crate::schema::{Constraint, Datum, Def, EntryKind, Expression, Function, Member, MessagePart, dialect};

/// A chain of operators or accesses nests as deep as it is long.
const LONGEST_CHAIN: usize = 256;

impl Context {
    /// Names are members of `def`; without one, as in `where`, the only name is `self`.
    pub(super) fn expression(&self, def: Option<&Def>, node: Node) -> Result<Expression> {
        let children = &node.listed_children()[..];
        if children.len() > LONGEST_CHAIN {
            return Err(node.error(format!("an expression may have at most {LONGEST_CHAIN} parts")));
        }
        match (node.rule, children) {
            (Rule::access, _) => self.access(def, children),
            (Rule::inverse, &[inner]) => Ok(Expression::Not(Box::new(self.expression(def, inner)?))),
            (Rule::call | Rule::build, &[callee, ref arguments @ ..]) => self.call(def, callee, arguments),
            (Rule::given_property | Rule::selector, _) | (Rule::term, [_, _]) => {
                Err(node.error("expected an expression"))
            }
            (Rule::comparison, &[value, tested]) => {
                Ok(Expression::Is(Box::new(self.expression(def, value)?), self.constraint(tested)?))
            }
            (_, &[first, ref rest @ ..]) => {
                let mut operator = if node.rule == Rule::expression { Operator::Or } else { Operator::And };
                let mut left = self.expression(def, first)?;
                for &part in rest {
                    match part.rule {
                        Rule::comparator | Rule::additive | Rule::multiplying => operator = operator_of(part.text),
                        _ => left = Expression::Binary(operator, Box::new([left, self.expression(def, part)?])),
                    }
                }
                Ok(left)
            }
            (Rule::word, []) => self.name(def, node),
            _ => Ok(Expression::Literal(Datum::of_attr(node.literal()?))),
        }
    }

    pub(super) fn message(&self, def: &Def, node: Node) -> Result<Vec<MessagePart>> {
        let part = |part: Node| match part.rule {
            Rule::message_text => Ok(MessagePart::Text(part.text)),
            Rule::escape => Ok(MessagePart::Text(&part.text[1..])),
            _ => self.expression(Some(def), part).map(MessagePart::Value),
        };
        node.children().map(part).collect()
    }

    fn access(&self, def: Option<&Def>, parts: &[Node]) -> Result<Expression> {
        let (mut value, rest) = match self.expression(def, parts[0]) {
            Ok(first) => (first, &parts[1..]),
            Err(error) => self.enum_case(parts)?.ok_or(error)?,
        };
        for &part in rest {
            value = match part.rule {
                Rule::word => Expression::Field(Box::new(value), part.text),
                _ => Expression::Index(Box::new([value, self.expression(def, part)?])),
            };
        }
        Ok(value)
    }

    /// `Enum.case` or `dialect.Enum.case` at the start of `parts`, and what follows it.
    fn enum_case<'a>(&self, parts: &'a [Node]) -> Result<Option<(Expression, &'a [Node])>> {
        let (table, name, rest) = match (self.find(EntryKind::Constraint, parts[0].text), dialect(parts[0].text)) {
            (Some((table, _, name)), _) => (table, name, &parts[1..]),
            (None, Some(table)) if parts.len() > 2 => (table, parts[1].text, &parts[2..]),
            _ => return Ok(None),
        };
        let (Some(Constraint::Enum(def)), [case, rest @ ..]) = (named_constraint(table, name)?, rest) else {
            return Ok(None);
        };
        let value = def.value(case.text).ok_or_else(|| case.error(format!("'{name}' has no case '{}'", case.text)))?;
        Ok(Some((Expression::Literal(Datum::of_attr(def.attr(value))), rest)))
    }

    fn name(&self, def: Option<&Def>, node: Node) -> Result<Expression> {
        let member = def.map_or((node.text == "self").then_some(Member::Field(0)), |def| def.member(node.text));
        if let Some(member) = member {
            return Ok(Expression::Member(member));
        }
        let literal = match (node.text, self.binding(node.text)) {
            (_, Some(Argument::Literal(literal))) => Some(Datum::of_attr(*literal)),
            (_, Some(Argument::Constraint(constraint))) => constraint.fixed_type().map(Datum::Type),
            ("true" | "false", _) => Some(Datum::Bool(node.text == "true")),
            (word, _) => Type::from_keyword(word).map(Datum::Type),
        };
        let owner = def.map_or(Name::new("where"), |def| def.name);
        literal
            .map(Expression::Literal)
            .ok_or_else(|| node.error(format!("'{owner}' has nothing named '{}'", node.text)))
    }

    fn call(&self, def: Option<&Def>, callee: Node, arguments: &[Node]) -> Result<Expression> {
        let mut arguments: Vec<_> = arguments.iter().map(|&node| self.expression(def, node)).collect::<Result<_>>()?;
        let special: Option<fn(Box<Expression>) -> Expression> = match callee.text {
            "has" => Some(Expression::Has),
            "count" => Some(Expression::Count),
            "type" => Some(Expression::TypeOf),
            _ => None,
        };
        if let Some(special) = special {
            let only = arguments.pop().filter(|_| arguments.is_empty());
            return only.map(|only| special(Box::new(only))).ok_or_else(|| callee.error("expected one argument"));
        }
        let function = match callee.rule {
            Rule::hook => self.hook(callee.text)?.get::<Function>().map(|function| function.0),
            _ => builtin_function(callee.text),
        };
        let function = function.ok_or_else(|| callee.error(format!("unknown function '{}'", callee.text)))?;
        Ok(Expression::Call(function, arguments))
    }
}

pub(super) fn is_function(name: &str) -> bool {
    matches!(name, "has" | "count" | "type") || builtin_function(name).is_some()
}

fn operator_of(text: &str) -> Operator {
    match text {
        "==" => Operator::Equal,
        "!=" => Operator::NotEqual,
        "<" => Operator::Less,
        "<=" => Operator::LessEqual,
        ">" => Operator::Greater,
        ">=" => Operator::GreaterEqual,
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "*" => Operator::Multiply,
        "&" => Operator::BitAnd,
        "|" => Operator::BitOr,
        "^" => Operator::BitXor,
        "/" => Operator::Divide,
        _ => Operator::Remainder,
    }
}

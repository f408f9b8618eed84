//! Resolves constraints, enums and flags.

use super::tree::Rule;
use super::{Context, Node, Result, nested, spend};
use crate::data::{Attr, FloatKind, Name, Signedness, Type};
use crate::schema::constraint::{Argument, Container, NumberClass, SIMPLE};
use crate::schema::{Cases, Constraint, Dialect, EntryKind, EnumDef, Predicate};

/// The constraint or enum of this name in a table. One with parameters has no meaning alone.
pub fn named_constraint(table: &'static Dialect, name: &str) -> Result<Option<Constraint>> {
    let Some(slot) = table.slot(EntryKind::Constraint, name) else { return Ok(None) };
    if slot.constraint.get().is_none() {
        let entry = table.node(slot)?;
        if entry.child(Rule::parameters).is_some() {
            return Ok(None);
        }
        let resolved = match entry.child(Rule::constraint) {
            Some(body) => nested(entry.at(0).text, || Context::of(table).constraint(body))?,
            None => Constraint::Enum(leaked(enumeration(&Context::of(table), entry)?)),
        };
        slot.constraint.get_or_init(|| resolved);
    }
    Ok(slot.constraint.get().copied())
}

fn enumeration(context: &Context, entry: Node) -> Result<EnumDef> {
    let mut words = entry.all(Rule::word);
    let name = words.next().expect("the grammar requires a name").text;
    let storage = match words.next() {
        Some(word) => (Type::from_keyword(word.text).filter(|ty| ty.is_integer()))
            .ok_or_else(|| word.error("expected an integer type"))?,
        None => Type::int(32),
    };
    let is_flags = entry.at(0).text == "flags";
    let mut def = EnumDef {
        name,
        storage,
        is_flags,
        cases: Vec::new(),
        separator: ", ",
        quoted: false,
        quoted_sets: false,
        summary: None,
        title: None,
    };
    let mut next = u64::from(is_flags);
    for case in entry.all(Rule::case) {
        let value = case.children().nth(1).map_or(Ok(next as i64), Node::integer)? as u64;
        next = match is_flags {
            true => next.max(value.checked_ilog2().map_or(1, |highest| 2u64.wrapping_shl(highest))),
            false => value.wrapping_add(1),
        };
        def.cases.push((case.at(0).unquoted(), value));
    }
    for line in entry.all(Rule::enum_line) {
        if let Some(name) = line.child(Rule::hook).filter(|_| line.at(0).text == "cases") {
            let Cases(more) = context.hook(name.text)?.get().ok_or_else(|| name.error("this hook gives no cases"))?;
            def.cases.extend(more());
            continue;
        }
        match (line.at(0).text, line.children().nth(1).map(Node::unquoted)) {
            ("quoted", None) => def.quoted = true,
            ("quoted_sets", None) => def.quoted_sets = true,
            ("separator", Some(text)) => def.separator = text,
            ("summary", text @ Some(_)) => def.summary = text,
            ("title", text @ Some(_)) => def.title = text,
            _ => {
                return Err(
                    line.error("expected 'quoted' or 'quoted_sets', or 'separator', 'summary' or 'title' and a string")
                );
            }
        }
    }
    Ok(def)
}

impl Context {
    pub(super) fn constraint(&self, node: Node) -> Result<Constraint> {
        let combine = |parts: &[Node], join: fn(&'static [Constraint]) -> Constraint| match parts {
            [only] => self.constraint(*only),
            _ => {
                parts.iter().map(|&part| self.constraint(part)).collect::<Result<Vec<_>>>().map(|all| join(all.leak()))
            }
        };
        match node.rule {
            Rule::constraint => match &node.listed_children()[..] {
                [choices @ .., summary] if summary.rule == Rule::string => {
                    Ok(Constraint::Described(leaked(combine(choices, Constraint::OneOf)?), summary.unquoted()))
                }
                choices => combine(choices, Constraint::OneOf),
            },
            Rule::alternative | Rule::tested => combine(&node.listed_children(), Constraint::All),
            Rule::negation => Ok(Constraint::Not(leaked(self.constraint(node.at(0))?))),
            Rule::condition => Ok(Constraint::Where(leaked(self.expression(None, node.at(0))?))),
            Rule::hook => {
                let hook = self.hook(node.text)?;
                let predicate = hook.get::<Predicate>().ok_or_else(|| node.error("this hook is no predicate"))?;
                Ok(Constraint::Hook(predicate, hook.name))
            }
            Rule::instance => self.instance(node),
            _ => self.reference(node).and_then(|named| spend(node, named.size()).map(|()| named)),
        }
    }

    fn instance(&self, node: Node) -> Result<Constraint> {
        let kind = if node.at(0).text == "!" { EntryKind::Type } else { EntryKind::Attr };
        let name = node.at(1).text;
        let (tables, mnemonic) = self.candidates(name);
        // A dialect without a table is taken on trust: a user may load it later.
        if mnemonic != name && tables.take(1).all(|table| table.slot(kind, mnemonic).is_none()) {
            return Err(node.error(format!("no table has '{}{name}'", node.at(0).text)));
        }
        Ok(Constraint::Instance(kind, Name::new(name), self.arguments(node)?.leak()))
    }

    /// What stands in the `<...>` of a reference.
    pub(super) fn arguments(&self, reference: Node) -> Result<Vec<Argument>> {
        let list = reference.list(Rule::arguments);
        let argument = |node: Node| match (node.rule, self.binding(node.text.trim_ascii_end())) {
            (_, Some(bound)) => spend(node, bound.size()).map(|()| *bound),
            (Rule::constraint, _) => match self.constraint(node) {
                Ok(constraint) => Ok(Argument::Constraint(constraint)),
                // In `#gpu.dim<x>`, a bare word is the case of an enum.
                Err(_) if reference.rule == Rule::instance => Ok(Argument::Literal(node.literal()?)),
                Err(error) => Err(error),
            },
            _ => node.literal().map(Argument::Literal),
        };
        list.map(argument).collect()
    }

    pub(super) fn binding(&self, name: &str) -> Option<&Argument> {
        self.bindings.iter().find(|binding| binding.0 == name).map(|binding| &binding.1)
    }

    fn reference(&self, node: Node) -> Result<Constraint> {
        let name = node.at(0).text;
        if let Some(Argument::Constraint(bound)) = self.binding(name) {
            return Ok(*bound);
        }
        if let Some((table, slot, short)) = self.find(EntryKind::Constraint, name) {
            if let Some(resolved) = named_constraint(table, short)? {
                return Ok(resolved);
            }
            let entry = table.node(slot)?;
            let body = entry.child(Rule::constraint).expect("an entry with parameters is a constraint");
            return nested(name, || self.enter(table, entry, node)?.constraint(body));
        }
        primitive(name, self.arguments(node)?).ok_or_else(|| node.error(format!("unknown constraint '{}'", node.text)))
    }
}

/// The constraint of this name that every table has, if the arguments suit it.
fn primitive(name: &str, arguments: Vec<Argument>) -> Option<Constraint> {
    let (mut inner, mut numbers) = (None, Vec::new());
    for argument in arguments {
        match argument {
            Argument::Constraint(constraint) if inner.is_none() => inner = Some(leaked(constraint)),
            Argument::Constraint(_) => return None,
            Argument::Literal(literal) => numbers.push(Attr::as_int(literal)?),
        }
    }
    let or = |default| inner.unwrap_or_else(|| leaked(default));
    let number =
        |class| Constraint::Number(class, numbers.iter().map(|&width| width as u32).collect::<Vec<_>>().leak());
    let container = |kind| Constraint::Container(kind, or(Constraint::Any), numbers.clone().leak());
    Some(match name {
        "any" => Constraint::Any,
        "integer" => number(NumberClass::Integer(None)),
        "signless" => number(NumberClass::Integer(Some(Signedness::Signless))),
        "signed" => number(NumberClass::Integer(Some(Signedness::Signed))),
        "unsigned" => number(NumberClass::Integer(Some(Signedness::Unsigned))),
        "float" => number(NumberClass::Float),
        "complex" => container(Container::Complex),
        "vector" => container(Container::Vector),
        "tensor" => container(Container::Tensor),
        "memref" => container(Container::MemRef),
        "unranked_tensor" => container(Container::UnrankedTensor),
        "unranked_memref" => container(Container::UnrankedMemRef),
        "shaped" => container(Container::Shaped),
        "like" => container(Container::Like),
        "int" => Constraint::Int(or(Constraint::Exact(Type::int(64)))),
        "real" => Constraint::Real(or(Constraint::Exact(Type::float(FloatKind::F64)))),
        "type" => Constraint::TypeAttr(or(Constraint::Any)),
        "array" | "list" => Constraint::Array { item: or(Constraint::Any), bracketed: name == "array" },
        "dense" => Constraint::Dense(inner?.fixed_type().filter(|ty| ty.width().is_some())?),
        _ => match SIMPLE.iter().find(|simple| simple.name == name) {
            Some(simple) => Constraint::Simple(simple),
            None => Constraint::Exact(Type::from_keyword(name)?),
        },
    })
}

fn leaked<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

//! Resolves an op, type or attribute: first the members of all its families, then their lines.

use super::interfaces::add_interface;
use super::tree::Rule;
use super::{Context, Node, Result, format, nested};
use crate::data::{Attr, Name, Type};
use crate::schema::definition::{Count, Counts, RegionDef, SuccessorDef};
use crate::schema::{
    self, Arity, Constraint, Def, Definer, Dialect, EntryKind, Field, Group, Member, RegionKind, Spelling, Traits,
    TypeSource,
};

/// An entry that takes part in a definition, with the context for its names.
pub(super) struct Part {
    pub entry: Node,
    pub context: Context,
}

/// No definition includes more families and clauses than this.
const MOST_PARTS: usize = 1000;
const USUAL_LINES: usize = 32;

pub fn definition(table: &'static Dialect, kind: EntryKind, mnemonic: &str) -> Result<Option<&'static Def>> {
    let Some(slot) = table.slot(kind, mnemonic) else { return Ok(None) };
    if let Some(&def) = slot.def.get() {
        return Ok(Some(def));
    }
    let entry = table.node(slot)?;
    let mut def = Def::new(Name::new(&format!("{}.{mnemonic}", table.name)), true);
    nested(entry.at(0).text, || resolve(&mut def, Part { entry, context: Context::of(table) }))?;
    Ok(Some(slot.def.get_or_init(|| Box::leak(Box::new(def)))))
}

fn resolve(def: &mut Def, own: Part) -> Result<()> {
    let mut parts = Vec::new();
    add_members(def, own, &mut parts)?;
    let mut lines = Vec::with_capacity(USUAL_LINES);
    lines.extend(parts.iter().flat_map(|part| part.entry.children().map(move |line| (part, line))));
    lines.iter().try_for_each(|&(part, line)| add_structure(def, &part.context, line))?;
    add_implied(def);
    lines.iter().try_for_each(|&(part, line)| add_rule(def, &part.context, line))?;
    let is_clause = |part: &Part| part.entry.at(0).text == "clause";
    if let Some(&(part, line)) = lines.iter().rfind(|(part, line)| line.rule == Rule::syntax && !is_clause(part)) {
        def.syntax_text = line.text;
        def.syntax = Some(format::syntax(def, &parts, &part.context, line)?);
    }
    Ok(())
}

/// Adds the operands, results and fields of `part`, after those of its families, and lists the parts in that order.
fn add_members(def: &mut Def, part: Part, parts: &mut Vec<Part>) -> Result<()> {
    let context = &part.context;
    let members = |rule| part.entry.list(rule);
    for node in members(Rule::bases).chain(members(Rule::operands)) {
        if node.rule == Rule::member {
            def.operands.push(group(context, node)?);
            continue;
        }
        let name = node.at(0).text;
        let (table, slot, _) = (context.find(EntryKind::Family, name))
            .ok_or_else(|| node.error(format!("no family or clause is named '{name}'")))?;
        let entry = table.node(slot)?;
        if parts.len() > MOST_PARTS {
            return Err(node.error(format!("an entry may include at most {MOST_PARTS} families and clauses")));
        }
        nested(name, || add_members(def, Part { entry, context: context.enter(table, entry, node)? }, parts))?;
    }
    for node in members(Rule::results) {
        def.results.push(group(context, node)?);
    }
    for node in members(Rule::fields) {
        let field = field(context, node)?;
        match def.fields.iter_mut().find(|earlier| earlier.name == field.name) {
            Some(earlier) => *earlier = field,
            None => def.fields.push(field),
        }
    }
    parts.push(part);
    Ok(())
}

fn arity(node: Node) -> Arity {
    match node.child(Rule::arity).map(|arity| arity.text) {
        None => Arity::One,
        Some("?") => Arity::Optional,
        Some(_) => Arity::Variadic,
    }
}

fn group(context: &Context, node: Node) -> Result<Group> {
    if let Some(default) = node.child(Rule::default) {
        return Err(default.error("an operand or result has no default"));
    }
    let constraint = context.constraint(node.at(1))?;
    Ok(Group { name: node.at(0).text, arity: arity(node), fixed: constraint.fixed_type(), constraint })
}

fn field(context: &Context, node: Node) -> Result<Field> {
    if arity(node) == Arity::Variadic {
        return Err(node.error("a property or field holds one attribute; use 'list<...>' or 'array<...>'"));
    }
    let mut field = plain_field(Name::new(node.at(0).text), context.constraint(node.at(1))?);
    field.optional |= arity(node) == Arity::Optional;
    if let Some(literal) = node.child(Rule::default) {
        if let Spelling::Stripped(entry) = field.spelling {
            // Resolving it here reports its mistakes, which converting the literal could not.
            let (tables, mnemonic) = context.candidates(entry.as_str());
            tables.take(1).try_for_each(|table| definition(table, EntryKind::Attr, mnemonic).map(drop))?;
        }
        let default = field.spelling.convert(literal.literal()?);
        field.default = Some(default.ok_or_else(|| literal.error("this default does not suit the constraint"))?);
    }
    Ok(field)
}

pub(super) fn plain_field(name: Name, constraint: Constraint) -> Field {
    let spelling = constraint.spelling();
    let optional = matches!(spelling, Spelling::Unit);
    Field {
        name,
        constraint,
        spelling,
        optional,
        default: None,
        named: false,
        always_shown: false,
        has_newer_spelling: false,
    }
}

/// The lines that name no member.
fn add_structure(def: &mut Def, context: &Context, line: Node) -> Result<()> {
    let mut children = line.children();
    match line.rule {
        Rule::flag => {
            let word = line.at(0);
            def.traits |= Traits::from_name(&word.text.to_ascii_uppercase())
                .ok_or_else(|| word.error(format!("unknown trait '{}'", word.text)))?;
        }
        Rule::regions => children.try_for_each(|node| region(node).map(|region| def.regions.push(region)))?,
        Rule::successors => {
            for node in children {
                let successor = successor(def, node)?;
                def.successors.push(successor);
            }
        }
        Rule::declared => {
            let list = if line.at(0).text == "tags" { &mut def.declared_tags } else { &mut def.attributes };
            list.extend(children.skip(1).map(|name| name.text));
        }
        Rule::parent => def.parents.extend(children.map(|name| name.text)),
        Rule::result_names => {
            def.result_names = children.map(|name| Name::new(name.unquoted())).collect();
            def.namer = None;
        }
        Rule::tag => {
            let (name, value) = (line.at(0), children.nth(1));
            let value = match value.and_then(|value| context.binding(value.text)) {
                Some(schema::constraint::Argument::Literal(literal)) => *literal,
                _ => value.map_or(Ok(Attr::unit()), Node::literal)?,
            };
            def.tags.push((name.text, value));
        }
        Rule::setting => add_setting(def, line.at(0).text, line.at(1))?,
        Rule::hook_line => {
            let (keyword, hook) = (line.at(0), context.hook(line.at(1).text)?);
            match keyword.text {
                "verify" => {}
                "verify_regions" => def.region_rules.push(hook),
                "verify_symbols" => def.symbol_rules.push(hook),
                "names" => (def.namer, def.result_names) = (Some(hook), Vec::new()),
                "fold" => def.fold = Some(hook),
                "effects" => def.effects = Some(hook),
                "patterns" => def.patterns.push(hook),
                "speculate" => def.speculate = Some(hook),
                "inline" => def.interfaces.inline = Some(hook),
                "promote" => def.interfaces.promote = Some(hook),
                "materialize" => def.materialize = Some(hook),
                other => return Err(keyword.error(format!("'{other}' takes no hook"))),
            }
        }
        _ => {}
    }
    Ok(())
}

fn add_setting(def: &mut Def, keyword: &str, value: Node) -> Result<()> {
    let text = value.unquoted();
    match keyword {
        "implicit" | "alias" if !is_name(text) => return Err(value.error("expected a name")),
        "alias" if text.contains('.') => return Err(value.error("an alias cannot have a '.'")),
        "implicit" => def.implicit_terminator = Some(text),
        "default_dialect" => def.default_dialect = Some(text),
        "alias" => def.alias = Some(Name::new(text)),
        _ => def.title = Some(Name::new(text)),
    }
    Ok(())
}

fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|each| each.is_ascii_alphanumeric() || "_$.-".contains(each))
}

fn region(node: Node) -> Result<RegionDef> {
    let kind = match node.all(Rule::word).nth(1).map(|word| word.text) {
        None | Some("any") => RegionKind::Any,
        Some("single") => RegionKind::Single,
        Some("at_most_one") => RegionKind::AtMostOne,
        Some("nonempty") => RegionKind::NonEmpty,
        Some(_) => return Err(node.error("expected the kind 'single', 'at_most_one' or 'nonempty'")),
    };
    Ok(RegionDef { name: node.at(0).text, kind, variadic: arity(node) == Arity::Variadic })
}

fn successor(def: &Def, node: Node) -> Result<SuccessorDef> {
    let mut words = node.all(Rule::word).skip(1);
    let operands = words.next().map(|word| match def.member(word.text) {
        Some(Member::Operand(index)) => Ok(index),
        _ => Err(word.error("expected the name of an operand group")),
    });
    Ok(SuccessorDef {
        name: node.at(0).text,
        variadic: arity(node) == Arity::Variadic,
        operands: operands.transpose()?,
        sizes: words.next().map(|word| Name::new(word.text)),
    })
}

/// The traits, properties and inferences that follow from those written.
fn add_implied(def: &mut Def) {
    for (cause, effect) in [(Traits::CONSTANT, Traits::PURE), (Traits::FUNCTION, Traits::SYMBOL)] {
        def.traits.set(effect, def.has(cause | effect));
    }
    def.traits.set(Traits::SINGLE_BLOCK, def.has(Traits::SINGLE_BLOCK) || def.implicit_terminator.is_some());
    def.as_definer = Definer::of(def);
    let of_groups = |groups: &[Group]| Count::of(groups.iter().map(|group| group.arity != Arity::One));
    def.counts = Counts {
        operands: of_groups(&def.operands),
        results: of_groups(&def.results),
        regions: Count::of(def.regions.iter().map(|region| region.variadic)),
        successors: Count::of(def.successors.iter().map(|successor| successor.variadic)),
    };
    let open_groups = [&def.operands, &def.results].map(|list| list.iter().filter(|g| g.arity != Arity::One).count());
    for (side, name) in ["operandSegmentSizes", "resultSegmentSizes"].into_iter().enumerate() {
        if open_groups[side] > 1 && !def.has(Traits::EVEN_GROUPS) && def.field(name).is_none() {
            def.fields.push(plain_field(Name::new(name), Constraint::Dense(Type::int(32))));
        }
        def.segments[side] = def.field(name).map(|field| field.name);
    }
    if def.has(Traits::SAME_TYPE | Traits::SAME_OPERAND_TYPE) {
        let results = (0..def.results.len()).map(Member::Result).filter(|_| def.has(Traits::SAME_TYPE));
        let members: Vec<Member> = (0..def.operands.len()).map(Member::Operand).chain(results).collect();
        tie_types(def, &members);
    }
}

fn tie_types(def: &mut Def, members: &[Member]) {
    for &target in members.iter().filter(|member| !matches!(member, Member::Field(_))) {
        let sources = members.iter().filter(|&&source| source != target);
        def.inferences.extend(sources.map(|&source| (target, TypeSource::SameAs(source))));
    }
}

fn add_rule(def: &mut Def, context: &Context, line: Node) -> Result<()> {
    let message = line.child(Rule::message).map(|node| context.message(def, node)).transpose()?;
    let rule = match line.rule {
        Rule::same => {
            let members: Vec<Member> = line.all(Rule::word).map(|word| member(def, word)).collect::<Result<_>>()?;
            tie_types(def, &members);
            schema::Rule::Same { members, message }
        }
        Rule::derive => {
            let member = member(def, line.at(0))?;
            if def.group(member).is_none() {
                return Err(line.at(0).error("expected the name of an operand or result group"));
            }
            let expression = context.expression(Some(def), line.at(1))?;
            def.inferences.push((member, TypeSource::Derived(expression.clone())));
            let Some(message) = message else {
                def.assumptions.push((member, expression));
                return Ok(());
            };
            schema::Rule::Derive { member, expression, message }
        }
        Rule::require => schema::Rule::Require {
            condition: context.expression(Some(def), line.at(0))?,
            message: message.expect("the grammar requires a message"),
            plain: line.child(Rule::plain).is_some(),
        },
        Rule::interface => return add_interface(def, line),
        Rule::hook_line if line.at(0).text == "verify" => schema::Rule::Hook(context.hook(line.at(1).text)?),
        _ => return Ok(()),
    };
    def.rules.push(rule);
    Ok(())
}

pub(super) fn member(def: &Def, word: Node) -> Result<Member> {
    def.member(word.text).ok_or_else(|| word.error(format!("'{}' has nothing named '{}'", def.name, word.text)))
}

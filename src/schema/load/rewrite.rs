//! Resolves a `rule`, `fold` or `expand` entry for one of the ops that it starts with.

use super::definition::{definition, plain_field};
use super::overlap::may_overlap;
use super::tree::Rule;
use super::{Context, Node, Result};
use crate::data::{Attr, Name, Type};
use crate::schema::rewrite::{NewOp, OpPattern, Pattern, RewriteRule, RuleKind, Shape, Source, Term, Test};
use crate::schema::{Arity, Constraint, Datum, Def, Dialect, EntryKind, Expression, Field, Group, Member, dialect};
use crate::suggest::did_you_mean;

pub fn rewrite_rule(table: &'static Dialect, entry: Node, root: &'static str) -> Result<RewriteRule> {
    let context = Context::of(table);
    let root = context.op(root)?;
    let mut loader = Loader { context, root, scope: Def::new(Name::new("rule"), false), kinds: Vec::new() };
    let is_fold = rule_kind(entry) == RuleKind::Fold;
    let part = |rule| entry.child(rule).expect("the grammar requires a pattern and a replacement");
    let pattern = loader.pattern(part(Rule::pattern), None)?;
    Ok(RewriteRule {
        label: entry.child(Rule::word).map(|label| label.text),
        text: entry.text,
        table,
        pattern,
        condition: entry.child(Rule::expression).map(|condition| loader.expression(condition)).transpose()?,
        bindings: entry.all(Rule::binding).map(|binding| loader.binding(binding, is_fold)).collect::<Result<_>>()?,
        replacement: loader.replacement(part(Rule::replacement), is_fold)?,
    })
}

pub fn rule_kind(entry: Node) -> RuleKind {
    match entry.at(0).text {
        "fold" => RuleKind::Fold,
        "expand" => RuleKind::Expansion,
        _ => RuleKind::Rule,
    }
}

/// The name in `x` or `var x`.
pub(super) fn own_name(head: Node) -> Option<Node> {
    match head.rule {
        Rule::variable_pattern => Some(head.at(0)),
        rule => (rule == Rule::word && !matches!(head.text, "true" | "false")).then_some(head),
    }
}

/// The variable that gets the value of a pattern.
pub(super) fn variable_of(pattern: Node) -> Option<Node> {
    let alias = pattern.child(Rule::alias).map(|alias| alias.at(0));
    alias.or_else(|| own_name(pattern.at(0))).filter(|name| name.text != "_")
}

impl Context {
    /// An op of this table, or of another by its full name.
    pub(super) fn op(&self, name: &'static str) -> Result<&'static Def> {
        self.find_op(name)?.ok_or_else(|| {
            let other = name.split_once('.').and_then(|(prefix, rest)| Some((dialect(prefix)?, rest)));
            let (table, mnemonic) = other.unwrap_or((self.dialect, name));
            let hint = did_you_mean(mnemonic, table.names(EntryKind::Op));
            super::TableError::new(name, format!("no table has the op '{name}'{hint}"))
        })
    }

    /// The properties that `node` gives a new op of the kind `def`, each with the index of its field.
    pub(super) fn given_properties(
        &self,
        scope: &Def,
        def: &'static Def,
        node: Node,
    ) -> Result<Vec<(usize, Expression)>> {
        let property = |given: Node| {
            let ((index, field), value) = (field(def, given.at(0))?, given.at(1));
            let is_variable = scope.member(value.text.trim_ascii_end()).is_some();
            let case = field.spelling.convert(Attr::string(value.text.trim_ascii_end()));
            match case.filter(|case| !is_variable && case.as_string().is_none() && field.constraint.allows_attr(*case))
            {
                Some(case) => Ok((index, Expression::Literal(Datum::Attr(case)))),
                None => Ok((index, self.expression(Some(scope), value)?)),
            }
        };
        node.all(Rule::given_property).map(property).collect()
    }

    fn find_op(&self, name: &'static str) -> Result<Option<&'static Def>> {
        if let Some(own) = definition(self.dialect, EntryKind::Op, name)? {
            return Ok(Some(own));
        }
        self.find(EntryKind::Op, name)
            .map_or(Ok(None), |(table, _, mnemonic)| definition(table, EntryKind::Op, mnemonic))
    }
}

/// What a variable stands for.
#[derive(Clone, Copy)]
enum Kind {
    /// With the group where it was first met, unless it is the root's result.
    Value(Option<&'static Group>),
    Group,
    /// The value of a `let`.
    Built,
    Constant,
    Property,
    Type,
}

struct Loader {
    context: Context,
    root: &'static Def,
    /// Has a field for each variable, so that expressions can name them.
    scope: Def,
    kinds: Vec<Kind>,
}

impl Loader {
    /// `group` is the one that it stands in; the root is in none.
    fn pattern(&mut self, node: Node, group: Option<&'static Group>) -> Result<Pattern> {
        let (head, is_single) = (node.at(0), group.is_none_or(|group| group.arity == Arity::One));
        let shape = match head.rule {
            Rule::op_pattern => Shape::Op(self.op_pattern(head, group)?),
            _ if group.is_none() => return Err(head.error("a rule starts with an op and its operands")),
            Rule::constant_pattern => Shape::Constant(self.bind(head.at(0), Kind::Constant)?),
            Rule::variable_pattern => Shape::NotConstant,
            _ if own_name(head).is_none() => Shape::Literal(head.literal()?),
            _ if is_single || node.children().count() > 1 => Shape::Any,
            _ => Shape::Group,
        };
        let kind = if matches!(shape, Shape::Group) { Kind::Group } else { Kind::Value(group) };
        let variable = variable_of(node).map(|name| self.bind(name, kind)).transpose()?;
        let ty = node.child(Rule::type_test).map(|test| self.type_test(test.at(0))).transpose()?;
        Ok(Pattern { shape, ty, variable, once: node.child(Rule::once).is_some() })
    }

    fn op_pattern(&mut self, node: Node, group: Option<&'static Group>) -> Result<OpPattern> {
        if let Some(second) = node.all(Rule::path).nth(1).filter(|_| group.is_some()) {
            return Err(second.error("only the outermost op of a rule may have several names"));
        }
        let def = if group.is_some() { self.op(node.at(0))? } else { self.root };
        let given = check_shape(node, def, Rule::pattern)?;
        let result = selected_result(node, def)?.unwrap_or(0);
        if let Some(group) = group {
            let result = def.results.get(result).ok_or_else(|| node.error(format!("'{}' has no result", def.name)))?;
            check_overlap(node, &result.constraint, &group.constraint)?;
        }
        let operands = given.zip(&def.operands).map(|(operand, group)| self.pattern(operand, Some(group)));
        let operands = operands.collect::<Result<_>>()?;
        let properties: Vec<_> =
            node.all(Rule::property_test).map(|test| self.property_test(def, test)).collect::<Result<_>>()?;
        let mut overlooked = def.interfaces.decisive.clone();
        overlooked.retain(|&index| properties.iter().all(|test| test.0 != index));
        Ok(OpPattern { def, operands, properties, overlooked, result })
    }

    fn type_test(&mut self, word: Node) -> Result<Test> {
        Ok(match Type::from_keyword(word.text) {
            Some(ty) => Test { choices: vec![Attr::of_type(ty)], variable: None },
            None => Test { choices: Vec::new(), variable: Some(self.bind(word, Kind::Type)?) },
        })
    }

    fn property_test(&mut self, def: &'static Def, node: Node) -> Result<(usize, Test)> {
        let (index, field) = field(def, node.at(0))?;
        let mut test = Test::default();
        for part in node.children().skip(1) {
            match (part.rule, literal_for(field, part)) {
                (Rule::alias, _) => test.variable = Some(self.bind(part.at(0), Kind::Property)?),
                (_, Some(literal)) => test.choices.push(literal),
                (Rule::word, None) if node.children().count() == 2 => {
                    test.variable = Some(self.bind(part, Kind::Property)?)
                }
                _ => return Err(part.error(format!("'{}' cannot be {}", field.name, part.text))),
            }
        }
        Ok((index, test))
    }

    /// The index of a variable. One that is met again must stand for the same there.
    fn bind(&mut self, name: Node, kind: Kind) -> Result<usize> {
        let Some(Member::Field(index)) = self.scope.member(name.text) else {
            self.scope.fields.push(plain_field(Name::new(name.text), Constraint::Any));
            self.kinds.push(kind);
            return Ok(self.kinds.len() - 1);
        };
        if std::mem::discriminant(&self.kinds[index]) != std::mem::discriminant(&kind) {
            return Err(name.error(format!("'{}' already stands for another kind of thing", name.text)));
        }
        Ok(index)
    }

    fn binding(&mut self, node: Node, is_fold: bool) -> Result<(usize, Term)> {
        let (name, value) = (node.at(0), node.at(1));
        if is_fold {
            return Err(node.error("a fold builds no op; write 'rule' instead"));
        }
        if self.scope.member(name.text).is_some() {
            return Err(name.error(format!("'{}' already stands for something", name.text)));
        }
        let term = self.term(value, None, false)?;
        if matches!(term.source, Source::Constant(Expression::Literal(_))) && term.ty.is_none() {
            return Err(value.error("the type of this constant does not follow from its place; add ': TYPE'"));
        }
        Ok((self.bind(name, Kind::Built)?, term))
    }

    fn replacement(&self, node: Node, is_fold: bool) -> Result<Vec<Term>> {
        let (results, is_alone) = (&self.root.results, node.children().count() == 1);
        let terms = node.children().enumerate().map(|(index, term)| {
            if !is_alone && term.text.trim_ascii_end() == "_" {
                return Ok(Term { source: Source::Unused, ty: None });
            }
            let resolved = self.term(term, results.get(index), true)?;
            match &resolved.source {
                Source::Op(op) if is_fold && !(is_alone && resolved.ty.is_none() && self.is_change_in_place(op)) => {
                    Err(term.error("a fold builds no op; write 'rule' instead"))
                }
                _ => Ok(resolved),
            }
        });
        let terms: Vec<Term> = terms.collect::<Result<_>>()?;
        let count = match &terms[0].source {
            Source::Op(op) if is_alone && op.result.is_none() => op.def.results.len(),
            _ => terms.len(),
        };
        if count != results.len() {
            return Err(node.error(format!(
                "'{}' has {} results, but this gives {count}",
                self.root.name,
                results.len()
            )));
        }
        Ok(terms)
    }

    fn is_change_in_place(&self, op: &NewOp) -> bool {
        let has_only_old_operands = op.operands.iter().all(|term| matches!(term.source, Source::Variable(_)));
        std::ptr::eq(op.def, self.root) && op.result.is_none() && has_only_old_operands
    }

    /// `group` is the one that it fills.
    fn term(&self, node: Node, group: Option<&Group>, is_outermost: bool) -> Result<Term> {
        let (head, wanted) = (node.at(0), group.map_or(&Constraint::Any, |group| &group.constraint));
        let ty = node.children().nth(1).map(|ty| self.expression(ty)).transpose()?;
        if let Some(Expression::Literal(Datum::Type(ty))) = &ty {
            check_overlap(node, &Constraint::Exact(*ty), wanted)?;
        }
        if head.rule == Rule::terms {
            if is_outermost || group.is_none_or(|group| group.arity != Arity::Variadic) {
                return Err(head.error("expected one value, but these are several"));
            }
            let terms = head.children().map(|term| self.term(term, group, false)).collect::<Result<_>>()?;
            return Ok(Term { source: Source::Several(terms), ty });
        }
        if head.rule == Rule::build && self.is_op(head.at(0))? {
            let op = self.new_op(head)?;
            let index = op.result.unwrap_or(0);
            let Some(result) = op.def.results.get(index) else {
                let op = is_outermost.then_some(op).ok_or_else(|| head.error("this op has no result"))?;
                return Ok(Term { source: Source::Op(op), ty });
            };
            check_overlap(head, &result.constraint, wanted)?;
            let is_inferred = op.def.inferences.iter().any(|inference| inference.0 == Member::Result(index));
            if !is_outermost && ty.is_none() && result.fixed.is_none() && !is_inferred {
                return Err(head.error("the type of this op's result does not follow from its table; add ': TYPE'"));
            }
            return Ok(Term { source: Source::Op(op), ty });
        }
        let source = match self.expression(head)? {
            Expression::Member(Member::Field(index)) => match self.kinds[index] {
                Kind::Value(None) => return Err(head.error("the result that is replaced cannot be used")),
                Kind::Value(Some(origin)) => {
                    check_overlap(head, &origin.constraint, wanted).map(|()| Source::Variable(index))?
                }
                Kind::Built => Source::Variable(index),
                Kind::Group if group.is_some_and(|group| group.arity != Arity::One) => Source::Variable(index),
                Kind::Group => return Err(head.error("expected one value, but this is a group of any number")),
                Kind::Type => return Err(head.error("expected a value or a constant, but this is a type")),
                Kind::Constant | Kind::Property => Source::Constant(Expression::Member(Member::Field(index))),
            },
            constant => self.check_arithmetic(head, &constant).map(|()| Source::Constant(constant))?,
        };
        Ok(Term { source, ty })
    }

    fn new_op(&self, node: Node) -> Result<NewOp> {
        let def = self.op(node.at(0))?;
        let operands = check_shape(node, def, Rule::term)?.zip(&def.operands);
        let operands =
            operands.map(|(operand, group)| self.term(operand, Some(group), false)).collect::<Result<_>>()?;
        let properties = self.context.given_properties(&self.scope, def, node)?;
        check_required(node, def, &properties)?;
        Ok(NewOp { def, operands, properties, result: selected_result(node, def)? })
    }

    /// A value stands for its type in an expression, which nobody means to add or multiply.
    fn check_arithmetic(&self, node: Node, expression: &Expression) -> Result<()> {
        match expression {
            Expression::Binary(_, sides) => sides.iter().try_for_each(|side| match *side {
                Expression::Member(Member::Field(index))
                    if matches!(self.kinds[index], Kind::Value(_) | Kind::Group | Kind::Built) =>
                {
                    let name = self.scope.fields[index].name;
                    Err(node.error(format!("'{name}' is not known to be a constant; match it with 'const {name}'")))
                }
                _ => self.check_arithmetic(node, side),
            }),
            Expression::Literal(Datum::Type(_) | Datum::String(_)) => Err(node.error("expected a value or a number")),
            _ => Ok(()),
        }
    }

    fn expression(&self, node: Node) -> Result<Expression> {
        self.context.expression(Some(&self.scope), node)
    }

    /// Whether a name before parentheses is an op's. Any that is no function's is taken for one.
    fn is_op(&self, name: Node) -> Result<bool> {
        Ok(self.context.find_op(name.text)?.is_some() || !super::expression::is_function(name.text))
    }

    fn op(&self, name: Node) -> Result<&'static Def> {
        if name.text == "self" { Ok(self.root) } else { self.context.op(name.text) }
    }
}

/// The operands that are written for an op, which must be one for each group.
fn check_shape(node: Node, def: &Def, operand: Rule) -> Result<impl Iterator<Item = Node> + use<>> {
    if !def.regions.is_empty() || !def.successors.is_empty() {
        return Err(node.error(format!("a rule cannot name '{}', which has regions or successors", def.name)));
    }
    let (given, wanted) = (node.all(operand).count(), def.operands.len());
    if given != wanted {
        return Err(node.error(format!("'{}' has {wanted} operands or groups of them, not {given}", def.name)));
    }
    Ok(node.all(operand))
}

/// Whether a new op is given all the properties that it cannot do without.
pub(super) fn check_required(node: Node, def: &Def, given: &[(usize, Expression)]) -> Result<()> {
    let is_needed =
        |field: &Field| !field.optional && field.default.is_none() && !def.segments.contains(&Some(field.name));
    let mut fields = def.fields.iter().enumerate();
    match fields.find(|(index, field)| is_needed(field) && given.iter().all(|given| given.0 != *index)) {
        Some((_, field)) => Err(node.error(format!("'{}' needs its property '{}'", def.name, field.name))),
        None => Ok(()),
    }
}

fn selected_result(node: Node, def: &Def) -> Result<Option<usize>> {
    let Some(name) = node.child(Rule::selector).map(|selector| selector.at(0)) else { return Ok(None) };
    let index = def.results.iter().position(|group| group.name == name.text);
    index.map(Some).ok_or_else(|| name.error(format!("'{}' has no result '{}'", def.name, name.text)))
}

fn field(def: &'static Def, name: Node) -> Result<(usize, &'static Field)> {
    def.fields.iter().enumerate().find(|(_, field)| field.name == name.text).ok_or_else(|| {
        let hint = did_you_mean(name.text, def.fields.iter().map(|field| field.name.as_str()));
        name.error(format!("'{}' has no property '{}'{hint}", def.name, name.text))
    })
}

/// What a number, a string, `true`, `false` or the name of a case means for a field. An absent `unit` is `false`.
fn literal_for(field: &Field, node: Node) -> Option<Attr> {
    let literal = node.literal().ok()?;
    if field.spelling.is_unit() {
        return literal.as_bool().map(Attr::bool);
    }
    let converted = field.spelling.convert(literal).filter(|&attr| field.constraint.allows_attr(attr))?;
    (node.rule != Rule::word || converted.as_string().is_none()).then_some(converted)
}

fn check_overlap(node: Node, given: &Constraint, wanted: &Constraint) -> Result<()> {
    if may_overlap(given, wanted) {
        return Ok(());
    }
    Err(node.error(format!("ill-typed rule: this is {}, where {} is needed", given.describe(), wanted.describe())))
}

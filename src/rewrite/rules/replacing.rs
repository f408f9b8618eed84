//! Building what a rule puts in place of the op that it has matched.
//!
//! Invariant: if that cannot be done, as when a constant cannot have the type that it needs, the IR stays as it was.

use smallvec::SmallVec;

use super::matching::Match;
use crate::data::{Attr, Type};
use crate::ir::typed::Values;
use crate::ir::{Build, Op, Value};
use crate::rewrite::constants::materialize;
use crate::rewrite::rewriter::Rewriter;
use crate::schema::rewrite::{NewOp, Source, Term};
use crate::schema::{Datum, Def, Field, Member, RewriteRule, TypeSource};
use crate::verify::{VerifyOptions, verify};

pub fn build(rw: &mut Rewriter, rule: &'static RewriteRule, mut found: Match, root: Op) -> Option<Values> {
    let types: SmallVec<[Type; 2]> = rw.op(root).result_types().collect();
    let (values, built) = rw.before(root).tentatively(|rw| {
        let dialect = rw.op(root).def().dialect;
        for (variable, term) in &rule.bindings {
            let value = *Builder { dialect, rw, found: &found }.term(term, &[])?.first()?;
            found.define(*variable, rw, value)?;
        }
        let mut builder = Builder { dialect, rw, found: &found };
        match &rule.replacement[..] {
            [only] => builder.term(only, &types),
            terms => builder.results(terms, root),
        }
    })?;
    if !rule.table.is_built_in() {
        check(rw, rule, root, &values, &built)?;
    }
    // An unused result stood for itself, but it is about to go. Any other value serves.
    let is_unused =
        |index| rule.replacement.get(index).is_some_and(|term: &Term| matches!(term.source, Source::Unused));
    let other = (0..values.len()).find(|&index| !is_unused(index));
    (0..values.len()).map(|index| Some(values[if is_unused(index) { other? } else { index }])).collect()
}

/// Gives the op that a fold has matched other operands or properties.
pub fn change(rw: &mut Rewriter, rule: &RewriteRule, changed: &NewOp, found: &Match, root: Op) -> Option<()> {
    let changes = Builder { dialect: rw.op(root).def().dialect, rw, found }.parts(changed, &[])?;
    rw.update(root, changes);
    if rule.table.is_built_in() {
        Some(())
    } else {
        check(rw, rule, root, &Values::from(rw.op(root).results()), &[root])
    }
}

/// What the table could not tell about a user's rule.
fn check(rw: &mut Rewriter, rule: &RewriteRule, root: Op, values: &[Value], built: &[Op]) -> Option<()> {
    let options = VerifyOptions { allow_unregistered: true, ..Default::default() };
    let cause = match built.iter().find_map(|&op| verify(rw, op, &options).err()) {
        Some(error) => format!("builds invalid IR here: {}", error.first().text),
        None if rw.types(values).eq(rw.op(root).result_types()) => return Some(()),
        None => {
            let list = |types: &mut dyn Iterator<Item = Type>| {
                types.map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", ")
            };
            format!("replaces {} with {}", list(&mut rw.op(root).result_types()), list(&mut rw.types(values)))
        }
    };
    let fault =
        rule.error(&format!("ill-typed rule: it {cause}")).with_note(rw.op(root).location(), "it was applied here");
    rw.bypass().record_fault(fault);
    None
}

struct Builder<'a, 'ir> {
    rw: &'a mut Rewriter<'ir>,
    found: &'a Match,
    /// That of the op that is replaced, which makes the constants.
    dialect: &'static str,
}

impl Builder<'_, '_> {
    fn results(&mut self, terms: &[Term], root: Op) -> Option<Values> {
        let results = Values::from(self.rw.op(root).results());
        let is_unused = |term: &Term| matches!(term.source, Source::Unused);
        let pairs = || terms.iter().zip(results.iter().copied());
        pairs().all(|(term, result)| !is_unused(term) || !self.rw.is_used(result)).then_some(())?;
        let value = |(term, result)| match is_unused(term) {
            true => Some(result),
            false => self.term(term, &[self.rw.ty(result)])?.first().copied(),
        };
        pairs().map(value).collect()
    }

    /// `wanted` has the types of its values, as far as its place tells them.
    fn term(&mut self, term: &Term, wanted: &[Type]) -> Option<Values> {
        let written = match &term.ty {
            Some(ty) => Some(ty.evaluate(self.found).as_type()?),
            None => None,
        };
        let wanted = if written.is_some() { written.as_slice() } else { wanted };
        match &term.source {
            Source::Variable(variable) => Some(self.found.values(*variable).into()),
            Source::Constant(expression) => {
                let datum = expression.evaluate(self.found);
                let ty = wanted.first().copied().or_else(|| datum.as_constant().or(datum.as_attr())?.ty())?;
                let attr = match datum.to_numbers() {
                    Some(numbers) => Attr::of_numbers(&numbers.numbers()?, ty)?,
                    None => datum.as_attr()?,
                };
                Some([self.rw.value(materialize(self.dialect, attr, ty)?)].into())
            }
            Source::Op(new) => {
                let build = self.parts(new, if new.result.is_some() { &[] } else { wanted })?;
                let op = self.rw.build(build);
                Some(self.rw.op(op).member_values(new.result.map_or(Member::Results, Member::Result)).into())
            }
            Source::Several(terms) => {
                let parts: Option<Vec<Values>> = terms.iter().map(|term| self.term(term, wanted)).collect();
                Some(parts?.into_iter().flatten().collect())
            }
            Source::Unused => None,
        }
    }

    /// All of a new op, with its operands built.
    #[allow(clippy::disallowed_methods, reason = "a rule's names are resolved when its table loads")]
    fn parts(&mut self, new: &NewOp, result_types: &[Type]) -> Option<Build> {
        let mut build = Build::of(new.def).results(result_types.iter().copied());
        for (index, value) in &new.properties {
            let field = &new.def.fields[*index];
            match attr_for(field, value.evaluate(self.found)) {
                Some(attr) => build = build.attr(&field.name, attr),
                None if field.optional || field.default.is_some() => build = build.without_attr(field.name),
                None => return None,
            }
        }
        // Constants come last, since they take their types from the other operands.
        let mut groups: SmallVec<[Values; 3]> = new.operands.iter().map(|_| Values::default()).collect();
        for takes_constants in [false, true] {
            for (index, term) in new.operands.iter().enumerate() {
                if matches!(term.source, Source::Constant(_)) == takes_constants {
                    let ty = self.operand_type(new.def, index, &groups, result_types).filter(|_| takes_constants);
                    groups[index] = self.term(term, ty.as_slice())?;
                }
            }
        }
        Some(groups.into_iter().enumerate().fold(build, |build, (index, values)| build.operands_at(index, values)))
    }

    fn operand_type(&self, def: &Def, index: usize, groups: &[Values], results: &[Type]) -> Option<Type> {
        let mut ties = def.inferences.iter().filter(|inference| inference.0 == Member::Operand(index));
        def.operands[index].fixed.or_else(|| {
            ties.find_map(|(_, source)| match *source {
                TypeSource::SameAs(Member::Operand(other)) => groups[other].first().map(|&value| self.rw.ty(value)),
                TypeSource::SameAs(Member::Result(other)) => results.get(other).copied(),
                _ => None,
            })
        })
    }
}

/// What a field holds for the value of an expression.
pub fn attr_for(field: &Field, datum: Datum) -> Option<Attr> {
    match datum {
        _ if field.spelling.is_unit() => datum.as_bool()?.then(Attr::unit),
        Datum::Attr(attr) | Datum::Constant(attr) => Some(attr),
        Datum::Bool(value) => Some(Attr::bool(value)),
        Datum::Int(value) => Some(Attr::i64(value)),
        Datum::String(text) => Some(Attr::string(text)),
        Datum::Type(ty) => Some(Attr::of_type(ty)),
        Datum::List(items) => {
            Some(Attr::array(items.iter().map(|item| item.as_int().map(Attr::i64)).collect::<Option<Vec<_>>>()?))
        }
        Datum::Absent => None,
    }
}

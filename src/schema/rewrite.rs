//! A `rule`, `fold` or `expand` entry: a tree of ops to look for, and what takes its place. And a `lower` entry.

use super::{Def, Dialect, Expression};
use crate::data::{Attr, Name};

#[derive(Clone, Copy, PartialEq)]
pub enum RuleKind {
    /// It builds no op but constants, though it may change its own in place. Folds are tried first, and no option turns them off.
    Fold,
    Rule,
    /// An `expand` entry is applied by the pass that expands ops, and not by the greedy driver.
    Expansion,
}

pub struct RewriteRule {
    /// What `disable-patterns` calls it.
    pub label: Option<&'static str>,
    /// Its entry, from the keyword on.
    pub text: &'static str,
    pub table: &'static Dialect,
    /// Expressions know the nth name that it binds as `Member::Field(n)`.
    pub pattern: Pattern,
    pub condition: Option<Expression>,
    /// What each `let` builds, in order, with the variable that names it.
    pub bindings: Vec<(usize, Term)>,
    /// One for each result, or a single op for all.
    pub replacement: Vec<Term>,
}

impl RewriteRule {
    pub fn root(&self) -> &OpPattern {
        let Shape::Op(pattern) = &self.pattern.shape else { unreachable!("a rule starts with an op") };
        pattern
    }

    /// For a fold, that is a change in place.
    pub fn builds_one_op(&self) -> bool {
        matches!(self.replacement[..], [Term { source: Source::Op(_), .. }])
    }
}

/// What a group of operands must be.
pub struct Pattern {
    pub shape: Shape,
    /// `: t`, or `: i1`.
    pub ty: Option<Test>,
    /// The variable that gets the value: the name itself, or the one after `as`.
    pub variable: Option<usize>,
    /// Whether the value must have no other use.
    pub once: bool,
}

pub enum Shape {
    Any,
    /// `var x`.
    NotConstant,
    /// All of a group that may have any number of values.
    Group,
    /// `const a`.
    Constant(usize),
    /// A constant that is this integer or float, or whose elements all are.
    Literal(Attr),
    Op(OpPattern),
}

pub struct OpPattern {
    pub def: &'static Def,
    /// One for each group.
    pub operands: Vec<Pattern>,
    /// Each with the index of its field.
    pub properties: Vec<(usize, Test)>,
    /// The decisive properties that it does not name, which the op must not have.
    pub overlooked: Vec<usize>,
    /// The group of results that the value is in.
    pub result: usize,
}

/// What a type or a property must be.
#[derive(Default)]
pub struct Test {
    /// Anything, if this is empty.
    pub choices: Vec<Attr>,
    pub variable: Option<usize>,
}

/// What an operand of a new op, or a result of the old one, becomes.
pub struct Term {
    pub source: Source,
    pub ty: Option<Expression>,
}

pub enum Source {
    /// The value or values of a variable.
    Variable(usize),
    Constant(Expression),
    Op(NewOp),
    /// `(a, b)`, for a variadic group.
    Several(Vec<Term>),
    /// `_`, for a result that must have no use.
    Unused,
}

pub struct NewOp {
    pub def: &'static Def,
    /// One for each group.
    pub operands: Vec<Term>,
    /// Each with the index of its field.
    pub properties: Vec<(usize, Expression)>,
    /// The group of results that is meant, if one is named.
    pub result: Option<usize>,
}

/// What a `lower` entry says of one op: that an op of another dialect takes its operands and gives its results.
pub struct LowerEntry {
    pub table: &'static Dialect,
    pub target: &'static Def,
    /// Each with the index of its field in the target. Expressions name the members of the old op.
    pub properties: Vec<(usize, Expression)>,
    /// The properties of the old op that the target has no place for.
    pub left_over: Vec<Name>,
    /// The decisive ones among those that the entry does not name. It takes no op that has one.
    pub overlooked: Vec<usize>,
    pub condition: Option<Expression>,
}

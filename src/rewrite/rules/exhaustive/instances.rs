//! The trees of ops that a rule's pattern describes.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use crate::data::constant::width_of;
use crate::data::{Attr, Name, Type};
use crate::ir::{Block, Build, Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::constants::materialize;
use crate::schema::rewrite::{OpPattern, Pattern, Shape, Test};
use crate::schema::{self, Arity, Def, EntryKind, EnumDef, Field, Group, RewriteRule, Spelling};
use crate::source::Source;
use crate::syntax::{self, ReadOptions};
use crate::verify::{VerifyOptions, verify};

/// Types of at most this many bits are tried with every value.
const WHOLE_BITS: u32 = 3;

/// How many combinations are tried where a type is wider.
const SAMPLE: usize = 48;

fn types() -> impl Iterator<Item = Type> {
    [1, 2, 3, 8, 64, 128].into_iter().map(Type::int).chain([Type::index()])
}

/// Whether each op in the pattern can take and give integers.
pub fn is_of_integers(rule: &RewriteRule) -> bool {
    fn visit(pattern: &Pattern) -> bool {
        let Shape::Op(op) = &pattern.shape else { return true };
        let takes_integers = |group: &Group| types().any(|ty| group.constraint.allows_type(ty));
        // These allow integers on either side, but not on both.
        !["complex.bitcast", "spirv.Bitcast"].contains(&op.def.name.as_str())
            && op.def.operands.iter().chain(&op.def.results).all(takes_integers)
            && op.operands.iter().all(visit)
    }
    let asks_for_other_types = ["is Pointing", "is !fir.", "is complex"].iter().any(|test| rule.text.contains(test));
    !asks_for_other_types && visit(&rule.pattern)
}

/// All values of a narrow type, or those of a wide one at which something changes.
pub fn edge_values(ty: Type) -> &'static [Attr] {
    static VALUES: LazyLock<FxHashMap<Type, Vec<Attr>>> = LazyLock::new(|| {
        let of_type = |ty| {
            let (width, least) = (width_of(ty), -1i128 << (width_of(ty) - 1));
            let edges = [0, 1, -1, 2, 7, -7, least, least + 1, !least, (width - 1).into(), 1 << 31, (1 << 32) + 3];
            let values: Vec<i128> = if width <= WHOLE_BITS { (least..=!least).collect() } else { edges.into() };
            values.into_iter().map(|value| Attr::int(value, ty)).collect()
        };
        types().map(|ty| (ty, of_type(ty))).collect()
    });
    &VALUES[&ty]
}

/// The ways to take one item of each list: all if these types are narrow, and otherwise a fixed sample.
pub fn choices<T: Clone>(lists: &[Vec<T>], mut types: impl Iterator<Item = Type>) -> impl Iterator<Item = Vec<T>> {
    let total: usize = lists.iter().map(Vec::len).product();
    let count = if types.all(|ty| width_of(ty) <= WHOLE_BITS) { total } else { total.min(SAMPLE) };
    // A prime step visits no combination twice.
    const STEP: usize = 1_000_003;
    (0..count).map(move |position| {
        let mut rest = position * STEP % total;
        let next = |list: &Vec<T>| {
            let item = list[rest % list.len()].clone();
            rest /= list.len();
            item
        };
        lists.iter().map(next).collect()
    })
}

pub fn enum_of(spelling: &Spelling) -> Option<&'static EnumDef> {
    match spelling {
        Spelling::Enum(def) => Some(def),
        Spelling::Stripped(entry) => enum_of(&schema::definition(EntryKind::Attr, entry)?.fields.first()?.spelling),
        _ => None,
    }
}

type Signatures = &'static [Vec<Type>];

/// A block to build ops in.
pub struct Scratch<'a> {
    rw: Rewriter<'a>,
    block: Block,
}

impl Scratch<'_> {
    pub fn with<T>(work: impl FnOnce(&mut Scratch) -> T) -> T {
        let source = Source::new("scratch", "module {}", 1);
        let mut ir = syntax::read(&source, &ReadOptions::default()).expect("a module may be empty");
        let block = ir.op(ir.root()).body().expect("a module has a body");
        work(&mut Scratch { rw: Rewriter::new(&mut ir, &source), block })
    }

    fn build(&mut self, build: Build) -> Op {
        self.rw.at_end(self.block).build(build)
    }

    /// A value of which nothing is known.
    fn input(&mut self, ty: Type) -> Value {
        self.rw.at_end(self.block).value(Build::new("builtin.unrealized_conversion_cast").result(ty))
    }

    fn op(&mut self, def: &'static Def, operands: &[Value], results: &[Type], properties: &[Option<Attr>]) -> Op {
        let build = Build::of(def).results(results.iter().copied());
        let build = operands.iter().enumerate().fold(build, |build, (index, &value)| build.operands_at(index, [value]));
        let fields = def.fields.iter().zip(properties);
        self.build(fields.fold(build, |build, (field, &value)| build.optional_attr(&field.name, value)))
    }

    /// The types of the operands and then the results, for each valid op of this kind.
    fn signatures(&mut self, def: &'static Def) -> Signatures {
        static KNOWN: LazyLock<Mutex<FxHashMap<Name, Signatures>>> = LazyLock::new(Mutex::default);
        KNOWN.lock().unwrap().entry(def.name).or_insert_with(|| {
            let allowed = |group: &Group| {
                types().filter(|&ty| group.arity == Arity::One && group.constraint.allows_type(ty)).collect()
            };
            let lists: Vec<Vec<Type>> = def.operands.iter().chain(&def.results).map(allowed).collect();
            let properties: Vec<_> = def.fields.iter().map(|field| property_values(field, None)[0]).collect();
            let valid = choices(&lists, std::iter::empty()).filter(|signature| {
                let (operands, results) = signature.split_at(def.operands.len());
                let operands: Vec<Value> = operands.iter().map(|&ty| self.input(ty)).collect();
                let op = self.op(def, &operands, results, &properties);
                verify(&self.rw, op, &VerifyOptions::default()).is_ok()
            });
            valid.collect::<Vec<_>>().leak()
        })
    }
}

/// What a property may be. One that is neither an enum nor a `unit` is left out, unless the pattern says what it is.
fn property_values(field: &Field, test: Option<&Test>) -> Vec<Option<Attr>> {
    let listed = test.map_or(&[][..], |test| &test.choices);
    if field.spelling.is_unit() {
        let cases =
            [false, true].into_iter().filter(|&is_set| listed.is_empty() || listed.contains(&Attr::bool(is_set)));
        return cases.map(|is_set| is_set.then(Attr::unit)).collect();
    }
    let numbers: Vec<u64> = match enum_of(&field.spelling) {
        _ if !listed.is_empty() => return listed.iter().copied().map(Some).collect(),
        Some(def) if def.is_flags => (0..=def.cases.iter().fold(0, |all, case| all | case.1)).collect(),
        Some(def) => def.cases.iter().map(|case| case.1).collect(),
        None => return vec![None],
    };
    numbers.into_iter().map(|number| Some(field.coerce(Attr::i64(number as i64)))).collect()
}

/// A pattern in which each value has a type.
#[derive(Clone)]
struct Typed {
    pattern: &'static Pattern,
    ty: Type,
    operands: Vec<Typed>,
    results: Vec<Type>,
}

impl Typed {
    /// All ways to give types to a pattern, and this one to its value.
    fn all(pattern: &'static Pattern, ty: Type, scratch: &mut Scratch) -> Vec<Self> {
        if pattern.ty.as_ref().is_some_and(|test| test.choices.iter().any(|&choice| choice != Attr::of_type(ty))) {
            return Vec::new();
        }
        let Shape::Op(op) = &pattern.shape else {
            return vec![Self { pattern, ty, operands: Vec::new(), results: Vec::new() }];
        };
        let mut found = Vec::new();
        for (operands, results) in scratch.signatures(op.def).iter().map(|types| types.split_at(op.operands.len())) {
            if results.get(op.result) == Some(&ty) {
                let lists: Vec<_> =
                    op.operands.iter().zip(operands).map(|(each, &ty)| Self::all(each, ty, scratch)).collect();
                let typed = |operands| Self { pattern, ty, operands, results: results.to_vec() };
                found.extend(choices(&lists, std::iter::empty()).map(typed));
            }
        }
        found
    }

    /// Itself and all below it, in the order in which they are built.
    fn nodes(&self) -> Vec<&Self> {
        self.operands.iter().flat_map(Self::nodes).chain([self]).collect()
    }

    /// Whether each name has one type wherever it occurs.
    fn is_consistent(&self) -> bool {
        let mut types = FxHashMap::default();
        self.nodes().into_iter().all(|node| {
            let type_variable = node.pattern.ty.as_ref().and_then(|test| test.variable);
            let mut variables = node.pattern.variable.into_iter().chain(type_variable);
            variables.all(|variable| *types.entry(variable).or_insert(node.ty) == node.ty)
        })
    }

    /// For each thing that this node leaves open, what it may be. A constant that is `None` is poison.
    fn open_parts(&self) -> Vec<Vec<Option<Attr>>> {
        match &self.pattern.shape {
            Shape::Constant(_) => vec![edge_values(self.ty).iter().copied().map(Some).chain([None]).collect()],
            Shape::Op(OpPattern { def, properties, .. }) => {
                let test = |index| properties.iter().find(|test| test.0 == index).map(|test| &test.1);
                def.fields.iter().enumerate().map(|(index, field)| property_values(field, test(index))).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub struct Instances(Vec<Typed>);

impl Instances {
    pub fn of(rule: &'static RewriteRule, scratch: &mut Scratch) -> Self {
        Self(types().flat_map(|ty| Typed::all(&rule.pattern, ty, scratch)).filter(Typed::is_consistent).collect())
    }

    /// Builds each, and gives `visit` its root and its inputs.
    pub fn try_for_each(
        &self,
        scratch: &mut Scratch,
        mut visit: impl FnMut(&mut Rewriter, Op, &[Value]) -> Result<(), String>,
    ) -> Result<(), String> {
        for typed in &self.0 {
            let nodes = typed.nodes();
            let lists: Vec<_> = nodes.iter().flat_map(|node| node.open_parts()).collect();
            for parts in choices(&lists, nodes.iter().map(|node| node.ty)) {
                let mut tree = Tree { parts: parts.into_iter(), named: FxHashMap::default(), inputs: Vec::new() };
                let value = tree.build(typed, scratch);
                let root = scratch.rw.defining_op(value).expect("a rule starts with an op").id();
                visit(&mut scratch.rw, root, &tree.inputs)?;
            }
        }
        Ok(())
    }
}

/// One instance, as it is built.
struct Tree {
    parts: std::vec::IntoIter<Option<Attr>>,
    named: FxHashMap<usize, Value>,
    inputs: Vec<Value>,
}

impl Tree {
    fn build(&mut self, typed: &Typed, scratch: &mut Scratch) -> Value {
        let earlier = typed.pattern.variable.and_then(|variable| self.named.get(&variable).copied());
        let mut constant = |value: Option<Attr>| {
            let value = value.unwrap_or_else(|| schema::make_attr("ub.poison", &[]));
            scratch.rw.at_end(scratch.block).value(materialize("arith", value, typed.ty).expect("it is an integer"))
        };
        let value = match &typed.pattern.shape {
            Shape::Constant(_) => constant(self.parts.next().flatten()),
            Shape::Literal(literal) => constant(literal.as_int().map(|value| Attr::int(value, typed.ty))),
            Shape::Op(op) => {
                let operands: Vec<Value> = typed.operands.iter().map(|each| self.build(each, scratch)).collect();
                let properties: Vec<_> = self.parts.by_ref().take(op.def.fields.len()).collect();
                let built = scratch.op(op.def, &operands, &typed.results, &properties);
                scratch.rw.op(built).results()[op.result]
            }
            Shape::Any | Shape::NotConstant | Shape::Group => earlier.unwrap_or_else(|| {
                self.inputs.push(scratch.input(typed.ty));
                self.inputs[self.inputs.len() - 1]
            }),
        };
        self.named.extend(typed.pattern.variable.map(|variable| (variable, value)));
        value
    }
}

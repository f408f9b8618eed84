//! What a pattern works with: a `Rewriter` that also knows the new types and values.

use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::casts::cast_from;
use super::replacements::Replacements;
use crate::data::{Attr, Location, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::typed::Values;
use crate::ir::{Block, Build, Op, Region, Value};
use crate::rewrite::rewriter::Rewriter;
use crate::schema::{Field, LowerEntry, Traits};

const NEEDS_BRANCHES: &str = "it needs branches, but the op round it allows one block; run convert-scf-to-cf first";

/// The types of the dialect that is lowered to. It also holds whatever its patterns share, such as options.
pub trait Target: Sized + 'static {
    /// The labels of the patterns that LLVM has as folds. They must not erase their op.
    const FOLDING_PATTERNS: &[&str] = &[];

    /// What a type becomes, if it can become anything. It is asked for each operand, so it should remember.
    fn convert_type(&self, ty: Type) -> Option<Type>;

    /// Whether the users of a lowered op get its new values at once, so that no fold sees the old op.
    fn replaces_at_once(&self) -> bool {
        false
    }

    /// Whether the casts that earlier passes have left are folded too.
    fn folds_casts(&self) -> bool {
        false
    }

    /// Lowers an op by a `lower` entry, as a pattern would. [`Converter::entry_op`] does most of that.
    fn lower_by_entry(cx: &mut Converter<Self>, op: Op, entry: &'static LowerEntry) -> Option<()>;

    /// Builds real ops at the cursor in place of a cast that is left in the end, if there are any for it. The value had
    /// the type `original` in the input; `ty` is that or what it becomes.
    fn materialize(cx: &mut Converter<Self>, inputs: &[Value], ty: Type, original: Type) -> Option<Value>;
}

/// Its `replace`, `replace_with` and `erase` take the place of the rewriter's. Those act at once, and so serve only where
/// no type changes.
pub struct Converter<'a, T> {
    pub target: &'a mut T,
    pub(super) rw: Rewriter<'a>,
    pub(super) replacements: Replacements,
    /// That of the op that is being lowered.
    pub(super) op_location: Location,
    /// Why that op was last refused.
    pub(super) obstacle: Option<Obstacle>,
    pub(super) error: Option<Diagnostic>,
    /// What the value of a property is in a field of another op.
    pub(super) carried: FxHashMap<(Attr, *const Field), Attr>,
}

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Type(Type),
    Reason(&'static str),
    /// A decisive property, and the dialect whose op has no place for it.
    Property(Name, &'static str),
}

impl<'a, T> Deref for Converter<'a, T> {
    type Target = Rewriter<'a>;

    fn deref(&self) -> &Rewriter<'a> {
        &self.rw
    }
}

impl<T> DerefMut for Converter<'_, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.rw
    }
}

/// New types and values.
impl<'a, T: Target> Converter<'a, T> {
    pub(super) fn new(rw: Rewriter<'a>, target: &'a mut T) -> Self {
        let (replacements, obstacle, error, carried) = Default::default();
        Self { target, rw, replacements, op_location: Location::UNKNOWN, obstacle, error, carried }
    }

    /// What a type becomes. If nothing, the error for an illegal op names it.
    pub fn convert(&mut self, ty: Type) -> Option<Type> {
        let new = self.target.convert_type(ty);
        if new.is_none() {
            self.obstacle = Some(Obstacle::Type(ty));
        }
        new
    }

    /// What the type of a value becomes.
    pub fn type_for(&mut self, value: Value) -> Option<Type> {
        self.convert(self.rw.ty(value))
    }

    pub fn types_for(&mut self, values: &[Value]) -> Option<SmallVec<[Type; 4]>> {
        values.iter().map(|&value| self.type_for(value)).collect()
    }

    /// What stands for an old value in its new type. One whose type cannot be converted keeps that.
    pub fn operand(&mut self, value: Value) -> Value {
        let ty = self.type_for(value).unwrap_or(self.rw.ty(value));
        self.replacements.in_type(&mut self.rw, value, ty, self.op_location)
    }

    pub fn operands(&mut self, values: &[Value]) -> Values {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    /// As `operands`, for all those of an op.
    pub fn operands_of(&mut self, op: Op) -> Values {
        self.operands(&Values::from(self.rw.op(op).operands()))
    }
}

/// Changes.
impl<T: Target> Converter<'_, T> {
    /// As the rewriter's. Its argument may ask the converter.
    pub fn build(&mut self, build: impl Into<Build>) -> Op {
        self.rw.build(build.into())
    }

    pub fn value(&mut self, build: impl Into<Build>) -> Value {
        self.rw.value(build.into())
    }

    /// Says that these values, of any types, stand for an op's results, and that the op goes.
    pub fn replace(&mut self, op: Op, values: &[Value]) -> Option<()> {
        let results = Values::from(self.rw.op(op).results());
        if results.len() != values.len() {
            let text = format!("has {} results, but was replaced with {} values", results.len(), values.len());
            return self.fail(self.rw.op(op).error(text));
        }
        if results.iter().zip(values).any(|(&old, &new)| self.replacements.leads_to(new, old)) {
            return self.fail(self.rw.op(op).error("cannot be lowered, since it uses its own result"));
        }
        for (&old, &(mut new)) in results.iter().zip(values) {
            let is_passed_on = |&&operand: &&Value| cast_from(&self.rw, operand) == Some(new);
            if self.rw.ty(old) != self.rw.ty(new)
                && let Some(&operand) = self.rw.op(op).operands().iter().find(is_passed_on)
            {
                new = self.replacements.cast_back(&mut self.rw, operand, new, self.op_location);
            }
            self.replace_value(old, new);
        }
        self.erase(op)
    }

    /// Builds an op at the cursor, and replaces another with it.
    pub fn replace_with(&mut self, op: Op, build: impl Into<Build>) -> Option<()> {
        let new = self.build(build);
        self.replace(op, &Values::from(self.rw.op(new).results()))
    }

    /// Says that an op goes, with all that is inside it now. Only ops that go too may use it.
    pub fn erase(&mut self, op: Op) -> Option<()> {
        self.replacements.doom(self.rw.op(op));
        Some(())
    }

    /// Says that a value of any type stands for a result or an argument.
    pub fn replace_value(&mut self, old: Value, new: Value) {
        self.rw.inherit_name(new, old);
        self.replacements.record(&self.rw, old, &[new], self.rw.value_location(old));
        if self.target.replaces_at_once() {
            self.replacements.apply_now(&mut self.rw, old, new);
        }
    }

    /// Gives a block new arguments: for each old one, those of the types that `new_types` gives for its position and type.
    /// An argument that gets none must have no use, or be given a value with `replace_value`. The branches to the block
    /// are the caller's to change.
    pub fn convert_block(&mut self, block: Block, new_types: &dyn Fn(usize, Type) -> SmallVec<[Type; 4]>) {
        for (position, (old, location)) in self.rw.bypass().take_arguments(block).into_iter().enumerate() {
            let types = new_types(position, self.rw.ty(old));
            if types[..] == [self.rw.ty(old)] {
                self.rw.bypass().adopt_argument(block, old, location);
                continue;
            }
            let new: Values = types.into_iter().map(|ty| self.rw.add_argument(block, ty, location)).collect();
            if let [only] = new[..] {
                self.rw.inherit_name(only, old);
            }
            self.replacements.record(&self.rw, old, &new, location);
        }
    }

    /// Gives each argument of a block the type that its own becomes, if all have one.
    pub fn convert_arguments(&mut self, block: Block) -> Option<()> {
        let arguments = Values::from(self.rw.arguments(block));
        let types = self.types_for(&arguments)?;
        if !self.rw.types(&arguments).eq(types.iter().copied()) {
            self.convert_block(block, &|position, _| smallvec::smallvec![types[position]]);
        }
        Some(())
    }
}

/// Giving up.
impl<T> Converter<'_, T> {
    /// For a pattern that does not apply: says why, for the error if the op is illegal.
    pub fn refuse<V>(&mut self, reason: &'static str) -> Option<V> {
        self.obstacle = Some(Obstacle::Reason(reason));
        None
    }

    /// The region of an op, if its pattern may add blocks there.
    pub fn region_for_branches(&mut self, op: Op) -> Option<Region> {
        let op = self.rw.op(op);
        if op.parent()?.has_trait(Traits::SINGLE_BLOCK) { self.refuse(NEEDS_BRANCHES) } else { op.parent_region() }
    }

    /// As `region_for_branches`, but the pass fails if it may not.
    pub fn require_branches(&mut self, op: Op) -> Option<Region> {
        self.region_for_branches(op).or_else(|| self.fail(self.rw.op(op).illegal(NEEDS_BRANCHES)))
    }

    /// Makes the pass fail.
    pub fn fail<V>(&mut self, error: Diagnostic) -> Option<V> {
        self.error.get_or_insert(error);
        None
    }
}

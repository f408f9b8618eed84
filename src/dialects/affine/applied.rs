//! A map together with its operands, and its canonical form.
//!
//! Invariant: no step makes an expression of more than `LARGEST` parts, and a map that has one is left as it is. That
//! keeps the work for each op bounded, however long the chain of `affine.apply` ops before it.

use rustc_hash::FxHashMap;

use super::ops::{Apply, Delinearize};
use super::scope::{Role, surely_serves};
use super::{inverse, loops};
use crate::data::affine::{Bounded, NoValue};
use crate::data::{AffineExpr, AffineKind, AffineMap, DYNAMIC};
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::Values;
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;

const LARGEST: u32 = 400;
/// How many producers one call of `compose` takes in.
const MOST_PRODUCERS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Applied {
    pub map: AffineMap,
    /// The dimensions, then the symbols.
    pub operands: Values,
}

/// The value of an expression over these symbols just before `user`, with an `affine.apply` at the cursor if it needs one.
pub fn apply_folded(rw: &mut Rewriter, user: Op, expr: AffineExpr, symbols: &[Mixed]) -> Mixed {
    let mut applied = Applied::over_symbols(expr, symbols);
    applied.compose(rw.op(user));
    let result = applied.map.results[0];
    match (applied.map.position(result), result.as_constant()) {
        (Some(position), _) => Mixed::Dynamic(applied.operands[position]),
        (_, Some(DYNAMIC)) => Mixed::Dynamic(arith::index(rw, DYNAMIC)),
        (_, Some(value)) => Mixed::Static(value),
        _ => Mixed::Dynamic(rw.value(Apply::new().map(applied.map.interned()).operands(applied.operands))),
    }
}

impl Applied {
    pub fn new(map: &AffineMap, operands: &[Value]) -> Self {
        Self { map: map.clone(), operands: operands.into() }
    }

    /// The static ones among the symbols become constants.
    pub fn over_symbols(expr: AffineExpr, symbols: &[Mixed]) -> Self {
        let mut operands = Values::default();
        let input = |&symbol: &Mixed| match symbol {
            Mixed::Static(value) => AffineExpr::constant(value),
            Mixed::Dynamic(value) => {
                operands.push(value);
                AffineExpr::symbol(operands.len() as u32 - 1)
            }
        };
        let inputs: Vec<AffineExpr> = symbols.iter().map(input).collect();
        let results = AffineMap { dims: 0, symbols: symbols.len() as u32, results: vec![expr] }.substituted(&inputs);
        Self { map: AffineMap { dims: 0, symbols: operands.len() as u32, results }, operands }
    }

    pub fn is_large(&self) -> bool {
        self.map.results.iter().any(|result| result.size() > LARGEST)
    }

    /// The operand that an expression names, if it is a plain dimension or symbol.
    pub fn operand(&self, expr: AffineExpr) -> Option<Value> {
        self.operands.get(self.map.position(expr)?).copied()
    }

    /// The value of an expression over its inputs, as far as they are constants.
    pub fn evaluate(&self, ir: &Ir, expr: AffineExpr) -> Result<i64, NoValue> {
        if expr.size() > LARGEST {
            return Err(NoValue::Unknown);
        }
        expr.evaluate(&|input| arith::int_of(ir, self.operand(input)?))
    }

    /// Whether it might divide by zero.
    pub fn may_trap(&self, ir: &Ir) -> bool {
        let mut denominators = self.map.results.iter().flat_map(|result| result.denominators());
        self.is_large() || denominators.any(|by| !self.evaluate(ir, by).is_ok_and(|by| by > 0))
    }

    /// With what the loops round its operands say of them.
    pub fn bounded(&self, ir: &Ir) -> Bounded<'_> {
        Bounded { map: &self.map, inputs: self.operands.iter().map(|&operand| loops::facts(ir, operand)).collect() }
    }

    /// Takes in the maps of the `affine.apply` ops that give its operands, and simplifies.
    pub fn compose(&mut self, user: OpRef) {
        if self.is_large() {
            return;
        }
        let mut composition = Composition::of(self);
        for _ in 0..MOST_PRODUCERS {
            if !composition.take_in_one(user) {
                break;
            }
        }
        *self = composition.finish();
        self.canonicalize(user);
        let simplified = self.map.simplified();
        if simplified.results.iter().all(|result| result.size() <= LARGEST) {
            self.map = simplified;
        }
    }

    /// Makes a symbol of each operand that can be one, and drops those that are constant, repeated or unused.
    pub fn canonicalize(&mut self, user: OpRef) {
        if self.operands.is_empty() || self.is_large() {
            return;
        }
        let is_symbol = |value| surely_serves(user, value, Role::Symbol);
        self.change_roles(Role::Dimension, is_symbol);
        self.change_roles(Role::Symbol, |value| is_only_dimension(user, value));
        let (used, mut new, mut known) = (self.map.used_inputs(), Composition::default(), FxHashMap::default());
        let input = |(position, &value): (usize, &Value)| {
            let role = self.role(position);
            match arith::int_of(user.ir, value).filter(|_| role == Role::Symbol) {
                None if used[position] => *known.entry((role, value)).or_insert_with(|| new.add(role, value)),
                constant => AffineExpr::constant(constant.unwrap_or(0)),
            }
        };
        let inputs: Vec<AffineExpr> = self.operands.iter().enumerate().map(input).collect();
        new.results = self.map.substituted(&inputs);
        *self = new.finish();
    }

    /// Moves the chosen operands of one role to the end of those of the other.
    fn change_roles(&mut self, from: Role, is_chosen: impl Fn(Value) -> bool) {
        let all = 0..self.operands.len();
        let (moved, stay): (Vec<_>, Vec<_>) =
            all.partition(|&at| self.role(at) == from && is_chosen(self.operands[at]));
        if moved.is_empty() {
            return;
        }
        let to = if from == Role::Symbol { Role::Dimension } else { Role::Symbol };
        let (mut new, mut inputs) = (Composition::default(), vec![AffineExpr::constant(0); self.operands.len()]);
        for (at, role) in stay.iter().map(|&at| (at, self.role(at))).chain(moved.iter().map(|&at| (at, to))) {
            inputs[at] = new.add(role, self.operands[at]);
        }
        new.results = self.map.substituted(&inputs);
        *self = new.finish();
    }

    fn role(&self, position: usize) -> Role {
        if position < self.map.dims as usize { Role::Dimension } else { Role::Symbol }
    }
}

/// Whether a value varies with an affine loop, so that a map may not multiply or divide by it.
pub fn is_only_dimension(user: OpRef, value: Value) -> bool {
    !surely_serves(user, value, Role::Symbol) && surely_serves(user, value, Role::Dimension)
}

/// A map whose inputs are still being added and removed.
#[derive(Default)]
pub(super) struct Composition {
    pub results: Vec<AffineExpr>,
    /// `None` for one that was removed.
    dims: Vec<Option<Value>>,
    symbols: Vec<Option<Value>>,
}

impl Composition {
    pub fn of(applied: &Applied) -> Self {
        let mut new = Self { results: applied.map.results.clone(), ..Self::default() };
        new.append(applied);
        new
    }

    pub fn add(&mut self, role: Role, value: Value) -> AffineExpr {
        let next = self.next(role);
        if role == Role::Dimension { &mut self.dims } else { &mut self.symbols }.push(Some(value));
        next
    }

    /// What `add` will give.
    pub fn next(&self, role: Role) -> AffineExpr {
        match role {
            Role::Dimension => AffineExpr::dim(self.dims.len() as u32),
            Role::Symbol => AffineExpr::symbol(self.symbols.len() as u32),
        }
    }

    /// Adds the operands of another map, and gives its results in terms of them.
    pub fn append(&mut self, other: &Applied) -> Vec<AffineExpr> {
        let (dims, symbols) = (self.dims.len() as u32, self.symbols.len() as u32);
        other.operands.iter().enumerate().for_each(|(at, &value)| _ = self.add(other.role(at), value));
        other.map.results.iter().map(|result| result.shifted(dims, symbols)).collect()
    }

    /// Each input with its operand, the dimensions first.
    pub fn inputs(&self) -> impl Iterator<Item = (AffineExpr, Value)> {
        let dims = (0..).zip(&self.dims).filter_map(|(at, &value)| value.map(|value| (AffineExpr::dim(at), value)));
        dims.chain(
            (0..).zip(&self.symbols).filter_map(|(at, &value)| value.map(|value| (AffineExpr::symbol(at), value))),
        )
    }

    pub fn finish(self) -> Applied {
        let count = |inputs: &[Option<Value>]| inputs.iter().flatten().count() as u32;
        let old = AffineMap { dims: self.dims.len() as u32, symbols: self.symbols.len() as u32, results: self.results };
        let mut map = AffineMap { dims: count(&self.dims), symbols: count(&self.symbols), results: Vec::new() };
        let mut operands = Values::default();
        if map.inputs() == old.inputs() {
            return Applied { map: old, operands: self.dims.into_iter().chain(self.symbols).flatten().collect() };
        }
        let input = |value: Option<Value>| {
            operands.extend(value);
            value.map_or(AffineExpr::constant(0), |_| map.input(operands.len() - 1))
        };
        let inputs: Vec<AffineExpr> = self.dims.into_iter().chain(self.symbols).map(input).collect();
        map.results = old.substituted(&inputs);
        Applied { map, operands }
    }

    /// Replaces the first input that can be with what its producer computes.
    fn take_in_one(&mut self, user: OpRef) -> bool {
        let is_producer = |op: OpRef| Apply::is(op) || Delinearize::is(op);
        let produced = self.inputs().filter(|&(_, value)| user.ir.defining_op(value).is_some_and(is_producer));
        produced.collect::<Vec<_>>().into_iter().any(|(input, value)| match Apply::defining(user.ir, value) {
            Some(apply) => self.take_in(user, input, Applied::new(apply.map, &apply.operands)),
            None => inverse::cancel(self, user.ir, value).is_some(),
        })
    }

    fn take_in(&mut self, user: OpRef, input: AffineExpr, mut producer: Applied) -> bool {
        let growth = producer.map.results[0].size() - 1;
        let fits = |result: &AffineExpr| {
            let count = result.parts().filter(|&part| part == input).count() as u32;
            result.size().saturating_add(count.saturating_mul(growth)) <= LARGEST
        };
        if producer.is_large() || !self.results.iter().all(fits) {
            return false;
        }
        producer.canonicalize(user);
        let replacement = self.append(&producer)[0];
        for result in &mut self.results {
            *result = result.replace(&mut |part| (part == input).then_some(replacement));
        }
        match input.kind() {
            AffineKind::Dim(at) => self.dims[at as usize] = None,
            AffineKind::Symbol(at) => self.symbols[at as usize] = None,
            _ => {}
        }
        true
    }
}

//! `vector.contract`. Products of matrices and vectors are lowered as the option says. Any other loses one iterator at a
//! time, until it is one of those or a dot product.

mod matrices;
mod unroll;

use self::matrices::Matrices;
use super::leave_mask;
use super::limits::product;
use crate::data::{AffineExpr, AffineMap, Attr, AttrKind, Type};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Contract, IteratorType, Kind};
use crate::dialects::vector::rewrite::layout::{is_scalable, sizes};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::{is_for_arith, replace};
use crate::dialects::vector::shape::{Dim, dims, positions};
use crate::ir::typed::{List, Property};
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

#[derive(Clone, Copy, PartialEq)]
pub enum ContractLowering {
    /// A reduction for each element of the result.
    Dot,
    /// LLVM's intrinsic for matrices.
    Intrinsic,
    OuterProduct,
    /// One multiplication, where all reduced dimensions have one element.
    Elementwise,
}

pub fn lower(rw: &mut Rewriter, op: Contract, lowering: ContractLowering) -> Option<()> {
    let contraction = Contraction::of(rw, &op)?;
    let (root, _) = leave_mask(rw, op.id);
    let result = contraction.lower(rw, lowering)?;
    replace(rw, root, &[result])
}

/// How many rows or elements one step may take from an operand. Only rows along the last summed iterator stay whole.
pub fn most_pieces(ir: &Ir, op: &Contract) -> i64 {
    let Some(whole) = Contraction::of(ir, op) else { return 0 };
    let pieces = |operand: &Indexed| {
        let is_last = |&iterator: &usize| iterator + 1 == whole.iterator_types.len() && whole.contracts(iterator);
        let kept = usize::from(operand.iterators.last().is_some_and(is_last));
        product(&sizes(ir.ty(operand.value))[..operand.iterators.len() - kept])
    };
    [&whole.lhs, &whole.rhs, &whole.acc].into_iter().chain(&whole.indexed_mask()).map(pieces).max().unwrap_or(0)
}

#[derive(Clone)]
struct Contraction {
    lhs: Indexed,
    rhs: Indexed,
    acc: Indexed,
    /// It has a dimension for each iterator, in their order.
    mask: Option<Value>,
    iterator_types: List<Attr>,
    kind: Kind,
}

/// An operand, and the iterator that runs along each of its dimensions.
#[derive(Clone)]
struct Indexed {
    value: Value,
    iterators: List<usize>,
}

impl Indexed {
    fn dimension_of(&self, iterator: usize) -> Option<usize> {
        self.iterators.iter().position(|&each| each == iterator)
    }

    fn has(&self, iterator: usize) -> bool {
        self.iterators.contains(&iterator)
    }
}

impl Contraction {
    fn of(ir: &Ir, op: &Contract) -> Option<Self> {
        let indexed = |value, nth: usize| {
            Some(Indexed {
                value,
                iterators: positions(op.indexing_maps[nth].as_affine_map()?).collect::<Option<_>>()?,
            })
        };
        let (lhs, rhs, acc) = (indexed(op.lhs, 0)?, indexed(op.rhs, 1)?, indexed(op.acc, 2)?);
        let (mask, iterator_types) = (masking(ir, op.id).map(|outer| outer.mask), op.iterator_types.clone());
        let contraction = Self { lhs, rhs, acc, mask, iterator_types, kind: op.kind };
        (is_for_arith(ir.ty(op.acc)) && contraction.is_regular(ir)).then_some(contraction)
    }

    /// Whether the operands agree on each extent, and only what both factors have is summed. The verifier asks less.
    fn is_regular(&self, ir: &Ir) -> bool {
        (0..self.iterator_types.len()).all(|iterator| {
            let extent = |operand: &Indexed| Some(dims(ir.ty(operand.value))[operand.dimension_of(iterator)?]);
            let Some(first) = extent(&self.lhs).or_else(|| extent(&self.rhs)) else { return false };
            let agrees = [&self.rhs, &self.acc].into_iter().filter_map(extent).all(|other| other == first);
            let is_kept = self.acc.has(iterator);
            agrees && if self.contracts(iterator) { !is_kept } else { is_kept || first == Dim::ONE }
        })
    }

    fn lower(&self, rw: &mut Rewriter, lowering: ContractLowering) -> Option<Value> {
        let (matrices, result) = (Matrices::of(self), rw.ty(self.acc.value));
        let is_plain_sum = self.kind == Kind::Add && rw.ty(self.lhs.value).scalar() == result.scalar();
        let special = match lowering {
            ContractLowering::OuterProduct => matrices.and_then(|it| it.outer_products(rw)),
            _ if !is_plain_sum || self.mask.is_some() => None,
            // There is no telling how many dot products it would take.
            ContractLowering::Dot if is_scalable(result) => matrices.and_then(|it| it.outer_products(rw)),
            ContractLowering::Dot => matrices.and_then(|it| it.dot_products(rw)),
            ContractLowering::Intrinsic => matrices.and_then(|it| it.intrinsic(rw)),
            ContractLowering::Elementwise => unroll::elementwise(rw, self),
        };
        special.or_else(|| is_plain_sum.then(|| unroll::one_iterator(rw, self))?)
    }

    fn reduces(&self, iterator: usize) -> bool {
        IteratorType::from_attr(Some(self.iterator_types[iterator])) == Some(IteratorType::Reduction)
    }

    /// Whether the products along an iterator of both factors are summed.
    fn contracts(&self, iterator: usize) -> bool {
        self.reduces(iterator) && self.lhs.has(iterator) && self.rhs.has(iterator)
    }

    fn indexed_mask(&self) -> Option<Indexed> {
        Some(Indexed { value: self.mask?, iterators: (0..self.iterator_types.len()).collect() })
    }

    fn result_type(&self, ir: &Ir) -> Type {
        ir.ty(self.acc.value)
    }

    fn build(&self, rw: &mut Rewriter) -> Value {
        let map = |operand: &Indexed| {
            let results = operand.iterators.iter().map(|&iterator| AffineExpr::dim(iterator as u32)).collect();
            Attr::new(AttrKind::AffineMap(AffineMap { dims: self.iterator_types.len() as u32, symbols: 0, results }))
        };
        let new = (Contract::new().lhs(self.lhs.value).rhs(self.rhs.value).acc(self.acc.value))
            .indexing_maps([&self.lhs, &self.rhs, &self.acc].map(map))
            .iterator_types(&self.iterator_types)
            .kind(self.kind);
        emit::masked(rw, self.mask, new.typed(self.result_type(rw)).into())
    }
}

//! One form for `vector.transfer_read` and `vector.transfer_write`, which lowerings change and then build again.

use super::ops::{TransferRead, TransferWrite};
use super::rewrite::masks::masking;
use super::shape::{positions, row_of};
use crate::data::{AffineExpr, AffineMap, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::memref::ops as memref;
use crate::dialects::tensor::ops as tensor;
use crate::ir::typed::{List, Values};
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;

#[derive(Clone)]
pub struct Transfer {
    /// The op that it was read from.
    pub id: Op,
    pub direction: Direction,
    pub base: Value,
    pub indices: Values,
    pub mask: Option<Value>,
    /// For each dimension of the vector, that of the base along which it runs; `None` where it repeats.
    pub along: List<Option<usize>>,
    pub in_bounds: List<bool>,
    pub vector: Type,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Read { padding: Value },
    Write { value: Value },
}

impl Transfer {
    pub fn of(op: OpRef) -> Option<Self> {
        if let Some(TransferRead { id, base, indices, padding, mask, permutation_map, in_bounds, result }) =
            TransferRead::of(op)
        {
            let (direction, along) = (Direction::Read { padding }, positions(permutation_map).collect());
            return Some(Self { id, direction, base, indices, mask, along, in_bounds, vector: op.ir.ty(result) });
        }
        let TransferWrite { id, value, base, indices, mask, permutation_map, in_bounds, .. } = TransferWrite::of(op)?;
        let (direction, along) = (Direction::Write { value }, positions(permutation_map).collect());
        Some(Self { id, direction, base, indices, mask, along, in_bounds, vector: op.ir.ty(value) })
    }

    pub fn build(&self, rw: &mut Rewriter) -> Op {
        let result = |along: &Option<usize>| along.map_or(AffineExpr::constant(0), |at| AffineExpr::dim(at as u32));
        let results = self.along.iter().map(result).collect();
        let map = AffineMap { dims: self.indices.len() as u32, symbols: 0, results }.interned();
        match self.direction {
            Direction::Read { padding } => {
                let read = TransferRead::new().base(self.base).indices(&self.indices).padding(padding).mask(self.mask);
                rw.build(read.permutation_map(map).in_bounds(&self.in_bounds).typed(self.vector))
            }
            Direction::Write { value } => {
                let write = TransferWrite::new().value(value).base(self.base).indices(&self.indices).mask(self.mask);
                let result = Some(rw.ty(self.base)).filter(|ty| ty.is_tensor());
                rw.build(write.permutation_map(map).in_bounds(&self.in_bounds).with_types(result))
            }
        }
    }

    /// Builds it, and gives the vector that it reads or the tensor that it writes, if any.
    pub fn results(&self, rw: &mut Rewriter) -> Values {
        let op = self.build(rw);
        rw.op(op).results().into()
    }

    /// Builds it in the place of the op that it was read from.
    pub fn replace_original(&self, rw: &mut Rewriter) -> Option<()> {
        let results = self.results(rw);
        rw.replace(self.id, &results);
        Some(())
    }

    /// The same without the outermost dimension. Its indices, mask and value are the caller's to change.
    pub fn row(&self) -> Self {
        let (along, in_bounds) = (self.along[1..].into(), self.in_bounds[1..].into());
        Self { along, in_bounds, vector: row_of(self.vector), ..self.clone() }
    }

    /// Whether each dimension that does not repeat runs along the base's at the same distance from the innermost.
    pub fn is_minor(&self) -> bool {
        let first = self.indices.len().checked_sub(self.along.len());
        first.is_some_and(|first| (first..).zip(&self.along).all(|(at, along)| along.is_none_or(|it| it == at)))
    }

    pub fn repeats(&self) -> bool {
        self.along.contains(&None)
    }

    /// Whether the base holds the vector's elements, rather than vectors or elements of another type.
    pub fn moves_elements(&self, ir: &Ir) -> bool {
        ir.ty(self.base).scalar() == self.vector.scalar()
    }

    /// The size of the base in one of its dimensions.
    pub fn base_size(&self, rw: &mut Rewriter, dim: usize) -> Value {
        let index = arith::index(rw, dim as i64);
        match rw.ty(self.base).is_tensor() {
            true => rw.folded(tensor::Dim::new().source(self.base).index(index)),
            false => rw.folded(memref::Dim::new().source(self.base).index(index)),
        }
    }

    /// Replaces the `vector.mask` round it by a transfer that has that mask itself.
    pub fn take_in_mask(&self, rw: &mut Rewriter) -> Option<()> {
        let outer = masking(rw, self.id).filter(|outer| outer.passthru.is_none() && self.moves_elements(rw))?;
        let location = rw.location();
        rw.before(outer.id).located(location);
        let mask = self.mask.map_or(outer.mask, |own| rw.value(arith::AndI::new().lhs(outer.mask).rhs(own)));
        Self { id: outer.id, mask: Some(mask), ..self.clone() }.replace_original(rw)
    }
}

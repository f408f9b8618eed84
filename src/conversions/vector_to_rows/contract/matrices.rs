//! The product of a matrix with a matrix or a vector, whichever of them are transposed.

use super::super::products::multiply;
use super::{Contraction, Indexed};
use crate::data::Type;
use crate::dialects::arith::ops::{ExtF, ExtSI};
use crate::dialects::llvm::ops::MatrixMultiply;
use crate::dialects::llvm::types::is_compatible;
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Kind, OuterProduct, Reduction};
use crate::dialects::vector::rewrite::layout::{count, sizes};
use crate::dialects::vector::rewrite::reduce::combination;
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::Value;
use crate::ir::typed::{Ints, Values};
use crate::rewrite::Rewriter;

pub struct Matrices<'a> {
    whole: &'a Contraction,
    /// The factor that has the first dimension of the result, and the other.
    first: &'a Indexed,
    second: &'a Indexed,
    /// The iterator that is summed.
    inner: usize,
}

impl<'a> Matrices<'a> {
    pub fn of(whole: &'a Contraction) -> Option<Self> {
        let Contraction { lhs, rhs, acc, .. } = whole;
        let inner = (0..whole.iterator_types.len()).find(|&iterator| whole.contracts(iterator))?;
        let ranks = [lhs, rhs, acc].map(|operand| operand.iterators.len());
        let is_product = match whole.iterator_types.len() {
            2 => matches!(ranks, [2, 1, 1] | [1, 2, 1]),
            3 => ranks == [2, 2, 2] && inner == 2 && lhs.has(0) && rhs.has(1),
            _ => false,
        };
        (is_product && acc.iterators.iter().all(|&iterator| !whole.reduces(iterator))).then_some(())?;
        let (first, second) = if lhs.has(acc.iterators[0]) { (lhs, rhs) } else { (rhs, lhs) };
        Some(Self { whole, first, second, inner })
    }

    pub fn dot_products(&self, rw: &mut Rewriter) -> Option<Value> {
        let (ty, is_matrix) = (self.whole.result_type(rw), self.second.iterators.len() == 2);
        (self.inner != 0).then_some(())?;
        let [first, second] = [self.first, self.second].map(|factor| self.with_inner_at(rw, factor, 1));
        let (mut result, mut columns) = (emit::blank(rw, ty), Values::default());
        for row_index in 0..sizes(ty)[0] {
            let row = emit::extract(rw, first, &[row_index]);
            for index in 0..sizes(ty).get(1).copied().unwrap_or(1) {
                if row_index == 0 {
                    columns.push(if is_matrix { emit::extract(rw, second, &[index]) } else { second });
                }
                let products = multiply(rw, row, columns[index as usize]);
                let sum = rw.value(Reduction::new().kind(Kind::Add).source(products).typed(ty.scalar()));
                result = emit::insert(rw, sum, result, &[row_index, index][..sizes(ty).len()]);
            }
        }
        Some(rw.value(combination(Kind::Add, ty, result, self.whole.acc.value, None)))
    }

    pub fn outer_products(&self, rw: &mut Rewriter) -> Option<Value> {
        let (Contraction { acc, kind, .. }, ty) = (self.whole, self.whole.result_type(rw));
        let factor = rw.ty(self.first.value);
        let Dim { size: steps, scalable: false } = dims(factor)[self.first.dimension_of(self.inner)?] else {
            return None;
        };
        // An outer product has no scalable number of fixed rows.
        (widens(factor.scalar(), ty.scalar()) && ty.scalable() != [true, false]).then_some(())?;
        let factors = [self.first, self.second].map(|factor| self.with_inner_at(rw, factor, 0));
        let order: Ints = [self.inner].iter().chain(&acc.iterators).map(|&iterator| iterator as i64).collect();
        let mask = self.whole.mask.map(|mask| if order.is_sorted() { mask } else { emit::transpose(rw, mask, &order) });
        Some((0..steps).fold(acc.value, |acc, step| {
            let rows = factors.map(|factor| emit::extract(rw, factor, &[step]));
            let [lhs, rhs] = rows.map(|row| widened(rw, row, ty.scalar()));
            let mask = mask.map(|mask| emit::extract(rw, mask, &[step]));
            emit::masked(rw, mask, OuterProduct::new().lhs(lhs).rhs(rhs).acc(acc).kind(*kind).typed(ty).into())
        }))
    }

    pub fn intrinsic(&self, rw: &mut Rewriter) -> Option<Value> {
        let Contraction { lhs, rhs, acc, .. } = self.whole;
        let ty = self.whole.result_type(rw);
        let is_fixed = [lhs, rhs].iter().all(|factor| count(rw.ty(factor.value)).is_some());
        let flat = |total| Type::vector(&[total], ty.scalar());
        (is_fixed && acc.iterators.len() == 2 && is_compatible(flat(1))).then_some(())?;
        let (left, right) = (self.with_inner_at(rw, lhs, 1), self.with_inner_at(rw, rhs, 0));
        let (&[rows, inner], &[_, columns]) = (sizes(rw.ty(left)), sizes(rw.ty(right))) else { return None };
        let (left, right) =
            (emit::shape_cast(rw, left, flat(rows * inner)), emit::shape_cast(rw, right, flat(inner * columns)));
        // The intrinsic goes column by column, so to it each matrix is transposed, and the factors change places.
        let product = MatrixMultiply::new().lhs(right).rhs(left).lhs_rows(columns).lhs_columns(inner).rhs_columns(rows);
        let product = rw.value(product.typed(flat(rows * columns)));
        let mut product = emit::shape_cast(rw, product, Type::vector(&[rows, columns], ty.scalar()));
        if acc.iterators[0] != 0 {
            product = emit::transpose(rw, product, &[1, 0]);
        }
        Some(rw.value(combination(Kind::Add, ty, acc.value, product, None)))
    }

    /// A factor, transposed if it is a matrix whose summed dimension is the other one.
    fn with_inner_at(&self, rw: &mut Rewriter, factor: &Indexed, dimension: usize) -> Value {
        let is_in_place = factor.iterators.len() == 1 || factor.iterators[dimension] == self.inner;
        if is_in_place { factor.value } else { emit::transpose(rw, factor.value, &[1, 0]) }
    }
}

/// Whether the types are equal, or `arith` can extend the one to the other.
fn widens(from: Type, to: Type) -> bool {
    let are_alike = from.is_float() && to.is_float() || from.is_signless() && to.is_signless();
    from == to || are_alike && from.width() < to.width()
}

fn widened(rw: &mut Rewriter, value: Value, element: Type) -> Value {
    let ty = rw.ty(value).with_element(element);
    match element.is_float() {
        _ if ty == rw.ty(value) => value,
        true => rw.value(ExtF::new().input(value).typed(ty)),
        false => rw.value(ExtSI::new().input(value).typed(ty)),
    }
}

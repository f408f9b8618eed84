//! The position of a `vector.extract` or `vector.insert`.

use super::layout::sizes;
use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::vector::shape::{dims, vector_or_scalar};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Ir, Value};

/// The index that makes the result poison.
pub const POISON: i64 = -1;

/// The position with those operands as numbers that are constants within the vector.
pub fn with_constants(ir: &Ir, numbers: &[i64], operands: &[Value], vector: Type) -> (Ints, Values) {
    let (mut numbers, mut kept) = (Ints::from(numbers), Values::default());
    let dynamic = numbers.iter_mut().zip(sizes(vector)).filter(|(number, _)| **number == DYNAMIC);
    for ((number, &size), &operand) in dynamic.zip(operands) {
        match int_of(ir, operand).filter(|index| (POISON..size).contains(index)) {
            Some(index) => *number = index,
            None => kept.push(operand),
        }
    }
    (numbers, kept)
}

/// Whether `part` is the type of what lies at a position of this length. The verifier lets some others through.
pub fn is_part(part: Type, whole: Type, depth: usize) -> bool {
    dims(whole).get(depth..).is_some_and(|rest| vector_or_scalar(rest, whole.scalar()) == part)
}

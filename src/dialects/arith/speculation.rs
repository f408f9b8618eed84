//! Which divisions cannot trap.

use crate::data::constant::Number;
use crate::ir::typed::tags;
use crate::ir::{OpRef, Value};
use crate::rewrite::constant_of;

tags! {
    /// Its result is always greater than zero.
    POSITIVE = "positive";
}

pub fn unsigned_division(op: OpRef) -> bool {
    has_divisor(op, |number| !number.is_zero())
}

/// The least integer overflows when it is divided by -1.
pub fn signed_division(op: OpRef) -> bool {
    has_divisor(op, |number| !number.is_zero() && !number.is(-1))
}

fn has_divisor(op: OpRef, is_safe: fn(&Number) -> bool) -> bool {
    let &[_, divisor] = op.operands() else { return false };
    is_always(op, divisor, is_safe) || op.ir.defining_op(divisor).is_some_and(|source| POSITIVE.marks(source))
}

/// Whether a value is a constant whose elements all pass a test.
pub fn is_always(op: OpRef, value: Value, test: fn(&Number) -> bool) -> bool {
    let numbers = op.ir.defining_op(value).and_then(constant_of).and_then(|constant| constant.numbers());
    numbers.is_some_and(|numbers| numbers.iter().all(test))
}

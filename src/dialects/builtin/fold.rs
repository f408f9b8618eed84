//! Folding of `unrealized_conversion_cast`.

use super::ops::UnrealizedConversionCast;
use crate::ir::{OpRef, Value};
use crate::rewrite::hooks::Folded;

/// A cast to the types that its inputs have, or back to those that they were cast from.
pub fn cast(op: OpRef) -> Option<Folded> {
    let inputs = op.operands();
    let instead = |values: &[Value]| {
        let each = values.iter().copied().map(Folded::Value);
        op.ir.types(values).eq(op.result_types()).then(|| Folded::Each(each.collect()))
    };
    instead(inputs).or_else(|| {
        let earlier = op.ir.defining_op(*inputs.first()?).filter(|&earlier| UnrealizedConversionCast::is(earlier))?;
        instead(earlier.operands()).filter(|_| earlier.results() == inputs)
    })
}

//! Folding of `unrealized_conversion_cast`.

use super::ops::UnrealizedConversionCast;
use crate::ir::{OpRef, Value};
use crate::rewrite::hooks::Folded;

/// A cast to the types that its inputs have, or back to those that they were cast from.
pub fn cast(op: OpRef) -> Option<Folded> {
    let inputs = UnrealizedConversionCast::of(op)?.inputs;
    let instead = |values: &[Value]| {
        let each = values.iter().copied().map(Folded::Value);
        op.ir.types(values).eq(op.result_types()).then(|| Folded::Each(each.collect()))
    };
    instead(&inputs).or_else(|| {
        let earlier = UnrealizedConversionCast::defining(op.ir, *inputs.first()?)?;
        instead(&earlier.inputs).filter(|_| earlier.outputs == inputs)
    })
}

//! Patterns of `func` ops.

use super::ops::{Call, CallIndirect, Constant};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const CALL_INDIRECT: Patterns = Patterns(&[pattern!("CallKnownFunction", call_known_function)]);

fn call_known_function(rw: &mut Rewriter, op: CallIndirect) -> Option<()> {
    let callee = Constant::defining(rw, op.callee)?.value;
    let call = Call::new().callee(callee).operands(op.callee_operands).with_types(rw.types(&op.results));
    rw.replace_with(op.id, call);
    Some(())
}

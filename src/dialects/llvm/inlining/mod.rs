//! Which calls of the `llvm` dialect may be inlined, and what must change in the body when one is.

mod scopes;
mod stack;

use super::ops::{Func, Subprogram};
use super::parameters::INALLOCA;
use super::types::FunctionType;
use crate::data::{Attr, AttrKind, Instance, LocationKind, NamedAttr};
use crate::ir::{Op, OpRef, Region, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::Inlining;
use crate::schema::Traits;

pub const CALL: Inlining = Inlining { may_replace: Some(may_replace), adapt: Some(adapt), ..Inlining::DEFAULT };

/// The attributes of LLVM IR that a function must keep to itself.
const OWN_ATTRIBUTES: [&str; 4] = ["noduplicate", "presplitcoroutine", "returns_twice", "strictfp"];

fn may_replace(_: OpRef, callee: OpRef) -> bool {
    let Some(function) = Func::of(callee) else { return false };
    let is_own = |attr: &Attr| attr.as_string().is_some_and(|name| OWN_ATTRIBUTES.contains(&name.as_str()));
    let can_pass = |&parameter: &Value| {
        INALLOCA.among(callee.ir.argument_attrs(parameter)).is_none() && stack::can_copy(callee, parameter)
    };
    FunctionType::of(function.function_type).is_some_and(|ty| !ty.variadic)
        && function.personality.is_none()
        && !function.passthrough.unwrap_or_default().iter().any(is_own)
        && callee.body_arguments().iter().all(can_pass)
}

fn adapt(rw: &mut Rewriter, call: Op, callee: Op, body: Region, arguments: &mut [Value]) {
    stack::copy_arguments_by_value(rw, call, callee, arguments);
    stack::release_allocas(rw, call, body, arguments);
    scopes::adapt(rw, call, callee, body);
    relocate_loops(rw, call, body);
}

/// The start and end of a loop must lie in the debug scope of the function that now holds it.
fn relocate_loops(rw: &mut Rewriter, call: Op, body: Region) -> Option<()> {
    let caller = rw.op(call).ancestors().find(|above| above.has_trait(Traits::FUNCTION))?;
    let LocationKind::Fused { metadata: Some(scope), .. } = *rw.location_attr(caller.location()).as_location()? else {
        return None;
    };
    let caller = Subprogram::is(scope).then(|| rw.location_attr(rw.op(call).location()))?;
    let relocated = |field: &NamedAttr| match field.value.as_location() {
        Some(_) => {
            let site = Attr::location(LocationKind::CallSite { callee: field.value, caller });
            NamedAttr { value: Attr::fused_location(&[site], Some(scope)), ..*field }
        }
        None => *field,
    };
    for op in rw.post_order(&[body]) {
        if let Some(old) = rw.op(op).attr("loop_annotation").and_then(Attr::as_instance) {
            let new = Instance { fields: old.fields.iter().map(relocated).collect(), ..*old };
            rw.set_attr(op, "loop_annotation", Attr::new(AttrKind::Dialect(new)));
        }
    }
    Some(())
}

//! The attributes that a kernel's arguments take over from those of the host function: all that are still true there.

use rustc_hash::FxHashMap;

use super::addresses::Addresses;
use crate::data::{Attr, NamedAttr};
use crate::dialects::gpu::ops::Launch;
use crate::dialects::llvm::parameters as llvm;
use crate::dialects::spirv::parameters::{self as spirv, ParameterAttribute};
use crate::ir::typed::Property;
use crate::ir::{Ir, Op, Value};
use crate::schema::Traits;

/// Where the addresses of each function's `noalias` arguments go.
#[derive(Default)]
pub struct Aliasing(FxHashMap<Op, Addresses>);

impl Aliasing {
    /// The kernel's `arg_attrs`, if any captured value brings some.
    pub fn argument_attrs(&mut self, ir: &Ir, launch: &Launch, captures: &[Value]) -> Option<Attr> {
        let function = ir.op(launch.id).ancestors().find(|op| op.has_trait(Traits::FUNCTION))?;
        // Found before the function's first launch goes, since little is known of the call that takes its place.
        let addresses = self.0.entry(function.id()).or_insert_with(|| {
            let arguments = function.body_arguments().iter().copied();
            Addresses::of(function, arguments.filter(|&argument| claims_no_alias(ir.argument_attrs(argument))))
        });
        let reach = addresses.reach(ir, launch.body, captures);
        let lists: Vec<Vec<NamedAttr>> = (captures.iter())
            .map(|&value| {
                let attrs = ir.argument_attrs(value).iter();
                attrs.filter_map(|&attr| in_kernel(attr, reach.has_other_way_to(value))).collect()
            })
            .collect();
        lists.iter().any(|list| !list.is_empty()).then(|| Attr::array(lists.into_iter().map(Attr::dictionary)))
    }
}

fn claims_no_alias(attrs: &[NamedAttr]) -> bool {
    attrs.iter().any(|&attr| in_kernel(attr, true) != in_kernel(attr, false))
}

/// What is left of a host argument's attribute on the kernel's.
fn in_kernel(attr: NamedAttr, is_aliased: bool) -> Option<NamedAttr> {
    if let Some(items) = attr.value.as_array().filter(|_| spirv::FUNC_PARAM_ATTR.is(attr)) {
        let holds = |item: &Attr| match ParameterAttribute::from_attr(Some(*item)) {
            Some(ParameterAttribute::ByVal | ParameterAttribute::Sret) => false,
            Some(ParameterAttribute::NoAlias) => !is_aliased,
            _ => true,
        };
        let kept: Vec<Attr> = items.iter().copied().filter(holds).collect();
        return (!kept.is_empty()).then(|| NamedAttr::new(attr.name, Attr::array(kept)));
    }
    let is_about_the_call = llvm::PASSING_CONVENTIONS.iter().any(|key| key.is(attr));
    let is_no_alias = llvm::NOALIAS.is(attr) || spirv::is_restrict(attr);
    let is_false_in_kernel = is_about_the_call || is_no_alias && is_aliased;
    (!is_false_in_kernel).then_some(attr)
}
